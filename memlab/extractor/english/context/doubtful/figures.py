"""Reasons to date an hour, an ordinal or figures with points: "at 3", "the first", "on 9.4"."""

import re
from itertools import pairwise

from memlab.extractor.english.context.doubtful.tables import ARRIVING, REASONS, TIMETABLED, Doubt, reason
from memlab.extractor.english.context.signs import (
    OCCASIONS,
    has_a_day_beside_it,
    is_in_a_long_text,
    is_laid_out,
    is_personal,
    length_of_sentence,
    names_an_occasion,
)
from memlab.extractor.english.lexicon import function_words as kinds
from memlab.extractor.english.lexicon import listed
from memlab.extractor.english.lexicon.inflection import GERUND
from memlab.extractor.english.lexicon.verb_classes import RESCHEDULING
from memlab.extractor.english.syntax.spots import Frame, Spot
from memlab.extractor.model import Role, Tense
from memlab.extractor.times.when import Family

_HANDING_IN = listed("be get finish need have do send give hand want go make reach call submit return")
_ROUTINES = listed("routine preferred prefer prefers bedtime daily nightly cron nights weekdays weekends")
_CHANGING_BY = listed("divide multiply move shift grow rise fall drop raise lower increase reduce differ win lose miss")
_SHORT_FIGURES = re.compile(r"[1-9]\.[1-9]\d?\.\d\d")
_THERE = listed("back home there done ready")
_AT_LENGTH = 100
_NAMES_A_DAY = re.compile(
    r"(?i)(?:to|mon|tues|nes|rs|fri|ur|sun)day\b|tonight|tomorrow|that night|\d(?:st|nd|rd|th)\b"
).search
_RANKS = listed("first second third other last former latter 1st 2nd 3rd")


@REASONS.rule(False, doubt=(Doubt.HOUR, Doubt.CLOCK), role=(Role.AT, Role.RANGE))
def its_day_comes_later(at: Spot) -> bool:
    """Fires: We meet at 9am, which is fine for Saturday
    Spares: Saturday is fine, and we meet at 9am | We meet at 9am and I fly on Saturday
    Spares: We meet at 9am and plan for June | Q3 sales are ready for Saturday
    Spares: For Saturday I have plans, so we meet at 9am"""
    is_for_a_day = any(other.first > at.first and other.phrase.lead == "for" for other in at.others)
    return is_for_a_day and has_a_day_beside_it(at)


@REASONS.rule(False, doubt=(Doubt.HOUR, Doubt.CLOCK))
def lost_in_a_long_text(at: Spot) -> bool:
    """Fires: […] The wolf appeared at 11am.
    Fires: […] Starts at 11am. | […] Focused work 8am - 10am.
    Spares: […] We land at 11pm. | The wolf appeared at 11am.
    Spares: […] Sent the brief at 11am.
    Spares: […] The shop opens on Friday and shuts at 4pm.
    Spares: […] The court ruled Tuesday."""
    is_a_note = at.verb.tense == Tense.PAST and at.subject.kind in (kinds.BREAK, kinds.MARK)
    is_a_note &= at.phrase.range is None or at.phrase.lead is not None
    return is_in_a_long_text(at) and not (
        is_a_note or at.clause_has({"i", "we", "me", "us", "let"}) or has_a_day_beside_it(at)
    )


@REASONS.rule(False, doubt=(Doubt.HOUR, Doubt.CLOCK))
def hour_in_a_discussion(at: Spot) -> bool:
    """One who writes at length about hours mostly discusses a routine, or an age.

    Fires: Sleep is hard at that age, and it gets no better for a long while, I fear. You need to go to bed at 8 pm.
    Spares: You need to go to bed at 8 pm.
    Spares: Sleep is hard at that age, and tomorrow it will be no better, I fear. You need to go to bed at 8 pm.
    Spares: Sleep is hard at that age, and it gets no better for a long while, I fear. We will come over at 8 pm.
    Spares: Sleep is hard at that age, and it gets no better for a long while, I fear. I woke up at 3am.
    Spares: Sleep is hard at that age, and it gets no better for a long while, I fear. The class is at 8 pm."""
    if len(at.message) < _AT_LENGTH or at.offset == 0 or is_laid_out(at) or _NAMES_A_DAY(at.message):
        return False
    is_own = at.subject.norm in ("i", "we", "let") or at.frame == Frame.VERBLESS
    is_once = at.verb.tense in (Tense.PAST, Tense.FUTURE) or at.verb.progressive or at.verb.lemma in ARRIVING
    is_told = is_once and at.verb.modal != "would" and (is_own or at.doubt == Doubt.CLOCK) and at.subject.norm != "you"
    return not (is_told or (names_an_occasion(at) and not at.clause_has({"school"})) or at.verb.inverted)


