"""What speaks for and against a later message having ended an earlier clause. Each feature has a name."""

from collections.abc import Iterable, Iterator, Mapping, Sequence

from memlab.extractor.linking.supersession import AFFIRMING, DENYING, same_subject
from memlab.extractor.model import Change, Relation, Sketch, Statement

Features = dict[str, float]
# What a word weighs: its rarity, less where the owner often uses it.
Weights = Mapping[str, float]

_SMOOTHING, _LITTLE = 0.3, 0.4
# A text with many words of change is no surer to end this very fact.
_MOST_LEANING = 4
# Each pair of kinds is rare, and a smaller value holds its weight back in learning.
_OF_TWO_KINDS = 0.6
_TELLING_PLACES = ("opening", "subject", "just after a change", "in the object of a change", "left", "goal")
_OF_CHANGE = frozenset({"parting", "ceasing", "replacing", "resetting", "finishing", "getting", "healing", "now"})
_UNSETTLED = Relation.INTENDS | Relation.SUFFERS


def overlaps(earlier: Iterable[Sketch], later: Sketch, weights: Weights) -> Iterator[Features]:
    """How much each shares with the later one. `weights` has the later one's words."""
    of_said = {stem: weight for stem, weight in weights.items() if _is_said(stem, later)}
    of_later = sum(of_said.values())
    for sketch in earlier:
        said, implied, of_earlier = [0.0], [0.0], 0.0
        for stem, (rarity, roles, _) in sketch.words.items():
            is_said = "implied" not in roles
            if (weight := weights.get(stem)) is not None:
                (said if is_said and stem in of_said else implied).append(weight)
            if is_said:
                of_earlier += rarity if weight is None else weight
        shares = sum(said) / (of_earlier + _SMOOTHING), sum(said) / (of_later + _SMOOTHING)
        yield {
            "shared words": min(2, sum(said)),
            "rarest shared word": max(said),
            "share of the earlier words": shares[0],
            "share of the later words": shares[1],
            "little is shared": sum(shares) < _LITTLE,
            "shared kind or matter": max(implied),
        }


def likeness(shared: Features) -> float:
    """Which of the fetched clauses is scored."""
    shares = shared["share of the earlier words"] + shared["share of the later words"] / 2
    return shares + (shared["rarest shared word"] + shared["shared kind or matter"]) * 0.4


def _is_said(stem: str, sketch: Sketch) -> bool:
    return "implied" not in sketch.words[stem].roles


def of_one(side: str, sketch: Sketch, statements: Sequence[Statement]) -> Features:
    """What each of the two is like by itself."""
    gist, *others = statements
    names = [*sketch.signs, f"clause {gist.change}", *["marks a change"] * gist.is_news, *_held(statements)]
    for each in others:
        if each.relation is not Relation.OTHER or each.change is Change.CORRECTS:
            names += [f"states {each.change}", *["loose"] * each.is_loose]
    features = dict.fromkeys(names, 1.0) | {
        "news": max(-_MOST_LEANING, min(_MOST_LEANING, sketch.news)) / 2,
        "lasting": max(-_MOST_LEANING, min(_MOST_LEANING, sketch.lasting)) / 2,
    }
    return {f"{side}: {name}": value for name, value in features.items()}


def of_their_kinds(earlier: Sketch, facts: Sequence[Statement], later: Sketch, news: Sequence[Statement]) -> Features:
    """Which kind of news follows which kind of fact: "finishing" ends a plan, and seldom a habit."""
    kinds, changes = [*earlier.signs, *_held(facts)], [*later.signs, f"clause {news[0].change}"]
    return {f"{kind}, then {change}": _OF_TWO_KINDS for kind in kinds for change in changes}


def _held(statements: Sequence[Statement]) -> list[str]:
    plain = (each for each in statements[1:] if each.relation.bit_count() == 1 and each.change in AFFIRMING)
    return [f"holds {each.relation.name}".lower() for each in plain]


