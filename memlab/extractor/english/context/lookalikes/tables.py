"""The tables that this package fills. Any veto is enough, so their order does not matter."""

from functools import partial

from memlab.extractor.engine.rules import RuleTable
from memlab.extractor.english.syntax.spots import WORD_TRIGGERS, Spot
from memlab.extractor.times.when import Family

LOOKALIKES = RuleTable[Spot, bool]("no date", False, WORD_TRIGGERS)
FALSE_STARTS = RuleTable[Spot, int]("words left off its start", 0, WORD_TRIGGERS)
FALSE_ENDS = RuleTable[Spot, bool]("its last word is left off", False, WORD_TRIGGERS)
veto = partial(LOOKALIKES.rule, True)

LENGTHS = frozenset({Family.LENGTH, Family.WAIT})
TIMES = frozenset(Family) - LENGTHS
