"""Reasons to date "today" and "the past 30 days" in the present tense."""

from memlab.extractor.english.context.doubtful.tables import PASSING, REASONS, TIMETABLED, Doubt, reason
from memlab.extractor.english.context.signs import (
    COMPLAINTS,
    PEOPLE,
    is_a_figure,
    is_in_a_long_text,
    is_laid_out,
    is_of_the_writers_life,
    is_personal,
    length_of_sentence,
    names_an_occasion,
)
from memlab.extractor.english.lexicon import function_words as kinds
from memlab.extractor.english.lexicon import listed
from memlab.extractor.english.lexicon.inflection import GERUND
from memlab.extractor.english.lexicon.verb_classes import STATIVE
from memlab.extractor.english.syntax.spots import Frame, Spot
from memlab.extractor.model import Role, Tense

_READINGS = listed("stable steady down up idle offline online unchanged stuck")
_OF_ONE_DAY = PASSING - listed("slow bad worse better open out off down free late back here day hot cold quiet")
_HOW_THINGS_STAND = listed("have use see do know support allow rely require store treat keep handle call")
_ANNOUNCED = TIMETABLED | listed("""announce release publish ship introduce present bring celebrate welcome discuss talk
    look review cover continue explore vote go""")
_AIMED_AT = listed("scheduled expected due planned goal goals aim aims plans need needs hope hopes")
_CASUAL = listed("lol haha lmao omg ugh wow hey yeah yay guys")
_A_TURN = 300
_NOWADAYS = listed("still even widely commonly modern nowadays")


@reason(doubt=Doubt.NOWADAYS)
def news_of_the_day(at: Spot) -> bool:
    """Fires: […] Today I fixed it | […] Today the court ruled | […] Today we are launching it
    Fires: […] Today is my last day | […] Today the vote begins in Oslo | […] Today is Friday
    Fires: […] Today we will vote | […] Today we release it | […] Today, the exam is at 3pm
    Spares: […] Today, mangled symbols contain a version | […] Today, we have it as a property
    Spares: […] Today, you might write it so | […] Today: many ideas have been revised
    Spares: […] Today we take it for granted | […] Today, the game is more about power
    Spares: […] Today, players come from all over"""
    verb = at.verb
    if verb.tense == Tense.PAST:
        return at.subject.kind not in (kinds.COMMA, kinds.BREAK) or not at.complement.is_noun
    if at.subject.norm in ("i", "we"):
        is_news = verb.lemma not in _HOW_THINGS_STAND if at.subject.norm == "i" else verb.lemma in _ANNOUNCED
        return verb.progressive or verb.perfect or verb.tense == Tense.FUTURE or is_news
    is_said_of_the_day = verb.first == at.stop and verb.lemma in ("be", "mark")
    is_arranged = names_an_occasion(at) and (verb.lemma != "be" or bool(at.others))
    return is_said_of_the_day or (verb.lemma in TIMETABLED and at.complement.norm != "from") or is_arranged


@reason(doubt=(Doubt.TODAY, Doubt.NOWADAYS), lead=None)
def how_the_writer_is_today(at: Spot) -> bool:
    """Fires: […] Today I still have a cough. | I took a test, and today my very frail old mum is in her bed with it
    Spares: ## Notes\\nToday I still have to parse it by hand | […] Today the parser still has a fault."""
    is_fronted = at.opens or at.before.kind == kinds.COORDINATOR
    return is_fronted and is_of_the_writers_life(at)


@reason(doubt=Doubt.TODAY)
def going_on_in_a_note(at: Spot) -> bool:
    """Fires: Trains running on time today | No single sessions for the team today
    Spares: Trains on time in our region today | Parser for counting today rows in the big table"""
    is_going_on = at.verb.head <= 0 and any(word.forms == GERUND for word in at.leading_up)
    is_going_on |= at.frame == Frame.VERBLESS and at.norms[0] == "no" and not at.clause_has({"way"})
    return is_going_on and at.closes and not is_in_a_long_text(at) and not is_laid_out(at)


@REASONS.rule(False, doubt=Doubt.TODAY)
def nowadays(at: Spot) -> bool:
    """Fires: It is still used today
    Spares: I am still sore today"""
    return at.clause_has(_NOWADAYS) and not at.clause_has(PASSING)


@REASONS.rule(False, doubt=Doubt.TODAY, before="youth kids children teens people parents students world society")
def people_of_our_time(at: Spot) -> bool:
    """Fires: I think kids today lack respect | The world today is odd | Why do many people today feel low?
    Spares: I have the kids today"""
    return (
        at.earlier(2).kind != kinds.DETERMINER
        or at.earlier(2).norm in ("many", "most")
        or at.before.norm in ("world", "society", "youth")
    )


