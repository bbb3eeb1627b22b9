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
        if was.dated:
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


@pytest.mark.parametrize("text", ["05/02/2025", "Vergadering 05/02/2025", "Contract loopt af 05-02-2025"])
def test_month_first_is_not_guessed_where_no_word_is_english(text):
    [claim] = memlab.resolve(text, SAID)
    assert not claim.dated
    assert "date order" in claim.unresolved
    assert reading_of(memlab.resolve(text, SAID, date_order="DMY")) == "past 2025-02-05"
    assert reading_of(memlab.resolve(text, SAID, language="en")) == "past 2025-05-02"


def test_a_day_that_the_calendar_lacks_is_no_crash():
    text = "El puente de la ciudad sigue cerrado dos días después del 31 de febrero de 2020 según la prensa local"
    assert not any(claim.dated for claim in memlab.resolve(text, SAID))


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


# Something that was yesterday, a trip tomorrow, and a trip tomorrow that starts something.
MEMORIES = {
    "zh": ("我昨天去了医院", "我明天要去上海出差", "我明天要飞往上海入职"),
    "ja": ("昨日病院に行きました", "明日大阪に出張します", "明日大阪に引っ越します"),
    "es": ("Ayer fui al médico", "Mañana voy a viajar a Lima", "Mañana voy a viajar a Lima para vivir allí"),
    "pt": ("Ontem eu fui ao médico", "Amanhã eu vou viajar", "Amanhã eu vou começar um novo emprego"),
    "fr": ("Je suis parti hier", "Je vais chez le dentiste demain", "Je vais déménager à Lyon demain"),
    "de": ("Ich war gestern krank", "Ich fliege morgen nach Wien", "Ich fange morgen bei der Bahn an"),
    "it": ("Ieri sono andato dal medico", "Domani vado dal dentista", "Domani inizio il nuovo lavoro"),
}


@pytest.mark.parametrize("code", DESCRIPTIONS)
def test_a_repair_ends_an_occasion_and_never_a_start(tmp_path, code):
    store, plan = tmp_path / "store.jsonl", tmp_path / "plan.jsonl"
    rows = [{"id": str(n), "text": text, "created_at": SAID.isoformat()} for n, text in enumerate(MEMORIES[code])]
    store.write_text("".join(json.dumps(row) + "\n" for row in rows))
    memlab.plan_repair(store, plan, tz="Europe/Berlin")
    memlab.apply_repair(store, plan)
    repaired = [json.loads(line) for line in store.read_text(encoding="utf-8").splitlines()]
    days = [(row["valid_from"][:10], (row.get("valid_to") or "")[:10]) for row in repaired]
    assert days == [("2026-05-12", ""), ("2026-05-14", "2026-05-15"), ("2026-05-14", "")]
    notes = memlab.annotate(repaired, at=SAID + timedelta(days=9))
    assert [note.status for note in notes[:2]] == ["past", "lapsed"]


@pytest.mark.parametrize("code", DESCRIPTIONS)
def test_a_daily_note_is_pinned_in_every_language(code):
    past, plan, _ = MEMORIES[code]
    first, second = memlab.pin_note(f"- {past}\n- {plan}\n", SAID).splitlines()
    assert " (2026-05-12)" in first
    assert " (2026-05-14)" in second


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
        said = chance.choice([SAID, None])
        claims = memlab.resolve(text, said, language=code, every_clause=True)
        # With every clause asked for, no cue is needed.
        assert [claim for claim in claims if claim.phrase] == memlab.resolve(text, said, language=code)
        for claim in claims:
            assert claim.phrase is None or text[slice(*claim.phrase_span)] == claim.phrase
            assert not (claim.valid_from and claim.valid_to) or claim.valid_from <= claim.valid_to
