import json

import pytest

from memlab.sources.logs import read_turns


@pytest.fixture
def save(tmp_path):
    """Write bytes or text as they are, a list named *.jsonl as JSON Lines, and anything else as JSON."""

    def write(name, content):
        if name.endswith(".jsonl") and isinstance(content, list):
            content = "".join(json.dumps(row) + "\n" for row in content)
        elif not isinstance(content, str | bytes):
            content = json.dumps(content, indent=1)
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    return write


@pytest.fixture
def read(save):
    return lambda name, content, **options: list(read_turns(save(name, content), **options))


@pytest.fixture
def said(read):
    """The speaker, text and time of each message."""

    def triples(name, content, **options):
        turns = read(name, content, **options)
        return [(turn.speaker, turn.text, turn.recorded_at and turn.recorded_at.isoformat()) for turn in turns]

    return triples
