"""Learns the weights that rank endings from the labelled stores, and prints how they do on stores held out.

Run it with `uv run --with scikit-learn python -m scripts.train_endings`, after any change to a feature or a rule.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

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
UNSEEN = [f"round-{number}" for number in range(6, 29)] + ["long-1", "long-2"]
# The share of the ending texts, and of the ended ones, that each leaning lets through. The rest are never parsed.
LET_THROUGH = Leanings(0.92, 0.93)
# How often the ranked links of each tier, with those of the tier above, should be right.
PRECISIONS = {ranking.SURE: 0.93, ranking.LIKELY: 0.73}
# A word or a feature gets a weight only if so many owners' stores have it.
FEWEST_OWNERS = 4
# Real stores have more long texts, past events, logs, scraps and rows on one topic than the labelled ones, and these
# cause most false links there. So the learned weights get these added.
CORRECTIONS = {
    ranking.EXCESS: -2.75,
    "earlier: clause done": -1,
    "earlier: no state": -0.8,
    "earlier: loose": -0.7,
    "later: many figures": -1.5,
    "another month": -1,
    "order is unknown": -3,
    "no noun is shared": -0.7,
    "candidates": -1,
    "shared: earlier late": -0.5,
    "later: holds intends": -1,
    "earlier: lasting": 0.6,
    "earlier: states holds": 0.4,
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
    stores = {path.stem: rows_in(path) for path in sorted(CASES.rglob("*.jsonl"))}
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
    """The cases that are labelled for their dates stand for text at large, which seldom ends anything."""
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
    fit = LogisticRegression(C=strength, max_iter=1000).fit(matrix, [each.is_right for each in examples])
    weights = dict(zip(names.feature_names_, fit.coef_[0], strict=True))
    weights |= {name: weights.get(name, 0) + correction for name, correction in corrections.items()}
    return {ranking.BASE: fit.intercept_[0], **weights}


def held_out(examples: Sequence[Example], strength: float, corrections: Mapping[str, float]) -> list[float]:
    """Each example's sum of weights, by a model that has not seen its store."""
    sums = [0.0] * len(examples)
    for store in sorted({each.row.store for each in examples}):
        model = fitted([each for each in examples if each.row.store != store], strength, corrections)
        for at, each in enumerate(examples):
            if each.row.store == store:
                sums[at] = ranking.score_of(each.features, model)
    return sums


def leaning(rows: Sequence[Row], is_so: Callable[[Row], bool], let_through: float) -> Model:
    """Also gives each row its leaning, as a model that had not seen it would."""
    rows = [row for row in (*rows, *other_texts()) if is_a_plain_line(row.text)]
    traits = (Counter(trait for chunk in row.text.split() for trait in traits_of(chunk)) for row in rows)
    examples = [Example(row, own, is_so(row)) for row, own in zip(rows, traits, strict=True)]
    sums = held_out(examples, 0.15, {})
    wanted = sorted(total for total, row in zip(sums, rows, strict=True) if is_so(row) and row.store in UNSEEN)
    least = wanted[int(len(wanted) * (1 - let_through))]
    for row, total in zip(rows, sums, strict=True):
        row.leanings.append(total - least)
    model = fitted(examples, 0.15, {})
    model[A_TEXT] = model.pop(ranking.BASE) - least
    return model


class Recorder(ranking.Ranking):
    """Notes the candidates, and links none."""

    def __init__(self) -> None:
        super().__init__()
        self.found: list[ranking.Candidate] = []

    def links(self, clauses: Sequence[Told]) -> dict[int, Links]:
        self.found += filter(None, [self.candidate(clauses)])
        return {}


def candidates(rows: Sequence[Row]) -> Iterator[tuple[Row, Example]]:
    """Each with its later row, in the order in which they were said."""
    by_owner = defaultdict[str, dict[str, Row]](dict)
    for row in rows:
        by_owner[row.owner][row.id] = row
    for own in by_owner.values():
        history = History([])
        history.ranking = recorder = Recorder()
        for number, row in enumerate(row for row in own.values() if row.stated):
            clauses = [Told(row.id, number, row.said.timestamp(), each) for each in row.sketched()]
            history.links(clauses)
            history.entries.append((Trace(None, [], [], None), clauses))
        for told, later, features in recorder.found:
            known = {name: float(value) for name, value in features.items() if value}
            yield own[later.id], Example(own[told.id], known, own[told.id].ended_by == later.id)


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
    pairs = [pair for pair in map(Pair, scores, laters, examples) if pair.later.store in UNSEEN]
    pairs.sort(key=lambda pair: (pair.later.owner, pair.later.said, -pair.score))
    plain = [pair for pair in pairs if ranking.may_be_sure(pair.example.features)]
    model = fitted(examples, 0.3, CORRECTIONS)
    for tier, among in ((ranking.SURE, plain), (ranking.LIKELY, pairs)):
        model[tier] = threshold(among, PRECISIONS[tier])
    lines = (f"{round(100 * news[trait]):4} {round(100 * lasting[trait]):4} {trait}\n" for trait in sorted(news))
    LEANINGS.write_text(LEANINGS_HEADER + "".join(lines), encoding="utf-8")
    lines = (f"{model[name]:5.2f} {name}\n" for name in sorted(model))
    ranking.WEIGHTS.write_text(WEIGHTS_HEADER + "".join(lines), encoding="utf-8")


if __name__ == "__main__":
    train()
