import pytest

from tests.repair.rows import ROWS, write_lines


@pytest.fixture
def plan(tmp_path):
    return tmp_path / "plan.jsonl"


@pytest.fixture
def store(tmp_path):
    return write_lines(tmp_path / "store.jsonl", ROWS)
