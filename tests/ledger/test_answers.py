"""Replies that are worked out from the facts, and the dates of hits."""

import random
from datetime import date, timedelta
from pathlib import Path

import pytest

from benchmarks.questions import ledger_of, people_in, replies_to, replies_without_evidence, verdict
from memlab import InputError, Ledger
from tests.ledger.model import month
from tests.ledger.test_recall import messages

CASES = Path(__file__).parents[2] / "benchmarks" / "cases" / "questions"
DIARY = [
    ("2025-01-05", "I've worked at Acme since March 2021. My dentist is Dr. Patel."),
    ("2025-01-12", "Went to the gym yesterday. My truck is a Hilux."),
    ("2025-01-20", "Started reading Dune today. Went to the gym this morning."),
    ("2025-01-21", "Did you go to the gym today? You went to the gym a lot last week.", "assistant"),
    ("2025-02-02", "Finished Dune last night!"),
    ("2025-02-10", "Flew to Lisbon today."),
    ("2025-02-17", "Got back from Lisbon yesterday. Skipped the gym."),
    ("2025-03-01", "Just signed the lease! I was in Peru for two weeks."),
    ("2025-03-04", "I visited MoMA on Sunday. My sister went to the gym yesterday."),
    ("2025-03-20", "We adopted a puppy yesterday. I bought a piano last month."),
    ("2025-04-02", "Traded the Hilux for a Ranger. I also repainted the shed."),
    ("2025-04-10", "I have changed dentists. I now see Dr. Okafor."),
    ("2025-04-15", "Hit the gym today. I ran a marathon last month."),
    ("2025-04-20", "I'm planning to visit the Louvre next month."),
]
ASKED = {"subject": "ada", "known_at": "2025-04-25", "tz": "UTC"}


@pytest.fixture(scope="module", params=["sqlite", "postgres"])
def diary(request):
    database = ":memory:" if request.param == "sqlite" else request.getfixturevalue("shared_postgres")
    with Ledger(database, tenant="diary") as ledger:
        ledger.ingest(messages(DIARY), tz="UTC")
        yield ledger


@pytest.mark.parametrize(
    ("question", "text"),
    [
        ("When did I visit MoMA?", "2 March 2025"),
        ("When did I buy the piano?", "February 2025"),
        ("When did I last go to the gym?", "15 April 2025"),
        ("When am I going to the Louvre?", "May 2025"),
        ("When did I repaint the shed?", "no date was given; it was said on 2 April 2025"),
        ("How long have I worked at Acme?", "about 50 months (49 to 50)"),
        ("How long did it take me to read Dune?", "12 days"),
        ("How long was I in Lisbon?", "6 days"),
        ("How long was I in Peru?", "two weeks"),
        ("How many days between signing the lease and adopting the puppy?", "about 18 days (18 to 19)"),
        ("How many days after I finished Dune did I fly to Lisbon?", "9 days"),
        ("How many weeks ago did I visit MoMA?", "about 8 weeks (54 days)"),
        ("How long since I got the dog?", "37 days"),
        ("Which came first, the MoMA visit or the Lisbon trip?", "the Lisbon trip"),
        ("What happened more recently: finishing Dune or getting the puppy?", "getting the puppy"),
        ("Did I sign the lease before I went to Lisbon?", "no"),
        ("Did I finish Dune before or after the Lisbon trip?", "before"),
        ("How many times have I been to the gym?", "at least 3 times"),
        ("How many times did I go to the gym in March?", "none that was told"),
        ("How many times have I gone to the gym since I signed the lease?", "at least 1 time"),
        ("Have I ever been to Lisbon?", "yes"),
        ("Who is my current dentist?", "I now see Dr. Okafor"),
        ("What is my current truck?", "a Ranger"),
    ],
)
def test_a_reply_is_as_precise_as_its_facts(diary, question, text):
    reply = diary.answer(question, **ASKED)
    assert (reply.text, bool(reply.hits)) == (text, True)


