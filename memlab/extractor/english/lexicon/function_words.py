"""The closed classes, and informal spellings of them."""

from typing import NewType

from memlab.extractor.english.lexicon import listed
from memlab.extractor.model import Tense

# Plain names, since looking a member up on its class takes longer than most rules do.
WordClass = NewType("WordClass", str)
SUBJECT, YOU, IT, OBJECT = map(WordClass, ("subject", "you", "it", "object"))
DETERMINER, PREPOSITION, TO = map(WordClass, ("determiner", "preposition", "to"))
COORDINATOR, SUBORDINATOR, WH = map(WordClass, ("coordinator", "subordinator", "wh"))
ADVERB, NOT, ADJECTIVE, AUXILIARY = map(WordClass, ("adverb", "not", "adjective", "auxiliary"))
NUMBER, CONTENT, FILLER = map(WordClass, ("number", "content", "filler"))
COMMA, BREAK, MARK = map(WordClass, ("comma", "break", "mark"))

POSSESSIVES = listed("my your his her its our their")
DEFINITE = POSSESSIVES | {"the", "that", "this"}

_CLASSES = {
    SUBJECT: "i we they he she",
    YOU: "you",
    IT: """it there here this that these those everyone everybody someone somebody anyone anybody nobody everything
        something anything nothing""",
    OBJECT: "me him us them myself yourself himself herself itself ourselves themselves mine yours ours",
    DETERMINER: """the a an my your his her its our their some any no every each another either neither several many
        much few other such""",
    PREPOSITION: """in on at of for from with without by about over under into onto through during between among
        against toward towards across around near upon within per via behind beside beyond despite above below off up
        down out along throughout inside outside than as @ away re""",
    TO: "to",
    COORDINATOR: "and but or so yet nor then plus",
    SUBORDINATOR: """because although though while whilst whereas if unless whether since until before after once
        whenever""",
    WH: "who whom whose which what when where why how whatever whoever",
    NOT: "not never",
    ADVERB: """just already also still always often usually sometimes ever even only really now soon again almost too
        very quite rather maybe perhaps all both first later earlier ago back long longer anymore anyway however
        therefore thus instead indeed kinda sorta pretty somehow otherwise ahead together far well else seldom please
        meanwhile afterwards nowadays overnight def prob more most""",
    ADJECTIVE: """good great bad new old big small little last next same different nice awesome happy sad sure able
        late early high low young free busy ready sick fine best better worse worst whole entire recent previous
        former current due available glad sorry hard easy full final main local important amazing interesting
        exciting boring upcoming""",
    FILLER: """ok okay oh ah um uh hey hi hello yes yeah yep yup nope nah wow lol lmao omg haha btw fyi tbh ngl idk
        smh ugh thanks thx bro bruh fr imo bye""",
    COMMA: ",",
    BREAK: "; : — -- ... … ( ) [ ] | ! ? . •",
}
CLASS_OF = {word: name for name, words in _CLASSES.items() for word in words.split()}

BE = {"am": Tense.PRESENT, "is": Tense.PRESENT, "are": Tense.PRESENT, "was": Tense.PAST, "were": Tense.PAST}
HAVE = {"have": Tense.PRESENT, "has": Tense.PRESENT, "had": Tense.PAST}
DO = {"do": Tense.PRESENT, "does": Tense.PRESENT, "did": Tense.PAST}
MODALS = listed("will shall would can could may might must should ought")
CLASS_OF |= dict.fromkeys([*BE, *HAVE, *DO, *MODALS, "'s", "'d", "be", "been", "being"], AUXILIARY)

NOT_ADVERBS = listed(
    "family july italy supply apply reply rely fly ally rally belly jelly lily emily kelly sally holly"
)

# Keyed by the token as written, lower case, where spaCy's norm is missing or loses the tense.
SPELLINGS = {
    word: norm
    for norm, words in {
        "am": "ai",
        "are": "r",
        "'s": "s ’s",
        "'d": "’d",
        "'": "’ ‘",
        "-": "–",
        "you": "u ya",
        "your": "ur",
        "and": "& n",
        "with": "w/",
        "because": "bc cuz cos coz",
        "until": "til till untill",
        "through": "thru",
        "though": "tho",
        "before": "b4",
        "about": "abt",
        "please": "pls plz",
        "did": "did",
        "does": "does",
        "has": "has",
        "had": "had",
        "going": "goin",
        "will": "ll",
        "was": "wuz",
    }.items()
    for word in words.split()
}
RUN_TOGETHER = {
    **{f"{day}s": ((day, day), ("s", "'s")) for day in ("yesterday", "today", "tomorrow", "tonight")},
    "its": (("it", "it"), ("s", "'s")),
    "useta": (("use", "used"), ("ta", "to")),
    "wanna": (("wan", "want"), ("na", "to")),
    "finna": (("fin", "going"), ("na", "to")),
    "tryna": (("try", "trying"), ("na", "to")),
    "hafta": (("haf", "have"), ("ta", "to")),
    "ima": (("i", "i"), ("ma", "will")),
    "imma": (("i", "i"), ("mma", "will")),
}
