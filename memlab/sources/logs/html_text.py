"""HTML as the text that it shows. A block quotation becomes lines that begin with ">", as in plain mail."""

import re
from html.parser import HTMLParser

DEEPEST_QUOTATION = 50

_UNSHOWN = frozenset({"style", "script", "title"})
_LINES = frozenset({"div", "li", "tr", "dt", "dd"})
_PARAGRAPHS = frozenset({"p", "blockquote", "pre", "ul", "ol", "table", "hr", "h1", "h2", "h3", "h4", "h5", "h6"})
# Older Pythons' parser fails on Outlook's <![if ...]>, and is slow on a comment that is not closed.
_ASIDE = re.compile(r"<!\[[^<>]*>?|<!--.*?(?:-->|\Z)", re.DOTALL)


class _Text(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.lines: list[str] = []
        self._words: list[str] = []
        self._depth, self._is_shown, self._is_preformatted, self._is_code = 0, True, False, False

    def end_line(self, *, even_if_empty: bool = False) -> None:
        line = "".join(self._words).rstrip() if self._is_code else " ".join("".join(self._words).split())
        self._words.clear()
        if line or (even_if_empty and self.lines and self.lines[-1].strip("> ")):
            self.lines.append(("> " * min(self._depth, DEEPEST_QUOTATION) + line).rstrip())

    def _break_at(self, tag: str) -> None:
        if tag in _LINES or tag in _PARAGRAPHS:
            self.end_line()
        if tag in _PARAGRAPHS:
            self.end_line(even_if_empty=True)
        elif tag in ("td", "th"):
            self._words.append(" ")

    def _fence(self, is_code: bool) -> None:
        self.end_line()
        if is_code != self._is_code:
            self._words.append("```")
            self.end_line()
        self._is_code = is_code

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self._break_at(tag)
        self._is_shown = tag not in _UNSHOWN
        if tag == "br":
            self.end_line(even_if_empty=True)
        elif tag == "blockquote":
            self._depth += 1
        elif tag == "li":
            self._words.append("- ")
        elif tag == "pre":
            self._is_preformatted = True
        elif tag == "code" and self._is_preformatted:
            self._fence(True)

    def handle_endtag(self, tag: str) -> None:
        if tag == "pre":
            self._fence(False)
            self._is_preformatted = False
        elif tag == "blockquote":
            self.end_line()
            self._depth = max(0, self._depth - 1)
        self._break_at(tag)
        self._is_shown = True

    def handle_data(self, data: str) -> None:
        if not self._is_shown:
            return
        first, *others = data.split("\n") if self._is_preformatted else [data]
        self._words.append(first)
        for line in others:
            self.end_line(even_if_empty=True)
            self._words.append(line)


def text_of_html(html: str) -> str:
    parser = _Text()
    # What follows the last ">" holds no tag, and each "<" in it would make the parser search to the end again.
    marked_up, bracket, rest = _ASIDE.sub("", html).rpartition(">")
    parser.feed(marked_up + bracket + rest.replace("<", "&lt;"))
    parser.close()
    parser.end_line()
    return "\n".join(parser.lines).strip()
