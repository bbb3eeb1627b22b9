"""Which of a store's fields plays which role: the user's word, then its description, then names and values."""

from collections.abc import Container, Mapping
from dataclasses import dataclass
from functools import partial

from memlab.sources.fields.chosen import NO_FIELD, fields_named, only_one, option, unclear
from memlab.sources.fields.clocks import BOUNDS, Roles, TimeFields
from memlab.sources.fields.names import snake_case
from memlab.sources.fields.store_names import CLOCKS, ROLES, STORES
from memlab.sources.fields.survey import Survey
from memlab.sources.tables import KeyPath, dotted

WORDS_OF_PROSE = 2.5
MOST_OPTIONS_SHOWN = 12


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
        merged = {**self.paths, **{role: self[bound] + self[role] for bound, role in BOUNDS.items()}}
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
    roles = {role: () if name == NO_FIELD else _meant(survey, role, name) for role, name in named.items()}
    unmet = tuple(name for role, name in named.items() if name != NO_FIELD and not roles[role])
    own_clocks = {role: paths for role, paths in _described(survey, own, roles).items() if paths}
    # A known store's clocks are never guessed: an export that leaves one out has none.
    described = _described(survey, known, roles)
    roles |= {role: paths for role, paths in described.items() if paths or role in CLOCKS or not known[role]}
    taken = set().union(*roles.values(), *own_clocks.values())
    # Repair keeps the values that it replaced under a key that starts with "memlab".
    free = [path for path in survey.values if path not in taken and "memlab" not in dotted(path)]
    free = [path for path in free if dotted(path) not in never_guessed]

    times = TimeFields(survey, free)
    times.assign(roles, own_clocks)
    unused = () if "event" in known else times.unused(roles)
    taken.update(times.paths)
    for role in ROLES:
        if role not in roles and role not in CLOCKS:
            roles[role] = _guessed(survey, role, [path for path in free if path not in taken and survey.values[path]])
            taken.update(roles[role])
    roles["text"] += _above(survey, roles["text"])
    return Fields({role: paths for role, paths in roles.items() if paths}, unused, unmet)


def _described(survey: Survey, description: Mapping[str, str], chosen: Roles) -> Roles:
    """The paths of the fields that a kind of store names, but for the roles and the paths that the user chose."""
    taken = set().union(*chosen.values())
    by_name: dict[str, list[KeyPath]] = {}
    for path in sorted(survey.values, key=lambda path: not dotted(path).islower()):
        by_name.setdefault(snake_case(dotted(path)), []).append(path)
    return {
        role: tuple(path for name in names.split() for path in by_name.get(name, ()) if path not in taken)
        for role, names in description.items()
        if role not in chosen
    }


def _meant(survey: Survey, role: str, name: str) -> tuple[KeyPath, ...]:
    """A name may also be "a or b", as the report prints a role that has two fields."""
    meant = partial(fields_named, paths=survey.values, or_its_end=True)
    parts = [name] if meant(name) else name.split(" or ")
    found = (only_one(role, meant(part), f"{part} may mean more than one field") for part in parts)
    return tuple(path for paths in found for path in paths)


def _above(survey: Survey, texts: tuple[KeyPath, ...]) -> tuple[KeyPath, ...]:
    """LangMem keeps a plain `content` on some rows, and an object of that name on others."""
    outer = dict.fromkeys(path[:depth] for path in texts for depth in range(1, len(path)))
    return tuple(path for path in outer if path not in texts and path in survey.values and survey.mean_words(path))


def _guessed(survey: Survey, role: str, paths: list[KeyPath]) -> tuple[KeyPath, ...]:
    if role == "text":
        return _texts(survey, [path for path in paths if survey.mean_words(path)])
    if role == "id":
        # A nested id is another object's, and so is a `memory_id` that repeats.
        ranks = {path: rank for path in paths if (rank := STORES.rank(role, path)) is not None}
        paths = [path for path, rank in ranks.items() if rank == 0 or survey.is_distinct(path)]
        paths = [path for path in paths if len(path) == min(map(len, paths))]
    return (best,) if (best := STORES.pick(role, paths)) else ()


def _texts(survey: Survey, paths: list[KeyPath]) -> tuple[KeyPath, ...]:
    """Prose comes before a good name. The one field of prose inside the text's own comes before that."""
    prose = [path for path in paths if survey.mean_words(path) >= WORDS_OF_PROSE]
    best = STORES.best("text", prose or paths) or prose
    if not best and survey.values:
        options = [option("text", path) for path in paths[:MOST_OPTIONS_SHOWN]] or ["--field text=NAME"]
        raise unclear("no field looks like the text of a memory", options)
    inner = [path for path in prose for above in best if path[: len(above)] == above and path not in best]
    nested = inner if len(inner) == len(best) == 1 else []
    return (*nested, *only_one("text", best, "more than one field could be the text"))
