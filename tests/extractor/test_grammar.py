"""The grammar as a whole: the examples hold every pattern, and the cue filter lets every phrase through."""

import random
import re
from functools import cache

import pytest

import memlab
from memlab.extractor.engine.grammar import Grammar, Rules
from memlab.extractor.engine.prefilter import Cues
from memlab.extractor.engine.search import Search
from memlab.extractor.english.candidates import candidates
from memlab.extractor.english.cues import cues_by_text
from memlab.extractor.english.phrases.grammar import GRAMMAR
from memlab.extractor.english.phrases.holidays import HOLIDAYS
from memlab.extractor.english.reader import mentions_at
from memlab.extractor.english.syntax.tokens import tokenize
from tests.extractor.examples import all_examples


def cues_in(text):
    return cues_by_text([text]).get(0, [])


def rules_in(item):
    if item and item.rule:
        yield item.rule
        for part in item.parts:
            yield from rules_in(part)


def test_every_pattern_reads_a_phrase_of_some_example():
    used = {
        rule
        for example in all_examples()
        for _, item in GRAMMAR.parse([word.norm for word in tokenize(example.text)], "phrase")
        for rule in rules_in(item)
    }
    unused = [
        f"{rule.category}: {rule.pattern}"
        for rule in GRAMMAR.rules
        if rule not in used and rule.pattern not in HOLIDAYS
    ]
    assert not unused, "write a line in examples/ for each of these:\n" + "\n".join(unused)


@pytest.mark.parametrize("pattern", HOLIDAYS)
def test_every_holiday_has_a_date(pattern):
    name = " ".join(part.split("|")[0] for part in pattern.split() if not part.endswith("?")).replace(" 's", "'s")
    [claim] = memlab.resolve(f"We met on {name}", "2026-05-13")
    assert claim.valid_from, "no name in that country's calendar fits"
    assert claim.valid_from.year in (2025, 2026)


@cache
def ways_to_write(label):
    """Words that are cues by themselves are left out, as they would show nothing."""
    samples = [sample for reader in GRAMMAR.readers if reader.category == label for sample in reader.samples]
    words = [word for word in sorted([*GRAMMAR.spellings(label[1:-1]), *samples]) if not cues_in(word)]
    return [rule for rule in GRAMMAR.rules if rule.category == label] + [words] * (12 if words else 0)


def sampled(label, pick, depth=0):
    if label[0] != "<":
        return [label]
    if depth > 6 or not ways_to_write(label):
        return ["<none>"]
    way = pick.choice(ways_to_write(label))
    if isinstance(way, list):
        return [pick.choice(way)]
    elements = [element for element in way.elements if not element.optional or pick.random() < 0.3]
    return [word for element in elements for word in sampled(pick.choice(sorted(element.labels)), pick, depth + 1)]


def test_phrases_sampled_from_the_grammar_pass_the_cue_filter():
    pick, phrases = random.Random(1), set()
    for _ in range(15_000):
        words = sampled("<phrase>", pick)
        if "<none>" not in words and len(words) < 7:
            parsed = GRAMMAR.parse(words, "phrase")
            phrases.update(
                tuple(words[start : start + item.size]) for start, item in parsed if not item.value.is_doubtful
            )
    assert len(phrases) > 1000
    lost = [" ".join(words) for words in phrases if not (cues_in(typed(words)) and has_a_cue_word(words))]
    assert not lost, "\n".join(sorted(lost))


def typed(words):
    return re.sub(r" (?:([-+/~(]) |(?=[')]))", r"\1", " ".join(words))


def has_a_cue_word(words):
    return any(word.cue for word in tokenize(" ".join(words)))


@pytest.mark.parametrize(
    "text", ["this one works now", "use utf8 on x86, see #123", "1. add 3 files", "a fall in prices", "good night"]
)
def test_everyday_words_and_figures_that_start_no_date_are_no_cue(text):
    assert not cues_in(text)


@pytest.mark.parametrize(
    "text", ["Closes #12045", "bump to 3.11.7", "took 12,000 ms, 1.5 GB", "use sha2560 with node1.2"]
)
def test_references_versions_and_amounts_are_no_cue(text):
    assert not cues_in(text)


@pytest.mark.parametrize("text", ["We met on 9.4", "We meet 9.30 pm", "It ended in FY2025", "We met on 3.11.2025"])
def test_a_figure_that_looks_like_those_may_still_be_a_time(text):
    assert memlab.resolve(text, "2026-05-13")[0].dated


def test_the_filters_lose_nothing_that_reading_every_sentence_finds():
    def spans(mentions):
        return {index: [mention.span for mention in found] for index, found in mentions.items()}

    texts = [example.text for example in all_examples()]
    texts += [
        f"# Notes\n\nSome words.\n\n```\n1 May\n```\n\nIn short:\n\n- **a**\n- {text}\n- b" for text in texts[::5]
    ]
    in_full = mentions_at(texts, dict.fromkeys(range(len(texts))), False)
    assert spans(mentions_at(texts, cues_by_text(texts), False)) == spans(in_full)


@pytest.mark.parametrize("text", ["add 3 to 5 of the files", "the latest build", "at least one file"])
def test_a_cue_with_no_phrase_around_it_is_dropped(text):
    assert cues_in(text)
    assert not candidates(text, cues_in(text))


def test_a_new_rule_brings_its_own_cue():
    rules = Rules()
    rules.words("daypart", {"nacht": 21})
    rules.words("month", {"märz": 3})
    rules.rule("phrase", "letzte <daypart>", "im <month>")(lambda value: value)
    search = Search(Cues(Grammar(rules), {"nacht"}, {"im"}, ["phrase"]).patterns({}))
    assert list(search.by_text(["Gute Nacht", "„Letzte Nacht“", "im Garten", "IM MÄRZ", "Märzen"])) == [1, 3]


def test_cues_are_found_in_text_with_no_spaces():
    assert Search(["昨天", " märz "]).by_text(["我昨天到了", "今天", "é—März"]) == {0: [2], 2: [5]}


def test_the_family_that_is_listed_first_wins():
    one, other = Rules(), Rules()
    one.rule("phrase", "soon")(lambda: "one")
    other.rule("phrase", "soon")(lambda: "other")
    winners = [Grammar(*order).parse(["soon"], "phrase")[0][1].value for order in ((one, other), (other, one))]
    assert winners == ["one", "other"]
