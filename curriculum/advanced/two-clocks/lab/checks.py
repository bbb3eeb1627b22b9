from cases import Case, at

from memlab import Memory

WRITTEN = at("2026-01-19T00:30:12+01:00")


def stored(happened_at=None, valid_from=None, recorded_at=WRITTEN):
    return Memory("Left last month", happened_at=happened_at, valid_from=valid_from, recorded_at=recorded_at)


COPY, DERIVED, UNDATED = stored(WRITTEN), stored(WRITTEN, at("2025-12-01")), stored()

EXERCISE = [
    Case("an equal time is a copy", lambda you: you.is_copy(COPY), True, "Compare happened_at with recorded_at."),
    Case(
        "a repaired memory is not a copy",
        lambda you: you.is_copy(DERIVED),
        False,
        "This one still has its old happened_at, but it also has a valid_from, and that comes first.",
    ),
    Case(
        "the same instant at another offset is a copy",
        lambda you: you.is_copy(stored(at("2026-01-18T23:30:12"))),
        True,
        "Compare the datetimes themselves. Their text differs where their offsets do.",
    ),
    Case(
        "two missing times are not a copy",
        lambda you: you.is_copy(stored(recorded_at=None)),
        False,
        "None == None is true, but nothing was copied.",
    ),
    Case(
        "the share is of memories that have an event time",
        lambda you: you.share_copied([COPY, COPY, COPY, DERIVED, *[UNDATED] * 6]),
        0.75,
        "Of these ten, four have an event time and three of those are copies. Undated rows must not dilute the share.",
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
        "exact, derived and missing times",
        lambda you: [you.disguise(memory) for memory in (COPY, DERIVED, UNDATED)],
        ["exact", None, None],
        "Deal with missing times first, then test the strictest kind of copy before the looser ones.",
    ),
    Case(
        "a second call to now(), before or after the first",
        lambda you: [you.disguise(stored(at(f"2026-01-18T23:30:{second}"))) for second in (10, 14, 30)],
        ["near", "near", None],
        "Take abs() of the difference.",
    ),
    Case(
        "the write time cut to its date",
        lambda you: [you.disguise(stored(at(day))) for day in ("2026-01-18", "2026-01-19")],
        ["date", None],
        "It was written at 00:30 in Amsterdam, when it was still the 18th in UTC. Convert before you cut.",
    ),
]
