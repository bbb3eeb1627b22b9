"""An event or a thing that a question names, and how well a clause tells of it."""

import re
from collections.abc import Sequence
from datetime import datetime
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from memlab.extractor.english.answering.deeds import BEGINNING, ENDING, Deed, deeds_in
from memlab.extractor.english.lexicon import listed
from memlab.extractor.english.lexicon.inflection import GERUND, PARTICIPLE, PAST, VERBS, inflection_of
from memlab.extractor.english.lexicon.kinds import ACQUAINTANCES, RELATIVES
from memlab.extractor.english.questions import Question, Term
from memlab.extractor.english.search_words import stems_in, words_in
from memlab.extractor.english.syntax.tokens import stem
from memlab.extractor.linking.supersession import AFFIRMING
from memlab.extractor.model import SELF, Statement

Edge = Literal["start", "end", None]

# These say little by themselves: "the trip to Lisbon" is told by "flew to Lisbon".
_GENERAL = stems_in("""do have take make be spend stay happen occur use keep hold play work live own
    trip visit holiday vacation job role position appointment session class lesson course event day time new old big
    little first last next current recent latest total altogether race party game match ceremony place book film movie
    show city town company meeting""")
_TRAVELS = stems_in("trip visit holiday vacation appointment session")
_PEOPLE = stems_in(" ".join(RELATIVES | ACQUAINTANCES | listed("mum mom dad boss neighbor sis bro hubby gran")))
_NOT_DONE = re.compile(
    r"\b(?:not|never|no|didn|couldn|wasn|haven|hasn|won t|didnt|couldnt|skip\w*|miss(?:ed|ing)|postpon\w+|reschedul\w+"
    r"|call\w* off|bail\w*|almost|nearly|meant to|supposed to|want\w* to|wanna|hop\w+ to|plan\w*|think\w* (?:about|of)"
    r"|consider\w*|might|maybe|should|would|wish\w*|need\w* to|dream\w*|instead of|fell through|forgot)\b"
)
_CALLED_OFF = re.compile(r"\bcancell?(?:ed|ing)\b")
_POINTER = listed("it them her him she he they there one that this")
_TIMES = {"twice": 2, "two": 2, "2": 2, "three": 3, "3": 3, "four": 4, "4": 4, "five": 5, "5": 5}
_REPEATED = re.compile(r"\btwice\b|\b(two|three|four|five|[2-5]) times\b")


class Topic(Struct, frozen=True, gc=False):
    """`words` are as the question has them. A clause needs all the `needed` terms, and is the better for the others.

    `deed` is what its verb does, and `edge` the side of a lasting thing that it asks about. It is the asker's own
    unless it has a `whom`. [start, end) is its period, and `pick` the one meant where it happened several times.
    """

    words: str
    needed: tuple[Term, ...]
    others: tuple[Term, ...]
    deed: Deed = Deed.NONE
    edge: Edge = None
    whom: tuple[Term, ...] = ()
    start: datetime | None = None
    end: datetime | None = None
    pick: Literal["first", "last", None] = None
    is_denied: bool = False

    def as_beginning(self) -> "Topic":
        return replace(self, deed=Deed.BEGIN, edge="start")

    def as_ending(self) -> "Topic":
        return replace(self, deed=Deed.FINISH | Deed.LEAVE | Deed.RETURN, edge="end")


class Telling(Struct, frozen=True, gc=False):
    """A clause in its sentence and its turn. `known_as` has the stems that other turns give its names."""

    clause: str
    sentence: str
    turn: str
    statements: Sequence[Statement]
    known_as: frozenset[str] = frozenset()


def topic_of(words: str, question: Question) -> Topic:
    """`question` is the same words, as read for a search."""
    lower = " ".join(words_in(words))
    deed, rest = deeds_in(lower)
    left = stems_in(rest)
    terms = [term for term in question.terms if term.stem in left]
    whom = tuple(term for term in terms if term.stem in _whose(words))
    needed = tuple(term for term in terms if term.stem not in _GENERAL and term not in whom)
    needed = needed or tuple(term for term in terms if term.weight == 1 and term not in whom)
    if not deed and any(term.stem in _TRAVELS for term in question.terms):
        deed = Deed.GO
    edge: Edge = "end" if deed & ENDING else "start" if deed & Deed.BEGIN else None
    pick = re.search(r"\b(first)\b|\b(last|latest|most recent\w*)\b(?! (?:day|week|month|year|night|shift))", rest)
    return Topic(
        words,
        needed,
        tuple(term for term in terms if term not in needed and term not in whom),
        deed,
        edge,
        whom,
        question.start,
        question.end,
        ("first" if pick[1] else "last") if pick else None,
        bool(_NOT_DONE.search(lower) or _CALLED_OFF.search(lower) or "cancel" in lower.split()),
    )


