"""A clause as the rules see it: who, which verb, what it says of that verb, and the noun phrases after it."""

from collections.abc import Iterator, Sequence

from msgspec import Struct

from memlab.extractor.english.lexicon import listed
from memlab.extractor.english.lexicon.function_words import (
    ADVERB,
    AUXILIARY,
    BREAK,
    COMMA,
    CONTENT,
    COORDINATOR,
    DETERMINER,
    FILLER,
    NOT,
    PREPOSITION,
    SUBORDINATOR,
    TO,
    WH,
)
from memlab.extractor.english.lexicon.inflection import BASE, GERUND, PARTICIPLE, PAST, THIRD
from memlab.extractor.english.statements.things import COUNTS, NOTHING, Thing, thing_at
from memlab.extractor.english.statements.who import Who, who_of
from memlab.extractor.english.syntax.clauses import TIME
from memlab.extractor.english.syntax.tokens import Word
from memlab.extractor.english.syntax.verbs import VerbGroup
from memlab.extractor.model import Change, Tense, Tier

NEWS = listed("now nowadays lately henceforth again")
_PARTICLES = listed("back instead rather together called named")
_LASTING = listed("be have live work own use love like enjoy hate admire")
_INTENDING = listed("need plan want hope intend aim try have remember mean promise")
_WEIGHING = listed("plan think consider")
_INDULGING = listed("touch have use drink smoke eat play vape")
_BEGINNING = listed("start begin resume")
_CEASING = listed("stop quit cease")
_FINISHING = listed("finish complete")


class VerbFrame(Struct, gc=False):
    """`change` is what tense and negation say of the verb. An action in the past is DONE.

    "Stopped smoking" and "needs to book" are frames of "smoke" and "book", whose `governor` is the verb before.
    """

    who: Who
    verb: str
    change: Change
    things: list[Thing]
    words: Sequence[Word]  # the clause, with its time phrases blanked
    times: Sequence[Word] = ()  # the words of those phrases
    norms: frozenset[str] = frozenset()
    before: Sequence[Word] = ()  # the sentence before the clause
    after: Sequence[Word] = ()
    is_a_note: bool = True  # the message is short, as a memory is
    governor: str = ""
    is_passive: bool = False
    is_progressive: bool = False
    is_wanted: bool = False
    force: Tier = Tier.SURE

    def __str__(self) -> str:
        return " ".join(word.text for word in self.words if word is not TIME)

    @property
    def object(self) -> Thing:
        return self.things[0] if self.things and not self.things[0].lead else NOTHING

    @property
    def first(self) -> Thing:
        return self.things[0] if self.things else NOTHING

    def led_by(self, *leads: str) -> Thing:
        """The first noun phrase whose lead ends in one of these words."""
        for thing in self.things:
            if thing.lead and thing and thing.lead.rpartition(" ")[2] in leads:
                return thing
        return NOTHING

    def following(self, thing: Thing) -> Thing:
        for one, other in zip(self.things, self.things[1:], strict=False):
            if one is thing:
                return other
        return NOTHING

    def name_of(self, thing: Thing) -> Thing:
        """The name in "a place called Salt Lantern", or else the thing itself."""
        name = self.following(thing)
        return name if name.lead in ("called", "named") and name.is_named else thing

    @property
    def state(self) -> Change:
        """The change, for a verb that names a state: "lived" only says that it held."""
        return Change.HELD if self.change is Change.DONE else self.change

    @property
    def onset(self) -> Change:
        """The change, for a verb that begins a state: "moved", "is moving"."""
        if self.change is Change.DONE:
            return Change.BEGINS
        is_ahead = self.change is Change.PLANNED or (self.is_progressive or (self.times and self.holds))
        return Change.PLANNED if is_ahead and self.change is not Change.DENIED else Change.HELD

    @property
    def holds(self) -> bool:
        return self.change in (Change.HOLDS, Change.BEGINS)

    @property
    def is_done(self) -> bool:
        return self.change is Change.DONE


