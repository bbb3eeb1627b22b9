"""Gemini's activity in Google Takeout: a prompt in each title and the reply as HTML, with the newest first."""

import re
from datetime import datetime

from memlab.sources.logs.sessions import Session
from memlab.sources.logs.transcript import NOTICES, ONE_ACCOUNT, Transcript, unknown
from memlab.sources.tables import Record
from memlab.sources.times.cells import chronologically

_PRODUCT = re.compile("Gemini|Bard")
_PROMPTED = re.compile(r"(?:Prompted|Said|Asked)\s")
# Other languages put a label and a colon before the prompt, and only a reply shows that the row is one.
_LABEL = re.compile(r"[^:：\n]{1,40}[:：]\s*")
_OTHER_ACTIVITY = re.compile(r"(?:Used|Gave feedback|Selected|Created|Added|Cleared|Answered)\b")
_CHAT = re.compile(r"gemini\.google\.com/app/(\w+)")


class Takeout(Session):
    NAME = "Gemini activity from Takeout"

    def __init__(self, transcript: Transcript) -> None:
        super().__init__(transcript)
        self._held: list[tuple[datetime, str, object, str | None, str, str]] = []

    @staticmethod
    def recognises(row: Record) -> bool:
        return "title" in row and "time" in row and _PRODUCT.search(str(row.get("header"))) is not None

    def read(self, row: Record, id: str) -> None:
        from memlab.sources.logs.html_text import text_of_html

        if not self.recognises(row):
            self.leave_out("from other Google products")
            return
        title, items = str(row["title"] or "").strip(), row.get("safeHtmlItem")
        pages = (item.get("html") for item in items if isinstance(item, dict)) if isinstance(items, list) else ()
        reply = "\n".join(text_of_html(page) for page in pages if isinstance(page, str))
        is_other = _OTHER_ACTIVITY.match(title)
        opening = _PROMPTED.match(title) or (_LABEL.match(title) if reply and not is_other else None)
        if not opening:
            self.leave_out(NOTICES if is_other else unknown(title.partition(" ")[0]))
            return
        time, _ = self.transcript.origin.placed(row["time"], "time")
        chat = _CHAT.search(str((row.get("titleUrl"), row.get("details"))))
        order = chronologically(time)
        self._held.append((order, id, row["time"], chat[1] if chat else None, title[opening.end() :], reply))

    def flush(self) -> None:
        self._held.reverse()
        for _, id, time, chat, prompt, reply in sorted(self._held, key=lambda held: held[0]):
            self.transcript.add(id, prompt, time, "time", chat, "user", ONE_ACCOUNT, own_id=False)
            if reply:
                self.transcript.add(f"{id}.reply", reply, time, "time", chat, "assistant", ONE_ACCOUNT, own_id=False)
        self._held.clear()
