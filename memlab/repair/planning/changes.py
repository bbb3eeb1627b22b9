"""What a finding calls for: which bounds to write, and which to hold back."""

from datetime import UTC, date, datetime

from msgspec.structs import replace

from memlab.auditor.report.finding import EndedBy, Finding
from memlab.auditor.texts.judgement import Doubt, Unsure
from memlab.auditor.texts.plans import is_one_statement
from memlab.repair.cells import day_of
from memlab.repair.plan_file import Change, Entry
from memlab.sources.times.cells import Time, as_instant
from memlab.temporal import Bound
from memlab.temporal.bound import WITHIN_A_DAY
from memlab.temporal.calendar import DAY, midnight

DOUBTFUL: dict[Doubt | None, str] = {
    "zone": "the speaker's zone could change the date: pass --tz or --turns",
    "message time": "the time of the message could change the date: pass --turns, with a log that has it",
    "date order": "its day and month could be swapped: pass --date-order",
}
UNSURE: dict[Unsure | None, str] = {
    "scope": "the date may be that of something which the text only mentions",
    "date": "the words may mean another date",
}
NO_ANCHOR = "no clock tells when it was said: pass --turns"
UNRESOLVED = "nothing dates what the phrase counts from"
SEVERAL = "the text dates more than one thing"
LIKELY = "a later memory probably ends it"
PARTLY_ENDED = "a later memory ends only a part of the text"
GOES_ON = "the text also tells of something that goes on"
UNDATED_END = "it is over, but no words say since when"
REVERSED = "it would end before it starts"
_FINE = WITHIN_A_DAY | {"day", "unknown"}
CHANGED = "the row changed while it was being read: make the plan again"


def entry_for(finding: Finding, ender: Finding | None, *, hour_known: bool) -> Entry:
    """`ender` is the later memory that ends this one, surely or probably. Without `hour_known`, a time is its day."""
    entry = Entry(id=finding.id, text=finding.text, verdict=finding.verdict or "", kind=finding.kind)
    if finding.verdict == "unanchored":
        entry.start = _change(finding.stored, None, finding, hour_known=False)
        entry.start.held = NO_ANCHOR if finding.anchor is None else UNRESOLVED
    entry.end = _end(finding, ender, hour_known)
    if entry.end and entry.end.ended_by and ender:
        entry.ender_text, entry.is_likely = ender.text, finding.ended_by is None
    entry.start = entry.start or _start(finding, entry.end, hour_known)
    _keep_the_interval_open(entry, finding)
    # A date that has outlived its words goes, also where no new one can be written.
    if "valid_from" in finding.outlived and (entry.start is None or entry.start.held):
        entry.start = cleared(finding.stored)
    if "valid_to" in finding.outlived and (entry.end is None or entry.end.held):
        entry.end = cleared(finding.stored_end)
    return entry


def cleared(stored: Time | None, phrase: str | None = None) -> Change:
    return Change(old=stored.isoformat() if stored else None, new=None, precision="unknown", phrase=phrase)


def _start(finding: Finding, end: Change | None, hour_known: bool) -> Change | None:
    claim, stored = finding.claim, finding.stored
    if claim is None or claim.valid_from is None:
        return None
    # A stored time may agree only because it is that of the message, which the words would then count from.
    is_wrong = finding.verdict == "contradicted" and finding.outlived != ("valid_to",)
    ends_on = end.new.date() if end and end.new else date.max
    is_loose = finding.unsure == "scope" and finding.verdict == "undated"
    if stored is None or is_wrong or is_loose or finding.doubt == "message time" or ends_on < day_of(stored):
        change = _change(stored, _opening(claim.start, finding), finding, hour_known)
        change.held = UNSURE.get(finding.unsure, change.held)
        return change
    return None


def _opening(start: Bound | None, finding: Finding) -> Bound | None:
    """A plan for "next week" holds from that week's first day, and not from a guess at the day."""
    if finding.kind != "plan" or start is None or start.earliest is None or start.precision in _FINE:
        return start
    opens_a_period = start.earliest.day == 1 or start.earliest.weekday() == 0
    return replace(start, value=start.earliest) if finding.close or opens_a_period else start


def own_end(finding: Finding) -> Bound | None:
    """The end that the row's own words date."""
    return finding.claim.end if finding.claim and finding.claim.valid_to else finding.close


def _end(finding: Finding, ender: Finding | None, hour_known: bool) -> Change | None:
    if finding.end_kind in ("copy", "derived") and not finding.wrong_end:
        return None
    own, sure = own_end(finding), finding.ended_by
    if own and own.value and not (sure and sure.end.value and sure.end.value < own.value):
        claim = finding.claim
        keeps_its_day = own is finding.close or bool(claim and (claim.scope == "deadline" or claim.valid_from))
        change = _change(finding.stored_end, own, finding, hour_known, rounds_up=keeps_its_day)
        change.held = UNSURE.get(finding.unsure, change.held) or (GOES_ON if finding.goes_on else None)
        return change
    if ender and (link := sure or finding.likely_ended_by):
        return _given_by(link, ender, finding)
    return _change(finding.stored_end, None, finding, hour_known) if finding.claim and finding.claim.is_over else None


def _given_by(link: EndedBy, ender: Finding, finding: Finding) -> Change:
    change = _change(finding.stored_end, link.end, ender, hour_known=False)
    change.ended_by = link.id
    if link is finding.likely_ended_by:
        change.held = LIKELY
    elif not ends_whole(finding):
        change.held = PARTLY_ENDED
    elif change.new:
        change.held = change.held or DOUBTFUL.get(link.doubt) or (UNSURE["date"] if ender.unsure == "date" else None)
    return change


def ends_whole(finding: Finding) -> bool:
    from memlab.extractor import read_message

    return is_one_statement(read_message(finding.text, finding.anchor, every_clause=True).claims)


def _keep_the_interval_open(entry: Entry, finding: Finding) -> None:
    """No row is left with an end that comes before its start, or at it."""
    start, end, claim = entry.start, entry.end, finding.claim
    begins = start.new if start else claim and claim.valid_from and _instant(finding.stored)
    if end and end.new and begins and end.new <= begins:
        if end.ended_by and finding.kind == "plan":
            # It was called off, or done, ahead of its date.
            entry.start = start = None
        elif not end.ended_by and end.new.date() == begins.date() and end.new.time() == datetime.min.time():
            # It began and ended within one day.
            end.new += DAY
        else:
            end.held = end.held or REVERSED
    keeps_its_end = finding.end_kind == "derived" and (end is None or end.held is not None)
    stops = _instant(finding.stored_end)
    if start and start.new and keeps_its_end and stops and stops <= start.new:
        start.held = start.held or REVERSED


def _instant(time: Time | None) -> datetime | None:
    return as_instant(time, UTC) if time else None


def _change(
    stored: Time | None, bound: Bound | None, source: Finding, hour_known: bool, *, rounds_up: bool = False
) -> Change:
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
        day = midnight(bound.value) + DAY * (rounds_up and bound.value.time() != datetime.min.time())
        change.new = day.replace(tzinfo=bound.value.tzinfo if source.zone_known else UTC)
        change.precision = "day" if bound.precision in WITHIN_A_DAY else bound.precision
    return change
