"""One Markdown file, as the list items and paragraphs that are its memories."""

import json
import re
from codecs import BOM_UTF16_LE
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

from pyromark import Markdown, Options

from memlab.errors import InputError

LARGEST_FILE = 16 * 2**20
DEEPEST_LIST = 32

Span = tuple[int, int]

_PARSER = Markdown(
    options=Options.ENABLE_TABLES | Options.ENABLE_TASKLISTS | Options.ENABLE_STRIKETHROUGH | Options.ENABLE_WIKILINKS
)
_INLINE = frozenset({"Emphasis", "Strong", "Strikethrough", "Link", "Image"})
_FRONT_MATTER = re.compile(r"(---|\+\+\+)[ \t]*\r?\n((?:#.*\n)*[\w\"'][^\n]*[:=](?s:.*?))^\1[ \t\r]*$", re.MULTILINE)
_FIELD = re.compile(r"""^[ \t]*([\w-]+) ?[:=][ \t]*["']?(.*?)["']?[ \t\r]*$""", re.MULTILINE)
_LONE_RETURN = re.compile(r"\r(?!\n)")
_SPEAKER = re.compile(r"^(?:user|assistant): ", re.MULTILINE)
_SECONDS = r"\[?(?:\d{4}[-/]\d\d[-/]\d\d[T ]|\w{3} [ \d]\d )?\d\d:\d\d:\d\d\S*"
_LOG_LINE = re.compile(rf"\s*{_SECONDS}(?P<level>(?:\s+\S+){{0,2}}?\s+\W?(?:TRACE|DEBUG|INFO|WARN|ERROR|FATAL))?")


class Block(NamedTuple):
    """`text` is as the file has it from `start`, and `line` counts from 1.

    `above` has the headings over it, the paragraph that leads into its list, and the items that it is nested in.
    `closed` are the parts of the text that take no pin: links, code and what is struck out.
    """

    line: int
    start: int
    text: str
    above: tuple["Block", ...] = ()
    closed: tuple[Span, ...] = ()
    level: int = 0
    is_item: bool = False
    is_quoted: bool = False
    is_ticked: bool = False

    @property
    def is_heading(self) -> bool:
        return self.level > 0

    @property
    def lines(self) -> range:
        return range(self.line, self.line + self.text.count("\n") + 1)


@dataclass
class Document:
    """`text.encode(encoding)` gives the file's bytes back, with any byte order mark."""

    text: str
    encoding: str = "utf-8"
    fields: dict[str, str] = field(default_factory=dict)
    headings: list[Block] = field(default_factory=list)
    memories: list[Block] = field(default_factory=list)


def lines_of(text: str) -> list[str]:
    """As CommonMark and editors count them, for which a form feed ends no line."""
    return _LONE_RETURN.sub("\n", text).split("\n")


def read_document(path: Path) -> Document:
    if path.stat().st_size > LARGEST_FILE:
        raise InputError(f"{path} is over {LARGEST_FILE // 2**20} MB, the limit for a note: split it")
    data = path.read_bytes()
    encoding: str = json.detect_encoding(data[:4]).removesuffix("-sig")
    if encoding in ("utf-16", "utf-32"):
        encoding += "-le" if data.startswith(BOM_UTF16_LE) else "-be"
    try:
        return parse_document(data.decode(encoding), encoding)
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise InputError(f"{path}:{line} is not UTF-8 text: save the Markdown file as UTF-8") from None


def parse_document(text: str, encoding: str = "utf-8") -> Document:
    document, body = Document(text, encoding), int(text.startswith("\ufeff"))
    if front := _FRONT_MATTER.match(text, body):
        document.fields = {name.lower(): value for name, value in _FIELD.findall(front[2])}
        body = front.end()
    blocks = list(_Walk(text, body).blocks())
    turns = [
        (block.start, turn[0])
        for block in blocks
        for turn in _SPEAKER.finditer(text, block.start, block.start + len(block.text))
    ]
    # A pasted conversation has headings and lists of its own, so nothing marks its end.
    stop = turns[0][0] if len(turns) > 1 or any(turn == "assistant: " for _, turn in turns) else len(text)
    for block in blocks:
        if block.start < stop and not _is_a_pasted_log(block):
            (document.headings if block.is_heading else document.memories).append(block)
    return document


def _is_a_pasted_log(block: Block) -> bool:
    if not (first := _LOG_LINE.match(block.text)):
        return False
    return bool(first["level"]) or sum(map(bool, map(_LOG_LINE.match, block.text.splitlines()))) > 1


class _Walk:
    """One pass over the parser's events."""

    def __init__(self, text: str, body: int) -> None:
        self._text, self._lined, self._body = text, _LONE_RETURN.sub("\n", text), body
        self._line, self._counted_to = 1, 0
        self._headings: list[Block] = []
        self._lead_in: list[Block] = []
        self._items: list[Block | None] = []
        self._quotes = self._level = 0
        self._is_ticked = False

    def blocks(self) -> Iterator[Block]:
        # The parser counts bytes, so it is given one for each character.
        plain = self._lined[self._body :].replace("\xa0", " ").encode("ascii", "replace").decode()
        events: Iterator[Any] = iter(_PARSER.events_with_range(plain))
        start, stop, closed = -1, 0, list[Span]()
        for event, span in events:
            kind, tag = (event, None) if type(event) is str else next(iter(event.items()))
            name: Any = next(iter(tag)) if type(tag) is dict else tag
            here = span["start"] + self._body, span["end"] + self._body
            if kind == "TaskListMarker":
                self._is_ticked = bool(tag)
            elif kind != "Rule" and (kind not in ("Start", "End") or name in _INLINE):
                start, stop = here[0] if start < 0 else start, max(stop, here[1])
                if kind in ("Code", "InlineHtml") or (kind == "Start" and name not in ("Emphasis", "Strong")):
                    closed.append((here[0] - start, here[1] - start))
            else:
                if start >= 0:
                    yield self._block(start, stop, closed)
                    start, closed = -1, []
                if kind == "Start" and name in ("CodeBlock", "HtmlBlock", "Table"):
                    next(each for each, _ in events if "End" in each and each["End"] == name)
                elif kind != "Rule":
                    self._move(name, tag, kind == "Start")

    def _move(self, name: str, tag: Any, enters: bool) -> None:
        if name == "Heading":
            self._level = int(tag[name]["level"][1]) if enters else 0
        elif name == "BlockQuote":
            self._quotes += 1 if enters else -1
        elif name == "Item":
            self._is_ticked = False
            self._items.append(None) if enters else self._items.pop()
        elif name == "List" and not enters and not self._items:
            self._lead_in = []

    def _block(self, start: int, stop: int, closed: list[Span]) -> Block:
        self._line += self._lined.count("\n", self._counted_to, start)
        self._counted_to = start
        block = Block(self._line, start, self._text[start:stop], (), tuple(closed), self._level)
        if block.is_heading:
            self._headings, self._lead_in = [each for each in self._headings if each.level < block.level] + [block], []
            return block
        above = (*self._headings, *(self._lead_in if self._items else ()), *filter(None, self._items[:DEEPEST_LIST]))
        if not self._items:
            self._lead_in = [block]
        elif self._items[-1] is None:
            self._items[-1] = block
        is_item, is_quoted = bool(self._items), self._quotes > 0
        return block._replace(above=above, is_item=is_item, is_quoted=is_quoted, is_ticked=self._is_ticked)
