"""Works out a reply from the occasions that a question names."""

from collections.abc import Sequence
from datetime import date, datetime
from itertools import pairwise

from memlab.extractor import Question
from memlab.extractor.asking import Inquiry, Tense, Topic, is_contrary, replies
from memlab.ledger.answering.occasions import Days, Occasion, Occasions, days_of
from memlab.ledger.answering.values import best_match, matches, present_value
from memlab.ledger.core.answers import Reply
from memlab.ledger.core.instants import FUTURE
from memlab.ledger.recall.dates import is_past
from memlab.ledger.recall.ranking import names_in
from memlab.ledger.recall.search import Recall

# A clause is counted if it fits this well.
COUNTED = 0.53
# From here up, a clause tells the very deed.
NAMED_DEED = 0.8
# Fits that differ by less do not tell two occasions apart.
TIED = 0.03
# In days. A homecoming after longer is from another trip.
LONGEST_TRIP = 45
NOT_KNOWN = Reply(replies.NOT_KNOWN, None, "unknown", ())


class Reckoning:
    def __init__(self, recall: Recall, asked_at: datetime, limit: int) -> None:
        self._recall, self._limit = recall, limit
        self._occasions = Occasions(recall.shelf)
        self._today = Days(*[asked_at.date()] * 3)

    def reply(self, inquiry: Inquiry, question: Question) -> Reply:
        """By the reading of the question that the facts fit best."""
        names = names_in(self._recall.shelf, question.terms)
        found = []
        for reading in dict.fromkeys(inquiry.readings):
            topics = [topic.said_by(names) for topic in reading]
            match inquiry.wanted:
                case "value" if names and not inquiry.latest:
                    reply = best_match(self._recall, question, topics[0], self._limit)
                case "date" if names and not topics[0].pick:
                    reply = self._date_found(question, topics[0]) or self._date(inquiry, topics[0])
                case "value":
                    reply = present_value(self._recall, self._occasions, question, topics[0], self._limit)
                case "date" | "whether":
                    reply = self._date(inquiry, topics[0])
                case "order":
                    reply = self._order(inquiry, topics)
                case "count":
                    reply = self._count(inquiry, topics)
                case "length" | "so far":
                    reply = self._length(inquiry, topics[0])
                case _:
                    reply = self._distance(inquiry, topics)
            found += [reply] if reply else []
        return max(found, key=lambda each: round(min(hit.score for hit in each.hits), 1), default=NOT_KNOWN)

    def _one(self, topic: Topic, *, ahead: bool = False, pick: str = "last") -> Occasion | None:
        found = self._occasions.of(topic, ahead=ahead)
        if ahead and (coming := [each for each in found if each.days.last >= self._today.guess]):
            return coming[0]
        is_first = (topic.pick or pick) == "first"
        return found[0 if is_first else -1] if found else None

    def _only(self, topic: Topic, *, ahead: bool = False) -> Occasion | None:
        """None where the words fit several occasions equally, and the question does not say which it means."""
        if topic.pick or ahead:
            return self._one(topic, ahead=ahead)
        found = self._occasions.of(topic)
        best = [each for each in found if each.fit >= max(other.fit for other in found) - TIED]
        return best[-1] if best and len({each.fact.recorded for each in _once_each(best)}) == 1 else None

    def _date(self, inquiry: Inquiry, topic: Topic) -> Reply | None:
        if not (one := self._one(topic, ahead=inquiry.is_ahead)):
            return None
        if inquiry.wanted == "whether":
            return self._reply(replies.say_whether(True), True, [one], is_sure=True)
        if one.date is None:
            return self._reply(replies.say_undated(one.fact.said_at), None, [one])
        return self._reply(replies.say_date(one.date), one.days.guess.isoformat(), [one])

    def _date_found(self, question: Question, topic: Topic) -> Reply | None:
        """A question about another is seldom in that person's words, so the best match need only have most."""
        for hit in matches(self._recall, question, topic, 1):
            if not is_contrary(topic, hit.text) and (hit.status == "planned") <= (question.tense is not Tense.PAST):
                text = replies.say_date(hit.when) if hit.when else replies.say_undated(hit.said_at)
                day = days_of(hit.when).guess.isoformat() if hit.when else None
                return Reply(text, day, hit.status if day else "possibly", (hit,))
        return None

    def _distance(self, inquiry: Inquiry, topics: Sequence[Topic]) -> Reply | None:
        choose = self._only if len(topics) > 1 else self._one
        found = [one for topic in topics if (one := choose(topic, ahead=inquiry.is_ahead))]
        if len(found) < len(topics) or len({one.fact.id for one in found}) < len(found):
            return None
        first, second = [*(one.days for one in found), self._today][:2]
        return self._span(inquiry, min(first, second), max(first, second), found)

    def _length(self, inquiry: Inquiry, topic: Topic) -> Reply | None:
        """From its start to its end or, if it goes on, to today."""
        starts = self._occasions.of(topic.as_beginning())
        starts = [each for each in starts if each.date or each.telling.tells_a_start]
        starts = [each for each in starts if inquiry.wanted == "length" or not _has_ended(each)]
        # "Finished training" ends the training at Acme without naming Acme.
        endings = (topic.as_ending(), topic.as_finishing())
        ends = [each for ending in endings for each in self._occasions.of(ending) if each.telling.tells_an_end]
        spells = _first_of_each_spell(starts, ends)
        if len(spells) > 1 and inquiry.wanted == "length" and not topic.pick:
            return None
        start = spells[0 if topic.pick == "first" else -1] if spells else None
        ends = [each for each in ends if start and each.days.last > start.days.first]
        # Handing in one's notice is the end only where no other is told.
        end = min(ends, key=lambda each: each.telling.tells_a_request, default=None)
        is_over = end is not None and end.fit >= NAMED_DEED and not end.telling.doer
        if start and not end:
            end = self._end_in_other_words(topic, start)
        if inquiry.wanted == "so far":
            return self._span(inquiry, start.days, self._today, [start]) if start and not is_over else None
        if start and end:
            return self._span(inquiry, start.days, end.days, [start, end])
        if end := self._one(topic if topic.deed else topic.as_getting_back()):
            # "How long did the parcel take to arrive?" runs from its ordering, or the one other thing done about it.
            requests = [each for each in self._occasions.fitting(topic.in_any_way()) if each.telling.tells_a_request]
            earlier = [each for each in requests if each.days.last < end.days.first] or [
                each for each in self._occasions.of(topic.in_any_way()) if each.days.last < end.days.first
            ]
            if len(_once_each(earlier)) == 1 and earlier[-1].date and end.fit >= NAMED_DEED:
                return self._span(inquiry, earlier[-1].days, end.days, [earlier[-1], end])
        for each in self._occasions.fitting(topic):
            if stated := replies.length_stated(each.fact.text):
                return self._reply(stated, None, [each], is_sure=True)
        if start and start.fact.valid_to and (bound := start.fact.end) and days_of(bound).first > start.days.first:
            return self._span(inquiry, start.days, days_of(bound), [start])
        return None

    def _end_in_other_words(self, topic: Topic, start: Occasion) -> Occasion | None:
        """A stay ends at the next homecoming that names no other place."""
        if not start.telling.tells_a_journey:
            return None
        homecomings = [
            each for each in self._occasions.fitting(topic.as_homecoming()) if each.days.last > start.days.first
        ]
        return next((each for each in homecomings[:1] if each.date and not each.telling.names_a_thing), None)

    def _span(self, inquiry: Inquiry, start: Days, end: Days, rests_on: list[Occasion]) -> Reply:
        pairs = ((start.guess, end.guess), (start.last, end.first), (start.first, end.last))
        days, least, most = (max(0, (stop - first).days) for first, stop in pairs)
        return self._by_dates(replies.say_length(days, least, most, inquiry.unit), days, rests_on)

    def _order(self, inquiry: Inquiry, topics: Sequence[Topic]) -> Reply | None:
        found = [one for topic in topics if (one := self._one(topic, pick="last" if inquiry.latest else "first"))]
        if len(found) < len(topics) or len({one.fact.id for one in found}) < len(found):
            return None
        ranked = sorted(zip(found, topics, strict=True), key=lambda each: each[0].days, reverse=inquiry.latest)
        earlier, later = sorted((ranked[0][0].days, ranked[1][0].days))
        if earlier.last > later.first or earlier == later:
            return None
        if inquiry.precedes is None:
            return self._by_dates(ranked[0][1].words, ranked[0][1].words, [one for one, _ in ranked])
        is_before = ranked[0][0] is found[0]
        if inquiry.which_side:
            return self._by_dates(replies.say_side(is_before), replies.say_side(is_before), found)
        return self._by_dates(replies.say_whether(is_before == inquiry.precedes), is_before == inquiry.precedes, found)

    def _count(self, inquiry: Inquiry, topics: Sequence[Topic]) -> Reply | None:
        topic, first, last, bounds = topics[0], date.min, date.max, []
        told = [each for each in self._occasions.fitting(topic) if _counts(each)]
        if len(topics) > 1:
            if not (event := self._one(topics[1])):
                return None
            first, last = (first, event.days.guess) if inquiry.precedes else (event.days.guess, last)
            told, bounds = [each for each in told if each.fact.id != event.fact.id], [event]
        if not told:
            return None
        first = max(first, topic.start.date()) if topic.start else first
        last = min(last, (topic.end - topic.end.resolution).date()) if topic.end else last
        once = _once_each(_without_ways_back(told))
        within = sorted((each for each in once if first <= each.days.guess <= last), key=lambda each: each.days)
        count = sum(each.telling.times for each in within)
        is_sure = all(each.date and first <= each.days.first and each.days.last <= last for each in within)
        return self._reply(replies.say_count(count), count, (within or told[-1:]) + bounds, is_sure=is_sure)

    def _by_dates(self, text: str, value: object, rests_on: list[Occasion]) -> Reply:
        is_dated = all(each.date for each in rests_on)
        return self._reply(text if is_dated else replies.going_by_the_telling(text), value, rests_on)

    def _reply(self, text: str, value: object, rests_on: list[Occasion], *, is_sure: bool | None = None) -> Reply:
        hits = tuple(each.found.as_hit(self._recall.shelf) for each in rests_on)
        is_sure = all(each.date for each in rests_on) if is_sure is None else is_sure
        is_planned = any(hit.status == "planned" for hit in hits)
        return Reply(text, value, "planned" if is_planned else "holds" if is_sure else "possibly", hits)


