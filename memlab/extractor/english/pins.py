"""A period in words, as precise as it is and no more. The grammar reads each of these forms back."""

from datetime import datetime

from memlab.extractor.model import Pin, Role
from memlab.extractor.times.when import Named, Period
from memlab.temporal.calendar import MONTH_NAMES, start_of

_LEADS = {Role.SINCE: "since ", Role.UNTIL: "until ", Role.BY: "by "}


def pin_text(pin: Pin) -> str:
    name = f"{name_of(pin.period)} to {name_of(pin.last)}" if pin.last else name_of(pin.period)
    if pin.is_rough:
        name = f"about the {name}" if name.startswith("week") else f"about {name}"
    return _LEADS.get(pin.role, "") + name


def day_name(day: datetime) -> str:
    return f"{day.day} {MONTH_NAMES[day.month - 1]} {day.year}"


def name_of(period: Period) -> str:
    guess, grain = period.guess, period.grain
    if period.name is Named.WEEKEND:
        return f"weekend of {day_name(guess)}"
    if period.name is Named.PART_OF_DAY:
        return day_name(period.start)
    if isinstance(period.name, str):
        return period.name
    match grain:
        case "second" | "minute" | "hour":
            return f"{day_name(guess)}, {guess.hour:02}:{guess.minute:02}"
        case "week":
            return f"week of {day_name(start_of(guess, 'week'))}"
        case "month" | "season":
            return f"{MONTH_NAMES[guess.month - 1]} {guess.year}"
        case "quarter":
            return f"Q{(guess.month + 2) // 3} {guess.year}"
        case "year":
            return str(guess.year)
        case "decade" | "century":
            return f"the {start_of(guess, grain).year}s"
    return day_name(guess)
