"""What the ledger needs of a language to work out an answer. Only `answer` loads it."""

from memlab.extractor.english.answering import replies
from memlab.extractor.english.answering.agreement import agreement, fit, is_contrary
from memlab.extractor.english.answering.changes import has_what_is_asked, present_part_of, tells_a_swap
from memlab.extractor.english.answering.counting import Amount, amount_in, says_again
from memlab.extractor.english.answering.fitting import FITS, FULLY, aboutness, covers, is_told, place_of
from memlab.extractor.english.answering.following import Follower, gives_up
from memlab.extractor.english.answering.inquiries import Inquiry, inquiry_of
from memlab.extractor.english.answering.naming import names_for
from memlab.extractor.english.answering.signs import (
    CUES_OF_AN_END,
    Signs,
    is_a_homecoming,
    is_plainly_told,
    looks_back,
    matter_of,
    share_of,
    shown,
    signs_of_a_spell,
    signs_of_event,
    signs_of_phase,
    stems_around,
    tells_an_end,
    verb_of,
)
from memlab.extractor.english.answering.slots import Slot
from memlab.extractor.english.answering.tellings import Telling, Turn
from memlab.extractor.english.answering.things import Thing
from memlab.extractor.english.answering.topics import Topic
from memlab.extractor.english.answering.values import Value

__all__ = [
    "CUES_OF_AN_END",
    "FITS",
    "FULLY",
    "Amount",
    "Follower",
    "Inquiry",
    "Signs",
    "Slot",
    "Telling",
    "Thing",
    "Topic",
    "Turn",
    "Value",
    "aboutness",
    "agreement",
    "amount_in",
    "covers",
    "fit",
    "gives_up",
    "has_what_is_asked",
    "inquiry_of",
    "is_a_homecoming",
    "is_contrary",
    "is_plainly_told",
    "is_told",
    "looks_back",
    "matter_of",
    "names_for",
    "place_of",
    "present_part_of",
    "replies",
    "says_again",
    "share_of",
    "shown",
    "signs_of_a_spell",
    "signs_of_event",
    "signs_of_phase",
    "stems_around",
    "tells_a_swap",
    "tells_an_end",
    "verb_of",
]
