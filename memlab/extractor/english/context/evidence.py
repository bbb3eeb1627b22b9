"""Words that are mostly no date ("May", "Sat", "2019"), and what shows one to be a date without a preposition."""

from functools import partial
from itertools import takewhile

from memlab.extractor.engine.rules import RuleTable
from memlab.extractor.english.context.signs import OCCURRENCES, is_a_likely_year
from memlab.extractor.english.lexicon import function_words as kinds
from memlab.extractor.english.lexicon import listed
from memlab.extractor.english.lexicon.inflection import GERUND, PAST
from memlab.extractor.english.lexicon.names import GIVEN_NAMES
from memlab.extractor.english.syntax.spots import WORD_TRIGGERS, Spot
from memlab.extractor.times.when import Family

EVIDENCE = RuleTable[Spot, bool](
    "a date", False, WORD_TRIGGERS, otherwise="no date: nothing beside it shows it to be one"
)
shown = partial(EVIDENCE.rule, True)

_SCORING = listed("get score rate give make win hit answer miss pass go eat use take add cut split finish")
_SAID_WITH_A_BARE_DATE = listed("start begin end expire leave arrive return open close launch ship")
_THINGS = listed("version edition resolution station television building painting ring calculation")
_MILESTONES = listed(
    "died graduated founded established born joined married retired released releases published built est."
)
_WORKS = listed("novel film movie album song book paper article")
_NOUN_PARTS = (kinds.CONTENT, kinds.ADJECTIVE)
_COPULAS = "is 's was be are"


@shown(family=Family.POSSESSIVE)
def owner_without_apostrophe(at: Spot) -> bool:
    """Fires: I loved saturdays party | I loved saturdays (9 May 2026) party
    Spares: I like the saturdays vibe | On sundays dads cook | I like sundays a lot | I hate mondays meetings
    Spares: I like saturdays (mostly) | I like saturdays after 5pm"""
    owns = at.after.is_noun and not at.after.norm.endswith("s")
    return (owns or (at.after.norm == "(" and at.later(2).cue)) and at.before.norm not in ("the", "on", "my", "these")


@shown(opening="sat", family=Family.WEEKDAY)
def sat_ends_a_clause(at: Spot) -> bool:
    """Fires: we have the match sat
    Spares: the cat sat | we all came in and sat | then the old cat sat down | we all love the warm sun"""
    return at.closes and at.before.kind in (kinds.CONTENT, kinds.AUXILIARY) and at.first > 2


@shown(family=Family.WEEKDAY)
def short_weekday(at: Spot) -> bool:
    """Fires: Dentist Wed | Sat: laundry | Dentist Sat
    Fires: Gym WED with Ann | DENTIST WED THANKS | Move the dentist Wed to the other clinic
    Spares: I love the Sun | We met Sun Li | Sat by the pool | lots of sun
    Spares: Keep it wed to its figure | Pick the right SAT word | I like the Friday
    Spares: Sun, moon and stars | C ' mon"""
    is_an_acronym = at.opening.text.isupper() and at.after.text.islower() and at.after.kind == kinds.CONTENT
    is_a_verb = at.opening.text == "wed" and at.after.norm == "to"
    if is_an_acronym or is_a_verb or at.opening.norm == "the" or at.opening.text in ("sat", "sun"):
        return False
    is_a_word = at.before.kind in (kinds.DETERMINER, kinds.SUBJECT) or at.before.norm in ("'", "of")
    is_a_word |= at.opens and at.opening.norm in ("sat", "sun") and at.after.kind != kinds.SUBJECT
    return at.after.norm == ":" or not (is_a_word or (at.after.capital and at.after.kind == kinds.CONTENT))


@shown(after=": -", family=(Family.YEAR, Family.NUMERIC, Family.CLOCK, Family.MONTH))
def heads_an_entry(at: Spot) -> bool:
    """Fires: 2019: moved to Oslo | 3/14: saw the vet | Career (2019: moved to Oslo)
    Spares: May: are you there? | Room 2019: closed | It is 5 * (1/8 - 2/9) | April: are you there?
    Spares: Easter: a short history | It fell (1500 -> 450 tokens)"""
    is_arithmetic = at.before.norm == "(" and (at.family == Family.NUMERIC or at.later(2).kind == kinds.NUMBER)
    return at.opens and at.opening.norm not in GIVEN_NAMES and not is_arithmetic


