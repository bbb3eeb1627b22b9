"""The tense of a verb that has no auxiliary. Most such words are nouns too, so their neighbours decide.

Each function returns a tense, or None where the word is no finite verb. `last` is the verb group before it.
"""

from collections.abc import Sequence

from memlab.extractor.english.lexicon import listed
from memlab.extractor.english.lexicon.function_words import (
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
    HAVE,
    IT,
    MARK,
    MODALS,
    NUMBER,
    OBJECT,
    PREPOSITION,
    SUBJECT,
    SUBORDINATOR,
    TO,
    WH,
    YOU,
)
from memlab.extractor.english.lexicon.inflection import ADJECTIVAL, BASE, GERUND, PARTICIPLE, PAST, THIRD, VERBS
from memlab.extractor.english.lexicon.verb_classes import INTENDING, LINKING, REPORTING, SCHEDULED
from memlab.extractor.english.syntax.tokens import Word
from memlab.extractor.english.syntax.verbs.group import CLOSERS, OBJECT_STARTS, OPENERS, PRONOUNS, VerbGroup, is_taken
from memlab.extractor.model import Tense

_FINITE = frozenset({*BE, *HAVE, *DO, *MODALS, "'d"})
_BEFORE_NOUNS = frozenset({DETERMINER, PREPOSITION, TO, OBJECT})
_PLURAL = listed("people children men women police staff these those")
_CAUSATIVE = listed("let make help see hear watch have")
_TAKING_NO_CLAUSE = listed("prefer want use need require avoid dislike allow")
_ONLY_SCHEDULED = SCHEDULED - listed("play plan visit vote present run host release transfer face ship")
_OF_THE_SPEAKER = listed("hope love need want miss feel hate wish think appreciate bet guess thank recommend")
_BEFORE_CAUSING = listed("to will can should must please")
_OF_A_DEED = listed("recently finally successfully officially previously eventually accidentally also immediately")
_PARTICLES = listed("up out down off back away over")


def lone_tense(words: Sequence[Word], index: int, before: int, last: VerbGroup | None) -> Tense | None:
    """`before` is the nearest word before `index` that is no adverb."""
    word, previous, following = words[index], words[before], words[index + 1]
    forms, kind = word.forms, previous.kind
    if previous.norm == "last" and words[before - 1].kind in (SUBJECT, YOU, WH) and forms & PAST:
        return Tense.PAST
    if word.kind != CONTENT or ((following.norm == "-" or previous.norm == "-") and MARK in (following.kind, kind)):
        return None
    if words[index - 1].norm == "longer" and words[index - 2].norm == "no" and not (last and last.head == before):
        return Tense.PAST if forms & PAST else Tense.NONE if forms & GERUND else Tense.PRESENT
    if kind in _BEFORE_NOUNS and not (before < index - 1 and words[index - 1].timely):
        return None
    if kind == SUBJECT:
        is_a_questions = last is not None and last.inverted and last.head == before - 1
        return None if is_a_questions else _after_pronoun(word, previous, following)
    if forms & PARTICIPLE and forms & PAST and _is_only_a_participle(words, index):
        return None
    if kind in OPENERS or (kind == MARK and before == 0):
        return _opening(words, index, previous, last)
    if word.text.istitle() and (previous.capital or following.capital) and not (forms == THIRD and word.lemma in VERBS):
        return None
    if forms & PAST and ((tense := _past_after_noun(words, index, previous, last)) or not forms & BASE):
        return tense
    if kind in (YOU, IT):
        return _after_you_or_it(words, index, before, last)
    if forms & GERUND:
        takes_a_noun = following.kind == CONTENT and not (word.lemma in LINKING and following.forms & PARTICIPLE)
        fresh = last is None or (words[before - 1].kind == COMMA and following.norm == "<time>")
        return Tense.NONE if fresh and not takes_a_noun and not _finite_ahead(words, index) else None
    return _present_after_noun(words, index, previous, last) if kind in (CONTENT, NUMBER, MARK) else None