@reason(doubt=Doubt.TODAY)
def someones_day(at: Spot) -> bool:
    """Fires: My pulse is 52 today | How are you today? | Caroline feels sad today | We need to finish today
    Fires: User reads a long book about ships today | We can paint the whole of the fence today | We paint today
    Fires: Can I come and have a look at the flat today? | We are at work in the old town today
    Spares: It is a big problem for our cities today | We parse each file twice today | Use the today endpoint
    Spares: […] There are neat things that you can do with it today"""
    is_anyone = at.subject.norm == "you" and not at.verb.inverted and at.verb.lemma not in ("be", "feel", "have")
    if is_anyone and is_in_a_long_text(at) and at.verb.tense == Tense.PRESENT and not at.verb.progressive:
        return False
    if (
        at.clause_has(PEOPLE - {"we", "our", "us", "they", "them", "user"})
        or (at.subject.norm == "we" and at.verb.lemma == "be" and at.complement.norm == "at")
        or at.norms[0] == "user"
        or at.verb.lemma in ("feel", "need", "want", "plan")
    ):
        return True
    if at.norms[at.clause.first] == "and" and at.verb.first == at.clause.first + 1 and "i" in at.norms[: at.first]:
        return True
    if at.verb.tense == Tense.IMPERATIVE:
        return not at.after.is_noun
    return at.subject.norm in ("we", "they") and (at.frame == Frame.AHEAD or length_of_sentence(at) <= 4)


@reason(doubt=Doubt.TODAY, opening="today", after=",")
def day_in_a_life(at: Spot) -> bool:
    """Fires: Today, Malia decides to rest, which helps her
    Spares: Today, Istanbul has a port | Today, Ann is known for her books | Today, firms rent their cars"""
    is_a_deed = at.subject.capital and not at.verb.passive and at.verb.lemma not in (*STATIVE, "be", "have")
    return is_a_deed and at.sentence_has({"her", "his", "she", "he"}) and not is_in_a_long_text(at)


@reason(doubt=Doubt.TODAY)
def what_is_on_today(at: Spot) -> bool:
    """Fires: The big summer sale in the old town ends today | The swimming pool in the old town is closed today
    Fires: The final exam for the night course is today | The parcel is expected today
    Fires: Kai attends a big workshop today
    Spares: Sessions from that parser are invisible to search today | Nothing catches this class of drift today
    Spares: […] These two commands are rather slow today.
    Spares: The two files are not merged into one session today"""
    is_held = at.verb.lemma in ("", "be", "have", "hold", "host", "run", "take", "go", "schedule", "plan", "expect")
    is_held |= at.verb.lemma in ("attend", "join", "visit")
    is_passing = at.clause_has(_OF_ONE_DAY if is_in_a_long_text(at) else PASSING)
    return at.verb.lemma in TIMETABLED or is_passing or (is_held and names_an_occasion(at))


@reason(doubt=Doubt.TODAY)
def short_remark(at: Spot) -> bool:
    """Fires: lovely view today | Traffic is awful today | That old thing just is not right today | Today can
    Fires: There is no work to do today
    Spares: Today the toolbar can float | Nothing catches this drift today | The toolbar has no way to float today
    Spares: There is no way to nest them today | […] Atlas today. It has a loop."""
    is_a_turn = len(at.message) < 120 and "\n" not in at.message and at.verb.lemma != "have"
    is_a_turn &= not at.clause_has({"way"})
    is_short = length_of_sentence(at) <= (7 if is_a_turn and at.closes else 5)
    is_plain = at.verb.lemma in ("", "be", "have", "look", "seem") or (is_a_turn and length_of_sentence(at) <= 2)
    is_a_title = at.frame == Frame.VERBLESS and at.before.capital and is_in_a_long_text(at) and at.after.norm == "."
    return is_short and is_plain and not (at.place.is_cell or is_a_title)


@reason(doubt=Doubt.TODAY)
def tally_of_the_day(at: Spot) -> bool:
    """Fires: Running smoothly: 38 posts today
    Spares: The parser for the old logs has 3 modes today | […] 2 call sites today"""
    is_counted = any(map(is_a_figure, at.words[max(at.first - 3, 0) : at.first])) and at.before.norm.endswith("s")
    return is_counted and at.verb.lemma not in ("have", "be") and not is_in_a_long_text(at)


@reason(doubt=Doubt.TODAY)
def remark_in_a_chat(at: Spot) -> bool:
    """Fires: there are 38 answers posted on the board for that task today lol
    Fires: I feel like it is a smaller crowd in the hall today
    Spares: There are 38 answers posted on the board for that task today"""
    is_casual = at.sentence_has(_CASUAL) or (at.index > 0 and at.verb_before.lemma in ("feel", "hope", "guess"))
    return is_casual and len(at.message) < _A_TURN


