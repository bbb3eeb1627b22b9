"""Reasons to date a bare weekday, season, stamp, year or quarter."""

from memlab.extractor.english.context.doubtful.tables import PASSING, REASONS, TIMETABLED, Doubt, reason
from memlab.extractor.english.context.signs import (
    OCCASIONS,
    OCCURRENCES,
    PEOPLE,
    is_a_likely_year,
    is_in_a_long_text,
    is_personal,
    length_of_sentence,
    names_an_occasion,
)
from memlab.extractor.english.lexicon import function_words as kinds
from memlab.extractor.english.lexicon import listed
from memlab.extractor.english.lexicon.verb_classes import INTENDING, RESCHEDULING, SCHEDULED
from memlab.extractor.english.syntax.spots import Frame, Spot
from memlab.extractor.model import Tense

_OF_BUSINESS = listed("""revenue revenues sales results earnings profit goals targets target budget roadmap okrs
    planning plan launch review report numbers figures forecast growth taxes campaign priorities performance""")
_PLANNED = listed("planned plan plans scheduled due expected expect target deadline release removed remove")
_AMOUNTS = listed("total count size limit spread length value maximum minimum max score budget out")
_RANKED = listed("best worst top events highest biggest largest most first last")
_CUSTOMARY = listed("customary usual regular traditional routine tradition ritual")
_ADDRESSED = listed("guys folks lads bro mate dude man")
_ISSUED = listed("statement filing report paper post email note news press speech vote briefing letter")
_STAMP_LABELS = listed("""updated created completed started finished modified published posted submitted drafted
    generated deadline due time when window scheduled meeting interview call next""")


@REASONS.rule(False, doubt=Doubt.WEEKDAY, last="sun sat wed mon")
def short_name_as_a_noun(at: Spot) -> bool:
    """Fires: Then Sun inherited it | I dislike Sun's decision | […] We must solve SAT. | Clean up Sun/Solaris
    Spares: We swam Sun | Sun we swam"""
    is_lost = at.last.norm in ("sun", "sat") and is_in_a_long_text(at) and not at.others
    is_paired = at.after.norm == "/" and not at.later(2).cue
    return is_lost or is_paired or at.after.norm == "'s" or at.verb.first == at.stop


@REASONS.rule(False, doubt=Doubt.WEEKDAY, lead="in")
def start_of_a_name(at: Spot) -> bool:
    """Fires: I fixed it in Sunday Mode
    Spares: I came in Sunday | I came in Sunday I think"""
    return at.after.capital and at.after.kind == kinds.CONTENT


@REASONS.rule(False, doubt=Doubt.WEEKDAY)
def names_a_kind_of_thing(at: Spot) -> bool:
    """Fires: I fixed the Sunday row | Added Sunday Mode settings | It allows Sunday based weeks
    Fires: We checked the Friday and Saturday opening times
    Spares: I enjoyed the Sunday match | We swam Sunday guys | I saw her Sunday Ann said
    Spares: She said so in a Friday statement | We swam Sunday Ann says
    Spares: Sunday traffic was awful | The shop opens Sunday guys"""
    is_one_of_two = at.after.norm == "and" and at.later(2).cue and at.later(3).kind == kinds.CONTENT
    noun = at.later(3) if is_one_of_two else at.after
    if noun.norm in ("based", "opening", "closing"):
        return True
    if not noun.is_noun or noun.cue or noun.norm in _ADDRESSED or noun.norm in _ISSUED:
        return False
    follows_its_article = at.before.kind in (kinds.DETERMINER, kinds.PREPOSITION, kinds.ADJECTIVE)
    is_attributive = follows_its_article or (not at.opens and not is_personal(at))
    return is_attributive and OCCASIONS.isdisjoint(at.norms[at.stop : at.stop + 3])


