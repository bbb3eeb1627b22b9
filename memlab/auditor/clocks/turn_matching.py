"""Each memory's own message in a conversation log: by id, by time, and by the words that they share."""

from bisect import bisect_left, bisect_right
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from datetime import tzinfo
from functools import cached_property
from math import log

import numpy as np

from memlab.auditor.clocks.bulk_jobs import BulkJobs
from memlab.auditor.clocks.coincidences import NEAR, on_a_clock_of
from memlab.auditor.clocks.time_said import Anchors, Said
from memlab.auditor.loading.columns import Loaded
from memlab.extractor import KeyWords, key_words
from memlab.sources.times.columns import BLANK, Mask, as_numbers
from memlab.temporal import Turn
from memlab.temporal.micros import DAY, HOUR, SECOND

ENOUGH_WHEN_CLOSE = 0.25
ENOUGH_WITH_THE_SAME_PHRASE = 0.3
ENOUGH = 0.5
NEARLY_ALL = 0.75
MOST_TURNS_A_WORD = 500
ECHOES_OF_ONE_PERSON = 3
LONGEST_DELAY = DAY
"""How long after its message a row is written, as by a nightly job."""
LONGEST_DELAY_IN_A_FULL_LOG = 7 * DAY
"""The same where the log goes on past the row, and so would show a later message."""

_Timed = tuple[int, Turn]


def _tells_the_same(memory: KeyWords, turn: KeyWords, share: float) -> bool:
    """Whether a turn that has `share` of the memory's words, by weight, can be its message."""
    shared = memory.stems & turn.stems
    if len(shared) < min(2, len(memory.stems)):
        return False
    if share >= NEARLY_ALL:
        return not memory.times or bool(turn.times)
    # "Bought milk yesterday" does not come from "I bought shoes yesterday".
    if shared <= memory.times | memory.verbs:
        return False
    return memory.times <= turn.stems or (share >= ENOUGH and bool(memory.times & turn.stems))


class _Pool:
    """The turns that may be one owner's, in order of time. They surely are if the pool is `own`."""

    def __init__(self, turns: Iterable[_Timed], *, own: bool) -> None:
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
        """A row number is no id, and ids that each conversation counts afresh settle nothing."""
        uses = Counter(turn.id for turn in self.turns)
        return {turn.id: place for place, turn in enumerate(self.turns) if turn.own_id and uses[turn.id] == 1}

    @cached_property
    def _places(self) -> dict[str, list[int]]:
        places = defaultdict(list)
        for place, turn in enumerate(self.turns):
            for stem in key_words(turn.text).stems:
                places[stem].append(place)
        return dict(places)

    def between(self, first: int, last: int) -> range:
        return range(bisect_left(self.times, first), bisect_right(self.times, last))

    def just_before(self, micros: int) -> range:
        return self.between(micros - NEAR, micros + 2 * SECOND)

    def likest(self, memory: KeyWords, among: Iterable[int]) -> int | None:
        """Of a few turns that an id or the time points to, the one that shares most words, if that is enough."""
        shared, place = max(
            ((len(memory.stems & key_words(self.turns[each].text).stems), each) for each in among), default=(0, None)
        )
        return place if shared and shared >= (ENOUGH_WHEN_CLOSE if self.own else ENOUGH) * len(memory.stems) else None

    def search(self, memory: KeyWords, latest: int, *, take_last: bool) -> int | None:
        """The turn that holds most of a memory's rarer words. Equally good turns on different days settle nothing."""
        stop, scores, total = bisect_right(self.times, latest), defaultdict[int, float](float), 0.0
        for stem in sorted(memory.stems - memory.times):
            places = self._places.get(stem, ())
            if len(places) <= MOST_TURNS_A_WORD:
                # A word that no turn has is likely the writer's own wording, and counts for half.
                total += (weight := log(1 + len(self.turns) / max(1, len(places))) / (1 if places else 2))
                for place in places[: bisect_left(places, stop)]:
                    scores[place] += weight
        wanted, ranked = memory.times, []
        least = ENOUGH_WITH_THE_SAME_PHRASE if wanted and not take_last else ENOUGH
        for place, score in scores.items():
            if (share := round(score / total, 2)) >= least:
                turn = self.turns[place]
                if _tells_the_same(memory, held := key_words(turn.text), share):
                    ranked.append(((wanted <= held.stems, share, turn.speaker != "assistant"), place))
        top = max(ranked, default=None)
        best = [place for rank, place in ranked if top and rank == top[0]]
        if not best or (not take_last and self.times[max(best)] - self.times[min(best)] > HOUR):
            return None
        return max(best)


def _by_name(timed: Sequence[_Timed]) -> dict[str, list[_Timed]]:
    users, speakers, conversations = named = [defaultdict[str, list[_Timed]](list) for _ in range(3)]
    for entry in timed:
        turn = entry[1]
        for by_name, name in zip(named, (turn.user, _speaker(turn), turn.conversation), strict=True):
            if name:
                by_name[name].append(entry)
        # The name that loading gives an owner in a store with only these two.
        conversations[f"{turn.conversation}.{turn.speaker}"].append(entry)
    return conversations | speakers | users


def _speaker(turn: Turn) -> str | None:
    return None if turn.speaker in ("user", "assistant") else turn.speaker


