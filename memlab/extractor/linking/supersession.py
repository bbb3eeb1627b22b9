"""When one statement takes the place of another. Resolve, the audit and the ledger all ask `replaces`."""

from memlab.extractor.model import A_RANK, ANYONE, Change, Relation, Statement, Tier

AFFIRMING = frozenset({Change.HOLDS, Change.BEGINS})
DENYING = frozenset({Change.ENDS, Change.FORMER, Change.DENIED})

# Any new one of these is another one, however it is described.
_CIRCUMSTANCES = Relation.HOME | Relation.EMPLOYER | Relation.TITLE | Relation.SCHOOL | Relation.PARTNER
# One more word makes another value: "senior engineer".
_EXACT = Relation.TITLE | Relation.ATTRIBUTE


def replaces(later: Statement, earlier: Statement) -> Tier:
    """Only two plain statements make a link."""
    if later.is_loose or earlier.is_loose or not same_subject(later, earlier):
        return Tier.NONE
    if later.change is Change.DONE:
        return min(later.force, earlier.yields) if _fulfils(later, earlier) else Tier.NONE
    if later.change in DENYING:
        return _ends(later, earlier)
    if later.change not in AFFIRMING:
        return Tier.NONE
    if earlier.change is Change.DENIED:
        return _reverses(later, earlier)
    if earlier.change is Change.PLANNED or earlier.relation is Relation.INTENDS:
        return _comes_about(later, earlier)
    return _displaces(later, earlier)


def restates(later: Statement, earlier: Statement) -> bool:
    """Whether it gives the same value for the same slot."""
    is_of_the_slot = later.relation is earlier.relation and later.slot == earlier.slot and later.change in AFFIRMING
    return bool(later.force) and is_of_the_slot and same_subject(later, earlier) and same_value(later, earlier)


def same_subject(later: Statement, earlier: Statement) -> bool:
    """ "Nadia" and "my sister Nadia" are one person, and "Emil Dahl" and "Signe Dahl" are two."""
    if later.subject in (earlier.subject, ANYONE):
        return True
    ones, others = set(later.subject.split()), set(earlier.subject.split())
    return bool(ones and others) and (ones <= others or others <= ones)


def same_value(later: Statement, earlier: Statement) -> bool:
    ones, others = set(later.value.split()), set(earlier.value.split())
    if later.relation & _EXACT:
        return ones <= others or (later.change is Change.HOLDS and bool(others) and others <= ones)
    if later.relation is Relation.USES:
        return bool(ones and others) and (ones <= others or others <= ones)
    return not ones.isdisjoint(others)


def names(statement: Statement, other: Statement) -> bool:
    """Whether a statement names the same whole thing as another. The wheels of a car are not the car."""
    value, core = set(statement.value.split()), set(other.core.split())
    terms = core.union(other.value.split())
    if value.isdisjoint(core) or not terms.issuperset(statement.needs.split()):
        return False
    return value <= terms or not _has_more(other, statement)


def _has_more(statement: Statement, other: Statement) -> bool:
    """Where each has a word that the other lacks, they are two things: a road bike and a mountain bike."""
    return not set(statement.value.split()) <= {*other.value.split(), *other.core.split()}


def _same_action(later: Statement, earlier: Statement) -> bool:
    return not (later.action and earlier.action) or not set(later.action.split()).isdisjoint(earlier.action.split())


def _ends(later: Statement, earlier: Statement) -> Tier:
    """ "Sold the Volvo" ends "owns a Volvo"."""
    if earlier.change is Change.DENIED or not (later.relation & earlier.relation and names(later, earlier)):
        return Tier.NONE
    if earlier.change is Change.PLANNED and later.change is not Change.ENDS:
        return Tier.NONE
    if not _same_action(later, earlier) or _is_only_its_place(later, earlier):
        return Tier.NONE
    if later.slot and later.relation & (Relation.USES | Relation.ATTRIBUTE):
        # "Stopped using Redis for the queue" leaves the cache alone.
        purposes = set(earlier.slot.split())
        if purposes.isdisjoint(later.slot.split()):
            return Tier.NONE if purposes else min(later.force, Tier.LIKELY)
    # "The brainstorming skill" need not be "the skill" that was spoken of in passing.
    is_unsure = earlier.yields is Tier.LIKELY and _has_more(later, earlier)
    return min(later.force, Tier.LIKELY) if is_unsure or _has_a_longer_name(later, earlier) else later.force


