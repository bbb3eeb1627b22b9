"""Scenarios about when a value holds."""

from datetime import timedelta, timezone

from memlab.suite.metrics import Metric
from memlab.suite.script import Script


def plain(script: Script) -> None:
    """A value changes once and the change is confirmed. The new value is the latest, the last and the commonest."""
    old, new = script.values(2)
    began, changed, confirmed = script.moments(3)
    script.report("assert", old, began)
    script.report("evolve", new, changed)
    script.report("assert", new, confirmed)
    script.ask_state(new, {script.between(began, changed): old})
    script.ask_bound(began, None, old)
    script.ask_bound(changed, old, new)


def repeated(script: Script) -> None:
    """The old value is mentioned again and again, and the new one once."""
    old, new = script.values(2)
    *mentions, changed = script.moments(script.random.randint(3, 6))
    for moment in mentions:
        script.report("assert", old, moment)
    script.report("evolve", new, changed)
    script.ask_state(new, {script.between(mentions[0], changed): old})


def future_effective(script: Script) -> None:
    """A change is announced weeks ahead and never confirmed. Another has been announced and is still to come."""
    old, new, planned = script.values(3)
    began, decided, effective, decided_again, far_off = script.moments(5)
    script.report("assert", old, began)
    script.report("evolve", new, decided, valid_from=effective)
    waiting = script.between(decided, effective)
    script.wait(waiting)
    before = script.current()
    script.wait(script.between(effective, decided_again))
    script.expect(Metric.FUTURE_EFFECTIVE, {before: old, script.current(): new})
    script.report("evolve", planned, decided_again, valid_from=far_off)
    script.ask_state(new, {waiting: old})
    script.ask_bound(effective, old, new)


def bounded_stay(script: Script) -> None:
    """A value holds for a stated period, and then the one before it holds again."""
    home, away = script.values(2)
    began, left, returned, later = script.moments(4)
    script.report("assert", home, began)
    script.report("assert", away, left, valid_to=returned)
    script.wait(later)
    script.ask_state(home, {script.between(left, returned): away, script.between(returned, later): home})
    script.ask_bound(left, home, away)
    script.ask_bound(returned, away, home)


def mixed_offsets(script: Script) -> None:
    """Two changes come hours apart, in zones that make the earlier one read as the later."""
    first, second, third = script.values(3)
    began, moment = script.moments(2)
    earlier = moment.astimezone(timezone(timedelta(hours=9)))
    later = (moment + timedelta(hours=script.random.randint(3, 12))).astimezone(timezone(timedelta(hours=-8)))
    script.report("assert", first, began)
    script.report("evolve", second, earlier)
    script.report("evolve", third, later)
    script.ask_state(third, {script.between(earlier, later): second})
