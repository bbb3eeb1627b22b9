"""No test reads an exercise.py: that file is the learner's, in whatever state they leave it."""

import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

CURRICULUM = Path(__file__).parents[2] / "curriculum"

# A mistake that a learner might make: the lesson, the solution's words, the wrong ones, and the hint that they earn.
MISTAKES = [
    ("two-clocks", "/ len(dated)", "/ len(memories)", "must not dilute"),
    ("two-clocks", "event_start(memory) is not None]", "memory.happened_at]", "either valid_from or happened_at"),
    ("validity-intervals", "when < end)", "when <= end)", "half-open"),
    ("temporal-questions", "memory.valid_to > start", "memory.valid_to >= start", "half-open"),
    ("relative-time-resolution", " % 7 or 7", " % 7", "0 days means 7"),
    ("relative-time-resolution", "(day=1), end", "(day=1), end - DAY", "ends on the first of this month"),
    ("evolution-and-correction", "valid_from=moved_at", "valid_from=told_at", "not of the ticket"),
    ("known-time", "known_at=bookmark(number)", "known_at=bookmark(0)", "keep that secret"),
    ("known-time", ", tzinfo=UTC", "", "tzinfo=UTC, and do not read"),
    ("known-time", "{page['part']}", "{number}", "not from the page number"),
    ("current-and-historical", "key=lambda e: e.valid_from", "key=lambda e: e.recorded_at", "greatest valid_from"),
    ("no-longer-true", "sure and sure.value", "sure and (sure.value or sure.latest)", "another clock"),
]
STRETCH_MISTAKES = [
    ("temporal-questions", "import memlab\n", "", "that your file imports it"),
    ("two-clocks", "abs(start - written)", "start - written", "Take abs()"),
    ("two-clocks", "<= timedelta", "< timedelta", "Five seconds exactly"),
    ("two-clocks", ") <= timedelta(seconds=5)", ").seconds <= 5", "leaves out its days"),
    ("two-clocks", " or written is None", "", "or no recorded_at"),
    ("two-clocks", ", microsecond=0", "", "to the microsecond"),
    ("relative-time-resolution", "zone).astimezone(UTC)", "zone)", "by the wall clock"),
    ("known-time", "known_at=bookmark(position)", "known_at=bookmark(number)", "position in `order`"),
    ("current-and-historical", " and e.recorded_at <= known_at", "", "recorded_at is after known_at"),
]
LESSONS = sorted(path.parent.name for path in CURRICULUM.glob("advanced/*/index.md"))


def grade(*arguments, curriculum=CURRICULUM):
    command = [sys.executable, curriculum / "grade.py", *arguments]
    return subprocess.run(command, capture_output=True, encoding="utf-8", timeout=120)


def solution(lesson):
    return CURRICULUM / "advanced" / lesson / "lab/solution.py"


def grade_mistake(lesson, right, wrong, folder):
    (folder / "mine.py").write_text(solution(lesson).read_text().replace(right, wrong))
    return grade(lesson, folder / "mine.py")


def test_every_lesson_has_a_mistake():
    assert {lesson for lesson, *_ in MISTAKES} == set(LESSONS)


@pytest.mark.parametrize("lesson", LESSONS)
def test_a_right_solution_passes_with_its_stretch(lesson):
    result = grade(lesson, solution(lesson))
    assert result.returncode == 0, result.stdout + result.stderr
    assert "FAIL" not in result.stdout
    assert "todo" not in result.stdout


@pytest.mark.parametrize(("lesson", "right", "wrong", "hint"), MISTAKES + STRETCH_MISTAKES)
def test_a_wrong_solution_gets_the_hint_for_its_mistake_first(lesson, right, wrong, hint, tmp_path):
    result = grade_mistake(lesson, right, wrong, tmp_path)
    assert result.returncode == ((lesson, right, wrong, hint) in MISTAKES)
    assert hint in re.findall(r"hint  .*", result.stdout)[0]


def test_a_failure_shows_its_call_and_one_cause_earns_one_hint(tmp_path):
    report = grade_mistake("relative-time-resolution", "(day=1), end", "(day=1), end - DAY", tmp_path).stdout
    assert re.findall(r"(?:called|expected|got)  +(.*)", report) == [
        "last_month(2026-05-15)",
        "(2026-04-01, 2026-05-01)",
        "(2026-04-01, 2026-04-30)",
    ]
    assert (report.count("FAIL"), report.count("hint")) == (3, 1)


def test_an_error_inside_the_suite_keeps_its_line(tmp_path):
    report = grade_mistake("current-and-historical", "e.target", "e.taget", tmp_path).stdout
    assert re.search(r"AttributeError: .*taget.* \(line \d+ of mine.py\)", report)


def test_the_learners_file_is_the_default_and_the_stretch_is_optional(tmp_path):
    copy = shutil.copytree(CURRICULUM, tmp_path / "curriculum")
    unfinished = solution("two-clocks").read_text() + "\ndef disguise(memory):\n    raise NotImplementedError\n"
    (copy / "advanced/two-clocks/lab/exercise.py").write_text(unfinished)
    result = grade("1", curriculum=copy)
    assert result.returncode == 0
    assert "Stretch (optional): 0 of 6 passed" in result.stdout


@pytest.mark.parametrize(
    ("code", "message"),
    [
        ("def is_copy(memory):\n    raise NotImplementedError\n", "todo  an equal time is a copy"),
        ("def is_copy(memory):\n    return 1 / 0\n", "ZeroDivisionError: division by zero (line 2 of mine.py)"),
        ("def iscopy(memory):\n    return True\n", "todo  an equal time is a copy (the file has no is_copy)"),
        ("def is_copy(memory)\n", "The file does not load. SyntaxError"),
    ],
)
def test_unfinished_work_fails_without_a_traceback(code, message, tmp_path):
    (tmp_path / "mine.py").write_text(code)
    result = grade("two-clocks", tmp_path / "mine.py")
    assert (result.returncode, result.stderr) == (1, "")
    assert message in result.stdout


@pytest.mark.parametrize(("arguments", "message"), [(["9"], "use 1 to 8"), (["1", "absent.py"], "there is no file")])
def test_bad_usage_is_named(arguments, message):
    result = grade(*arguments)
    assert result.returncode == 2
    assert message in result.stderr
