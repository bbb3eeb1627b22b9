"""What one turn parts with, and what it puts in that place: "Cancelled Sky. I have Freeview now"."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence

from memlab.extractor.english.answering import wordings
from memlab.extractor.english.answering.changes import (
    is_news,
    is_only_gone,
    is_replaced,
    is_taken_up,
    lets_go,
    tells_a_swap,
)
from memlab.extractor.english.answering.deeds import Deed
from memlab.extractor.english.answering.slots import MOSTLY, PARTLY, Slot
from memlab.extractor.english.answering.tellings import Telling
from memlab.extractor.english.answering.values import Value

_A_NEW_ONE = wordings.any_of(r"(?:my |our |the )?new .+ is, .+ in (?:his|her|its) place")
_OF_IT = re.compile(r"\b(?:it|them)(?: (?:to|yester)day)?(?:$| (?:for|to|with|and) )")
_COMES = wordings.any_of("moved in, went up, as (?:my|our), t(?:ook|aken) (?:over|charge), succeeded, replaced")
# A successor needs two signs, or one and the present tense.
_SIGNS_NEEDED = 2.5


def parts_with(telling: Telling, old: Value, slot: Slot) -> bool:
    """ "Dr. Roy has retired" parts with the doctor, and "Dr. Roy stopped my pills" does not."""
    if any(_A_NEW_ONE.match(each.line) and not each.is_intended for each in telling.matter):
        return True
    if any(map(_lets_it_go, (*telling.sentence, *telling.following(1)))) or _makes_way(old, telling, slot):
        return True
    if old.is_the_subject_of(telling):
        return bool(wordings.DEPARTS.search(telling.line))
    return lets_go(telling) or any(is_replaced(telling, at) for at in telling.places_of(old.stems))


def given_up_in(telling: Telling, slot: Slot) -> Iterator[Value]:
    """The values that it shows to be former ones by its own words, though no earlier turn has told of them."""
    values = list(slot.values_in(telling))
    is_over = lets_go(telling) and (not telling.is_denied or bool(telling.deeds & Deed.LEAVE))
    yield from (each for each in slot.values_in(telling, replaced=True) if tells_a_swap(telling) or is_over)
    is_ours = not telling.doer or telling.involves_me
    if _was_so(telling) or (is_over and is_only_gone(telling) and is_ours):
        yield from sorted(values, key=lambda each: each.form == "word")[:1]
    yield from (each for each in values if each.form == "name" and _departs(each))


def successor_in(
    tellings: Iterable[Telling], gone: Sequence[Value], slot: Slot, is_novel: Callable[[Value], bool]
) -> Value | None:
    """The value that has the most signs of having taken the place of those that are `gone`."""
    live = [each for each in tellings if not (each.is_intended or is_only_gone(each))]
    live = [each for each in live if slot.topic.whom or not any(_is_told_of(old, each) for old in gone)]
    found = [value for each in live for value in slot.values_in(each) if value.form != "amount" and is_novel(value)]
    found = [each for each in found if not any(each.stems <= old.stems for old in gone)]
    signs = {each: _signs(each, gone, slot) for each in found if slot.best([each]) and _may_be_ours(each, slot)}
    best = max(signs, key=signs.__getitem__, default=None)
    return best if best and signs[best] >= _SIGNS_NEEDED else None


def _is_told_of(old: Value, telling: Telling) -> bool:
    """Where the old one went is not who came: "My tutor, Greg, is leaving for Oslo"."""
    is_its_verb = old.telling.verb_at is None and telling.before is old.telling and telling.verb_at == 0
    return is_its_verb or old.is_the_subject_of(telling) or (old.stems <= telling.doer and not telling.subject)


def _signs(value: Value, gone: Sequence[Value], slot: Slot) -> float:
    telling = value.telling
    is_new = any(map(is_news, telling.sentence if _is_apposed(telling) else [telling]))
    is_taken = is_taken_up(telling, value.first)
    is_alike = value.form != "word" or (all(each.form == "word" for each in gone) and (is_new or is_taken))
    is_named = any(slot.naming(each) >= PARTLY for each in telling.sentence) and not slot.is_a_kind(value)
    if (slot.form == "name" and not value.is_marked) or not (is_new or is_taken or is_named):
        return 0
    if not is_alike and any(each.form == "kind" for each in gone):
        return 0
    strong, weak = is_new + is_taken + is_alike, tells_a_swap(telling) + is_named
    return 2 * strong + weak + (not telling.is_past) / 2


def _may_be_ours(value: Value, slot: Slot) -> bool:
    """Another's doing is no news of the speaker's, unless that other is the value: "Bo does my taxes now"."""
    telling = value.telling
    is_the_doer = not telling.subject or value.is_the_subject_of(telling)
    is_introduced = _is_apposed(telling) and any(slot.naming(each) >= MOSTLY for each in telling.sentence)
    return is_the_doer or is_introduced or slot.is_about_us(telling, None)


def _is_apposed(telling: Telling) -> bool:
    return (telling.verb_at is None and len(telling.words) <= 3) or telling.gives_a_name


def _departs(value: Value) -> bool:
    """In the sentence that first names it: "Our doctor, Dr. Roy, has retired"."""
    own = value.telling
    if own.verb_at is not None and not value.is_the_subject_of(own):
        return False
    told = next((each for each in own.sentence if each.start >= own.start and each.verb_at is not None), None)
    if not told or not (told.is_past or told.is_in_progress) or (told is not own and told.subject):
        return False
    is_followed = not told.involves_me and any(tells_a_swap(each) and each.subject for each in told.following(2))
    return not _COMES.search(told.line) and (is_followed or bool(wordings.DEPARTS.search(told.line)))


def _lets_it_go(telling: Telling) -> bool:
    """ "The pills gave me a cough, so I came off them", "… so the doctor changed them for drops"."""
    is_parting = lets_go(telling) or telling.deeds & Deed.SWAP
    return bool(is_parting and _OF_IT.search(telling.line) and not telling.is_denied)


def _was_so(telling: Telling) -> bool:
    """ "It was on Mondays, but now it is on Fridays"."""
    is_former = re.search(r"\b(?:was|were|used to)\b", telling.line)
    return bool(is_former) and any(" now " in f" {each.line} " for each in telling.following(2))


def _makes_way(old: Value, telling: Telling, slot: Slot) -> bool:
    """ "The Nokia fell in a bucket. Got a Samsung": it goes without a word, and another of its kind comes."""
    if _was_so(telling) and slot.naming(telling) >= MOSTLY:
        return True
    news = (each for each in telling.following(2) if is_news(each) and not (each.is_intended or each.doer))
    is_spent = telling.is_past and old.is_the_subject_of(telling)
    return old.form == "kind" and any(
        not value.stems.isdisjoint(old.rivals) or (is_spent and value.form == "name")
        for each in news
        for value in slot.values_in(each)
    )
