"""Words that the grammar reads as a time, but that their neighbours show to be a name, a count or an idiom."""

import re
from collections.abc import Sequence

from memlab.extractor.lexicon import listed
from memlab.extractor.lexicon.function_words import (
    ADJECTIVE,
    ADVERB,
    AUXILIARY,
    BREAK,
    COMMA,
    CONTENT,
    COORDINATOR,
    DETERMINER,
    FILLER,
    MARK,
    NUMBER,
    POSSESSIVES,
    PREPOSITION,
    SUBJECT,
)  # fmt: skip
from memlab.extractor.lexicon.inflection import BASE, GERUND, PARTICIPLE, PAST, VERBS
from memlab.extractor.phrases.relations import Phrase
from memlab.extractor.tokens import PADDING, Word

_IDIOMS = re.compile(
    r"""\b(?:(?:no|another|a\ (?:better|brighter|new)|(?:leaders|world|stars|jobs|cities|youth|kids)\ of)\ \[(?:tomorrow|today)
    | (?:leaders|world|stars|jobs|cities|youth|kids|technology)\ \[of\ (?:tomorrow|today|yesterday)
    | (?:like|born|as\ if\ it\ (?:was|were)|like\ it\ (?:was|were))\ (?:just\ |only\ )?\[yesterday
    | (?:seems?|feels?)\ (?:just\ |only\ )\[yesterday | (?:happy|good|merry|taco|casual|throwback)\ \[(?!in|on|for|until|through|by|to|since|today|tomorrow|this|last|next|yesterday|tonight|at|from|after|before|all|over)
    | here\ \[today\]\ ,?\ ?gone | gone\ \[tomorrow\]\ \. | (?:who|where|what)\ (?:i|we|you|he|she|it|they)\ (?:am|are|is|'s)\ \[today)
    | tomorrow\]\ (?:is|'s)\ (?:another|a\ new)\ day | tomorrow\]\ never\ comes | yesterday\]\ 's\ (?:news|man)\b
    | today\]\ 's\ (?:world|society|youth|kids|economy|market|standards|day|age|money|climate|fast|digital|modern|young|children|teens|generation|consumers)
    | (?:are|is)\ \[tomorrow\]\ 's\ (?!date|meeting|plan|agenda)
    | (?:\[|\ )(?:sunday|monday|monday\ morning|friday)\]\ (?:best|school|roast|drivers?|league|scaries|blues|quarterbacks?|feeling|person|motivation|vibes|mood|funday)
    | \[friday\ the\ 13th | overnight\]\ (?:success|oats|bag|shipping|delivery|stay|guests?) | \[(?:in|within)\ a\ (?:second|sec)\]""",
    re.VERBOSE,
)
_NAMING = listed("called named titled entitled nicknamed song film movie album book novel band show podcast")
_PEOPLE = listed("april may june august jan jun mar summer autumn")
_COUNTED = listed("percent % people k usd eur gbp km kg mg ml ft m mb gb rpm bucks")
_LABELS = listed("no # number room flight version v port error code order ticket page unit suite model chapter verse")
_SEASONAL = listed("break holiday holidays vacation term semester months")
_SCORES = listed("pain score scored rated rating rate strength ratio odds vision murmur grade bp")
_PARTS = listed("cup cups tsp tbsp inch inches mile miles")
_AGENTIVE = listed("inspir inspire write sing direct paint influenc")
_SCORING = listed("get score rate give make win hit answer miss pass go eat use take add cut split finish")
_TIMETABLED = listed("start begin end expire leave arrive return open close launch ship")
_STREETS = listed("street st drive dr avenue ave road rd lane boulevard blvd way square movement revolution")
_OCCASIONS = listed("olympics olympic world presidential general election games winter summer")
_COPULAS = listed("is 's was be are")


