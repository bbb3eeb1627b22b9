"""Verb groups, with their tense and aspect, found by rules over the neighbouring words."""

from collections.abc import Sequence

from msgspec import Struct

from memlab.extractor.lexicon.function_words import (
    ADJECTIVE,
    ADVERB,
    AUXILIARY,
    BE,
    BREAK,
    COMMA,
    CONTENT,
    COORDINATOR,
    DETERMINER,
    DO,
    FILLER,
    HAVE,
    IT,
    MARK,
    MODALS,
    NOT,
    NUMBER,
    OBJECT,
    PREPOSITION,
    SUBJECT,
    SUBORDINATOR,
    TO,
    WH,
    YOU,
)  # fmt: skip
from memlab.extractor.lexicon.inflection import ADJECTIVAL, BASE, GERUND, PARTICIPLE, PAST, THIRD, VERBS
from memlab.extractor.lexicon.verb_classes import INTENDING, LINKING, REPORTING, SCHEDULED
from memlab.extractor.tokens import EDGE, LAST_WORD, Word

_SKIPPED = frozenset({ADVERB, NOT, FILLER})
_OPENERS = frozenset({BREAK, COMMA, COORDINATOR, SUBORDINATOR, WH})
_PRONOUNS = frozenset({SUBJECT, YOU, IT})
_OBJECT_STARTS = frozenset({DETERMINER, OBJECT, IT, YOU, NUMBER})
_PLURAL = frozenset({"people", "children", "men", "women", "police", "staff", "these", "those"})
_FINITE = {*BE, *HAVE, *DO, *MODALS, "'d"}
_ALSO_THINGS = frozenset(
    {"play", "plan", "visit", "vote", "present", "run", "host", "release", "transfer", "face", "ship"}
)
_WISHES = frozenset({"fun", "nice", "great", "good", "lovely", "wonderful"})
_CAUSATIVE = frozenset({"let", "make", "help", "see", "hear", "watch", "have"})


class VerbGroup(Struct, gc=False):
    """Tokens `first` to `head`. `tense` is past, present, future, imperative, or none for a bare "-ing" form."""

    first: int
    head: int
    lemma: str
    tense: str
    modal: str | None = None
    perfect: bool = False
    progressive: bool = False
    passive: bool = False
    negated: bool = False
    inverted: bool = False
    used_to: bool = False
    going_to: bool = False

    @property
    def name(self) -> str:
        aspects = ("perfect",) * self.perfect + ("progressive",) * self.progressive
        return " ".join((self.tense, *aspects))


def verb_groups(words: Sequence[Word]) -> list[VerbGroup]:
    """`words` is padded, and its time phrases are marked as adverbs."""
    groups: list[VerbGroup] = []
    done = -1
    previous = EDGE
    for index, word in enumerate(words):
        may_be_a_verb = word.forms or word.kind == AUXILIARY or previous.kind == SUBJECT or previous.norm == "longer"
        previous = word
        if not may_be_a_verb or index <= done:
            continue
        before = index - 1
        while words[before].kind in _SKIPPED:
            before -= 1
        last = groups[-1] if groups else None
        if word.kind == AUXILIARY:
            group = _auxiliary_group(words, index, before)
        elif tense := _lone_tense(words, index, before, last):
            group = VerbGroup(index, index, word.lemma, tense, progressive=tense == "none")
            group.perfect = word.forms == PARTICIPLE and tense == "present"
        else:
            continue
        if group:
            group.negated |= before < index - 1 and any(word.kind == NOT for word in words[before + 1 : index])
            _look_past_to(words, group)
            groups.append(group)
            done = group.head
    return groups


def _after(words: Sequence[Word], index: int) -> int:
    index += 1
    while words[index].kind in _SKIPPED:
        index += 1
    return index


def _is_plural(word: Word) -> bool:
    return word.norm in _PLURAL or (
        word.kind == CONTENT and word.norm[-1] == "s" and word.norm[-2:] not in ("ss", "us")
    )


