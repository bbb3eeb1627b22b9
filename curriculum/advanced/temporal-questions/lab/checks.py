from cases import Case, at

from memlab import Memory

JAN, MAR, MAY, JUL, SEP, NOV = (at(f"2025-{month:02}-01") for month in (1, 3, 5, 7, 9, 11))
BAKERY = Memory("I work at the bakery", valid_from=MAR, valid_to=JUL)
LIBRARY = Memory("Started work at the library", valid_from=JUL)
TEA = Memory("Likes tea", valid_from=JAN)
ASKED = at("2026-02-10T09:00")


def found(route, start, end, limit):
    return lambda you: you.search([TEA, BAKERY, LIBRARY], "Where do I work?", route, start, end, limit)


EXERCISE = [
    Case(
        "a fact counts if it held for any part of the period",
        lambda you: [you.held_during(BAKERY, *period) for period in ((JAN, NOV), (JAN, MAY), (MAY, NOV), (SEP, NOV))],
        [True, True, True, False],
        "Do not test one instant. Two intervals overlap when each starts before the other ends.",
    ),
    Case(
        "periods that only touch it do not count",
        lambda you: [you.held_during(BAKERY, JAN, MAR), you.held_during(BAKERY, JUL, SEP)],
        [False, False],
        "Both intervals are half-open, so both comparisons are strict.",
    ),
    Case(
        "a fact with no end still holds",
        lambda you: [you.held_during(LIBRARY, SEP, NOV), you.held_during(LIBRARY, JAN, MAR)],
        [True, False],
        "A valid_to of None passes the test on the end, but the start must still be tested.",
    ),
    Case(
        "starting and stopping are changes, and carrying on is not",
        lambda you: [you.changed_during(memory, JUL, SEP) for memory in (LIBRARY, BAKERY, TEA)],
        [True, True, False],
        "Test valid_from and valid_to, each on its own, with start <= bound < end.",
    ),
    Case(
        "the past is ranked, best first",
        found("then", MAR, MAY, 5),
        [BAKERY.text, TEA.text],
        "Keep what held_during accepts, sort by likeness from high to low, and return the texts.",
    ),
    Case(
        "the best match for now is not the best match",
        found("now", SEP, NOV, 1),
        [LIBRARY.text],
        "The bakery has more words in common, and is over. Filter before you cut the list to `limit`.",
    ),
    Case(
        "a question about change leaves out what stayed the same",
        found("changes", JUL, SEP, 5),
        [BAKERY.text, LIBRARY.text],
        "The route picks the filter.",
    ),
]

STRETCH = [
    Case(
        "a year is the whole year",
        lambda you: you.read_question("Where did I work in 2025?", ASKED),
        ("then", JAN, at("2026-01-01")),
        "valid_from is one instant. The window is in claim.start.",
    ),
    Case(
        "a relative phrase counts from the asking",
        lambda you: you.read_question("What changed last month?", ASKED),
        ("changes", at("2026-01-01"), at("2026-02-01")),
        "Pass asked_at to memlab.resolve, and look for the word changed.",
    ),
    Case(
        "no time means now",
        lambda you: you.read_question("Where do I work?", ASKED),
        ("now", ASKED, at("2026-02-10T09:00:01")),
        "An empty period would match nothing, so make it one second long.",
    ),
]
