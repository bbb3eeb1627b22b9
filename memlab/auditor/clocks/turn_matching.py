"""Each memory's own message in a conversation log: by id, by time, and by the words that they share."""

import re
from bisect import bisect_left, bisect_right
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from datetime import tzinfo
from functools import cached_property, lru_cache
from math import log

import numpy as np

from memlab.auditor.clocks.bulk_jobs import BulkJobs
from memlab.auditor.clocks.coincidences import NEAR, on_a_clock_of
from memlab.auditor.clocks.time_said import Anchors, Said
from memlab.auditor.loading.columns import Loaded
from memlab.sources.times.columns import BLANK, Mask, as_numbers
from memlab.temporal import Turn
from memlab.temporal.micros import DAY, HOUR, SECOND

ENOUGH_WHEN_CLOSE = 0.25
ENOUGH_WITH_THE_SAME_PHRASE = 0.3
ENOUGH = 0.5
NEARLY_ALL = 0.75
MOST_TURNS_A_WORD = 500

_WORD = re.compile(r"[^\W_]{2,}|\d")
_NAME_PARTS = re.compile(r"[./:|]")
_SUFFIX = re.compile(r"(?<=\w{3})(?:ing|ed|es|s|e)$")
_COMMON_WORDS = """the an and or but of to in on at for with from by as is am are was were be been being has have had
    do does did not no it its he she they we you me my her his their our your him them this that these those there so
    just very really also up out about ve ll re user users assistant who which what when will would new got get"""
_TIME_WORDS = """yesterday today tonight tomorrow ago last next since until day days week weeks weekend month months
    year years morning afternoon evening night monday tuesday wednesday thursday friday saturday sunday recently
    january february march april june july august september october november december spring summer autumn winter"""
_VERBS = """bought buy sold went go going saw see met made make took take gave give came found left lost started
    stopped finished began joined visited tried told called moved signed booked ordered paid sent ate watched played"""
_COMMON = frozenset(_COMMON_WORDS.split())


@lru_cache(maxsize=2**16)
def _stem(word: str) -> str:
    return _SUFFIX.sub("", word)


def _stems(text: str) -> set[str]:
    return {_stem(word) for word in _WORD.findall(text.lower()) if word not in _COMMON}


_TIMES, _EVERYDAY_VERBS = _stems(_TIME_WORDS), _stems(_VERBS)


def _tells_the_same(stems: set[str], held: set[str], share: float) -> bool:
    """Whether a turn that has the words `held`, and `share` of the memory's by weight, can be its message."""
    wanted, shared = stems & _TIMES, stems & held
    if len(shared) < min(2, len(stems)):
        return False
    if share >= NEARLY_ALL:
        return not wanted or bool(held & _TIMES)
    # "Bought milk yesterday" does not come from "I bought shoes yesterday".
    if shared <= _TIMES | _EVERYDAY_VERBS:
        return False
    return wanted <= held or (share >= ENOUGH and bool((wanted - {"last", "next"}) & held))


class _Pool:
    """The turns that may be one owner's, in order of time. They surely are if the pool is `own`."""

    def __init__(self, turns: Iterable[tuple[int, Turn]], *, own: bool) -> None:
        ordered = sorted(turns, key=lambda timed: timed[0])
        self.times = [micros for micros, _ in ordered]
        self.turns = [turn for _, turn in ordered]
        self.own = own

    def zone_at(self, micros: int) -> tzinfo | None:
        """The owner's zone, if the turns on either side of that time agree on it."""
        place = bisect_left(self.times, micros)
        around = self.turns[max(0, place - 1) : place + 1] if self.own else ()
        zones = {turn.recorded_at.tzinfo if turn.zone_known and turn.recorded_at else None for turn in around}
        return zones.pop() if len(zones) == 1 else None

    @cached_property
    def by_id(self) -> dict[str, int]:
        """Ids that each conversation counts afresh settle nothing."""
        uses = Counter(turn.id for turn in self.turns)
        return {turn.id: place for place, turn in enumerate(self.turns) if uses[turn.id] == 1}

    @cached_property
    def _places(self) -> dict[str, list[int]]:
        places = defaultdict(list)
        for place, turn in enumerate(self.turns):
            for stem in _stems(turn.text):
                places[stem].append(place)
        return dict(places)

    def between(self, first: int, last: int) -> range:
        return range(bisect_left(self.times, first), bisect_right(self.times, last))

    def likest(self, stems: set[str], among: Iterable[int]) -> int | None:
        """Of a few turns that are close in time, the one that shares most words, if that is enough."""
        shared, place = max(((len(stems & _stems(self.turns[p].text)), p) for p in among), default=(0, None))
        return place if shared and shared >= ENOUGH_WHEN_CLOSE * len(stems) else None

    def search(self, stems: set[str], latest: int, *, take_last: bool) -> int | None:
        """The turn that holds most of a memory's rarer words. Equally good turns on different days settle nothing."""
        stop, scores, total = bisect_right(self.times, latest), defaultdict[int, float](float), 0.0
        for stem in sorted(stems - _TIMES):
            places = self._places.get(stem, ())
            if len(places) <= MOST_TURNS_A_WORD:
                # A word that no turn has is likely the writer's own wording, and counts for half.
                total += (weight := log(1 + len(self.turns) / max(1, len(places))) / (1 if places else 2))
                for place in places[: bisect_left(places, stop)]:
                    scores[place] += weight
        wanted, ranked = stems & _TIMES, []
        least = ENOUGH_WITH_THE_SAME_PHRASE if wanted and not take_last else ENOUGH
        for place, score in scores.items():
            if (share := round(score / total, 2)) >= least:
                turn = self.turns[place]
                if _tells_the_same(stems, held := _stems(turn.text), share):
                    ranked.append(((wanted <= held, share, turn.speaker != "assistant"), place))
        top = max(ranked, default=None)
        best = [place for rank, place in ranked if top and rank == top[0]]
        if not best or (not take_last and self.times[max(best)] - self.times[min(best)] > HOUR):
            return None
        return max(best)


