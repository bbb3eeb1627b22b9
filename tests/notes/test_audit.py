"""An audit of notes: its findings, and that it has the keys, outputs and gates of any other."""

import json
from pathlib import Path

import pytest

import memlab
from memlab.errors import InputError

DATA = Path(__file__).parents[2] / "data"
NOTE = "2026-02-10.md"


def findings(at="2026-06-01"):
    return [(each.place, each.kind, each.detail) for each in memlab.audit(".", at=at).notes.findings]


def rows(folder, source="."):
    folder.run("audit", source, "--rows", "rows.jsonl", "--at", "2026-06-01")
    return [json.loads(line) for line in folder.read("rows.jsonl").splitlines()]


def test_a_date_that_is_explicit_or_pinned_is_no_finding(folder):
    folder.write(NOTE, "- Swam yesterday\n- Rowed yesterday (9 February 2026)\n- Ran on 3 May 2025\n- Used to smoke\n")
    folder.write("MEMORY.md", "- Left last month\n- Joined last month (May 2025)\n- Always check today's calendar\n")
    verdicts = [row["verdict"] for row in rows(folder)]
    assert verdicts == ["unstored", "agrees", "agrees", "undated", "unanchored", "agrees", "undated"]
    assert [finding[:2] for finding in findings()] == [(f"{NOTE}:1", "unpinned"), ("MEMORY.md:1", "held")]


def test_a_plan_lapses_unless_it_is_ticked_or_an_example(folder):
    plan = "The dentist is on 17 February 2026\n"
    folder.write(NOTE, f"- {plan}- [x] {plan}\n## Example\n- {plan}")
    assert findings() == [(f"{NOTE}:1", "lapsed", "2026-02-17")]
    assert findings(at="2026-02-17") == []


@pytest.mark.parametrize(
    ("line", "day"),
    [
        ("Send the report by Friday", "2026-02-13"),
        ("[ ] renew cert by 3 March", "2026-03-03"),
        ("Call the dentist on 12 February 2026", "2026-02-12"),
        ("[x] Send the report by Friday", None),
        ("Always send the report by Friday", None),
        ("Heartbeat at 2026-02-10 23:45 UTC: all is well", None),
        ("**31 March 2026:** 63%, odds are stable", None),
    ],
)
def test_a_to_do_lapses_and_a_stamp_or_a_figure_does_not(folder, line, day):
    folder.write(NOTE, f"- {line}\n")
    assert [finding[2] for finding in findings() if finding[1] == "lapsed"] == ([day] if day else [])


@pytest.mark.parametrize(
    ("earlier", "later"),
    [
        ("The docs serve plain text instead of HTML to Acme Code", "Switched from Acme Code OAuth to a plain key"),
        ("Set up a chat server for the community", "The scan works, but can't post to the chat server"),
        ("Works for quick recall", "Works for complex products"),
        ("Trading mode integration", "Fixed the trading engine to pull live prices instead of demo mode"),
        ("Married Robin in England", "Left England and flew to Ohio"),
    ],
)
def test_lines_of_a_work_log_about_different_things_do_not_end_each_other(folder, earlier, later):
    folder.write(NOTE, f"- {earlier}\n")
    folder.write("2026-02-14.md", f"- {later}\n")
    assert findings() == []


def test_a_later_line_ends_an_earlier_one_in_any_file(folder):
    folder.write("z-2025-03-01.md", "- I work at Acme\n")
    folder.write("a-2026-02-10.md", "- I left Acme on 3 January 2026\n")
    assert findings() == [("z-2025-03-01.md:1", "ended", "a-2026-02-10.md:1")]


def test_a_line_that_git_cannot_date_is_still_ended_by_a_later_commit(repository):
    repository.commit("2025-02-01", {f"{name}.md": "- x\n" for name in "abcde"} | {"work.md": "- Uses npm\n"})
    repository.commit("2025-06-01", {"a.md": "- x\n- Switched from npm to pnpm\n"})
    assert findings() == [("work.md:1", "ended", "a.md:2")]


@pytest.mark.parametrize(
    ("earlier", "later"),
    [
        ("Checkpoint to memory files early and often", "This file is deprecated."),
        (
            "Runs from the system timer (7am), not the agent's",
            "The script has a workaround using polls instead of hooks",
        ),
        ("Waiting for the confirmation", "The window is open, but no confirmation received"),
        ("Works for premium positioning", "Works well for case study previews"),
        ("Backward compatibility ensured", "Critical logic errors corrected"),
        ("Supports OAuth, config management, codegen", "Switched from OAuth to a plain key"),
    ],
)
def test_fragments_that_share_a_word_do_not_end_each_other(folder, earlier, later):
    folder.write(NOTE, f"- {earlier}\n- {later}\n")
    assert findings() == []


def test_an_ending_between_fragments_is_only_likely(folder):
    folder.write(NOTE, "- Paper trading running against real data\n- Uses npm\n")
    folder.write("2026-02-14.md", "- Switched from paper trading to live mode\n- Switched from npm to pnpm\n")
    assert [finding[:2] for finding in findings()] == [(f"{NOTE}:1", "likely_ended"), (f"{NOTE}:2", "ended")]


