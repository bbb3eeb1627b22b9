"""From conversation to answer."""

import json
from pathlib import Path

import pytest

from memlab import InputError, Ledger
from tests.ledger.model import month

DATA = Path(__file__).parents[2] / "data"
TODAY = month(9, year=2026)
DIARY = [
    ("2023-02-10", "I'm a nurse at Mercy Hospital."),
    ("2023-03-01", "We've lived in Leeds for five years."),
    ("2023-03-02", "You live in Leeds, noted. Many nurses work at night.", "assistant"),
    ("2023-08-15", "I drive a Honda Civic and I play tennis on Sundays."),
    ("2024-04-20", "I quit my job at Mercy Hospital last Friday."),
    ("2024-06-03", "Started a new job at Brightside Clinic today!"),
    ("2024-10-12", "We moved to York two weeks ago."),
    ("2025-01-05", "I sold the Honda in December. I drive a Tesla now."),
    ("2025-03-10", "I was in Lisbon last week."),
    ("2025-09-09", "I joined Orchard Health in August."),
    ("2026-02-01", "We moved to Bath last month. My brother works at Google."),
    ("2026-08-20", "I'm flying to Tokyo on 14 October. I will move to Berlin next year."),
    ("2026-08-21", "If I worked at Apple I'd be rich. I used to smoke."),
    ("2026-08-22", "I love this necklace. A gift from my grandma in Sweden."),
]


def messages(turns, user="ada"):
    return [
        {"text": text, "recorded_at": f"{day}T12:00:00Z", "user_id": user, "speaker": speaker[0] if speaker else "user"}
        for day, text, *speaker in turns
    ]


@pytest.fixture(scope="module", params=["sqlite", "postgres"])
def told(request):
    database = ":memory:" if request.param == "sqlite" else request.getfixturevalue("shared_postgres")
    with Ledger(database, tenant="told") as ledger:
        ledger.ingest(DATA / "conversations.jsonl")
        ledger.ingest(messages(DIARY))
        yield ledger


@pytest.mark.parametrize(
    ("subject", "question", "expected"),
    [
        ("noor", "Where did I work in June 2025?", ["Northwind"]),
        ("noor", "Where do I work now?", ["Tidewell"]),
        ("noor", "who is my employer", ["Tidewell"]),
        ("noor", "Where does Noor work?", ["Tidewell"]),
        ("noor", "Where was I working last summer?", ["Northwind"]),
        ("noor", "Where did I work before 2026?", ["Northwind"]),
        ("noor", "What was my job as of 1 June 2025?", ["Northwind"]),
        ("noor", "Where did I work when I adopted the cat?", ["Northwind"]),
        ("noor", "Where did I use to work?", ["Northwind"]),
        ("noor", "How has my job changed?", ["Northwind", "Tidewell"]),
        ("noor", "Where do I live?", ["Deventer"]),
        ("noor", "Where did I live before the move?", ["Utrecht"]),
        ("noor", "Where does my sister live?", ["Porto"]),
        ("noor", "What changed in December 2025?", ["I left Northwind", "I work at Northwind"]),
        ("noor", "What changed in November 2025?", []),
        ("noor", "What happened on 24 June 2025?", ["cat"]),
        ("noor", "What car do I drive?", []),
        ("ada", "Where do I work?", ["Orchard"]),
        ("ada", "Where did I work in 2023?", ["Mercy"]),
        ("ada", "Where did I work in May 2024?", []),
        ("ada", "Where did I work in January 2025?", ["Brightside"]),
        ("ada", "Where do I live now?", ["Bath"]),
        ("ada", "Where did I live in 2021?", ["Leeds"]),
        ("ada", "Where did I live in June 2025?", ["York"]),
        ("ada", "Where did I live previously?", ["Leeds", "York"]),
        ("ada", "Where will I live next year?", ["Berlin"]),
        ("ada", "What did I drive in 2024?", ["Honda"]),
        ("ada", "What car do I drive?", ["Tesla"]),
        ("ada", "Where was I on 5 March 2025?", ["Lisbon"]),
        ("ada", "What are my plans?", ["Tokyo", "Berlin"]),
        ("ada", "Do I smoke?", ["used to"]),
        ("ada", "Where is my grandma from?", ["Sweden"]),
    ],
)
def test_a_question_gets_its_answers_and_no_others(told, subject, question, expected):
    texts = [hit.text for hit in told.recall(question, subject=subject, known_at=TODAY)]
    assert len(texts) == len(expected), texts
    assert all(any(words in text for text in texts) for words in expected), texts


@pytest.mark.parametrize(
    ("subject", "question", "best"),
    [
        ("noor", "When did I leave Northwind?", "I left Northwind"),
        ("noor", "Do I still bake sourdough?", "no longer"),
        ("ada", "When did I move to Bath?", "We moved to Bath"),
        ("ada", "When am I flying?", "Tokyo"),
        ("ada", "What did we discuss on March 10th, 2025?", "Lisbon"),
    ],
)
def test_the_best_match_leads(told, subject, question, best):
    assert best in told.recall(question, subject=subject, known_at=TODAY)[0].text


