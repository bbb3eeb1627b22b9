"""Runs each page's `python` blocks and `$ memlab` lines, in order, in a scratch folder that holds data/.

Where a console block shows a command's output, the real one must begin so. A line of `...` stands for lines left out.
"""

import importlib
import re
import shlex
import shutil
from pathlib import Path

import pytest
from click.testing import CliRunner

from memlab.cli import app

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", ROOT / "CONTRIBUTING.md", *sorted((ROOT / "docs").glob("*.md"))]
BLOCK = re.compile(r"^```(python|console)\n(.*?)^```", re.MULTILINE | re.DOTALL)
COMMAND = re.compile(r"^\$ (?:pip install uv && uv run )?memlab (.*)\n((?:(?!\$ ).*\n)*)", re.MULTILINE)


def as_pattern(shown):
    return "".join(r"(?:.*\n)*" if line.strip() == "..." else re.escape(line) + "\n" for line in shown.splitlines())


@pytest.mark.parametrize(
    "page", [page for page in PAGES if BLOCK.search(page.read_text("utf-8"))], ids=lambda p: p.name
)
def test_a_pages_examples_run_and_print_what_it_shows(page, tmp_path, monkeypatch):
    shutil.copytree(ROOT / "data", tmp_path / "data")
    monkeypatch.chdir(tmp_path)
    names = {}
    for language, block in BLOCK.findall(page.read_text("utf-8")):
        if language == "python":
            exec(compile(block, page.name, "exec"), names)
            continue
        for source, copy in re.findall(r"^\$ cp (\S+) (\S+)$", block, re.MULTILINE):
            shutil.copy(source, copy)
        for arguments, shown in COMMAND.findall(block):
            result = CliRunner().invoke(app, shlex.split(arguments), catch_exceptions=False)
            assert result.exit_code == 0, result.output
            if shown.strip():
                assert re.match(as_pattern(shown.strip("\n")), result.stdout.strip("\n") + "\n"), result.stdout


@pytest.mark.parametrize(
    "page", [*PAGES, *sorted(ROOT.glob("curriculum/**/*.md"))], ids=lambda p: str(p.relative_to(ROOT))
)
def test_links_lead_somewhere(page):
    for file, anchor in re.findall(r"\]\((?!https?:)([^)#\s]*)#?([^)\s]*)\)", page.read_text("utf-8")):
        target = page.parent / file if file else page
        assert target.exists(), file
        assert not anchor or anchor in anchors_of(target), f"{file}#{anchor}"


def anchors_of(page):
    headings = re.findall(r"^#+ (.+)", page.read_text("utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def commands(group, prefix="memlab"):
    for name, command in group.commands.items():
        yield from commands(command, f"{prefix} {name}") if hasattr(command, "commands") else [(prefix, name, command)]


def test_every_command_has_help_and_a_place_in_the_manual():
    manual = "\n".join(page.read_text("utf-8") for page in PAGES)
    for prefix, name, command in commands(app):
        assert command.help
        assert f"{prefix} {name}" in manual or f"`{name}`" in manual, name


@pytest.mark.parametrize("group", [[], ["ledger"]])
def test_a_list_of_commands_cuts_no_summary_short(group):
    assert "..." not in CliRunner().invoke(app, [*group, "--help"]).stdout.partition("Commands:")[2]


def test_the_reference_lists_the_public_names_and_each_exists():
    listed, module = {}, None
    for row in re.findall(r"^\| (`memlab[\w.]*` )?\| ([^|]+)", (ROOT / "docs/reference.md").read_text("utf-8"), re.M):
        module = row[0].strip("` ") or module
        listed.setdefault(module, set()).update(re.findall(r"`(\w+)`", row[1]))
    for module in ("memlab", "memlab.temporal", "memlab.ledger", "memlab.suite"):
        assert listed[module] == set(importlib.import_module(module).__all__), module
    for module, names in listed.items():
        if "spark" not in module:
            assert all(hasattr(importlib.import_module(module), name) for name in names), module
