"""When git shows that a line was written. A commit that only imported, moved or reworded it does not show that."""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import date, datetime, timedelta
from functools import cached_property
from itertools import compress, pairwise
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from memlab.sources.notes import git
from memlab.sources.notes.blame import Blames, Progress, Version
from memlab.sources.notes.stamps import day_in_name

MOST_NEW_FILES = 4
MOST_NEW_LINES = 200
MOST_LINES_OF_THE_FIRST_NOTE = 10
MOST_LINES_OF_ONE_SITTING = 20
MOVES_FOLLOWED = 20
FIRST_YEAR = 1990

UNCOMMITTED = "it is not committed"
FIRST_COMMIT = "it is as old as the history, which may be a shallow clone's"
IMPORTED = "its commit added many notes at once"
NO_TIME = "its commit has a placeholder for a time"
REWORDED = "its commit only reworded it"

_PIN = re.compile(r"\([^()]{0,60}\b\d{4}s?(?:,? \d\d:\d\d|[-/]\d\d|\.\.)*\)")
_LIST_MARK = re.compile(r"^[\W_]*(?:\d+[.)]\s)?\s*(?:\[[ xX]\])?")
_WORD = re.compile(r"[^\W_]+")


class Written(NamedTuple):
    """The line may be as old as `since`, where its commit is a large one or brings that day's note."""

    commit: str
    time: datetime
    since: date | None


class Undated(NamedTuple):
    """`there_by` is the time of a commit that has the line."""

    reason: str
    there_by: datetime | None = None


Origin = Written | Undated


def words_of(line: str) -> str:
    """What is left of a line when its markup, its tick and its pins are taken away."""
    return " ".join(_WORD.findall(_LIST_MARK.sub("", _PIN.sub("", line), count=1).lower()))


@dataclass
class _Change:
    """`verdict` holds for the lines that are new in the commit. `removed` finds the others by their words."""

    verdict: Origin
    time: datetime
    removed: dict[str, list[git.Removed]]
    word_pairs: set[int]


