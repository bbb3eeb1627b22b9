"""Time words in the names of people, streets and works: "April Chen", "Tomorrow Never Dies"."""

from itertools import pairwise, takewhile

from memlab.extractor.english.context.lookalikes.tables import FALSE_ENDS, TIMES, veto
from memlab.extractor.english.context.signs import is_in_capitals
from memlab.extractor.english.lexicon import function_words as kinds
from memlab.extractor.english.lexicon import listed
from memlab.extractor.english.lexicon.inflection import PARTICIPLE
from memlab.extractor.english.lexicon.names import GIVEN_NAMES
from memlab.extractor.english.syntax.spots import Spot
from memlab.extractor.english.syntax.tokens import PADDING, Word
from memlab.extractor.times.when import Family

_SHORT_MONTHS = listed("dec sep mar oct apr aug jan nov")
_WORKS = listed("song film movie album book novel band")
_NAMES = listed("name nickname codename surname password")
_STREETS = """street st drive dr avenue ave road rd lane boulevard blvd way square movement revolution island islands
    harbor harbour creek lake hill"""
_USUALLY_SMALL = listed(
    "today tomorrow yesterday tonight night morning day days week month year later summer weekend ago"
)
_NOUN_PARTS = (kinds.DETERMINER, kinds.ADJECTIVE, kinds.ADVERB, kinds.CONTENT)
_IN_TITLES = TIMES - {
    Family.HOLIDAY,
    Family.DATE,
    Family.NUMERIC,
    Family.DAY_AND_TIME,
    Family.ZONED,
    Family.CLOCK,
    Family.MONTH,
}


def _is_proper(word: Word) -> bool:
    return word.kind == kinds.CONTENT and word.text.istitle()


def _stands_out(at: Spot) -> bool:
    """Whether its capital tells anything, as it does not in a headline."""
    return at.last.text.istitle() and any(
        word.kind in (kinds.CONTENT, kinds.AUXILIARY) and word.text.islower() for word in at.words
    )


def _opens(at: Spot) -> bool:
    return at.words[at.start - 1].kind in (kinds.BREAK, kinds.MARK)


def _follows_a_name(at: Spot) -> bool:
    return at.words[at.start - 1].capital and at.words[at.start - 1].kind == kinds.CONTENT


@veto(after=_STREETS, family=TIMES - {Family.CLOCK, Family.DAY_AND_TIME})
def street_or_movement(at: Spot) -> bool:
    """Fires: I live at 1600 August Drive | We stayed on Easter Island
    Spares: I left on Friday way too late | Meet at 5pm St Pancras"""
    return at.after.capital


@veto(before="copy class review", lead="of")
def copy_of_a_work(_: Spot) -> bool:
    """Fires: I lost my copy of 1984
    Spares: I loved the heat of 1984"""
    return True


@veto(before_lemma="inspir inspire write sing direct paint influenc influence", lead="by")
def made_by_someone(at: Spot) -> bool:
    """Fires: I am inspired by autumn
    Spares: I will write by autumn | It must be finished by autumn"""
    return at.before.forms & PARTICIPLE > 0


@veto(last="midnight", family=Family.CLOCK, lead=(None, "to", "with", "for"))
def midnight_of_a_thing(at: Spot) -> bool:
    """It would put the thing at the end of the day that is named with it, where the start is as likely.

    Fires: The midnight check ran on 3 May | We went to midnight mass
    Spares: It ran at midnight | It was midnight when I left | Give before our midnight deadline"""
    return at.after.kind == kinds.CONTENT and at.after.norm != "deadline"


@FALSE_ENDS.rule(True, last="midnight midday noon", family=Family.DAY_AND_TIME)
def hour_of_the_next_noun(at: Spot) -> bool:
    """Fires: Log the 2026-05-12 midnight check
    Spares: It ran on 2026-05-12 at midnight sharp | It is due Friday midnight"""
    return at.after.is_noun and at.norms[at.stop - 2] not in ("at", "by", "12")


