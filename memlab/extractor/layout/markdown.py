"""Cuts a text into blocks. Where it shows signs of Markdown, a CommonMark parser says how."""

import re
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from typing import Any

from msgspec.structs import replace
from pyromark import Markdown, Options

from memlab.extractor.layout.blocks import NOWHERE, Block, Place, lead_in_of
from memlab.extractor.layout.code import looks_like_code
from memlab.extractor.layout.rules import masked
from memlab.extractor.layout.sections import sections_of, with_its_fence_closed

_PARSER = Markdown(options=Options.ENABLE_TABLES | Options.ENABLE_TASKLISTS)
_SIGNS = re.compile(r"[`*|#]|\]\(|_(?<!\w_)|\n(?:[ \t]*(?:[-+=~]|\d+[.)] )|\t| {4})")
_FIRST_ITEM = re.compile(r"(?:[-+]|\d\d?[.)]) ")
_PARAGRAPH = re.compile(r"\S[^\n]*(?:\n[^\S\n]*\S[^\n]*)*")
_FRONT_MATTER = re.compile(r"(---|\+\+\+)\r?\n(\w[\w-]* ?[:=].*?)\n\1[ \t\r]*$", re.DOTALL | re.MULTILINE)
_QUOTED_DATE = re.compile(r"""(?: =|:) ["']?\d{4}-\d\d-\d\d[^\n]*""")
_TITLES = ("Heading", "TableCell")
_MARK_WIDTHS = {"Emphasis": 1, "Strong": 2}


def blocks_of(text: str, positions: list[int] | None = None, fences: Sequence[int] = ()) -> list[Block]:
    """In order, without code. Given `positions`, and the text's `fences`, blocks that hold none may be left out."""
    fields = []
    if front := _FRONT_MATTER.match(text):
        plain = _QUOTED_DATE.sub(lambda date: re.sub("""["']""", " ", date[0].replace(" =", ": ")), front[2])
        fields = [Block(front.start(2) + line.start(), line[0], NOWHERE) for line in re.finditer(".+", plain)]
        text = text[front.end() :].rjust(len(text), "\n")
    text = with_its_fence_closed(text) if "```" in text else text
    walk = _Walk(text, positions)
    for start, stop in sections_of(text, positions, fences) if positions else [(0, len(text))]:
        walk.read(start, stop)
    return fields + walk.blocks


def _paragraphs(text: str, start: int, stop: int, place: Place) -> Iterator[Block]:
    here = place
    for found in _PARAGRAPH.finditer(text, start, stop):
        yield Block(found.start(), found[0], here)
        here = replace(place, lead_in=lead_in) if (lead_in := lead_in_of(found[0])) else place


def _skip_to_the_end_of(element: object, events: Iterator[Any]) -> None:
    for event, span in events:
        if span == element and "End" in event:
            return


