"""Likes, dislikes and preferences. A dislike is a liking denied."""

from collections.abc import Iterator

from msgspec.structs import replace

from memlab.extractor.english.lexicon import listed
from memlab.extractor.english.statements.frames import VerbFrame
from memlab.extractor.english.statements.rules import phrases, present, reads, says
from memlab.extractor.english.statements.terms import is_telling, stem_in_use, term
from memlab.extractor.english.statements.things import NOTHING, Thing, joined
from memlab.extractor.english.statements.who import Who
from memlab.extractor.english.syntax.tokens import stem
from memlab.extractor.model import Change, Relation, Statement, Tier

_LIKING = phrases("""like, love, enjoy, adore, admire, appreciate, dig, prefer, favour, favor, care for, get into,
    be into, be about, be all about, obsess with, draw to, gravitate towards, gravitate toward, lean towards,
    warm to, come around to, come round to""")
_DISLIKING = phrases("hate, dislike, detest, loathe, despise, dread, be over, bore of, bore with, bore by")
_BEST = listed("favourite")
_FOND = listed("fan fond keen")
_WEARY = listed("tired sick bored")
# "Bill Bryson's books" is Bill Bryson, and "epic movies" are epics.
_WORKS = listed("""film films movies movie music books book novels work works style acting writing directing
    idea songs sound performances region band genre taste themes reading watching listening visiting climate
    climates stuff food""")
_OPPOSITE = {
    Change.HOLDS: Change.DENIED,
    Change.BEGINS: Change.ENDS,
    Change.ENDS: Change.BEGINS,
    Change.FORMER: Change.BEGINS,
}


def _is_of_a_third(frame: VerbFrame) -> bool:
    """In "loves her job" the job is the subject's own. In "I love her work" it is not known whose."""
    return frame.who.is_unsaid or bool(frame.who.subject)


def _liked(frame: VerbFrame, thing: Thing) -> Thing:
    """Nothing, where the words name only a kind of work, as "her films" does."""
    if (
        thing.determiner in ("his", "her", "their", "its", "that", "this")
        and not thing.names
        and not _is_of_a_third(frame)
    ):
        return NOTHING
    while thing or thing.determiner:
        after = frame.following(thing)
        if words := [word for word in (*thing.owner, *thing.words) if word.norm not in _WORKS]:
            return Thing("", words, thing.written)
        if not (after and after.lead in ("about", "on", "with", "from", "of", "by", "to", "in")):
            break
        thing = after
    decades = [word for word in frame.times if term(word).stem.endswith("0s")]
    is_all_of_them = not thing.determiner and not any(map(is_telling, frame.after)) and not frame.following(thing)
    return Thing("", decades[:1]) if decades else thing if is_all_of_them else NOTHING


def liking(frame: VerbFrame, thing: Thing, change: Change, action: str = "") -> Iterator[Statement]:
    force = Tier.SURE if change in (Change.DENIED, Change.ENDS, Change.FORMER) else None
    if liked := _liked(frame, thing):
        told = says(frame, Relation.LIKES, liked, change, action=action, force=force)
        # "Hates hiking in the rain" leaves hiking alone.
        limit = frame.following(thing)
        is_limited = (
            change is Change.DENIED and limit.lead in ("in", "at", "during", "with", "without") and not limit.names
        )
        yield replace(told, needs=joined([*told.needs.split(), *limit.stems])) if is_limited else told