def of_their_words(earlier: Sketch, later: Sketch, weights: Weights) -> Features:
    """Where the shared words stand in each, and what each has that the other lacks."""
    features: Features = {}
    for stem in earlier.words.keys() & weights.keys():
        one, other = earlier.words[stem].roles, later.words[stem].roles
        names = [f"shared: earlier {role}" for role in one] + [f"shared: later {role}" for role in other]
        for name in (*names, f"shared: {one[0]}, then {other[0]}"):
            features[name] = max(weights[stem], features.get(name, 0))
        which, other_which = earlier.words[stem].which, later.words[stem].which
        if which and other_which and which not in later.words and other_which not in earlier.words:
            features["another of its kind"] = 1
    # A change to something that the earlier clause lacks is no change to its own thing.
    for stem, word in later.words.items():
        if stem not in earlier.words and "implied" not in word.roles:
            kind = "person" if "person" in word.roles else "name" if "name" in word.roles else word.roles[0]
            features |= {f"new {kind}: {role}": 1 for role in word.roles if role in _TELLING_PLACES}
    if shared := [stem for stem in earlier.words if stem in weights and _is_said(stem, later)]:
        rarest = max(shared, key=weights.__getitem__)
        features |= {f"rarest: earlier {role}": 1 for role in earlier.words[rarest].roles}
        features |= {f"rarest: later {role}": 1 for role in later.words[rarest].roles}
    for role in ("name", "person"):
        lost, gained = _has_its_own(role, earlier, later), _has_its_own(role, later, earlier)
        features |= {f"{role} only in the earlier": lost, f"{role} only in the later": gained}
        features[f"another {role}"] = lost and gained
    old = {shape for value, shape in earlier.values.items() if value not in later.values}
    new = {shape for value, shape in later.values.items() if value not in earlier.values}
    features |= {f"another {shape[1:]}": 1 for shape in old & new}
    features["same figure or day"] = not earlier.values.keys().isdisjoint(later.values)
    features["nothing new"] = not new and all(stem in earlier.words or weights[stem] < 0.5 for stem in weights)
    features["unshared words"] = min(_unshared(earlier, later), _unshared(later, earlier), 5) / 5
    features["a name, then a common word"] = bool(shared) and all(
        _loses_its_capital(earlier.words[stem].roles, later.words[stem].roles) for stem in shared
    )
    features["no word is shared"] = not shared
    things = [stem for stem in shared if not {"name", "person", "owner"} & set(earlier.words[stem].roles)]
    # Selling the instrument leaves the instrument insurance.
    features["parts with a modifier"] = (
        bool(things)
        and "parting" in later.signs
        and all((earlier.words[stem].roles[0], later.words[stem].roles[0]) == ("modifier", "head") for stem in things)
    )
    features["one word is shared"] = len(shared) == 1
    features["no noun is shared"] = all(
        "verb" in (earlier.words[stem].roles[0], later.words[stem].roles[0]) for stem in earlier.words.keys() & weights
    )
    features["same verb"] = any("verb" in word.roles and stem in weights for stem, word in earlier.words.items())
    return features


def _loses_its_capital(roles: Sequence[str], later_roles: Sequence[str]) -> bool:
    """The "Maps" of "Tidewell Maps" is not the "map" of "map tiles". A word that opens a text may have one anyway."""
    return "name" in roles and "name" not in later_roles and "opening" not in (*roles, *later_roles)


def _unshared(sketch: Sketch, other: Sketch) -> int:
    return sum(stem not in other.words and "implied" not in word.roles for stem, word in sketch.words.items())


def _has_its_own(role: str, sketch: Sketch, other: Sketch) -> bool:
    return any(role in word.roles and stem not in other.words for stem, word in sketch.words.items())


