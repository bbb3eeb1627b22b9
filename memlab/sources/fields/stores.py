"""Which of a store's fields plays which role: the user's word, then its description, then names and values."""

import shlex
from collections.abc import Container, Iterable, Mapping
from dataclasses import dataclass
from functools import partial

from memlab.errors import InputError
from memlab.sources.fields.chosen import fields_named
from memlab.sources.fields.names import snake_case
from memlab.sources.fields.store_names import (
    ANY_CLOCK,
    CLOCKS,
    ROLES,
    UNRELATED,
    clock_role,
    name_rank,
    name_words,
    says_time,
)
from memlab.sources.fields.survey import Survey
from memlab.sources.tables import KeyPath, dotted

NO_FIELD = "none"
WORDS_OF_PROSE = 2.5
_BOUNDS: dict[tuple[str, ...], tuple[str, str]] = {
    ("valid", "from"): ("valid_from", "event"),
    ("valid", "to"): ("valid_to", "end"),
}


class UnclearFields(InputError):
    """The fields cannot be told apart without guessing. The message lists the options that would settle it."""


@dataclass(frozen=True)
class Fields:
    """Each role's paths, of which a row takes the first that it has.

    `valid_from` and `valid_to` are roles of their own: where a row has them, they come before `event` and `end`.
    `unused` are times that were given no role, and `unmet` the user's names that no row has had so far.
    """

    paths: Mapping[str, tuple[KeyPath, ...]]
    unused: tuple[KeyPath, ...] = ()
    unmet: tuple[str, ...] = ()

    def __getitem__(self, role: str) -> tuple[KeyPath, ...]:
        return self.paths.get(role, ())

    def names(self) -> dict[str, str]:
        merged = {**self.paths, **{role: self[bound] + self[role] for bound, role in _BOUNDS.values()}}
        return {role: " or ".join(map(dotted, merged[role])) for role in ROLES if merged.get(role)}


def infer_fields(
    survey: Survey,
    named: Mapping[str, str],
    *,
    known: Mapping[str, str],
    own: Mapping[str, str],
    never_guessed: Container[str],
) -> Fields:
    """`named` are the user's choices. `known` and `own` are the fields and the clocks of the kind of store."""
    chosen = {role: () if name == NO_FIELD else _meant(survey, role, name) for role, name in named.items()}
    unmet = tuple(name for role, name in named.items() if name != NO_FIELD and not chosen[role])
    by_name: dict[str, list[KeyPath]] = {}
    for path in sorted(survey.values, key=lambda path: not dotted(path).islower()):
        by_name.setdefault(snake_case(dotted(path)), []).append(path)
    taken = {path for paths in chosen.values() for path in paths}

    def described(fields: Mapping[str, str]) -> dict[str, tuple[KeyPath, ...]]:
        found = {
            role: [path for name in names.split() for path in by_name.get(name, ())] for role, names in fields.items()
        }
        free = {role: tuple(path for path in paths if path not in taken) for role, paths in found.items()}
        return {role: paths for role, paths in free.items() if role not in chosen}

    own_clocks = {role: paths for role, paths in described(own).items() if paths}
    # A known store's clocks are never guessed: an export that leaves one out has none.
    chosen |= {role: paths for role, paths in described(known).items() if paths or role in CLOCKS or not known[role]}
    taken |= {path for paths in (*chosen.values(), *own_clocks.values()) for path in paths}
    # Repair keeps the values that it replaced under a key that starts with "memlab".
    free = [path for path in survey.values if path not in taken and not any("memlab" in str(key) for key in path)]
    free = [path for path in free if dotted(path) not in never_guessed]
    times, unused = _clocks(survey, free, chosen, own_clocks)
    for role in ROLES:
        if role not in chosen and role not in CLOCKS:
            chosen[role] = _best_named(survey, role, [path for path in free if path not in times])
            times.update(chosen[role])
    chosen["text"] += _above(survey, chosen["text"])
    return Fields({role: paths for role, paths in chosen.items() if paths}, () if "event" in known else unused, unmet)


def _meant(survey: Survey, role: str, name: str) -> tuple[KeyPath, ...]:
    """A name may also be "a or b", as the report prints a role that has two fields."""
    meant = partial(fields_named, paths=survey.values, or_its_end=True)
    parts = [name] if meant(name) else name.split(" or ")
    found = (_only_one(role, meant(part), f"{part} may mean more than one field") for part in parts)
    return tuple(path for paths in found for path in paths)


def _above(survey: Survey, texts: tuple[KeyPath, ...]) -> tuple[KeyPath, ...]:
    """LangMem keeps a plain `content` on some rows, and an object of that name on others."""
    outer = dict.fromkeys(path[:depth] for path in texts for depth in range(1, len(path)))
    return tuple(path for path in outer if path not in texts and path in survey.values and survey.mean_words(path))


