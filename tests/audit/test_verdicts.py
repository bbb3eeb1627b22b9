import json
from datetime import UTC, datetime, timedelta, timezone

import pytest
from hypothesis import given
from hypothesis import strategies as st

import memlab
from memlab.auditor import Report
from memlab.auditor.texts import batching, passes
from tests.audit.rows import DATA, SAID, finding, findings, row

LATER = "2026-04-08T15:00:31+00:00"


def day(moment):
    return moment and moment.date().isoformat()


@pytest.mark.parametrize(
    ("text", "event", "verdict", "start", "days_off"),
    [
        ("Left Northwind Labs last month", SAID, "contradicted", "2025-12-01", 49),
        ("Left Northwind Labs last month", "2025-12-20", "agrees", "2025-12-01", 19),
        ("Left Northwind Labs last month", None, "unstored", "2025-12-01", None),
        ("Has a checkup on 3 March 2026", SAID, "contradicted", "2026-03-03", -43),
        ("Moved on 2 August 2025", "2025-08-02T00:00:00Z", "agrees", "2025-08-02", 0),
        ("Used to smoke", SAID, "ended", None, None),
        ("Likes green tea", SAID, "undated", None, None),
        ("Did you like last night's match?", SAID, "undated", None, None),
        ("Files last week's numbers every Friday", SAID, "undated", None, None),
    ],
)
def test_verdicts(text, event, verdict, start, days_off):
    found = finding(text, event, tz="America/Denver")
    assert (found.verdict, day(found.valid_from), found.days_off) == (verdict, start, days_off)


def test_no_clock_stands_in_for_a_missing_one():
    found = finding("Left last month", None, None)
    assert (found.verdict, found.valid_from, found.anchor) == ("unanchored", None, None)


def test_the_anchor_is_the_message_then_the_edit_then_the_insert():
    text, clocks = "Sold the car yesterday", {"updated_at": "2026-02-10T12:00:07Z", "said_at": "2026-01-05T12:00:07Z"}
    found = [finding(text, None, tz="UTC", **dict(list(clocks.items())[:count])) for count in range(3)]
    assert [(each.anchored_on, day(each.valid_from)) for each in found] == [
        ("insert", "2026-01-18"),
        ("edit", "2026-02-09"),
        ("message", "2026-01-04"),
    ]


def test_an_unknown_zone_contradicts_nothing_that_some_zone_allows():
    cells = "Adopted a cat yesterday", "2026-01-19", "2026-01-19T23:30:12Z"
    assert (finding(*cells).verdict, finding(*cells).doubt) == ("agrees", "zone")
    assert (finding(*cells, tz="Asia/Tokyo").verdict, finding(*cells, tz="Asia/Tokyo").doubt) == ("agrees", None)
    assert finding(*cells, tz="Europe/London").verdict == "contradicted"


@given(st.integers(1, 86_399), st.integers(-12, 14), st.sampled_from([0, 1, 3]), st.booleans())
def test_a_right_time_is_never_contradicted_for_want_of_a_zone(second, hours, days, as_date):
    write = datetime(2026, 1, 19, tzinfo=UTC) + timedelta(seconds=second)
    right = write.astimezone(timezone(timedelta(hours=hours))).replace(hour=9, minute=41) - timedelta(days=days)
    text = f"Sold the car {({0: 'today', 1: 'yesterday', 3: 'three days ago'})[days]}"
    found = finding(text, right.date() if as_date else right.astimezone(UTC), write)
    assert (found.verdict, bool(found.doubt)) == ("agrees", True)


@pytest.mark.parametrize(("tz", "doubt"), [("Pacific/Auckland", None), (None, "zone")])
def test_a_servers_offset_is_not_the_owners_zone(tz, doubt):
    memory = {"id": "a", "memory": "Ran a marathon yesterday", "hash": "h", "metadata": {"event_date": "2027-01-04"}}
    [found] = findings([memory | {"created_at": "2027-01-04T14:10:00.123456-08:00"}], tz=tz)
    assert (found.verdict, found.doubt) == ("agrees", doubt)


