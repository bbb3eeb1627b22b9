"""Verb groups that open with an auxiliary: "has been living", "did you see", "is going to move"."""

from collections.abc import Sequence

from memlab.extractor.english.lexicon import listed
from memlab.extractor.english.lexicon.function_words import (
    ADJECTIVE,
    ADVERB,
    AUXILIARY,
    BE,
    BREAK,
    CONTENT,
    DETERMINER,
    DO,
    HAVE,
    IT,
    MODALS,
    NOT,
    NUMBER,
    OBJECT,
    PREPOSITION,
    SUBJECT,
    TO,
    WH,
    YOU,
)
from memlab.extractor.english.lexicon.inflection import ADJECTIVAL, BASE, GERUND, PARTICIPLE, PAST, VERBS
from memlab.extractor.english.lexicon.verb_classes import REPORTING
from memlab.extractor.english.syntax.tokens import LAST_WORD, Word
from memlab.extractor.english.syntax.verbs.group import (
    OBJECT_STARTS,
    OPENERS,
    PRONOUNS,
    VerbGroup,
    after_adverbs,
    has_not,
    is_taken,
)
from memlab.extractor.model import Tense

_WISHES = listed("fun nice great good lovely wonderful")
_PRIMARY = {
    norm: (lemma, tense) for lemma, tenses in (("be", BE), ("have", HAVE), ("do", DO)) for norm, tense in tenses.items()
}


def auxiliary_group(words: Sequence[Word], index: int, before: int, last: VerbGroup | None) -> VerbGroup | None:
    """`before` is the nearest word before `index` that is no adverb."""
    previous, following = words[before], words[after_adverbs(words, index)]
    norm = _finite_form(words, index, before, following)
    # "I left St Mary's in July" has its verb already.
    is_possessive = words[index].norm == "'s" and previous.kind == CONTENT and following.norm not in ("been", "got")
    if norm is None or (
        is_possessive and following.kind != DETERMINER and not following.forms and is_taken(words, index, last)
    ):
        return None
    # "The dog lost its collar"
    is_its = words[index].text == "s" and previous.norm == "it"
    if is_its and last and last.head == index - 2 and last.lemma not in REPORTING:
        return None
    if norm == "be":
        return VerbGroup(index, index, "be", Tense.IMPERATIVE)
    if norm == "been":
        return _chain(words, VerbGroup(index, index, "be", Tense.PRESENT, perfect=True), "be", False)
    before_a_subject = following.kind in PRONOUNS or following.kind == DETERMINER
    inverted = before_a_subject and (previous.kind in OPENERS or _ends_a_wh_phrase(words, before))
    if norm in MODALS:
        return _chain(words, VerbGroup(index, index, norm, _modal_tense(words, index, norm), norm), "modal", inverted)
    lemma, tense = _PRIMARY[norm]
    asks = inverted and (
        following.kind in (SUBJECT, YOU) or words[LAST_WORD].norm == "?" or (following.kind == IT and lemma == "be")
    )
    group = _chain(words, VerbGroup(index, index, lemma, tense), lemma, asks)
    if norm == "do" and previous.kind == BREAK and not asks:
        if words[LAST_WORD].norm != "?" and (group.lemma not in REPORTING or group.lemma == "forget"):
            group.tense = Tense.IMPERATIVE
    elif norm == "have" and previous.kind in OPENERS and _WISHES & {following.norm, words[index + 2].norm}:
        group.tense = Tense.IMPERATIVE
    return group


def _finite_form(words: Sequence[Word], index: int, before: int, following: Word) -> str | None:
    """The auxiliary spelled out, or None where it is an infinitive, a possessive, a name or a noun."""
    word, previous = words[index], words[before]
    match word.norm:
        case "'s":
            return _apostrophe_s(words, index, previous, following)
        case "have" | "do" if previous.kind == TO:
            return None
        case "be" | "being":
            return "be" if word.norm == "be" and previous.kind == BREAK else None
        case "am" if previous.kind == NUMBER:
            return None
        case "'d":
            is_had = following.norm == "been" or following.forms & (PARTICIPLE | BASE) == PARTICIPLE
            return "had" if is_had else "would"
        case norm if norm in MODALS and following.norm != "be":
            is_noun = previous.kind in (DETERMINER, PREPOSITION, TO) and before == index - 1
            is_name = word.text.istitle() and following.kind not in PRONOUNS and not following.forms & BASE
            return None if (is_noun and following.norm != "have") or is_name else norm
    return word.norm


def _apostrophe_s(words: Sequence[Word], index: int, previous: Word, following: Word) -> str | None:
    may_be_its = words[index].text == "s" and previous.norm == "it" and following.kind in (CONTENT, ADJECTIVE, NUMBER)
    if may_be_its and not _completes_it_is(words, index):
        return None
    if previous.kind not in PRONOUNS and previous.kind != WH and not _is_verb_after_noun(words, index, following):
        return None
    return "has" if following.norm in ("been", "got", "had") or _has_object(words, index) else "is"


def _completes_it_is(words: Sequence[Word], index: int) -> bool:
    """Whether "its" was meant as "it's", though no article follows."""
    after, beyond = words[index + 1], words[index + 2]
    return after.kind in (ADVERB, NOT) or after.norm == "going" or beyond.kind in OPENERS or beyond.kind == TO


