"""A slip that is put right: "sorry, I meant Lausanne", "it's 7, not 6". What was said before was never true."""

import re
from collections import defaultdict
from collections.abc import Sequence
from itertools import groupby, pairwise

from msgspec.structs import replace

from memlab.extractor.english.lexicon import listed
from memlab.extractor.english.lexicon.function_words import ADJECTIVE, BREAK, COMMA, COORDINATOR, DETERMINER, WH
from memlab.extractor.english.statements.plainness import LONGEST_MEMORY
from memlab.extractor.english.statements.rules import phrases
from memlab.extractor.english.statements.terms import is_telling, stem_in_use, term
from memlab.extractor.english.statements.things import joined
from memlab.extractor.english.syntax.tokens import EDGE, Word, tokenize
from memlab.extractor.model import A_NAME, ANYONE, Change, Relation, Statement, Tier

# By themselves these may tell of any mishap: "took the wrong bus".
_ERRORS = listed("""wrong wrongly incorrect mistake error mistaken typo correction clarified clarifies misread
    miscounted misheard misspoke mistyped misremembered misquoted misstated miscalculated""")
# These own up to a slip. After the hedges, the words must also say what was wrong: "actually it's 7, not 6".
CUES = phrases("""an error, my error, oops, i meant, he meant, she meant, they meant, user meant, corrected me, no wait,
    corrected himself, corrected herself, corrected themselves, my bad, scratch that, corrected that, corrected the,
    corrected an, corrected her, corrected his, corrected their, corrected earlier, make that, should have said,
    mixed up, mixed that up, did i say""")
CUES |= {"wait  no", *_ERRORS - {"error"}}
_WEAK_HEDGES = listed("actually really realised realized discovered found turns")
HEDGES = _WEAK_HEDGES | listed("sorry oops whoops wait clarified clarification corrected corrects")

_OWNING_UP = re.compile(
    r"""(?:^|[,:;.!—-]\ |(?<!what\ )\b(?:i|he|she|they|user)\ |\bwas\ a\ |
      \b(?:sorry|oops|wait|actually|quick|small|one)\ )
    (?:meant(?!\ to\ (?!say|type|write))|typo(?!\ in)|correction(?=\ (?:[:,—]|to\b|on\b))
      |should\ have\ said|misspoke|(?:had\ )?mistyped|misremembered|my\ (?:mistake|bad)
      |no\ ,?\ ?wait|wait\ ,\ no|scratch\ that|make\ that|got\ (?:that|it)\ wrong|was\ wrong|mixed\ (?:that\ )?up)\b
    | \bcorrected\ (?:that|me|us|\w+sel(?:f|ves)|(?:an?|the|her|his|their|earlier)\ (?:\w+\ ){0,3}:|(?:an\ )?earlier)
    | (?<!that\ )(?<!which\ )\b(?:gave|said|told\ you|wrote|typed|had)\ the\ wrong\b
    | \b(?:earlier|previous|above)\ (?:\w+\ ){1,6}was\ (?:wrong|incorrect|a\ mistake)""",
    re.VERBOSE,
)
_SIGNS = HEDGES | _ERRORS | listed("meant bad scratch make mixed should")
_LONGEST = 36
_NO_VALUES = _SIGNS | listed("dr mr mrs ms prof said say earlier note recorded")
_ASKING_BACK = "did i say "
_OF_AN_ERROR = re.compile("|".join([*sorted(_ERRORS), _ASKING_BACK])).search
_NO_SLIP = listed("no not nothing never went goes gone go by fixed")
_TELLING = listed("told said say wrote typed gave had")
_RECORDS = listed("my note notes figure entry earlier")
_BEING = listed("is are was were 's called actually dr")


