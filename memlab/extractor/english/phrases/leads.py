"""The prepositions that turn a doubtful word or number into a date."""

BOUNDING = frozenset({"since", "until", "through", "by", "before", "after", "starting", "from"})


def leads(placing: str) -> frozenset[str]:
    return BOUNDING | frozenset(placing.split())
