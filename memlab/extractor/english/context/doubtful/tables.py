"""The two tables, and the words that their rules share."""

from enum import StrEnum
from functools import partial

from memlab.extractor.engine.rules import RuleTable
from memlab.extractor.english.lexicon import listed
from memlab.extractor.english.syntax.spots import TRIGGERS, Spot


class Doubt(StrEnum):
    HOUR = "an hour or a number"
    CLOCK = "a time on any day"
    ORDINAL = "a day or a rank"
    DOTTED = "a date or a version"
    WEEKDAY = "one day or any of that name"
    SEASON = "one season or feast, or each year's"
    MONTH = "one month, or each year's"
    STAMP = "a time that is told, or a line of a log"
    OWNER = "a day, or the name of a list"
    YEAR = "a year or an amount"
    QUARTER = "a quarter or a label"
    TODAY = "today or nowadays"
    NOWADAYS = "today or, in a document, how things stand"
    WHOLE = "the whole of this day, or of any"
    WINDOW = "the time up to now or any such stretch"


DOUBTS = RuleTable[Spot, Doubt | None]("in doubt", None, TRIGGERS)
REASONS = RuleTable[Spot, bool]("a date", False, TRIGGERS, otherwise="no date: its sentence gives no reason")
reason = partial(REASONS.rule, True)

ARRIVING = listed("come arrive leave meet land depart wake ring phone fly sleep eat dine")
TIMETABLED = ARRIVING | listed("start begin end finish expire open close launch resume move happen air premiere kick")
PASSING = listed("""closed off out open down sick ill unwell busy free tired sore late due away home back
    cancelled canceled hot cold warm sunny rainy windy cloudy humid freezing raining snowing weather degrees quiet
    slow bad worse better holiday day anniversary here expected""")
