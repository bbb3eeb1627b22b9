"""What a turn says that something is now: "My dentist is Dr. Patel", or "Traded the Fiat for a Kia"."""

import re
from collections.abc import Iterator

from msgspec.structs import replace

from memlab.extractor.english.answering.changes import AMOUNTS, OF_AN_AMOUNT, is_replaced
from memlab.extractor.english.answering.deeds import Deed, deeds_in
from memlab.extractor.english.answering.fitting import is_told
from memlab.extractor.english.answering.tellings import Telling
from memlab.extractor.english.answering.things import KIND, SAME, Thing
from memlab.extractor.english.answering.topics import Topic
from memlab.extractor.english.answering.values import Form, Value
from memlab.extractor.english.answering.words import (
    COUNT_OF,
    TITLES,
    is_a_figure,
    is_a_time,
    is_a_verb,
    is_telling,
    stems_of,
)
from memlab.extractor.english.lexicon.function_words import SUBJECT
from memlab.extractor.english.lexicon.inflection import GERUND
from memlab.extractor.english.lexicon.kinds import DWELLINGS, RIVALS
from memlab.extractor.english.lexicon.senses import sort_of, synonyms_of
from memlab.extractor.english.search_words import stems_in
from memlab.temporal.calendar import MONTH_NAMES

# These stand between a thing and its value, and are no part of that.
_LINKS = stems_in(f"""{" ".join(TITLES)} {DWELLINGS} supply see drive ride read weigh pay charge earn stand rise drop
    raise bump increase reduce lower up cut settle sit cost mean go run wear drink eat study teach favourite meet rent
    flat sign hire start number subscribe shared promote""")
_OF_A_PURSUIT = stems_in("learn play")
_COUNTED_TIME = re.compile("|".join(f"{name}|{name[:3]}" for name in MONTH_NAMES).lower() + "|(?:day|week|month|year)s")
_SORT_ASKED = re.compile(r"(?:\w+ )?(?:what|which) ((?:\w+ ){1,3}?)(?:do|does|am|is|are|have|has|i)\b", re.IGNORECASE)
_NAME_ASKED = re.compile(r"^(?:\w+ )?who|\bname\b|\bcalled$", re.IGNORECASE)
_WHAT_IS_MY = re.compile(r"^what is my (?=(?:current )?\w+(?: now)?$)", re.IGNORECASE)
_EMPLOYER_ASKED = re.compile(r"^(?:who|wh\w+ (?:company|firm)) (?:do|am) i (?:driv|teach|cook|nurs)\w+ for\b", re.I)
_HOME_ASKED = re.compile(
    r"^(?:where(?: in \w+)?|wh\w+ (?:area|city|town|suburb)) (?:do|am|are) (?:i|we) (?:stay|liv)", re.I
)
_PARTNER_ASKED = re.compile(r"^who (?:am i (?:dating|seeing)|is my (?:current )?(?:partner|(?:boy|girl)friend))", re.I)
_PLACED = re.compile(r"(?<!at )(?<!to )(?<!for )\b(?:live|living|reside|work|working)\b")
_NOT_OF_A_VALUE = stems_in("""term semester season everywhere finally officially currently presently longer instead
    thanks account everything well""")


