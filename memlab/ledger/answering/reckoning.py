"""Works out a reply from the occasions that a question names."""

from collections.abc import Iterator, Sequence
from datetime import datetime

from msgspec.structs import replace

from memlab.extractor import Question
from memlab.extractor.asking import FITS, FULLY, Inquiry, Slot, Topic, aboutness, amount_in, is_contrary, replies
from memlab.extractor.searching import Tense
from memlab.ledger.answering.counts import Counting
from memlab.ledger.answering.occasions import FEW_TURNS, Days, Occasion, Occasions, days_of
from memlab.ledger.answering.spans import Spanning, dated, span
from memlab.ledger.answering.values import Choice, best_match, choices_for, matches, present_value
from memlab.ledger.answering.weighing import Draft, Puzzle, likeliest
from memlab.ledger.core.answers import Reply
from memlab.ledger.recall.ranking import names_in
from memlab.ledger.recall.search import Recall

# A reply is given if its chance leads that of any other by so much. The chances are learnt with a turn missing as often
# as not, which understates them where a question takes both its events for granted.
LEAD, LEAD_OF_A_PAIR = 0.55, 0.45
NOT_KNOWN = Reply(replies.NOT_KNOWN, None, "unknown", ())


class Reckoning:
    def __init__(self, recall: Recall, question: Question, asked_at: datetime, limit: int) -> None:
        self._recall, self._question, self._limit = recall, question, limit
        self._names = names_in(recall.shelf, question.terms)
        self._occasions = Occasions(recall.shelf)
        self._today = Days(*[asked_at.date()] * 3)

    def reply(self, inquiry: Inquiry) -> Reply:
        """By the reading of the question that the facts fit best."""
        if not (readings := list(self.readings(inquiry))):
            return NOT_KNOWN
        topic = readings[0][0]
        if inquiry.wanted == "value":
            return self._value(inquiry, topic) or NOT_KNOWN
        if inquiry.wanted == "date" and self._names and not topic.pick and (reply := self._date_found(topic)):
            return reply
        draft = self._of_one_event(inquiry, readings[0]) or self._weighed(inquiry, readings)
        draft = draft or (self._length_stated(inquiry, topic) if inquiry.wanted == "length" else None)
        return draft.as_reply(self._recall.shelf) if draft else NOT_KNOWN

    def readings(self, inquiry: Inquiry) -> Iterator[list[Topic]]:
        for reading in dict.fromkeys(inquiry.readings):
            topics = [topic.said_by(self._names).named(self._occasions.name_of) for topic in reading]
            if inquiry.wanted == "value" or all(topic.anchors for topic in topics):
                yield topics

    def values(self, inquiry: Inquiry, topic: Topic) -> list[Choice]:
        """Nothing, unless the question is of what something is now."""
        return list(choices_for(self._recall, self._occasions, Slot(topic))) if self._is_of_now(inquiry, topic) else []

    def _is_of_now(self, inquiry: Inquiry, topic: Topic) -> bool:
        question = self._question
        is_present = inquiry.latest or (question.asks == "now" and not self._names)
        return is_present and bool(topic.anchors) and not (question.yes_or_no or question.event)

    def _value(self, inquiry: Inquiry, topic: Topic) -> Reply | None:
        question = replace(self._question, asks="now") if inquiry.latest else self._question
        hits = self._recall.hits(question, self._limit) if (is_of_now := self._is_of_now(inquiry, topic)) else []
        if not is_of_now or (hits and not hits[0].fact.from_log):
            return best_match(self._recall, question, topic, self._limit)
        reply = present_value(self._recall, Slot(topic), self.values(inquiry, topic), hits)
        # A turn that was left unread may have changed it.
        return None if self._occasions.is_cut_short else reply

    def puzzle(self, inquiry: Inquiry, topics: Sequence[Topic]) -> Puzzle[Occasion]:
        if inquiry.wanted == "count":
            return Counting(self._occasions, inquiry, topics).puzzle()
        return Spanning(self._occasions, inquiry, topics, self._today).puzzle()

    def _weighed(self, inquiry: Inquiry, readings: Sequence[Sequence[Topic]]) -> Draft | None:
        if inquiry.is_ahead:
            return None
        lead, draft = max((likeliest(self.puzzle(inquiry, each)) for each in readings), key=lambda pair: pair[0])
        least = LEAD_OF_A_PAIR if inquiry.wanted in ("order", "between", "length") else LEAD
        return draft if lead >= least and not self._occasions.is_cut_short else None

    def _of_one_event(self, inquiry: Inquiry, topics: Sequence[Topic]) -> Draft | None:
        """A question about one event means the last that plainly fits it, unless it asks for the first or the next."""
        topic, *others = topics
        if others or topic.is_a_beginning or inquiry.wanted not in ("date", "whether", "ago", "until"):
            return None
        # No earlier turn can outdo a dated one that fits fully, so the last few are tried first.
        lately = Occasions(self._recall.shelf, FEW_TURNS)
        found = lately.best(topic, ahead=inquiry.is_ahead)
        is_the_last = not (inquiry.is_ahead or topic.pick == "first")
        if lately.is_cut_short and not (is_the_last and found and found[-1].date and found[-1].fit >= FULLY):
            found = self._occasions.best(topic, ahead=inquiry.is_ahead)
        # "Got the ewes scanned" is not told by any other getting.
        found = [
            each for each in found if each.date or all(one.presence(each.telling.turn.stems) for one in topic.doings)
        ]
        if topic.pick == "first" and found:
            is_whole = not (self._occasions.is_cut_short or amount_in(topic, None, found[0].telling).is_another)
            found = found[:is_whole]
        if not found:
            return None
        one = next((each for each in found if inquiry.is_ahead and each.days.last >= self._today.guess), found[-1])
        if inquiry.wanted in ("date", "whether"):
            return dated(inquiry, one)
        return span(inquiry, min(one.days, self._today), max(one.days, self._today), [one])

    def _date_found(self, topic: Topic) -> Reply | None:
        """A question about another is seldom in that person's words, so the best match need only have most."""
        question = self._question
        for hit in matches(self._recall, question, topic, 1):
            if not is_contrary(topic, hit.text) and (hit.status == "planned") <= (question.tense is not Tense.PAST):
                text = replies.say_date(hit.when) if hit.when else replies.say_undated(hit.said_at)
                day = days_of(hit.when).guess.isoformat() if hit.when else None
                return Reply(text, day, hit.status if day else "possibly", (hit,))
        return None

    def _length_stated(self, inquiry: Inquiry, topic: Topic) -> Draft | None:
        """By one clause: in its words, by its two dates, or by the end that the ledger has linked to it."""
        told = self._occasions.scored(topic, aboutness, FITS)
        stated = {length: each for each in told if (length := replies.length_stated(each.telling))}
        for length, each in stated.items():
            return Draft(length, None, [each.found], True) if len(stated) == 1 else None
        for each in [each for each in told if each.fact.kind == "state"][:1]:
            fact = each.fact
            if each.date and fact.valid_to and fact.end and (ended := days_of(fact.end)).first > each.days.last:
                return span(inquiry, each.days, ended, [each])
        return None
