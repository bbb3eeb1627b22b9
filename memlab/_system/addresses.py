"""Servers' addresses: PostgreSQL's are read here, and none is taken for a file's name."""

import os
import re
from itertools import takewhile
from typing import Any

from memlab._system.passwords import hide_passwords, holds_a_password
from memlab.errors import InputError, MissingExtra

_SCHEME = re.compile(r"postgres(?:ql)?(?:\+\w+)?://", re.IGNORECASE)
_ANY_ADDRESS = re.compile(r"[\w+:]{2,}:/|(?:host|dbname|user)\s*=.*[\s;]\w+\s*=", re.IGNORECASE)
# These tune the connection pool of Prisma, SQLAlchemy or pgx, or name the default.
_FOR_AN_ORM = re.compile(
    r"(?:pgbouncer|supa|connection_limit|pool_\w+|socket_timeout|max_\w+_lifetime|\w*statement_cache_size)=.*|schema=public"
)
_FOR_A_SCHEMA = ": a store's schema goes in --table SCHEMA.TABLE, and a ledger's in options=-csearch_path%3DSCHEMA"
# The keepalives turn a network that has gone silent into an error within half a minute.
_DEFAULTS = {
    "client_encoding": "utf8",
    "keepalives_idle": 10,
    "keepalives_interval": 5,
    "keepalives_count": 3,
    "tcp_user_timeout": 25_000,
}


def is_postgres_url(source: object) -> bool:
    return isinstance(source, str) and _SCHEME.match(source) is not None


def without_password(url: str) -> str:
    """The address alone. A password may hold any character, so all that precedes the last @ goes, and all options."""
    scheme, _, rest = url.partition("://")
    place = re.split(r"(?i)[?&;](?:ssl)?password=", rest)[0].rpartition("@")[2].partition("?")[0]
    return hide_passwords(f"{scheme}://{place}" if rest else url)


def refuse_address(name: str | os.PathLike[str]) -> None:
    """Raise if `name`, which is about to be taken for a file's, is a server's address."""
    name = os.fspath(name)
    if not os.path.exists(name) and (holds_a_password(name) or _ANY_ADDRESS.match(name)):
        raise InputError(
            "that is a server's address, and no file. A store or a ledger in PostgreSQL is named as "
            "postgresql://USER:PASSWORD@HOST:PORT/DATABASE. A store may also be at qdrant://, falkor:// or mongodb://"
        )


def connection_settings(url: str, connect_timeout: int) -> dict[str, Any]:
    """The arguments for `psycopg.connect`. What the URL says comes before memlab's defaults."""
    try:
        import psycopg
    except ImportError:
        raise MissingExtra("PostgreSQL", "postgres") from None
    _, address, query = re.split(r"(?s)^[^/]*//((?:[^/]*@)?[^?]*)\??", url, maxsplit=1)
    kept = [each for each in query.split("&") if not _FOR_AN_ORM.fullmatch(each)]
    known = {"", "ssl", *(option.keyword.decode() for option in psycopg.pq.Conninfo.get_defaults())}
    # What follows password=, or comes before an @, may be part of a password.
    names = takewhile(lambda name: "password" not in name, (each.partition("=")[0] for each in kept))
    if "@" not in query and (unknown := [name for name in names if name not in known]):
        advice = "Leave that out" + (_FOR_A_SCHEMA if "schema" in unknown else "")
        raise InputError(f"{without_password(url)}: PostgreSQL has no URL parameter {', '.join(unknown)}. {advice}")
    try:
        settings = psycopg.conninfo.conninfo_to_dict(f"postgresql://{address}?{'&'.join(kept)}")
    except (psycopg.Error, ValueError):
        settings = None
    # A stray @ or / in a password spills it into the host, the port or the database, which errors would then quote.
    if (
        settings is None
        or any("@" in str(settings.get(part)) for part in ("host", "dbname"))
        or any(holds_a_password(str(settings.get(part))) for part in ("host", "dbname", "user"))
        or str(settings.get("port", "")).strip("0123456789,")
    ):
        raise InputError(
            "that is not a valid PostgreSQL URL: write postgresql://USER:PASSWORD@HOST:PORT/DATABASE, "
            "with any @, /, ?, & or % in the password as %40, %2F, %3F, %26 or %25"
        )
    return {"connect_timeout": connect_timeout, **_DEFAULTS, **settings}