def _auxiliary_group(words: Sequence[Word], index: int, before: int) -> VerbGroup | None:
    word, previous = words[index], words[before]
    norm, following = word.norm, words[_after(words, index)]
    if (previous.kind == TO and norm in ("have", "do")) or norm in ("be", "being"):
        return VerbGroup(index, index, "be", "imperative") if norm == "be" and previous.kind == BREAK else None
    if norm == "am" and previous.kind == NUMBER:
        return None
    if (
        word.text == "s"
        and previous.norm == "it"
        and following.kind in (CONTENT, ADJECTIVE, NUMBER)
        and not _completes_it_is(words, index)
    ):
        return None
    if norm == "'s":
        if previous.kind not in (*_PRONOUNS, WH) and not _reads_as_verb_after_s(words, index, following):
            return None
        norm = "has" if following.norm in ("been", "got", "had") or _has_object(words, index) else "is"
    elif norm == "'d":
        norm = "had" if following.norm == "been" or following.forms & (PARTICIPLE | BASE) == PARTICIPLE else "would"
    elif norm in MODALS and (
        (
            previous.kind in (DETERMINER, PREPOSITION, TO)
            and before == index - 1
            and following.norm not in ("be", "have")
        )
        or (
            word.text.istitle()
            and following.kind not in _PRONOUNS
            and not following.forms & BASE
            and following.norm != "be"
        )
    ):
        return None
    inverted = (previous.kind in _OPENERS or _asks(words, before)) and following.kind in (*_PRONOUNS, DETERMINER)
    if norm == "been":
        return _chain(words, VerbGroup(index, index, "be", "present", perfect=True), "be", False)
    if norm in MODALS:
        tense = (
            "future"
            if norm in ("will", "shall")
            else "past"
            if norm == "could" and _could_not(words, index)
            else "present"
        )
        return _chain(words, VerbGroup(index, index, norm, tense, modal=norm), "modal", inverted)
    lemma, tense = ("be", BE[norm]) if norm in BE else ("have", HAVE[norm]) if norm in HAVE else ("do", DO[norm])
    asks = inverted and (
        following.kind in (SUBJECT, YOU) or words[LAST_WORD].norm == "?" or (following.kind == IT and lemma == "be")
    )
    group = _chain(words, VerbGroup(index, index, lemma, tense), lemma, asks)
    if (
        previous.kind == BREAK
        and not asks
        and (norm == "do" and words[LAST_WORD].norm != "?" and group.lemma not in REPORTING)
    ) or (
        norm == "have" and previous.kind in _OPENERS and _WISHES.intersection((following.norm, words[index + 2].norm))
    ):
        group.tense = "imperative"
    return group


def _completes_it_is(words: Sequence[Word], index: int) -> bool:
    """Whether "its" was meant as "it's", though no article follows."""
    after = words[index + 1]
    return after.kind in (ADVERB, NOT) or after.norm == "going" or words[index + 2].kind in (*_OPENERS, TO)


def _could_not(words: Sequence[Word], index: int) -> bool:
    return words[index + 1].kind == NOT and words[index + 2].norm != "be"


def _asks(words: Sequence[Word], before: int) -> bool:
    """As in "what time did", "how many days are"."""
    return before > 0 and words[before - 1].kind == WH and words[before].kind != SUBJECT


def _reads_as_verb_after_s(words: Sequence[Word], index: int, following: Word) -> bool:
    if words[index + 1].norm == "<time>" and words[index - 1].kind == CONTENT and words[index + 1] is not following:
        return following.kind in _OPENERS or following.kind == PREPOSITION
    if words[index - 1].norm == "let" or (words[index - 1].kind == ADVERB and words[index - 1].timely):
        return False
    if (
        following.norm in ("been", "got", "due")
        or following.kind in (DETERMINER, PREPOSITION)
        or words[index + 1].kind == NOT
    ):
        return True
    beyond = words[index + 2]
    return following.forms == GERUND and (following.lemma in VERBS or beyond.kind in (DETERMINER, TO, OBJECT))


def _has_object(words: Sequence[Word], index: int) -> bool:
    verb = _after(words, index)
    if not words[verb].forms & PARTICIPLE or words[verb].norm in ADJECTIVAL:
        return False
    return words[verb + 1].kind in _OBJECT_STARTS or words[verb].lemma in ("live", "work", "go", "come", "leave")


