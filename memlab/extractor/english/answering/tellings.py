"""A turn cut into tellings: the pieces between its marks and joining words, each with its doer and its standing.

A diary leaves out subjects and verbs ("Physio again today"), so a telling need not be a clause.
"""

import re
from collections.abc import Collection
from functools import cached_property
from itertools import pairwise

from memlab.extractor.english.answering import wordings
from memlab.extractor.english.answering.deeds import Deed, deeds_in
from memlab.extractor.english.answering.words import (
    OTHERS,
    TITLES,
    is_a_name,
    is_a_person,
    is_a_time,
    is_telling,
    stems_of,
    with_meanings,
)
from memlab.extractor.english.lexicon import listed
from memlab.extractor.english.lexicon.function_words import (
    ADVERB,
    AUXILIARY,
    BREAK,
    COMMA,
    CONTENT,
    DETERMINER,
    FILLER,
    MARK,
    NOT,
    PREPOSITION,
    SUBJECT,
    TO,
    WH,
)
from memlab.extractor.english.lexicon.inflection import ADJECTIVAL, BASE, GERUND, PAST, THIRD, VERBS
from memlab.extractor.english.lexicon.senses import sort_of
from memlab.extractor.english.search_words import sentences_in
from memlab.extractor.english.syntax.tokens import Word, starts_of, stem, tokenize

# In a turn of no more words than this, all is taken to be about one matter.
SHORT_TURN = 40
# Text with no marks, or no full stops, is cut at these, which keeps the work in step with its length.
MOST_WORDS, MOST_IN_A_SENTENCE = 60, 12

_JOINS = listed("but so then because although though while whereas which who when if unless")
_OURS = listed("i we me us")
_OF_PEOPLE = listed("have buy play say sell run win visit")
_NOBODY = frozenset[str]()


