"""Lengths of time and orders: what follows from one occasion for each event that a question names."""

from collections.abc import Sequence
from datetime import date
from itertools import combinations

from msgspec.structs import replace

from memlab.extractor.asking import Inquiry, Signs, Topic, matter_of, replies, shown, signs_of_a_spell
from memlab.ledger.answering.candidates import Role, choice_of
from memlab.ledger.answering.occasions import LONGEST_TRIP, Days, Occasion, Occasions
from memlab.ledger.answering.weighing import Draft, Outcome, Puzzle
from memlab.ledger.core.instants import FUTURE

# A length says nothing if its range is wider than so many times itself, and so many days.
VAGUEST, LEEWAY = 3, 31


class Spanning:
    def __init__(self, occasions: Occasions, inquiry: Inquiry, topics: Sequence[Topic], today: Days) -> None:
        inquiry = replace(inquiry, wanted="length") if inquiry.wanted == "between" and len(topics) == 1 else inquiry
        self._occasions, self._inquiry, self._topics, self._today = occasions, inquiry, topics, today

    def puzzle(self) -> Puzzle[Occasion]:
        wanted, topics = self._inquiry.wanted, self._topics
        role: Role = "going on" if wanted == "so far" else "beside" if len(topics) > 1 else "alone"
        parts: list[tuple[Topic, Role]] = [(topic, role) for topic in topics]
        parts = [(topics[0], "start"), (topics[0], "end")] if wanted == "length" else parts
        return Puzzle([choice_of(self._occasions, *part) for part in parts], self._outcome)

    def _outcome(self, taken: Sequence[Occasion | None]) -> Outcome | None:
        inquiry, found = self._inquiry, [each for each in taken if each]
        if len(found) < len(taken):
            return Outcome(None, {f"{inquiry.wanted}: {len(found)} found": 1})
        if not all(_are_two(*pair) for pair in combinations(found, 2)):
            return None
        first, second = [*(each.days for each in found), self._today][:2]
        if inquiry.wanted == "length" and first.guess >= second.guess:
            return None
        signs = self._together(*found[:2]) if found[1:] else {}
        match inquiry.wanted:
            case "order":
                return Outcome(self._order(found), signs)
            case "date" | "whether":
                return Outcome(dated(inquiry, found[0]), signs)
            case "so far" if found[0].fact.recorded < found[0].fact.stops < FUTURE:
                return Outcome(None, signs)
        is_reversed = first > second and (inquiry.precedes or not found[1:])
        return Outcome(None if is_reversed else span(inquiry, min(first, second), max(first, second), found), signs)

    def _together(self, one: Occasion, other: Occasion) -> Signs:
        wanted, apart = self._inquiry.wanted, (other.days.guess - one.days.guess).days
        signs = {
            "one turn": one.telling.turn is other.telling.turn,
            "a word in common": not matter_of(one.telling).isdisjoint(matter_of(other.telling)),
            "as the question orders them": apart > 0 and wanted != "order",
            "best share": max(one.fit, other.fit),
        }
        if wanted == "length":
            signs |= signs_of_a_spell(self._topics[0], one.telling, other.telling)
            signs["end unnamed, long after"] = apart > LONGEST_TRIP and not other.fit
        return {f"{wanted}: {name}": value for name, value in shown(signs).items()}

    def _order(self, found: list[Occasion]) -> Draft | None:
        """None where the windows leave it open."""
        inquiry = self._inquiry
        leader, second, *_ = sorted(range(len(found)), key=lambda at: found[at].days, reverse=inquiry.latest)
        earlier, later = sorted((found[leader].days, found[second].days))
        if earlier.last > later.first or earlier == later:
            return None
        if inquiry.precedes is None:
            words = self._topics[leader].words
            return _by_dates(words, words, [found.pop(leader), *found])
        if inquiry.which_side:
            return _by_dates(replies.say_side(leader == 0), replies.say_side(leader == 0), found)
        is_so = (leader == 0) == inquiry.precedes
        return _by_dates(replies.say_whether(is_so), is_so, found)


def dated(inquiry: Inquiry, one: Occasion) -> Draft:
    if inquiry.wanted == "whether":
        return Draft(replies.say_whether(True), True, [one.found], True)
    if one.date is None:
        return Draft(replies.say_undated(one.fact.said_at), None, [one.found], False)
    return Draft(replies.say_date(one.date), one.days.guess.isoformat(), [one.found], True)


def span(inquiry: Inquiry, start: Days, end: Days, rests_on: list[Occasion]) -> Draft | None:
    # The day of its telling stands in for a date only where it has no other time.
    if date.min in (start.first, end.first) or not all(each.date or each.telling.is_of_its_day for each in rests_on):
        return None
    pairs = ((start.guess, end.guess), (start.last, end.first), (start.first, end.last))
    days, least, most = (max(0, (stop - first).days) for first, stop in pairs)
    if most - least > VAGUEST * days + LEEWAY:
        return None
    return _by_dates(replies.say_length(days, least, most, inquiry.unit), days, rests_on)


def _by_dates(text: str, value: object, rests_on: list[Occasion]) -> Draft:
    is_dated = all(each.date for each in rests_on)
    text = text if is_dated else replies.going_by_the_telling(text)
    return Draft(text, value, [each.found for each in rests_on], is_dated)


def _are_two(one: Occasion, other: Occasion) -> bool:
    """One turn can tell of both events, but then it gives each its own day."""
    return one.telling is not other.telling and (one.days != other.days or one.fact.turn != other.fact.turn)
