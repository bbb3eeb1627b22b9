"""A line is dated by the commit that wrote it, and by no other."""

import os
import random
from pathlib import Path

import pytest

from memlab.sources.notes import git, history
from memlab.sources.notes.blame import Blames, Version
from memlab.sources.notes.reading import read_notes

OLD = "# Memory\n\n- Likes tea.\n"
LEFT = "- Left Acme for a smaller firm last month.\n"


def dated(words="Acme", path="."):
    [note] = [note for note in read_notes(Path(path)).memories if words in note.block.text]
    return str(note.clock.said.date()) if note.clock else note.dated


def pinned(folder, name="MEMORY.md"):
    folder.run("pin", ".")
    return folder.read(name)


@pytest.fixture
def written(repository):
    repository.commit("2025-06-10", {"MEMORY.md": OLD + LEFT})
    return repository


def test_a_line_has_its_authors_time_and_not_the_files(written):
    written.commit("2025-09-01", {"MEMORY.md": OLD + LEFT + "- Bought a kayak yesterday.\n"})
    os.utime("MEMORY.md", (0, 0))
    assert pinned(written).endswith("last month (May 2025).\n- Bought a kayak yesterday (31 August 2025).\n")


def test_the_first_commit_dates_nothing(written):
    assert dated("tea") == history.FIRST_COMMIT


def test_a_commit_with_a_placeholder_for_a_time_dates_nothing(repository):
    repository.commit("1980-01-01", {"MEMORY.md": OLD + LEFT})
    assert dated() == history.NO_TIME


def test_an_uncommitted_line_has_no_clock_and_moves_no_other(written):
    written.write("MEMORY.md", "- Swam yesterday.\n" + OLD + LEFT)
    written.write("new.md", "- Rowed yesterday.\n")
    assert (dated("Swam"), dated("Rowed"), dated()) == (history.UNCOMMITTED, history.UNCOMMITTED, "2025-06-10")


def test_a_repository_with_no_commit_dates_nothing(folder):
    folder.git("init")
    folder.write("MEMORY.md", LEFT)
    assert (dated(), read_notes(Path()).notices) == (history.UNCOMMITTED, [])


def test_a_shallow_clone_dates_only_what_came_after_its_first_commit(written, tmp_path):
    written.commit("2025-07-01", {"other.txt": ""})
    written.commit("2025-08-01", {"MEMORY.md": OLD + LEFT + "- Swam yesterday.\n"})
    written.git("clone", "--depth", "2", written.path.as_uri(), str(tmp_path / "shallow"))
    assert (dated(path="../shallow"), dated("Swam", "../shallow")) == (history.FIRST_COMMIT, "2025-08-01")


@pytest.mark.parametrize(
    "files",
    [
        {f"{name}.md": f"- {name}\n" for name in "abcde"} | {"f.md": LEFT},
        {"MEMORY.md": OLD + LEFT + "".join(f"- fact {number}\n" for number in range(300))},
        {"bank/context.md": LEFT + "".join(f"- fact {number}\n" for number in range(12))},
    ],
    ids=["many files", "many lines", "the first notes of a folder"],
)
def test_a_commit_that_brings_many_notes_dates_none(repository, files):
    repository.commit("2025-06-10", files)
    assert dated() == history.IMPORTED


@pytest.mark.parametrize(
    "files",
    [
        {"MEMORY.md": (OLD + LEFT).replace("- ", "* ")},
        {"MEMORY.md": (OLD + LEFT).replace("\n", "\r\n")},
        {"MEMORY.md": OLD + LEFT.replace("- Left Acme", "1. [x] Left **Acme**")},
        {"MEMORY.md": OLD + LEFT.replace("month", "month (May 2025)")},
        {"MEMORY.md": LEFT + OLD},
        {"MEMORY.md": OLD, 'wörk "life".md': LEFT},
    ],
    ids=["bullets", "line ends", "markup", "a pin", "moved up", "moved to another file"],
)
def test_a_line_that_was_moved_or_reformatted_keeps_its_day(written, files):
    written.commit("2025-11-20", files)
    assert dated() == "2025-06-10"


def test_a_renamed_file_keeps_its_days(written):
    written.git("mv", "MEMORY.md", "my notes.md")
    written.commit("2025-11-20")
    assert dated() == "2025-06-10"


@pytest.mark.parametrize("line", [LEFT.replace("firm ", "firm\n  "), LEFT.replace("smaller", "much smaller")])
def test_a_line_that_was_wrapped_or_reworded_is_not_dated_by_that(written, line):
    written.commit("2025-11-20", {"MEMORY.md": OLD + line})
    assert dated() == history.REWORDED


def test_a_merge_keeps_the_days_of_both_sides(repository):
    repository.git("switch", "-c", "side")
    repository.commit("2025-06-10", {"MEMORY.md": OLD + LEFT})
    repository.git("switch", "main")
    repository.commit("2025-07-10", {"MEMORY.md": "- Swam yesterday.\n\n" + OLD})
    repository.git("merge", "side", "-m", "Merge", when="2025-12-01T12:00:00Z")
    assert (dated(), dated("Swam")) == ("2025-06-10", "2025-07-10")


