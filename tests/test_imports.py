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