def _is_only_a_participle(words: Sequence[Word], index: int) -> bool:
    """As in "based on", "ethically sourced wool", "to be done", and "will have it signed and faxed"."""
    word, previous, following = words[index], words[index - 1], words[index + 1]
    if (word.norm, following.norm) == ("based", "on") or previous.norm in ("be", "being", "get", "getting"):
        return True
    if (
        previous.norm.endswith("ly")
        and following.is_noun
        and words[index - 2].kind in (COORDINATOR, COMMA, PREPOSITION)
    ):
        return previous.norm not in _OF_A_DEED
    for position in range(index - 2, max(index - 9, 0), -1):
        earlier = words[position]
        if earlier.kind in (SUBJECT, BREAK, COMMA, SUBORDINATOR, WH) or earlier.norm in ("but", "that", "so"):
            break
        if earlier.norm == "getting" or (
            earlier.norm in ("get", "have") and words[position - 1].norm in _BEFORE_CAUSING
        ):
            return words[position + 1].kind in OBJECT_STARTS or words[position + 1].norm in ("that", "those", "these")
    return False


def _is_plural(word: Word) -> bool:
    norm = word.norm
    return norm in _PLURAL or (word.kind == CONTENT and norm[-1] == "s" and norm[-2:] not in ("ss", "us"))


def _finite_ahead(words: Sequence[Word], index: int) -> bool:
    """Whether a surer verb comes before the clause can have ended."""
    after = words[index + 1]
    if after.forms & PAST and words[index + 2].kind != CONTENT and words[index].lemma not in LINKING:
        return True
    for position in range(index + 1, len(words)):
        word = words[position]
        if word.kind in OPENERS or word.kind in PRONOUNS or word.kind == TO:
            return False
        if word.norm in _FINITE or word.forms == PAST:
            return True
        if word.kind == DETERMINER and words[position - 1].kind != PREPOSITION:
            return False
    return False


def _after_pronoun(word: Word, pronoun: Word, following: Word) -> Tense | None:
    forms = word.forms
    if forms & PAST:
        is_gotta = word.norm == "got" and following.kind == TO and following.text.lower() != "to"
        return Tense.PRESENT if is_gotta else Tense.PAST
    if forms & GERUND:
        return Tense.NONE
    if forms == PARTICIPLE:
        return Tense.PAST
    agrees = (pronoun.norm in ("he", "she")) == word.norm.endswith("s") and word.norm != "guys"
    return Tense.PRESENT if forms or agrees else None


def _after_you_or_it(words: Sequence[Word], index: int, before: int, last: VerbGroup | None) -> Tense | None:
    word, pronoun, governor, following = words[index], words[before], words[before - 1], words[index + 1]
    is_object = (
        governor.kind in (PREPOSITION, TO)
        or governor.lemma in ("let", "make", "help")
        or (last is not None and last.head == before - 1 and last.lemma not in REPORTING)
    )
    if is_object and pronoun.norm != "that":
        return None
    determines = pronoun.norm in ("this", "that", "these", "those") and word.lemma not in VERBS
    if determines and (following.kind == AUXILIARY or following.norm == "of"):
        return None
    plural = pronoun.kind == YOU or pronoun.norm in _PLURAL or (pronoun.norm == "that" and _is_plural(governor))
    return Tense.PRESENT if (word.forms & THIRD and pronoun.kind == IT) or (word.forms & BASE and plural) else None


def _present_after_noun(words: Sequence[Word], index: int, noun: Word, last: VerbGroup | None) -> Tense | None:
    word, following = words[index], words[index + 1]
    if word.norm == "like" or noun.norm == "/" or following.norm in _FINITE or following.norm == "of":
        return None
    forms, plural = word.forms, _is_plural(noun)
    agrees = (forms & THIRD and (not plural or noun.capital)) or (forms & BASE and plural)
    if word.lemma in VERBS:
        is_caused = forms & BASE and last and last.lemma in _CAUSATIVE and is_taken(words, index, last)
        ends_an_object = last and last.lemma in _TAKING_NO_CLAUSE and last.head == index - 2  # "prefers squash merges"
        return Tense.PRESENT if (agrees or forms & THIRD) and not (is_caused or ends_an_object) else None
    if not agrees or following.kind in CLOSERS or is_taken(words, index, last) or _finite_ahead(words, index):
        return None
    return Tense.PRESENT


