"""A mail's body, taken apart into its sender's words and the earlier mail that it quotes, each with its header."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from memlab.extractor.english.prose.mail import ATTRIBUTIONS, FOOTERS, HEADERS

DEEPEST_QUOTATION = 40

# A client that wraps a long quoted line leaves its last words on a line with no mark.
_QUOTED_LINES = re.compile(
    r"(?:^[ \t]{0,4}>(?!>> .{1,150}>>>)(?:.{60,}+\n[a-z].{0,25}\n(?=>)|.*\n?))+",
    re.MULTILINE,
)
_QUOTE_MARK = re.compile(r"^[ \t]*> ?", re.MULTILINE)
_DEVICE = re.compile(r"^(?:Sent from (?:my|Mail for|Yahoo|Outlook)|Get Outlook for) [^\n.]{1,40}\.?$", re.MULTILINE)
_FROM, _SENT = "From|Von|De|Van|Da", "Sent|Date|Gesendet|Datum|Envoyé|Enviado(?: el)?|Fecha|Verzonden|Inviato|Data"
_TO = "To|Cc|Bcc|Reply-To|An|À|Para|Aan|A"
_OTHER = "Subject|Importance|Attachments|Betreff|Objet|Asunto|Onderwerp|Oggetto|Message-ID|Sender|Sent by|When|Where"
_LABEL = rf"\*?(?:{_FROM}|{_SENT}|{_TO}|{_OTHER})\*? ?:"
# A value goes on over a few lines if another field follows them, or if they hold addresses.
_FIELD = re.compile(
    rf"\s*\*?(?:(?P<author>{_FROM})|(?P<sent>{_SENT})|(?P<to>{_TO})|{_OTHER})\*? ?:\*?"
    rf"(?P<value>.*(?:(?:\n(?!{_LABEL}).+){{1,3}}(?=\n{_LABEL})|(?(to)(?:\n(?!{_LABEL}).*[@;].*)*)))",
    re.IGNORECASE,
)
_MONTH = r"[^\W\d_]{3,10}\.?"
_CLOCK = re.compile(
    r"(?<![\d:+-])\d\d?:\d\d(?::\d\d)?(?: ?[ap]\.?m\b\.?)?"
    r"(?P<zone>,? \(?(?:GMT|UTC)? ?[+-]\d\d:?\d\d\)?| (?:GMT|UTC)\b)?",
    re.IGNORECASE,
)
_DAY = re.compile(
    r"\b(?:\d{4}[-/.]\d\d?[-/.]\d\d?|\d\d?[-/.]\d\d?[-/.](?:\d\d){1,2}"
    rf"|\d\d?(?:st|nd|rd|th|\.)?[ -](?:de )?{_MONTH},?[ -](?:de )?\d{{4}}|\d\d?[ -]{_MONTH}[ -]\d\d"
    rf"|{_MONTH} +\d\d?(?:st|nd|rd|th)?,? +\d{{4}})\b"
)
_VERB = re.compile(r"\b(?:wrote|writes|said|schrieb|a écrit)\b")
_LEAD_IN = re.compile(r"^(?:Once upon a time|In (?:message|article) <[^<>]*>|On [^,]*,|--- In [^,]*,)")
_AROUND_A_NAME = re.compile(r"^(?:[\s,:>-]|(?:[ECMP][SD]T|CES?T|BST|Uhr|at|from)\b|\([A-Z]{2,5}\))+|[\s,:]+$")


class Part(NamedTuple):
    """`author` and `sent` are as a quotation's header spells them, and None where it does not say."""

    text: str
    is_quoted: bool = False
    author: str | None = None
    sent: str | None = None


def parts_of(body: str) -> list[Part]:
    """The sender's own words come first, and may be empty. Signatures and footers are in no part."""
    return list(_parts(Part(body), 0))


