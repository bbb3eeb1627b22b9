"""Words that answer a question without repeating it: "Where do I live?" is answered by a key named `city`."""

from memlab.ledger.words import stem

_HOME = "live reside home address city town residence location country base"
_WORK = "work job employer employ company occupation profession career"

# The words of a question, and the words that may stand in its answer.
_RELATED = (
    (_HOME, f"{_HOME} move relocate"),
    (_WORK, f"{_WORK} role title position join hire"),
    ("role title position", "role title position job promote"),
    ("study school university college", "study school university college degree major enrol enroll graduate"),
    ("marry spouse partner", "marry spouse partner wife husband girlfriend boyfriend wedding"),
    ("boss manager", "boss manager supervisor"),
    ("child children kid", "child children kid son daughter"),
    ("mother mum mom", "mother mum mom"),
    ("father dad", "father dad"),
    ("pet", "cat dog puppy kitten"),
    ("car vehicle drive", "car vehicle drive"),
    ("diet eat", "diet eat food vegan vegetarian"),
    ("like love enjoy prefer favourite favorite", "like love enjoy prefer favourite favorite"),
    ("buy purchase", "buy bought purchase order"),
    ("travel trip visit", "travel trip visit holiday vacation fly flew"),
    ("leave quit resign", "leave left quit resign"),
    ("start begin", "start begin began join"),
    ("stop", "stop quit longer anymore"),
    ("born birthday", "born birthday birth"),
    ("language speak", "language speak"),
    ("earn salary", "earn salary pay income"),
)

RELATED = {stem(word): frozenset(map(stem, answers.split())) for asked, answers in _RELATED for word in asked.split()}
# An event that these find begins a state, as a move begins living somewhere.
STATES = frozenset(map(stem, f"{_HOME} {_WORK} role title position study".split()))
