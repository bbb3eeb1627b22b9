"""Grade an exercise. Example: python curriculum/grade.py two-clocks"""

import argparse
import os
import sys
import traceback
from importlib.util import module_from_spec, spec_from_file_location
from pathlib import Path
from types import ModuleType

from cases import Case

LESSONS = (
    "two-clocks",
    "validity-intervals",
    "temporal-questions",
    "relative-time-resolution",
    "evolution-and-correction",
    "known-time",
    "current-and-historical",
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


def grade(title: str, cases: list[Case], learner: ModuleType, path: Path) -> bool:
    print(f"\n{title}")
    passed = 0
    for case in cases:
        try:
            result = case.attempt(learner)
            problem = None if result == case.expected else f"expected {case.expected!r}, got {result!r}"
        except NotImplementedError:
            print(f"  todo  {case.title}")
            continue
        except Exception as error:
            problem = describe(error, path)
        if problem:
            print(f"  FAIL  {case.title}\n        {problem}\n        hint: {case.hint}")
        else:
            print(f"  ok    {case.title}")
            passed += 1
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
    solved = grade("Exercise", checks.EXERCISE, learner, path)
    grade("Stretch (optional)", checks.STRETCH, learner, path)
    return 0 if solved else 1


if __name__ == "__main__":
    sys.exit(main())
