"""What a turn says that something is now: "My dentist is Dr. Patel", or "Traded the Fiat for a Kia"."""

import re
from collections.abc import Iterator

from msgspec.structs import replace

from memlab.extractor.english.answering.changes import AMOUNTS, OF_AN_AMOUNT, TAKING, is_news, is_only_gone, is_replaced
from memlab.extractor.english.answering.deeds import Deed, deeds_in
from memlab.extractor.english.answering.fitting import is_told
from memlab.extractor.english.answering.tellings import Telling, Turn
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
from memlab.extractor.english.lexicon.function_words import AUXILIARY, PREPOSITION, SUBJECT, TO
from memlab.extractor.english.lexicon.inflection import GERUND
from memlab.extractor.english.lexicon.kinds import DWELLINGS, RIVALS
from memlab.extractor.english.lexicon.senses import sort_of, synonyms_of
from memlab.extractor.english.search_words import stems_in
from memlab.temporal.calendar import MONTH_NAMES

# A turn may call the slot by a part of its words. Its first value needs most of them.
PARTLY, MOSTLY = 0.3, 0.6

# These may stand between a thing and its value.
_LINKS = stems_in(f"""{" ".join(TITLES)} {DWELLINGS} supply see drive ride read weigh pay charge earn stand rise drop
    raise bump increase reduce lower up cut settle sit cost mean go run wear drink eat study teach favourite meet rent
    flat sign hire start number subscribe shared promote""")
