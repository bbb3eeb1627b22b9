"""Whether the words show that a phrase dates the main statement of its text. Only then is it written to a store.

Each rule is a shape in which nothing else could own the date. A phrase in none of them is loose.
"""

from msgspec.structs import replace

from memlab.extractor.engine.rules import RuleTable
from memlab.extractor.english.context.main_clause import (
    ends_a_label,
    is_in_the_first_sentence,
    is_in_the_main_clause,
    is_the_main_clause,
    opens_its_text,
)
from memlab.extractor.english.context.reach import (
    OF_A_TOPIC,
    PHASES,
    TAKING_PART,
    has_another_owner,
    last_verb,
    stands_free,
    way_from,
)
from memlab.extractor.english.context.signs import OCCASIONS, is_a_figure
from memlab.extractor.english.lexicon import function_words as kinds
from memlab.extractor.english.lexicon import listed
from memlab.extractor.english.lexicon.verb_classes import ARRANGING, INTENDING, RESCHEDULING, STATIVE
from memlab.extractor.english.syntax.spots import NOT_BEHIND, TRIGGERS, Frame, Spot
from memlab.extractor.model import Attachment, Role, Tense
from memlab.extractor.times.when import Family

ATTACHMENTS = RuleTable[Spot, Attachment]("attachment", Attachment.LOOSE, TRIGGERS)
attached = ATTACHMENTS.rule
FIRM, IF_AHEAD = Attachment.FIRM, Attachment.IF_AHEAD

_LOOKING_AHEAD = (INTENDING | ARRANGING) - {"think"}
_SETTING = ARRANGING | RESCHEDULING | listed("target slate expect adjust extend")
_MEANING_TO = _LOOKING_AHEAD | _SETTING | {"need"}
_LEADING_ON = _MEANING_TO | PHASES | listed("be like")
_CHANGING = PHASES | listed("""increase raise reduce cut lower limit extend add switch change adjust move adopt allocate
    subscribe purchase rent hire join commit work live teach take use""")
_RECURS = listed("every each daily weekly biweekly monthly yearly annually nightly recurring usually always cron")
_YEARLY = listed("birthday birthdays anniversary")
_PARTS_OF_A_DAY = listed("morning afternoon evening night")
_POINTS = (Role.AT, Role.RANGE, Role.THROUGHOUT)
_BOUNDS = (*_POINTS, Role.STARTING, Role.UNTIL, Role.THROUGH)
_LONGEST_LABEL = 8


def _follows_the_main_verb(at: Spot) -> bool:
    return at.follows_its_verb and stands_free(at) and is_in_the_main_clause(at)


def _reaches(at: Spot, verb: int, lemma: str) -> bool:
    way = way_from(verb, at)
    return way is not None and not has_another_owner(way, lemma)


def _comes_round(at: Spot) -> bool:
    if at.cycle != "year":
        return at.cycle is not None and at.sentence_has(_RECURS)
    names = (index for index, norm in enumerate(at.norms) if norm in _YEARLY)
    return at.sentence_has({"every", "each"}) or any(at.words[index + 1].kind != kinds.CONTENT for index in names)


def _dates_the_arranging(at: Spot) -> bool:
    """As against what was arranged."""
    is_next_to_it = at.first == at.verb.head + 1 and at.verb.lemma in ("decide", "agree", "promise", "confirm")
    return is_next_to_it or not {"last", "ago", "yesterday"}.isdisjoint(at.norms[at.first : at.stop])