@veto(last="sun")
def the_sun(at: Spot) -> bool:
    """Fires: I hid from the midday sun | I work at the lab on SUN | It runs on Sun Solaris
    Fires: It failed on Sun consoles | Use it on Sun OS
    Spares: I fly on Sun | We left at noon Sun | I fly on sun Ann says"""
    is_a_maker = _is_proper(at.after) or at.after.text == "OS" or (at.after.is_noun and at.after.norm.endswith("s"))
    is_a_brand = at.last.text == "SUN" or (at.last.capital and is_a_maker)
    return is_a_brand or (at.words[at.stop - 2].norm in ("midday", "noon", "midnight") and not at.last.capital)


@veto(lead=None, family=Family.QUARTER)
def model_of_a_brand(at: Spot) -> bool:
    """Fires: I drive an Audi Q3
    Spares: Acme Q3 was weak | We missed the big Q3 | I joined Acme in Q3"""
    return _is_proper(at.before) and at.first > 1


@veto(before=",", after="(")
def dateline(at: Spot) -> bool:
    """Fires: OSLO, March 3 (Reuters) - Oil fell
    Spares: Oslo, March 3 (Ann came) | OSLO, March 3 (a cold day) | NASA launches on March 3 (Florida)
    Spares: FYI, Friday is Ann's party"""
    return at.words[0].text[1:].isupper() and at.later(2).capital


@veto(
    before=_WORKS | listed("called named titled entitled nicknamed show podcast"),
    opening="today tomorrow yesterday last next this the tonight",
)
def title_of_a_work(at: Spot) -> bool:
    """Fires: I love the song Yesterday
    Spares: I heard the song yesterday"""
    return at.opening.capital


@veto(before="called named", lead=None)
def what_it_is_called(at: Spot) -> bool:
    """Fires: I have a dog called Friday | She is called Friday
    Spares: Sam called Friday | my sister called last week | My sister called On Friday | she called Friday"""
    thing = at.earlier(2)
    return at.opening.capital and (thing.norm in ("is", "'s") or (thing.kind == kinds.CONTENT and not thing.capital))


@veto(before="is 's was", lead=None)
def what_a_name_is(at: Spot) -> bool:
    """Fires: Her nickname is Friday
    Spares: The exam is Friday | The name day is next week"""
    return at.stop - at.first == 1 and not _NAMES.isdisjoint(at.norms[: at.first])


@veto(before="is 's was", opening=GIVEN_NAMES)
def asked_after(at: Spot) -> bool:
    """Fires: How is April?
    Spares: The deadline is April | How was Friday?"""
    return at.earlier(2).norm == "how"


@veto(after="is", lead=None)
def said_to_be_a_work(at: Spot) -> bool:
    """Fires: Yesterday is my favourite song
    Spares: Tomorrow is my book club | Tomorrow is when I get the book | Yesterday was my first film
    Spares: The pick for Friday is a film"""
    complement = [*takewhile(lambda word: word.kind in _NOUN_PARTS, at.words[at.stop + 1 : at.stop + 9]), *PADDING]
    return any(word.norm in _WORKS and after.kind != kinds.CONTENT for word, after in pairwise(complement))


@veto(lead=None, family=Family.MONTH)
def month_in_a_title(at: Spot) -> bool:
    """Fires: I love September by Earth Wind | We met October Jones
    Spares: I was busy all of September by choice | I like September in Rome | I like September by the sea"""
    return _is_proper(at.after) or (at.after.norm == "by" and _is_proper(at.later(2)))


@veto(last=GIVEN_NAMES, family=Family.MONTH)
def month_as_a_person(at: Spot) -> bool:
    """Fires: I wrote to April Chen | I went to June's party | It was sent by April CHEN
    Fires: She is in August Weber's group
    Spares: In April Chen left | It moved to April | We met in late April Chen | It is set for September's meeting"""
    has_a_sure_lead = at.phrase.lead in ("in", "during", "since", "until", "through", "throughout")
    is_a_surname = _is_proper(at.after) or (at.phrase.lead == "by" and at.after.capital and at.after.is_noun)
    owns_a_thing = is_a_surname and at.later(2).norm == "'s" and not _opens(at) and at.first > 0
    return owns_a_thing or (not has_a_sure_lead and (is_a_surname or at.after.norm == "'s"))