def _is_only_its_place(later: Statement, earlier: Statement) -> bool:
    """ "Retired the sales dashboard in Tableau" leaves Tableau in use."""
    value = set(earlier.value.split())
    return bool(value) and value.isdisjoint(f"{later.core} {later.needs}".split()) and _has_more(later, earlier)


def _has_a_longer_name(later: Statement, earlier: Statement) -> bool:
    """What is in use has parts that are named after it: "Google Cloud SQL" is not all of "Google Cloud"."""
    if later.needs or earlier.relation not in (Relation.USES, Relation.DOES):
        return False
    own_names = set(later.value.split()).intersection(later.core.split())
    return not own_names <= {*earlier.value.split(), *earlier.core.split()}


def _reverses(later: Statement, denied: Statement) -> Tier:
    """ "Got a puppy" ends "has no pets"."""
    is_reversed = later.relation & denied.relation and names(denied, later) and _same_action(later, denied)
    # That "the upload requires a key" does not show that there is one.
    is_in_passing = later.change is Change.HOLDS and later.relation is Relation.USES and later.slot and not later.kind
    return min(denied.yields, Tier.LIKELY if is_in_passing else Tier.SURE) if is_reversed else Tier.NONE


def _fulfils(deed: Statement, earlier: Statement) -> bool:
    """ "Booked the flights" ends "needs to book flights"."""
    if earlier.relation is not Relation.INTENDS or earlier.change is Change.DENIED:
        return False
    is_the_deed = bool(earlier.action) and _same_action(deed, earlier)
    return is_the_deed and (names(deed, earlier) or names(earlier, deed))


def _comes_about(later: Statement, plan: Statement) -> Tier:
    """ "Moved to Bath" ends "is moving to Bath", and "is looking for a flat"."""
    if later.change is not Change.BEGINS or later.slot != plan.slot or not later.relation & _CIRCUMSTANCES:
        return Tier.NONE
    return later.force if plan.change is not Change.PLANNED or same_value(later, plan) else Tier.NONE


def _displaces(later: Statement, earlier: Statement) -> Tier:
    """ "Lives in Cork" ends "lives in Dublin"."""
    if not (later.relation & earlier.relation) or same_value(later, earlier):
        return Tier.NONE
    return min(later.force, earlier.yields, _rivalry(later, earlier))


def _rivalry(later: Statement, earlier: Statement) -> Tier:
    """How sure it is that the two are values for one slot."""
    is_new, is_alike = later.change is Change.BEGINS, later.kind == earlier.kind
    if later.relation & _CIRCUMSTANCES:
        if later.slot != earlier.slot:
            return Tier.NONE
        # A geologist who is made director is still one.
        if later.kind == A_RANK and not is_alike and set(later.value.split()).isdisjoint(earlier.value.split()):
            return Tier.LIKELY
        # A district and a town, say, may be one place.
        may_differ = later.kind and earlier.kind and later.force is earlier.yields is Tier.SURE
        return Tier.SURE if is_alike or is_new else Tier.LIKELY if may_differ else Tier.NONE
    ones, others = later.slot.split(), earlier.slot.split()
    if later.relation is Relation.ATTRIBUTE:
        if not is_alike or not (ones and others):
            return Tier.NONE
        if set(ones) == set(others):
            return Tier.SURE
        if is_new and set(ones) < set(others):
            # The head chef is not the deputy head chef, though "the limit" may be the rate limit.
            is_another_post = later.kind == "name" and len(ones) > 1 and ones[-1] == others[-1]
            return Tier.LIKELY if is_another_post else Tier.SURE
        return Tier.LIKELY if is_new and set(others) < set(ones) else Tier.NONE
    if not set(ones).isdisjoint(others):
        if later.kind and earlier.kind:
            return Tier.SURE if is_alike else Tier.LIKELY if is_new and ones == others else Tier.NONE
        return Tier.SURE if is_new and (set(ones) <= set(others) or set(others) <= set(ones)) else Tier.LIKELY
    if not (is_alike and later.kind) or (ones and others):
        return Tier.NONE
    return Tier.LIKELY if ones else Tier.SURE


def slots_of(statement: Statement) -> list[str]:
    """An attribute is filed under its whole name and its last word, and a thing in use under its kind too."""
    stems = statement.slot.split()
    if statement.relation is Relation.ATTRIBUTE:
        return [statement.slot, *stems[-1:]] if statement.change is Change.BEGINS else [statement.slot]
    is_a_thing = statement.kind and statement.relation & (Relation.USES | Relation.OWNS)
    return [*stems, statement.kind] if is_a_thing else stems
