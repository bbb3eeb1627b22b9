"""Two ends, of which one may take its year, month or day from the other."""

from typing import NamedTuple

from msgspec.structs import replace

from memlab.extractor.times.clock import Clock, Zone, from_zone
from memlab.extractor.times.when import SIZE, Direction, Family, Period, Recurring, Scene, Unresolved, When
from memlab.temporal.calendar import LENGTHS


class Range(NamedTuple):
    """`last` is None where it runs to the present. `leads` works as it does for a single time."""

    first: When
    last: When | None
    leads: frozenset[str] | None = None
    inclusive: bool = False
    zone: Zone | None = None

    def locate(self, scene: Scene) -> tuple[Period, Period | None]:
        start, end = self._ends(scene)
        if self.zone is None or end is None:
            return start, end
        return from_zone(start, self.zone, scene), from_zone(end, self.zone, scene)

    def _ends(self, scene: Scene) -> tuple[Period, Period | None]:
        first, last = self.first, self.last
        if last is None:
            return first.locate(replace(scene, direction=Direction.PAST)), None
        if isinstance(first, Recurring) and not _follows(first, last, scene):
            end = last.locate(scene)
            if (
                scene.direction == Direction.PAST
                and isinstance(last, Recurring)
                and first.cycle == last.cycle == "year"
            ):
                # A range that has begun may still be running.
                end = last.lasts_past(first.locate(scene).start, scene)
            return first.begun_by(end.guess - LENGTHS["second"] if end.grain == first.grain else end.guess, scene), end
        start = first.locate(scene)
        scene = replace(scene, previous=start)
        if isinstance(last, Recurring):
            is_its_date = last.cycle == "year" and last.lasts_past(start.start, scene).start == start.start
            end = start if is_its_date and start.grain == "day" else last.begins_after(start.guess, scene)
        else:
            end = last.locate(scene)
        if end.stop <= start.start:
            raise Unresolved("the range ends before it starts")
        return start, end


def _follows(first: Recurring, last: When, scene: Scene) -> bool:
    """Whether the end takes its place from the start, as in "April 9th to 17th"."""
    if first.family == Family.WEEKDAY and last.family in (Family.DATE, Family.NUMERIC, Family.MONTH, Family.HOLIDAY):
        return True
    if first.family == Family.WEEKDAY and scene.direction == Direction.FUTURE:
        return True  # "I will be away Friday to Tuesday", said on Monday
    if isinstance(last, Recurring):
        return SIZE.get(last.cycle, 0) < SIZE.get(first.cycle, 0) and not isinstance(first, Clock)
    return last.family == Family.CHAIN