@REASONS.rule(False, doubt=Doubt.WEEKDAY)
def things_of_each_week(at: Spot) -> bool:
    """Fires: User prepares elaborate Sunday dinners | I ran my customary Saturday upgrade
    Fires: I keep a Tuesday and Thursday routine
    Spares: I enjoyed the Sunday dinner | We swam Sunday guys | The shop opens Sunday unless it rains"""
    is_plural = at.after.is_noun and at.after.norm.endswith("s") and not at.after.capital
    is_described = at.before.kind in (kinds.ADJECTIVE, kinds.CONTENT, kinds.PREPOSITION, kinds.WH) or at.phrase.lead
    has_many = is_plural and is_described and at.after.norm not in _ADDRESSED and at.verb.head != at.first - 1
    return bool(has_many) or at.before.norm in _CUSTOMARY or not _CUSTOMARY.isdisjoint(at.norms[at.stop : at.stop + 4])


@reason(doubt=Doubt.WEEKDAY)
def weekday_of_a_deed(at: Spot) -> bool:
    """Fires: The court ruled Tuesday | The shop opens Friday | Are you there Friday? | The exam is Friday
    Fires: The single drops Friday | The pool is closed Friday | The tide is turning Friday
    Fires: Friday the big summer sale in town begins | Friday the band is playing in the old town hall
    Spares: Monday is the only day for it | Gym: Tuesday, Thursday, Saturday"""
    is_once = at.frame in (Frame.BEHIND, Frame.AHEAD) or at.verb.progressive or at.verb.lemma in TIMETABLED
    follows_a_verb = at.before.kind == kinds.CONTENT and at.before.forms > 0
    is_a_list = len(at.others) >= 2 and at.frame == Frame.VERBLESS
    return not is_a_list and (
        is_once or is_personal(at) or names_an_occasion(at) or at.comes_after(PASSING | {"it"}) or follows_a_verb
    )


@reason(doubt=Doubt.WEEKDAY, before="and or")
def shares_a_preposition(at: Spot) -> bool:
    """Fires: The long evening sessions are set for Tuesday and Thursday
    Spares: The best of the long evening sessions: Tuesday and Thursday"""
    is_joined = at.earlier(2).cue or at.earlier(2).norm == ")"
    return is_joined and any(other.first < at.first and other.phrase.lead for other in at.others)


@reason(doubt=Doubt.WEEKDAY)
def weekday_in_a_short_note(at: Spot) -> bool:
    """Fires: Friday then | Plumber Friday | Friday: the plumber, the roofer and the man for the gas
    Spares: Days: Tuesday, Thursday, Saturday | Acme (Sun) | Monday is the only day for it
    Spares: […] Monday: an article on sleep"""
    is_a_label = at.first <= 1 and at.after.norm == ":"
    is_short = length_of_sentence(at) <= 5 and at.before.norm != "("
    return len(at.others) < 2 and (is_a_label or is_short) and not is_in_a_long_text(at)


@REASONS.rule(False, doubt=Doubt.SEASON, modal="can")
def what_anyone_can_do(at: Spot) -> bool:
    """Fires: What can you grow during winter?
    Spares: I can come during winter"""
    return not at.clause_has({"i", "we", "me", "us"})


@reason(doubt=(Doubt.SEASON, Doubt.OWNER))
def in_someones_life(at: Spot) -> bool:
    """Fires: I am away at Christmas | The wedding is in the summer | Ann is visiting at Easter
    Spares: Advent leads up to Christmas | Singing at Christmas"""
    is_arranged = (at.verb.progressive and at.verb.tense == Tense.PRESENT) or at.verb.lemma in INTENDING
    return is_personal(at) or names_an_occasion(at) or is_arranged


@reason(doubt=Doubt.MONTH)
def month_of_a_plan_or_a_paper(at: Spot) -> bool:
    """Fires: […] A count is planned in October.
    Fires: […] We are away in October.
    Fires: […] The fair opens in October.
    Fires: […] Here is the October invoice.
    Spares: […] The feast is in January."""
    is_a_source = at.phrase.range is None and at.phrase.lead in ("for", "from", "to", "of", "dated")
    is_of_a_thing = is_a_source or (not at.phrase.lead and at.after.is_noun)
    is_planned = at.verb.lemma in SCHEDULED - {"be", "have"} or at.verb.progressive or at.comes_after(_PLANNED)
    return (
        is_of_a_thing or is_planned or at.clause_has(PEOPLE - {"you", "your", "they", "them"}) or names_an_occasion(at)
    )


