"""How many a telling tells of: "went twice", "sold two more", "third swim", "five so far"."""

import re
from typing import NamedTuple

from memlab.extractor.english.answering.fitting import place_of
from memlab.extractor.english.answering.tellings import Telling
from memlab.extractor.english.answering.things import KIND, Thing
from memlab.extractor.english.answering.topics import Topic
from memlab.extractor.english.answering.words import COUNT_OF, RANK_OF, count_in, is_a_time, stems_of
from memlab.extractor.english.lexicon import listed
from memlab.extractor.english.lexicon.function_words import ADJECTIVE, CONTENT, MARK

_MEASURES = listed(
    "pages hours minutes miles kilometres kilometers km kilos pounds dollars points copies items steps laps"
)
_A_UNIT = re.compile(r"km?|kg|lb|ft|mile|met(?:re|er)|kilo\w*|inch|foot|minute|hour|day|night|week|star|page")
_NUMBER = rf"(\d{{1,3}}|{'|'.join(COUNT_OF)})"
_AGAIN = re.compile(r"\b(?:again|another|once more|one more|^back (?:at|in|to)|re ?(?:sat|took|take|sit))\b")
_TIMES = re.compile(rf"\b(twice)\b|\b{_NUMBER} times\b(?! (?:a|per|each|every) )")
_DAY = re.compile(r"\b(?:mon|tues|wednes|thurs|fri|satur|sun|yester|to)day\b")
_TWO_DAYS = re.compile(r"day(?: \w+)? and (?:\w+ ){0,2}\w+day\b")
_RANK = re.compile(
    rf"\b(?:({'|'.join(RANK_OF)})(?! hand| place| floor| round)|(\d{{1,3}})(?:st|nd|rd|th)"
    rf"|(?:number|no|round|take|attempt) {_NUMBER})\b"
)
_OF_AN_OCCASION = re.compile(r" (?:time|one|go|try|attempt|visit|trip|session|shift|lesson|class|bout|round)\b")
_LIMITED = re.compile(
    r"\b(?:this|of the|in a|in \w+|since|in as many) ?(?:week|month|year|season|term|days|\w+ \w+s\b)?"
)
_SO_FAR = re.compile(r"\b(?:so far|in total|altogether|already|to date|(?<=have )now|up to|makes?)\b")


class Amount(NamedTuple):
    """It is `added` to those before, or else is the `total` up to then. None added is some, but no number.

    One that `is_another` says that it is not the first, and one that `is_stated` gives its number.
    """

    added: int | None
    total: int | None
    is_another: bool
    is_stated: bool = False

    @property
    def is_a_tally(self) -> bool:
        return self.added == 0


def amount_in(topic: Topic, counted: Thing | None, telling: Telling) -> Amount:
    """`counted` is the noun after "how many", or None for occasions."""
    sentence = [each for each in telling.sentence if not each.is_intended]
    added = [each for each in telling.following(1) if each.verb_at is None]
    times = next(filter(None, (_TIMES.search(each.line) for each in (telling, *added))), None)
    days = len(_DAY.findall(telling.line)) if _TWO_DAYS.search(telling.line) else 0
    count = (2 if times[1] else _number(times[2])) if times else days or 1
    worths = [counted.presence(stems_of(word)) if counted else 0 for word in telling.words]
    places = [at for at, worth in enumerate(worths) if worth >= max(KIND, *worths)]
    number = _number_before(telling, places[0]) if places else None
    is_a_measure = counted is not None and counted.word in _MEASURES
    if number is None and not days and (is_a_measure or (places and _is_a_plural(telling, places[0]))):
        return Amount(None, None, False)
    rank = _rank(topic, telling) if telling.is_past or telling.verb_at is None else None
    is_another = bool(rank and rank[0] > 1) or any(_AGAIN.search(each.line) for each in sentence)
    is_a_tally = _SO_FAR.search(telling.line) or re.match(r"(?:i |we )?have\b", telling.line) or not telling.is_past
    if (number or times) and is_a_tally and telling.verb_at is not None and not any(map(is_a_time, telling.words)):
        return (
            Amount(0, number or count, is_another, True)
            if " more " not in telling.line
            else Amount(number, None, True, True)
        )
    return Amount(number or count, rank[0] if rank and rank[1] else None, is_another, bool(number or times))


def says_again(telling: Telling) -> bool:
    return bool(re.search(r"\b(?:again|another|once more)\b", telling.line))


def _number(word: str) -> int:
    return COUNT_OF.get(word) or int(word)


def _number_before(telling: Telling, at: int) -> int | None:
    for word in reversed(telling.words[max(0, at - 4) : at]):
        if (count := count_in(word)) is not None and not is_a_time(word):
            return count
        # The figure in "a 5 km race" says how long it was.
        is_a_measure = _A_UNIT.fullmatch(word.norm) and not _is_a_plural(telling, at)
        if is_a_measure or (word.kind not in (CONTENT, ADJECTIVE, MARK) and word.norm != "more"):
            break
    return None


def _is_a_plural(telling: Telling, at: int) -> bool:
    word = telling.words[at]
    is_one = any(each.norm in ("a", "an", "another") for each in telling.words[max(0, at - 3) : at])
    return (
        word.norm.endswith("s") and not word.norm.endswith(("ss", "us", "is")) and not is_one and at != telling.verb_at
    )


def _rank(topic: Topic, telling: Telling) -> tuple[int, bool] | None:
    """Which one it is, and whether that is of all time. "Came third" and "on the 3rd" count nothing."""
    for each in telling.matter:
        at = place_of(topic, each)
        for found in _RANK.finditer(each.line):
            rank = RANK_OF[found[1]] if found[1] else _number(found[2] or found[3])
            distance = None if at is None else at - each.line[: found.start()].count(" ")
            is_beside = distance is not None and (distance == -1 if found[3] else 0 < distance <= 2)
            is_a_date = found[2] and re.search(r"\b(?:on|the) $", each.line[: found.start()])
            if (is_beside and not is_a_date) or _OF_AN_OCCASION.match(each.line, found.end()):
                return rank, not _LIMITED.search(each.line, found.end())
    return None
