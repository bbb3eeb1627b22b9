import sqlite3
from contextlib import closing
from datetime import date, datetime, time

import openpyxl
import pytest

from memlab.errors import InputError
from memlab.sources.logs import read_turns

AT = "2026-03-04T23:30:00+00:00"


@pytest.mark.parametrize(
    ("row", "tz", "expected", "zone_known"),
    [
        ({"recorded_at": "2026-03-04T23:30:00Z"}, None, AT, False),
        ({"recorded_at": AT}, "Asia/Tokyo", "2026-03-05T08:30:00+09:00", True),
        ({"recorded_at": "2026-03-04T23:30:00-08:00"}, None, "2026-03-04T23:30:00-08:00", True),
        ({"recorded_at": "2026-03-04T23:30:00-08:00"}, "Asia/Tokyo", "2026-03-05T16:30:00+09:00", True),
        ({"recorded_at": AT, "tz": "Europe/Berlin"}, "Asia/Tokyo", "2026-03-05T00:30:00+01:00", True),
        ({"recorded_at": "2026-03-04 23:30"}, "Asia/Tokyo", "2026-03-04T23:30:00+09:00", True),
        ({"recorded_at": "2026-03-04 23:30"}, None, AT, False),
        ({"recorded_at": "2026-03-04 23:30:00+00"}, "Asia/Tokyo", "2026-03-05T08:30:00+09:00", True),
        ({"recorded_at": 1772667000}, None, AT, False),
        ({"recorded_at": 1772667000000}, None, AT, False),
        ({"recorded_at": "1772667000"}, None, AT, False),
        ({"recorded_at": "2026-03-04"}, "Asia/Tokyo", "2026-03-04T00:00:00+09:00", True),
        ({"recorded_at": None}, None, None, False),
        ({"recorded_at": 0}, None, None, False),
        ({"recorded_at": "0001-01-01T00:00:00Z"}, "America/Lima", None, True),
        ({"updated_at": AT, "event_time": AT, "due date": AT}, None, None, False),
    ],
)
def test_a_time_is_placed_in_the_speakers_zone(read, row, tz, expected, zone_known):
    (turn,) = read("log.jsonl", [{"text": "Hi", **row}], tz=tz)
    assert (turn.recorded_at and turn.recorded_at.isoformat(), turn.zone_known) == (expected, zone_known)


@pytest.mark.parametrize("name", ["recorded_at", "at", "TS", "Timestamp", "createdAt", "sent_at", "Date", "time_utc"])
def test_the_time_goes_by_many_names(said, name):
    assert said("log.jsonl", [{"Text": "Hi", name: AT, "updated_at": "2027-01-01"}]) == [(None, "Hi", AT)]


def test_rows_of_one_file_may_differ_in_their_keys(said):
    rows = [{"text": "a", "ts": AT}, {"role": "user", "content": "b", "metadata": {"timestamp": AT}}]
    assert said("log.jsonl", rows) == [(None, "a", AT), ("user", "b", AT)]


def test_the_user_and_other_keys_are_kept(read):
    (turn,) = read("log.jsonl", [{"key": "m1", "user": "maya", "speaker": "bot", "at": AT, "text": "Hi", "mood": [1]}])
    assert (turn.id, turn.user, turn.speaker, turn.extra) == ("m1", "maya", "bot", {"user": "maya", "mood": [1]})


def test_a_line_breaks_only_at_a_line_feed(said):
    assert said("log.jsonl", '{"text": "a\u2028b\u0085c"}\n{"text": "d"}') == [
        (None, "a\u2028b\u0085c", None),
        (None, "d", None),
    ]


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ('{"text": "cut', "line 3: not valid JSON"),
        ('{"text": "a", "recorded_at": "soon"}', "line 3: field 'recorded_at': 'soon' is not a time"),
        ('{"text": "a", "recorded_at": "now"}', "line 3: field 'recorded_at'"),
        ('{"text": "a", "tz": "Mars/Base"}', "line 3: field 'tz': unknown time zone"),
        ('{"text": {"a": 1}}', "line 3: field 'text' should be text"),
        ('{"txet": "a"}', "line 3: no field 'text'"),
        ("[1]", "line 3: expected an object"),
        ('{"text": "%s"}' % ("a" * 1_000_001), "line 3: a message of 1,000,001 characters is over the limit"),
    ],
    ids=lambda value: value[:40],
)
def test_a_bad_line_is_named_with_its_field(read, line, message):
    with pytest.raises(InputError, match=f"log.jsonl, {message}"):
        read("log.jsonl", f'{{"text": "fine"}}\n\n{line}\n')


def test_fields_can_be_named_and_nested(said):
    row = {"text": "not this", "data": {"Words": "Hi", "by": "Ada"}, "when_said": AT}
    fields = {"text": "data.words", "speaker": "data.by", "write": "When Said"}
    assert said("log.jsonl", [row], fields=fields) == [("Ada", "Hi", AT)]


@pytest.mark.parametrize(
    ("fields", "message"), [({"write": "wen"}, "no such field, only text"), ({"x": "y"}, "one of")]
)
def test_a_mistyped_field_is_refused(read, fields, message):
    with pytest.raises(InputError, match=message):
        read("log.jsonl", [{"text": "Hi", "when": AT}], fields=fields)


def test_day_and_month_are_ordered_once_for_the_whole_file(said):
    table = "Date,Message\n" + "03/04/2026 10:00,a\n" * 5000 + "04/13/2026 10:00,b\n"
    assert said("log.csv", table)[0] == (None, "a", "2026-03-04T10:00:00+00:00")


