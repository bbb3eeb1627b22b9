"""Whether a clause is a plain statement. Only two such make a link: the rest are read too unreliably."""

import re
from functools import lru_cache
from itertools import takewhile

from memlab.extractor.english.lexicon.function_words import WH
from memlab.extractor.english.lexicon.inflection import GERUND
from memlab.extractor.english.statements.frames import VerbFrame
from memlab.extractor.english.statements.things import OWNERS
from memlab.extractor.english.statements.who import is_a_persons_name
from memlab.extractor.english.syntax.tokens import tokenize

# What a memory may be of, where it is not a person's own words, fits in so many characters.
LONGEST_MEMORY = 160
# In a longer message, as in an article or a manual, only what is said of people counts.
LONGEST_NOTE = 320
# One label may open it, as in "Decision: dropped Redis", and it may be long before a full sentence. After that come
# only words, figures and everyday marks.
_PROSE = re.compile(
    r"""(?:[\w -]{1,24}: |[\w ,'’-]+: (?=.*\.$))?(?:[\w\s.,;!?'"`’‘“”%$£€#@&/+–—-]|:(?=\S)|\([\w\s.,'’-]*\))*"""
)
_COLUMNS = re.compile(r"\w  +\w")
_OF_THE_SPEAKER = re.compile(r"\b(?:I|i|[Ww]e|[Mm]y|[Oo]ur|[Uu]ser)[ '’]")
_OPENING = re.compile(r"\w+(?=[ '’])")
_SHORTHAND = re.compile(r"[(—→✅⚠❓❌]|#\d| [-+@=|] |: .*[,`]|:$")


def is_a_jotting(text: str) -> bool:
    """A line of working notes, with bold type, or with shorthand and no full stop: "Tracker: running (PID 14)"."""
    return "**" in text or (not text.rstrip().endswith((".", "!", "?")) and _SHORTHAND.search(text) is not None)


@lru_cache(maxsize=1)
def is_a_scrap(text: str) -> bool:
    """A jotting that is about nobody. Nothing links it, so that it need not be read for endings."""
    if not is_a_jotting(text) or _OF_THE_SPEAKER.search(text):
        return False
    opening = _OPENING.match(text)
    return not (opening and is_a_persons_name(tokenize(opening[0])))


def has_columns(text: str) -> bool:
    return "\t" in text or ("  " in text and _COLUMNS.search(text) is not None)


def is_a_document(text: str) -> bool:
    """A long text with links, code or headings. It states nothing."""
    return len(text) > LONGEST_NOTE and any(sign in text for sign in ("://", "```", "\n#"))


def is_plainly_said(frame: VerbFrame, message: str) -> bool:
    """A thing, or a subject left out, counts in a short line of prose. A person who is named may speak at any length,
    but at length only what has a name or an owner is the same thing each time: "my van", and not "a mask".

    A clause that only says which, as in "what needs linking", states nothing by itself. One in brackets is an aside.
    """
    who = frame.who
    before_the_verb = takewhile(lambda word: word.lemma != frame.verb, frame.words)
    has_brackets = "(" in message or ")" in message
    opening = [word.norm for word in (*frame.before, *before_the_verb)] if has_brackets else []
    if frame.words[0].kind == WH or opening.count("(") > opening.count(")"):
        return False
    if who.is_a_person and not who.is_unsaid:
        is_brief = len(message) <= LONGEST_NOTE and "\n" not in message
        return is_brief or any(thing.is_named or thing.determiner in OWNERS for thing in (who.thing, *frame.things))
    if len(message) > LONGEST_MEMORY or is_a_jotting(message) or has_columns(message) or not _PROSE.fullmatch(message):
        return False
    # The subject is not left out but lost in "the links (all three) stopped working", and in "Writing! That calms me".
    is_lost = ")" in opening or (frame.words[0].forms & GERUND and "! " in message)
    return not (who.is_unsaid and is_lost)
