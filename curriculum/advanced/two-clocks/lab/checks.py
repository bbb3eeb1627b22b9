from datetime import timedelta

from cases import Case, at

from memlab import Memory

WRITTEN = at("2026-01-19T00:30:12.250+01:00")


def stored(happened_at=None, valid_from=None, recorded_at=WRITTEN):
    return Memory("Left last month", happened_at=happened_at, valid_from=valid_from, recorded_at=recorded_at)


COPY, DERIVED, UNDATED = stored(WRITTEN), stored(at("2025-12-01")), stored()
REPAIRED = stored(WRITTEN, valid_from=at("2025-12-01"))


def disguises(*seconds):
    return lambda you: [you.disguise(stored(WRITTEN + timedelta(seconds=later))) for later in seconds]


EXERCISE = [
    Case(
        "an equal time is a copy",
        lambda you: [you.is_copy(COPY), you.is_copy(DERIVED)],
        [True, False],
        "Compare memory.happened_at with memory.recorded_at, and return the result.",
    ),
    Case(
        "a repaired memory is not a copy",
        lambda you: you.is_copy(REPAIRED),
        False,
        "This one still has its old happened_at, but it also has a valid_from, and that comes first.",
    ),
    Case(
        "the same instant at another offset is a copy",
        lambda you: you.is_copy(stored(at("2026-01-18T23:30:12.250"))),
        True,
        "Compare the datetimes themselves. Their text differs where their offsets do.",
    ),
    Case(
        "two missing times are not a copy",
        lambda you: you.is_copy(stored(recorded_at=None)),
        False,
        "None == None is true, but nothing was copied. Return False, and not None.",
    ),
    Case(
        "the share is of memories that have an event time",
        lambda you: you.share_copied([COPY, COPY, COPY, DERIVED, *[UNDATED] * 6]),
        0.75,
        "Of these ten, four have an event time and three of those are copies. Undated rows must not dilute the share.",
        given="share_copied of 3 copies, 1 derived time and 6 memories with no event time",
    ),
    Case(
        "a valid_from is an event time too",
        lambda you: you.share_copied([COPY, stored(valid_from=at("2025-12-01"))]),
        0.5,
        "A memory has an event time if it has either valid_from or happened_at.",
    ),
    Case(
        "a store with no event times has no share",
        lambda you: [you.share_copied([UNDATED]), you.share_copied([])],
        [None, None],
        "0.0 would read as a clean bill of health. Return None.",
    ),
]

STRETCH = [
    Case(
        "an exact copy",
        lambda you: you.disguise(COPY),
        "exact",
        "An exact copy is also a near one, so test the strictest kind first.",
    ),
    Case(
        "a missing time on either side",
        lambda you: [you.disguise(UNDATED), you.disguise(stored(WRITTEN, recorded_at=None))],
        [None, None],
        "Return None before you compare, if there is no event time or no recorded_at.",
    ),
    Case(
        "a second call to now(), before or after the first",
        disguises(2, -2, 5, 6, -6),
        ["near", "near", "near", None, None],
        "Take abs() of the difference. Five seconds exactly is still near.",
    ),
    Case(
        "the same time on another day is no copy",
        disguises(24 * 60 * 60 + 2),
        [None],
        "A timedelta's .seconds leaves out its days. Compare whole timedeltas, or use .total_seconds().",
    ),
    Case(
        "a repaired memory is no copy",
        lambda you: you.disguise(REPAIRED),
        None,
        "As in is_copy, valid_from comes before happened_at.",
    ),
    Case(
        "the write time cut to its date",
        lambda you: [you.disguise(stored(at(day))) for day in ("2026-01-18", "2026-01-19", "2026-01-18T09:00")],
        ["date", None, None],
        "In UTC it was written on the 18th. Convert first, then zero everything from the hour to the microsecond.",
    ),
]
