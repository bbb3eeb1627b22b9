"""Ties between a person and a thing, and the verbs that cut them."""

from typing import NamedTuple

_WORK = "work employ job intern teach coach manage lead volunteer serve nurse role position post"
_MEMBER = "member membership belong attend study student enrol enroll sing play subscribe subscription sit"
_OWN = "have own drive ride keep use rent hold run"
_STUDY = "study student attend enrol enroll take do pursue post major undergo"

# The verbs and nouns by which a fact states each tie. "post" stands for "is a nurse at", and "on" for "is on".
TIES = {
    "work": _WORK,
    "place": f"{_WORK} {_MEMBER}",
    "belonging": _MEMBER,
    "study": _STUDY,
    "home": "live rent reside base stay share",
    "owning": f"{_OWN} wear",
    "using": f"{_OWN} {_MEMBER} take on pay bank wear get go see host",
    "doing": f"{_WORK} {_MEMBER} take use drink eat smoke do practise practice learn follow on go rent host",
    "partner": "date marry engage girlfriend boyfriend partner wife husband fiance fiancee relationship see",
    "task": "<progressive> on enrol enroll",
    "pet": "dog cat puppy kitten rabbit hamster horse parrot bird fish pet beagle labrador retriever terrier collie",
    "debt": "owe have pay",
    "illness": "have suffer",
}


class Way(NamedTuple):
    """`via` lists what may stand between the verb and the thing. "" is a direct object, and "*" passes over one."""

    tie: str
    via: tuple[str, ...] = ("",)


# The person is the subject: "I left Northwind".
PARTINGS: dict[str, tuple[Way, ...]] = {
    "leave": (Way("place"),),
    "quit": (Way("doing", ("from", "at", "")),),
    "resign": (Way("place", ("from", "as")),),
    "retire": (Way("work", ("from", "as")),),
    **dict.fromkeys(("step", "stand"), (Way("place", ("down from", "down as")),)),
    "graduate": (Way("study", ("from", "")),),
    "drop": (Way("study", ("out of", "")),),
    "withdraw": (Way("belonging", ("from",)),),
    "terminate": (Way("using"),),
    "downgrade": (Way("using", ("from",)),),
    "wean": (Way("using", ("off", "myself off")),),
    "part": (Way("owning", ("with",)),),
    "move": (Way("home", ("out of", "away from", "from")), Way("using", ("off", "* off"))),
    "transfer": (Way("study", ("from",)),),
    "relocate": (Way("home", ("from",)),),
    "sell": (Way("owning", ("off", "")),),
    "give": (Way("doing", ("up on", "up")), Way("owning", ("away",))),
    "get": (Way("owning", ("rid of",)),),
    "trade": (Way("owning", ("in",)),),
    "shave": (Way("owning", ("off",)),),
    "shut": (Way("owning", ("down",)),),
    "close": (Way("using", ("down", "")),),
    "cancel": (Way("using"),),
    "delete": (Way("using"),),
    "ditch": (Way("using"),),
    "uninstall": (Way("using"),),
    "discontinue": (Way("using"),),
    "unsubscribe": (Way("using", ("from",)),),
    "switch": (Way("using", ("away from", "from", "* from")),),
    "migrate": (Way("using", ("away from", "from", "off", "* from", "* off")),),
    "replace": (Way("using"),),
    "decommission": (Way("using"),),
    "deactivate": (Way("using"),),
    "end": (Way("partner", ("things with", "it with")), Way("using")),
    "pack": (Way("doing", ("in",)),),
    "come": (Way("using", ("off",)),),
    "taper": (Way("using", ("off",)),),
    "stop": (Way("doing"),),
    "abandon": (Way("doing"),),
    "cut": (Way("doing", ("out",)),),
    "break": (Way("partner", ("up with",)),),
    "split": (Way("partner", ("up with", "from", "with")),),
    "separate": (Way("partner", ("from",)),),
    "divorce": (Way("partner", ("from", "")),),
    "dump": (Way("partner"),),
    "finish": (Way("task"),),
    "complete": (Way("task"),),
    "pay": (Way("debt", ("off",)),),
    "recover": (Way("illness", ("from",)),),
    **dict.fromkeys(("rehome", "scrap", "donate", "surrender", "recycle"), (Way("owning"),)),
}
# It is done to the person: "I was laid off from Northwind".
PASSIVE_PARTINGS: dict[str, tuple[Way, ...]] = {
    "lay": (Way("work", ("off from", "off by", "off at")),),
    "let": (Way("work", ("go from", "go by")),),
    "make": (Way("work", ("redundant from", "redundant by", "redundant at")),),
    "discharge": (Way("place", ("from",)),),
    "cut": (Way("place", ("from",)),),
    "switch": (Way("using", ("from",)),),
    "kick": (Way("place", ("off", "out of")),),
    "take": (Way("using", ("off",)),),
    "dump": (Way("partner", ("by",)),),
    "divorce": (Way("partner", ("from",)),),
    "evict": (Way("home", ("from",)),),
    **dict.fromkeys(("fire", "sack", "dismiss"), (Way("work", ("from", "by")),)),
}
# The thing is the subject: "my subscription lapsed", "the metformin was discontinued".
THINGS_ENDING = {"die": "pet", "end": "place", "lapse": "using", "expire": "using", "sell": "owning"}
THINGS_ENDED = {"steal": "owning", "sell": "owning", "scrap": "owning", "discontinue": "using", "cancel": "using"}
THINGS_ENDED |= {"stop": "using"}

CEASING = frozenset({"stop", "quit", "give", "finish", "cease"})
ENDING_VERBS = frozenset({*PARTINGS, *PASSIVE_PARTINGS, *THINGS_ENDING, *THINGS_ENDED, *CEASING, "pass"})