class Slot:
    """What a question asks the value of. In "Which app do I draw in?", a turn need not have the word "app"."""

    def __init__(self, topic: Topic) -> None:
        asked = _SORT_ASKED.match(topic.words)
        named = asked[1].lower().split() if asked else []
        # "Which sport…?" is answered by a kind of one, as "Which car…?" is.
        # The name that it was once given is a value, and no word for it.
        plain = [replace(each, called=frozenset()) for each in topic.things if each.word != "present"]
        plain = [
            replace(each, sort="object") if each.word in named and each.sort == "abstract" else each for each in plain
        ]
        is_a_person = len(topic.nouns) == 1 and sort_of(topic.nouns[0].word) == "person"
        words = _WHAT_IS_MY.sub("who is my ", topic.words) if is_a_person else topic.words
        self.topic = topic = replace(topic, words=words, things=tuple(plain))
        things = (*topic.things, *topic.verbs)
        self._sorts = [thing for thing in things if thing.word in named]
        sorts = [thing for thing in self._sorts if thing.sort != "light"]
        rest = [thing for thing in topic.things if thing not in self._sorts and thing.sort != "light"]
        # Not all that is told of the baby is about its formula.
        rest = [] if sorts and all(sort_of(thing.word) == "person" for thing in rest) else rest
        self.words = rest + sorts or list(topic.things or topic.anchors)
        self.pursuits = [thing for thing in topic.things if thing.term.stem in _OF_A_PURSUIT]
        self.situations = self._situations([thing for thing in things if thing.term.situation])
        self.is_counted = topic.words.lower().startswith("how many")
        is_an_amount = OF_AN_AMOUNT.match(topic.words) or any(thing.word in AMOUNTS for thing in things[-2:])
        is_an_employer = "t_work" in self.situations and not re.search(r"\b(?:job|title|living|role)\b", topic.words)
        is_someone = is_an_employer or _NAME_ASKED.search(topic.words)
        self.form: Form | None = "name" if is_someone else "amount" if is_an_amount else None

    def _situations(self, placing: list[Thing]) -> set[str]:
        """ "Which clinic do I work at?" asks for a job, but "Which power company am I with?" does not."""
        words = self.topic.words
        if _EMPLOYER_ASKED.search(words):
            return {"t_work"}
        if _HOME_ASKED.search(words):
            return {"t_home"}
        if _PARTNER_ASKED.search(words):
            return {"t_partner"}
        others = [thing for thing in self.topic.things if thing not in placing and thing.sort != "light"]
        is_placed = not others or (_PLACED.search(words) and all(thing in self._sorts for thing in others))
        is_placed = is_placed and not any(thing.word in ("shift", "shifts", "hours", "days") for thing in self._sorts)
        return {thing.term.situation or "" for thing in placing[-1:] if is_placed and words[:3].lower() != "how"}

    @property
    def goes_by_its_words(self) -> bool:
        """A home or a job is told by its situation, and "live" or "work" in a turn says little."""
        return self.situations.isdisjoint({"t_home", "t_work"})

    def _least(self, thing: Thing) -> float:
        """ "I play judo" names a sport, but eyelashes are not one's hair."""
        if thing.sort == "verb" and not thing.term.situation:
            return 1
        return KIND if thing in self._sorts or thing.term.situation or _has_rivals(thing) else SAME

    def has_its_sort(self, telling: Telling) -> bool:
        """ "I am a nurse in Dubai" tells where one works, but not in which unit."""
        sorts = [thing for thing in self._sorts if thing.sort != "light" and not thing.term.situation]
        has_it = any(thing.presence(each.stems) >= KIND for thing in sorts for each in telling.matter)
        return has_it or not sorts

    def _has_an_owner(self, telling: Telling) -> bool:
        places = (at + step for at in self.places_in(telling) for step in (-2, -1, 1))
        owners = (at for at in places if 0 < at < len(telling.words))
        return any(telling.is_possessive(at) and telling.words[at + 1].norm != "name" for at in owners)

    def is_about_us(self, telling: Telling) -> bool:
        if telling.is_intended:
            return False
        if self.topic.whom:
            return is_told(self.topic, telling) or telling.is_denied
        doer = telling.doer
        is_anothers = re.search(r"\b(?:his|her|their)\b(?! place)", telling.line) and not telling.involves_me
        is_anothers = is_anothers and not re.search(r"\b(?:his|her|their|he|she)\b", self.topic.words)
        places = self.places_in(telling)
        if self._has_an_owner(telling):
            return False
        if doer and any(at == telling.verb_at for at in places) and self.topic.words.lower()[:3] != "who":
            # "Sam drives us" is not what I drive.
            return False
        is_ours = telling.involves_me or any(thing.presence(doer) >= KIND for thing in self.words)
        is_the_one = any(at and telling.words[at - 1].norm in ("the", "as", "is") for at in places)
        return not is_anothers and (not doer or is_ours or is_the_one)

    def values_in(self, telling: Telling, *, replaced: bool = False) -> Iterator[Value]:
        """Each run of words that may be one: those that are said to be `replaced`, or else the others."""
        at = 0
        while at < len(telling.words):
            first, form = at, self._form_of(telling, at)
            at += 1
            while form and at < len(telling.words) and (following := self._form_of(telling, at)):
                if form != "word" and following == "word" and not (form == "amount" and at == first + 1):
                    break
                at, form = at + 1, following if form == "word" or (following == "name" and self.situations) else form
            if form and is_replaced(telling, first) == replaced:
                yield Value(telling, first, at, form)

    def _form_of(self, telling: Telling, at: int) -> Form | None:
        word, stems = telling.words[at], stems_of(telling.words[at])
        beside = telling.words[max(0, at - 1) : at + 2]
        worths = [thing.presence(stems) for thing in (*self.topic.things, *self.topic.verbs, *self.topic.whom)]
        if word.norm in TITLES or max(worths, default=0) > KIND:
            return None
        if is_a_figure(word) or word.norm in COUNT_OF:
            is_a_date = any(_COUNTED_TIME.fullmatch(each.norm) for each in beside if each is not word)
            return None if is_a_date or re.search(r"^(?:one|both)$|\d(?:st|nd|rd|th)", word.norm) else "amount"
        if any(thing.presence(stems) == KIND >= self._least(thing) for thing in self.words) and not stems <= _LINKS:
            is_a_sort = any(thing.presence(stems) and thing.sort != "verb" for thing in self._sorts or self.words[-1:])
            if (
                is_a_sort
                and sort_of(word.norm) == "person"
                and not any(sort_of(one.word) == "person" for one in self._sorts)
            ):
                return None
            if is_a_sort and not self.situations - {"t_car"} and self.form != "name":
                return "kind" if word.forms in (0, GERUND) or (word.is_noun and at != telling.verb_at) else None
            if not telling.is_a_name(at):
                return None
        if telling.is_a_name(at) and not stems <= _NOT_OF_A_VALUE:
            return "name"
        is_switched_to = telling.deeds & Deed.SWAP and telling.words[at - 1].norm == "to"
        is_taken_up = at > 0 and (word.forms & GERUND or is_switched_to) and telling.words[at - 2].kind != SUBJECT
        is_a_verb_here = at == telling.verb_at or (is_a_verb(word) and not is_taken_up)
        is_a_day_asked = any(thing.word in ("day", "days", "night", "evening") for thing in self._sorts)
        qualifies = is_a_time(word) and (is_a_day_asked or at + 1 in self.places_in(telling))
        is_plain = is_telling(word) and not is_a_verb_here and not stems <= _LINKS | _NOT_OF_A_VALUE
        return "word" if qualifies or (is_plain and not deeds_in(word.norm)) else None

    def places_in(self, telling: Telling) -> list[int]:
        stems = map(stems_of, telling.words if any(one.presence(telling.stems) for one in self.words) else ())
        return [at for at, own in enumerate(stems) if any(one.presence(own) >= self._least(one) for one in self.words)]


def _has_rivals(thing: Thing) -> bool:
    return not RIVALS.keys().isdisjoint({thing.word, *synonyms_of(thing.word)})
