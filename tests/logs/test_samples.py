import json
from datetime import datetime
from pathlib import Path

import pytest

from memlab.sources.logs import read_turns

SAMPLES = Path(__file__).parents[1] / "samples" / "logs"
CASES = [
    pytest.param(listing.parent, sample, id=f"{listing.parent.name}/{Path(sample['source']).name}")
    for listing in sorted(SAMPLES.glob("*/sample.json"))
    for sample in json.loads(listing.read_text(encoding="utf-8"))
]


def to_the_second(moment):
    return moment and moment.isoformat(timespec="seconds")


@pytest.mark.parametrize(("folder", "sample"), CASES)
def test_a_sample_gives_exactly_its_expected_messages(folder, sample):
    turns = list(read_turns(folder / sample["source"], tz=sample["tz"], date_order=sample.get("date_order")))
    rows = map(json.loads, (folder / "expected.jsonl").read_text(encoding="utf-8").splitlines())
    expected = {
        (
            row["speaker"],
            row["text"],
            row["recorded_at"] and to_the_second(datetime.fromisoformat(row["recorded_at"])),
        ): row
        for row in rows
        if row["source"] == sample["source"]
    }

    assert len(turns) == sample["messages"]
    assert {(turn.speaker, turn.text, to_the_second(turn.recorded_at)) for turn in turns} == set(expected)
    for turn in turns:
        conversation = expected[turn.speaker, turn.text, to_the_second(turn.recorded_at)]["conversation"]
        assert turn.conversation == conversation if conversation else turn.conversation
        assert not any(hidden in repr(turn) for hidden in sample["not_read"])
    assert len({(turn.conversation, turn.id) for turn in turns}) == len(turns)
