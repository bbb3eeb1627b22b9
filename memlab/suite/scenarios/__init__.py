"""Seeded scenarios. Each decides what is true first and then reports it, so no resolver supplies an answer."""

from memlab.suite.scenarios import belief, order, state
from memlab.suite.script import Scenario, Script

KINDS = {
    "plain": state.plain,
    "repeated": state.repeated,
    "future-effective": state.future_effective,
    "bounded-stay": state.bounded_stay,
    "mixed-offsets": state.mixed_offsets,
    "late-arrival": belief.late_arrival,
    "correction": belief.correction,
    "retraction": belief.retraction,
    "gap": belief.gap,
    "rebuild": belief.rebuild,
    "swapped": order.swapped,
    "shuffled": order.shuffled,
    "evidence": order.evidence,
    "concurrent": order.concurrent,
    "causal-chain": order.causal_chain,
}


def generate(seed: int, per_kind: int) -> list[Scenario]:
    scenarios = []
    for kind, tell in KINDS.items():
        for number in range(1, per_kind + 1):
            script = Script(kind, number, seed)
            tell(script)
            scenarios.append(script.scenario())
    return scenarios
