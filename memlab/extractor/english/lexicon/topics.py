"""Words that answer a question without repeating it: "Where do I live?" is answered by a key named `city`."""

from memlab.extractor.english.lexicon.kinds import KINDS

# What one has one of at a time, by its token in a search index: the words that ask for it, and the keys that hold it.
SITUATIONS = {
    "t_home": (
        "live reside home address city town residence base",
        "live reside home address city town residence base location country",
    ),
    "t_work": (
        "work job employer employ company occupation profession",
        "work job employer employ company occupation profession role title position workplace",
    ),
    "t_car": ("car vehicle drive", "car vehicle drive"),
}
# The words of a question, and the words that may stand in its answer.
RELATED = (
    *SITUATIONS.values(),
    ("role title position career", "role title position career job promote"),
    ("study school university college", "study school university college degree major enrol enroll graduate"),
    ("marry spouse", "marry spouse partner wife husband wedding"),
    ("wife husband", "marry spouse"),
    ("partner relationship", "marry spouse partner wife husband girlfriend boyfriend t_partner"),
    ("girlfriend boyfriend", "partner t_partner"),
    ("boss manager", "boss manager supervisor report"),
    ("child children kid", "child children kid son daughter baby"),
    ("sibling", "brother sister"),
    ("mother mum mom", "mother mum mom"),
    ("father dad", "father dad"),
    ("pet", KINDS["pet"]),
    ("dog", KINDS["dog"]),
    ("cat", "kitten"),
    ("diet eat", "diet eat food vegan vegetarian pescatarian keto"),
    ("allergy allergic", "allergy allergic intolerant"),
    ("medication medicine meds", "medication medicine meds prescribed mg"),
    ("weigh weight", "weigh weight"),
    ("like love enjoy prefer favourite favorite", "like love enjoy prefer favourite favorite"),
    ("hobby", "like love enjoy play"),
    ("buy purchase", "buy bought purchase order"),
    ("travel trip visit holiday vacation", "travel trip visit holiday vacation fly flew t_trip"),
    ("leave quit resign", "leave left quit resign"),
    ("start begin", "start begin began join"),
    ("stop", "stop quit longer anymore"),
    ("move relocate", "move relocate"),
    ("born birthday", "born birthday birth"),
    ("language speak", "language speak"),
    ("earn salary", "earn salary pay income"),
)
