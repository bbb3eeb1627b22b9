"""WhatsApp's exported chat: text in which each message starts with the exporting phone's date and time."""

import io
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import date, datetime, timedelta
from functools import lru_cache
from itertools import pairwise, zip_longest
from typing import NamedTuple

from memlab.errors import InputError
from memlab.sources.files import File
from memlab.sources.logs.transcript import ATTACHMENTS, NOTICES, Chunk, Origin, Transcript
from memlab.sources.tables.json_files import BLOCK_BYTES
from memlab.sources.tables.table import LONGEST_ROW, NOT_UTF8
from memlab.sources.times.order import decide_date_order
from memlab.sources.times.parts import HALF_OF_DAY, calendar_day, hour_of_day
from memlab.temporal import DateOrder

NAME = "WhatsApp chat"

DAYS_THAT_SETTLE_THE_ORDER = 60
LINES_BEFORE_THE_FIRST_MESSAGE = 5
MOST_LINES_PASTED = 5
SMALL_STEP_BACK = timedelta(days=2)

_MARK = "\u200e"
_INVISIBLE = "\u200b\u200e\u200f\u202a\u202b\u202c\u202d\u2066\u2067\u2068\u2069\ufeff"
_NAMED = re.compile(r"(?=[^\n:]*[^\W\d]|\W*\+)[^\n:]{1,60}: ")
_MARK_OF_A_JOIN = re.compile(r"(?<!\n)\ufeff(?=\u200e?\[?\d{1,4}[-/.])")
_ODD_SPACE = re.compile(":[\xa0\u202f]")
_QUOTES = re.compile('["“”„«»「」]')
_NAME_CLEANING = str.maketrans("\xa0\u202f\u2011", "  -", _INVISIBLE)
_ATTACHED = re.compile(
    r"\A(?:<[^<>\n]*>|[^\n]*\.\w{2,4} \(\w+ (?:attached|adjunto|joint|angehängt|anexado|allegato)\))(?:\n|\Z)"
)
_TRAILING = re.compile(
    r"\u200e(?:<[^<>\n]*>|[^\n\u200e]{1,20} omitted)\Z|<[^<>\n]*(?:edit|bearbeitet|modifi|bewerkt)[^<>\n]*>\Z"
)
_PLACEHOLDER = re.compile(r"\u200e(?:<[^<>\n]*>|[^\W\d]+(?: [^\W\d]+){1,3})\Z")
_DOCUMENT = re.compile(r"[^\n]*\.\w{2,4}(?: • [^\n]*)?")
_NOTICE = re.compile(
    r"(?:this message was deleted|you deleted this message|waiting for this message[^\n]*"
    r"|null|POLL:\n(?s:.*)\nOPTION: .*"
    r"|missed (?:group )?(?:voice|video) call|live location shared|location: https://\S+"
    r"|se eliminó este mensaje|eliminaste este mensaje|este mensaje fue eliminado|mensagem apagada"
    r"|diese nachricht wurde gelöscht|du hast diese nachricht gelöscht|ce message a été supprimé"
    r"|vous avez supprimé ce message|questo messaggio è stato eliminato|hai eliminato questo messaggio"
    r"|esta mensagem foi apagada|você apagou esta mensagem|dit bericht is verwijderd)\.?",
    re.IGNORECASE,
)


def _header(opening: str, mark: str, comma: str, closing: str) -> str:
    return (
        rf"\n([{_INVISIBLE}]*){opening}(\d{{1,4}}\u200f?{mark} ?\d\d?\u200f?{mark} ?\d{{1,4}})\.?{comma}[^\S\n]"
        rf"(?:({HALF_OF_DAY})\s?)?(\d\d?)(?:[:.]|\sh\s)(\d\d)(?:[:.](\d\d))?(?:\s?({HALF_OF_DAY}))?{closing}"
    )


_ANDROID, _IOS, _OLD_IOS = r"\s[-–]\s", r"\](?:\s-)?\s", r":\s"
_COMMAS = (r"(?:\sг\.)?[,،]", "(?: à| um| klo| kl\\.)?")
_STYLES = [
    _header(opening, mark, comma, closing)
    for opening, closing in (("", _ANDROID), (r"\[", _IOS), ("", _OLD_IOS))
    for mark in ("/", r"\.", "-")
    for comma in _COMMAS
]
_ANY_STYLE = _header(r"\[?", "[-/.]", f"(?:{'|'.join(_COMMAS)})", f"(?:{_ANDROID}|{_IOS}|{_OLD_IOS})")


