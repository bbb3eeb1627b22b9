"""Options that several commands share."""

from dataclasses import dataclass
from typing import Annotated, Any

from memlab.cli.signatures import Argument, Option
from memlab.errors import InputError

Store = Annotated[str, Argument(metavar="STORE", help="A file, a store's folder, Markdown notes, or a server's URL.")]
Turns = Annotated[str | None, Option(metavar="LOG", help="The conversations that the memories came from.")]
Order = Annotated[str | None, Option(metavar="DMY|MDY|YMD", help="How to read dates such as 03/04/2026.")]


@dataclass(kw_only=True)
class TextOptions:
    """How to read a text."""

    tz: Annotated[
        str | None, Option(metavar="ZONE", help="The speaker's zone where the input gives none, such as Europe/Berlin.")
    ] = None
    date_order: Order = None
    language: Annotated[
        str | None, Option(metavar="CODE", help="The language of the texts, such as de. Default: told from each.")
    ] = None


@dataclass(kw_only=True)
class SourceOptions(TextOptions):
    """How to read a log or a store."""

    field: Annotated[
        list[str] | None,
        Option(
            metavar="ROLE=NAME",
            help="Name a field; repeat as needed, with dots for nested keys. Roles: id, text, write, updated, message, "
            "event, end, retired, owner, writer, speaker, conversation.",
        ),
    ] = None
    table: Annotated[str | None, Option(metavar="NAME", help="The table, sheet or collection to read.")] = None
    jobs: Annotated[int | None, Option(metavar="N", min=1, help="Worker processes. Default: one a core.")] = None

    def fields(self) -> dict[str, str]:
        fields = {}
        for option in self.field or ():
            role, _, name = option.partition("=")
            if not name:
                raise InputError(f"--field {option}: write it as ROLE=NAME, such as --field event=metadata.happened_at")
            fields[role.strip().lower()] = name
        return fields

    def keywords(self) -> dict[str, Any]:
        """As the library's calls take them."""
        return {name: value for name, value in vars(self).items() if name != "field"} | {"fields": self.fields()}
