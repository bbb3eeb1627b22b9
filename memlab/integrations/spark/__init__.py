"""The single-machine resolve and audit over a Spark data frame, with each owner's rows brought together."""

from importlib.util import find_spec

from memlab.errors import MissingExtra

if not (find_spec("pyspark") and find_spec("pyarrow")):
    raise MissingExtra("running on Spark", "spark")

from memlab.integrations.spark.logs import resolve
from memlab.integrations.spark.stores import audit, findings

__all__ = ["audit", "findings", "resolve"]
