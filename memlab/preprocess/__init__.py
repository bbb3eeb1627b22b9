"""Logs in, dated messages out: the pipeline behind `memlab resolve`, and the same for messages in memory."""

from memlab.preprocess.messages import Resolved, pin_dates, read_in_order, resolve_messages

__all__ = ["Resolved", "pin_dates", "read_in_order", "resolve_messages"]
