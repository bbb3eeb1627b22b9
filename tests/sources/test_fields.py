import pytest

import memlab
from memlab import InputError
from memlab.sources.logs import read_turns
from memlab.sources.stores import open_store

TIME, TEXT = "2026-01-19T15:30:12Z", "Likes green tea a lot"


def fields(record, **options):
    return memlab.audit([record], clocks_only=True, **options).fields


@pytest.mark.parametrize(
    ("write", "event", "end"),
    [
        ("created_at", "happened_at", "ended_at"),
        ("Created At", "Event Date", "End Date"),
        ("insertedAt", "effectiveFrom", "effectiveTo"),
        ("ts", "when", "until"),
        ("stored_on", "timestamp", "valid_until"),
        ("ingested", "t_valid", "t_end"),
        ("createdat", "eventdate", "enddate"),
        ("known_at", "true_from", "true_until"),
    ],
)
def test_clocks_are_known_by_their_names(write, event, end):
    found = fields({"body": TEXT, write: TIME, "meta": {event: TIME, end: TIME}, "expires_at": TIME})
    assert found == {"text": "body", "write": write, "event": f"meta.{event}", "end": f"meta.{end}"}


@pytest.mark.parametrize(
    "belief",
    [
        {"tx_from": TIME, "tx_to": TIME},
        {"sys_start": TIME, "sys_end": TIME},
        {"known_from": TIME, "known_until": TIME},
        {"system_time": {"start": TIME, "end": TIME}},
    ],
)
def test_the_interval_of_belief_is_not_taken_for_the_events(belief):
    found = fields({"text": TEXT, "valid_from": TIME, **belief})
    assert (found.keys(), found["event"]) == ({"text", "write", "event", "retired"}, "valid_from")


def test_a_messages_own_clock_is_not_the_write_clock():
    found = fields({"text": TEXT, "created_at": TIME, "message": {"created_at": TIME}})
    assert (found["write"], found["message"]) == ("created_at", "message.created_at")


def test_a_date_that_may_be_the_only_write_clock_is_asked_about():
    record = {"text": TEXT, "happened_at": TIME, "observed_at": TIME}
    with pytest.raises(InputError, match="--field write=observed_at\n  --field write=none"):
        fields(record)
    assert "write" not in fields(record, fields={"write": "none"})


def test_owners_that_are_spelled_almost_alike_are_pointed_out():
    report = memlab.audit([{"text": TEXT, "user": name} for name in ("Ana", "bo", "ana")], clocks_only=True)
    assert report.owners == 3
    assert "'Ana' and 'ana' count as two people" in report.notices[0]


def test_json_in_a_text_cell_is_nesting():
    assert (
        fields({"text": TEXT, "created": TIME, "extra": f'{{"event": {{"date": "{TIME}"}}}}'})["event"]
        == "extra.event.date"
    )


@pytest.mark.parametrize("name", ["anchor", "reference_date", "first_seen", "observed_at"])
def test_a_date_with_no_clear_role_is_never_guessed_or_passed_over(name):
    record = {"text": TEXT, "created_at": TIME, name: TIME}
    with pytest.raises(InputError, match=f"--field event={name}\n.*--field event=none"):
        fields(record)
    assert fields(record, fields={"event": name})["event"] == name
    assert "event" not in fields(record, fields={"event": "none"})


def test_a_second_write_clock_in_a_known_store_is_asked_about():
    with pytest.raises(InputError, match=r"--field event=metadata\.noted_at"):
        fields({"memory": TEXT, "hash": "h", "created_at": TIME, "metadata": {"noted_at": TIME}})


def test_two_fields_that_fit_are_both_offered():
    with pytest.raises(InputError, match="--field event=event_date\n  --field 'event=Occurred On'"):
        fields({"text": TEXT, "created_at": TIME, "event_date": TIME, "Occurred On": TIME})


@pytest.mark.parametrize(
    ("named", "message"), [({"event": "nope"}, "no field nope. It has text"), ({"evnt": "x"}, "one of id")]
)
def test_a_wrong_option_says_what_there_is(named, message):
    with pytest.raises(InputError, match=message):
        fields({"text": TEXT}, fields=named)