def of_their_statements(
    earlier: Sketch, facts: Sequence[Statement], later: Sketch, news: Sequence[Statement], weights: Weights
) -> Features:
    """Each list of statements begins with a gist."""

    def weight(stems: Iterable[str]) -> float:
        return max((weights.get(stem, 0) for stem in stems if stem in earlier.words), default=0)

    ones, others = _subject(facts[0]), _subject(news[0])
    affected, was_affected = news[0].needs.split(), facts[0].needs.split()
    olds, news, is_done = _ruled(facts), _ruled(news), news[0].change is Change.DONE
    pairs = [(old, new) for old in olds for new in news if same_subject(new, old)]
    endings = [each for each in news if each.change in DENYING]
    is_open = any(each.relation & _UNSETTLED and each.change in AFFIRMING for each in olds)
    return {
        "same subject": ones == others or not ones.isdisjoint(others),
        "only the subject is shared": not weight(earlier.words.keys() - ones - others) and bool(ones and others),
        "shared besides the subject": weight(earlier.words.keys() - ones - others),
        "shared besides who it is about": weight(
            stem for stem in earlier.words if _is_a_topic(stem, earlier, ones | others)
        ),
        "subjects share": weight(ones & others),
        "earlier subject is named": bool(ones) and ones <= later.words.keys(),
        "later subject was named": bool(others) and others <= earlier.words.keys(),
        "earlier subject in part": not ones.isdisjoint(later.words) and not ones <= later.words.keys(),
        "later subject in part": not others.isdisjoint(earlier.words) and not others <= earlier.words.keys(),
        "two subjects": bool(ones and others) and ones.isdisjoint(later.words) and others.isdisjoint(earlier.words),
        "a new subject": bool(others) and others.isdisjoint(earlier.words),
        "another than the speaker": bool(others) and not ones and others.isdisjoint(earlier.words),
        "earlier subject is not named": bool(ones) and ones.isdisjoint(later.words),
        "acts on the same thing": bool(affected) and affected[:1] == was_affected[:1],
        "acts on what was named": not earlier.words.keys().isdisjoint(affected),
        "acts on something else": bool(affected) and earlier.words.keys().isdisjoint(affected),
        "earlier thing is named": weight(_heads(olds)),
        "later thing was named": weight(_heads(news)),
        "what ended was named": weight(_heads(endings)),
        "something else ended": bool(endings) and not weight(_heads(endings)),
        "another tie is cut": bool(olds and endings)
        and not any(old.relation & new.relation for old in olds for new in endings),
        "same relation": any(old.relation is new.relation is not Relation.INTENDS for old, new in pairs),
        # "Plays tennis", and "now plays padel".
        "the same is begun anew": any(
            old.relation is new.relation
            and new.change is Change.BEGINS
            and set(old.core.split()) & set(new.core.split())
            for old, new in pairs
        ),
        "same slot": any(old.slot and old.slot == new.slot for old, new in pairs),
        "open, then done": is_open and is_done,
        "open, then open": is_open and any(each.relation & _UNSETTLED and each.change in AFFIRMING for each in news),
        "open, then denied": is_open and "negation" in later.signs,
        "denied, then not": facts[0].change is Change.DENIED and not endings,
        "one round of a habit": "habit" in earlier.signs
        and {"finishing", "for_good"} & set(later.signs) == {"finishing"},
        "liking reversed": _taste(earlier) * _taste(later) < 0,
    }


def _is_a_topic(stem: str, sketch: Sketch, subjects: set[str]) -> bool:
    """A subject is one where it is a thing, as in "the wrist has healed"."""
    roles = sketch.words[stem].roles
    return "implied" not in roles and not (stem in subjects and ("name" in roles or "person" in roles))


def tells_of_a_change(later: Sketch, news: Sequence[Statement]) -> bool:
    return not _OF_CHANGE.isdisjoint(later.signs) or any(each.is_news or each.change is Change.DONE for each in news)


def is_of_a_part(earlier: Sketch, later: Sketch) -> bool:
    """Whether the later message names the earlier one's things only as owners: "sold the cello's case"."""
    shared = [stem for stem in earlier.words if stem in later.words and _is_said(stem, earlier)]
    things = [stem for stem in shared if not {"name", "person", "owner"} & set(earlier.words[stem].roles)]
    return bool(things) and all("owner" in later.words[stem].roles for stem in things) and "death" not in later.signs


def is_of_one_among_many(earlier: Sketch, later: Sketch) -> bool:
    """Whether the later message only parts with one of the earlier one's things: "sold a stamp"."""
    parted = (stem for stem, word in later.words.items() if {"indefinite", "just after a change"} <= set(word.roles))
    is_one = any(stem in earlier.words and "indefinite" not in earlier.words[stem].roles for stem in parted)
    return is_one and _OF_CHANGE.intersection(later.signs) == {"parting"}


def is_an_instance(facts: Sequence[Statement], news: Sequence[Statement]) -> bool:
    """Whether the later message only tells of a habit being kept: "played the cello at a wedding"."""
    habits = [set(each.core.split()) for each in facts if each.relation is Relation.DOES and each.change in AFFIRMING]
    deeds = [{each.action, *each.needs.split()} for each in _ruled(news) if each.change is Change.DONE]
    return any(deed <= habit for deed in deeds for habit in habits) and not any(each.is_news for each in news)


def is_said_again(facts: Sequence[Statement], news: Sequence[Statement]) -> bool:
    """Whether the later message states all that the earlier clause does, and marks no change."""
    stated = {(each.subject, each.relation, each.value, each.change) for each in news}
    olds = _ruled(facts) or facts[:1]
    is_stated = all((each.subject, each.relation, each.value, each.change) in stated for each in olds)
    return is_stated and not any(each.is_news for each in news)


def _ruled(statements: Sequence[Statement]) -> list[Statement]:
    return [each for each in statements if each.relation is not Relation.OTHER]


def _subject(gist: Statement) -> set[str]:
    return set(gist.subject.replace(">", " ").split())


def _heads(statements: Sequence[Statement]) -> Iterator[str]:
    return (each.value.rpartition(" ")[2] for each in statements)


def _taste(sketch: Sketch) -> int:
    return ("liking" in sketch.signs) - ("disliking" in sketch.signs)
