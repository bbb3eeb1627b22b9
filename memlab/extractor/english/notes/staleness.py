"""Which plans and endings in notes are worth a finding."""

import re
from datetime import datetime, timedelta

from memlab.extractor.english.key_words import key_words
from memlab.extractor.english.misreadings import LIES_AHEAD
from memlab.extractor.model import Tier
from memlab.temporal import Claim
from memlab.temporal.bound import WITHIN_A_DAY

MOST_WORDS_OF_AN_ENDING = 30
MOST_OTHER_WORDS = 3
MOST_OTHER_WORDS_IN_PROSE = 5
_WORDS_OF_A_TOPIC = 3

_OF_SOMETHING_DONE = re.compile(
    r"(?:\b(?!scheduled|planned|expected|booked|moved|postponed|extended|needed|required|estimated|targeted)\w{3,}ed"
    r"|\b(?:update|as of|timestamp|done|built|sent|^\W*date))(?: on| at)?[\W_]*$",
    re.IGNORECASE,
)
# A full date and time so near to a note's own is mostly a stamp in another zone.
_A_STAMPS_REACH = timedelta(hours=18)
_ODDS = re.compile(r"\d%")
_BARE_STAMP = re.compile(r"[\W_]*")
_DATES_AND_MARKUP = re.compile(r"\([^()]*\d{4}\)|^\W*\d[\d:T -]{3,}\W*|[*_`]")
# What was done stays done, unless it began something.
_A_DEED = re.compile(r"\W*(?!joined|moved|switched|started|adopted|married|based|employed)\w{3,}ed\b", re.IGNORECASE)
_LABEL = re.compile(r"^\w+(?: \w+)?: ")
_NOT_PROSE = re.compile(r"[:(→/|—,]| - |\. \w")
_IS_OPEN = re.compile(r"\b(?:if|when|no(?! longer| more)|not|\w+n['’]t)\b(?!.*\bany ?more)", re.IGNORECASE)
_GIVEN_UP = re.compile(
    r"\b(?:(?:moved|switched|migrated)(?: away)? from|instead of|no longer(?: us\w+| on)?|stopped(?: using)?|left|quit"
    r"|replaced|dropped|sold|cancell?ed|retired|gave up) (?:the |our |my )?(\w+)",
    re.IGNORECASE,
)
_A_JOB = re.compile(r"(?:at|as|in|from|remotely)\b|for [A-Z]")
_A_SENTENCE = re.compile(r"(?:The |Now |Currently |No longer |Still )?([A-Za-z]+)(?:['’]\w+)? ([^:]*)$")
_OF_THE_WRITER = re.compile(
    r"is|has|uses|prefers|likes|loves|hates|lives|works|owns|drives|studies|takes|drinks|eats|plays|rents|wants|plans"
    r"|using|living|working|based|moved|left|quit|switched|stopped|sold|joined|started|migrated|resigned|retired|gave|broke"
)
_A_VERB = re.compile(r"(?:[a-z]+ ){0,2}(?:is|are|was|has|now|no longer|left|quit|sold|gave|broke|[a-z]+(?:s|ed))\b")
_A_SETTING = re.compile(r"(?!Status|Issue|Result|Next|Note)(\w+(?: \w+)?): [\w.+-]+(?: [\w.+-]+){0,2}")
_POINTS_ELSEWHERE = re.compile(r"\W*(?:this|that|these|it)\b", re.IGNORECASE)


