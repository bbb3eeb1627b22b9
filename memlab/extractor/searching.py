"""What the ledger needs of a language to index turns, to search them and to date its hits."""

from memlab.extractor.english.nearness import (
    as_told_after,
    date_implied,
    is_an_afterthought,
    last_question_in,
    points_back,
    shares_date,
)
from memlab.extractor.english.search_words import is_only_a_reaction, may_be_own, sentences_in, told_and_asked
from memlab.extractor.model import Tense

__all__ = [
    "Tense",
    "as_told_after",
    "date_implied",
    "is_an_afterthought",
    "is_only_a_reaction",
    "last_question_in",
    "may_be_own",
    "points_back",
    "sentences_in",
    "shares_date",
    "told_and_asked",
]