class _Walk:
    """One pass over the parser's events, section by section."""

    def __init__(self, text: str, positions: list[int] | None) -> None:
        self._text, self._positions = text, positions
        self.blocks: list[Block] = []
        self._done = 0
        self._hidden: list[tuple[int, str]] = []
        self._heading = self._announced = ""
        self._lead_ins: list[str] = []
        self._columns: list[str] = []
        self._column = 0

    def read(self, start: int, stop: int) -> None:
        if start != self._done:
            self._announced = ""
        self._done = stop
        if _FIRST_ITEM.match(self._text, start) or _SIGNS.search(self._text, start - 1, stop):
            self._parse(start, self._text[start:stop])
            return
        for found in _PARAGRAPH.finditer(self._text, start, stop):
            self._add(found.start(), found.end(), "Paragraph")

    def _parse(self, offset: int, section: str) -> None:
        text, hidden = self._text, self._hidden
        # The parser counts bytes, so it is given one for each character.
        events: Iterator[Any] = iter(_PARSER.events_with_range(section.encode("ascii", "replace").decode()))
        first = last = None
        for event, span in events:
            if "Text" in event or type(event) is str or "InlineHtml" in event:
                if event == "Rule":
                    self._announced = ""
                else:
                    first, last = first or span, span
                continue
            start, stop = offset + span["start"], offset + span["end"]
            if "Code" in event:
                hidden.append((start, masked(text[start:stop])))
                first, last = first or span, span
                continue
            [(kind, tag)] = event.items()
            name = next(iter(tag)) if type(tag) is dict else tag
            if kind == "Start" and name == "Image":
                hidden.append((start, masked(text[start:stop])))
                first, last = first or span, span
                _skip_to_the_end_of(span, events)
            elif name in _MARK_WIDTHS or name == "Link":
                if kind == "End" and last:
                    self._hide_marks(name, start, stop, offset + last["end"])
                first, last = first or span, span
            elif kind in ("Start", "End"):
                if first and last:
                    self._add(offset + first["start"], offset + last["end"], name if kind == "End" else "")
                    first = None
                if kind == "End":
                    self._leave(name)
                elif name in ("CodeBlock", "HtmlBlock"):
                    self._add_unparsed(start, stop, tag)
                    _skip_to_the_end_of(span, events)
                else:
                    self._enter(name)

    def _hide_marks(self, name: str, start: int, stop: int, words_stop: int) -> None:
        if name != "Link":
            marks = " " * _MARK_WIDTHS[name]
            self._hidden += (start, marks), (stop - len(marks), marks)
        elif self._text[start] == "[":
            words_stop = max(words_stop, start + 1)
            self._hidden += (start, " "), (words_stop, " " * (stop - words_stop))

    def _enter(self, name: str) -> None:
        if name in ("List", "Table"):
            self._lead_ins.append(self._announced or (self._lead_ins[-1] if self._lead_ins else ""))
        elif name == "TableHead":
            self._columns = []
        elif name == "TableRow":
            self._column = 0
        elif name == "TableCell" and self._column == len(self._columns):
            self._columns.append("")
        elif name == "Item":
            self._announced = ""

    def _leave(self, name: str) -> None:
        if name in ("List", "Table"):
            self._lead_ins.pop()
            self._announced, self._column = "", 0
        elif name == "TableCell":
            self._column += 1

    def _is_wanted(self, start: int, stop: int) -> bool:
        return self._positions is None or bisect_left(self._positions, start) < bisect_left(self._positions, stop)

    def _add(self, start: int, stop: int, name: str) -> None:
        if name not in _TITLES and self._text[stop - 1] not in ":*_" and not self._is_wanted(start, stop):
            self._announced = ""
            self._hidden.clear()
            return
        words = self._without_markup(start, stop)
        if name == "Heading":
            place, self._heading = Place(is_heading=True), " ".join(words.split())
        elif name == "TableCell":
            column = self._columns[self._column]
            place = Place(self._heading, self._lead_ins[-1], column, is_cell=True)
            self._columns[self._column] = column or " ".join(words.split())
        else:
            place = self._place()
        self.blocks.append(Block(start, words, place))
        is_bold_line = self._text.startswith("**", start) and self._text.find("**", start + 2, stop) == stop - 2
        self._announced = "" if place.is_heading else " ".join(words.split()) if is_bold_line else lead_in_of(words)

    def _add_unparsed(self, start: int, stop: int, tag: object) -> None:
        """People indent prose too, above all in mail, and write it between HTML tags."""
        is_indented = tag == {"CodeBlock": "Indented"}
        if tag == "HtmlBlock" or (is_indented and not looks_like_code(self._text[start:stop])):
            self.blocks += _paragraphs(self._text, start, stop, self._place())
        self._announced = ""

    def _place(self) -> Place:
        if self._lead_ins:
            return Place(self._heading, self._announced or self._lead_ins[-1], is_item=True)
        return Place(self._heading, self._announced)

    def _without_markup(self, start: int, stop: int) -> str:
        if not self._hidden:
            return self._text[start:stop]
        pieces: list[str] = []
        for position, substitute in sorted(self._hidden):
            if position >= start:
                pieces += self._text[start:position], substitute
                start = position + len(substitute)
        self._hidden.clear()
        return "".join(pieces) + self._text[start:stop]
