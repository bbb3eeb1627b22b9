"""Text as a search index gets it: its stems, and a token for each situation that it tells of."""

import re
import unicodedata
from collections import Counter
from functools import lru_cache

from memlab.extractor.english.lexicon.function_words import ADJECTIVE, ADVERB, CLASS_OF, COORDINATOR, FILLER
from memlab.extractor.english.lexicon.inflection import GERUND, PAST, inflection_of
from memlab.extractor.english.lexicon.topics import SITUATIONS
from memlab.extractor.english.syntax.tokens import stem
from memlab.extractor.model import Change, Relation, Span, Statement, Tier

# PostgreSQL limits a token to two kilobytes.
LONGEST_WORD = 60
# A longer sentence that ends in "?" with no asking word mostly tells.
LONGEST_QUESTION = 100

_WORD = re.compile(rf"[^\W_]{{1,{LONGEST_WORD}}}")
_AFTER_A_TITLE = r"(?<=\b(?:[DMSF]r|Ms|Mt|St))\.|(?<=\b(?:Mrs|Dra|Sra|Rev|Mme))\.|(?<=\bProf)\."
_SENTENCE = re.compile(rf"\S(?:[^.!?\n]|\.(?=\w)|{_AFTER_A_TITLE})*[.!?]*")
_ASKS = (
    r"(?:(?:and|but|so|also|hey|oh|ok|btw)\W+)*"
    r"(?:what|whats|how|why|where|when|which|who|any|can|could|would|will|should|do|does|did|is|are|have|has)\b"
)
_ASKING = re.compile(_ASKS, re.IGNORECASE)
_TURNS_TO_ASK = re.compile(rf"(?:[,;:—–]| -) ?{_ASKS}", re.IGNORECASE)
# Chat leaves out the question mark.
_UNMARKED_QUESTION = re.compile(
    r"(?:(?:and|but|so) )?(?:(?:what|how|why|where|when|which|who)\b.{0,30}? (?:do|did|are|were|have) "
    r"|(?:do|did|are|were|have) )(?:you|u|ya)\b[^.!]*$",
    re.IGNORECASE,
)
_ACCENT = re.compile(r"[\u0300-\u036f]")
_TOKENS = {
    Relation.HOME: "t_home",
    Relation.EMPLOYER: "t_work",
    Relation.TITLE: "t_work",
    Relation.PARTNER: "t_partner",
    Relation.VISITS: "t_trip",
}


def words_in(text: str) -> list[str]:
    if not text.isascii():
        text = _ACCENT.sub("", unicodedata.normalize("NFKD", text))
    return _WORD.findall(text.casefold())


@lru_cache(maxsize=512)
def stems_in(text: str) -> frozenset[str]:
    return frozenset(map(stem, words_in(text)))


def sentences_in(text: str) -> list[Span]:
    return [found.span() for found in _SENTENCE.finditer(text)]


def may_be_own(clause: str) -> bool:
    """Whether "I" or "we" is among its first words, or it opens with its verb. That is far quicker than reading it."""
    words = [word for word in words_in(clause[:60]) if CLASS_OF.get(word) not in (ADVERB, COORDINATOR, FILLER)][:3]
    return "i" in words or "we" in words or any(inflection_of(word)[0] & (PAST | GERUND) for word in words[:1])


def is_only_a_reaction(text: str) -> bool:
    """Whether it tells nothing: "wow", "haha that's great", "and you?"."""
    return len(text) <= LONGEST_QUESTION and told_and_asked(text)[0].keys() <= _REACTIONS


def told_and_asked(text: str) -> tuple[Counter[str], set[str]]:
    """How often each stem is in the text's statements, and the stems of its questions."""
    told, asked = Counter[str](), set[str]()
    for sentence in _SENTENCE.findall(text):
        at = _start_of_question(sentence)
        told.update(_content_of(sentence[:at]))
        asked.update(_content_of(sentence[at:]))
    return told, asked


def _content_of(text: str) -> list[str]:
    return [stem(word) for word in words_in(text) if CLASS_OF.get(word, ADJECTIVE) == ADJECTIVE]


def _start_of_question(sentence: str) -> int:
    """Its length, where it asks nothing. "I fly on Friday, can you check the weather?" tells before it asks."""
    if not sentence.rstrip("!").endswith("?"):
        return 0 if _UNMARKED_QUESTION.match(sentence) else len(sentence)
    if _ASKING.match(sentence):
        return 0
    if turning := _TURNS_TO_ASK.search(sentence):
        return turning.start()
    return 0 if len(sentence) <= LONGEST_QUESTION else len(sentence)


_REACTIONS = stems_in("""wow haha hahaha lol lmao omg yay ugh oh ah hmm ok okay yeah yep yup sure thanks thank cool
    nice great good awesome amazing sounds glad hey hi hello bye congrats true totally s m re ll t rly u""")
_KEYS = {token: stems_in(keys) for token, (_, keys) in SITUATIONS.items()}


def situations_named(key: str) -> set[str]:
    stems = stems_in(key)
    return {token for token, keys in _KEYS.items() if not stems.isdisjoint(keys)}


def situation_of(statement: Statement) -> str | None:
    """ "I quit my job" tells of none, and nor does a move to what may be no place."""
    if statement.change in (Change.ENDS, Change.DENIED):
        return None
    if statement.relation is Relation.HOME and statement.force is Tier.LIKELY and statement.kind == "name":
        return None
    return "t_car" if statement.kind == "car" else _TOKENS.get(statement.relation)