def _recognised(owners: Sequence[int], pool: _Pool, rows: Loaded, anchors: Anchors) -> dict[int, str]:
    """The log's name for owners that the store names otherwise, as shown by rows that echo turns within moments."""
    echoes: dict[int, set[int]] = defaultdict(set)
    theirs = np.isin(rows.owner.codes, owners) & anchors.said.known
    for row in np.flatnonzero(theirs).tolist() if rows.pages.slots else ():
        close = pool.just_before(anchors.said.micros.item(row))
        if close and (place := pool.likest(key_words(rows.pages.text(row)), close)) is not None:
            echoes[rows.owner.codes.item(row)].add(place)
    found = {}
    for owner, places in echoes.items():
        [(name, count)] = Counter(pool.turns[each].user or _speaker(pool.turns[each]) for each in places).most_common(1)
        if name and count >= max(ECHOES_OF_ONE_PERSON, 0.9 * len(places)):
            found[owner] = name
    return found


def _pools(timed: Sequence[_Timed], rows: Loaded, anchors: Anchors, *, are_paths: bool) -> list[_Pool]:
    """A pool for each owner, of the turns under exactly that name. Where owners `are_paths`, one step is the name."""
    owners, known = rows.owner.names, _by_name(timed)

    def name_of(owner: str) -> str | None:
        steps = known.keys() & owner.split(".") if are_paths else set()
        return owner if owner in known else steps.pop() if len(steps) == 1 else None

    names = [name_of(owner) if owner else None for owner in owners]
    # "acme.ann" and "globex.ann" may be two people.
    uses = Counter(names)
    names = [name if uses[name] == 1 else None for name in names]
    claimed = {id(entry) for name in names if name for entry in known[name]}
    unclaimed = [entry for entry in timed if id(entry) not in claimed] if None in names else []
    people = {turn.user or _speaker(turn) for _, turn in timed} - {None}
    if len(owners) == 1 and names == [None] and len(people) <= (owners[0] is None):
        return [_Pool(timed, own=True)]
    if unclaimed:
        strangers = [code for code, name in enumerate(names) if name is None]
        for code, name in _recognised(strangers, _Pool(unclaimed, own=False), rows, anchors).items():
            names[code] = name
    pools = {name: _Pool(known[name], own=True) for name in set(names) if name}
    rest = _Pool([entry for entry in unclaimed if entry[1].user is None or owners == [None]], own=False)
    return [pools[name] if name else rest for name in names]


def anchor_on_turns(
    turns: Iterable[Turn],
    rows: Loaded,
    anchors: Anchors,
    bulk_jobs: BulkJobs,
    *,
    with_text: bool,
    owners_are_paths: bool,
) -> Mask:
    """Move each row's anchor to its message. Returns the rows whose event time is that of one of the owner's turns."""
    timed = [(as_numbers(turn.recorded_at)[0], turn) for turn in turns if turn.recorded_at]
    pools, log_ends = (
        _pools(timed, rows, anchors, are_paths=owners_are_paths),
        max((at for at, _ in timed), default=0),
    )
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

    def is_recent(row: int, pool: _Pool, place: int) -> bool:
        said: int = anchors.said.micros.item(row)
        return abs(said - pool.times[place]) <= (LONGEST_DELAY_IN_A_FULL_LOG if log_ends > said else LONGEST_DELAY)

    def message_of(row: int, pool: _Pool, text: str, turn_id: str | None) -> int | None:
        basis, said, event = anchors.basis.item(row), anchors.said.micros.item(row), rows.event.micros.item(row)
        words = key_words(text)
        words.stems.difference_update(key_words(rows.owner.names[rows.owner.codes.item(row)] or "").stems - words.times)
        if turn_id and (cited := pool.by_id.get(turn_id)) is not None and pool.times[cited] <= latest.item(row):
            # A number may be the id of anything, and an edit keeps the id of the message that the old text came from.
            is_sure = pool.own and not turn_id.isdigit() and basis != Said.EDIT
            if is_sure or (
                pool.likest(words, [cited]) is not None and (basis != Said.EDIT or is_recent(row, pool, cited))
            ):
                return cited
        close = [*pool.just_before(said)] if basis else []
        close += pool.between(event - 2 * SECOND, event + 2 * SECOND) if on_a_turn.item(row) else ()
        found = pool.likest(words, close)
        if found is not None or not pool.own:
            return found
        found = pool.search(words, latest.item(row), take_last=bool(basis))
        if found is not None and (not basis or is_recent(row, pool, found)):
            return found
        if found is not None and not close:
            # The same words long before: either the row was written late, or they were said again since.
            anchors.or_said.micros[row], anchors.or_said.forms[row] = pool.times[found], 0
        return max(close, default=None)

    for row, page, offset in rows.pages.at(range(rows.size) if with_text else ()):
        pool = pools[rows.owner.codes.item(row)]
        place = message_of(row, pool, rows.pages.text(row), page.turns[offset] if page.turns else None)
        zone = None if anchors.zone.item(row) else pool.zone_at(anchors.said.micros.item(row))
        if place is not None:
            turn, micros = pool.turns[place], pool.times[place]
            anchors.said.micros[row], anchors.said.forms[row] = micros, 0
            anchors.basis[row], anchors.or_said.forms[row] = Said.TURN, BLANK
            zone = turn.recorded_at.tzinfo if turn.zone_known and turn.recorded_at else zone
            on_a_turn[row] |= abs(rows.event.micros.item(row) - micros) <= NEAR
        if zone is not None:
            anchors.zone[row] = anchors.code_of(zone)
    return on_a_turn
