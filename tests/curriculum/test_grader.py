"""No test reads an exercise.py: that file is the learner's, in whatever state they leave it."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest

CURRICULUM = Path(__file__).parents[2] / "curriculum"

# For each lesson, a mistake that a learner might make, and the hint that it must earn.
MISTAKES = {
    "two-clocks": ("/ len(dated)", "/ len(memories)", "must not dilute"),
    "validity-intervals": ("when < end)", "when <= end)", "half-open"),
    "temporal-questions": ("memory.valid_to > start", "memory.valid_to >= start", "half-open"),
    "relative-time-resolution": (" % 7 or 7", " % 7", "0 days means 7"),
    "evolution-and-correction": ("valid_from=moved_at", "valid_from=told_at", "not of the ticket"),
    "known-time": ("known_at=bookmark(number)", "known_at=bookmark(0)", "keep that secret"),
    "current-and-historical": ("key=lambda e: e.valid_from", "key=lambda e: e.recorded_at", "greatest valid_from"),
}


def grade(*arguments, curriculum=CURRICULUM):
    command = [sys.executable, curriculum / "grade.py", *arguments]
    return subprocess.run(command, capture_output=True, encoding="utf-8", timeout=120)


def solution(lesson):
    return CURRICULUM / "advanced" / lesson / "lab/solution.py"


def test_every_lesson_has_a_mistake():
    assert set(MISTAKES) == {path.parent.name for path in CURRICULUM.glob("advanced/*/index.md")}


@pytest.mark.parametrize("lesson", MISTAKES)
def test_a_right_solution_passes_with_its_stretch(lesson):
    result = grade(lesson, solution(lesson))
    assert result.returncode == 0, result.stdout + result.stderr
    assert "FAIL" not in result.stdout
    assert "todo" not in result.stdout


@pytest.mark.parametrize("lesson", MISTAKES)
def test_a_wrong_solution_fails_with_the_hint_for_its_mistake(lesson, tmp_path):
    right, wrong, hint = MISTAKES[lesson]
    (tmp_path / "mine.py").write_text(solution(lesson).read_text().replace(right, wrong))
    result = grade(lesson, tmp_path / "mine.py")
    assert result.returncode == 1
    assert hint in result.stdout


def test_the_learners_file_is_the_default_and_the_stretch_is_optional(tmp_path):
    copy = shutil.copytree(CURRICULUM, tmp_path / "curriculum")
    unfinished = solution("two-clocks").read_text() + "\ndef disguise(memory):\n    raise NotImplementedError\n"
    (copy / "advanced/two-clocks/lab/exercise.py").write_text(unfinished)
    result = grade("1", curriculum=copy)
    assert result.returncode == 0
    assert "Stretch (optional): 0 of 3 passed" in result.stdout


@pytest.mark.parametrize(
    ("code", "message"),
    [
        ("def is_copy(memory):\n    raise NotImplementedError\n", "todo  an equal time is a copy"),
        ("def is_copy(memory):\n    return 1 / 0\n", "ZeroDivisionError: division by zero (line 2 of mine.py)"),
        ("def is_copy(memory)\n", "The file does not load. SyntaxError"),
    ],
)
def test_unfinished_work_fails_without_a_traceback(code, message, tmp_path):
    (tmp_path / "mine.py").write_text(code)
    result = grade("two-clocks", tmp_path / "mine.py")
    assert (result.returncode, result.stderr) == (1, "")
    assert message in result.stdout


@pytest.mark.parametrize(("arguments", "message"), [(["8"], "use 1 to 7"), (["1", "absent.py"], "there is no file")])
def test_bad_usage_is_named(arguments, message):
    result = grade(*arguments)
    assert result.returncode == 2
    assert message in result.stderr
