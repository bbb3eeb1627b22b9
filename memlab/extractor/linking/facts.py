"""One owner's open facts, filed under what a later statement must share with them, and the links that it makes."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from datetime import UTC, datetime
from functools import cache
from itertools import chain

from msgspec import Struct
from msgspec.structs import replace

from memlab.extractor.linking.supersession import AFFIRMING, DENYING, names, replaces, restates, same_value, slots_of
from memlab.extractor.linking.traces import Links, Stated
from memlab.extractor.model import A_TIME, ANYONE, SELF, Change, Relation, Statement, Tier
from memlab.temporal import Bound, Ended

# A fact may be told a little after the day on which it ended.
_GRACE_SECONDS = 86_400


class Told(Struct, gc=False, eq=False):
    """A clause of the message `id`, the owner's `number`th. `doubted_by` has probably ended it, at `doubted_at`."""

    id: str
    number: int
    said: float | None
    stated: Stated
    is_ended: bool = False
    doubted_by: Statement | None = None
    doubted_at: Bound | None = None


class _Fact(Struct, gc=False, eq=False):
    """A statement, and each time that it was made."""

    statement: Statement
    tellings: list[Told]


# A subject's word, the shelf, and a stem. A shelf is a relation, or one of those below.
_Key = tuple[str, int, str]
_RIVALS, _DENIALS = -1, -2
_INTENDS = Relation.INTENDS.value


@cache
def _shelves(relation: Relation) -> tuple[int, ...]:
    return tuple(each.value for each in relation)


class Facts:
    def __init__(self) -> None:
        self._facts: dict[Statement, _Fact] = {}
        # Under a key, the facts of one value lie together, so that any number of them are passed over at once.
        self._filed: dict[_Key, dict[str, dict[_Fact, None]]] = defaultdict(dict)

    def add(self, told: Told) -> None:
        for statement in told.stated.lasting():
            if statement.relation is Relation.OTHER:
                continue
            if (fact := self._facts.get(statement)) is None:
                fact = self._facts[statement] = _Fact(statement, [])
            fact.tellings.append(told)
            for key in _keys_of(statement):
                values = self._filed[key]
                # The newest go last.
                facts = values[statement.value] = values.pop(statement.value, {})
                facts.pop(fact, None)
                facts[fact] = None

    def link(self, later: Told, links: Links) -> None:
        """Add to `links` what the clause ends."""
        for statement in later.stated.statements:
            if (
                statement.relation is Relation.OTHER
                or statement.change is Change.HINTS
                or (later.stated.is_ahead and statement.kind != A_TIME)
            ):
                continue
            date = None if statement.kind == A_TIME else later.stated.date
            tier, facts = self._replaced(statement, later, date)
            tellings = [told for fact in facts for told in fact.tellings if is_open(told, statement, later, date)]
            if tellings and (doubt := tellings[-1].doubted_by) and statement.change in AFFIRMING:
                if not restates(statement, doubt):
                    date = None
                elif doubt.change is Change.BEGINS:
                    tier, date = statement.force, _confirmed(tellings[-1].doubted_at, date)
            if tier is Tier.SURE:
                links.ends += ended(tellings, later, date, statement.rule)
                for told in tellings:
                    told.is_ended = True
                for fact in facts:
                    self._prune(fact)
            elif tellings and not tellings[-1].doubted_by:
                tellings[-1].doubted_by, tellings[-1].doubted_at = statement, date
                links.likely_ends += ended(tellings[-1:], later, date, statement.rule)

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
        """Under each key the newest come first."""
        change = statement.change
        for subject in statement.subject.split() or [SELF]:
            if change is Change.DONE:
                yield from self._under((subject, _INTENDS, stem) for stem in statement.core.split())
            elif change in DENYING and statement.force:
                for shelf in _shelves(statement.relation):
                    if needs := [(subject, shelf, stem) for stem in statement.needs.split()]:
                        yield from self._under([min(needs, key=lambda key: len(self._filed.get(key, ())))])
                    else:
                        yield from self._under((subject, shelf, stem) for stem in statement.value.split())
            elif change in AFFIRMING:
                yield from self._under((subject, _DENIALS, stem) for stem in statement.core.split())
                if statement.force:
                    yield from self._under(((subject, _RIVALS, stem) for stem in slots_of(statement)), statement)

    def _under(self, keys: Iterable[_Key], rival: Statement | None = None) -> Iterator[_Fact]:
        for key in keys:
            for facts in reversed(self._filed.get(key, {}).values()):
                first = next(iter(facts)).statement
                if rival and first.change is not Change.PLANNED and first.value and same_value(rival, first):
                    yield from (fact for fact in _newest(facts) if fact.statement.change is Change.PLANNED)
                else:
                    yield from reversed(facts)

    def _prune(self, fact: _Fact) -> None:
        tellings = [told for told in fact.tellings if not told.is_ended]
        if tellings:
            fact.tellings = tellings
        elif self._facts.pop(fact.statement, None):
            for key in _keys_of(fact.statement):
                values = self._filed[key]
                del values[fact.statement.value][fact]
                if not values[fact.statement.value]:
                    del values[fact.statement.value]


def _confirmed(doubted_at: Bound | None, own: Bound | None) -> Bound | None:
    """ "Lives in Nettlecombe" shows that "moved to Nettlecombe" was a move of home, which dates the end."""
    return own or (doubted_at and replace(doubted_at, basis="anchor"))


def _newest(facts: dict[_Fact, None]) -> list[_Fact]:
    return [next(reversed(facts))]


def _keys_of(statement: Statement) -> set[_Key]:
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
    if told.said is None or later.said is None:
        return True
    # Two homes or two jobs that are told in one breath are both true.
    if told.said > later.said or (told.said == later.said and statement.change is Change.HOLDS):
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
