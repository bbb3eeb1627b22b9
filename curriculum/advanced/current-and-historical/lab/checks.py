from cases import Case

from memlab.suite import Metric, generate, score

SCENARIOS = generate(seed=0, per_kind=5)


def accuracy(metric, *kinds):
    def attempt(you):
        card = score(you.MyStore, [scenario for scenario in SCENARIOS if not kinds or scenario.kind in kinds])
        if errors := card.errors():
            raise RuntimeError(errors[0])
        if (value := card.value(metric)) is None:
            raise NotImplementedError
        return round(value, 2)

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
