"""No message is lost, doubled or given to another person, however often and in whichever way a log is read."""

import json
import random
import zipfile
from datetime import UTC, datetime

import pytest

from memlab import InputError, Ledger
from memlab.temporal import Turn
from memlab.temporal.calendar import UNKNOWN_ZONE
from tests.ledger.model import month

MIGRAINE = "I had a migraine today."
STORY = [
    ("01/02/2025 02:00", "I work at Acme."),
    ("03/04/2025 02:00", "I had surgery yesterday. It was all very tiring, you know."),
    ("04/04/2025 23:30", "I was in Rome from 05/01/2025 to 06/01/2025."),
    ("05/06/2025 02:00", "I left Acme yesterday. I fly to Oslo on Friday."),
    ("06/06/2025 02:00", "Well well"),
]


def said(text, at, **more):
    return {"user_id": "ada", "text": text, "recorded_at": at, **more}


def saved(path, rows):
    path.parent.mkdir(exist_ok=True)
    path.write_text("".join(json.dumps(row) + "\n" for row in rows))
    return path


def beliefs(ledger, **standpoint):
    periods = ledger.history("ada", **standpoint)
    return sorted((p.value, p.fact.kind, str(p.valid_from), str(p.valid_to), p.fact.stops_by) for p in periods)


def at_first_reading(log, **options):
    with Ledger(":memory:") as fresh:
        fresh.ingest(log, **options)
        return beliefs(fresh)


@pytest.mark.parametrize("options", [{}, {"tz": "Asia/Tokyo"}, {"date_order": "DMY"}])
@pytest.mark.parametrize("more", [{}, {"id": "1"}])
@pytest.mark.parametrize("offset", ["+01:00", "Z", ""])
def test_the_same_sentence_on_other_days_is_stored_each_time(sqlite_ledger, offset, more, options):
    days = ["03-03", "03-04", "03-05", "04-03"]
    rows = [said(MIGRAINE, f"2026-{day}T09:00:00{offset}", conversation=day, **more) for day in days]
    assert [sqlite_ledger.ingest([row], **options).turns for row in rows * 2] == [1] * 4 + [0] * 4


def test_rows_may_be_added_and_reordered_and_files_may_share_line_numbers(ledger, tmp_path):
    rows = [said(MIGRAINE, f"2026-03-0{day}T09:00:00Z") for day in range(1, 8)]
    parts = (rows[3:5], rows[2:5], rows[4::-1], rows[5:], rows + rows)
    assert [ledger.ingest(saved(tmp_path / "log.jsonl", part)).turns for part in parts] == [2, 1, 2, 2, 0]
    assert len(ledger.entries("ada")) == 7


@pytest.mark.parametrize("offset", ["Z", ""])
def test_another_zone_does_not_confuse_the_hours_of_a_repeated_message(sqlite_ledger, offset):
    rows = [said(MIGRAINE, f"2026-03-02T{hour:02}:00:00{offset}") for hour in range(24)]
    sqlite_ledger.ingest(rows)
    assert sqlite_ledger.ingest(rows, tz="Asia/Tokyo").turns == 0
    assert beliefs(sqlite_ledger) == at_first_reading(rows, tz="Asia/Tokyo")


def test_a_time_that_summer_time_skips_is_one_turn_in_every_zone(sqlite_ledger):
    log, zones = [said(MIGRAINE, "2024-03-10 02:30")], (None, "America/Los_Angeles", None, "Asia/Tokyo", "US/Eastern")
    assert [sqlite_ledger.ingest(log, tz=zone).turns for zone in zones] == [1, 0, 0, 0, 0]
    assert beliefs(sqlite_ledger) == at_first_reading(log, tz="US/Eastern")


def test_a_zone_given_later_corrects_the_dates_and_keeps_the_past(ledger):
    log = [said("I had surgery yesterday.", "2026-03-10T02:00:00Z"), said("I like tea.", "2026-03-10T03:00:00Z")]
    ledger.ingest(log)
    before, stored_at = beliefs(ledger), ledger.entries("ada")[-1].stored_at
    added = ledger.ingest(log, tz="America/Los_Angeles")
    assert (added.turns, added.already_stored, added.corrected) == (0, 2, 1)
    assert [str(hit.valid_from.date()) for hit in ledger.recall("When did I have surgery?")] == ["2026-03-08"]
    assert beliefs(ledger, stored_at=stored_at) == before
    ledger.ingest(log, tz="America/Los_Angeles")
    ledger.ingest(log)
    assert [entry.act for entry in ledger.entries("ada")] == ["assert", "assert", "correct"]


@pytest.mark.parametrize("seed", range(6))
@pytest.mark.parametrize("stamps", ["as typed", "instants"])
def test_any_run_of_readings_ends_as_a_first_reading_with_the_last_options(ledger, stamps, seed):
    as_instant = lambda at: datetime.strptime(f"{at}Z", "%d/%m/%Y %H:%M%z").isoformat()  # noqa: E731
    log = [said(text, at if stamps == "as typed" else as_instant(at)) for at, text in STORY]
    pick, zone = random.Random(seed).choice, None
    for _ in range(6):
        tz, order = pick([None, "America/Los_Angeles", "Asia/Tokyo"]), pick(["DMY", "MDY"])
        zone = tz or zone
        ledger.ingest(log, tz=tz, date_order=order)
        assert beliefs(ledger) == at_first_reading(log, tz=zone, date_order=order)
        entries = ledger.entries("ada")
        assert ledger.ingest(log, tz=tz, date_order=order).already_stored == len(log)
        assert ledger.entries("ada") == entries


