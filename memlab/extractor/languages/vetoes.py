"""The rules by which a phrase in a described language gets no date."""

from memlab.extractor.engine.rules import RuleTable
from memlab.extractor.languages.found import STAMPS, Found
from memlab.extractor.model import Role, Tense
from memlab.extractor.times.when import SIZE, Family

IS_DATED: RuleTable[Found, bool | None] = RuleTable(
    "dated", True, {"role": "role", "tense": "tense", "family": "family"}
)
veto = IS_DATED.rule


@veto(None)
def only_a_part_is_understood(at: Found) -> bool:
    """Fires: Je suis parti en juin 204
    Spares: Je suis parti en juin 2024"""
    return at.touches_another


@veto(None)
def after_for_example(at: Found) -> bool:
    """Fires: Escribe una fecha, por ejemplo el 5 de mayo de 2020
    Spares: Nos vimos el 5 de mayo de 2020"""
    return at.follows_an_example


@veto(None, role=(Role.AT, Role.RANGE, Role.BEFORE, Role.AFTER, Role.BY, Role.UNTIL, Role.STARTING))
def day_of_a_habit(at: Found) -> bool:
    """Fires: Ich gehe immer am Freitag schwimmen
    Spares: Ich gehe am Freitag schwimmen"""
    is_a_limit = at.role not in (Role.AT, Role.RANGE) and at.cycle == "year"
    return at.clause.is_a_habit and (
        (at.cycle is not None and not is_a_limit) or at.family in (Family.WAIT, Family.PART, Family.END)
    )


@veto(None)
def time_of_day_with_no_day(at: Found) -> bool:
    """Fires: La tienda abre a las 9:30
    Spares: Te llamaré a las 9:30"""
    return at.cycle in ("day", "half day") and (
        at.tense != Tense.FUTURE or at.clause.is_unsure or not at.is_short or at.role != Role.AT
    )


@veto(None, role=(Role.AT, Role.RANGE, Role.STARTING, Role.BEFORE, Role.AFTER), tense=(Tense.NONE, Tense.PRESENT))
def no_sign_of_which_one(at: Found) -> bool:
    """Fires: 周五的会议 | Der Laden ist von Montag bis Freitag offen
    Spares: 周五开过会了 | Ich fliege am Freitag nach Wien"""
    if at.cycle is None or _is_a_yearless_date(at):
        return False
    return (
        at.tense == Tense.NONE
        or at.is_a_report
        or at.role == Role.RANGE
        or (at.family in (Family.SEASON, Family.WEEKEND) and at.role == Role.AT)
    )


def _is_a_yearless_date(at: Found) -> bool:
    return at.cycle == "year" and at.family in STAMPS and at.when is not None and SIZE[at.when.grain] <= SIZE["day"]


@veto(None, family=Family.OFFSET, tense=(Tense.NONE, Tense.PRESENT))
def today_that_means_nowadays(at: Found) -> bool:
    """Fires: Une grande partie de la population vit aujourd'hui dans les villes de la côte
    Spares: Je suis aujourd'hui dans une des grandes villes de la côte atlantique"""
    return (at.may_mean_nowadays or at.phrase.lead == "of") and at.is_a_report and at.is_today


@veto(None, tense=(Tense.PAST, Tense.PRESENT, Tense.NONE))
def day_of_a_birth(at: Found) -> bool:
    """Fires: Nací el 22 de agosto en Lima
    Spares: Nací el 22 de agosto de 1990 en Lima"""
    return at.tells_of_a_birth and at.cycle is not None


@veto(None, family=(Family.SEASON, Family.DAY_OF_MONTH, Family.HOLIDAY), role=Role.AT)
def in_a_tale_of_any_year(at: Found) -> bool:
    """Fires: Fuimos a la playa en el verano
    Spares: Iremos a la playa en el verano"""
    is_a_past_season = at.family == Family.SEASON and at.tense == Tense.PAST
    return at.cycle is not None and (is_a_past_season or at.is_a_report or at.phrase.lead == "of")


@veto(None, family=Family.END)
def end_of_another_period(at: Found) -> bool:
    """Fires: Er kündigte am Ende des Jahres und zog weg
    Spares: Ich werde am Ende des Jahres kündigen"""
    return at.tense == Tense.PAST or at.follows_a_year


@veto(None, role=Role.PAST, tense=Tense.FUTURE)
def last_days_of_something_ahead(at: Found) -> bool:
    """Fires: Voy a descansar los últimos tres días
    Spares: He descansado los últimos tres días"""
    return True


@veto(None)
def in_the_year_of_a_story(at: Found) -> bool:
    """Fires: Sie zog 1990 nach Bonn, und im Jahr 1995 nach Köln. Am 3. Mai wurde sie dort getraut
    Spares: Am 3. Mai wurde sie dort getraut"""
    return at.follows_a_year and at.cycle is not None and at.tense != Tense.FUTURE


@veto(None, family=Family.WAIT)
def wait_that_is_not_from_now(at: Found) -> bool:
    """Fires: Lo terminé en tres días | Der Link verfällt in 10 Minuten
    Spares: Lo terminaré en tres días | Ich fliege in drei Tagen"""
    if at.tense == Tense.PAST or at.follows_a_year or at.clause.is_unsure:
        return True
    is_short = at.when is not None and SIZE[at.when.grain] < SIZE["day"]
    if at.phrase.length is not None:
        return at.tense != Tense.FUTURE and at.clause.stop - at.clause.start > len(at.words)
    return at.tense != Tense.FUTURE and (at.is_a_report or (is_short and not (at.is_personal and at.is_short)))


@veto(None, role=Role.WITHIN)
def time_that_something_takes(at: Found) -> bool:
    """Fires: Die Ware kommt innerhalb von drei Tagen
    Spares: Ich werde innerhalb von drei Tagen antworten"""
    return at.tense != Tense.FUTURE or at.clause.is_unsure or at.clause.is_a_habit or not at.is_personal


@veto(None, role=Role.COMING, tense=Tense.PAST)
def next_days_of_something_past(at: Found) -> bool:
    """Fires: Compró una moto y corrió durante los próximos tres años
    Spares: Va a correr durante los próximos tres años"""
    return True


@veto(None, family=Family.THIS_MONTH, tense=(Tense.NONE, Tense.PRESENT), role=Role.AT)
def this_day_in_a_report(at: Found) -> bool:
    """Fires: Los disparos de artillería efectuados este martes contra una isla del sur del país
    Spares: La cena de este martes"""
    return at.is_a_report
