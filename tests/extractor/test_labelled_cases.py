"""Each case in benchmarks/cases passes, or is listed in known_failures.txt."""

from pathlib import Path

import pytest

from benchmarks.accuracy import found_by_memlab, passes, read_cases

SETS = sorted((Path(__file__).parents[2] / "benchmarks" / "cases").glob("*.jsonl"))
KNOWN_FAILURES = set(Path(__file__).with_name("known_failures.txt").read_text(encoding="utf-8").split())


@pytest.mark.parametrize("path", SETS, ids=lambda path: path.stem)
def test_only_the_known_failures_fail(path):
    cases = read_cases(path)
    failing = {case["id"]: case["text"] for case in cases if not passes(case, found_by_memlab(case))}
    broken = {name: text for name, text in failing.items() if name not in KNOWN_FAILURES}
    mended = [case["id"] for case in cases if case["id"] in KNOWN_FAILURES and case["id"] not in failing]
    assert not broken, "\n".join(f"{name} now fails: {text}" for name, text in broken.items())
    assert not mended, "these pass now: take them out of known_failures.txt"


def test_every_known_failure_is_a_case():
    assert not KNOWN_FAILURES - {case["id"] for path in SETS for case in read_cases(path)}
