"""Replies that are a fact's own words: the value that something has now, or the best match for any other question."""

from collections.abc import Iterator

from memlab.extractor import Question
from memlab.extractor.asking import (
    Follower,
    Slot,
    Topic,
    covers,
    has_what_is_asked,
    is_told,
    names_given_by,
    present_part_of,
    tells_a_swap,
    tells_of_a_change,
)
from memlab.extractor.searching import sentences_in
from memlab.ledger.answering.turns import StoredTurn, stems_for, tokens_of, turns_having, turns_of
from memlab.ledger.core.answers import Hit, Reply
from memlab.ledger.core.entries import Fact
from memlab.ledger.recall.found import Found, text_of_turn
from memlab.ledger.recall.ranking import names_in
from memlab.ledger.recall.search import Recall
from memlab.ledger.recall.shelf import Shelf
from memlab.ledger.recall.voices import is_of_speaker
from memlab.ledger.recall.words import situations_in, words_of

# Of the turns that name a thing, so many of the last are read for its value.
MOST_TURNS = 40
# Hits that come this near to the best are part of an answer.
AS_GOOD = 0.75
LONGEST_SENTENCE = 300


def present_value(recall: Recall, question: Question, topic: Topic, limit: int) -> Reply | None:
    """What the last turn to give it a value says. None where that value was since given up, or put in doubt."""
    if question.asks != "now" or question.yes_or_no or question.event or not topic.anchors:
        return best_match(recall, question, topic, limit)
    hits, slot = recall.hits(question, limit), Slot(topic)
    follower, source = _followed(recall, slot)
    if hits and not hits[0].fact.from_log:
        return best_match(recall, question, topic, limit)
    if follower.is_vacant:
        return None
    if not (source and follower.value):
        reply = best_match(recall, question, topic, limit)
        is_over = reply and (not slot.is_filled_by(reply.text) or _is_overtaken(recall.shelf, slot, reply.hits[0].fact))
        return None if is_over else reply
    period = source.period_of(follower.value.telling)
    fact = period.fact
    if not follower.is_settled or (
        fact.recorded < fact.stops <= recall.now and not tells_a_swap(follower.value.telling)
    ):
        return None
    hit = Found(period, "possibly" if fact.may_have_ended else "holds", 1).as_hit(recall.shelf)
    # One may have two jobs, or two homes.
    standing = (
        [each for each in hits if each.status == "holds" and each.fact.kind == "state"] if slot.situations else []
    )
    if len(standing) > 1 and any(each.fact.id == fact.id for each in standing):
        return Reply("; ".join(each.text for each in standing), hit.value, "holds", tuple(standing))
    text = follower.value.said(follower.former)
    number = follower.value.number if slot.is_counted else None
    return Reply(text, text if number is None else number, hit.status, (hit,))


def _followed(recall: Recall, slot: Slot) -> tuple[Follower, StoredTurn | None]:
    """Reads on from the first turn to name the slot. A new value brings in the later turns that name or end it."""
    shelf, follower = recall.shelf, Follower(slot)
    tokens = [*tokens_of(stems_for([*slot.words, *slot.pursuits]) | follower.cues), *slot.situations]
    waiting = {_order(each): each for each in turns_having(shelf, tokens, MOST_TURNS)}
    source, enders, read = None, set[str](), 0
    while waiting and (read := read + 1) <= 3 * MOST_TURNS:
        stored, old, cues = waiting.pop(place := min(waiting)), follower.value, follower.cues
        if source and (source.first.subject, source.first.speaker) != (stored.first.subject, stored.first.speaker):
            continue
        facts = {
            each: stored.period_of(each).fact
            for each in stored.turn.tellings
            if each.tells_a_start or not stored.is_ahead(each)
        }
        told = [each for each, fact in facts.items() if fact.opens.earliest <= recall.now]
        filling = [each for each in told if slot.situations and stored.is_covered(each) and _fills(facts[each], slot)]
        follower.follow(stored.turn, told, filling, ends_it=bool(told) and stored.first.turn in enders)
        later = []
        if follower.value and follower.value is not old:
            source = stored
            causes = list(_causes_of_ends(shelf, stored.period_of(follower.value.telling).fact))
            enders = {cause.turn for cause in causes}
            later = [each for cause in causes for each in turns_of(shelf, cause)]
        later += turns_having(shelf, tokens_of(follower.cues - cues), MOST_TURNS, stored.first.recorded - 1)
        waiting |= {_order(each): each for each in later if _order(each) > place}
    # A turn that was left unread may have changed it.
    follower.is_sure &= not waiting
    return follower, source


def _fills(fact: Fact, slot: Slot) -> bool:
    """ "Our office moved to Braga" tells of no home of the speaker's."""
    is_theirs = bool(slot.topic.whom) or not fact.from_log or is_of_speaker(fact)
    return is_theirs and not slot.situations.isdisjoint(situations_in(fact))


def _is_overtaken(shelf: Shelf, slot: Slot, fact: Fact) -> bool:
    """Whether a later turn comes back to the slot, or to a name in the fact, with news."""
    stems = stems_for(slot.words) | names_given_by(fact.text)
    later = turns_having(shelf, tokens_of(stems), MOST_TURNS, fact.recorded)
    return any(tells_of_a_change(stored.turn) for stored in later if stored.first.subject == fact.subject)


def _order(stored: StoredTurn) -> tuple[int, int, str]:
    return stored.first.recorded, stored.first.stored, stored.first.key


def _causes_of_ends(shelf: Shelf, fact: Fact) -> Iterator[Fact]:
    """The clauses that the ledger has linked to the fact as surely ending it."""
    for end in shelf.turn_of(fact) if fact.from_log else ():
        if end.act == "end" and end.root == fact.family and not end.may_have_ended:
            for cause in end.parents:
                yield from shelf.log.facts("id = $id LIMIT 1", id=cause)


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