def change_of(verb: VerbGroup, frame: VerbFrame, has_ceased: bool | None) -> Change:
    """`has_ceased` is True for "no longer", False for "used to", and None with no such sign."""
    norms = frame.norms
    if has_ceased is not None:
        return Change.ENDS if has_ceased else Change.FORMER
    if verb.tense == Tense.PAST and "previously" in norms and not verb.negated:
        return Change.FORMER
    if verb.negated and verb.lemma == "renew" and not verb.modal:
        frame.verb = "cancel"
        return Change.DONE
    if verb.negated and verb.perfect and verb.tense == Tense.PRESENT:
        if frame.times and frame.times[0].norm in ("in", "since", "for") and verb.lemma in _INDULGING:
            frame.force = Tier.LIKELY
            return Change.ENDS
        return Change.DENIED if "never" in norms else Change.HELD
    if verb.tense == Tense.FUTURE:
        return Change.HELD if verb.negated else Change.PLANNED
    if verb.negated:
        is_so_now = verb.tense == Tense.PRESENT and not verb.perfect and verb.modal in (None, "can")
        return (Change.ENDS if "anymore" in norms else Change.DENIED) if is_so_now else Change.HELD
    if verb.modal or (verb.tense == Tense.PAST and verb.progressive):
        return Change.HELD
    if verb.tense == Tense.PAST or (verb.perfect and not verb.progressive and verb.lemma not in _LASTING):
        return Change.DONE
    is_news = not NEWS.isdisjoint(norms) or {"these", "days"} <= norms or ("instead" in norms and "of" not in norms)
    return Change.BEGINS if is_news else Change.HOLDS


def governed(frame: VerbFrame, words: Sequence[Word], head: int) -> int:
    """Moves the frame on to the verb that its own governs, as often as there is one. Returns that verb's index."""
    while True:
        between, index = _between(words, head + 1)
        if index == len(words):
            return head
        if frame.verb == "help" and frame.is_done and (moves := _helped(words, index)):
            frame.who, frame.verb = who_of(words[index:], moves - index, frame.who, False), words[moves].lemma
            return moves
        word = words[index]
        if word.kind not in (CONTENT, AUXILIARY) or word.capital:
            return head
        is_ing, is_to = word.forms & GERUND > 0, between.endswith("to") and word.forms & BASE > 0
        if (between == "" and frame.verb == "be" and word.norm in ("based", "located")) or (
            between == "" and frame.verb == "get" and word.forms & PARTICIPLE and word.lemma != "rid"
        ):
            frame.is_passive = True
        elif not (is_ing or is_to) or not _takes(frame, between, is_ing):
            return head
        else:
            frame.is_passive = frame.is_progressive = False
        frame.governor, frame.verb, head = frame.governor or frame.verb, word.lemma, index


def _helped(words: Sequence[Word], index: int) -> int:
    """Where "move" stands in "helped my mother move". Zero where it does not."""
    return next((at for at in range(index + 1, min(index + 4, len(words))) if words[at].norm == "move"), 0)


def _between(words: Sequence[Word], index: int) -> tuple[str, int]:
    norms = []
    while index < len(words):
        word = words[index]
        if word.kind in (PREPOSITION, TO, NOT) or word.norm in ("able", "myself", "back"):
            norms.append(word.norm)
        elif word.kind != ADVERB or word is TIME:
            break
        index += 1
    return " ".join(norms), index