def test_the_printed_mapping_can_be_given_back():
    shapes = [{"content": TEXT}, {"content": {"content": TEXT, "when": TIME}}]
    rows = [{"prefix": "ana", "key": "k", "value": value, "created_at": TIME, "updated_at": TIME} for value in shapes]
    report = memlab.audit(rows)
    assert report.fields["text"] == "value.content.content or value.content"
    assert memlab.audit(rows, fields=report.fields) == report
    assert memlab.audit(rows, fields={"text": "value.content.content"}) == report


def test_a_field_that_first_appears_late_is_found_even_in_a_generator():
    rows = ({"text": TEXT, "created_at": TIME, "meta": {"when": TIME} if n == 9000 else {}} for n in range(9001))
    report = memlab.audit(rows, clocks_only=True)
    assert (report.total, report.with_event_time, report.copied) == (9001, 1, 1)


def test_day_and_month_order_is_decided_once_for_a_file():
    rows = [{"text": TEXT, "created_at": "2026-04-03T12:00:07Z", "when": "03/04/2026"}] * 5000
    with pytest.raises(InputError, match=r"row 1, field when: .* --date-order"):
        memlab.audit(rows, clocks_only=True)
    assert memlab.audit([*rows, rows[0] | {"when": "17/04/2026"}], clocks_only=True).copied == 5000
    assert memlab.audit(rows, clocks_only=True, date_order="MDY").copied == 0


NODE_CLOCKS = {"createdAt": "2026-03-04T10:00:00.000Z", "updatedAt": "2026-03-05T10:00:00.000Z"}


@pytest.mark.parametrize(
    ("row", "kind", "expected"),
    [
        (
            {"id": "a", "payload": {"data": "Likes tea", "hash": "h", "userId": "u", **NODE_CLOCKS}},
            "mem0",
            {"write": "payload.createdAt", "updated": "payload.updatedAt", "owner": "payload.userId"},
        ),
        (
            {"id": "a", "memory": "Likes tea", "hash": "h", "user_id": "u", **NODE_CLOCKS},
            "mem0",
            {"write": "createdAt", "owner": "user_id"},
        ),
        (
            {"fact": "Likes tea", "validAt": None, "invalidAt": None, **NODE_CLOCKS},
            "Graphiti or Zep",
            {"write": "createdAt", "event": "validAt", "end": "invalidAt"},
        ),
    ],
)
def test_a_store_is_known_in_its_javascript_spelling(row, kind, expected):
    with open_store([row]) as store:
        assert store.kind.name == kind
        assert store.fields.names().items() >= expected.items()


@pytest.mark.parametrize("name", ["ctime", "erstellt", "Erstellt am", "Zeitstempel"])
def test_logs_and_stores_know_the_same_names_for_a_time(name):
    row = {"text": "Likes tea", name: "2026-03-04T10:00:00Z"}
    with open_store([row]) as store:
        assert store.fields.names()["write"] == name
    assert next(read_turns([row])).recorded_at.day == 4


@pytest.mark.parametrize(("time", "tz"), [("14/10/68 09:00", "Asia/Bangkok"), ("2025-10-14 09:00 IST", "Asia/Kolkata")])
def test_a_stores_times_are_read_with_the_users_zone(time, tz):
    rows = [{"text": "Had surgery on 14 October 2025", "event_date": time, "created_at": time}]
    report = memlab.audit(rows, tz=tz)
    assert (report.with_event_time, report.contradicted) == (1, 0)
    with pytest.raises(InputError, match="pass --tz"):
        memlab.audit(rows)


def test_logs_and_stores_can_be_told_that_there_is_no_such_field():
    row = {"text": "Left yesterday", "time": 12.5}
    with pytest.raises(InputError, match=r"12\.5 is not a time"):
        list(read_turns([row]))
    assert next(read_turns([row], fields={"write": "none"})).recorded_at is None
    assert "write" not in fields(row, fields={"write": "none", "event": "none"})