def _past_after_noun(words: Sequence[Word], index: int, previous: Word, last: VerbGroup | None) -> Tense | None:
    """Tells "the team signed it" from "a form signed by her"."""
    word, following = words[index], words[index + 1]
    if previous.kind == AUXILIARY or (previous.lemma in LINKING and last is not None and words[last.head] is previous):
        return None
    taken, has_object = is_taken(words, index, last), following.kind in OBJECT_STARTS
    if not has_object and (word.norm == "compared" or (taken and word.norm in ("named", "called"))):
        return None
    if not word.forms & PARTICIPLE:
        return Tense.PAST if word.norm not in ADJECTIVAL or has_object else None
    if following.norm == "by" and words[index + 2].kind != NUMBER:
        return None
    if _is_adjective(word) and previous.kind == CONTENT and following.kind != DETERMINER:
        return None
    if previous.kind in (YOU, IT):
        is_an_object = taken and words[index - 2].forms and words[index - 2].norm not in ("hear", "know", "glad")
        return None if is_an_object or (word.forms & BASE and previous.kind == YOU) else Tense.PAST
    if previous.kind == ADJECTIVE and following.kind == CONTENT:
        return None
    if word.forms & BASE and (following.norm == "of" or (_is_plural(previous) and word.lemma == "come")):
        return None
    if taken and not (has_object and word.forms == PAST | PARTICIPLE):
        return None
    return Tense.PAST if has_object or word.lemma in REPORTING or not _finite_ahead(words, index) else None


def _is_adjective(word: Word) -> bool:
    return word.norm in ADJECTIVAL and word.norm not in ("married", "retired")


def _opening(words: Sequence[Word], index: int, previous: Word, last: VerbGroup | None) -> Tense | None:
    """A verb with nothing before it in its clause: a dropped or shared subject, or a command."""
    word, following = words[index], words[index + 1]
    forms = word.forms
    if previous.norm in ("who", "which", "what", "whoever"):
        if (following.norm in _FINITE and previous.norm != "what") or forms & GERUND:
            return None
        return Tense.PAST if forms & PAST else Tense.PRESENT if forms & (BASE | THIRD) else None
    if (following.norm in _FINITE and word.lemma not in REPORTING) or following.norm in ("of", ":"):
        return None
    if forms & GERUND:
        return Tense.NONE if _opens_alone(words, index, previous, last) and not _finite_ahead(words, index) else None
    if word.norm == "got" and following.text.lower() == "ta":
        return Tense.PRESENT
    if previous.kind in (SUBORDINATOR, WH):
        has_subject = index == 1 or words[index - 2].kind in (CONTENT, SUBJECT)
        return Tense.PAST if previous.norm == "once" and forms & PAST and has_subject else None
    shared = last if previous.kind in (COORDINATOR, COMMA) else None
    if forms & PAST and not (forms & BASE and shared and shared.tense != Tense.PAST):
        return _opening_past(words, index, previous, shared)
    if word.norm == "hope" and previous.kind == BREAK and following.kind not in OPENERS:
        return Tense.PRESENT
    if word.lemma not in VERBS and _is_a_subject(words, index):
        return None
    if forms & THIRD:
        return Tense.PRESENT if _opens_in_third_person(words, index, shared) else None
    if forms == PARTICIPLE:
        return None if shared or word.norm == "given" else Tense.PAST
    return _opening_base(words, index, previous, shared) if forms & BASE else None


def _opens_alone(words: Sequence[Word], index: int, previous: Word, last: VerbGroup | None) -> bool:
    """As in "Flying home on Friday"."""
    if last is None:
        return previous.kind != SUBORDINATOR
    if previous.kind != COMMA:
        return previous.kind == BREAK
    if words[last.first - 1].kind in (BREAK, COMMA):
        acknowledges = words[last.head].norm == "got" and index - last.head == 3
        return (acknowledges or _has_a_time(words, 0, index)) and _has_a_time(words, index, len(words))
    return words[index + 1].timely and words[last.first - 1].norm in ("i", "we")


