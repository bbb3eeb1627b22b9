"""What is pinned, and that nothing else changes."""

import json
import os
from datetime import datetime
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

import memlab
from memlab.errors import InputError, Unwritable
from memlab.extractor.english.notes import occasions

NOTE = "2026-02-10.md"
TUESDAY = datetime.fromisoformat("2026-02-10T15:00:00+01:00")


def without_marks(text):
    return "".join(part.partition("»")[2] if number else part for number, part in enumerate(text.split("«")))


def with_pins(text):
    return text.replace("«", " (").replace("»", ")")


@pytest.mark.parametrize(
    "text",
    [
        "- Left Acme last month«January 2026».",
        "- [ ] Call the bank tomorrow«11 February 2026»",
        "- **Shipped yesterday«9 February 2026»**, and the review is on Friday«13 February 2026»",
        "- The limit resets March 2nd«2 March 2026»",
        "- Sold the kayak\n  last week«week of 2 February 2026».",
        "- The last entry was on 4 February«4 February 2026». That was 6 days ago",
        "- The invitation expires in 30 days from the mail's date",
        "- Tomorrow (Wed 11): rain",
        "- Read 2026-02-09.md, the log that I wrote yesterday",
        "- Moved to Berlin last month«January 2026»",
        "- Decided last week«week of 2 February 2026» to use pnpm",
        "- The demo is next Friday«20 February 2026»",
        "- 14:30 Restarted it ten hours ago«10 February 2026»",
        "## Rules\n- We dropped the linter last month«January 2026».",
        "- Ana returns next week«week of 16 February 2026», and the trial ends in 3 days«13 February 2026».",
        "- The launch is tonight«10 February 2026», and the review tomorrow morning«11 February 2026».",
        "- Left on Feb 3«3 February 2026». The van came on Feb 3.",
        "- Added a button to the page last week«week of 2 February 2026»",
        "## Schedule\n- The dentist is tomorrow«11 February 2026».",
        # Easily misread.
        "- Newsletter timing: exact deadline for Friday draft?",
        "- Added a rule for when Mat asks what he has today/this week",
        "- Decision at 6pm: pivot to Sunday Feb 15«15 February 2026»",
        "- The shoot is on Friday Feb 14",
        "- Weighed in on Dec 6, 2023 / Jan 1 / Feb 22, 2024",
        "- **Before December 31:** 70%",
        "- The shared folder is from September",
        "- The call is tomorrow at 1 PM EST",
        # Already dated.
        "- Left Acme on 3 January 2026.",
        "- The review is tomorrow (Feb 11).",
        "- Locked until Feb 11 (tomorrow!)",
        # The hour of writing is unknown, or is so early that the day is.
        "- Restarted it ten hours ago.",
        "- 00:40 Will finish tomorrow.",
        "# Session: 2026-02-10 03:42:32 UTC\n- Sold the kayak yesterday.",
        # Rules, schedules and templates.
        "- Always check today's calendar.",
        "## Morning routine\n- Read yesterday's notes.",
        "Every morning, send:\n- Posts published yesterday",
        "## Template\n- Finished the draft yesterday.",
        "- {{name}} called yesterday.",
        "- Made a weekly cron job (Monday 10am).",
        "**Friday: lamb with rice**",
        "- The widget shows which models were used today.",
        "- Traction: 2M users in 6 weeks",
        "- Merged pull requests (last 7 days)",
        # Someone else's words, and text that is not prose.
        '- Her post says "I left Acme last month".',
        "> I left Acme last month.",
        "- Ran `report yesterday`, see [[yesterday]] and [last week](week.md).",
        "- ~~The dentist is tomorrow~~",
        "- Switched to Tomorrow.io for weather.",
        "```\n- Left Acme last month.\n```",
    ],
)
def test_only_what_is_sure_is_pinned_and_only_once(folder, text):
    folder.write(NOTE, without_marks(text))
    for _ in range(2):
        folder.run("pin", NOTE)
        assert folder.read(NOTE) == with_pins(text)


@pytest.mark.parametrize("form", occasions.FORMS, ids=lambda form: form.example)
def test_a_forms_example_is_pinned_by_that_form_and_no_other(form, monkeypatch):
    assert memlab.pin_note(form.example, TUESDAY) != form.example
    monkeypatch.setattr(occasions, "FORMS", [other for other in occasions.FORMS if other is not form])
    assert memlab.pin_note(form.example, TUESDAY) == form.example