def test_a_zone_field_comes_before_the_option_and_that_before_an_offset():
    cells = "Sold the car yesterday", None, "2026-01-19T20:30:12+01:00"
    found = finding(*cells), finding(*cells, tz="Asia/Tokyo"), finding(*cells, tz="Asia/Tokyo", timezone="UTC")
    assert [day(each.valid_from) for each in found] == ["2026-01-18", "2026-01-19", "2026-01-18"]


@given(st.integers(1, 86_399), st.sampled_from([0, 0.004, 3]), st.sampled_from([None, UTC]))
def test_the_moment_of_saying_is_yesterday_in_no_zone(second, lag, zone):
    write = datetime(2026, 1, 19, microsecond=5000, tzinfo=zone) + timedelta(seconds=second)
    assert finding("Sold the car yesterday", write - timedelta(seconds=lag), write).verdict == "contradicted"


@pytest.mark.parametrize("order", [1, -1])
@pytest.mark.parametrize(("owner", "verdict", "end"), [("ana", "contradicted", "2025-08-02"), ("ben", "ended", None)])
def test_an_event_anchors_its_own_owners_memories(order, owner, verdict, end):
    rows = [
        row("Used to cycle to work before the move", LATER, LATER),
        row("Moved to Ghent on 2 August 2025", owner=owner),
    ]
    found = findings(rows[::order])[::order][0]
    assert (found.verdict, day(found.valid_to)) == (verdict, end)


def test_a_later_memory_ends_its_own_owners_fact():
    rows = [row("Works at Northwind Labs", owner=owner) for owner in ("ana", "ben")]
    rows.append(row("Left Northwind Labs last month", LATER, LATER))
    ana, ben, _ = findings(rows)
    assert (ana.verdict, ana.ended_by.id, day(ana.valid_to), ben.verdict) == ("ended", "3", "2026-03-01", "undated")
    assert memlab.audit(rows).ended_but_current == 1


@pytest.mark.parametrize(("tz", "doubt"), [(None, "zone"), ("Europe/Brussels", None)])
def test_an_end_that_counts_from_an_event_is_in_doubt_where_the_zone_is(tz, doubt):
    rows = [
        row("Lives in Utrecht"),
        *(row(text, LATER, LATER) for text in ("Moved to Ghent yesterday", "Lives in Ghent")),
    ]
    home = findings(rows, tz=tz)[0]
    assert (day(home.valid_to), home.ended_by.doubt) == ("2026-04-07", doubt)


def test_what_hindsight_appends_is_not_the_memorys_own_text():
    unit = {"text": "Moved last year | When: 19 January 2026", "occurred_start": SAID, "mentioned_at": SAID}
    assert findings([unit])[0].verdict == "contradicted"


def imported(text):
    return [row(text if n == 0 else "Likes jazz", owner=owner) for n, owner in enumerate(["ana", "ben", "cy"])]


def turn(text, at, user="ana"):
    return {"user_id": user, "speaker": "user", "text": text, "recorded_at": at}


@pytest.mark.parametrize(
    "said",
    ["Guess what, I finally bought that camper van last week!", "Last week we got ourselves a second-hand camper"],
)
def test_a_paraphrased_message_anchors_an_imported_row(said):
    turns = [
        turn("The weather was dreadful last week.", "2025-03-03T10:00:00+01:00"),
        turn(said, "2025-06-12T17:20:10+02:00"),
        turn("I bought a camper van last week.", "2025-09-01T10:00:00+02:00", "ben"),
    ]
    found = findings(imported("User purchased a camper van last week"), turns=turns)[0]
    assert (found.anchored_on, day(found.valid_from), found.doubt) == ("turn", "2025-06-05", None)


