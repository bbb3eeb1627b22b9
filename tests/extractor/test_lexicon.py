import pytest

from memlab.extractor.english.lexicon.inflection import BASE, GERUND, PARTICIPLE, PAST, THIRD, inflection_of, past_forms
from memlab.extractor.english.lexicon.places import is_region, is_town
from memlab.extractor.english.lexicon.senses import senses_of, sort_of


@pytest.mark.parametrize(
    ("word", "forms", "lemma"),
    [
        ("meditates", THIRD, "meditate"),
        ("codes", THIRD, "code"),
        ("shaved", PAST | PARTICIPLE, "shave"),
        ("travelling", GERUND, "travel"),
        ("found", PAST | PARTICIPLE, "find"),
        ("quit", BASE | PAST | PARTICIPLE, "quit"),
        ("yeeted", PAST | PARTICIPLE, "yeet"),
        ("tables", 0, "tables"),
        ("wedding", 0, "wedding"),
    ],
)
def test_a_spelling_has_its_forms_and_its_lemma(word, forms, lemma):
    assert inflection_of(word) == (forms, lemma)


def test_a_word_has_the_senses_of_its_singular_and_an_unknown_one_is_a_name():
    assert any("beagle" in sense.kinds.split() for sense in senses_of("dogs"))
    assert [sort_of(word) for word in ("dentists", "bicycle", "injury", "zorblax")] == [
        "person",
        "object",
        "abstract",
        "name",
    ]


def test_past_forms_are_the_past_and_the_participle():
    assert past_forms("give") == {"gave", "given"}
    assert past_forms("vape") == {"vaped"}
    assert past_forms("cancel") == {"canceled", "cancelled"}


def test_towns_are_told_from_products_and_regions():
    assert all(map(is_town, ["kyoto", "heidelberg", "new york", "malmö", "malmo", "deventer", "bath"]))
    assert not any(map(is_town, ["mercury", "postgres", "slack", "normal", "scotland"]))
    assert is_region("portugal")
