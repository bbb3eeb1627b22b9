"""Whether a telling brings news or lets something go, and whether a sentence gives what a question asks for."""

import re

from memlab.extractor.english.answering import wordings
from memlab.extractor.english.answering.deeds import Deed
from memlab.extractor.english.answering.tellings import Telling, Turn
from memlab.extractor.english.answering.words import COUNT_OF, TITLES, is_a_figure, is_telling, stems_of
from memlab.extractor.english.lexicon import listed
from memlab.extractor.english.search_words import stems_in, words_in

TAKING = Deed.SWAP | Deed.ACQUIRE | Deed.BEGIN | Deed.MOVE | Deed.INSTALL
_PARTING = Deed.GIVE_UP | Deed.LEAVE | Deed.LOSE | Deed.FINISH
_BEFORE_A_VALUE = TITLES | listed("the my our a an old in")
OF_AN_AMOUNT = re.compile(r"^how (?!(?:do|does|did|is|was|are|am|have|has|i|we|can|come)\b)|^what time", re.IGNORECASE)
AMOUNTS = listed("""rent salary weight weigh rate price rating dose dosage pay wage score balance budget fee bill best
    income mortgage payment record size age number count cost earn charge allowance pb total limit goal target""")
_OF_MONEY = re.compile(r"\b(?:cost|price|pay|paid|charge|spen[dt])\b")
_MEASURE = re.compile(
    rf"(?<![$£€\d,.])\b(?:\d[\d,.]*|{'|'.join(COUNT_OF)}) ?(?:km|met(?:re|er)|mile|kg|hour|day|week|month|year)s?\b"
)


def is_news(telling: Telling) -> bool:
    return bool(wordings.NEWS.search(telling.line) or telling.deeds & TAKING)


def tells_a_swap(telling: Telling) -> bool:
    return bool(telling.deeds & Deed.SWAP or re.search(r"\b(?:now|instead|these days|as of)\b", telling.line))


def lets_go(telling: Telling) -> bool:
    return bool(telling.deeds & _PARTING or wordings.GONE.search(telling.line) or telling.is_denied)


def is_only_gone(telling: Telling) -> bool:
    """ "Sold the Fiat", and not "left Acme for Globex"."""
    is_traded = telling.deeds & Deed.SWAP or wordings.TRADED.search(telling.line)
    takes = is_traded or wordings.NEWS.search(telling.line)
    return lets_go(telling) and (not takes or telling.is_denied)


def present_part_of(sentence: str) -> str | None:
    """Of "I used to take the bus, now I walk"."""
    tellings = Turn(sentence).tellings
    news = (each.text for each in tellings[len(tellings) > 1 :] if tells_a_swap(each) and not each.is_denied)
    return next((text.partition(" instead of ")[0] for text in news), None)


def names_given_by(text: str) -> set[str]:
    """As stems."""
    words = [each.words[at] for each in Turn(text).tellings for at in range(len(each.words)) if each.is_a_name(at)]
    return set().union(*map(stems_of, words))


def is_replaced(telling: Telling, at: int) -> bool:
    """Whether the word is the value that gave way: "Vim" in "moved from Vim to Zed"."""
    norms, first = [word.norm for word in telling.words], at
    while first and norms[first - 1] in _BEFORE_A_VALUE:
        first -= 1
    reached = len(" ".join(norms[:first]))
    lead = next((found[0] for found in wordings.REPLACING.finditer(" ".join(norms)) if found.end() == reached), None)
    is_a_source = lead == "from" and "to" not in norms and not telling.deeds & (Deed.SWAP | Deed.MOVE)
    return lead is not None and not is_a_source and is_telling(telling.words[at])


def is_taken_up(telling: Telling, at: int) -> bool:
    """Whether the word is the value that came: "Zed" in "moved from Vim to Zed"."""
    return bool(wordings.TAKING_UP.search(" ".join(word.norm for word in telling.words[:at])))


def has_what_is_asked(question: str, reply: str) -> bool:
    """ "Bought a sofa" says neither how much it cost nor where it was bought."""
    asked = words_in(question)
    if re.match(r"(?:it|that|this)(?: i|['’])s what\b", reply, re.IGNORECASE):
        return False
    if OF_AN_AMOUNT.match(question) or not (AMOUNTS - {"best", "goal"}).isdisjoint(asked) or "my time" in question:
        counted = _MEASURE.sub("", reply) if _OF_MONEY.search(question) else reply
        words = (word for telling in Turn(counted).tellings for word in telling.words)
        return any(is_a_figure(word) or word.norm in COUNT_OF for word in words)
    has_a_name = bool(names_given_by(reply) - stems_in(question))
    if asked[:1] == ["where"]:
        return has_a_name or bool(re.search(r"\b(?:in|at|to|from|on|near|under|by|behind)\b", reply))
    if "name" in asked or asked[-1:] == ["called"]:
        named = next((word for word in reversed(asked) if word not in ("name", "called", "s")), "")
        return bool(re.search(rf"\b(?:name\w*|called)\b|{named}(?:,| is| \(|) ?[A-Z]|[A-Z]\w+(?:,| is| \()", reply))
    return has_a_name or asked[:1] != ["who"] or bool(re.search(r"\b(?:my|our|with)\b", reply))
