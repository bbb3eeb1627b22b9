"""Replies that are a fact's own words: the value that something has now, or the best match for any other question."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from memlab.extractor import Question
from memlab.extractor.asking import (
    Follower,
    Slot,
    Topic,
    Value,
    covers,
    gives_up,
    has_what_is_asked,
    is_told,
    present_part_of,
    tells_a_swap,
)
from memlab.extractor.searching import sentences_in
from memlab.ledger.answering.occasions import Occasions
from memlab.ledger.answering.turns import StoredTurn, tokens_of, turns_having, turns_of
from memlab.ledger.answering.weighing import Option, chances_of, learnt
from memlab.ledger.core.answers import Hit, Reply
from memlab.ledger.core.entries import Fact
from memlab.ledger.recall.found import Found, text_of_turn
from memlab.ledger.recall.ranking import names_in
from memlab.ledger.recall.search import Recall
from memlab.ledger.recall.voices import is_of_speaker
from memlab.ledger.recall.words import OF_A_PERSON, situations_in, words_of

# Of the turns that name a thing, so many of the last are read for its value, and so many turns in all.
MOST_TURNS, MOST_FOLLOWED = 40, 200
# Hits that come this near to the best are part of an answer.
AS_GOOD = 0.75
LONGEST_SENTENCE = 300
# A value is given if it is so likely. One that has only a slight chance puts no other in doubt.
LIKELY, SLIGHT = 0.68, 0.02
# The weights are learnt from short turns, and overrate a long one.
LIKELY_IN_A_LONG_TURN = 0.8


class Stating(NamedTuple):
    """Some words that may be the value, and the `text` in which a reply would give them."""

    value: Value
    text: str
    source: StoredTurn


Choice = tuple[StoredTurn, list[Option[Stating]]]


def present_value(recall: Recall, slot: Slot, turns: Iterable[Choice], hits: Iterable[Hit]) -> Reply | None:
    """What the last turn to give it a value says. None where that value was since given up, or put in doubt."""
    chance, stating = likeliest_value(slot, turns)
    if not stating or chance < (LIKELY if stating.source.turn.is_short else LIKELY_IN_A_LONG_TURN):
        return None
    period = stating.source.period_of(stating.value.telling)
    fact = period.fact
    if fact.recorded < fact.stops <= recall.now and not tells_a_swap(stating.value.telling):
        return None
    hit = Found(period, "possibly" if fact.may_have_ended else "holds", chance).as_hit(recall.shelf)
    # One may have two jobs, or two homes.
    standing = (
        [each for each in hits if each.status == "holds" and each.fact.kind == "state"] if slot.situations else []
    )
    if len(standing) > 1 and any(each.fact.id == fact.id for each in standing):
        return Reply("; ".join(each.text for each in standing), hit.value, "holds", tuple(standing))
    number = stating.value.number if slot.is_counted else None
    return Reply(stating.text, stating.text if number is None else number, hit.status, (hit,))


def likeliest_value(slot: Slot, turns: Iterable[Choice]) -> tuple[float, Stating | None]:
    """A value holds if its turn gave it, and no later one gave another or parted with it."""
    held: list[tuple[float, Stating]] = []
    for stored, options in turns:
        chances = _chances_in(options)
        for at, (chance, old) in enumerate(held):
            if _voice(old.source) != _voice(stored):
                continue
            others = sum(own for new, own in chances.items() if new.value.stems.isdisjoint(old.value.stems))
            held[at] = chance * (1 - others) * (not gives_up(stored.turn, old.value, slot)), old
        held += [(sum(own for each, own in chances.items() if each.text == new.text), new) for new in chances]
    return max(held, key=lambda pair: pair[0], default=(0, None))


def choices_for(recall: Recall, occasions: Occasions, slot: Slot) -> Iterator[Choice]:
    """The last turns, and those that name the slot. What may be its value brings in the later turns that name that."""
    shelf, follower = recall.shelf, Follower(slot, occasions.spread(slot.topic))
    things = (*slot.words, *slot.topic.anchors, *slot.pursuits, *slot.topic.telling_verbs)
    sought = follower.cues.union(*(each.sought(loosely=True) for each in things))
    searches = ([*tokens_of(sought), *slot.situations], [OF_A_PERSON])
    waiting = {_order(each): each for tokens in searches for each in turns_having(shelf, tokens, MOST_TURNS)}
    for _ in range(MOST_FOLLOWED):
        if not waiting:
            return
        stored = waiting.pop(place := min(waiting))
        if not slot.topic.may_be_told_in(stored.turn):
            continue
        yield stored, (options := list(_options_in(stored, follower, slot, recall.now)))
        follower.keep(stored.turn, {each.value: chance for each, chance in _chances_in(options).items()})
        later = turns_having(shelf, tokens_of(follower.cues - sought), MOST_TURNS, stored.first.recorded - 1)
        waiting |= {_order(each): each for each in later if _order(each) > place}
        sought |= follower.cues
    occasions.is_cut_short |= bool(waiting)


def _options_in(stored: StoredTurn, follower: Follower, slot: Slot, now: int) -> Iterator[Option[Stating]]:
    yield Option({"value: none": 1})
    facts = {each: stored.period_of(each).fact for each in stored.turn.tellings}
    filling = [each for each in facts if slot.situations and stored.is_covered(each) and _fills(facts[each], slot)]
    for value, signs in follower.follow(stored.turn, filling):
        if facts[value.telling].opens.earliest <= now:
            signs = {**signs, "ahead": stored.is_ahead(value.telling) and not value.telling.tells_a_start}
            stating = Stating(value, value.said(follower.former), stored)
            yield Option({f"value: {name}": worth for name, worth in signs.items()}, stating, value)


def _chances_in(options: Iterable[Option[Stating]]) -> dict[Stating, float]:
    return {each.taken: chance for chance, each in chances_of(options, learnt()) if each.taken and chance > SLIGHT}


def _fills(fact: Fact, slot: Slot) -> bool:
    """ "Our office moved to Braga" tells of no home of the speaker's."""
    is_theirs = bool(slot.topic.whom) or not fact.from_log or is_of_speaker(fact)
    return is_theirs and not slot.situations.isdisjoint(situations_in(fact))


