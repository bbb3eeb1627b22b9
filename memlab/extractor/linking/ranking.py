"""The endings that no rule reads: earlier clauses are fetched by their words, and ranked by a linear model."""

from collections import defaultdict, deque
from collections.abc import Container, Iterable, Iterator, Mapping, Sequence
from functools import cache
from itertools import chain
from math import fsum, inf
from pathlib import Path
from typing import NamedTuple

from memlab.extractor.linking import evidence
from memlab.extractor.linking.evidence import Features
from memlab.extractor.linking.facts import Told, ended, is_open
from memlab.extractor.linking.supersession import replaces
from memlab.extractor.linking.traces import Links, Stated
from memlab.extractor.model import A_TRAP, A_WEEK, NEAR, RARE_ENOUGH, Change, Sketch, Statement, Tier, is_promising

RULE = "ranked first"
WEIGHTS = Path(__file__).with_name("weights.txt")
# Rows of that file that are no features: the score of a pair with none, and the least score for each tier.
BASE, LIKELY, SURE = "(base)", "(likely)", "(sure)"
# The feature that counts characters past the length of most labelled memories.
EXCESS = "excess length, in hundreds of characters"
# So many of the most alike are scored, if their likeness is so close to the first one's.
_RIVALS, _CLOSE = 2, 0.4
# A word loses weight by this much for each further clause that has it.
_WEAR = 0.35
_A_SITTING = 6 * 3600
_OF_THE_PRESENT = frozenset({"now", "ceasing"})
# With one of these features a link is never sure.
_BARS = [
    *("another of its kind", "another tie is cut", "a rule has doubts", "order is unknown", "earlier: loose"),
    *("no word is shared", "parts with a modifier"),
    *(f"later: {bar}" for bar in ("loose", "ahead", "trap", "unfinished", "slip")),
]
# Each of these raises the score that a sure link needs.
_DOUBTS = [
    *("another than the speaker", "open, then open"),
    *("no noun is shared", "shared: later counted", "later: tells of no change"),
    *(f"later: {sign}" for sign in ("keeping", "adding", "contrast", "setback", "this_time", "upkeep", "part")),
]
_COST_OF_A_DOUBT = 1.3


class Candidate(NamedTuple):
    told: Told
    later: Told
    features: Features


def filed_by(stated: Stated) -> Sequence[str]:
    return stated.sketch.own if stated.sketch and stated.sketch.lasting > 0 else ()


def _sought_by(stated: Sequence[Stated]) -> list[str]:
    """The words by which a message, given as its clauses, fetches earlier ones."""
    sketch = stated[0].sketch if stated else None
    if not sketch or sketch.news <= 0 or any(each.rule == A_TRAP for each in stated[0].statements):
        return []
    # What is not so is seldom news, unless it is not so now.
    if stated[0].statements[0].change is Change.DENIED and _OF_THE_PRESENT.isdisjoint(sketch.signs):
        return []
    return [stem for stem, word in sketch.words.items() if word.rarity >= RARE_ENOUGH]


@cache
def _model() -> dict[str, float]:
    rows = (line.split(maxsplit=1) for line in WEIGHTS.read_text(encoding="utf-8").splitlines() if line[0] != "#")
    return {name: float(weight) for weight, name in rows}


def score_of(features: Mapping[str, float], model: Mapping[str, float]) -> float:
    """The log of the odds that the link is right."""
    return model[BASE] + fsum([model.get(name, 0) * value for name, value in features.items() if value])


class Ranking:
    def __init__(self) -> None:
        self.by_stem: dict[str, deque[Told]] = defaultdict(lambda: deque(maxlen=NEAR))

    def add(self, told: Told) -> None:
        for stem in filed_by(told.stated):
            self.by_stem[stem].append(told)

    def links(self, clauses: Sequence[Told], among: Container[str] | None) -> dict[int, Links]:
        """A message ends at most one clause so."""
        model = _model()
        scored = [(score_of(each.features, model), each) for each in self.candidates(clauses, among)]
        if not scored:
            return {}
        score, (told, later, features) = max(scored, key=lambda pair: pair[0])
        tier = Tier.SURE if sureness(score, features) >= model[SURE] else Tier(score >= model[LIKELY])
        if tier is Tier.SURE or (tier and not told.doubted_by):
            return {later.stated.claim: _linked(told, later, tier)}
        return {}

    def candidates(self, clauses: Sequence[Told], among: Container[str] | None = None) -> Iterator[Candidate]:
        """The earlier clauses that are most like the message, unless something rules a link out."""
        near = self._promising(clauses, among)
        if not any(near.values()):
            return
        sketch = _sketch(clauses[0])
        weights = {
            stem: word.rarity / (1 + _WEAR * max(0, len(near.get(stem, ())) - 1)) for stem, word in sketch.words.items()
        }
        fetched = _one_clause_a_message(chain(*near.values()), clauses[0], weights)
        overlaps = list(evidence.overlaps(map(_sketch, fetched), sketch, weights))
        alike = sorted(zip(map(evidence.likeness, overlaps), fetched, overlaps, strict=True), key=lambda each: -each[0])
        for likeness, told, shared in alike[:_RIVALS]:
            margin = likeness - next((each[0] for each in alike if each[1] is not told), 0)
            if margin < -_CLOSE:
                break
            later = _most_about({stem: weights.get(stem, 0) for stem in _sketch(told).words}, clauses)
            # The features take the first gist for the news, so the clause about the earlier one's thing goes first.
            news = [each for clause in dict.fromkeys([later, *clauses]) for each in clause.stated.statements]
            if _is_ruled_out(told, later, news, shared):
                continue
            features = shared | _features(told, later, clauses, news, weights)
            # Said again in other words.
            is_no_news = features["later: tells of no change"] or "slip" in sketch.signs
            if features["nothing new"] and is_no_news and "negation" not in sketch.signs:
                continue
            features["margin"] = min(1, margin)
            features["candidates"] = min(len(fetched), NEAR) / NEAR
            yield Candidate(told, later, features)

    def _promising(self, clauses: Sequence[Told], among: Container[str] | None) -> dict[str, list[Told]]:
        """The clauses that each word of the message fetches."""
        near = {stem: self.by_stem.get(stem, ()) for stem in _sought_by([each.stated for each in clauses])}
        if not any(near.values()):
            return {}
        later, wanted = _sketch(clauses[0]), set[Told]()
        for told in set(chain(*near.values())):
            earlier = _sketch(told)
            shared = fsum([later.words[stem].rarity for stem in near if stem in earlier.words])
            excess, apart = earlier.excess + later.excess, _seconds_between(told, clauses[0])
            if is_promising(later.news, earlier.lasting, shared, excess, apart) and (among is None or told.id in among):
                wanted.add(told)
        return {stem: [told for told in found if told in wanted] for stem, found in near.items()}


