"""Tells the language of a text from its commonest words, its spelling and its script."""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import cache, lru_cache
from string import ascii_letters

from memlab.extractor.engine.search import Matches, Search
from memlab.extractor.languages import DESCRIPTIONS
from memlab.extractor.languages.description import Description
from memlab.extractor.languages.locale_data import Locale
from memlab.extractor.languages.spelling import unaccented

# A language that has no description.
UNREAD = "und"
# The commonest words of such languages, so that none is taken for a neighbour.
_UNDESCRIBED = {
    "nl": """de het een ik je niet van naar zijn heb heeft hebben wij ze ook maar voor mijn dat gaan ga sinds vorige
        en op te er om uur bij nog wel hier morgen gisteren vandaag volgende geleden januari februari juni
        juli oktober tot vanaf deze werd wordt mij hij zij jaar maand""",
    "ca": "el la els les un una de del al que amb per és en es va vaig però aquest aquesta ahir avui demà molt més",
    "gl": "unha non de da na que en un para con por xa moi onte hoxe mañá foi cando tamén polo pola máis",
    "ro": "și în de la cu un pe nu este sunt că pentru din ieri azi mâine fost care mai",
    "sv": "och att jag är inte på det som en ett har av för med den till igår idag imorgon",
    "da": "og jeg ikke er på det som en et har af av med den der går dag morgen",
    "pl": "nie się jest że jestem na od dla czy jak wczoraj dzisiaj jutro roku dnia",
    "cs": "je se na že jsem není pro od včera dnes zítra byl jako",
    "tr": "bir bu için çok ve ile de da ne dün bugün yarın kadar",
    "id": "yang saya tidak ini itu pada dari ke di untuk dengan kemarin besok",
    "fi": "ja ei että olen oli se mutta eilen tänään huomenna",
    "vi": "và của là tôi không có ngày được",
    "hi": "hai nahi mein ka ki ko se kal aaj tha",
    "ru": "и в не на я что с это как он по но вчера сегодня завтра был была только уже",
    "uk": "і в не на я що з це як він та але вчора сьогодні завтра був була тільки вже",
}
_WORDS = re.compile(r"(?<![\w./\\@#-])[^\W\d_]+(?![\w/\\=(]|\.\w)")
_BEFORE_A_DATE = re.compile(r"\b([a-zL][a-z]{1,2}) \d\d?[./]\d\d?[./]\d\d")
_IN_A_NAME = tuple("./\\@#-_")
_NOT_PROSE = re.compile(r"```.*?(?:```|\Z)|`[^`\n]*`|://\S+|^(?:>|[\w-]+-[bB]y:)[^\n]*", re.DOTALL | re.MULTILINE)
_OUTSIDE_ASCII = re.compile(r"[^\x00-\x7f]").findall
_OTHER_SCRIPT = r"[\u0370-\u1dff\u2e80-\ud7af]"
# The start of a text tells as much as all of it.
_ENOUGH, _OPENING = 3000, 500
# With so many more English words than signs of another language, spelling is not looked at.
_CLEAR_LEAD = 2
# No single sign scores more than this.
_ONE_SIGN = 1.5
# One sign is enough only for a text of so few words, and if it is not so short that it may be a name.
_FEW_WORDS, _LONGEST_NAME = 6, 5
_WORDS_REMEMBERED = 2**14


def _signs_of(language: Description) -> Iterator[str]:
    yield from language.common_words.split()
    if not language.script:
        locale = Locale(language.code, language.ignored)
        yield from (name for name, _, is_short in (*locale.months(), *locale.weekdays()) if not is_short)
        yield from (name for name, _ in locale.units() if len(name) > 3)
        yield from (name for name, _, _ in locale.offsets() if name.isalpha())