class Telling:
    """`start` is its place in the `turn`, `joined_by` the word before it, and `before` the last of its sentence."""

    def __init__(
        self, turn: "Turn", words: list[Word], starts: list[int], joined_by: str, before: "Telling | None"
    ) -> None:
        self.turn, self.words, self.starts, self.joined_by, self.before = turn, words, starts, joined_by, before
        self.start, self.stop = starts[0], starts[-1] + len(words[-1].text)
        self.text = turn.text[self.start : self.stop]
        self.line = " ".join(word.norm.lstrip("_") for word in words if word.kind != MARK)
        self.sentence: list[Telling] = before.sentence if before else []
        self.sentence.append(self)
        self.number = len(turn.tellings)

    @cached_property
    def stems(self) -> frozenset[str]:
        return frozenset().union(*map(stems_of, self.words))

    @cached_property
    def joined(self) -> frozenset[str]:
        """The stems of its nouns, each run together with the word before: "road trip" is a roadtrip."""
        return frozenset(stem(one.norm + other.norm) for one, other in pairwise(self.words) if other.is_noun)

    @cached_property
    def acts(self) -> frozenset[str]:
        """Its stems but for those of doers: to write to the publisher is not to publish."""
        words = (word for word in self.words if not (word.norm.endswith(("er", "or", "ers")) and is_a_person(word)))
        return frozenset().union(*map(stems_of, words))

    @cached_property
    def deeds(self) -> Deed:
        return deeds_in(self.line)

    @cached_property
    def verb_at(self) -> int | None:
        """Where its finite verb is."""
        for at, word in enumerate(self.words):
            previous = self.words[at - 1] if at else None
            if previous and previous.kind in (DETERMINER, PREPOSITION, TO) and previous.norm != "her":
                continue
            if at and word.capital and not word.text.isupper() and word.kind == CONTENT:
                continue
            follows_a_doer = previous and (previous.kind == SUBJECT or is_a_person(previous) or self.is_a_name(at - 1))
            # "The Easter walk" and "IELTS attempt yesterday" have no verb.
            is_last = all(is_a_time(each) or each.forms & PAST for each in self.words[at + 1 : at + 2])
            is_a_compound = not word.forms & THIRD and (
                self.words[0].norm in ("this", "the", "a") or (is_last and previous and previous.kind != SUBJECT)
            )
            is_present = word.forms & (BASE | THIRD) and (word.lemma in VERBS or (follows_a_doer and not is_a_compound))
            is_an_auxiliary = word.kind == AUXILIARY and not is_a_time(word) and not self.is_possessive(at)
            if is_an_auxiliary or (word.kind == CONTENT and (word.forms & PAST or is_present)):
                return at
        return None

    @cached_property
    def is_past(self) -> bool:
        verbs = self.words[self.verb_at :][:3] if self.verb_at is not None else []
        if verbs and verbs[0].norm in ("have", "has", "'s"):
            return any(word.forms > THIRD | BASE and not word.forms & GERUND for word in verbs[1:])
        return bool(verbs) and (
            (bool(verbs[0].forms & PAST) and verbs[0].norm not in ADJECTIVAL) or verbs[0].norm in ("was", "were")
        )

    @cached_property
    def subject(self) -> list[int]:
        """The places of the words before its verb."""
        left_out = (ADVERB, NOT, FILLER, MARK)
        words = self.words[: self.verb_at or 0]
        first = max((at for at, word in enumerate(words) if word.kind in (SUBJECT, WH)), default=0)
        if first and words[first - 1].norm == "and":
            first = 0
        return [at for at in range(first, len(words)) if words[at].kind not in left_out and not is_a_time(words[at])]

    @cached_property
    def doer(self) -> frozenset[str]:
        """The stems of whoever else did it, and nothing for the speaker or a thing."""
        places = self.subject or (list(range(len(self.words))) if self._is_only_a_person() else self._for_whom())
        if not places:
            return self._doer_before()
        if self.gives_a_name and self.words[places[0]].norm in OTHERS:
            return self._doer_before()
        words = [self.words[at] for at in places]
        if any(word.norm in _OURS for word in words) or all(stems_of(word) <= self.turn.names for word in words):
            return _NOBODY
        if words[0].norm == "they" and self.turn.is_short and not self._follows_someone():
            # "They struck water" and "they put me in a Volvo" are the speaker's own news.
            return _NOBODY
        head = next((at for at in places if self.words[at].kind == PREPOSITION), len(self.words))
        places = [at for at in places if at < head]
        is_someone = any(is_a_person(self.words[at]) or self.is_possessive(at) for at in places)
        is_named = places and words[0].kind != DETERMINER and (self.is_a_name(places[-1]) or self._is_a_bare_name())
        return frozenset().union(*map(stems_of, words)) if is_someone or is_named else _NOBODY

    def _follows_someone(self) -> bool:
        before = self.turn.tellings[: self.number]
        return any(each.doer or any(map(is_a_person, each.words)) for each in before)

    def _is_only_a_person(self) -> bool:
        is_bare = self.verb_at is None and len(self.words) <= 4 and not any(map(is_a_time, self.words))
        return is_bare and any(is_a_person(word) and word.norm not in OTHERS for word in self.words[:3])

    def _for_whom(self) -> list[int]:
        """A "leaving do for my boss" is the boss's."""
        pairs = enumerate(pairwise(self.words[:-1]) if self.verb_at is None else ())
        places = (at + 2 for at, (one, other) in pairs if one.norm == "for" and other.norm in ("my", "our"))
        return [at for at in places if is_a_person(self.words[at]) and self.before is None]

    def _is_a_bare_name(self) -> bool:
        """A capital says nothing at the start of a sentence, but only a person does this: "Rose had a flat"."""
        word = self.words[0]
        is_no_noun = sort_of(word.norm) == "other" and not word.forms
        return self.verb_at == 1 and word.kind == CONTENT and (is_no_noun or self.words[1].lemma in _OF_PEOPLE)

    def _doer_before(self) -> frozenset[str]:
        """It goes on past "and", and past a name between commas: "My husband, Tunde, has taken up golf"."""
        before = self.before
        is_apposed = before is not None and before.verb_at is None and len(self.words) <= 3
        goes_on = self.verb_at is not None or self.joined_by != "," or is_apposed
        if not (before and goes_on and before.doer):
            return _NOBODY
        return before.doer | self.stems if is_apposed and self.verb_at is None else before.doer

    @property
    def is_a_habit(self) -> bool:
        """In the simple present: "Bo goes to Cork"."""
        return self.verb_at is not None and not self.is_past and self.words[self.verb_at].kind == CONTENT

    @property
    def is_of_its_day(self) -> bool:
        """Of one with no date: it is no habit, and has no word of time that went unread."""
        times = [word.norm for word in self.words if is_a_time(word)]
        return not self.is_a_habit and set(times) <= {"day", "week"}

    @property
    def is_in_progress(self) -> bool:
        """As a plan is told: "I'm flying on Friday", "Going fishing Saturday"."""
        return bool(re.search(r"(?:\b(?:am|are|is) |^(?=go|head))\w+ing\b", self.line))

    @property
    def tells_a_result(self) -> bool:
        """How things stand after what its turn dates: "The flat is sold", "On crutches since", "His name is Bo"."""
        is_reached = bool(self.deeds) and bool(re.search(r"\b(?:is|are|am|'s) (?:\w+ly |all |now )?\w+$", self.line))
        return self.turn.is_short and (is_reached or self.line.endswith(" since") or self.gives_a_name)

    @property
    def tells_a_start(self) -> bool:
        """ "From Monday the cook is Bo" needs no later word that it came true."""
        return bool(re.search(r"^from |\b(?:as of|as from|starting|from next|from \w+day)\b", self.line))

    @property
    def gives_a_name(self) -> bool:
        return bool(wordings.NAMES.search(self.line))

    @property
    def has_a_day(self) -> bool:
        return bool(re.search(r"\b(?:(?:to|yester)day|last night|this (?:morning|afternoon|evening))\b", self.line))

    @property
    def has_a_bare_weekday(self) -> bool:
        return any(wordings.BARE_WEEKDAY.search(each.line) for each in self.sentence)

    @property
    def has_another_subject(self) -> bool:
        """Whether it is something of the speaker's that does it, be that a word for a person that no list has."""
        words = [self.words[at] for at in self.subject]
        is_mine = any(word.norm in _OURS or stems_of(word) <= self.turn.names for word in words)
        is_a_thing = len(words) < 2 or sort_of(words[-1].norm) in ("object", "abstract")
        return not is_mine and not is_a_thing and words[0].norm in ("my", "our")

    @property
    def is_a_remark(self) -> bool:
        """Whether it only says how something was: "The gym was packed"."""
        verbs = self.words[self.verb_at or 0 :][:2]
        is_of_a_thing = bool(self.subject) and not any(self.words[at].norm in _OURS for at in self.subject)
        return is_of_a_thing and not self.doer and verbs[0].norm in ("was", "were") and not self.deeds

    @cached_property
    def involves_me(self) -> bool:
        """ "Mum gave me a phone" and "Somebody stole my bike" are the speaker's news too."""
        return any(
            word.norm in ("me", "us", "my", "our", "i", "we")
            for word in self.words[self.verb_at or 0 :]
            if self.verb_at is not None
        )

    @cached_property
    def is_denied(self) -> bool:
        line = self.line.partition(" instead of ")[0]
        if wordings.NOT_DONE.search(line) and not wordings.ALL_BUT.search(line):
            return True
        if self._is_an_attempt() and any(each.joined_by == "but" for each in self.following(1)):
            return True
        undoing = [each for each in self.following(2) if each.joined_by == "but" or each.line.startswith("it ")]
        is_an_errand = re.search(r"\b(?:went to|name for)\b", self.line)
        is_an_attempt = bool(is_an_errand) or not self.deeds & ~(Deed.GO | Deed.ARRANGE | Deed.ARRIVE)
        return is_an_attempt and any(wordings.IN_VAIN.search(each.line) for each in undoing)

    @cached_property
    def is_intended(self) -> bool:
        """Or only asked about, or dreamt."""
        is_dreamt = any(wordings.DREAMT.search(each.line) for each in self.sentence)
        is_asked = self.turn.text[self.stop : self.stop + 2].rstrip() == "?" and not self.is_past
        goes_on = self.before and self.before.is_intended and self.joined_by in ("and", "") and not self.is_past
        main = self.line if not self.is_past else " ".join(word.norm for word in self.words[: (self.verb_at or 0) + 3])
        is_supposed = self.joined_by in ("if", "unless", "before") or (
            self.joined_by in ("when", "until") and not self.is_past
        )
        is_worded_so = wordings.INTENDED.search(main) or wordings.ASKS.match(self.line)
        return bool(is_dreamt or is_supposed or is_asked or goes_on or is_worded_so)

    @property
    def matter(self) -> list["Telling"]:
        """Those that are about the same thing: all of a short turn, or else its sentence."""
        return self.turn.tellings if self.turn.is_short else self.sentence

    def _is_an_attempt(self) -> bool:
        """Before "but", these say nothing of what was done: "went to give blood", "had to go", "had entered"."""
        has_an_aim = any(
            one.kind == TO and other.lemma in VERBS and other.forms & BASE for one, other in pairwise(self.words)
        )
        return bool(re.search(r"\bhad (?:to|\w+ed)\b", self.line) or (has_an_aim and "went to" in self.line))

    def following(self, count: int) -> list["Telling"]:
        return self.turn.tellings[self.number + 1 : self.number + 1 + count]

    def places_of(self, stems: frozenset[str]) -> list[int]:
        return [at for at, word in enumerate(self.words) if not stems_of(word).isdisjoint(stems)]

    def is_a_name(self, at: int) -> bool:
        is_compared = any(word.norm == "than" for word in self.words[at + 1 : at + 2]) and not self.words[at].capital
        return not is_compared and is_a_name(self.words[at], opens_a_sentence=at == 0 and self.before is None)

    def is_possessive(self, at: int) -> bool:
        """Of the "'s" of "Bo's van", and not of "Bo's gone" or "my boss's Bo now"."""
        if self.words[at].norm != "'s" or not 0 < at < len(self.words) - 1 or self.words[at - 1].kind != CONTENT:
            return False
        following = self.words[at + 1]
        if self.is_a_name(at + 1) and self.words[-1].norm == "now":
            return False
        is_a_noun = is_telling(following) and following.forms <= BASE | THIRD
        return is_a_noun or following.norm in ("new", "old", "first", "last", "wedding", "visit", "birthday", "party")


