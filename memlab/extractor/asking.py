"""What the ledger needs of a language to search and to answer. Only the ledger loads it."""

from memlab.extractor.english.answering import replies
from memlab.extractor.english.answering.inquiries import Inquiry, inquiry_of
from memlab.extractor.english.answering.topics import Telling, Topic, covers, edge_told, fit, tells_a_value, times_told
from memlab.extractor.english.nearness import date_implied, shares_date
from memlab.extractor.english.search_words import sentences_in, told_and_asked
from memlab.extractor.model import Tense

__all__ = ["Inquiry", "Telling", "Tense", "Topic", "covers", "date_implied", "edge_told", "fit", "inquiry_of", "replies", "sentences_in", "shares_date", "tells_a_value", "times_told", "told_and_asked"]
