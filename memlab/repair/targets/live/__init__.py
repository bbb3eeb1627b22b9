"""Stores that are written through their own client while their application runs."""

from memlab.repair.targets.live.base import LiveTarget
from memlab.repair.targets.live.falkordb import FalkorTarget
from memlab.repair.targets.live.lancedb import LanceTarget
from memlab.repair.targets.live.mongodb import MongoTarget
from memlab.repair.targets.live.qdrant import QdrantServerTarget

LIVE: dict[str, type[LiveTarget]] = {
    "qdrant server": QdrantServerTarget,
    "falkordb": FalkorTarget,
    "mongodb": MongoTarget,
    "lancedb": LanceTarget,
}
