"""What tells English from other languages, and which of the dates that it finds in their text can stand."""

import re
from collections.abc import Sequence

from memlab.extractor.english.lexicon import listed
from memlab.extractor.english.lexicon.function_words import CLASS_OF, SPELLINGS
from memlab.extractor.english.lexicon.inflection import VERBS, inflection_of
from memlab.extractor.english.lexicon.nouns import is_a_common_noun
from memlab.extractor.languages.detection import LanguageDetector
from memlab.temporal.calendar import MONTH_NAMES

# English words, names and abbreviations that are common words of another language too.
_SHARED = listed("""a in on was am an so me no as do has her also will die per fa come care den
    til ben dan al ai os um na pas sans plus par pour ya est era son sin con hay van met dos ma sa ab op se ne di ed
    april august september november minute minutes tag ago may tu das des ski ko ka ci ve""")
_OF_TIME = listed("""today yesterday tomorrow tonight week weeks month months year years day days morning night monday
    tuesday wednesday thursday friday saturday sunday""") | {name.lower() for name in MONTH_NAMES}


def _is_in_the_lexicon(word: str) -> bool:
    return inflection_of(word)[0] > 0 or is_a_common_noun(word)


DETECTOR = LanguageDetector(_OF_TIME.union(CLASS_OF).__contains__, _is_in_the_lexicon, _SHARED)
FOREIGN_WORDS = DETECTOR.signs

# In the main languages that have no description: "on", and "until", "since", "before" or "after".
_PLACING = listed("il op el dia le am den dnia dne pada tanggal ngày pe data datum")
_BOUNDING = re.compile(
    r"""\b(?:fino|entro|dal|dopo|prima|tot|voor|vanaf|sinds|na|fins|des|până|din|till?|sedan|från|før|fra|do|od|przed|po
    |uiterlijk|t/m|eind|medio|senast|senest|efter|etter|innen|inden|sebelum|setelah|mulai
    |kadar|beri|önce|sonra|sampai|hingga|sejak|asti|saakka|lähtien|đến|từ|tak|до|по|с|з|от|від|после|μέχρι|έως|από
    |حتى|منذ|עד|מאז)\b|까지|부터|이후|이전|तक|ถึง""",
    re.VERBOSE,
)
_FULL_DATE = re.compile(r"\d{4}([-/.])\d\d?\1\d\d?(?:[T ][\d:.]+Z?)?|(\d\d?)([-/.])(\d\d?)\3\d{4}")
_WORD = re.compile(r"[^\W\d_]{2,}")
_SHARED_MONTHS = listed("april august september november december")
_NEARBY, _ENOUGH = 40, 2000


def mostly_foreign(words: Sequence[str]) -> bool:
    """Of one sentence, whose `words` are in lower case."""
    foreign = len(FOREIGN_WORDS.intersection(words))
    english = sum(word in CLASS_OF and word.isalpha() and word not in _SHARED for word in words)
    is_terse = len(words) < 6 and _SHARED.isdisjoint(words) and _OF_TIME.isdisjoint(words)
    return foreign > english and foreign >= (1 if is_terse else 2)


def shows_english(text: str) -> bool:
    """Whether it has English words, and no fewer than unknown ones. A name is neither, unless it has accents."""
    known = unknown = 0
    for word in _WORD.findall(text[:_ENOUGH]):
        lower = word.lower()
        lemma = inflection_of(lower)[1]
        if lower in _SHARED_MONTHS:
            continue
        if lower in CLASS_OF or lower in _OF_TIME or lemma in VERBS or any(map(is_a_common_noun, (lower, lemma))):
            known += 1
        else:
            unknown += (word == lower) + 2 * (not word.isascii())
    return known >= max(unknown, 1)


def is_bounded_in_another_language(text: str) -> bool:
    """Of a text too short for its language to be told, such as "uiterlijk 3 april"."""
    if len(text) > _NEARBY or not (bound := _BOUNDING.search(text.lower())):
        return False
    return not (SPELLINGS.get(bound[0], bound[0]) in CLASS_OF and text.isascii()) and not shows_english(text)


def cannot_be_misread(before: str, phrase: str, after: str) -> bool:
    """Whether a phrase in an unread language is a full date of plain order, with no word near it to make it a bound."""
    if not (date := _FULL_DATE.fullmatch(phrase)):
        return False
    if date[2] and int(date[2]) != int(date[4]) and max(int(date[2]), int(date[4])) <= 12:
        return False
    before = before[-_NEARBY:].lower()
    last = re.search(r"([^\W\d]*) *$", before)
    # A short word before a date is a preposition, and of those only some are known.
    has_unknown_lead = last is not None and 0 < len(last[1]) <= 5 and last[1] not in _PLACING
    return not has_unknown_lead and not _BOUNDING.search(f"{before} {after[:_NEARBY].lower()}")