class History:
    """That of one repository, at or under the path `within`. Paths are counted from its top."""

    def __init__(self, top: Path, within: str) -> None:
        self._top, self._blames = top, Blames(top, within)
        self._changes: dict[str, _Change] = {}

    def first_committed(self, path: str) -> datetime | None:
        return touches[-1].time if (touches := self._blames.touches.get(path)) else None

    def last_committed(self, path: str) -> datetime | None:
        return touches[0].time if (touches := self._blames.touches.get(path)) else None

    def origins(self, files: Mapping[str, Sequence[str]], progress: Progress) -> dict[str, list[Origin]]:
        """One for each line of each file, given as it now stands."""
        blames = self._blames
        latest = [Version(touches[0].commit, path) for path in files if (touches := blames.touches.get(path))]
        blames.blame(latest, progress)
        origins: dict[str, list[Origin]] = {path: [Undated(UNCOMMITTED)] * len(lines) for path, lines in files.items()}
        open_lines = {
            (version.path, number): line
            for version in latest
            for number, line in _matched(files[version.path], blames.lines[version]).items()
        }
        for _ in range(MOVES_FOLLOWED):
            blames.read_commits(blamed.commit for _, blamed in open_lines.values())
            moved = {}
            for (path, number), (words, blamed) in open_lines.items():
                change = self._change(blamed.commit)
                sources = change.removed.get(words, [])
                sources = [each for each in sources if each.path == blamed.path] or sources
                if len(sources) == 1 and (version := blames.before(Version(blamed.commit, sources[0].path))):
                    moved[path, number] = words, version, sources[0].line
                is_old = sources or _echoes(words, change.word_pairs)
                origins[path][number] = Undated(REWORDED, change.time) if is_old else change.verdict
            blames.blame(version for _, version, _ in moved.values())
            open_lines = {
                place: (words, blames.lines[version][line - 1])
                for place, (words, version, line) in moved.items()
                if line <= len(blames.lines[version])
            }
        return origins

    def _change(self, id: str) -> _Change:
        if id not in self._changes:
            commit, removed = self._blames.commits[id], defaultdict[str, list[git.Removed]](list)
            gone = [words_of(line.text) for line in commit.removed]
            for words, line in zip(gone, commit.removed, strict=True):
                removed[words].append(line)
            self._changes[id] = _Change(self._verdict(id, commit), commit.time, dict(removed), _pairs_in(gone))
        return self._changes[id]

    @cached_property
    def _with_their_first_note(self) -> set[tuple[str, str]]:
        """Commits and folders. One question to git shows this for all, where `has_notes` takes one for each."""
        notes = (path for path in self._blames.touches if git.is_a_note(path) and "\n" not in path)
        firsts: dict[str, str] = {}
        for path in sorted(notes, key=lambda path: self._blames.touches[path][-1].time):
            firsts.setdefault(str(PurePosixPath(path).parent), path)
        homes = [
            home
            for commit in self._blames.commits.values()
            for home in _homes_of_new_files(commit)
            if home[1] in firsts
        ]
        return set(compress(homes, git.have(self._top, [(commit, firsts[folder]) for commit, folder in homes])))

    def _verdict(self, id: str, commit: git.Commit) -> Origin:
        if commit.time.year < FIRST_YEAR:
            return Undated(NO_TIME)
        if commit.parent is None:
            return Undated(FIRST_COMMIT, commit.time)
        if len(commit.new_files) > MOST_NEW_FILES or sum(commit.lines_added.values()) > MOST_NEW_LINES:
            return Undated(IMPORTED, commit.time)
        new_lines = sum(commit.lines_added.get(path, 0) for path in commit.new_files)
        if new_lines > MOST_LINES_OF_THE_FIRST_NOTE or len(commit.new_files) > 2:
            unknown = _homes_of_new_files(commit) - self._with_their_first_note
            if not all(git.has_notes(self._top, *home) for home in unknown):
                return Undated(IMPORTED, commit.time)
        today = commit.time.date()
        days = [day for path in commit.lines_added if (day := day_in_name(PurePosixPath(path)))]
        if sum(commit.lines_added.values()) > MOST_LINES_OF_ONE_SITTING:
            days.append(today - timedelta(weeks=1))
        since = min((day for day in days if today - timedelta(300) < day < today), default=None)
        return Written(id, commit.time, since)


def _homes_of_new_files(commit: git.Commit) -> set[tuple[str, str]]:
    """Their folders, each with the commit before."""
    return {(commit.parent, str(PurePosixPath(path).parent)) for path in commit.new_files if commit.parent}


def origins_of_an_edit(before: Sequence[str], after: Sequence[str], time: datetime) -> list[Origin]:
    """One for each line of `after`. Only those that the edit wrote anew were written at `time`."""
    old, new = (list(map(words_of, lines)) for lines in (before, after))
    kept, gone = set(old), set(old).difference(new)
    pairs = _pairs_in(filter(gone.__contains__, old))
    return [Undated(REWORDED) if words in kept or _echoes(words, pairs) else Written("", time, None) for words in new]


def _pairs_in(lines: Iterable[str]) -> set[int]:
    return set(map(hash, pairwise(" ".join(lines).split())))


def _matched(lines: Sequence[str], committed: Sequence[git.Blamed]) -> dict[int, tuple[str, git.Blamed]]:
    """Each present line's words and committed line. Lines with the same words match in order, if they are as many."""
    now, then = defaultdict[str, list[int]](list), defaultdict[str, list[git.Blamed]](list)
    words_by_line = {line: words_of(line) for line in {*lines, *(blamed.text for blamed in committed)}}
    for number, line in enumerate(lines):
        now[words_by_line[line]].append(number)
    for blamed in committed:
        then[words_by_line[blamed.text]].append(blamed)
    return {
        number: (words, blamed)
        for words, numbers in now.items()
        if words and len(numbers) == len(then[words])
        for number, blamed in zip(numbers, then[words], strict=True)
    }


def _echoes(words: str, removed_pairs: set[int]) -> bool:
    """Whether much of a line stood in those that its commit removed, as after an edit or a new wrapping."""
    pairs = list(map(hash, pairwise(words.split()))) if removed_pairs else []
    return bool(pairs) and 3 * sum(pair in removed_pairs for pair in pairs) >= len(pairs)
