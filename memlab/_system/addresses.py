"""PostgreSQL URLs, read and shown so that no message holds a password."""

import re
from typing import Any

from memlab.errors import InputError, MissingExtra

_SCHEME = re.compile(r"postgres(?:ql)?(?:\+\w+)?://", re.IGNORECASE)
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
    return f"{scheme}://{re.split(r'[?&](?:ssl)?password=', rest)[0].rpartition('@')[2].partition('?')[0]}"


def connection_settings(url: str, connect_timeout: int) -> dict[str, Any]:
    """The arguments for `psycopg.connect`. What the URL says comes before memlab's defaults."""
    try:
        import psycopg
    except ImportError:
        raise MissingExtra("PostgreSQL", "postgres") from None
    try:
        settings = psycopg.conninfo.conninfo_to_dict(_SCHEME.sub("postgresql://", url, count=1))
    except (psycopg.Error, ValueError):
        settings = None
    # A stray @ or / in a password spills it into the host or the database, which errors would then quote.
    if settings is None or any("@" in str(settings.get(part)) for part in ("host", "port", "dbname")):
        raise InputError(
            f"{without_password(url)} is not a valid PostgreSQL URL: "
            "write postgresql://USER:PASSWORD@HOST:PORT/DATABASE, "
            "with any @, /, ? or % in the password as %40, %2F, %3F or %25"
        )
    return {"connect_timeout": connect_timeout, **_DEFAULTS, **settings}