def _is_verb_after_noun(words: Sequence[Word], index: int, following: Word) -> bool:
    """As in "Sam's been ill", and not "Sam's bike"."""
    before, after = words[index - 1], words[index + 1]
    if after.norm == "<time>" and before.kind == CONTENT:
        return following.kind in OPENERS or following.kind == PREPOSITION
    if before.norm == "let" or (before.kind == ADVERB and before.timely):
        return False
    if following.norm not in ("been", "got") and _is_an_owner(words, index - 1):
        return False
    if following.norm in ("been", "got", "due") or following.kind in (DETERMINER, PREPOSITION) or after.kind == NOT:
        return True
    return following.forms == GERUND and (following.lemma in VERBS or words[index + 2].kind in (DETERMINER, TO, OBJECT))


def _is_an_owner(words: Sequence[Word], noun: int) -> bool:
    """As in "at the vet's in Thirsk", "a master's at Leeds" and "User's building"."""
    before = words[noun - 1 - (words[noun - 1].kind == DETERMINER)]
    return words[noun].norm in ("user", "master", "bachelor") or before.norm in ("at", "to", "in")


def _has_object(words: Sequence[Word], index: int) -> bool:
    verb = after_adverbs(words, index)
    if not words[verb].forms & PARTICIPLE or words[verb].norm in ADJECTIVAL:
        return False
    return words[verb + 1].kind in OBJECT_STARTS or words[verb].lemma in ("live", "work", "go", "come", "leave")


def _modal_tense(words: Sequence[Word], index: int, modal: str) -> Tense:
    if modal in ("will", "shall"):
        return Tense.FUTURE
    could_not = modal == "could" and words[index + 1].kind == NOT
    could_not = could_not and (words[index + 2].norm != "be" or words[index + 3].forms & PARTICIPLE > 0)
    return Tense.PAST if could_not else Tense.PRESENT


def _ends_a_wh_phrase(words: Sequence[Word], index: int) -> bool:
    """As in "what time did", "how many days are"."""
    return index > 0 and words[index - 1].kind == WH and words[index].kind != SUBJECT


def _chain(words: Sequence[Word], group: VerbGroup, needs: str, inverted: bool) -> VerbGroup:
    """Follow auxiliaries to the main verb. `needs` is the kind of the last auxiliary."""
    group.inverted = inverted
    while needs:
        following = after_adverbs(words, group.head)
        if following > group.head + 1 and has_not(words, group.head, following):
            group.negated = True
        if inverted:
            following, inverted = _past_subject(words, following, needs), False
        word = words[following]
        if not _continues(group, needs, word):
            break
        group.head = following
        if word.norm in ("be", "been", "being"):
            group.lemma = needs = "be"
        else:
            group.lemma = "have" if needs == "have" and word.norm == "got" else word.lemma
            needs = "have" if word.norm == "have" and needs == "modal" else ""
    return group


def _continues(group: VerbGroup, needs: str, word: Word) -> bool:
    """Whether `word` has the form that the auxiliary takes. If so, `group` gains the aspect that it shows."""
    norm, forms = word.norm, word.forms
    if needs in ("modal", "do"):
        unknown = word.kind == CONTENT and not forms and (needs == "modal" or group.negated or group.inverted)
        return forms & BASE > 0 or norm in ("be", "used") or unknown
    if needs == "have" and (forms & PARTICIPLE or norm == "been" or forms == PAST):
        group.perfect = norm != "got"
    elif needs == "be" and (forms & GERUND or norm == "being"):
        group.progressive = True
    elif needs == "be" and forms & PARTICIPLE and norm not in ADJECTIVAL:
        group.passive = True
    else:
        return False
    return True


def _past_subject(words: Sequence[Word], index: int, needs: str) -> int:
    if words[index].kind in (SUBJECT, YOU) or words[index].norm in ("it", "there"):
        return after_adverbs(words, index)
    wanted = BASE if needs in ("modal", "do") else PARTICIPLE | GERUND
    for position in range(index + 1 + (words[index].kind == DETERMINER), index + 6):
        word = words[position]
        if word.forms & wanted or word.norm in ("be", "been"):
            return position
        if word.kind not in (CONTENT, ADJECTIVE, ADVERB):
            break
    return index


def look_past_to(words: Sequence[Word], group: VerbGroup) -> None:
    """Makes auxiliaries of "used to" and "going to"."""
    if words[group.head + 1].kind != TO:
        return
    verb = after_adverbs(words, group.head + 1)
    if _is_used_to(words[group.head], group, words[verb]):
        group.used_to, group.tense = True, Tense.PAST
    elif _is_going_to(words[group.head], words[verb], words[verb + 1]):
        group.going_to, group.progressive = True, False
        group.tense = Tense.PAST if group.tense == Tense.PAST else Tense.FUTURE
    else:
        return
    if words[verb].kind in (CONTENT, AUXILIARY):
        group.head, group.lemma = verb, words[verb].lemma
        if words[verb].norm == "be":
            _chain(words, group, "be", False)


def _is_used_to(head: Word, group: VerbGroup, verb: Word) -> bool:
    """Not as in "is used to cut wood", or "got used to it"."""
    if head.norm != "used" and not (head.norm == "use" and (group.tense == Tense.PAST or verb.norm == "be")):
        return False
    takes_a_noun = verb.forms & GERUND or verb.kind in OBJECT_STARTS or verb.kind == SUBJECT
    return not (group.passive or group.perfect or takes_a_noun)


def _is_going_to(head: Word, verb: Word, after: Word) -> bool:
    """Not as in "going to Rome"."""
    if head.norm != "going":
        return False
    takes_an_object = verb.kind == CONTENT and not verb.capital and after.kind in (DETERMINER, OBJECT, IT)
    return (
        verb.norm in ("be", "have") or verb.forms & BASE > 0 or head.text.lower() in ("gon", "fin") or takes_an_object
    )
