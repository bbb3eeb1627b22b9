from datetime import UTC, datetime, timedelta

from memlab import Ledger


def bookmark(page_number: int) -> datetime:
    return datetime(2000, 1, 1, tzinfo=UTC) + timedelta(days=page_number)


def load(ledger: Ledger, pages: list[dict]) -> None:
    for number in range(1, len(pages) + 1):
        write(ledger, pages, number, known_at=bookmark(number))


def load_for(ledger: Ledger, reader: str, pages: list[dict], order: list[int]) -> None:
    for position, number in enumerate(order, start=1):
        write(ledger, pages, number, known_at=bookmark(position), observer=reader)


def write(ledger: Ledger, pages: list[dict], number: int, known_at: datetime, **options) -> None:
    page = pages[number - 1]
    ledger.evolve(
        page["subject"],
        page["key"],
        page["value"],
        valid_from=bookmark(number),
        recorded_at=known_at,
        scope=f"part/{page['part']}",
        **options,
    )
