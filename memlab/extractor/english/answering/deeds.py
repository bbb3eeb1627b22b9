"""Verbs that tell the same kind of deed, so that "got a puppy" answers "When did I adopt the puppy?"."""

import re
from enum import Flag, auto


class Deed(Flag):
    NONE = 0
    BEGIN = auto()
    FINISH = auto()
    LEAVE = auto()
    ACQUIRE = auto()
    GIVE_UP = auto()
    LOSE = auto()
    GO = auto()
    RETURN = auto()
    MOVE = auto()
    ARRANGE = auto()
    MEND = auto()
    BREAK = auto()
    SEND = auto()
    SUCCEED = auto()
    FAIL = auto()


ENDING = Deed.FINISH | Deed.LEAVE | Deed.GIVE_UP | Deed.RETURN | Deed.LOSE
BEGINNING = Deed.BEGIN | Deed.ACQUIRE | Deed.GO | Deed.MOVE

_GET = "(?:get|gets|got|gotten|getting)"
_TAKE = "(?:take|took|taken|taking)"
_COME = "(?:come|came|coming)"
# The first that fits a stretch of words claims it, so that "got back" is no getting.
_WORDINGS = (
    (Deed.RETURN, rf"(?:{_GET}|{_COME}|fl[ey]w?|flown|flying|drove|arrived?|am|m) (?:back|home)|return\w*|^(?:back|home) (?:from|in|home)|back from"),
    (Deed.GIVE_UP, rf"sell\w*|sold|{_GET} rid|(?:give|gave|given|giving) (?:\w+ ){{0,3}}away|donat\w+|traded? in"),
    (Deed.LEAVE, rf"quit\w*|resign\w*|leav(?:e|ing)|left|stop\w*|(?:give|gave|given|giving) up|last (?:day|shift)|moved? out|(?:was|{_GET}) (?:fired|laid off|discharged)|dropped out|retir\w+|cancell?\w*"),
    (Deed.BEGIN, rf"start\w*|beg[aiu]n\w*|join\w*|{_TAKE} up|kick\w* off|first (?:day|shift|week|lesson|class|session)|day (?:one|1)|enroll?\w*|opened|launch\w*"),
    (Deed.FINISH, r"finish\w*|complet\w+|end(?:ed|ing)?|wrapp?\w* up|done with|(?:is|was|s|finally) (?:done|over)|(?:last|final) (?:lesson|class|session)|graduat\w+|came off"),
    (Deed.MOVE, r"mov(?:e|ed|ing)|relocat\w+"),
    (Deed.ARRANGE, r"booked|book(?:ing)?(?= (?:the|a|an|my|our|flights?)\b)|reserv\w+|schedul\w+|sign\w* up|register\w*|appl(?:y|ied|ying)|tickets?"),
    (Deed.MEND, r"fix\w*|repair\w*|mend\w*"),
    (Deed.BREAK, r"br(?:eak|oke)\w*|crack\w*|smash\w*|fractur\w+"),
    (Deed.LOSE, r"los[et]|losing|misplac\w+"),
    (Deed.SEND, r"sen[dt]|sending|submit\w*|(?:hand|turn)\w* in|filed?|filing"),
    (Deed.SUCCEED, r"pass(?:ed|ing)?|w[io]n|winning|aced"),
    (Deed.FAIL, r"fail\w*|flunk\w*"),
    (Deed.ACQUIRE, rf"buy\w*|bought|purchas\w+|{_GET}(?! (?:to|into|on|off|up|\w+ed)\b)|pick\w* up|adopt\w*|receiv\w+|(?:bring|brought|bringing) (?:\w+ ){{0,3}}home|order(?:ed|ing)?"),
    (Deed.GO, rf"go|goes|went|gone|going|visit\w*|attend\w*|s(?:ee|aw|een|eeing)|fl[ey]w?|flown|flying|travell?\w*|arriv\w+|land(?:ed|ing)?|been (?:to|in)|{_GET} to|hit|drove to|headed"),
)  # fmt: skip
_ANY = re.compile("|".join(rf"\b(?P<{deed.name}>{wording})\b" for deed, wording in _WORDINGS))


def deeds_in(words: str) -> tuple[Deed, str]:
    """The deeds that words in lower case tell, and the words that are left."""
    deeds = Deed.NONE
    for found in _ANY.finditer(words):
        deeds |= Deed[found.lastgroup or "NONE"]
    return deeds, _ANY.sub(_what_is_enclosed, words)


def _what_is_enclosed(found: re.Match[str]) -> str:
    """The piano of "gave the piano away"."""
    words = found[0].split()
    return " ".join(words[1:-1]) if words[-1] in ("away", "home") else ""