@REASONS.rule(False, doubt=Doubt.HOUR)
def figure_in_a_discussion(at: Spot) -> bool:
    """Fires: The code of each key has to be offset by 8, or it will not match the one that we get from the old library.
    Spares: I will be done by 8
    Spares: The code of each key is wrong, and it does not match that of the old library, so we meet at 8 to fix it."""
    is_arranged = names_an_occasion(at) or at.verb.lemma in ARRIVING or _NAMES_A_DAY(at.message)
    return len(at.message) >= _AT_LENGTH and not (is_arranged or at.before.norm in _THERE | {"awake", "up"})


@REASONS.rule(False, doubt=Doubt.HOUR)
def hour_that_is_an_age(at: Spot) -> bool:
    """Fires: My kids have known since 4 | I wet the bed until about 12 as a child
    Spares: I have been up since 4 | I will fetch the kids at 4"""
    is_of_a_life = at.sentence_has({"kid", "kids", "child", "age", "old", "daughter", "son"})
    return is_of_a_life and (at.frame == Frame.BEHIND or at.verb.modal in ("would", "could"))


@REASONS.rule(False, doubt=Doubt.HOUR, last="0 1", before_lemma="start begin")
def where_counting_starts(at: Spot) -> bool:
    """Fires: Make the user ids start at 1
    Spares: We start at 1 | The class starts at 1"""
    return at.subject.kind != kinds.SUBJECT and not names_an_occasion(at)


@REASONS.rule(False, doubt=(Doubt.HOUR, Doubt.CLOCK))
def one_hour_of_a_programme(at: Spot) -> bool:
    """Fires: Dinner will start at 6:30 PM, with games at 8 PM and gifts at 9:30 PM
    Spares: Dinner will start at 6:30 PM, with games at 8 PM | On Friday we eat at 6 PM, play at 8 PM and go at 9 PM"""
    times = (other.phrase.range.first if other.phrase.range else other.phrase.when for other in at.others)
    hours = sum(when is not None and when.grain == "minute" for when in times)
    return hours >= 2 and not has_a_day_beside_it(at)


@REASONS.rule(False, doubt=(Doubt.HOUR, Doubt.CLOCK), role=(Role.AFTER, Role.BEFORE))
def hour_as_a_threshold(at: Spot) -> bool:
    """Fires: I am limiting my mail after 7 PM | I learned not to code after 10 PM
    Spares: I will call after 7 PM | Can we meet after 7 PM? | I left before 5 PM | I am leaving after 7 PM"""
    is_of_another_verb = any(word.kind == kinds.TO or word.forms == GERUND for word in at.leading_up)
    return is_of_another_verb and at.frame != Frame.AHEAD and at.verb.lemma not in ARRIVING | {"need", "have", "want"}


@REASONS.rule(False, doubt=(Doubt.HOUR, Doubt.CLOCK))
def hour_of_a_routine(at: Spot) -> bool:
    """Fires: Her time for the stretching routine is 9 PM | I made the digest daily, and it went out at 8 AM
    Spares: I finished my routine on Friday, and left at 9 PM | I finished my routine at 9 PM
    Spares: 07:41: set up the routine"""
    is_a_stamp = at.opens and at.after.norm in (":", "-")
    is_done = is_a_stamp or (at.verb.tense == Tense.PAST and at.phrase.lead == "at" and not at.sentence_has({"daily"}))
    return at.sentence_has(_ROUTINES) and not (is_done or at.in_a_habit) and not has_a_day_beside_it(at)


