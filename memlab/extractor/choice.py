"""Hands each text to the reader of its language."""

from collections.abc import Mapping, Sequence
from functools import cache

from memlab.errors import InputError
from memlab.extractor.engine.search import Searches
from memlab.extractor.english.cues import CUE_SEARCH
from memlab.extractor.english.foreign import TELLER, cannot_be_misread
from memlab.extractor.english.prose import Cues
from memlab.extractor.english.prose.mail import senders_words
from memlab.extractor.english.reader import ENGLISH, mentions_at
from memlab.extractor.languages import DESCRIPTIONS
from memlab.extractor.languages.telling import UNREAD
from memlab.extractor.model import Language, Mention, Timing
from memlab.extractor.times.when import Family

_CODES = {"english": "en", "en": "en"} | {
    name: code for code, language in DESCRIPTIONS.items() for name in (code, language.name.lower())
}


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
    code = TELLER.language_of(senders_words(text))
    return None if code == UNREAD else code or "en"


@cache
def reader_of(code: str) -> Language:
    if code == "en":
        return ENGLISH
    from memlab.extractor.languages.reader import Reader

    return Reader(DESCRIPTIONS[code], senders_words).language


@cache
def _cues_and_signs() -> Searches:
    return Searches(CUE_SEARCH, TELLER.search)


def mentions_of(texts: Sequence[str], every_clause: bool, language: str | None) -> dict[int, list[Mention]]:
    """Those of each text that has any, in order, by its index. With no `language`, each text's own is told."""
    if language is not None:
        return dict(reader_of(language).mentions(texts, every_clause))
    cues, signs = _cues_and_signs().by_text(texts)
    if not (cues or signs or every_clause) and all(map(str.isascii, texts)):
        return {}
    cued: Mapping[int, Cues] = dict.fromkeys(range(len(texts))) if every_clause else cues
    others = {
        index: code
        for index in TELLER.may_be_foreign(texts, signs)
        if (code := TELLER.language_of(senders_words(texts[index])))
    }
    if not others:
        return mentions_at(texts, cued, every_clause) if cued else {}
    mentions = mentions_at(texts, {index: cued[index] for index in cued if index not in others}, every_clause)
    for index, code in others.items():
        if found := _mentions_in_another_language(texts[index], code, every_clause):
            mentions[index] = found
    return dict(sorted(mentions.items()))


def _mentions_in_another_language(text: str, code: str, every_clause: bool) -> list[Mention]:
    found = [] if code == UNREAD else reader_of(code).mentions((text,), every_clause).get(0, [])
    if any(mention.timings for mention in found) or (code != UNREAD and not DESCRIPTIONS[code].script):
        return found

    def stands(timing: Timing) -> bool:
        """Amid another script, an English "tomorrow" is still English."""
        start, stop = timing.span
        if code != UNREAD:
            return timing.phrase.when is not None and timing.phrase.when.family == Family.OFFSET
        return cannot_be_misread(text[:start], text[start:stop], text[stop:])

    in_english = ENGLISH.mentions((text,), False).get(0, [])
    for mention in in_english:
        mention.timings, mention.marker = list(filter(stands, mention.timings)), None
    return [mention for mention in in_english if mention.timings] or found
