"""Signs that a sentence tells of an occasion in someone's life, which several tables ask for."""

from memlab.extractor.english.lexicon import listed
from memlab.extractor.english.lexicon.function_words import ADJECTIVE, BREAK, COMMA, COORDINATOR, NUMBER
from memlab.extractor.english.syntax.spots import Spot
from memlab.extractor.english.syntax.tokens import Word

_LONG_TEXT = 600
SPEAKERS = listed("i me my we us our you your")
WRITERS = SPEAKERS - {"you", "your"}
PEOPLE = SPEAKERS | listed("he she him her his they them user")
OCCASIONS = listed("""appointment appt meeting call interview dentist doctor surgery operation checkup visit party
    dinner lunch breakfast brunch supper drinks coffee date wedding funeral birthday bday concert gig show movie film
    game match race practice training rehearsal class classes lesson lecture seminar workshop webinar exam exams quiz
    school shift flight train bus taxi trip delivery deadline presentation demo standup review conference ceremony
    service hearing pickup gym workout session launch event reservation booking rent payday""")
COMPLAINTS = listed("""no nothing pain ache headache cough coughing fever nausea vomiting diarrhea diarrhoea rash
    swelling fatigue insomnia dizziness bleeding symptoms cramps congestion sob sick ill sore unwell sober clean vegan
    vegetarian single together married unemployed member customer""")
OCCURRENCES = listed("""attack attacks campaign war crisis crash earthquake quake storm hurricane flood floods fire
    tsunami season trip visit coup revolt uprising riots protests strike massacre murder death accident trial arrest
    race vote referendum summit deal agreement accord treaty merger takeover launch debut tour final victory defeat
    outbreak pandemic drought recession scandal report study survey poll interview speech law ruling census
    election reform proposal festival conference championship""")


def is_personal(at: Spot) -> bool:
    return at.clause_has(PEOPLE)


def names_an_occasion(at: Spot) -> bool:
    verb = at.verb.head
    return any(at.norms[index] in OCCASIONS for index in range(at.clause.first, at.clause.stop) if index != verb)


def has_a_day_beside_it(at: Spot) -> bool:
    return any(other.phrase.when is not None and other.phrase.when.grain == "day" for other in at.others)


def is_laid_out(at: Spot) -> bool:
    """Whether it stands in a list, a table or a heading, where words are labels more often than statements."""
    return at.place.is_item or at.place.is_cell or at.place.is_heading


def length_of_sentence(at: Spot) -> int:
    """Its words and figures, without the phrase's own."""
    return sum(norm[0].isalnum() for norm in at.norms) - (at.stop - at.first)


def is_a_figure(word: Word) -> bool:
    """A number, or a token with one in it: "2M", "$1k"."""
    return word.kind == NUMBER or (word.norm[0] == "_" and not word.norm[1:3].isalpha())


def is_a_likely_year(word: Word) -> bool:
    """As against a round number, or one that few would mean as a year."""
    return len(word.norm) == 4 and "1900" < word.norm < "2040" and not word.norm.endswith("00")


def is_in_a_long_text(at: Spot) -> bool:
    """In a document or a long reply, most weak forms are general remarks. In a chat turn, most are dates."""
    return len(at.message) > _LONG_TEXT or at.message.count("\n") > 6


def modifies_a_noun(at: Spot) -> bool:
    return at.after.is_noun or at.after.kind == ADJECTIVE


def says_what_time_it_is(at: Spot) -> bool:
    is_stressed = at.before.norm in ("finally", "already", "only", "exactly")
    is_asked = is_stressed and at.norms[at.first - 3 : at.first - 1] == ("is", "it")
    is_its_complement = at.first - at.verb.head == 1 + is_stressed
    return is_asked or (is_its_complement and at.subject.norm in ("it", "today", "tonight", "<time>"))


def is_fronted(at: Spot) -> bool:
    opens = at.before.kind in (BREAK, COMMA, COORDINATOR)
    return opens and at.phrase.lead in ("in", "on", "since", "by", "until")


def is_of_the_writers_life(at: Spot) -> bool:
    """The writer speaks of themselves, and in no essay or manual."""
    return at.sentence_has({"i", "my", "me"}) and not at.place.heading and "`" not in at.message


def has_a_full_date_beside_it(at: Spot) -> bool:
    return any(other.phrase.when and other.phrase.when.basis == "explicit" for other in at.others)


def is_in_capitals(word: Word, at: Spot) -> bool:
    """Where the rest of its sentence is not."""
    return word.text.isupper() and any(other.text.islower() for other in at.words)


def is_prepared_for(at: Spot) -> bool:
    """As the rally is in "opened a line ahead of the rally tonight"."""
    return at.closely_follows({"preparation", "ahead", "upcoming", "anticipation"}, 6)