def is_a_plan(text: str, claim: Claim, written: datetime | None) -> bool:
    """A date with no verb looks like one if it is later than the note's clock, as in "Updated 2026-03-01"."""
    start = (claim.phrase_span or claim.span)[0]
    # With no clock and no verb, nothing says that the date lay ahead.
    is_its_own = (
        (claim.attached and (written or claim.tense != "none")) or claim.scope == "deadline" or LIES_AHEAD.search(text)
    )
    if not is_its_own or _BARE_STAMP.fullmatch(text.replace(claim.phrase or "", "", 1)) or _ODDS.search(text):
        return False
    if claim.tense.startswith("past") or _OF_SOMETHING_DONE.search(text, max(0, start - 30), start):
        return claim.scope == "deadline" and not _is_behind(claim, written)
    day = claim.valid_to or claim.valid_from
    is_timed = claim.start is not None and claim.start.precision in WITHIN_A_DAY and claim.start.basis == "explicit"
    if written and day and is_timed and abs(day - written) < _A_STAMPS_REACH:
        return claim.tense != "none" or LIES_AHEAD.search(text) is not None
    if written and day and day.date() == written.date():
        return claim.tense.startswith(("future", "imperative")) or claim.scope == "deadline"
    return not _is_behind(claim, written)


def _is_behind(claim: Claim, written: datetime | None) -> bool:
    bound = claim.end if claim.valid_to else claim.start
    return bool(written and bound and bound.latest and bound.latest <= written)


def ending_between(earlier: str, later: str, *, corrects: bool, is_same_day: bool) -> Tier:
    """How surely one line may end another. Work logs are full of fragments that only share a word.

    It is sure where both speak of the same one, as "Uses npm" and "Switched from npm to pnpm" do of their writer.
    It is likely where what is given up is the topic of a fragment, or one label has a new value.
    """
    earlier, later = (_DATES_AND_MARKUP.sub("", text).strip() for text in (earlier, later))
    if not _is_plain(earlier, later, corrects=corrects, is_same_day=is_same_day):
        return Tier.NONE
    subject = _subject_of(earlier)
    if corrects or (subject is not None and subject == _subject_of(later)):
        return Tier.SURE
    if given_up := _GIVEN_UP.search(later):
        topic = key_words(" ".join(_LABEL.sub("", earlier).split()[:_WORDS_OF_A_TOPIC]))
        return Tier.LIKELY if topic.stems & key_words(given_up[1]).stems else Tier.NONE
    first, second = _A_SETTING.fullmatch(earlier), _A_SETTING.fullmatch(later)
    return Tier.LIKELY if first and second and first[1] == second[1] else Tier.NONE


def _subject_of(line: str) -> str | None:
    """That of a sentence which opens with a name, a pronoun or its verb. The writer's is empty."""
    found = _A_SENTENCE.match(_LABEL.sub("", line, 1))
    if found is None:
        return None
    first = found[1].lower()
    if first == "works" and not _A_JOB.match(found[2]):
        return None
    if first in ("i", "we", "user", "my", "our") or _OF_THE_WRITER.fullmatch(first):
        return ""
    return first if _A_VERB.match(found[2]) else None


def _is_plain(earlier: str, later: str, *, corrects: bool, is_same_day: bool) -> bool:
    """Whether `earlier` says little beyond what `later` speaks of."""
    if len(later.split()) > MOST_WORDS_OF_AN_ENDING or _POINTS_ELSEWHERE.match(later) or _A_DEED.match(earlier):
        return False
    if _NOT_PROSE.search(_LABEL.sub("", later).replace(",", "")) or (is_same_day and _IS_OPEN.search(later)):
        return False
    if earlier == later or earlier.rstrip().endswith(":"):
        return False
    own, theirs = key_words(earlier), key_words(later)
    shared, is_prose = own.stems & theirs.stems, not _NOT_PROSE.search(earlier)
    is_about_the_same = bool(shared - theirs.verbs)
    # Items of one list often share their verb, as "Works for small teams" and "Works offline" do.
    is_a_list = is_same_day and shared and not is_about_the_same
    if is_a_list or (corrects and not shared) or (not is_prose and (is_same_day or not is_about_the_same)):
        return False
    return len(own.stems - own.times - shared) <= (MOST_OTHER_WORDS_IN_PROSE if is_prose else MOST_OTHER_WORDS)