class Entry(NamedTuple):
    """A header's parts as they are spelled, and the text up to the next header."""

    marks: str
    day: str
    early_half: str | None
    hour: str
    minute: str
    second: str | None
    late_half: str | None
    body: str

    def time(self, order: DateOrder) -> datetime:
        on, half = _date(self.day, order), self.early_half or self.late_half
        hours = hour_of_day(int(self.hour), half) if half else int(self.hour)
        return datetime(on.year, on.month, on.day, hours, int(self.minute), int(self.second or 0))


def style_of(file: File) -> str | None:
    """The pattern of this file's message headers, or None if it is no WhatsApp chat."""
    head = file.head().decode(file.encoding(), "ignore")
    lines = head.strip().splitlines()[:LINES_BEFORE_THE_FIRST_MESSAGE]
    dated = (f"\n{line}" for line in lines if re.match(r"\W{0,3}\d{1,4}\u200f?[-/.] ?\d", line))
    return next((style for line in dated for style in _STYLES if re.match(style, line)), None)


@dataclass
class Lines(Chunk):
    """Whole messages. `text` starts with the line break before line `first`."""

    origin: Origin
    where: str
    style: str
    first: int
    text: str

    def read(self) -> Transcript:
        transcript, order = Transcript(self.origin), self.origin.date_order or "DMY"
        transcript.formats[NAME] = None
        before, *parts = re.split(self.style, self.text)
        entries = list(map(Entry._make, zip(*[iter(parts)] * len(Entry._fields), strict=True)))
        line, is_ios = self.first + before.count("\n"), not self.style.endswith(_ANDROID)
        for entry, following in zip_longest(entries, entries[1:]):
            try:
                for each, its_order, by_ios in _with_other_styles(entry, following, order, is_ios):
                    self._add(transcript, each, its_order, by_ios, line)
                    line += 1 + each.body.count("\n")
            except InputError as error:
                raise InputError(f"{self.where}, line {line}: {error}") from None
            except ValueError:
                problem = f"{entry.day} {entry.hour}:{entry.minute} is not a time in the order {order}"
                raise InputError(f"{self.where}, line {line}: {problem}: check --date-order") from None
        return transcript

    def _add(self, transcript: Transcript, entry: Entry, order: DateOrder, is_ios: bool, line: int) -> None:
        name, colon, text = entry.body.partition(": ")
        if not colon or ":" in name:
            name, colon, text = _ODD_SPACE.sub(": ", entry.body, 1).partition(": ")
        speaker, has_attachment = _speaker(name) if colon else None, is_ios and _MARK in entry.marks
        if not is_ios:
            text = text.lstrip(_INVISIBLE)
        if speaker is None or _is_notice(text):
            transcript.left_out[ATTACHMENTS if has_attachment or "omitted" in text else NOTICES] += 1
        elif (text := text.strip()) and not (text := _without_placeholders(text, has_attachment)):
            transcript.left_out[ATTACHMENTS] += 1
        else:
            transcript.add(
                f"{self.origin.id_prefix}{line}", text, entry.time(order), "time", None, speaker, own_id=False
            )


def _with_other_styles(
    entry: Entry, following: Entry | None, order: DateOrder, is_ios: bool
) -> list[tuple[Entry, DateOrder, bool]]:
    """The entry, and those inside it whose headers are in another style, as where two exports were joined.

    A few such lines that are out of time with the messages around them were pasted in, and stay part of the text.
    """
    body, found = entry.body, [(entry, order, is_ios)]
    if "\n" not in body or not (headers := list(re.finditer(_ANY_STYLE, body))):
        return found
    earliest, latest = entry.time(order).replace(second=0), datetime.max
    with suppress(ValueError):
        latest = following.time(order).replace(second=59) if following else latest
    is_long = sum(bool(_NAMED.match(body, header.end())) for header in headers) > MOST_LINES_PASTED
    days = [header[2] for header in headers]
    fitting = [each for each in dict.fromkeys((order, "DMY", "MDY")) if _steps_back(days, each) is not None]
    other = min(fitting, key=lambda each: _steps_back([f"{earliest:%Y-%m-%d}", *days], each) or 0, default=order)
    starts = [0]
    for header in headers:
        inner = Entry._make((*header.groups(), ""))
        with suppress(ValueError):
            is_in_time = earliest <= inner.time(other) <= latest
            if (is_in_time or is_long) and (len(found) > 1 or _NAMED.match(body, header.end())):
                found[-1] = found[-1][0]._replace(body=body[starts[-1] : header.start()]), *found[-1][1:]
                found.append((inner, other, not re.search(f"{_ANDROID}$", header[0])))
                starts.append(header.end())
    found[-1] = found[-1][0]._replace(body=body[starts[-1] :]), *found[-1][1:]
    return found


