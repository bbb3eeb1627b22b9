"""One owner's open facts, filed under what a later statement must share with them, and the links that it makes."""

from collections import defaultdict
from collections.abc import Iterator
from datetime import UTC, datetime
from functools import cache
from itertools import chain, islice

from msgspec import Struct
from msgspec.structs import replace

from memlab.extractor.linking.supersession import AFFIRMING, DENYING, names, replaces, restates, same_value, slots_of
from memlab.extractor.linking.traces import Links, Stated
from memlab.extractor.model import A_TIME, ANYONE, SELF, Change, Relation, Statement, Tier
from memlab.temporal import Bound, Ended

# A fact may be told a little after the day on which it ended.
_GRACE_SECONDS = 86_400
# Of the things of one subject and relation that share a word, so many are compared one by one, such as the latest of
# a thousand bikes. An older one is found by any rarer word of its name, or by the whole of it.
_NEAREST_VALUES = 32


class Told(Struct, gc=False, eq=False):
    """A clause of the message `id`, the owner's `number`th. `doubted_by` has probably ended it, at `doubted_at`.

    `when` is the time at which it was `said`, or else that at which it was written.
    """

    id: str
    number: int
    said: float | None
    stated: Stated
    when: float | None = None
    is_ended: bool = False
    doubted_by: Statement | None = None
    doubted_at: Bound | None = None


class _Fact(Struct, gc=False, eq=False):
    """A statement, and each time that it was made."""

    statement: Statement
    tellings: list[Told]


# A subject's word, the shelf, and a stem. A shelf is a relation, or one of those below.
Key = tuple[str, int, str]
# Intentions are on `_TO_DO` too, with each verb that would fulfil them before the stem.
_RIVALS, _DENIALS, _TO_DO = -1, -2, -3


@cache
def _shelves(relation: Relation) -> tuple[int, ...]:
    return tuple(each.value for each in relation)


class Facts:
    def __init__(self) -> None:
        self._facts: dict[Statement, _Fact] = {}
        # Under a key, the facts of one value lie together, so that any number of them are passed over at once.
        self.filed: dict[Key, dict[str, dict[_Fact, None]]] = defaultdict(dict)

    def add(self, told: Told) -> None:
        for statement in told.stated.lasting():
            if statement.relation is Relation.OTHER:
                continue
            if (fact := self._facts.get(statement)) is None:
                fact = self._facts[statement] = _Fact(statement, [])
            fact.tellings.append(told)
            for key in keys_of(statement):
                values = self.filed[key]
                # The newest go last.
                facts = values[statement.value] = values.pop(statement.value, {})
                facts.pop(fact, None)
                facts[fact] = None

    def link(self, later: Told, links: Links) -> None:
        """Add to `links` what the clause ends."""
        for statement in later.stated.statements:
            # What will be so "from March" has replaced nothing yet. A new date for a meeting has.
            is_ahead = later.stated.is_ahead and statement.change in AFFIRMING and statement.kind != A_TIME
            if not (is_ahead or statement.relation is Relation.OTHER):
                self._link(statement, later, links)

    def _link(self, statement: Statement, later: Told, links: Links) -> None:
        date = None if statement.kind == A_TIME else later.stated.date
        tier, facts = self._replaced(statement, later, date)
        if not facts:
            return
        last = next(told for told in reversed(facts[0].tellings) if is_open(told, statement, later, date))
        end = date
        if (doubt := last.doubted_by) and statement.change in AFFIRMING:
            if not restates(statement, doubt):
                end = None
            elif doubt.change is Change.BEGINS and not (statement.is_loose or facts[0].statement.is_loose):
                tier, end = statement.force, _confirmed(last.doubted_at, date)
        if tier is Tier.SURE:
            tellings = [told for fact in facts for told in fact.tellings if is_open(told, statement, later, date)]
            links.ends += ended(tellings, later, end, statement.rule)
            for told in tellings:
                told.is_ended = True
            for fact in facts:
                self._prune(fact)
        elif not doubt:
            last.doubted_by, last.doubted_at = statement, date
            links.likely_ends += ended([last], later, date, statement.rule)

    def _replaced(self, statement: Statement, later: Told, date: Bound | None) -> tuple[Tier, list[_Fact]]:
        """All that it surely replaces, or else the nearest that it probably does."""
        sure: dict[_Fact, None] = {}
        likely: list[_Fact] = []
        spent = []
        for fact in self._candidates(statement):
            if fact.tellings[-1].is_ended:
                spent.append(fact)
            if fact in sure or not (tier := replaces(statement, fact.statement)):
                continue
            if not any(is_open(told, statement, later, date) for told in reversed(fact.tellings)):
                continue
            if tier is Tier.LIKELY:
                likely.append(fact)
                if statement.force is Tier.LIKELY:
                    break
            elif sure and _is_ambiguous(statement, next(iter(sure)).statement, fact.statement):
                likely, sure = [next(iter(sure))], {}
                break
            else:
                sure[fact] = None
        for fact in spent:
            self._prune(fact)
        return (Tier.SURE, list(sure)) if sure else (Tier.LIKELY, likely[:1])

    def _candidates(self, statement: Statement) -> Iterator[_Fact]:
        """Those that share its rarest word, or the word that it needs. Under each key the newest come first."""
        change, needs, value = statement.change, statement.needs.split(), statement.value.split()
        for subject in statement.subject.split() or [SELF]:
            keys: list[Key] = []
            if change is Change.DONE and statement.action:
                stems = [*value, *statement.core.split()]
                keys += [(subject, _TO_DO, f"{verb} {stem}") for verb in statement.action.split() for stem in stems]
            elif change is Change.DONE or (change in DENYING and statement.force):
                for shelf in _shelves(statement.relation):
                    stems = statement.core.split() if change is Change.DONE else needs[-1:] or value
                    known = [key for stem in value if self.filed.get(key := (subject, shelf, stem))]
                    keys += [min(known, key=lambda key: len(self.filed[key]))] if known else ()
                    keys += [(subject, shelf, stem) for stem in stems]
            elif change in AFFIRMING:
                keys += [(subject, _DENIALS, stem) for stem in f"{statement.value} {statement.core}".split()]
                keys += [(subject, _RIVALS, stem) for stem in slots_of(statement) if statement.force]
            for key in dict.fromkeys(keys):
                if values := self.filed.get(key):
                    yield from _among(values, statement, is_a_rival=key[1] == _RIVALS)

    def _prune(self, fact: _Fact) -> None:
        tellings = [told for told in fact.tellings if not told.is_ended]
        if tellings:
            fact.tellings = tellings
        elif self._facts.pop(fact.statement, None):
            for key in keys_of(fact.statement):
                values = self.filed[key]
                del values[fact.statement.value][fact]
                if not values[fact.statement.value]:
                    del values[fact.statement.value]


