"""Builds a language's grammar from its description, the locale data, and the patterns that all languages share."""

from collections.abc import Callable, Iterator, Mapping
from inspect import signature
from typing import Any, cast

from msgspec.structs import replace

from memlab.extractor.engine.grammar import Element, Grammar, Rule, Rules
from memlab.extractor.languages.description import Description
from memlab.extractor.languages.figures import figure_rules
from memlab.extractor.languages.locale_data import Locale
from memlab.extractor.languages.meanings import MEANINGS, NEVER_ALONE, WITH_A_LEAD
from memlab.extractor.languages.spelling import Spelling
from memlab.extractor.times import dates, day_parts
from memlab.extractor.times.clock import HOUR, clock
from memlab.extractor.times.durations import Amount, Duration
from memlab.extractor.times.holidays import Holiday, every_year
from memlab.extractor.times.offsets import ago, unit_from_now
from memlab.temporal import Precision

_SHARED = {
    "exactly": "<number>|<decimal>",
    "length": "<amount> <unit>",
    "hour": "<number>",
    "year": "<figure>",
    "itself": "<figures>; <weekday>; <weekend>; <month>; <season>; <clock>; <daypart>; <days_ago>; <holiday>",
    "joined": "<short_weekday> .? ,? <when>; <holiday> <when>; <when> ( <weekday>|<short_weekday> )",
    "at_time": "<when> ,|t|-? <clock>",
    "in_zone": "<when> z|utc|gmt; <when> (? utc|gmt {+|-} <clock>|<figure> )?; <when> {+} <clock>",
    "undotted_date": """<figure> -|/ <month>|<short_month> -|/ <year>; <month>|<short_month> -|/ <figure> -|/ <year>;
        <year> -|/ <month>|<short_month> -|/ <figure>; <year> -|/ <figure> -|/ <month>|<short_month>;
        <month>|<short_month> -|/ <year> -|/ <figure>; <figure> -|/ <year> -|/ <month>;
        <month>|<short_month> / <figure>""",
    "date_by_numbers": "<year> - <figure> - <day>",
    "alone": "<when>",
    "no_date": "<duration>",
}
# Categories that are a choice between others.
_CHOICES = {
    "number": "<figure>|<spelled>",
    "period": "<unit>|<weekday>|<weekend>|<month>|<season>",
    "weekday": "<doubtful_weekday>",
    "position": "<ordinal>",
}
_PARTS_OF_DAY = {
    "small hours": day_parts.part_of_day(0, 3, 7),
    "morning": day_parts.MORNING,
    "noon": day_parts.part_of_day(11, 12, 15),
    "afternoon": day_parts.AFTERNOON,
    "evening": day_parts.EVENING,
    "night": day_parts.NIGHT,
}
# What the values in a description's `words` stand for. In the other categories they stand for themselves.
_VALUES: dict[str, Callable[[Any], object]] = {
    "amount": lambda counts: Amount(*counts),
    "duration": lambda length: Duration(Amount(length[0], length[0], length[0]), length[1]),
    "daypart": _PARTS_OF_DAY.__getitem__,
    "bare_daypart": _PARTS_OF_DAY.__getitem__,
    "days_ago": lambda counts: ago(Duration(Amount(*counts), "day")),
    "holiday": lambda day: every_year(Holiday(*day), WITH_A_LEAD),
    "clock": lambda hour: clock(hour * HOUR, "minute", settled=True),
    "weekday": dates.weekday,
    "doubtful_weekday": lambda number: replace(dates.weekday(number), leads=WITH_A_LEAD),
    "short_weekday": lambda number: replace(dates.weekday(number), leads=NEVER_ALONE),
    "weekend": lambda _: replace(dates.WEEKEND, leads=WITH_A_LEAD),
    "month": lambda number: replace(dates.month(number), leads=WITH_A_LEAD),
    "short_month": dates.month,
    "season": lambda first_month: dates.season(first_month, WITH_A_LEAD),
}


def grammar_of(language: Description, spelling: Spelling) -> Grammar:
    locale = Locale(language.code, language.ignored)
    rules = _Builder(spelling)
    for category, choices in _CHOICES.items():
        rules.add(category, choices, lambda value: value)
    for category, pattern, value in _words(language, locale):
        rules.add(category, pattern, _constant(_VALUES[category](value) if category in _VALUES else value))
    counted = {"ago": r"\1 day ago", "wait": r"in \1 day"}
    from_locale = {name: ";".join(sorted(locale.counting(key))) for name, key in counted.items()}
    # Of two readings of the same words the first stands, so a language's own patterns go first.
    for phrases in (language.phrases, from_locale, _SHARED):
        rules.add_phrases(phrases)
    return Grammar(figure_rules(locale.date_order), rules)


def _words(language: Description, locale: Locale) -> Iterator[tuple[str, str, object]]:
    for category, words in language.words.items():
        yield from ((category, pattern, value) for pattern, value in words.items())
    for category, names in (("month", locale.months()), ("weekday", locale.weekdays())):
        yield from ((f"short_{category}" if is_short else category, name, number) for name, number, is_short in names)
    yield from (("unit", name, unit) for name, unit in locale.units())
    for pattern, count, unit in (*((name, *offset) for name, offset in language.offsets.items()), *locale.offsets()):
        yield "when", pattern, unit_from_now(cast(Precision, unit), count)


def _constant(value: object) -> Callable[[], object]:
    return lambda: value


class _Builder(Rules):
    """Takes patterns whose words may be of several tokens: "week-end", "a_partir_de", "上个"."""

    def __init__(self, spelling: Spelling) -> None:
        super().__init__()
        self._spelling, self._long_words = spelling, set[str]()

    def add_phrases(self, phrases: Mapping[str, str]) -> None:
        for name, patterns in phrases.items():
            if name not in MEANINGS:
                raise ValueError(f"no meaning is named {name!r}: see languages/meanings/")
            category, function = MEANINGS[name]
            for pattern in filter(str.strip, patterns.split(";")):
                self.add(category, pattern, _in_the_order_of(pattern, function))

    def add(self, category: str, pattern: str, produce: Callable[..., Any]) -> None:
        parts = pattern.split()
        self.rules.append(Rule(f"<{category}>", " ".join(parts), tuple(map(self._element, parts)), produce))

    def _element(self, part: str) -> Element:
        choices = part.removesuffix("?")
        return Element(frozenset(map(self._label, choices.strip("{}").split("|"))), choices != part, part[0] in "<{")

    def _label(self, choice: str) -> str:
        if choice[0] == "<":
            return choice
        words = self._spelling.words(choice.replace("_", " "))
        if len(words) == 1:
            return words[0]
        if (label := f"<{' '.join(words)}>") not in self._long_words:
            self._long_words.add(label)
            elements = tuple(Element(frozenset([word]), False, False) for word in words)
            self.rules.append(Rule(label, choice, elements, _constant(choice)))
        return label


def _in_the_order_of(pattern: str, function: Callable[..., Any]) -> Callable[..., Any]:
    """`function`, taking its arguments in the order in which `pattern` has them."""
    parts = [part[1:].partition(">")[0] for part in pattern.split() if part[0] in "<{"]
    parameters = list(signature(function).parameters)
    named = [part for part in parts if part in parameters and parts.count(part) == 1]
    others = iter([name for name in parameters if name not in named])
    if not named:
        return function
    names = [part if part in named else next(others) for part in parts]
    return lambda *values: function(**dict(zip(names, values, strict=True)))
