"""Times that are given as an example, or as one of several choices."""

import re
from functools import lru_cache

from memlab.extractor.english.context.signs import WRITERS, is_personal, length_of_sentence
from memlab.extractor.english.context.untold.table import veto
from memlab.extractor.english.lexicon import function_words as kinds
from memlab.extractor.english.syntax.spots import NOT_BEHIND, Frame, Spot
from memlab.extractor.times.when import Family

_SHOWING = re.compile(
    r"\b(?:examples?|samples?|templates?|usage|syntax|shorthand|defaults?|hypothetical|scenario|starters|ice-?breakers?"
    r"|(?:accepted|supported|valid|allowed|possible) \w+s)\b",
    re.I,
)
_ITEM_OF_ONE_PHRASE = re.compile(r"^ *[-*] (?:\d+ \w+ ago|yesterday) *$", re.MULTILINE)


@veto()
def given_as_an_example(at: Spot) -> bool:
    """Fires: Pick a day, e.g. 3 June 2026 | For example, the trial ends on Friday | It reads words such as tomorrow
    Fires: We rest one day (Sunday, for example) | Affected: [e.g., the report (sent today)]
    Fires: For example, the job that you set up in the second step of this guide runs on 1 June
    Fires: It wrote wrong dates (e.g. 2025-07-15)
    Spares: For example, Ann left on Friday | It is such a mess tomorrow | The example ships on Friday
    Spares: I cry at things such as the sad old film last night | Last night, for example, I saw a deer"""
    if not at.sentence_has({"e.g.", "e.g", "eg", "example", "instance", "such", "including"}):
        return False
    if at.before.norm in ("e.g.", "e.g") and at.phrase.lead is None:
        return True
    opened = " ".join(at.norms[: at.first]).rpartition("]")[2]
    if "[ e.g." in opened or (at.norms[at.stop : at.stop + 3] == (",", "for", "example") and at.frame != Frame.BEHIND):
        return True
    if at.frame == Frame.BEHIND:
        return False
    if at.norms[:2] in (("for", "example"), ("for", "instance")) and not at.sentence_has(WRITERS):
        return True
    # What the writer tells of their own life is so, though it is also an example.
    before = " ".join(at.norms[max(at.first - (3 if at.sentence_has({"i", "my"}) else 12), 0) : at.first])
    return (
        re.search(
            r"\b(?:e\.?g\b|for (?:example|instance)|such as|example :|(?:forms|formats|values) , including)", before
        )
        is not None
    )


@veto()
def under_a_heading_of_examples(at: Spot) -> bool:
    """Fires: A sample menu:\\n- Monday: soup | ## Examples\\n\\nI left yesterday | Usage:\\n\\n- Ends 3 June 2026
    Fires: Accepted values: yesterday, in 2 weeks | Here are a few short and simple examples:\\n- I left yesterday
    Spares: Plans:\\n- Monday: soup | ## Examples\\n\\nThe war ended in 1945
    Spares: # Related notes with a template function\\n\\nI added it yesterday"""
    label = " ".join(at.norms[: at.norms.index(":")][-3:]) if ":" in at.norms[: at.first] else ""
    shown = f"{at.place.column or at.place.under} {label}".strip()
    is_a_label = at.place.lead_in or len(shown.split()) <= 3 + len(label.split())
    if not (shown and is_a_label and _SHOWING.search(shown[-50:])):
        return False
    return not at.is_explicit or at.frame != Frame.BEHIND


@veto(frame=Frame.VERBLESS, family=(Family.OFFSET, Family.WAIT))
def list_of_phrases(at: Spot) -> bool:
    """Fires: Try: yesterday, in 2 weeks, next year, tomorrow
    Spares: Dentist tomorrow, gym next Friday, then Rome next week | Tomorrow, maybe
    Spares: I can come, tomorrow, next week, or next month
    Spares: Plans: tomorrow the dentist, next week Rome, next year Oslo | Trips: March 2025; June 2025; May 2026"""
    return (
        len(at.others) >= 2
        and at.before.kind in (kinds.COMMA, kinds.BREAK)
        and at.after.kind in (kinds.COMMA, kinds.BREAK)
    )


@lru_cache(maxsize=1)
def _lists_phrases(message: str) -> bool:
    return _ITEM_OF_ONE_PHRASE.search(message) is not None


@veto(frame=Frame.VERBLESS, lead=None)
def item_in_a_list_of_phrases(at: Spot) -> bool:
    """Fires: It reads:\\n- 2 weeks ago\\n- yesterday 5pm\\n- 2024-03-25
    Spares: I can come:\\n- 3 June\\n- 5 June | Notes:\\n- Ann left 2 weeks ago\\n- 2026-03-25"""
    return at.place.is_item and length_of_sentence(at) == 0 and _lists_phrases(at.message)


@veto(family=Family.OFFSET, lead=None, before="( , +", after=", ) +")
def choices_in_brackets(at: Spot) -> bool:
    """Fires: It reads dates (yesterday, last week, etc.) | Added the cards (Today, Week, Total)
    Fires: Read the notes (today + yesterday)
    Spares: I rang Ann (yesterday) | I rang Ann (yesterday, I think) | I rang Ann, yesterday, and today"""
    opened, closed = at.norms[: at.first].count("("), at.norms[: at.first].count(")")
    beside = at.earlier(2) if at.after.norm == ")" else at.later(2)
    is_in_a_list = (at.before.norm, at.after.norm) != ("(", ")") and (
        beside.cue or beside.norm in ("last", "this", "next")
    )
    return opened > closed and (is_in_a_list or (at.opening.capital and at.after.norm == "," and beside.text.istitle()))


@veto(before="(", after=")")
def gloss_on_a_shorthand(at: Spot) -> bool:
    """Fires: Try 3d (3 days ago)
    Spares: I rang Ann (3 days ago) | I got an A (3 days ago) | I ran 5 miles (3 days ago)
    Spares: (I ran a 5 k race yesterday) | I ran 5 k (yesterday, I think)"""
    return at.earlier(3).kind == kinds.NUMBER and len(at.earlier(2).norm) == 1


@veto(before="say", frame=NOT_BEHIND)
def for_the_sake_of_argument(at: Spot) -> bool:
    """Fires: Pick two days, say April 1
    Spares: They say April 1 | Meet there, say Friday"""
    return at.earlier(2).kind in (kinds.COMMA, kinds.BREAK) and not is_personal(at) and at.cycle == "year"


@veto(before="like", lead=None)
def sample_of_a_format(at: Spot) -> bool:
    """Fires: A date like 2026-05-14 has a hyphen
    Spares: I like 2026-05-14 for the launch"""
    return at.earlier(2).norm in ("date", "dates", "value", "values", "string", "strings", "timestamp", "timestamps")
