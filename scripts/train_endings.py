"""Learns the weights that rank endings from the labelled stores, and prints how they do on owners held out.

Run it with `uv run --with scikit-learn python -m scripts.train_endings`, after any change to a feature or a rule.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from pathlib import Path
from typing import NamedTuple
from zlib import crc32

from sklearn.feature_extraction import DictVectorizer
from sklearn.linear_model import LogisticRegression

from benchmarks.accuracy import Case, read_cases
from benchmarks.endings import rows_in, rows_of_pairs
from memlab.extractor.english import lexicon
from memlab.extractor.english.statements.rules import READINGS
from memlab.extractor.english.statements.sketches import A_TEXT, Leanings, is_a_plain_line, sketches_of, traits_of
from memlab.extractor.english.statements.traps import TRAPS
from memlab.extractor.linking import ranking
from memlab.extractor.linking.facts import Told
from memlab.extractor.linking.history import History
from memlab.extractor.linking.traces import Links, Stated, Trace, with_sketches
from memlab.extractor.pipeline import read_message

CASES = Path(__file__).parents[1] / "benchmarks" / "cases" / "endings"
LEANINGS = Path(lexicon.__file__).with_name("leanings.txt")
LEANINGS_HEADER = """\
# Written by scripts/train_endings.py. Columns: what a word adds, in hundredths, to the chance that its text tells of a
# change; what it adds to the chance that its text will be ended; and the word, or after "#" a class of words.
"""
WEIGHTS_HEADER = """\
# Written by scripts/train_endings.py. A pair's score is the log of its odds: the base plus its features, each times its
# weight. The features are those of evidence.py and ranking.py. (likely) and (sure) are the least score of each tier.
"""
# The rules were written to fit the other stores, which would flatter the scores.
UNSEEN = [f"round-{number}" for number in range(6, 40)] + ["long-1", "long-2"]
# The owners are dealt into so many groups, and each is scored by what the others teach.
FOLDS = 10
# The share of the ending texts, and of the ended ones, that each leaning lets through. The rest are never parsed.
LET_THROUGH = Leanings(0.96, 0.975)
# How often the ranked links of each tier, with those of the tier above, should be right.
PRECISIONS = {ranking.SURE: 0.96, ranking.LIKELY: 0.8}
# Chat is mostly small talk, of which the cases have little.
SMALL_TALK_WEIGHT = 5
# What rules link here is partly left to the ranking in a new store, so it learns a little from those too.
RULED_WEIGHT = 0.3
# A word or a feature gets a weight only if so many owners' stores have it.
FEWEST_OWNERS = 4
# Real stores have more long texts, past events, logs, scraps and rows on one topic than the labelled ones, and these
# cause most false links there. So the learned weights get these added.
CORRECTIONS = {
    ranking.EXCESS: -1.7,
    "order is unknown": -3,
    "within a week": -0.8,
    "candidates": -0.6,
    "a name, then a common word": -1,
    "little is shared": -0.5,
    "earlier: log": -0.5,
    "later: log": -1,
    "another number": -0.4,
    "same figure or day": -0.2,
    "rarest: earlier late": -0.3,
    "rarest: earlier goal": -0.2,
    "shared: earlier modifier": -0.2,
    "new head: opening": -0.2,
    "earlier: clause done": -0.3,
    "earlier: no state": -0.5,
    "later: clause done": -0.2,
    "later: finishing": -0.2,
    "later: loose": -0.2,
    "later: many figures": -0.6,
    "later: tells of no change": -0.3,
    "earlier subject is named": 0.4,
    "later subject was named": 0.2,
    "rarest: earlier indefinite": 0.3,
    "shared: later definite": 0.2,
    "earlier: lasting": 0.4,
    "later: dated": 0.3,
    "later: news": 0.2,
    "margin": 0.2,
}

Model = dict[str, float]


@dataclass
class Row:
    store: str
    owner: str
    id: str
    text: str
    said: datetime
    ended_by: str | None
    is_optional: bool
    stated: Sequence[Stated] = ()
    is_an_ending: bool = False
    leanings: list[float] = field(default_factory=list)

    def sketched(self) -> Sequence[Stated]:
        if not self.leanings:
            return self.stated
        starts = [each.span[0] for each in self.stated]
        return with_sketches(self.stated, sketches_of(self.text, starts, Leanings(*self.leanings)))


class Example(NamedTuple):
    row: Row
    features: Mapping[str, float]
    is_right: bool
    is_ruled: bool = False


class Pair(NamedTuple):
    score: float
    later: Row
    example: Example


def examples_of_rules() -> list[Case]:
    return [
        dict(zip(("earlier", "later"), example.split(" → "), strict=True), ends=ends)
        for rule in (*READINGS.rules, *TRAPS.rules)
        for kind, ends in (("Links", True), ("Likely", True), ("Spares", False), ("Traps", False))
        for example in rule.examples(kind)
    ]


def read_rows() -> list[Row]:
    rows = []
    stores = {path.stem: rows_in(path) for path in sorted(CASES.rglob("*.jsonl")) if path.parent.name != "unlearnt"}
    for store, cases in (*stores.items(), ("rules", list(rows_of_pairs(examples_of_rules())))):
        endings = {case.get("ended_by") for case in cases}
        for case in cases:
            said, owner = datetime.fromisoformat(case["created_at"]), f"{store} {case['user_id']}"
            row = Row(store, owner, case["id"], case["text"], said, case.get("ended_by"), bool(case.get("optional")))
            trace = read_message(row.text, said, every_clause=True).trace
            row.stated, row.is_an_ending = trace.stated if trace else (), row.id in endings
            rows.append(row)
    return sorted(rows, key=lambda row: (row.owner, row.said))


def other_texts() -> Iterator[Row]:
    """Small talk and the cases labelled for their dates stand for text at large, which seldom ends anything."""
    for number, text in enumerate(re.split(r"(?<=[.!])\s+", (CASES / "small-talk.txt").read_text(encoding="utf-8"))):
        for copy in range(SMALL_TALK_WEIGHT):
            yield Row("small talk", f"small talk {number} {copy}", "", text, datetime.min, None, False)
    for path in sorted(CASES.parent.glob("*.jsonl")):
        for number, case in enumerate(read_cases(path)):
            for text in dict.fromkeys([case["text"], *re.split(r"(?<=[.,!?]) ", case["text"])]):
                yield Row(path.stem, f"{path.stem} {number}", "", text, datetime.min, None, False)


def fitted(examples: Sequence[Example], strength: float, corrections: Mapping[str, float]) -> Model:
    examples = [each for each in examples if not each.row.is_optional]
    owners = Counter(name for name, _ in {(name, each.row.owner) for each in examples for name in each.features})
    learned = {name for name, count in owners.items() if count >= FEWEST_OWNERS} - {ranking.EXCESS}
    known = [{name: value for name, value in each.features.items() if name in learned} for each in examples]
    matrix = (names := DictVectorizer()).fit_transform(known)
    shares = [RULED_WEIGHT if each.is_ruled else 1 for each in examples]
    fit = LogisticRegression(C=strength, max_iter=1000).fit(matrix, [each.is_right for each in examples], shares)
    weights = dict(zip(names.feature_names_, fit.coef_[0], strict=True))
    weights |= {name: weights.get(name, 0) + correction for name, correction in corrections.items()}
    return {ranking.BASE: fit.intercept_[0], **weights}


def held_out(examples: Sequence[Example], strength: float, corrections: Mapping[str, float]) -> list[float]:
    """Each example's sum of weights, by a model that has not seen its owner."""
    sums = [0.0] * len(examples)
    folds = [crc32(each.row.owner.encode()) % FOLDS for each in examples]
    for fold in set(folds):
        model = fitted([each for each, own in zip(examples, folds, strict=True) if own != fold], strength, corrections)
        for at, each in enumerate(examples):
            if folds[at] == fold:
                sums[at] = ranking.score_of(each.features, model)
    return sums