def _chain(words: Sequence[Word], group: VerbGroup, needs: str, inverted: bool) -> VerbGroup:
    """Follow auxiliaries to the main verb."""
    at = group.head
    group.inverted = inverted
    while True:
        following = _after(words, at)
        negated = following > at + 1 and any(word.kind == NOT for word in words[at + 1 : following])
        group.negated |= negated
        if inverted:
            following, inverted = _past_subject(words, following, needs), False
        word = words[following]
        norm, forms = word.norm, word.forms
        if needs in ("modal", "do"):
            unknown = word.kind == CONTENT and not forms and (needs == "modal" or group.negated or group.inverted)
            if not (forms & BASE or norm == "be" or unknown or norm == "used"):
                return group
        elif needs == "have":
            if not (forms & PARTICIPLE or norm == "been" or forms == PAST):
                return group
            group.perfect = norm != "got"
        elif needs == "be" and (forms & GERUND or norm == "being"):
            group.progressive = True
        elif needs == "be" and forms & PARTICIPLE and norm not in ADJECTIVAL:
            group.passive = True
        else:
            return group
        at = group.head = following
        group.lemma = (
            "be" if norm in ("be", "been", "being") else "have" if needs == "have" and norm == "got" else word.lemma
        )
        needs = "be" if group.lemma == "be" else "have" if norm == "have" and needs == "modal" else ""
        if not needs:
            return group


def _past_subject(words: Sequence[Word], index: int, needs: str) -> int:
    if words[index].kind in (SUBJECT, YOU) or words[index].norm in ("it", "there"):
        return _after(words, index)
    wanted = BASE if needs in ("modal", "do") else PARTICIPLE | GERUND
    for position in range(index + 1 + (words[index].kind == DETERMINER), index + 6):
        word = words[position]
        if word.forms & wanted or word.norm in ("be", "been"):
            return position
        if word.kind not in (CONTENT, ADJECTIVE, ADVERB):
            break
    return index


def _look_past_to(words: Sequence[Word], group: VerbGroup) -> None:
    """ "Used to" and "going to" are auxiliaries too."""
    head = words[group.head]
    if head.lemma not in ("use", "go") or words[group.head + 1].kind != TO:
        return
    verb = _after(words, group.head + 1)
    word = words[verb]
    if head.lemma == "use":
        opens_purpose = group.passive or group.perfect or word.forms & GERUND or word.kind in (*_OBJECT_STARTS, SUBJECT)
        if (
            opens_purpose
            or head.norm not in ("used", "use")
            or (head.norm == "use" and group.tense != "past" and word.norm != "be")
        ):
            return
        group.used_to, group.tense = True, "past"
    elif head.norm == "going" and (
        word.norm in ("be", "have")
        or word.forms & BASE
        or head.text.lower() in ("gon", "fin")
        or _takes_an_object(words, verb)
    ):
        group.going_to, group.progressive = True, False
        group.tense = "past" if group.tense == "past" else "future"
    else:
        return
    if word.kind in (CONTENT, AUXILIARY):
        group.head, group.lemma = verb, word.lemma
        if word.norm == "be":
            _chain(words, group, "be", False)


def _takes_an_object(words: Sequence[Word], index: int) -> bool:
    word = words[index]
    return word.kind == CONTENT and not word.capital and words[index + 1].kind in (DETERMINER, OBJECT, IT)


def _lone_tense(words: Sequence[Word], index: int, before: int, last: VerbGroup | None) -> str | None:
    """The tense of a verb that has no auxiliary, or None where the word is no finite verb."""
    word, previous, following = words[index], words[before], words[index + 1]
    forms, kind = word.forms, previous.kind
    if previous.norm == "last" and words[before - 1].kind == SUBJECT and forms & PAST:
        return "past"
    if word.kind != CONTENT or ((following.norm == "-" or previous.norm == "-") and MARK in (following.kind, kind)):
        return None
    if words[index - 1].norm == "longer" and words[index - 2].norm == "no" and not (last and last.head == before):
        return "past" if forms & PAST else "none" if forms & GERUND else "present"
    if kind == SUBJECT:
        if last is not None and last.inverted and last.head == before - 1:
            return None
        return _after_pronoun(word, previous, following)
    if kind in (DETERMINER, PREPOSITION, TO, OBJECT) and not (before < index - 1 and words[index - 1].timely):
        return None
    if kind in _OPENERS or (kind == MARK and before == 0):
        return _opening(words, index, previous, last)
    if word.text.istitle() and (previous.capital or following.capital) and not (forms == THIRD and word.lemma in VERBS):
        return None
    taken = last is not None and last.tense != "none" and not _may_follow(words, last, index)
    if forms & PAST:
        tense = _past_after_noun(words, index, previous, last, taken)
        if tense or not forms & BASE:
            return tense
    if kind in (YOU, IT):
        governor = words[before - 1]
        is_object = (
            governor.kind in (PREPOSITION, TO)
            or governor.lemma in ("let", "make", "help")
            or (last is not None and last.head == before - 1 and last.lemma not in REPORTING)
        )
        plural = kind == YOU or previous.norm in _PLURAL or (previous.norm == "that" and _is_plural(governor))
        determines = previous.norm in ("this", "that", "these", "those") and word.lemma not in VERBS
        if (is_object and previous.norm != "that") or (
            determines and (following.kind == AUXILIARY or following.norm == "of")
        ):
            return None
        return "present" if (forms & THIRD and kind == IT) or (forms & BASE and plural) else None
    if forms & GERUND:
        takes_a_noun = following.kind == CONTENT and not (word.lemma in LINKING and following.forms & PARTICIPLE)
        fresh = last is None or (words[before - 1].kind == COMMA and following.norm == "<time>")
        return "none" if fresh and not takes_a_noun and not _finite_ahead(words, index) else None
    if (
        kind not in (CONTENT, NUMBER, MARK)
        or word.norm == "like"
        or previous.norm == "/"
        or following.norm in _FINITE
        or following.norm == "of"
    ):
        return None
    agrees = (forms & THIRD and (not _is_plural(previous) or previous.capital)) or (
        forms & BASE and _is_plural(previous)
    )
    if word.lemma in VERBS:
        return (
            "present"
            if (agrees or forms & THIRD) and not (taken and forms & BASE and last and last.lemma in _CAUSATIVE)
            else None
        )
    if taken or not agrees or _finite_ahead(words, index):
        return None
    return "present" if following.kind not in (BREAK, COMMA, COORDINATOR) else None


