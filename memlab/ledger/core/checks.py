"""Callers' arguments, checked before anything is written."""

from collections.abc import Iterable, Mapping
from typing import Any

from msgspec import convert, json

from memlab.errors import InputError
from memlab.ledger.core.entries import Evidence

# Tenant, subject and key share one index entry, which PostgreSQL limits to about 2,700 bytes.
MAX_NAME_BYTES = 800
MAX_ENTRY_BYTES = 16 * 2**20
MAX_NESTING = 100


def name_of(given: object, what: str) -> str:
    if not isinstance(given, str) or not given:
        raise InputError(f"{what} is {given!r}: pass a string that is not empty")
    if len(given) > MAX_NAME_BYTES // 4 or not given.isprintable():
        if len(given.encode(errors="replace")) > MAX_NAME_BYTES:
            raise InputError(f"{what} {given[:40]!r}... is too long: the limit is {MAX_NAME_BYTES} bytes")
        if storable(given) != given:
            raise InputError(f"{what} {given!r} holds a NUL or a lone surrogate, which databases cannot store")
    return given if type(given) is str else str.__str__(given)


def names_of(given: str | Iterable[str], what: str) -> tuple[str, ...]:
    several = given if isinstance(given, Iterable) and not isinstance(given, str) else (given,)
    return tuple(sorted({name_of(name, what) for name in several}))


def storable(text: str) -> str:
    """`text` with a question mark for each character that a database cannot hold."""
    return text.encode(errors="replace").decode().replace("\0", "?")


def value_of(given: object) -> Any:
    """The value as it will be read back. One that JSON would change is refused."""
    if given is None:
        raise InputError("the value is None, which reads as 'nothing holds': use end() or retract()")
    _check_json(given, 0)
    try:
        return json.decode(json.encode(given, order="sorted"))
    except (TypeError, ValueError) as error:
        raise InputError(f"the value cannot be stored as JSON: {error}") from None


def _check_json(value: object, depth: int) -> None:
    if depth > MAX_NESTING:
        raise InputError(f"the value is nested more than {MAX_NESTING} deep")
    if isinstance(value, dict) and all(isinstance(key, str) for key in value):
        value = list(value.values())
    if isinstance(value, list | tuple):
        for item in value:
            _check_json(item, depth + 1)
    elif not (value is None or isinstance(value, str | int) or (isinstance(value, float) and value - value == 0)):
        raise InputError(
            f"the value holds {value!r:.60}: use strings, finite numbers, booleans, lists, and dicts with string keys"
        )


def evidence_of(given: str | Evidence | Mapping[str, str]) -> Evidence:
    if isinstance(given, str):
        return Evidence(str.__str__(given))
    try:
        if isinstance(given, Evidence):
            given = {name: getattr(given, name) for name in Evidence.__struct_fields__}
        return convert(given, Evidence)
    except ValueError as error:
        raise InputError(f"evidence: {error}. Pass a string, or an Evidence or dict of text, uri and speaker") from None
