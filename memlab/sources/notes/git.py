"""Asks git about a repository in such a way that none of its settings runs a program or fetches anything."""

import codecs
import os
import re
import subprocess
import tempfile
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from datetime import UTC, datetime
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

_SETTINGS = ("core.fsmonitor=false", f"core.hooksPath={os.devnull}", "core.quotePath=false", "log.showSignature=false")
_ENVIRONMENT = {"GIT_ALLOW_PROTOCOL": "none", "GIT_NO_LAZY_FETCH": "1", "GIT_OPTIONAL_LOCKS": "0", "LC_ALL": "C"}
# A hook is handed these, and they would point git at the hook's repository, or change what it prints.
_OF_THE_CALLER = frozenset(
    {"GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE", "GIT_COMMON_DIR", "GIT_OBJECT_DIRECTORY"}
    | {"GIT_LITERAL_PATHSPECS", "GIT_DIFF_OPTS"}
)
SUFFIXES = (".md", ".markdown")
_MARKDOWN = [f":(icase)*{suffix}" for suffix in SUFFIXES]
_BLAMED = re.compile(rb"([0-9a-f]{40,64}) (\d+) \d+")
_CHANGED_FILE = re.compile(rb"(:+)(?:\d{6} )+(?:([0-9a-f]{40,64}) )+([0-9a-f]{40,64}) \w+\0([^\0]+)\0")
_HUNK = re.compile(rb"@@ -(\d+)(?:,(\d+))?")


class GitFailed(Exception):
    """git is not there, or would not answer. The message is its own."""


class Blamed(NamedTuple):
    """A line, and the commit and file in which it got its present form."""

    commit: str
    path: str
    text: str


class Removed(NamedTuple):
    path: str
    line: int
    text: str


class Hunk(NamedTuple):
    """So many lines are `removed`, from the index `start`, and give way to the `added` ones."""

    start: int
    removed: int
    added: list[str]


@dataclass
class Commit:
    """What one commit did to Markdown files. `parent` is None for the first, also in a shallow clone."""

    time: datetime
    parent: str | None
    new_files: list[str] = field(default_factory=list)
    lines_added: dict[str, int] = field(default_factory=dict)
    removed: list[Removed] = field(default_factory=list)
    hunks: dict[str, list[Hunk]] = field(default_factory=dict)


class Touch(NamedTuple):
    """A commit that changed a file, and the file's blobs before and after it. A merge has none `before`.

    The rest is said of the whole commit: it `deletes` some file, or changes `only_notes`.
    """

    commit: str
    time: datetime
    before: bytes | None
    after: bytes
    deletes: bool
    only_notes: bool


def is_nothing(blob: bytes) -> bool:
    return not blob.strip(b"0")


def is_markdown(name: str) -> bool:
    return name.lower().endswith(SUFFIXES)


def is_a_note(name: str) -> bool:
    return is_markdown(name) and "readme" not in name.lower()


def _git(folder: Path, *arguments: str, stdin: bytes = b"") -> bytes:
    settings = [part for setting in _SETTINGS for part in ("-c", setting)]
    environment = {name: value for name, value in os.environ.items() if name not in _OF_THE_CALLER} | _ENVIRONMENT
    command = ["git", "--no-pager", "-C", str(folder), *settings, *arguments]
    try:
        done = subprocess.run(command, input=stdin, capture_output=True, env=environment)
    except FileNotFoundError:
        raise GitFailed("git is not installed") from None
    if done.returncode:
        raise GitFailed(done.stderr.decode(errors="replace").strip().partition("\n")[0])
    return done.stdout


def repository_of(folder: Path) -> Path | None:
    """The top of the work tree that holds `folder`, which is a resolved path."""
    return next((each for each in (folder, *folder.parents) if os.path.exists(each / ".git")), None)


def ignored_in(folder: Path) -> list[Path]:
    """The files and folders below `folder` that git ignores. None, if it ignores the folder as a whole."""
    if repository_of(folder.resolve()) is None:
        return []
    try:
        names = _git(folder, "ls-files", "-z", "--others", "--ignored", "--exclude-standard", "--directory")
    except GitFailed:
        return []
    paths = [folder / os.fsdecode(name) for name in names.split(b"\0") if name]
    return [] if folder in paths else paths


def touches(top: Path, within: str) -> dict[str, list[Touch]]:
    """For each file at or under `within`, the commits that changed it, the latest first."""
    if not _git(top, "rev-list", "-1", "--ignore-missing", "HEAD", "--"):
        return {}
    options = ["-z", "-c", "--root", "--raw", "--full-diff", "--topo-order"]
    options += ["--no-abbrev", "--no-renames", "--no-follow", "--no-color"]
    log = _git(top, "log", *options, "--format=%x00/%H t%aI", "HEAD", "--", f":(literal){within}")
    found: dict[str, list[Touch]] = {}
    for entry in log.split(b"\0/")[1:]:
        commit, time = entry.partition(b"\0")[0].decode().split()
        changes = [
            (os.fsdecode(name), before if parents == b":" else None, after)
            for parents, before, after, name in _CHANGED_FILE.findall(entry + b"\0")
        ]
        deletes = any(is_nothing(after) for _, _, after in changes)
        only_notes = all(is_markdown(path) and before is not None for path, before, _ in changes)
        for path, before, after in changes:
            if within in (".", path) or path.startswith(f"{within}/"):
                touch = Touch(commit, _time(time), before, after, deletes, only_notes)
                found.setdefault(path, []).append(touch)
    return found


