"""The endings that no rule reads: earlier clauses are fetched by their words, and ranked by a linear model."""

from collections import defaultdict, deque
from collections.abc import Mapping, Sequence
from functools import cache
from math import fsum
from pathlib import Path
from typing import NamedTuple

from memlab.extractor.linking import evidence
from memlab.extractor.linking.evidence import Features
from memlab.extractor.linking.facts import Told, ended, is_open
from memlab.extractor.linking.traces import Links, Stated
from memlab.extractor.model import A_TRAP, RARE_ENOUGH, Change, Sketch, Statement, Tier

RULE = "ranked first"
WEIGHTS = Path(__file__).with_name("weights.txt")
# Rows of that file that are no features: the score of a pair with none, and the least score for each tier.
BASE, LIKELY, SURE = "(base)", "(likely)", "(sure)"
# The feature that counts characters past the length of most labelled memories.
EXCESS = "excess length, in hundreds of characters"
_USUAL_LENGTH = 60
# For each word, so many of the latest clauses count as near.
NEAR = 12
# So many of the most alike are scored.
_FINALISTS = 4
# A word loses weight by this much for each further clause that has it.
_WEAR = 0.35
_A_SITTING = 6 * 3600
# A sure link needs so much of each of these features, and none of the doubts.
_SLIGHT_EXCESS = 0.1
_ALIKE = {"shared besides the subject": 0.55, "share of the earlier words": 0.25}
_DOUBTS = [
    *("another tie is cut", "another of its kind", "person only in the later", "said after its end"),
    *(f"earlier: {doubt}" for doubt in ("loose", "you")),
    *(f"later: {doubt}" for doubt in ("loose", "you", "ahead", "trap", "musing", "keeping", "part", "adding")),
]


class Candidate(NamedTuple):
    told: Told
    later: Told
    features: Features


def filed_by(stated: Stated) -> Sequence[str]:
    return stated.sketch.own if stated.sketch and stated.sketch.lasting > 0 else ()


def sought_by(stated: Sequence[Stated]) -> list[str]:
    """The words by which a message, given as its clauses, fetches earlier ones."""
    sketch = stated[0].sketch if stated else None
    if not sketch or sketch.news <= 0 or any(each.rule == A_TRAP for each in stated[0].statements):
        return []
    return [stem for stem, word in sketch.words.items() if word.rarity >= RARE_ENOUGH]


@cache
def _model() -> dict[str, float]:
    rows = (line.split(maxsplit=1) for line in WEIGHTS.read_text(encoding="utf-8").splitlines() if line[0] != "#")
    return {name: float(weight) for weight, name in rows}


def score_of(features: Mapping[str, float], model: Mapping[str, float]) -> float:
    """The log of the odds that the link is right."""
    return model[BASE] + fsum(model.get(name, 0) * value for name, value in features.items())


