"""Whether text is in another language than English, judged by its commonest words and its script."""

import re
from collections.abc import Sequence

from memlab.extractor.english.lexicon import listed
from memlab.extractor.english.lexicon.function_words import CLASS_OF

# From the main languages in Latin script, leaving out whatever is also an English word.
FOREIGN_WORDS = listed("""der das und ich nicht ist ein eine einen mit auf für wir sie zu den dem von bin habe haben
    seit bis nach wird werde sind auch aber mein meine letzte letzten gestern morgen heute het een ik niet van naar zijn
    heb hebben wij ook maar voor mijn ben dat gaan sinds vorige le les des une est et je pas nous vous dans avec pour
    qui que suis sont j'ai c'est depuis au du ce cette il elle hier demain el los las una por para con del es muy pero
    como mi fue estoy desde hasta ayer mañana en de la un se al não uma com em os foi estou ontem eu na di che
    non sono ho della gli più ieri nel och att jag är inte på det som og jeg ikke er til har av nie się jest że
    jestem ve bir bu için çok yang dan saya tidak ini itu pada dari ke ja ei että và của là tôi hai nahi mein ka ki""")
FOREIGN_WORDS -= {"til", "ben", "dan", "al"}
_ALSO_FOREIGN = listed("a in on was am an so to me no i is we as do has her at for of had also will")
_LETTERS = re.compile(r"[^\W\d_]+(?:'[^\W\d_]+)?")
_OTHER_SCRIPT = re.compile(r"[\u0370-\u1dff\u2e80-\ud7af]")


def mostly_foreign(words: Sequence[str]) -> bool:
    """`words` are in lower case."""
    foreign = len(FOREIGN_WORDS.intersection(words))
    english = sum(word in CLASS_OF and word.isalpha() and word not in _ALSO_FOREIGN for word in words)
    return foreign > english and foreign >= (1 if len(words) < 6 and _ALSO_FOREIGN.isdisjoint(words) else 2)


def looks_foreign(text: str) -> bool:
    words = _LETTERS.findall(text.lower())
    if not text.isascii() and 2 * len(_OTHER_SCRIPT.findall(text)) > sum(map(len, words)):
        return True
    return mostly_foreign(words)
