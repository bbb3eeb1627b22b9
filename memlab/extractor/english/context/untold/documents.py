"""A document is read on any day. Its "next week" is mostly that of whoever follows it, unless it tells some news."""

import re
from functools import lru_cache

from memlab.extractor.english.context.signs import (
    OCCASIONS,
    WRITERS,
    is_in_a_long_text,
    is_laid_out,
    is_of_the_writers_life,
    length_of_sentence,
    names_an_occasion,
)
from memlab.extractor.english.context.untold.table import veto
from memlab.extractor.english.lexicon import function_words as kinds
from memlab.extractor.english.lexicon import listed
from memlab.extractor.english.syntax.spots import NOT_BEHIND, Frame, Spot
from memlab.extractor.model import Role, Tense
from memlab.extractor.times.when import Family

_HAS_A_WRITER = re.compile(r"\b(?:I|i(?!\.)|[Mm]y|[Ww]e|[Oo]ur|[Tt]hanks|Hi|Hello|Dear|Cheers|[Rr]egards)\b").search
_HEADS_NEWS = re.compile(
    r"\d[-:/]\d\d|\d{4}|\b(?:next|plan|to-? ?do|pending|action|status|tomorrow|today|tonight|remind|upcoming|follow"
    r"|announce|news|updates|agenda)",
    re.IGNORECASE,
).search
_OF_NEWS = listed("scheduled planned expected waiting pending deadline reminder todo")
_ON_THE_CALENDAR = frozenset({Family.DATE, Family.NUMERIC, Family.NUMBERED_WEEK, Family.YEAR, Family.DECADE})
_FLOATING = frozenset(Family) - _ON_THE_CALENDAR
_TOLD_OF_TODAY = listed("want need plan hope announce release publish ship introduce launch")
_TERSE = 9
_COMPARING = "as like than unlike similar identical same different differs unchanged vs vs. versus matches"


@lru_cache(maxsize=1)
def _is_impersonal(message: str) -> bool:
    return _HAS_A_WRITER(message) is None


def _is_in_a_document(at: Spot) -> bool:
    """Text under a heading that announces no news, or a long one with markup, in which no writer appears."""
    if at.place.heading:
        return not _HEADS_NEWS(at.place.heading)
    is_marked_up = at.place.is_item or "`" in at.message or "**" in at.message
    return is_marked_up and is_in_a_long_text(at) and _is_impersonal(at.message)


def _floats(at: Spot) -> bool:
    names_its_day = at.cycle == "year" and at.family in (Family.DAY_AND_TIME, Family.ZONED)
    return not (at.is_explicit or names_its_day)


def _tells_news(at: Spot) -> bool:
    is_named = at.subject.kind == kinds.CONTENT and at.subject.text.istitle() and at.verb.first > 1
    is_someones = is_named or at.subject.norm in ("he", "she") or at.sentence_has(WRITERS)
    is_under_way = at.verb.progressive and at.verb.tense == Tense.PRESENT
    is_for_anyone = at.sentence_has({"you", "your"}) and not at.clause_has(WRITERS)
    return not is_for_anyone and (is_someones or is_under_way or at.clause_has(_OF_NEWS) or names_an_occasion(at))


@veto(family=_FLOATING, frame=NOT_BEHIND)
def rule_of_a_document(at: Spot) -> bool:
    """Fires: ## Refunds\\nThe office will check each claim for a refund within three days of getting it
    Fires: ## Keys\\nA key for the setup of a new device expires in 5 minutes and works only once
    Fires: […] - A claim for a refund of the fare will be checked and paid in 3 days.
    Spares: […] A claim for a refund of the fare will be checked and paid in 3 days.
    Spares: A key for the setup of a new device expires in 5 minutes and works only once
    Spares: ## Keys\\nThe key expires tomorrow | ## Keys\\nWe will replace the key for the setup of devices next week
    Spares: ## Announcements\\nThe votes for the two open seats on the board go out next week
    Spares: ## Next steps\\nThe office will check each of the old claims for a refund next week
    Spares: ## Keys\\nThe key for the setup of a new device expires on 3 June and works only once
    Spares: ## Keys\\nThe change of the key for the setup of new devices is scheduled for next week"""
    return length_of_sentence(at) > _TERSE and _floats(at) and _is_in_a_document(at) and not _tells_news(at)


