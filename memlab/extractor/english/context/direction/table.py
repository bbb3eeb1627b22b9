"""The table, and the words that its rules share."""

from memlab.extractor.engine.rules import RuleTable
from memlab.extractor.english.lexicon import listed
from memlab.extractor.english.syntax.spots import TRIGGERS, Spot
from memlab.extractor.model import Role
from memlab.extractor.times.when import Direction

DIRECTIONS = RuleTable[Spot, Direction]("direction", Direction.NEAREST, TRIGGERS)
points = DIRECTIONS.rule
BACK, AHEAD, SOON, NEAREST = Direction.PAST, Direction.FUTURE, Direction.SOON, Direction.NEAREST
ENDS = (Role.UNTIL, Role.THROUGH)
PLACES = (Role.AT, Role.RANGE)
AWAITED = listed("""due scheduled planned booked set slated expected upcoming deadline payable ready coming f/u rtc
    reminder appointment appt prepare preparing excited wait""")