def stands_alone(words: Sequence[Word], first: int, stop: int, phrase: Phrase) -> bool:
    """Whether a word that is mostly no date ("May", "Sat", "2019") is one here, though it has no preposition."""
    when = phrase.when
    before, word, after = words[first - 1], words[first], words[stop]
    if when is None or not when.leads:
        return False
    opens = before.kind in (BREAK, FILLER) or (before.kind == MARK and first == 1)
    closes = after.kind in (BREAK, COMMA, COORDINATOR, FILLER)
    if when.family == "possessive":
        return _is_noun(after) and after.norm[-1] != "s" and before.norm not in ("the", "on", "my", "these")
    if when.family == "weekday":
        if word.norm == "the":
            return False
        if word.norm in ("sat", "sun") and not word.capital:
            return word.norm == "sat" and closes and before.kind in (CONTENT, AUXILIARY) and first > 2
        named = after.capital and after.kind == CONTENT
        return after.norm == ":" or not (
            before.kind in (DETERMINER, SUBJECT) or named or (opens and word.norm == "sat")
        )
    if opens and after.norm in (":", "-"):
        return when.family in ("year", "numeric", "clock", "month") and word.norm not in _PEOPLE
    if when.family == "year":
        return (opens and after.norm in ("was", "will")) or (before.lemma == "spend" and after.forms == GERUND)
    if when.family == "month":
        modifies = before.norm in ("the", "my", "our", "your") and after.kind == CONTENT and not after.capital
        return word.capital and (modifies or (closes and before.norm in _COPULAS and words[first - 2].norm != "name"))
    if when.family == "holiday":
        return word.capital and (after.norm == "was" or (closes and before.lemma in ("spend", "celebrate")))
    if when.family == "numeric":
        verb = words[first - 2] if before.kind == PREPOSITION and before.norm in ("out", "off", "up") else before
        dates = (verb.forms & PAST and (verb.lemma not in _SCORING or verb is not before)) or verb.lemma in _TIMETABLED
        return "/" in word.norm and verb.kind == CONTENT and bool(dates)
    if when.family == "day of month":
        return closes and word.norm == "the" and words[first + 1].kind == NUMBER and not words[first + 1].norm.isdigit()
    return when.family == "clock" and closes and before.norm in _COPULAS


def opens_with_a_score(words: Sequence[Word], first: int, phrase: Phrase) -> bool:
    """As in "won 3-1 on Sunday"."""
    if phrase.range is None or phrase.range.first.grain != "minute" or not words[first].norm.isdigit():
        return False
    before = words[first - 1]
    plain = (
        words[first + 1].norm == "-" and words[first + 2].norm.isdigit() and words[first + 3].norm not in ("am", "pm")
    )
    return (
        plain
        and before.lemma != "work"
        and (before.capital or before.forms & PAST > 0 or before.kind in ("object", "it"))
    )


def is_lookalike(words: Sequence[Word], first: int, stop: int, phrase: Phrase) -> bool:
    before, after = words[first - 1], words[stop]
    if phrase.needs_event:
        return before.lemma in ("look", "name", "long") or after.norm == "all"
    if (
        before.text.lower() in ("every", "each", "any")
        or before.text == "per"
        or (after.norm == "of" and words[stop + 1].norm in ("every", "each"))
    ):
        return True
    when = phrase.when or (phrase.range and (phrase.range.last or phrase.range.first))
    if when is None or when.family == "wait":
        return _is_other_length(words, first, stop, phrase)
    start = first + (phrase.lead is not None)
    family, last = when.family, words[stop - 1]
    if phrase.lead is None and (before.norm in _LABELS or before.norm in "$£€") and words[first].kind == NUMBER:
        if family in ("hour", "clock", "year") or (family == "numeric" and "." in last.norm):
            return True
    if (after.capital and after.norm in _STREETS) or (
        phrase.lead == "of" and before.norm in ("copy", "class", "review")
    ):
        return True
    if after.norm == "(" and before.kind == COMMA and words[0].text.isupper() and words[stop + 1].capital:
        return True  # a news agency's dateline
    if _is_name(words, start, stop, phrase, family):
        return True
    if family in ("year", "hour", "day of month", "numeric", "quarter", "decade") and _counts(
        words, first, stop, phrase, family
    ):
        return True
    if family in ("weekday", "weekend") and _is_generic(words, first, stop, phrase):
        return True
    if phrase.lead == "by" and before.forms & PARTICIPLE and before.lemma in _AGENTIVE:
        return True
    if last.text == "may" and (
        after.norm in ("be", "not", "have", "or", "well") or after.forms & BASE or after.kind == ADVERB
    ):
        return phrase.lead not in ("in", "since", "until")
    if last.text == "SUN" or (
        family == "year" and words[stop - 2].norm == "the" and after.kind not in (CONTENT, ADJECTIVE)
    ):
        return True
    if family == "season" and last.kind == CONTENT:
        return after.norm == "of" or (_is_noun(after) and after.norm not in _SEASONAL and words[start].norm != "the")
    if family in ("offset", "chain") and words[first].norm in ("last", "next", "previous") and after.norm != "'s":
        if before.norm == "so" and words[first - 2].kind == AUXILIARY:
            return True
        return (
            before.norm in POSSESSIVES - {"her"}
            or before.norm in ("the", "'s", "very")
            or (after.norm == "of" and last.norm != "year")
        )
    if last.norm in ("back", "out", "away"):
        return after.norm in ("home", "to", "of", "from", "and") or before.lemma in (
            "spend",
            "take",
            "get",
            "want",
            "have",
        )
    if family == "chain":
        return after.norm == "of" or (last.norm in ("day", "week") and _is_noun(after))
    return _is_idiom(words, first, stop)