@pytest.mark.parametrize(
    "turns",
    [
        [turn("I went running last week.", "2025-03-03T10:00:00Z")],
        [turn("I bought a camper van last week.", at) for at in ("2025-03-03T10:00:00Z", "2025-06-12T10:00:00Z")],
        [turn("I bought a camper van last week.", "2026-06-12T10:00:00Z")],
        [turn("I bought shoes last week.", "2025-03-03T10:00:00Z")],
        [turn("I saw a camper last year.", "2025-03-03T10:00:00Z")],
    ],
    ids=["unrelated", "said twice", "said after the write", "only the verb", "another phrase"],
)
def test_a_doubtful_message_anchors_nothing(turns):
    assert findings(imported("Bought a camper van last week"), turns=turns)[0].verdict == "unanchored"


SURGERY = "I had knee surgery last month."


@pytest.mark.parametrize("owner", ["ana", "Ana", "ana.lee@example.com", "acme/ana", "bob"])
@pytest.mark.parametrize("at", [SAID, "2026-01-19T09:00:00Z"])
def test_a_turn_anchors_only_the_owner_of_exactly_its_name(owner, at):
    found = finding("Had knee surgery last month", owner=owner, turns=[turn(SURGERY, at)])
    assert found.anchored_on == ("turn" if owner == "ana" else "insert")


@pytest.mark.parametrize(("spaces", "anchor"), [(["notes.ana"], "turn"), (["acme.ana", "globex.ana"], "insert")])
def test_a_namespace_names_its_owner_unless_several_do(spaces, anchor):
    item = {"key": "a", "value": {"text": "Had knee surgery last month"}, "created_at": SAID, "updated_at": SAID}
    found = findings([item | {"prefix": each} for each in spaces], turns=[turn(SURGERY, "2026-01-19T09:00:00Z")])
    assert {each.anchored_on for each in found} == {anchor}


@pytest.mark.parametrize(("count", "anchor"), [(2, "insert"), (3, "turn")])
def test_an_owner_under_another_name_is_recognised_by_rows_that_echo_the_turns(count, anchor):
    said = {f"2026-01-1{n}T10:00:07Z": text for n, text in enumerate(["Plays the oboe", "Keeps bees", "Grows chard"])}
    rows = [row(text, at, at, "archive-7") for at, text in said.items()][:count]
    assert {each.anchored_on for each in findings(rows, turns=[turn(text, at) for at, text in said.items()])} == {
        anchor
    }


def test_a_log_without_names_does_not_date_several_owners_imports():
    rows = imported("Had knee surgery last month")
    assert findings(rows, turns=[turn(SURGERY, "2025-03-10T10:00:00Z", None)])[0].verdict == "unanchored"
    assert "name owners as the store does" in memlab.audit(rows, turns=[turn(SURGERY, SAID, "dee")]).notices[0]


@pytest.mark.parametrize(
    ("at", "goes_on", "start", "doubt"),
    [
        ("2026-01-18T20:00:00Z", False, "2026-01-17", None),
        ("2026-01-16T20:00:00Z", True, "2026-01-15", None),
        ("2026-01-16T20:00:00Z", False, "2026-01-18", "message time"),
        ("2024-10-16T20:00:00Z", True, "2026-01-18", "message time"),
    ],
)
def test_the_same_words_long_before_are_a_doubt_and_no_anchor(at, goes_on, start, doubt):
    turns = [turn("I went to the dentist yesterday.", at), *[turn("Hello again", LATER)] * goes_on]
    found = finding("Went to the dentist yesterday", None, turns=turns, tz="UTC")
    assert (day(found.valid_from), found.doubt) == (start, doubt)


@pytest.mark.parametrize(
    ("own", "cited", "more", "month"),
    [
        ({}, "1", {}, "2025-12"),
        ({"id": "1"}, "1", {}, "2025-12"),
        ({"id": "msg-1"}, "msg-1", {}, "2025-02"),
        ({"id": "msg-1"}, "msg-1", {"updated_at": LATER}, "2026-03"),
    ],
)
def test_only_a_messages_own_id_is_taken_on_trust(own, cited, more, month):
    turns = [turn("It went well, thanks.", "2025-03-11T10:00:00Z") | own]
    assert day(finding("Had knee surgery last month", turns=turns, source_id=cited, **more).valid_from)[:7] == month


