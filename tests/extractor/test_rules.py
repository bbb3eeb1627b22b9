"""Runs the examples that each context rule carries. Those that are pairs of texts are run in test_endings.py."""

from datetime import UTC, datetime

import pytest

import memlab
import memlab.extractor.languages.vetoes
from memlab.extractor.engine.rules import TABLES, watched
from memlab.extractor.english.context.lookalikes import LOOKALIKES

SAID = datetime(2026, 5, 13, 14, tzinfo=UTC)
RULES = [(table, rule) for table in TABLES for rule in table.rules if "→" not in (rule.test.__doc__ or "")]


def rules_fired(text):
    with watched() as decisions:
        memlab.resolve(text, SAID)
    return [decision.rule for decision in decisions if decision.rule]


@pytest.mark.parametrize("rule", [rule for _, rule in RULES], ids=lambda rule: rule.name)
def test_a_rule_fires_on_its_examples_and_spares_the_others(rule):
    assert rule.examples("Fires")
    assert rule.examples("Spares")
    missed = [text for text in rule.examples("Fires") if rule not in rules_fired(text)]
    not_spared = [text for text in rule.examples("Spares") if rule in rules_fired(text)]
    assert (missed, not_spared) == ([], [])


def test_no_two_rules_have_one_name():
    names = [rule.name for _, rule in RULES]
    assert sorted(names) == sorted(set(names))


def test_a_trigger_that_a_table_does_not_know_is_refused_by_name():
    with pytest.raises(TypeError, match="rule len: no trigger is called verb"):
        LOOKALIKES.rule(True, verb="be")(len)
