"""What a finding calls for: which bounds to write, and which to hold back."""

import re
from datetime import UTC, date

from memlab.auditor.report.finding import Finding
from memlab.auditor.texts.verdicts import Doubt
from memlab.repair.cells import day_of
from memlab.repair.plan_file import Change, Entry
from memlab.sources.times.cells import Time
from memlab.temporal import Bound, Claim
from memlab.temporal.bound import WITHIN_A_DAY
from memlab.temporal.calendar import midnight

DOUBTFUL: dict[Doubt | None, str] = {
    "zone": "the speaker's zone could change the date: pass --tz or --turns",
    "message time": "the time of the message could change the date: pass --turns, with a log that has it",
    "date order": "its day and month could be swapped: pass --date-order",
}
NO_ANCHOR = "no clock tells when it was said: pass --turns"
UNRESOLVED = "nothing dates what the phrase counts from"
SEVERAL = "the text dates more than one thing"
PARTLY_ENDED = "a later memory ends only a part of the text"
PARTLY_DATED = "the date is that of something else that the text mentions"
UNDATED_END = "it is over, but no words say since when"
REVERSED = "it would end before it starts"
CHANGED = "the row changed while it was being read: make the plan again"

_PREPARING = re.compile(r"\b(?:saving|training|preparing|studying|revising|waiting|planning (?:an?|the|for))\b", re.I)
_RELATIVE = re.compile(r"(?:who|whom|whose|which)\b")
_CONTACT = re.compile(r"\b(?:the|an?|my|his|her|their) (?:\w+ ){1,2}(?<! and )(?<! but )$")


def entry_for(finding: Finding, ender: Finding | None, *, hour_known: bool) -> Entry | None:
    """`ender` is the later memory that ends this one. Without `hour_known`, only the day of a time is kept."""
    entry = _proposed(finding, ender, hour_known)
    # A date that has outlived its words goes, also where no new one can be written.
    if "valid_from" in finding.outlived and (entry.start is None or entry.start.held):
        entry.start = cleared(finding.stored)
    if "valid_to" in finding.outlived and (entry.end is None or entry.end.held):
        entry.end = cleared(finding.stored_end)
    return entry if entry.start or entry.end else None


def cleared(stored: Time | None, phrase: str | None = None) -> Change:
    return Change(old=stored.isoformat() if stored else None, new=None, precision="unknown", phrase=phrase)


def _proposed(finding: Finding, ender: Finding | None, hour_known: bool) -> Entry:
    entry, claim = Entry(id=finding.id, text=finding.text, verdict=finding.verdict or ""), finding.claim
    if finding.verdict == "unanchored":
        entry.start = _change(finding.stored, None, finding, hour_known=False)
        entry.start.held = NO_ANCHOR if finding.anchor is None else UNRESOLVED
        return entry
    entry.end = _end(finding, ender, hour_known)
    ends_on = entry.end.new.date() if entry.end and entry.end.new else date.max
    if claim and claim.valid_from:
        # A stored time may agree only because it is that of the message, which the words would then count from.
        is_wrong = finding.verdict == "contradicted" and finding.outlived != ("valid_to",)
        suspect = is_wrong or finding.doubt == "message time"
        if finding.stored is None or suspect or ends_on < day_of(finding.stored):
            entry.start = _change(finding.stored, claim.start, finding, hour_known)
            if not entry.start.held and _holds_already(finding, claim):
                entry.start.held = PARTLY_DATED
        if entry.end and ends_on < claim.valid_from.date():
            entry.end.held = entry.end.held or REVERSED
    if entry.start and entry.start.new and finding.stored_end and finding.end_kind == "derived":
        keeps_its_end = entry.end is None or entry.end.held is not None
        if keeps_its_end and day_of(finding.stored_end) < entry.start.new.date():
            entry.start.held = entry.start.held or REVERSED
    return entry


def _end(finding: Finding, ender: Finding | None, hour_known: bool) -> Change | None:
    if finding.end_kind in ("copy", "derived") and not finding.wrong_end:
        return None
    claim, ended_by = finding.claim, finding.ended_by
    if claim and claim.valid_to:
        return _change(finding.stored_end, claim.end, finding, hour_known)
    if ended_by and ender:
        change = _change(finding.stored_end, ended_by.end, ender, hour_known=False)
        change.ended_by = ended_by.id
        change.held = change.held or DOUBTFUL.get(ended_by.doubt)
        if change.new and not change.held and _asserts_more(finding):
            change.held = PARTLY_ENDED
        return change
    return _change(finding.stored_end, None, finding, hour_known) if claim and claim.is_over else None


def _holds_already(finding: Finding, claim: Claim) -> bool:
    """As in "is saving for a house in 2028" and "loves the laptop he bought last year", which are true as said."""
    before, clause = finding.text[: claim.span[0]], finding.text[slice(*claim.span)]
    if claim.status == "future" and claim.tense.endswith("progressive") and _PREPARING.search(clause):
        return True
    return bool(before and (_RELATIVE.match(clause) or _CONTACT.search(before[-80:]))) and _asserts_more(finding)


def _asserts_more(finding: Finding) -> bool:
    from memlab.extractor import read_message

    return sum(claim.asserted for claim in read_message(finding.text, finding.anchor, every_clause=True).claims) > 1


def _change(stored: Time | None, bound: Bound | None, source: Finding, hour_known: bool) -> Change:
    """`source` is the row whose words give the bound."""
    change = Change(
        old=stored.isoformat() if stored else None,
        new=None,
        precision="unknown",
        phrase=source.claim.phrase if source.claim else None,
        anchor=source.anchor and (source.anchor if source.zone_known else source.anchor.astimezone(UTC)),
        anchored_on=source.anchored_on,
        held=UNDATED_END,
    )
    if bound is None or bound.value is None:
        return change
    change.new, change.precision = bound.value, bound.precision
    change.held = SEVERAL if source.several else DOUBTFUL.get(source.doubt)
    if bound.precision not in WITHIN_A_DAY or not (hour_known and source.zone_known):
        # Midnight UTC stands for a calendar date in any zone, so no guessed offset is written.
        change.new = midnight(bound.value).replace(tzinfo=bound.value.tzinfo if source.zone_known else UTC)
        change.precision = "day" if bound.precision in WITHIN_A_DAY else bound.precision
    return change