@reason(doubt=Doubt.CLOCK, lead=None, family=Family.ZONED)
def stamp_that_opens_an_entry(at: Spot) -> bool:
    """Fires: 03:39 PT heartbeat: all is idle
    Spares: The 03:39 PT heartbeat: all is idle | 03:39 PT heartbeat is the first of each day's checks"""
    return at.first == 0 and ":" in at.norms[at.stop : at.stop + 3]


@REASONS.rule(False, doubt=Doubt.CLOCK, lead=(None, "for"), role=Role.AT)
def names_a_daily_thing(at: Spot) -> bool:
    """Fires: I set reminders for 8 AM dosing | I tested the 8:00 AM report
    Spares: I took the 8 AM train | I set it for 8 AM sharp | I set reminders for 8 AM | I woke at 8 AM feeling ill
    Spares: I set it for 8 AM Ann says"""
    is_attributive = (
        at.after.kind == kinds.CONTENT and not at.after.capital and (at.after.is_noun or at.after.forms == GERUND)
    )
    return is_attributive and at.after.norm != "sharp" and OCCASIONS.isdisjoint(at.norms[at.stop : at.stop + 3])


@REASONS.rule(
    False, doubt=Doubt.CLOCK, frame=Frame.BEHIND, verb="decide agree choose plan propose suggest say request adjust"
)
def hour_that_was_settled_on(at: Spot) -> bool:
    """Fires: We decided on dinner at 7:30 PM | I chose 7 PM | She said about 4pm
    Spares: She said it at 4pm
    Spares: We decided at 7:30 PM | At 7:30 PM we decided on dinner | We planned dinner for 7:30 PM
    Spares: We will decide on dinner at 7:30 PM | We met on Friday and decided on a name at 7:30 PM"""
    follows_an_object = at.verb.head < at.first - 1 and at.verb.lemma != "say"
    is_its_object = follows_an_object or at.phrase.lead in (None, "on", "about")
    return is_its_object and at.follows_its_verb and at.phrase.lead != "for" and not has_a_day_beside_it(at)


@REASONS.rule(False, doubt=Doubt.ORDINAL)
def rank_of_a_thing(at: Spot) -> bool:
    """Fires: I saw it on 1st install | I acted on the 8 live entries | I fear her reaction to the 1st shot
    Fires: Passed on 2nd: 0.5
    Spares: I saw it on the 1st mate | I saw it on 1st | I was paid on the 1st thank goodness"""
    is_a_day = at.norms[at.start] == "the" and not at.last.text.isdigit() and at.phrase.lead != "to"
    is_a_label = at.after.norm == ":" and at.later(2).kind == kinds.NUMBER
    return not is_a_day and (is_a_label or (at.after.kind == kinds.CONTENT and not at.after.capital))


@REASONS.rule(False, doubt=Doubt.ORDINAL)
def rank_in_a_long_text(at: Spot) -> bool:
    """There a day of the month is written in full: "on the 7th".

    Fires: […] I put Frank on 1st. | […] We wait until the third. | […] Of those, we need the 2nd.
    Spares: […] I fly on the 7th. | I fly on 1st. | […] I drove him home on 8th."""
    is_in_full = at.phrase.lead is not None and at.norms[at.start] == "the" and at.last.kind == kinds.NUMBER
    return is_in_a_long_text(at) and at.phrase.range is None and not (is_in_full or at.clause_has({"my", "him", "her"}))


@REASONS.rule(False, doubt=Doubt.DOTTED)
def three_short_figures(at: Spot) -> bool:
    """A year of two digits, with no zero before the day or the month, is more often a version.

    Fires: It was not exported until 2.6.27 | We fixed it in the kernel as of 2.6.33
    Spares: We moved on 3.11.25 | The exam is on 3.6.26 | It was exported until 02.06.27"""
    is_short = any(_SHORT_FIGURES.fullmatch(norm) for norm in at.norms[at.first : at.stop])
    return is_short and not (
        at.phrase.lead in ("on", "dated") and ((at.follows_its_verb and is_personal(at)) or names_an_occasion(at))
    )


