"""Jira's CSV export: one row an issue, with a column named Comment for each comment."""

import re

from memlab.sources.logs.rows import label
from memlab.sources.logs.transcript import ReadRecord, Transcript
from memlab.sources.tables import Record

# Columns are named in the exporting user's language.
_COLUMNS = (
    ("issue key", "vorgangsschlüssel", "clé de ticket", "clave de incidencia"),
    ("description", "beschreibung", "descripción"),
    ("reporter", "autor", "rapporteur", "informador"),
    ("created", "erstellt", "création", "creada"),
)
_COMMENT_COLUMN = re.compile(r"(?:comment|kommentar|commentaire|comentario)(?:[#.]\d+)?")
_COMMENT = re.compile(r"(\d[^;\n]{3,40}[:.]\d\d[^;\n]{0,12});([^;\n]*);(.*)", re.DOTALL)


def reader(sample: Record, transcript: Transcript) -> ReadRecord | None:
    columns = {name.lower(): name for name in sample}
    comments = [name for lowered, name in columns.items() if _COMMENT_COLUMN.fullmatch(lowered)]
    key, description, reporter, created = (
        next((columns[name] for name in names if name in columns), names[0]) for names in _COLUMNS
    )
    if key not in sample or "author" in columns or "text" in transcript.origin.fields:
        return None
    if description not in sample and not comments:
        return None
    transcript.formats["Jira export"] = None

    def read(record: Record, id: str) -> None:
        issue = label(record[key]) or id
        text, speaker = label(record.get(description)) or "", label(record.get(reporter))
        transcript.add(issue, text, record.get(created), created, issue, speaker, own_id=bool(label(record[key])))
        for number, column in enumerate(comments, 1):
            if cell := label(record[column]):
                time, author, text = parts.groups() if (parts := _COMMENT.fullmatch(cell)) else (None, None, cell)
                transcript.add(f"{issue}.{number}", text, time, column, issue, author or None, own_id=False)

    return read