def _pools(turns: Iterable[Turn], owners: Sequence[str | None]) -> list[_Pool]:
    """A pool for each owner. Where the log and the store name people differently, any turn may be anyone's."""
    timed = [(as_numbers(turn.recorded_at)[0], turn) for turn in turns if turn.recorded_at]
    named: list[dict[str, list[tuple[int, Turn]]]] = [defaultdict(list) for _ in range(3)]
    for entry in timed:
        for by_name, name in zip(named, (entry[1].user, entry[1].speaker, entry[1].conversation), strict=True):
            if name and name not in ("user", "assistant"):
                by_name[name.casefold()].append(entry)

    @lru_cache(maxsize=None)  # noqa: UP033
    def pool_named(name: str) -> _Pool | None:
        return next((_Pool(by_name[name], own=True) for by_name in named if name in by_name), None)

    def pool_of(owner: str) -> _Pool | None:
        return next(filter(None, map(pool_named, [owner, *_NAME_PARTS.split(owner)])), None)

    found = [pool_of(owner.casefold()) if owner else None for owner in owners]
    everyone = _Pool(timed if None in found else (), own=len(owners) == 1 and len(named[0]) <= 1)
    strangers = _Pool((), own=False) if any(found) else everyone
    return [pool or (strangers if owner else everyone) for pool, owner in zip(found, owners, strict=True)]


def anchor_on_turns(
    turns: Iterable[Turn], rows: Loaded, anchors: Anchors, bulk_jobs: BulkJobs, with_text: bool
) -> Mask:
    """Move each row's anchor to its message. Returns the rows whose event time is that of one of the owner's turns."""
    pools = _pools(turns, rows.owner.names)
    distinct = {id(pool): pool for pool in pools}
    codes = {key: code for code, key in enumerate(distinct)}
    on_a_turn = on_a_clock_of(
        np.array([codes[id(pool)] for pool in pools], np.int32)[rows.owner.codes],
        rows.event,
        rows.event.known & ~bulk_jobs["event"],
        np.repeat(np.arange(len(distinct), dtype=np.int32), [len(pool.times) for pool in distinct.values()]),
        np.array([micros for pool in distinct.values() for micros in pool.times], np.int64),
    )
    # A clock with no zone may be up to half a day behind the turn that it came from.
    stamps = [np.where(t.known, t.micros + np.where(t.forms > 1440, DAY, NEAR), 0) for t in (rows.write, rows.updated)]
    latest = np.where(rows.write.known, np.maximum(*stamps), np.iinfo(np.int64).max)

    def message_of(row: int, pool: _Pool, text: str, turn_id: str | None) -> int | None:
        if turn_id and turn_id in pool.by_id:
            return pool.by_id[turn_id]
        anchored = anchors.basis.item(row) != Said.NONE
        said, event = anchors.said.micros.item(row), rows.event.micros.item(row)
        close = [*pool.between(said - NEAR, said + 2 * SECOND)] if anchored else []
        close += pool.between(event - 2 * SECOND, event + 2 * SECOND) if on_a_turn.item(row) else ()
        stems = _stems(text) - _stems(rows.owner.names[rows.owner.codes.item(row)] or "")
        found = pool.likest(stems, close)
        found = pool.search(stems, latest.item(row), take_last=anchored) if found is None else found
        return max(close) if found is None and close and pool.own else found

    for row, page, offset in rows.pages.at(range(rows.size) if with_text else ()):
        pool = pools[rows.owner.codes.item(row)]
        place = message_of(row, pool, page.texts[offset], page.turns[offset] if page.turns else None)
        zone = None if anchors.zone_known.item(row) else pool.zone_at(anchors.said.micros.item(row))
        if place is not None:
            turn, micros = pool.turns[place], pool.times[place]
            anchors.said.micros[row], anchors.said.forms[row] = micros, 0
            anchors.basis[row], anchors.or_said.forms[row] = Said.TURN, BLANK
            zone = turn.recorded_at.tzinfo if turn.zone_known and turn.recorded_at else zone
            on_a_turn[row] |= abs(rows.event.micros.item(row) - micros) <= NEAR
        if zone is not None:
            anchors.zone[row], anchors.zone_known[row] = anchors.code_of(zone), True
    return on_a_turn
