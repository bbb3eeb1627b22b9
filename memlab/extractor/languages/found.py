"""A time phrase that was found, with all that the rules may ask about it and its sentence."""

from datetime import UTC, datetime

from msgspec import Struct

from memlab.extractor.languages.clauses import Clause
from memlab.extractor.model import Phrase, Role, Span, Tense, WrittenPin
from memlab.extractor.times.day_parts import DayPart
from memlab.extractor.times.when import Family, Recurring, Scene, Unresolved, When

DATES = (Family.DATE, Family.NUMERIC)
STAMPS = (*DATES, Family.DAY_AND_TIME, Family.ZONED)
_ANY_SCENE = Scene(datetime(2000, 1, 1), UTC)


class Found(Struct, gc=False):
    """`follows_a_year` says that its message has told of another time by its year."""

    span: Span
    words: str
    rule: str
    phrase: Phrase
    clause: Clause = Clause(0, 0, Tense.NONE)
    pinned: WrittenPin | None = None
    touches_another: bool = False
    follows_an_example: bool = False
    follows_a_year: bool = False
    is_short: bool = False
    is_personal: bool = False
    tells_of_a_birth: bool = False
    may_mean_nowadays: bool = False
    # In a long message with no tenses, a story of the past looks like anything else.
    may_be_any_past: bool = False

    def __str__(self) -> str:
        return self.words

    @property
    def when(self) -> When | None:
        """Of a range, the end that says the most."""
        if span := self.phrase.range:
            ends = (span.first, span.last or span.first)
            return max(ends, key=lambda end: (not isinstance(end, Recurring), end.family in DATES))
        return self.phrase.when

    @property
    def cycle(self) -> str | None:
        when = self.when.day if isinstance(self.when, DayPart) else self.when
        return when.cycle if isinstance(when, Recurring) else None

    @property
    def family(self) -> Family | None:
        return self.when.family if self.when else None

    @property
    def tense(self) -> Tense:
        is_a_date = self.role in (Role.AT, Role.RANGE) and self.family in (*DATES, Family.THIS_MONTH)
        return self.clause.tense_around if is_a_date and self.clause.tense == Tense.NONE else self.clause.tense

    @property
    def is_a_report(self) -> bool:
        """A long, impersonal statement, as news and reference works have. Its present tense settles nothing."""
        return not (self.is_short or self.is_personal or self.clause.is_asked)

    @property
    def is_today(self) -> bool:
        when = self.phrase.when
        try:
            return when is not None and when.grain == "day" and when.locate(_ANY_SCENE).start == _ANY_SCENE.said
        except Unresolved:
            return False

    @property
    def role(self) -> Role:
        return self.phrase.role
