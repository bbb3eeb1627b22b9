"""What the ledger needs of a language to work out an answer. Only `answer` loads it."""

from memlab.extractor.english.answering import replies
from memlab.extractor.english.answering.agreement import agreement, fit, is_contrary
from memlab.extractor.english.answering.changes import (
    has_what_is_asked,
    names_given_by,
    present_part_of,
    tells_a_swap,
    tells_of_a_change,
)
from memlab.extractor.english.answering.counting import Amount, amount_in, says_again
from memlab.extractor.english.answering.fitting import (
    FITS,
    MAY_FIT,
    WHOLLY,
    aboutness,
    covers,
    is_told,
    names_no_other,
    place_of,
)
from memlab.extractor.english.answering.following import Follower
from memlab.extractor.english.answering.inquiries import Inquiry, inquiry_of
from memlab.extractor.english.answering.naming import names_for
from memlab.extractor.english.answering.resembling import resemblance
from memlab.extractor.english.answering.slots import Slot
from memlab.extractor.english.answering.spells import (
    Part,
    homecoming_of,
    is_a_move,
    is_from_elsewhere,
    is_of_a_namesake,
    move_of,
    part_in,
)
from memlab.extractor.english.answering.standing import Standing, echoes, is_plainly_told, standing_of, verb_of
from memlab.extractor.english.answering.tellings import Telling, Turn
from memlab.extractor.english.answering.things import Thing
from memlab.extractor.english.answering.topics import Topic

__all__ = [
    "FITS",
    "MAY_FIT",
    "WHOLLY",
    "Amount",
    "Follower",
    "Inquiry",
    "Part",
    "Slot",
    "Standing",
    "Telling",
    "Thing",
    "Topic",
    "Turn",
    "aboutness",
    "agreement",
    "amount_in",
    "covers",
    "echoes",
    "fit",
    "has_what_is_asked",
    "homecoming_of",
    "inquiry_of",
    "is_a_move",
    "is_contrary",
    "is_from_elsewhere",
    "is_of_a_namesake",
    "is_plainly_told",
    "is_told",
    "move_of",
    "names_for",
    "names_given_by",
    "names_no_other",
    "part_in",
    "place_of",
    "present_part_of",
    "replies",
    "resemblance",
    "says_again",
    "standing_of",
    "tells_a_swap",
    "tells_of_a_change",
    "verb_of",
]
