"""Verbs that tell the same kind of deed, so that "got a puppy" answers "When did I adopt the puppy?"."""

import re
from collections.abc import Callable
from enum import Flag, auto
from functools import lru_cache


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
    Deed.RETURN: """(GET|COME|FLY|DRIVE|arrived?|reached|landed|made it|headed) (back|home),
        (go|went|gone|going|am|are|is|'s|was) (back|home), (GET|gave|handed|paid|pulled) … back, repa(y|id), return\\w*,
        ^(finally |just |safely )?(back|home)(?= WHERE_TO\\b|$), back from, home from, (?<=ed )back home,
        found(?! (a|an|out)\\b), all clear, let (me|us|him|her) out, tested negative, recovered, cured, discharged,
        healed, cleared up, reopened""",
    Deed.GIVE_UP: """sell\\w*, sold, GET rid, (GIVE|thr[eo]wn?) … away, traded? in, scrap\\w*, rehomed, written off,
        bought … from (me|us), wrote off, totall?ed, died(?! (my|her|his)), passed away, put … (down|to sleep)$,
        (is|'s|are) dead, (is|'s|are|has) gone(?! (to|up|down))""",
    Deed.SWAP: """swapp?\\w*, trad(e|ed|ing), replac(e|es|ed|ing), switch\\w*, chang(e|ed|ing), upgrad\\w+, migrat\\w+,
        transferred, ported, succeeded, refinanced, TAKE (over|charge)""",
    Deed.LEAVE: """quit\\w*, resign\\w*, NO_ABSENCE(leave|leaves|leaving|left)(?! (for|LIMB)),
        stop\\w*(?! (by|at|in)\\b), GIVE up, (last|final) (day|shift), mov\\w+ out, fired, sacked, laid off, redundant,
        let go, (drop|check)\\w* out, retir\\w+, cancel\\w*, clos(e|ed|ing)(?! on), shut down, discontinued, ditch\\w*,
        binned, (COME|stay\\w*|keep|kept|went|am|been|(TAKE|moved) (me|us)|^i|shaved|cut) off, ^off (the|my),
        (?<=s )off(?= today| yesterday| at last), (pack|jack)ed(?: it)? in, (br(eak|oke|oken|eaking)|split\\w*) up,
        breakup, dumped, divorc\\w+, separated, ended (it|things), step\\w* down, hand\\w* (over(?! to)|back), deleted,
        unsubscribed, FLY out of, GET out of, out of (the )?hospital""",
    Deed.BEGIN: """start(s|ed|ing)?, beg[aiu]n\\w*, commenc\\w+, join\\w*, TAKE up, kick\\w* off, day (one|1), cast on,
        broke ground, first (day|shift|week|lesson|class|session|lecture|date|night(?! shift)), enroll?\\w*,
        open(ed|ing|(?= (the|my|our|an?)\\b|$)), launch\\w*, set (off|out|up), bec[ao]m\\w+, took on, sworn in,
        tested positive, official""",
    Deed.FINISH: """finish\\w*, complet\\w+, end(s|ed|ing)?(?! up), conclu\\w+, wrapp?\\w*( up)?, done with, expired,
        (is|was|'s|are|were|finally|all) (done|over)(?! \\w+ing), (done|over)(?= (today|yesterday|at last)|$),
        (is|was|got) ready, graduat\\w+, (pa(y|id|ying)|cast|bound) off,
        (the|my|our) (very )?(last|final) (?!(time|night|week|month|year|few|day|shift))(?=\\w),
        ^(last|final) (?!(time|night|week\\w*|month|year|\\w+day|spring|summer|autumn|winter)\\b)(?=\\w),
        (?<=was )last""",
    Deed.MOVE: "mov(e|ed|ing), relocat\\w+, shift(ed|ing) to, emigrat\\w+",
    Deed.APPLY: "appl(y|ied|ying), (SEND|submit\\w*|put in|lodged) … application, application",
    Deed.ACCEPT: "accept\\w*, approv\\w+, granted, awarded, sanctioned, GET (in(?! \\d)|into|the offer), COME through",
    Deed.ARRANGE: """booked, book(ing)?(?= (the|a|an|my|our|flights?)\\b), reserv(ed?|ing), schedul\\w+, sign\\w* up,
        register\\w*, tickets? (for|to), entered(?= (the|an?|for) (?!hospital)), deposit""",
    Deed.MEND: "fix\\w*, repair\\w*, mend\\w*, patch(ed|ing), sorted",
    Deed.HARM: """br(eak|oke)\\w*( down)?, crack\\w*, smash\\w*, fractur\\w+, hurt\\w*, injur\\w+, sprain\\w*,
        twist\\w*, t(ear|ore|earing)(?! out), wreck\\w*, damag\\w+, (packed|played|acting|acted) up, conked out,
        gave out, did (the|my) \\w+ in""",
    Deed.REMOVE: """remov\\w+, extract\\w*, (TAKE|pull\\w*) … out(?! \\w+ing), (GET|TAKE|had) … off,
        (GET|had|have|having) (my|a|the|his|her) (?!CALLER)… out, (is|are|'s) off""",
    Deed.INSTALL: "install\\w*, fitted, connected, put (in|up), went (in|up)$",
    Deed.LOSE: """los[et], losing, missing, st(eal|ole|olen), theft, nicked, misplac\\w+, disappeared,
        r[au]n (away|off), escap\\w+, got (out|loose)(?! of)""",
    Deed.SEND: """SEND, submit\\w*, submission, (hand|turn)\\w* in, filed, filing, posted, mailed, shipped, transfer,
        wired""",
    Deed.SUCCEED: "pass(ed|ing)?, clear(ed|ing), w[io]n, winning, aced",
    Deed.FAIL: "fail\\w*, flunk\\w*",
    Deed.ORDER: "order(ed|ing)?",
    Deed.ARRIVE: """admitted, admission, entered, check\\w* in(to)?, arriv\\w+, deliver(y|ed)?(?! an?\\b),
        (turn|show)\\w* up, COME(?! (down|up|out)), land(ed|ing)?, reached""",
    Deed.ACQUIRE: """buy\\w*, bought, purchas\\w+, GET(?! (to|on|off|up|\\w+ed)\\b), pick\\w* up, adopt\\w*, receiv\\w+,
        (bring|brought|bringing) … home, (been|was) given, GIVE (me|us), (COME )?down with, caught, collect(ed|ing)?,
        took(?= (out )?an? … (membership|subscription|policy|loan)), acquir\\w+, obtain\\w*, inherited, hired,
        employed""",
    Deed.GIVE: "GIVE, delivered(?= an?\\b), donat\\w+",
    Deed.GO: """go, goes, went, gone, going, visit\\w*, attend\\w*, s(ee|aw|een|eeing), FLY, flight, travell?\\w*,
        (leave|leaving|left) for, been (to|in), GET to, hit, DRIVE( up| down| over| out)? to, headed, off to""",
}
_SHORTHANDS = {
    "GET": "(get|gets|got|gotten|getting)",
    "GIVE": "(give|gave|given|giving)",
    "TAKE": "(take|took|taken|taking)",
    "COME": "(come|came|coming)",
    "FLY": "(fly|flew|flown|flying)",
    "DRIVE": "(drive|drove|driven|driving)",
    "SEND": "(send|sent|sending)",
    "WHERE_TO": r"(from|in|home|at|again|on|to|after|since|today|now|safe\w*|last|yesterday)",
    "NO_ABSENCE": "(?<!ity )(?<!service )(?<!ental )(?<!sick )(?<!on )(?<!annual )",
    "CALLER": "vet|doctor|plumber|electrician|engineer|mechanic|farrier|police",
    "LIMB": "eye|knee|arm|leg|hand|foot|wrist|ankle|hip",
    "… ": r"(\w+ ){0,3}",
}
# "Sold out at the market" sells no market.
_OF_WARES = Deed.GIVE_UP | Deed.GIVE | Deed.LOSE | Deed.HARM
_AT_A_PLACE = re.compile(r"\bat (?:(?!and |with |for )\w+ ){0,3}$")
_ENCLOSING = ("back", "away", "home", "out", "off", "in", "application", "me", "us")


