"""Verbs that tell the same kind of deed, so that "got a puppy" answers "When did I adopt the puppy?"."""

import re
from collections.abc import Callable
from enum import Flag, auto


class Deed(Flag):
    NONE = 0
    BEGIN = auto()
    FINISH = auto()
    LEAVE = auto()
    ACQUIRE = auto()
    ORDER = auto()
    ARRIVE = auto()
    GIVE = auto()
    GIVE_UP = auto()
    SWAP = auto()
    LOSE = auto()
    GO = auto()
    RETURN = auto()
    MOVE = auto()
    ARRANGE = auto()
    APPLY = auto()
    ACCEPT = auto()
    MEND = auto()
    HARM = auto()
    REMOVE = auto()
    INSTALL = auto()
    SEND = auto()
    SUCCEED = auto()
    FAIL = auto()


ENDING = Deed.FINISH | Deed.LEAVE | Deed.GIVE_UP | Deed.RETURN | Deed.LOSE | Deed.REMOVE
BEGINNING = Deed.BEGIN | Deed.ACQUIRE | Deed.ARRIVE | Deed.GO | Deed.MOVE | Deed.INSTALL

# The first that fits a stretch of words claims it, so that "got back" is no getting. "…" is up to three words.
_WORDINGS = {
    Deed.RETURN: """(GET|COME|FLY|DRIVE|arrived?|landed|made it|go|went|am|m|re) (back|home),
        GET … back, return\\w*, ^(back|home) (from|in|home|at|again(?= landed|$)),
        back from, going back, found, recovered""",
    Deed.GIVE_UP: "sell\\w*, sold, GET rid, GIVE … away, traded? in, scrapped, rehomed",
    Deed.SWAP: """swapp?\\w*, trad(e|ed|ing), replac\\w+, switch\\w*, chang(e|ed|ing), upgrad\\w+, migrat\\w+,
        transferred""",
    Deed.LEAVE: """quit\\w*, resign\\w*, (leave|leaving|left)(?! for), stop\\w*, GIVE up, last (day|shift),
        mov\\w+ out, fired, laid off, discharged, (drop|check)\\w* out, retir\\w+, cancel\\w*, clos(e|ed|ing)(?! on),
        ditch\\w*, binned, (COME|went) off, packed in""",
    Deed.BEGIN: """start\\w*, beg[aiu]n\\w*, join\\w*, TAKE up, kick\\w* off, first (day|shift|week), day (one|1),
        enroll?\\w*, open(ed|ing)?, launch\\w*, set (off|out|up), admitted, admission, check\\w* in(to)?""",
    Deed.FINISH: """finish\\w*, complet\\w+, end(ed|ing)?, wrapp?\\w* up, done with, (is|was|s|finally) (done|over),
        done$, graduat\\w+, pa(y|id|ying) off""",
    Deed.MOVE: "mov(e|ed|ing), relocat\\w+, shift(ed|ing) to",
    Deed.APPLY: "appl(y|ied|ying), (SEND|submit\\w*|put in) … application, application",
    Deed.ACCEPT: "accept\\w*, approv\\w+, granted, GET (in|into|the offer)",
    Deed.ARRANGE: """booked, book(ing)?(?= (the|a|an|my|our|flights?)\\b), reserv\\w+, schedul\\w+, sign\\w* up,
        register\\w*, tickets (for|to), entered""",
    Deed.MEND: "fix\\w*, repair\\w*, mend\\w*, patch(ed|ing)",
    Deed.HARM: """br(eak|oke)\\w*(?! up), crack\\w*, smash\\w*, fractur\\w+, hurt\\w*, injur\\w+, sprain\\w*, twist\\w*,
        t(ear|ore|earing), wreck\\w*, damag\\w+""",
    Deed.REMOVE: """remov\\w+, extract\\w*, (TAKE|pull\\w*) … out(?! \\w+ing), (GET|TAKE|had) … off,
        (GET|had|have|having) (my|a|the) … out""",
    Deed.INSTALL: "install\\w*, fitted, put (in|up)",
    Deed.LOSE: "los[et], losing, missing, stolen, misplac\\w+",
    Deed.SEND: "SEND, submit\\w*, submission, (hand|turn)\\w* in, filed, filing, posted, mailed",
    Deed.SUCCEED: "pass(ed|ing)?, cleared, w[io]n, winning, aced",
    Deed.FAIL: "fail\\w*, flunk\\w*",
    Deed.ORDER: "order(ed|ing)?",
    Deed.ARRIVE: "arriv\\w+, deliver\\w*, (turn|show)\\w* up, COME(?! (down|up|out)), land(ed|ing)?, reached",
    Deed.ACQUIRE: """buy\\w*, bought, purchas\\w+, GET(?! (to|on|off|up|\\w+ed)\\b), pick\\w* up, adopt\\w*, receiv\\w+,
        (bring|brought|bringing) … home, (been|was) given, COME down with, caught, collect(ed|ing)?""",
    Deed.GIVE: "GIVE, donat\\w+",
    Deed.GO: """go, goes, went, gone, going, visit\\w*, attend\\w*, s(ee|aw|een|eeing), FLY, flight, travell?\\w*,
        (leave|leaving|left) for, been (to|in), GET to, hit, DRIVE( up| down| over)? to, headed""",
}
_SHORTHANDS = {
    "GET": "(get|gets|got|gotten|getting)",
    "GIVE": "(give|gave|given|giving)",
    "TAKE": "(take|took|taken|taking)",
    "COME": "(come|came|coming)",
    "FLY": "(fly|flew|flown|flying)",
    "DRIVE": "(drive|drove|driven|driving)",
    "SEND": "(send|sent|sending)",
    "… ": r"(\w+ ){0,3}",
}
_ENCLOSING = ("back", "away", "home", "out", "off", "application")


