"""Scenarios in which what the store has been told differs, for a while, from what is true."""

from memlab.suite.metrics import Metric
from memlab.suite.script import Script


def late_arrival(script: Script) -> None:
    """News of a change comes weeks late, after the news of the change that followed it."""
    first, second, third = script.values(3)
    began, unseen_change, changed, learned = script.moments(4)
    script.report("assert", first, began)
    script.report("evolve", third, changed)
    meanwhile, standpoint = script.between(unseen_change, changed), script.now
    believed = script.as_known(meanwhile, standpoint)
    script.wait(learned)
    script.report("evolve", second, unseen_change)
    script.expect(
        Metric.LATE_ARRIVAL, {script.value_at(meanwhile): second, script.as_known(meanwhile, meanwhile): first}
    )
    script.expect(Metric.TRANSACTION_TIME, {believed: first, script.as_known(meanwhile, standpoint): first})
    script.ask_state(third, {script.between(began, unseen_change): first, meanwhile: second})
    script.ask_bound(unseen_change, first, second)


def correction(script: Script) -> None:
    """A wrong value is corrected, which rewrites the past. A real change, before or after that, does not."""
    wrong, right, new = script.values(3)
    began, second, third = script.moments(3)
    mistake = script.report("assert", wrong, began)
    early = script.between(began, second)
    script.wait(early)
    believed = script.as_known(early, early)
    if script.random.random() < 0.5:
        script.report("correct", right, second, target=mistake)
        script.report("evolve", new, third)
    else:
        script.report("evolve", new, second)
        script.report("correct", right, third, target=mistake)
    still_believed = script.as_known(early, early)
    script.expect(
        Metric.CORRECTION_REVISION, {script.value_at(early): right, still_believed: wrong, script.current(): new}
    )
    script.expect(Metric.TRANSACTION_TIME, {believed: wrong, still_believed: wrong})
    script.ask_state(new, {early: right})


def retraction(script: Script) -> None:
    """A reported change is withdrawn, so the old value held all along."""
    old, rumoured = script.values(2)
    began, rumoured_at, withdrawn = script.moments(3)
    script.report("assert", old, began)
    rumour = script.report("evolve", rumoured, rumoured_at)
    meanwhile = script.between(rumoured_at, withdrawn)
    script.wait(meanwhile)
    believed = script.as_known(meanwhile, meanwhile)
    script.report("retract", None, withdrawn, target=rumour)
    script.expect(Metric.TRANSACTION_TIME, {believed: rumoured, script.as_known(meanwhile, meanwhile): rumoured})
    script.ask_state(old, {meanwhile: old})


def gap(script: Script) -> None:
    """One of a source's numbered reports is held up. Its subject is incomplete until it comes, and no other is."""
    count = script.random.randint(3, 6)
    reports = list(enumerate(zip(script.values(count), script.moments(count), strict=True), start=1))
    held_up = script.random.randrange(1, count - 1)

    def send(first: int, stop: int) -> int:
        for sequence, (value, moment) in reports[first:stop]:
            script.report("evolve", value, moment, sequence=sequence)
        return script.about_now("incomplete")

    script.report("assert", script.values(1)[0], script.now, subject=script.twin)
    whole, broken = send(0, held_up), send(held_up + 1, count)
    bystander = script.about_now("incomplete", script.twin)
    mended = send(held_up, held_up + 1)
    script.expect(Metric.SEQUENCE_GAP, {whole: False, broken: True, bystander: False, mended: False})


def rebuild(script: Script) -> None:
    """State kept up through late news and a correction equals a replay with no reads, and a rebuild from the log."""
    usual, late, wrong, right = script.values(4)
    *moments, end = script.moments(6)
    probes = [script.between(start, stop) for start, stop in zip(moments, [*moments[1:], end], strict=True)]
    script.wait(end)

    def tell(subject: str, *, reading: bool) -> list[int]:
        for position, value in ((0, usual), (2, usual), (4, usual), (1, late), (3, wrong)):
            last = script.report("evolve", value, moments[position], subject=subject)
            if reading:
                script.value_at(probes[3], subject)
        script.report("correct", right, end, subject=subject, target=last)
        script.report("assert", usual, end, subject=subject)
        return [script.value_at(probe, subject) for probe in probes]

    maintained, replayed = tell(script.subject, reading=True), tell(script.twin, reading=False)
    script.call("rebuild")
    for probe, *answers in zip(probes, maintained, replayed, strict=True):
        script.compare(Metric.PROJECTION_REBUILD, "all the same", *answers, script.value_at(probe))
