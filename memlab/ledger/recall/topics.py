"""Words that answer a question without repeating it: "Where do I live?" is answered by a key named `city`."""

import re
from typing import NamedTuple


class Situation(NamedTuple):
    """A state that one is in at a time. Words that `ask` for it, keys that hold it, and wording that `tells` it.

    `names` finds which home, employer or car it is. Only a report that says so can take the place of another,
    or a dated one of a change to something `unnamed`.
    """

    token: str
    asks: str
    keys: str
    tells: re.Pattern[str]
    names: re.Pattern[str]


def wording(pattern: str) -> re.Pattern[str]:
    return re.compile(pattern, re.IGNORECASE | re.VERBOSE)


# One moves to these, and joins them, and lives and works where one did before.
_SERVICES = """linux | windows | macos | android | slack | teams | zoom | notion | gmail | python | instagram | tiktok
    | twitter | bluesky | discord | reddit | strava | tinder"""
_CAPITAL = r"(?!i\b)(?-i:[A-ZÀ-Þ])"
_NAME = rf"(?:the\ )?(?!\w+day\b){_CAPITAL}"
_NAMED = rf"(?={_NAME})(?:the\ )?(?P<name>\w+)"
_VISITORS = "regular | fan | member | student | patient | customer | guest | tourist"
_BE = r"(?: \b(?: am | is | are | was | im ) | ['’](?: m | s | re ) )"
_AN_OLD = r"an?\ (?: (?: new | used | old | second.hand | \d+ )\ )*"
_MAKES = """audi | bmw | chevy | chevrolet | citro[eë]n | fiat | ford | honda | hyundai | jeep | kia | lexus | mazda
    | mercedes | nissan | peugeot | prius | renault | rivian | [sš]koda | subaru | tesla | toyota
    | volkswagen | volvo | vw"""

HOME = Situation(
    "t_home",
    "live reside home address city town residence base",
    "live reside home address city town residence base location country",
    wording(
        rf"""\b(?:
        (?: live[sd]? | living | reside[sd]? | residing | based | settled )\ (?: \w+\ )?(?: in | at | near | outside )\b
        | (?: moved? | moving | relocated? | relocating | emigrated )
            \ (?: (?: back | house | home | over | up | down | out | away | \w+ly | from\ \w+(?:\ \w+)? )\ ){{0,2}}
            (?: to | into )\ (?! (?: {_SERVICES} )\b )(?: {_NAME} | .*\b(?: house | flat | apartment | place )\b )
        | moved\ (?: house | home | flat )\b
        | (?: rents? | renting | bought )\ an?\ (?: [\w-]+\ )?(?: house | flat | apartment | room )\ in\b
        | (?: i | we )\ (?: \w+\ )?lived?\b(?! \ for)
        | (?: home | address | house | flat | apartment )\ is\ (?: now\ )?(?: in | at | on | \d )
        )"""
    ),
    wording(rf"\b(?: in | at | to | near | outside )\ {_NAMED} | moved\ (?P<unnamed>house | home | flat)(?! \ to)"),
)
WORK = Situation(
    "t_work",
    "work job employer employ company occupation profession",
    "work job employer employ company occupation profession role title position workplace",
    wording(
        rf"""\b(?:
        (?<! to\ )work\ (?: at | for | as | in )\b
        | (?: used\ to\ work | works | worked | working )\ (?: \w+.time\ | remotely\ )?(?: at | for | as | in )\b
        | (?: i | we )\ (?: \w+\ )?work(?:ed)?\b(?! \ (?: on | out | hard | through | late )\b)
        | work(?: s | ing )\ (?: remotely | now | [a-z]+.time )\b
        | (?: job | role | position | internship )\ (?: at | with | as )\b
        | (?: job | employer | occupation )\ (?: is | was )\b
        | (?: changed | switched )\ jobs\b
        | (?: employed | hired )\ (?: at | by | as )\b
        | join(?:ed|ing)?\ (?! (?: {_SERVICES} )\b | \w+\ for\ ){_CAPITAL}
        | (?: start(?:s|ed|ing)? | first\ day | teach(?:es)? | interning )\ at\ {_NAME}
        | now\ i(?: \ a|['’])m\ (?: at | with )\ {_CAPITAL} | i(?: \ a|['’])m\ now\ at\ {_CAPITAL}
        | been\ (?: at | with )\ {_CAPITAL}\w*(?: \ {_CAPITAL}\w*)*\ (?: since | for\ \w+\ years )
        )
        | (?: {_BE} | ,(?=\ an?\ ) | ^(?=an?\ ) )\ ?(?: now\ )?(?: an? | the )
            \ (?: (?! (?: {_VISITORS} )\b )[\w-]+\ ){{1,3}}at\ {_NAME}"""
    ),
    wording(
        rf"""\b(?: at | for | by | join\w* | (?: job | role | been | m )\ with | employer\ is )\ {_NAMED}
        | (?P<unnamed>jobs)"""
    ),
)
CAR = Situation(
    "t_car",
    "car vehicle drive",
    "car vehicle drive",
    wording(
        rf"""\b(?: (?: drives? | driving | drove )\ an?\b | (?: my | our )\ (?: new\ )?car\ is\ an?\b
        | (?: bought | got | leased | own | owns | have | has )\ {_AN_OLD}(?: car | {_MAKES} )\b )"""
    ),
    wording(rf"\b(?: drives? | driving | is )\ {_AN_OLD}{_NAMED}"),
)
SITUATIONS = (HOME, WORK, CAR)
# "I quit my job at" and "I don't live in" have the wording, and tell no such thing.
DENIES = wording(
    r"""\b(?: quit | left | lost | resign\w* | fired | laid | stopped | appl(?:y|ying|ied) | interview\w* | looking
    | want\w* | hop(?:e|es|ing) | thinking | considering | offered | turned\ down | declined | dream | wish
    | not | never | longer )\b | n['’]t"""
)