def _pattern(wordings: str) -> str:
    for short, long in _SHORTHANDS.items():
        wordings = wordings.replace(short, long)
    return "|".join(re.split(r",\s+", wordings))


_ANY = re.compile("|".join(rf"\b(?P<{deed.name}>{_pattern(wordings)})\b" for deed, wordings in _WORDINGS.items()))


def deeds_in(words: str) -> Deed:
    """Here and below, `words` are in lower case, with single spaces and no marks."""
    deeds = Deed.NONE
    for found in _ANY.finditer(words):
        deeds |= _deed(found)
    return deeds


def without_deeds(words: str) -> str:
    """The piano of "gave the piano away" stays."""

    def enclosed(found: re.Match[str]) -> str:
        own = found[0].split()
        return " ".join(own[1:-1]) if own[-1] in _ENCLOSING else ""

    return _ANY.sub(enclosed, words)


def deed_done_to(words: str, is_the_thing: Callable[[str], bool]) -> Deed:
    """In "sold the Skoda and bought a Subaru", each car has its own. A swap gives up one thing and acquires another."""
    thing = next((word.start() for word in re.finditer(r"\w+", words) if is_the_thing(word[0])), None)
    before = [found for found in _ANY.finditer(words) if thing is not None and found.start() <= thing]
    if not before:
        return deeds_in(words)
    if (deed := _deed(before[-1])) is Deed.SWAP:
        is_new = re.search(r"\b(?:for|with|to)\b", words[before[-1].end() : thing])
        return deed | (Deed.ACQUIRE | Deed.BEGIN if is_new else Deed.GIVE_UP | Deed.LEAVE)
    conjunctions = [found.start() for found in re.finditer(r"\b(?:and|but|then|so|after|before|because)\b", words)]
    first = max((at for at in conjunctions if at < before[-1].start()), default=0)
    stop = min((at for at in conjunctions if at > (thing or 0)), default=len(words))
    return deed | deeds_in(words[first:stop])


def _deed(found: re.Match[str]) -> Deed:
    return Deed[found.lastgroup or "NONE"]
