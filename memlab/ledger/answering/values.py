"""Replies that are a fact's own words: the value that something has now, or the best match for any other question."""

from memlab.extractor import Question
from memlab.extractor.asking import Topic, covers, replies, tells_a_value
from memlab.ledger.answering.occasions import Occasions
from memlab.ledger.core.answers import Hit, Reply
from memlab.ledger.recall.found import Found, text_of_turn
from memlab.ledger.recall.ranking import names_in
from memlab.ledger.recall.search import Recall
from memlab.ledger.recall.words import situations_in, words_of


def present_value(recall: Recall, occasions: Occasions, question: Question, topic: Topic, limit: int) -> Reply | None:
    """Of the clauses that give the thing a value, the last."""
    if question.asks != "now" or question.yes_or_no or all(term.situation for term in topic.needed):
        return best_match(recall, question, topic, limit)
    told = [
        (worth, period)
        for period, telling in occasions.tellings(topic)
        if period.fact.kind != "plan" and period.fact.opens.earliest <= recall.now and (worth := tells_a_value(topic, telling))
    ]
    if not told or not all(period.fact.from_log for _, period in told):
        return best_match(recall, question, topic, limit)
    best = max(worth for worth, _ in told)
    worth, period = max((each for each in told if each[0] >= best - 0.25), key=lambda each: (each[1].fact.recorded, each[0]))
    if period.fact.stops <= recall.now and period.fact.stops != period.fact.recorded:
        return None
    hit = Found(period, "possibly" if period.fact.may_have_ended else "holds", worth).as_hit(recall.shelf)
    return _in_its_words([hit])


def best_match(recall: Recall, question: Question, topic: Topic, limit: int) -> Reply | None:
    """A match is an answer only if its turn has what the question is about."""
    shelf = recall.shelf
    names = {term.stem for term in names_in(shelf, question.terms)}
    if question.event:
        names |= {term.stem for term in question.event} - {term.stem for term in question.terms}

    def answers(hit: Hit) -> bool:
        fact = hit.fact
        words = text_of_turn(shelf, fact) if fact.from_log else (fact.evidence and fact.evidence.text) or ""
        return covers(topic, f"{words_of(fact)}. {words}", names | situations_in(fact), is_personal=bool(question.person))

    hits = recall.hits(question, limit)
    hits = [hit for hit in hits if answers(hit) and (not question.terms or hit.score >= 0.75 * hits[0].score)]
    return _in_its_words(hits) if hits else None


def _in_its_words(hits: list[Hit]) -> Reply:
    best = hits[0]
    text = replies.say_value(best.text) if best.fact.from_log else best.text
    return Reply(text, best.value, best.status, tuple(hits))
