"""What a field's name says of its role."""

from memlab.sources.names import words
from memlab.sources.tables import KeyPath

CLOCKS = ("write", "updated", "message", "event", "end", "retired")
ROLES = ("id", "text", *CLOCKS, "owner", "writer", "speaker", "conversation", "zone", "turn")

UNRELATED = "unrelated"
"""A clock that is neither the fact's nor the belief's, such as a time to live or a last access."""
ANY_CLOCK = "any"
"""A name, such as `timestamp`, that says only that the field is a time."""

_TIME_WORDS = "at on time times date dates day ts timestamp datetime dt stamp utc ms millis us ns s sec secs seconds "
_TIME_WORDS += "epoch iso unix str local"
_SAYS_ONLY_TIME = frozenset(_TIME_WORDS.split())
# The first role that has one of a name's words wins: "event_end" is an end, "message_created" a message's time.
_CLOCK_WORDS = {
    UNRELATED: "expires expire expiry expiration ttl accessed access seen retrieved recalled used viewed consolidated "
    "consolidation synced sync embedded reviewed exported verified checked decay reinforced birth born birthday dob",
    "retired": "invalid invalidated retired superseded deleted expired retracted archived forgotten removed revoked "
    "withdrawn replaced deprecated tombstoned",
    "end": "to until till til thru through end ends ended ending stop stopped finish finished ceased",
    "message": "message msg mentioned said sent turn uttered utterance spoken told heard chat conversation",
    "updated": "updated update modified modification edited changed mtime revised",
    "write": "recorded created creation create inserted insert ingested ingest ingestion stored written write saved "
    "added logged ctime indexed captured imported transaction tx learned learnt remembered persisted noted entered",
    "event": "event happened happens occurred occured occurs occurrence valid validity effective start starts started "
    "since began begin begins from when true took asof",
}
_CLOCK_ROLES = {role: frozenset(names.split()) for role, names in _CLOCK_WORDS.items()}
_NO_CLOCKS = frozenset({"id", "ids", "uuid", "count", "hash", "index", "version", "precision", "basis", "by"})

# Best first. Names in one string are equally good.
_OTHER_NAMES = {
    "text": (
        "text memory fact content statement observation note body document sentence data",
        "summary description message value claim entry item detail details insight knowledge utterance info",
    ),
    "id": ("id", "uuid", "memory", "fact", "note", "key", "uid", "pk"),
    "owner": tuple(
        "owner user username userid person customer member patient client account player student employee contact "  # noqa: SIM905
        "uid profile subject who whose about group bank namespace tenant".split()
    ),
    "writer": tuple("writer written created agent author actor source origin producer attributed role".split()),  # noqa: SIM905
    "speaker": ("speaker",),
    "conversation": ("conversation", "session", "thread", "chat"),
    "zone": ("tz", "timezone", "time_zone", "zone"),
    "turn": ("turn", "source_turn", "message", "source_message", "source"),
}
_IDENTIFIES = frozenset({"id", "uuid", "name", "key", "by", "to", "ref", "handle"})


def clock_role(path: KeyPath) -> str | None:
    """The role that the last name in `path` gives a time or, where that says only "time", the name above it."""
    names = words(str(path[-1]))
    if _NO_CLOCKS.intersection(names):
        return None
    telling = set(names) - _SAYS_ONLY_TIME - {"last", "first", "memory", "fact"}
    if not telling:
        above = clock_role(path[:-1]) if len(path) > 1 else None
        return above or ("event" if "fact" in names else ANY_CLOCK if names else None)
    if "first" in names and telling == {"seen"}:
        return None
    if telling == {"as", "of"}:
        return "event"
    return next((role for role, marks in _CLOCK_ROLES.items() if telling & marks), None)


def says_time(path: KeyPath) -> bool:
    """Whether the name alone makes it a time: `happened_at` does, `event` may hold anything."""
    names = words(str(path[-1]))
    return not _NO_CLOCKS.intersection(names) and (
        not _SAYS_ONLY_TIME.isdisjoint(names) or names in (("valid", "from"), ("valid", "to"), ("valid", "until"))
    )


def name_rank(role: str, path: KeyPath) -> int | None:
    """How well a name fits a role that is no clock: 0 is best, and None not at all."""
    names = words(str(path[-1]))
    if len(path) > 1 and _IDENTIFIES.issuperset(names):
        names = words(str(path[-2])) + names
    bare = names[:-1] if len(names) > 1 and names[-1] in _IDENTIFIES and role != "text" else names
    if role in ("id", "turn") and bare == names and names not in (("id",), ("uuid",), ("key",), ("uid",), ("pk",)):
        return None
    if role == "writer" and names == ("source", "id"):
        return None
    ranks = _OTHER_NAMES[role]
    for rank, spellings in enumerate(ranks):
        if "_".join(bare) in spellings.split():
            return 2 * rank
        if role in ("text", "zone") and names and names[-1] in spellings.split():
            return 2 * rank + 1
    return None
