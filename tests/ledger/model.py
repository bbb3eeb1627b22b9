"""The manual's rules, by brute force over a list, sharing no code with the resolver, and seeded histories."""

import random
from dataclasses import dataclass, replace
from datetime import UTC, datetime, timedelta
from math import inf

from memlab import Bound, InputError

TIMES = 14
SUBJECTS, KEYS, MULTI_VALUED = ("ada", "bo"), ("city", "city", "city", "speaks"), "speaks"
SCOPES, LENSES = (None, None, None, "a", "a/b", "ab"), (None, None, [], ["a"], ["a/b", "ab"])
OBSERVERS = (None, None, None, "eve")
STEPS = (timedelta(microseconds=1), timedelta(minutes=9), timedelta(days=9), timedelta(days=40_000))


def month(number, day=1, year=2025):
    return datetime(year, number, day, tzinfo=UTC)


@dataclass(frozen=True)
class Told:
    id: str
    act: str
    slot: tuple
    value: str | None
    start: int
    end: float
    takes_over: int | None
    scope: str | None
    observer: str | None = None
    known: int = 0
    rank: int = 0
    competes: int = 0
    stored: datetime | None = None
    family: str | None = None
    amends: str | None = None
    reopened: float = -inf


def believed(told):
    for name in {each.family for each in told}:
        words = [each for each in told if each.family == name and each.act != "end"]
        ends = [each for each in told if each.family == name and each.act == "end"]
        last = [each for each in words if all(each.rank >= other.rank for other in words)]
        if any(each.act == "retract" for each in last):
            continue
        for each in last:
            if any(other.amends and each.id in (other.amends, other.family) for other in last):
                continue
            if any(other.id == each.id and other.known > each.known for other in last):
                continue
            end = max(ends, key=lambda end: (end.rank, -end.end), default=None)
            yield replace(each, end=min(each.end, end.end)) if end and end.rank >= each.reopened else each


def leading(facts, order):
    return [fact for fact in facts if all(order(fact) >= order(other) for other in facts)]


def values_at(log, slot, at, known, stored, lens, observer):
    def in_lens(scope):
        return (
            lens is None
            or scope is None
            or any(scope.split("/")[: part.count("/") + 1] == part.split("/") for part in lens)
        )

    seen = [e for e in log if (e.slot, e.observer) == (slot, observer) and e.known <= known and e.stored <= stored]
    facts = list(believed([each for each in seen if in_lens(each.scope)]))
    if slot[1] == MULTI_VALUED:
        return {fact.value for fact in facts if fact.start <= at < fact.end}
    stated = [f for f in facts if f.start <= at < f.end and (f.takes_over is None or at < f.takes_over)]
    stays = leading(stated, lambda fact: (fact.competes, fact.start))
    presumed = [fact for fact in facts if fact.takes_over is not None and fact.takes_over <= at]
    standing = leading(presumed, lambda fact: (fact.takes_over, fact.rank))
    if stays and not any(
        fact.takes_over >= stays[0].start and (fact.competes, fact.takes_over) > (stays[0].competes, stays[0].start)
        for fact in standing
    ):
        return {fact.value for fact in stays}
    return {fact.value for fact in standing if at < fact.end}


