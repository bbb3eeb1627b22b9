"""Named patterns for text that is passed over, and the two ways to hide it. Neither moves a character."""

import re
from functools import cached_property

from ahocorasick_rs import BytesAhoCorasick, Implementation


class Rule:
    """`example` has a time in it that is not to be dated. The pattern is tried only on text with one of the `signs`."""

    def __init__(self, name: str, pattern: str, example: str, signs: tuple[str, ...] = ()) -> None:
        self.name, self.source, self.example, self.signs = name, pattern, example, signs

    @cached_property
    def pattern(self) -> re.Pattern[str]:
        return re.compile(self.source, re.VERBOSE | re.MULTILINE)


class Rules:
    def __init__(self, *rules: Rule) -> None:
        self.all = rules
        self._rule_of_sign = [rule for rule in rules for _ in rule.signs]
        signs = [sign.encode() for rule in rules for sign in rule.signs]
        self._find = BytesAhoCorasick(signs, implementation=Implementation.DFA).find_matches_as_indexes

    def worth_trying(self, text: str) -> dict[Rule, int]:
        """In their order, each with the position of its first sign."""
        if not (found := self._find(text.encode("ascii", "replace"), True)):
            return {}
        firsts = {self._rule_of_sign[sign]: start for sign, start, _ in reversed(found)}
        return firsts if len(firsts) == 1 else {rule: firsts[rule] for rule in self.all if rule in firsts}

    def any_in(self, text: str) -> bool:
        return any(rule.pattern.search(text) for rule in rules) if (rules := self.worth_trying(text)) else False

    def as_one_pattern(self) -> re.Pattern[str]:
        return re.compile("|".join(f"(?:{rule.source})" for rule in self.all), re.VERBOSE | re.MULTILINE)


def blanked(found: re.Match[str]) -> str:
    """Nothing in its place, and what follows is on a line of its own."""
    return "\n".rjust(len(found[0]))


def masked(shown: str) -> str:
    """A meaningless word in its place, so that the sentence around it keeps its grammar."""
    return "x" * len(shown)
