"""How well statements match a question's words, by the database's full-text index.

Only what the reader sees is counted, so nothing hidden by a clock or a lens can change an order.
"""

from collections import defaultdict
from collections.abc import Sequence
from math import log as logarithm

from msgspec import Struct

from memlab.ledger.log import Log, View
from memlab.ledger.questions import Term
from memlab.ledger.words import EVIDENCE, WHO, subject_token

# What a term counts for where it is found by a related word, or only in the evidence.
RELATED_SHARE, EVIDENCE_SHARE = 0.7, 0.4
# Rarity is judged among at least this many statements, since a small ledger says little about it.
LEAST_POPULATION = 200


class Match(Struct, gc=False):
    """The terms, by position, that a statement has in its `own` words and in its evidence (`quoted`)."""

    score: float = 0
    own: frozenset[int] = frozenset()
    quoted: frozenset[int] = frozenset()


class Relevance:
    """`matches` is by `seq`. `names` are the terms that name a subject or a speaker, and `about` the others."""

    def __init__(self, log: Log, view: View, terms: Sequence[Term], subject: str | None) -> None:
        within = [] if subject is None else [[subject_token(log.tenant, subject)]]

        def having(stems: frozenset[str], place: str = "") -> set[int]:
            return log.matching(view, [place + stem for stem in sorted(stems)], *within) if stems else set()

        found = [
            (having(term.forms, WHO), having(term.forms), having(term.related), having(term.forms, EVIDENCE))
            for term in terms
        ]
        self.names = frozenset(number for number, (whose, *_) in enumerate(found) if whose)
        self.about = frozenset(range(len(terms))) - self.names
        wanted = set[int]().union(*(seqs for number in self.about or self.names for seqs in found[number]))
        population = max(LEAST_POPULATION, len(wanted))
        self.matches: dict[int, Match] = defaultdict(Match)
        for number, (whose, own, related, quoted) in enumerate(found):
            rarity, term = logarithm(2 + population / (1 + len(own | whose or related | quoted))), frozenset([number])
            # Where a name is a speaker's, what they say of themselves counts for more than what others say to them.
            mentioned = EVIDENCE_SHARE if whose else 1
            shares = dict.fromkeys(quoted, EVIDENCE_SHARE * mentioned) | dict.fromkeys(related, RELATED_SHARE)
            for seq, share in (shares | dict.fromkeys(own, mentioned) | dict.fromkeys(whose, 1)).items():
                if seq in wanted:
                    match = self.matches[seq]
                    match.score += rarity * share
                    if seq in own or seq in related or seq in whose:
                        match.own |= term
                    else:
                        match.quoted |= term
