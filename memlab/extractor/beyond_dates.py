"""What the extractor offers besides dates. `memlab.extractor` has these names too, and loads them on first use."""

from collections.abc import Sequence
from datetime import datetime
from functools import lru_cache

from memlab.extractor.english.amending import amended
from memlab.extractor.english.key_words import KeyWords, key_words
from memlab.extractor.english.misreadings import is_far_fetched, says_more
from memlab.extractor.english.notes.occasions import Occasion, is_misleading, is_spelled_out, occasion_of
from memlab.extractor.english.notes.staleness import ending_between, is_a_plan
from memlab.extractor.english.notes.uses import Setting
from memlab.extractor.english.notes.weekdays import wrong_weekdays
from memlab.extractor.english.questions import Asks, Question, Term, question_of
from memlab.extractor.english.reader import ENGLISH
from memlab.extractor.english.search_words import situation_of, situations_named, stems_in
from memlab.extractor.english.statements.prefilter import skimmed, worth_parsing, worth_ranking
from memlab.extractor.explaining import Reason, reasons_in
from memlab.extractor.linking.sought import Seek, Sought, seeks_of
from memlab.extractor.model import CORRECTED_WITHIN, Mention, Statement
from memlab.extractor.pipeline import read_message
from memlab.extractor.resuming import Earlier, Resumable, filed_under, reach_of, topics_of
from memlab.temporal import DateOrder

__all__ = [
    "CORRECTED_WITHIN",
    "Asks",
    "Earlier",
    "KeyWords",
    "Occasion",
    "Question",
    "Reason",
    "Resumable",
    "Seek",
    "Setting",
    "Sought",
    "Term",
    "amended",
    "ending_between",
    "filed_under",
    "is_a_plan",
    "is_far_fetched",
    "is_misleading",
    "is_spelled_out",
    "key_words",
    "occasion_of",
    "reach_of",
    "read_question",
    "reasons_in",
    "says_more",
    "seeks_of",
    "situation_of",
    "situations_named",
    "skimmed",
    "statements_in",
    "stems_in",
    "topics_of",
    "worth_parsing",
    "worth_ranking",
    "wrong_weekdays",
]

# So many characters on each side of a clause may bear on what it says.
_CONTEXT = 300


def statements_in(clause: str, within: str = "") -> Sequence[Statement]:
    """What a clause says, whenever it was said. The text that it stood `within` may give it a subject."""
    if (start := within.find(clause)) >= 0:
        first = max(within.rfind(". ", 0, start) + 1, start - _CONTEXT)
        stop = within.find(". ", start + len(clause)) + 1 or len(within)
        mentions = _mentions_of(within[first : min(stop, start + len(clause) + _CONTEXT)])
        for mention in mentions:
            if mention.span == (start - first, start - first + len(clause)):
                return mention.statements
    return [each for mention in _mentions_of(clause) for each in mention.statements]


@lru_cache(maxsize=64)
def _mentions_of(text: str) -> Sequence[Mention]:
    return ENGLISH.mentions((text,), True).get(0, ())


def read_question(text: str, asked_at: datetime, *, date_order: DateOrder | None = None) -> Question:
    """Relative phrases count from `asked_at`, in its zone."""
    return question_of(text, read_message(text, asked_at, every_clause=True, date_order=date_order).claims, asked_at)
