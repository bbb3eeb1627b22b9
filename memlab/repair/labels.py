"""The cells that describe a row's dates as a whole, so that a store can filter on them."""

from datetime import UTC, datetime
from typing import Any

from msgspec.structs import replace

from memlab.repair.plan_file import EXPIRY, KIND, Entry, Place, Window
from memlab.sources.tables import KeyPath
from memlab.temporal.numbers import FROM, OPEN_END, OPEN_START, OUR_EXPIRY, UNTIL, as_number


def labels_of(entry: Entry, place: Place) -> dict[KeyPath, Any]:
    """They follow the dates that are written, which a reviewer may have corrected or held."""
    if (window := place.window) is None:
        return {}
    changes = entry.changes()
    start = changes["start"].new if "start" in changes else window.start
    end, over_by = _ends(entry, window)
    kind = (entry.kind or "state") if start or end else None
    if all(path[-1] == KIND for path in place.labels):
        return dict.fromkeys(place.labels, kind)
    # mem0 hides a memory from the day after its expiration_date, in UTC.
    last_day = over_by and (over_by.astimezone(UTC) - datetime.resolution).date().isoformat()
    values = {
        KIND: kind,
        FROM: as_number(start) if start else OPEN_START,
        UNTIL: as_number(end) if end else OPEN_END,
        EXPIRY: last_day,
        OUR_EXPIRY: last_day,
    }
    return {path: values[path[-1]] for path in place.labels}


def numbers_as_stored(entry: Entry, place: Place) -> dict[KeyPath, Any]:
    """For a row whose new dates wait for `overwrite`. Some stores' filters would drop it if it had no numbers."""
    labels = labels_of(replace(entry, start=None, end=None), place) if place.always else {}
    return {path: value for path, value in labels.items() if path[-1] in (FROM, UNTIL)}


def _ends(entry: Entry, window: Window) -> tuple[datetime | None, datetime | None]:
    """The best guess at the row's end, and the time by which it is surely over."""
    change = entry.changes().get("end")
    if change is None and window.end is None:
        return None, None
    end = change.new if change else window.end
    if window.over_by is None or (change and change.new != window.planned_end):
        return end, end
    return min(end or window.over_by, window.over_by), window.over_by
