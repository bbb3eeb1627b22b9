"""What stands between a verb and a time phrase, and whether any of it could own the date instead."""

from collections.abc import Sequence
from unicodedata import category

from memlab.extractor.english.context.signs import OCCASIONS, OCCURRENCES
from memlab.extractor.english.lexicon import function_words as kinds
from memlab.extractor.english.lexicon import listed
from memlab.extractor.english.lexicon.inflection import BASE, GERUND, PARTICIPLE, PAST
from memlab.extractor.english.syntax.spots import Spot
from memlab.extractor.english.syntax.tokens import Word
from memlab.extractor.times.when import Family

# Who does this to an occasion is there when it happens.
TAKING_PART = listed("""attend go have host hold join take run complete finish win lose give participate start begin
    play perform present watch see visit enjoy miss pass fail make do lead teach speak celebrate experience undergo
    conduct compete volunteer launch deliver be get come leave fly travel drive catch sit skip survive suffer practice
    practise add hit find meet throw""")
# The verb that follows one of these happens at the same time.
PHASES = listed("start begin finish stop quit go come help try manage keep continue resume enjoy get spend have learn")
OF_A_TOPIC = listed("for about regarding re of towards toward over")

_DATED_THINGS = (OCCASIONS | OCCURRENCES) - listed("coffee rent school gym doctor dentist service") | listed("""festival
    fair expo competition contest tournament marathon parade retreat holiday vacation getaway celebration reunion gala
    exhibition exhibit meetup kickoff test incident outage release sprint performance recital audition treatment
    procedure move journey stay talk conversation discussion argument fight fundraiser assessment consultation
    gathering opening outing shoot camp course cruise hike picnic""")
# Their object is a topic, which may have a date of its own.
_ABOUT_SOMETHING = listed("""mention recall remember recount describe reminisce reflect think talk tell say note
    report state express know believe feel appreciate regret like love value look wait worry wish explain""")
_OF_ANOTHER_MATTER = listed("than as like despite including following based without versus vs due")
_NOT_OF_AN_OBJECT = frozenset(
    {kinds.SUBORDINATOR, kinds.WH, kinds.AUXILIARY, kinds.SUBJECT, kinds.BREAK, kinds.COMMA, kinds.FILLER}
)
_BOUNDING = listed("only < > past beyond post pre circa than like ending ended expiring closing")
_PARTICLES = listed("up down out off away over in under around")
_BRACKETS = {"(": ")", "“": "”", '"': '"', "[": "]"}
_LONGEST_WAY = 12


def last_verb(at: Spot, leading_on: frozenset[str]) -> tuple[int, str]:
    """The place and lemma of the last in a chain such as "plans to start running". The others are `leading_on`."""
    words, head, lemma = at.words, at.verb.head, at.verb.lemma
    while lemma in leading_on:
        step = 1 + (words[head + 1].lemma in ("plan", "schedule", "set", "ready", "due", "up"))
        has_to = words[head + step].norm in ("to", "on")
        verb = words[(place := head + step + has_to)]
        is_bare = (verb.forms & BASE or verb.norm == "be") and (has_to or lemma == "help")
        if place >= at.first or verb.capital or not (is_bare or verb.forms == GERUND):
            break
        head, lemma = place, verb.lemma
    return head, lemma


def way_from(verb: int, at: Spot) -> list[Word] | None:
    """The words up to the phrase, without titles and remarks. None if they are more than the verb's objects."""
    words, way, closer = at.words, list[Word](), ""
    for index in range(verb + 1, at.first):
        word = words[index]
        if closer:
            closer = "" if word.text == closer else closer
        elif word.text in _BRACKETS:
            closer = _BRACKETS[word.text]
        elif _breaks_off(words, index, at.first) or _is_another_verb(words, index, verb, at.first):
            return None
        else:
            way.append(word)
    return None if closer or len(way) > _LONGEST_WAY else way


def _breaks_off(words: Sequence[Word], index: int, stop: int) -> bool:
    before, word, after = words[index - 1], words[index], words[index + 1]
    if word.kind == kinds.COMMA:
        if index + 1 == stop:
            return not after.norm.isdigit()
        return not (before.capital and after.capital)
    if word.kind in _NOT_OF_AN_OBJECT:
        is_an_emoji = category(word.norm[0]) == "So"
        return not (is_an_emoji or word.norm == "'s" or (word.norm == "-" and word.width == 1))
    if word.norm == "that":
        return before.kind == kinds.CONTENT
    return word.norm in _OF_ANOTHER_MATTER and not (word.norm == "as" and after.kind == kinds.DETERMINER)


def _is_another_verb(words: Sequence[Word], index: int, verb: int, stop: int) -> bool:
    before, word, after = words[index - 1], words[index], words[index + 1]
    if word.capital or not word.forms or word.norm in _DATED_THINGS:
        return False
    if before.kind == kinds.TO:
        return word.forms & (BASE | GERUND) > 0 and word.norm != "work"
    if word.forms == GERUND:
        is_its_object = index == verb + 1 and after.kind != kinds.CONTENT and after.norm != "-"
        return is_its_object or before.norm in ("about", "over") or after.kind in (kinds.DETERMINER, kinds.TO)
    is_had_done = words[verb].norm in ("have", "has", "had", "having") or words[verb].lemma == "get"
    is_a_participle = word.forms & (PAST | PARTICIPLE) > 0 and not word.forms & BASE and not is_had_done
    is_an_adjective = after.kind == kinds.CONTENT and index + 1 < stop
    return is_a_participle and before.kind == kinds.CONTENT and index > verb + 1 and not is_an_adjective


def has_another_owner(way: Sequence[Word], verb: str) -> bool:
    """Whether it names an occasion that the subject need not have been at: "bought tickets for the concert"."""
    lead = ""
    for word, after in zip(way, [*way[1:], None], strict=False):
        if word.kind in (kinds.PREPOSITION, kinds.TO):
            lead = word.norm
        elif word.norm.removesuffix("s") in _DATED_THINGS and not (after and after.kind == kinds.CONTENT):
            is_at_it = lead in ("at", "during", "in") or (verb in TAKING_PART and lead not in OF_A_TOPIC)
            if not is_at_it:
                return True
    return verb in _ABOUT_SOMETHING and any(word.is_noun or word.norm in OF_A_TOPIC for word in way)


def stands_free(at: Spot) -> bool:
    """Not before a noun ("the March invoice"), hung on one ("the minutes of 3 May"), or in a title or quotation."""
    before, after = at.before, at.after
    if at.event:
        return True
    earlier = at.norms[: at.first]
    is_in_brackets = earlier.count("[") > earlier.count("]") and "]" in at.norms[at.stop :]
    if is_in_brackets or earlier.count('"') % 2 or earlier.count("“") > earlier.count("”"):
        return False
    is_a_compound = (
        after.forms & GERUND > 0 and at.phrase.lead is None and at.family not in (Family.OFFSET, Family.DATE)
    )
    if is_a_compound or before.norm in _BOUNDING or at.opening.norm == "past":
        return False
    if after.norm == "'s" or (
        after.kind == kinds.CONTENT and (not after.forms & GERUND or after.norm in _DATED_THINGS)
    ):
        return False
    if at.phrase.lead is not None:
        return at.phrase.lead not in ("of", "dated", "about")
    if before.kind == kinds.ADJECTIVE:
        return at.family == Family.OFFSET or before.norm == "due"
    return before.kind != kinds.DETERMINER and (before.kind != kinds.PREPOSITION or before.norm in _PARTICLES)
