"""What has been read of a mailbox so far, so that neither a copy of a mail nor a quotation of one is read again."""

import re
from collections import defaultdict, deque
from heapq import nlargest

from memlab.sources.logs.formats.mail.parsing import Mail
from memlab.sources.spool import Spool

TEXTS_SEARCHED_A_THREAD = 100
LINES_COMPARED = 8
LETTERS_UNLIKELY_TO_RECUR = 60

_NOT_LETTERS = re.compile(r"[\W_]+")
_PREFIXES = re.compile(r"(?:\s*(?:[^\W\d]{1,4}(?:\[\d+\])? ?:|\[[^\]]*\]))*")


def _letters(text: str) -> bytes:
    """A quotation is wrapped anew, and may lose its marks."""
    return _NOT_LETTERS.sub("", text).lower().encode()


class Threads:
    def __init__(self, spool: Spool) -> None:
        self._spool = spool
        self._thread_of: dict[str, str] = {}
        self._mails: set[int] = set()
        self._long_texts: set[int] = set()
        self._texts: dict[str, deque[tuple[int, int]]] = defaultdict(lambda: deque(maxlen=TEXTS_SEARCHED_A_THREAD))

    def is_new(self, mail: Mail) -> bool:
        """A mail with several labels is exported once for each."""
        mark = hash((mail.id, mail.time, mail.address, mail.body))
        is_new = mark not in self._mails
        self._mails.add(mark)
        return is_new

    def of(self, mail: Mail) -> str:
        root = self._thread_of.get(mail.root, mail.root) if mail.root else mail.id or mail.number
        return self._thread_of.setdefault(mail.id, root) if mail.id else root

    def _keys(self, mail: Mail) -> list[str]:
        """Some clients keep no references, so the subject joins mail too."""
        subject = _PREFIXES.sub("", mail.subject, 1).strip().lower()
        return [self.of(mail), f"subject {subject}"] if subject else [self.of(mail)]

    def note(self, text: str, mail: Mail) -> None:
        slot = self._spool.put(letters := _letters(text))
        if len(letters) >= LETTERS_UNLIKELY_TO_RECUR:
            self._long_texts.add(hash(letters))
        for key in self._keys(mail):
            self._texts[key].appendleft(slot)

    def has_read(self, quoted: str, mail: Mail) -> bool:
        """Whether most of its longest lines stand in one earlier text."""
        if hash(_letters(quoted)) in self._long_texts:
            return True
        lines = nlargest(LINES_COMPARED, map(_letters, quoted.split("\n")), key=len)
        slots = dict.fromkeys(slot for key in self._keys(mail) for slot in self._texts[key])
        half = sum(map(len, lines)) / 2
        texts = (self._spool.get(*slot) for slot in slots)
        return any(sum(len(line) for line in lines if line in text) >= half for text in texts)
