"""What everyday words mean, as far as other words can say it: "surgery" is an operation, and judo is a sport."""

from functools import cache
from typing import NamedTuple

from memlab.extractor.english.lexicon import lines_of, listed
from memlab.extractor.english.lexicon.inflection import inflection_of
from memlab.extractor.english.lexicon.nouns import is_a_common_noun
from memlab.extractor.english.lexicon.synonyms import SYNONYMS

# Everyday words that WordNet lacks.
NEWER_NOUNS = listed("""app physio podcast smartphone broadband wifi uni pup vape gp meds blog vlog selfie barista
    bestie mum hubby chemo rehab promo webinar meetup bootcamp playlist ebike telly brekkie cuppa""")


class Sense(NamedTuple):
    """`sort` is person, object or abstract for a noun, and otherwise name or other. The rest have spaces between.

    `same` are its synonyms and derived forms, `kinds` the words for kinds of it, and `signs` those that suggest it.
    """

    sort: str = "name"
    same: str = ""
    kinds: str = ""
    signs: str = ""


def senses_of(word: str) -> list[Sense]:
    """Those of a word in lower case, of its singular and of its verb. A word with none is taken for a name."""
    singulars = (word.removesuffix("s"), word.removesuffix("es"), f"{word.removesuffix('ies')}y")
    rows = (_rows().get(form) for form in dict.fromkeys((word, *singulars[: 3 * word.endswith("s")])))
    found = filter(None, (*rows, _rows().get(inflection_of(word)[1])))
    return [Sense(*row.split("|")) for row in dict.fromkeys(found)]


def synonyms_of(word: str) -> list[str]:
    forms = {word, word.removesuffix("s"), inflection_of(word)[1]}
    return [each for group in _groups() if not forms.isdisjoint(group) for each in group]


def sort_of(word: str) -> str:
    is_listed = is_a_common_noun(word) or word.removesuffix("s") in NEWER_NOUNS
    return next((sense.sort for sense in senses_of(word) if sense.sort != "name"), "object" if is_listed else "name")


@cache
def _groups() -> list[list[str]]:
    return [group.split() for group in SYNONYMS.split("|")]


@cache
def _rows() -> dict[str, str]:
    return dict(line.split("|", 1) for line in lines_of("senses.txt"))
