"""Any question: the best turns, and in each the clause that has the question's words, voice and time."""

from collections.abc import Iterator

from memlab.extractor import Question, stems_in
from memlab.extractor.searching import Tense, is_only_a_reaction, may_be_own, points_back, sentences_in
from memlab.ledger.core.answers import Period
from memlab.ledger.core.entries import Fact
from memlab.ledger.core.instants import FUTURE, edge_of
from memlab.ledger.recall.dates import is_past, own_date
from memlab.ledger.recall.found import Found, best_first, text_of_turn, when
from memlab.ledger.recall.ranking import OTHER_PERIOD, OTHER_VOICE, RELATED, Ranked, Ranking
from memlab.ledger.recall.shelf import Shelf, period_of
from memlab.ledger.recall.succession import gives_way
from memlab.ledger.recall.time_filter import TOLD_WITHIN, Placed, TimeFilter, Window
from memlab.ledger.recall.words import is_a_person, words_of

# Turns weighed beyond the number of hits asked for.
SPARE_TURNS = 10
MOST_CLAUSES = 6
# How much of a score hangs on the terms being in the clause, and in its sentence.
IN_THE_CLAUSE, IN_THE_SENTENCE = 0.12, 0.15
# What a clause keeps of its score where it claims nothing, is in another tense, or is about someone else.
REMARK, OTHER_TENSE, OF_ANOTHER = 0.85, 0.9, 0.9
# The same, for "when": where it has a date only from its neighbour, has none, or has none and is in another tense.
DATE_SHARED, UNDATED, MISTIMED = 0.95, 0.7, 0.6
# The same, for a plan whose day has come: chat often tells of a thing only beforehand.
HAS_COME = 0.75
# The same, for a turn that has none of the words and says nothing of its own: "wow", "haha nice".
REACTION = 0.6
# The same, where it only may bear on the time.
INDIRECT = 0.9
# A turn gives further hits for the clauses that come this near to its best, and have this much of the question.
AS_GOOD, MUCH = 0.97, 0.5
# A match this far below the best is no answer.
FLOOR = 0.08
# A clause whose sentence has less of the question than this only may answer it.
SURE = 0.5
# So many of the best matches are compared for one that takes the place of another.
RIVALS = 5