class Turn:
    """`names` are the stems of its speaker's name. `clauses` are the places at which its clauses start."""

    def __init__(self, text: str, names: frozenset[str] = _NOBODY, clauses: Collection[int] = ()) -> None:
        self.text, self.names, self._clauses = text, names, clauses
        self.is_short = len(text.split()) <= SHORT_TURN
        self.tellings: list[Telling] = []
        for first, stop in sentences_in(text):
            self._cut(first, stop)

    @cached_property
    def stems(self) -> frozenset[str]:
        return frozenset().union(*(each.stems for each in self.tellings))

    def _cut(self, first: int, stop: int) -> None:
        words = with_meanings(tokenize(self.text[first:stop]))
        starts = starts_of(self.text[first:stop], words, first) if words else []
        begun, joined_by = 0, ""
        last: Telling | None = None
        for at in range(len(words) + 1):
            is_a_joint = at == len(words) or _is_a_joint(words, at)
            is_a_clause = not is_a_joint and starts[at] in self._clauses and words[at].kind == SUBJECT
            if is_a_joint or (is_a_clause and at - begun > 4) or at - begun == MOST_WORDS:
                if any(word.kind != MARK for word in words[begun:at]):
                    before = last if last and len(last.sentence) < MOST_IN_A_SENTENCE else None
                    self.tellings.append(last := Telling(self, words[begun:at], starts[begun:at], joined_by, before))
                begun, joined_by = at + is_a_joint, words[at].norm if is_a_joint and at < len(words) else ""


