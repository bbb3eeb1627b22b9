"""Works out a reply from the occasions that a question names."""

from collections.abc import Sequence
from datetime import date, datetime
from itertools import combinations, product

from msgspec.structs import replace

from memlab.extractor import Question
from memlab.extractor.asking import FITS, WHOLLY, Inquiry, Topic, aboutness, agreement, amount_in, is_contrary, replies
from memlab.extractor.searching import Tense
from memlab.ledger.answering.counts import count_of
from memlab.ledger.answering.occasions import AS_FITTING, FEW_TURNS, Days, Occasion, Occasions, days_of
from memlab.ledger.answering.spells import Spell, Spells
from memlab.ledger.answering.values import best_match, matches, present_value
from memlab.ledger.core.answers import Reply
from memlab.ledger.recall.ranking import names_in
from memlab.ledger.recall.search import Recall

# Fits that differ by less do not tell two occasions apart.
TIED = 0.03
# A length says nothing if its range is wider than so many times itself, and so many days.
VAGUEST, LEEWAY = 3, 31
# A start and an end bear each other out, so between them they need fit only so well.
BOTH_ENDS = 1.15
# So many of a topic's occasions are tried against those of the others.
MOST_TRIED = 8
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
            topics = [topic.said_by(names).named(self._occasions.name_of) for topic in reading]
            if inquiry.wanted != "value" and not all(topic.anchors for topic in topics):
                continue
            match inquiry.wanted:
                case "value" if names and not inquiry.latest:
                    reply = best_match(self._recall, question, topics[0], self._limit)
                case "date" if names and not topics[0].pick:
                    reply = self._date_found(question, topics[0]) or self._date(inquiry, topics[0])
                case "value":
                    reply = present_value(
                        self._recall,
                        replace(question, asks="now") if inquiry.latest else question,
                        topics[0],
                        self._limit,
                    )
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
            needs_all = inquiry.wanted not in ("date", "ago", "whether", "until") or topics[0].pick == "first"
            found += [reply] if reply and not (needs_all and self._occasions.is_cut_short) else []
        return max(found, key=lambda each: round(min(hit.score for hit in each.hits), 1), default=NOT_KNOWN)

    def _meant(self, topic: Topic, *, ahead: bool = False, is_presumed: bool = False) -> list[Occasion]:
        """Several, where the words fit them about equally and the question does not say which it means."""
        found = self._occasions.best(topic, ahead=ahead)
        if is_presumed and not (len(found) == 1 and found[0].date):
            likeliest = self._occasions.presumed(topic)
            is_the_deed = any(each.date and agreement(topic, each.telling) == 1 for each in found)
            found = likeliest if not found or (len(likeliest) == 1 and not is_the_deed) else found
        if ahead and (coming := [each for each in found if each.days.last >= self._today.guess]):
            return coming[:1]
        if topic.is_a_beginning and (spells := Spells(self._occasions, topic).all()) and spells[0].start.fit >= FITS:
            return [spells[0].start]
        if topic.pick == "first" and found and amount_in(topic, None, found[0].telling).is_another:
            return []
        return found[:1] if topic.pick == "first" else found[-1:] if topic.pick else found

    def _last(self, topic: Topic, *, ahead: bool) -> list[Occasion]:
        """No earlier turn can outdo a dated one that fits fully, so the last few are tried first."""
        if not (ahead or topic.pick == "first"):
            lately = Occasions(self._recall.shelf, FEW_TURNS)
            found = lately.best(topic)[-1:]
            if not lately.is_cut_short or any(each.date and each.fit >= 1 - 2 * TIED for each in found):
                return found
        return self._meant(topic, ahead=ahead)[-1:]

    def _each_meant(self, topics: Sequence[Topic]) -> list[tuple[Occasion, ...]]:
        """Each way to take one occasion for every topic."""
        found = [self._meant(topic, is_presumed=True) for topic in topics]
        ends = [each if len(each) <= MOST_TRIED else [each[0], each[-1]] for each in found[:MOST_TRIED]]
        return [way for way in product(*ends) if all(_are_two(*pair) for pair in combinations(way, 2))]

    def _date(self, inquiry: Inquiry, topic: Topic) -> Reply | None:
        if not (found := self._last(topic, ahead=inquiry.is_ahead)):
            return None
        one = found[-1]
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
        if len(topics) == 1:
            found = self._last(topics[0], ahead=inquiry.is_ahead)
        else:
            ways = self._each_meant(topics)
            best = max((sum(each.fit for each in way) for way in ways), default=0)
            ways = [way for way in ways if sum(each.fit for each in way) >= best - TIED]
            found = list(ways[0]) if len(ways) == 1 else []
        if not found:
            return None
        first, second = [*(one.days for one in found), self._today][:2]
        if inquiry.precedes and first > second:
            return None
        return self._span(inquiry, min(first, second), max(first, second), found)

    def _length(self, inquiry: Inquiry, topic: Topic) -> Reply | None:
        """From its start to its end or, if it goes on, to today."""
        spells = Spells(self._occasions, topic)
        found = spells.all()
        spell = found[0 if topic.pick == "first" else -1] if found else None
        if inquiry.wanted == "so far":
            is_on = spell and spell.start.fit >= WHOLLY and not spell.is_over
            return self._span(inquiry, spell.start.days, self._today, [spell.start]) if spell and is_on else None
        if len(found) > 1 and not topic.pick:
            return None
        if spell and not spell.end and not topic.is_awaited:
            spell = spell._replace(end=spells.leaving_after(spell.start))
        is_a_wait = topic.is_awaited or not spell or not spell.end
        whole = (spells.wait() if is_a_wait else None) or (spell if spell and spell.end else None)
        whole = whole or spells.told_only_at_its_ends()
        if whole and whole.end and whole.start.fit + whole.end.fit >= BOTH_ENDS:
            return self._span(inquiry, whole.start.days, whole.end.days, [whole.start, whole.end])
        return self._length_stated(inquiry, topic, spell)

    def _length_stated(self, inquiry: Inquiry, topic: Topic, spell: Spell | None) -> Reply | None:
        """By one clause: in its words, by its two dates, or by the end that the ledger has linked to it."""
        told = self._occasions.scored(topic, aboutness, FITS)
        stated = {length: each for each in told if (length := replies.length_stated(each.telling))}
        for length, each in stated.items():
            return self._reply(length, None, [each], is_sure=True) if len(stated) == 1 else None
        for each in (
            [spell.start]
            if spell and spell.start.fit >= FITS
            else [each for each in told if each.fact.kind == "state"][:1]
        ):
            fact = each.fact
            if each.date and fact.valid_to and fact.end and (ended := days_of(fact.end)).first > each.days.last:
                return self._span(inquiry, each.days, ended, [each])
        return None

    def _span(self, inquiry: Inquiry, start: Days, end: Days, rests_on: list[Occasion]) -> Reply | None:
        # The day of its telling stands in for a date only where it is surely the event, and has no other time.
        if not all(each.date or (each.fit >= AS_FITTING and each.telling.is_of_its_day) for each in rests_on):
            return None
        if date.min in (start.first, end.first):
            return None
        pairs = ((start.guess, end.guess), (start.last, end.first), (start.first, end.last))
        days, least, most = (max(0, (stop - first).days) for first, stop in pairs)
        if most - least > VAGUEST * days + LEEWAY:
            return None
        return self._by_dates(replies.say_length(days, least, most, inquiry.unit), days, rests_on)

    def _order(self, inquiry: Inquiry, topics: Sequence[Topic]) -> Reply | None:
        """Only where it is the same whichever of a topic's occasions is meant."""
        ways = [way for way in self._each_meant(topics) if max(each.fit for each in way) >= FITS]
        leaders = {_leader(way, latest=inquiry.latest) for way in ways}
        if len(leaders) != 1 or (leader := leaders.pop()) is None:
            return None
        found = list(ways[0])
        if inquiry.precedes is None:
            return self._by_dates(topics[leader].words, topics[leader].words, [found.pop(leader), *found])
        is_before = leader == 0
        if inquiry.which_side:
            return self._by_dates(replies.say_side(is_before), replies.say_side(is_before), found)
        return self._by_dates(replies.say_whether(is_before == inquiry.precedes), is_before == inquiry.precedes, found)

    def _count(self, inquiry: Inquiry, topics: Sequence[Topic]) -> Reply | None:
        topic = topics[0]
        first = topic.start.date() if topic.start else date.min
        last = (topic.end - topic.end.resolution).date() if topic.end else date.max
        bounds = self._meant(topics[1], is_presumed=True) if len(topics) > 1 else []
        if len(bounds) != len(topics) - 1:
            return None
        for event in bounds:
            day, step = event.days.guess, date.resolution
            first, last = (first, day - step) if inquiry.precedes else (day + step, last)
        if not (count := count_of(self._occasions, topic, inquiry.counted, first, last)):
            return None
        is_sure = all(each.date and first <= each.days.first and each.days.last <= last for each in count.rests_on)
        text = replies.say_count(count.number, of_things=inquiry.counted is not None)
        return self._reply(text, count.number, count.rests_on + bounds, is_sure=is_sure or not count.number)

    def _by_dates(self, text: str, value: object, rests_on: list[Occasion]) -> Reply:
        is_dated = all(each.date for each in rests_on)
        return self._reply(text if is_dated else replies.going_by_the_telling(text), value, rests_on)

    def _reply(self, text: str, value: object, rests_on: list[Occasion], *, is_sure: bool | None = None) -> Reply:
        hits = tuple(each.found.as_hit(self._recall.shelf) for each in rests_on)
        is_sure = all(each.date for each in rests_on) if is_sure is None else is_sure
        is_planned = any(hit.status == "planned" for hit in hits)
        return Reply(text, value, "planned" if is_planned else "holds" if is_sure else "possibly", hits)


def _are_two(one: Occasion, other: Occasion) -> bool:
    """One turn can tell of both events, but then it gives each its own day."""
    return one.telling.text != other.telling.text and (one.days != other.days or one.fact.turn != other.fact.turn)


def _leader(way: Sequence[Occasion], *, latest: bool) -> int | None:
    """The position of the earliest or the latest, or None where the windows leave it open."""
    ranked = sorted(range(len(way)), key=lambda number: way[number].days, reverse=latest)
    earlier, later = sorted((way[ranked[0]].days, way[ranked[1]].days))
    return None if earlier.last > later.first or earlier == later else ranked[0]
