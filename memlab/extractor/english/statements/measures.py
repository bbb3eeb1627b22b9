"""Attributes that are counted or measured: a weight, an age, a commute, a version, a dose."""

from collections.abc import Iterator

from msgspec.structs import replace

from memlab.extractor.english.lexicon import listed
from memlab.extractor.english.statements.frames import VerbFrame
from memlab.extractor.english.statements.rules import BEFORE_A_NAME, phrases, present, reads
from memlab.extractor.english.statements.settings import attribute
from memlab.extractor.english.statements.terms import stem_in_use, term
from memlab.extractor.english.statements.things import Thing
from memlab.extractor.english.syntax.tokens import stem
from memlab.extractor.model import Change, Statement, Tier

_MEASURES = {"weigh": "weight", "earn": "salary", "make": "salary", "cost": "price", "charge": "price"}
_WEIGHTS = listed("kg kgs kilos kilograms lb lbs pounds stone")


@reads(
    [*_MEASURES, "pay", "turn", "be"],
    cues=present("weigh earn pay", f"about around {BEFORE_A_NAME}") | phrases(f"years old, turned {BEFORE_A_NAME}"),
)
def measures(frame: VerbFrame) -> Iterator[Statement]:
    """Links: I weigh 82 kg. → I weigh 76 kg.
    Spares: I weigh 82 kg. → My dog weighs 30 kg. | Is 39 years old. → Is eligible for 12 weeks of leave."""
    amount, verb = frame.first, frame.verb
    numbers = amount.numbers or [word for word in frame.times if word.text[:1].isdigit()]
    if not numbers or amount.lead not in ("", "about", "around", "down to", "up to", "at"):
        return
    if verb == "be" and frame.who.is_a_person and amount.noun in _WEIGHTS:
        verb = "weigh"
    if verb in ("be", "turn"):
        is_an_age = "old" in frame.norms or (len(amount.written) == 1 and amount.numbers and len(numbers[0].text) < 3)
        if is_an_age and frame.who.is_a_person and not amount.lead.endswith(("to", "at")):
            change = frame.onset if verb == "turn" else frame.state
            yield attribute(frame, frame.who.person, [stem("age")], numbers[:1], "number", change)
    elif verb == "pay" and (paid := frame.led_by("for", "in") or Thing("", amount.nouns[-1:])):
        yield attribute(frame, frame.who.person, paid.stems[-1:], numbers[:1], "number", frame.state)
    elif verb in _MEASURES and amount.numbers and (verb != "make" or amount.written[0].norm in "$£€"):
        yield attribute(frame, frame.who.person, [stem(_MEASURES[verb])], numbers[:1], "number", frame.state)


@reads("commute take drive cycle bike walk ride catch get go", cues=present("commute"))
def commutes(frame: VerbFrame) -> Iterator[Statement]:
    """Links: Commutes by scooter. → Takes the metro to work every day now.
    Spares: Commutes by scooter. → Takes the metro to the market now."""
    is_to_work = frame.verb == "commute" or frame.led_by("to", "into").noun in ("work", "office", "campus")
    means = (frame.led_by("by", "on") or frame.object).nouns[-1:] or [
        word for word in frame.words if word.lemma == frame.verb
    ]
    if is_to_work and frame.holds and means and means[0].lemma not in ("commute", "take", "get", "go"):
        means = [replace(word, text=_MEANS.get(word.lemma, word.text)) for word in means[:1]]
        told = attribute(frame, frame.who.person, [stem("commute")], means, "name", frame.change)
        yield told if frame.change is Change.BEGINS else replace(told, force=Tier.LIKELY)


_MEANS = {"drive": "car", "cycle": "bike", "walk": "foot"}


@reads("have own keep grow shrink expand")
def counts(frame: VerbFrame) -> Iterator[Statement]:
    """Links: Has two cats. → Has three cats now.
    Spares: Has two cats. → Has three dogs now."""
    is_had = frame.verb in ("have", "own", "keep")
    thing, change = (frame.object, frame.change) if is_had else (frame.led_by("to"), frame.onset)
    is_so = change in (Change.HOLDS, Change.BEGINS) and (is_had or not frame.who.thing)
    if is_so and thing.nouns and term(thing.written[0]).is_figure and not thing.is_named:
        told = attribute(frame, frame.who.holder, [stem("number"), *thing.stems], thing.written[:1], "number", change)
        yield told if change is Change.BEGINS else replace(told, force=Tier.LIKELY)


def versions_in(frame: VerbFrame, thing: Thing, subject: str, change: Change) -> Iterator[Statement]:
    """The figure after a name is an attribute of it: "Postgres 16", "levothyroxine 50 mcg"."""
    numbers, nouns = thing.numbers, thing.nouns
    if numbers and nouns and thing.words.index(nouns[-1]) < thing.words.index(numbers[-1]):
        after = [word for word in numbers if thing.words.index(word) > thing.words.index(nouns[-1])]
        yield attribute(frame, subject, [stem_in_use(nouns[-1])], after[:1], "number", change)
    elif numbers and (frame.verb == "take" or thing.lead == "on") and any(word.norm in _DOSES for word in thing.words):
        drug = frame.following(thing) if nouns[-1].norm in _DOSES else thing
        yield attribute(frame, subject, drug.stems[-1:], numbers[:1], "number", change)


_DOSES = listed("mg mcg ml iu units")
