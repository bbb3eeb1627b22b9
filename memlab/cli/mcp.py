"""`memlab mcp`: serve an agent over standard input and output."""

from contextlib import nullcontext
from importlib.util import find_spec
from typing import Annotated

from memlab.cli.ledger.options import Tenant, opened
from memlab.cli.options import TextOptions
from memlab.cli.signatures import Argument, Option
from memlab.errors import InputError, MissingExtra


def mcp(
    options: TextOptions,
    database: Annotated[
        str | None,
        Argument(metavar="[LEDGER]", help="A SQLite file or a postgresql:// URL. Without one it only dates text."),
    ] = None,
    subject: Annotated[
        str | None, Option(metavar="NAME", help="Whose memory it is. No tool reaches another's.")
    ] = None,
    tenant: Tenant = "default",
) -> None:
    """Give an agent tools to date a text, remember a message, answer a question and show a history.

    Example: memlab mcp memory.db --subject ada --tz Europe/Berlin
    """
    from memlab.extractor import language_named
    from memlab.ledger.core.checks import name_of
    from memlab.temporal.calendar import date_order_named, zone_named

    if database is not None and subject is None:
        raise InputError("say whose memory it is with --subject NAME")
    if find_spec("mcp") is None:
        raise MissingExtra("the MCP server", "mcp")
    from memlab.mcp_server import server_of

    # A mistake in an option shows now, and not at the agent's first call.
    name = name_of("user" if subject is None else subject, "--subject")
    order, code = date_order_named(options.date_order), language_named(options.language)
    if options.tz:
        zone_named(options.tz)
    with nullcontext() if database is None else opened(database, tenant, create=True) as ledger:
        server_of(ledger, name, tz=options.tz, date_order=order, language=code).run("stdio")
