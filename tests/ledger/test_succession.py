"""Which report answers, when nobody says that the earlier one is over."""

import pytest

from tests.ledger.model import month
from tests.ledger.test_recall import messages

TODAY = month(10)


def answers(ledger, question, known_at=TODAY):
    return [hit.text for hit in ledger.recall(question, known_at=known_at)]


@pytest.fixture
def tell(sqlite_ledger):
    def tell(*texts):
        sqlite_ledger.ingest(messages([(f"2025-0{1 + 3 * n}-10", text) for n, text in enumerate(texts)]))
        return sqlite_ledger

    return tell


@pytest.mark.parametrize(
    ("old", "new", "now", "then"),
    [
        ("I live in Dublin", "I live in Cork", "Where do I live?", "Where did I live"),
        ("Lives in Seattle", "Moved to Portland", "Where does Ada live?", "Where did Ada live"),
        ("i live in stockholm", "moved to berlin", "where do i live", "where did i live"),
        ("I rent a flat in Bristol", "We're living in Bath now", "Where do I live?", "Where was I living"),
        ("I work for Infosys", "Now I'm at Stripe", "What do I do for a living?", "Who did I work for"),
        ("I'm Ada, a designer at Figment", "I joined Lumen", "What is my job?", "What was my job"),
        ("User works at Acme", "User now works at Globex", "Where does the user work?", "Where did I work"),
        ("I drive a Subaru", "I drive a Rivian", "What car do I have?", "What car did I have"),
        ("My manager is Priyanka", "My new manager is Carlos", "Who is my boss?", "Who was my manager"),
        ("My rent is 1200 euros", "My rent is 1350 euros", "How much is my rent?", "How much was my rent"),
        ("My favourite tea is mint", "My favorite tea is oolong", "Which tea do I like?", "Which tea did I like"),
        ("I prefer dark mode", "I prefer light mode now", "Which mode do I prefer?", "Which mode did I prefer"),
        ("I live in Otley", "We moved house last week", "Where do I live?", "Where did I live"),
        ("I work at Asda", "I changed jobs last week", "Where do I work?", "Where did I work"),
        ("I weigh 82 kg", "I weigh 76 kg", "What is my weight?", "What did I weigh"),
        (
            "My sister lives in Faro",
            "My sister lives in Braga",
            "Where does my sister live?",
            "Where did my sister live",
        ),
    ],
)
def test_a_later_report_takes_the_place_of_an_earlier_from_when_it_is_known(tell, old, new, now, then):
    ledger = tell(old, new)
    assert answers(ledger, now) == [new]
    assert answers(ledger, f"{then} in February 2025?") == [old]
    assert answers(ledger, now, known_at=month(3)) == [old]


@pytest.mark.parametrize(
    "later",
    [
        "I moved to Harrogate when I was five.",
        "The company is based in Berlin.",
        "We moved the meeting to Friday.",
        "I moved my files to Dropbox yesterday.",
        "I moved to Linux in March.",
        "We moved to Postgres last month.",
        "We moved to Zorblax last month.",
        "I joined Tom for lunch yesterday.",
        "I joined Instagram last week.",
        "I'm a regular at Costa.",
        "I visited my aunt who lives in Derby.",
        "I think Sarah works at Tesco.",
        "My mum works at the library, and my parents moved to Spain.",
        "I was offered a job at Fiat.",
    ],
)
def test_a_look_alike_neither_answers_nor_replaces(tell, later):
    ledger = tell("I live in Otley. I work at Asda.", later)
    assert answers(ledger, "Where do I live?") == ["I live in Otley"]
    assert answers(ledger, "What is my job?") == ["I work at Asda"]


@pytest.mark.parametrize(
    ("first", "second", "question"),
    [
        ("I work at Asda", "I also work at Waterstones", "Where do I work?"),
        ("I live in Cork", "I live in Ireland", "Where do I live?"),
        ("My friend lives in Rome", "My friend lives in Oslo", "Where does my friend live?"),
        ("My sister Ana lives in Faro", "My sister Bea lives in Braga", "Where does my sister live?"),
        ("My manager is Carlos", "My manager is kind", "Who is my manager?"),
    ],
)
def test_reports_that_can_both_be_true_both_stand(tell, first, second, question):
    assert set(answers(tell(first, second), question)) == {first, second}


def test_a_replaced_job_does_not_return_when_the_next_one_ends(ledger):
    turns = ("I work for Infosys.", "I work at Stripe.", "I left Stripe last month.")
    ledger.ingest(messages([(f"2025-0{1 + 3 * n}-10", text) for n, text in enumerate(turns)]))
    assert answers(ledger, "Where do I work?") == []


def test_a_replacement_is_a_change_and_answers_whether_the_old_still_holds(tell):
    ledger = tell("I live in Dublin. My rent is 900.", "I live in Cork. My rent is 700.")
    assert answers(ledger, "Do I still live in Dublin?") == ["I live in Cork"]
    assert answers(ledger, "What was my previous rent?") == ["My rent is 900"]
    assert answers(ledger, "What was my last address?") == ["I live in Dublin"]
    assert answers(ledger, "Where did I live eight months ago?") == ["I live in Dublin"]
    assert {"I live in Cork", "My rent is 700"} <= set(answers(ledger, "What changed in 2025?"))
    assert answers(ledger, "What changed in September 2025?") == []


def test_a_question_about_one_person_is_not_answered_about_another(tell):
    ledger = tell("I live in Otley. Tom lives in Ottawa. My mum lives in Hull. My brother lives in Madrid.")
    asked = {"Tom": ["Ottawa"], "my mother": ["Hull"], "Ada": ["Otley"], "Bob": [], "my dad": []}
    for whom, places in asked.items():
        assert [text.split()[-1] for text in answers(ledger, f"Where does {whom} live?")] == places


def test_a_planned_job_answers_once_its_day_has_come(tell):
    ledger = tell("I'm joining Globex on 3 March.")
    assert answers(ledger, "Where do I work?", known_at=month(2)) == []
    assert [hit.status for hit in ledger.recall("Where do I work?", known_at=TODAY)] == ["planned"]


def test_a_key_named_plan_is_no_question_about_the_future(sqlite_ledger):
    sqlite_ledger.assert_fact("ada", "plan", "pro", valid_from=month(1), recorded_at=month(1))
    assert answers(sqlite_ledger, "What is my plan?") == ["pro"]


def test_the_past_is_found_under_any_number_of_later_reports(sqlite_ledger):
    later = [(f"2025-{1 + n // 28:02}-{1 + n % 28:02}", f"I work at Acme on part {n}") for n in range(100)]
    sqlite_ledger.ingest(messages([("2024-01-01", "I work at Oldco"), *later]))
    assert answers(sqlite_ledger, "Where did I work in June 2024?") == ["I work at Oldco"]
    assert answers(sqlite_ledger, "Where do I work?") == ["I work at Acme on part 99"]


def test_a_period_gets_each_job_that_was_held_in_it(tell):
    ledger = tell("I joined Helix in 2023.", "I've been working at Quanta since March.")
    assert len(answers(ledger, "Where did I work in 2025?")) == 2
