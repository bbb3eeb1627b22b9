from cases import Case, at

from memlab import Bound, Memory

JAN, MAR, MAY, JUL, SEP, NOV = (at(f"2025-{month:02}-01") for month in (1, 3, 5, 7, 9, 11))
UTRECHT = Memory("Utrecht", valid_from=JAN, valid_to=MAY, recorded_at=JUL)
DEVENTER = Memory("Deventer", valid_from=MAY, recorded_at=JUL)
MISHEARD = Memory("Delft", valid_from=JAN, recorded_at=MAR, invalid_at=JUL)


def cities(you, valid_at, known_at):
    return [memory.text for memory in you.as_of([UTRECHT, DEVENTER, MISHEARD], valid_at, known_at)]


def still_held(you, earliest, *days):
    return [you.still_held(Bound(None, earliest, JUL, "unknown", "relative"), day) for day in days]


EXERCISE = [
    Case(
        "a fact holds inside its interval and not outside",
        lambda you: [you.held_at(UTRECHT, day) for day in (at("2024-06-01"), MAR, SEP)],
        [False, True, False],
        "held_at reads valid_from and valid_to, and not recorded_at or invalid_at.",
    ),
    Case(
        "on moving day she lives in exactly one place",
        lambda you: [you.held_at(UTRECHT, MAY), you.held_at(DEVENTER, MAY)],
        [False, True],
        "Intervals are half-open: <= at the start, < at the end.",
    ),
    Case(
        "a fact with only an end held until then",
        lambda you: [you.held_at(Memory("Cycled", valid_to=MAY, recorded_at=SEP), day) for day in (MAR, JUL)],
        [True, False],
        "Do not let recorded_at stand in for the missing start: here it is later than the end.",
    ),
    Case(
        "a fact with no bound is not placed in time",
        lambda you: you.held_at(Memory("Likes tea", recorded_at=JAN), MAR),
        False,
        "Two open ends would make it true for ever. Check for this case first.",
    ),
    Case(
        "belief runs from being told to being retired",
        lambda you: [you.believed_at(MISHEARD, day) for day in (JAN, MAR, MAY, JUL)],
        [False, True, True, False],
        "The same half-open test, on recorded_at and invalid_at.",
    ),
    Case(
        "one day, three standpoints, three answers",
        lambda you: [cities(you, MAR, known_at) for known_at in (JAN, MAY, NOV)],
        [[], ["Delft"], ["Utrecht"]],
        "Give valid_at to held_at and known_at to believed_at, and keep the memories that pass both.",
    ),
]

STRETCH = [
    Case(
        "before, inside and after the window",
        lambda you: still_held(you, MAY, MAR, MAY, at("2025-06-15"), JUL),
        ["yes", "possibly", "possibly", "no"],
        "At `earliest` it may just have ended. At `latest` it certainly has.",
    ),
    Case(
        'a bare "used to" never gives a yes',
        lambda you: still_held(you, None, JAN, SEP),
        ["possibly", "no"],
        "With no `earliest`, it could have ended at any time before `latest`.",
    ),
]
