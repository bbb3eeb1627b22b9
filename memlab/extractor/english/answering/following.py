"""Follows a value from turn to turn, as it is stated, replaced, given up or put in doubt."""

import re
from typing import NamedTuple

from memlab.extractor.english.answering import wordings
from memlab.extractor.english.answering.changes import is_news, is_only_gone, lets_go, tells_a_swap
from memlab.extractor.english.answering.deeds import Deed
from memlab.extractor.english.answering.replacing import given_up_in, parts_with, successor_in
from memlab.extractor.english.answering.slots import MOSTLY, PARTLY, Slot
from memlab.extractor.english.answering.tellings import Telling, Turn
from memlab.extractor.english.answering.values import Value
from memlab.extractor.english.answering.words import OTHERS, PEOPLE, is_a_time, is_telling
from memlab.extractor.english.lexicon.inflection import GERUND
from memlab.extractor.english.search_words import stems_in

# By these, a turn may tell of a home or a job, or give a new amount without naming the thing.
_CUES = {
    "t_home": stems_in("moved relocated shifted staying renting flatting living flat apartment"),
    "t_work": stems_in("started joined hired transferred shift job working"),
    "t_partner": stems_in("dating"),
    "amount": stems_in("now down up raise upped dropped"),
}
_SITUATIONS = {
    "t_home": re.compile(
        r"(?:(?:moved|relocated|shifted)(?: house| flat| home)?(?: from .+?)? (?:in ?)?to|"
        r"(?:staying|renting|sharing|flatting|living|live|in (?:an?|my)(?: \w+)? (?:flat|apartment))(?: \w+){0,3} in) "
        r"(?!.*\b(?:for|this) \w* ?(?:week|night|day))"
    ),
    "t_partner": re.compile(r"(?:started )?(?:dating|going out with) "),
    "t_work": re.compile(
        r"(?:(?:started|start|beg[ai]n)(?: work\w*| (?:my|a) new \w+| as an? [\w ]+?)? (?:at|with)|beg[ai]n work in|"
        r"(?:first (?:day|shift)|job|work\w*(?: \w+)?) (?:at|for|in)) "
    ),
}
_MOST_MARKS = 40
_LEAVES_A_JOB = wordings.any_of(r"(?:last|final) (?:day|shift), resigned, finished up, (?:my|in) (?:notice|my keys)")
_COMING = Deed.SWAP | Deed.MOVE | Deed.INSTALL | Deed.ARRIVE
_SETTLED = wordings.any_of(r"settled, agreed, negotiated, weigh\w*, hit, reached, got to")
_MOVED_SOMEONE = wordings.any_of(r"moved \w+(?: \w+)? (?:in)?to")
_LEAD = re.compile(
    r"(?:(?:since \w+|so|i|we|he|she|am|are|have|has|just|finally|now|my|a|got|new|officially|today|yesterday) )*"
)


class _SortedTurn(NamedTuple):
    """The tellings of one turn, by what they have to do with the slot."""

    # About the speaker. The `live` ones among them tell of more than what is gone.
    own: list[Telling]
    live: list[Telling]
    filling: list[Telling]
    # Each with the share of the slot's words that it has.
    naming: dict[Telling, float]
    # Those that name the slot, fill it or recall its value, and those `near` enough to them to hold a new value.
    bearing: list[Telling]
    near: list[Telling]
    # The values in a telling that names the slot in full.
    beside: list[Value]
    # The marks that it parts with, and whether by those or by the ledger it parts with the present value.
    gone: list[Value]
    is_gone: bool