def _is_a_joint(words: list[Word], at: int) -> bool:
    word, following = words[at], words[at + 1 : at + 4]
    if word.kind in (COMMA, BREAK):
        return not (word.norm == "." and at > 0 and words[at - 1].norm in TITLES and following)
    starts_a_clause = any(each.kind in (SUBJECT, AUXILIARY) or each.forms & PAST for each in following)
    if word.norm == "so":
        return starts_a_clause or (
            bool(following) and (following[0].kind in (DETERMINER, NOT) or following[0].norm in ("from", "now"))
        )
    if word.norm == "until":
        return starts_a_clause
    if word.norm == "before":
        return any(each.norm == "could" for each in following)
    if word.norm == "that":
        return at > 0 and bool(following) and (following[0].kind == SUBJECT or words[at - 1].norm == "now")
    if word.norm != "and" or not following:
        return word.norm in _JOINS
    is_a_pair = following[0].norm in ("i", "me") and at <= 4 and not any(each.forms & PAST for each in words[:at])
    is_a_pair = is_a_pair or (at > 0 and words[at - 1].norm == "me" and at <= 2)
    has_a_verb = any(each.lemma in VERBS and each.forms for each in following[1:2]) and following[0].kind == ADVERB
    return not is_a_pair and (
        has_a_verb or starts_a_clause or following[0].norm == "now" or following[0].lemma in VERBS
    )