def _whose(words: str) -> frozenset[str]:
    """The stems of another person who is its subject: "my sister Ana" in "my sister Ana moved"."""
    if re.search(r"\b(?:i|we)\b", words, re.IGNORECASE):
        return frozenset()
    opening = re.match(r"\W*(?:(?i:my|our) )?([\w-]+)((?: [A-Z]\w+)?)(['’]s\b)? ?(\w*)", words)
    if opening is None:
        return frozenset()
    is_a_doer = opening[1][0].isupper() and not inflection_of(opening[1].lower())[0] and inflection_of(opening[4])[0]
    return stems_in(opening[1] + opening[2]) if stem(opening[1].lower()) in _PEOPLE or is_a_doer else frozenset()


def fit(topic: Topic, telling: Telling, names: frozenset[str]) -> float:
    """From 0, where the clause is of something else, to 1. `names` are the stems of its speaker's name."""
    lower = " ".join(words_in(telling.clause))
    if not (topic.is_denied or is_affirmed(telling.clause)) or not is_of_whom(topic, telling, names):
        return 0
    deed, rest = deeds_in(lower)
    own = stems_in(lower) | telling.known_as | _kinds(telling.statements)
    points = not _POINTER.isdisjoint(lower.split()) or not _has_an_object(rest)
    places = ((own, 1.0), (stems_in(telling.sentence), 0.8), (stems_in(telling.turn), 0.7 if points else 0.6))
    found = [max(worth * presence(term, stems) for stems, worth in places) for term in topic.needed]
    is_same_deed = bool(deed & topic.deed)
    in_clause = any(presence(term, own) for term in topic.needed) or (not topic.needed and is_same_deed)
    if 0 in found or not (in_clause or (is_same_deed and points)):
        return 0
    extras = sum(presence(term, own) for term in topic.others) / (len(topic.others) or 1)
    return _agreement(topic.deed, deed, rest, own, topic) * (0.9 * sum(found) / len(found) if found else 0.9) + 0.1 * extras * bool(
        _agreement(topic.deed, deed, rest, own, topic)
    )


def _agreement(asked: Deed, told: Deed, rest: str, stems: frozenset[str], topic: Topic) -> float:
    """How well the clause's deed goes with the question's. Selling a piano is not buying one."""
    if asked & told:
        return 1
    if not asked:
        return 0 if told & (Deed.ARRANGE | Deed.GIVE_UP) else 0.85 if told & ~(Deed.GO | Deed.ACQUIRE | Deed.FINISH) else 1
    if told:
        is_near = (asked & Deed.BEGIN and told & BEGINNING) or (asked & Deed.FINISH and told & (ENDING | Deed.SEND))
        is_there = asked & Deed.GO and told & (Deed.RETURN | Deed.FINISH | Deed.BEGIN)
        return 0.75 if is_near or is_there else 0
    verbs = {lemma for forms, lemma in map(inflection_of, rest.split()) if forms & (PAST | PARTICIPLE | GERUND)}
    is_plain = all(stem(verb) in _GENERAL or any(stem(verb) == term.stem for term in topic.needed) for verb in verbs)
    if asked & (Deed.GO | Deed.BEGIN):
        return 0.9 if is_plain else 0.7
    return 0.7 if is_plain and asked & Deed.ACQUIRE else 0


def edge_told(clause: str) -> Edge:
    deed = deeds_in(" ".join(words_in(clause)))[0]
    return "start" if deed & Deed.BEGIN else "end" if deed & ENDING else "start" if deed & BEGINNING else None


def is_affirmed(clause: str) -> bool:
    """Whether it tells of something done, and not of what was skipped, called off or only thought of."""
    lower = " ".join(words_in(clause))
    return not (_NOT_DONE.search(lower) or _CALLED_OFF.search(lower))