def _is_generic(words: Sequence[Word], first: int, stop: int, phrase: Phrase) -> bool:
    """ "Monday nights", "all Friday meetings" and "a Sunday" are kinds of day."""
    before, after = words[first - 1], words[stop]
    if "/" in (before.norm, after.norm) and (words[first - 2].cue or words[stop + 1].cue) and _slashes(words) > 1:
        return True
    if after.norm in ("nights", "mornings", "afternoons", "evenings"):
        return True
    plural = (
        _is_noun(after) and after.norm[-1] == "s" and not after.capital and after.norm not in ("guys", "folks", "lads")
    )
    if phrase.lead in (None, "throughout") and (
        before.norm in ("a", "most", "some", "one", "other")
        or (
            words[first - 2].norm == "a"
            and not before.forms & PAST
            and after.kind in (BREAK, COMMA)
            and before.norm[-1] == "y"
        )
    ):
        return True
    return (
        plural
        and not after.forms
        and (phrase.lead == "throughout" or (phrase.lead is None and before.kind == DETERMINER))
    )


def _slashes(words: Sequence[Word]) -> int:
    return sum(word.norm == "/" for word in words)


def _is_idiom(words: Sequence[Word], first: int, stop: int) -> bool:
    last = words[stop - 1].norm
    if (
        last not in ("today", "tomorrow", "yesterday", "overnight", "13th", "morning", "year", "season")
        and last[-3:] != "day"
    ):
        return False
    parts = (words[max(first - 5, 0) : first], words[first:stop], words[stop : stop + 4])
    return _IDIOMS.search("{} [{}] {}".format(*(" ".join([word.norm for word in part]) for part in parts))) is not None


def _is_noun(word: Word) -> bool:
    return word.kind == CONTENT and len(word.norm) > 2 and not word.forms & (PAST | GERUND) and word.lemma not in VERBS


def _is_name(words: Sequence[Word], start: int, stop: int, phrase: Phrase, family: str) -> bool:
    word, before, after = words[start], words[start - 1], words[stop]
    if phrase.lead is None and before.norm in _NAMING and word.capital:
        has_lower_case = word.norm in ("today", "tomorrow", "yesterday", "last", "next", "this", "the", "tonight")
        return has_lower_case or (
            before.norm in ("called", "named") and words[start - 2].kind == CONTENT and not words[start - 2].capital
        )
    named_after = after.kind == CONTENT and after.text.istitle()
    if family == "month" and stop - start == 1:
        person = word.norm in _PEOPLE and phrase.lead not in ("in", "during", "since", "until", "through", "throughout")
        return (person and (named_after or after.norm == "'s")) or (named_after and phrase.lead is None)
    if not words[stop - 1].text.istitle() or family in ("holiday", "date", "numeric", "day and time", "zoned", "clock"):
        return False
    if not any(other.kind == CONTENT and other.text.islower() for other in words):
        return len(words) - len(PADDING) < 4 and named_after
    opens = start == 0 or before.kind in (BREAK, MARK)
    usually_small = words[stop - 1].norm in _SMALL
    if usually_small and stop - start > 1:
        return words[start].capital and (not opens or named_after or (after.timely and after.capital))
    named_before = before.capital and before.kind == CONTENT
    if usually_small:
        return not opens and (named_after or named_before or (after.norm == "by" and not words[stop + 1].cue))
    if phrase.lead is not None:
        return False
    return (named_after and (before.norm == "the" or (words[stop + 1].kind == COMMA and opens))) or (
        named_before and words[start - 2].norm == "a"
    )


