"""E-mail, as mbox or eml. Mail is read oldest first, and quoted words are read once, at their own time."""

from collections.abc import Iterator, Sequence
from contextlib import closing, suppress
from datetime import UTC, datetime, timedelta, tzinfo

import msgspec

from memlab.errors import InputError
from memlab.sources.files import File
from memlab.sources.logs.formats.mail.parsing import Mail, mail_in, person
from memlab.sources.logs.formats.mail.threads import Threads
from memlab.sources.logs.sessions import MESSAGES_A_CHUNK, Gatherer
from memlab.sources.logs.transcript import ATTACHMENTS, EMPTY, RESTATED, Chunk, Origin
from memlab.sources.spool import Spool
from memlab.sources.times.cells import Time, UnreadableTime, as_instant, chronologically, read_time
from memlab.temporal import DateOrder

NAME = "e-mail"
SHARE_OF_PARSING = 0.5
LARGEST_GAP_OF_ZONES = timedelta(hours=26)


def chunks(files: Sequence[File], origin: Origin) -> Iterator[tuple[Chunk, float]]:
    """A mailbox is in no order, so its texts wait in a temporary file until all have been seen."""
    gatherer, total, behind = Gatherer(origin), sum(file.size or 0 for file in files), 0
    gatherer.formats[NAME] = None
    with closing(Spool()) as spool:
        slots = []
        for file in files:
            for mail, position in mail_in(file, f"{file.name}:" if len(files) > 1 else origin.id_prefix):
                slots.append((chronologically(mail.time), spool.put(msgspec.json.encode(mail))))
                if len(slots) % MESSAGES_A_CHUNK == 0:
                    yield gatherer.taken(), SHARE_OF_PARSING * min(1, (behind + position) / (total or 1))
            behind += file.size or 0
        slots.sort(key=lambda slot: slot[0])
        threads = Threads(spool)
        for number, (_, slot) in enumerate(slots, 1):
            mail = msgspec.json.decode(spool.get(*slot), type=Mail)
            try:
                _add(gatherer, mail, threads)
            except InputError as error:
                raise InputError(f"{mail.where}: {error}") from None
            if number % MESSAGES_A_CHUNK == 0 or number == len(slots):
                yield gatherer.taken(), 1 - (1 - SHARE_OF_PARSING) * (1 - number / len(slots))


def _add(transcript: Gatherer, mail: Mail, threads: Threads) -> None:
    from memlab.extractor.english.prose.earlier_mail import parts_of

    if not threads.is_new(mail):
        transcript.left_out[RESTATED] += 1
        return
    thread, id, (own, *quoted) = threads.of(mail), mail.id or mail.number, parts_of(mail.body)
    # Exchange writes +0000 wherever the sender is.
    zone = mail.time.tzinfo if mail.time and mail.time.utcoffset() else None
    for place, part in reversed(list(enumerate(quoted, 1))):
        if not part.text:
            continue
        if threads.has_read(part.text, mail):
            transcript.left_out[RESTATED] += 1
            continue
        threads.note(part.text, mail)
        name, address = person(part.author or "")
        time = _time_quoted(part.sent, mail, transcript.origin, zone)
        said = part.text, time, "Date", thread, name or address
        # Words that nobody is named for have an owner of their own.
        owner = address or (None if name else f"{id}.{place}")
        transcript.add(f"{id}.{place}", *said, owner, _offset_of(time), {"user_id": address}, own_id=False)
    if own.text:
        threads.note(own.text, mail)
        said = own.text, mail.time, "Date", thread, mail.name or mail.address
        transcript.add(id, *said, mail.address, zone, {"user_id": mail.address}, own_id=bool(mail.id))
    else:
        transcript.left_out[EMPTY if mail.body.strip() else ATTACHMENTS] += 1


def _offset_of(time: Time | None) -> tzinfo | None:
    return time.tzinfo if isinstance(time, datetime) and time.utcoffset() else None


def _time_quoted(spelled: str | None, mail: Mail, origin: Origin, zone: tzinfo | None) -> Time | None:
    """It is on the clock of whoever quoted it, and spelled their way: 03/04 is a day only if one reading is past."""
    readings = set()
    orders: list[DateOrder] = [origin.date_order] if origin.date_order else ["DMY", "MDY"]
    for order in orders:
        with suppress(UnreadableTime):
            time = read_time(spelled, order, past=True)
            if time and not (mail.time and as_instant(time, UTC) - mail.time > LARGEST_GAP_OF_ZONES):
                readings.add(time)
    if len(readings) != 1:
        return None
    return as_instant(readings.pop(), zone) if zone else readings.pop()
