from cases import Case, at

from memlab import Bound

JAN, MAR, APR, MAY, JUL, SEP = (at(f"2025-{month:02}-01") for month in (1, 3, 4, 5, 7, 9))
IN_MARCH = Bound(MAR, MAR, APR, "month", "relative")
UNDATED = Bound(None, JAN, JUL, "unknown", "tense")

EXERCISE = [
    Case(
        "a sure end counts from its date",
        lambda you: [you.status(day, IN_MARCH, None, None) for day in (JAN, MAR, SEP)],
        ["current", "ended", "ended"],
        "Compare the end's value with now. The interval is half-open.",
    ),
    Case(
        "an end with no date has surely come once it was told",
        lambda you: [you.status(day, UNDATED, None, None) for day in (MAY, SEP)],
        ["current", "ended"],
        "Where value is None, go by latest.",
    ),
    Case(
        "a likely end is kept apart from a sure one",
        lambda you: [you.status(SEP, None, IN_MARCH, None), you.status(SEP, UNDATED, IN_MARCH, None)],
        ["likely_ended", "ended"],
        "Look at the sure end first.",
    ),
    Case(
        "a plan lapses by the calendar alone, unless it was called off",
        lambda you: [you.status(day, sure, None, MAY) for day, sure in ((APR, None), (MAY, None), (SEP, IN_MARCH))],
        ["planned", "lapsed", "ended"],
        "A plan is planned until it is due, and lapsed from then on. An end comes before both.",
    ),
    Case(
        "only a sure end is written",
        lambda you: [you.end_to_write(IN_MARCH, None, None), you.end_to_write(None, IN_MARCH, None)],
        [MAR, None],
        "A likely end waits for a review, however exact its date.",
    ),
    Case(
        "an end with no date of its own gets none",
        lambda you: you.end_to_write(UNDATED, None, None),
        None,
        "The time at which we were told is another clock. Write value, and never latest.",
    ),
    Case(
        "a plan ends at its close, or earlier if it was called off",
        lambda you: [you.end_to_write(sure, None, MAY) for sure in (None, IN_MARCH, UNDATED)],
        [MAY, MAR, MAY],
        "Take the earliest of the dates that you have.",
    ),
]

STRETCH = [
    Case(
        "it ended after it was last said",
        lambda you: you.window([MAY, JAN], JUL),
        (MAY, JUL),
        "Each telling shows that it still held, and they may come in any order.",
    ),
    Case(
        "a telling after the ending is a new spell",
        lambda you: you.window([JAN, SEP], JUL),
        (JAN, JUL),
        "She may have taken it up again. Count only the tellings before the ending.",
    ),
]