@pytest.mark.parametrize(
    ("text", "doubt"),
    [
        ("## Carried over\n- The new key came today", "COPIED"),
        ("- Candidate: Assistant: I sent the report yesterday", "COPIED"),
        ("## Brief for tomorrow\n- The store opens today", "COPIED"),
        ("- Sorted the tasks into today and tomorrow", "UNTOLD"),
        ("- Did I follow the plan today?", "UNTOLD"),
        ("- Made a task for Monday", "UNTOLD"),
        ("- Error logs are managed by 5/20 retention policy", "UNTOLD"),
        ('- He said "it ships tomorrow", and now it ships tomorrow', "COPIED"),
        ("- Prepare tomorrow's agenda", "UNTOLD"),
        ("- Status (draft): it ships in 6 weeks", "UNTOLD"),
        ("- Mail solved this 40 years ago", "UNUSUAL"),
        ("- Our chips will lead in the next decade", "UNUSUAL"),
        ("- The launch was on 3 February 2026. The review came two days later", "UNUSUAL"),
    ],
)
def test_a_phrase_in_doubt_is_held_with_its_reason(folder, text, doubt):
    folder.write(NOTE, text)
    planned = memlab.plan_repair(".", "../plan.jsonl")
    assert (planned.pins, list(planned.held)) == (0, [occasions.Occasion[doubt].value])


@pytest.mark.parametrize(
    ("name", "heading"),
    [(NOTE, "## 2026-02-09"), (NOTE, "## 00:40 Late work"), ("trips.md", "## Lisbon (4 March 2026)")],
)
def test_a_heading_that_may_not_be_the_day_of_writing_pins_only_what_that_cannot_change(folder, name, heading):
    text = f"{heading}\n- Swam yesterday\n- Left Acme last year«2025»\n"
    folder.write(name, without_marks(text))
    folder.run("pin", ".")
    assert folder.read(name) == with_pins(text)


def test_a_file_of_instructions_or_with_no_clock_is_not_pinned(folder):
    files = {"AGENTS.md": "# 2026-02-10\n- Read yesterday's log", f"templates/{NOTE}": "- Swam yesterday"}
    files |= {"MEMORY.md": "- Swam yesterday"}
    for name, text in files.items():
        folder.write(name, text)
    assert folder.run("repair", ".", "--diff").stdout == ""


def test_this_week_is_open_on_a_sunday_and_so_is_a_long_line_that_an_older_note_has(folder):
    line = "- The import failed yesterday«7 February 2026» because the disk on the server was full\n"
    folder.write("2026-02-08.md", without_marks(line) + "- We will move this week\n")
    folder.write(NOTE, without_marks(line))
    folder.run("pin", ".")
    assert folder.read("2026-02-08.md") == with_pins(line) + "- We will move this week\n"
    assert folder.read(NOTE) == without_marks(line)


def test_a_zone_releases_a_time_in_utc(folder):
    folder.write("a.md", "# Session: 2026-02-10 03:42:32 UTC\n- Sold the kayak yesterday.")
    folder.run("pin", "a.md", "--tz", "America/Toronto")
    assert folder.read("a.md").endswith("yesterday (8 February 2026).")


MESSY = "\ufeff---\r\ntags: a\r\n---\r\n*\tZoë 東京 🚲 left yesterday«9 February 2026» \t\r\n\r\n+ A\x0cB\u2028C\n"
MESSY += "\t- Sold it last month«January 2026»"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be"])
def test_apply_changes_no_other_byte_and_undo_gives_them_back(folder, encoding):
    before = without_marks(MESSY).encode(encoding)
    note = folder.write(NOTE, before)
    note.chmod(0o640)
    planned = memlab.plan_repair(".", "plan.jsonl")
    assert (planned.pins, note.read_bytes(), os.stat("plan.jsonl").st_mode & 0o777) == (2, before, 0o600)
    assert memlab.apply_repair(".", "plan.jsonl").written == 2
    assert (note.read_bytes(), note.stat().st_mode & 0o777) == (with_pins(MESSY).encode(encoding), 0o640)
    assert memlab.apply_repair(".", "plan.jsonl").already == 2
    assert memlab.plan_repair(".", "plan.jsonl").pins == 0
    assert memlab.undo_repair(".", "plan.jsonl.1").written == 2
    assert note.read_bytes() == before