def _one_clause_a_message(near: Iterable[Told], first: Told, weights: evidence.Weights) -> list[Told]:
    """Of those that are still open, the latest first."""
    by_message = defaultdict(list)
    for told in dict.fromkeys(near):
        if is_open(told, first.stated.statements[0], first, None):
            by_message[told.number].append(told)
    return [_most_about(weights, by_message[number]) for number in sorted(by_message, reverse=True)]


def _is_ruled_out(told: Told, later: Told, news: Sequence[Statement], shared: Features) -> bool:
    """Likeness is weak evidence, so that any of these outweighs it."""
    earlier, sketch, facts = _sketch(told), _sketch(later), told.stated.statements
    return (
        # Notes with one time have no order, and are mostly about one matter.
        (told.said is not None and told.said == later.said)
        or not is_open(told, later.stated.statements[0], later, later.stated.date)
        # What once was so cannot end now.
        or (facts[0].change is Change.HELD and not facts[0].is_loose)
        or evidence.is_said_again(facts, news)
        or evidence.is_an_instance(facts, news)
        or evidence.is_of_a_part(earlier, sketch)
        or evidence.is_of_one_among_many(earlier, sketch)
        # "Used to cycle to work" says what it is that has ended, and an everyday word does not make that the job.
        or (news[0].change is Change.FORMER and shared["rarest shared word"] < RARE_ENOUGH)
    )


def _features(
    told: Told, later: Told, clauses: Sequence[Told], news: Sequence[Statement], weights: evidence.Weights
) -> Features:
    earlier, sketch, facts = _sketch(told), _sketch(later), told.stated.statements
    return {
        **evidence.of_one("earlier", earlier, facts),
        **evidence.of_one("later", sketch, news),
        **evidence.of_their_kinds(earlier, facts, sketch, news),
        **evidence.of_their_words(earlier, sketch, weights),
        **evidence.of_their_statements(earlier, facts, sketch, news, weights),
        EXCESS: earlier.excess + sketch.excess,
        "earlier: no state": facts[0].change is not Change.HOLDS,
        "earlier: dated": bool(told.stated.changed),
        "earlier: ahead": told.stated.is_ahead,
        "earlier: one of several clauses": len(earlier.own) < len(earlier.words),
        "later: dated": any(each.stated.changed for each in clauses),
        "later: ahead": any(each.stated.is_ahead for each in clauses),
        "later: many figures": len(sketch.values) > 2,
        "later: trap": any(each.rule == A_TRAP or _is_withheld(each) for each in news[1:]),
        "a rule has doubts": any(_is_doubted(new, old) for new in news[1:] for old in facts),
        "order is unknown": _has_no_order(told, later),
        "within a week": _is_within(A_WEEK, told, later),
        "later: tells of no change": not evidence.tells_of_a_change(sketch, news),
        "in one sitting, and no slip": _is_within(_A_SITTING, told, later) and "slip" not in sketch.signs,
    }


def sureness(score: float, features: Mapping[str, float]) -> float:
    """What is left of a score for the sure tier."""
    doubts = sum(bool(features.get(doubt)) for doubt in _DOUBTS)
    return -inf if any(map(features.get, _BARS)) else score - _COST_OF_A_DOUBT * doubts


def _is_withheld(statement: Statement) -> bool:
    """A rule has read an ending's words, and found that they end nothing."""
    return statement.change is Change.ENDS and not statement.force


def _is_doubted(new: Statement, old: Statement) -> bool:
    """What a rule has read as only likely stays so, even where the rule itself could not link it."""
    return (new.change is Change.ENDS and new.force is Tier.LIKELY) or replaces(new, old) is Tier.LIKELY


def _seconds_between(told: Told, later: Told) -> float:
    return 0 if told.when is None or later.when is None else later.when - told.when


def _is_within(seconds: int, told: Told, later: Told) -> bool:
    return _seconds_between(told, later) < seconds and not _has_no_order(told, later)


def _has_no_order(told: Told, later: Told) -> bool:
    """One import writes its rows in any order."""
    return None in (told.said, later.said) and _seconds_between(told, later) <= _A_SITTING


def _sketch(told: Told) -> Sketch:
    assert told.stated.sketch
    return told.stated.sketch


def _most_about(weights: evidence.Weights, clauses: Sequence[Told]) -> Told:
    """Of one message's clauses. The first wins a tie."""
    if len(clauses) == 1:
        return clauses[0]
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
    if any(each.change is Change.CORRECTS and each.force is Tier.SURE for each in statements):
        return Links(corrects=ended([told], later, None, RULE))
    return Links(ends=ended([told], later, date, RULE))
