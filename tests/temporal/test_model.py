from datetime import UTC, datetime, timedelta, timezone

import pytest

from memlab import Bound, InputError, Memory, Turn
from memlab.temporal.bound import holds_between
from memlab.temporal.clocks import ClockAudit, audit, event_end, event_start, turn_timestamps
from memlab.temporal.validity import as_of, believed_at, changed_between, held_at, overlapping

JAN, FEB, MAR, APR, MAY = (datetime(2026, month, 1, tzinfo=UTC) for month in range(1, 6))


def test_a_naive_clock_is_refused():
    with pytest.raises(InputError, match=r"Memory\.valid_to"):
        Memory("x", valid_to=datetime(2026, 1, 1))


def test_the_start_falls_back_to_the_assertion_unless_it_had_ended():
    assert event_start(Memory("x", happened_at=MAR, valid_from=JAN)) == JAN
    assert event_start(Memory("x", happened_at=MAR, valid_to=APR)) == MAR
    assert event_start(Memory("x", happened_at=MAR, valid_to=FEB)) is None
    assert event_start(Memory("x", recorded_at=MAR)) is None


def test_retiring_a_belief_does_not_end_the_fact():
    assert event_end(Memory("x", valid_from=JAN, invalid_at=FEB)) is None


def test_intervals_are_half_open():
    stay = Memory("x", valid_from=FEB, valid_to=MAR, recorded_at=MAR, invalid_at=APR)
    assert [held_at(stay, when) for when in (JAN, FEB, MAR)] == [False, True, False]
    assert [believed_at(stay, when) for when in (FEB, MAR, APR)] == [False, True, False]
    assert [bool(overlapping([stay], *period)) for period in ((JAN, FEB), (JAN, MAY), (MAR, APR))] == [
        False,
        True,
        False,
    ]


def test_true_then_differs_from_believed_then():
    wrong = Memory("Bern", valid_from=JAN, recorded_at=JAN, invalid_at=APR)
    right = Memory("Berlin", valid_from=JAN, recorded_at=APR)
    assert as_of([wrong, right], FEB) == [right]
    assert as_of([wrong, right], FEB, MAR) == [wrong]
    changes = changed_between([wrong, right], APR, MAY)
    assert (changes.became_true, changes.believed, changes.retired) == ([], [right], [wrong])


def test_inside_a_window_the_answer_is_possibly():
    start, end = Bound(FEB, FEB, MAR, "month", "relative"), Bound(APR, APR, MAY, "month", "relative")
    assert [holds_between(start, end, when) for when in (JAN, FEB, MAR, APR, MAY)] == [
        "no", "possibly", "yes", "possibly", "no",
    ]  # fmt: skip


def test_the_clock_audit_compares_instants_and_counts_only_event_times():
    turn = Turn(id="1", text="x", recorded_at=JAN.astimezone(timezone(timedelta(hours=9))))
    memories = [Memory("a", happened_at=JAN), Memory("b", happened_at=JAN, valid_from=FEB, valid_to=MAR), Memory("c")]
    result = audit(memories, turn_timestamps([turn]))
    assert result == ClockAudit(
        total=3, with_event_time=2, copied_from_the_turn=1, genuinely_distinct=1, with_event_end=1
    )
    assert result.share_copied == 0.5
