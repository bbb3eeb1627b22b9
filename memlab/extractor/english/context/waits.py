"""What "in three weeks" tells: a wait from now, how long nothing has happened, or only how long something takes."""

from itertools import pairwise

from memlab.extractor.english.context.lengths import runs_up_to_now, shape
from memlab.extractor.english.context.signs import WRITERS, is_a_figure, is_in_a_long_text
from memlab.extractor.english.lexicon import function_words as kinds
from memlab.extractor.english.lexicon import listed
from memlab.extractor.english.lexicon.inflection import BASE, GERUND
from memlab.extractor.english.lexicon.verb_classes import SCHEDULED
from memlab.extractor.english.syntax.spots import NOT_BEHIND, Frame, Spot
from memlab.extractor.model import Role, Shape, Tense

_TIMETABLED = SCHEDULED - listed("finish run take get travel reach") | listed("schedule book set")
_AWAITED = listed("due back again up")
_RANKING = listed("first once times twice best worst most")


def _is_ranked(at: Spot) -> bool:
    """As in "the coldest day in ten years"."""
    return any(
        word.norm in _RANKING or (word.norm.endswith("est") and not word.forms and word.norm != "guest")
        for word in at.leading_up
    )


@shape(None, role=Role.AT, opening="in")
def wait_in_a_document(at: Spot) -> bool:
    """Fires: […] A note is findable in three weeks | […] Ten people are visiting the site in a day
    Spares: […] The fair will open in three weeks | […] I am leaving in a week | […] It is due in a week
    Spares: A note is findable in three weeks | […] It has not changed in a year | […] It should be up in a minute"""
    is_foretold = at.verb.tense == Tense.FUTURE or at.verb.modal == "should" or at.before.norm in _AWAITED
    is_arranged = at.clause_has(WRITERS) or at.verb.lemma in _TIMETABLED - {"be", "have", "visit"}
    return is_in_a_long_text(at) and not (is_foretold or is_arranged or at.verb.perfect or at.comes_after({"no"}))


@shape(None, role=Role.AT, opening="in")
def how_much_in_that_long(at: Spot) -> bool:
    """Fires: It will be 30 miles in three days | The aim is 300 new users in 12 months
    Fires: It is failing three times in a day
    Fires: It is running for the first time in 7 months | There are 52 weeks in a year
    Fires: The limit of 10 errors in 5 days is ours | 13 releases in 4 days | I am off for the first time in 3 years
    Spares: I will send 3 files in an hour | Bus 4 is leaving from the stop in 5 minutes | It is due in 3 days
    Spares: I have not seen 3 of them in a year | I am taking 3 exams in a week"""
    near = at.words[max(at.first - 3, at.verb.head + 1 if at.follows_its_verb else 0, 0) : at.first]
    is_counted = at.before.norm in ("time", "times", "twice", "weeks", "days", "hours", "minutes", "seconds") or any(
        map(is_a_figure, near)
    )
    is_counted |= is_a_figure(at.earlier(2)) and at.before.norm.endswith("s")
    is_promised = (at.frame == Frame.AHEAD or at.verb.progressive) and at.subject.kind == kinds.SUBJECT
    is_a_gap = (at.earlier(2).norm, at.before.norm) == ("first", "time")
    return is_counted and (is_a_gap or not is_promised) and not at.verb.negated


@shape(Shape.ELAPSED, role=Role.AT)
def nothing_in_that_long(at: Spot) -> bool:
    """Fires: I have not slept in three weeks | Not in three weeks | No news in three weeks
    Fires: I have had no news in three weeks | I am tired, not having slept in three days
    Spares: I did not finish in three weeks | I have done it in three weeks | I am having a party in three weeks"""
    if at.comes_after({"no"}):
        return runs_up_to_now(at) or at.frame == Frame.VERBLESS
    has_not = at.comes_after({"not"}) and at.comes_after({"having"})
    return has_not or (runs_up_to_now(at) and at.verb.negated) or at.norms[at.clause.first] == "not"