def test_an_answer_carries_its_dates_and_its_turn(told):
    [hit] = told.recall("Where did I work in June 2025?", subject="noor")
    assert (hit.status, hit.valid_from, hit.valid_to.isoformat()) == ("holds", None, "2025-12-01T00:00:00+01:00")
    assert (hit.evidence.uri, hit.evidence.speaker) == ("t01", "user")
    assert hit.evidence.text.startswith("Hi, I'm Noor.")


def test_known_time_hides_endings_evidence_and_anchors(told):
    def ask(question, known_at):
        return told.recall(question, subject="noor", known_at=known_at)

    [believed] = ask("Where do I work now?", month(1, 10, year=2026))
    assert ("Northwind" in believed.text, believed.valid_to) == (True, None)
    assert ask("Tidewell stickers", month(1, 10, year=2026)) == []
    assert {hit.valid_to for hit in ask("Where did I live after the move?", month(7))} == {None}


def test_recall_finds_facts_written_by_key(ledger):
    berlin = ledger.assert_fact("priya", "city", "Berlin", valid_from=month(1), recorded_at=month(2), scope="epoch/1")
    ledger.evolve("priya", "city", "London", valid_from=month(6), recorded_at=month(7), scope="epoch/2")
    ledger.assert_fact("priya", "jobTitle", "Nurse", recorded_at=month(2), evidence="I look after the night ward")
    ledger.correct(berlin.id, "Bern", recorded_at=month(8))

    def values(question, **standpoint):
        return [hit.value for hit in ledger.recall(question, **{"known_at": month(9), **standpoint})]

    assert values("Where did I live in March?", known_at=month(4), lens=["epoch/1"]) == ["Berlin"]
    assert values("Where did I live in March?") == ["Bern"]
    assert values("Where did I live in March?", stored_at=berlin.stored_at) == ["Berlin"]
    assert values("Where does Priya live?") == ["London"]
    assert values("Where does Priya live?", lens=["epoch/1"]) == ["Bern"]
    assert values("Where does Priya live?", observer="sam") == []
    assert values("What changed in June?") == ["London"]
    assert values("What is her title?") == values("Which ward?") == ["Nurse"]


@pytest.mark.parametrize("question", ['"a" OR (b* NEAR', "a & !b | 'c':*", "%s $1 ?", "\0\ud800", "???", "x" * 9000])
def test_any_text_is_only_a_question(told, question):
    assert all(hit.subject == "ada" for hit in told.recall(question, subject="ada"))


@pytest.mark.parametrize(("question", "message"), [(" ", "pass some words"), ("a " * 6000, "the limit is 10,000")])
def test_an_empty_or_endless_question_is_refused(told, question, message):
    with pytest.raises(InputError, match=message):
        told.recall(question)


def test_a_time_that_its_zone_cannot_show_is_refused(told):
    with pytest.raises(InputError, match="outside the years"):
        told.recall("Where?", known_at=month(12, 31, year=9999).replace(hour=23), tz="Asia/Tokyo")


def beliefs(ledger):
    return sorted((p.fact.key, p.value, str(p.valid_from), str(p.valid_to)) for p in ledger.history("ada"))


def test_a_log_is_stored_once_in_any_order_and_in_any_parts(ledger):
    with Ledger(":memory:") as whole:
        added = whole.ingest(messages(DIARY))
        assert (added.turns, added.endings > 0) == (len(DIARY), True)
        for part in (DIARY[7:], DIARY[:3], DIARY[::-1]):
            ledger.ingest(messages(part))
        assert beliefs(ledger) == beliefs(whole)
    entries = ledger.entries("ada")
    assert ledger.ingest(messages(DIARY)).already_stored == len(DIARY)
    assert ledger.entries("ada") == entries


def test_a_log_read_again_in_another_zone_is_not_stored_twice(ledger):
    log = [{"id": "1", "text": "I moved to Oslo yesterday.", "recorded_at": "2025-03-04 10:00"}]
    assert [ledger.ingest(log, tz=zone).turns for zone in (None, "Asia/Tokyo")] == [1, 0]


@pytest.mark.parametrize("few", [1, 4000])
def test_others_turns_and_later_ones_change_no_score(ledger, monkeypatch, few):
    monkeypatch.setattr("memlab.ledger.recall.shelf.FEW", few)

    def scores(**standpoint):
        return [
            (hit.text, hit.score) for hit in ledger.recall("When did I sell the Honda?", subject="ada", **standpoint)
        ]

    ledger.ingest(messages(DIARY[:8]))
    alone, chatter = scores(), [(f"2025-02-{day:02}", "I sold a Honda today.") for day in range(1, 9)]
    ledger.ingest(messages(chatter, "bo"))
    ledger.ingest(messages(chatter), observer="eve")
    assert scores() == alone
    ledger.ingest(messages([("2999-01-01", "I sold a Honda today.")]))
    assert scores() == alone
    ledger.ingest(messages(chatter))
    assert scores(known_at=month(1, 20)) == alone != scores()


