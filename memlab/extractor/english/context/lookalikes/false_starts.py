"""Phrases whose first words belong to something else: "up to" in "what have you been up to today?"."""

from memlab.extractor.english.context.lookalikes.tables import FALSE_STARTS
from memlab.extractor.english.lexicon import function_words as kinds
from memlab.extractor.english.lexicon import listed
from memlab.extractor.english.lexicon.inflection import PAST
from memlab.extractor.english.lexicon.verb_classes import RESCHEDULING
from memlab.extractor.english.syntax.spots import Spot
from memlab.extractor.model import Role
from memlab.extractor.times.when import Family

_AMOUNTS = listed("% percent million billion dollars pounds euros times twice once days hours")


@FALSE_STARTS.rule(2, opening="a an")
def rate_before_a_start(at: Spot) -> bool:
    """Fires: It is $90 a month from July | We meet twice a week from Monday
    Spares: I leave a month from today | It cost 90 a week ago | Flight 90 two days from today is full"""
    return at.words[at.first + 2].norm == "from" and (
        any(map(str.isdigit, at.before.text)) or at.before.norm in _AMOUNTS
    )


@FALSE_STARTS.rule(2, opening="up", before="been are 're is 's get got getting you")
def what_one_is_up_to(at: Spot) -> bool:
    """Fires: What have you been up to today?
    Spares: It has been up to Friday | What is due tomorrow? | What did you spend up to Friday?"""
    return "what" in at.norms[: at.first]


@FALSE_STARTS.rule(2, opening="up", before_lemma="wake look live face")
def up_to_of_a_verb(_: Spot) -> bool:
    """Fires: I love the news that I woke up to today
    Spares: I was awake up to today"""
    return True


@FALSE_STARTS.rule(2, opening="to", role=Role.AT)
def infinitive_of_start_or_end(at: Spot) -> bool:
    """Fires: I need to start tomorrow | It has to end next week
    Spares: It moved to end of March | It moved to Friday | It moved to end March"""
    edge, following = at.words[at.first + 1 : at.first + 3]
    return edge.norm in ("start", "end") and following.norm != "of" and at.before.lemma not in RESCHEDULING


@FALSE_STARTS.rule(1, opening="since", last="today tomorrow", after="is 's")
def since_as_a_reason(_: Spot) -> bool:
    """Fires: Since today is Monday, I rest
    Spares: I am ill since today"""
    return True


@FALSE_STARTS.rule(1, opening="until")
def today_i_learned(at: Spot) -> bool:
    """Fires: Tiny TIL today
    Spares: Away til this evening"""
    return at.opening.text == "TIL"


@FALSE_STARTS.rule(1, opening="sun", before="some the more no")
def sunshine(_: Spot) -> bool:
    """Fires: You got some sun this weekend
    Spares: Come sun this weekend"""
    return True


@FALSE_STARTS.rule(1, opening="past")
def past_as_beyond(at: Spot) -> bool:
    """Fires: The log has no entries past April 7
    Spares: I left this past April | We met past Friday"""
    return at.last.norm.isdigit() and at.before.kind == kinds.CONTENT


@FALSE_STARTS.rule(
    1, opening="through", before="went go gone came come comes fell fallen got pulled passed drove broke drive walk"
)
def through_as_a_particle(_: Spot) -> bool:
    """Fires: I was at the drive thru this morning | The payment went through yesterday
    Fires: I hope the loan comes through tomorrow
    Spares: The sale goes through Friday | It ran through yesterday"""
    return True


@FALSE_STARTS.rule(1, opening="up")
def moved_up(at: Spot) -> bool:
    """Fires: The flight was moved up to July 17 | We bumped it up to Friday
    Spares: The flight is on sale up to July 17"""
    verb = at.earlier(2) if at.before.kind == kinds.IT else at.before
    return verb.lemma in ("move", "bump", "push", "pull")


