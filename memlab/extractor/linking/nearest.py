"""The earlier clause that a correction puts right, or that a change probably replaces when no rule can say which."""

from collections import defaultdict, deque

from memlab.extractor.linking.facts import Told, ended
from memlab.extractor.linking.traces import Links
from memlab.extractor.model import Statement

# A slip is put right within a few messages, and within a day unless its words are repeated.
_CORRECTED_WITHIN = 3
_DAY = 86_400
# For each topic, so many of the latest clauses count as near.
_NEAR = 4


class Nearest:
    def __init__(self) -> None:
        self._latest: deque[Told] = deque(maxlen=16)
        self._by_topic: dict[str, deque[Told]] = defaultdict(lambda: deque(maxlen=_NEAR))

    def add(self, told: Told) -> None:
        self._latest.append(told)
        for topic in _topics(told):
            self._by_topic[topic].append(told)

    def correct(self, later: Told, statement: Statement, links: Links) -> None:
        """`needs` is what the correction says was wrong, if it does, and `kind` the kind of what is right."""
        wrong, right = set(statement.needs.split()), set(statement.value.split())
        if wrong:
            near = [told for stem in wrong for told in self._by_topic.get(stem, ())]
            fitting = [told for told in near if wrong <= _topics(told)]
        else:
            near = [told for told in self._latest if _is_just_before(told, later)]
            fitting = [told for told in near if statement.kind in _topics(told)]
        topics = _topics(later)
        fitting = [told for told in fitting if not (told.is_ended or right <= _topics(told))]
        if not (told := max(fitting, key=lambda told: (len(topics & _topics(told)), told.number), default=None)):
            return
        told.is_ended = True
        links.corrects += ended([told], later, None, statement.rule)


def _topics(told: Told) -> set[str]:
    gist = told.stated.statements[0]
    return {*gist.value.split(), *gist.core.split()}


def _is_just_before(told: Told, later: Told) -> bool:
    is_recent = told.said is None or later.said is None or 0 <= later.said - told.said <= _DAY
    return later.number - told.number <= (_CORRECTED_WITHIN if is_recent else 1)
