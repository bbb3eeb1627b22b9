"""Rows that would pass for messages, though they are another application's or a benchmark's questions."""

import re

from memlab.sources.fields.names import keyword
from memlab.sources.logs.transcript import NOT_READ, NotALog
from memlab.sources.tables import Record

QUESTIONS = re.compile(r"(?:.*[._])?(?:qas?|qa_pairs|questions?|queries)(?:\..*)?", re.IGNORECASE)
"""The name of a list that holds a benchmark's questions."""

_KEYS_OF = (
    ("a Microsoft Teams export", {"messageType", "createdDateTime"}),
    ("mail or chat from Microsoft Graph", {"createdDateTime", "from", "body"}),
    ("a Skype or Teams export", {"MessageList"}),
    ("a Skype or Teams export", {"originalarrivaltime"}),
    ("Google Takeout activity other than Gemini's", {"header", "title", "time", "products"}),
)
_OF_A_BENCHMARK = re.compile(
    r"evidence\w*|ground_truth|gold\w*|choices|options|rubric|question_(?:id|type|date)|\w+_answer|ideal_\w+|qid"
    r"|\w*sessions?|context|dialogu?e?s?"
)


def refuse_if_unread(sample: Record) -> None:
    for name, keys in _KEYS_OF:
        if sample.keys() >= keys:
            raise NotALog(f"this is {name}, which {NOT_READ}: save its messages as CSV, with a text and a time column")


def refuse_if_questions(sample: Record, text_field: str, is_timed: bool) -> None:
    """A help desk's table may have a column of questions too, but it says when each was asked."""
    if keyword(text_field) != "question":
        return
    keys = list(map(keyword, sample))
    if any(map(_OF_A_BENCHMARK.fullmatch, keys)) or (not is_timed and not {"answer", "answers"}.isdisjoint(keys)):
        raise NotALog(
            f"these look like a benchmark's questions, in a file that {NOT_READ}: "
            f"if they are messages, pass --field text={text_field}"
        )