@shown(family=Family.YEAR)
def year_of_an_occurrence(at: Spot) -> bool:
    """Fires: I recall the 1998 flood | He led the 2004 rebuilding | I recall Japan's 2011 earthquake
    Fires: It is a 1996 novel
    Fires: I had a 2018 diagnosis | I like your 2023 recycling campaign | I read her 2024 court reform proposals
    Spares: I drive my 2015 hatchback | I own the 2015 edition | We had 2000 floods | It was a 3000 crash
    Spares: I drive a 2004 Expedition | I took my 2015 hatchback to a race"""
    nouns = [*takewhile(lambda word: word.kind in _NOUN_PARTS and not word.capital, at.words[at.stop : at.stop + 4])]
    is_a_deed = at.after.norm.endswith(("ing", "tion", "sion", "sis")) and at.after.norm not in _THINGS
    has_happened = any(word.norm.removesuffix("s") in OCCURRENCES or word.norm in OCCURRENCES for word in nouns)
    has_happened |= any(word.norm in _WORKS for word in nouns)
    has_article = at.before.kind == kinds.DETERMINER or at.before.norm in ("'s", "her")
    return has_article and "1800" < at.opening.norm < "2100" and bool(nouns) and (is_a_deed or has_happened)


@shown(before="(", after=")", family=Family.YEAR)
def year_of_a_named_thing(at: Spot) -> bool:
    """Fires: I studied the Treaty of Portsmouth (1905)
    Spares: I raised the limit (2000) | I know Room Two (4000)
    Spares: We filled Carnegie Hall (2000 seats) | Tickets (2000) | I read Psalm Two (19:14)
    Spares: Sold (Ann paid Ben, 2000)"""
    return at.earlier(2).text.istitle() and at.first > 2 and "1800" < at.opening.norm < "2040"


@shown(before="hello goodbye bye due", family=Family.YEAR)
def year_greeted_or_due(at: Spot) -> bool:
    """Fires: Goodbye 2025
    Spares: Hello 2000 fans | Goodbye April"""
    return not at.after.is_noun


@shown(family=Family.YEAR)
def year_after_a_milestone(at: Spot) -> bool:
    """Fires: Graduated 2009 | Founded: 2019 | Ann Roy (appointed 2020) | Next halving: ~2028
    Spares: Built 2000 houses | We scored 2000 | Ann Roy (scored 4000) | Tickets: ~2000"""
    is_a_gloss = at.earlier(2).norm == "(" and at.after.norm == ")" and at.before.forms & PAST > 0
    is_foreseen = at.before.norm == "~" and "next" in at.norms[: at.first]
    milestone = at.earlier(2) if at.before.norm in (":", "]") else at.before
    return (
        milestone.norm in _MILESTONES or (is_a_likely_year(at.opening) and (is_a_gloss or is_foreseen))
    ) and not at.after.is_noun


@shown(before="was", family=Family.YEAR)
def year_as_the_answer(at: Spot) -> bool:
    """Fires: It was 2019, I think
    Spares: The score was 2019 | It was 4000 | It was 2000 votes | It cost 2000"""
    return at.earlier(2).norm in ("it", "that") and at.closes and at.opening.norm[:2] in ("19", "20")


@shown(before=",", family=Family.YEAR)
def year_after_an_offset(at: Spot) -> bool:
    """Fires: We met ages ago, 2011 maybe
    Spares: We met, 2011 maybe | Years ago, 2000 fans came | Years ago, 1/2 of it was forest
    Spares: Years ago about 2000 of them came"""
    return at.earlier(2).norm in ("ago", "back") and not at.after.is_noun


@shown(after="was will is had has might", family=Family.YEAR)
def year_as_subject(at: Spot) -> bool:
    """Fires: 2019 was hard | 2027 is going to be better | 2012 had the closest race | Hopefully 2027 will be better
    Spares: Room 2019 was cold | 2000 of them came | 2000 is the limit | 2019 is a prime"""
    is_said_of_a_year = at.after.norm != "is" or at.later(2).norm in ("going", "gonna", "shaping", "almost")
    opens = at.opens or at.before.norm in ("hopefully", "hope", "think", "so", "but")
    return opens and (at.after.norm in ("was", "will") or (is_said_of_a_year and is_a_likely_year(at.opening)))


