"""Some words of a turn that may be what a question asks for: a name, an amount or a kind of thing."""

import re
from collections.abc import Collection
from typing import Literal, NamedTuple

from memlab.extractor.english.answering.changes import is_news, is_replaced, lets_go
from memlab.extractor.english.answering.tellings import Telling
from memlab.extractor.english.answering.words import TITLES, count_in, is_telling, stems_of
from memlab.extractor.english.lexicon.kinds import RIVALS
from memlab.extractor.english.search_words import stems_in

Form = Literal["kind", "name", "amount", "word"]
_RIVALS = [stems_in(" ".join(word for word in words.split() if "_" not in word)) for words in RIVALS.values()]
_REST_OF_A_NAME = re.compile(r"(?:-\w+| [A-Z]\w+)+")


class Value(NamedTuple):
    """The words of a `telling` from `first` to before `stop`."""

    telling: Telling
    first: int
    stop: int
    form: Form

    @property
    def stems(self) -> frozenset[str]:
        """What a later turn would call it."""
        words = [word for word in self.telling.words[self.first : self.stop] if word.norm not in TITLES]
        return frozenset().union(*map(stems_of, list(filter(is_telling, words)) or words))

    @property
    def rivals(self) -> frozenset[str]:
        """The stems of what one would have in its place, where the lexicon lists it: Bitwarden, for LastPass."""
        own = self.stems
        return frozenset().union(*(group for group in _RIVALS if not group.isdisjoint(own))) - own

    @property
    def figure(self) -> str:
        return re.sub(r"\D", "", "".join(word.text for word in self.telling.words[self.first : self.stop]))

    @property
    def amount(self) -> float | None:
        found = re.search(r"\d[\d,]*(?:\.\d+)?", self.telling.words[self.first].text)
        return float(found[0].replace(",", "")) if found else None

    @property
    def words(self) -> str:
        return " ".join(word.text for word in self.telling.words[self.first : self.stop])

    @property
    def unit(self) -> str:
        words = filter(is_telling, self.telling.words[self.first : self.stop])
        return "".join(re.findall(r"[a-z]+", " ".join(word.text.lower() for word in words)))

    def is_like(self, old: "Value") -> bool:
        """Whether it is another amount of about the size."""
        now, was = self.amount, old.amount
        return bool(now and was and self.figure != old.figure and was / 3 <= now <= was * 3)

    def is_the_subject_of(self, telling: Telling) -> bool:
        return any(not stems_of(telling.words[at]).isdisjoint(self.stems) for at in telling.subject)

    def is_recalled_by(self, telling: Telling) -> bool:
        """A name must be spelt the same: the Housing Executive is not recalled by a house."""
        own = {word.norm for word in self.telling.words[self.first : self.stop]}
        found = [telling.words[at].norm for at in telling.places_of(self.stems)]
        # The 7 of "lost 7-2" is no Pixel 7.
        found = [word for word in found if self.form == "amount" or not word.isdigit()]
        return any(self.form != "name" or word in own or word.removesuffix("s") in own for word in found)

    @property
    def number(self) -> int | None:
        return count_in(self.telling.words[self.first])

    def said(self, former: Collection[str]) -> str:
        """Its telling with the fragments that belong to it or, where that names what it replaced, its own words."""
        telling, text = self.telling, self.telling.turn.text

        def is_clean(one: Telling) -> bool:
            is_mixed = any(is_replaced(one, at) for at in range(len(one.words)))
            # "Left the flat in Hull for a house in York" names both.
            is_mixed |= one is telling and lets_go(one) and any(map(one.is_a_name, range(self.first - 1)))
            is_mixed |= bool(re.search(r"\bafter .+ of ", one.line))
            return not is_mixed and one.stems.isdisjoint(set(former) - self.stems)

        # The value may be in either part of "started at Acme, near the station".
        before, after = telling.before, next((each for each in telling.following(1) if each.before is telling), None)
        is_a_tail = telling.verb_at is None and telling.joined_by == "," and not is_news(telling)
        start = before.start if before and is_a_tail and is_clean(before) and not lets_go(before) else telling.start
        is_apposed = (
            after and after.verb_at is None and len(after.words) <= 2 and after.is_a_name(0) and is_clean(after)
        )
        kept = re.split(r",? (?:instead of|rather than|in place of) ", telling.text)[0]
        if kept != telling.text and self.words in kept:
            return kept
        if is_clean(telling):
            return text[start : after.stop if after and is_apposed else telling.stop]
        first = self.first - (self.first > 0 and telling.words[self.first - 1].norm in ("a", "an", "the", "dr", "$"))
        first -= 2 * (first > 1 and text[telling.starts[first] - 1] == "-")
        stop = telling.starts[self.stop - 1] + len(telling.words[self.stop - 1].text)
        rest = _REST_OF_A_NAME.match(text, stop, telling.stop)
        stop = after.stop if after and is_apposed and self.form == "word" else rest.end() if rest else stop
        return text[telling.starts[first] : stop]