def _after_pronoun(word: Word, pronoun: Word, following: Word) -> str | None:
    forms, singular = word.forms, pronoun.norm in ("he", "she")
    if forms & PAST:
        return "present" if word.norm == "got" and following.kind == TO and following.text.lower() != "to" else "past"
    if forms & GERUND:
        return "none"
    if forms == PARTICIPLE:
        return "past"
    return "present" if forms or (singular == word.norm.endswith("s") and word.norm != "guys") else None


def _may_follow(words: Sequence[Word], last: VerbGroup, index: int) -> bool:
    """Whether a new clause can have begun since the last verb."""
    if last.lemma in REPORTING and index - last.head > 1:
        return True
    if (
        words[last.first - 1].kind in (WH, IT)
        and words[last.first - 1].norm in ("who", "which", "that")
        and last.first > 1
    ):
        return words[index].forms != PAST | PARTICIPLE or words[index + 1].kind in _OBJECT_STARTS
    return any(word.kind in _OPENERS or word.norm in ("that", "as") for word in words[last.head + 1 : index])


def _finite_ahead(words: Sequence[Word], index: int) -> bool:
    """Whether a surer verb comes before the clause can have ended."""
    for position in range(index + 1, len(words)):
        word = words[position]
        if word.kind in _OPENERS or word.kind in (SUBJECT, YOU, IT, TO):
            return False
        if word.norm in _FINITE or word.forms == PAST:
            return True
        if word.kind == DETERMINER and words[position - 1].kind != PREPOSITION:
            return False
        if (
            position == index + 1
            and word.forms & PAST
            and words[position + 1].kind != CONTENT
            and words[index].lemma not in LINKING
        ):
            return True
    return False


def _past_after_noun(
    words: Sequence[Word], index: int, previous: Word, last: VerbGroup | None, taken: bool
) -> str | None:
    word, following = words[index], words[index + 1]
    if previous.kind == AUXILIARY or (previous.lemma in LINKING and last is not None and words[last.head] is previous):
        return None
    if (
        word.norm in ("named", "called", "compared")
        and (taken or word.norm == "compared")
        and following.kind not in _OBJECT_STARTS
    ):
        return None
    if not word.forms & PARTICIPLE:
        return "past" if word.norm not in ADJECTIVAL or following.kind in _OBJECT_STARTS else None
    if (following.norm == "by" and words[index + 2].kind != NUMBER) or (
        word.norm in ADJECTIVAL
        and previous.kind == CONTENT
        and following.kind != DETERMINER
        and word.norm not in ("married", "retired")
    ):
        return None
    if previous.kind in (YOU, IT):
        return None if (taken and words[index - 2].forms) or (word.forms & BASE and previous.kind == YOU) else "past"
    if (previous.kind == ADJECTIVE and following.kind == CONTENT) or (
        word.forms & BASE and (following.norm == "of" or (_is_plural(previous) and word.lemma == "come"))
    ):
        return None
    if taken and not (following.kind in _OBJECT_STARTS and word.forms == PAST | PARTICIPLE):
        return None
    return (
        None
        if following.kind not in _OBJECT_STARTS and word.lemma not in REPORTING and _finite_ahead(words, index)
        else "past"
    )


