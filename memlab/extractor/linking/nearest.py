"""The earlier clause that a correction puts right, or that a hint probably ends."""

from collections import defaultdict, deque
from collections.abc import Iterator, Sequence
from itertools import chain

from msgspec import Struct

from memlab.extractor.linking.facts import Told, ended, is_open
from memlab.extractor.linking.supersession import names, same_subject
from memlab.extractor.linking.traces import Links
from memlab.extractor.model import Change, Relation, Statement, Tier

# A slip that is not repeated is put right within this many messages, or by the very next one after a day.
_CORRECTED_WITHIN = 3
_DAY = 86_400
# For each word, so many of the latest clauses count as near. A word that is in half as many tells little.
NEAR = 12
# A fact is probably meant where the words that it shares with a hint weigh this much. Most words weigh one.
_ENOUGH = 2
# Long clauses share words by chance: this much for each word by which two of them are longer than `_SHORT`.
_BY_CHANCE, _SHORT = 0.25, 13
# A word that is in no more clauses than this names one topic.
_RARE = 2
_UNSETTLED = Relation.INTENDS | Relation.SUFFERS
_OPINIONS = Relation.LIKES | Relation.OTHER


class _Clause(Struct, gc=False, eq=False):
    """`words` has its stems, with their kinds and shapes."""

    told: Told
    words: frozenset[str]


class Nearest:
    def __init__(self) -> None:
        self._latest: deque[_Clause] = deque(maxlen=4 * _CORRECTED_WITHIN)
        self.by_stem: dict[str, deque[_Clause]] = defaultdict(lambda: deque(maxlen=NEAR))

    def add(self, told: Told) -> None:
        self._latest.append(clause := _Clause(told, words_of(told.stated.statements)))
        for stem in clause.words:
            self.by_stem[stem].append(clause)

    def correct(self, later: Told, correction: Statement, links: Links) -> None:
        wrong, right, stems = (set(words.split()) for words in (correction.needs, correction.value, correction.core))
        if wrong:
            fitting = [each for each in self._near(wrong) if wrong <= each.words]
            # A small figure stands in many clauses.
            if all(stem.isdigit() and len(stem) < 3 for stem in wrong):
                others = stems - wrong - right
                fitting = [each for each in fitting if others & each.words or _is_just_before(each.told, later)]
        else:
            fitting = [each for each in self._near(stems) if len(stems & _told_in(each)) > 1]
            latest = (each for each in self._latest if _is_just_before(each.told, later))
            fitting += [each for each in latest if correction.kind in each.words]
        fitting = [each for each in fitting if is_open(each.told, correction, later, None)]
        fitting = [each for each in fitting if not (right and right <= each.words)]
        # A correction is always sure, so that a scrap of a log is left alone.
        fitting = [each for each in fitting if not _is_a_scrap(each)]
        if slip := max(fitting, key=lambda each: (len(each.words & stems), each.told.number), default=None):
            slip.told.is_ended = True
            links.corrects += ended([slip.told], later, None, correction.rule)

    def weigh(self, later: Told, hint: Statement) -> tuple[float, Told | None]:
        """The clause that the hint fits best, if any fits well enough."""
        date = later.stated.date
        weights = {
            clause.told: weight
            for clause in self._near({*hint.value.split(), *hint.core.split()})
            if not clause.told.doubted_by and (weight := self._weight(hint, clause)) >= _ENOUGH
        }
        fitting = (
            told for told in weights if is_open(told, hint, later, date) and not _is_told_apart(later, hint, told)
        )
        told = max(fitting, key=lambda told: (weights[told], told.number), default=None)
        return (weights[told], told) if told else (0, None)

    def _near(self, stems: set[str]) -> list[_Clause]:
        return list(dict.fromkeys(chain.from_iterable(self.by_stem.get(stem, ()) for stem in sorted(stems))))

    def _weight(self, hint: Statement, clause: _Clause) -> float:
        """A word of the hint's core weighs two. So does one that an open question turns on, as "marathon" in a plan,
        and a rare one that names what the fact is about and what the hint says has changed, which is in its `slot`.

        The words in its `action` only set the scene, and weigh half. A fact that has all it `needs` is only said again.
        """
        gist, strong, scene = clause.told.stated.statements[0], hint.core.split(), hint.action.split()
        shared = _told_in(clause).intersection([*hint.value.split(), *strong, *scene])
        # The upload limit is not the rate limit.
        if not shared.issuperset(gist.subject.split()[-2:]):
            shared = shared.difference(gist.subject.split())
        facts = [each for each in clause.told.stated.lasting() if _may_be_meant(hint, each)]
        if hint.change is Change.ENDS and not _has_all(clause, strong):
            return 0
        if not (shared and facts):
            return 0
        subject = set(hint.subject.replace(">", " ").split())
        is_of_subject = any(same_subject(hint, each) for each in (gist, *facts)) or (
            subject and subject <= clause.words
        )
        if is_of_subject and hint.needs and _is_said_again(set(hint.needs.split()), clause, facts):
            return 0
        # "Aiko now owns the billing module" has another subject than what it ends, and so must share more.
        if not (is_of_subject or (hint.is_news and len(shared) > _ENOUGH)) or all(stem[0] == "#" for stem in shared):
            return 0
        turns_on = {stem for each in facts if _is_unsettled(each, hint) for stem in each.value.split()}
        if hint.slot and not hint.is_loose:
            topics = shared.intersection(hint.slot.split(), _topics(gist, facts))
            turns_on.update(stem for stem in topics if len(self.by_stem[stem]) <= _RARE)
        weight = 0.0
        for stem in shared:
            own = 2 if stem in strong else 0.5 if stem in scene else 2 if stem in turns_on else 1
            weight += own / 2 if len(self.by_stem[stem]) > NEAR / 2 and stem[0] != "#" else own
        length = len(gist.value.split()) + len(hint.value.split()) + len(scene)
        return weight - _BY_CHANCE * max(0, length - _SHORT)


