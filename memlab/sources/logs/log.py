"""A log as the user gave it: which of its files hold messages, and in which format."""

from codecs import BOM_UTF8
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import replace
from functools import partial
from itertools import islice
from os import PathLike
from pathlib import Path, PurePosixPath

from memlab._system.addresses import is_postgres_url
from memlab._system.sqlite_files import is_sqlite
from memlab.errors import InputError
from memlab.sources.fields.logs import chosen_fields
from memlab.sources.files import MAIN_FILE_OF_AN_EXPORT, File, open_files
from memlab.sources.logs import records
from memlab.sources.logs.formats import slack, whatsapp
from memlab.sources.logs.habits import ROWS_SAMPLED
from memlab.sources.logs.rows import label
from memlab.sources.logs.transcript import NO_MESSAGES, UNKNOWN, Chunk, NotALog, Origin, decoded_as
from memlab.sources.notes.folders import is_notes, refuse_options
from memlab.sources.tables import open_tables
from memlab.sources.tables.unread import MAIL, NotATable
from memlab.temporal.calendar import date_order_named, zone_named

Source = str | PathLike[str]
Part = Callable[[], Iterator[tuple[Chunk, float | None]]]

REASONS_SHOWN = 30
FILES_SEARCHED_FOR_A_SESSION = 20

_READABLE = frozenset(
    {".json", ".jsonl", ".ndjson", ".log", ".txt", ".csv", ".tsv", ".xlsx", ".xls", ".ods", ".parquet"}
)
_OF_MAIL = frozenset({".eml", ".mbox", ".mbx", ""})
_BESIDE_CONVERSATIONS = frozenset({"user.json", "users.json", "chat.html", "projects.json", "export_manifest.json"})


class Log:
    """`done` is the share read so far, where that can be known. `passed_over` names the files that were not read."""

    def __init__(self, where: str) -> None:
        self.where = where
        self.done: float | None = None
        self.passed_over: list[str] = []
        self._parts: list[tuple[Part, int]] = []
        self._is_empty = False

    def chunks(self) -> Iterator[Chunk]:
        total, behind = sum(size for _, size in self._parts), 0
        for part, size in self._parts:
            for chunk, share in part():
                self.done = None if share is None and len(self._parts) == 1 else (behind + size * (share or 0)) / total
                yield chunk
            behind += size

    def refuse_silence(self, left_out: Counter[str]) -> None:
        """To be called when no message was read, which is an error unless there was nothing to read."""
        if self._is_empty:
            return
        if any(why.startswith(UNKNOWN) for why in +left_out):
            raise InputError(f"{self.where} {NO_MESSAGES}; left out: {tallied(left_out)}")
        if +left_out:
            raise InputError(f"{self.where} holds no messages that anyone said; left out: {tallied(left_out)}")
        raise InputError(f"{self.where} {NO_MESSAGES}")

    def _add_files(self, files: Sequence[File], origin: Origin, table: str | None, *, named_by_user: bool) -> None:
        if named_by_user:
            head = files[0].head(4097)
            self._is_empty = len(head) <= 4096 and not head.decode(files[0].encoding(), "replace").strip()
            if not self._is_empty:
                self._parts.append((partial(_file_chunks, files[0], origin, table), 1))
            return
        roots = slack.export_roots(files)
        workspaces: dict[PurePosixPath, list[File]] = defaultdict(list)
        others: list[File] = []
        for file in files:
            root = next((parent for parent in file.name.parents if parent in roots), None)
            (others if root is None else workspaces[root]).append(file)
        for root, inside in workspaces.items():
            self._parts.append((partial(slack.chunks, root, inside, origin), _size(inside)))
        readable = [file for file in others if len(files) == 1 or file.name.suffix.lower() in _READABLE | _OF_MAIL]
        logs = _without_companions(readable, others)
        if len(files) > 1:
            logs = self._without_mail(logs, origin)
        self.passed_over += [str(file.name) for file in others if file.name.suffix.lower() in (".zip", ".gz")]
        accounts = {file.name.parent: _account_in(file) for file in others if file.name.name == "user.json"}
        for file in logs:
            own = replace(origin, id_prefix=f"{file.name}:" * (len(logs) > 1), account=accounts.get(file.name.parent))
            self._parts.append((partial(self._chunks_if_log, file, own, table, len(logs) == 1), _size([file])))

    def _without_mail(self, files: list[File], origin: Origin) -> list[File]:
        """All mail is read as one mailbox, since one file may quote another."""
        letters = [file for file in files if file.name.suffix.lower() in _OF_MAIL and _is_mail(file)]
        if letters:
            self._parts.append((partial(_mail_chunks, letters, origin), _size(letters)))
        return [file for file in files if file.name.suffix.lower() not in _OF_MAIL]

    def _chunks_if_log(
        self, file: File, origin: Origin, table: str | None, is_alone: bool
    ) -> Iterator[tuple[Chunk, float | None]]:
        try:
            return _file_chunks(file, origin, table)
        except (NotALog, NotATable) as refusal:
            if is_alone and (isinstance(refusal, NotALog) or file.name.suffix.lower() in _READABLE):
                raise
            self.passed_over.append(str(file.name))
            return iter(())