@attached(FIRM, role=(*_BOUNDS, Role.SINCE, Role.FOR, Role.SO_FAR))
def opens_the_statement(at: Spot) -> bool:
    """Fires: On 3 May 2026, Ann left | As of May 2026 Ann lives in Cork | Note: yesterday Ann left
    Fires: 3 May 2026: moved to Cork | 2011-2020: analyst at Acme
    Spares: Ann left on 3 May 2026 | March sales were low | For Friday, squats are off | Last week's class was good
    Spares: All April 7 PM notes were filed"""
    is_a_topic = at.phrase.lead in ("for", "of", "to") and at.phrase.length is None
    is_a_topic |= at.opening.norm == "all" and at.after.capital and at.after.kind != kinds.SUBJECT
    if at.follows_its_verb or is_a_topic or not opens_its_text(at) or _comes_round(at):
        return False
    if at.after.norm in (":", "-", "—", "]"):
        return at.family != Family.WEEKDAY
    is_set_off = at.after.kind in (kinds.COMMA, kinds.SUBJECT, kinds.DETERMINER) or at.after.capital
    return (is_set_off or at.after.norm == "user") and is_the_main_clause(at, at.index + (at.clause.verb is None))


@attached(FIRM, role=(*_BOUNDS, Role.BY), frame=Frame.BEHIND)
def time_of_the_deed(at: Spot) -> bool:
    """Fires: Hana adopted a greyhound last month | Marco lived in Turin from 2012 to 2016 | Ann began to swim in 2019
    Fires: Ann said that she left in April | Ann went to a concert on Friday | Ann booked a flight last week
    Fires: Ann raised the rent starting 1 May 2026 | Ann had read ten books by 3 May | Ann booked a table on 3 May
    Spares: Ann bought tickets for the concert on 3 May | Ann paid the March invoice | Ann saved to travel in 2019
    Spares: Ann reviewed the rules effective January 2026
    Spares: Ann reminisced about Rome last year | Ann booked a cabin in June | Ann had left by March
    Spares: The fan added on 3 May now runs quietly | Ann merged the logs 2026-03-22 through 2026-03-29"""
    lead, is_a_day = at.phrase.lead, at.family in (Family.DATE, Family.NUMERIC, Family.DAY_AND_TIME)
    if at.verb.modal or at.comes_after({"never"}) or not _follows_the_main_verb(at):
        return False
    if at.verb.lemma in _MEANING_TO and _dates_the_arranging(at):
        return lead not in ("for", "to", "from") and way_from(at.verb.head, at) is not None
    if (at.verb.lemma in _LOOKING_AHEAD and not (is_a_day and lead == "on")) or (lead == "by" and not is_a_day):
        return False
    # A period that is not over may be what the deed was for, or part of the name of a figure.
    is_not_over = at.opening.norm == "this" and at.last.norm not in _PARTS_OF_A_DAY
    if is_not_over and (at.earlier(3).norm == ":" or "for" in at.norms[at.verb.head : at.first]):
        return False
    if lead is None and at.family == Family.YEAR and at.phrase.range is None and ":" in at.norms[: at.first]:
        return False  # a remark on history: "Like the postal system: built 1840"
    if at.phrase.role == Role.STARTING and at.opening.norm != "as" and at.first > at.verb.head + 1:
        # After any other verb it is the object that starts: "reviewed the rules effective January".
        return at.verb.lemma in _CHANGING and _reaches(at, *last_verb(at, PHASES))
    if lead is None and at.phrase.range and at.before.norm.endswith("s") and at.first > at.verb.head + 1:
        return False
    is_of_the_object = lead in ("for", "to") or (lead == "from" and at.before.kind == kinds.CONTENT)
    return not (is_of_the_object and at.phrase.range is None) and _reaches(at, *last_verb(at, PHASES))


@attached(FIRM, role=Role.BEFORE, tense=Tense.PAST)
def end_of_what_held(at: Spot) -> bool:
    """Fires: Ann used to cycle to work before 2019 | Ann lived in Cork before 2019
    Spares: Ann bought the tickets before 3 May"""
    has_held = at.verb.used_to or at.verb.lemma in STATIVE
    return has_held and _follows_the_main_verb(at) and way_from(at.verb.head, at) is not None


