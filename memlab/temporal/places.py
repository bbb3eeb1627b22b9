"""Where the zones lie, from the zone database: their countries, cities and half of the world."""

from datetime import timedelta, tzinfo
from functools import cache, lru_cache
from zoneinfo import ZoneInfo

_CODES = {"uk": "GB", "korea": "KR"}


def country_of(zone: tzinfo) -> str | None:
    return _places().get(getattr(zone, "key", ""), (None, False))[0]


def is_southern(zone: tzinfo) -> bool:
    """By the zone's latitude. Of bare offsets, only those of Australia and New Zealand tell."""
    if isinstance(zone, ZoneInfo):
        return _places().get(zone.key, (None, zone.key.startswith(("Australia/", "NZ", "Brazil/", "Chile/"))))[1]
    return (zone.utcoffset(None) or timedelta()) > timedelta(hours=9)


@cache
def place_names() -> tuple[frozenset[str], frozenset[str]]:
    """The cities and the countries that the zone database names, in lower case."""
    cities = frozenset(map(_city_of, _places()))
    return cities, frozenset(name.partition(" (")[0].lower() for _, name in _zone_table("iso3166.tab"))


@lru_cache(maxsize=1024)
def zone_of_place(name: str) -> tzinfo | None:
    """That of a city that the zone database names, or of a country with one zone. `name` is in lower case."""
    codes = {code for code, country in _zone_table("iso3166.tab") if country.lower() == name} | {_CODES.get(name)}
    keys = [key for key, (code, _) in _places().items() if code in codes or _city_of(key) == name]
    return ZoneInfo(keys[0]) if len(keys) == 1 else None


def _city_of(key: str) -> str:
    return key.rpartition("/")[2].replace("_", " ").lower()


@cache
def _places() -> dict[str, tuple[str | None, bool]]:
    return {key: (country, position.startswith("-")) for country, position, key, *_ in _zone_table("zone.tab")}


@cache
def _zone_table(name: str) -> list[list[str]]:
    from importlib.resources import files

    lines = files("tzdata").joinpath("zoneinfo", name).read_text(encoding="utf-8").splitlines()
    return [line.split("\t") for line in lines if not line.startswith("#")]