def as_a_hint(ending: Statement) -> Statement:
    """An ending that fits no statement may still mean a clause that has all its words: "gave up the allotment"."""
    return Statement(
        ending.subject, ~Relation.LIKES, "", Change.ENDS, ending.rule, core=ending.value, force=Tier.LIKELY
    )


def _topics(gist: Statement, facts: list[Statement]) -> Iterator[str]:
    """What a plain clause is about: the heads and names of its things, and its last word."""
    if not any(each.is_loose for each in facts):
        yield from gist.value.split()[-1:]
        for each in facts:
            if each is not gist:
                yield from (*each.core.split(), *each.slot.split()[-1:])


def _is_said_again(about: set[str], clause: _Clause, facts: list[Statement]) -> bool:
    """As "plays tennis" is by "now plays tennis", and by "now plays tennis outdoors"."""
    habits = (each.value for each in facts if each.relation is Relation.DOES and each.value)
    return about <= clause.words or any(about.issuperset(value.split()) for value in habits)


def _has_all(clause: _Clause, stems: list[str]) -> bool:
    """One may go on liking what one has left."""
    is_an_opinion = any(each.relation is Relation.LIKES for each in clause.told.stated.statements)
    return clause.words.issuperset(stems) and not is_an_opinion


def _may_be_meant(hint: Statement, fact: Statement) -> bool:
    """An outcome settles only what is unsettled."""
    return _is_unsettled(fact, hint) if hint.relation == _UNSETTLED else bool(fact.relation & hint.relation)


def _is_unsettled(fact: Statement, hint: Statement) -> bool:
    """Work in progress, which no one deed would finish, takes news to settle it."""
    if fact.relation is Relation.INTENDS:
        return fact.change is not Change.DENIED and (bool(fact.action) or hint.is_news)
    return fact.relation is Relation.SUFFERS or (fact.change is Change.DENIED and not fact.relation & _OPINIONS)


def _is_told_apart(later: Told, hint: Statement, told: Told) -> bool:
    """Whether the clause names another thing of the same kind: a wrist injury, where the fact is a knee injury."""
    return any(
        _is_another(statement, fact)
        for statement in later.stated.statements
        if statement.change is Change.ENDS or (statement.change is Change.DONE and not hint.core)
        for fact in told.stated.statements[1:]
    )


def _is_another(statement: Statement, fact: Statement) -> bool:
    if statement.slot and fact.slot and statement.relation & fact.relation & Relation.USES:
        return set(statement.slot.split()).isdisjoint(fact.slot.split())
    has_its_head = bool(statement.needs) and statement.value.rpartition(" ")[2] in fact.core.split()
    return has_its_head and not names(statement, fact)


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


def _is_a_scrap(clause: _Clause) -> bool:
    _, *statements = clause.told.stated.statements
    return bool(statements) and all(each.is_loose for each in statements)


def _is_just_before(told: Told, later: Told) -> bool:
    is_recent = told.said is None or later.said is None or later.said - told.said <= _DAY
    return later.number - told.number <= (_CORRECTED_WITHIN if is_recent else 1)
