"""Clauses that suggest an end without naming what ends. Each probably ends the nearest fact that shares its words."""

from collections.abc import Iterable, Iterator

from msgspec.structs import replace

from memlab.extractor.english.lexicon import listed
from memlab.extractor.english.lexicon.inflection import GERUND
from memlab.extractor.english.lexicon.milestones import MILESTONES
from memlab.extractor.english.search_words import stems_in
from memlab.extractor.english.statements.frames import VerbFrame
from memlab.extractor.english.statements.partings import is_a_part
from memlab.extractor.english.statements.rules import (
    ANY_VERB,
    AS_NEWS,
    BEFORE_A_NAME,
    BEFORE_A_THING,
    past,
    phrases,
    reads,
)
from memlab.extractor.english.statements.terms import is_telling, stem_in_use, term
from memlab.extractor.english.statements.things import COUNTS, VAGUE, Thing, joined
from memlab.extractor.english.syntax.tokens import Word, stem
from memlab.extractor.model import ANYONE, Change, Relation, Statement, Tier

_SETTLING = listed("""finish complete pass win award sign buy purchase adopt hire approve grant accept reject
    arrive deliver heal fix resolve solve cancel merge ship release launch publish submit repay graduate find
    pick choose settle land receive close defend install start begin pay get book""")
_LAST = listed("final last")
_UNITS = listed("team office department ward branch campus squad shift shifts")
_FINDING = listed("find hire choose")
_DELIVERING = listed("merge ship do finish complete publish release deploy fix resolve")
_SETTLED = listed("finally green gone done healed passes passing reliably cleared fixed sorted live")
_PROGRESS = listed("""second third another half halfway part parts chapter chapters extra some few several more draft
    toward towards almost nearly still yet milestone practice mock next also too but sections""")
_PERCEIVING = listed("""be say think see watch read hear tell ask talk mention discuss look view visit try
    practise practice enjoy love like hate feel miss spend work study train research consider plan want need
    meet attend leave forget""")
_RARELY = listed("rarely hardly barely seldom")
_TURNS = listed("funeral replacing successor finale")
_NOW = listed("now nowadays instead henceforth")
_EMPTY = stems_in("""get go make take come have do use time day week month year thing user way lot start stop work like
    love want need know think feel see look really today yesterday night morning home people life help keep find""")
_EVERYTHING = ~Relation(0)
# In a longer sentence, words are shared by chance.
_LONGEST = 32


def _stems(words: Iterable[Word]) -> list[str]:
    """The words of a name count as one."""
    terms = [term(word) for word in words if is_telling(word)]
    kept = (
        each
        for before, each in zip([None, *terms], terms, strict=False)
        if not (each.is_name and before and before.is_name)
    )
    return [
        stem
        for each in kept
        if not each.is_figure
        for stem in (each.stem, *each.kinds[: not each.is_name])
        if stem not in _EMPTY
    ]


def _hint(frame: VerbFrame, relation: Relation, strong: Iterable[str] = (), *, is_news: bool = False) -> Statement:
    """Its value is what the clause is about, and its action the rest of the sentence. A `strong` word is enough."""
    who = frame.who
    subject = who.person if who.is_a_person and not who.is_one_of_many else ANYONE
    asides = ("at", "because", "in", "of", "on") if frame.object else ("because",)
    things = [*([] if who.is_a_person and frame.first else [who.thing]), *frame.things]
    things = [thing for thing in things if not thing.lead.endswith(asides)]
    about = [stem for thing in things for stem in _stems(thing.words)]
    verb = [stem(frame.verb)] if frame.verb not in _SETTLING and stem(frame.verb) not in _EMPTY else []
    verb = verb if frame.things or who.is_a_person else []
    value = [*about, *verb] if not strong else []
    scene = [stem for stem in _stems([*frame.before, *frame.words, *frame.after]) if stem not in value]
    return Statement(
        subject,
        relation,
        joined(value),
        Change.HINTS,
        core=joined(strong),
        action=joined(scene),
        force=Tier.LIKELY,
        is_news=is_news,
    )


