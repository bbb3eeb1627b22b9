"""A change and a correction look alike in a table with one `updated_at`. The ledger keeps them apart."""

from datetime import UTC, datetime

from memlab import Ledger

JAN_1, MAR_1, MAR_3, MAR_5, MAR_6 = (
    datetime(2026, *day, tzinfo=UTC) for day in ((1, 1), (3, 1), (3, 3), (3, 5), (3, 6))
)


def august(day: int) -> datetime:
    return datetime(2026, 8, day, tzinfo=UTC)


def late_news(ledger: Ledger) -> None:
    print(f"The refund window changes on {MAR_1:%d %B}, and we are told on {MAR_5:%d %B}")
    before = ledger.assert_fact("shop", "refunds", "30 days", valid_from=JAN_1, recorded_at=JAN_1)
    ledger.evolve("shop", "refunds", "14 days", valid_from=MAR_1, recorded_at=MAR_5)
    for label, known_at in (("believed then", MAR_3), ("true then", MAR_6)):
        answer = ledger.as_of("shop", "refunds", valid_at=MAR_3, known_at=known_at)
        print(f"  valid_at {MAR_3:%d %b}, known_at {known_at:%d %b}   {answer.value}   {label}")

    print("\nThe same question, of the database as it stood before the second write")
    answer = ledger.as_of("shop", "refunds", valid_at=MAR_3, known_at=MAR_6, stored_at=before.stored_at)
    print(f"  valid_at {MAR_3:%d %b}, known_at {MAR_6:%d %b}   {answer.value}   stored then")


def grid(ledger: Ledger, customer: str, title: str) -> None:
    days = range(10, 17)
    print(f"\n{title}")
    print("  valid on    " + "".join(f"{day:>5}" for day in days))
    for known in days:
        answers = (ledger.as_of(customer, "house", valid_at=august(day), known_at=august(known)) for day in days)
        print(f"  known on {known} " + "".join(f"{answer.value:>5}" for answer in answers))


def days_wrong(ledger: Ledger, customer: str) -> int:
    """Days on which the belief of that day differs from what we now know was true."""

    def house(day: int, known: int) -> str:
        return ledger.as_of(customer, "house", valid_at=august(day), known_at=august(known)).value

    return sum(house(day, day) != house(day, 31) for day in range(1, 32))


def main() -> None:
    with Ledger(":memory:") as ledger:
        late_news(ledger)

        ledger.assert_fact("ana", "house", "48", valid_from=august(10), recorded_at=august(10))
        ledger.evolve("ana", "house", "84", valid_from=august(15), recorded_at=august(15))
        grid(ledger, "ana", "Ana moves from number 48 to number 84 on 15 August: evolve")

        typo = ledger.assert_fact("ben", "house", "48", valid_from=august(10), recorded_at=august(10))
        ledger.correct(typo.id, "84", recorded_at=august(12))
        grid(ledger, "ben", "Ben's number 84 is typed as 48 on 10 August and fixed on 12 August: correct")

        ledger.assert_fact("cas", "house", "48", valid_from=august(10), recorded_at=august(10))
        ledger.evolve("cas", "house", "84", valid_from=august(12), recorded_at=august(12))

        print("\nDays on which the ledger admits to having been wrong")
        for customer, story in (("ana", "a move"), ("ben", "a typo, corrected"), ("cas", "a typo, filed as a move")):
            rows = len(ledger.entries(customer))
            print(f"  {story:<24} {days_wrong(ledger, customer)} days   {rows} entries in the log")


if __name__ == "__main__":
    main()
