"""Runs verb_groups.txt, where a line is `sentence => head: tags; head: tags`, or `sentence => none`."""

from pathlib import Path

import pytest

from memlab.extractor.english.syntax.parsing import Sentence, parsed

LINES = Path(__file__).with_name("verb_groups.txt").read_text(encoding="utf-8").splitlines()
TAGGED = [line.split(" => ") for line in LINES if line and not line.startswith("#")]
FLAGS = ("passive", "negated", "inverted", "used_to", "going_to")


def tagged(verb, words):
    tags = [verb.name, *(["modal"] if verb.modal else []), *(flag for flag in FLAGS if getattr(verb, flag))]
    return f"{words[verb.head].text}: {' '.join(tags)}"


@pytest.mark.parametrize(("text", "expected"), TAGGED)
def test_each_verb_group_has_its_tense_aspect_voice_and_negation(text, expected):
    [sentence] = parsed([Sentence(0, 0, text, every_clause=True)])
    assert ("; ".join(tagged(verb, sentence.words) for verb in sentence.verbs) or "none") == expected