_SMALL = listed("today tomorrow yesterday tonight night morning day days week month year later summer weekend ago")


def _counts(words: Sequence[Word], first: int, stop: int, phrase: Phrase, family: str) -> bool:
    """Whether the number counts or ranks something: "by 2000 votes", "on the 5th floor", "for 1/2 price"."""
    before, last, after = words[first - 1], words[stop - 1], words[stop]
    fronted = before.kind in (BREAK, COMMA, COORDINATOR) and phrase.lead in ("in", "on", "since", "by", "until")
    if after.norm in _COUNTED or after.norm in _PARTS or (after.norm in ("-", "/", "+") and after.kind == MARK):
        return after.norm != "people" or not fronted
    modifies = (_is_noun(after) or after.kind == ADJECTIVE) and not (fronted and family == "year")
    if family == "year" and words[stop - 2].norm == "the":
        return after.capital and after.norm not in _OCCASIONS
    if family == "year":
        plural = after.norm[-1] == "s" and not after.capital
        return last.kind == NUMBER and modifies and (plural or phrase.lead not in ("in", "since", "until", "during"))
    if family == "hour":
        return (
            modifies
            or after.norm == "of"
            or after.kind == NUMBER
            or before.lemma in _NOT_BY_THE_CLOCK
            or after.norm == "per"
            or before.norm == last.norm
        )
    if family == "day of month":
        spelled = last.norm in ("first", "second", "third") and after.kind != BREAK
        bare = words[stop - 2].norm != "the" and phrase.range is None and not words[stop - 2].cue
        bare = bare and (last.kind != NUMBER or phrase.lead not in ("on", "by", "until", "since"))
        figure = last.norm.isdigit() and phrase.lead not in ("on", "until", None)
        return modifies or spelled or bare or figure or after.norm in ("of", "one") or after.kind == NUMBER
    if family == "numeric" and last.kind == NUMBER and len(last.norm) <= 5:
        scored = any(word.norm in _SCORES for word in words[max(first - 4, 0) : first])
        fraction = last.norm in ("1/2", "1/3", "1/4", "2/3", "3/4") and (phrase.lead != "on" or after.norm == "of")
        runs_on = "." in last.norm and before.lemma in ("be", "run", "work", "still", "stick", "test", "break", "crash")
        return scored or fraction or runs_on or (modifies and phrase.lead in ("for", "to"))
    return family in ("quarter", "decade") and (
        after.norm == "of" or (family == "decade" and before.norm in POSSESSIVES)
    )


_NOT_BY_THE_CLOCK = listed("""look price sell buy cap set rate value rank stand sit stay remain win lose lead trail
    increase decrease rise fall drop grow divide multiply up down stuck keep max peak age""")


def _is_other_length(words: Sequence[Word], first: int, stop: int, phrase: Phrase) -> bool:
    """A length that measures something else: "3 years old", "a 2 week trial", "the last week of term"."""
    before, last, after = words[first - 1], words[stop - 1], words[stop]
    if after.norm in ("old", "olds", "each", "per", "apart", "late", "early", "pregnant") or (
        after.kind == MARK and after.norm == "-"
    ):
        return True
    if after.norm in ("a", "an", "every") and words[stop + 1].norm in ("day", "week", "month", "year", "night", "time"):
        return True
    if before.norm in ("once", "twice", "times", "hours", "days", "nights", "x") and words[first].norm in ("a", "an"):
        return True
    if phrase.role in ("past", "coming"):
        return after.norm == "of" or before.norm in POSSESSIVES
    if phrase.when and last.norm in ("out", "away"):
        return after.norm in ("of", "from") or (before.kind != AUXILIARY and before.norm not in ("only", "just"))
    singular = (
        last.norm[-1] != "s"
        and last.kind == CONTENT
        and last.cue
        and last.norm not in ("sober", "clean", "history", "hx")
    )
    return (singular and _is_noun(after) and len(last.norm) > 2) or (
        phrase.role == "at" and (after.norm == "of" or (last.norm in ("second", "sec") and words[stop - 2].norm == "a"))
    )