def _confirmed(doubted_at: Bound | None, own: Bound | None) -> Bound | None:
    """ "Lives in Nettlecombe" shows that "moved to Nettlecombe" was a move of home, which dates the end."""
    return own or (doubted_at and replace(doubted_at, basis="anchor"))


def _among(values: dict[str, dict[_Fact, None]], statement: Statement, is_a_rival: bool) -> Iterator[_Fact]:
    groups = list(islice(reversed(values.values()), _NEAREST_VALUES))
    if len(values) > _NEAREST_VALUES:
        groups += [values[value] for value in (statement.value, *statement.core.split()) if value in values]
    for facts in groups:
        newest = next(reversed(facts))
        is_said_again = is_a_rival and newest.statement.value and same_value(statement, newest.statement)
        # What is said again replaces nothing, but may be a plan come true.
        plans = (fact for fact in reversed(facts) if fact is newest or fact.statement.change is Change.PLANNED)
        yield from plans if is_said_again else reversed(facts)


def keys_of(statement: Statement) -> set[Key]:
    subjects = statement.subject.split() or [SELF]
    if statement.change is Change.DENIED:
        stems = (statement.needs or statement.value).split()
        return {(subject, _DENIALS, stem) for subject in subjects for stem in stems}
    terms = f"{statement.value} {statement.core}".split()
    keys = {
        (subject, shelf, stem)
        for subject in (*subjects, ANYONE)
        for shelf in _shelves(statement.relation)
        for stem in terms
    }
    if statement.relation is Relation.INTENDS:
        deeds = [f"{verb} {stem}" for verb in statement.action.split() for stem in terms]
        keys.update((subject, _TO_DO, deed) for subject in (*subjects, ANYONE) for deed in deeds)
    slots = chain(slots_of(statement), statement.slot.split()) if statement.yields else ()
    return keys.union((subject, _RIVALS, stem) for stem in slots for subject in subjects)


def _is_ambiguous(later: Statement, one: Statement, other: Statement) -> bool:
    """Whether it fits two different things and can mean only one, as "sold the car" does where there are two."""
    if one.relation != other.relation or one.change is Change.DENIED or other.change is Change.DENIED:
        return False
    if later.change in AFFIRMING:
        return one.slot != other.slot and bool(one.slot and other.slot)
    is_one_thing = one.value == other.value or names(one, other) or names(other, one)
    return not is_one_thing and set(later.value.split()).isdisjoint(set(one.value.split()) & set(other.value.split()))


def is_open(told: Told, statement: Statement, later: Told, date: Bound | None) -> bool:
    if told.is_ended:
        return False
    # Two homes or two jobs that are told in one breath, or written by one import, are both true.
    if statement.change is Change.HOLDS and told.when is not None and told.when == later.when:
        return False
    if told.said is None or later.said is None:
        return True
    if told.said > later.said:
        return False
    # What was said to hold after that date is a later spell. Only a state that still holds can overrule it.
    return statement.change is Change.HOLDS or not _is_after(told.said, date)


def _is_after(said: float | None, date: Bound | None) -> bool:
    return bool(said is not None and date and date.latest and said > date.latest.timestamp() + _GRACE_SECONDS)


def ended(tellings: list[Told], later: Told, date: Bound | None, rule: str) -> tuple[Ended, ...]:
    """With no date of its own, an end lies between the last telling of the fact and the telling of its end."""
    last = max((told.said for told in tellings if told.said is not None), default=None)
    window = Bound(None, _moment(last), _moment(later.said), "unknown", "tense")
    end = window if date is None or _is_after(last, date) else date
    return tuple(Ended(told.id, told.stated.span, told.stated.text, end, rule) for told in dict.fromkeys(tellings))


def _moment(timestamp: float | None) -> datetime | None:
    return None if timestamp is None else datetime.fromtimestamp(timestamp, UTC)
