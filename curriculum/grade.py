"""Grade an exercise. Example: python curriculum/grade.py two-clocks"""

import argparse
import os
import sys
import traceback
from importlib.util import module_from_spec, spec_from_file_location
from pathlib import Path
from types import ModuleType
from typing import Any

from cases import Case, WrongAnswer, show

LESSONS = (
    "two-clocks",
    "validity-intervals",
    "temporal-questions",
    "relative-time-resolution",
    "evolution-and-correction",
    "known-time",
    "current-and-historical",
    "no-longer-true",
)


def lesson_named(name: str) -> str:
    """A lesson by its name, its number or any path inside its folder."""
    for number, lesson in enumerate(LESSONS, start=1):
        if name == str(number) or lesson in Path(name.lower()).parts:
            return lesson
    raise argparse.ArgumentTypeError(f"no lesson {name!r}: use 1 to {len(LESSONS)}, or one of {', '.join(LESSONS)}")


def load(path: Path, name: str) -> ModuleType:
    spec = spec_from_file_location(name, path)
    if spec is None or spec.loader is None:
        raise ImportError("not a .py file")
    module = sys.modules[name] = module_from_spec(spec)
    spec.loader.exec_module(module)
    return module


def describe(error: Exception, path: Path) -> str:
    """The error, with the last line of the learner's file that it passed through."""
    lines = [frame.lineno for frame in traceback.extract_tb(error.__traceback__) if Path(frame.filename) == path]
    return f"{type(error).__name__}: {error}" + (f" (line {lines[-1]} of {path.name})" if lines else "")


class Watched:
    """The learner's module as one check sees it. It notes the names that are used, and the calls made."""

    def __init__(self, module: ModuleType) -> None:
        self.module = module
        self.names: set[str] = set()
        self.calls: list[tuple[str, tuple[object, ...]]] = []

    def __getattr__(self, name: str) -> Any:
        if not hasattr(self.module, name):
            raise NotImplementedError(f"the file has no {name}")
        self.names.add(name)
        found = getattr(self.module, name)

        def call(*arguments: object) -> Any:
            self.calls.append((name, arguments))
            return found(*arguments)

        return found if isinstance(found, type) else call


def problem_with(case: Case, you: Watched, path: Path) -> list[str]:
    """The lines that explain a failure, ending in a hint; none if the check passes."""
    hint = case.hint
    try:
        result = case.attempt(you)
        if result == case.expected:
            return []
        outcome = [f"expected  {show(case.expected)}", f"got       {show(result)}"]
    except NotImplementedError:
        raise
    except WrongAnswer as wrong:
        return [*str(wrong).splitlines(), f"hint      {hint}"]
    except Exception as error:
        outcome = [f"raised    {describe(error, path)}"]
        if isinstance(error, NameError | ImportError):
            hint = "Check the name's spelling, and that your file imports it or sets it before this line."
    outcome.append(f"hint      {hint}")
    if case.given:
        return [*(f"given     {line}" for line in case.given.splitlines()), *outcome]
    return [*(f"called    {name}({', '.join(map(show, arguments))})" for name, arguments in you.calls), *outcome]


def grade(title: str, cases: list[Case], learner: ModuleType, path: Path, hinted: set[str]) -> bool:
    """A hint takes the checks before it as passed, so each function earns one hint, for its first failure."""
    print(f"\n{title}")
    passed = 0
    for case in cases:
        you = Watched(learner)
        try:
            problem = problem_with(case, you, path)
        except NotImplementedError as missing:
            print(f"  todo  {case.title}" + (f" ({missing})" if missing.args else ""))
            continue
        if not problem:
            print(f"  ok    {case.title}")
            passed += 1
        elif hinted & you.names:
            print(f"  FAIL  {case.title} (mend the failure above first)")
        else:
            print(f"  FAIL  {case.title}", *problem, sep="\n        ")
            hinted |= you.names
    print(f"{title}: {passed} of {len(cases)} passed")
    return passed == len(cases)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("lesson", type=lesson_named, help="a lesson's name or number")
    parser.add_argument("file", nargs="?", type=Path, help="your answer; default: the lesson's lab/exercise.py")
    arguments = parser.parse_args()
    lab = Path(__file__).resolve().parent / "advanced" / arguments.lesson / "lab"
    path = (arguments.file or lab / "exercise.py").resolve()
    if not path.is_file():
        parser.error(f"there is no file {path}")

    # A cached copy of the learner's file can outlive a quick edit that keeps its size.
    sys.dont_write_bytecode = True
    sys.path.insert(0, str(lab))
    checks = load(lab / "checks.py", "checks")
    print(f"Grading {os.path.relpath(path)}")
    try:
        learner = load(path, "learner")
    except Exception as error:
        print(f"The file does not load. {describe(error, path)}")
        return 1
    hinted: set[str] = set()
    solved = grade("Exercise", checks.EXERCISE, learner, path, hinted)
    grade("Stretch (optional)", checks.STRETCH, learner, path, hinted)
    return 0 if solved else 1


if __name__ == "__main__":
    sys.exit(main())