@REASONS.rule(False, doubt=(Doubt.HOUR, Doubt.CLOCK))
def hour_of_an_unnamed_day(at: Spot) -> bool:
    """Fires: The fair will be on a Friday and run from 10am to 4pm | Let us assume that we start at 8am
    Spares: The fair will be on Friday and run from 10am to 4pm"""
    is_some_day = any(one == "a" and other.endswith("day") and other != "day" for one, other in pairwise(at.norms))
    return is_some_day or at.sentence_has({"assume", "assuming"})


@REASONS.rule(False, doubt=(Doubt.HOUR, Doubt.CLOCK), frame=Frame.PRESENT, role=Role.AT)
def hour_that_is_wondered_at(at: Spot) -> bool:
    """It is about now, and would be taken for tomorrow's.

    Fires: Why am I lying in bed at 5am? | That is why I am up at 2:24am
    Spares: I am leaving at 5am | Why was I up at 5am?"""
    return at.closely_follows({"why"}, 8)


@REASONS.rule(False, doubt=Doubt.CLOCK, lead=("at", "around", None))
def place_in_a_recording(at: Spot) -> bool:
    """Fires: Start the video at 15:22 | https://youtu.be/abc he was talking of it at 14:32
    Spares: We shot the video at 3:22 pm | We land at 15:22"""
    return ":" in at.last.norm and (at.sentence_has({"video", "clip", "recording"}) or "youtu" in at.message)


@REASONS.rule(False, doubt=Doubt.HOUR, lead="by")
def by_how_much(at: Spot) -> bool:
    """Fires: We need to divide the force by 2 | On Friday it fell and the count moved by seven
    Spares: We need the report by 2 | I was home by seven on Friday"""
    return any(word.lemma in _CHANGING_BY for word in at.leading_up)


@reason(doubt=(Doubt.HOUR, Doubt.CLOCK))
def beside_a_day(at: Spot) -> bool:
    """Fires: The shop shuts on Friday, and the bank does at 4
    Spares: In May the count starts at 1 | The spread of 2000 fell on Friday
    Spares: We meet at 4 and stay for a week | Toolkit 2026.4.2 came out on Friday
    Spares: It is green on 3.11 and red on 3.14"""
    return has_a_day_beside_it(at) and at.phrase.lead is not None


@reason(doubt=(Doubt.HOUR, Doubt.CLOCK, Doubt.ORDINAL), verb=ARRIVING)
def coming_or_going(at: Spot) -> bool:
    """Fires: The movers are coming at 4
    Spares: The counts are starting at 1 | It comes to 4pm"""
    return at.phrase.lead != "to"


@reason(doubt=(Doubt.HOUR, Doubt.CLOCK, Doubt.ORDINAL))
def time_of_an_occasion(at: Spot) -> bool:
    """Fires: Dinner at 8 | The exam is on the first. | Plans:\\n- The exam is at 4pm
    Spares: Level at 8 | - Lunch (12:00 pm)\\n- Nap (2:00 pm)"""
    return names_an_occasion(at) and not (at.frame == Frame.VERBLESS and is_laid_out(at))


@reason(doubt=(Doubt.HOUR, Doubt.CLOCK, Doubt.ORDINAL), lead="to for until")
def moved_or_booked(at: Spot) -> bool:
    """Fires: It was moved to 4pm | Booked for the 5th
    Spares: It was limited to 4pm | It was moved at 4pm | It was pushed to 2026.4.2"""
    return any(word.lemma in RESCHEDULING or word.lemma in ("book", "schedule", "set") for word in at.leading_up)


@reason(
    doubt=(Doubt.HOUR, Doubt.CLOCK),
    lead=(None, "at", "around", "about", "from", "between", "until", "since", "before", "after"),
)
def hour_in_someones_day(at: Spot) -> bool:
    """Fires: I will be done around 4
    Spares: The list is capped around 4 | I will take up to eight | I can work up to 4pm"""
    return is_personal(at) and at.opening.norm != "up"


