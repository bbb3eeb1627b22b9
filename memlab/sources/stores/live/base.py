"""What the live stores have in common: an address that keeps its secrets, and rows by the page or by key."""

import re
from abc import abstractmethod
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any
from urllib.parse import parse_qsl, unquote

from memlab.errors import InputError
from memlab.sources.tables import Batch, Record, Table
from memlab.sources.tables.table import Records, numbered

PAGE_ROWS = 1000
SECONDS_FOR_AN_ANSWER = 60

Key = Sequence[Any]

_HOST = r"(?:[\w.%-]+|\[[\da-fA-F:.]+\])(?::\d{1,5})?"
# A stray @ or / in a password would spill it into the host or the path, which the client's errors quote.
_ADDRESS = re.compile(
    rf"(?P<scheme>[\w+]+)://(?:(?P<login>[^@/?#]*)@)?(?P<hosts>{_HOST}(?:,{_HOST})*)"
    r"(?:/(?P<path>[^@?#]*))?(?:\?(?P<query>[^@#]*))?"
)
_A_SECRET = re.compile(r"pass|key|secret|token|properties", re.IGNORECASE)


@dataclass(frozen=True)
class Address:
    """`url` is for the client, and `where` for messages."""

    url: str = field(repr=False)
    scheme: str
    hosts: str
    path: str
    password: str = field(repr=False)
    options: dict[str, str] = field(repr=False)

    @classmethod
    def of(cls, url: str) -> "Address":
        if (parts := _ADDRESS.fullmatch(url.strip())) is None:
            raise InputError(
                f"that is not a valid address: write {url.partition('://')[0]}://USER:PASSWORD@HOST:PORT, "
                "with any @, /, ?, # or % in the password as %40, %2F, %3F, %23 or %25"
            )
        scheme, (user, colon, password) = parts["scheme"].lower(), (parts["login"] or "").partition(":")
        path, options = unquote(parts["path"] or "").strip("/"), dict(parse_qsl(parts["query"] or ""))
        url = scheme + parts[0][len(scheme) :]
        return cls(url, scheme, parts["hosts"], path, unquote(password if colon else user), options)

    @property
    def where(self) -> str:
        return f"{self.scheme}://{self.hosts}/{self.path}".removesuffix("/")

    def error(self, problem: object) -> InputError:
        """A client, or a server, may quote what it was given."""
        message = str(problem)
        secrets = [self.password, *(value for name, value in self.options.items() if _A_SECRET.search(name))]
        for secret in filter(None, secrets):
            message = re.sub(rf"(?<!\w){re.escape(secret)}(?!\w)", "***", message)
        return InputError(f"{self.where}: {' '.join(message.split())[:500]}")


@dataclass(kw_only=True)
class LiveTable(Table):
    """Its records hold no embeddings."""

    @abstractmethod
    def pages(self) -> Iterator[Sequence[Record]]: ...

    @abstractmethod
    def size(self) -> int:
        """About how many rows there are, to show progress by."""

    @abstractmethod
    def having(self, keys: Sequence[Key]) -> Sequence[Record]:
        """The rows with these keys, in any order."""

    def batches(self, only: Collection[str] | None = None) -> Iterator[Batch]:
        size = self.size()
        for numbers, records in numbered(filter(None, self.pages())):
            self.done = numbers[-1] / max(size, numbers[-1])
            yield Records(numbers, records)

    def fetch(self, keys: Sequence[Key]) -> list[Record | None]:
        """The rows as they are now. A key that several rows share finds none."""
        found: dict[Key, Record | None] = {}
        distinct = list(dict.fromkeys(map(tuple, keys)))
        for first in range(0, len(distinct), PAGE_ROWS):
            for record in self.having(distinct[first : first + PAGE_ROWS]):
                key = tuple(record[name] for name in self.key)
                found[key] = None if key in found else record
        return [found.get(tuple(key)) for key in keys]
