"""Whether a clause about a period that has begun, such as "today", tells of a plan or of how things stand."""

from memlab.extractor.engine.rules import RuleTable
from memlab.extractor.english.context.signs import OCCASIONS, is_prepared_for, names_an_occasion, says_what_time_it_is
from memlab.extractor.english.lexicon import function_words as kinds
from memlab.extractor.english.lexicon import listed
from memlab.extractor.english.lexicon.inflection import BASE, GERUND
from memlab.extractor.english.lexicon.verb_classes import INTENDING, PUNCTUAL, RESCHEDULING, SCHEDULED
from memlab.extractor.english.syntax.spots import NOT_BEHIND, TRIGGERS, Frame, Spot
from memlab.extractor.model import Outlook, Role, Tense
from memlab.extractor.times.when import Family

# Where no rule fires, what points back is past and anything else is under way.
OUTLOOKS = RuleTable[Spot, Outlook | None]("outlook", None, TRIGGERS)
PLAN, UNDER_WAY = Outlook.PLAN, Outlook.UNDER_WAY

_ARRANGED = (SCHEDULED | PUNCTUAL | RESCHEDULING) - listed("""be have get make run face reach become find lose
learn need notice realise realize discover fail break say""")
_RECORDS = listed("updated created completed generated modified fixed log timestamp")
_PRAISE = listed("awesome great amazing lovely nice productive fantastic excellent wonderful brilliant")
_AWAITED = listed("due deadline scheduled planned booked expected upcoming reminder todo target goal")


@OUTLOOKS.rule(Outlook.RECORDED, family=(Family.DAY_AND_TIME, Family.ZONED), lead=None, frame=Frame.VERBLESS)
def stamp_of_a_record(at: Spot) -> bool:
    """Its clock may be that of another zone, and so some hours ahead of the message's.

    Fires: # Monitor log 2026-05-13 23:00 | Timestamp: 2026-05-13 23:00
    Spares: Dentist 2026-05-13 23:00 | # Deadline 2026-05-13 23:00 | # Dinner today at 8pm"""
    is_a_label = at.place.is_heading or at.before.norm in ("[", "(", "backup", "sync", "snapshot") or at.first == 0
    is_a_record = at.comes_after(_RECORDS) or (is_a_label and not names_an_occasion(at))
    return at.is_explicit and is_a_record and not at.comes_after(_AWAITED)


@OUTLOOKS.rule(Outlook.RECORDED, family=(Family.DATE, Family.NUMERIC), opening="as", frame=Frame.PRESENT)
def day_of_a_record(at: Spot) -> bool:
    """Fires: As of 2026-05-14, it fails
    Spares: As of 2026-05-14, it will fail | As of May 14, it fails"""
    return at.is_explicit


@OUTLOOKS.rule(UNDER_WAY, frame=Frame.BEHIND, tense=Tense.PRESENT, opening="this today tonight")
def has_been_going_on(at: Spot) -> bool:
    """Fires: I have been running this week | I have been ill this week
    Spares: I have run this week | It has been fixed this week"""
    return at.verb.progressive or at.verb.lemma == "be"


@OUTLOOKS.rule(UNDER_WAY, verb="help assist support do get")
def offer_of_help(at: Spot) -> bool:
    """Fires: How can I help you today? | What can I assist with today?
    Spares: I will help you today | Can you help today? | Can I call you today? | Can I help today?"""
    is_offered = at.verb.modal in ("can", "may") and at.comes_after({"i", "we"})
    return is_offered and (at.comes_after({"you", "your"}) or at.sentence_has({"what", "how"}))


@OUTLOOKS.rule(UNDER_WAY, cycle="week", lead=None, verb="be", frame=Frame.PRESENT)
def what_day_it_is(at: Spot) -> bool:
    """Fires: It is Wednesday night
    Spares: The party is Wednesday night"""
    return says_what_time_it_is(at)


