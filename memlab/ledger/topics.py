"""Words that answer a question without repeating it: "Where do I live?" is answered by a key named `city`."""

import re
from typing import NamedTuple


class Situation(NamedTuple):
    """A state that one is in at a time. Words that `ask` for it, keys that hold it, and wording that `tells` it."""

    token: str
    asks: str
    keys: str
    tells: re.Pattern[str]


def _wording(pattern: str) -> re.Pattern[str]:
    return re.compile(pattern, re.IGNORECASE | re.VERBOSE)


_NAME = r"(?:the\ )?(?-i:[A-Z])"

HOME = Situation(
    "t_home",
    "live reside home address city town residence base",
    "live reside home address city town residence base location country",
    _wording(
        rf"""\b(?:
        (?: live[sd]? | living | reside[sd]? | residing | based | settled )\ (?: \w+\ )?(?: in | at | near | outside )\b
        | (?: moved? | moving | relocated? | relocating | emigrated )\ (?: \w+\ ){{0,3}}?(?: to | into )
            \ (?: {_NAME} | .*\b(?: house | flat | apartment | place )\b )
        | (?: i | we )\ (?: \w+\ )?lived?\b(?! \ for)
        | (?: home | address | house | flat | apartment )\ is\ (?: now\ )?(?: in | at | on | \d )
        )"""
    ),
)
WORK = Situation(
    "t_work",
    "work job employer employ company occupation profession",
    "work job employer employ company occupation profession role title position workplace",
    _wording(
        rf"""\b(?:
        (?<! to\ )work\ (?: at | for | as | in )\b
        | (?: used\ to\ work | works | worked | working )\ (?: at | for | as | in )\b
        | (?: i | we )\ (?: \w+\ )?work(?:ed)?\b(?! \ (?: on | out | hard | through )\b)
        | work(?: s | ing )\ (?: remotely | now | [a-z]+.time )\b
        | (?: job | role | position | internship )\ (?: at | with | as )\b
        | (?: job | employer | occupation )\ (?: is | was )\b
        | (?: employed | hired )\ (?: at | by | as )\b
        | (?: joined | started\ at | starting\ at | teach(?:es)?\ at )\ {_NAME}
        | (?: am | is | was | ['’]m | ['’]s )\ (?: now\ )?an?\ (?: [\w-]+\ ){{1,3}}at\ {_NAME}
        )"""
    ),
)
SITUATIONS = (HOME, WORK)
# "I quit my job at" and "I don't live in" have the wording, and tell no such thing.
DENIES = _wording(
    r"""\b(?: quit | left | lost | resign\w* | fired | laid | stopped | appl(?:y|ying|ied) | interview\w* | looking
    | want\w* | hop(?:e|es|ing) | thinking | considering | not | never | longer )\b | n['’]t"""
)

# The words of a question, and the words that may stand in its answer.
RELATED = (
    *((situation.asks, situation.keys) for situation in SITUATIONS),
    ("role title position career", "role title position career job promote"),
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