def has_notes(top: Path, commit: str, folder: str) -> bool:
    """Whether `folder` held a note at `commit`."""
    names = _git(top, "ls-tree", "-z", "--name-only", commit, "--", f":(literal){folder}/").split(b"\0")
    return any(is_a_note(os.fsdecode(name)) for name in names)


def have(top: Path, files: Iterable[tuple[str, str]]) -> list[bool]:
    """For each commit and path, whether the one has a file at the other."""
    asked = b"".join(os.fsencode(f"{commit}:{path}\n") for commit, path in files)
    answers = _git(top, "cat-file", "--batch-check=%(objecttype)", "--buffer", stdin=asked)
    return [answer == b"blob" for answer in answers.split(b"\n")[:-1]]


def blame(top: Path, commit: str, path: str, touches: Sequence[Touch]) -> list[Blamed]:
    """The file as `commit` has it. Blaming the work tree would run the repository's filters.

    git is told to step from each of the file's `touches` to the one before, and so skips the commits between them.
    """
    steps = (f"{one.commit} {other.commit}\n" for one, other in pairwise(touches) if one.before == other.after)
    with tempfile.TemporaryDirectory() as scratch:
        (shortcuts := Path(scratch, "steps")).write_bytes("".join(steps).encode())
        options = ("--porcelain", "-w", "--no-textconv", "--no-ignore-revs-file", "-S", str(shortcuts))
        output = _git(top, "blame", *options, commit, "--", path)
    lines, paths, current = [], dict[str, str](), ""
    for line in output.split(b"\n"):
        if line.startswith(b"\t"):
            lines.append(Blamed(current, paths[current], line[1:].decode(errors="replace")))
        elif line.startswith(b"filename "):
            paths[current] = _unquoted(line.removeprefix(b"filename "))
        elif header := _BLAMED.match(line):
            current = header[1].decode()
    return lines


def commits(top: Path, ids: Iterable[str], *, only_notes: bool) -> Iterator[tuple[str, Commit]]:
    """If they change `only_notes`, git need not try each name in a folder, which takes it three times as long."""
    paths = () if only_notes else _MARKDOWN
    options = ("--stdin", "--always", "--root", "-r", "-p", "-U0", "-M", "--text", "--no-ext-diff", "--no-textconv")
    asked = "".join(f"{each}\n" for each in ids).encode()
    output = b"\n" + _git(top, "diff-tree", *options, "--format=%x00%H t%aI %P", "--", *paths, stdin=asked)
    for entry in output.split(b"\n\0")[1:]:
        header, _, patch = entry.partition(b"\n")
        commit, time, *parents = header.decode().split()
        yield commit, _with_patch(Commit(_time(time), parents[0] if parents else None), patch)


def _time(field: str) -> datetime:
    """git prints nothing, or an impossible offset, for a damaged time. The field opens with a letter, to be there."""
    try:
        return datetime.fromisoformat(field[1:])
    except ValueError:
        return datetime.fromtimestamp(0, UTC)


def _with_patch(commit: Commit, patch: bytes) -> Commit:
    for part in (b"\n" + patch).split(b"\ndiff --git ")[1:]:
        head, separator, hunks = part.partition(b"\n@@")
        if not separator:
            continue
        old, new = (_unquoted(line[4:].removesuffix(b"\t")) for line in head.split(b"\n")[-2:])
        if old == "/dev/null":
            commit.new_files.append(new[2:])
        number, added, its = 0, list[str](), commit.hunks.setdefault((old if new == "/dev/null" else new)[2:], [])
        for line in (b"@@" + hunks).split(b"\n"):
            if hunk := _HUNK.match(line):
                number, count, added = int(hunk[1]), int(hunk[2] or 1), []
                # With no line to remove, git names the one that the new ones follow.
                its.append(Hunk(number - bool(count), count, added))
            elif line.startswith(b"-"):
                commit.removed.append(Removed(old[2:], number, line[1:].decode(errors="replace")))
                number += 1
            elif line.startswith(b"+"):
                added.append(line[1:].decode(errors="replace"))
                if line[1:].strip():
                    commit.lines_added[new[2:]] = commit.lines_added.get(new[2:], 0) + 1
    return commit


def _unquoted(name: bytes) -> str:
    """git puts a name in quotes, with C's escapes, if it has a control character, a quote or a backslash."""
    if name.startswith(b'"'):
        name = codecs.decode(name[1:-1], "unicode_escape").encode("latin-1")
    return os.fsdecode(name)
