"""Which of a log's fields holds the text, the time, the speaker and so on, by name alone."""

import re
from collections.abc import Mapping
from functools import lru_cache

from memlab.sources.fields.chosen import NO_FIELD, checked_roles, fields_named
from memlab.sources.fields.names import CREATED, SENT, TIME, ZONE, Vocabulary, words
from memlab.sources.tables import KeyPath, Record, dotted, leaves

_OWN = "(comment|message|msg|reply|note|post|chat|turn|interaction)"
_THREAD = "(conversation|conv|session|thread|chat|dialog|dialogue|ticket|case|issue|incident|dossier|channel|room)"
_WHEN = "(created?|creation|sent|posted|added|timestamp|date|time|datetime|at|ts)"
_TAIL = "( (at|on|date|time|datetime|timestamp|ts|utc|gmt|local|iso|ms|s|epoch|unix))*"
_WHO = "(speaker|author|sender|from|commenter|poster)"
_LABEL = "( (display |full |user )?name| username)?"

_NAMES = {
    "text": (
        "text",
        "content",
        f"{_OWN} (text|body|content)|(plain|public) (text |comment )?(body|comment)|body (text|plain)",
        "body|message|msg|utterance|comment|reply",
        f"({_THREAD} |problem )?(description|details|text|body|content)|{_THREAD} (comment|message|note|reply)s?",
        "comments|messages|notes?|question|transcript|feedback|nachricht|mensaje|mensagem|texte|texto|commentaire",
    ),
    "write": (
        "recorded at",
        f"{_OWN} {_WHEN}{_TAIL}|(date |time )?({SENT}|posted|commented|recorded|written){_TAIL}",
        f"(utc |local |unix |epoch )?(time ?stamp|ts|at|date ?time|date and time|when){_TAIL}",
        f"date{_TAIL}",
        f"(date |time )?({CREATED})( time ?stamp)?{_TAIL}|createdat",
        f"((date|fecha) de? )?({CREATED}|{SENT})( am)?",
        f"({TIME}){_TAIL}",
        f"(date |time )?(received|submitted|logged|opened|reported|requested|inserted|added|started){_TAIL}",
        f"{_THREAD} ({_WHEN}|start|started|opened|open){_TAIL}",
    ),
    "speaker": (
        f"({_OWN} )?{_WHO}{_LABEL}",
        f"({_OWN} )?(created |sent |posted |written |added |submitted )?by|who|(display |user ?|full )?name|user",
        "role",
        f"(customer|requester|requestor|reporter|submitter|caller|contact|client|participant){_LABEL}",
        f"({_OWN} )?{_WHO} (id|email|type|role)|agent{_LABEL}|absender|autor|auteur|von|de",
    ),
    "conversation": (
        "conversation( ?id| uuid)?",
        f"{_THREAD} key",
        f"{_THREAD} ?(id|uuid|number|no|num|ref|reference)",
        f"{_THREAD}|ref|reference",
    ),
    "id": ("id", f"{_OWN} ?(id|uuid)|dia id", "uuid|key"),
    "owner": ("user ?id", "owner( id)?|account id|user"),
    "zone": (f"((user|speaker) )?({ZONE})",),
    "role": ("role",),
    "clock": ("time|uhrzeit|heure|hora",),
}
_LOGS = Vocabulary(_NAMES, lambda path: words(path[-1]))
_ROLE_AND_TEXT = (("role", "parts"), ("from", "value"))
"""Gemini's and ShareGPT's names, which say too little one by one."""
_OF_ANY_TIME = frozenset({"date", "time", "at", "created", "updated", "opened", "closed", "resolved", "solved"})
_SYNONYMS = {"message": "write", "writer": "speaker"}
_CHOSEN_ROLES = ("id", "text", "write", "owner", "speaker", "conversation")


def chosen_fields(fields: Mapping[str, str] | None) -> dict[str, str]:
    """The user's --field options. In a log, a message's time is its write time, and its writer is its speaker."""
    chosen = checked_roles(fields, (*_CHOSEN_ROLES, *_SYNONYMS))
    return {_SYNONYMS.get(role, role): name for role, name in chosen.items()}


def fields_of(record: Record, chosen: Mapping[str, str]) -> tuple[dict[str, str], dict[str, KeyPath]]:
    """The name of each role's field in rows like `record`, and the path of each name that is nested."""
    names = dict(guess_fields(tuple(record)))
    if not chosen and "write" in names and "text" in names:
        return names, {}
    paths = {dotted(path): path for path, _ in leaves(record) if len(path) > 1}
    # Other nested objects, such as a quoted message or a profile, have times and texts of their own.
    metadata = [path for path in paths.values() if len(path) == 2 and "meta" in path[0].lower()]
    for role in ("write", "conversation", "owner", "zone"):
        if role not in names and (path := _LOGS.pick(role, metadata)):
            names[role] = dotted(path)
    for role, name in chosen.items():
        names[role] = next(map(dotted, fields_named(name, paths_in(record))), name)
        if names[role] == NO_FIELD and NO_FIELD not in record:
            del names[role]
    if "write" in chosen:
        names.pop("clock", None)
    nested = (name for name in names.values() if name not in record and "." in name)
    return names, {name: paths.get(name) or tuple(name.split(".")) for name in nested}


def paths_in(record: Record) -> list[KeyPath]:
    """All that a user may choose: an object, such as an author, or a value inside it."""
    return [*((key,) for key in record), *(path for path, _ in leaves(record))]


def may_hold_a_time(name: str) -> bool:
    return not _OF_ANY_TIME.isdisjoint(words(name))


@lru_cache(maxsize=1024)
def guess_fields(names: tuple[str, ...]) -> Mapping[str, str]:
    """Role to name. `clock` is set only where the time is split in two."""
    paths = [(name,) for name in names]
    found = {role: path[0] for role in _NAMES if (path := _LOGS.pick(role, paths))}
    for role, text in _ROLE_AND_TEXT:
        if role in names and text in names and "text" not in found:
            return found | {"text": text, "role": role, "speaker": role}
    text, time = (" ".join(words(found.get(role, ""))) for role in ("text", "write"))
    if "role" in found and text == "content":
        found["speaker"] = "speaker" if "speaker" in names else found["role"]
    if time not in ("date", "datum", "fecha"):
        found.pop("clock", None)
    if re.match("comment|reply", text) and re.match("ticket|case|issue|incident", time):
        # A ticket's creation is not when its comments were written.
        del found["write"]
    return found
