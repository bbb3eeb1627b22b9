"""The mail in an mbox or eml file, as plain text with its sender, time and thread."""

import email
import re
from collections.abc import Iterator
from contextlib import suppress
from datetime import UTC, datetime
from email.errors import MessageError
from email.header import decode_header
from email.message import Message
from email.utils import parsedate_to_datetime
from functools import partial

from msgspec import Struct

from memlab.errors import InputError
from memlab.sources.files import File
from memlab.sources.logs.html_text import text_of_html
from memlab.sources.times.cells import ORDINARY_YEARS, as_instant, read_time

LARGEST_MAIL = 256 * 2**20
LONGEST_HEADER = 2000

_BOM = b"\xef\xbb\xbf"
_SEPARATOR = re.compile(rb"From (?:\S.{0,200} )?\w{3},? .{0,20}\d\d:\d\d")
_ESCAPED_FROM = re.compile(r"^>(?=>*From )", re.MULTILINE)
_ID = re.compile(r"<([^<>\s]+)>")
# List archives write "ines at example.org (Ines Roy)".
_ADDRESS = re.compile(r"[^\s<>()\[\]\"',:;@]{1,64}(?:@| at )[\w-]+(?:\.[\w-]+)+")
_AROUND_A_NAME = re.compile(r"\[(?:mailto|smtp):[^\]]*\]|<[^<>]*>|mailto:|[\"\\<>]", re.IGNORECASE)
_NAME_AS_A_COMMENT = re.compile(r"(?:[^()]*@[^()]*)?\((.*)\)")
_SOFT_BREAK = re.compile(r"^((?!-- $)[^>\n].*) \n(?=[^>\n])", re.MULTILINE)


class Mail(Struct, frozen=True, gc=False):
    """`number` is its place in the file, and `root` the id of the earliest mail that it refers to."""

    where: str
    number: str
    id: str | None
    root: str | None
    subject: str
    name: str | None
    address: str | None
    time: datetime | None
    body: str


def person(spelled: str) -> tuple[str | None, str | None]:
    """A name and an address. `email.utils.parseaddr` gives up on the commas and brackets of quoted headers."""
    found = _ADDRESS.search(spelled)
    name = _AROUND_A_NAME.sub("", _ADDRESS.sub("", spelled)).strip(" '*,")
    if commented := _NAME_AS_A_COMMENT.fullmatch(name):
        name = commented[1]
    return " ".join(name.split()) or None, found[0].replace(" at ", "@").lower() if found else None


def mail_in(file: File, id_prefix: str) -> Iterator[tuple[Mail, int]]:
    """Each with the number of bytes that have been read."""
    position, is_mbox = 0, file.head().removeprefix(_BOM).lstrip().startswith(b"From ")
    for number, content in enumerate(_contents(file, is_mbox), 1):
        where, position = f"{file.where}, mail {number}", position + len(content)
        try:
            yield _mail(email.message_from_bytes(content), where, f"{id_prefix}{number}", is_mbox), position
        except RecursionError:
            raise InputError(f"{where}: its parts are nested too deeply") from None


def _contents(file: File, is_mbox: bool) -> Iterator[bytes]:
    """`mailbox` needs a path, which a member of a zip has not, and splits at any line that begins with "From "."""
    content = bytearray()
    with file.open() as stream:
        for line in iter(partial(stream.readline, LARGEST_MAIL), b""):
            if not content:
                line = line.removeprefix(_BOM).lstrip()
            elif is_mbox and _SEPARATOR.match(line):
                yield bytes(content)
                content.clear()
            content += line
            if len(content) > LARGEST_MAIL:
                raise InputError(f"{file.where} has a mail of over {LARGEST_MAIL >> 20} MB, the limit")
    yield bytes(content)


def _mail(message: Message, where: str, number: str, is_mbox: bool) -> Mail:
    id, references = _ID.search(_header(message, "Message-ID")), _header(message, "References")
    root = _ID.search(references) or _ID.search(_header(message, "In-Reply-To"))
    body = _body(message)
    return Mail(
        where,
        number,
        id[1] if id else _header(message, "Message-ID") or None,
        root[1] if root else None,
        _header(message, "Subject"),
        *person(_header(message, "From")),
        _time(_header(message, "Date")),
        _ESCAPED_FROM.sub("", body) if is_mbox else body,
    )


def _decoded(content: bytes, charset: str | None) -> str:
    try:
        text = content.decode("utf-8" if charset in (None, "us-ascii") else charset or "", "replace")
    except (LookupError, ValueError):
        text = content.decode(errors="replace")
    return text if text.isascii() else text.encode(errors="replace").decode()


def _header(message: Message, name: str) -> str:
    """The parser's older policy is several times quicker, and takes headers that break the rules, as many do."""
    value = message.get(name, "")
    try:
        words = decode_header(value[:LONGEST_HEADER] if isinstance(value, str) else value)
    except (MessageError, ValueError):
        words = [(str(value), None)]
    text = "".join(word if isinstance(word, str) else _decoded(word, charset) for word, charset in words)
    return " ".join(text[:LONGEST_HEADER].split())


def _time(spelled: str) -> datetime | None:
    """-0000, and a zone that is not known, give the instant in UTC."""
    for read in (parsedate_to_datetime, read_time):
        with suppress(ValueError, OverflowError, InputError):
            if (time := read(spelled)) and time.year in ORDINARY_YEARS:
                return as_instant(time, UTC)
    return None


def _body(part: Message) -> str:
    """One alternative only, plain text if there is any. A mail that is attached is left with the attachments."""
    if part.get_content_disposition() == "attachment" or part.get_content_maintype() not in ("text", "multipart"):
        return ""
    if part.is_multipart():
        parts = [each for each in part.get_payload() if isinstance(each, Message)]
        if part.get_content_subtype() == "alternative":
            parts.sort(key=lambda each: each.get_content_type() != "text/plain")
            return next(filter(str.strip, map(_body, parts)), "")
        return "\n".join(filter(None, (_body(each) for each in parts if not each.get_filename())))
    content = part.get_payload(decode=True)
    if part.get_content_subtype() not in ("plain", "html") or not isinstance(content, bytes):
        return ""
    text = _decoded(content, part.get_content_charset()).replace("\r\n", "\n")
    if part.get_content_subtype() == "html":
        return text_of_html(text)
    if str(part.get_param("format")).lower() == "flowed":
        return _SOFT_BREAK.sub(r"\1" if str(part.get_param("delsp")).lower() == "yes" else r"\1 ", text)
    return text
