"""Clauses that mention a thing without telling of it: "Rang the dentist" is no visit, and a bike lock is no bike."""

import re
from itertools import pairwise

from memlab.extractor.english.answering.deeds import Deed
from memlab.extractor.english.answering.topics import GENERAL, Topic, presence
from memlab.extractor.english.lexicon import listed
from memlab.extractor.english.search_words import stems_in, words_in
from memlab.extractor.english.syntax.tokens import stem, tokenize

# What is done about a thing, from afar or for someone else.
_FROM_AFAR = re.compile(
    r"(?:(?:i|we|ve|just|finally|also|was|am|m|been) )*(watch(?:ed|ing)|rang|phoned"
    r"|called(?! (?:him|her|it|them) \w+$)|emailed|texted|messaged"
    r"|paid(?! off| a visit)|chased|asked|told|talked|chatted|discussed|mentioned|remembered|researched|googled"
    r"|dream(?:t|ed)|tried(?= to)|dropped(?= (?:the kids|\w+ off|off))|packed(?= for)|packing|miss|missing)\b"
)
_IN_PASSING = re.compile(
    r"\b(?:about|since|ahead of|(?:ready|prep\w*|train\w*|stud\w+|revis\w+|sav\w+|waiting|practi[cs]\w+) for"
    r"|(?:photos?|pictures?|pics|videos?|bill|invoice|anniversary|invit\w+) (?:of|from|for|to))"
    r"(?: (?:the|a|an|my|our|that|\w+ s))?$"
)
_FOR_ITS_SAKE = re.compile(r"\bfor(?: (?:the|my|our|\w+ s))?$")
_DREAMT = re.compile(r"\b(?:dream(?:t|ed)|had a (?:dream|nightmare)|pretended|imagined)\b(?! (?:of|about))")
_ANOTHERS = re.compile(r"\b(?:his|her|their|(?!(?:it|that|there|what|here|\w*day|night|week|year)\b)\w+ s)$")
_OF_GOODS = Deed.ACQUIRE | Deed.GIVE_UP | Deed.ORDER | Deed.LOSE
_ARTICLES = listed("a an some")


def is_only_mentioned(topic: Topic, clause: str, sentence: str, deed: Deed) -> bool:
    """`deed` is what the clause does to the thing. Words that the question has too are never held against a clause."""
    words, asked = words_in(clause), stems_in(topic.words)
    if _DREAMT.search(sentence.lower()) and not _DREAMT.search(topic.words.lower()):
        return True
    terms = (*topic.needed, *topic.others)
    at = next((n for n, word in enumerate(words) if any(presence(t, frozenset([stem(word)])) for t in terms)), None)
    if at is None:
        return False
    before = " ".join(words[:at])
    afar = _FROM_AFAR.match(" ".join(words))
    is_seen = afar and afar[1].startswith("watch") and re.search(r"\b(?:see|saw|seen|seeing)\b", topic.words)
    if afar and afar.end() <= len(before) and stem(afar[1]) not in asked and not is_seen:
        return True
    if (passing := _IN_PASSING.search(before)) and stem(passing[0].split()[0]) not in asked:
        return True
    if _ANOTHERS.search(before) and re.search(rf"\b(?:my|our) {re.escape(words[at])}\b(?!['’])", topic.words.lower()):
        return True
    if not deed & _OF_GOODS or deed & Deed.SWAP or topic.is_anyhow:
        return False
    is_the_receiver = len(terms) == 1 and not _ARTICLES.isdisjoint(words[at + 1 : at + 2]) and "ago" not in words
    return is_the_receiver or bool(_FOR_ITS_SAKE.search(before)) or is_part_of_a_compound(topic, clause, names=False)


def is_part_of_a_compound(topic: Topic, clause: str, *, names: bool = True) -> bool:
    """A thesis proposal is not the thesis. Without `names`, a Honda Civic is still the Honda."""
    asked = {term.stem for term in (*topic.needed, *topic.others)} | GENERAL
    return bool(topic.needed) and any(
        stem(word.norm) == topic.needed[-1].stem
        and following.is_noun
        and not following.timely
        and stem(following.norm) not in asked
        and (names or not (word.capital or following.capital))
        for word, following in pairwise(tokenize(clause))
    )