@veto(last=_USUALLY_SMALL, lead=None)
def title_after_initials(at: Spot) -> bool:
    """Fires: USA Today.
    Spares: OK today. | Done Today. | I fly to NYC Friday. | OK Today."""
    return at.before.text.isupper() and at.before.kind == kinds.CONTENT and at.last.text.istitle()


@veto(family=_IN_TITLES)
def title_by_itself(at: Spot) -> bool:
    """Fires: Saturday Night Live
    Spares: See You Friday Ann Lee | friday Ann | 5 June Rome | Tomorrow Ann swims"""
    return len(at.words) - len(PADDING) < 4 and at.last.text.istitle() and _is_proper(at.after) and not _stands_out(at)


@veto(last=_USUALLY_SMALL, family=_IN_TITLES)
def title_of_several_words(at: Spot) -> bool:
    """Fires: We watched Saturday Night Live | Last Week Tonight is funny | Next Year is on the radio
    Fires: We watched Last Week again | This Week on perl5-porters is out
    Spares: Last Week we swam | We swam last Week"""
    if at.stop - at.start < 2 or not at.words[at.start].capital or not _stands_out(at):
        return False
    is_a_column = at.opening.norm == "this" and at.after.norm in ("in", "on")
    return not _opens(at) or at.after.capital or at.after.kind == kinds.AUXILIARY or is_a_column


@veto(last=_USUALLY_SMALL, family=_IN_TITLES)
def title_of_one_word(at: Spot) -> bool:
    """Fires: Vet Today is suing | We watched Tomorrow Never Dies | I love Yesterday by the Beatles
    Spares: Today Ann left | I left Today | So Today I left | Cost Today: $4 of the limit"""
    in_a_title = (
        (at.after.text.istitle() and at.after.norm != "i")
        or (_follows_a_name(at) and at.after.norm != ":")
        or (at.after.norm == "by" and not at.later(2).cue)
    )
    return in_a_title and at.stop - at.start == 1 and not _opens(at) and _stands_out(at)


@veto(lead=None, family=Family.WEEKDAY)
def weekday_opens_a_name(at: Spot) -> bool:
    """Fires: Sunday Adeyemi, a trader, lost it all | I read the Sunday Times
    Spares: I left Sunday Ann said | Sunday we swam | Yesterday Ann left | Sunday Morning Yoga With Ann"""
    return _is_proper(at.after) and (_opens(at) or at.before.kind == kinds.DETERMINER) and _stands_out(at)


@veto(lead=None, family=Family.WEEKDAY)
def weekday_ends_a_name(at: Spot) -> bool:
    """Fires: Ruby Tuesday is closed | We ate at a Ruby Tuesday once | It is known as Black Tuesday
    Spares: Ann Tuesday then | Called Tuesday was all I did | I saw Ann Tuesday | The talk with Ann Tuesday was good
    Spares: Dentist Tuesday at the clinic | Dentist Tuesday Is Off | Dentist 5 June is off"""
    is_the_subject = at.first == 1 and not at.before.forms and at.after.kind == kinds.AUXILIARY
    is_so_called = at.earlier(2).norm in ("a", "as", "called")
    return _follows_a_name(at) and (is_the_subject or is_so_called) and _stands_out(at)


@veto(before=",", after="and", family=Family.WEEKDAY)
def weekday_among_names(at: Spot) -> bool:
    """Fires: I have two cats, Wednesday and Pugsley.
    Spares: I have two shifts, Wednesday and Friday. | It rained, Wednesday and Ann left early
    Spares: I have a date, Wednesday with Ann. | I rang twice, Wednesday and again."""
    return _is_proper(at.later(2)) and not at.later(2).cue and at.later(3).kind == kinds.BREAK


@veto(last="spring summer autumn fall winter")
def season_opens_a_name(at: Spot) -> bool:
    """Fires: I have tickets for the Summer Palace | It will suit the rest of the Spring Boot world
    Spares: I have tickets for the summer Ann | I left in the Summer"""
    return at.last.capital and _is_proper(at.after)


@veto(family=Family.WEEKDAY, after="edition times school telegraph herald roast kitchen")
def weekday_in_a_title(at: Spot) -> bool:
    """Fires: I made thumbnails for Sunday Edition
    Spares: On Sunday school is shut"""
    return at.after.capital


