"""Puts pins into Markdown files, takes them out again, or shows what would change. No other byte does."""

import io
import os
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from difflib import unified_diff
from functools import partial
from pathlib import Path

from memlab.errors import InputError, MemlabError, Unwritable
from memlab.repair.notes.planning import NoteEntry, words_at
from memlab.repair.revision import IDS_KEPT, Fate
from memlab.repair.targets.replacing import Replaceable
from memlab.sources.notes.document import Block, Document, read_document
from memlab.sources.notes.git import SUFFIXES


@dataclass
class Edit:
    file: Replaceable
    document: Document
    new: str

    def write(self) -> None:
        with self.file.alone(), self.file.draft() as draft:
            draft.write(self.new.encode(self.document.encoding))

    def diff(self) -> Iterator[bytes]:
        """`git apply` and `patch -p1` take it, in the folder where the command was run."""
        name = os.path.relpath(self.file.path).replace(os.sep, "/")
        name = self.file.path.absolute().as_posix().lstrip("/") if name.startswith("../") else name
        old, new = (io.StringIO(text, newline="\n").readlines() for text in (self.document.text, self.new))
        ending = "\t" * (" " in name)
        for line in unified_diff(old, new, f"a/{name}{ending}", f"b/{name}{ending}"):
            whole = line if line.endswith("\n") else f"{line}\n\\ No newline at end of file\n"
            yield whole.encode(errors="surrogateescape")


@dataclass
class Edits:
    """What `entries` come to in the files at `source`, as those are now."""

    edits: list[Edit] = field(default_factory=list)
    fates: Counter[Fate] = field(default_factory=Counter)
    skipped_ids: list[str] = field(default_factory=list)

    def count(self, entry: NoteEntry, fate: Fate) -> None:
        self.fates[fate] += 1
        if fate in ("changed", "missing") and len(self.skipped_ids) < IDS_KEPT:
            self.skipped_ids.append(entry.id)

    def write(self, progress: Callable[[float], None] = lambda done: None) -> None:
        for edit in self.edits:
            edit.file.refuse_if_unwritable()
        for done, edit in enumerate(self.edits):
            progress(done / len(self.edits))
            try:
                edit.write()
            except MemlabError as error:
                if done:
                    error.args = (f"{error}. The first {done:,} files are done: run it again to go on",)
                raise


def edits_for(source: Path, entries: Sequence[NoteEntry], *, undo: bool = False) -> Edits:
    by_file, edits = defaultdict[str, list[NoteEntry]](list), Edits()
    for entry in entries:
        if entry.pinned != entry.text:
            by_file[entry.place.file].append(entry)
    for name, its_entries in by_file.items():
        if (path := _file_named(name, source)) is None:
            for entry in its_entries:
                edits.count(entry, "missing")
            continue
        file = Replaceable(path, partial(_refusal, path))
        document = read_document(path)
        if (new := revised(document, its_entries, edits.count, undo=undo)) != document.text:
            edits.edits.append(Edit(file, document, new))
    return edits


def _refusal(path: Path, reason: str) -> Unwritable:
    return Unwritable(f"{path} cannot be written safely: {reason}")


def _file_named(name: str, source: Path) -> Path | None:
    if not source.is_dir():
        return source if name == source.name else None
    path = source / name
    if path.suffix.lower() not in SUFFIXES or not Path(os.path.realpath(path)).is_relative_to(source.resolve()):
        raise InputError(f"{path} is not a note in {source}, and repair writes nowhere else: make the plan again")
    return path if path.is_file() else None


def revised(
    document: Document, entries: Sequence[NoteEntry], count: Callable[[NoteEntry, Fate], None], *, undo: bool = False
) -> str:
    """A note gets its pins only where it still stands under the same words. It loses them wherever it now stands."""
    by_place, by_text = defaultdict[str, list[Block]](list), defaultdict[str, list[Block]](list)
    for block in document.memories:
        by_place[words_at(block)].append(block)
        by_text[block.text].append(block)
    texts: dict[int, tuple[str, str]] = {}
    for entry in entries:
        old, new = (entry.pinned, entry.text) if undo else (entry.text, entry.pinned)
        twins = by_place[entry.place.words]
        found = twins[entry.place.twin - 1 : entry.place.twin] if len(twins) == entry.place.twins else []
        if undo and not found:
            found = by_text[old] if len(by_text[old]) == 1 else []
        if found and found[0].text == old and found[0].start not in texts:
            texts[found[0].start] = old, new
            count(entry, "written")
        else:
            count(entry, "already" if found and found[0].text == new else "changed")
    pieces, done = list[str](), 0
    for start, (old, new) in sorted(texts.items()):
        pieces += document.text[done:start], new
        done = start + len(old)
    return "".join(pieces) + document.text[done:]