@veto(family=_FLOATING, frame=Frame.BEHIND)
def past_of_any_reader(at: Spot) -> bool:
    """Fires: ## Cases\\nFor the past two months, you have kept the hour free | ## Tips\\nRead what you wrote last year
    Spares: You wrote it last year | ## Cases\\nI read what you wrote last year | ## Tips\\nYou wrote it in 2019"""
    is_the_readers = at.clause_has({"you", "your"}) and not at.sentence_has(WRITERS)
    return is_the_readers and _floats(at) and _is_in_a_document(at)


@veto(role=(Role.PAST, Role.FOR), family=Family.LENGTH)
def window_that_picks_things(at: Spot) -> bool:
    """Fires: ## Seats\\nRemove the members who have been idle for 90 days
    Fires: ## Status\\nIt counts the sessions (files changed in the last 2 hours)
    Spares: Members who have been idle for 90 days become guests | ## Seats\\nAnn has been idle for 90 days
    Spares: ## Seats\\nI met members who have been idle for 90 days"""
    if not (at.place.heading or is_in_a_long_text(at)) or at.sentence_has(WRITERS):
        return False
    opening = at.clause.first
    picks = at.norms[opening] in ("who", "that", "which") and at.norms[opening - 1].endswith("s")
    is_an_aside = at.norms[opening] == "(" or at.before.norm == "("
    main = at.clauses[0].verb
    return picks or (is_an_aside and (main is None or main.tense != Tense.PAST))


@veto(role=Role.FOR, lead="for")
def length_that_a_rule_requires(at: Spot) -> bool:
    """Fires: ## Release\\n- Confirm that the beta has soaked for 3 days | ## Roles\\n- Member for at least 6 months
    Spares: ## Status\\n- The beta has soaked for 3 days | ## Roles\\n- Ann has been a member for 6 months
    Spares: Member for at least 6 months | ## Release\\nThe beta has soaked for 3 days"""
    return is_laid_out(at) and _is_in_a_document(at) and not _tells_news(at) and not at.subject.capital


@veto(last="today", before=_COMPARING)
def as_things_are_today(at: Spot) -> bool:
    """Fires: […] Show the menu as today. | […] The output is identical to today.
    Spares: I want more days like today | […] I feel lost on days like today. | […] It is cold today."""
    return (is_in_a_long_text(at) or bool(at.place.heading)) and not is_of_the_writers_life(at)


@veto(opening="today from to in", last="today")
def today_of_a_design(at: Spot) -> bool:
    """An essay or a design says "today" of how things stand, in any tense. It needs a writer's or a day's doings.

    Fires: ## Loans\\nThis code will not compile today | […] Today it opens with a `list`.
    Fires: ## Loans\\nIn the `fast` mode I can write the whole function today
    Spares: This code will not compile today | ## Loans\\nI will fix the map of keys today
    Spares: ## Loans\\nThe map of the keys for the old store broke today | ## Loans\\nIt ships today
    Spares: ## Loans\\nThe talk on the map of the keys is at the meeting today"""
    is_technical = "`" in at.message and is_in_a_long_text(at)
    if not (is_technical or (at.place.heading and _is_in_a_document(at))) or at.after.norm == "'s":
        return False
    if at.verb.tense == Tense.PAST and not at.verb.modal:
        return False
    is_own_doing = at.subject.norm in ("i", "we") and (
        at.verb.progressive or at.verb.perfect or at.verb.tense == Tense.FUTURE or at.verb.lemma in _TOLD_OF_TODAY
    )
    is_a_note = length_of_sentence(at) <= (_TERSE if is_laid_out(at) else 3)
    is_booked = at.closely_follows(OCCASIONS, 2)
    return not (is_own_doing or is_a_note or is_booked or at.verb.lemma in ("feel", "mark"))


@veto(family=(Family.OFFSET, Family.END), tense=(Tense.IMPERATIVE, Tense.NONE))
def step_of_a_routine(at: Spot) -> bool:
    """Fires: ## Each night\\n1. Read today's plan | ## Start\\n- Propose tomorrow's plan
    Spares: ## Next steps\\n1. Read today's plan | ## Start\\n- Call Ann tomorrow | Read today's plan"""
    return at.after.norm == "'s" and at.place.is_item and _is_in_a_document(at) and not _tells_news(at)


@veto(role=(Role.WITHIN, Role.PAST, Role.COMING), family=Family.LENGTH)
def term_of_an_agreement(at: Spot) -> bool:
    """Fires: The partner shall delete it within 30 days | We will delete it within 30 days after the end of the deal
    Spares: I shall delete it within 30 days"""
    is_a_duty = at.verb.modal == "shall" and at.subject.norm not in ("i", "we")
    return is_a_duty or (at.phrase.role == Role.WITHIN and at.after.norm in ("after", "upon"))