@FALSE_STARTS.rule(1, family=Family.DAY_AND_TIME)
def article_before_hours(at: Spot) -> bool:
    """Fires: I took the 2-5 PM shift
    Spares: We meet on the 2nd - 5 PM"""
    return (
        "the" in at.norms[at.first : at.start + 1]
        and at.norms[at.start + 1].isdigit()
        and at.norms[at.start + 2] == "-"
    )


@FALSE_STARTS.rule(1, opening="late early", last="yesterday today tomorrow")
def late_as_an_adjective(at: Spot) -> bool:
    """Fires: You weren't late yesterday
    Spares: It arrived late yesterday | It is due early tomorrow"""
    verb = at.earlier(2) if at.before.kind == kinds.NOT else at.before
    return verb.norm in kinds.BE and at.norms[0] != "it"


@FALSE_STARTS.rule(1, opening="up", before="- run lead build")
def run_up(_: Spot) -> bool:
    """Fires: I was busy in the run-up to Easter
    Spares: I was busy up to Easter"""
    return True


@FALSE_STARTS.rule(3, role=Role.RANGE, lead=None)
def score_before_a_day(at: Spot) -> bool:
    """Fires: We won 3-1 on Sunday | We beat them 3-1 on Sunday | Leeds 3-1 on Sunday | They won the match 3-1 yesterday
    Spares: I worked 9-5 on Sunday | We sang 2-4pm on Sunday | It is open 9-5 on Sunday | We toured 3-5 May
    Spares: I studied 9 to 5 on Sunday | I slept noon-3 on Sunday | I studied 9-noon on Sunday"""
    ours, dash, theirs, after = at.norms[at.first : at.first + 4]
    is_a_score = ours.isdigit() and dash == "-" and theirs.isdigit() and after not in ("am", "pm")
    after_a_game = at.before.capital or at.before.forms & PAST > 0 or at.before.kind in (kinds.OBJECT, kinds.IT)
    after_a_game |= any(word.lemma in ("win", "lose", "beat", "draw") for word in at.words[: at.first])
    return (
        is_a_score and after_a_game and at.before.lemma != "work" and at.when is not None and at.when.grain == "minute"
    )


@FALSE_STARTS.rule(1, opening="first second", family=Family.DAY_AND_TIME)
def first_as_an_adverb(at: Spot) -> bool:
    """Fires: It will run first at 18:00
    Spares: It will run first of June at 18:00"""
    return at.norms[at.first + 1] == "at"


@FALSE_STARTS.rule(2, opening="last next")
def one_as_a_pronoun(at: Spot) -> bool:
    """Fires: I had two doses, last one on July 21
    Spares: I had a dose last Friday at one"""
    return at.norms[at.first + 1] == "one"


@FALSE_STARTS.rule(1, opening="post")
def post_as_a_noun(at: Spot) -> bool:
    """Fires: I made a post the other day | We publish the blog post today | See my post two weeks ago
    Spares: It is a post-2020 rule | Sales fell post March"""
    return at.norms[at.first + 1] in ("the", "today", "yesterday", "tomorrow", "tonight", "last", "this", "next") or (
        at.last.norm == "ago"
    )


@FALSE_STARTS.rule(1, last="last", after="night week weekend month year")
def last_of_the_next_noun(_: Spot) -> bool:
    """Fires: We ate in Vina del Mar last night
    Spares: We ate there in March last"""
    return True


@FALSE_STARTS.rule(1, opening="after", after="'s", role=Role.AFTER)
def after_a_thing_of_that_time(_: Spot) -> bool:
    """Fires: The queue is long after last week's outage
    Spares: The queue is long after last week | It is long since last week's outage"""
    return True


@FALSE_STARTS.rule(1, opening="before")
def before_as_an_adverb(at: Spot) -> bool:
    """Fires: It was removed before in 2018
    Spares: It was removed before 2018"""
    return at.norms[at.first + 1] in ("in", "back")
