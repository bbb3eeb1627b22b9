"""Sayings that hold a time word and tell no time."""

import re
from collections.abc import Sequence

from memlab.extractor.english.syntax.tokens import Word

# Over the words' norms, with the phrase in square brackets. These end in the phrase, or run on past it.
_LEADING_UP = re.compile(
    r"""\b(?:(?:no|another|a\ (?:better|brighter|new))\ \[(?:tomorrow|today)
    | (?:leaders|world|stars|jobs|cities|youth|kids|technology)\ (?:\[of\ |of\ \[)(?:tomorrow|today|yesterday)
    | (?:like|born|(?:as\ if|like)\ it\ (?:was|were))\ (?:just\ |only\ )?\[yesterday
    | (?:seems?|feels?)\ (?:just\ |only\ )\[yesterday
    | (?:happy|good|merry|taco|casual|throwback)\ \[
      (?!in|on|for|until|through|by|to|since|today|tomorrow|this|last|next|yesterday|tonight|at|from|after|before|all|over)
    | here\ \[today\]\ ,?\ ?gone | gone\ \[tomorrow\]\ \.
    | (?:are|is)\ \[tomorrow\]\ 's\ (?!date|meeting|plan|agenda)
    | (?:who|where|what)\ (?:i|we|you|he|she|it|they)\ (?:am|are|is|'s)\ \[today)""",
    re.VERBOSE,
)
_LEADING_ON = re.compile(
    r"""tomorrow\]\ (?:(?:is|'s)\ (?:another|a\ new)\ day | never\ comes) | yesterday\]\ 's\ (?:news|man)\b
    | today\]\ 's\ (?:\w+\ )?(?:world|society|youth|kids|economy|market|standards|age|money|climate|consumers)
    | today\]\ 's\ (?:day|fast|digital|modern|young|children|teens|generation)
    | (?:sunday|monday|monday\ morning|friday)\]\ (?:best|school|roast|drivers?|league|scaries|blues|quarterbacks?
      |feeling|person|motivation|vibes|mood|funday)
    | (?:night|morning)\]\ (?:person|owl)
    | overnight\]\ (?:success|oats|bag|shipping|delivery|stay|guests?)""",
    re.VERBOSE,
)
_BEFORE = frozenset(re.findall(r"[a-z]{2,}|'s", _LEADING_UP.pattern))
_AFTER = frozenset(re.findall(r"[a-z]{2,}|'s", _LEADING_ON.pattern))


def is_idiom(words: Sequence[Word], first: int, stop: int) -> bool:
    last = words[stop - 1].norm
    if last == "13th":
        return [word.norm for word in words[first:stop]] == ["friday", "the", "13th"]
    if last[-3:] != "day" and last not in ("tomorrow", "overnight", "morning", "night", "year", "season"):
        return False
    if words[first - 1].norm not in _BEFORE and words[stop].norm not in _AFTER and words[stop].norm[:-1] not in _AFTER:
        return False
    parts = (words[max(first - 5, 0) : first], words[first:stop], words[stop : stop + 4])
    text = "{} [{}] {}".format(*(" ".join([word.norm for word in part]) for part in parts))
    return bool(_LEADING_UP.search(text) or _LEADING_ON.search(text))
