"""Which parts of which files are memories, and when each was written."""

import json
import os
from pathlib import Path

import pytest

from memlab.errors import InputError
from memlab.sources.logs import read_turns
from memlab.sources.notes.folders import is_notes
from memlab.sources.notes.reading import read_notes


def memories(path="."):
    return {note.id: note.block.text for note in read_notes(Path(path)).memories}


def test_a_memory_is_a_list_item_or_a_paragraph(folder):
    folder.write(
        "a.md",
        "---\ntitle: Not this\n---\n# Nor this\n\nA paragraph\nof two lines.\n\n- An item\n  - [x] A nested one\n\n"
        "```\n- fenced\n```\n\n    indented\n\n<!-- a comment -->\n\n| a | b |\n|---|---|\n| c | d |\n\n"
        "2026-05-04 10:00:01 ERROR lease expired\n\n1. Ünï **bold**\n\n---\n\n> Quoted\n\n"
        "user: when?\nassistant: soon\n\n## Its own heading\n\n- its own list\n",
    )
    assert memories() == {
        "a.md:6": "A paragraph\nof two lines.",
        "a.md:9": "An item",
        "a.md:10": "A nested one",
        "a.md:26": "Ünï **bold**",
        "a.md:30": "Quoted",
    }


def test_old_line_ends_and_no_break_spaces_make_the_same_items(folder):
    folder.write("a.md", "# Title\r\r-\xa0One\r-\xa0Two\r")
    assert memories() == {"a.md:3": "One", "a.md:4": "Two"}


def test_items_that_name_roles_are_no_pasted_conversation(folder):
    folder.write("a.md", "- user: Noor\n- assistant: Milo\n- Likes tea\n")
    assert len(memories()) == 3


FRONT = "---\ndate: 2026-01-03\n---\n"


@pytest.mark.parametrize(
    ("name", "text", "said", "basis"),
    [
        ("2026-02-09.md", FRONT + "# 2026-02-08\n- [2026-02-07 14:30] x", "2026-02-07T14:30", "stamp"),
        ("2026-02-09.md", FRONT + "# 2026-02-08\n- x", "2026-02-08", "heading"),
        ("2026-02-09.md", FRONT + "- x", "2026-02-09", "name"),
        ("topic.md", FRONT + "- x", "2026-01-03", "front matter"),
        (
            "topic.md",
            "\ufeff+++\r\ncreated = '2026-01-03T09:15:00+01:00'\r\n+++\r\nx",
            "2026-01-03T09:15",
            "front matter",
        ),
        ("2026-02-04-topic.md", "x", "2026-02-04", "name"),
        ("review_20260204.md", "x", "2026-02-04", "name"),
        ("2026/02/04.md", "x", "2026-02-04", "name"),
        ("2026-02-09.md", "- 19:04 EST: x", "2026-02-09T19:04", "stamp"),
        ("2026-02-09.md", "**Update (2026-02-12):** x", "2026-02-12", "stamp"),
        ("a.md", "- **2026-02-07**: y\n  - x", "2026-02-07", "stamp"),
        ("a.md", "# Memory: Tuesday, February 17th, 2026\n## Work\nx", "2026-02-17", "heading"),
        ("a.md", "## Notes for 17 Feb 2026\nx", "2026-02-17", "heading"),
        ("a.md", "## Current state (as of 2026-03-15)\nx", "2026-03-15", "heading"),
        ("2026-01-28.md", "## Setup (01:12 Jan 29)\nx", "2026-01-29", "heading"),
        ("a.md", "# 2026-02-06\n[2026-02-08 05:17:46] x", "2026-02-08T05:17", "stamp"),
        ("a.md", "# 17/02/2026\nx", "2026-02-17", "heading"),
        ("a.md", "# Report\n\n**Date:** Friday, February 20, 2026\n\n## Checks\nx", "2026-02-20", "heading"),
        ("2026-02-09.md", "## Deadline: 2026-04-01\nx", "2026-02-09", "name"),
        ("2026-02-09.md", "- 2026-04-01: the lease ends", "2026-02-09", "name"),
        ("a.md", "## 2026-02-09\ny\n## Other\nx", None, None),
        ("a.md", "- 2026-02-05 is the deadline", None, None),
        ("a.md", "## Trip on 2026-06-01\nx", None, None),
        ("a.md", "## Upgrade to 2026.2.6\nx", None, None),
        ("2026-02-09.md", "# February 8-9, 2026\nx", None, None),
        ("2026-02-09.md", "# 03/02/2026\nx", None, None),
        ("2026-13-45.md", "x", None, None),
        ("a.md", "x", None, None),
    ],
)
def test_the_clock_is_the_first_of_stamp_heading_name_and_front_matter(folder, name, text, said, basis):
    folder.write(name, text)
    clock = read_notes(Path()).memories[-1].clock
    assert (clock and clock.said.isoformat()[: len(said or "")], clock and clock.basis) == (said, basis)


