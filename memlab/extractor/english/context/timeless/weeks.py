"""A day of any week."""

from itertools import takewhile

from memlab.extractor.english.context.direction import DIRECTIONS
from memlab.extractor.english.context.doubtful.tables import TIMETABLED
from memlab.extractor.english.context.signs import PEOPLE, is_in_a_long_text, length_of_sentence, names_an_occasion
from memlab.extractor.english.context.timeless.table import OPENING, may_be_a_routine, veto
from memlab.extractor.english.lexicon import function_words as kinds
from memlab.extractor.english.lexicon.verb_classes import GENERAL
from memlab.extractor.english.syntax.spots import NOT_BEHIND, Frame, Spot
from memlab.extractor.model import Role, Tense
from memlab.extractor.times.when import Direction, Family

_A_NOTE = 11


@veto(
    role=Role.RANGE,
    cycle="week",
    lead=None,
    opening="mon monday",
    last="fri friday sat saturday",
    tense=(Tense.NONE, Tense.PRESENT, Tense.IMPERATIVE),
)
def every_working_day(at: Spot) -> bool:
    """Fires: Tasks Mon-Fri only
    Spares: Away Mon-Fri | I am in Oslo Mon-Fri | Workshop Monday to Wednesday | The fair ran Mon-Fri"""
    return not at.clause_has({"away", "off", "out", "i", "we", "trip", "next", "this"})


@veto(family=Family.WEEKEND, cycle="week", lead="on at", frame=(Frame.PRESENT, Frame.VERBLESS))
def any_weekend(at: Spot) -> bool:
    """Fires: Nothing beats a cold drink on the weekend
    Spares: I am flying on the weekend | The party is on the weekend | It is due by the weekend"""
    return not at.verb.progressive and not names_an_occasion(at)


@veto(role=Role.RANGE, cycle="week", tense=(Tense.NONE, Tense.IMPERATIVE))
def opening_hours(at: Spot) -> bool:
    """Fires: Hours Tuesday to Friday
    Spares: Away Monday to Friday | It was open Monday to Friday | Open Friday | Open 3 June to 5 June"""
    return at.clause_has({"hours", "open"})


@veto(cycle="week", verb=GENERAL - {"take"})
def weekly_liking(at: Spot) -> bool:
    """Fires: I like to swim on Friday
    Spares: Drinks on Friday | I liked it on Friday"""
    return at.first > 1 and may_be_a_routine(at)


@veto(role=Role.RANGE, cycle="week")
def working_week(at: Spot) -> bool:
    """Fires: I teach Monday to Friday | The shop is open Tuesday to Friday | My hours are Tuesday to Friday
    Fires: Support is available Tuesday to Friday
    Spares: I am away Monday to Friday | The fair runs Monday to Friday | I am available Monday to Friday"""
    is_a_shop = at.before.norm in OPENING and at.subject.kind != kinds.SUBJECT
    is_a_schedule = at.verb.lemma not in ("be", "run", "go", "have") or is_a_shop or at.clause_has({"hours", "open"})
    return is_a_schedule and may_be_a_routine(at)


@veto(cycle="week", lead=None, frame=(Frame.BEHIND, Frame.PRESENT, Frame.VERBLESS))
def which_days_of_each_week(at: Spot) -> bool:
    """Fires: I added a lift for gym days (Monday and Friday)
    Spares: I was away for two days (Monday and Friday) | I added a lift (Monday and Friday)
    Spares: I was away on both days (Monday and Friday)"""
    bracket = next((index for index in range(at.first - 1, at.first - 5, -1) if at.norms[index] == "("), None)
    return (
        bracket is not None
        and at.norms[bracket - 1] == "days"
        and at.words[bracket - 2].is_noun
        and not at.words[bracket - 2].timely
    )


@veto(family=Family.WEEKDAY, lead=None, before="and")
def last_of_two_weekly_things(at: Spot) -> bool:
    """Fires: You missed your Tuesday and Thursday workouts
    Spares: We swam Tuesday and Thursday guys | I missed Tuesday and Thursday
    Spares: I read the news and Friday was my last day | I did the Monday and yesterday's quizzes"""
    return at.earlier(3).kind == kinds.DETERMINER and at.earlier(2).cue and at.after.norm.endswith("s")


