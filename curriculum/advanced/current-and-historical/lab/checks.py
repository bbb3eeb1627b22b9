from cases import Case, WrongAnswer, show

from memlab.suite import Metric, generate, score

SCENARIOS = generate(seed=0, per_kind=20)
FIELDS = ("id", "act", "value", "target", "valid_from", "valid_to", "recorded_at")


def example(you, failure):
    """Ask the first wrongly answered question again, outside the suite, so that an error keeps its line number."""
    answers = zip(failure.check.calls, failure.check.expected, failure.answers, strict=True)
    position, expected = next((position, expected) for position, expected, got in answers if got != expected)
    *earlier, question = failure.scenario.calls[: position + 1]
    store, lines = you.MyStore(), []
    for event in (call.arguments[0] for call in earlier if call.method == "write"):
        store.write(event)
        if (event.subject, event.key) == question.arguments[:2]:
            fields = (f"{name}={show(getattr(event, name))}" for name in FIELDS if getattr(event, name))
            lines.append(f"wrote     {', '.join(fields)}")
    got = getattr(store, question.method)(*question.arguments)
    lines.append(f"called    {question.method}{show(question.arguments)}")
    return [*lines, f"expected  {show(expected)}", f"got       {show(got)}"]


def accuracy(metric, *kinds):
    def attempt(you):
        card = score(you.MyStore, [scenario for scenario in SCENARIOS if not kinds or scenario.kind in kinds])
        if (value := card.value(metric)) is None:
            raise NotImplementedError
        if failure := next((failure for failure in card.failures if failure.check.metric == metric), None):
            heading = f"scored    {value:.2f}, and failed first on {failure.scenario.name}"
            raise WrongAnswer("\n".join([heading, *example(you, failure)]))
        return value

    return attempt


EXERCISE = [
    Case(
        "history, when news comes in order",
        accuracy(Metric.HISTORICAL_STATE, "plain", "repeated", "swapped"),
        1.0,
        "Keep this subject and key's events that had started by valid_at, and take the latest.",
    ),
    Case(
        "history, when news comes late",
        accuracy(Metric.HISTORICAL_STATE, "late-arrival", "shuffled", "mixed-offsets"),
        1.0,
        "The latest is the one with the greatest valid_from, wherever it sits in the log.",
    ),
    Case(
        "history, with plans and stays",
        accuracy(Metric.HISTORICAL_STATE, "future-effective", "bounded-stay"),
        1.0,
        "Use valid_from, not happened_at, and drop an event once its valid_to has come.",
    ),
    Case(
        "history, with corrections and retractions",
        accuracy(Metric.HISTORICAL_STATE, "correction", "retraction"),
        1.0,
        "Collect every event's target and drop those ids. Drop the retractions themselves too.",
    ),
    Case(
        "the present, in every kind of scenario",
        accuracy(Metric.CURRENT_STATE),
        1.0,
        "The present is one more valid time. Let current ask value_at.",
    ),
]

STRETCH = [
    Case(
        "late news is not known early",
        accuracy(Metric.LATE_ARRIVAL),
        1.0,
        "Leave out the events whose recorded_at is after known_at.",
    ),
    Case(
        "a past standpoint never changes",
        accuracy(Metric.TRANSACTION_TIME),
        1.0,
        "Filter by recorded_at first, before you collect the targets. A correction is news too.",
    ),
]