def test_dependencies_ignored_files_and_links_are_passed_over_unless_named(repository, tmp_path):
    (tmp_path / "outside.md").write_text("- outside\n")
    repository.write(".gitignore", "private/\n*.local.md\n")
    for name in (".claude/memory/a.md", "node_modules/p/a.md", "private/a.md", "a.local.md", "env/a.md"):
        repository.write(name, "- x\n")
    repository.write("env/pyvenv.cfg", "")
    os.symlink(tmp_path / "outside.md", "out.md")
    os.symlink(tmp_path, "up")
    os.symlink("MEMORY.md", "twin.md")
    assert list(memories()) == ["MEMORY.md:3", ".claude/memory/a.md:1"]
    assert "2 links out of the folder" in read_notes(Path()).notices[0]
    for named in ("node_modules", "private", "a.local.md", "env", "out.md"):
        assert len(memories(named)) == 1


def test_a_file_that_is_not_text_is_refused_alone_and_named_in_a_folder(folder):
    folder.write("good.md", "- x\n")
    folder.write("old.md", "- ok\n- café\n".encode("cp1252"))
    with pytest.raises(InputError, match=r"old\.md:2 is not UTF-8"):
        memories("old.md")
    assert list(memories()) == ["good.md:1"]
    assert read_notes(Path()).passed_over == ["old.md"]


@pytest.mark.parametrize(
    ("names", "expected"),
    [
        ("a.md", True),
        ("MEMORY.md package.json", True),
        ("2026-02-08.md 2026-02-09.md events.jsonl", True),
        ("memory/2026-02-09.md state/queue.db", True),
        ("README.md", False),
        ("NOTES.md memories.jsonl", False),
        ("NOTES.md export.csv", False),
        ("session.jsonl memory/MEMORY.md memory/a.md", False),
        ("conversations.json a.md uploads/b.md", False),
        ("NOTES.md collection/mem0/storage.sqlite", False),
    ],
)
def test_a_store_or_a_log_with_some_markdown_beside_it_is_not_notes(folder, names, expected):
    for name in names.split():
        folder.write(name, "x\n")
    assert is_notes(".") is expected


def test_notes_are_a_log_for_resolve_and_for_python(folder):
    folder.write("memory/2026-06-10.md", "# 2026-06-10\n\n- I sold the kayak yesterday\n")
    folder.write("memory/MEMORY.md", "- Left Acme last month.\n")
    dated, undated = map(json.loads, folder.run("resolve", "memory").stdout.splitlines())
    assert (dated["id"], dated["dated_text"]) == ("memory/2026-06-10.md:3", "I sold the kayak yesterday (9 June 2026)")
    assert (undated["recorded_at"], undated["dated_text"]) == (None, "Left Acme last month.")
    assert len({turn.owner for turn in read_turns("memory")}) == 1


def test_deep_lists_and_long_files_are_read(folder):
    folder.write("deep.md", "- " * 5000 + "x\n")
    folder.write("long.md", "".join(f"- line {number}\n" for number in range(20_000)))
    assert len(memories()) == 20_001
