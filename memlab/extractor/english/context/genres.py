"""What kind of text a whole message is. The "today" of a story or a sample is not the day on which it was written."""

import re
from collections import Counter
from functools import lru_cache

from ahocorasick_rs import BytesAhoCorasick

from memlab.extractor.english.lexicon import listed
from memlab.extractor.layout.rules import Rule, Rules

# A text says what it is near its start.
_OPENING = 400
_FRAMED_AS_MADE_UP = Rules(
    Rule(
        "a piece of fiction",
        r"""(?:(?:^|[.!?,:]\s+|\b(?:you|please|now|you\ to|me)\ )\W{0,3}
          (?:write|create|generate|compose|continue|edit|rewrite|output)\b[^.\n]{0,50}
        | \b(?:here's|here\ is|following\ is)(?:\ [\w'-]+){0,4}\ )
        \b(?:story|poem|(?<!bash\ )(?<!shell\ )(?<!python\ )script(?!\ (?:to|that|which)\b)
          |screenplay|scene|song|lyrics|dialog(?:ue)?|monologue|fan\ ?fic\w*|fictional|joke)\b""",
        "write a poem. we sail tomorrow.",
        ("story", "poem", "script", "screenplay", "scene", "song", "lyrics", "dialog", "monologue", "fic", "joke"),
    ),
    Rule(
        "a sample",
        r"\A[^>]{0,200}\bhere(?:'s|\ is|\ are)\b[^.\n]{0,30}\b(?:sample|example|template|mock|possible)s?\b",
        "here is a sample. we sail tomorrow.",
        ("here's", "here is", "here are"),
    ),
    Rule(
        "a role or a tale",
        r"\brole-?\ ?play | \bin\ character\b | (?:^|[.:]\s+)\W?once\ upon\ a\ time(?!.{0,40}wrote)",
        "stay in character. we sail tomorrow.",
        ("role", "in character", "once upon"),
    ),
    Rule(
        "another's text to work on",
        r"""\A\W*(?:please\ )?(?:summari[sz]e | paraphrase | translate(?=.{0,40}(?:this|following|:))
        | find\ the\ misspelling | classify | proofread | describe\ the\ content)\b[^.\n]{0,60}[.:\n]""",
        "summarize this post. we sail tomorrow.",
        ("summari", "paraphrase", "translate", "misspelling", "classify", "proofread", "the content"),
    ),
    Rule("a transcript", r"\btranscript\W{0,3}:", "video transcript: we sail tomorrow.", ("transcript",)),
    Rule(
        "a supposed case",
        r"(?:\A|\n\n)(?:suppose|say|imagine|pretend)\ (?:an?|you|that)\b",
        "suppose a ship is ready. we sail tomorrow.",
        ("suppose ", "say ", "imagine ", "pretend "),
    ),
    Rule(
        "a speech or a case for study",
        r"""(?<!dear\ )\bladies\ and\ gentlemen\b | \bstand\ before\ you\b | \besteemed\ (?:guests|members|colleagues)
        | \bcase\ (?:report|scenario|vignette)\W{0,3}:""",
        "ladies and gentlemen, we sail tomorrow.",
        ("ladies and", "case ", "before you", "esteemed"),
    ),
    Rule(
        "a chapter or a scene",
        r"(?m:^)\W{0,4}(?:(?:chapter|scene|act|verse)\ (?:\d+|one|i+)\b | (?:int|ext)\.\ [a-z] | chorus\W)",
        "chapter one\nwe sail tomorrow.",
        ("chapter ", "verse ", "scene ", "act ", "int. ", "ext. ", "chorus"),
    ),
)
_PLACEHOLDER = re.compile(r"\[(?:(?:[\w']+ ){0,2}(?:[Nn]ame|[Dd]ate|[Ll]ink)|(?:Your|[Ii]nsert) [\w' ]+)\](?![(\[:])")
_STOCK_NAME = re.compile(r"(?:XYZ|ABC) (?:Company|Corp|Inc|University|College|Ltd)|J(?:ohn|ane) Doe\b|123 Main St")
# Each counts as the start of a word.
_NARRATION = (
    *(
        f" {word}"
        for word in listed("whisper murmur sighed sighs nodded nods grinned grins smirk chuckle gasp glanced")
    ),
    *(f" {word}" for word in listed("glances mutter shrugged shrugs smiled smiles frown trembl growl blush gaze")),
    *(f" {owner} {part}" for owner in ("her", "his") for part in ("eyes", "voice", "lips")),
    # Of a game that is played in words.
    *(" spells", " Dragon", " dragon", " HP", " gp ", " XP", "d20", " the party has", "What do you do?"),
)
_find_narration = BytesAhoCorasick(map(str.encode, _NARRATION)).find_matches_as_indexes
_SPEECH = re.compile(r"^\W{0,3}([A-Z][\w .]{1,20}?)\W{0,3}: .*\b(?:I|[Yy]ou)\b.*[.?!]\W{0,2}$", re.MULTILINE)
_NO_CHARACTER = re.compile("User|Assistant|[A-Z]{2,3}").fullmatch
_LINE_OF_VERSE = re.compile(r"^[A-Z][A-Za-z', ]{8,60}$", re.MULTILINE)
_DAY_LABEL = re.compile(
    r"^\W{0,8}(?:\d\. ?\W{0,4})?(?:mon|tues?|wed(?:nes)?|thu(?:rs)?|fri|sat(?:ur)?|sun)(?:day)?\b"
    r"(?: morning| afternoon| evening)?\W{0,4}(?:[:(–—-]|$)",
    re.I | re.M,
)
_EXERCISE = re.compile(r"\b(?:[Cc]alculate|[Cc]ompute|[Ss]olve|[Ff]ind the|[Dd]etermine the|[Ww]hat is the value)\b")