def _voice(stored: StoredTurn) -> tuple[str, str | None]:
    return stored.first.subject, stored.first.speaker


def _order(stored: StoredTurn) -> tuple[int, int, str]:
    return stored.first.recorded, stored.first.stored, stored.first.key


def best_match(recall: Recall, question: Question, topic: Topic, limit: int) -> Reply | None:
    """In the words of the whole sentence, where one clause was the match."""
    if not (hits := matches(recall, question, topic, limit)):
        return None
    if question.person and question.asks == "ever" and not (hits := [h for h in hits if _is_so(recall, topic, h)]):
        return None
    best = hits[0]
    text = "; ".join(hit.text for hit in hits) if _is_a_list(question) else best.text
    if best.fact.from_log and best.fact.act != "correct" and not _is_a_list(question):
        sentence = _sentence_of(best.fact, text_of_turn(recall.shelf, best.fact)).rstrip(".!? ")
        text = sentence if text in sentence and len(sentence) <= LONGEST_SENTENCE else text
        text = (question.asks == "now" and present_part_of(text)) or text
    if best.fact.from_log and not names_in(recall.shelf, question.terms) and not has_what_is_asked(topic.words, text):
        return None
    return Reply(text, best.value, best.status, tuple(hits))


def matches(recall: Recall, question: Question, topic: Topic, limit: int) -> list[Hit]:
    """A hit is an answer only if its turn has what the question is about."""
    if not question.terms and question.asks in ("now", "ever"):
        return []
    shelf = recall.shelf
    known = {term.stem for term in (*names_in(shelf, question.terms), *question.event)}

    def answers(hit: Hit) -> bool:
        fact = hit.fact
        tells_it = any(term.situation in situations_in(fact) for term in question.terms)
        if _is_a_list(question):
            return tells_it or not question.terms or question.asks in ("changes", "ahead")
        turn = text_of_turn(shelf, fact) if fact.from_log else (fact.evidence and fact.evidence.text) or ""
        has_it = covers(
            topic, f"{words_of(fact)}. {turn}", known | situations_in(fact), is_personal=bool(question.person)
        )
        return hit.score >= AS_GOOD * hits[0].score and (has_it or (question.yes_or_no and tells_it))

    hits = recall.hits(question, limit)
    return list(filter(answers, hits))


def _is_a_list(question: Question) -> bool:
    if question.asks_when or (question.asks == "ahead" and question.terms and not question.person):
        return False
    return question.asks in ("changes", "ahead") or all(term.situation for term in question.terms)


def _is_so(recall: Recall, topic: Topic, hit: Hit) -> bool:
    """Whether it was done, and by the one asked about."""
    turns = turns_of(recall.shelf, hit.fact) if hit.fact.from_log else ()
    own = [each for stored in turns for each in stored.turn.tellings if stored.period_of(each).fact.key == hit.key]
    return not own or is_told(topic, own[0])


def _sentence_of(fact: Fact, turn: str) -> str:
    return next((turn[first:stop] for first, stop in sentences_in(turn) if fact.place < stop), turn)