@pytest.mark.parametrize(
    "question",
    [
        "When did I visit the Louvre?",
        "When did I sell the piano?",
        "When did my brother go to the gym?",
        "How long was I in Madrid?",
        "How many times have I been skiing?",
        "Which came first, the marathon or the MoMA visit?",
        "Which came first, the Lisbon trip or my wedding?",
        "What is my blood type?",
    ],
)
def test_what_the_facts_do_not_settle_is_not_known(diary, question):
    reply = diary.answer(question, **ASKED)
    assert (reply.text, reply.value, reply.status, reply.hits) == ("not known", None, "unknown", ())


def test_a_reply_uses_only_what_was_known(diary):
    earlier = ASKED | {"known_at": "2025-02-01"}
    assert diary.answer("Who is my dentist?", **earlier).text == "My dentist is Dr. Patel"
    assert diary.answer("How many times have I been to the gym?", **earlier).value == 2


@pytest.mark.parametrize(
    "question", ["how long", "how many times did", "which first or", "when", "did " + "or " * 3000]
)
def test_any_words_get_a_reply(diary, question):
    assert diary.answer(question, **ASKED).status == "unknown"


def test_a_reply_about_me_is_never_made_of_two_peoples_facts(sqlite_ledger):
    sqlite_ledger.ingest(messages(DIARY[1:2], "ann") + messages(DIARY[2:3], "bob"))
    with pytest.raises(InputError, match="several subjects"):
        sqlite_ledger.answer("How many times have I been to the gym?")


@pytest.mark.parametrize("seed", range(5))
def test_days_order_and_counts_agree_with_the_calendar(sqlite_ledger, seed):
    pick = random.Random(seed)
    rome, oslo, *swims = (date(2024, 1, 1) + timedelta(days) for days in pick.sample(range(500), 7))
    deeds = [(rome, "I flew to Rome"), (oslo, "I flew to Oslo"), *((day, "I went swimming") for day in swims)]
    sqlite_ledger.ingest(messages([(day + timedelta(1), f"{deed} yesterday.") for day, deed in deeds]), tz="UTC")

    def value(question):
        return sqlite_ledger.answer(question, known_at="2026-01-01").value

    assert value("How many days were there between flying to Rome and flying to Oslo?") == abs((rome - oslo).days)
    assert value("Did I fly to Rome before I flew to Oslo?") == (rome < oslo)
    assert value("How many times have I been swimming since I flew to Rome?") == sum(day > rome for day in swims)


@pytest.mark.parametrize(
    ("text", "question", "day"),
    [
        ("I baked a pie last Friday and shared it with Tom.", "When did I share something with Tom?", "2025-06-13"),
        ("We went camping on Saturday. We roasted marshmallows.", "When did I roast marshmallows?", "2025-06-14"),
        ("I saw the eclipse. It was yesterday.", "When did I see the eclipse?", "2025-06-17"),
        ("Just signed the lease!", "When did I sign the lease?", "2025-06-18"),
        ("making soup rn", "When did I make soup?", "2025-06-18"),
        ("I just wanted a quiet life.", "When did I want a quiet life?", None),
        ("I baked a pie last Friday. By the way, I sold the car.", "When did I sell the car?", None),
        ("I baked a pie last Friday and I will sell the car.", "When will I sell the car?", None),
    ],
)
def test_a_hit_has_the_date_that_its_words_give(sqlite_ledger, text, question, day):
    sqlite_ledger.ingest(messages([("2025-06-18", text)]), tz="Asia/Tokyo")
    hit = sqlite_ledger.recall(question)[0]
    assert (hit.when and hit.when.value.date().isoformat()) == day
    assert hit.said_at.isoformat() == "2025-06-18T21:00:00+09:00"


def test_the_reply_to_a_question_is_found_by_that_questions_words(ledger):
    talk = [("Bo", "Nice weather."), ("Bo", "When did you get the kayak?"), ("Ann", "Last Friday, from a neighbour.")]
    rows = [{"conversation": "c", "speaker": who, "text": text, "recorded_at": month(6, 18)} for who, text in talk]
    ledger.ingest(rows)
    assert ledger.recall("When did Ann get the kayak?")[0].valid_from == month(6, 13)