@reads(
    {phrase.split()[0] for phrase in _LIKING | _DISLIKING}
    | {"stand", "bear", "become", "grow", "lose", "want", "avoid"},
    cues=present("hate dislike detest loathe despise dread")
    | phrases("is over, m over, lost interest, taste for, tired of, sick of, bored of, bored with")
    | {
        f"{no} {word}"
        for no in ("t", "not")
        for word in ("like", "enjoy", "stand", "bear", "a fan", "into", "care for", "really like", "really enjoy")
    },
)
def likes(frame: VerbFrame) -> Iterator[Statement]:
    """Links: I really like westerns. → I don't enjoy westerns anymore.
    Spares: I really like classical music. → I don't enjoy westerns anymore."""
    if frame.verb == "be" and frame.who.thing and frame.object.has(_BEST) and frame.object.is_definite:
        yield from liking(
            replace(frame, who=Who(joined(map(stem_in_use, frame.object.owner)))), frame.who.thing, frame.state, "like"
        )
    if not frame.who.is_a_person:
        return
    thing, change = frame.first, frame.state
    phrase, after = f"{frame.verb} {thing.lead}".strip(), frame.following(thing)
    if frame.is_done and phrase in ("get into", "warm to", "come around to", "come round to"):
        change = Change.BEGINS
    if frame.verb in ("be", "become", "get", "grow") and after.lead in ("of", "on", "with") and not thing.lead:
        change = frame.onset if frame.verb != "be" and frame.is_done else change
        phrase, thing = "like" if thing.has(_FOND) else "hate" if thing.has(_WEARY) else "", after
    if frame.verb == "lose" and thing.noun in ("interest", "taste") and frame.is_done:
        phrase, thing, change = "like", after, Change.ENDS
    if phrase in ("stand", "bear") and change in (Change.DENIED, Change.ENDS):
        phrase = "like"
    if (phrase, change) == ("want", Change.ENDS) or (phrase, change) == ("avoid", Change.BEGINS):
        phrase, change, frame.force = "like", Change.ENDS, Tier.LIKELY
    if phrase == "be over" and stem("ailment") in thing.kinds:
        yield says(frame, Relation.SUFFERS, thing, Change.ENDS)
        return
    if phrase in _DISLIKING:
        phrase, change = "like", _OPPOSITE.get(change, Change.HELD)
    if phrase not in _LIKING or not (thing or frame.times) or change is Change.HELD:
        return
    # "Can't bear it in the morning" leaves the rest of the day alone.
    if change is Change.DENIED and thing and frame.times and frame.times[0].norm in ("in", "at", "after", "before"):
        frame.force = Tier.NONE
    is_for = change in (Change.HOLDS, Change.BEGINS)
    yield from liking(frame, thing, change, ("prefer" if phrase == "prefer" else "like") if is_for else "")
    while (thing := frame.following(thing)).lead in ("and", "or", ",") and thing and not thing.determiner:
        yield from liking(frame, thing, change, "like" if is_for else "")


@reads("prefer", cues=present("prefer"))
def prefers(frame: VerbFrame) -> Iterator[Statement]:
    """Links: I prefer dark mode. → I prefer light mode now.
    Links: Oksana prefers squash merges. → Oksana now prefers rebase merges.
    Spares: I prefer dark chocolate. → I prefer light mode now."""
    thing, subject = frame.first, frame.who.person
    if not (frame.holds and thing and frame.who.is_a_person):
        return
    other = frame.led_by("to", "over", "than")
    if other and other is not thing:
        yield from liking(frame, other, Change.ENDS, "prefer")
        # Each of the two names the choice between them.
        yield Statement(
            subject,
            Relation.ATTRIBUTE,
            joined(thing.stems),
            Change.HOLDS,
            slot=f"{stem('prefer')} {other.stems[-1] if other.stems else ''}",
            kind="name",
        )
    force = Tier.SURE if frame.change is Change.BEGINS else Tier.LIKELY
    if thing.rival_kind:
        slot, value = thing.rival_kind, thing.stems
    elif len(thing.stems) > 1:
        slot, value = thing.stems[-1], thing.stems[:-1]
    elif purpose := frame.led_by("for", "in", "as"):
        slot, value = joined(purpose.stems), thing.stems
    elif frame.change is Change.BEGINS and thing.stems:
        slot, value = thing.stems[0], thing.stems
    else:
        return
    slot = f"{stem('prefer')} {slot}"
    yield Statement(subject, Relation.ATTRIBUTE, joined(value), frame.change, slot=slot, kind="name", force=force)
