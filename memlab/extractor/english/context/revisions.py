"""Phrases that depend on their neighbours: those taken back ("not Friday"), and those that make one time together."""

from collections.abc import Sequence

from msgspec.structs import replace

from memlab.extractor.english.lexicon import listed
from memlab.extractor.english.lexicon.function_words import SUBJECT
from memlab.extractor.english.lexicon.verb_classes import RESCHEDULING
from memlab.extractor.english.phrases.clock import day_then_time
from memlab.extractor.english.phrases.dates import part_of_whole
from memlab.extractor.english.syntax.clauses import Clause
from memlab.extractor.english.syntax.finder import Found
from memlab.extractor.english.syntax.tokens import Word
from memlab.extractor.model import Phrase, Role
from memlab.extractor.times.clock import Clock
from memlab.extractor.times.when import Family, Recurring, When, derived

_SUPERSEDED = listed("originally initially")
_PEOPLE = listed("april may june august jan march")


def still_meant(
    words: Sequence[Word], clauses: Sequence[Clause], index: int, own: list[Found], everywhere: Sequence[Found]
) -> list[Found]:
    clause = clauses[index]
    if moved := _moved_to(words, clause, own[-1]):
        return [moved]
    if len(everywhere) == 1:
        return [] if _is_replaced(words, own[0]) or _is_a_person(words, own[0]) else own
    own = [each for each in own if not _is_a_person(words, each)]
    is_denied = clause.verb and clause.verb.negated and len(own) == 1 and own[0].phrase.role == Role.AT
    if is_denied and _is_put_right(clauses, index, everywhere):
        return []
    return [each for each in own if not _is_replaced(words, each) and not _is_denied(words, clause, each, everywhere)]


def _moved_to(words: Sequence[Word], clause: Clause, found: Found) -> Found | None:
    """The new time in "moved to Friday" and "pushed from Monday to Friday"."""
    phrase = found.phrase
    if phrase.range and phrase.range.last and phrase.lead in ("from", None):
        moved = replace(found, phrase=Phrase(Role.AT, phrase.range.last, lead="to"))
    elif phrase.when and phrase.lead in ("to", "for", "until"):
        moved = found
    else:
        return None
    return moved if any(word.lemma in RESCHEDULING for word in words[clause.first : found.first]) else None


def _is_a_person(words: Sequence[Word], found: Found) -> bool:
    """As in "talked to May"."""
    return found.phrase.lead == "to" and words[found.stop - 1].norm in _PEOPLE


def _is_replaced(words: Sequence[Word], found: Found) -> bool:
    before = words[found.first - 1].norm
    return (
        before in ("scratch", "forget")
        or (before == "instead" and found.phrase.lead == "of")
        or (before == "than" and words[found.first - 2].norm == "rather")
    )


def _is_denied(words: Sequence[Word], clause: Clause, found: Found, everywhere: Sequence[Found]) -> bool:
    if words[found.first - 1].norm == "not":
        return found.phrase.role == Role.AT
    if found is everywhere[-1]:
        return False
    if any(word.norm in _SUPERSEDED for word in words[max(found.first - 4, 0) : found.first]):
        return found.phrase.lead in ("for", "due", None) or words[found.first - 1].norm == "due"
    later = everywhere[-1]
    moved_later = later.phrase.lead in ("to", "until") and any(
        word.lemma in RESCHEDULING for word in words[found.stop : later.first]
    )
    return (
        moved_later
        and found.phrase.role == Role.AT
        and (clause.verb is None or clause.verb.lemma in ("be", "have", "schedule", "book", "set"))
    )


def _is_put_right(clauses: Sequence[Clause], index: int, everywhere: Sequence[Found]) -> bool:
    """As in "I didn't move in March, I moved in May"."""
    denied = clauses[index].verb
    for other in clauses[max(index - 1, 0) : index + 2]:
        verb = other.verb
        if denied and verb and not verb.negated and verb.lemma == denied.lemma and verb.tense == denied.tense:
            return any(other.first <= each.first < other.stop for each in everywhere)
    return False


def joined(words: Sequence[Word], own: list[Found]) -> list[Found]:
    """The phrases of a clause, each with those folded in that only add to it."""
    if len(own) < 2:
        return own
    kept: list[Found] = []
    for each in own:
        if kept and (both := _as_one(words, kept[-1], each)):
            kept[-1] = both
        else:
            kept.append(each)
    for index in reversed(range(len(kept) - 1)):
        between = {word.norm for word in words[kept[index].stop : kept[index + 1].first]}
        if between and between <= {"and", "or", ","} and not kept[index].pin:
            kept[index] = _sharing_a_year(kept[index], kept[index + 1].phrase.when)
    lengths = [
        each
        for each in kept
        if each.phrase.role == Role.FOR and (each.phrase.lead or words[each.first - 1].lemma == "spend")
    ]
    starts = [each for each in kept if each.phrase.role in (Role.AT, Role.STARTING) and each.phrase.when]
    if lengths and (since := next((each for each in kept if each.phrase.role == Role.SINCE), None)):
        # "For four years, since 2019" says one thing twice.
        kept.remove(since if since.phrase.needs_event else lengths[0])
        lengths = []
    if len(lengths) == len(starts) == 1:
        kept.remove(lengths[0])
        starts[0].length = lengths[0].phrase.length
    return kept


def _sharing_a_year(found: Found, last: When | None) -> Found:
    """As in "in June and July 1973"."""
    first = found.phrase.when
    if not (isinstance(first, Recurring) and first.cycle == "year" and last and last.basis == "explicit"):
        return found
    when = derived(
        last, lambda period, scene: first.begun_by(period.guess, scene), grain=first.grain, family=Family.DATE
    )
    return replace(found, phrase=found.phrase._replace(when=when))


def _as_one(words: Sequence[Word], one: Found, other: Found) -> Found | None:
    first, second = one.phrase, other.phrase
    if (
        first.when is None
        or second.when is None
        or any(word.norm in ("and", "or") for word in words[one.stop : other.first])
    ):
        return None
    if first.needs_event and one.stop - one.first == 1 and second.role == Role.AT and not second.needs_event:
        # "Since the surgery in March" gives its own date.
        near = other.first - one.stop <= 3 and words[one.stop].kind != SUBJECT and first.role != Role.AFTER
        return replace(other, phrase=second._replace(role=first.role, lead=first.lead)) if near else None
    for whole, part in ((one, other), (other, one)):
        outer, inner = whole.phrase.when, part.phrase.when
        if whole.phrase.role != Role.AT or outer is None or inner is None or words[whole.stop].norm == "'s":
            continue
        when = day_then_time(outer, inner) if isinstance(inner, Clock) else None
        if when is None and part.phrase.role == Role.AT and outer.grain == "year" and whole is one:
            when = part_of_whole(inner, outer)
        if when:
            return replace(whole, phrase=whole.phrase._replace(when=when, role=part.phrase.role))
    return None