def _opening(words: Sequence[Word], index: int, previous: Word, last: VerbGroup | None) -> str | None:
    """A verb with nothing before it in its clause: a dropped or shared subject, or a command."""
    word, following = words[index], words[index + 1]
    forms, noun_too = word.forms, word.lemma not in VERBS
    if previous.kind == WH and previous.norm in ("who", "which", "what", "whoever"):
        if (following.norm in _FINITE and previous.norm != "what") or forms & GERUND:
            return None
        return "past" if forms & PAST else "present" if forms & (BASE | THIRD) else None
    if (following.norm in _FINITE and word.lemma not in REPORTING) or following.norm in ("of", ":"):
        return None
    shared = last if previous.kind in (COORDINATOR, COMMA) else None
    if forms & GERUND:
        alone = previous.kind == BREAK or (last is None and previous.kind != SUBORDINATOR)
        alone |= (
            previous.kind == COMMA
            and following.timely
            and last is not None
            and words[last.first - 1].norm in ("i", "we")
        )
        return "none" if alone and not _finite_ahead(words, index) else None
    if word.norm == "got" and following.text.lower() == "ta":
        return "present"
    if previous.kind in (SUBORDINATOR, WH):
        return (
            "past"
            if previous.norm == "once" and forms & PAST and (index == 1 or words[index - 2].kind in (CONTENT, SUBJECT))
            else None
        )
    if forms & PAST and not (forms & BASE and shared and shared.tense != "past"):
        if following.norm in ("by", "via") or words[index - 1].norm in ("highly", "very", "well"):
            return None
        if word.norm in ADJECTIVAL and following.kind not in _OBJECT_STARTS and word.norm not in ("retired", "married"):
            return None
        if shared and (shared.passive or (shared.perfect and previous.kind == COORDINATOR)) and forms & PARTICIPLE:
            return "past" if shared.tense == "past" else None
        if forms & BASE and word.lemma != "quit":
            return (
                "imperative"
                if word.lemma in ("let", "put", "set", "read", "reset") and following.kind != PREPOSITION
                else "past"
            )
        return None if following.kind == CONTENT and _finite_ahead(words, index) else "past"
    if word.norm == "hope" and previous.kind == BREAK and following.kind not in _OPENERS:
        return "present"
    if noun_too and (
        following.kind in (BREAK, COMMA, COORDINATOR)
        or (following.forms & (PAST | THIRD) and following.kind == CONTENT and following.forms != THIRD)
        or _finite_ahead(words, index)
    ):
        return None
    if forms & THIRD:
        if (shared and following.norm == "<time>" and word.lemma in SCHEDULED - _ALSO_THINGS) or (
            following.kind == TO and word.lemma in INTENDING
        ):
            return "present"
        if shared and noun_too and not words[shared.first].norm.endswith("s"):
            return None
        return (
            "present"
            if not (shared and noun_too)
            or following.kind in (*_OBJECT_STARTS, TO)
            or (shared.lemma != "be" and following.kind == PREPOSITION and words[shared.first].forms & THIRD)
            else None
        )
    if forms == PARTICIPLE:
        return "past" if not shared else None
    if not forms & BASE or (
        noun_too
        and following.kind in (CONTENT, ADVERB, AUXILIARY, NUMBER)
        and previous.kind != BREAK
        and not words[index - 1].kind == ADVERB
    ):
        return None
    if shared and previous.kind == COORDINATOR and shared.tense != "past":
        infinitive = any(word.kind == TO for word in words[shared.head : index]) or shared.first != shared.head
        return (
            None if infinitive and previous.norm in ("and", "or") else shared.tense if shared.tense != "none" else None
        )
    if shared and shared.tense == "past" and previous.norm in ("and", "or"):
        return None
    if word.lemma in (
        "hope",
        "love",
        "need",
        "want",
        "miss",
        "feel",
        "hate",
        "wish",
        "think",
        "appreciate",
        "bet",
        "guess",
        "thank",
        "recommend",
    ):
        return "present"
    if noun_too and following.kind not in (*_OBJECT_STARTS, SUBJECT) and words[index - 1].norm != "please":
        return "imperative" if following.norm in ("up", "out", "down", "off", "back", "away", "over") else None
    return "imperative"
