"""Replies that are a fact's own words: the value that something has now, or the best match for any other question."""

from collections.abc import Sequence

from memlab.extractor import Question
from memlab.extractor.asking import (
    CHANGING,
    MOVING,
    Topic,
    Value,
    amount_in,
    covers,
    has_what_is_asked,
    is_given_up,
    names_given_by,
    successor_in,
    tells_a_change,
    tells_of_leaving,
    value_in,
)
from memlab.ledger.answering.occasions import Occasions, Told, sentence_of, tokens_of
from memlab.ledger.core.answers import Hit, Reply
from memlab.ledger.core.entries import Fact
from memlab.ledger.recall.found import Found, text_of_turn
from memlab.ledger.recall.ranking import names_in
from memlab.ledger.recall.search import Recall
from memlab.ledger.recall.words import situations_in, words_of

# Of the turns that name a thing, so many of the last are read for its value.
MOST_TURNS = 200
# Hits that come this near to the best are part of an answer.
AS_GOOD = 0.75
LONGEST_SENTENCE = 300


def present_value(recall: Recall, occasions: Occasions, question: Question, topic: Topic, limit: int) -> Reply | None:
    """None also where the one that it would name has since been said to have left."""
    reply = _latest_told(recall, occasions, question, topic, limit)
    if reply is None or question.asks != "now" or question.yes_or_no or not reply.hits[0].fact.from_log:
        return reply
    fact, asked = reply.hits[0].fact, {term.stem for term in question.terms}
    names = [name for name in names_given_by(reply.text) if name not in asked]
    turns = occasions.turns([names], MOST_TURNS, after=fact.recorded - 1) if names else ()
    later = (told for turn in turns for told in _in_force(turn, recall.now) if told.fact.subject == fact.subject)
    return None if any(tells_of_leaving(told.telling.clause, names) for told in later) else reply


def _latest_told(recall: Recall, occasions: Occasions, question: Question, topic: Topic, limit: int) -> Reply | None:
    """What the last turn to give it a value says, or the turns that went on to replace that value by name."""
    if question.asks != "now" or question.yes_or_no or question.event or question.whom is not None or not topic.needed:
        return best_match(recall, question, topic, limit)
    by_key = [hit for hit in recall.hits(question, limit)[:1] if not hit.fact.from_log]
    if by_key or not (last := _last_value(occasions, topic, recall.now)):
        return best_match(recall, question, topic, limit)
    told, value = last
    while later := _next_value(occasions, topic, told.fact, value, recall.now):
        if later[1] is None:
            return None
        told, value = later[0], later[1]
    fact = told.fact
    if fact.stops <= recall.now and fact.stops != fact.recorded:
        return None
    hit = Found(told.period, "possibly" if fact.may_have_ended else "holds", 1).as_hit(recall.shelf)
    # One may have two jobs, or two homes.
    is_a_situation = all(term.situation for term in question.terms)
    standing = [each for each in recall.hits(question, limit) if each.status == "holds"] if is_a_situation else []
    if len(standing) > 1 and any(each.fact.id == fact.id for each in standing):
        return Reply("; ".join(each.text for each in standing), hit.value, "holds", tuple(standing))
    return Reply(value.text, value.text, hit.status, (hit,))


def _last_value(occasions: Occasions, topic: Topic, now: int) -> tuple[Told, Value] | None:
    groups = [tokens_of(term) + list(MOVING) * (term.situation is not None) for term in topic.needed]
    weak = None
    later: list[list[Told]] = []
    for turn in occasions.turns(groups, MOST_TURNS):
        turn = _in_force(turn, now)
        if value := value_in(topic, [each.telling for each in turn]):
            if value.plain:
                amounts = ((each, amount_in(topic, [told.telling for told in each], value)) for each in later)
                turn, value = next(((each, new) for each, new in amounts if new), (turn, value))
                return turn[value.clause], value
            weak = weak or (turn[value.clause], value)
        later.append(turn)
    return weak


def _next_value(
    occasions: Occasions, topic: Topic, fact: Fact, old: Value, now: int
) -> tuple[Told, Value | None] | None:
    """The next turn to replace the value or, with None, to give it up."""
    changing = CHANGING if any(map(str.isdigit, old.text)) else ()
    later = [
        _in_force(turn, now)
        for turn in occasions.turns([[*sorted(old.stems), *changing]], MOST_TURNS, after=fact.recorded)
        if turn and (turn[0].fact.subject, turn[0].fact.speaker) == (fact.subject, fact.speaker)
    ]
    for turn in reversed(later):
        tellings = [each.telling for each in turn]
        if value := successor_in(topic, tellings, old):
            return turn[value.clause], value
        if is_given_up(tellings, old):
            return turn[0], None
    return None


def _in_force(turn: Sequence[Told], now: int) -> list[Told]:
    return [each for each in turn if each.fact.kind != "plan" and each.fact.opens.earliest <= now]


def best_match(recall: Recall, question: Question, topic: Topic, limit: int) -> Reply | None:
    """In the words of the whole sentence, where one clause was the match."""
    if not (hits := matches(recall, question, topic, limit)):
        return None
    if question.asks == "now" and question.person and not _is_a_list(question):
        last = max(hits, key=lambda hit: hit.said_at)
        hits.sort(key=lambda hit: not (hit is last and hit.status == "holds" and tells_a_change(hit.text)))
    best = hits[0]
    text = "; ".join(hit.text for hit in hits) if _is_a_list(question) else best.text
    if best.fact.from_log and best.fact.act != "correct" and not _is_a_list(question):
        sentence = sentence_of(best.fact, text_of_turn(recall.shelf, best.fact)).rstrip(".!? ")
        text = sentence if text in sentence and len(sentence) <= LONGEST_SENTENCE else text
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