def test_the_date_of_an_edit_or_a_stamp_is_no_plan(folder):
    folder.write(NOTE, "*Shortened 2026-03-01*\n\n- **Update (2026-02-12):** it works\n- **Time:** 2026-02-10 23:15\n")
    assert findings() == []


@pytest.mark.parametrize(
    ("text", "line"),
    [
        ("# Log: Monday, February 10, 2026\n- x", 1),
        ("# 2026-02-10 (Monday)\n- x", 1),
        ("- We met\n  on Mon 10 Feb", 2),
        ("- Reminder for Monday Feb 10: pack", 1),
        ("- Monday Feb 10:30 call", None),
        ("- We met on Tuesday, February 10", None),
        ("- Open Mon-Fri, Feb 9-13", None),
        ("- The test has `Monday, 2026-02-10`", None),
    ],
)
def test_a_weekday_must_match_its_date(folder, text, line):
    folder.write(NOTE, text)
    expected = [(f"{NOTE}:{line}", "weekday", "10 February 2026 is a Tuesday")] if line else []
    assert [finding for finding in findings() if finding[1] == "weekday"] == expected


def test_a_wrong_year_shows_by_the_title_the_neighbours_or_the_commit_and_nothing_is_pinned(repository):
    repository.commit("2026-02-10", {"commit/2025-02-10.md": "- Swam yesterday\n"})
    repository.write("title/2025-02-10.md", "# Notes for 2026-02-10\n- x\n")
    for day in ("2025-02-10", "2026-02-08", "2026-02-09", "2026-02-11"):
        repository.write(f"neighbours/{day}.md", "- Swam yesterday\n" if "2025" in day else "- x\n")
    years = [(place, detail) for place, kind, detail in findings() if kind == "year"]
    assert years == [(f"{name}/2025-02-10.md:1", "the note is from 2026") for name in ("commit", "neighbours", "title")]
    assert repository.run("repair", ".", "--diff").stdout == ""


def test_an_archive_that_is_committed_a_year_later_has_no_wrong_year(repository):
    days = [f"{year}-{month:02}-10" for year, months in ((2025, range(1, 13)), (2026, (1, 2))) for month in months]
    repository.commit("2026-02-10", {f"{day}.md": "- x\n" for day in days})
    assert findings() == []


def test_the_report_gives_the_age_of_each_files_lines(folder):
    folder.write("MEMORY.md", "- a\n## 2026-01-01\n- b\n## 2026-02-01\n- c\n## 2026-05-31\n- d\n")
    [file] = json.loads(folder.run("audit", ".", "--json").stdout)["notes"]["files"]
    assert list(file.values()) == ["MEMORY.md", 4, 1, "2026-01-01", "2026-02-01", "2026-05-31"]
    assert "151     120       1        1         4  MEMORY.md" in folder.run("audit", ".", "--at", "2026-06-01").stdout


def test_the_keys_are_those_of_any_store(folder):
    notes, store = DATA / "notes", DATA / "memories.jsonl"
    assert memlab.audit(notes).to_json().keys() == memlab.audit(store).to_json().keys()
    assert rows(folder, notes)[0].keys() == rows(folder, store)[0].keys()


def test_gates_and_a_baseline_work_with_their_files_beside_the_notes(folder):
    def status(*options):
        return folder.run("audit", ".", *options).exit_code

    folder.write(NOTE, "- Swam yesterday\n")
    assert (status("--max-stale", "0", "--rows", "rows.jsonl"), status("--max-contradicted", "0")) == (1, 0)
    folder.write(NOTE, "- Likes tea\n- Swam yesterday\n")
    assert status("--max-stale", "0", "--baseline", "rows.jsonl") == 0
    folder.run("pin", ".")
    assert status("--max-stale", "0", "--rows", "rows.jsonl") == 0
    folder.write(NOTE, "- Met on Monday, 10 February 2026\n")
    assert status("--max-contradicted", "0") == 1


def test_a_notes_words_stay_text_in_the_page_and_the_terminal(folder):
    folder.write(NOTE, "- The review of <script>x</script> \x1b[2J is on 17 February 2026\n")
    shown = folder.run("audit", ".", "--html", "page.html", "--at", "2026-06-01").stdout
    assert ("\\x1b[2J" in shown, "\x1b" in shown) == (True, False)
    assert "&lt;script&gt;x" in folder.read("page.html")


def test_an_empty_note_holds_no_memories_and_a_stores_options_are_refused(folder):
    folder.write("MEMORY.md", "")
    assert "holds no memories" in folder.run("audit", "MEMORY.md").stdout
    with pytest.raises(InputError, match="--table is not for Markdown notes"):
        memlab.audit("MEMORY.md", table="a")
    with pytest.raises(InputError, match="--table is not for Markdown notes"):
        folder.run("repair", "MEMORY.md", "--diff", "--table", "a")