def _has_a_time(words: Sequence[Word], first: int, stop: int) -> bool:
    return any(word.norm == "<time>" for word in words[first:stop])


def _is_a_subject(words: Sequence[Word], index: int) -> bool:
    """As in "Work starts at nine"."""
    following = words[index + 1]
    before_a_verb = following.kind == CONTENT and following.forms & (PAST | THIRD) > 0 and following.forms != THIRD
    return following.kind in CLOSERS or before_a_verb or _finite_ahead(words, index)


def _opening_past(words: Sequence[Word], index: int, previous: Word, shared: VerbGroup | None) -> Tense | None:
    word, following = words[index], words[index + 1]
    if following.norm in ("by", "via") or words[index - 1].norm in ("highly", "very", "well"):
        return None
    if _is_adjective(word) and following.kind not in OBJECT_STARTS:
        return None
    if shared and shared.perfect and _has_a_time(words, shared.head, index):
        return Tense.PAST
    if shared and (shared.passive or (shared.perfect and previous.kind == COORDINATOR)) and word.forms & PARTICIPLE:
        return Tense.PAST if shared.tense == Tense.PAST else None
    if word.forms & BASE and word.lemma != "quit":
        commands = word.lemma in ("let", "put", "set", "read", "reset") and following.kind != PREPOSITION
        return Tense.IMPERATIVE if commands and not (shared and shared.tense == Tense.PAST) else Tense.PAST
    if following.kind != CONTENT:
        return Tense.PAST
    # "Haunted trail opens on Friday"
    beyond = words[index + 2]
    is_timetabled = beyond.forms == THIRD and beyond.lemma in _ONLY_SCHEDULED and words[index + 3].norm == "<time>"
    return None if is_timetabled or _finite_ahead(words, index) else Tense.PAST


def _opens_in_third_person(words: Sequence[Word], index: int, shared: VerbGroup | None) -> bool:
    """As in "Works at a bank and plans to leave"."""
    word, following = words[index], words[index + 1]
    if shared is None or word.lemma in VERBS:
        return True
    if (following.norm == "<time>" and word.lemma in _ONLY_SCHEDULED) or (
        following.kind == TO and word.lemma in INTENDING
    ):
        return True
    first = words[shared.first]
    if not first.norm.endswith("s"):
        return False
    runs_parallel = shared.lemma != "be" and following.kind == PREPOSITION and first.forms & THIRD > 0
    return following.kind in OBJECT_STARTS or following.kind == TO or runs_parallel


def _opening_base(words: Sequence[Word], index: int, previous: Word, shared: VerbGroup | None) -> Tense | None:
    word, following = words[index], words[index + 1]
    noun_too = word.lemma not in VERBS
    modifies = following.kind in (CONTENT, ADVERB, AUXILIARY, NUMBER)
    if noun_too and modifies and previous.kind != BREAK and words[index - 1].kind != ADVERB:
        return None
    if shared and previous.kind == COORDINATOR and shared.tense != Tense.PAST:
        infinitive = shared.first != shared.head or any(word.kind == TO for word in words[shared.head : index])
        return None if shared.tense == Tense.NONE or (infinitive and previous.norm in ("and", "or")) else shared.tense
    if shared and shared.tense == Tense.PAST and previous.norm in ("and", "or"):
        return None
    if word.lemma in _OF_THE_SPEAKER:
        return Tense.PRESENT
    is_a_deed = words[index + 2].forms & (PAST | BASE) == PAST and words[index + 3].norm in ("to", "from")
    if following.kind == CONTENT and is_a_deed and words[index + 4].kind == NUMBER:
        return None  # "Serve speed rose to 82 mph"
    has_object = following.kind in OBJECT_STARTS or following.kind == SUBJECT
    commands = not noun_too or has_object or words[index - 1].norm == "please" or following.norm in _PARTICLES
    return Tense.IMPERATIVE if commands else None
