"""Learns the weights of the signs by which `answer` chooses, and prints how they do on rounds held out.

Run it with `uv run --with scipy python -m scripts.train_answers`, after any change to a sign or to the rounds.
The weights in place say which ways are tried, so run it twice after a large change.
A label gives the reply and not its turns, so the weights make the ways of choosing that lead to it likely together.
"""

import argparse
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple, get_args

import numpy as np
from scipy.optimize import Bounds, minimize
from scipy.sparse import csr_array

from benchmarks.questions import Case, is_right, ledger_of, people_in, replies_to, verdict
from memlab import Ledger
from memlab.extractor.asking import Signs
from memlab.ledger.answering import weighing
from memlab.ledger.answering.candidates import Role
from memlab.ledger.answering.values import Choice
from memlab.ledger.answering.weighing import Way, learnt, ways_of

CASES = Path(__file__).parents[1] / "benchmarks" / "cases" / "questions"
HEADER = """\
# Written by scripts/train_answers.py. An option's score is the log of its odds: its signs, each times its weight.
"""
# A sign gets a weight only if so many people's questions show it.
FEWEST_PEOPLE = 5
# How hard a weight is drawn to zero, and how much harder if it is of one role or of one word.
RIDGE, OF_A_ROLE, OF_A_WORD = 0.8, 2, 2
# These say what a sentence means, and few turns show them. So they are drawn to zero less hard.
PLAIN, OF_A_PLAIN_SIGN = "value: (equated|only said of it|names a new one)$", 0.15
# The rules behind these signs were written to fit the rounds. So they are hidden for a share of the learning, as a new
# wording would hide them.
FITTED, HIDDEN = "aboutness|agreement|fits$|fitting|deed (same|near)", 0.3
# Of two signs that go together, one may be given the wrong side by chance. These are held to theirs.
FOR = r"\b(share of the words|has every anchor|(?<!light )here$|only turn with|best piece|aboutness|fits$|equated$)"
AGAINST = (
    r"(has no anchor|piece with no word|short of the best|displaced|intended|not told|aside|ahead|lacks the|words only)"
)
# The later rounds are worded more freely, and the traps are what must never go wrong.
WORTHS = {"traps": 8, "unchanged": 3} | {f"round-{number}": 0.6 for number in range(1, 13)}
# What a question counts for when a turn is taken away, and a count when no way of choosing reaches it.
WITHOUT_EVIDENCE, OVERLOOKED = 0.5, 0.2

Ways = list[tuple[Sequence[Signs], bool]]


class Lesson(NamedTuple):
    """The signs of each way to choose, and whether that way is good."""

    source: str
    person: str
    ways: Ways
    weight: float


def lessons_in(path: Path) -> Iterator[Lesson]:
    for person in people_in(path):
        with ledger_of(person, person["messages"]) as ledger:
            for case in person["questions"]:
                for ways, weight in _taught_by(case, person, ledger):
                    if len({is_good for _, is_good in ways}) == 2:
                        worth = weight * WORTHS.get(path.stem, 1)
                        yield Lesson(path.stem, f"{path.stem} {person['name']}", ways, worth)


def _taught_by(case: Case, person: Case, ledger: Ledger, *, is_whole: bool = True) -> Iterator[tuple[Ways, float]]:
    """A length or an order is also asked without each turn that it rests on, and should then be "not known"."""
    standpoint = {"known_at": person["asked_at"]}
    asking = ledger._asking(case["question"], None, 10, None, person["timezone"], None, standpoint)
    reckoning, inquiry = asking.reckoning(), asking.inquiry()
    readings = list(reckoning.readings(inquiry))
    if inquiry.wanted == "value":
        # A trap may be "not known" because its turns disagree, which says nothing against either.
        if readings and not (case["kind"] == "trap" and case.get("unknown") and person["messages"][1:]):
            yield from _of_a_value(case, reckoning.values(inquiry, readings[0][0]))
        return
    rested_on = set()
    for topics in readings if not inquiry.is_ahead else ():
        ways = [way for way in ways_of(reckoning.puzzle(inquiry, topics), learnt(), is_learning=True) if way.signs]
        # Half of all guesses at an order are right.
        right = _right(case, ways) if is_whole or inquiry.wanted != "order" else []
        good = {id(way) for way in (*right, *(way for way in ways if not (way.draft or (right and is_whole))))}
        is_overlooked = inquiry.wanted == "count" and not (right or case.get("unknown"))
        weight = OVERLOOKED if is_overlooked else 1 if is_whole else WITHOUT_EVIDENCE
        yield [(way.signs, id(way) in good) for way in ways], weight / len(readings)
        if right and is_whole and inquiry.wanted != "count":
            rested_on |= {each.fact.text for each in max(right, key=lambda way: way.odds).draft.rests_on}
    for text in sorted(rested_on):
        with ledger_of(person, [each for each in person["messages"] if text not in each["text"]]) as without:
            yield from _taught_by(case, person, without, is_whole=False)


