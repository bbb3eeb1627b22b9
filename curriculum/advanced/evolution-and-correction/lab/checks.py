from cases import Case, at

from memlab import Ledger

JAN, FEB, MAR, APR, MAY, JUN, JUL, AUG = (at(f"2026-{month:02}-01") for month in range(1, 9))


def after(ticket, *standpoints):
    """Mill Lane from January and Dock Road from March; then the ticket, in July; then each (valid_at, known_at)."""

    def attempt(you):
        with Ledger(":memory:") as ledger:
            ledger.assert_fact("ana", "address", "Mill Lane", valid_from=JAN, recorded_at=JAN)
            ticket(you, ledger, ledger.evolve("ana", "address", "Dock Road", valid_from=MAR, recorded_at=MAR))
            return [ledger.as_of("ana", "address", valid_at=day, known_at=known).value for day, known in standpoints]

    return attempt


def moved(you, ledger, fact):
    you.moved(ledger, "ana", "Elm Street", MAY, JUL)


def mistyped(you, ledger, fact):
    you.mistyped(ledger, fact, "Duck Road", JUL)


def wrong_customer(you, ledger, fact):
    you.wrong_customer(ledger, fact, JUL)


def misdated(you, ledger, fact):
    you.misdated(ledger, fact, MAY, JUL)


KEEP_BELIEF = "What we believed before the ticket must stay readable, so recorded_at is told_at."

EXERCISE = [
    Case(
        "a move holds from moving day, and leaves the time before it alone",
        after(moved, (APR, AUG), (JUN, AUG)),
        ["Dock Road", "Elm Street"],
        "The world changed, so evolve. valid_from is the day of the move, not of the ticket.",
    ),
    Case("a move is not known before the ticket", after(moved, (JUN, JUN)), ["Dock Road"], KEEP_BELIEF),
    Case(
        "a typo was never true",
        after(mistyped, (FEB, AUG), (APR, AUG)),
        ["Mill Lane", "Duck Road"],
        "evolve would say that she lived at the wrong address until July. Replace the entry, over its whole interval.",
    ),
    Case("a typo was believed all the same", after(mistyped, (APR, APR)), ["Dock Road"], KEEP_BELIEF),
    Case(
        "a move that never happened gives the old address back",
        after(wrong_customer, (APR, AUG), (AUG, AUG)),
        ["Mill Lane", "Mill Lane"],
        "end says that it was true and stopped. You need the verb that says it was never true, and offers nothing new.",
    ),
    Case("the false move was believed all the same", after(wrong_customer, (APR, APR)), ["Dock Road"], KEEP_BELIEF),
]

STRETCH = [
    Case(
        "the old address fills the weeks between the two dates",
        after(misdated, (APR, AUG), (JUN, AUG), (APR, APR)),
        ["Mill Lane", "Dock Road", "Dock Road"],
        "A second evolve leaves the March entry standing. Correct it, with the same value and a new valid_from.",
    ),
]
