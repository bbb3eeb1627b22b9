"""The words around a question that only lead up to it: "Going back to our last chat, could you remind me…?"."""

import re

_TALK = (
    r"(?:our|the|that|a|my) (?:(?:previous|earlier|last|past|recent|prior) )+(?:conversation|chat|discussion|talk)s?"
)
_YOU_SAID = (
    r"you(?:['’]d| had| have)? (?:say|said|mention|recommend|suggest|tell|told|g[ai]ve|provide|wr[io]te|list|propose"
    r"|advise|explain|describe|show)\w*"
)
_COURTESIES = re.compile(
    rf"\b(?:(?:i(?:['’]m| am| was| wanted to| want to)? )?(?:\w+ ){{0,3}}{_TALK}(?: about| on)?"
    r"|i(?:['’]m| am| was)(?: just)? (?:wondering|curious)(?: if| whether)?"
    r"|i (?:wanted|want|need) to (?:confirm|check|know|clarify|ask|follow up)"
    r"|(?:(?:can|could|would|do) you|you (?:can|could))(?: please)? (?:remind me(?: of)?|tell me|remember|recall)"
    r"|(?:please )?remind me(?: of)?|i (?:remember|forgot|forget)(?= wh| how| you| that))\b",
    re.IGNORECASE,
)
# The question is about what was said in a conversation, by either side. "Can you suggest…?" is not.
OF_A_TALK = re.compile(rf"\b(?:{_TALK}|(?<!can )(?<!could )(?<!would )(?<!will ){_YOU_SAID})\b", re.IGNORECASE)


def without_courtesies(text: str) -> str:
    """They become spaces, so that the other words keep their places."""
    return _COURTESIES.sub(lambda found: " " * len(found[0]), text)
