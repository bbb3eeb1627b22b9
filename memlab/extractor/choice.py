"""Hands each text to the reader of its language."""

import re
from collections.abc import Container, Mapping, Sequence
from functools import cache

from memlab.errors import InputError
from memlab.extractor.engine.search import Search, Searches
from memlab.extractor.english.cues import CUE_SEARCH
from memlab.extractor.english.foreign import DETECTOR, cannot_be_misread, is_bounded_in_another_language, shows_english
from memlab.extractor.english.prose import Cues
from memlab.extractor.english.prose.mail import senders_words
from memlab.extractor.english.reader import ENGLISH, mentions_at
from memlab.extractor.languages import DESCRIPTIONS
from memlab.extractor.languages.cues import cues_of
from memlab.extractor.languages.detection import UNREAD
from memlab.extractor.model import Language, Mention, Timing
from memlab.extractor.times.when import Family, Period, Scene, Unresolved, When, derived

_CODES = {"english": "en", "en": "en"} | {
    name: code for code, language in DESCRIPTIONS.items() for name in (code, language.name.lower())
}
# An English log has a doubtful text here and there, and telling those is quicker than building the search.
_WORTH_A_SEARCH = 50
_SWAPPABLE = re.compile(r"[-/](?<!\d{4}.)[01]?\d[-/]\d\d").search


def language_named(name: str | None) -> str | None:
    """The code for what a user gave: "de", "pt-BR" or "German"."""
    if name is None:
        return None
    if code := _CODES.get(str(name).strip().lower().replace("_", "-").partition("-")[0]):
        return code
    known = ", ".join(dict.fromkeys(_CODES.values()))
    raise InputError(f"unknown language {name!r}: use one of {known}, or leave it out to have it told from each text")


def language_of(text: str) -> str | None:
    """The code of the language that `text` is read in. None for one that memlab does not read."""
    code = DETECTOR.language_of(senders_words(text))
    return None if code == UNREAD else code or "en"


def count_unread(texts: Sequence[str]) -> int:
    """How many are in a language that memlab does not read."""
    doubtful = DETECTOR.may_be_foreign(texts, _cues_and_signs().by_text(texts)[1])
    return sum(language_of(texts[index]) is None for index in doubtful)


@cache
def reader_of(code: str) -> Language:
    if code == "en":
        return ENGLISH
    from memlab.extractor.languages.reader import Reader

    return Reader(DESCRIPTIONS[code], senders_words).language


@cache
def _cues_and_signs() -> Searches:
    return Searches(CUE_SEARCH, DETECTOR.search)


@cache
def _foreign_cues(*codes: str) -> Search:
    return Search(cue for code in codes for cue in cues_of(DESCRIPTIONS[code]))


def mentions_of(texts: Sequence[str], every_clause: bool, language: str | None) -> dict[int, list[Mention]]:
    """Those of each text that has any, in order, by its index. With no `language`, each text's own is told."""
    if language is not None and language != "en":
        return dict(reader_of(language).mentions(texts, every_clause))
    cues, signs = _cues_and_signs().by_text(texts)
    if not (cues or signs or every_clause) and all(map(str.isascii, texts)):
        return {}
    cued: Mapping[int, Cues] = dict.fromkeys(range(len(texts))) if every_clause else cues
    if language == "en":
        return mentions_at(texts, cued, every_clause)
    others = _other_languages(texts, DETECTOR.may_be_foreign(texts, signs), cued)
    if others:
        cued = {index: cued[index] for index in cued if index not in others}
    mentions = mentions_at(texts, cued, every_clause) if cued else {}
    for index, found in mentions.items():
        if _SWAPPABLE(texts[index]) and not shows_english(texts[index]):
            _guess_no_order(found)
        if is_bounded_in_another_language(texts[index]):
            others[index] = UNREAD
    for index, code in others.items():
        if found := _mentions_in_another_language(texts[index], code, every_clause, cues.get(index)):
            mentions[index] = found
        else:
            mentions.pop(index, None)
    return dict(sorted(mentions.items())) if others else mentions


def _other_languages(texts: Sequence[str], doubtful: set[int], cued: Container[int]) -> dict[int, str]:
    """The code for each of the `doubtful` texts that is not English. One with no cue may be left out."""
    if len(uncued := [index for index in doubtful if index not in cued]) >= _WORTH_A_SEARCH:
        found = _foreign_cues(*DESCRIPTIONS).by_text([texts[index] for index in uncued])
        doubtful = doubtful.difference(index for number, index in enumerate(uncued) if number not in found)
    return {index: code for index in doubtful if (code := DETECTOR.language_of(senders_words(texts[index])))}


def _guess_no_order(mentions: list[Mention]) -> None:
    """Month first is a habit of English, so 05/02/2025 needs a date order where no word shows the text to be that."""

    def settled(period: Period, _: Scene) -> Period:
        if period.grain == "unknown":
            raise Unresolved("the day and the month could be swapped: give the date order, or the language")
        return period

    def checked(when: When) -> When:
        return derived(when, settled, grain=when.grain, keep_leads=True) if when.family == Family.NUMERIC else when

    for timing in (timing for mention in mentions for timing in mention.timings):
        when, span = timing.phrase.when, timing.phrase.range
        ends = span and span._replace(first=checked(span.first), last=span.last and checked(span.last))
        timing.phrase = timing.phrase._replace(when=when and checked(when), range=ends)


def _mentions_in_another_language(text: str, code: str, every_clause: bool, english_cues: Cues) -> list[Mention]:
    # A reader takes a while to build, and a stray line of English chat that looks foreign seldom has a cue.
    is_read = code != UNREAD and (every_clause or _foreign_cues(code).by_text((text,)))
    found = reader_of(code).mentions((text,), every_clause).get(0, []) if is_read else []
    if any(mention.timings for mention in found) or (code != UNREAD and not DESCRIPTIONS[code].script):
        return found

    def stands(timing: Timing) -> bool:
        """Amid another script, an English "tomorrow" is still English."""
        start, stop = timing.span
        if code != UNREAD:
            return timing.phrase.when is not None and timing.phrase.when.family == Family.OFFSET
        return cannot_be_misread(text[:start], text[start:stop], text[stop:])

    in_english = mentions_at((text,), {0: english_cues}, False).get(0, []) if english_cues else []
    for mention in in_english:
        mention.timings, mention.marker = list(filter(stands, mention.timings)), None
    return [mention for mention in in_english if mention.timings] or found
