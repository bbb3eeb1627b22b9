"""The kinds of change, from the one that costs most if it is wrong. A wrong end hides a true memory."""

from dataclasses import dataclass, field
from enum import StrEnum

from memlab.repair.plan_file import EXPIRY, Entry, Header, Side

EXAMPLES_KEPT = 5


class Risk(StrEnum):
    HIDES = "ends that let mem0 hide the memory"
    REPLACES = "stored dates that are replaced"
    ENDED_BY_ANOTHER = "ends from a later memory"
    LIKELY = "likely ends, held for your review"
    CLEARED = "dates cleared, since their words are gone"
    CLOSED = "plans and deadlines closed"
    ENDED = "ends from the memory's own words"
    CORRECTED = "starts that differ from the stored time"
    STARTED = "starts added"
    HELD = "held back"
    LABELLED = "rows that only get numbers to filter on"


@dataclass
class Group:
    """The changes of one kind. Each example is an entry, and the side of it that is meant."""

    count: int = 0
    examples: list[tuple[Entry, Side | None]] = field(default_factory=list)

    def add(self, entry: Entry, side: Side | None) -> None:
        self.count += 1
        if len(self.examples) < EXAMPLES_KEPT:
            self.examples.append((entry, side))


def risks_in(entry: Entry, header: Header) -> dict[Side | None, Risk]:
    """One for each start or end, and one under None for a row that is written with neither."""
    risks: dict[Side | None, Risk] = {side: _risk(entry, side, header) for side in entry.proposals()}
    if entry.writes and not entry.changes():
        risks[None] = (
            Risk.HIDES
            if _hides(entry) and entry.place and entry.place.window and entry.place.window.end
            else Risk.LABELLED
        )
    return risks


def _hides(entry: Entry) -> bool:
    return entry.place is not None and any(path[-1] == EXPIRY for path in entry.place.labels)


def _risk(entry: Entry, side: Side, header: Header) -> Risk:
    change = entry.proposals()[side]
    if change.held:
        return Risk.LIKELY if side == "end" and entry.is_likely else Risk.HELD
    if change.new is None and change.ended_by is None:
        return Risk.CLEARED
    if side == "end" and _hides(entry):
        return Risk.HIDES
    if change.old and (entry.needs_overwrite or header.overwrite):
        return Risk.REPLACES
    if side == "start":
        return Risk.CORRECTED if change.old else Risk.STARTED
    return Risk.ENDED_BY_ANOTHER if change.ended_by else Risk.CLOSED if entry.kind == "plan" else Risk.ENDED