_OF_A_PURSUIT = stems_in("learn play")
_COUNTED_TIME = re.compile("|".join(f"{name}|{name[:3]}" for name in MONTH_NAMES).lower() + "|(?:day|week|month|year)s")
_SORT_ASKED = re.compile(r"(?:\w+ )?(?:what|which) ((?:\w+ ){1,3}?)(?:do|does|am|is|are|have|has|i)\b", re.IGNORECASE)
_NAME_ASKED = re.compile(r"^(?:\w+ )?who|\bname\b|\bcalled$", re.IGNORECASE)
_EMPLOYER_ASKED = re.compile(r"^(?:who|wh\w+ (?:company|firm)) (?:do|am) i (?:driv|teach|cook|nurs)\w+ for\b", re.I)
_HOME_ASKED = re.compile(
    r"^(?:where(?: in \w+)?|wh\w+ (?:area|city|town|suburb)) (?:do|am|are) (?:i|we) (?:stay|liv)", re.I
)
_PARTNER_ASKED = re.compile(r"^who (?:am i (?:dating|seeing)|is my (?:current )?(?:partner|(?:boy|girl)friend))", re.I)
_PLACED = re.compile(r"(?<!at )(?<!to )(?<!for )\b(?:live|living|reside|work|working)\b")
# "My manager is on holiday" names no manager.
_IS_ON = [AUXILIARY, PREPOSITION]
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
        self.topic = topic = replace(topic, things=tuple(plain))
        things = (*topic.things, *topic.verbs)
        self._sorts = [thing for thing in things if thing.word in named]
        sorts = [thing for thing in self._sorts if thing.sort != "light"]
        rest = [thing for thing in topic.things if thing not in self._sorts and thing.sort != "light"]
        # Not all that is told of the baby is about its formula.
        rest = [] if sorts and all(sort_of(thing.word) == "person" for thing in rest) else rest
        self._namings = [each for each in (rest, sorts) if each] or [list(topic.things or topic.anchors)]
        self.words = [thing for naming in self._namings for thing in naming]
        self.role = next((each for each in topic.nouns if each is topic.head and sort_of(each.word) == "person"), None)
        self.role = self.role if topic.words.lower().startswith("who") else None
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

    def naming(self, telling: Telling) -> float:
        """The share of its words that the sentence has, where the last counts twice."""
        if not any(thing.presence(telling.stems) for thing in self.words):
            return 0
        around = frozenset().union(*(each.stems for each in telling.sentence))
        shares = [0.0]
        for words in self._namings:
            found = [thing for thing in words if thing.presence(around) >= self._least(thing)]
            if any(thing.presence(telling.stems) >= self._least(thing) for thing in found):
                is_another = len(found) < len(words) and any(
                    self._is_qualified(thing, telling)
                    or (thing.presence(around) < 1 and not (thing is words[-1] and _has_rivals(thing)))
                    for thing in found
                )
                shares.append((len(found) + (words[-1] in found)) / (len(words) + 1) * (not is_another))
        return max(shares)

    def _least(self, thing: Thing) -> float:
        """ "I play judo" names a sport, but eyelashes are not one's hair."""
        if thing.sort == "verb" and not thing.term.situation:
            return 1
        return KIND if thing in self._sorts or thing.term.situation or _has_rivals(thing) else SAME

    def _is_qualified(self, thing: Thing, telling: Telling) -> bool:
        """ "Car insurance" is not the home insurance, nor "blood pressure" the blood sugar."""
        places = [at for at, word in enumerate(telling.words) if thing.presence(stems_of(word)) >= KIND]
        beside = [at + step for at in places for step in (-1, 1) if 0 <= at + step < len(telling.words)]
        words = (telling.words[at] for at in beside if at != telling.verb_at and not telling.is_a_name(at))
        return any(word.is_noun and (is_telling(word) or word.norm == "day") for word in words)

    def has_its_verb(self, telling: Telling) -> bool:
        """ "I am learning Dutch" has no other word of "Which language am I learning?"."""
        return not telling.deeds and any(thing.presence(telling.stems) == 1 for thing in self.pursuits)

    def is_plainly(self, value: Value) -> bool:
        """With nothing between its words and the value: "My dentist is Dr. Roy", "I bank with Monzo"."""
        telling = value.telling
        if self.is_a_kind(value):
            return True
        if not any(self.naming(each) == 1 for each in telling.sentence):
            return False
        places = self._places_in(telling)
        between = [word for at in places[-1:] for word in telling.words[min(at, value.stop) : max(at, value.first)]]
        is_a_verb_itself = telling.verb_at in places
        is_said_to_be = any(word.kind == AUXILIARY for word in between) or not between[1:] or telling.verb_at is None
        is_an_object = telling.verb_at is not None and 0 < value.first - telling.verb_at <= 3
        # "I keep my notes in Obsidian".
        is_next = len(between) <= 2 and value.form != "word"
        return is_a_verb_itself or is_said_to_be or is_an_object or is_next

    def is_spoken_of(self, telling: Telling) -> bool:
        """Whether it is the speaker or the slot that the telling is about: not in "It is like running on sand"."""
        subject = [telling.words[at].norm for at in telling.subject]
        return not self.is_qualified_in(telling) and not {"it", "that", "there"} & {*subject[-1:]}

    def is_qualified_in(self, telling: Telling) -> bool:
        """Whether each of its words is only part of another thing's name, as in "car park"."""
        places = self._places_in(telling)

        def is_a_modifier(at: int) -> bool:
            following = () if telling.verb_at in (at, at + 1) else telling.words[at + 1 : at + 2]
            is_ours = at + 1 in places or not following or telling.is_a_name(at) or telling.is_a_name(at + 1)
            return not is_ours and any(word.is_noun and is_telling(word) for word in following)

        return bool(places) and all(map(is_a_modifier, places))

    def has_its_sort(self, telling: Telling) -> bool:
        """ "I am a nurse in Dubai" tells where one works, but not in which unit."""
        sorts = [thing for thing in self._sorts if thing.sort != "light" and not thing.term.situation]
        has_it = any(thing.presence(each.stems) >= KIND for thing in sorts for each in telling.matter)
        return has_it or not sorts

    def may_be_ours(self, telling: Telling) -> bool:
        """Whoever does it, the slot is not said to be another's."""
        is_theirs = any(telling.words[at - 1].norm in ("his", "her", "their") for at in self._places_in(telling) if at)
        is_of_a_relation = telling.doer and not telling.involves_me and telling.verb_at is not None
        is_of_a_relation = is_of_a_relation and set(self._places_in(telling)).isdisjoint(telling.subject)
        return self.is_about_us(telling, None) or not (
            self.topic.whom or is_theirs or is_of_a_relation or self._has_an_owner(telling)
        )

    def _has_an_owner(self, telling: Telling) -> bool:
        places = (at + step for at in self._places_in(telling) for step in (-2, -1, 1))
        owners = (at for at in places if 0 < at < len(telling.words))
        return any(telling.is_possessive(at) and telling.words[at + 1].norm != "name" for at in owners)

    def is_about_us(self, telling: Telling, old: Value | None) -> bool:
        if telling.is_intended:
            return False
        if self.topic.whom:
            return is_told(self.topic, telling) or telling.is_denied
        doer = telling.doer
        is_anothers = re.search(r"\b(?:his|her|their)\b(?! place)", telling.line) and not telling.involves_me
        is_anothers = is_anothers and not re.search(r"\b(?:his|her|their|he|she)\b", self.topic.words)
        places = self._places_in(telling)
        if self._has_an_owner(telling):
            return False
        if doer and any(at == telling.verb_at for at in places) and self.topic.words.lower()[:3] != "who":
            # "Sam drives us" is not what I drive.
            return False
        is_the_value = old is not None and not doer.isdisjoint(old.stems)
        is_ours = telling.involves_me or any(thing.presence(doer) >= KIND for thing in self.words)
        is_the_one = any(at and telling.words[at - 1].norm in ("the", "as", "is") for at in places)
        return not is_anothers and (not doer or is_the_value or is_ours or is_the_one)

    def is_filled_by(self, sentence: str) -> bool:
        """Whether it may be the answer, though no value was found in it: it is the asker's own, and still so."""
        tellings = Turn(sentence).tellings
        naming = [each for each in tellings if self.situations or self.naming(each) == 1]
        own = [each for each in naming if self.is_about_us(each, None) and (each.subject or self.situations)]
        has_a_value = not self._sorts or any(each.form != "word" for one in tellings for each in self.values_in(one))
        return has_a_value and any((is_news(each) or not each.is_past) and not is_only_gone(each) for each in own)

    def stated_in(self, telling: Telling) -> Value | None:
        """A value with only linking words between it and a word of the slot."""
        places = self._places_in(telling)
        # A mere kind of it is the value, or else has nothing to do with it.
        kinds = {at for at in places if max(one.presence(stems_of(telling.words[at])) for one in self.words) < SAME}
        found = [
            each
            for each in self.values_in(telling)
            if any(
                self._is_linked(each, at)
                for at in places
                if at not in kinds or _is_kind_at(each, at) or self.situations
            )
        ]
        following = telling.sentence[telling.sentence.index(telling) + 1 :][:1]
        if not found and places and places[-1] >= len(telling.words) - 3:
            # "My doctor, Dr. Roy, says…"
            found = [
                each for one in following for each in self.values_in(one) if each.form != "word" and each.first < 3
            ]
        return self.best(found)

    def apposed_in(self, telling: Telling) -> Value | None:
        """ "My foreman Bheki wants a raise" names the foreman, whatever else it tells or asks."""
        for at in self._places_in(telling)[-1:] if self.form == "name" and self.naming(telling) == 1 else ():
            is_ours = any(word.norm in ("my", "our") for word in telling.words[max(0, at - 2) : at])
            beside = [value for value in self.values_in(telling) if value.first == at + 1]
            set_off = [each for each in telling.following(1) if len(each.words) <= 3 and each in telling.sentence]
            beside += [value for each in set_off if at >= len(telling.words) - 2 for value in self.values_in(each)]
            return next((value for value in beside if is_ours and value.form == "name"), None)
        return None

    def is_answered_by(self, value: Value) -> bool:
        """The town that a dog came from is not its name."""
        lead = value.telling.words[value.first - 1].norm if value.first else ""
        return not (re.search(r"\b(?:name|called)\b", self.topic.words) and lead in ("in", "from", "at", "near"))

    def is_a_kind(self, value: Value) -> bool:
        """Whether its own word is all that ties it to the slot."""
        return value.form == "kind" or all(
            value.first <= at < value.stop for at in self._places_in(value.telling) or [-1]
        )

    def stands_beside(self, value: Value) -> bool:
        return any(at in (value.first - 1, value.stop) for at in self._places_in(value.telling))

    def best(self, values: list[Value], like: Value | None = None) -> Value | None:
        wanted = self.form or (like.form if like and like.form != "word" else None)
        values = [each for each in values if each.form != "amount" or self._may_be_an_amount(each)]
        if wanted == "amount":
            values = [each for each in values if each.form == "amount"]
        elif wanted:
            values = [each for each in values if each.form in ("kind", "name") or _may_be_a_name(each)]
        order = (like and like.form, "kind", "name", "amount", "word")
        return min(values, key=lambda each: order.index(each.form), default=None)

    def _may_be_an_amount(self, value: Value) -> bool:
        """ "Which bus do I take?" is answered by "bus 42", and not by a fare."""
        is_a_choice = (
            self.topic.words.lower().startswith(("which", "how do", "where", "what brand", "what make"))
            and self.form != "amount"
        )
        return not self.situations and (not is_a_choice or self.stands_beside(value))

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
        qualifies = is_a_time(word) and (is_a_day_asked or at + 1 in self._places_in(telling))
        is_plain = is_telling(word) and not is_a_verb_here and not stems <= _LINKS | _NOT_OF_A_VALUE
        return "word" if qualifies or (is_plain and not deeds_in(word.norm)) else None

    def _places_in(self, telling: Telling) -> list[int]:
        stems = map(stems_of, telling.words if any(one.presence(telling.stems) for one in self.words) else ())
        return [at for at, own in enumerate(stems) if any(one.presence(own) >= self._least(one) for one in self.words)]

    def _is_linked(self, value: Value, at: int) -> bool:
        telling = value.telling
        between = range(at + 1, value.first) if at < value.first else range(value.stop, at)
        words = [telling.words[each] for each in between if not is_replaced(telling, each)]
        is_told_how = any(
            is_telling(word) and not (stems_of(word) <= _LINKS | _NOT_OF_A_VALUE or deeds_in(word.norm) & TAKING)
            for word in words
            if not any(thing.presence(stems_of(word)) for thing in self.topic.things)
        )
        is_asked_where = self.topic.words.lower().startswith("where")
        if is_asked_where and not any(word.kind in (PREPOSITION, TO) for word in telling.words[: value.first][-3:]):
            return False
        if value.is_the_subject_of(telling) and value.form == "name" and any(word.norm == "as" for word in words[-3:]):
            # "Bo has come on as head cook".
            return True
        if is_told_how or is_news(telling):
            return not is_told_how
        # "My flatmate Flor ate my lunch" names her. "Drove to Tulsa" names no car.
        is_beside = not words and telling.verb_at != at and (value.form == "name" or not telling.is_past)
        is_lasting = (telling.verb_at is not None or telling.words[0].kind == SUBJECT) and not telling.is_past
        is_loose = any(map(is_a_time, words)) or (
            [word.kind for word in words[:2]] == _IS_ON and (value.form == "word" or len(words) > 3)
        )
        return bool(is_beside) or (is_lasting and not is_loose)


def _has_rivals(thing: Thing) -> bool:
    return not RIVALS.keys().isdisjoint({thing.word, *synonyms_of(thing.word)})


def _is_kind_at(value: Value, at: int) -> bool:
    return value.form == "kind" or (not value.first <= at < value.stop and not is_a_verb(value.telling.words[at]))


def _may_be_a_name(value: Value) -> bool:
    """One who writes with no capitals may have a therapist called hope."""
    is_unmarked = value.telling.turn.text.islower() or value.telling.subject == [value.first]
    return value.form == "word" and is_unmarked and value.stop - value.first <= 3
