"""Which of a store's times is which clock. Names tell most, and the user is asked where a guess could mislead."""

from collections import defaultdict
from collections.abc import Mapping

from memlab.sources.fields.chosen import only_one, option, unclear
from memlab.sources.fields.store_names import ANY_CLOCK, CLOCKS, UNRELATED, clock_role, name_words, says_time
from memlab.sources.fields.survey import Survey
from memlab.sources.tables import KeyPath, dotted

Roles = dict[str, tuple[KeyPath, ...]]

BOUNDS = {"valid_from": "event", "valid_to": "end"}
"""The fields that a repair writes, and the clock that each comes before."""
_NO_TIMES = frozenset({"id", "ids", "hash", "phone", "size", "bytes", "rowid"})


class TimeFields:
    """Those of `paths` that hold times, by the role that each one's name gives it. None is for names that give none."""

    def __init__(self, survey: Survey, paths: list[KeyPath]) -> None:
        self._survey = survey
        self._by_role: dict[str | None, list[KeyPath]] = defaultdict(list)
        self.paths: list[KeyPath] = []
        for path in paths:
            name = "_".join(name_words(path[-1]))
            role = name if name in BOUNDS else clock_role(path)
            if role in BOUNDS or self._holds_times(path, role):
                self._by_role[role].append(path)
                self.paths.append(path)

    def assign(self, roles: Roles, stores_own: Mapping[str, tuple[KeyPath, ...]]) -> None:
        """Add the clocks that `roles` lacks. The store's own are used only where no other write time is found."""
        for bound in BOUNDS:
            roles[bound] = tuple(sorted(self._by_role[bound], key=len, reverse=True))
        for role in CLOCKS:
            if role not in roles and self._by_role[role]:
                roles[role] = _one_clock(role, self._filled(role) or self._by_role[role][:1])
        self._assign_the_rest(roles, has_write="write" in roles or bool(stores_own))
        if "write" not in roles:
            roles.update({role: paths for role, paths in stores_own.items() if role not in roles})

    def unused(self, roles: Roles) -> tuple[KeyPath, ...]:
        used = set(self._by_role[UNRELATED]).union(*roles.values())
        return tuple(path for path in self.paths if path not in used and self._survey.values[path])

    def _assign_the_rest(self, roles: Roles, *, has_write: bool) -> None:
        """A vague name, such as `timestamp`, gets the clock that is missing. An unknown name is never guessed."""
        vague = self._filled(ANY_CLOCK)
        # A second write clock, beside the store's own, may well be the application's idea of an event time.
        unknown = self._by_role[None] + [path for path in self._filled("write") if path not in roles["write"]]
        has_event = "event" in roles or bool(self._filled("valid_from"))
        if vague and "write" not in roles and ("event" in roles or not has_write):
            roles["write"], has_write = _one_clock("write", vague), True
        elif vague and "event" not in roles and not (has_event and unknown):
            roles["event"], has_event = _one_clock("event", vague + unknown), True
        as_write = [] if has_write else [option("write", path) for path in unknown]
        if unknown and not has_event:
            options = [*(option("event", path) for path in unknown), *as_write, option("event")]
            raise unclear(f"times with no clear role in {', '.join(map(dotted, unknown))}", options)
        if as_write and roles.keys().isdisjoint(("updated", "message")):
            raise unclear("no field is clearly the write time", [*as_write, option("write")])

    def _filled(self, role: str) -> list[KeyPath]:
        return [path for path in self._by_role[role] if self._survey.values[path]]

    def _holds_times(self, path: KeyPath, role: str | None) -> bool:
        """The less that its name says, the more of its values must be times."""
        if role is None:
            may_be_a_time = _NO_TIMES.isdisjoint(name_words(path[-1]))
            return may_be_a_time and self._survey.share_of_times(path, small_numbers=says_time(path)) >= 0.8
        return (role not in (ANY_CLOCK, UNRELATED) and says_time(path)) or self._survey.share_of_times(path) >= 0.5


def _one_clock(role: str, paths: list[KeyPath]) -> tuple[KeyPath, ...]:
    return only_one(role, paths, f"more than one field could be the {role} time")
