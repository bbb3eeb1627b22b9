"""WhatsApp's exported chat: text in which each message starts with the exporting phone's date and time."""

import io
import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import zip_longest

from memlab.errors import InputError
from memlab.sources.files import File
from memlab.sources.logs.formats.whatsapp.bodies import is_notice, speaker_and_text, without_placeholders
from memlab.sources.logs.formats.whatsapp.headers import (
    ANDROID,
    INVISIBLE,
    MARK,
    Entry,
    date_of,
    steps_back,
    style_of,
    with_other_styles,
)
from memlab.sources.logs.transcript import ATTACHMENTS, NOTICES, Chunk, Origin, Transcript
from memlab.sources.tables.json_files import BLOCK_BYTES
from memlab.sources.tables.table import LONGEST_ROW, NOT_UTF8
from memlab.sources.times.order import decide_date_order
from memlab.sources.times.parts import AmbiguousOrder
from memlab.temporal import DateOrder

__all__ = ["chunks", "style_of"]

NAME = "WhatsApp chat"

DAYS_THAT_SETTLE_THE_ORDER = 60

_MARK_OF_A_JOIN = re.compile(r"(?<!\n)\ufeff(?=\u200e?\[?\d{1,4}[-/.])")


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
        line, is_ios = self.first + before.count("\n"), not self.style.endswith(ANDROID)
        for entry, following in zip_longest(entries, entries[1:]):
            try:
                for each, its_order, by_ios in with_other_styles(entry, following, order, is_ios):
                    self._add(transcript, each, its_order, by_ios, line)
                    line += 1 + each.body.count("\n")
            except InputError as error:
                raise InputError(f"{self.where}, line {line}: {error}") from None
            except ValueError:
                problem = f"{entry.day} {entry.hour}:{entry.minute} is not a time in the order {order}"
                raise InputError(f"{self.where}, line {line}: {problem}: check --date-order") from None
        return transcript

    def _add(self, transcript: Transcript, entry: Entry, order: DateOrder, is_ios: bool, line: int) -> None:
        speaker, text = speaker_and_text(entry.body)
        has_attachment = is_ios and MARK in entry.marks
        if not is_ios:
            text = text.lstrip(INVISIBLE)
        if speaker is None or is_notice(text):
            transcript.left_out[ATTACHMENTS if has_attachment or "omitted" in text else NOTICES] += 1
        elif (text := text.strip()) and not (text := without_placeholders(text, has_attachment)):
            transcript.left_out[ATTACHMENTS] += 1
        else:
            transcript.add(
                f"{self.origin.id_prefix}{line}", text, entry.time(order), "time", None, speaker, own_id=False
            )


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


def _date_order(file: File, style: str) -> DateOrder | None:
    """None where the headers read the same in either order."""
    days: list[str] = []
    orders: list[DateOrder] = ["DMY", "MDY"]
    for _, text, _ in _blocks(file, style):
        for _, day, *_ in re.findall(style, text):
            if not days or day != days[-1]:
                days.append(day)
        if len(days) > DAYS_THAT_SETTLE_THE_ORDER and any(steps_back(days, order) is None for order in orders):
            break
    steps = {order: count for order in orders if (count := steps_back(days, order)) is not None}
    # Nearly any short day-first date is also a year-first one, which is rare, so that order needs more evidence.
    if days and steps_back(days, "YMD") == 0:
        if all(steps.values()):
            return "YMD"
        first, last = (date_of(day, "YMD") for day in (days[0], days[-1]))
        if first.year == last.year and first.day != last.day and not days[0][:3].isdigit() and "MDY" not in steps:
            raise InputError(f"{file.where}: {days[0]} may be day first or year first: pass --date-order DMY or YMD")
    best = [order for order in steps if steps[order] == min(steps.values())]
    if unsure := next((day for day in days if len(best) > 1 and date_of(day, "DMY") != date_of(day, "MDY")), None):
        raise AmbiguousOrder.of(f"{file.where}: {unsure}")
    return best[0] if len(best) == 1 else decide_date_order(days)


def chunks(file: File, style: str, origin: Origin) -> Iterator[tuple[Chunk, float | None]]:
    origin = replace(origin, date_order=origin.date_order or _date_order(file, style))
    for first, text, done in _blocks(file, style):
        yield Lines(origin, file.where, style, first, text), done