class ByWords:
    def __init__(self, shelf: Shelf, question: Question, window: Window, now: int) -> None:
        self._shelf, self._question, self._window = shelf, question, window
        self._now = now
        self._ranking = Ranking(shelf, question, window)
        self._filter = TimeFilter(question, window, now, shelf.read)
        self._whole = sum(self._ranking.rarity) or 1

    def found(self, limit: int) -> list[Found]:
        found: list[Found] = []
        turns = set()
        for ranked in self._ranking.best(limit + SPARE_TURNS):
            entry = ranked.entry
            most = ranked.score * self._kept_for_voice(entry)
            if sum(each.score >= most for each in found) >= limit + RIVALS // 2:
                continue
            if not entry.from_log:
                found += self._by_key(ranked)
            elif (entry.subject, entry.turn) not in turns:
                turns.add((entry.subject, entry.turn))
                found += self._in_turn(ranked)
        found = best_first(found, self._window)
        if self._window.asks in ("now", "then") and self._question.person:
            rivals = found[:RIVALS]
            found[:RIVALS] = [each for each in rivals if not any(gives_way(each, one, self._window) for one in rivals)]
        return [each for each in found if each.score >= FLOOR * found[0].score]

    def _by_key(self, ranked: Ranked) -> Iterator[Found]:
        entry = ranked.entry
        share = self._share(words_of(entry))
        score = ranked.score * self._kept_for_voice(entry) * _for_words(share, share)
        for period in self._shelf.periods(entry):
            if placed := self._filter.place(period):
                yield Found(period, placed.status, score * (1 if placed.direct else INDIRECT), placed.direct)

    def _in_turn(self, ranked: Ranked) -> list[Found]:
        text, score = text_of_turn(self._shelf, ranked.entry), ranked.score * self._kept_for_voice(ranked.entry)
        sentences = sentences_in(text)
        matches = []
        for fact in self._shelf.clauses_of(ranked.entry):
            own = self._share(words_of(fact))
            sentence = next((text[first:stop] for first, stop in sentences if fact.place < stop), "")
            around = max(own, self._share(sentence)) if len(sentence) > len(fact.text) + 2 else own
            matches.append((_for_words(own, around), own, around, fact))
        most = max((around for _, _, around, _ in matches), default=0)
        if not most and self._ranking.terms and self._question.person and not points_back(text):
            # A turn with none of the words is only about them if it leans on the turns around it.
            return []
        if not most and self._ranking.terms and is_only_a_reaction(text):
            score *= REACTION
        found: list[Found] = []
        for worth, own, around, fact in sorted(matches, key=lambda match: (-match[0], -len(match[3].text)))[
            :MOST_CLAUSES
        ]:
            best = max((each.score for each in found), default=0)
            # The rest of a turn does not stand in for the clause that matched, nor lend it a date.
            if score * worth <= (AS_GOOD if own >= MUCH else 1) * best or (around < most and not (found and around)):
                break
            if bearing := self._bearing(period := period_of(fact)):
                placed, kept = bearing
                status = (
                    "possibly" if placed.status == "holds" and self._ranking.terms and around < SURE else placed.status
                )
                each = Found(period, status, score * worth * kept * self._kept_for_form(fact), placed.direct)
                if each.score > best or own >= MUCH:
                    found = [*found, each] if own >= MUCH else [each]
        best = max((each.score for each in found), default=0)
        return [each for each in found if each.score >= AS_GOOD * best]

    def _share(self, text: str) -> float:
        """How much of the question, by the rarity of its terms, a text has."""
        stems, ranking = stems_in(text), self._ranking
        shares = (
            1
            if term.stem in stems or not stems.isdisjoint(term.same)
            else RELATED * (not stems.isdisjoint(term.related))
            for term in ranking.terms
        )
        return sum(share * rarity for share, rarity in zip(shares, ranking.rarity, strict=True)) / self._whole

    def _kept_for_voice(self, entry: Fact) -> float:
        if names := self._ranking.names:
            own = stems_in(f"{entry.speaker or ''} {entry.subject}")
            if entry.from_log and not is_a_person(entry.speaker):
                own = stems_in(entry.speaker or "")
            return 1 if any(name.stem in own for name in names) else OTHER_VOICE * bool(entry.from_log)
        return 1 if not self._question.person or is_a_person(entry.speaker) else OTHER_VOICE

    def _kept_for_form(self, fact: Fact) -> float:
        question = self._question
        if question.tense is Tense.PAST:
            is_in_tense = is_past(fact) or (fact.opens.dated and fact.kind != "plan")
        else:
            is_in_tense = fact.kind == ("plan" if question.tense is Tense.FUTURE else "state")
        kept = REMARK if fact.kind == "remark" else 1 if is_in_tense else OTHER_TENSE
        if question.asks_when:
            is_mistimed = question.tense is not Tense.PRESENT and (fact.kind == "plan") != (
                question.tense is Tense.FUTURE
            )
            dated = 1 if own_date(fact) else DATE_SHARED if when(self._shelf, fact) else UNDATED
            has_come = fact.kind == "plan" and fact.opens.dated and fact.opens.latest < self._now
            kept *= dated * ((HAS_COME if has_come else MISTIMED) / OTHER_TENSE if is_mistimed else 1)
        if question.person == "self" and fact.kind != "remark" and not may_be_own(fact.text):
            kept *= OF_ANOTHER
        return kept

    def _bearing(self, period: Period) -> tuple[Placed, float] | None:
        """None for what is surely of another time than the one asked about."""
        fact, window = period.fact, self._window
        placed = self._filter.place(period)
        maybe = placed or Placed("planned" if fact.kind == "plan" else "possibly", False)
        if window.asks in ("then", "changes"):
            return self._in_period(fact, placed, maybe)
        if placed:
            return placed, 1 if placed.direct or fact.kind != "state" else INDIRECT
        is_over = fact.stops < FUTURE and (fact.stops != fact.recorded or bool(self._question.person))
        is_former = window.asks == "formerly" and bool(self._question.person) and len(self._ranking.terms) < 3
        return None if is_over or is_former else (maybe, INDIRECT)

    def _in_period(self, fact: Fact, placed: Placed | None, maybe: Placed) -> tuple[Placed, float] | None:
        first, last = self._window.widest
        is_said_then = first <= fact.recorded <= last
        if date := when(self._shelf, fact):
            edge = edge_of(date, "the date")
            if (placed and placed.direct) or (date != own_date(fact) and edge.earliest <= last and edge.latest > first):
                return maybe, 1
        if is_said_then and not (date and self._question.person and not self._question.is_about_talk):
            return maybe, INDIRECT if date else 1
        if self._question.is_about_talk or (not placed and (date or fact.recorded < first)):
            return None
        return maybe, INDIRECT if last < fact.recorded <= last + TOLD_WITHIN else OTHER_PERIOD


def _for_words(in_clause: float, in_sentence: float) -> float:
    return 1 - IN_THE_CLAUSE * (1 - in_clause) - IN_THE_SENTENCE * (1 - in_sentence)