def leaning(rows: Sequence[Row], is_so: Callable[[Row], bool], let_through: float) -> Model:
    """Also gives each row its leaning, as a model that had not seen it would."""
    rows = [row for row in (*rows, *other_texts()) if is_a_plain_line(row.text)]
    traits = (Counter(trait for chunk in row.text.split() for trait in traits_of(chunk)) for row in rows)
    examples = [Example(row, own, is_so(row)) for row, own in zip(rows, traits, strict=True)]
    sums = held_out(examples, 0.3, {})
    wanted = sorted(total for total, row in zip(sums, rows, strict=True) if is_so(row) and row.store in UNSEEN)
    least = wanted[int(len(wanted) * (1 - let_through))]
    for row, total in zip(rows, sums, strict=True):
        row.leanings.append(total - least)
    model = fitted(examples, 0.3, {})
    model[A_TEXT] = model.pop(ranking.BASE) - least
    return model


class Silent(ranking.Ranking):
    """Leaves all linking to the rules."""

    def links(self, clauses: Sequence[Told], among: object) -> dict[int, Links]:
        return {}


def candidates(rows: Sequence[Row]) -> Iterator[tuple[Row, Example]]:
    """Each with its later row, in the order in which they were said."""
    by_owner = defaultdict[str, dict[str, Row]](dict)
    for row in rows:
        by_owner[row.owner][row.id] = row
    for own in by_owner.values():
        history, ranked = History([]), ranking.Ranking()
        history.ranking = Silent()
        for number, row in enumerate(row for row in own.values() if row.stated):
            clauses = [
                Told(row.id, number, row.said.timestamp(), each, row.said.timestamp()) for each in row.sketched()
            ]
            found = list(ranked.candidates(clauses))
            is_ruled = bool(history.links(clauses))
            history.entries.append((Trace(None, [], [], None), clauses))
            for told in clauses:
                ranked.add(told)
            for told, _, features in found:
                known = {name: float(value) for name, value in features.items() if value}
                yield row, Example(own[told.id], known, own[told.id].ended_by == row.id, is_ruled)