def _is_lived(at: Spot) -> bool:
    return (
        at.frame != Frame.AHEAD
        and (at.verb.lemma in ("", "be", "feel") or at.verb.perfect)
        and is_of_the_writers_life(at)
    )


@reason(doubt=Doubt.WINDOW)
def stretch_that_was_lived(at: Spot) -> bool:
    """Fires: Sales have grown over the past year | I am away for the next 3 weeks | It rained in the past 3 days
    Fires: Work is on hold for the next 48 hours | No news in the past 3 days | It will rain in the next 3 days
    Fires: It is going to rain in the next 3 days | She trains hard for the next 3 weeks
    Fires: My sleep in the past 30 days: poor | It is scheduled to happen in the next few days
    Fires: She mentioned that she had read three books in the last six weeks
    Fires: The goal is to double sales over the next year | It could happen within the next 5 years
    Fires: Back pain for the last six months | I have a pain that is awful the last few years
    Fires: Over the last few weeks, Ann and I have been digging
    Fires: Disk stable for past 3 hours | The plan is suspended for the next 48 hours
    Spares: It shows the past 30 days | Show files changed within the last 24 hours
    Spares: She had grown over the past few months | It holds bookings for the next 3 weeks
    Spares: Your visits in the past 30 days | The chart is for the past 30 days
    Spares: List the jobs that failed in the past 3 days | In the past 30 days, showing all
    Spares: The test keeps it stable for the past 3 hours | Chart for the past 30 days
    Spares: List of payments due in the past 30 days"""
    is_set_aside = (at.phrase.role, at.phrase.lead) == (Role.COMING, "for") and (
        at.verb.lemma == "be" or at.verb.passive
    )
    is_a_reading = at.frame == Frame.VERBLESS and at.phrase.lead == "for" and at.comes_after(_READINGS | COMPLAINTS)
    is_expected = at.phrase.role == Role.COMING and (at.comes_after(_AIMED_AT) or at.verb.modal in ("could", "may"))
    if (
        is_set_aside
        or is_a_reading
        or is_expected
        or at.clause_has({"i", "me", "my", "we"})
        or (at.first == 0 and at.sentence_has({"i", "we"}))
        or (at.phrase.role == Role.PAST and "the" in at.norms[at.first : at.stop] and _is_lived(at))
        or at.comes_after({"no", "nothing"})
    ):
        return True
    if at.verb.tense == Tense.PAST:
        is_of_a_story = at.verb.perfect and at.verb_before.lemma not in ("mention", "say")
        return not is_of_a_story and at.phrase.lead != "within" and at.subject.norm not in ("that", "which")
    return (
        at.verb.perfect
        or (at.verb.progressive and at.follows_its_verb)
        or at.verb.modal in ("will", "shall", "should")
        or at.verb.going_to
        or (is_personal(at) and at.frame != Frame.VERBLESS)
    )


@reason(doubt=Doubt.TODAY)
def after_a_clause_about_someone(at: Spot) -> bool:
    """Fires: I talked to a friend who lives abroad today
    Spares: It names a friend who lives abroad today"""
    return at.words[at.clause.first].norm == "who" and at.verb_before.tense == Tense.PAST


@reason(doubt=Doubt.WHOLE)
def one_whole_day(at: Spot) -> bool:
    """Fires: I studied all night | It has been raining all day | I will be away all day | I am on campus all day
    Fires: No word from Tom all day | I am working all weekend
    Spares: C makes me think all day | I can stay in bed all day | We used to play all day | Jeans can be worn all year
    Spares: All I did was to study all day
    Spares: He was known for staying up all night | What is she doing all day? | Some nights he is awake all night"""
    verb = at.verb
    is_of_another_verb = any(word.forms == GERUND for word in at.words[verb.head + 2 : at.first]) and not verb.perfect
    if verb.used_to or verb.modal in ("can", "could", "would") or (is_of_another_verb and at.follows_its_verb):
        return False
    if at.verb.lemma == "be" and at.complement.kind == kinds.TO:
        return False
    if at.frame == Frame.VERBLESS:
        return length_of_sentence(at) > 1 and not at.opens and len(at.message) < _A_TURN
    is_brief = len(at.message) < _A_TURN or at.subject.norm in ("i", "we")
    is_whereabouts = verb.lemma == "be" and at.subject.kind == kinds.SUBJECT and not at.comes_after({"nights", "days"})
    is_under_way = (
        verb.progressive and not verb.inverted and (at.subject.norm in ("i", "we", "it") or at.subject.capital)
    )
    is_arranged = verb.tense == Tense.FUTURE and (len(at.message) < _A_TURN or verb.lemma == "be")
    return at.frame == Frame.BEHIND or is_arranged or (is_brief and (is_whereabouts or is_under_way))
