"""The commit in which each line of a file got its present form.

`git blame` takes a process for each file, and each reads the whole folder's listing again and again. So a file with a
plain history is rebuilt from its commits' patches, which git gives for many commits at once. Only one that was merged
or may have been renamed is left to `git blame`.
"""

from collections.abc import Callable, Container, Iterable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from itertools import islice
from pathlib import Path
from typing import NamedTuple, TypeVar

from memlab._system.workers import usable_cores
from memlab.sources.notes import git
from memlab.sources.tables.table import in_batches

Progress = Callable[[float], None]
Question = TypeVar("Question")
Answer = TypeVar("Answer")

_COMMITS_AT_ONCE = 100


class Version(NamedTuple):
    commit: str
    path: str


class _Recipe(NamedTuple):
    """The `commits` that made a version out of its `base`, or out of nothing, the latest first."""

    base: Version | None
    commits: list[str]


class Blames:
    """Those of one repository, at or under the path `within`. Paths are counted from its top."""

    def __init__(self, top: Path, within: str) -> None:
        self._top = top
        self.touches = git.touches(top, within)
        self.lines: dict[Version, list[git.Blamed]] = {}
        self.commits: dict[str, git.Commit] = {}
        self._places = {
            Version(touch.commit, path): place
            for path, touches in self.touches.items()
            for place, touch in enumerate(touches)
        }
        self._touch_of = {touch.commit: touch for touches in self.touches.values() for touch in touches}

    def before(self, version: Version) -> Version | None:
        """The file as it was before that commit. None where there was no commit before."""
        if (place := self._places.get(version)) is not None:
            touch, *earlier = self.touches[version.path][place : place + 2]
            if earlier and earlier[0].after == touch.before:
                return Version(earlier[0].commit, version.path)
        parent = self.commits[version.commit].parent
        return Version(parent, version.path) if parent else None

    def blame(self, versions: Iterable[Version], progress: Progress = lambda done: None) -> None:
        # The oldest first, so that each version of a file is rebuilt from the one before.
        wanted = sorted(set(versions) - self.lines.keys(), key=lambda each: (-self._places.get(each, 0), each))
        recipes: dict[Version, _Recipe] = {}
        for version in wanted:
            if recipe := self._recipe(version, recipes):
                recipes[version] = recipe
        self.read_commits((id for each in recipes.values() for id in each.commits), lambda done: progress(done / 2))
        for version, recipe in recipes.items():
            self.lines[version] = self._rebuilt(version.path, recipe)
        others = [version for version in wanted if version not in recipes]
        answers = _side_by_side(self._asked, others, lambda done: progress((1 + done) / 2))
        self.lines.update(zip(others, answers, strict=True))

    def read_commits(self, ids: Iterable[str], progress: Progress = lambda done: None) -> None:
        def read(some: list[str]) -> list[tuple[str, git.Commit]]:
            only_notes = all(id in self._touch_of and self._touch_of[id].only_notes for id in some)
            return list(git.commits(self._top, some, only_notes=only_notes))

        # In order of time, git finds most of what it unpacks for one commit still there for the next.
        times = {id: touch.time.timestamp() if (touch := self._touch_of.get(id)) else 0 for id in ids}
        wanted = sorted(times.keys() - self.commits.keys(), key=times.__getitem__)
        for commits in _side_by_side(read, list(in_batches(wanted, _COMMITS_AT_ONCE)), progress):
            self.commits.update(commits)

    def _recipe(self, version: Version, planned: Container[Version]) -> _Recipe | None:
        if version not in self._places or not git.is_markdown(version.path):
            return None
        touches, commits = self.touches[version.path], list[str]()
        blob = touches[self._places[version]].after
        for touch in islice(touches, self._places[version], None):
            if touch.after != blob or touch.before is None or git.is_nothing(blob):
                break
            if (base := Version(touch.commit, version.path)) in self.lines or base in planned:
                return _Recipe(base, commits)
            commits.append(touch.commit)
            if git.is_nothing(blob := touch.before):
                return None if touch.deletes else _Recipe(None, commits)
        return None

    def _rebuilt(self, path: str, recipe: _Recipe) -> list[git.Blamed]:
        lines = self.lines[recipe.base].copy() if recipe.base else []
        for commit in reversed(recipe.commits):
            for start, count, added in reversed(self.commits[commit].hunks.get(path, ())):
                # A line that changed only in its spaces stays with the commit that it had.
                kept = {"".join(old.text.split()): old for old in lines[start : start + count]}
                olds = (kept.pop("".join(text.split()), None) if kept else None for text in added)
                lines[start : start + count] = [
                    git.Blamed(old.commit if old else commit, path, text) for old, text in zip(olds, added, strict=True)
                ]
        return lines

    def _asked(self, version: Version) -> list[git.Blamed]:
        try:
            return git.blame(self._top, *version, self.touches.get(version.path, ()))
        except git.GitFailed as error:
            # The file was deleted in that commit, and is new again in the work tree.
            if "no such path" in str(error):
                return []
            raise


def _side_by_side(
    ask: Callable[[Question], Answer], questions: Sequence[Question], progress: Progress
) -> Iterator[Answer]:
    """In order, with one git at work for each core."""
    pool = ThreadPoolExecutor(usable_cores())
    try:
        for done, answer in enumerate(pool.map(ask, questions), 1):
            progress(done / len(questions))
            yield answer
    finally:
        pool.shutdown(cancel_futures=True)