def test_a_speaker_is_known_by_a_short_name(sqlite_ledger):
    rows = [("Melanie", month(1)), ("Caroline", month(2))]
    sqlite_ledger.ingest(
        [{"conversation": "c", "speaker": who, "text": "I ran a race today.", "recorded_at": at} for who, at in rows]
    )
    assert sqlite_ledger.recall("When did Mel run a race?")[0].evidence.speaker == "Melanie"


def test_an_ending_never_crosses_owners(ledger):
    ledger.ingest(messages(DIARY[:1], "ada") + messages(DIARY[4:5], "bo"))
    assert [period.valid_to for period in ledger.history("ada")] == [None]


def test_a_turn_with_no_time_is_counted_and_never_given_one(ledger):
    assert ledger.ingest([*messages(DIARY[:1]), {"text": "I live in Oslo.", "user_id": "ada"}]).untimed == 1
    assert ledger.recall("Oslo") == []
    with pytest.raises(InputError, match="no message has a time"):
        ledger.ingest([{"text": "I live in Oslo."}])


def test_a_bad_row_stops_the_run_with_nothing_written(ledger, tmp_path):
    rows = [*messages(DIARY) * 50, {"text": "x", "recorded_at": "soon"}]
    (tmp_path / "log.jsonl").write_text("".join(json.dumps(row) + "\n" for row in rows))
    with pytest.raises(InputError, match="soon"):
        ledger.ingest(tmp_path / "log.jsonl")
    assert ledger.entities() == []


def test_a_long_turn_is_quoted_whole_once(ledger):
    text = " ".join(f"I have {number} red books." for number in range(300))
    ledger.ingest(messages([("2025-01-01", text)]))
    quoted = sorted(len(entry.evidence.text) for entry in ledger.entries("ada"))
    assert (len(quoted), quoted[-1]) == (300, len(text))
    assert quoted[-2] < 900


@pytest.mark.parametrize(
    "sample", sorted(Path(__file__).parents[1].glob("samples/logs/*/input/*")), ids=lambda p: p.name
)
def test_every_format_of_log_goes_in_once(sample):
    with Ledger(":memory:") as ledger:
        try:
            first = ledger.ingest(sample, tz="Europe/Berlin")
        except InputError as error:
            assert "--date-order" in str(error) or "no message has a time" in str(error)
            return
        assert first.turns > 0
        assert ledger.ingest(sample, tz="Europe/Berlin").turns == 0


@pytest.mark.parametrize("question", ["Where do I live?", "What is my address?", "Home town?", "Do we live in Leeds?"])
def test_a_question_that_fits_several_people_needs_a_subject(ledger, question):
    ledger.ingest(messages([("2025-01-01", "I live in Leeds.")], "ann") + messages([("2025-01-01", "I ski.")], "cy"))
    assert [hit.subject for hit in ledger.recall(question)] == ["ann"]
    ledger.ingest(messages([("2025-02-01", "I live in York.")], "bob"))
    with pytest.raises(InputError, match=r"several subjects.*--subject"):
        ledger.recall(question, limit=1)
    assert [hit.subject for hit in ledger.recall(question, known_at=month(1, 15))] == ["ann"]
    assert [hit.subject for hit in ledger.recall("Where does Bob live?")] == ["bob"]
    assert ledger.recall("Who lives in York?")[0].subject == "bob"


@pytest.mark.parametrize(
    ("fact", "chatter", "question"),
    [
        ("I have a dog called Pixel.", ("Your dog is called number {}.", "assistant"), "What is my dog called?"),
        ("I work at Acme.", ("I gave talk {} at Acme yesterday.",), "Where do I work?"),
        ("I work at Acme.", ("My brother works at Firm{}.",), "Where do I work?"),
        ("I play the cello.", ("I played the cello at gig {} yesterday.",), "Do I play the cello?"),
    ],
)
def test_many_later_mentions_do_not_hide_a_fact(sqlite_ledger, fact, chatter, question):
    later = [(f"2025-{1 + n // 20:02}-{1 + n % 20:02}", chatter[0].format(n), *chatter[1:]) for n in range(130)]
    sqlite_ledger.ingest(messages([("2024-01-01", fact), *later]))
    assert sqlite_ledger.recall(question, limit=1)[0].text == fact[:-1]


def test_of_many_equal_matches_the_latest_leads_in_whatever_order_they_were_stored(sqlite_ledger):
    sqlite_ledger.ingest(messages([("2026-01-01", "I had a migraine today.")]))
    days = [f"2025-{1 + n // 20:02}-{1 + n % 20:02}" for n in range(130)]
    sqlite_ledger.ingest(messages([(day, "I had a migraine today.") for day in days]))
    assert sqlite_ledger.recall("When did I have a migraine?")[0].valid_from.year == 2026


def test_a_move_is_no_answer_to_a_question_asked_before_it(ledger):
    told = {"2025-04-01": "I live in Leeds.", "2025-06-01": "I moved to York last week."}
    ledger.ingest([{"text": text, "recorded_at": day} for day, text in told.items()], subject="ada", tz="UTC")
    answers = [ledger.answer("Where do I live?", asked_at=day).text for day in ("2025-05-01", "2025-07-01")]
    assert answers == ["I live in Leeds", "I moved to York last week"]
