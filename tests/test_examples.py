import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]


def test_the_manual_quotes_what_the_mem0_example_counts(tmp_path):
    pytest.importorskip("mem0.utils.spacy_models", reason="needs the stores group")
    command = [sys.executable, ROOT / "examples" / "stale_facts.py"]
    printed = subprocess.run(command, capture_output=True, encoding="utf-8", cwd=tmp_path, check=True).stdout
    assert f"```text\n{printed}```" in (ROOT / "docs/search.md").read_text(encoding="utf-8")
    before, *after = (int(line.split()[-2]) for line in printed.splitlines()[1:])
    assert max(after) < before
