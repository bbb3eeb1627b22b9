"""Which paths are notes, and which files of a folder are read."""

import os
import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from os import PathLike
from pathlib import Path
from typing import TypeGuard

from memlab.errors import InputError
from memlab.sources.notes.git import SUFFIXES, ignored_in

MOST_FILES = 200_000

_DEPENDENCIES = frozenset(
    {".git", ".hg", ".svn", ".venv", ".tox", ".nox", ".trash", ".obsidian", ".pytest_cache", ".terraform"}
    | {"node_modules", "bower_components", "site-packages", "vendor", "third_party", "venv", "Pods"}
)
_MARKS_OF_AN_ENVIRONMENT = frozenset({"pyvenv.cfg", "conda-meta", "CACHEDIR.TAG"})
_ABOUT_THE_FOLDER = re.compile(r"readme|licen[sc]e|changelog|contributing", re.IGNORECASE)
_LAID_OUT_AS_MEMORY = re.compile(r"(?:^|/)(?:memory(?:\.md$|/|-bank/)|\d{4}-\d\d-\d\d)", re.IGNORECASE)
_MAY_BE_A_TABLE = frozenset({".json", ".csv", ".tsv", ".xlsx", ".txt", ".log"})
_HOLDS_ROWS = frozenset(
    {".jsonl", ".ndjson", ".parquet", ".db", ".sqlite", ".sqlite3", ".lance", ".faiss", ".zip", ".gz"}
)
_WRITTEN_FROM_NOTES = re.compile(rb'"memlab_plan"|"Markdown notes"|^(?:{"id":"|id,.*\n)[^"\n]*\.(?i:md|markdown):\d')
_NAMED_AS_ROWS = re.compile(r"mem|fact|edge|conversations|chat|messages|channels", re.IGNORECASE)


@dataclass
class Listing:
    """`folder` is as the user gave it, or the one that holds the file that they named."""

    folder: Path
    files: list[Path] = field(default_factory=list)
    unreadable: list[OSError] = field(default_factory=list)
    links_out: list[Path] = field(default_factory=list)


def is_notes(source: object) -> TypeGuard[str | PathLike[str]]:
    """Whether `source` is a Markdown file, or a folder that is more plainly one of notes than a store or a log."""
    if not isinstance(source, str | PathLike):
        return False
    path = Path(source)
    if not os.path.isdir(path):
        return _is_markdown(path) and os.path.isfile(path)
    files = list(_walk(path))
    notes = [file for file in files if _is_markdown(file) and not _ABOUT_THE_FOLDER.match(file.name)]
    rivals = [file for file in files if file.suffix.lower() in _MAY_BE_A_TABLE | _HOLDS_ROWS]
    rivals = [file for file in rivals if not (notes and file.parent == path and _is_an_output(file))]
    if not notes or not rivals:
        return bool(notes)
    here = [file for file in rivals if file.parent == path]
    if sum(file.parent == path for file in notes) > max(len(here), 1):
        return True
    is_memory = any(_LAID_OUT_AS_MEMORY.search(f"{path.name}/{file.relative_to(path).as_posix()}") for file in notes)
    if any(map(_surely_holds_rows, here if is_memory else rivals)):
        return False
    return is_memory or len(notes) > len(rivals)


def _is_markdown(file: Path) -> bool:
    return file.suffix.lower() in SUFFIXES


def _is_an_output(file: Path) -> bool:
    """A plan, a report or rows that were written beside the notes do not make their folder a store."""
    if not file.is_file() or not os.access(file, os.R_OK):
        return False
    with file.open("rb") as stream:
        return _WRITTEN_FROM_NOTES.search(stream.read(1024)) is not None


def refuse_options(**options: object) -> None:
    if given := next((name for name, value in options.items() if value), None):
        raise InputError(f"--{given.replace('_', '-')} is not for Markdown notes: leave it out, or name a store or log")


def inputs_of(source: object) -> list[object]:
    """What an output must not replace. In a folder of notes that is only the notes, and it stays private."""
    if is_notes(source) and os.path.isdir(source):
        return [Listing(Path(source)), *filter(_is_markdown, _walk(Path(source)))]
    return [source]


def _surely_holds_rows(file: Path) -> bool:
    return file.suffix.lower() in _HOLDS_ROWS or _NAMED_AS_ROWS.search(file.name) is not None


def list_notes(path: Path) -> Listing:
    """A file that the user names is read wherever it lies or leads. In a folder, no link is followed."""
    if not path.is_dir():
        return Listing(path.parent, [path])
    listing, inside = Listing(path), path.resolve()
    for file in _walk(path, ignored_in(path), listing.unreadable.append):
        if file.is_symlink():
            if (_is_markdown(file) or file.is_dir()) and not Path(os.path.realpath(file)).is_relative_to(inside):
                listing.links_out.append(file)
        elif _is_markdown(file) and file.is_file():
            listing.files.append(file)
        if len(listing.files) > MOST_FILES:
            raise InputError(f"{path} holds over {MOST_FILES:,} notes, the limit: give it a part at a time")
    return listing


def _walk(
    folder: Path, ignored: Sequence[Path] = (), failed: Callable[[OSError], None] | None = None
) -> Iterator[Path]:
    """The files, and the links to folders, in the order of their names."""
    passed_over = set(ignored)

    for name, folders, files in os.walk(folder, onerror=failed):
        parent = Path(name)
        if parent != folder and not _MARKS_OF_AN_ENVIRONMENT.isdisjoint((*folders, *files)):
            folders.clear()
            continue
        folders[:] = sorted(each for each in folders if each not in _DEPENDENCIES and parent / each not in passed_over)
        links = [each for each in folders if (parent / each).is_symlink()]
        for each in sorted(files + links):
            if not each.startswith("._") and (file := parent / each) not in passed_over:
                yield file