def test_the_diff_writes_nothing_and_git_applies_it(folder):
    note = folder.write(f"my notes/{NOTE}", without_marks(MESSY))
    folder.write("../change.diff", folder.run("repair", "my notes", "--diff").stdout_bytes)
    assert note.read_bytes() == without_marks(MESSY).encode()
    folder.git("apply", "../change.diff")
    assert note.read_bytes() == with_pins(MESSY).encode()


def test_a_plan_follows_lines_that_shift_and_skips_those_that_changed(folder):
    days = "## 2026-02-01\n- Swam yesterday«31 January 2026»\n## 2026-02-08\n- Swam yesterday«7 February 2026»\n"
    folder.write("a.md", without_marks(days) + "- Rowed yesterday\n")
    folder.write(NOTE, "- Ran yesterday\n")
    memlab.plan_repair(".", "../plan.jsonl")
    new = "## 2026-01-20\n- Swam yesterday\n"
    folder.write("a.md", new + without_marks(days) + "- Rowed twice yesterday\n")
    Path(NOTE).unlink()
    outcome = memlab.apply_repair(".", "../plan.jsonl")
    assert (outcome.written, outcome.changed, outcome.missing) == (2, 1, 1)
    assert folder.read("a.md") == new + with_pins(days) + "- Rowed twice yesterday\n"


def edit_plan(folder, change):
    header, entry = map(json.loads, folder.read("../plan.jsonl").splitlines())
    change(entry)
    folder.write("../plan.jsonl", f"{json.dumps(header)}\n{json.dumps(entry)}\n")


def test_a_reviewer_can_date_and_release_a_held_pin(folder):
    folder.write("MEMORY.md", "- Swam yesterday\n")
    assert "no clock tells" in folder.run("repair", ".", "-o", "../plan.jsonl").stdout
    edit_plan(folder, lambda entry: entry["pins"][0].update(held=None))
    with pytest.raises(InputError, match="line 2: give the pin a date"):
        memlab.apply_repair(".", "../plan.jsonl")
    edit_plan(folder, lambda entry: entry["pins"][0].update(date="3 May 2026"))
    memlab.apply_repair(".", "../plan.jsonl")
    assert folder.read("MEMORY.md") == "- Swam yesterday (3 May 2026)\n"


def test_nothing_outside_the_folder_is_written_unless_it_is_named(folder):
    note = folder.write(NOTE, "- Swam yesterday\n")
    memlab.plan_repair(".", "../plan.jsonl")
    outside = note.rename(folder.path.parent / NOTE)
    note.symlink_to(outside)
    with pytest.raises(InputError, match="writes nowhere else"):
        memlab.apply_repair(".", "../plan.jsonl")
    assert outside.read_text() == "- Swam yesterday\n"
    folder.run("pin", NOTE)
    assert (note.is_symlink(), outside.read_text()) == (True, "- Swam yesterday (9 February 2026)\n")


def test_one_file_that_cannot_be_written_stops_all_before_any_is(folder):
    first, second = (folder.write(name, "- Swam yesterday\n") for name in ("2026-02-09.md", NOTE))
    os.link(second, "../twin")
    with pytest.raises(Unwritable, match="hard links"):
        folder.run("pin", ".")
    assert first.read_text() == "- Swam yesterday\n"


def test_no_output_replaces_a_note(folder):
    folder.write(NOTE, "- Swam yesterday\n")
    with pytest.raises(InputError, match="is an input"):
        memlab.plan_repair(".", NOTE)


def test_a_note_that_is_being_written_gets_pins_in_its_new_lines_alone():
    before = "- Swam yesterday\n- [ ] Call the bank tomorrow\n"
    after = before.replace("[ ]", "[x]") + "- Rowed yesterday"
    assert memlab.pin_note(after, TUESDAY, before=before) == after + " (9 February 2026)"
    with pytest.raises(InputError, match="with a zone"):
        memlab.pin_note(after, TUESDAY.replace(tzinfo=None))


PIECES = ["- ", "  - ", "1. ", "> ", "# ", "\n", "\r\n", "\n\n", "\t", "**", "`", "é🚲 ", ", ", ". ", " and ", "```\n"]
PIECES += ["I left yesterday", "we fly next week", "it broke on Friday", "today", "[x] ", "it ends on March 3"]


@given(st.lists(st.sampled_from(PIECES), max_size=14).map("".join))
def test_pinning_only_inserts_and_a_second_run_changes_nothing(text):
    once = memlab.pin_note(text, TUESDAY, path=NOTE)
    rest = iter(once)
    assert all(character in rest for character in text)
    assert memlab.pin_note(once, TUESDAY, path=NOTE) == once
