"""What a language makes of a text, and the later stages take: phrases, timings and mentions."""

from collections.abc import Callable, Mapping, Sequence
from enum import IntEnum, IntFlag, StrEnum, auto
from typing import NamedTuple

from msgspec import Struct

from memlab.extractor.times.durations import Duration
from memlab.extractor.times.ranges import Range
from memlab.extractor.times.when import Direction, Period, When
from memlab.temporal.claim import Scope

Span = tuple[int, int]
# The subject of a clause that is about the speaker.
SELF = ""
# The subject of "the car was sold", which ends the car whoever had it.
ANYONE = "*"
# The kind of a value that is itself a time, as in "the deadline moved to Friday". It does not date the change.
A_TIME = "time"
# The kind of a title that one is promoted to. One's profession may outlast it.
A_RANK = "rank"
# Two of the shapes that a slip and its correction have in common.
A_FIGURE, A_NAME = "#number", "#name"
# A word of a sketch that is commoner than this fetches no earlier clause.
RARE_ENOUGH = 0.3
# For each word, so many of the latest clauses are fetched.
NEAR = 12
A_WEEK = 7 * 86_400
# A slip that is not repeated is put right within this many messages.
CORRECTED_WITHIN = 3
# Most labelled memories have no more characters than this.
_USUAL_LENGTH = 60
_LEAST_PROMISE = 3.5
# The rule of a statement that has the words of a change, and changes nothing: "I almost left".
A_TRAP = "trap"


class Tense(StrEnum):
    PAST = "past"
    PRESENT = "present"
    FUTURE = "future"
    IMPERATIVE = "imperative"
    NONE = "none"


class Role(StrEnum):
    """The part that a phrase's own words give it. Those from `FOR` on go with a length."""

    AT = "at"
    THROUGHOUT = "throughout"
    SINCE = "since"
    STARTING = "starting"
    UNTIL = "until"
    THROUGH = "through"
    BY = "by"
    BEFORE = "before"
    AFTER = "after"
    RANGE = "range"
    FOR = "for"
    SO_FAR = "so far"
    MORE = "more"
    PAST = "past"
    COMING = "coming"
    WITHIN = "within"


class Shape(StrEnum):
    """What a phrase does in its clause: "in May" is a stay with "lived", and an event with "left"."""

    EVENT = "event"  # happened within the period, or after a wait of that length
    STAY = "stay"  # began and ended within it
    SPAN = "span"  # filled it
    START = "start"  # began in it
    END = "end"  # ended in it
    LAST_DAY = "last day"  # ended as it did
    BY = "by"  # happened no later
    AFTER = "after"  # happened no earlier
    RANGE = "range"
    ELAPSED = "elapsed"  # has held for that length
    REMAINING = "remaining"  # will hold for that length
    LATELY = "lately"  # happened within that length of now
    SHORTLY = "shortly"  # will happen within it
    LASTED = "lasted"  # held for that length, at a time that is not told


SHAPE_OF_ROLE = {
    Role.AT: Shape.EVENT,
    Role.THROUGHOUT: Shape.SPAN,
    Role.SINCE: Shape.START,
    Role.STARTING: Shape.START,
    Role.UNTIL: Shape.END,
    Role.THROUGH: Shape.LAST_DAY,
    Role.BY: Shape.BY,
    Role.BEFORE: Shape.BY,
    Role.AFTER: Shape.AFTER,
    Role.RANGE: Shape.RANGE,
}


class Outlook(StrEnum):
    """What a clause about a period that has begun tells of."""

    PLAN = "a plan"
    UNDER_WAY = "under way"
    RECORDED = "recorded"


class Attachment(StrEnum):
    """How surely a phrase dates the main statement of its text."""

    LOOSE = "loose"
    IF_AHEAD = "firm, if the date lies ahead"  # "booked a table on 3 June"
    FIRM = "firm"


class Phrase(NamedTuple):
    """`lead` is its preposition, for its own language to read. `needs_event` marks one such as "two days after".

    `others` are the later days of a list that begins with `when`.
    """

    role: Role
    when: When | None = None
    length: Duration | None = None
    range: Range | None = None
    lead: str | None = None
    needs_event: bool = False
    others: tuple[When, ...] = ()

    @property
    def is_doubtful(self) -> bool:
        """Whether it lacks the preposition that would make its words a date."""
        return self.lead is None and self.when is not None and self.when.leads is not None


class NamedEvent(Struct, frozen=True, gc=False):
    """The event that a phrase counts from. A dated clause must have the first `needed` stems, and may have the rest."""

    stop: int
    stems: tuple[str, ...]
    needed: int = 1
    is_clause: bool = False
    comes_often: bool = False


class Pin(Struct, frozen=True, gc=False):
    """A date to write after a phrase: `period`, or the range from it to `last`."""

    role: Role
    period: Period
    last: Period | None = None
    is_rough: bool = False


class WrittenPin(NamedTuple):
    """A pin that the text already has."""

    text: str
    phrase: Phrase
    is_rough: bool


class Timing(Struct, gc=False):
    """One phrase, and what it does in its clause. A pin goes in at `pin_at`, unless the text has one."""

    span: Span
    rule: str
    phrase: Phrase
    shape: Shape
    direction: Direction
    pin_at: int
    event: NamedEvent | None = None
    length: Duration | None = None
    pinned: WrittenPin | None = None
    outlook: Outlook | None = None
    scope: Scope = "main"
    attachment: Attachment = Attachment.FIRM
    dates_a_thing: bool = False  # "the invoice from March"
    is_an_age: bool = False  # "a 2011 study"
    is_a_new_time: bool = False  # "postponed to Friday"
    is_surely_a_year: bool = False  # "in 1492", and not "around 1492"
    direction_is_unsure: bool = False  # "planned a dinner on June 22", said on June 17
    is_arranged: bool = False  # "booked a table", where a past tense may have a date that is ahead
    follows_the_last: bool = False  # the "Sunday" of "next Saturday and Sunday"
    skips_today: bool = False  # "on Friday", said on a Friday, is another one
    of_an_evening: bool = False  # "dinner at 8"