_ASKS_FOR_A_FIGURE = re.compile(
    r"[.\n]\s*(?:How (?:many|much|long|old)|What (?:is|was|will be) (?:the|its|his|her)) [^.?\n]+\?"
)
_FIGURE = re.compile(r"(?<![\w.,:/-])\$?\d+")
_WRITER = re.compile(r"\b(?:I|i|[Mm]y|[Ww]e|[Oo]ur|me)\b")
_LONGEST_PROBLEM = 1000


@lru_cache(maxsize=1)
def says_it_is_made_up(message: str) -> bool:
    return _FRAMED_AS_MADE_UP.any_in(message[:_OPENING].lower())


@lru_cache(maxsize=1)
def is_made_up(message: str) -> bool:
    if says_it_is_made_up(message) or ("[" in message and _PLACEHOLDER.search(message)):
        return True
    if len(message) <= _OPENING:
        return False
    return _words_of_narration(message) >= 3 or _is_a_script(message) or _is_verse(message)


def _words_of_narration(message: str) -> int:
    return len({word for word, _, _ in _find_narration(message.encode("ascii", "replace"))})


def _is_a_script(message: str) -> bool:
    """Minutes look like one, but stand under a heading or give their speakers' initials."""
    if message.count(": ") < 4 or message[0] == "#":
        return False
    turns = Counter(_SPEECH.findall(message))
    return sum(count >= 2 for name, count in turns.items() if not _NO_CHARACTER(name)) >= 2


@lru_cache(maxsize=1)
def is_a_timetable(message: str) -> bool:
    return len(_DAY_LABEL.findall(message)) >= 3


def is_an_exercise(message: str) -> bool:
    return _EXERCISE.search(message) is not None


@lru_cache(maxsize=1)
def is_a_word_problem(message: str) -> bool:
    """It gives several figures, asks for another, and has no one of the writer's in it."""
    asks = len(message) < _LONGEST_PROBLEM and _ASKS_FOR_A_FIGURE.search(message) is not None
    return asks and len(_FIGURE.findall(message)) >= 3 and _WRITER.search(message) is None


def _is_verse(message: str) -> bool:
    """A song has many short lines with no full stops, and a refrain."""
    lines = _LINE_OF_VERSE.findall(message)
    return len(lines) >= max(12, 0.6 * message.count("\n")) and len(lines) - len(set(lines)) >= 3


@lru_cache(maxsize=1)
def has_stock_names(message: str) -> bool:
    return _STOCK_NAME.search(message) is not None
