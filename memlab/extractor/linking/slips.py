"""The earlier clause that a correction puts right."""

from collections import defaultdict, deque
from collections.abc import Sequence
from itertools import chain, takewhile

from msgspec import Struct

from memlab.extractor.linking.facts import Told, ended, is_open
from memlab.extractor.linking.traces import Links
from memlab.extractor.model import A_FIGURE, A_NAME, CORRECTED_WITHIN, NEAR, Change, Relation, Statement, Tier

# After a day, only the very next message puts a slip right.
_DAY = 86_400
# The subjects of clauses that point back to one.
_UNNAMED = frozenset({"he", "she", "it", "they", "that", "there", "who"})


class _Clause(Struct, gc=False, eq=False):
    """`words` has its stems, with their kinds and shapes."""

    told: Told
    words: frozenset[str]


class Slips:
    def __init__(self) -> None:
        self._latest: deque[_Clause] = deque(maxlen=4 * CORRECTED_WITHIN)
        self.by_stem: dict[str, deque[_Clause]] = defaultdict(lambda: deque(maxlen=NEAR))

    def add(self, told: Told) -> None:
        self._latest.append(clause := _Clause(told, words_of(told.stated.statements)))
        for stem in clause.words:
            self.by_stem[stem].append(clause)

    def correct(self, later: Told, correction: Statement, links: Links) -> None:
        wrong, right, stems = (set(words.split()) for words in (correction.needs, correction.value, correction.core))
        if correction.force is Tier.LIKELY:
            near = (each for each in self._near(stems - right) if is_open(each.told, correction, later, None))
            rivals = (each for each in near if _has_another_value(each, correction) and _is_named(each, correction))
            fitting = [each for each in rivals if _is_retold(each, later.stated.statements[0])]
            if len({each.words for each in fitting}) > 1:
                return
        elif wrong:
            fitting = [each for each in self._near(wrong) if wrong <= each.words]
            # A small figure stands in many clauses.
            if all(stem.isdigit() and len(stem) < 3 for stem in wrong):
                others = stems - wrong - right
                fitting = [each for each in fitting if others & each.words or _is_just_before(each.told, later)]
        else:
            fitting = [each for each in self._near(stems) if len(stems & _told_in(each)) > 1]
            fitting = [each for each in fitting if _is_named(each, correction)]
            fitting = [each for each in fitting if correction.kind != A_FIGURE or _has_another_value(each, correction)]
            latest = (each for each in self._latest if _is_just_before(each.told, later))
            # With more to say than the right value, it must share a word with the slip.
            is_bare = len(stems - right) <= 1
            fitting += [each for each in latest if correction.kind in each.words and (is_bare or stems & each.words)]
        fitting = [each for each in fitting if is_open(each.told, correction, later, None)]
        fitting = [each for each in fitting if not (right and right <= each.words)]
        # A correction is always sure, so that a scrap of a log is left alone.
        fitting = [each for each in fitting if not _is_a_scrap(each)]
        if slip := max(fitting, key=lambda each: (len(each.words & stems), each.told.number), default=None):
            slip.told.is_ended = True
            links.corrects += ended([slip.told], later, None, correction.rule)

    def _near(self, stems: set[str]) -> list[_Clause]:
        return list(dict.fromkeys(chain.from_iterable(self.by_stem.get(stem, ()) for stem in sorted(stems))))


def words_of(statements: Sequence[Statement]) -> frozenset[str]:
    """Those by which a clause is found."""
    gist, *others = statements
    lacking = [each.value for each in others if each.change is Change.DENIED]
    return frozenset(" ".join([gist.value, gist.core, *lacking]).split())


def _told_in(clause: _Clause) -> frozenset[str]:
    """A person's name alone does not show which of the things said of them is meant."""
    gist, *others = clause.told.stated.statements
    is_a_person = not others or any(each.subject == gist.subject for each in others)
    return clause.words.difference(gist.subject.split()) if is_a_person else clause.words


def _has_another_value(clause: _Clause, correction: Statement) -> bool:
    right = correction.value.split()
    if correction.kind == A_NAME:
        return bool(names := _names_in(clause)) and names.isdisjoint(correction.core.split())
    if correction.kind != A_FIGURE:
        return correction.kind in clause.words
    olds = [_size(stem) for stem in clause.words.difference(right) if stem[0].isdigit()]
    return any(abs(_size(new) - old) <= 1 for new in right if new not in clause.words for old in olds)


def _names_in(clause: _Clause) -> set[str]:
    """Those that are values, as in "my dentist is Dr. Okafor"."""
    attributes = (each for each in clause.told.stated.statements if each.relation is Relation.ATTRIBUTE)
    return {stem for each in attributes if each.kind == "name" for stem in each.value.split()}


def _is_retold(clause: _Clause, news: Statement) -> bool:
    """Whether a later gist has the clause's subject, or something of it: "the log retention", for "the logs"."""
    gist = clause.told.stated.statements[0]
    old, new = (each.subject.replace(">", " ").split() for each in (gist, news))
    is_the_same = all(stem in clause.words or stem in _UNNAMED or stem[0].isdigit() for stem in new)
    # One deed does not put a habit right.
    is_a_deed = news.change is Change.DONE and gist.change is Change.HOLDS
    return not is_a_deed and (is_the_same or (bool(old) and new[: len(old)] == old))


def _size(figure: str) -> int:
    """A year is no rival of an age."""
    return len(list(takewhile(str.isdigit, figure)))


def _is_named(clause: _Clause, correction: Statement) -> bool:
    """Whether the correction repeats enough of its words. One is enough, with the old value."""
    own = {stem for stem in clause.told.stated.statements[0].value.split() if not stem[0].isdigit()}
    own -= _names_in(clause) if correction.kind == A_NAME else set()
    shared = own.intersection(correction.core.split())
    if not shared & _told_in(clause):
        return False
    return not clause.words.isdisjoint(correction.needs.split()) or len(shared) >= min(len(own), max(2, len(own) / 3))


def _is_a_scrap(clause: _Clause) -> bool:
    gist, *others = clause.told.stated.statements
    return not gist.yields or (bool(others) and all(each.is_loose for each in others))


def _is_just_before(told: Told, later: Told) -> bool:
    is_recent = told.said is None or later.said is None or later.said - told.said <= _DAY
    return later.number - told.number <= (CORRECTED_WITHIN if is_recent else 1)