@OUTLOOKS.rule(UNDER_WAY, verb="like want", last="today")
def invitation_to_talk(at: Spot) -> bool:
    """Fires: What would you like to talk about today?
    Spares: What would you like to eat today? | Shall we talk today? | I want to talk tomorrow"""
    return at.comes_after({"talk", "discuss", "chat", "explore", "know", "learn"})


@OUTLOOKS.rule(UNDER_WAY, verb="go bring", last="today")
def asking_how_things_are(at: Spot) -> bool:
    """Fires: What's going on today? | How is it going today? | What brings you here today?
    Spares: Where are you going today? | What is going on tonight?"""
    return at.comes_after({"what", "how"}) and at.complement.norm in ("on", "you", "today")


@OUTLOOKS.rule(UNDER_WAY, frame=NOT_BEHIND, after="'s")
def thing_of_that_time(at: Spot) -> bool:
    """Fires: I like today's paper
    Fires: This week's letter sums up the meeting
    Spares: I will miss today's class | I have read today's paper"""
    return OCCASIONS.isdisjoint(at.norms[at.stop : at.stop + 4])


@OUTLOOKS.rule(
    UNDER_WAY,
    frame=(Frame.VERBLESS, Frame.PRESENT),
    family=(Family.DATE, Family.NUMERIC, Family.DAY_AND_TIME, Family.ZONED, Family.YEAR),
    lead=(None, "for", "of", "from", "in", "to"),
)
def date_as_a_label(at: Spot) -> bool:
    """Nobody names today by its date to tell of a plan for it, unless it is a deadline or a timed appointment.

    Fires: Steering Meeting 2026-05-13 | Record the May 13 submissions | Add the log for 2026-05-13
    Fires: In 2026, the market is experiencing a boom
    Fires: Mention the prize in 2026 | Review 2026-05-13 15:00
    Spares: Meeting today | Deadline 2026-05-13 | Meeting on 2026-05-13 | It will ship 2026-05-13
    Spares: Call Ann May 13 at 6pm | We are moving in 2026"""
    is_timed = at.family in (Family.DAY_AND_TIME, Family.ZONED) and at.when is not None and at.when.basis != "explicit"
    is_intended = at.verb.tense == Tense.PRESENT and (
        (at.verb.progressive and at.verb.lemma in _ARRANGED) or at.verb.lemma in INTENDING
    )
    return not (is_timed or is_intended or at.comes_after(_AWAITED))


@OUTLOOKS.rule(UNDER_WAY, family=Family.NUMERIC, lead=None, before="(", after=")")
def date_of_a_note(at: Spot) -> bool:
    """Fires: We must use the full path (2026-05-13)
    Spares: We must use the full path (5/13/26 at the latest)"""
    return at.is_explicit and not at.comes_after(_AWAITED)


@OUTLOOKS.rule(UNDER_WAY, modal="can", verb="see hear feel tell smell")
def what_can_be_sensed(at: Spot) -> bool:
    """Fires: Today I can see the hills
    Spares: I can see you today"""
    return at.complement.norm not in ("you", "him", "her", "them")


@OUTLOOKS.rule(PLAN, frame=Frame.AHEAD)
def will_or_can(at: Spot) -> bool:
    """Fires: I will call today | My phone will not ship today | My sister can come today | I cannot come today
    Spares: I obviously cannot think today
    Spares: It is windy today | My phone cannot send today | It still cannot send today"""
    is_unable = at.subject.kind == kinds.CONTENT or at.comes_after({"still", "obviously", "clearly", "just"})
    return not (at.verb.modal == "can" and at.verb.negated and is_unable)


@OUTLOOKS.rule(UNDER_WAY, frame=Frame.PRESENT, verb="feel be do look seem sound")
def how_one_feels(at: Spot) -> bool:
    """Fires: Not feeling too good tonight | How is everyone tonight? | The team looks tired tonight
    Spares: I feel like pizza tonight | Where is everyone tonight? | I am looking to move this year
    Spares: The meetup tonight looks great"""
    if at.verb.lemma in ("be", "do"):
        return at.comes_after({"how"})
    if at.verb.lemma == "feel":
        return at.complement.norm != "like"
    return at.verb.head == at.first - 2 and at.complement.kind in (kinds.CONTENT, kinds.ADJECTIVE)