class Ranking:
    def __init__(self) -> None:
        self.by_stem: dict[str, deque[Told]] = defaultdict(lambda: deque(maxlen=NEAR))

    def add(self, told: Told) -> None:
        for stem in filed_by(told.stated):
            self.by_stem[stem].append(told)

    def links(self, clauses: Sequence[Told]) -> dict[int, Links]:
        """A message ends at most one clause in this way."""
        if not (candidates := self.candidates(clauses)):
            return {}
        model = _model()
        scored = [(score_of(each.features, model), each) for each in candidates]
        for score, (told, later, features) in sorted(scored, key=lambda pair: -pair[0]):
            tier = Tier.SURE if score >= model[SURE] and may_be_sure(features) else Tier(score >= model[LIKELY])
            if tier is Tier.SURE or (tier and not told.doubted_by):
                return {later.stated.claim: _linked(told, later, tier)}
        return {}

    def candidates(self, clauses: Sequence[Told]) -> list[Candidate]:
        near = {stem: self.by_stem.get(stem, ()) for stem in sought_by([each.stated for each in clauses])}
        if not any(near.values()):
            return []
        first, sketch = clauses[0], _sketch(clauses[0])
        weights = {
            stem: word.rarity / (1 + _WEAR * max(0, len(near.get(stem, ())) - 1)) for stem, word in sketch.words.items()
        }
        by_message = defaultdict(list)
        for told in dict.fromkeys(told for tolds in near.values() for told in tolds):
            if is_open(told, first.stated.statements[0], first, None):
                by_message[told.number].append(told)
        fetched = [_most_about(weights, by_message[number]) for number in sorted(by_message, reverse=True)]
        overlaps = [(told, evidence.overlap(_sketch(told), sketch, weights)) for told in fetched]
        overlaps = sorted(overlaps, key=lambda pair: -evidence.likeness(pair[1]))[:_FINALISTS]
        likenesses = [*(evidence.likeness(shared) for _, shared in overlaps), 0]
        news = [each for clause in clauses for each in clause.stated.statements]
        of_the_later = evidence.of_one("later", sketch, news) | {
            "later: dated": any(each.stated.changed for each in clauses),
            "later: ahead": any(each.stated.is_ahead for each in clauses),
            "later: many figures": len(sketch.values) > 2,
            "later: trap": any(each.rule == A_TRAP or _is_withheld(each) for each in news[1:]),
            "candidates": min(len(fetched), NEAR) / NEAR,
        }
        candidates = []
        for place, (told, features) in enumerate(overlaps):
            earlier, facts = _sketch(told), told.stated.statements
            is_confirmed = evidence.is_said_again(facts, news) or evidence.is_an_instance(facts, news)
            if is_confirmed or evidence.is_of_a_part(earlier, sketch):
                continue
            # "Used to cycle to work" says what it is that has ended, and an everyday word does not make that the job.
            if news[0].change is Change.FORMER and features["rarest shared word"] < RARE_ENOUGH:
                continue
            later = _most_about({stem: weights.get(stem, 0) for stem in earlier.words}, clauses)
            features |= of_the_later | evidence.of_one("earlier", earlier, facts)
            features |= evidence.of_their_words(earlier, sketch, weights)
            features |= evidence.of_their_statements(earlier, facts, sketch, news, weights)
            features |= {
                EXCESS: sum(max(0, each.length - _USUAL_LENGTH) for each in (earlier, sketch)) / 100,
                "most alike": place == 0,
                "margin": likenesses[place] - likenesses[1 if place == 0 else 0],
                "earlier: no state": facts[0].change is not Change.HOLDS,
                "earlier: dated": bool(told.stated.changed),
                "earlier: ahead": told.stated.is_ahead,
                "earlier: one of several clauses": len(earlier.own) < len(earlier.words),
                "in one sitting, and no slip": _in_one_sitting(told, later) and "slip" not in sketch.signs,
                "said after its end": not is_open(told, later.stated.statements[0], later, later.stated.date),
            }
            candidates.append(Candidate(told, later, features))
        return candidates


def may_be_sure(features: Mapping[str, float]) -> bool:
    """Both must be plain statements, with much in common besides their subject."""
    is_alike = all(features.get(name, 0) >= least for name, least in _ALIKE.items())
    return is_alike and features.get(EXCESS, 0) <= _SLIGHT_EXCESS and not any(map(features.get, _DOUBTS))


def _is_withheld(statement: Statement) -> bool:
    """A rule has read an ending's words, and found that they end nothing."""
    return statement.change is Change.ENDS and not statement.force


def _in_one_sitting(told: Told, later: Told) -> bool:
    """Rows with the very same time were more likely imported than said together."""
    return told.said is not None and later.said is not None and 0 < later.said - told.said < _A_SITTING


def _sketch(told: Told) -> Sketch:
    assert told.stated.sketch
    return told.stated.sketch


def _most_about(weights: evidence.Weights, clauses: Sequence[Told]) -> Told:
    """Of one message's clauses. The first wins a tie."""
    in_order = sorted(clauses, key=lambda told: told.stated.span)
    return max(in_order, key=lambda told: sum(weights.get(stem, 0) for stem in _sketch(told).own))


def _linked(told: Told, later: Told, tier: Tier) -> Links:
    statements: Sequence[Statement] = later.stated.statements
    # In "the class is now on 3 May", the date is not that of the change.
    date = later.stated.date if statements[0].change in (Change.DONE, Change.ENDS) else None
    if tier is Tier.LIKELY:
        told.doubted_by = statements[0]
        return Links(likely_ends=ended([told], later, date, RULE))
    told.is_ended = True
    if any(each.change is Change.CORRECTS for each in statements):
        return Links(corrects=ended([told], later, None, RULE))
    return Links(ends=ended([told], later, date, RULE))