@reason(doubt=(Doubt.HOUR, Doubt.CLOCK), lead="by")
def hour_to_be_done_by(at: Spot) -> bool:
    """Fires: I need it by 6 | Will be back by 8
    Spares: I shrank it by one | It is off by one"""
    return (is_personal(at) and at.verb.lemma in _HANDING_IN) or at.before.norm in _THERE


@reason(doubt=Doubt.CLOCK, role=Role.SINCE)
def since_an_earlier_hour(_: Spot) -> bool:
    """Fires: Inbox: eight new notices and three replies since 19:03
    Spares: Inbox: eight new notices and three replies until 19:03"""
    return True


@reason(doubt=Doubt.CLOCK)
def time_of_a_deed(at: Spot) -> bool:
    """Fires: The job failed at 4pm | The shop is closing at 4pm | The sale ends at 4pm | The tide is turning at 4pm
    Fires: The tide has turned at 4pm
    Spares: The job was limited to 4pm | Run the job at 4pm | The job can run at 4pm | The session crossed midnight"""
    verb = at.verb
    is_once = verb.tense in (Tense.PAST, Tense.FUTURE) or verb.progressive or verb.perfect or verb.lemma in TIMETABLED
    return is_once and at.phrase.lead not in ("to", "on", "for", "of") and at.opening.norm not in ("midnight", "noon")


@reason(doubt=(Doubt.HOUR, Doubt.CLOCK, Doubt.ORDINAL))
def whole_of_a_short_reply(at: Spot) -> bool:
    """Fires: how about 6pm? | ok around 6 then
    Spares: - 6pm\\n- 7pm | The default limit for each queue, around 6 | Level at 8
    Spares: The default limit for each nightly queue, 6pm"""
    is_chatty = at.doubt == Doubt.CLOCK or not any(word.kind == kinds.CONTENT for word in at.leading_up)
    return is_chatty and length_of_sentence(at) <= 4 and "\n" not in at.message


@reason(doubt=Doubt.ORDINAL)
def day_in_someones_month(at: Spot) -> bool:
    """Fires: It failed on the 2nd. | I need it by the 5th.
    Fires: It expires on the first. | The main part of the long report is due by the 5th.
    Spares: Flags up to 9th. | I used Firefox for the first half, and Chrome for the second.
    Spares: It throws on the first. | Flags apply to the 9th. | I liked the first, and I swapped to the third.
    Spares: They know that you are voting for the third."""
    if at.last.norm in ("first", "second", "third") and at.phrase.lead == "for" and not names_an_occasion(at):
        return False
    if at.last.norm == "second" and at.phrase.lead not in ("on", "until"):
        return False
    if at.phrase.lead in ("on", "since", "until") and at.opening.norm != "up" and at.last.kind == kinds.NUMBER:
        return True
    is_dated = is_personal(at) or at.verb.lemma in TIMETABLED or at.comes_after({"due"})
    return is_dated and _RANKS.isdisjoint(at.norms[: at.first])


@reason(doubt=Doubt.DOTTED, lead="on dated until since by")
def whole_date_after_its_preposition(at: Spot) -> bool:
    """Fires: We moved on 3.11.2025 | It happened on 2025.11.03 | It happened on 13.4.2026
    Spares: It works since 2025.11.3 | It crashes on 3.12 | Upgrade to 2025.11.03
    Spares: It has been there since 2.6.17 | It works in 2026.4.12 or earlier"""
    first, *others = at.last.norm.split(".")
    if len(others) != 2:
        return False
    is_a_version = min(map(len, others)) == 1 and (
        len(first) == 4 or (at.phrase.lead == "since" and len(others[-1]) < 4)
    )
    return not is_a_version


@reason(doubt=Doubt.DOTTED, lead="on")
def day_of_an_occasion(at: Spot) -> bool:
    """Fires: The exam is on 14.6 | We fly on 14.6 | It should be done on 14.6
    Spares: We crash on 3.12 | The demo needs 2026.4.2 | What is needed on 11.10 to open a session?
    Spares: We can leave the router on 5.4 | The next release is based on 4.19"""
    is_arranged = at.closely_follows(OCCASIONS, 2) or (at.verb.lemma in ARRIVING and at.verb.head == at.first - 1)
    return is_arranged or at.before.norm in ("done", "due", "finished")
