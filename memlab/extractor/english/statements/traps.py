"""Clauses that have the words of a change, and change nothing. Each trap has a pair of texts that it spares."""

import re
from enum import StrEnum
from itertools import pairwise, takewhile

from memlab.extractor.engine.rules import RuleTable
from memlab.extractor.english.lexicon import listed
from memlab.extractor.english.lexicon.function_words import DETERMINER, PREPOSITION
from memlab.extractor.english.lexicon.inflection import GERUND
from memlab.extractor.english.phrases.weekdays import WEEKDAYS
from memlab.extractor.english.search_words import stems_in
from memlab.extractor.english.statements.frames import VerbFrame
from memlab.extractor.english.statements.things import HOLDERS, HOW_OFTEN
from memlab.extractor.english.syntax.clauses import TIME
from memlab.extractor.model import Change


class Trap(StrEnum):
    NO_CHANGE = "no change"
    LEAVES_ROOM = "it leaves room for another"


TRAPS = RuleTable[VerbFrame, Trap | None]("ends nothing", None, {})
no_change, leaves_room = TRAPS.rule(Trap.NO_CHANGE), TRAPS.rule(Trap.LEAVES_ROOM)

_DOUBTING = listed("assume claim believe dream joke pretend hear rumour rumor ask wonder lie imagine threaten")
_REPORTING = listed("think say tell")
_LIMITING = listed("""early temporarily briefly almost nearly once twice partly partially mostly halfway late
    accidentally mistakenly overnight tonight""")
# What is done early or late is done all the same.
_FOR_GOOD = listed("pay repay retire graduate submit sell resign complete")
_HOW_OFTEN = HOW_OFTEN | listed("every hour day week month")
_RESUMING = stems_in("resume restart rejoin resubscribe reinstall reinstate reactivate replant revert restore")
_LONG_AGO = re.compile(
    r"when (?:i|we|he|she|they|user) (?:was|were)|as a (?:kid|child|teen|baby)|back then|growing up"
    r"|(?:after|for|in) (?:college|school|uni)\b|^originally |(?:i|we|user) (?:first|originally) |ages ago|years ago"
)
_INSTEAD_OF_AN_HOUR = re.compile(r"instead of (?:before|after) ")
_ADDING = listed("""also too additionally second another extra spare backup side secondary volunteer volunteering
    weekends evenings occasionally sometimes alongside summer holiday vacation""")


def _is_a_change(frame: VerbFrame) -> bool:
    return (
        frame.change in (Change.DONE, Change.ENDS)
        or frame.is_passive
        or (bool(frame.governor) and frame.change is Change.BEGINS)
    )


@no_change
def hearsay(frame: VerbFrame) -> bool:
    """Traps: I work at Northwind. → People assume I left Northwind."""
    for index, word in enumerate(frame.before):
        if word.lemma in _DOUBTING or (word.lemma in _REPORTING and word.norm in ("thought", "thinks") and index):
            return not any(later.norm in ("but", ";", ",") for later in frame.before[index:])
    return False


@no_change
def only_in_part(frame: VerbFrame) -> bool:
    """Traps: I work at Northwind. → I almost left Northwind.
    Traps: Need to backfill the orders. → The orders backfill is done through June."""
    times = [word.norm for word in frame.times]
    told = takewhile(lambda word: word.norm not in ("for", "because", "after"), frame.words)
    limits = {word.norm for word in told} - (set() if frame.norms.isdisjoint(_HOW_OFTEN) else {"once", "twice"})
    is_early = times[:1] in (["early"], ["late"]) and times[1] in ("on", "today", "yesterday")
    if frame.verb in _FOR_GOOD:
        is_early, limits = False, limits - {"early", "late"}
    is_up_to_a_point = times[:1] == ["through"]
    return _is_a_change(frame) and (is_early or is_up_to_a_point or not _LIMITING.isdisjoint(limits))


@no_change
def only_for_a_while(frame: VerbFrame) -> bool:
    """Traps: I drink coffee. → I stopped drinking coffee for two weeks.
    Traps: Efua attends Wesley High School. → Efua left Wesley High School for the holidays."""
    if not _is_a_change(frame) and frame.change is not Change.DENIED:
        return False
    norms = [word.norm for word in (*frame.words, *frame.after[:1])]
    if "until" in norms or "during" in norms or any(pair in _FOR_NOW for pair in pairwise(norms)):
        return True
    if _FOR_A_SPELL.search(" ".join(norms)) and frame.verb in _PAUSING:
        return True
    is_a_move = frame.verb in ("move", "reschedule", "push", "postpone", "delay", "extend", "book", "schedule", "plan")
    leads = ("for",) if frame.verb == "move" else () if is_a_move else ("for", "until", "during")
    times = [word.norm for word in frame.times]
    return bool(times) and (times[0] in leads or ("for" in leads and ("for", "a") in pairwise(times)))


_PAUSING = listed("close shut stop leave quit cancel disable remove drop give")
_FOR_A_SPELL = re.compile(
    r"\bfor (?:an?|one|two|three|the|\d+) (?:few )?(?:hour|morning|afternoon|night|day|week|vacation|holiday|break)"
)
_FOR_NOW = frozenset({("for", "now"), ("for", "lent"), ("by", "mistake"), ("by", "accident"), ("half", "time")})


