"""Dates that a clause has with no phrase of its own: from a word such as "just", or from the clause beside it."""

import re
from datetime import datetime, timedelta

from memlab.extractor.english.lexicon import listed
from memlab.extractor.english.lexicon.inflection import BASE, PARTICIPLE, PAST, inflection_of
from memlab.extractor.english.search_words import sentences_in, words_in
from memlab.extractor.model import Span
from memlab.temporal import Bound

# An account goes on from its date for at most this many sentences.
_SENTENCES_SHARING = 3

_JUST = re.compile(r"\bjust? (?!(?:wanted|thought|felt|needed|knew|had to|was|kept)\b)(\w+)", re.IGNORECASE)
_THIS_MOMENT = re.compile(r"\b(?:rn|atm|right now|just now|at the moment|as we speak)\b", re.IGNORECASE)
_A_PAST_DAY = re.compile(
    r""
    r"\b(?<!since )(?<!until )(?<!for )(?<!by )(?<!from )(?<!next )(?<!every )(?<!this )"
    r"(?:(?:the )?day before yesterday"
    r"|yesterday|yday|today|tonight|this (?:morning|afternoon|evening|arvo)|last (?:night|nite|week(?:end)?|month)"
    r"|(?:\w+|a (?:few|couple(?: of)?)) (?:day|week|month)s? ago|(?:on |last )?(?:mon|tues|wednes|thurs|fri|satur"
    r"|sun)day|(?:at|over) the weekend|on (?:the )?\d\d?(?:st|nd|rd|th)?(?: of)? [A-Z][a-z]+)\b(?!['’]s)",
    re.IGNORECASE,
)
_ASKS_WHAT_WAS = re.compile(r"\b(?:(?:did|were|(?:what|where|how)['’]?d) (?:you|u|ya)|how (?:was|did))\b", re.I)
_IN_PROGRESS = re.compile(r"\b\w{2,}in[g']?\b", re.IGNORECASE)
# What follows these is another matter, or happened at another time.
_ANOTHER_TIME = re.compile(
    r"\b(?:anyway|btw|by the way|oh,? and|in other news|unrelated|once|used to|ever|never|always|originally|before"
    r"|since|earlier|later|previously|back (?:then|when|in)|as a (?:kid|child|teen\w*)|when (?:i|we|he|she) w(?:as|ere)"
    r"|ago|growing up|recently|lately|the other day)\b"
    r"|(?:\bha(?:ve|s|d)|['’](?:ve|d))(?: \w+ly)? (?:\w+e[dn]|\w+ght|had|got)\b",
    re.IGNORECASE,
)
_POINTERS = listed("it its that this they them those these he she him her there one yes yeah yep no too")
_ADDING = listed("it that this was like just on lol haha btw tho")
_ALSO = re.compile(r"\balso\b", re.IGNORECASE)
_POINTS_BACK = re.compile(r"\W*(?:it|that|this) (?:was|happened)\b", re.IGNORECASE)


def as_told_after(words: str) -> str | None:
    """A sentence for the day that a fragment names, which has no verb to say that it is past: "Vet out yesterday"."""
    found = _A_PAST_DAY.search(words)
    return f"I did it {found[0]}" if found else None


def date_implied(clause: str, said_at: datetime, *, is_past: bool) -> Bound | None:
    """ "Just signed the lease" is of that day or the one before, and "making soup rn" of that day."""
    if not 1 < said_at.year < 9999:
        return None
    today, day = said_at.replace(hour=0, minute=0, second=0, microsecond=0), timedelta(days=1)
    if _THIS_MOMENT.search(clause) and (is_past or _IN_PROGRESS.search(clause)):
        return Bound(today, today, today + day, "day", "relative")
    if any(_is_a_past_form(verb, is_past) for verb in _JUST.findall(clause)):
        return Bound(today, today - day, max(said_at, today + timedelta.resolution), "day", "relative")
    return None


def _is_a_past_form(word: str, is_past: bool) -> bool:
    forms = inflection_of(word.lower())[0]
    return bool(forms & (PAST | PARTICIPLE)) and (is_past or not forms & BASE)


def is_an_afterthought(text: str) -> bool:
    """Whether a message only adds the day to the one before it: "yesterday", "that was on Friday lol"."""
    rest, found = _A_PAST_DAY.subn(" ", text)
    return bool(found) and "?" not in rest and _ADDING.issuperset(words_in(rest))


def last_question_in(text: str) -> str | None:
    """If the text ends with one about the past: "What did you do yesterday?"."""
    last = next((text[first:stop] for first, stop in sentences_in(text)[-1:]), "")
    return last if _ASKS_WHAT_WAS.search(last) else None


def points_back(text: str) -> bool:
    """Whether it leans on what was said before: by a word such as "it", or as a reply with no subject of its own."""
    words = words_in(text)
    return not _POINTERS.isdisjoint(words) or {"i", "my", "we", "our"}.isdisjoint(words)


def shares_date(text: str, dated: Span, other: Span) -> bool:
    """Whether a clause in the same tense tells of the same time: "I baked a pie last Friday and shared it"."""
    first, stop = min(dated[0], other[0]), max(dated[1], other[1])
    apart = len(sentences_in(text[first:stop])) - 1
    if other[0] < dated[0]:
        is_joined = not apart or (apart == 1 and _POINTS_BACK.match(text, dated[0]))
        return bool(is_joined) and not _ANOTHER_TIME.search(text, other[0], dated[0])
    is_added = apart and _ALSO.search(text, dated[1], other[1])
    return apart <= _SENTENCES_SHARING and not (is_added or _ANOTHER_TIME.search(text, dated[1], other[1]))
