"""Which report takes the place of which. People say "I live in Cork" and never that they have left Dublin.

Nothing is written for this: a report gives way only in a recall, and only to one that the reader knows of.
"""

import re
from collections.abc import Callable, Iterable, Iterator
from functools import cache
from typing import NamedTuple

from memlab.extractor.english.lexicon.places import is_region
from memlab.ledger.core.entries import Fact
from memlab.ledger.core.instants import PAST
from memlab.ledger.recall.topics import HOME, SITUATIONS
from memlab.ledger.recall.voices import holder_of, speaker_of
from memlab.ledger.recall.words import attribute_in, situations_told, words_in

_BESIDES = re.compile(
    r"\b(?:also|too|as well|other|bought|second|side|part.time|volunteer\w*|weekends|evenings|on \w+days)\b",
    re.IGNORECASE,
)
_LONG_AGO = re.compile(
    r"\b(?:when (?:i|we) (?:was|were)|as a (?:kid|child|teen)\w*|after|for a|once|back then)\b", re.I
)
_NAMES = {situation.token: situation.names for situation in SITUATIONS}


class Report(NamedTuple):
    """A clause's word on something that its `holder` has one of at a time. `name` says which, or is empty.

    An `exclusive` report leaves no room for another.
    """

    fact: Fact
    token: str
    holder: tuple[str, str]
    name: str
    exclusive: bool


def reports_in(fact: Fact) -> Iterator[Report]:
    if not fact.from_log or fact.kind == "remark":
        return
    told = []
    for token, found in situations_told(fact.text):
        named = _NAMES[token].search(found.string, found.start())
        group = named and named.lastgroup
        says_which = group == "name" or fact.opens.dated
        told.append((token, found, named[group].casefold() if named and group and says_which else ""))
    if attribute := attribute_in(fact.text):
        told.append((*attribute, " ".join(words_in(fact.text[attribute[1].end() :]))))
    for token, found, name in told:
        if (holder := holder_of(fact, found)) is not None:
            yield Report(fact, token, (speaker_of(fact), holder), name, bool(name) and _is_exclusive(fact, token, name))


class Succession:
    """`telling` gives a subject's statements, as written, that have a token and are still believed."""

    def __init__(self, telling: Callable[[str, str], Iterable[Fact]]) -> None:
        self._reports = cache(
            lambda subject, token: [
                report for fact in telling(subject, token) for report in reports_in(fact) if report.token == token
            ]
        )

    def replacing(self, fact: Fact, first: int, last: int) -> Iterator[tuple[Fact, bool]]:
        """The reports nearer than `fact` to all the time from `first` to `last`, and whether each says the same."""
        if _is_memory(fact):
            after, until = PAST, first
        elif not fact.opens.dated and fact.opens.at > last:
            after, until = last, fact.opens.at - 1
        elif fact.closes is None:
            after, until = max(fact.opens.at, fact.recorded) if fact.kind == "state" else fact.opens.at, first
        else:
            return
        for own, rival in self._rivals(fact):
            if rival.exclusive and after < _since(rival.fact, after) <= until:
                yield rival.fact, _agree(own, rival)

    def is_news(self, fact: Fact) -> bool:
        """Whether the report before it named something else."""
        earlier = [pair for pair in self._rivals(fact) if pair[1].name and pair[1].fact.recorded < fact.recorded]
        own, previous = max(earlier, key=lambda pair: pair[1].fact.opens.at, default=(None, None))
        return bool(own and previous and own.exclusive and not _agree(own, previous))

    def _rivals(self, fact: Fact) -> Iterator[tuple[Report, Report]]:
        for own in reports_in(fact):
            for rival in reversed(self._reports(fact.subject, own.token)):
                if rival.holder == own.holder and rival.fact.id != fact.id:
                    yield own, rival


def _since(rival: Fact, after: int) -> int:
    """A state that claims to go back further than the report before it overrules that from when it was said."""
    return rival.recorded if rival.kind == "state" and rival.opens.at <= after else rival.opens.at


def _is_exclusive(fact: Fact, token: str, name: str) -> bool:
    is_beside = _BESIDES.search(fact.text)
    # "I live in Ireland" may be the same home as "I live in Cork".
    is_wider = token == HOME.token and fact.kind == "state" and is_region(name)
    lasts = fact.kind != "plan" and fact.closes is None
    return lasts and not (is_beside or is_wider or _is_memory(fact))


def _is_memory(fact: Fact) -> bool:
    turn = (fact.evidence and fact.evidence.text) or ""
    return fact.kind == "event" and not fact.opens.dated and bool(_LONG_AGO.search(turn))


def _agree(one: Report, other: Report) -> bool:
    return one.name == other.name or other.name in words_in(one.fact.text)
