"""Which of two reports of one thing answers, where the entries leave both possible at the time asked about."""

from memlab.extractor import Change, replaces, restates
from memlab.ledger.core.entries import Fact
from memlab.ledger.core.instants import FUTURE
from memlab.ledger.recall.found import Found
from memlab.ledger.recall.time_filter import Window
from memlab.ledger.recall.words import statements_of


def is_one_voice(one: Fact, other: Fact) -> bool:
    return one is not other and (one.subject, one.speaker) == (other.subject, other.speaker)


def gives_way(found: Found, other: Found, window: Window) -> bool:
    """To a report that had followed it by the time asked about, or to the one that it replaced only afterwards."""
    own, rival = found.fact, other.fact
    if not is_one_voice(own, rival):
        return False
    if own.recorded > rival.recorded:
        return other.direct and not own.opens.dated and own.opens.at > window.last and _follows(own, rival)
    since = rival.recorded if rival.kind == "state" and rival.opens.at <= own.recorded else rival.opens.at
    is_between = own.recorded < rival.recorded and own.opens.at < since <= window.first
    return is_between and rival.kind != "plan" and rival.stops == FUTURE and _follows(rival, own)


def _follows(later: Fact, earlier: Fact) -> bool:
    olds = [each for each in statements_of(earlier) if each.change is not Change.DONE]
    return any(restates(new, old) or replaces(new, old) for new in statements_of(later) for old in olds)
