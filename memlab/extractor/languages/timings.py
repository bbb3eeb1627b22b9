"""What a phrase does in its clause: its shape, its direction in time and its scope."""

from memlab.extractor.languages.found import DATES, STAMPS, Found
from memlab.extractor.languages.vetoes import IS_DATED
from memlab.extractor.model import SHAPE_OF_ROLE, Outlook, Phrase, Role, Shape, Tense, Timing
from memlab.extractor.times.when import Direction, Family, Period, Scene, Single, Unresolved
from memlab.temporal.calendar import DAY

_SHAPE_OF_A_LENGTH = {Role.SO_FAR: Shape.ELAPSED, Role.PAST: Shape.LATELY}
_SHAPE_OF_A_LENGTH |= dict.fromkeys((Role.COMING, Role.WITHIN), Shape.SHORTLY)
_NEAR, _JUST_AHEAD = 75 * DAY, 21 * DAY


def timing_of(at: Found) -> Timing | None:
    if at.pinned is None and not IS_DATED.decide(at):
        return None
    direction = _direction(at)
    phrase = _if_near(at) if direction == Direction.NEAREST else at.phrase
    timing = Timing(at.span, at.rule, phrase, _shape(at), direction, at.span[1], pinned=at.pinned)
    if at.role == Role.STARTING:
        timing.length = at.phrase.length
    if at.tense == Tense.FUTURE:
        timing.outlook = Outlook.PLAN
    if at.role in (Role.BY, Role.BEFORE) and direction != Direction.PAST:
        timing.scope = "deadline"
    elif at.clause.is_side or at.phrase.lead == "of":
        timing.scope = "side"
    timing.skips_today = at.role == Role.SINCE or at.tense == Tense.FUTURE
    timing.is_surely_a_year = at.when is not None and at.when.leads is None
    return timing


def _if_near(at: Found) -> Phrase:
    """A long sentence with no sign of its tense may tell of any year, unless its date lies close at hand."""
    is_plain = (at.is_short and not at.may_be_any_past) or (at.is_personal and at.tense == Tense.PRESENT)
    if is_plain or not (date := at.phrase.when) or at.cycle != "year":
        return at.phrase
    ahead = _JUST_AHEAD if at.may_be_any_past else _NEAR

    def place(scene: Scene) -> Period:
        period = date.locate(scene)
        if not -_NEAR <= period.guess - scene.now <= ahead:
            raise Unresolved("the words do not say which year")
        return period

    return at.phrase._replace(when=Single(place, grain=date.grain, family=date.family))


def _shape(at: Found) -> Shape:
    if at.phrase.length and (at.role, at.family, at.tense) == (Role.AT, Family.OFFSET, Tense.PRESENT):
        return Shape.ELAPSED
    return _SHAPE_OF_A_LENGTH.get(at.role) or SHAPE_OF_ROLE[at.role]


def _direction(at: Found) -> Direction:
    if at.tense == Tense.FUTURE:
        return Direction.SOON
    if at.tense == Tense.PAST or at.role in (Role.SINCE, Role.SO_FAR, Role.PAST):
        return Direction.PAST
    # In a report with no tense, "by 3 February" may as well be "as of".
    if at.role == Role.BY and at.tense == Tense.NONE and at.is_a_report and at.family in DATES:
        return Direction.NEAREST
    if at.role in (Role.UNTIL, Role.BY) or (
        at.tense == Tense.PRESENT and (at.family not in STAMPS or (at.cycle and not at.is_a_report))
    ):
        return Direction.SOON
    return Direction.NEAREST