def _is_plain(frame: VerbFrame) -> bool:
    """Whether the sentence is short, and tells of no mere step on the way."""
    words = [*frame.before, *frame.words, *frame.after]
    is_a_part = frame.object.has(COUNTS) and frame.following(frame.object).lead == "of"
    return (
        frame.is_a_note
        and not is_a_part
        and len(words) <= _LONGEST
        and _PROGRESS.isdisjoint([word.norm for word in words])
    )


def _is_said_to_be_done(frame: VerbFrame) -> bool:
    """As in "the translations are merged", and not "backups are done with restic"."""
    if frame.who.is_a_person or frame.who.is_one_of_many:
        return False
    if frame.is_passive:
        return frame.verb in _DELIVERING and not frame.things and not frame.is_progressive
    return frame.verb == "be" and frame.object.noun in ("complete", "live", "ready")


@reads(ANY_VERB, cues={"finally", "first time"} | past("heal resolve"))
def an_outcome(frame: VerbFrame) -> Iterator[Statement]:
    """What was done may settle what was sought, planned, lacking or wrong.

    Likely: Is looking for a piano teacher for Emmett. → Emmett started piano lessons with Mrs. Oduya.
    Spares: Is writing a novel. → Finished the first chapter of the novel.
    """
    is_settled = not _SETTLED.isdisjoint(frame.norms) or {"first", "time"} <= frame.norms or frame.verb == "fix"
    is_settled = is_settled or frame.verb in ("choose", "settle") or (frame.governor, frame.verb) == ("decide", "go")
    is_settled = is_settled and (frame.is_done or frame.change is Change.BEGINS or frame.verb == "fix")
    is_settled = is_settled or (frame.holds and _is_said_to_be_done(frame))
    is_known = frame.object.is_definite or (not frame.object and not frame.who.is_a_person)
    is_a_deed = frame.is_done and (frame.verb in _SETTLING or (is_known and frame.verb not in _PERCEIVING))
    if (is_settled or is_a_deed) and _is_plain(frame):
        hint = _hint(frame, Relation.INTENDS | Relation.SUFFERS, is_news=is_settled)
        if frame.verb in _FINDING:
            found = [stem for thing in frame.things[:3] for stem in _heads(thing) if stem in hint.value.split()]
            hint = replace(hint, slot=joined(found))
        if is_settled:
            hint = replace(hint, value=f"{hint.value} {hint.action}", action="")
        elif frame.verb not in _SETTLING:
            # "Ran twenty miles for the marathon" is no marathon.
            aside = [stem for thing in frame.things[1:] for stem in _stems(thing.words)]
            hint = replace(hint, value=joined(stem for stem in hint.value.split() if stem not in aside))
        yield hint


@reads(
    ANY_VERB,
    cues=phrases(f"now{AS_NEWS}, nowadays, these days, is actually, are actually, down to{BEFORE_A_NAME}")
    | _TURNS
    | {f"{own} {last}" for own in ("my", "his", "her", "their") for last in _LAST}
    | phrases("mind about, mind on, back to normal, cut down, cut back")
    | past("hand", BEFORE_A_THING)
    | past("take", "out")
    | past("come", "round around"),
)
def a_change(frame: VerbFrame) -> Iterator[Statement]:
    """What is so "now", or is so no longer, may take the place of any fact about the same things.

    Likely: Mirela writes long PR descriptions. → Mirela now writes short PR summaries.
    Spares: Mirela writes long PR descriptions. → Mirela now holds short meetings.
    """
    is_now = not _NOW.isdisjoint(frame.norms) or {"these", "days"} <= frame.norms
    is_now = (
        (is_now or ("actually" in frame.norms and frame.verb == "be"))
        and not {"right", "now"} <= frame.norms
        and not {"for", "now"} <= frame.norms
    )
    is_replaced = frame.is_done and frame.verb in _REPLACING and frame.first.determiner not in ("a", "an")
    is_replaced = is_replaced and not any(word.norm == "to" for word in frame.times) and frame.governor != "switch"
    is_replaced = is_replaced and not frame.object.owner and (frame.verb in _CLOSING or "to" in frame.norms)
    is_news = (frame.holds or frame.is_done) and (is_now or _tells_of_a_turn(frame))
    if (is_news or frame.change is Change.ENDS or is_replaced) and _is_plain(frame):
        hint = _hint(frame, _EVERYTHING, is_news=True)
        if frame.is_done and frame.object:
            # "The clinic replaced its machine" is about the machine.
            hint = replace(hint, value=joined(stem for stem in hint.value.split() if stem not in frame.who.thing.stems))
        # A figure or a weekday is likely to take the place of another.
        shapes = {term(word).shape for word in (*frame.words, *frame.times) if is_telling(word)} & {
            "#number",
            "#weekday",
        }
        hint = replace(hint, value=joined([*hint.value.split(), *sorted(shapes)]))
        told = [*frame.first.stems, *map(stem_in_use, frame.first.numbers)]
        changed = [stem for thing in _changed(frame) for stem in _heads(thing)]
        if changed:
            hint = replace(hint, value=joined([*hint.value.split(), *changed]), slot=joined(changed))
            hint = replace(hint, action=joined(stem for stem in hint.action.split() if stem not in changed))
        yield replace(hint, needs=joined(told)) if frame.holds else hint