def _parts(whole: Part, depth: int) -> Iterator[Part]:
    text = whole.text
    if depth == DEEPEST_QUOTATION:
        yield Part(text, is_quoted=True)
        return
    runs = list(_QUOTED_LINES.finditer(text))
    unquoted = _QUOTED_LINES.sub(lambda run: ">".ljust(len(run[0]) - 1) + "\n" * (len(run[0]) > 1), text)
    attributions = [found for rule in ATTRIBUTIONS.worth_trying(text) for found in rule.pattern.finditer(unquoted)]
    apart = sorted([*attributions, *runs], key=re.Match.start)
    header = _first_header(_replaced(text, apart, keep_places=True))
    stop = header.start() if header else len(text)
    apart = [found for found in apart if found.start() < stop]
    yield whole._replace(text=_without_footers(_replaced(text[:stop], apart, keep_places=False)))
    quotations: list[tuple[str, list[str]]] = [("", [])]
    for found in apart:
        if found.re is _QUOTED_LINES:
            quotations[-1][1].append(_QUOTE_MARK.sub("", found[0]))
        else:
            quotations.append((found[0], []))
    for attribution, lines in quotations:
        if lines:
            yield from _parts(Part("\n".join(lines), True, *_attributed(attribution)), depth + 1)
    if header:
        yield from _parts(_under(header, text), depth + 1)


def _replaced(text: str, apart: list[re.Match[str]], *, keep_places: bool) -> str:
    pieces, position = [], 0
    for found in apart:
        start = max(position, found.start())
        pieces += [text[position:start], "\n".rjust(found.end() - start) if keep_places and found.end() > start else ""]
        position = max(position, found.end())
    return "".join(pieces) + text[position:]


def _first_header(text: str) -> re.Match[str] | None:
    found = (rule.pattern.search(text) for rule in HEADERS.worth_trying(text))
    return min(filter(None, found), key=re.Match.start, default=None)


def _without_footers(text: str) -> str:
    starts = [found.start() for rule in FOOTERS.worth_trying(text) if (found := rule.pattern.search(text))]
    words = _DEVICE.sub("", text[: min(starts, default=len(text))])
    return re.sub(r"\n\s*\n", "\n\n", words.rstrip("-_* \t\n").strip())


def _under(header: re.Match[str], text: str) -> Part:
    """All that follows a header, which is one line such as "On ..., Ines wrote:", or a block of fields, or both."""
    position, author, sent = header.start(), None, None
    if header[0].rstrip().endswith(("wrote:", ">>>")):
        return Part(text[header.end() :], True, *_attributed(header[0]))
    if not _FIELD.match(text, position):
        line = text[position:].partition("\n")[0]
        position += len(line)
        sent = None if "Forwarded by" in line else _stamp(line)[0]
    is_first = True
    while (field := _FIELD.match(text, position)) and (is_first or not field[0].startswith("\n\n") or not sent):
        position, is_first = field.end(), False
        author = _writer(field["value"]) if field["author"] else author
        sent = _stamp(field["value"])[0] if field["sent"] else sent
    return Part(text[position:], True, author, sent)


def _writer(value: str) -> str:
    return " ".join(value.split()).rpartition("On Behalf Of")[2].strip(" *")


def _stamp(line: str) -> tuple[str | None, int, int]:
    """The day and the time of day in a line, as one timestamp, and where they begin and end."""
    line = re.sub(r"\s", " ", line[:400])
    clock = _CLOCK.search(line)
    if not (day := _DAY.search(line.replace(clock[0], " " * len(clock[0]), 1) if clock else line)):
        return None, *(clock.span() if clock else (0, 0))
    if not clock:
        return day[0], *day.span()
    zone = re.sub(r"[(), ]", "", clock["zone"] or "")
    time = clock[0].removesuffix(clock["zone"] or "")
    return " ".join(f"{day[0]} {time} {zone}".split()), min(day.start(), clock.start()), max(day.end(), clock.end())


def _attributed(line: str) -> tuple[str | None, str | None]:
    """The author and the time in a line that introduces a quotation."""
    line = " ".join(line.split())
    sent, start, end = _stamp(line)
    verb = _VERB.search(line)
    if verb and verb.start() < start:
        name = line[: verb.start()]
    else:
        name = _VERB.sub("", line[end:].removesuffix(">>>")) if line[end:].strip("> ") else line[:start]
    return _AROUND_A_NAME.sub("", _LEAD_IN.sub("", name)) or None, sent
