"""Audit a store in which every row has an event time, and find that none of them is one."""

from pathlib import Path

import msgspec

import memlab
from memlab import Memory
from memlab.sources.logs import read_turns
from memlab.temporal.clocks import audit, turn_timestamps

DATA = Path(__file__).resolve().parents[4] / "data"
STORE, LOG = DATA / "memories.jsonl", DATA / "conversations.jsonl"


def share(part: int, whole: int) -> str:
    return f"{part} of {whole} ({part / whole:.0%})"


def main() -> None:
    memories = msgspec.json.Decoder(Memory).decode_lines(STORE.read_bytes())
    turns = list(read_turns(LOG))
    every_write = turn_timestamps(turns)

    found = audit(memories, every_write)
    print(f"memories                     {found.total}")
    print(f"with an event time           {found.with_event_time}")
    print(f"  copied from a write clock  {share(found.copied_from_the_turn, found.with_event_time)}")
    print(f"  derived                    {found.genuinely_distinct}")
    print(f"with an event end            {found.with_event_end}")

    report = memlab.audit(STORE)
    print(f"\nThe text contradicts {report.contradicted} of the stored times")
    print("days off  stored      the text says")
    for row in report.worst:
        says = f"from  {row.valid_from:%Y-%m-%d}" if row.valid_from else f"until {row.valid_to:%Y-%m-%d}"
        print(f"{row.days_off:>8}  {row.stored:%Y-%m-%d}  {says}  {row.text}")

    users_only = audit(memories, turn_timestamps(turn for turn in turns if turn.speaker == "user"))
    print("\nCompared with the user's turns alone")
    print(f"  copied from a write clock  {share(users_only.copied_from_the_turn, users_only.with_event_time)}")
    print(f"  seemingly derived          {users_only.genuinely_distinct}")
    for writer, tally in report.by_writer.items():
        print(f"  in truth, {writer:<16} {tally.copied} of {tally.with_event_time} copied")

    undated = [Memory("An imported note")] * (100 - len(memories))
    padded = audit(memories + undated, every_write)
    print(f"\nAfter importing {len(undated)} notes that have no event time")
    print(f"  copies among all rows      {share(padded.copied_from_the_turn, padded.total)}")
    print(f"  copies among event times   {share(padded.copied_from_the_turn, padded.with_event_time)}")


if __name__ == "__main__":
    main()