class History:
    """Random writes, made both to a ledger and to the model's list. The model knows nothing of `vague` dates."""

    def __init__(self, ledger, seed, *, vague=False):
        self.ledger, self.pick, self.vague, self.log = ledger, random.Random(seed), vague, []
        self.step = STEPS[seed % len(STEPS)]
        ledger.declare(MULTI_VALUED, multi_valued=True)

    def moment(self, time):
        return None if time == inf else month(1) + time * self.step

    def grow(self, writes):
        for _ in range(writes):
            if self.pick.random() < 0.1:
                with self.ledger.batch():
                    for _ in range(3):
                        self._write()
            else:
                self._write()
        return self

    def question(self):
        pick = self.pick
        slot, at = (pick.choice(SUBJECTS), pick.choice(KEYS)), pick.randrange(-1, TIMES + 4)
        known, stored = max(pick.randrange(TIMES), pick.randrange(TIMES + 4)), pick.choice(self.log).stored
        return slot, at, known, pick.choice([stored, self.log[-1].stored]), pick.choice(LENSES), pick.choice(OBSERVERS)

    def standpoint(self, known, stored, lens, observer):
        return {"known_at": self.moment(known), "stored_at": stored, "lens": lens, "observer": observer}

    def _date(self, time):
        if time == inf or not self.vague or self.pick.random() < 0.4:
            return self.moment(time)
        guess = self.pick.choice([time, time, time, inf])
        earliest = self.pick.choice([time, time - 1, time - 3, inf])
        return Bound(*map(self.moment, (guess, earliest, time + self.pick.randrange(4))), "day", "relative")

    def _write(self):
        pick = self.pick
        known, observer = pick.randrange(TIMES), pick.choice(OBSERVERS)
        clocks = {"recorded_at": self.moment(known), "observer": observer}
        statements = [each for each in self.log if each.value]
        act = pick.choice(["state"] * 5 + ["correct", "correct", "end", "retract", "learn"]) if statements else "state"
        try:
            if act == "state":
                fact, told = self._state(known, clocks)
            elif act == "learn":
                told = pick.choice(self.log)
                fact = self.ledger.learn(told.id, **clocks)
            else:
                fact, told = self._amend(act, pick.choice(statements), known, clocks)
        except InputError as error:
            assert "must be later than" in str(error) or "ends earlier than" in str(error)
            return
        if any((each.id, each.observer, each.known) == (fact.id, observer, known) for each in self.log):
            return
        rank = competes = known
        if targets := [each for each in self.log if (each.id, each.observer) == (told.amends, observer)]:
            first = min(targets, key=lambda each: each.known)
            rank, competes = max(known, first.rank), first.competes
        clocks = {"observer": observer, "known": known, "rank": rank, "competes": competes, "stored": fact.stored_at}
        self.log.append(replace(told, id=fact.id, family=told.family or fact.id, **clocks))

    def _state(self, known, clocks):
        pick = self.pick
        slot, value, scope = (pick.choice(SUBJECTS), pick.choice(KEYS)), pick.choice("ABCDEF"), pick.choice(SCOPES)
        start = pick.randrange(TIMES)
        end, since = pick.choice([(inf, False), (inf, False), (inf, True), (start + pick.randrange(1, 6), False)])
        details = {"valid_from": self._date(start), "valid_to": self._date(end), "scope": scope, **clocks}
        if since or slot[1] == MULTI_VALUED or pick.random() < 0.5:
            fact = self.ledger.assert_fact(*slot, value, ongoing=since, evidence=f"{slot[0]} said {value}", **details)
        else:
            fact = self.ledger.evolve(*slot, value, **details)
        takes_over = None if end < inf else max(start, known) if since else start
        return fact, Told("", "state", slot, value, start, end, takes_over, scope)

    def _amend(self, act, target, known, clocks):
        pick = self.pick
        told = replace(target, act=act, value=None, amends=target.id)
        if act == "retract":
            return self.ledger.retract(target.id, **clocks), told
        if act == "end":
            told = replace(told, end=target.start + pick.randrange(1, 6))
            return self.ledger.end(target.id, valid_to=self._date(told.end), **clocks), told
        told, dates = replace(told, value=pick.choice("ABCDEF")), {}
        if pick.random() < 0.3:
            told = replace(told, start=pick.randrange(TIMES))
            dates["valid_from"] = self._date(told.start)
        if pick.random() < 0.3:
            told = replace(told, end=pick.choice([inf, told.start + pick.randrange(1, 6)]), reopened=known)
            dates["valid_to"] = self._date(told.end)
        if dates:
            told = replace(told, takes_over=told.start if told.end == inf else None)
        return self.ledger.correct(target.id, told.value, **dates, **clocks), told
