"""The names of months, weekdays, units and nearby days, as dateparser's locale data has them."""

import re
from collections.abc import Iterator

from memlab.temporal import DateOrder, Precision
from memlab.temporal.calendar import MONTH_NAMES, date_order_named
from memlab.temporal.locales import locale_data

_WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
_UNITS: tuple[Precision, ...] = ("year", "month", "week", "day", "hour", "minute")
_FIGURE = re.compile(r"\(\\d[^)]*\)")


class Locale:
    """Every name is in lower case, and none is one of the `ignored` words."""

    def __init__(self, code: str, ignored: str) -> None:
        self._info, self._ignored = locale_data(code), ignored.split()

    @property
    def date_order(self) -> DateOrder | None:
        return date_order_named(self._info["date_order"])

    def months(self) -> Iterator[tuple[str, int, bool]]:
        """Each name, its number, and whether it is an abbreviation."""
        for number, month in enumerate(MONTH_NAMES, 1):
            yield from ((name, number, is_short) for name, is_short in self._long_and_short(month.lower()))

    def weekdays(self) -> Iterator[tuple[str, int, bool]]:
        for number, day in enumerate(_WEEKDAYS):
            yield from ((name, number, is_short) for name, is_short in self._long_and_short(day))

    def units(self) -> Iterator[tuple[str, Precision]]:
        return ((name, unit) for unit in _UNITS for name in self._kept(self._info[unit]))

    def offsets(self) -> Iterator[tuple[str, int, Precision]]:
        """Each name with its distance from now: "yesterday" is -1 day, and "next year" 1 year."""
        for meaning, names in self._info["relative-type"].items():
            count, unit = meaning.removeprefix("in ").split()[:2]
            if unit in _UNITS[:4]:
                sign = -1 if meaning.endswith("ago") else 1
                yield from ((name, sign * int(count), unit) for name in self._kept(names))

    def counting(self, meaning: str) -> set[str]:
        r"""The patterns for `meaning`, such as "\1 day ago", with any length in place of the days."""
        days = "|".join(sorted(self._kept(self._info["day"]), key=len, reverse=True))
        length = re.compile(rf"{_FIGURE.pattern} ?(?:{days})")
        found = (length.subn(" <duration> ", each) for each in self._info["relative-type-regex"].get(meaning, ()))
        return {" ".join(pattern.split()) for pattern, count in found if count}

    def _kept(self, names: list[str]) -> list[str]:
        return [name for name in map(str.lower, names) if name not in self._ignored and "(" not in name]

    def _long_and_short(self, key: str) -> Iterator[tuple[str, bool]]:
        names = self._kept(self._info[key])
        longest = max(names, key=len)
        for name in names:
            begins_another = any(other != name and other.startswith(name) for other in names)
            yield name, begins_another or (name != longest and name.isascii() and len(name) <= 3)
