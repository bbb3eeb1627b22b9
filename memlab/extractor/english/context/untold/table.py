"""The table that this package fills. Any veto is enough, so their order does not matter."""

from functools import partial

from memlab.extractor.engine.rules import RuleTable
from memlab.extractor.english.syntax.spots import TRIGGERS, Spot

UNTOLD = RuleTable[Spot, bool]("no date", False, TRIGGERS)
veto = partial(UNTOLD.rule, True)