@pytest.mark.parametrize(
    ("chat", "day"),
    [
        ("Ann: had such a good day out last friday|Ann: went kayaking", 13),
        ("Ann: went kayaking w my sis|Ann: yesterday", 17),
        ("Bo: what did u do on sunday|Ann: went kayaking", 15),
        ("Bo: i saw a film yesterday|Ann: went kayaking", None),
        ("Ann: i saw a film yesterday|Ann: btw i went kayaking once", None),
        ("Ann: flying out on friday|Ann: went kayaking", None),
    ],
)
def test_a_date_carries_over_the_messages_of_one_account(ledger, chat, day):
    said = [line.split(": ") for line in chat.split("|")]
    ledger.ingest(
        [{"conversation": "c", "speaker": who, "text": text, "recorded_at": month(6, 18)} for who, text in said]
    )
    when = ledger.recall("When did Ann go kayaking?")[0].when
    assert (when and when.value.day) == day


def test_a_question_about_an_earlier_talk_finds_the_assistants_words(ledger):
    talk = [("2025-01-05", "I like pasta."), ("2025-01-06", "Try Da Enzo, a trattoria in Rome.", "assistant")]
    ledger.ingest(messages([*talk, ("2025-01-07", "I was wondering about my previous conversation class.")]))
    asked = "I was wondering, in our previous conversation, which trattoria did you recommend?"
    assert "Da Enzo" in ledger.recall(asked, subject="ada")[0].evidence.text


def test_times_may_be_iso_text(ledger):
    fact = ledger.assert_fact("ada", "city", "Oslo", valid_from="2025-01-01", recorded_at="2025-02-01T09:00:00+01:00")
    ledger.end(fact.id, valid_to="2025-06-01T00:00:00Z", recorded_at="2025-07-01")
    assert ledger.as_of("ada", "city", valid_at="2025-08-01", known_at="2025-03-01").value == "Oslo"
    assert [change.at for change in ledger.changes("ada", "2025-05-01", "2026-01-01")] == [month(6)]
    with pytest.raises(InputError, match="known_at is 'soon'"):
        ledger.history("ada", known_at="soon")


@pytest.mark.parametrize("trap", people_in(CASES / "traps.jsonl"), ids=lambda trap: trap["questions"][0]["question"])
def test_a_reply_rests_only_on_turns_that_tell_the_very_thing(trap):
    [case] = trap["questions"]
    with ledger_of(trap, trap["messages"]) as ledger:
        reply = ledger.answer(case["question"], known_at=trap["asked_at"], tz="UTC")
    assert reply.text == case.get("text", "not known")


def test_one_speakers_news_is_not_anothers(sqlite_ledger):
    talk = ["Ann: I work at Acme.", "Bo: I work at Globex. Went camping today.", "Ann: Went camping today."]
    said = enumerate((line.split(": ") for line in [*talk, "Ann: Left Acme. I work at Initech now."]), 1)
    rows = [{"conversation": "c", "speaker": who, "text": text, "recorded_at": month(n, 5)} for n, (who, text) in said]
    sqlite_ledger.ingest(rows)
    asked = ("Where does Bo work now?", "Where does Ann work now?", "How many times did Ann go camping?")
    assert [sqlite_ledger.answer(each).value for each in asked] == ["I work at Globex", "I work at Initech now", 1]


def test_a_long_record_is_counted_whole(sqlite_ledger):
    visits = ["Went to the gym today.", "Gym this morning, legs.", "Hit the gym yesterday, felt great."]
    others = ["Skipped the gym today.", "The gym is raising its prices.", "My sister went to the gym yesterday."]
    told = [(date(2020, 1, 2) + timedelta(3 * n), (visits, others)[n % 2][n % 3]) for n in range(120)]
    sqlite_ledger.ingest(messages(told), tz="UTC")
    asked = ("How many times have I been to the gym?", "When did I first go to the gym?")
    assert [sqlite_ledger.answer(question).value for question in asked] == [60, "2020-01-02"]


