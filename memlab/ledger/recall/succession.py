"""Which report gives way to which, at the time that a question asks about, among those that the reader knows of."""

from collections.abc import Callable, Iterable, Iterator
from functools import cache

from msgspec.structs import replace

from memlab.extractor import Change, Relation, Statement, replaces, restates, situation_of
from memlab.ledger.core.entries import Fact
from memlab.ledger.core.instants import FUTURE, PAST
from memlab.ledger.recall.voices import speaker_of
from memlab.ledger.recall.words import slot_tokens, statements_of


class Succession:
    """`telling` gives a subject's entries, as written, that have a token and are still believed."""

    def __init__(self, telling: Callable[[str, str], Iterable[Fact]]) -> None:
        self._reports = cache(
            lambda subject, token: [
                (fact, statement)
                for fact in telling(subject, token)
                for statement in statements_of(fact)
                if token in slot_tokens(statement)
                and (statement.relation is not Relation.HOME or situation_of(statement))
            ]
        )

    def replacing(self, fact: Fact, first: int, last: int) -> Iterator[tuple[Fact, bool]]:
        """The reports nearer than `fact` to all the time from `first` to `last`, and whether each says the same."""
        if _is_memory(fact):
            after, until = PAST, first
        elif not fact.opens.dated and fact.opens.at > last:
            after, until = last, fact.opens.at - 1
        elif fact.stops == FUTURE or fact.stops <= first:
            after, until = max(fact.opens.at, fact.recorded) if fact.kind == "state" else fact.opens.at, first
        else:
            return
        for own, rival, told in self._rivals(fact):
            is_nearer = rival.kind != "plan" and rival.closes is None and after < _since(rival, after) <= until
            if is_nearer and ((agrees := restates(told, own)) or replaces(told, own)):
                yield rival, agrees

    def is_news(self, fact: Fact) -> bool:
        """Whether it replaces the report before it."""
        earlier = [each for each in self._rivals(fact) if each[1].recorded < fact.recorded]
        earlier = [each for each in earlier if replaces(each[0], each[2]) or restates(each[0], each[2])]
        own, _, previous = max(earlier, key=lambda each: each[1].opens.at, default=(None, None, None))
        return bool(own and previous and replaces(own, previous))

    def _rivals(self, fact: Fact) -> Iterator[tuple[Statement, Fact, Statement]]:
        """Each statement of the fact, with each other entry and statement that may be about the same slot."""
        for statement in statements_of(fact):
            # Once its day has come, a plan gives way as any report does.
            own = replace(statement, change=Change.HOLDS) if statement.change is Change.PLANNED else statement
            for token in slot_tokens(own):
                for rival, told in reversed(self._reports(fact.subject, token)):
                    if rival.family != fact.family and speaker_of(rival) == speaker_of(fact):
                        yield own, rival, told


def _since(rival: Fact, after: int) -> int:
    """A state that claims to go back further than the report before it overrules that from when it was said."""
    return rival.recorded if rival.kind == "state" and rival.opens.at <= after else rival.opens.at


def _is_memory(fact: Fact) -> bool:
    """An undated event, such as a move in childhood, that its own words put behind every report."""
    is_undated = fact.kind == "event" and not fact.opens.dated
    return is_undated and any(each.change is Change.HELD and each.slot for each in statements_of(fact))
