"""What the name of a store's field says of its role."""

import re
from functools import lru_cache
from itertools import chain

from memlab.sources.fields.names import CREATED, SENT, TIME, ZONE, Vocabulary, words
from memlab.sources.tables import KeyPath

CLOCKS = ("write", "updated", "message", "event", "end", "retired")
ROLES = ("id", "text", *CLOCKS, "owner", "writer", "speaker", "conversation", "zone", "turn")

UNRELATED = "unrelated"
"""A clock that is neither the fact's nor the belief's, such as a time to live or a last access."""
ANY_CLOCK = "any"
"""A name, such as `timestamp`, that says only that the field is a time."""

_TIME_WORDS = f"{TIME} at on am times date dates day ts dt stamp utc ms millis us ns s sec secs seconds epoch iso unix"
_SAYS_ONLY_TIME = frozenset(re.findall(r"\w+", f"{_TIME_WORDS} str local"))
# The first role that has one of a name's words wins: "event_end" is an end, "message_created" a message's time.
_CLOCK_WORDS = {
    UNRELATED: "expires expire expiry expiration ttl accessed access seen retrieved recalled used viewed consolidated "
    "consolidation synced sync embedded reviewed exported verified checked decay reinforced birth born birthday dob",
    "retired": "invalid invalidated retired superseded deleted expired retracted archived forgotten removed revoked "
    "withdrawn replaced deprecated tombstoned",
    "end": "to until till til thru through end ends ended ending stop stopped finish finished ceased",
    "message": f"{SENT} message msg mentioned turn uttered utterance spoken told heard chat conversation",
    "updated": "updated update modified modification edited changed mtime revised",
    "write": f"{CREATED} recorded inserted insert ingested ingest ingestion stored written write saved "
    "added logged indexed captured imported transaction tx learned learnt remembered persisted noted entered "
    "known received committed extracted memorized memorised loaded",
    "event": "event happened happens occurred occured occurs occurrence valid validity effective start starts started "
    "since began begin begins from when true took asof",
}
_CLOCK_ROLES = {role: frozenset(re.findall(r"\w+", names)) for role, names in _CLOCK_WORDS.items()}
# Bitemporal tables name both intervals with "from" and "to". These words mark the one that is about belief.
_OF_BELIEF = frozenset({"tx", "txn", "transaction", "system", "sys", "known", "recorded", "believed", "belief"})
_NO_CLOCKS = frozenset({"id", "ids", "uuid", "count", "hash", "index", "version", "precision", "basis", "by"})

_IDENTIFIES = frozenset({"id", "uuid", "name", "key", "by", "to", "ref", "handle"})
_ID = f"( ({'|'.join(sorted(_IDENTIFIES))}))"
_TEXT = "text|memory|fact|content|statement|observation|note|body|document|sentence|data"
_MAYBE_TEXT = "summary|description|message|value|claim|entry|item|detail|details|insight|knowledge|utterance|info"
_OWNERS = (
    "owner|user|username|userid|person|customer|member|patient|client|account|player|student|employee|contact|"
    "end user|user email|uid|principal|profile|subject|who|whose|about|group|bank|namespace|tenant"
)
_WRITERS = "writer|written|created|agent|author|actor|source(?! id$)|origin|producer|attributed|role"
_NAMES = {
    "text": (_TEXT, f".+ ({_TEXT})", _MAYBE_TEXT, f".+ ({_MAYBE_TEXT})"),
    "id": (f"id{_ID}?", f"uuid{_ID}?", f"memory{_ID}", f"fact{_ID}", f"note{_ID}", f"key{_ID}?", f"(uid|pk){_ID}?"),
    "owner": [f"{name}{_ID}?" for name in _OWNERS.split("|")],
    "writer": [f"{name}{_ID}?" for name in _WRITERS.split("|")],
    "speaker": (f"speaker{_ID}?",),
    "conversation": [f"{name}{_ID}?" for name in ("conversation", "session", "thread", "chat")],
    "zone": (f"({ZONE}){_ID}?", f".+ ({ZONE})", f"zone{_ID}?", ".+ zone"),
    "turn": [name + _ID for name in ("turn", "source turn", "message", "source message", "source")],
}
_KNOWN_WORDS = _SAYS_ONLY_TIME.union(*_CLOCK_ROLES.values(), re.findall(r"\w+", " ".join(chain(*_NAMES.values()))))


@lru_cache(maxsize=4096)
def name_words(name: object) -> tuple[str, ...]:
    """As `words`, and also parts what PostgreSQL runs together when it folds `createdAt` to `createdat`."""
    found = words(str(name))
    if len(found) != 1 or found[0] in _KNOWN_WORDS:
        return found
    halves = ((found[0][:cut], found[0][cut:]) for cut in range(2, min(len(found[0]) - 1, 20)))
    return next(filter(_KNOWN_WORDS.issuperset, halves), found)


def clock_role(path: KeyPath) -> str | None:
    """The role that the last name in `path` gives a time or, where that says only "time", the name above it."""
    names = name_words(path[-1])
    if _NO_CLOCKS.intersection(names):
        return None
    telling = set(names) - _SAYS_ONLY_TIME - {"last", "first", "memory", "fact"}
    if not telling:
        outer = clock_role(path[:-1]) if len(path) > 1 else None
        return outer or ("event" if "fact" in names else ANY_CLOCK if names else None)
    if "first" in names and telling == {"seen"}:
        return None
    if telling == {"as", "of"}:
        return "event"
    role = next((role for role, marks in _CLOCK_ROLES.items() if telling & marks), None)
    above = set(name_words(path[-2])) - _SAYS_ONLY_TIME if len(path) > 1 else set()
    if _OF_BELIEF & telling or (above and above <= _OF_BELIEF and telling <= {"from", "start", "to", "end", "until"}):
        return "retired" if role == "end" else "write" if role in (None, "event") else role
    return "message" if role == "write" and above and above <= {"message", "msg", "turn"} else role


def says_time(path: KeyPath) -> bool:
    """Whether the name alone makes it a time: `happened_at` does, `event` may hold anything."""
    names = name_words(path[-1])
    return not _NO_CLOCKS.intersection(names) and (
        not _SAYS_ONLY_TIME.isdisjoint(names) or names in (("valid", "from"), ("valid", "to"), ("valid", "until"))
    )


def _role_words(path: KeyPath) -> tuple[str, ...]:
    """A name that only identifies, as in `user.id`, takes its role from the name above it."""
    names = name_words(path[-1])
    return name_words(path[-2]) + names if len(path) > 1 and _IDENTIFIES.issuperset(names) else names


STORES = Vocabulary(_NAMES, _role_words)