def _right(case: Case, ways: list[Way]) -> list[Way]:
    """A telling that adds nothing to a count would be right whatever it said, so it is taken only if it must be."""
    right = [way for way in ways if way.draft and is_right(case, way.draft.text, way.draft.value)]
    idle = [way.signs[0].get("adds nothing", 0) for way in right]
    return [way for way, count in zip(right, idle, strict=True) if count == min(idle)]


def _of_a_value(case: Case, choices: Iterable[Choice]) -> Iterator[tuple[Ways, float]]:
    """The first turn to have the right words gives the value. Before it, the first to have the old ones gave that."""
    if not ({"has", "text", "unknown"} & case.keys()):
        return
    new = {"has": case.get("has") or case.get("text", []), "not": case.get("not", [])}
    old, given = {"has": new["not"]}, []
    for stored, (none, *options) in choices:
        is_new = is_right({"has": new["has"]}, stored.turn.text, None)
        label = new if is_new or new in given else old
        giving = [each for each in options if is_right(label, each.taken.text, None)]
        exact = [each for each in giving if is_right(label, each.taken.value.words, None)]
        first = (exact or giving) if is_new else [each for each in exact if "value: only gone" not in each.signs]
        # "My dentist is Dr. Patel" gives a value, whether or not the label lists it among the old ones.
        stated = [each for each in options if "value: equated" in each.signs]
        good = first if first and label not in given else stated or [none, *giving]
        given += [label] * bool(first)
        yield [([each.signs], any(each is one for one in good)) for each in (none, *options)], 1


def fitted(lessons: Sequence[Lesson]) -> dict[str, float]:
    parts = {id(signs): (signs, each.person) for each in lessons for way, _ in each.ways for signs in way}
    people = Counter(name for name, _ in {(name, person) for signs, person in parts.values() for name in signs})
    names = sorted(name for name, count in people.items() if count >= FEWEST_PEOPLE)
    columns, rows = ({key: at for at, key in enumerate(keys)} for keys in (names, parts))
    shown = _matrix(
        [{columns[name]: value for name, value in signs.items() if name in columns} for signs, _ in parts.values()],
        len(names),
    )
    ways = _matrix([Counter(rows[id(signs)] for signs in way) for each in lessons for way, _ in each.ways], len(rows))
    is_good = np.array([is_good for each in lessons for _, is_good in each.ways])
    lesson = np.repeat(np.arange(len(lessons)), [len(each.ways) for each in lessons])
    worth = np.array([each.weight for each in lessons])

    def matching(pattern: str):
        return np.array([bool(re.search(pattern, name)) for name in names])

    ridge = RIDGE * OF_A_ROLE ** matching(f"^({'|'.join(get_args(Role))}): ") * OF_A_WORD ** matching("says ")
    ridge *= OF_A_PLAIN_SIGN ** matching(PLAIN)
    views = ((1 - HIDDEN, 1), (HIDDEN, ~matching(FITTED)))

    def loss(weights):
        value, slopes = ridge @ weights**2, 2 * ridge * weights
        for share, is_seen in views:
            odds = np.exp(np.clip(ways @ (shown @ (weights * is_seen)), -300, 300))
            total, good = np.bincount(lesson, odds), np.bincount(lesson, odds * is_good)
            slope = worth[lesson] * odds * (1 / total[lesson] - is_good / good[lesson])
            value += share * worth @ np.log(total / good)
            slopes += share * is_seen * (shown.T @ (ways.T @ slope))
        return value, slopes

    sides = Bounds(np.where(matching(FOR), 0, -np.inf), np.where(matching(AGAINST), 0, np.inf))
    found = minimize(loss, np.zeros(len(names)), jac=True, bounds=sides, options={"maxiter": 150}).x
    return {name: round(float(weight), 2) for name, weight in zip(names, found, strict=True) if abs(weight) >= 0.03}


def _matrix(rows, width: int) -> csr_array:
    values, columns = [value for row in rows for value in row.values()], [column for row in rows for column in row]
    return csr_array((np.array(values, float), columns, np.cumsum([0, *map(len, rows)])), (len(rows), width))


def write(weights: dict[str, float]) -> None:
    lines = (f"{weight:5.2f} {name}\n" for name, weight in weights.items())
    weighing.WEIGHTS.write_text(HEADER + "".join(lines), encoding="utf-8")
    learnt.cache_clear()


def train(held_out: Sequence[Path]) -> None:
    lessons = [lesson for path in sorted(CASES.glob("*.json*")) for lesson in lessons_in(path)]
    for path in held_out:
        write(fitted([each for each in lessons if each.source != path.stem]))
        print(path.stem, dict(Counter(verdict(case, reply) for case, reply in replies_to(path))))
    write(fitted(lessons))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="python -m scripts.train_answers", description=__doc__)
    parser.add_argument("held_out", type=Path, nargs="*", help="rounds to score, each by what the others teach")
    train(parser.parse_args().held_out)
