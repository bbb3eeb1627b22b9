"""How the other dates of a message, and the day on which it was said, bear on a phrase that names no year or day."""

from datetime import datetime

from memlab.extractor.model import SELF, Mention, Role, Shape, Tense, Timing
from memlab.extractor.times.when import SIZE, Direction, Family, Period, Recurring, Scene
from memlab.temporal.bound import WITHIN_A_DAY
from memlab.temporal.calendar import DAY

# A text whose last date is older than this tells of history, and no longer counts from the day of writing.
_HISTORY = 3 * 365 * DAY
_FAR = {"year": 240 * DAY, "day": 0.75 * DAY}
_NEARLY_A_YEAR = 345 * DAY


def stays_in_its_year(timing: Timing, previous: Period, scene: Scene) -> bool:
    """As December does in "left in October 2000 and came back in December"."""
    when = timing.phrase.when
    return (
        isinstance(when, Recurring)
        and (when.cycle, timing.direction, timing.shape) == ("year", Direction.PAST, Shape.EVENT)
        and SIZE[previous.grain] <= SIZE["month"]
        and not (scene.said and (scene.said - previous.guess).days < 366)
    )


def lies_close_by(timing: Timing, named: Period, scene: Scene) -> bool:
    """Whether a date that was put most of a year or a day away is rather the one that is near."""
    when = timing.phrase.range.first if timing.phrase.range else timing.phrase.when
    if (
        scene.said is None
        or not isinstance(when, Recurring)
        or when.cycle not in _FAR
        or timing.phrase.role == Role.SINCE
    ):
        return False
    is_of_a_year = when.cycle == "year"
    is_today = (named.guess.month, named.guess.day) == (scene.said.month, scene.said.day)
    is_later_today = is_of_a_year and is_today and named.grain in WITHIN_A_DAY
    is_far = abs(scene.said - named.start) > _FAR[when.cycle]
    # "Has 25 goals by July 9", said on July 10
    has_just_passed = (timing.phrase.role, named.grain) == (
        Role.BY,
        "day",
    ) and named.start - scene.said > _NEARLY_A_YEAR
    return has_just_passed or (is_far and (timing.direction_is_unsure or is_later_today))


def is_about_to_come_round(timing: Timing, named: Period, scene: Scene) -> bool:
    """ "Tested them on June 30", said on June 20, is a slip or a wrong clock as often as it is last year's."""
    when = timing.phrase.when
    is_a_bare_date = isinstance(when, Recurring) and (when.cycle, when.family) == ("year", Family.DATE)
    is_told = scene.said is not None and timing.phrase.role == Role.AT and scene.direction == Direction.PAST
    return is_a_bare_date and is_told and scene.now - named.start > _NEARLY_A_YEAR


def is_adrift(mention: Mention, timing: Timing, last: Period | None, is_near: bool, now: datetime) -> bool:
    """Whether the phrase counts from a time that the words do not give. `last` is the date named before it."""
    when = timing.phrase.range.first if timing.phrase.range else timing.phrase.when
    if when is None or timing.event or timing.phrase.role == Role.SINCE:
        return False
    if when.basis == "anchor":
        if last is None or not is_near:
            # "Further north than the previous day" does not mean yesterday.
            is_a_plan = (mention.subject == SELF or when.grain == "day") and timing.direction in (
                Direction.FUTURE,
                Direction.SOON,
            )
            return timing.direction != Direction.PAST and not is_a_plan and mention.time != Tense.FUTURE
        # "By then" cannot mean a day that is gone, unless its clause is in the past tense too.
        tells_of_then = mention.time == Tense.NONE or (mention.time == Tense.PAST and not mention.reaches_now)
        return now - last.stop > DAY and not tells_of_then
    if last is None or not isinstance(when, Recurring):
        return False
    if when.cycle in ("day", "half day"):
        # A time of day belongs to the day that the text is about, which was named too far back to be sure of.
        return not is_near and last.grain == "day" and not last.start <= now < last.stop
    if when.cycle in ("week", "month") and is_near and last.grain in ("day", "week", "minute"):
        # After "the conference is on 19 May", "on Friday" may be that week's as well as this one's.
        return last.start - now > 14 * DAY and timing.direction != Direction.PAST and not timing.follows_the_last
    is_history = now - last.stop > _HISTORY and mention.time == Tense.PAST and mention.subject != SELF
    return is_history and when.cycle == "year" and not is_near
