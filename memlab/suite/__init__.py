"""Scores memory systems on time: seeded scenarios, fifteen metrics, five baselines, and no overall average."""

from memlab.suite.metrics import Metric
from memlab.suite.protocol import Event, Store
from memlab.suite.runs import run
from memlab.suite.scenarios import generate
from memlab.suite.scoring import Scorecard, score
from memlab.suite.systems import BASELINES
from memlab.suite.tables import kinds_table

__all__ = ["BASELINES", "Event", "Metric", "Scorecard", "Store", "generate", "kinds_table", "run", "score"]