@no_change
def only_at_some_hours(frame: VerbFrame) -> bool:
    """Traps: Drinks coffee. → Stopped drinking coffee after 2pm. | Runs a fruit stand. → Closed the stand at noon.
    Traps: Takes metformin for diabetes. → No longer takes his metformin at lunchtime."""
    if not _is_a_change(frame) and frame.change is not Change.DENIED:
        return False
    times = [word.norm for word in frame.times]
    leads = (
        ("after", "before", "past", "at") if frame.verb in ("close", "shut", "leave") else ("after", "before", "past")
    )
    is_a_limit = bool(times) and times[0] in leads and not _HOURS.isdisjoint(times)
    return is_a_limit or any(pair in _SOME_HOURS for pair in pairwise([word.norm for word in frame.words] + times))


_HOURS = listed("am pm noon midday midnight dark")
_SOME_HOURS = frozenset(
    [("on", days) for days in ("weekdays", "weeknights", "weekends")]
    + [(lead, meal) for lead in ("after", "before") for meal in ("breakfast", "lunch", "dinner", "bed", "bedtime")]
    + [("at", hour) for hour in ("breakfast", "lunch", "lunchtime", "dinner", "bedtime", "night")]
)


@no_change
def only_some_shifts(frame: VerbFrame) -> bool:
    """Traps: Works part-time at Jamba. → No longer works Sunday shifts at Jamba.
    Traps: Works at Jamba. → No longer works Sundays at Jamba."""
    if frame.verb != "work" or not (_is_a_change(frame) or frame.change is Change.DENIED):
        return False
    days = [word.norm for word in (*frame.words, *frame.times) if word.norm.removesuffix("s") in WEEKDAYS]
    return any(day.endswith("s") or not frame.norms.isdisjoint({"shift", "shifts"}) for day in days)


@no_change
def only_a_hope(frame: VerbFrame) -> bool:
    """Traps: Supports Arsenal. → Gave up on Arsenal winning the league."""
    return frame.verb == "give" and any(
        word.norm == "on" and after.capital and deed.forms == GERUND
        for word, after, deed in zip(frame.words, frame.words[1:], frame.words[2:], strict=False)
    )


@no_change
def only_a_regret(frame: VerbFrame) -> bool:
    """Traps: Elif plays the oud. → Elif regrets not having learned the cello instead of the oud."""
    return frame.verb == "regret" and "not" in frame.norms


@no_change
def only_at_another_hour(frame: VerbFrame) -> bool:
    """Traps: Takes thyroxine. → Now takes the thyroxine at bedtime instead of before breakfast."""
    return _INSTEAD_OF_AN_HOUR.search(" ".join([word.norm for word in frame.words])) is not None


@no_change
def only_one_version(frame: VerbFrame) -> bool:
    """Traps: Uses Android. → Dropped Android 7 support."""
    return frame.verb in ("drop", "remove", "end") and "support" in frame.norms and bool(frame.first.numbers)


@no_change
def taken_back(frame: VerbFrame) -> bool:
    """Traps: I subscribe to Netflix. → I cancelled Netflix, and then resubscribed."""
    if not _is_a_change(frame):
        return False
    norms = {word.norm for word in frame.after}
    is_undone = "but" in norms and not norms.isdisjoint(("still", "again", "back", "staying", "stayed", "mind"))
    return (
        is_undone
        or ("went", "back") in pairwise(word.norm for word in frame.after)
        or any(word.stem in _RESUMING for word in frame.after)
    )


@no_change
def long_ago(frame: VerbFrame) -> bool:
    """Traps: I live in Leeds. → I moved to London when I was five."""
    if frame.change is not Change.DONE:
        return False
    return bool(_LONG_AGO.search(" ".join([word.norm for word in (*frame.before, *frame.words, *frame.after)])))


@no_change
def not_yet(frame: VerbFrame) -> bool:
    """Traps: Is renovating the bathroom. → Will move back in once the bathroom is complete."""
    opening = [word.norm for word in (*frame.before[-2:], *frame.words[:3])]
    is_awaited = frame.words[0].norm in ("once", "when", "until", "after", "before") or "soon" in opening
    # In "after the reorg I report to Imran", it only leads a noun.
    leads_a_noun = not frame.who.thing and any(word.kind == DETERMINER for word in frame.words[1:2])
    return is_awaited and not leads_a_noun and frame.holds and frame.verb != "work"


@no_change
def only_this_once(frame: VerbFrame) -> bool:
    """Traps: Plays tennis on Saturdays. → Cancelled tennis yesterday.
    Traps: I row with the club on Monday evenings. → Rowing was cancelled last night."""
    if frame.verb != "cancel" or not frame.times:
        return False
    if frame.is_passive:
        is_one_day = frame.times[0].norm in ("this", "today", "tonight") or frame.times[-1].norm == "night"
        return not frame.who.thing.determiner and is_one_day
    thing = frame.object
    return bool(thing) and not (thing.determiner or thing.names or thing.has(HOLDERS))


@no_change
def only_one_occasion(frame: VerbFrame) -> bool:
    """Traps: The retro is at 10:15. → Tomorrow's retro is moved to 11:30."""
    if not (frame.times and _is_a_change(frame)) or frame.verb in _FOR_GOOD or frame.times[0].kind == PREPOSITION:
        return False
    return any(word is TIME and after.norm == "'s" for word, after in pairwise(frame.words))


@leaves_room
def one_more(frame: VerbFrame) -> bool:
    """Traps: I work at Asda. → I work at Waterstones on weekends."""
    if not _ADDING.isdisjoint(frame.norms):
        reason = frame.led_by("for", "because").written if frame.verb in ("change", "switch", "move") else ()
        return any(word.norm in _ADDING and word not in reason for word in frame.words)
    return {"as", "well"} <= frame.norms or {"part", "time"} <= frame.norms


@leaves_room
def one_of_many(frame: VerbFrame) -> bool:
    """Traps: My friend lives in Rome. → My friend lives in Oslo."""
    return frame.who.is_one_of_many