@shape(Shape.EVENT, role=Role.AT, frame=NOT_BEHIND)
def first_one_ahead(at: Spot) -> bool:
    """Fires: I will run my first race in a week | I am running my best race in a week
    Fires: I have my first exam in a week | I will see the tallest tower in a week
    Spares: It is the coldest day in ten years | I run for the first time in ten years | I will go in a week
    Spares: I ran my first race in a week
    Spares: I will be first violin for a year | It marks the first win in ten years
    Spares: This is our first trip in over 6 months"""
    is_booked = (
        at.verb.lemma in SCHEDULED
        and at.comes_after({"first"})
        and at.before.norm not in ("time", "times", "once", "twice")
    )
    is_a_gap = at.norms[at.start] in ("over", "more")
    return (is_booked or at.verb.tense == Tense.FUTURE or at.verb.progressive) and _is_ranked(at) and not is_a_gap


@shape(None, role=Role.AT)
def best_in_that_long(at: Spot) -> bool:
    """Fires: Coldest day in ten years | This is the third pot in a year
    Spares: Back in ten days | Test in ten days | Another guest in ten days | I have had my first job for two years"""
    return _is_ranked(at) or (at.closely_follows({"second", "third", "fourth"}, 3) and at.before.is_noun)


@shape(Shape.EVENT, role=Role.AT, frame=Frame.BEHIND, verb="schedule book tell ask advise instruct agree promise")
def told_to_wait(at: Spot) -> bool:
    """Fires: I booked a check in a week | She told me to call in a week
    Spares: I did it in a week | She told me in a week | I managed to call in a week | I booked it for a week
    Spares: I will book it in a week | She told me of the trip to Rome in a week
    Spares: She told me the whole plan in an hour"""
    has_an_infinitive = any(word.kind == kinds.TO and after.forms & BASE for word, after in pairwise(at.leading_up))
    return has_an_infinitive or at.verb.lemma in ("schedule", "book")


@shape(Shape.EVENT, role=Role.AT, frame=Frame.PRESENT, tense=Tense.PRESENT)
def appointment_after_a_wait(at: Spot) -> bool:
    """Fires: The course starts in a week | We celebrate in a week | It is scheduled in a week
    Fires: Ann is cooking in an hour | Tickets are released in a week | Pizza gets here in 20 minutes
    Spares: It improves in an hour | There are 7 days in a week | Kids are tired in an hour
    Spares: There is a lot to learn in an hour | Leaving in an hour | The job finishes in 12 minutes"""
    verb = at.verb
    is_general = at.norms[verb.first] == "are" and verb.lemma == "be" and at.subject.kind != kinds.SUBJECT
    arrives = at.complement.norm in ("here", "there", "back", "home", "out")
    is_booked = verb.lemma in _TIMETABLED or arrives or at.subject.norm in ("i", "we")
    return verb.progressive or (is_booked and not is_general and not at.comes_after({"there"}))


@shape(Shape.EVENT, role=Role.AT, frame=Frame.AHEAD)
def plan_after_a_wait(at: Spot) -> bool:
    """Fires: I will call in an hour | Can you call in an hour? | I can come in an hour
    Fires: I will take it in an hour | It should be done in an hour
    Spares: I can read it in an hour | How many would it take to melt it in a day?
    Spares: It takes a day, though it should be done in an hour | Seeing Rome in a day will tire you
    Spares: So much can change in a year | It is a server that you can set up in 15 minutes"""
    if at.verb.modal in ("should", "would", "could") and at.sentence_has({"take", "takes", "taking"}):
        return False
    if at.verb.modal == "can" and at.sentence_has({"much", "lot"}):
        return False
    if not at.follows_its_verb and at.words[at.clause.first].forms == GERUND:
        return False
    is_an_ability = at.verb.modal in ("can", "could") and (
        at.verb.passive or at.subject.norm == "you" or at.verb.lemma not in _TIMETABLED - {"be"}
    )
    return at.verb.inverted or not (is_an_ability and at.complement.norm not in ("there", "back", "home"))


@shape(Shape.EVENT, role=Role.AT, tense=(Tense.NONE, Tense.IMPERATIVE))
def note_of_a_wait(at: Spot) -> bool:
    """Fires: Back in an hour | Leaving in an hour | Please ask me about the big garden party again in a week
    Fires: Release the second edition of the big book (due in a week)
    Spares: Work out the total of all the pages read in a week | It improves in an hour"""
    is_awaited = at.before.norm in _AWAITED or at.clause_has({"i", "me", "we", "us"})
    return is_awaited or (at.first - at.clause.first <= 5 and not is_in_a_long_text(at))