def stored_turns():
    turns = map(json.loads, (DATA / "conversations.jsonl").read_text(encoding="utf-8").splitlines())
    memories = map(json.loads, (DATA / "memories.jsonl").read_text(encoding="utf-8").splitlines())
    return [row(each["text"], each["recorded_at"], each["recorded_at"]) for each in (*turns, *memories)]


@pytest.mark.parametrize(
    ("fact", "ending"),
    [
        ("Drives a blue Skoda", "Got rid of the Skoda"),
        ("Lives in Porto", "Now lives in Berlin"),
        ("Takes metformin", "The doctor took me off metformin"),
        ("Takes sertraline", "Came off sertraline"),
        ("Works at Acme", "Was made redundant by Acme"),
        ("Works at Acme", "Got let go from Acme"),
        ("Drives a blue Skoda", "Had to sell the Skoda"),
    ],
)
def test_skimming_changes_no_finding(monkeypatch, fact, ending):
    rows = [*stored_turns(), row(fact, owner="bo"), row(ending, LATER, LATER, "bo")]
    skimmed = findings(rows)
    monkeypatch.setattr(passes, "worth_parsing", lambda texts: (set(range(len(texts))), set()))
    assert skimmed == findings(rows)
    assert skimmed[-2].verdict == "ended"


def test_workers_and_parts_give_the_same_report():
    def moved(each, owner):
        time = datetime.fromisoformat(each["created_at"]) + timedelta(minutes=7 * owner)
        return row(each["text"], time, time, f"u{owner}")

    rows = [moved(each, owner) for each in stored_turns() for owner in range(130)]
    whole = memlab.audit(rows, jobs=2)
    assert whole.total > 2 * 4096
    assert whole.contradicted
    assert whole == memlab.audit(rows, jobs=1)
    merged = Report.merged(memlab.audit([each for each in rows if (each["user_id"] < "u5") == part]) for part in (0, 1))
    assert (merged.verdicts, merged.misordered_pairs, merged.owners) == (whole.verdicts, whole.misordered_pairs, 130)


@pytest.mark.parametrize("jobs", [1, 2])
def test_an_owner_that_is_read_in_several_batches_has_the_same_findings(monkeypatch, jobs):
    pair = row("Drives a blue Skoda"), row("Got rid of the Skoda", LATER, LATER)
    rows = [each | {"user_id": owner} for each in (pair[0], *stored_turns(), pair[1]) for owner in ("ana", "bo")]
    rows += [each | {"user_id": "cy"} for each in pair]
    whole = findings(rows)
    monkeypatch.setattr(batching, "BATCH_BYTES", 2000)
    assert findings(rows, jobs=jobs) == whole
    assert all(whole[at].ended_by for at in (0, 1, -2))


def test_news_is_parsed_only_after_a_row_of_its_owner_that_it_could_end():
    texts = ["User is pregnant with her first child.", "User's baby arrived safely."]
    assert batching.worth_ranking([(0, 0, 0, texts[0]), (1, 0, 1e7, texts[1])]) == {1: {0}}
    assert batching.worth_ranking([(0, 0, 0, texts[0]), (1, 1, 1e7, texts[1])]) == {}
    assert 1 not in passes.worth_parsing(texts)[0]


def test_a_plan_does_not_close_a_memory_whose_other_clause_has_no_cue():
    plan, both = findings([row("Flies to Oslo next Friday"), row("Keeps bees and flies to Oslo next Friday")])
    assert (plan.goes_on, "lapsed" in plan.stale) == (False, True)
    assert (both.goes_on, "lapsed" in both.stale) == (True, False)


def test_a_side_clause_that_is_over_does_not_end_its_memory():
    text = "Ann opened the shop which she had been dreaming of for a while"
    [finding] = findings([{"id": "a", "text": text, "created_at": "2026-01-19T10:26:41Z"}])
    assert finding.verdict == "undated"