class Relation(IntFlag):
    """How a subject stands to a value. An ending may name several: "left" cuts a job or a membership."""

    HOME = auto()
    EMPLOYER = auto()
    TITLE = auto()
    SCHOOL = auto()
    PARTNER = auto()
    ATTRIBUTE = auto()  # "my manager is Priya", "the timeout is 30 seconds"
    OWNS = auto()
    USES = auto()
    BELONGS = auto()
    DOES = auto()  # a habit
    IS = auto()
    SUFFERS = auto()  # an ailment, a debt or a fault
    LIKES = auto()
    INTENDS = auto()  # a search, a plan, a to-do or work in progress
    VISITS = auto()
    OTHER = auto()


class Change(StrEnum):
    """What a statement says of its value."""

    HOLDS = "holds"  # "I live in Cork"
    BEGINS = "begins"  # "I moved to Cork", "I now live in Cork"
    DENIED = "denied"  # "I have no pets", "I hate olives"
    ENDS = "ends"  # "I left Acme", "I no longer smoke"
    FORMER = "former"  # "I used to smoke"
    HELD = "held"  # "I lived in Cork in 2019"
    PLANNED = "planned"  # "I am moving to Cork in May"
    DONE = "done"  # "I booked the flights"
    CORRECTS = "corrects"  # "sorry, I meant Lausanne"


class Tier(IntEnum):
    """How sure it is that one statement takes the place of another."""

    NONE = 0
    LIKELY = 1
    SURE = 2


class Statement(Struct, frozen=True, gc=False, array_like=True):
    """What a clause says of a subject. Its texts are word stems, with spaces between.

    For "I sold my old road bike", `value` is "road bike" and `needs` is "bike". A clause's first statement is its
    gist: its relation is OTHER, its value all the clause's stems, and its `needs` what the verb acts on or befalls.
    """

    subject: str
    relation: Relation
    value: str
    change: Change
    rule: str = ""
    core: str = ""  # what the value may be called for short: its head noun, its names, and the kinds that it is of
    needs: str = ""  # what an earlier statement must name, to be about the same whole thing
    action: str = ""  # the verb of a habit or a deed, or those that would fulfil an intention
    slot: str = ""  # what the subject has one of at a time: "home", "rate limit"
    kind: str = ""  # the kind of the value, where that tells its rivals: "town", "number", "database"
    force: Tier = Tier.NONE  # how surely it puts an end to what it contradicts
    yields: Tier = Tier.SURE  # how surely another value would put an end to it
    is_news: bool = False  # its clause tells of a change, whether or not a rule knows of what
    is_loose: bool = False  # it is an aside or a scrap of a log, not a plain statement, and no rule links it


class Sketched(NamedTuple):
    """A word of a sketch. Its `rarity` is from 0 to 1, and its `roles` say where it stands: "head", "modifier"."""

    rarity: float
    roles: tuple[str, ...]
    which: str = ""  # the stem before it, where that says which one: the "knee" of "knee injury"


class Sketch(Struct, frozen=True, gc=False, array_like=True):
    """A short message as a bag of stems, of which one clause has its `own`.

    `news` is above zero if it may tell of a change, and `lasting` if it may tell of something that can end.
    """

    news: float
    lasting: float
    words: dict[str, Sketched]
    own: Sequence[str]
    values: dict[str, str]  # its figures, days and months, each with its shape
    signs: Sequence[str]  # the classes of its words: "parting", "mishap"
    excess: float  # of its length


def excess_of(length: int) -> float:
    """In hundreds of characters."""
    return max(0, length - _USUAL_LENGTH) / 100


def is_promising(news: float, lasting: float, shared: float, excess: float, seconds_apart: float) -> bool:
    """Whether two texts are worth parsing and scoring: a rough score, from what a skim can tell.

    `shared` is the summed rarity of their shared words, and `excess` their summed excess of length.
    """
    return news + 0.7 * lasting + 1.5 * min(shared, 2) - 4 * excess - 2 * (seconds_apart < A_WEEK) > _LEAST_PROMISE


class Marker(NamedTuple):
    """A sign that something has ended. With "no longer" a date tells the end; with "used to", when it held."""

    name: str
    dates_the_end: bool = False

    def __str__(self) -> str:
        return self.name


class Mention(Struct, gc=False):
    """One clause. `tense` is its name for people, and `time` where it puts the clause. Spans index the message."""

    span: Span
    tense: str
    time: Tense
    asserted: bool
    subject: str
    stems: str
    timings: list[Timing]
    marker: Marker | None = None
    called_off: bool = False
    continues: bool = False  # "... and came back in December"
    is_state: bool = False
    reaches_now: bool = False  # "I have been there"
    begins: bool = False  # "I join Acme in March"
    is_about_others: bool = False  # "my sister moved"
    statements: Sequence[Statement] = ()
    language: str = "en"


class Language(NamedTuple):
    """All that the other stages need of a language."""

    # The mentions of each text that has any, by its index. The flag asks for clauses with no time phrase too.
    mentions: Callable[[Sequence[str], bool], Mapping[int, list[Mention]]]
    pin_text: Callable[[Pin], str]
    # Whether a message owns up to a mistake, so that its date replaces an earlier one.
    corrects: Callable[[str], bool]