@attached(FIRM, role=Role.AT, frame=Frame.BEHIND, verb="attend join host complete win")
def occasion_that_was_attended(at: Spot) -> bool:
    """Fires: Ann attended the 3 May workshop | Ann attended last week's class
    Spares: Ann attended to the notes of the 3 May workshop | Ann completed the April report"""
    is_its_object = at.first - at.verb.head <= 1 + (at.before.kind == kinds.DETERMINER)
    is_an_occasion = at.verb.lemma == "attend" or at.family == Family.DATE
    return at.follows_its_verb and is_its_object and is_an_occasion and is_in_the_main_clause(at)


@attached(IF_AHEAD, role=Role.AT, family=Family.DATE, verb="schedule plan book arrange")
def occasion_that_is_set(at: Spot) -> bool:
    """Fires: Scheduled a 3 June meeting with sales
    Spares: Scheduled a reminder of the 3 June meeting | Planned the June budget"""
    is_its_object = 0 < at.first - at.verb.head <= 1 + (at.before.kind == kinds.DETERMINER)
    return is_its_object and at.after.norm in OCCASIONS and is_in_the_main_clause(at)


@attached(IF_AHEAD, role=(Role.BY, Role.BEFORE, Role.WITHIN))
def deadline_of_a_task(at: Spot) -> bool:
    """Fires: Jonas aims to paint the boat by June | Send the report by Friday | Agreed to pay by Friday
    Spares: Jonas had finished by March | Jonas likes Ann, who must leave by June"""
    is_meant = at.frame != Frame.BEHIND or at.verb.lemma in _MEANING_TO
    words = at.words[at.verb.head : at.first]
    is_one_clause = not any(word.kind in (kinds.WH, kinds.SUBORDINATOR, kinds.COMMA) for word in words)
    return is_meant and is_one_clause and _follows_the_main_verb(at)


@attached(IF_AHEAD, role=_BOUNDS, verb=_MEANING_TO)
def time_that_is_set(at: Spot) -> bool:
    """Fires: The review is scheduled for 3 June | Ann booked a flight on 3 June | It was moved to Friday
    Fires: Ann plans to visit Rome in June
    Spares: Ann booked a table last week | Ann moved on 3 May | Ann booked a cab for the party on 3 June
    Spares: Ann planned a sprint ending 3 June | Ann planned the budget for 2027 | Confirm the care for Friday"""
    if at.phrase.lead == "for" and at.verb.lemma in ("postpone", "delay", "defer", "move", "change"):
        return False  # the old time
    is_of_the_object = at.family in (Family.YEAR, Family.QUARTER) or at.verb.tense == Tense.IMPERATIVE
    if (
        at.phrase.lead == "for"
        and at.before.is_noun
        and is_of_the_object
        and at.verb.lemma in ("plan", "confirm", "set")
    ):
        return False
    is_set = at.phrase.lead in ("for", "to", "until") or at.verb.lemma in _LOOKING_AHEAD
    if not is_set or at.verb.lemma in ("prepare", "order", "request") or not _follows_the_main_verb(at):
        return False
    way = way_from(last_verb(at, _LEADING_ON)[0], at)
    # The first "for" of "is scheduled for a scan" names the occasion itself.
    is_its_own = way is not None and OF_A_TOPIC.isdisjoint(word.norm for word in way[at.verb.passive :])
    return is_its_own and not _comes_round(at)


@attached(FIRM, role=(Role.SINCE, Role.FOR, Role.SO_FAR, Role.PAST))
def how_long_it_has_held(at: Spot) -> bool:
    """Fires: Ann has been vegetarian since 2019 | Ann has kept bees for six years | Ann is a nurse since 2019
    Fires: Employed at Acme since 2019
    Spares: Ann reported a gain since March | Ann has read a lot over the past year | Merged the logs since March"""
    is_a_terse_state = at.verb.first == 0 and at.words[at.verb.head + 1].kind in (
        kinds.PREPOSITION,
        kinds.TO,
        kinds.SUBORDINATOR,
    )
    if at.verb.tense == Tense.PAST and not (is_a_terse_state and at.phrase.role == Role.SINCE):
        return False
    if (at.phrase.role == Role.PAST and at.phrase.lead != "for") or at.verb.lemma in ("say", "report", "note"):
        return False
    if at.phrase.lead is None and at.verb.lemma == "be" and at.subject.norm == "it":
        return False  # "It has been quite a year"
    return _follows_the_main_verb(at) and way_from(last_verb(at, PHASES | {"be"})[0], at) is not None


