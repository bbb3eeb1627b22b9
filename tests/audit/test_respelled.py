"""One sample's rows, said at other hours in other zones, and stored with other spellings of time."""

import json
import random
from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest

import memlab
from tests.audit.rows import findings
from tests.audit.test_samples import DATED, SAMPLES, clock, paired
from tests.repair.test_samples import planned_starts

EXPECTED = json.loads((SAMPLES / "mem0-pgvector" / "expected.json").read_text(encoding="utf-8"))
ZONES = ["Pacific/Honolulu", "America/St_Johns", "Europe/Berlin", "Asia/Kathmandu", "Pacific/Auckland"]
SPELLINGS = {
    "ISO": datetime.isoformat,
    "seconds": datetime.timestamp,
    "milliseconds": lambda time: int(time.timestamp() * 1000),
    "spreadsheet": lambda time: f"{time:%d/%m/%Y %H:%M}",
    "email": lambda time: f"{time:%a, %d %b %Y %H:%M:%S} GMT",
    "JavaScript": lambda time: f"{time:%a %b %d %Y %H:%M:%S} GMT+0000 (Coordinated Universal Time)",
    "MongoDB": lambda time: {"$date": {"$numberLong": str(int(time.timestamp() * 1000))}},
    "MongoDB, as text": lambda time: json.dumps({"$date": time.isoformat()}),
}
instant = datetime.fromisoformat


def respelled(spell, pick):
    zones = {owner: ZoneInfo(pick.choice(ZONES)) for owner in EXPECTED["owner_zones"]}
    for want in EXPECTED["per_row"]:
        said, built = instant(want["said_at"]).replace(tzinfo=zones[want["owner"]]), want["built_as"]
        if want["key"] != "m32":
            said = said.replace(hour=pick.randrange(24), minute=pick.randrange(60))
        utc, wall = said.astimezone(UTC), said.replace(tzinfo=None).isoformat()
        write = utc + (instant(want["write_clock"]) - instant(want["said_at"]))
        events = dict.fromkeys(("exact", "near_ms", "near_s", "epoch_s", "epoch_ms", "message", "update"), spell(utc))
        events |= {"zone_naive": wall, "zone_z": f"{wall}Z", "date": str(write.date()), "date_local": wall[:10]}
        events |= {"m32": said.replace(hour=9, second=0).isoformat(), "m33": spell(utc - timedelta(days=2))}
        if built == "bulk":
            write, events[built] = instant(want["write_clock"]), spell(instant(want["event_raw"]))
        row = {"body": want["text"], "who": want["owner"], "createdat": spell(write), "edited": spell(max(write, utc))}
        row["details"] = {"occurred": events.get(built) or events.get(want["key"], want["event_raw"])}
        yield row, {"user": want["owner"], "text": want["text"], "at": said.isoformat()}


@pytest.mark.parametrize("spelling", SPELLINGS)
def test_every_row_is_still_right_and_no_date_is_guessed(spelling, tmp_path):
    rows, turns = zip(*respelled(SPELLINGS[spelling], random.Random(spelling)), strict=True)
    for got, want in paired(findings(rows), EXPECTED):
        assert got.clock == clock(want) or want["provable_from"] == "chat log", got.text
    for got, want in paired(findings(rows, turns=turns), EXPECTED):
        assert got.clock == clock(want), got.text
        assert got.verdict == DATED.get(want.get("verdict"), got.verdict), got.text
    for log, fewest in ((None, 5), (turns, 15)):
        memlab.plan_repair(rows, tmp_path / "plan.jsonl", turns=log)
        starts = planned_starts(tmp_path / "plan.jsonl", EXPECTED)
        assert len(starts) >= fewest
        assert {key: day for key, (day, (first, last)) in starts.items() if not first <= day < last} == {}