def test_a_turn_without_marks_or_with_thousands_is_read_like_any_other(sqlite_ledger):
    rambling = ["went to the gym and " * 300, "the gym, " * 1500, "Went to the gym yesterday."]
    sqlite_ledger.ingest(messages([(f"2025-03-0{day}", text) for day, text in enumerate(rambling, 1)]), tz="UTC")
    assert sqlite_ledger.answer("When did I last go to the gym?").text == "2 March 2025"


def test_nothing_is_counted_where_only_the_last_turns_were_read(sqlite_ledger):
    days = [date(2020, 1, 1) + timedelta(number) for number in range(1001)]
    sqlite_ledger.ingest(messages([(day, "Went rowing today.") for day in days]), tz="UTC")
    asked = ("When did I last go rowing?", "When did I first go rowing?", "How many times have I been rowing?")
    assert [sqlite_ledger.answer(question).value for question in asked] == [days[-1].isoformat(), None, None]


def test_a_busy_period_has_its_own_changes_and_ends_and_no_others(ledger):
    told = [(f"2025-0{2 + n % 3}-{10 + n % 15}", f"I bought stamp {n} yesterday.") for n in range(420)]
    ledger.ingest(messages(told), tz="UTC")
    for subject in ("ada", "bo"):
        fact = ledger.assert_fact(subject, "city", "Oslo", valid_from="2020-01-01", recorded_at="2025-01-01")
        ledger.end(fact.id, valid_to="2025-03-31", recorded_at="2025-05-01")
    hits = ledger.recall("What changed in March 2025?", subject="ada", limit=200, tz="UTC")
    assert [hit.subject for hit in hits if hit.key == "city"] == ["ada"]
    assert [hit.valid_from.month for hit in hits if hit.key != "city"] == [3] * 140


def test_what_was_retracted_is_not_read_back_out_of_its_turn(sqlite_ledger):
    sqlite_ledger.ingest(messages([("2025-03-05", "I baked bread today. I went skiing today.")]), tz="UTC")
    sqlite_ledger.retract(sqlite_ledger.recall("When did I go skiing?")[0].fact.id, recorded_at="2025-03-06")
    replies = [sqlite_ledger.answer(f"When did I {deed}?").text for deed in ("go skiing", "bake bread")]
    assert replies == ["not known", "5 March 2025"]


@pytest.mark.parametrize(
    ("told", "question"),
    [
        (
            "I fly out to see the glacier on Friday, can you check the weather?|Is the glacier big? Is it cold?",
            "glacier",
        ),
        ("went to my cousins bday|Bought a cake.", "Whose birthday did I go to?"),
        ("I can expense the taxi.|Nice weather.", "What was I expensing?"),
        ("Booked the hall for the August party.|We threw a party.", "When did I book the August party?"),
        ("I baked a loaf last Friday.|Nice weather.", "What did I bake last Friday, as said on 5 January 2025?"),
    ],
)
def test_a_turn_is_found_as_chat_words_it(sqlite_ledger, told, question):
    turns = told.split("|")
    sqlite_ledger.ingest(messages([(f"2025-0{n}-05", each) for n, each in enumerate(turns, 1)]), tz="UTC")
    assert sqlite_ledger.recall(question, asked_at="2025-10-01", tz="UTC")[0].evidence.text == turns[0]


def round_of_questions(number):
    return CASES / f"round-{number}.json"


@pytest.mark.parametrize(
    ("first", "last", "right", "wrong"), [(1, 6, 515, 6), (7, 12, 484, 7), (13, 18, 459, 9), (19, 23, 387, 9)]
)
def test_the_labelled_questions_keep_their_scores(first, last, right, wrong):
    """Rounds are scored together, since each training moves a single one by a reply or two."""
    rounds = map(round_of_questions, range(first, last + 1))
    verdicts = [verdict(case, reply) for path in rounds for case, reply in replies_to(path)]
    assert verdicts.count("right") >= right and verdicts.count("wrong") <= wrong


def test_a_reply_is_seldom_made_of_other_turns_where_its_own_is_missing():
    verdicts = [verdict(case, reply) for case, reply in replies_without_evidence(round_of_questions(15))]
    assert verdicts.count("wrong") <= len(verdicts) / 10
