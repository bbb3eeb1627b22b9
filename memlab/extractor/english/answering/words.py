"""The sorts of word that answering tells apart: light words, times, numbers, people and names."""

import re
from itertools import pairwise

from msgspec.structs import replace

from memlab.extractor.english.lexicon import listed
from memlab.extractor.english.lexicon.function_words import ADJECTIVE, CONTENT, NUMBER
from memlab.extractor.english.lexicon.inflection import GERUND, PARTICIPLE, PAST, VERBS
from memlab.extractor.english.lexicon.kinds import ACQUAINTANCES, RELATIVES
from memlab.extractor.english.lexicon.senses import sort_of
from memlab.extractor.english.lexicon.synonyms import PHRASES
from memlab.extractor.english.search_words import stems_in
from memlab.extractor.english.syntax.tokens import Word, stem

# These say little by themselves: "the trip to Lisbon" is told by "flew to Lisbon".
LIGHT = stems_in("""do get have take make be spend stay happen occur use keep hold play work live own wait learn last go
    come put become undergo participate compete experience suffer need actually officially finally already
    trip visit journey job role position appointment session event day night time new old
    big little first next current recent latest total altogether place
    city town area suburb neighbourhood neighborhood company subject home colour color size brand model
    kind type name called mobile much many title dose one ones away provider renovation result bout round
    batch episode attack spell occasion separate different thing part member per whole entire actual main usual
    regular""")
# These too, unless they are all that a question names.
GENERAL = stems_in("race party game match ceremony book film movie show course class lesson project holiday vacation")
LIGHT |= GENERAL
TITLES = listed("dr dra sr sra rev fr doc doctor mr mrs ms miss prof professor herr frau sir madam mme coach sensei mt")
PEOPLE = stems_in(
    " ".join(RELATIVES | ACQUAINTANCES)
    + " mum mom mam mama dad papa boss neighbor sis bro hubby gran nan nana amma auntie wifey bestie missus grandson"
)
OTHERS = listed("he she they nobody somebody someone everyone everybody")
_CHATTER = listed("""rn atm tho thats lol lmao haha hehe ugh yay oof omg btw tbh ngl fml idk gonna wanna yep nope bc
    rly abt ik lil kinda sooo etc ok okay""")
_MEANT = frozenset(map(stem, (*PHRASES.values(), "birthday")))
_COUNTS = "one two three four five six seven eight nine ten eleven twelve"
_RANKS = "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth"
COUNT_OF = {word: number for number, word in enumerate(_COUNTS.split(), 1)} | {"both": 2, "pair": 2, "twenty": 20}
RANK_OF = {word: number for number, word in enumerate(_RANKS.split(), 1)}
_TIME = re.compile(
    r"(?:to|yester|mon|tues|wednes|thurs|fri|satur|sun)days?|to(?:night|nite|morrow)|tmrw?|yday|mon|tues?|weds?"
    r"|thu(?:rs?)?|fri|sat|sun|jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t"
    r"|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?|(?:morning|afternoon|evening|night|day|week|weekend|month"
    r"|year)s?|fortnight|arvo|spring|summer|autumn|winter|christmas|easter|past|couple|\d+[ap]m|\d+(?:st|nd|rd|th)"
    r"|(?:19|20)\d\d"
)


def stems_of(word: Word) -> frozenset[str]:
    return stems_in(word.text) | {word.stem} if word.stem in _MEANT else stems_in(word.text)


def with_meanings(words: list[Word]) -> list[Word]:
    """The "loan" of "home loan" also stands for a mortgage."""
    words = [replace(word, forms=PAST | PARTICIPLE) if _is_a_clipped_past(word) else word for word in words]
    meanings = (None, *(_meaning(one, other) for one, other in pairwise(words)))
    return [replace(word, stem=stem(meant)) if meant else word for word, meant in zip(words, meanings, strict=False)]


def _meaning(one: Word, other: Word) -> str | None:
    is_an_age = one.norm == "turned" and (
        is_a_figure(other) or other.norm in COUNT_OF or other.norm.endswith(("ty", "teen"))
    )
    return "birthday" if is_an_age else PHRASES.get(f"{one.norm} {other.norm}")


def _is_a_clipped_past(word: Word) -> bool:
    """ "DJ'd", "RSVP'd"."""
    return word.kind == CONTENT and word.text.endswith(("'d", "’d"))


def is_a_time(word: Word) -> bool:
    return bool(_TIME.fullmatch(word.norm))


def is_a_figure(word: Word) -> bool:
    return bool(re.match(r"\W?\d", word.text))


def is_telling(word: Word) -> bool:
    """Whether it names something, as a noun, a verb or an amount does."""
    is_open = word.kind in (CONTENT, NUMBER) or (word.kind == ADJECTIVE and word.norm in ("late", "early"))
    return is_open and word.norm not in _CHATTER and not is_a_time(word) and not stems_of(word) <= LIGHT


def is_a_verb(word: Word) -> bool:
    return bool(word.forms & (PAST | PARTICIPLE | GERUND)) or (bool(word.forms) and word.lemma in VERBS)


def is_a_name(word: Word, *, opens_a_sentence: bool = False) -> bool:
    """By its capital or, since many write without any, by its being in no dictionary."""
    if word.kind != CONTENT or is_a_time(word) or word.norm in _CHATTER or word.norm in TITLES or is_a_figure(word):
        return False
    is_stretched = re.search(r"(\w)\1\1", word.norm)
    is_unknown = sort_of(word.text.lower()) == "name" and not word.forms and not is_stretched and len(word.norm) > 1
    return is_unknown or (word.capital and not opens_a_sentence and not (word.text.isupper() and len(word.text) > 4))


def is_a_person(word: Word) -> bool:
    if word.norm in OTHERS or word.norm in TITLES or not stems_of(word).isdisjoint(PEOPLE):
        return True
    return word.kind == CONTENT and not word.forms and sort_of(word.norm) == "person"


def count_in(word: Word) -> int | None:
    digits = word.text.replace(",", "")
    return int(digits) if digits.isdecimal() and len(digits) < 10 else COUNT_OF.get(word.norm)
