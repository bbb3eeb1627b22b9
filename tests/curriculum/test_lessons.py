"""Every lab runs as it is, and its lesson quotes nothing that it does not print."""

import ast
import json
import re
import runpy
import subprocess
import sys
from functools import cache
from importlib import import_module
from pathlib import Path

import pytest

CURRICULUM = Path(__file__).parents[2] / "curriculum"
LESSONS = sorted(path.parent.name for path in CURRICULUM.glob("advanced/*/index.md"))
NUMBER = re.compile(r"(?<![\w.])\d+(?:\.\d+)?(?!\w)")


@cache
def output(lesson, *options):
    lab = CURRICULUM / "advanced" / lesson / "lab/lab.py"
    command = [sys.executable, lab, *options]
    result = subprocess.run(command, capture_output=True, encoding="utf-8", cwd=lab.parent, timeout=120)
    assert (result.returncode, result.stderr) == (0, "")
    return result.stdout


def page(lesson):
    return (CURRICULUM / "advanced" / lesson / "index.md").read_text(encoding="utf-8")


def numbers(text):
    return set(map(float, NUMBER.findall(text)))


@pytest.mark.parametrize("lesson", LESSONS)
def test_quoted_output_is_the_labs_own(lesson):
    blocks = re.findall(r"```text\n(.*?)```", page(lesson), re.DOTALL)
    assert blocks
    for block in blocks:
        assert block in output(lesson)


@pytest.mark.parametrize("lesson", LESSONS)
def test_every_figure_in_the_prose_is_printed_by_the_lab(lesson):
    prose = re.sub(r"\A# .*?\n|```.*?```|`.*?`", "", page(lesson), flags=re.DOTALL)
    assert numbers(prose) - numbers(output(lesson)) == set()


def test_the_lessons_python_runs():
    blocks = [block for lesson in LESSONS for block in re.findall(r"```python\n(.*?)```", page(lesson), re.DOTALL)]
    assert blocks
    for block in blocks:
        exec(block, {})


def test_lessons_import_only_public_names_that_the_manual_shows():
    manual = " ".join(path.read_text(encoding="utf-8") for path in CURRICULUM.parent.glob("docs/*.md"))
    sources = [path.read_text(encoding="utf-8") for path in CURRICULUM.rglob("*.py")]
    sources += [block for lesson in LESSONS for block in re.findall(r"```python\n(.*?)```", page(lesson), re.DOTALL)]
    used = set()
    for node in (node for source in sources for node in ast.walk(ast.parse(source))):
        if isinstance(node, ast.ImportFrom) and node.module.startswith("memlab"):
            used |= {(node.module, alias.name) for alias in node.names}
        elif isinstance(node, ast.Import):
            assert not any(alias.name.startswith("memlab.") for alias in node.names)
        elif isinstance(node, ast.Attribute) and getattr(node.value, "id", None) == "memlab":
            used.add(("memlab", node.attr))
    assert used
    assert [(module, name) for module, name in used if name not in import_module(module).__all__] == []
    assert [name for _, name in used if not re.search(rf"\b{name}\b", manual)] == []


def test_the_story_can_be_read_whole():
    told = " ".join(output("known-time", "--story").split())
    lines = (CURRICULUM.parent / "data/story.jsonl").read_text(encoding="utf-8").splitlines()
    assert [json.loads(line)["text"] in told for line in lines] == [True] * 12


def test_the_readme_lists_the_lessons_in_their_own_order():
    listed = re.findall(r"\(advanced/([\w-]+)/index\.md\)", (CURRICULUM / "README.md").read_text(encoding="utf-8"))
    assert sorted(listed) == LESSONS
    assert [page(lesson)[:4] for lesson in listed] == [f"# {number}." for number in range(1, len(LESSONS) + 1)]


def test_links_lead_somewhere():
    for path in [CURRICULUM / "README.md", *CURRICULUM.glob("advanced/*/index.md")]:
        for link in re.findall(r"\]\(([^)#]+)", path.read_text(encoding="utf-8")):
            assert (path.parent / link).exists(), f"{path}: {link}"


def test_the_first_lab_finds_the_copies_then_the_errors_then_the_false_comfort():
    assert re.search(
        r"37 of 37.*derived +0.*end +0.* 249 .* 49 .* 7 .*34 of 37",
        output("two-clocks"),
        re.DOTALL,
    )


def test_all_eleven_gates_pass_on_story_dates_and_each_can_fail():
    columns = runpy.run_path(str(CURRICULUM / "advanced/known-time/lab/lab.py"))["compare"]()
    assert list(columns["story"].values()) == [True] * 11
    assert not all(columns["ingest"].values())
    assert [gate for gate in columns["story"] if all(results[gate] for results in columns.values())] == []