def _takes(frame: VerbFrame, between: str, is_ing: bool) -> bool:
    """Whether the frame's verb governs another in this way. If so, the frame gains what that says of the other."""
    verb, way = frame.verb, (frame.verb, between)
    if frame.change is Change.FORMER and between == "to":
        return False
    if frame.is_done or (verb == "do" and frame.is_passive):
        if (verb in _CEASING and is_ing and not between) or way in (("give", "up"), ("give", "up on")):
            frame.change = Change.ENDS
        elif (verb in _FINISHING or verb == "do") and is_ing and not between:
            frame.change, frame.governor = Change.DONE, "finish"
        elif (verb in _BEGINNING and between in ("", "to")) or way in _GROWING:
            frame.change = Change.BEGINS
        elif way in (("decide", "not to"), ("decide", "against"), ("choose", "not to"), ("opt", "not to")):
            frame.change, frame.is_wanted = Change.ENDS, True
        elif way == ("decide", "to"):
            frame.force = Tier.LIKELY
        elif way not in (("have", "to"), ("manage", "to"), ("be", "able to"), ("end", "up"), ("get", "around to")):
            return False
        return True
    if way == ("be", "back to") and is_ing and frame.holds:
        frame.change = Change.BEGINS
    elif (
        (verb in _INTENDING and between == "to" and not is_ing)
        or (verb in _WEIGHING and is_ing and between != "to")
        or (way in (("look", "to"), ("save", "to"), ("save", "up to"), ("wait", "to")) and not is_ing)
    ):
        frame.is_wanted = True
    elif not (verb in ("go", "keep", "continue", "find") and is_ing and between in ("", "myself")):
        return False
    return True


_GROWING = frozenset(
    {("grow", "to"), ("take", "up"), ("find", "myself"), ("go", "back to"), ("come", "to"), ("learn", "to")}
)


def things_in(words: Sequence[Word], index: int) -> list[Thing]:
    """The noun phrases from `index` on, until another clause begins."""
    things: list[Thing] = []
    lead: list[str] = []
    while (
        index < len(words)
        and words[index].kind in (NOT, ADVERB)
        and words[index].norm not in _PARTICLES
        and words[index] is not TIME
    ):
        index += 1
    while index < len(words):
        word = words[index]
        if word.norm in ("because", "due") and index + 1 < len(words) and words[index + 1].norm in ("of", "to"):
            lead, index = ["because"], index + 2
            continue
        if word.kind in (SUBORDINATOR, WH, AUXILIARY) or word.norm in ("but", "so", ";"):
            break
        if word.kind in (PREPOSITION, TO, COMMA, COORDINATOR, NOT) or word.norm in _PARTICLES or word.norm in ":(":
            lead = [word.norm] if word.kind == COMMA or lead == [","] else [*lead, word.norm]
        elif word.kind == BREAK and word.norm != "-":
            break
        elif word is TIME and lead:
            things.append(Thing(" ".join(lead), []))
            lead = []
        elif (
            word.norm in ("right", "straight") and index + 1 < len(words) and words[index + 1].kind == PREPOSITION
        ) or (
            word.forms & GERUND
            and lead[-2:] in (["instead", "of"], ["rather", "than"])
            and _has_an_object(words, index)
        ):
            pass
        elif word.kind != FILLER:
            thing, stop = thing_at(words, index, " ".join(lead))
            if stop > index:
                if thing.lead == "of" and things and things[-1].is_an_amount:
                    # "20 mg of omeprazole" is "omeprazole 20".
                    things[-1], lead = things[-1].with_words([*thing.words, *things[-1].numbers]), []
                elif thing.determiner in ("every", "each"):
                    lead = []
                elif thing or thing.determiner or thing.is_new or thing.has(COUNTS):
                    things.append(thing)
                    lead = []
                index = stop
                continue
        index += 1
    return [*things, Thing(" ".join(lead), [])] if lead and lead != [","] else things


def _has_an_object(words: Sequence[Word], index: int) -> bool:
    return index + 1 < len(words) and words[index + 1].kind in (DETERMINER, CONTENT)


def further_verbs(words: Sequence[Word], head: int) -> Iterator[tuple[int, int]]:
    """The verbs that share a clause's subject, as in "is single and uses dating apps". Each after its "and"."""
    is_third = words[head].text.endswith("s")
    for index in range(head + 1, len(words) - 2):
        if words[index].norm in ("and", "but"):
            verb = index + 1 + (words[index + 1].kind in (ADVERB, NOT) and words[index + 1] is not TIME)
            word = words[verb]
            is_a_verb = (word.forms & THIRD and is_third) or (word.forms & PAST and words[head].forms & PAST)
            goes_on = verb + 1 < len(words) and words[verb + 1].kind not in (BREAK, COMMA, COORDINATOR)
            if is_a_verb and goes_on and word.kind == CONTENT and not word.capital:
                yield index, verb