@veto(before=":", family=(Family.WEEKDAY, Family.MONTH))
def given_as_a_name(at: Spot) -> bool:
    """Fires: Name: Friday
    Spares: Day: Friday"""
    return at.earlier(2).norm == "name"


@veto(before="act", lead="of", family=Family.YEAR)
def year_in_the_name_of_a_law(at: Spot) -> bool:
    """Fires: They debate the Clean Water Act of 2001
    Spares: It was the first act of 2001"""
    return at.before.capital


@veto(lead=(None, "by", "starting"), family=Family.YEAR)
def edition_of_a_product(at: Spot) -> bool:
    """Fires: It builds with Visual Studio 2010 - 2013 | We moved from VS 2019 to 2022
    Fires: For Visual Studio 2012 and earlier we skip it
    Spares: We moved to Oslo by 2012 | Acme 2010 - 2013 | I worked at Acme 2010 - 2013 | I was in Oslo May 2020"""
    is_named = (
        at.before.kind == kinds.CONTENT and at.before.capital and at.opening.kind == kinds.NUMBER and at.first > 1
    )
    name = at.first - 1 - (at.earlier(2).capital and at.earlier(2).kind == kinds.CONTENT)
    return is_named and at.norms[name - 1] in ("for", "from", "with", "on", "to")


@veto(family=(Family.MONTH, Family.DATE))
def initials_like_a_month(at: Spot) -> bool:
    """Fires: We ran the DEC alignment test | It follows SEP-1766 | See the text in SEP-2025 | SEP-2085: Governance
    Spares: We ran it in DEC | WE RAN THE DEC TEST | It is due 3 DEC 2026 | It is due 3-DEC-2026 | It ends DEC-15"""
    month = at.words[at.start]
    is_a_ticket = at.norms[at.start + 1] == "-" and len(at.norms[at.start + 2]) > 2 and month.text.isupper()
    is_a_word = at.phrase.lead is None and at.stop - at.first == 1 and is_in_capitals(month, at)
    return month.norm in _SHORT_MONTHS and (is_a_ticket or is_a_word)


@veto(last="dec sep mar oct may")
def initials_after_a_word(at: Spot) -> bool:
    """Fires: It should work for DEC OSF/1 | You need one SEP with a flag | Replace SHOULD by MAY here
    Fires: It has 4 SHOULD, 3 MAY and no more
    Spares: We ran it in DEC | It is due 3 DEC | It should work for Dec"""
    has_its_day = at.words[at.stop - 2].norm.isdigit() and not at.sentence_has({"should", "must"})
    is_a_day = has_its_day or at.phrase.lead in ("in", "since", "until")
    return is_in_capitals(at.last, at) and not is_a_day


@veto(family=Family.YEAR, last="later earlier")
def edition_or_later(at: Spot) -> bool:
    """Fires: We require Visual Studio 2015 or later | It is in Office (2000 and later)
    Spares: I will retire in 2030 or later"""
    name = at.earlier(2) if at.before.norm == "(" else at.before
    return name.capital and at.opening.kind == kinds.NUMBER


@veto(opening="last this next", after="by")
def feast_in_a_title(at: Spot) -> bool:
    """Fires: I prefer Last Christmas by Wham
    Spares: I spent last Christmas by Lake Garda"""
    return at.opening.capital and not at.opens and at.later(2).capital


@veto(opening="tomo tomoz", lead=None)
def name_like_a_short_tomorrow(at: Spot) -> bool:
    """Fires: Best wishes, Tomo
    Spares: see you tomo | Tomo we swim"""
    return at.opening.capital and at.closes


@veto(
    before="aunt auntie uncle mr mrs ms dr miss master coach teacher manager director",
    lead=None,
    family=(Family.WEEKDAY, Family.MONTH),
)
def name_after_a_title(at: Spot) -> bool:
    """Fires: I bought persimmons for Aunt Sun.
    Spares: I visited my aunt Sunday."""
    return at.before.capital and at.opening.capital


@veto(lead="by", last="jan april may june", before="suggested reported reviewed requested noted spotted proposed")
def credit_to_a_person(at: Spot) -> bool:
    """Fires: As suggested by Jan, it is simpler now
    Spares: It must be reviewed by Jan"""
    return at.earlier(2).kind != kinds.AUXILIARY
