"""The earlier clause that a correction puts right, or that a hint probably ends."""

from collections import defaultdict, deque
from itertools import chain

from memlab.extractor.linking.facts import Told, ended, is_open
from memlab.extractor.linking.supersession import names, same_subject
from memlab.extractor.linking.traces import Links
from memlab.extractor.model import Change, Relation, Statement

# A slip that is not repeated is put right within this many messages, or by the very next one after a day.
_CORRECTED_WITHIN = 3
_DAY = 86_400
# For each word, so many of the latest clauses count as near.
_NEAR = 8
# The weight of a word that tells a fact by itself. Any other word weighs one.
_TELLING = 2


class Nearest:
    def __init__(self) -> None:
        self._latest: deque[Told] = deque(maxlen=4 * _CORRECTED_WITHIN)
        self._by_stem: dict[str, deque[Told]] = defaultdict(lambda: deque(maxlen=_NEAR))

    def add(self, told: Told) -> None:
        self._latest.append(told)
        for stem in _words(told):
            self._by_stem[stem].append(told)

    def correct(self, later: Told, correction: Statement, links: Links) -> None:
        wrong, right, words = set(correction.needs.split()), correction.value, _words(later)
        if wrong:
            fitting = [told for told in self._near(wrong) if wrong <= _words(told)]
        else:
            near = [told for told in self._near(words) if len(_words(told) & words - {correction.kind}) > 1]
            near += [told for told in self._latest if _is_just_before(told, later)]
            fitting = [told for told in near if correction.kind in _words(told)]
        fitting = [told for told in fitting if is_open(told, correction, later, None) and right not in _words(told)]
        if told := max(fitting, key=lambda told: (len(_stems(told) & words), told.number), default=None):
            told.is_ended = True
            links.corrects += ended([told], later, None, correction.rule)

    def follow(self, later: Told, hint: Statement, links: Links) -> None:
        date, strong = later.stated.date, set(hint.core.split())
        near = (told for told in self._near(strong or set(hint.value.split())) if is_open(told, hint, later, date))
        weights = {told: _weight(hint, told) for told in near if not (told.doubted_by or _is_told_apart(later, told))}
        told = max(weights, key=lambda told: (weights[told], told.number), default=None)
        if told and weights[told] >= _TELLING:
            told.doubted_by = hint
            links.likely_ends += ended([told], later, date, hint.rule)

    def _near(self, stems: set[str]) -> list[Told]:
        return list(dict.fromkeys(chain.from_iterable(self._by_stem.get(stem, ()) for stem in sorted(stems))))


def _weight(hint: Statement, told: Told) -> int:
    """`needs` is what the hint is itself about. A fact that names it too is said again, and not ended."""
    words, gist = _words(told), told.stated.statements[0]
    facts = [
        each for each in told.stated.lasting() if each.relation & hint.relation and each.change is not Change.DENIED
    ]
    if not facts or (hint.needs and words.issuperset(hint.needs.split())):
        return 0
    subject = set(hint.subject.replace(">", " ").split())
    is_mentioned = bool(subject) and subject <= words
    if not (is_mentioned or any(same_subject(hint, each) for each in (gist, *facts))):
        return 0
    telling = {stem for each in facts if each.relation is not Relation.OTHER for stem in each.core.split()}
    shared = words.intersection(f"{hint.value} {hint.core}".split()).difference(gist.subject.split())
    return sum(_TELLING if stem in telling or stem in hint.core.split() else 1 for stem in shared)


def _is_told_apart(later: Told, told: Told) -> bool:
    """Whether the clause names another thing of the same kind: a wrist injury, where the fact is a knee injury."""
    return any(
        statement.needs and statement.needs in fact.core.split() and not names(statement, fact)
        for statement in later.stated.statements
        if statement.change in (Change.ENDS, Change.DONE)
        for fact in told.stated.statements[1:]
    )


def _stems(told: Told) -> set[str]:
    return set(told.stated.statements[0].value.split())


def _words(told: Told) -> set[str]:
    """The clause's stems, with their kinds and shapes."""
    gist = told.stated.statements[0]
    return {*gist.value.split(), *gist.core.split()}


def _is_just_before(told: Told, later: Told) -> bool:
    is_recent = told.said is None or later.said is None or later.said - told.said <= _DAY
    return later.number - told.number <= (_CORRECTED_WITHIN if is_recent else 1)
