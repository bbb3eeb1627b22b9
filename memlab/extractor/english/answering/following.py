"""The signs that some words of a turn give a slot a new value."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence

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
from memlab.extractor.english.answering.signs import (
    Signs,
    Spread,
    share_of,
    shown,
    signs_of_telling,
    signs_of_words,
    stems_around,
)
from memlab.extractor.english.answering.slots import Slot
from memlab.extractor.english.answering.tellings import Telling, Turn
from memlab.extractor.english.answering.values import Value
from memlab.extractor.english.answering.words import TITLES, is_a_time, stems_of
from memlab.extractor.english.lexicon.function_words import DETERMINER
from memlab.extractor.english.lexicon.places import is_town
from memlab.extractor.english.lexicon.senses import sort_of
from memlab.extractor.english.search_words import stems_in

# By these, a turn may tell of a home or a job, or give a new amount without naming the thing.
_CUES = {
    "t_home": stems_in("moved relocated shifted staying renting flatting living flat apartment"),
    "t_work": stems_in("started joined hired transferred shift job working"),
    "t_partner": stems_in("dating"),
    "amount": stems_in("now down up raise upped dropped"),
}
_OF_IT = re.compile(r"\b(?:it|them)(?: (?:to|yester)day)?(?:$| (?:for|to|with|and) )|\boff (?:it|them)\b")
_OF_NEWS = ("news", "no news in its turn", "swap", "taken", "lets go before", "replaces", "past")
_MOST_MARKS = 60
_BESIDE_A_VALUE = frozenset({"now", "currently", "current", "new", "a", "an", "the", "called", ".", *TITLES})
# Words that are less likely than this to be the value are no mark.
_SLIGHT = 0.1


class Follower:
    """Reads turns in order. What may have been the value is kept as a mark, by which a later turn may refer to it."""

    def __init__(self, slot: Slot, spread: Spread) -> None:
        self._slot, self._spread = slot, spread
        self._marks: dict[Value, float] = {}
        self._heard = set[str]()
        self.former = set[str]()

    @property
    def cues(self) -> frozenset[str]:
        """The stems, beside the slot's own, by which the next turn that bears on it can be found."""
        kinds = [*self._slot.situations, self._slot.form or "", *(each.form for each in self._marks)]
        stems = (each.stems | each.rivals for each in self._marks)
        return frozenset().union(*stems, *(_CUES.get(kind, ()) for kind in kinds))

    def keep(self, turn: Turn, chances: Mapping[Value, float]) -> None:
        """A name or an amount beside the slot's words is a mark too: "Our landlord in Hull is selling"."""
        for value, chance in chances.items():
            near = (each for each in value.telling.matter if abs(each.number - value.telling.number) <= 1)
            beside = max(share_of(self._spread, each.stems) for each in near) * (0.1 if value.form == "word" else 0.5)
            if (worth := max(chance, beside)) >= _SLIGHT:
                self._marks[value] = worth
        self._marks = dict([*self._marks.items()][-_MOST_MARKS:])
        self._heard |= turn.stems

    def follow(self, turn: Turn, filling: Sequence[Telling]) -> Iterator[tuple[Value, Signs]]:
        """Each value that is tied to the slot, with its signs. By the ledger, some tellings are `filling` the slot."""
        slot = self._slot
        recalled = [(mark, each) for mark in self._marks for each in turn.tellings if mark.is_recalled_by(each)]
        gone = [mark for mark, each in recalled if parts_with(each, mark)]
        self.former = {stem for mark in gone for stem in mark.stems if mark.form != "word"}
        for telling in turn.tellings:
            marks = [mark for mark, each in recalled if each in telling.matter]
            share = share_of(self._spread, stems_around(telling))
            is_cued = any(not telling.stems.isdisjoint(_CUES.get(each, ())) for each in slot.situations)
            ties = {
                "words": share * slot.goes_by_its_words,
                "a mark": self._best(mark for mark in marks if mark.form != "word"),
                "a common word": self._best(mark for mark in marks if mark.form == "word"),
                "a mark gone": self._best(mark for mark in marks if mark in gone),
                "the situation": telling in filling or is_cued / 2,
            }
            is_tied = share or any(ties.values())
            if values := [each for each in slot.values_in(telling) if is_tied or self._signs_of_rivalry(each)]:
                signs = {**self._signs_of_ties(telling, ties), "fills the situation": telling in filling}
                for each in values:
                    yield each, shown({**signs, **self._signs_of_value(each, gone), **self._signs_of_rivalry(each)})

    def _best(self, marks: Iterable[Value]) -> float:
        return max(map(self._marks.__getitem__, marks), default=0)

    def _signs_of_ties(self, telling: Telling, ties: Signs) -> Signs:
        """A tie counts for more where it comes with news."""
        slot, turn = self._slot, telling.turn
        own = shown({**signs_of_telling(telling), **_signs_of_change(slot, telling)})
        naming = [each for each in telling.matter if slot.places_in(each)]
        has_every_word = all(each.presence(telling.stems) == 1 for each in slot.topic.anchors)
        is_taken = all(any(value.form != "word" for value in slot.values_in(each)) for each in naming)
        return {
            **own,
            **signs_of_words(slot.topic, self._spread, telling),
            **{f"tied by {tie}": worth for tie, worth in ties.items()},
            **{f"tied by {tie}, {name}": worth for tie, worth in ties.items() for name in _OF_NEWS if name in own},
            **{f"{each} says {word.lemma or word.norm}": 1 for each in slot.situations for word in telling.words},
            "a value is known, no news": self._best(self._marks) * ("no news in its turn" in own),
            "every word, in the present": has_every_word and not telling.is_past,
            "words in its sentence": max(share_of(self._spread, each.stems) for each in telling.sentence),
            "words only in another sentence": bool(naming) and not any(each in telling.sentence for each in naming),
            "words only in a question": bool(naming) and all(each.is_intended for each in naming),
            "words only beside another value": bool(naming) and telling not in naming and is_taken,
            "lacks the sort asked for": not slot.has_its_sort(telling),
            "lacks the one asked about": not all(each.presence(turn.stems | turn.names) for each in slot.topic.whom),
        }

    def _signs_of_rivalry(self, value: Value) -> Signs:
        """How it may take a mark's place, though its turn has no word of that or of the slot."""
        alike = list(filter(value.is_like, self._marks))
        return shown(
            {
                "rival of a mark": self._best(mark for mark in self._marks if value.stems & mark.rivals),
                "amount like a mark": self._best(alike),
                "unit of a mark": self._best(mark for mark in alike if value.unit == mark.unit),
            }
        )

    def _signs_of_value(self, value: Value, gone: Sequence[Value]) -> Signs:
        slot, telling, words = self._slot, value.telling, value.telling.words
        asks, *asked = slot.topic.words.lower().replace("'", " ").split()
        before = [word for word in words[: value.first] if word.kind != DETERMINER and word.norm not in TITLES]
        lead, tail = (
            "".join(word.lemma or word.norm for word in each) for each in (before[-1:], words[value.stop :][:1])
        )
        apart = min((max(value.first - at, at - value.stop + 1, 0) for at in slot.places_in(telling)), default=None)
        alike = [mark for mark in self._marks if mark.form == value.form != "word" and not mark.stems & value.stems]
        sequels = [each for each in telling.following(1) if not each.subject]
        told = [word for word in words if word.norm.isalpha() and not is_a_time(word) and word.norm not in asked]
        gap = _words_after_its_verb(slot, value)
        return {
            value.form: 1,
            "equated": gap == 0 and value.form != "word",
            "only said of it": gap is not None and gap > 1,
            f"equated, {value.form} for {slot.form}": gap == 0,
            "names a new one": _names_a_new_one(slot, value),
            f"{value.form} for {slot.form}": 1,
            f"{value.form} for {asks}": 1,
            f"{sort_of(words[value.stop - 1].norm)} word": value.form == "word",
            f"after {lead or 'nothing'}": 1,
            f"before {tail or 'nothing'}": 1,
            **{f"{each} after {lead or 'nothing'}": 1 for each in slot.situations},
            **{f"says {word.lemma or word.norm}": 1 for word in told},
            **{f"{each}, a town": is_town(value.words.lower()) for each in (asks, *slot.situations)},
            f"{min(apart or 0, 5)} from its word": apart is not None,
            "after a word of the question": lead in asked,
            "capital": any(word.capital for word in words[max(1, value.first) : value.stop]),
            "in lower case": telling.turn.text.islower() and value.form == "word",
            "subject": value.first in telling.subject,
            "taken up": is_taken_up(telling, value.first),
            "parted with": any(parts_with(each, value) for each in (telling, *sequels)),
            "heard before": value.stems <= self._heard,
            "form of what is gone": self._best(mark for mark in alike if mark in gone),
            "form of a mark": self._best(alike),
        }