@attached(FIRM, role=(*_BOUNDS, Role.COMING, Role.MORE, Role.FOR), frame=NOT_BEHIND)
def time_of_the_plan_or_state(at: Spot) -> bool:
    """Fires: Ann is flying to Oslo next month | Ann will start running in June | The demo is on Friday
    Fires: Ann is away until Friday | The lease ends in December | Ann has an exam tomorrow
    Spares: Ann is saving for a house in 2028 | Her birthday is on 3 June | Ann might leave in June"""
    if at.verb.modal in ("would", "could", "might", "may") or not _follows_the_main_verb(at) or _comes_round(at):
        return False
    verb, lemma = last_verb(at, _LEADING_ON)
    if "deadline" in at.norms[verb : max(at.first - 4, 0)] or (at.phrase.range and lemma in ("expire", "end")):
        return False
    if at.before.norm in ("due", "scheduled", "planned", "booked") and lemma in ("have", "be"):
        return way_from(verb, replace(at, first=at.first - 1)) is not None
    if at.phrase.role in _POINTS and at.first > verb + 1:
        if "to" in (at.before.norm, at.phrase.lead) or (at.phrase.lead == "for" and at.before.kind == kinds.CONTENT):
            return False
        is_for_it = (
            at.phrase.lead in ("for", "to", "from") and at.phrase.range is None and at.before.is_noun and lemma != "be"
        )
        has_a_purpose = not {"for", "about", "towards", "toward"}.isdisjoint(at.norms[verb + 1 : at.first])
        if is_for_it or (has_a_purpose and (lemma == "be" or lemma not in TAKING_PART)):
            return False
    return _reaches(at, verb, lemma)


@attached(FIRM, frame=Frame.VERBLESS, role=frozenset(Role) - {Role.AFTER, Role.PAST})
def all_that_a_label_says(at: Spot) -> bool:
    """Fires: Dentist on Friday | Deadline: 3 June 2026 | Acme, analyst (1996-1998) | Vegetarian since 2019
    Spares: Budget for 2027 | Q3 2026 roadmap | Birthday: 3 June | Notes on the talk of 3 May 2026
    Spares: July 1 deadline (June 2026) | Dataset: 20,531 rows, Oct 2025 - Mar 2026"""
    is_last = not any(norm[0].isalnum() for norm in at.norms[at.pin_stop or at.stop :])
    if (
        not is_last
        or any(clause.verb for clause in at.clauses)
        or not is_in_the_first_sentence(at)
        or "\n" in at.message.strip()
    ):
        return False
    if not all(norm.isascii() for norm in at.norms[: at.first] if norm.isalpha()):
        return False  # words of another language may say that it is an end
    is_short = 0 < sum(norm[0].isalnum() for norm in at.norms[: at.first]) <= _LONGEST_LABEL
    is_a_topic = at.phrase.lead in ("for", "from") or at.comes_after(OF_A_TOPIC)
    is_an_aside = at.after.norm == ")" and (at.before.norm != "(" or at.cycle == "week" or at.family == Family.OFFSET)
    is_an_aside |= (at.after.norm == ")" and bool(at.others)) or (at.before.norm == "," and is_a_figure(at.earlier(3)))
    # "Quiet Sunday evening" tells of now.
    is_of_now = at.phrase.lead is None and at.last.norm in _PARTS_OF_A_DAY and at.opening.capital
    if is_an_aside or is_of_now or sum(map(ends_a_label, at.words[: at.first])) > 1:
        return False
    is_a_name = at.phrase.lead is None and at.family in (Family.YEAR, Family.QUARTER, Family.MONTH)
    is_about_it = at.phrase.role == Role.AT and (is_a_topic or is_a_name)
    return is_short and stands_free(at) and not (is_about_it or _comes_round(at))
