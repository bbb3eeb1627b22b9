import random
from datetime import UTC, datetime
from itertools import pairwise

import pytest

from memlab.extractor import read_message
from memlab.extractor.english.prose import mail, options, own_sentences
from memlab.extractor.layout import code, inline, stretches
from memlab.extractor.layout.blocks import Place
from memlab.extractor.layout.rules import Rules
from tests.extractor.examples import all_examples, reading_of

SAID = datetime(2026, 5, 13, 14, tzinfo=UTC)
RULES = {
    rule: None
    for module in (code, inline, stretches, mail, options)
    for table in vars(module).values()
    if isinstance(table, Rules)
    for rule in table.all
}
SHAPED = [example for example in all_examples() if example.family == "layout"]


def claims_of(text):
    return read_message(text, SAID).claims


@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
@pytest.mark.parametrize("rule", RULES, ids=lambda rule: rule.name)
def test_a_rule_hides_its_example_and_not_the_words_above_it(rule, line_end):
    example = rule.example.replace("\n", line_end)
    assert rule.pattern.search(example)
    assert reading_of(claims_of(example)) == "none"
    assert reading_of(claims_of(f"I left in March.{line_end * 2}{example}")) == "past 2026-03-01"


@pytest.mark.parametrize("example", SHAPED, ids=lambda example: example.text)
def test_windows_line_ends_read_the_same(example):
    claims = read_message(example.text.replace("\n", "\r\n"), example.said_at).claims
    assert reading_of(claims, example.reading) == example.reading


@pytest.mark.parametrize(
    ("text", "place"),
    [
        ("We ate soup.", Place()),
        ("## The *soup*", Place(is_heading=True)),
        ("## Examples\n\nWe ate soup.", Place(heading="Examples")),
        ("A sample menu:\n- rice\n- soup", Place(lead_in="A sample menu:", is_item=True)),
        ("A sample menu:\n• rice\n• soup", Place(lead_in="A sample menu:", is_item=True)),
        ("A sample menu:\n\n- rice\n\n- soup", Place(lead_in="A sample menu:", is_item=True)),
        ("**Menu**\n\n1. soup", Place(lead_in="Menu", is_item=True)),
        ("Menu:\n- Monday:\n  - soup", Place(lead_in="Monday:", is_item=True)),
        ("Menu:\n- Monday:\n  - rice\n- soup", Place(lead_in="Menu:", is_item=True)),
        ("Menu:\n- rice\n\nWe ate soup.", Place()),
        ("For example:\n\nWe ate soup.", Place(lead_in="For example:")),
        ("# Menu\n| Day | Dish |\n|--|--|\n| 1 | soup |", Place("Menu", column="Dish", is_cell=True)),
        ("Add a dish\n\nIt is soup.", Place()),
    ],
)
def test_a_sentence_knows_its_place(text, place):
    assert [found for _, sentence, found in own_sentences(text, None) if "soup" in sentence] == [place]


def test_a_sentence_has_the_same_place_when_only_its_own_part_is_parsed():
    chance = random.Random(1)
    parts = ["# One", "Two\n===", "Words.", "A list:", "**Bold**", "- a\n- b:", "  - c", "```\n# no\n\nx:\n```", "---"]
    for _ in range(500):
        lines = [*chance.choices(parts, k=5), chance.choice(["", "- ", "1. "]) + "We ate soup today."]
        text = "".join(line + chance.choice(["\n", "\n\n"]) for line in [*lines, *chance.choices(parts, k=2)])
        in_full = [each for each in own_sentences(text, None) if "soup" in each[1]]
        assert own_sentences(text, [text.index("today")]) == in_full, text


def test_a_name_that_ends_like_a_file_is_left_as_it_is():
    assert own_sentences("We use Vue.js now.", None)[0][1] == "We use Vue.js now."


def test_a_pin_lands_after_its_phrase_whatever_comes_before():
    text = "# Café 😀\r\n\r\n- `ü` [née](http://example.com/é) left **last\r\n  month** for Oslo."
    assert read_message(text, SAID).dated_text == text.replace("month", "month (April 2026)")


def test_no_mix_of_shapes_moves_a_character():
    chance = random.Random(1)
    texts = [rule.example for rule in RULES] + [example.text for example in SHAPED]
    marks = [
        "\n",
        "\n\n",
        "\r\n",
        "\r",
        " ",
        "*",
        "**",
        "`",
        "[",
        "](a)",
        "![",
        "|",
        "\n- ",
        "\n    ",
        "é",
        "\ud800",
        "\0",
    ]
    for _ in range(2000):
        text = "".join(chance.choice(texts)[chance.randrange(9) :][:70] + chance.choice(marks) for _ in range(3))
        found = list(own_sentences(text, None))
        for (offset, sentence, _), (following, _, _) in pairwise([*found, (len(text), "", None)]):
            assert offset + len(sentence) <= following, text
            assert all(
                new in (old, "x", ".", ":", " ", "\n") for old, new in zip(text[offset:], sentence, strict=False)
            ), text
