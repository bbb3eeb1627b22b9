"""What the ledger needs of a language to search and to answer. Only the ledger loads it."""

from memlab.extractor.english.answering import replies
from memlab.extractor.english.answering.fitting import Telling, covers, fit, is_contrary
from memlab.extractor.english.answering.inquiries import Inquiry, inquiry_of
from memlab.extractor.english.answering.topics import Topic
from memlab.extractor.english.answering.values import (
    CHANGING,
    MOVING,
    Value,
    amount_in,
    has_what_is_asked,
    is_given_up,
    names_given_by,
    successor_in,
    tells_a_change,
    tells_of_leaving,
    value_in,
)
from memlab.extractor.english.nearness import date_implied, points_back, shares_date
from memlab.extractor.english.search_words import sentences_in, told_and_asked
from memlab.extractor.model import Tense

__all__ = [
    "CHANGING",
    "MOVING",
    "Inquiry",
    "Telling",
    "Tense",
    "Topic",
    "Value",
    "amount_in",
    "covers",
    "date_implied",
    "fit",
    "has_what_is_asked",
    "inquiry_of",
    "is_contrary",
    "is_given_up",
    "names_given_by",
    "points_back",
    "replies",
    "sentences_in",
    "shares_date",
    "successor_in",
    "tells_a_change",
    "tells_of_leaving",
    "told_and_asked",
    "value_in",
]
