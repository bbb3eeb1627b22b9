"""A slip that is put right: "sorry, I meant Lausanne", "it's 7, not 6". What was said before was never true."""

import re
from collections.abc import Sequence

from memlab.extractor.english.lexicon import listed
from memlab.extractor.english.lexicon.function_words import BREAK, COMMA
from memlab.extractor.english.statements.rules import phrases
from memlab.extractor.english.statements.terms import is_telling, stem_in_use, term
from memlab.extractor.english.statements.things import joined
from memlab.extractor.english.syntax.tokens import Word
from memlab.extractor.model import ANYONE, Change, Relation, Statement, Tier

# These own up to a slip. After the hedges, the words must also say what was wrong: "actually it's 7, not 6".
CUES = phrases("""oops, i meant, he meant, she meant, they meant, user meant, corrected me, the wrong, no wait,
    corrected himself, corrected herself, corrected themselves, typo, correction, misspoke, mistyped,
    misremembered, my mistake, my bad, scratch that, got that wrong, got it wrong, i was wrong, corrected that,
    corrected the, corrected an, corrected her, corrected his, corrected their, corrected earlier, make that,
    should have said, mixed up, mixed that up, was wrong, was incorrect, was a mistake""")
CUES |= {"wait  no"}
HEDGES = listed("sorry actually oops whoops wait clarified clarification corrected corrects really")

_OWNING_UP = re.compile(
    r"""(?:^|[,:;.!—-]\ |(?<!what\ )\b(?:i|he|she|they|user)\ |\bwas\ a\ |
      \b(?:sorry|oops|wait|actually|quick|small|one)\ )
    (?:meant(?!\ to\ (?!say|type|write))|typo(?!\ in)|correction(?=\ (?:[:,—-]|to\b|on\b))
      |should\ have\ said|misspoke|(?:had\ )?mistyped|misremembered|my\ (?:mistake|bad)
      |no\ ,?\ ?wait|wait\ ,\ no|scratch\ that|make\ that|got\ (?:that|it)\ wrong|was\ wrong|mixed\ (?:that\ )?up)\b
    | \bcorrected\ (?:that|me|us|\w+sel(?:f|ves)|(?:an?|the|her|his|their|earlier)\ (?:\w+\ ){0,3}:|(?:an\ )?earlier)
    | (?<!that\ )(?<!which\ )\b(?:gave|said|told\ you|wrote|typed|had)\ the\ wrong\b
    | \b(?:earlier|previous|above)\ (?:\w+\ ){1,6}was\ (?:wrong|incorrect|a\ mistake)""",
    re.VERBOSE,
)
_SIGNS = HEDGES | listed("""meant typo correction misspoke mistyped misremembered mistake bad scratch wrong make mixed
    incorrect should""")
_LONGEST = 36
_NO_VALUES = _SIGNS | listed("dr mr mrs ms prof said say earlier note recorded")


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
    is_hedged = not (HEDGES if right and term(right[0]).shape else HEDGES - {"actually", "really"}).isdisjoint(
        norms[:first]
    )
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
