"""How well statements match a question's words, by the database's full-text index.

Only what the reader sees is counted, so nothing hidden by a clock or a lens can change an order.
"""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from math import log as logarithm
from typing import NamedTuple

from msgspec import Struct

from memlab.extractor import Term
from memlab.ledger.recall.words import EVIDENCE, WHO, subject_token
from memlab.ledger.storage.log import Log, View

# What a term counts for where it is found by a related word, or only in the evidence. A word counts as that little,
# too, where it is only mentioned: "cycle to work" beside "work at", or a speaker's name in what another says to them.
RELATED, MENTIONED = 0.7, 0.4
# A situation told in the question's own word comes first: `address` before `city`.
EXACT = 1.1
# Rarity is judged among at least this many statements, since a small ledger says little about it.
LEAST_POPULATION = 200


class Match(Struct, gc=False):
    """The terms, by position, that a statement has in its `own` words and in its evidence (`quoted`)."""

    score: float = 0
    own: frozenset[int] = frozenset()
    quoted: frozenset[int] = frozenset()


class _Places(NamedTuple):
    """The statements that have a term, by where."""

    whose: set[int]
    tells: set[int]
    own: set[int]
    related: set[int]
    quoted: set[int]


class Relevance:
    """`matches` is by `seq`. `about` are the terms that name no subject or speaker: a match needs one of them."""

    def __init__(self, log: Log, view: View, terms: Sequence[Term], subject: str | None) -> None:
        within = [] if subject is None else [[subject_token(log.tenant, subject)]]

        def having(stems: Iterable[str | None], place: str = "") -> set[int]:
            tokens = sorted(place + stem for stem in stems if stem)
            return log.matching(view, tokens, *within) if tokens else set()

        found = [
            _Places(
                having([term.stem], WHO),
                having([term.situation]),
                having([term.stem]),
                having(term.related),
                having([term.stem], EVIDENCE),
            )
            for term in terms
        ]
        self.about = frozenset(number for number, places in enumerate(found) if not places.whose or places.tells)
        self._wanted = set[int]().union(*(seqs for number in self.about or range(len(found)) for seqs in found[number]))
        self.matches: dict[int, Match] = defaultdict(Match)
        for number, places in enumerate(found):
            self._add(frozenset([number]), places)

    def _add(self, term: frozenset[int], places: _Places) -> None:
        whose, tells, own, related, quoted = places
        frequency = len(whose | tells | own or related | quoted)
        rarity = logarithm(2 + max(LEAST_POPULATION, len(self._wanted)) / (1 + frequency))
        word = MENTIONED if whose or tells else 1
        shares = dict.fromkeys(quoted, MENTIONED * word) | dict.fromkeys(related, RELATED * word)
        shares |= dict.fromkeys(own, word) | dict.fromkeys(whose | tells, 1) | dict.fromkeys(tells & own, EXACT)
        itself = whose | tells | own | related
        for seq in self._wanted.intersection(shares):
            match = self.matches[seq]
            match.score += rarity * shares[seq]
            if seq in itself:
                match.own |= term
            else:
                match.quoted |= term
