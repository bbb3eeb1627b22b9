"""What a text must contain to hold a phrase of a described language. Most texts have none, and are read no further."""

from collections.abc import Iterator
from itertools import product

from memlab.extractor.engine.search import folded
from memlab.extractor.languages.description import Description
from memlab.extractor.languages.locale_data import Locale
from memlab.extractor.languages.spelling import unaccented

# These words make a phrase only beside another that is a cue.
_NEVER_ENOUGH = {"amount", "position", "minutes"}


def cues_of(language: Description) -> set[str]:
    """Patterns for a `Search`: any digit, and every spelling of a word of time or a number."""
    choices = (folded(choice).split() for pattern in _patterns(language) for choice in _last_choices(pattern))
    words = {max(choice, key=len) for choice in choices if choice}
    if language.script:
        return {"0"} | {folded(spelling) for word in words for spelling in _with_variants(word, language.variants)}
    # "Un" and "ein" are far more often articles.
    numbers = {choice for names in language.words["spelled"] for choice in names.split("|")}
    words -= numbers.intersection(language.common_words.split())
    words.update(compound.replace("+", "") for compound in language.compounds)
    spellings = {spelling for word in words if len(word) > 1 for spelling in _with_variants(word, language.variants)}
    return {"0"} | {f" {each} " for word in spellings for each in (word, unaccented(word))}


def _patterns(language: Description) -> Iterator[str]:
    locale = Locale(language.code, language.ignored)
    names = [name for name, _, is_short in locale.weekdays() if not is_short]
    names += [name for name, _, _ in (*locale.months(), *locale.offsets())] + [name for name, _ in locale.units()]
    yield from (name.replace(" ", "_") for name in names)
    yield from language.offsets
    for category, words in language.words.items():
        yield from () if category in _NEVER_ENOUGH else words
    for patterns in language.phrases.values():
        yield from (pattern for pattern in patterns.split(";") if pattern.strip() and "<" not in pattern)


def _last_choices(pattern: str) -> list[str]:
    return [part for part in pattern.split() if not part.endswith("?")][-1].split("|")


def _with_variants(word: str, variants: str) -> Iterator[str]:
    pairs = variants.split()
    return map("".join, product(*([letter, *(pair[0] for pair in pairs if pair[1] == letter)] for letter in word)))
