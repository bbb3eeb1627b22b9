"""Clauses that suggest an end without naming what ends. Each probably ends the nearest fact that shares its words."""

from collections.abc import Iterable, Iterator

from msgspec.structs import replace

from memlab.extractor.english.lexicon import listed
from memlab.extractor.english.lexicon.milestones import MILESTONES
from memlab.extractor.english.statements.frames import Frame
from memlab.extractor.english.statements.rules import ANY_VERB, past, phrases, reads
from memlab.extractor.english.statements.terms import is_telling, stem_in_use, term
from memlab.extractor.english.statements.things import joined
from memlab.extractor.english.syntax.tokens import Word, stem
from memlab.extractor.model import ANYONE, Change, Relation, Statement, Tier

_SETTLING = """finish complete pass win award sign buy purchase adopt hire approve grant accept reject arrive
    deliver heal fix resolve solve cancel merge ship release launch publish submit repay graduate find pick
    choose settle sell land receive close defend install"""
SETTLING = listed(_SETTLING) | listed("start begin pay get book")
_SETTLED = listed("finally green gone done healed passes passing reliably cleared over live fixed")
_PROGRESS = listed("""first second third another half part parts chapter chapters extra some few several more draft
    toward towards almost nearly still yet halfway milestone practice mock next one two three""")
_LIKING = listed("like love enjoy prefer hate dislike appreciate track")
_TOO_GENERAL = listed("have use take go do get make find think feel see know want need live own")
# So many words on each side of a clause may say what it was the outcome of.
_AROUND = 8
_RARELY = listed("rarely hardly barely seldom")
_EMPTY = frozenset(map(stem, listed("get go make take come have do time day week month year thing user way lot")))


def _hint(frame: Frame, relation: Relation, weak: Iterable[Word], strong: Iterable[str] = ()) -> Statement:
    """A word of its core is enough to tell the fact by. Of the others it takes two, or the fact's own head noun."""
    subject = frame.who.person if frame.who.is_a_person and not frame.who.is_one_of_many else ANYONE
    terms = [term(word) for word in weak if is_telling(word) and word.norm not in ("i", "we")]
    value = joined(
        stem for each in terms for stem in (each.stem, *each.kinds) if stem not in _EMPTY and not each.is_figure
    )
    return Statement(subject, relation, value, Change.HINTS, core=joined(strong), force=Tier.LIKELY)


@reads(
    ANY_VERB,
    links=("Is looking for a piano teacher for Emmett.", "Emmett started piano lessons with Mrs. Oduya."),
    spares=("Is writing a novel.", "Finished the first chapter of the novel."),
    tier=Tier.LIKELY,
    cues={"finally"} | past("heal resolve"),
)
def an_outcome(frame: Frame) -> Iterator[Statement]:
    is_settled = not _SETTLED.isdisjoint(frame.norms) and (frame.is_done or frame.change is Change.BEGINS)
    is_a_find = frame.verb != "find" or frame.object.determiner in ("a", "an", "the")
    if is_settled or (frame.is_done and frame.verb in SETTLING and is_a_find):
        words = [*frame.before[-_AROUND:], *frame.words, *frame.after[:_AROUND]]
        if _PROGRESS.isdisjoint([word.norm for word in words]):
            named = [*frame.first.nouns[-1:], *frame.who.thing.nouns[-1:]] if is_settled else []
            hint = _hint(frame, Relation.INTENDS | Relation.SUFFERS, words)
            yield replace(hint, action=joined(map(stem_in_use, named)))


@reads(
    ANY_VERB,
    links=("Kenji prefers tea to coffee.", "Kenji rarely touches tea these days."),
    spares=("Kenji prefers tea to coffee.", "Kenji rarely touches cake these days."),
    tier=Tier.LIKELY,
    cues=_RARELY,
)
def a_habit_fades(frame: Frame) -> Iterator[Statement]:
    thing = frame.first
    is_rare = frame.change is Change.BEGINS and not _RARELY.isdisjoint(frame.norms)
    is_whole = len(thing.nouns) == 1 and not thing.owner and not frame.following(thing)
    if frame.who.is_a_person and is_whole and (is_rare or frame.change is Change.ENDS) and frame.verb not in _LIKING:
        habits = Relation.DOES | Relation.USES | Relation.BELONGS
        yield _hint(frame, habits | Relation.LIKES if is_rare else habits, (), [*thing.stems, *thing.kinds[:1]])


@reads(
    ANY_VERB,
    links=("Cycles to work.", "Now takes the train to work."),
    spares=("Cycles to work.", "Now takes the train to see her mother."),
    tier=Tier.LIKELY,
)
def a_new_way(frame: Frame) -> Iterator[Statement]:
    """The same end, or the same verb, with another thing."""
    is_new = frame.change is Change.BEGINS and not frame.norms.isdisjoint(("now", "nowadays", "instead", "these"))
    if not (is_new and frame.who.is_a_person and frame.first) or frame.verb in _LIKING or frame.verb == "be":
        return
    ends = [thing.stems[-1] for thing in frame.things[1:] if thing.lead in ("to", "for") and thing.stems]
    verb = [stem(frame.verb)] if frame.verb not in _TOO_GENERAL and not frame.is_progressive else []
    if ends or verb:
        hint = _hint(frame, Relation.DOES | Relation.USES, (), [*ends, *verb])
        yield replace(hint, needs=joined([*frame.first.stems, *map(stem_in_use, frame.first.numbers)]))


_BY_FIRST_WORD: dict[str, list[tuple[list[str], str]]] = {}
for _listing, _ended in MILESTONES.items():
    for _words in map(str.split, sorted(phrases(_listing))):
        _BY_FIRST_WORD.setdefault(_words[0], []).append((_words, joined(map(stem, _ended.split()))))


@reads(
    ANY_VERB,
    links=("My sister is pregnant.", "My sister had a girl yesterday."),
    spares=("My sister is pregnant.", "My neighbour had a girl yesterday."),
    tier=Tier.LIKELY,
    cues={phrase for listing in MILESTONES for phrase in phrases(listing)},
)
def a_milestone(frame: Frame) -> Iterator[Statement]:
    if (frame.is_done or frame.holds) and not frame.is_progressive and not frame.norms.isdisjoint(_BY_FIRST_WORD):
        norms = [word.norm for word in (*frame.words, *frame.times)]
        for index, norm in enumerate(norms):
            for words, ended in _BY_FIRST_WORD.get(norm, ()):
                if norms[index : index + len(words)] == words:
                    hint = _hint(frame, ~Relation(0), (), ended.split())
                    # "Attended Lwazi's graduation" is Lwazi's.
                    owner = next(
                        (thing.owner for thing in frame.things if thing.owner and thing.has(frozenset(words))), ()
                    )
                    yield replace(hint, subject=joined(map(stem_in_use, owner))) if owner else hint
                    return