def _heads(thing: Thing) -> list[str]:
    return _stems(thing.names if thing.is_named else thing.nouns[-1:])[:1] + thing.stems[-1:] * thing.is_named


def _changed(frame: VerbFrame) -> list[Thing]:
    """The whole things that the clause says have gone, or are done another way. An upgraded thing is still there."""
    who, thing = frame.who, frame.first
    if _is_a_change_of_mind(frame):
        return [frame.led_by("about", "on")]
    if _is_back_to_normal(frame) or _is_cut_down(frame):
        return [thing if frame.verb == "cut" else who.thing]
    if _is_the_last(frame):
        return [thing.with_words(thing.names), frame.led_by("with", "of", "at")]
    if "funeral" in frame.norms:
        return [Thing("", list(each.owner)) for each in (who.thing, thing) if each.noun == "funeral"]
    if new := [each for each in (who.thing, thing) if _is_the_new_one(each)]:
        return new
    if frame.verb in ("replace", "rename") or _is_parted(frame) or (frame.is_done and frame.verb in _CLOSING):
        if not who.is_a_person and (frame.is_passive or not frame.object):
            return [who.thing]
        return [thing] if thing.lead not in ("for", "on", "at") and not frame.led_by("for", "to") else []
    if not who.is_a_person and frame.change is Change.BEGINS and not frame.object.is_definite:
        return [who.thing]
    is_a_doer = who.is_a_person and not who.thing and frame.governor not in ("start", "begin")
    if is_a_doer and frame.change is Change.ENDS:
        deed = [word for word in frame.words if word.lemma == frame.verb]
        return [thing] if thing and thing.lead in ("", "at", "to", "in") else [Thing("", deed)]
    return [frame.object or frame.led_by("for")] if is_a_doer and frame.change is Change.BEGINS else []


def _tells_of_a_turn(frame: VerbFrame) -> bool:
    """By a word such as "funeral", by "the new" one of a thing, or by a verb of parting with the whole of one."""
    is_short = not frame.before and len(frame.words) + len(frame.after) < 11
    return (
        not _TURNS.isdisjoint(frame.norms)
        or any(map(_is_the_new_one, (frame.who.thing, frame.first)))
        or (
            frame.verb == "be"
            and frame.first.lead in ("down to", "up to")
            and bool(frame.first.nouns and frame.first.numbers)
        )
        or (frame.change is Change.BEGINS and frame.governor in ("start", "begin", "go") and is_short)
        or _is_parted(frame)
        or _is_the_last(frame)
        or _is_back_to_normal(frame)
        or _is_cut_down(frame)
        or _is_a_change_of_mind(frame)
    )


def _is_the_new_one(thing: Thing) -> bool:
    return thing.is_new and thing.determiner == "the"


def _is_back_to_normal(frame: VerbFrame) -> bool:
    return (frame.first.lead, frame.first.noun) == ("back to", "normal")


def _is_cut_down(frame: VerbFrame) -> bool:
    return frame.is_done and frame.verb == "cut" and frame.first.lead.startswith(("down", "back"))


