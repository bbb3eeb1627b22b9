import json
import shlex
from pathlib import Path

import pytest
from click.testing import CliRunner

from memlab import InputError
from memlab.cli import app

LOG = Path(__file__).parents[2] / "data" / "conversations.jsonl"


@pytest.fixture
def run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def command(line, *more):
        result = CliRunner().invoke(app, ["ledger", *shlex.split(line), *map(str, more)], catch_exceptions=False)
        assert result.exit_code == 0, result.output
        return result.stdout.strip()

    return command


def test_from_a_log_to_two_different_answers(memlab_cli, database):
    assert memlab_cli("ledger", "ingest", database, LOG).stdout.startswith("turns stored: 33;")
    then, now = (
        memlab_cli("ledger", "ask", database, q).stdout
        for q in ("Where did I work in June 2025?", "Where do I work now?")
    )
    assert ("Northwind" in then, "Tidewell" in then) == (True, False)
    assert ("Northwind" in now, "Tidewell" in now) == (False, True)


def test_an_unanswered_question_shows_the_nearest_turns(memlab_cli, database):
    memlab_cli("ledger", "ingest", database, LOG)
    asked = memlab_cli("ledger", "ask", database, "When did I sell Northwind?")
    assert asked.stdout.strip() == "not known"
    assert "Northwind" in asked.stderr.partition("nearest, said on")[2]


def test_each_act_from_the_command_line(run):
    def city(options=""):
        return json.loads(run(f"as-of m.db priya city --json {options}"))["value"]

    berlin = run("assert m.db priya city Berlin --valid-from 2025-01-01 --recorded-at 2025-02-01")
    london = run("evolve m.db priya city London --valid-from 2025-06-01 --recorded-at 2025-07-01")
    run(f"correct m.db {berlin} Bern --recorded-at 2025-08-01")
    run(f"end m.db {london} --valid-to 2025-10-01 --recorded-at 2025-10-01")
    assert (city("--valid-at 2025-03-01"), city("--known-at 2025-03-01"), city()) == ("Bern", "Berlin", None)
    assert run("changes m.db priya --since 2025-02-01 --until 2026-01-01").splitlines() == [
        "2025-06-01  city: Bern -> London",
        "2025-10-01  city: London -> (nothing)",
    ]
    assert run("history m.db priya city").splitlines()[1:4] == [
        " 2025-01-01        2025-10-01",
        "·███████████████··············  2025-01-01 to 2025-06-01  city: Bern",
        "···············█████████████··  2025-06-01 to 2025-10-01  city: London",
    ]
    run(f"retract m.db {london} --recorded-at 2025-11-01")
    assert city() == "Bern"
    run("export m.db all.jsonl")
    run("import copy.db all.jsonl")
    run("rebuild copy.db")
    assert run("erase m.db priya").startswith("entries erased: 5;")
    assert (run("subjects m.db"), run("subjects copy.db")) == ("", "priya")


def test_stored_text_cannot_restyle_the_terminal(run):
    text = "\x1b[2J[bold]x"
    run("assert m.db --valid-from 2025-01-01 --recorded-at 2025-01-01 --evidence", text, text, text, text)
    for shown in (run("history m.db"), run("as-of m.db", text), run("ask m.db bold"), run("subjects m.db")):
        assert "\x1b" not in shown
        assert "[bold]x" in shown


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("ask typo.db why", "there is no ledger at typo.db"),
        ("ingest chat.jsonl new.db", "there is no log at new.db"),
        ("as-of m.db priya --valid-at '2025-03-01 10:00'", "has no zone"),
        ("as-of m.db priya --known-at 03/04/2025", "write it as YYYY-MM-DD"),
        ("erase m.db Priya", "nothing was erased.*did you mean 'priya'"),
        ("grant m.db auditor", "only PostgreSQL has roles"),
        ("ask m.db city --subject pria", "no subject .pria.: did you mean"),
        ("as-of m.db pria", "no subject"),
        ("history m.db pria --json", "no subject"),
        ("changes m.db pria --since 2025-01-01 --until 2026-01-01", "no subject"),
        ("ask m.db city --tenant typo", "holds no facts"),
    ],
)
def test_mistakes_get_a_message_and_make_no_file(run, tmp_path, line, message):
    run("assert m.db priya city Berlin --recorded-at 2025-02-01")
    with pytest.raises(InputError, match=message):
        run(line)
    assert [path.name for path in tmp_path.iterdir()] == ["m.db"]