class Follower:
    """`value` is the last that was given. It `is_sure` while nothing has ended it or put it in doubt.

    The first value is often told only in passing, so it is not relied on. All the words that may have been it are kept
    as marks, and a later turn that parts with any of them tells what holds now.
    """

    def __init__(self, slot: Slot) -> None:
        self._slot = slot
        self.value: Value | None = None
        self.is_sure = False
        self.former = set[str]()
        self.is_vacant = False
        """Whether a value was given up, and no other has been told since."""
        self._marks: list[Value] = []
        self._is_a_change = self._is_filled = self._has_its_role = False
        self._situations = set(slot.situations)

    @property
    def is_settled(self) -> bool:
        """Whether the value may be given as the answer.

        One that came as news has displaced another. One that was merely stated has nothing to bear it out, and is often
        a neighbouring word or a value on its way out, so it needs the plainest of wordings.
        """
        value, slot = self.value, self._slot
        if not (value and self.is_sure and slot.is_answered_by(value) and (self._has_its_role or not slot.role)):
            return False
        if self._is_a_change:
            return True
        later = [each for each in value.telling.matter if each.start > value.telling.start and not each.is_intended]
        rivals = (each for telling in later if is_news(telling) for each in slot.values_in(telling))
        is_rivalled = any(each.form == value.form != "word" and self._is_novel(each) for each in rivals)
        return not is_rivalled and (self._is_filled or slot.is_plainly(value))

    @property
    def cues(self) -> frozenset[str]:
        """The stems, beside the slot's own, by which the next turn that bears on it can be found."""
        kinds = [*self._situations, *(each.form for each in self._marks)]
        stems = (each.stems | each.rivals for each in self._marks)
        return frozenset().union(*stems, *(_CUES.get(kind, ()) for kind in kinds))

    def follow(self, whole: Turn, told: list[Telling], filling: list[Telling], *, ends_it: bool) -> None:
        """`told` is the turn without its plans. By the ledger, some are `filling` the slot, or the turn `ends_it`."""
        old, was_vacant = self.value, self.is_vacant
        unnamed = whole.tellings if not old and not self._slot.topic.whom else []
        apposed = [value for each in unnamed if (value := self._slot.apposed_in(each))]
        turn = self._sorted_out(told, filling, ends_it=ends_it)
        self.former.update(*(each.stems for each in turn.gone))
        self.is_vacant |= turn.is_gone
        if turn.gone and any(_LEAVES_A_JOB.search(each.line) for each in turn.bearing):
            # Whatever the question calls it, a salon or a school, it is where one works.
            self._situations.add("t_work")
        if stated := self._stated_in(turn) or [each for each in apposed if not each.stems <= self.former]:
            self._take(max(reversed(stated), key=lambda each: (tells_a_swap(each.telling), each.form != "word")))
        elif self._tells_a_change(turn):
            self._change(turn, told)
        self._has_its_role |= bool(self._slot.role and self._slot.role.presence(whole.stems))
        if self.value and self.value is not old:
            telling = self.value.telling
            is_introduced = telling.verb_at is None and any(map(is_news, telling.sentence))
            self._is_a_change = bool(old or turn.is_gone or was_vacant or is_news(telling) or is_introduced)
            self._is_filled = telling in turn.filling
        elif old:
            self.is_sure &= not self._is_doubted_by(told, turn, old)
        if not self.is_sure:
            self._marks = (self._marks + self._marks_in(whole))[-_MOST_MARKS:]

    def _sorted_out(self, told: list[Telling], filling: list[Telling], *, ends_it: bool) -> _SortedTurn:
        slot, old = self._slot, self.value
        own = [each for each in told if slot.is_about_us(each, old)]
        live = [each for each in own if not is_only_gone(each)]
        filling = [each for each in live if each in filling or self._tells_the_situation(each)]
        shares = {each: slot.naming(each) for each in own if slot.goes_by_its_words}
        naming = {each: share for each, share in shares.items() if share >= PARTLY}
        beside = [each for one in live if naming.get(one) == 1 for each in slot.values_in(one)]
        recalled = [(mark, each) for mark in self._marks for each in told if mark.is_recalled_by(each)]
        recalled = [(mark, each) for mark, each in recalled if not each.is_intended]
        gone = [mark for mark, each in recalled if parts_with(each, mark, slot)] or self._given_up_in(told)
        recalling = [each for mark, each in recalled if gone or (each in own and not mark.is_the_subject_of(each))]
        recalling += [each.telling for each in gone if each.telling in told]
        bearing = [*naming, *recalling, *filling]
        near = [each for each in live if each.turn.is_short or any(each in one.sentence for one in bearing)]
        return _SortedTurn(own, live, filling, naming, bearing, near, beside, gone, ends_it or bool(gone))

    def _given_up_in(self, told: list[Telling]) -> list[Value]:
        """What a turn that has the slot's words shows to be a former value.

        With only some of them, or beside a value that stands, it must also say what took the place.
        """
        slot = self._slot
        if not slot.goes_by_its_words:
            return []
        shares = {each: slot.naming(each) for each in told if slot.may_be_ours(each)}
        around = [each for each in told if any(share >= PARTLY and each in one.matter for one, share in shares.items())]
        gone = [value for each in around if not each.is_intended for value in given_up_in(each, slot)]
        named = [each for each in gone if any(shares.get(one, 0) >= MOSTLY for one in each.telling.sentence)]
        successor = successor_in(around, gone, slot, self._is_novel) if gone else None
        sentences = (one for each in (successor, *gone) if each for one in each.telling.sentence)
        if successor and (named or not self.is_sure) and any(shares.get(each, 0) >= PARTLY for each in sentences):
            return gone
        return [each for each in named if each.form != "word" and not self.is_sure]

    def _stated_in(self, turn: _SortedTurn) -> list[Value]:
        """The values that are plainly stated, and would take the place of the present one."""
        slot, old = self._slot, self.value
        naming = [each for each, share in turn.naming.items() if each in turn.live and (old or share >= MOSTLY)]
        stated = [slot.stated_in(each) for each in naming]
        stated += [slot.best(list(slot.values_in(each)), old) for each in turn.filling]
        if old:
            stated += [each for each in turn.beside if _is_alike(each, old) and _SETTLED.search(each.telling.line)]
            news = (each for each in turn.live if not each.stems.isdisjoint(old.rivals) and is_news(each))
            taken = (each for telling in news for each in slot.values_in(telling))
            stated += [each for each in taken if each.form != "word" and not each.stems.isdisjoint(old.rivals)]
        novel = [each for each in stated if each and self._is_novel(each)]
        firm = [each for each in novel if turn.is_gone or self._outdoes(each, turn.filling)]
        return [each for each in firm if turn.is_gone or self._is_trusted(each, turn)]

    def _is_trusted(self, value: Value, turn: _SortedTurn) -> bool:
        """With no former value to bear it out, a word that merely stands near the slot's is often something else."""
        slot, telling = self._slot, value.telling
        is_new = any(map(is_news, telling.sentence))
        if telling in turn.filling:
            return is_new or slot.has_its_sort(telling)
        if slot.is_a_kind(value):
            return (self.value is not None and is_new) or _is_had(value)
        return is_new or slot.is_spoken_of(telling) or value.form == "amount"

    def _tells_a_change(self, turn: _SortedTurn) -> bool:
        if not (self._marks or turn.gone or turn.filling or any(share >= MOSTLY for share in turn.naming.values())):
            return False
        sentences = [each for one in turn.naming for each in one.sentence if each in turn.live]
        is_told = turn.is_gone or any(map(is_news, turn.bearing)) or any(map(tells_a_swap, sentences))
        is_told = is_told or any(map(lets_go, turn.naming))
        return is_told or self._measures(turn.near)

    def _marks_in(self, turn: Turn) -> list[Value]:
        """ "I keep a sloop at Mylor" may not answer, but a later turn that leaves Mylor does."""
        slot, marks = self._slot, []
        for telling in turn.tellings:
            is_ours = telling.is_intended or slot.is_about_us(telling, None)
            if is_ours and (slot.naming(telling) >= PARTLY or slot.has_its_verb(telling)):
                has_none = all(each.form == "word" for each in slot.values_in(telling))
                is_wide = has_none and not telling.is_intended and not wordings.REQUESTS.match(telling.line)
                around = telling.matter if is_wide else [*telling.sentence, *filter(_points_back, telling.following(3))]
                values = (value for each in around for value in slot.values_in(each))
                marks += [
                    each for each in values if each.form != "word" or each.telling is telling or each.telling.is_a_habit
                ]
        return [each for each in marks if not each.stems <= self.former]

    def _is_doubted_by(self, told: list[Telling], turn: _SortedTurn, old: Value) -> bool:
        """Whether a turn that gave no new value may yet have told of one."""
        # What a name is the subject of may yet be the speaker's: "Aldi is cheaper, shopping there from now on".
        ours = [each for each in told if each.doer.isdisjoint(PEOPLE | OTHERS) and not each.is_intended]
        unclaimed = [each for each in ours if each not in turn.own and not each.subject]
        return (
            any(tells_a_swap(each) and self._slot.naming(each) == 1 for each in unclaimed)
            or ("t_work" in self._slot.situations and any(_may_start_a_job(each, old) for each in turn.own))
            or (old.form == "word" and any(is_news(each) or not old.is_recalled_by(each) for each in turn.filling))
            or self._has_unread_news(turn)
            or self._is_outgrown(told, turn.own, old)
            or self._measures(ours)
            or any(map(self._may_rival, turn.beside))
        )

    def _has_unread_news(self, turn: _SortedTurn) -> bool:
        """Whether something came or went beside the slot's word and another name, though no new value was made out."""
        slot = self._slot
        named = [each for each in turn.live if slot.naming(each) >= MOSTLY and not slot.is_qualified_in(each)]
        news = [each for one in named for each in one.sentence if each.deeds & _COMING and each in turn.live]
        values = (value for one in named if any(each in one.sentence for each in news) for value in slot.values_in(one))
        return any(each.form in ("name", "kind") and self._is_novel(each) for each in values)

    def _is_outgrown(self, told: list[Telling], own: list[Telling], old: Value) -> bool:
        """Whether a turn comes back to the value, in words that were not understood, and has news of another."""
        # "Dr. Roy stopped my pills and put me on drops" is all the doctor's doing.
        recalling = [each for each in told if old.is_recalled_by(each) and not old.is_the_subject_of(each)]
        news = [each for each in own if is_news(each) and any(each in one.matter for one in recalling)]
        values = (value for each in news if each not in recalling for value in self._slot.values_in(each))
        return any(each.form == old.form == "name" and self._is_novel(each) for each in values)

    def _may_rival(self, value: Value) -> bool:
        """Another value that stands right beside the slot's word may be the new one: "Graded to brown belt"."""
        old = self.value
        is_alike = old is not None and (_is_alike(value, old) if old.form == "amount" else value.form == old.form)
        return is_alike and self._is_novel(value) and self._slot.stands_beside(value)

    def _outdoes(self, value: Value, filling: list[Telling]) -> bool:
        """A plain statement takes the place of an earlier one, if it is of the same form."""
        old, telling = self.value, value.telling
        is_alike = old is not None and value.form == old.form != "word"
        is_lasting = telling in filling or not telling.is_past or bool(_SETTLED.search(telling.line))
        # "Our branch got a trophy" does not say which branch it now is.
        if old and old.form == "name" and value.form == "word" and not telling.turn.text.islower():
            return tells_a_swap(telling)
        return not self.is_sure or is_news(telling) or (is_alike and is_lasting)

    def _change(self, turn: _SortedTurn, told: list[Telling]) -> None:
        """In a turn that tells of a change, the new value may stand anywhere."""
        slot, old = self._slot, self.value
        near, bearing = turn.near, turn.bearing
        found = [each for telling in near for each in slot.values_in(telling) if self._is_novel(each)]
        news = sorted((each for each in found if is_news(each.telling)), key=lambda e: not tells_a_swap(e.telling))
        beside = near if old or any(map(lets_go, bearing)) else [each for one in bearing for each in one.sentence]
        is_swapped = any(map(tells_a_swap, beside))
        if measured := next(
            (each for each in (old, *turn.gone) if each and each.form == "amount"), self._amount_marked()
        ):
            news = [each for each in (found if any(map(is_news, near)) else news) if _is_alike(each, measured)]
            value = slot.best(news, measured)
        elif self.is_vacant:
            around = [each for each in told if any(each in one.matter for one in bearing) or not bearing]
            is_told = turn.is_gone or any(map(is_news, turn.naming))
            value = successor_in(around, turn.gone or self._marks, slot, self._is_novel) if is_told else None
        else:
            value = slot.best(news, old) if is_swapped else None
            value = value if value and value.form != "word" else None
        is_one_more = slot.is_counted and any(each.deeds & (Deed.ACQUIRE | Deed.GIVE_UP) for each in bearing)
        is_moved = is_swapped or any(each.deeds & Deed.MOVE for each in bearing)
        if value:
            self._take(value)
        elif turn.is_gone or is_one_more or (found and is_moved):
            self.is_sure = False

    def _amount_marked(self) -> Value | None:
        return self._slot.best(self._marks[::-1]) if self._slot.form == "amount" else None

    def _take(self, value: Value) -> None:
        self.former |= self.value.stems if self.value else set()
        self.value, self.is_sure, self.is_vacant, self._marks = value, True, False, [value]

    def _is_novel(self, value: Value) -> bool:
        """ "Back to Vim" takes up a former one again."""
        if self.value and self._slot.is_counted and value.telling.is_past and value.telling.deeds:
            # "Got two more hens" is no total.
            return False
        if self.value and value.form == "amount" == self.value.form:
            return value.figure != self.value.figure
        is_the_same = self.value and (value.stems <= self.value.stems or self.value.stems <= value.stems)
        is_back = not (is_the_same and self.is_sure) and " back " in f" {value.telling.line} "
        return is_back or not (is_the_same or value.stems <= self.former)

    def _measures(self, tellings: list[Telling]) -> bool:
        """Whether one has another amount of about the size, in the same unit: "Scales said 77 kg"."""
        if not (old := self.value or self._amount_marked()) or old.form != "amount":
            return False
        values = (each for telling in tellings if not telling.is_intended for each in self._slot.values_in(telling))
        return any(_is_alike(each, old) and _may_measure(each, old) for each in values)

    def _tells_the_situation(self, telling: Telling) -> bool:
        if self._slot.topic.whom and "t_home" in self._slot.situations and _MOVED_SOMEONE.search(telling.line):
            return any(thing.presence(telling.stems) for thing in self._slot.topic.whom)
        first = telling.verb_at if telling.doer and self._slot.topic.whom else 0
        words = telling.words[first:]
        # "On Sunday we moved".
        first = next((at for at, word in enumerate(words[:6]) if word.norm in ("i", "we")), 0)
        line = " ".join(word.norm for word in words[first if any(map(is_a_time, words[:first])) else 0 :]) + " "
        lead = _LEAD.match(line)
        patterns = (_SITUATIONS.get(each) for each in self._situations)
        return any(pattern and lead and pattern.match(line, lead.end()) for pattern in patterns)