@OUTLOOKS.rule(UNDER_WAY, frame=Frame.PRESENT, last="today")
def day_that_is_told_of(at: Spot) -> bool:
    """Fires: Today, Kai attends a workshop | Today, we are taking a big step | Going fast on a day like today
    Spares: Today, I fly to Rome | Today we fly to Rome | Kai attends a workshop today"""
    return at.before.norm == "like" or (at.opens and at.after.kind == kinds.COMMA and at.subject.norm != "i")


@OUTLOOKS.rule(PLAN, frame=NOT_BEHIND)
def still_to_come(at: Spot) -> bool:
    """Fires: Gym later today | Pay it by today | Rain at the end of this week | Pizza tonight
    Spares: Rain this week | Meeting on 2026-05-13 at 9am"""
    is_late = at.opening.norm == "later" or at.last.norm == "tonight" or at.family == Family.END
    is_timed = at.family == Family.DAY_AND_TIME and at.when is not None and at.when.basis != "explicit"
    return is_late or is_timed or at.phrase.role in (Role.BY, Role.BEFORE, Role.AFTER)


@OUTLOOKS.rule(PLAN, tense=Tense.IMPERATIVE)
def thing_to_do(_: Spot) -> bool:
    """Fires: Call her today
    Spares: She calls me silly today"""
    return True


@OUTLOOKS.rule(PLAN, frame=Frame.PRESENT)
def arranged(at: Spot) -> bool:
    """Fires: I am flying today | The sale ends today | I have to swim today
    Spares: I am feeling good today | I am not going well today | I have a cold today
    Spares: My legs are talking to me today | Today I notice a smell"""
    deed = at.words[at.verb.head + 2]
    is_to_be_done = at.complement.kind == kinds.TO and (
        deed.forms & (BASE | GERUND) > 0 or deed.kind == kinds.AUXILIARY
    )
    return is_to_be_done or (at.verb.lemma in _ARRANGED and at.complement.norm not in ("well", "great", "fine"))


@OUTLOOKS.rule(UNDER_WAY, frame=Frame.VERBLESS)
def praise_of_an_occasion(at: Spot) -> bool:
    """Fires: Awesome session with Carl today
    Spares: Long session with Carl today"""
    return at.norms[0] in _PRAISE


@OUTLOOKS.rule(PLAN, frame=(Frame.PRESENT, Frame.VERBLESS))
def appointment_or_deadline(at: Spot) -> bool:
    """Fires: I have an exam today | Rent is due today | Dentist today | Reminder: milk today | The essay is due today
    Spares: Session date: today
    Spares: It is my birthday today | Review of 2026-05-13 | Sunny today
    Spares: Few people at the gym today | On-call this week | James is helping with the class this quarter"""
    is_a_place = at.before.norm in OCCASIONS and at.closely_follows({"at", "in", "on"}, 3)
    is_a_place |= at.last.norm in ("quarter", "year", "semester", "term") and at.verb.progressive
    is_a_field = at.before.norm == ":" and at.earlier(2).norm == "date" and at.last.norm == "today"
    is_no_booking = is_a_place or is_a_field or at.clause_has({"birthday", "bday", "anniversary", "no"})
    is_booked = names_an_occasion(at) and not is_no_booking
    return is_booked or at.comes_after(_AWAITED) or at.phrase.lead == "due"


@OUTLOOKS.rule(PLAN, frame=Frame.BEHIND)
def booked_for_then(at: Spot) -> bool:
    """Fires: I booked it for today | I was thinking of baking later today | I read it ahead of the talk today
    Spares: I booked it today | It is enough for today | The list has been updated for 13 May"""
    is_set = at.phrase.lead in ("for", "to") and at.verb.lemma not in ("update", "record", "log", "document")
    return is_set or is_prepared_for(at) or (at.opening.norm == "later" and at.verb.progressive)