def test_day_and_month_that_fit_either_way_are_asked_about(said):
    table = "Date,Message\n03/04/2026 10:00,a\n"
    with pytest.raises(InputError, match=r"line 2.*--date-order"):
        said("log.csv", table)
    assert said("log.csv", table, date_order="dmy") == [(None, "a", "2026-04-03T10:00:00+00:00")]


def test_another_time_column_may_show_the_order(said):
    table = "Case Number,Date/Time Opened,Comment Date,Case Comments\n1,1/13/2026 10:00 AM,2/1/2026 10:00 AM,Hi\n"
    assert said("cases.csv", table) == [(None, "Hi", "2026-02-01T10:00:00+00:00")]


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("Comment timestamp (UTC)", "2026-03-31T21:00:00-04:00"),
        ("created_at_gmt", "2026-03-31T21:00:00-04:00"),
        ("Erstellt am", "2026-04-01T01:00:00-04:00"),
        ("Date de création", "2026-04-01T01:00:00-04:00"),
    ],
)
def test_a_wall_clock_is_an_instant_where_its_column_says_utc(said, name, expected):
    assert said("log.csv", f"{name},Body\n2026-04-01 01:00,Hi\n", tz="America/New_York") == [(None, "Hi", expected)]


def test_a_date_column_and_a_time_column_are_one_time(said, tmp_path):
    assert said("log.csv", "Date,Time,Name,Message\n17/03/2026,11:05 PM,Ada,Hi\n")[0][2] == "2026-03-17T23:05:00+00:00"
    book = openpyxl.Workbook()
    book.active.append(["Date", "Time", "Message"])
    book.active.append([date(2026, 3, 17), time(23, 5), 42])
    book.save(tmp_path / "log.xlsx")
    assert [(turn.text, turn.recorded_at.hour) for turn in read_turns(tmp_path / "log.xlsx")] == [("42", 23)]


@pytest.mark.parametrize(
    ("day", "clock"),
    [
        ("Tue 7 Oct 2025", "21:30"),
        ("07-OCT-2025", "21:30"),
        ("Tuesday, October 7, 2025", "9:30 PM"),
        ("2025-10-07 00:00:00", time(21, 30)),
        ("2025-10-07 21:30", "21:30"),
        ("2025-10-07", "2130"),
        ("2025-10-07 21.30.00", "21:30"),
        ("2025-10-07", "2025-10-07 21:30"),
        ("Tue 7 Oct 2025", "Tue 7 Oct 2025 21:30"),
    ],
)
def test_the_time_column_counts_however_the_date_is_spelled(day, clock):
    [turn] = read_turns([{"date": day, "time": clock, "text": "Hi"}])
    assert turn.recorded_at.isoformat() == "2025-10-07T21:30:00+00:00"


def test_a_comment_is_not_dated_by_its_ticket(said):
    assert said("log.csv", f"Ticket created,Author,Comment\n{AT},Ada,Hi\n") == [("Ada", "Hi", None)]
    assert said("log.csv", f"Ticket created,Author,Description\n{AT},Ada,Hi\n") == [("Ada", "Hi", AT)]
    assert said("log.csv", f"Created,Author,Commented on,Body\n2020-01-01,Ada,{AT},Hi\n") == [("Ada", "Hi", AT)]


def test_a_job_title_is_not_a_chat_role(said):
    assert said("log.csv", "Author,Role,Message\nAda,Developer,Hi\n") == [("Ada", "Hi", None)]
    assert said("log.csv", "Role,Content\nSystem,Be kind\nuser,Hi\n") == [("user", "Hi", None)]


def test_a_table_with_no_comment_text_says_so(read):
    with pytest.raises(InputError, match=r"Zendesk.*text=Subject"):
        read("tickets.csv", f"Id,Requester,Subject,Created at\n1,Ada,Help,{AT}\n")


def test_jira_comments_are_split_at_two_semicolons_and_ordered_by_all_their_dates(said):
    table = (
        "Issue key,Reporter,Created,Description,Comment,Comment\n"
        'H-1,Ada,03/04/2026 10:00,,"17/04/2026 09:00;bo;One; two;\nthree",a; b; c\n'
    )
    assert said("jira.csv", table) == [("bo", "One; two;\nthree", "2026-04-17T09:00:00+00:00"), (None, "a; b; c", None)]


def test_a_workbook_that_counts_from_1904_and_has_other_sheets(tmp_path):
    book = openpyxl.Workbook()
    book.epoch = openpyxl.utils.datetime.CALENDAR_MAC_1904
    book.active.append(["Agent", "Tickets"])
    book.active.append(["Ada", 3])
    sheet = book.create_sheet("Log")
    for row in (["Created", "Body"], [datetime(2026, 3, 4, 12), "a"], [44623.5, "b"]):
        sheet.append(row)
    book.save(tmp_path / "log.xlsx")
    assert {turn.recorded_at.isoformat() for turn in read_turns(tmp_path / "log.xlsx")} == {"2026-03-04T12:00:00+00:00"}


def test_a_database_with_two_logs_asks_which(tmp_path):
    with closing(sqlite3.connect(tmp_path / "chat.db")) as database:
        for name in ("old", "new"):
            database.executescript(f"CREATE TABLE {name} AS SELECT '{name}' AS body, '{AT}' AS sent_at")
    with pytest.raises(InputError, match="choose one of new, old with --table"):
        list(read_turns(tmp_path / "chat.db"))
    assert [turn.text for turn in read_turns(tmp_path / "chat.db", table="old")] == ["old"]
