"""Options that several commands share."""

from typing import Annotated

from memlab.cli.signatures import Option
from memlab.errors import InputError

Zone = Annotated[
    str | None,
    Option("--tz", metavar="ZONE", help="The speaker's zone where the input gives none, such as Europe/Berlin."),
]
Order = Annotated[
    str | None, Option("--date-order", metavar="DMY|MDY|YMD", help="How to read dates such as 03/04/2026.")
]
Language = Annotated[
    str | None,
    Option("--language", metavar="CODE", help="The language of the texts, such as de. Default: told from each."),
]
Fields = Annotated[
    list[str] | None,
    Option(
        "--field",
        metavar="ROLE=NAME",
        help="Name a field; repeat as needed, with dots for nested keys. Roles: id, text, write, updated, message, "
        "event, end, retired, owner, writer, speaker, conversation.",
    ),
]
Table = Annotated[str | None, Option("--table", metavar="NAME", help="The table, sheet or collection to read.")]
Jobs = Annotated[int | None, Option("--jobs", metavar="N", min=1, help="Worker processes. Default: one a core.")]


def fields_of(options: list[str] | None) -> dict[str, str]:
    fields = {}
    for option in options or ():
        role, equals, name = option.partition("=")
        if not equals or not name:
            raise InputError(f"--field {option}: write it as ROLE=NAME, such as --field event=metadata.happened_at")
        fields[role.strip().lower()] = name
    return fields