def _may_start_a_job(telling: Telling, old: Value) -> bool:
    """ "Started in Havkraft" and "joined Orsted" may be of a town or a club."""
    names = [at for at in range(2, len(telling.words) + 1) if telling.is_a_name(at - 1)]
    leads = (" ".join(word.norm for word in telling.words[: at - 1]) for at in names)
    is_new = not old.is_recalled_by(telling)
    return is_new and any(
        re.search(r"\b(?:(?:started|began) (?:in|for)|joined|hired by|transferred to)$", lead) for lead in leads
    )


def _points_back(telling: Telling) -> bool:
    return telling.words[0].norm in ("it", "that", "they", "he", "she", "his", "her", "its")


def _is_had(value: Value) -> bool:
    """Whether a kind of the slot's thing is the speaker's: "Got a Pixel", "I play judo", "The Prius has come"."""
    telling = value.telling
    if telling.subject[:1] == [value.first] or (value.first in telling.subject[1:2] and telling.words[0].norm == "the"):
        return bool(telling.deeds & (Deed.INSTALL | Deed.ARRIVE))
    if any(telling.words[at].norm in ("it", "that", "there") for at in telling.subject):
        return is_news(telling)
    is_present = telling.verb_at is not None or bool(telling.words[0].forms & GERUND) or is_news(telling)
    return bool(telling.deeds & Deed.ACQUIRE) if telling.is_past else is_present


def _is_alike(new: Value, old: Value) -> bool:
    now, was = new.amount, old.amount
    return bool(now and was and new.figure != old.figure and was / 3 <= now <= was * 3)


def _may_measure(new: Value, old: Value) -> bool:
    """It has the unit, or is news and of nothing else: "Raised my prices, 45 now"."""
    is_bare = new.stop - new.first == sum(map(is_telling, new.telling.words)) == 1
    return (bool(_unit(new)) and _unit(new) == _unit(old)) or (is_bare and is_news(new.telling))


def _unit(value: Value) -> str:
    words = filter(is_telling, value.telling.words[value.first : value.stop])
    return "".join(re.findall(r"[a-z]+", " ".join(word.text.lower() for word in words)))
