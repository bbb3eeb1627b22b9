"""A slip that is put right: "sorry, I meant Lausanne", "it's 7, not 6". What was said before was never true."""

from collections.abc import Sequence

from memlab.extractor.english.lexicon import listed
from memlab.extractor.english.lexicon.function_words import ADJECTIVE, BREAK, COMMA, CONTENT, NUMBER
from memlab.extractor.english.statements.rules import phrases
from memlab.extractor.english.statements.things import is_a_name, joined, stem_in_use
from memlab.extractor.english.syntax.tokens import Word
from memlab.extractor.model import ANYONE, Change, Relation, Statement, Tier

CUES = phrases("""i meant, typo, correction, misspoke, mistyped, my mistake, my bad, scratch that, got that wrong,
    i was wrong, corrected, clarified, actually, sorry, oops""")
LINKS = ("I'm flying to Geneva.", "Sorry, I meant Lausanne.")
SPARES = ("I'm flying to Geneva.", "Sorry, I meant to call you from Lausanne.")

_OWNING_UP = phrases("""i meant, typo, correction, misspoke, mistyped, my mistake, my bad, scratch that, got that wrong,
    i was wrong, corrected, make that""")
_HEDGES = listed("sorry actually oops wait clarified")
_SIGNS = _HEDGES | listed("meant typo correction misspoke mistyped mistake bad scratch wrong corrected")
_WEEKDAYS = listed("monday tuesday wednesday thursday friday saturday sunday")


def shape_of(word: Word) -> str:
    """What a slip and its correction have in common."""
    if word.kind == NUMBER or word.text[:1].isdigit():
        return "#number"
    if word.cue and word.capital:
        return "#weekday" if word.norm in _WEEKDAYS else "#month"
    return "#name" if word.kind == CONTENT and is_a_name(word) else ""


def correction_in(words: Sequence[Word], norms: Sequence[str]) -> Statement | None:
    if _SIGNS.isdisjoint(norms):
        return None
    text = f" {' '.join(norms)} "
    owns_up = any(f" {sign} " in text for sign in _OWNING_UP) and " meant to " not in text.replace("meant to say", "")
    told = [word for word in words if word.norm not in _SIGNS and word.norm != "user"]
    wrong = _denied(told)
    if not (owns_up or (wrong and not _HEDGES.isdisjoint(norms))):
        return None
    if wrong:
        stop = next(index for index, word in enumerate(told) if word is wrong[0])
        told = (
            told[:stop]
            if any(map(shape_of, told[1:stop])) or not any(map(shape_of, told[stop + len(wrong) :]))
            else told[stop + len(wrong) :]
        )
    right = [word for index, word in enumerate(told) if shape_of(word) and (index or word is not words[0])]
    if not (right or wrong):
        return None
    value, needs = joined(map(stem_in_use, right[-1:])), joined(map(stem_in_use, wrong))
    kind = shape_of(right[-1]) if right else ""
    return Statement(
        ANYONE, Relation.OTHER, value, Change.CORRECTS, "correction", needs=needs, kind=kind, force=Tier.SURE
    )


def _denied(words: Sequence[Word]) -> list[Word]:
    """What follows ", not"."""
    for index in range(1, len(words)):
        if words[index].norm == "not" and words[index].text.lower() == "not":
            is_a_contrast = words[index - 1].kind in (COMMA, BREAK, CONTENT, NUMBER)
            wrong = []
            for word in words[index + 1 : index + 6] if is_a_contrast else ():
                if word.kind in (COMMA, BREAK) or word.norm in ("as", "like", "but"):
                    break
                wrong += [word] * (word.kind in (CONTENT, NUMBER, ADJECTIVE))
            return wrong
    return []
