"""Names of places, which tell "moved to Spokane" from "moved to Postgres"."""

from functools import cache

from memlab.extractor.english.lexicon import lines_of, listed
from memlab.temporal.places import place_names

_REGIONS = listed("uk us usa america europe asia africa england scotland wales california texas florida")
_ALSO_PRODUCTS = listed("aurora phoenix mobile apollo athena delta unity")


def is_town(name: str) -> bool:
    return name in place_names()[0] or name in _towns()


def is_region(name: str) -> bool:
    return name in place_names()[1] or name in _REGIONS


@cache
def _towns() -> frozenset[str]:
    return frozenset(lines_of("towns.txt")) - _ALSO_PRODUCTS