class LanguageDetector:
    """Counts the words that are signs of each language, against those that are signs of English.

    `is_english` says whether a word, in lower case, is a sign of English, and `may_be_english` whether English has it
    at all. The `shared` words are signs of no language.
    """

    def __init__(
        self, is_english: Callable[[str], bool], may_be_english: Callable[[str], bool], shared: frozenset[str]
    ) -> None:
        self._is_english, self._may_be_english, self._shared = is_english, may_be_english, shared
        signs = {code: set(words.split()) for code, words in _UNDESCRIBED.items()}
        for code, language in DESCRIPTIONS.items():
            signs[code] = {each for word in _signs_of(language) for each in (word, unaccented(word))}
        self._codes: dict[str, list[str]] = {}
        for code, words in signs.items():
            for word in words - shared:
                if len(word) > 1 or not word.isascii():
                    self._codes.setdefault(word, []).append(code)
        self.signs = frozenset(word for word in self._codes if not is_english(word))
        self.search = Search(f" {word} " for word in self.signs if word.isascii())

    def may_be_foreign(self, texts: Sequence[str], signs: Matches) -> set[int]:
        """The indexes of those that `language_of` must look at. `signs` are what `search` found in them."""
        counts = {index: sum(_is_a_word(texts[index], at) for at in places) for index, places in signs.items()}
        for index in [index for index, text in enumerate(texts) if not text.isascii()]:
            # Each letter outside ASCII may be that of a sign.
            counts[index] = counts.get(index, 0) + sum(map(str.isalpha, _OUTSIDE_ASCII(texts[index])))
        return {index for index, most in counts.items() if most and not self._opens_in_english(texts[index], most)}

    def _opens_in_english(self, text: str, signs: int) -> bool:
        """Whether its first lines alone have too many English words for so many signs to outweigh."""
        words = set(text[:_OPENING].partition("`")[0].partition(">")[0].lower().split()[:-1])
        return sum(map(self._is_english, filter(str.isalpha, words - self._shared))) >= signs + _CLEAR_LEAD

    def language_of(self, text: str) -> str | None:
        """The code of a described language, or `UNREAD`. None for English, and for text that does not tell."""
        text = _NOT_PROSE.sub(" ", text[:_ENOUGH])
        written = _WORDS.findall(text)
        words = set(map(str.lower, written))
        english = sum(map(self._is_english, words - self._shared))
        if not text.isascii() and (in_scripts := _by_script(text, english)):
            return in_scripts
        scores = self._scores_by_signs(words)
        if max(scores.values()) + _CLEAR_LEAD <= english:
            return None
        self._add_weaker_signs(scores, text, written)
        code = max(scores, key=scores.__getitem__)
        if scores[code] > english and (scores[code] > _ONE_SIGN or (not english and self._one_sign_will_do(written))):
            return code if code in DESCRIPTIONS else UNREAD
        in_other_scripts = 0 if text.isascii() else len(_compiled(_OTHER_SCRIPT).findall(text))
        return UNREAD if 2 * in_other_scripts > sum(map(len, words)) else None

    def _scores_by_signs(self, words: set[str]) -> dict[str, float]:
        scores = dict.fromkeys((*DESCRIPTIONS, *_UNDESCRIBED), 0.0)
        for word in words & self.signs:
            codes = self._codes[word]
            # The lists of the undescribed languages are short, so a word that only they have counts for more.
            for code in codes:
                scores[code] += 1.4 if DESCRIPTIONS.keys().isdisjoint(codes) else 1
        return scores

    def _add_weaker_signs(self, scores: dict[str, float], text: str, written: list[str]) -> None:
        """A typical spelling counts for less than a common word, and for less again where it may be a name's."""
        for word in set(written):
            is_known = word.lower() in self.signs or self._may_be_english(word.lower())
            for code in () if is_known else _spelled_like(word.lower()):
                scores[code] += 0.9 if word.islower() or word == written[0] else 0.5
        # An article before a date in figures, as in "du 05/12/2019", is worth a second sign.
        for article in {word.lower() for word in _BEFORE_A_DATE.findall(text)} & self.signs:
            for code in self._codes[article]:
                scores[code] += 1

    def _one_sign_will_do(self, written: list[str]) -> bool:
        """It must not be a name, as in "Ayer Road", nor stand among English words, as in "fix hier table"."""
        signs = [word for word in written if word.lower() in self.signs and len(word) > 2]
        has_names = not all(word.islower() for word in written[1:]) or any(map(str.isupper, signs))
        is_no_name = any(word.islower() or len(word) > _LONGEST_NAME or not word.isascii() for word in signs) or (
            not has_names and any(len(self._codes[word.lower()]) == 1 for word in signs)
        )
        others = {word.lower() for word in written} - self.signs - self._shared
        return is_no_name and len(written) <= _FEW_WORDS and not any(map(self._may_be_english, others))


def _is_a_word(text: str, last_letter: int) -> bool:
    """Whether the letters that end there stand alone, as the "com" of "example.com" does not."""
    return not text[max(last_letter - 20, 0) : last_letter].rstrip(ascii_letters).endswith(_IN_A_NAME)


def _by_script(text: str, english: int) -> str | None:
    """The language without spaces that the text is in, if any. Two of its characters count as one English word."""
    scores = {}
    for code, language in DESCRIPTIONS.items():
        if language.script and (count := len(_compiled(f"[{language.script}]").findall(text))) > 2 * english:
            scores[code] = count + 2 * len(_compiled(language.spelling).findall(text))
    if not scores or len(_compiled(_OTHER_SCRIPT).findall(text)) > 2 * max(scores.values()):
        return None
    return max(scores, key=scores.__getitem__)


@lru_cache(_WORDS_REMEMBERED)
def _spelled_like(word: str) -> list[str]:
    return [code for code, each in DESCRIPTIONS.items() if not each.script and _compiled(each.spelling).search(word)]


@cache
def _compiled(pattern: str) -> re.Pattern[str]:
    """On first use, since a wide range of characters takes milliseconds to compile."""
    return re.compile(pattern or "(?!)", re.VERBOSE)