@shown(before_lemma="spend", family=Family.YEAR)
def year_spent(at: Spot) -> bool:
    """Fires: I spent 2019 travelling
    Spares: I spent 2019 on rent | I saw 2000 marching | I spent 1/2 paying rent"""
    return at.after.forms == GERUND


@shown(before="the my our your", family=Family.MONTH)
def month_of_a_thing(at: Spot) -> bool:
    """Fires: I paid the March invoice
    Spares: I joined the march downtown | I like the March Hare | I love the March | I ate my Easter egg"""
    return at.opening.capital and at.after.kind == kinds.CONTENT and not at.after.capital


@shown(before=_COPULAS, family=Family.MONTH)
def month_as_the_answer(at: Spot) -> bool:
    """Fires: The deadline is May
    Spares: Her name is May | It is May coming up | All we do is march | My favourite holiday is Easter"""
    return at.opening.capital and at.closes and at.earlier(2).norm != "name"


@shown(family=Family.HOLIDAY)
def holiday_that_was_kept(at: Spot) -> bool:
    """Fires: Easter was lovely | We spent Easter in Rome
    Spares: I love Easter | We spend Christmas money | the easter was wet | April was kind to me"""
    is_kept = at.before.lemma in ("spend", "celebrate") and not at.after.is_noun
    return at.opening.capital and (is_kept or at.after.norm == "was")


@shown(before="out", family=Family.NUMERIC)
def day_of_release(at: Spot) -> bool:
    """Fires: New album out 3/14
    Spares: Get out 3/14 | Album out 3.14 | Take the bins out 3/4 mile"""
    return "/" in at.opening.norm and at.earlier(2).is_noun and not at.after.is_noun


@shown(family=Family.NUMERIC)
def day_after_a_dated_verb(at: Spot) -> bool:
    """Fires: Admitted 3/14 | It expires 6/14 | Moved out 3/14
    Spares: Scored 3/14 | Released 3.14 | Shoes 3/14 | Selected 11/24 nodes | I had 3/14 | Attached 2/2"""
    has_particle = at.before.norm in ("out", "off", "up")
    verb = at.earlier(2) if has_particle else at.before
    happened = verb.forms & PAST > 0 and (has_particle or verb.lemma not in _SCORING)
    return (
        len(set(at.opening.norm.split("/"))) > 1
        and verb.kind == kinds.CONTENT
        and (happened or verb.lemma in _SAID_WITH_A_BARE_DATE)
        and not at.after.is_noun
    )


@shown(opening="the", family=Family.DAY_OF_MONTH)
def ordinal_in_figures(at: Spot) -> bool:
    """Fires: Payday is the 25th
    Spares: She was the fifth | He rang the 5th time | I chose the 5"""
    ordinal = at.words[at.first + 1]
    return at.closes and ordinal.kind == kinds.NUMBER and not ordinal.norm.isdigit()


@shown(before=_COPULAS, family=Family.CLOCK)
def time_as_the_answer(at: Spot) -> bool:
    """Fires: My slot is 16:30
    Spares: The ratio is 16:10 wide | The score is 3/14 | Read John 3:16"""
    return at.closes


@shown(after="(", family=Family.CLOCK)
def pinned_time_of_an_entry(at: Spot) -> bool:
    """Fires: 22:58 (3 March 2026, 22:58): tried the new key | 22:58 (yesterday): tried the new key
    Fires: 22:58 (on Friday): tried the new key
    Spares: Read John 3:16 (3 March 2026) | 16:10 (wide): the new screen"""
    return at.opens and (at.later(2).cue or at.later(3).cue)


@shown(before="(", after=")", family=Family.YEAR)
def year_of_a_label(at: Spot) -> bool:
    """Fires: Phase 1 (2007): scanned the archives
    Spares: Tickets (2000): sold out | I raised the limit (2007)"""
    return at.later(2).norm == ":" and is_a_likely_year(at.opening)