def test_what_a_person_amended_stays_through_another_reading(ledger):
    log = [said("I had surgery yesterday. I flew to Oslo yesterday.", "2025-03-10T02:00:00Z")]
    ledger.ingest(log)
    surgery, flight = ledger.entries("ada")
    ledger.correct(surgery.id, "I had a check-up", valid_from=month(2), recorded_at=month(4))
    ledger.retract(flight.id, recorded_at=month(4))
    assert ledger.ingest(log, tz="America/Los_Angeles").corrected == 0
    assert [(period.value, period.valid_from) for period in ledger.history("ada")] == [("I had a check-up", month(2))]


@pytest.mark.parametrize("jobs", [1, 2])
def test_an_unknown_zone_reaches_the_extractor(sqlite_ledger, jobs):
    turn = Turn("1", "I had surgery yesterday.", datetime(2026, 3, 10, 2, tzinfo=UNKNOWN_ZONE), user="ada")
    assert [sqlite_ledger.ingest([turn], jobs=jobs).turns for _ in range(2)] == [1, 0]
    [entry] = sqlite_ledger.entries("ada")
    assert entry.start.earliest < datetime(2026, 3, 9, tzinfo=UTC) == entry.valid_from


def test_a_zone_is_no_mention_of_a_person(ledger):
    ledger.ingest([said("I like tea.", "2026-03-10T03:00:00Z")], tz="Australia/Adelaide")
    assert ledger.erase("Adelaide", mentions=True).value == 0


def chatgpt(*numbers):
    def conversation(n):
        content = {"content_type": "text", "parts": [f"I have {n} cats."]}
        message = {"author": {"role": "user"}, "create_time": 1740000000 + n, "content": content}
        return {"id": f"c{n}", "mapping": {f"m{n}": {"message": message}}}

    return [conversation(number) for number in numbers]


def claude(*numbers, account=None):
    message = lambda n: {"sender": "human", "text": f"I have {n} cats.", "created_at": 1740000000 + n}  # noqa: E731
    return [{"uuid": f"c{n}", "account": {"uuid": account}, "chat_messages": [message(n)]} for n in numbers]


def plain(*numbers):
    greeting = {"role": "assistant", "content": "Hello!", "created_at": 1740000000}
    return [greeting] + [
        {"role": "user", "content": f"I have {n} cats.", "created_at": 1740000000 + n} for n in numbers
    ]


def sessions(*numbers):
    return [{"messages": plain(*numbers)}]


@pytest.mark.parametrize("export", [chatgpt, claude, plain, sessions])
def test_a_log_that_names_no_user_goes_on_only_where_it_shares_a_message(sqlite_ledger, tmp_path, export):
    ledger = sqlite_ledger
    ledger.ingest(saved(tmp_path / "alice/conversations.jsonl", export(1)))
    [subject] = ledger.entities()
    bobs = saved(tmp_path / "bob/conversations.jsonl", export(7))
    with pytest.raises(InputError, match=f"{subject!r}: pass --subject"):
        ledger.ingest(bobs)
    assert ledger.ingest(saved(tmp_path / "later/conversations.jsonl", export(1, 2))).turns == 1
    ledger.ingest(bobs, subject="bob")
    assert [period.value for period in ledger.history(subject)] == ["I have 1 cats", "I have 2 cats"]


@pytest.mark.parametrize("maker", ["chatgpt", "claude"])
def test_an_exports_account_id_decides(sqlite_ledger, tmp_path, maker):
    def export(account, *numbers):
        with zipfile.ZipFile(tmp_path / "export.zip", "w") as archive:
            if maker == "chatgpt":
                archive.writestr("user.json", json.dumps({"id": account}))
            conversations = chatgpt(*numbers) if maker == "chatgpt" else claude(*numbers, account=account)
            archive.writestr("conversations.json", json.dumps(conversations))
        return tmp_path / "export.zip"

    assert [sqlite_ledger.ingest(export("alice", number)).turns for number in (1, 2)] == [1, 1]
    with pytest.raises(InputError, match="--subject"):
        sqlite_ledger.ingest(export("bob", 2, 3))


def test_a_folder_of_several_exports_needs_a_subject_and_the_parts_of_one_do_not(sqlite_ledger, tmp_path):
    for number in (1, 2):
        saved(tmp_path / f"parts/conversations-00{number}.json", [chatgpt(number)])
        saved(tmp_path / f"people/person-{number}.json", [chatgpt(number)])
    with pytest.raises(InputError, match="several exports"):
        sqlite_ledger.ingest(tmp_path / "people")
    assert sqlite_ledger.ingest(tmp_path / "parts").turns == 2


def test_two_peoples_notes_are_not_mixed(ledger, tmp_path):
    for name, text in {"ann/2025-03-04.md": "- I live in Leeds.", "bob/2025-06-04.md": "- I moved to York."}.items():
        (tmp_path / name).parent.mkdir()
        (tmp_path / name).write_text(text)
    ledger.ingest(tmp_path / "ann")
    with pytest.raises(InputError, match="the same person as the stored subject 'notes'"):
        ledger.ingest(tmp_path / "bob")
    (tmp_path / "ann/2025-03-05.md").write_text("- I own a cat.")
    assert (ledger.ingest(tmp_path / "ann").turns, ledger.ingest(tmp_path / "bob", subject="bob").turns) == (1, 1)
