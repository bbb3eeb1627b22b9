"""The `memlab ledger` commands that read."""

from contextlib import suppress
from typing import TYPE_CHECKING, Annotated, Any

from memlab.cli.ledger.options import (
    AsJson,
    Database,
    Key,
    Lens,
    Observer,
    Read,
    Subject,
    Tenant,
    no_such_subject,
    opened,
    time_option,
)
from memlab.cli.options import Order
from memlab.cli.signatures import Argument, Option
from memlab.cli.terminal import notice, print_json, printable
from memlab.errors import InputError

if TYPE_CHECKING:
    from memlab.ledger import Ledger


def ask(
    read: Read,
    database: Database,
    question: Annotated[str, Argument(metavar="QUESTION")],
    subject: Annotated[str | None, Option(metavar="NAME", help="Whom it asks about. Needed where several fit.")] = None,
    limit: Annotated[int, Option(metavar="N", min=1, help="The most facts to list.")] = 5,
    at: Annotated[str | None, time_option('When it is asked, for "now" and "last May". Default: --known-at.')] = None,
    date_order: Order = None,
) -> None:
    """Answer a question: when, how long, which came first, how many times, or what held.

    Example: memlab ledger ask memory.db "Where did I work in June 2025?"
    """
    from memlab.cli.ledger.views import reply_lines

    asked: dict[str, Any] = {"subject": subject, "tz": read.tz, "date_order": date_order, **read.standpoint}
    asked_at = read.time_or_none(at, "--at")
    with opened(database, read.tenant) as store:
        reply = store.answer(question, limit=limit, asked_at=asked_at, **asked)
        if not reply.hits:
            _explain_silence(store, subject, read.observer, "nothing in the ledger answers that")
            # Where the nearest are several people's, none is shown.
            with suppress(InputError):
                for hit in store.recall(question, limit=3, asked_at=asked_at, **asked):
                    notice(f"nearest, said on {hit.said_at:%Y-%m-%d}: {hit.text[:200]}")
    if read.json:
        print_json([{"answer": reply.text, **hit.to_json()} for hit in reply.hits])
    else:
        print(*reply_lines(reply), sep="\n")


def as_of(
    read: Read,
    database: Database,
    subject: Subject,
    key: Key = None,
    valid_at: Annotated[str | None, time_option("The time in the world to ask about. Default: --known-at.")] = None,
) -> None:
    """Show what held at a time.

    Example: memlab ledger as-of memory.db priya city --valid-at 2025-03-01 --known-at 2025-04-01
    """
    from memlab.cli.ledger.views import answer_lines

    view, at = read.standpoint, read.time_or_none(valid_at, "--valid-at")
    with opened(database, read.tenant) as store:
        if key is None:
            answers = store.attributes(subject, valid_at=at, **view)
        else:
            answers = {key: store.as_of(subject, key, valid_at=at, **view)}
        if not any(answer.facts for answer in answers.values()):
            _explain_silence(store, subject, read.observer, "nothing is known to have held then")
    if read.json:
        shown = {name: answer.to_json() for name, answer in answers.items()}
        print_json(shown if key is None else shown[key])
    else:
        for answer in answers.values():
            print(*answer_lines(answer), sep="\n")


def history(
    read: Read,
    database: Database,
    subject: Annotated[str | None, Argument(metavar="[SUBJECT]", help="Default: every subject.")] = None,
    key: Key = None,
) -> None:
    """Draw a timeline of what is believed.

    Example: memlab ledger history memory.db priya city
    """
    from memlab.cli.ledger.views import timeline_lines

    view = read.standpoint
    with opened(database, read.tenant) as store:
        names = store.entities(**view) if subject is None else [subject]
        histories = {name: periods for name in names if (periods := store.history(name, key, **view))}
        if not histories:
            _explain_silence(store, subject, read.observer, "there is no history to show")
    if read.json:
        print_json([period.to_json() for periods in histories.values() for period in periods])
    elif histories:
        print(*timeline_lines(histories), sep="\n")


def changes(
    read: Read,
    database: Database,
    subject: Subject,
    since: Annotated[str, time_option("The start of the period.")],
    until: Annotated[str, time_option("Its end, which is left out.")],
    key: Key = None,
) -> None:
    """List what changed in a period.

    Example: memlab ledger changes memory.db priya --since 2025-01-01 --until 2026-01-01
    """
    from memlab.cli.ledger.views import change_line

    view = read.standpoint
    with opened(database, read.tenant) as store:
        found = store.changes(subject, read.time(since, "--since"), read.time(until, "--until"), key=key, **view)
        if not found:
            _explain_silence(store, subject, read.observer, "nothing changed then")
    if read.json:
        print_json([change.to_json() for change in found])
    else:
        for change in found:
            print(change_line(change))


def subjects(
    database: Database, lens: Lens = None, observer: Observer = None, tenant: Tenant = "default", json: AsJson = False
) -> None:
    """List whom and what the ledger has facts about.

    Example: memlab ledger subjects memory.db
    """
    with opened(database, tenant) as store:
        names = store.entities(lens=lens or None, observer=observer)
    if json:
        print_json(names)
    else:
        for name in names:
            print(printable(name))


def _explain_silence(store: "Ledger", subject: str | None, observer: str | None, otherwise: str) -> None:
    """A mistyped name is an error, or a script would take it for a person of whom nothing is known."""
    if subject is not None and (mistake := no_such_subject(store, subject, observer)):
        raise InputError(mistake)
    if not store.entities(observer=observer):
        raise InputError(f"{store!r} holds no facts: check --tenant and --observer")
    notice(otherwise)