def tallied(counts: Counter[str]) -> str:
    ranked = (+counts).most_common()
    others = sum(count for _, count in ranked[REASONS_SHOWN:])
    return ", ".join(
        f"{count:,} {what}" for what, count in ranked[:REASONS_SHOWN] + [("others", others)] * bool(others)
    )


def _account_in(file: File) -> str | None:
    """The id in a ChatGPT export's user.json."""
    return label((decoded_as(dict, file.head()) or {}).get("id"))


def _size(files: Sequence[File]) -> int:
    return sum(file.size or 1 for file in files)


def _without_companions(candidates: list[File], everything: Sequence[File]) -> list[File]:
    """An export comes with settings, uploads and attachments, some of which would pass for tables of messages."""
    marked = {file.name.parent for file in everything if file.name.name in _BESIDE_CONVERSATIONS}
    mains, roots = set(), set()
    for file in candidates:
        if not MAIN_FILE_OF_AN_EXPORT.fullmatch(file.name.name):
            continue
        mains.add(file.name)
        if file.name.suffix.lower() == ".txt":
            if file.archive or file.name.name == "_chat.txt":
                roots.add(file.name.parent)
        elif file.archive or file.name.parent in marked:
            roots.add(file.archive.name if file.archive else file.name.parent)
    return [file for file in candidates if file.name in mains or roots.isdisjoint(file.name.parents)]


def _file_chunks(file: File, origin: Origin, table: str | None) -> Iterator[tuple[Chunk, float | None]]:
    file, origin = file.checked(), replace(origin, conversation=_conversation_name(file.name))
    if _is_mail(file):
        return _mail_chunks([file], origin)
    if style := whatsapp.style_of(file):
        return whatsapp.chunks(file, style, origin)
    return records.chunks(records.tables_in(file), table, origin)


def _is_mail(file: File) -> bool:
    return MAIL.match(file.head(2**16).removeprefix(BOM_UTF8).lstrip().decode("latin-1")) is not None


def _mail_chunks(files: Sequence[File], origin: Origin) -> Iterator[tuple[Chunk, float | None]]:
    from memlab.sources.logs.formats import mail  # Like the reader of notes, it is slow to load.

    return mail.chunks(files, origin)


def _notes_chunks(path: Path, origin: Origin, passed_over: list[str]) -> Iterator[tuple[Chunk, float | None]]:
    from memlab.sources.logs.formats import notes

    return notes.chunks(path, origin, passed_over)


def _holds_transcripts(folder: Path) -> bool:
    """A client keeps its Markdown memory among its sessions."""
    for path in islice(filter(Path.is_file, folder.rglob("*.jsonl")), FILES_SEARCHED_FOR_A_SESSION):
        with suppress(InputError, OSError), open_tables(path) as tables:
            if any(records.client_of(row for _, row in islice(table.rows(), ROWS_SAMPLED)) for table in tables):
                return True
    return False


def _conversation_name(name: PurePosixPath) -> str:
    named = name.parent if name.name == "_chat.txt" and name.parent.name else name
    return str(named.with_suffix("")) if named.suffix.lower() in _READABLE | {".zip"} else str(named)


def origin_of(tz: str | None, date_order: str | None, fields: Mapping[str, str] | None) -> Origin:
    zone = None if tz is None else zone_named(tz)
    return Origin(zone=zone, date_order=date_order_named(date_order), fields=chosen_fields(fields))


@contextmanager
def open_log(
    source: Source,
    *,
    tz: str | None = None,
    date_order: str | None = None,
    fields: Mapping[str, str] | None = None,
    table: str | None = None,
) -> Iterator[Log]:
    origin = origin_of(tz, date_order, fields)
    with ExitStack() as stack:
        if is_postgres_url(source) or is_sqlite(Path(source)):
            tables = stack.enter_context(open_tables(source))
            log = Log(tables[0].where if tables else "the database")
            log._parts.append((partial(records.chunks, tables, table, origin), 1))
        elif is_notes(source) and not _holds_transcripts(Path(source)):
            refuse_options(field=fields, table=table)
            log = Log(str(source))
            log._parts.append((partial(_notes_chunks, Path(source), origin, log.passed_over), 1))
            log._is_empty = True
        else:
            files = stack.enter_context(open_files(source))
            is_one_file = not Path(source).is_dir() and len(files) == 1 and files[0].archive is None
            log = Log(files[0].where if is_one_file else str(source))
            log._add_files(files, origin, table, named_by_user=is_one_file)
        yield log
