"""Asks the context rules about each phrase of a clause, and gathers their answers."""

from collections.abc import Sequence

from memlab.extractor.english.context import waits  # noqa: F401
from memlab.extractor.english.context.attachment import ATTACHMENTS
from memlab.extractor.english.context.certainty import UNSURE
from memlab.extractor.english.context.direction import DIRECTIONS
from memlab.extractor.english.context.doubtful import is_supported
from memlab.extractor.english.context.habits import is_habit
from memlab.extractor.english.context.lengths import LENGTH_SHAPES
from memlab.extractor.english.context.outlook import OUTLOOKS
from memlab.extractor.english.context.revisions import still_meant
from memlab.extractor.english.context.scope import SCOPES
from memlab.extractor.english.context.shapes import SHAPES
from memlab.extractor.english.context.timeless import TIMELESS
from memlab.extractor.english.context.untold import UNTOLD
from memlab.extractor.english.lexicon import function_words as kinds
from memlab.extractor.english.lexicon import listed
from memlab.extractor.english.lexicon.verb_classes import ARRANGING
from memlab.extractor.english.syntax.joins import in_the_year_of_its_heading, joined
from memlab.extractor.english.syntax.parsing import Sentence
from memlab.extractor.english.syntax.spots import Neighbour, Spot
from memlab.extractor.model import SHAPE_OF_ROLE, Attachment, Role, Shape, Tense, Timing, WrittenPin
from memlab.extractor.times.when import Direction, Family

_OF_AN_EVENING = listed("dinner supper drinks party pub bar concert gig movie cinema theatre theater quiz karaoke")
_BEFORE_SURE_YEARS = listed("in since circa during until")


def timings_of(sentence: Sentence, starts: Sequence[int], clause: Spot, own: list[Spot]) -> list[Timing]:
    """`own` are the phrases of `clause`, and `starts` where each word begins in the message."""
    habit = is_habit(clause)
    for at in own:
        at.inside(clause.clauses, clause.index).in_a_habit = habit
        at.place, at.message, at.offset = sentence.place, sentence.whole_message, sentence.offset
        if at.cycle == "year" and at.place.heading:
            in_the_year_of_its_heading(at)
        if len(sentence.found) > 1:
            at.others = [Neighbour(other.first, other.phrase) for other in sentence.found if other is not at]
    timings, undated = [], None
    for at in joined(sentence.words, still_meant(own)):
        if not (undated and _goes_on_from(undated, at)) and (shape := _shape(at)):
            timings.append(_timing(sentence, starts, at, shape))
        else:
            undated = at
    return timings


def _goes_on_from(first: Spot, at: Spot) -> bool:
    """The Thursday of "on Tuesday and Thursday" is no date if the Tuesday is none."""
    is_joined = at.norms[first.stop : at.first] in (("and",), (",",), (",", "and"))
    return is_joined and first.phrase.lead is not None and at.phrase.lead is None and at.cycle == first.cycle == "week"


def _shape(at: Spot) -> Shape | None:
    """None where the phrase dates nothing here."""
    if at.pin is None and (UNTOLD.decide(at) or not is_supported(at)):
        return None
    if at.phrase.length is not None:
        return LENGTH_SHAPES.decide(at)
    if at.when and at.when.basis != "explicit" and TIMELESS.decide(at):
        return None
    return SHAPES.decide(at) or SHAPE_OF_ROLE[at.phrase.role]


def _timing(sentence: Sentence, starts: Sequence[int], at: Spot, shape: Shape) -> Timing:
    words, event, phrase = at.words, at.event, at.phrase
    last = (event.stop if event else at.stop) - 1
    end = starts[last] + len(words[last].text)
    rule = f"{at.rule} <event>" if event else at.rule
    timing = Timing((starts[at.first], end), rule, phrase, shape, DIRECTIONS.decide(at), end, event, at.length)
    timing.scope, timing.is_arranged = SCOPES.decide(at), at.verb.lemma in ARRANGING
    timing.attachment = Attachment.LOOSE if timing.scope == "side" else ATTACHMENTS.decide(at)
    if timing.direction != Direction.PAST or (at.verb.perfect and at.verb.tense == Tense.PRESENT):
        timing.outlook = OUTLOOKS.decide(at)
    if at.cycle == "year" or at.after.norm == ":":
        timing.direction_is_unsure = UNSURE.decide(at)
    if at.cycle or at.family == Family.WEEKDAY:
        is_joined = at.earlier(2).cue or (at.earlier(2).norm == ")" and at.earlier(3).cue)
        timing.follows_the_last = (
            at.before.norm in ("and", "or", ",", "(", "/") and is_joined and phrase.role == Role.AT
        )
    if (lead := phrase.lead) is None:
        if phrase.when and at.family in (Family.YEAR, Family.MONTH):
            timing.dates_a_thing = at.before.norm == "(" or (
                at.before.kind == kinds.DETERMINER and at.after.kind == kinds.CONTENT
            )
            timing.is_an_age = at.family == Family.YEAR
        timing.is_surely_a_year = at.before.norm == "("
    else:
        timing.dates_a_thing = lead in ("from", "of", "dated") and shape == Shape.EVENT
        timing.is_an_age = lead in ("from", "dated")
        timing.is_a_new_time = lead in ("to", "until", "for")
        timing.is_surely_a_year = lead == "from" if phrase.range else lead in _BEFORE_SURE_YEARS
        timing.skips_today = lead in ("since", "to")
    if words[last + 1].norm == "'s":
        timing.pin_at = starts[last + 1] + len(words[last + 1].text)
        timing.dates_a_thing |= words[last + 2].kind not in (kinds.DETERMINER, kinds.AUXILIARY)
    if phrase.when and phrase.when.grain == "minute":
        timing.of_an_evening = at.sentence_has(_OF_AN_EVENING)
    if at.pin:
        close = starts[at.pin_stop - 1] - sentence.offset
        written = sentence.text[sentence.text.rfind("(", 0, close) + 1 : close]
        timing.pinned = WrittenPin(written, at.pin, "about " in written)
    return timing
