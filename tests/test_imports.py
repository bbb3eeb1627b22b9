import subprocess
import sys

import pytest


@pytest.mark.parametrize("module", ["memlab.auditor", "memlab.repair"])
def test_checking_clocks_and_applying_a_plan_do_not_load_the_extractor(module):
    script = f"import sys, {module}; print(*sys.modules)"
    assert "memlab.extractor" not in subprocess.check_output([sys.executable, "-c", script], text=True).split()


@pytest.mark.parametrize("module", ["memlab", "memlab.cli", "memlab.ledger"])
def test_what_needs_no_reading_loads_no_heavy_library(module):
    script = f"import sys, {module}; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert {"numpy", "spacy", "dateparser"}.intersection(loaded) == set()


def test_resolving_a_log_loads_nothing_that_only_other_work_needs(tmp_path):
    log = tmp_path / "log.jsonl"
    log.write_text('{"text": "We met on Friday.", "recorded_at": "2026-05-13T14:00:00+02:00"}\n')
    script = "import sys, memlab.cli; memlab.cli.app(sys.argv[1:], standalone_mode=False); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script, "resolve", log], text=True).split()
    assert "memlab.extractor.english.reader" in loaded
    unneeded = {"spacy", "numpy", "pydantic", "email", "memlab.sources.notes.reading", "memlab.extractor.beyond_dates"}
    assert {*unneeded, "memlab.extractor.english.statements.reading"}.intersection(loaded) == set()
