"""One question, put to one reader's view of the ledger."""

from collections.abc import Callable, Sequence
from datetime import datetime
from functools import partial
from typing import TYPE_CHECKING

from memlab.errors import InputError
from memlab.extractor import read_question
from memlab.ledger.core.answers import Hit, Reply
from memlab.ledger.recall.search import Recall, is_about_one_person
from memlab.ledger.recall.shelf import Shelf
from memlab.ledger.storage.log import Log, View
from memlab.temporal import DateOrder
from memlab.temporal.micros import micros_of

if TYPE_CHECKING:
    from memlab.extractor.asking import Inquiry
    from memlab.ledger.answering.reckoning import Reckoning


class Asking:
    def __init__(
        self, log: Log, view: View, subject: str | None, text: str, at: datetime, order: DateOrder | None, limit: int
    ) -> None:
        self._shelf, self._text, self._at, self._limit = Shelf(log, view, subject), text, at, limit
        self._read = partial(read_question, asked_at=at, date_order=order)
        self._question = self._read(text)

    def recall(self) -> list[Hit]:
        hits = self._recall(self._shelf).hits(self._question, self._limit)
        self._refuse_several(hits, lambda shelf: self._recall(shelf).hits(self._question, 1))
        return hits

    def answer(self) -> Reply:
        inquiry = self.inquiry()
        reply = self.reckoning().reply(inquiry)
        self._refuse_several(reply.hits, lambda shelf: self.reckoning(shelf).reply(inquiry).hits)
        return reply

    def inquiry(self) -> "Inquiry":
        # Imported here and below, so that a program that only recalls never compiles the patterns.
        from memlab.extractor.asking import inquiry_of

        return inquiry_of(self._text, self._read)

    def reckoning(self, shelf: Shelf | None = None) -> "Reckoning":
        from memlab.ledger.answering.reckoning import Reckoning

        return Reckoning(self._recall(shelf or self._shelf), self._question, self._at, self._limit)

    def _recall(self, shelf: Shelf) -> Recall:
        return Recall(shelf, micros_of(self._at))

    def _refuse_several(self, hits: Sequence[Hit], ask_again: Callable[[Shelf], Sequence[Hit]]) -> None:
        shelf = self._shelf
        if shelf.subject is not None or not hits or not is_about_one_person(shelf, self._question):
            return
        is_mixed = any(hit.subject != hits[0].subject for hit in hits)
        if is_mixed or ask_again(Shelf(shelf.log, shelf.view, None, besides=hits[0].subject)):
            raise InputError(
                "the question fits several subjects: say whose it is with --subject NAME (subject= in Python). "
                "`memlab ledger subjects` lists them"
            )
