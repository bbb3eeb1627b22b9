"""A conversation that is ingested as it goes on gives the same ledger as one ingested at its end."""

import random
from datetime import UTC, datetime, timedelta

import pytest

from memlab import Ledger
from memlab.extractor import pipeline

FILLINGS = {
    "town": ["Dublin", "Cork", "Leeds", "Zorblax", "Bath"],
    "firm": ["Acme", "Globex", "Initech"],
    "car": ["Volvo", "Honda", "Tesla"],
    "name": ["Priya", "Carlos", "Tom"],
    "thing": ["cello", "road bike", "mountain bike", "bike", "kayak"],
    "when": ["", "", " yesterday", " last month", " on 3 March", " two days after the wedding"],
    "number": ["900", "1200"],
}
SAYINGS = """I live in {town}. | We moved to {town}{when}. | I'm moving to {town} next month. | I work at {firm}.
| I left {firm}{when}. | I joined {firm}{when}. | I also work at {firm}. | I drive a {car}. | I sold the car{when}.
| I sold my {car}. | My manager is {name}. | My new manager is {name}. | My rent is {number}. | I have a {thing}.
| I sold my {thing}{when}. | I need to buy a {thing}. | I bought a {thing}{when}. | I have no pets.
| I got a puppy{when}. | I love olives. | I hate olives. | I used to love olives.
| I'm looking for a flat. | I signed the lease{when}.
| Sorry, I meant {town}. | Actually it's {number}, not 900. | Oops, {name}, not Tom. | My sister lives in {town}.
| The wedding was{when}. | The party was three days after the wedding. | I flew home the day after the party.
| Is it in {town}? | Thanks! | We switched from Jira to Linear. | I use Jira. | {name} started a new hobby.
| My {thing} is broken. | The {thing} is finally back from the shop and all good now. | {name} moved out{when}.
| My roommate is {name}. | I'm waiting for a visa and saving for a {thing}. | The visa came through{when}!"""


def conversation(seed, length):
    pick, at = random.Random(seed), datetime(2025, 3, 5, tzinfo=UTC)
    sayings = [saying.strip() for saying in SAYINGS.split("|")]
    for number in range(length):
        at += pick.choice([timedelta(0), timedelta(minutes=1), timedelta(days=1), timedelta(days=40)])
        words = {name: pick.choice(fillings) for name, fillings in FILLINGS.items()}
        text = " ".join(pick.choices(sayings, k=pick.choice([1, 1, 2]))).format(**words)
        speaker = pick.choice(["Ann", "Ann", "Ann", "Bo"])
        yield {"id": str(number), "conversation": "c", "speaker": speaker, "text": text, "recorded_at": at}


def written(ledger):
    entries = [entry for subject in ledger.entities() for entry in ledger.entries(subject, known_at="2100-01-01")]
    return [entry.to_json() | {"stored_at": None} for entry in entries]


@pytest.mark.parametrize("seed", [*range(7), 104])
def test_turn_by_turn_gives_the_entries_of_one_bulk_ingest(ledger, seed):
    turns, sizes = list(conversation(seed, 60)), random.Random(seed)
    with Ledger(":memory:") as bulk:
        assert bulk.ingest(turns, tz="UTC").endings > 2
        done = 0
        while done < len(turns):
            again, done = max(0, done - sizes.choice([0, 0, 2])), done + sizes.choice([1, 1, 1, 4])
            ledger.ingest(turns[again:done], tz="UTC")
        assert written(ledger) == written(bulk)


def test_one_more_turn_reads_only_the_turns_that_it_bears_on(tmp_path, monkeypatch):
    def said(text, hour):
        return {"user_id": "ada", "text": text, "recorded_at": datetime(2025, 1, 1, tzinfo=UTC) + timedelta(hours=hour)}

    with Ledger(tmp_path / "memory.db") as ledger:
        ledger.ingest([said("I live in Cork.", 0), *(said(f"I saw bird {n} today.", n) for n in range(1, 300))])
    read, dating = [], pipeline.Dating
    monkeypatch.setattr(pipeline, "Dating", lambda text, *rest: read.append(text) or dating(text, *rest))
    with Ledger(tmp_path / "memory.db") as ledger:
        assert ledger.ingest([said("I moved to Leeds.", 400)]).endings == 1
    assert set(read) == {"I live in Cork.", "I moved to Leeds."}
