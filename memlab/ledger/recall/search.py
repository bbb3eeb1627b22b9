"""From a question to the facts that answer it."""

from msgspec.structs import replace

from memlab.extractor import Question
from memlab.ledger.core.answers import Hit
from memlab.ledger.core.timelines import start_of
from memlab.ledger.recall.by_time import ByTime
from memlab.ledger.recall.by_words import ByWords
from memlab.ledger.recall.found import Found
from memlab.ledger.recall.ranking import names_in
from memlab.ledger.recall.shelf import Shelf
from memlab.ledger.recall.time_filter import Window, turn_in, window_around, window_of
from memlab.ledger.recall.words import has_term

# Of a story of changes, the matches that come this near to the best are told in order of time.
PART_OF_THE_STORY = 0.7
# What the words of an event count for, where it only sets the time.
TOLD_WITH = 0.5


class Recall:
    """One reader's searches. `now` is when they are asked."""

    def __init__(self, shelf: Shelf, now: int) -> None:
        self.shelf, self.now = shelf, now

    def hits(self, question: Question, limit: int) -> list[Hit]:
        return [each.as_hit(self.shelf) for each in self._found(question, limit)[:limit]]

    def _found(self, question: Question, limit: int) -> list[Found]:
        if question.asks == "formerly" and any(term.situation for term in question.terms):
            # A move or a new job may have no end of its own, so the former ones are all but the present one.
            present = {
                each.fact.id for each in self._found(replace(question, asks="now"), limit) if not each.fact.closes
            }
            ever = self._found(replace(question, asks="ever"), limit + len(present))
            return [each for each in ever if each.fact.id not in present and each.status != "planned"]
        event = self._event(question) if question.event else None
        if event is None:
            question = replace(question, terms=question.terms + question.event)
            window = window_of(question, self.now)
        else:
            window = window_around(event.period, question, self.now)
            if not any(term.situation for term in question.terms):
                # "How old was I when I got the necklace?" is answered where the event is told.
                told_with = tuple(replace(term, weight=term.weight * TOLD_WITH) for term in question.event)
                question = replace(question, terms=question.terms + told_with * bool(question.terms))
        found = self._search(question, window, limit)
        if event and question.relation in ("before", "until", "after"):
            found = [each for each in found if each.fact.id != event.fact.id]
        if window.asks == "changes" and found:
            story = [each for each in found[:limit] if each.score >= PART_OF_THE_STORY * found[0].score]
            found[: len(story)] = sorted(story, key=lambda each: turn_in(each.period, window) or start_of(each.period))
        return found

    def _search(self, question: Question, window: Window, limit: int) -> list[Found]:
        names = {term.stem for term in names_in(self.shelf, question.terms)}
        topics = [term for n, term in enumerate(question.terms) if term.stem not in names and n != question.whom]
        if not question.is_about_talk and all(term.situation for term in topics):
            by_time = ByTime(self.shelf, question, window, self.now, names)
            if (by_time.is_told() or question.whom is not None) if topics else window.asks != "ever" or not names:
                return by_time.found(limit)
        found = ByWords(self.shelf, question, window, self.now).found(limit)
        return found or self._instead(question, window, limit)

    def _instead(self, question: Question, window: Window, limit: int) -> list[Found]:
        """ "Do I still live in Leeds?" is answered by where one lives now."""
        situations = tuple(term for term in question.terms if term.situation)
        if not (question.yes_or_no and 0 < len(situations) < len(question.terms)):
            return []
        return self._search(replace(question, terms=situations, whom=None, yes_or_no=False), window, limit)

    def _event(self, question: Question) -> Found | None:
        """What "the move" names: the best match, among what the reader knows, that has all of its words."""
        if not question.person and not any(term.situation for term in question.terms):
            # In a question about another, the words of the event are the best guide to the turn that answers it.
            return None
        asked = Question("ever", None, None, question.event, question.person, asks_when=True)
        for each in ByWords(self.shelf, asked, window_of(asked, self.now), self.now).found(3):
            if all(has_term(each.fact, term) for term in asked.terms) and each.fact.kind != "remark":
                return each
        return None


def is_about_one_person(shelf: Shelf, question: Question) -> bool:
    """True of "Where do I live?" and of "Current employer?", and not of "Who lives in Leeds?"."""
    asks_for_situation = bool(question.terms) and all(term.situation for term in question.terms)
    return (question.person is not None or asks_for_situation) and not names_in(shelf, question.terms)
