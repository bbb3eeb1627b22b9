"""The fifteen metrics. Each is a share of its own checks, and none is combined with another."""

from enum import StrEnum


class Metric(StrEnum):
    CURRENT_STATE = "current_state_accuracy"
    HISTORICAL_STATE = "historical_state_accuracy"
    TEMPORAL_ROLE = "temporal_role_accuracy"
    ORDER_SENSITIVE = "order_sensitive_change_accuracy"
    ORDER_INVARIANT = "order_invariant_stability"
    LATE_ARRIVAL = "late_arrival_robustness"
    FUTURE_EFFECTIVE = "future_effective_accuracy"
    CORRECTION_REVISION = "correction_revision_accuracy"
    PARTIAL_ORDER = "partial_order_calibration"
    SEQUENCE_GAP = "sequence_gap_detection"
    PROJECTION_REBUILD = "projection_rebuild_equivalence"
    CAUSALITY_VIOLATION = "temporal_causality_violation_rate"
    SUPERSESSION = "supersession_accuracy"
    VALID_TIME = "valid_time_accuracy"
    TRANSACTION_TIME = "transaction_time_accuracy"

    @property
    def counts_failures(self) -> bool:
        """Whether the figure is the share that failed, so that lower is better."""
        return self is Metric.CAUSALITY_VIOLATION

    @property
    def best(self) -> float:
        return 0.0 if self.counts_failures else 1.0