def _clocks(
    survey: Survey,
    free: list[KeyPath],
    chosen: dict[str, tuple[KeyPath, ...]],
    own_clocks: Mapping[str, tuple[KeyPath, ...]],
) -> tuple[set[KeyPath], tuple[KeyPath, ...]]:
    """Add the clocks to `chosen`. Returns every field that holds times, and those of them left without a role."""
    fitting: dict[str | None, list[KeyPath]] = {}
    for path in free:
        role: str | None
        if (bound := _BOUNDS.get(name_words(path[-1]))) is not None:
            role = bound[0]
        elif not _holds_times(survey, path, role := clock_role(path)):
            continue
        fitting.setdefault(role, []).append(path)
    for bound_role, _ in _BOUNDS.values():
        chosen[bound_role] = tuple(sorted(fitting.get(bound_role, ()), key=len, reverse=True))
    for role in CLOCKS:
        if role not in chosen and (paths := fitting.get(role)):
            filled = [path for path in paths if survey.values[path]]
            chosen[role] = _only_one(role, filled or paths[:1], f"more than one field could be the {role} time")

    vague = [path for path in fitting.get(ANY_CLOCK, ()) if survey.values[path]]
    # A second write clock, beside the store's own, may well be the application's idea of an event time.
    spare = [path for path in fitting.get("write", ()) if path not in chosen["write"]]
    unclear = fitting.get(None, []) + [path for path in spare if survey.values[path]]
    has_event = "event" in chosen or any(survey.values[path] for path in chosen["valid_from"])
    has_write = "write" in chosen or bool(own_clocks)
    if vague and "write" not in chosen and ("event" in chosen or not has_write):
        chosen["write"] = _only_one("write", vague, "more than one field could be the write time")
    elif vague and "event" not in chosen and not (has_event and unclear):
        chosen["event"] = _only_one("event", vague + unclear, "more than one field could be the event time")
    if unclear and not has_event and "event" not in chosen:
        options = [_option("event", path) for path in unclear]
        options += [_option("write", path) for path in unclear if not has_write and "write" not in chosen]
        names = ", ".join(map(dotted, unclear))
        raise _choice(f"times with no clear role in {names}", [*options, f"--field event={NO_FIELD}"])
    if unclear and not own_clocks and chosen.keys().isdisjoint(("write", "updated", "message")):
        options = [_option("write", path) for path in unclear]
        raise _choice("no field is clearly the write time", [*options, f"--field write={NO_FIELD}"])
    if "write" not in chosen:
        chosen.update({role: paths for role, paths in own_clocks.items() if role not in chosen})
    times = {path for paths in fitting.values() for path in paths}
    used = {path for paths in chosen.values() for path in paths}.union(fitting.get(UNRELATED, ()))
    return times, tuple(path for path in free if path in times and path not in used and survey.values[path])


def _holds_times(survey: Survey, path: KeyPath, role: str | None) -> bool:
    if role is None:
        identifies = {"id", "ids", "hash", "phone", "size", "bytes", "rowid"}.intersection(name_words(path[-1]))
        return not identifies and survey.share_of_times(path, small_numbers=says_time(path)) >= 0.8
    if role not in (ANY_CLOCK, UNRELATED) and says_time(path):
        return True
    return survey.share_of_times(path) >= 0.5


def _best_named(survey: Survey, role: str, free: list[KeyPath]) -> tuple[KeyPath, ...]:
    usable = [path for path in free if survey.values[path]]
    if role == "text":
        usable = [path for path in usable if survey.mean_words(path)]
    ranks = {path: rank for path in usable if (rank := name_rank(role, path)) is not None}
    if role == "id":
        ranks = {path: rank for path, rank in ranks.items() if rank == 0 or survey.is_distinct(path)}
    if role != "text":
        return (min(ranks, key=lambda path: (len(path) * (role == "id"), ranks[path], len(path))),) if ranks else ()
    prose = [path for path in usable if survey.mean_words(path) >= WORDS_OF_PROSE]
    if prose:
        ranks = {path: rank for path, rank in ranks.items() if path in prose} or dict.fromkeys(prose, 0)
    best = [path for path, rank in ranks.items() if rank == min(ranks.values())]
    if not best and survey.values:
        options = [_option(role, path) for path in usable[:12]] or ["--field text=NAME"]
        raise _choice("no field looks like the text of a memory", options)
    inner = [path for path in prose for above in best if path[: len(above)] == above and path not in best]
    nested = inner[:1] if len(inner) == 1 and len(best) == 1 else []
    return (*nested, *_only_one(role, best, "more than one field could be the text"))


def _only_one(role: str, paths: list[KeyPath], problem: str) -> tuple[KeyPath, ...]:
    """One path, or one key that lies at different depths of the same object in different rows."""
    deepest_first = sorted(paths, key=len, reverse=True)
    same_key = len({(path[0], path[-1]) for path in paths}) == 1 and len(set(map(len, paths))) == len(paths)
    if len(paths) > 1 and not same_key:
        raise _choice(problem, [_option(role, path) for path in paths])
    return tuple(deepest_first)


def _option(role: str, path: KeyPath) -> str:
    return f"--field {shlex.quote(f'{role}={dotted(path)}')}"


def _choice(problem: str, options: Iterable[str]) -> UnclearFields:
    return UnclearFields(f"{problem}. Choose with one of:\n  " + "\n  ".join(options))
