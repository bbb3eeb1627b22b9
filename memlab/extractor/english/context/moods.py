"""Whether a clause tells of something real, and whether the speaker vouches for it."""

from collections.abc import Sequence
from typing import Literal

from memlab.extractor.english.lexicon import listed
from memlab.extractor.english.lexicon.function_words import ADVERB, BREAK, COORDINATOR, SUBJECT, TO, WH
from memlab.extractor.english.lexicon.verb_classes import INTENDING, REPORTING
from memlab.extractor.english.syntax.clauses import TIME, Clause
from memlab.extractor.english.syntax.tokens import LAST_WORD, PADDING, Word
from memlab.extractor.model import Tense

# "unreal" dates nothing. "open" is dated but not asserted: a question, a request, a maybe.
Mood = Literal["fact", "open", "unreal"]

_SUPPOSING = listed("imagine pretend suppose supposing wish wished wishing hypothetically someday")
_CONDITIONS = listed("if unless whenever assuming")
_ASKS_WHETHER = listed("know wonder ask see check sure confirm tell remember idk even sorry mind")
_DREAMING = listed("love kill give rather dream die")
_REPEATING = listed("""every each always usually often sometimes typically normally generally regularly daily weekly
    monthly yearly annually nightly whenever mondays tuesdays wednesdays thursdays fridays saturdays sundays weekends
    weekdays mornings evenings afternoons occasionally routinely rarely seldom never tend tends twice""")
_MARKED = _SUPPOSING | _CONDITIONS


def mood_of(words: Sequence[Word], norms: Sequence[str], clauses: Sequence[Clause], index: int) -> Mood:
    clause = clauses[index]
    verb = clause.verb
    mood: Mood = "fact"
    if not _MARKED.isdisjoint(norms) and (mood := _under_condition(words, norms, clauses, index)) == "unreal":
        return mood
    asks = _asks(words, norms, clauses, index)
    if verb is None:
        return "open" if asks else mood
    if verb.first == 0 and _supposes_without_if(norms, clauses):
        return "unreal"
    if verb.modal in ("would", "could", "should", "might", "ought") and verb.perfect and not asks:
        return "open" if verb.modal == "might" else "unreal"
    if (verb.tense == Tense.PAST or verb.lemma == "be") and _fell_through(words, norms, clause):
        return "unreal"
    if verb.modal == "would" and not asks:
        if any(other.verb and other.verb.lemma in REPORTING and other.verb.tense == Tense.PAST for other in clauses):
            return mood
        return "unreal" if verb.lemma in _DREAMING or "if" in norms else "open"
    if (
        asks
        or verb.tense == Tense.IMPERATIVE
        or verb.modal in ("may", "might")
        or (verb.modal == "could" and not verb.negated)
    ):
        return "open"
    return mood


def _supposes_without_if(norms: Sequence[str], clauses: Sequence[Clause]) -> bool:
    """As in "Had I left on Monday, I would be there"."""
    if norms[0] not in ("had", "were", "should") or "?" in norms:
        return False
    return any(other.verb and other.verb.modal in ("would", "could", "might") for other in clauses[1:])


def _asks(words: Sequence[Word], norms: Sequence[str], clauses: Sequence[Clause], index: int) -> bool:
    clause = clauses[index]
    if clause.verb and clause.verb.inverted:
        return True
    if "?" not in norms[LAST_WORD - 2 :]:
        return False
    asked_later = any(other.verb and other.verb.inverted for other in clauses[index + 1 :])
    told = clause.verb is not None and clause.verb.tense == Tense.PAST and norms[clause.verb.first - 1] in ("i", "we")
    if words[clause.first].kind == WH and index == 0:
        return True
    return (
        not asked_later
        and not (told and len(clauses) > 1)
        and not (index < len(clauses) - 1 and words[clause.first].kind == SUBJECT)
    )


def _under_condition(words: Sequence[Word], norms: Sequence[str], clauses: Sequence[Clause], index: int) -> Mood:
    clause = clauses[index]
    for position in range(clause.stop):
        norm = norms[position]
        if norm not in _MARKED:
            continue
        inside = position >= clause.first
        if not inside and any(word.kind == BREAK or word.norm == "but" for word in words[position : clause.first + 1]):
            continue
        if norm in _SUPPOSING:
            greets = norms[position + 1] in ("me", "you", "us", "to", "him", "her", "them") and norm.startswith("wish")
            if not greets and not (norm in ("suppose", "imagine") and norms[position - 1] in ("i", "not", "can")):
                return "unreal"
        elif words[position - 1].lemma in _ASKS_WHETHER:
            return "open"
        elif inside and any(word is TIME for word in words[clause.first : position]):
            return "fact"
        elif inside:
            return "unreal"
        elif position <= 1 and not (clause.verb and clause.verb.tense == Tense.PAST):
            polite = norms[position + 1] in ("you", "anyone", "anybody", "possible", "so", "not", "that")
            return "open" if polite or (clause.verb and clause.verb.inverted) else "unreal"
    return "fact"


def _fell_through(words: Sequence[Word], norms: Sequence[str], clause: Clause) -> bool:
    """Whether the clause tells of a plan that did not come about."""
    verb = clause.verb
    if verb is None or verb.tense != Tense.PAST:
        return False
    later = norms[clause.stop :]
    if verb.going_to:
        return not (clause.first and "if" in norms[: clause.first + 1])
    after = verb.head + 1
    if (
        verb.lemma == "be"
        and norms[after] in ("supposed", "meant", "due", "about")
        and words[after + 1].kind in (TO, ADVERB)
    ):
        return norms[after] != "due" or not {"but", "actually", "instead"}.isdisjoint(later)
    if verb.lemma not in INTENDING:
        return (
            "originally" in norms[clause.first : clause.stop]
            and verb.lemma in ("be", "book", "set")
            and len(later) > len(PADDING) + 1
        )
    if verb.lemma == "mean":
        return verb.passive or words[after].kind == TO
    plans = words[after].kind in (TO, ADVERB) or norms[after] in ("on", "of", "about", "for")
    contrasted = "but" in later or "until" in later or "then" in later or "originally" in norms[clause.first : after]
    return plans and (contrasted or (verb.lemma in ("plan", "hope", "intend") and verb.perfect))


def is_habit(words: Sequence[Word], norms: Sequence[str], clauses: Sequence[Clause], index: int) -> bool:
    """Whether the clause tells what happens again and again. One that shares its subject shares its habit."""
    clause = clauses[index]
    verb = clause.verb
    if _REPEATING.isdisjoint(norms):
        return False
    repeating = _REPEATING.intersection([word.norm for word in words[clause.first : clause.stop]])
    if verb and (verb.tense == Tense.PAST or verb.perfect or verb.tense == Tense.FUTURE) and not verb.used_to:
        if "every" in repeating and any(norm in ("am", "pm") for norm in norms[clause.first : clause.stop]):
            return True
        return (
            bool(repeating - {"never", "twice", "each", "every", "daily", "weekly", "monthly", "yearly"})
            and verb.tense == Tense.PAST
        )
    if repeating:
        return True
    joined = words[clause.first].kind == COORDINATOR or norms[clause.first] == ","
    simple = verb is None or (
        verb.tense in (Tense.PRESENT, Tense.IMPERATIVE) and not verb.progressive and verb.lemma != "be"
    )
    return (
        index > 0 and joined and simple and norms[clause.first] != "but" and is_habit(words, norms, clauses, index - 1)
    )