# Where a name stands in a clause that is typed without capitals.
UNCAPITALISED = wording(
    r"""\b(?: (?: live[sd]? | living | moved | relocated )\ (?: back\ )?(?: in | to )\ (?P<place>\w+(?:\ \w+)?)
    | (?: work(?: s | ed | ing )? | job )\ (?: at | for )
        \ (?! (?: an? | the | my | home | night | now | it | \d+ )\b ) )"""
)

# What one has only one of at a time, so that "my manager is Carlos" takes the place of "my manager is Priya".
ATTRIBUTE = wording(
    rf"""\b(?: my | our | (?<=\w['’])s )\ (?: (?: new | current )\ )?(?:
        favou?rite\ (?P<favourite>\w+(?:\ \w+)?)\ (?: is | are )\b
        | (?P<single>(?: \w+\ )?(?: manager | boss | supervisor | doctor | dentist | therapist | landlord | partner
            | boyfriend | girlfriend | number | e-?mail | address | name | salary | rent | budget | deadline | title
            | plan | phone | laptop | bank | gym | team | weight | time\ ?zone ))
        \ is\ (?: now\ )?(?: an?\ | the\ )?(?= {_CAPITAL} | i(?-i:[A-Z]) | \W?\d | \S+@ )
    )
    | \bprefers?\ (?= (?! to\ | the\ | an?\ | my\ )\w+\ (?P<preferred>\w+)(?: \ now )?$ )(?! \w+\ now$ )
    | \b(?P<measure>weigh | earn)s?\ (?: about\ | around\ )?(?= \W?\d )"""
)

# A token for wording that no list of words could match. `RELATED` says which questions it answers.
WORDINGS = {
    "t_trip": wording(
        rf"\b(?: (?: went | go | going | been | off | heading )\ to | (?: was | were )\ in | back\ from )\ {_CAPITAL}"
    ),
    "t_partner": wording(rf"\b(?: dating | seeing | engaged\ to | together\ with )\ {_CAPITAL}"),
}

RELATIVES = """sister brother mother father mom mum dad parents son daughter wife husband partner boyfriend girlfriend
    fiance fiancee grandma grandpa grandmother grandfather manager boss ex"""
# One has several of these, so two reports of "my friend" need not be of one person.
ACQUAINTANCES = "friend friends colleague coworker cousin aunt uncle niece nephew neighbour neighbor roommate"

_DOGS = "dog puppy beagle labrador retriever poodle terrier spaniel collie bulldog corgi dachshund husky greyhound"
# The words of a question, and the words that may stand in its answer.
RELATED = (
    *((situation.asks, situation.keys) for situation in SITUATIONS),
    ("role title position career", "role title position career job promote"),
    ("study school university college", "study school university college degree major enrol enroll graduate"),
    ("marry spouse", "marry spouse partner wife husband wedding"),
    ("wife husband", "marry spouse"),
    ("partner relationship", "marry spouse partner wife husband girlfriend boyfriend t_partner"),
    ("girlfriend boyfriend", "partner t_partner"),
    ("boss manager", "boss manager supervisor"),
    ("child children kid", "child children kid son daughter baby"),
    ("sibling", "brother sister"),
    ("mother mum mom", "mother mum mom"),
    ("father dad", "father dad"),
    ("pet", f"cat kitten rabbit hamster parrot {_DOGS}"),
    ("dog", _DOGS),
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