def _is_the_last(frame: VerbFrame) -> bool:
    """As in "had my final session with Dr. Abara"."""
    return frame.is_done and frame.object.determiner in _OWN and frame.object.has(_LAST) and "before" not in frame.norms


def _is_a_change_of_mind(frame: VerbFrame) -> bool:
    return frame.is_done and frame.verb == "change" and frame.object.noun in ("mind", "minds")


def _is_parted(frame: VerbFrame) -> bool:
    if not frame.is_done or frame.verb not in _PARTING_VERBS:
        return False
    thing = frame.first if frame.who.is_a_person and not frame.is_passive else frame.who.thing
    ways = {frame.verb, *(f"{frame.verb} {each.lead.partition(' ')[0]}" for each in frame.things[:2])}
    is_whole = not (thing.owner or thing.lead in ("for", "at") or is_a_part(frame, thing))
    is_whole = is_whole and not (frame.verb in ("remove", "delete", "take") and frame.led_by("from", "for", "to"))
    return is_whole and not ways.isdisjoint(_PARTING)


_PARTING = phrases("""sell, remove, delete, ditch, scrap, abandon, uninstall, decommission, deprecate, die,
    expire, lapse, resign, disband, hand over, hand back, take over, take out, take down, give up, give away,
    get rid, move out, step down, pass away, go off, come round, come around, come off, rip out, outgrow""")
_PARTING_VERBS = frozenset(phrase.split()[0] for phrase in _PARTING)
_CLOSING = listed("quit cancel shut close retire end replace")
_REPLACING = _CLOSING | listed("""switch migrate upgrade downgrade change move replace rename bump raise lower reduce
    increase extend shorten reschedule postpone drop""")


@reads(ANY_VERB, cues=_RARELY)
def a_habit_fades(frame: VerbFrame) -> Iterator[Statement]:
    """Likely: Kenji prefers tea to coffee. → Kenji rarely touches tea these days.
    Spares: Kenji prefers tea to coffee. → Kenji rarely touches cake these days."""
    thing = frame.first
    is_rare = frame.change is Change.BEGINS and not _RARELY.isdisjoint(frame.norms)
    is_whole = len(thing.nouns) == 1 and not thing.owner and not frame.following(thing)
    if (
        frame.who.is_a_person
        and is_whole
        and (is_rare or frame.change is Change.ENDS)
        and frame.verb not in _PERCEIVING
    ):
        habits = Relation.DOES | Relation.USES | Relation.BELONGS
        yield _hint(frame, habits | Relation.LIKES if is_rare else habits, [*thing.stems, *thing.kinds[:1]])


@reads(ANY_VERB)
def a_new_way(frame: VerbFrame) -> Iterator[Statement]:
    """The same end, or the same verb, with another thing.

    Likely: Plays tennis. → Now plays padel.
    Spares: Plays tennis. → Now plays tennis outdoors.
    """
    is_new = frame.change is Change.BEGINS and not frame.norms.isdisjoint(("now", "nowadays", "instead", "these"))
    if not (is_new and frame.who.is_a_person and frame.first) or frame.verb in _PERCEIVING - {"work"}:
        return
    ends = [thing.stems[-1] for thing in frame.things[1:] if thing.lead in ("to", "for") and thing.stems]
    verb = [stem(frame.verb)] if frame.verb == "work" or stem(frame.verb) not in _EMPTY else []
    if (ends or verb) and _is_plain(frame):
        hint = _hint(frame, Relation.DOES | Relation.USES, [*ends, *verb])
        yield replace(hint, needs=joined([*frame.first.stems, *map(stem_in_use, frame.first.numbers)]))


@reads(ANY_VERB)
def another_of_its_kind(frame: VerbFrame) -> Iterator[Statement]:
    """What one switches to, or calls "my new" one, may take the place of the last thing with the same noun.

    Likely: Drinks cow's milk. → Switched to oat milk.
    Spares: Drinks cow's milk. → Switched to green tea.
    """
    is_a_switch = frame.is_done and frame.verb in ("switch", "upgrade", "downgrade", "change") and not frame.object
    is_a_transfer = frame.verb in ("move", "transfer") and frame.led_by("to").noun in _UNITS
    is_a_switch = is_a_switch or (frame.is_done and is_a_transfer and not frame.object)
    new = [thing for thing in (frame.who.thing, *frame.things) if thing.is_new and thing.determiner in _OWN]
    for thing in [frame.led_by("to")] if is_a_switch else new if frame.is_done or frame.holds else ():
        if (
            thing.nouns
            and not thing.is_named
            and thing.noun not in VAGUE
            and not thing.words[0].forms & GERUND
            and _is_plain(frame)
        ):
            hint = _hint(frame, _ONES_OWN, thing.stems[-1:])
            yield replace(hint, subject=frame.who.holder, needs=joined(thing.stems) if len(thing.stems) > 1 else "")