def links_above(least: float, pairs: Sequence[Pair]) -> list[Example]:
    """As the audit has them: a row ends one other, and keeps the first that ends it."""
    linked, used = dict[int, Example](), set[int]()
    for score, later, example in pairs:
        if score >= least and id(later) not in used and id(example.row) not in linked:
            linked[id(example.row)] = example
            used.add(id(later))
    return [each for each in linked.values() if not each.row.is_optional]


def threshold(pairs: Sequence[Pair], precision: float) -> float:
    """The lowest at which the links are right so often."""
    for tenths in range(-30, 60):
        links = links_above(tenths / 10, pairs)
        if (right := sum(each.is_right for each in links)) >= precision * len(links):
            print(f"from {tenths / 10}: {right} of {len(links)} ranked links are right")
            return tenths / 10
    raise ValueError(f"no score makes {precision:.0%} of the links right")


def train() -> None:
    rows = read_rows()
    news = leaning(rows, lambda row: row.is_an_ending, LET_THROUGH.news)
    lasting = leaning(rows, lambda row: bool(row.ended_by), LET_THROUGH.lasting)
    laters, examples = zip(*candidates(rows), strict=True)
    scores = held_out(examples, 0.3, CORRECTIONS)
    pairs = [
        pair for pair in map(Pair, scores, laters, examples) if pair.later.store in UNSEEN and not pair.example.is_ruled
    ]
    pairs.sort(key=lambda pair: (pair.later.owner, pair.later.said, -pair.score))
    plain = [pair._replace(score=ranking.sureness(pair.score, pair.example.features)) for pair in pairs]
    model = fitted(examples, 0.3, CORRECTIONS)
    for tier, among in ((ranking.SURE, plain), (ranking.LIKELY, pairs)):
        model[tier] = threshold(among, PRECISIONS[tier])
    lines = (f"{round(100 * news[trait]):4} {round(100 * lasting[trait]):4} {trait}\n" for trait in sorted(news))
    LEANINGS.write_text(LEANINGS_HEADER + "".join(lines), encoding="utf-8")
    lines = (f"{model[name]:5.2f} {name}\n" for name in sorted(model))
    ranking.WEIGHTS.write_text(WEIGHTS_HEADER + "".join(lines), encoding="utf-8")


if __name__ == "__main__":
    train()