def is_of_whom(topic: Topic, telling: Telling, names: frozenset[str]) -> bool:
    doer = set(telling.statements[0].subject.split()) if telling.statements else set()
    if topic.whom:
        is_named = any(presence(term, stems_in(telling.sentence) | telling.known_as) for term in topic.whom)
        is_pointed_to = doer & {"he", "she", "they"} and any(presence(t, stems_in(telling.turn)) for t in topic.whom)
        return bool(is_named or is_pointed_to or (not doer and any(term.stem in names for term in topic.whom)))
    asked = {term.stem for term in (*topic.needed, *topic.others)}
    opening = re.match(r"\W*(?:(?i:my|our) )?([\w-]+)", telling.clause)
    is_a_name = opening and opening[1][0].isupper() and _is_a_doer(telling.clause[opening.end() :], opening[1])
    is_another = doer & (_PEOPLE | {"he", "she", "they"}) or (is_a_name and doer and not doer & asked)
    is_with_me = re.search(r"\b(?:and (?:i|me)|me and|me|us)\b", telling.clause, re.IGNORECASE)
    return not is_another or bool(doer & asked or is_with_me or doer == {SELF} or doer <= names)


def _is_a_doer(rest: str, word: str) -> bool:
    """A capital that opens a sentence is a name's if a verb of doing follows, and the word is no common one."""
    following = next((each for each in words_in(rest) if each not in ("just", "finally", "also", "has", "s")), "")
    return not inflection_of(word.lower())[0] and following not in ("is", "was", "arrived") and bool(inflection_of(following)[0])


def presence(term: Term, stems: frozenset[str]) -> float:
    if term.stem in stems or not stems.isdisjoint(term.same):
        return 1
    return 0.85 * (term.situation in stems or not stems.isdisjoint(term.related))


def times_told(clause: str) -> int:
    """ "Went swimming twice this week" tells of two."""
    found = _REPEATED.search(clause.lower())
    return _TIMES[found[1] or found[0]] if found else 1


def _kinds(statements: Sequence[Statement]) -> frozenset[str]:
    return frozenset(word for each in statements for word in f"{each.core} {each.kind}".split())


def _has_an_object(rest: str) -> bool:
    timeless = _GENERAL | stems_in("today yesterday morning evening night week weekend month finally just ago")
    words = [word for word in rest.split() if len(word) > 3 and not word.endswith("day") and word not in VERBS]
    return any(stem(word) not in timeless for word in words)


def covers(topic: Topic, text: str, known: set[str], *, is_personal: bool) -> bool:
    """Whether a text, with some stems that are `known` of it besides, has the topic's words.

    People ask about their own lives in their own words. A question about another may put a third of them otherwise.
    """
    stems = stems_in(text) | known
    missing = [term for term in topic.needed if term.weight == 1 and not presence(term, frozenset(stems))]
    return len(missing) <= (0 if is_personal else len(topic.needed) // 3)


def tells_a_value(topic: Topic, telling: Telling) -> float:
    """How surely the clause says what the thing is: 1 by a rule for its slot, and less by a name or a number in it."""
    if not is_affirmed(replies_to(telling.clause)) or not is_of_whom(topic, telling, frozenset()):
        return 0
    own = stems_in(telling.clause) | _kinds(telling.statements) | {w for s in telling.statements for w in s.slot.split()}
    around = own | stems_in(telling.sentence)
    if not all(presence(term, around) for term in topic.needed) or not any(presence(t, own) for t in topic.needed):
        return 0
    if deeds_in(" ".join(words_in(telling.clause)))[0] & (Deed.GIVE_UP | Deed.LEAVE | Deed.ARRANGE | Deed.LOSE):
        return 0
    for statement in telling.statements[1:]:
        names = frozenset(f"{statement.slot} {statement.kind}".split())
        if statement.change in AFFIRMING and statement.value and any(presence(term, names) for term in topic.needed):
            return 1
    is_news = bool(telling.statements) and telling.statements[0].is_news
    has_a_value = re.search(r"\d|(?<=\w )(?!I\b)[A-Z]", telling.clause)
    return 0.9 if is_news and has_a_value else 0.8 if is_news else 0.6 if has_a_value else 0.3


def replies_to(clause: str) -> str:
    return re.sub(r",? (?:instead of|not) .+", "", clause) if re.search(r"instead of|, not", clause) else clause