def correction_in(words: Sequence[Word], norms: Sequence[str]) -> Statement | None:
    """Its value is what is right, its kind the shape of that, and `needs` what the words say was wrong."""
    if _SIGNS.isdisjoint(norms) or "?" in norms or len(norms) > _LONGEST:
        return None
    first, stop = _denied(words)
    wrong = _values(words[first:stop])
    owns_up: object = _OWNING_UP.search(" ".join(norms))
    right = [word for word in _values([*words[1:first], *words[max(stop, 1) :]]) if term(word).shape]
    # "Sorry, 1992" has nothing but the right value.
    owns_up = owns_up or (
        norms[0] in ("sorry", "oops", "whoops")
        and len(_values(words)) == 1
        and right
        and len(words) < 10
        and term(right[0]).is_figure
    )
    if wrong:
        shapes = {term(word).shape for word in wrong}
        right = [word for word in _values(words[1:first]) if term(word).shape in shapes]
    # "Actually I cook, not bake" may only be a contrast. A name or a figure is a slip.
    is_hedged = not (HEDGES if right and term(right[0]).shape else HEDGES - _WEAK_HEDGES).isdisjoint(norms[:first])
    if not (owns_up or (right and wrong and is_hedged)):
        return None
    value = [stem for stem in map(stem_in_use, right) if stem not in map(stem_in_use, wrong)]
    needs, kind = joined(map(stem_in_use, wrong)), term(right[-1]).shape if right else ""
    return Statement(
        ANYONE,
        Relation.OTHER,
        joined(value),
        Change.CORRECTS,
        "correction",
        core=joined(map(stem_in_use, _values(words))),
        needs=needs,
        kind=kind,
        force=Tier.SURE,
    )


def values_put_right(text: str) -> list[Statement]:
    """One for each shape of the values that a short text gives beside a word of error, and outside that word's phrase.

    "I misread the lease: it ends in 2028" has one, and "took the wrong bus at 9" none. They are only LIKELY
    corrections, which count if an earlier clause has another such value. `needs` has the old ones that are repeated.
    """
    if len(text) > LONGEST_MEMORY or not _OF_AN_ERROR(text.lower()) or text.endswith("?"):
        return []
    words = tokenize(text)
    parts = [list(part) for is_a_gap, part in groupby(words, _is_a_gap) if not is_a_gap]
    erring = [part for part in parts if _tells_of_an_error(part)]
    given, old = defaultdict[str, list[str]](list), list[str]()
    for part in parts if erring else ():
        norms = {word.norm for word in part}
        is_old = part in erring or "not" in norms or (bool(norms & {"told", "say"}) and not norms & _BEING)
        for before, word in pairwise([EDGE, *part]):
            stem, *_, shape = term(word)
            if is_old and shape != A_NAME:
                old += [stem] * bool(shape)
            elif shape and not is_old and (shape != A_NAME or before.norm in _BEING):
                given[shape].append(stem)
    told = Statement(ANYONE, Relation.OTHER, "", Change.CORRECTS, "another value after an error", force=Tier.LIKELY)
    core = joined(map(stem_in_use, [*_values(words), *(word for word in words if word.kind == ADJECTIVE)]))
    return [replace(told, value=joined(new), core=core, needs=joined(old), kind=shape) for shape, new in given.items()]


def _is_a_gap(word: Word) -> bool:
    return word.kind in (COMMA, BREAK, COORDINATOR, WH) or word.norm == "that"


def _tells_of_an_error(words: Sequence[Word]) -> bool:
    """In what was said. "A mistake" and "the wrong bus" may be in anything, so they need a word that shows it."""
    norms = {word.norm for word in words}
    if not _NO_SLIP.isdisjoint(norms):
        return False
    if norms & {"mistake", "error"}:
        return bool(norms & _RECORDS) and not norms & {"made", "make"}
    if any(before.kind == DETERMINER and word.norm in ("wrong", "incorrect") for before, word in pairwise(words)):
        return bool(norms & _TELLING)
    return bool(norms & _ERRORS) or " ".join(word.text.lower() for word in words).startswith(_ASKING_BACK)


def _values(words: Sequence[Word]) -> list[Word]:
    return [word for word in words if is_telling(word) and word.norm not in _NO_VALUES]


def _denied(words: Sequence[Word]) -> tuple[int, int]:
    """The words after ", not", or none."""
    for index in range(1, len(words)):
        if words[index].text.lower() == "not" and (
            words[index - 1].kind in (COMMA, BREAK) or is_telling(words[index - 1])
        ):
            stop = index + 1
            while (
                stop < index + 6
                and words[stop].kind not in (COMMA, BREAK)
                and words[stop].norm not in ("as", "like", "but")
            ):
                stop += 1
            return index + 1, stop
    return 0, 0