def _pattern(wordings: str) -> str:
    for short, long in _SHORTHANDS.items():
        wordings = wordings.replace(short, long)
    return "|".join(re.split(r",\s+", wordings))


_ANY = re.compile(
    r"(?<![^ ])(?:" + "|".join(rf"(?P<{deed.name}>{_pattern(words)})" for deed, words in _WORDINGS.items()) + r")\b"
)


@lru_cache(maxsize=4096)
def deeds_in(words: str) -> Deed:
    """Here and below, `words` are in lower case and spelt out ("did not"), with single spaces and no marks."""
    deeds = Deed.NONE
    for found in _ANY.finditer(words):
        deeds |= _deed(found)
    return deeds


@lru_cache(maxsize=4096)
def without_deeds(words: str) -> str:
    """The piano of "gave the piano away" stays."""

    def enclosed(found: re.Match[str]) -> str:
        own = found[0].split()
        return " ".join(own[1:-1]) if own[-1] in _ENCLOSING else ""

    return _ANY.sub(enclosed, words)


def deed_done_to(words: str, is_the_thing: Callable[[str], bool]) -> Deed:
    """In "sold the Skoda and bought a Subaru", each car has its own. A swap gives up one thing and acquires another."""
    if not deeds_in(words):
        return Deed.NONE
    thing = next((word.start() for word in re.finditer(r"\w+", words) if is_the_thing(word[0])), None)
    before = [found for found in _ANY.finditer(words) if found.start() <= thing] if thing is not None else []
    if not before:
        return deeds_in(words)
    if (deed := _deed(before[-1])) & _OF_WARES and _AT_A_PLACE.search(words, before[-1].end(), thing or 0):
        return Deed.GO
    if deed is Deed.SWAP:
        is_new = re.search(r"\b(?:for|with|to)\b", words[before[-1].end() : thing])
        return deed | (Deed.ACQUIRE | Deed.BEGIN if is_new else Deed.GIVE_UP | Deed.LEAVE)
    conjunctions = [found.start() for found in re.finditer(r"\b(?:and|but|then|so|after|before|because)\b", words)]
    first = max((at for at in conjunctions if at < before[-1].start()), default=0)
    stop = min((at for at in conjunctions if at > (thing or 0)), default=len(words))
    return deed | deeds_in(words[first:stop])


def _deed(found: re.Match[str]) -> Deed:
    return Deed[found.lastgroup or "NONE"]