@reason(doubt=Doubt.OWNER)
def paper_of_that_day(at: Spot) -> bool:
    """Fires: Attached are today's notes | Here are the new set of today's figures
    Spares: Add styling for yesterday's tasks"""
    return not (_ISSUED | _OF_BUSINESS | {"notes", "agenda", "schedule"}).isdisjoint(at.norms[at.stop : at.stop + 4])


@reason(doubt=Doubt.SEASON)
def due_or_booked_for_a_season(at: Spot) -> bool:
    """Fires: The bridge opens in the spring | Home for Christmas!
    Spares: The park is open in spring | An illustration for Valentine's Day, with hearts and a red border"""
    return at.verb.lemma in TIMETABLED or at.comes_after({"due", "home", "back", "ready"})


@reason(doubt=Doubt.STAMP)
def stamp_with_a_label(at: Spot) -> bool:
    """Fires: ## Session 2026-05-13 10:00:07 | […] Last updated: 2026-05-12 10:00:07
    Fires: sync 2026-05-12 10:00:07 | […] ## Sync 2026-05-12 10:00:07
    Fires: […] - sync 2026-05-12 10:00:07 | […] **Looked into:** 2026-05-12T10:00:07Z
    Fires: […] Date: 12 May 2026, 10:00
    Fires: # Decision\\n\\nDate: 2026-05-12T10:00:07Z\\n\\nBy: Ann\\nStatus: open
    Spares: […] sync 2026-05-12 10:00:07 | […] Date: Tue May 12 10:00:07 2026"""
    is_a_date_line = (
        at.earlier(2).norm == "date" and at.when is not None and (at.when.grain == "minute" or at.message[0] == "#")
    )
    is_a_field = at.before.norm == ":" and at.first <= 4 and "**" in at.message[max(at.offset - 2, 0) : at.offset + 40]
    is_labelled = is_a_date_line or is_a_field or at.comes_after(_STAMP_LABELS)
    return is_labelled or at.place.is_heading or at.place.is_item or at.message.count("\n") < 4


@reason(doubt=Doubt.YEAR)
def year_of_something_that_happened(at: Spot) -> bool:
    """Fires: I recall the flood of 1998 | It honours the Riders of 1961 | It is the best film of 2019
    Fires: I look back to the flu of 1918.
    Spares: It has a total of 2019 | It has a spread of 2000 | Toolkit Pro 2026.4.2 is out"""
    is_in_prose = is_a_likely_year(at.last) and at.closes and at.before.norm not in _AMOUNTS
    return is_in_prose or at.before.norm in OCCURRENCES or at.before.capital or at.comes_after(_RANKED)


@reason(doubt=Doubt.QUARTER)
def quarter_of_a_business(at: Spot) -> bool:
    """Fires: Q3 sales fell | We had a good Q3 | It is scheduled for Q3 | It slipped to Q4
    Spares: Q2 (ticket 88): add an index | Q4. Why do we care? | We plan for h2 | The Q3 pin is bent
    Spares: Q2: why do we care? | We report such an error since H2 allows it | I end it on Q2"""
    is_a_label = at.opens and at.after.kind == kinds.BREAK
    letter = at.words[at.stop - 2].text
    is_planned = at.phrase.lead in ("for", "to") and (at.comes_after(_PLANNED) or at.verb.lemma in RESCHEDULING)
    is_someones = is_personal(at) and letter.lower() == "q" and at.phrase.lead != "on"
    beside = at.norms[max(at.first - 2, 0) : at.stop + 2]
    is_of_business = at.clause_has(_OF_BUSINESS) if letter.lower() == "q" else not _OF_BUSINESS.isdisjoint(beside)
    return (is_of_business or is_planned or is_someones) and not is_a_label and letter != "h"
