"""Words that are mostly no date ("May", "Sat", "2019"), and when they are one though they have no preposition."""

from collections.abc import Sequence

from memlab.extractor.english.context.lookalikes.names import PEOPLE
from memlab.extractor.english.lexicon import listed
from memlab.extractor.english.lexicon.function_words import (
    AUXILIARY,
    BREAK,
    COMMA,
    CONTENT,
    COORDINATOR,
    DETERMINER,
    FILLER,
    MARK,
    NUMBER,
    PREPOSITION,
    SUBJECT,
)
from memlab.extractor.english.lexicon.inflection import GERUND, PAST
from memlab.extractor.english.syntax.tokens import Word
from memlab.extractor.model import Phrase
from memlab.extractor.times.when import Family

_SCORING = listed("get score rate give make win hit answer miss pass go eat use take add cut split finish")
_TIMETABLED = listed("start begin end expire leave arrive return open close launch ship")
_OCCURRENCES = listed("""attack attacks campaign war crisis crash earthquake quake storm hurricane flood floods fire
    tsunami season trip visit coup revolt uprising riots protests strike massacre murder death accident trial arrest
    race vote referendum summit deal agreement accord treaty merger takeover launch debut tour final victory defeat
    outbreak pandemic drought recession scandal report study survey poll interview speech law ruling census""")
_THINGS = listed("version edition resolution station television building painting ring calculation")
_COPULAS = listed("is 's was be are")


def stands_alone(words: Sequence[Word], first: int, stop: int, phrase: Phrase) -> bool:
    when = phrase.when
    if when is None or not when.leads:
        return False
    before, word, after = words[first - 1], words[first], words[stop]
    opens = before.kind in (BREAK, FILLER) or (before.kind == MARK and first == 1)
    closes = after.kind in (BREAK, COMMA, COORDINATOR, FILLER)
    match when.family:
        case "possessive":
            owns = (after.is_noun and after.norm[-1] != "s") or (after.norm == "(" and words[stop + 1].cue)
            return owns and before.norm not in ("the", "on", "my", "these")
        case "weekday" if word.norm in ("sat", "sun") and not word.capital:
            return word.norm == "sat" and closes and before.kind in (CONTENT, AUXILIARY) and first > 2
        case "weekday":
            is_other = before.kind in (DETERMINER, SUBJECT) or (opens and word.norm == "sat")
            is_name = after.capital and after.kind == CONTENT
            return word.norm != "the" and (after.norm == ":" or not (is_other or is_name))
        case family if opens and after.norm in (":", "-"):
            return family in (Family.YEAR, Family.NUMERIC, Family.CLOCK, Family.MONTH) and word.norm not in PEOPLE
        case "year":
            if before.kind == DETERMINER or before.norm == "'s":
                return _is_an_occurrence(after) and 1800 < int(word.norm if word.norm.isdigit() else 0) < 2100
            if before.norm in ("hello", "goodbye", "bye", "due"):
                return not after.is_noun
            if before.norm == "was" and words[first - 2].norm in ("it", "that"):
                return closes and word.norm[:2] in ("19", "20")
            if before.kind == COMMA and words[first - 2].norm in ("ago", "back"):
                return not after.is_noun
            return (opens and after.norm in ("was", "will")) or (before.lemma == "spend" and after.forms == GERUND)
        case "month":
            modifies = before.norm in ("the", "my", "our", "your") and after.kind == CONTENT and not after.capital
            is_the_answer = closes and before.norm in _COPULAS and words[first - 2].norm != "name"
            return word.capital and (modifies or is_the_answer)
        case "holiday":
            return word.capital and (
                after.norm == "was" or (before.lemma in ("spend", "celebrate") and not after.is_noun)
            )
        case "numeric":
            is_released = before.norm == "out" and words[first - 2].is_noun and not after.is_noun
            return "/" in word.norm and (is_released or _follows_a_dated_verb(words, first))
        case "day of month":
            ordinal = words[first + 1]
            return closes and word.norm == "the" and ordinal.kind == NUMBER and not ordinal.norm.isdigit()
        case family:
            return family == Family.CLOCK and closes and before.norm in _COPULAS


def _is_an_occurrence(noun: Word) -> bool:
    """As in "the 1998 bombing", and not "my 2015 hatchback"."""
    if noun.kind != CONTENT or noun.capital:
        return False
    return noun.norm in _OCCURRENCES or (noun.norm.endswith(("ing", "tion", "sion")) and noun.norm not in _THINGS)


def _follows_a_dated_verb(words: Sequence[Word], first: int) -> bool:
    """As in "admitted 3/14", and not "scored 3/14"."""
    before = words[first - 1]
    has_particle = before.kind == PREPOSITION and before.norm in ("out", "off", "up")
    verb = words[first - 2] if has_particle else before
    happened = verb.forms & PAST > 0 and (has_particle or verb.lemma not in _SCORING)
    return verb.kind == CONTENT and (happened or verb.lemma in _TIMETABLED)
