"""Files that are no table. Any text would pass for CSV of one column, with its first line as the name."""

import re

from memlab.errors import InputError
from memlab.sources.tables.grids import CsvTable
from memlab.sources.tables.table import FORMATS_READ

MOST_WORDS_IN_A_NAME, MEAN_WORDS_IN_A_NAME = 5, 3

_HEADER = r"[A-Za-z][\w-]*+:.*+\n(?:[ \t].*+\n)*+"
MAIL = re.compile(
    rf"From \S.*\n{_HEADER}|(?=(?:{_HEADER})*?(?i:From:))(?=(?:{_HEADER})*?(?i:Date|Message-ID|Subject|Received):)"
)
_KINDS = {
    "a PDF file": re.compile(r"%PDF-"),
    "an RTF file": re.compile(r"\{\\rtf"),
    "a web page": re.compile(r"<(?:!doctype html|html|head|body|meta|div)\b", re.IGNORECASE),
    "XML": re.compile(r"<\?xml|<[\w:-]+(?: [^<>\n]*)?>\s*<"),
    "a calendar or an address book": re.compile(r"BEGIN:V(?:CALENDAR|CARD)"),
}
_BINARY = re.compile(r"[\0-\x06]")
_NAME_OF_A_TEXT = re.compile(r"text|content|body|message|memory|fact", re.IGNORECASE)


class NotATable(InputError):
    """A file of another kind, which a folder may well hold."""


def _refusal(where: str, kind: str) -> NotATable:
    return NotATable(f"{where} is {kind}, not a format that memlab reads: give it {FORMATS_READ}")


def refuse_other_kinds(where: str, text: str) -> None:
    if MAIL.match(text):
        raise NotATable(f"{where} is e-mail, which is read as a log and not as a store: use resolve, or --turns")
    for kind, pattern in _KINDS.items():
        if pattern.match(text):
            raise _refusal(where, kind)
    # Some programs leave NUL in a table's cell, or pad its file with it.
    if _BINARY.search(text) and not is_named_as_a_table(where):
        raise _refusal(where, "binary data")


def is_named_as_a_table(where: str) -> bool:
    return where.lower().removesuffix(".gz").endswith((".csv", ".tsv", ".json", ".jsonl", ".ndjson"))


def refuse_prose(table: CsvTable) -> None:
    names, is_csv = table.columns, is_named_as_a_table(table.where)
    are_names = [len(name.split()) <= MOST_WORDS_IN_A_NAME and not name.endswith((".", "!", ":")) for name in names]
    if len(names) == 1:
        is_a_table = are_names[0] if is_csv else _NAME_OF_A_TEXT.fullmatch(names[0])
    else:
        are_short = sum(len(name.split()) for name in names) < MEAN_WORDS_IN_A_NAME * len(names)
        is_a_table = is_csv or not names or (table.is_regular and are_short and sum(are_names) > len(names) / 2)
    if not is_a_table:
        raise _refusal(table.where, "text with no row of column names")
