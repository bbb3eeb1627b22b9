"""The usual chunk is split without spaCy, and exactly as spaCy would split it."""

import random
import subprocess
import sys
from string import digits, punctuation

import pytest

from memlab.extractor.english.syntax.splitting import EXCEPTIONS, split, split_by_spacy, split_if_usual
from tests.extractor.examples import all_texts

PIECES = [*punctuation, *digits, *"abmost....--‘’“”´«»©°™…·→×•–—£€¥§éßπř（）¿√↔⇔∠😀🧘✅\ufe0f"]
PIECES += [".com", "http://", "1.2.3.4", "km", "°c", "word", "вчера"]


def test_usual_chunks_are_split_as_spacy_splits_them():
    pick, exceptions = random.Random(1), list(EXCEPTIONS)
    chunks = {chunk for text in all_texts() for chunk in text.lower().split()}
    for _ in range(20_000):
        chunks.add(
            "".join(pick.choice(PIECES if pick.random() < 0.85 else exceptions) for _ in range(pick.randint(1, 6)))
        )
    chunks |= {f"【{chunk}】。" for chunk in pick.sample(sorted(chunks), 2000)}
    usual = {chunk: tokens for chunk in chunks if (tokens := split_if_usual(chunk))}
    assert len(usual) > 0.9 * len(chunks)
    assert {chunk: tokens for chunk, tokens in usual.items() if tokens != split_by_spacy(chunk)} == {}


def test_an_unusual_chunk_with_a_time_in_it_goes_to_spacy():
    assert split_if_usual("(today。вчера.)") is None
    assert [text for text, _ in split("(today。вчера.)")] == ["(", "today。вчера", ".", ")"]


@pytest.mark.parametrize(
    "text",
    [
        "Good to hear.",
        "【Plan】 It was 5 kg/ℓ today",
        "I'd moved (finally!) on 3 May, at 9 a.m.; it's a co-op’s flat 😀",
    ],
)
def test_usual_text_is_read_without_loading_spacy(text):
    script = "import sys, memlab; memlab.resolve(sys.argv[1], '2026-05-13'); print(*sys.modules)"
    assert "spacy" not in subprocess.check_output([sys.executable, "-c", script, text], text=True).split()