def _once_each(told: Sequence[Occasion]) -> list[Occasion]:
    """The most precise telling of each occasion."""
    once: list[Occasion] = []
    for each in sorted(told, key=lambda each: (each.date is None, each.days.last - each.days.first)):
        if not any(_is_retold(each, other) for other in once):
            once.append(each)
    return once


def _without_ways_back(told: Sequence[Occasion]) -> list[Occasion]:
    """Flying out and flying home are one trip."""
    return [
        each for before, each in pairwise([None, *told]) if each and not (before and _is_the_way_back(before, each))
    ]


def _is_the_way_back(out: Occasion, back: Occasion) -> bool:
    is_soon = (back.days.guess - out.days.guess).days <= LONGEST_TRIP
    return is_soon and back.telling.tells_a_homecoming and not out.telling.tells_a_homecoming


def _first_of_each_spell(starts: Sequence[Occasion], ends: Sequence[Occasion]) -> list[Occasion]:
    """What was started again after it ended is another spell."""
    return list(starts[:1]) + [
        start
        for before, start in pairwise(starts)
        if any(before.days.guess < end.days.guess < start.days.guess for end in ends)
    ]


def _counts(occasion: Occasion) -> bool:
    """ "The gym was packed" is no further visit, and nor is a habit."""
    is_a_deed = is_past(occasion.fact) and not occasion.telling.doer
    return occasion.fit >= COUNTED and (is_a_deed or occasion.date is not None)


def _has_ended(occasion: Occasion) -> bool:
    """By a later turn. "We got engaged last night" is over as an event, and the engagement is not."""
    fact = occasion.fact
    return fact.recorded < fact.stops < FUTURE


def _is_retold(one: Occasion, other: Occasion) -> bool:
    """Two tellings of the same days are of one occasion, and so is one with no date that soon follows another."""
    if one.date is None:
        return 0 <= (one.fact.said_at.date() - other.fact.said_at.date()).days <= 1
    return one.days.first <= other.days.last and other.days.first <= one.days.last
