"""A word of a question, and the words of a turn that may stand for it."""

import re
from functools import cached_property
from typing import Literal

from msgspec import Struct

from memlab.extractor.english.answering.words import LIGHT
from memlab.extractor.english.lexicon.inflection import BASE, VERBS, inflection_of
from memlab.extractor.english.lexicon.kinds import KINDS, RIVALS
from memlab.extractor.english.lexicon.senses import senses_of, sort_of, synonyms_of
from memlab.extractor.english.lexicon.synonyms import PHRASES
from memlab.extractor.english.questions import Term
from memlab.extractor.english.search_words import stems_in
from memlab.extractor.english.syntax.tokens import stem

# What a word counts for where a synonym stands for it, a kind of it, or a word that only suggests it.
SAME, KIND, SIGN = 0.92, 0.85, 0.6

Sort = Literal["name", "object", "abstract", "verb", "light"]


class Thing(Struct, frozen=True, dict=True):
    """It is `called` by the name that a turn has given it, as a dog may be Bolt."""

    word: str
    sort: Sort
    term: Term
    called: frozenset[str] = frozenset()

    def presence(self, stems: frozenset[str]) -> float:
        return max(map(self._worths.__getitem__, self._worths.keys() & stems), default=0)

    def sought(self, *, loosely: bool = False) -> set[str]:
        """The stems by which the turns that have it are found or, `loosely`, those that suggest it too."""
        phrases = (phrase for phrase, meant in PHRASES.items() if stem(meant) in self._worths)
        return {root for root, worth in self._worths.items() if worth > SIGN or loosely or self.sort == "name"}.union(
            *map(stems_in, phrases)
        )

    @cached_property
    def _worths(self) -> dict[str, float]:
        own = [self.term.stem, *self.term.same, *self.called]
        if self.sort == "name" and sort_of(self.word) != "name":
            # Mere or Rose, as a name, has none of the word's senses.
            return dict.fromkeys(own, 1)
        if self.sort != "name" and len(self.word) > 3:
            own += [stem(self.word.removesuffix("s")), stem(f"{self.word}s")]
        others = {root: worth for worth, roots in self._others() for root in roots if root not in LIGHT}
        return others | dict.fromkeys(own, 1)

    def _is_verbal(self, word: str) -> bool:
        """To shift is to switch, but a night shift is no switch."""
        return self.sort != "verb" and word[:4] != self.word[:4] and bool(inflection_of(word)[0] & BASE)

    def _others(self) -> list[tuple[float, list[str]]]:
        """The stems of each grade, the least first."""
        term, senses = self.term, senses_of(self.word)
        kinds = [word for sense in senses if self.sort != "light" for word in sense.kinds.split()]
        same = [word for sense in senses for word in sense.same.split()]
        listed = " ".join(
            table.get(root, "") for table in (KINDS, RIVALS) for root in (self.word, term.stem, *term.related)
        )
        # A blowout is told by "blew", and a breakdown by "broke".
        verbs = re.findall(r"^(\w{3,}?)(?:out|down|up|off)s?$", self.word)
        return [
            (SIGN, [stem(word) for word in verbs if inflection_of(word)[0]]),
            (SIGN, [stem(word) for sense in senses for word in sense.signs.split()]),
            # Ice is a kind of frost, and a stop a kind of fall. Only the kinds of an object can be trusted.
            (KIND if self.sort == "object" else SIGN, [stem(word) for word in kinds if word not in VERBS]),
            (KIND, [stem(word) for word in listed.lower().split() if word.isalnum()]),
            (SIGN if self.sort == "name" else SAME, [stem(word) for word in same if not self._is_verbal(word)]),
            (SAME, [stem(word + ending) for word in synonyms_of(self.word) for ending in ("", "s")]),
        ]