_OWN = listed("my our his her their 's")
_ONES_OWN = Relation.OWNS | Relation.USES | Relation.DOES | Relation.ATTRIBUTE | Relation.BELONGS


@reads("be go", cues=phrases("free for, free since, free now"))
def is_free_of(frame: VerbFrame) -> Iterator[Statement]:
    """Likely: User smokes a pack a day. → User has been smoke-free for two weeks.
    Spares: User smokes a pack a day. → User has been sugar-free for two weeks."""
    vice = frame.object.stems[:-1] if frame.object.noun == "free" else []
    if vice and frame.who.is_a_person and (frame.holds or frame.is_done) and _is_plain(frame):
        yield _hint(frame, Relation.DOES | Relation.USES | Relation.SUFFERS, vice)


@reads(ANY_VERB, cues=phrases("final episode, last episode, final issue, moved away, has left, have left"))
def a_name_bows_out(frame: VerbFrame) -> Iterator[Statement]:
    """Whoever, or whatever, has gone is no longer what it was to others.

    Likely: My dentist is Dr. Okafor. → Dr. Okafor retired.
    Spares: My dentist is Dr. Okafor. → Dr. Okafor retired the old chair.
    """
    who = frame.who
    if not (frame.is_done and (who.thing.is_named or (who.subject and not who.thing))):
        return
    has_gone = not frame.object.written and not {
        frame.verb,
        f"{frame.verb} {frame.first.lead.partition(' ')[0]}",
    }.isdisjoint(_GOING)
    if has_gone or (frame.object.noun in ("episode", "issue", "show") and frame.object.has(_LAST)):
        names = who.thing.names or [word for word in frame.words if stem_in_use(word) in who.subject.split()]
        if names and _is_plain(frame):
            yield replace(_hint(frame, ~Relation.LIKES, map(stem_in_use, names)), subject=ANYONE)


_GOING = phrases("retire, die, pass away, resign, quit, leave, move away, move out, close, close down, shut down, fold")


_BY_FIRST_WORD: dict[str, list[tuple[list[str], str]]] = {}
for _listing, _ended in MILESTONES.items():
    for _words in map(str.split, sorted(phrases(_listing))):
        _BY_FIRST_WORD.setdefault(_words[0], []).append((_words, joined(map(stem, _ended.split()))))


@reads(ANY_VERB, cues={phrase for listing in MILESTONES for phrase in phrases(listing)})
def a_milestone(frame: VerbFrame) -> Iterator[Statement]:
    """Likely: My sister is pregnant. → My sister had a girl yesterday.
    Spares: My sister is pregnant. → My neighbour had a girl yesterday."""
    if (
        (frame.is_done or frame.holds)
        and not frame.is_progressive
        and frame.is_a_note
        and not frame.norms.isdisjoint(_BY_FIRST_WORD)
    ):
        norms = [word.norm for word in (*frame.words, *frame.times)]
        for index, norm in enumerate(norms):
            for words, ended in _BY_FIRST_WORD.get(norm, ()):
                if norms[index : index + len(words)] == words:
                    hint = _hint(frame, _EVERYTHING, ended.split())
                    # "Attended Lwazi's graduation" is Lwazi's.
                    owner = next(
                        (thing.owner for thing in frame.things if thing.owner and thing.has(frozenset(words))), ()
                    )
                    yield replace(hint, subject=joined(map(stem_in_use, owner))) if owner else hint
                    # "Leyla's son was born" is Leyla's news.
                    if frame.is_passive and frame.who.thing.is_definite:
                        yield replace(hint, subject=frame.who.subject)
                    return