@pytest.mark.parametrize(
    ("when", "beside"),
    [
        ("2025-06-10T01:30:00+02:00", {}),
        ("2025-06-10", {"memory/2025-06-07.md": "- Rain.\n"}),
        ("2025-06-10", {"a.md": "- Rain.\n" * 25}),
    ],
    ids=["just after midnight", "with an older daily note", "with many lines"],
)
def test_a_commit_that_may_be_late_pins_only_what_that_cannot_change(repository, when, beside):
    repository.commit(when, {"MEMORY.md": OLD + LEFT + "- Swam yesterday.\n"} | beside)
    assert pinned(repository).endswith("last month (May 2025).\n- Swam yesterday.\n")


def test_a_daily_note_that_was_committed_before_its_day_is_not_pinned_to_it(repository):
    repository.commit("2025-06-09", {"2025-06-10.md": "- The dentist is tomorrow.\n"})
    assert pinned(repository, "2025-06-10.md") == "- The dentist is tomorrow.\n"


def test_a_line_copied_from_a_daily_note_is_not_pinned_to_its_commit(repository):
    repository.commit("2025-03-03", {"memory/2025-03-03.md": LEFT})
    repository.commit("2025-06-10", {"MEMORY.md": OLD + LEFT})
    assert pinned(repository) == OLD + LEFT


@pytest.mark.parametrize("top", ["## 2025-03-03\n\n", "---\ncreated: 2025-03-03\n---\n"])
def test_a_line_added_under_an_old_date_is_not_pinned_to_it(repository, top):
    repository.commit("2025-03-20", {"a.md": top + "- Swam yesterday.\n"})
    repository.commit("2025-06-10", {"a.md": top + "- Swam yesterday.\n" + LEFT})
    assert pinned(repository, "a.md") == top + "- Swam yesterday (2 March 2025).\n" + LEFT


def test_a_heading_whose_date_was_still_to_come_is_no_clock(repository):
    repository.commit("2025-06-10", {"trip.md": "## 2025-09-01: Lisbon\n\n" + LEFT})
    assert dated() == "2025-06-10"


def test_a_note_that_was_another_kind_of_file_is_not_dated_by_its_renaming(repository):
    repository.commit("2025-02-10", {"work.txt": LEFT})
    repository.git("mv", "work.txt", "work.md")
    repository.commit("2025-06-01")
    assert dated() == "2025-02-10"


def test_a_plain_history_is_rebuilt_as_git_blames_it(repository, monkeypatch):
    pick, files = random.Random(3), {name: [] for name in ("a.md", "b c.md", "é/d.MD")}
    for step in range(30):
        name, lines = pick.choice(list(files.items()))
        for edit in range(3):
            at, new = pick.randint(0, len(lines)), [f"- fact {step} {edit} {n}" for n in range(pick.randint(0, 3))]
            lines[at : at + pick.randint(0, 1)] = new
        lines[:1] = [f" {line}" for line in lines[:1]]
        repository.commit(
            f"2025-02-01T12:{step:02}:00Z", {name: "\n".join(lines) + "\n" * (step % 3), "n.py": str(step)}
        )
    blames = Blames(repository.path, ".")
    versions = [Version(touch.commit, name) for name in files for touch in blames.touches[name][::3]]
    expected = {version: git.blame(repository.path, *version, ()) for version in versions}
    monkeypatch.delattr(git, "blame")
    blames.blame(versions)
    assert blames.lines == expected


def test_git_is_not_run_once_for_each_note(repository, monkeypatch):
    for day in range(10, 22):
        repository.commit(f"2025-02-{day}", {f"topic-{day}.md": "".join(f"- Fact {day} {n}\n" for n in range(12))})
    runs, run = [], git._git
    monkeypatch.setattr(git, "_git", lambda *arguments, **options: runs.append(1) or run(*arguments, **options))
    assert dated("Fact 15 3") == "2025-02-15"
    assert len(runs) < 8


def test_a_repositorys_settings_run_nothing(written, tmp_path):
    program = tmp_path / "program"
    program.write_text(f"#!/bin/sh\ntouch {tmp_path / 'ran'}\ncat\n")
    program.chmod(0o755)
    written.commit("2025-11-20", {".gitattributes": "*.md filter=own diff=own\n", "MEMORY.md": LEFT + OLD})
    written.write("MEMORY.md", LEFT + OLD + "- New.\n")
    names = "core.fsmonitor core.pager filter.own.clean filter.own.smudge diff.own.textconv diff.own.command"
    settings = dict.fromkeys([*names.split(), "diff.external", "gpg.program"], str(program))
    settings |= {"blame.ignoreRevsFile": "absent", "color.ui": "always", "diff.noprefix": "true", "log.follow": "true"}
    for name, value in settings.items():
        written.git("config", name, value)
    assert dated() == dated(path="MEMORY.md") == "2025-06-10"
    assert not (tmp_path / "ran").exists()


def test_without_git_a_notice_says_so(written, monkeypatch):
    monkeypatch.setenv("PATH", "")
    notes = read_notes(Path())
    assert "git is not installed" in notes.notices[0]
    assert [note.clock for note in notes.memories] == [None, None]
