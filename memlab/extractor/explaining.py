"""Which context rules fired on a text, for people to read."""

from collections.abc import Iterable
from typing import NamedTuple

from memlab.extractor.engine.rules import Decision


class Reason(NamedTuple):
    """`rule` is None where `outcome` follows from no rule having fired."""

    words: str
    outcome: str
    rule: str | None


def reasons_in(decisions: Iterable[Decision]) -> list[Reason]:
    reasons = []
    for table, rule, words in decisions:
        if rule is None and table.otherwise:
            reasons.append(Reason(words, table.otherwise, None))
        elif rule and rule.answer is None:
            reasons.append(Reason(words, "no date", rule.name))
        elif rule and rule.answer is not False:
            outcome = table.question if rule.answer is True else f"{table.question}: {rule.answer}"
            reasons.append(Reason(words, outcome, rule.name))
    return list(dict.fromkeys(reasons))