@lru_cache(maxsize=4096)
def _speaker(name: str) -> str | None:
    """None for a notice whose colon is inside a quoted group name."""
    if "\n" in name or len(_QUOTES.findall(name)) % 2:
        return None
    return name.translate(_NAME_CLEANING).removeprefix("~").strip()


def _is_notice(text: str) -> bool:
    """iOS starts its own words with a direction mark, and also a message that opens with a mention."""
    return (text.startswith(_MARK) and text[1:2] != "@") or _NOTICE.fullmatch(text.strip()) is not None


def _without_placeholders(text: str, has_attachment: bool) -> str:
    """A caption stays; the mark of an edit or an attachment goes, in whatever language."""
    text = text.removeprefix(_MARK)
    if has_attachment and (found := _PLACEHOLDER.search(text)):
        caption = text[: found.start()].rstrip()
        return "" if _DOCUMENT.fullmatch(caption) else caption
    if text.endswith((">", "omitted")) and (found := _TRAILING.search(text)):
        text = text[: found.start()].rstrip()
        if re.search("attached:|document omitted", found[0]) and _DOCUMENT.fullmatch(text):
            return ""
    return _ATTACHED.sub("", text) if text.startswith("<") or " (" in text else text


@lru_cache(maxsize=4096)
def _date(spelled: str, order: DateOrder) -> date:
    numbers = re.findall(r"\d+", spelled)
    year, month, day = (numbers[("YMD" if len(numbers[0]) > 2 else order).index(letter)] for letter in "YMD")
    return calendar_day(year.zfill(2), int(month), int(day), None, past=True)


def _blocks(file: File, style: str) -> Iterator[tuple[int, str, float | None]]:
    """Runs of whole messages, each with its first line's number and the share of the file read."""
    header = re.compile(style)
    first, text = 1, "\n"
    with file.open() as stream, io.TextIOWrapper(stream, file.encoding()) as lines:
        try:
            while block := lines.read(BLOCK_BYTES // 2):
                searched, text = len(text), text + (_MARK_OF_A_JOIN.sub("\n", block) if "\ufeff" in block else block)
                cut = len(text)
                while (cut := text.rfind("\n", searched, cut)) > 0 and not header.match(text, cut):
                    pass
                if cut > 0:
                    yield first, text[:cut], stream.tell() / file.size if file.size else None
                    first, text = first + text.count("\n", 0, cut), text[cut:]
                elif len(text) > LONGEST_ROW:
                    raise InputError(f"{file.where}, line {first}: a message of over {LONGEST_ROW >> 20} MB, the limit")
        except UnicodeError:
            raise InputError(f"{file.where}, from line {first}: {NOT_UTF8}") from None
    yield first, text, 1.0


def _steps_back(days: list[str], order: DateOrder) -> int | None:
    """How often the dates jump back when read in `order`, or None if one is then no date."""
    with suppress(ValueError):
        dates = [_date(day, order) for day in days]
        return sum(earlier - later > SMALL_STEP_BACK for earlier, later in pairwise(dates))
    return None


def _date_order(file: File, style: str) -> DateOrder | None:
    """None where the headers read the same in either order."""
    days: list[str] = []
    orders: list[DateOrder] = ["DMY", "MDY"]
    for _, text, _ in _blocks(file, style):
        for _, day, *_ in re.findall(style, text):
            if not days or day != days[-1]:
                days.append(day)
        if len(days) > DAYS_THAT_SETTLE_THE_ORDER and any(_steps_back(days, order) is None for order in orders):
            break
    steps = {order: count for order in orders if (count := _steps_back(days, order)) is not None}
    # Nearly any short day-first date is also a year-first one, which is rare, so that order needs more evidence.
    if days and _steps_back(days, "YMD") == 0:
        if all(steps.values()):
            return "YMD"
        first, last = (_date(day, "YMD") for day in (days[0], days[-1]))
        if first.year == last.year and first.day != last.day and not days[0][:3].isdigit() and "MDY" not in steps:
            raise InputError(f"{file.where}: {days[0]} may be day first or year first: pass --date-order DMY or YMD")
    best = [order for order in steps if steps[order] == min(steps.values())]
    if unsure := next((day for day in days if len(best) > 1 and _date(day, "DMY") != _date(day, "MDY")), None):
        raise InputError(f"{file.where}: {unsure} may be day first or month first: pass --date-order DMY or MDY")
    return best[0] if len(best) == 1 else decide_date_order(days)


def chunks(file: File, style: str, origin: Origin) -> Iterator[tuple[Chunk, float | None]]:
    origin = replace(origin, date_order=origin.date_order or _date_order(file, style))
    for first, text, done in _blocks(file, style):
        yield Lines(origin, file.where, style, first, text), done
