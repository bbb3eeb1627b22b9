"""The described languages. Their readings are in examples/, in a table for each."""

import json
import random
import subprocess
import sys
from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

import pytest

import memlab
from memlab.extractor import language_of, read_message
from memlab.extractor.languages import DESCRIPTIONS
from tests.extractor.examples import all_examples, reading_of

SAID = datetime(2026, 5, 13, 15, tzinfo=ZoneInfo("Europe/Berlin"))
EXAMPLES = [example for example in all_examples() if example.family in DESCRIPTIONS]
LOOKALIKES = [(code, rule) for code, language in DESCRIPTIONS.items() for rule in language.lookalikes]


@pytest.mark.parametrize("code", DESCRIPTIONS)
def test_a_language_has_examples_and_is_told_from_them(code):
    texts = [example.text for example in EXAMPLES if example.family == code]
    assert len(texts) >= 15
    assert [text for text in texts if language_of(text) != code] == []


@pytest.mark.parametrize(("code", "rule"), LOOKALIKES, ids=[f"{code}: {rule.name}" for code, rule in LOOKALIKES])
def test_a_lookalike_hides_its_example(code, rule):
    assert rule.pattern.search(rule.example.lower())
    assert reading_of(memlab.resolve(rule.example, SAID, language=code)) == "none"


@pytest.mark.parametrize("example", EXAMPLES, ids=lambda example: example.text)
def test_a_pin_is_written_once_and_holds_a_year_later(example):
    first = read_message(example.text, example.said_at)
    later = read_message(first.dated_text, example.said_at + timedelta(days=400))
    assert later.dated_text == first.dated_text
    for was, now in zip(first.claims, later.claims, strict=True):
        old, new = (claim.start or claim.end for claim in (was, now))
        assert abs(old.value - new.value) < timedelta(days=366 if old.precision == "year" else 31)


@pytest.mark.parametrize(
    ("text", "pinned"),
    [
        ("Ich war letzte Woche krank", "Ich war letzte Woche (2026-05-04..2026-05-10) krank"),
        ("我上个月搬家了", "我上个月 (2026-04)搬家了"),
        ("J'habite ici depuis trois ans", "J'habite ici depuis trois ans (2023..)"),
        ("Lo vi hace unos días en la calle", "Lo vi hace unos días (~2026-05-10) en la calle"),
    ],
)
def test_pins_are_in_iso_figures(text, pinned):
    assert read_message(text, SAID).dated_text == pinned


@pytest.mark.parametrize("name", ["fr", "FR", "fr-CA", "French"])
def test_a_named_language_is_read_where_the_text_does_not_tell(name):
    assert reading_of(memlab.resolve("05/02/2025", SAID, language=name)) == "past 2025-02-05"


def test_the_users_date_order_wins_over_the_languages():
    assert reading_of(memlab.resolve("Je suis arrivé le 05/02/2025", SAID, date_order="MDY")) == "past 2025-05-02"


def test_english_can_be_read_alone():
    assert memlab.resolve("Ich war gestern im Kino", SAID, language="en") == []


def test_an_unknown_language_is_refused_with_the_known_ones():
    with pytest.raises(memlab.InputError, match="unknown language 'tlh': use one of en, zh"):
        memlab.resolve("yesterday", SAID, language="tlh")


def test_each_message_of_a_log_has_its_own_language():
    texts = ["I left yesterday", "Je suis parti hier", "我昨天走了", "Thanks!", "Ich war gestern weg"]
    resolved = memlab.resolve_messages([{"text": text, "recorded_at": SAID.isoformat()} for text in texts])
    assert [reading_of(each.claims) for each in resolved] == [*["past 2026-05-12"] * 3, "none", "past 2026-05-12"]


@pytest.mark.parametrize(("text", "language"), [("我昨天搬家了", None), ("Ich war gestern dort", None), ("Ayer", "es")])
def test_a_store_is_repaired(tmp_path, text, language):
    store, plan = tmp_path / "store.jsonl", tmp_path / "plan.jsonl"
    store.write_text(json.dumps({"id": "a", "text": text, "created_at": SAID.isoformat()}) + "\n")
    memlab.plan_repair(store, plan, tz="Europe/Berlin", language=language)
    assert '"2026-05-12T00:00:00+02:00"' in plan.read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("line", "language", "pinned"),
    [
        ("Ich war gestern beim Arzt", None, "Ich war gestern (2026-05-12) beim Arzt"),
        ("Wir wohnen seit drei Jahren hier", None, "Wir wohnen seit drei Jahren (2023..) hier"),
        ("我昨天去了医院", None, "我昨天 (2026-05-12)去了医院"),
        ("Ayer dentista", "es", "Ayer (2026-05-12) dentista"),
    ],
)
def test_a_note_is_pinned(line, language, pinned):
    assert memlab.pin_note(f"- {line}\n", SAID, language=language) == f"- {pinned}\n"


def test_a_ledger_keeps_the_language_that_a_log_was_read_in(tmp_path):
    log = [{"id": "1", "text": "Ayer dentista", "recorded_at": SAID.isoformat()}]
    with memlab.Ledger(tmp_path / "ledger.db") as ledger:
        ledger.ingest(log, subject="ana", language="es")
        ledger.ingest(log, subject="ana")
        [hit] = ledger.recall("dentista", subject="ana")
    assert hit.fact.valid_from.date().isoformat() == "2026-05-12"


def test_english_loads_no_other_reader():
    program = "import memlab, sys; memlab.resolve('We left de Vries yesterday', None); print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, check=True).stdout.split()
    assert "memlab.extractor.choice" in loaded
    assert not {"memlab.extractor.languages.reader", "dateparser"} & set(loaded)


@pytest.mark.parametrize("code", DESCRIPTIONS)
def test_shuffled_words_never_crash_or_misplace_a_span(code):
    chance, joint = random.Random(code), "" if DESCRIPTIONS[code].script else " "
    texts = [example.text for example in EXAMPLES if example.family == code]
    words = [
        word for text in texts for word in (text.split() if joint else [text[n : n + 2] for n in range(len(text))])
    ]
    words += ["0", "31", "9999", "0000-00-00", "25:61", "²", "(2026-13-40)", "(..)", "-", ",", "İ"]
    for _ in range(400):
        text = joint.join(chance.choices(words, k=chance.randint(1, 9)))
        for claim in memlab.resolve(text, chance.choice([SAID, None]), language=code, every_clause=True):
            assert claim.phrase is None or text[slice(*claim.phrase_span)] == claim.phrase
            assert not (claim.valid_from and claim.valid_to) or claim.valid_from <= claim.valid_to