@veto(role=Role.RANGE, cycle="week", tense=(Tense.NONE, Tense.PRESENT, Tense.IMPERATIVE))
def hours_of_the_working_week(at: Spot) -> bool:
    """Fires: They are available Monday through Friday from 7am to 7pm | Ring us (Monday to Saturday, 10am-6pm)
    Spares: I am available Monday through Friday from 7am to 7pm | It runs Monday from 7am to 7pm
    Spares: Ann is away Monday to Saturday"""
    week = at.norms[at.start : at.stop + 6]
    is_all_week = week[0] in ("mon", "monday") and not {"fri", "friday", "sat", "saturday"}.isdisjoint(week)
    return (
        is_all_week and not {"am", "pm", "a.m.", "p.m."}.isdisjoint(week) and not at.clause_has({"i", "this", "next"})
    )


@veto(family=(Family.WEEKDAY, Family.DAY_AND_TIME), cycle="week", lead=None, before=", and")
def further_day_of_every_week(at: Spot) -> bool:
    """Fires: Ann added a rota, planning to work every Monday, Wednesday, and Friday morning starting from May 21
    Spares: She swam Monday, Wednesday, and Friday"""
    listing = takewhile(lambda word: word.cue or word.norm in (",", "and"), reversed(at.words[: at.first]))
    return at.norms[at.first - len(list(listing)) - 1] in ("every", "each")


@veto(cycle="week", lead="during of")
def part_of_each_week(at: Spot) -> bool:
    """Fires: She plays jazz during Sunday evening work sessions
    Spares: She played jazz during Sunday evening | I like the notes of Friday night's session"""
    return at.after.kind == kinds.CONTENT and at.verb.tense == Tense.PRESENT


@veto(cycle="week", lead="on at", tense=Tense.PRESENT, verb="attend teach volunteer practice practise train")
def weekly_class(at: Spot) -> bool:
    """Fires: The user attends dance classes on Tuesday
    Spares: The user is attending a dance class on Tuesday"""
    return at.verb.is_simple_present


@veto(cycle="week", role=(Role.AT, Role.RANGE), frame=(Frame.PRESENT, Frame.VERBLESS))
def weekday_that_points_no_way(at: Spot) -> bool:
    """In a short note it is the nearest one. In a longer sentence it is mostly any of that name.

    Fires: Everyone in the whole of the big office smiles a little at the pizza on Friday
    Spares: Lunch with Ann on Friday | The fair in the old part of the town starts with a big parade on Friday"""
    is_stamped = at.place.is_heading or at.opens or names_an_occasion(at)
    return length_of_sentence(at) > _A_NOTE and not is_stamped and DIRECTIONS.decide(at) == Direction.NEAREST


@veto(cycle="week", tense=Tense.IMPERATIVE, verb="read", lead="over on during")
def order_or_diary(at: Spot) -> bool:
    """ "Read" may be either, and they point opposite ways.

    Fires: Read a new novel over the weekend
    Spares: Please read it over the weekend | Read it by Friday"""
    return at.verb.first == 0


@veto(cycle="week")
def under_opening_hours(at: Spot) -> bool:
    """Fires: Hours are:\\n- Tuesday at 9am
    Spares: Plans are:\\n- Tuesday at 9am"""
    return "hours" in at.place.under.lower().replace(":", " ").split()


@veto(cycle="week", role=(Role.AT, Role.RANGE), tense=(Tense.PRESENT, Tense.IMPERATIVE), frame=NOT_BEHIND)
def weekday_of_advice(at: Spot) -> bool:
    """Fires: […] A fast could be good on Sunday. | […] Repeat the lifts of Wednesday on Friday.
    Spares: A fast could be good on Sunday. | […] The fair opens on Friday. | […] We can talk on Friday.
    Spares: […] Please repeat the lifts on Friday. | […] The class is on Friday. | […] Ann is painting it on Friday."""
    is_arranged = at.verb.progressive or at.verb.inverted or at.verb.lemma in TIMETABLED or names_an_occasion(at)
    is_someones = at.sentence_has(PEOPLE - {"you", "your"} | {"please", "let"}) or (
        at.subject.capital and not at.verb.modal
    )
    return is_in_a_long_text(at) and not (is_arranged or is_someones)