def _words_after_its_verb(slot: Slot, value: Value) -> int | None:
    """Between "my X is" and the value: 0 in "My job title is now team lead", 3 in "My manager is on holiday in Spain".

    None where the telling does not open so, with all that is asked about and nothing else.
    """
    telling = value.telling
    opening = [word.norm for word in telling.words[: value.first] if word.norm not in _BESIDE_A_VALUE]
    verb_at = next((at for at, norm in enumerate(opening) if norm in ("is", "are", "'s")), 0)
    if verb_at < 2 or opening[0] not in ("my", "our"):
        return None
    subject = telling.words[1:verb_at]
    is_only_that = all(any(thing.presence(stems_of(word)) for thing in slot.topic.things) for word in subject)
    has_all = all(thing.presence(telling.stems) for thing in slot.topic.nouns)
    return len(opening) - verb_at - 1 if is_only_that and has_all else None


def _names_a_new_one(slot: Slot, value: Value) -> bool:
    """As in "I have a new teacher, Ms Sato"."""
    telling = value.telling
    is_bare = value.form == "name" and all(word.norm in TITLES for word in telling.words[: value.first])
    before = (each for each in telling.sentence if each.number == telling.number - 1)
    return is_bare and any("new" in each.line.split() and slot.places_in(each) for each in before)


