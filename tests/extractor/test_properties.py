import json
import os
import random
import subprocess
import sys
from datetime import UTC, datetime, timedelta, timezone
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from memlab.extractor import read_message, read_messages
from memlab.extractor.engine.rules import TABLES, watched
from memlab.extractor.english.lexicon.function_words import CLASS_OF
from memlab.extractor.english.phrases.grammar import GRAMMAR
from tests.extractor.examples import all_texts

ZONES = [UTC, timezone(timedelta(hours=-11)), *map(ZoneInfo, ["America/Santiago", "Pacific/Apia", "Europe/Dublin"])]
FIGURES = [
    "0",
    "1",
    "12",
    "29",
    "31",
    "2020",
    "9999",
    "1000",
    "3/4",
    "2/30",
    "1.5",
    "23:59",
    "5th",
    "90s",
    "9999-12-31",
]
OTHERS = ["moved", "live", "left", "work", "used", "going", "Acme", "move", "ran", "quit", "longer", '"', "😀", "\n"]
TAILS = ["or later", "or earlier", "onwards", "to now", "(2026)", "at 5"]
WORDS = sorted(GRAMMAR.vocabulary) + sorted(CLASS_OF) + FIGURES * 12 + OTHERS * 10
SAID = datetime(2026, 5, 13, 14, tzinfo=UTC)


def mangled_texts(count, seed):
    """The examples, with words added, dropped and swapped."""
    pick, texts = random.Random(seed), all_texts()
    for _ in range(count):
        words = pick.choice(texts).split() + (pick.choice(texts).split() if pick.random() < 0.4 else [])
        for _ in range(pick.randrange(4)):
            position = pick.randrange(len(words) + 1)
            words[position : position + pick.randrange(3)] = pick.choices(WORDS, k=pick.randrange(3))
        yield " ".join(words)


def moments(seed):
    pick = random.Random(seed)
    while True:
        year = pick.choice([1, 2, 1582, 2011, 2024, 2025, 2701, 9998, 9999, pick.randrange(1, 10_000)])
        day = datetime(year, 1, 1) + timedelta(
            days=pick.choice([0, 364, pick.randrange(365)]), hours=pick.randrange(24)
        )
        yield day.replace(tzinfo=pick.choice(ZONES)) if pick.random() < 0.95 else None


def assert_sound(text, said_at):
    for every_clause in (False, True):
        for claim in read_message(text, said_at, every_clause=every_clause).claims:
            assert 0 <= claim.span[0] <= claim.span[1] <= len(text), text
            if claim.phrase is not None:
                assert text[slice(*claim.phrase_span)] == claim.phrase, text
            for bound in filter(None, (claim.start, claim.end)):
                if bound.value is not None:
                    assert (bound.earliest or bound.value) <= bound.value <= (bound.latest or bound.value), text
            if claim.valid_from and claim.valid_to:
                assert claim.valid_from <= claim.valid_to, text
            json.dumps(claim.to_json())


@settings(max_examples=300, derandomize=True, deadline=None)
@given(
    st.lists(st.text(st.characters(exclude_categories=()), max_size=8) | st.sampled_from(WORDS)).map(" ".join),
    st.datetimes(timezones=st.sampled_from(ZONES)),
)
def test_any_text_at_any_time_gives_sound_claims(text, said_at):
    assert_sound(text, said_at)


def test_mangled_sentences_at_the_ends_of_the_calendar_give_sound_claims():
    for text, said_at in zip(mangled_texts(4000, seed=1), moments(seed=1), strict=False):
        assert_sound(text, said_at)


def test_any_phrase_in_any_rules_sentence_gives_sound_claims():
    """A rule is written with one shape of phrase in mind, and its triggers let others through."""
    pick, frames, phrases = random.Random(1), [], []
    for text in (text for table in TABLES for rule in table.rules for text in rule.examples("Fires")):
        with watched() as decisions:
            read_message(text, SAID)
        for phrase in sorted({decision.words for decision in decisions if decision.words and decision.words in text}):
            frames.append(text.partition(phrase)[::2])
            phrases.append(phrase)
    for phrase in phrases:
        before, after = pick.choice(frames)
        for text in (phrase, before + phrase + after, f"{before}{phrase} {pick.choice(TAILS)}{after}"):
            assert_sound(text, SAID)


def test_the_cue_filter_loses_no_date():
    for text in all_texts():
        everything = read_message(text, SAID, every_clause=True).claims
        assert [c for c in read_message(text, SAID).claims if c.dated] == [c for c in everything if c.dated], text


def test_reading_many_messages_at_once_equals_reading_each():
    texts = ["", "ends with last", "day one", "é" * 9, *mangled_texts(500, seed=2)]
    each = {index: read_message(text, SAID) for index, text in enumerate(texts)}
    assert read_messages(texts, [SAID] * len(texts)) == {index: one for index, one in each.items() if one.claims}


def test_pinning_twice_changes_nothing():
    for text in all_texts():
        pinned = read_message(text, SAID).dated_text
        assert read_message(pinned, SAID).dated_text == pinned


def test_neither_the_machines_zone_nor_hash_order_changes_a_result():
    program = (
        "import memlab; from tests.extractor.examples import all_texts\n"
        "for text in all_texts(): print([c.to_json() for c in memlab.resolve(text, '2026-05-13T23:30:00')])"
    )
    outputs = {
        subprocess.check_output([sys.executable, "-c", program], env=os.environ | {"TZ": zone, "PYTHONHASHSEED": seed})
        for zone, seed in (("Pacific/Kiritimati", "1"), ("America/Adak", "2"))
    }
    assert len(outputs) == 1


@pytest.mark.parametrize(
    "piece", ["1", "1 ", "1/", "since the ", '"a ', "last week, ", "I did and ", "I swam today. ", " ", ".", "`"]
)
def test_work_grows_in_step_with_length(piece):
    def calls(repeats):
        count = 0

        def tally(*_):
            nonlocal count
            count += 1

        sys.setprofile(tally)
        try:
            read_message(piece * repeats + " yesterday", SAID, every_clause=True)
        finally:
            sys.setprofile(None)
        return count

    repeats = 1500 // len(piece)
    calls(repeats), calls(4 * repeats)
    assert calls(4 * repeats) < 7 * calls(repeats) + 1000
