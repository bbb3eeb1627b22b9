from cases import Case, at

from memlab import Ledger

JAN, FEB, MAR, APR, MAY, JUN, JUL, AUG = (at(f"2026-{month:02}-01") for month in range(1, 9))


def after(ticket, title, answers, hint):
    """Mill Lane from January and Dock Road from March; then the ticket, in July; then each (valid_at, known_at)."""

    def attempt(you):
        with Ledger(":memory:") as ledger:
            ledger.assert_fact("ana", "address", "Mill Lane", valid_from=JAN, recorded_at=JAN)
            ticket(you, ledger, ledger.evolve("ana", "address", "Dock Road", valid_from=MAR, recorded_at=MAR))
            return [ledger.as_of("ana", "address", valid_at=day, known_at=known).value for day, known in answers]

    reads = "; ".join(f"in {day:%B}, as known in {known:%B}" for day, known in answers)
    given = f"Mill Lane from January, Dock Road from March. In July: {ticket.__doc__}\nthe address {reads}"
    return Case(title, attempt, list(answers.values()), hint, given)


def moved(you, ledger, fact):
    """I moved to Elm Street in May."""
    you.moved(ledger, "ana", "Elm Street", MAY, JUL)


def mistyped(you, ledger, fact):
    """It is Duck Road, not Dock Road."""
    you.mistyped(ledger, fact, "Duck Road", JUL)


def wrong_customer(you, ledger, fact):
    """I never moved to Dock Road."""
    you.wrong_customer(ledger, fact, JUL)


def misdated(you, ledger, fact):
    """I moved to Dock Road in May, not March."""
    you.misdated(ledger, fact, MAY, JUL)


KEEP_BELIEF = "What we believed before the ticket must stay readable, so recorded_at is told_at."

EXERCISE = [
    after(
        moved,
        "a move holds from moving day, and leaves the time before it alone",
        {(APR, AUG): "Dock Road", (JUN, AUG): "Elm Street"},
        "The world changed, so evolve. valid_from is the day of the move, not of the ticket.",
    ),
    after(moved, "a move is not known before the ticket", {(JUN, JUN): "Dock Road"}, KEEP_BELIEF),
    after(
        mistyped,
        "a typo was never true",
        {(FEB, AUG): "Mill Lane", (APR, AUG): "Duck Road"},
        "evolve would say that she lived at the wrong address until July. Replace the entry, over its whole interval.",
    ),
    after(mistyped, "a typo was believed all the same", {(APR, APR): "Dock Road"}, KEEP_BELIEF),
    after(
        wrong_customer,
        "a move that never happened gives the old address back",
        {(APR, AUG): "Mill Lane", (AUG, AUG): "Mill Lane"},
        "end says that it was true and stopped. You need the verb that says it was never true, and offers nothing new.",
    ),
    after(wrong_customer, "the false move was believed all the same", {(APR, APR): "Dock Road"}, KEEP_BELIEF),
]

STRETCH = [
    after(
        misdated,
        "the old address fills the weeks between the two dates",
        {(APR, AUG): "Mill Lane", (JUN, AUG): "Dock Road", (APR, APR): "Dock Road"},
        "A second evolve leaves the March entry standing. Correct it, with the same value and a new valid_from.",
    ),
]