def gives_up(turn: Turn, old: Value, slot: Slot) -> bool:
    """Whether it parts with the value, or changes an amount: "Got another cat", "Scales said 77 kg"."""
    if old.form == "amount":
        told = [each for each in turn.tellings if not each.is_intended]
        values = (value for each in told if old.unit for value in slot.values_in(each))
        changing = (each for each in told if slot.is_counted and each.deeds & (Deed.ACQUIRE | Deed.GIVE_UP))
        if any(map(slot.places_in, changing)) or any(each.is_like(old) and each.unit == old.unit for each in values):
            return True
    return any(parts_with(each, old) for each in filter(old.is_recalled_by, turn.tellings))


def parts_with(telling: Telling, old: Value) -> bool:
    """ "Dr. Roy has retired" parts with the doctor, and "Dr. Roy stopped my pills" does not."""
    if telling.is_intended:
        return False
    if any(_lets_it_go(each) and each is not old.telling for each in (telling, *telling.following(2))):
        return True
    if old.is_the_subject_of(telling):
        return bool(wordings.DEPARTS.search(telling.line))
    places = telling.places_of(old.stems)
    is_replaced_here = any(is_replaced(telling, at) for at in places)
    return is_replaced_here or (lets_go(telling) and not any(is_taken_up(telling, at) for at in places))


def _lets_it_go(telling: Telling) -> bool:
    """ "The pills gave me a cough, so I came off them", "… so the doctor changed them for drops"."""
    is_parting = lets_go(telling) or telling.deeds & Deed.SWAP
    return bool(is_parting and _OF_IT.search(telling.line) and not telling.is_denied)


def _signs_of_change(slot: Slot, telling: Telling) -> Signs:
    subject = {telling.words[at].norm for at in telling.subject}
    before = [each for each in telling.matter if each.number < telling.number]
    return {
        "news": is_news(telling),
        "no news in its turn": not any(is_news(each) or lets_go(each) for each in telling.matter),
        "a question": telling.turn.text[telling.stop :].startswith("?"),
        "past, with no news": telling.is_past and not is_news(telling),
        "swap": tells_a_swap(telling),
        "taken": any(is_taken_up(telling, at) for at in range(len(telling.words))),
        "only gone": is_only_gone(telling),
        "was so": any(word.norm in ("was", "were") for word in telling.words) and not is_news(telling),
        "departs": bool(telling.doer and wordings.DEPARTS.search(telling.line)),
        "denied": telling.is_denied,
        "of a thing": bool(subject) and not telling.doer and subject.isdisjoint({"i", "we", "my", "our"}),
        "of a thing, for a situation": bool(subject and slot.situations) and subject.isdisjoint({"i", "we"}),
        "replaces": any(slot.values_in(telling, replaced=True)),
        "lets go before": any(lets_go(each) or wordings.DEPARTS.search(each.line) for each in before),
        "not ours": not slot.is_about_us(telling) and not telling.involves_me,
        **{f"tells {deed.name}": 1 for deed in telling.deeds},
    }
