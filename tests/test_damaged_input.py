"""Each reader, given a damaged sample, returns a result or raises a MemlabError."""

import csv
import io
import json
import random
import shutil
import zipfile
from contextlib import suppress
from pathlib import Path

import pytest

import memlab
from tests.logs.test_agents import SESSIONS, claude, codex, event, gemini, pi, queued

ROOT = Path(__file__).parents[1]
LOGS = ROOT / "tests/samples/logs"
ROUNDS = 40
SEED = 0
ODD_VALUES = [None, True, 0, -1, 1.5, 1e300, 10**30, "", " ", "x", "\ud83d", "9999-12-31T23:59:59-12:00", "0001-01-01",
              [], [None], [[]], ["x"], [{}], {}, {"type": None}, {"text": 1}]  # fmt: skip
ODD_BYTES = [b"\0", b"\xff", b"\r", b"\n", b"\n\n", b'"', b",", b"<", b">", b"=?", b"---\n", b"```", b"# ", b"- ",
             b"\t", b"9999", b"0000", b"99", b"-", b":", "\u2028".encode(), "²".encode(), "İ".encode()]  # fmt: skip


def damaged_bytes(data, pick):
    for _ in range(pick.randint(1, 3)):
        at = pick.randrange(len(data) + 1)
        data = pick.choice(
            [
                data[:at],
                data[:at] + bytes([pick.randrange(256)]) + data[at + 1 :],
                data[:at] + data[at + pick.randrange(40) :],
                *(data[:at] + pick.choice(ODD_BYTES) + data[at + skip :] for skip in (0, 1, 2, 4)),
            ]
        )
    return data


def places_in(value):
    for key in list(value) if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ():
        yield value, key
        yield from places_in(value[key])


def damaged_json(value, pick):
    """A copy with a key dropped, or a value of another type."""
    value = json.loads(json.dumps(value))
    holder, key = pick.choice(list(places_in(value)))
    if pick.random() < 0.25:
        del holder[key]
    else:
        holder[key] = pick.choice(ODD_VALUES)
    return value


def damaged_csv(data, pick):
    rows = damaged_json(list(csv.reader(io.StringIO(data.decode("utf-8-sig")))), pick)
    csv.writer(text := io.StringIO()).writerows(row if isinstance(row, list) else [row] for row in rows)
    return text.getvalue().encode(errors="replace")


def damaged_workbook(data, pick):
    with zipfile.ZipFile(io.BytesIO(data)) as whole, zipfile.ZipFile(packed := io.BytesIO(), "w") as damaged:
        victim = pick.choice(whole.namelist())
        for name in whole.namelist():
            damaged.writestr(name, damaged_bytes(whole.read(name), pick) if name == victim else whole.read(name))
    return packed.getvalue()


def as_lines(rows):
    return "".join(json.dumps(row) + "\n" for row in rows).encode()


def damaged(name, data, pick):
    if pick.random() < 0.75:
        match Path(name).suffix:
            case ".json":
                return json.dumps(damaged_json(json.loads(data), pick)).encode()
            case ".jsonl":
                return as_lines(damaged_json(list(map(json.loads, data.splitlines())), pick))
            case ".csv":
                return damaged_csv(data, pick)
            case ".xlsx":
                return damaged_workbook(data, pick)
    return damaged_bytes(data, pick)


def survives(path, read):
    whole, pick = path.read_bytes(), random.Random(f"{SEED} {path.name}")
    assert read(), "the whole sample must give a result"
    for _ in range(ROUNDS):
        path.write_bytes(damaged(path.name, whole, pick))
        with suppress(memlab.MemlabError):
            read()


SAID = "I moved to Leeds last month"
LATER_ROWS = {
    "claude": [claude([{"type": "text", "text": SAID}], "assistant", isMeta=False), queued(SAID)],
    "codex": [event(2, "agent_message", SAID), codex(3, "turn_context", timezone="Europe/Paris")],
    "pi": [pi([{"type": "text", "text": f"[Wed 2026-06-10 11:00 GMT+2] {SAID}"}], timestamp=1781082001000)],
    "gemini": [gemini("2", "gemini", SAID), {"$rewindTo": "2"}, {"$set": {"messages": [gemini("3", "user", SAID)]}}],
}
TAKEOUT = [
    {
        "header": "Gemini Apps",
        "title": f"Prompted {SAID}",
        "time": "2026-06-10T09:00:00.000Z",
        "products": ["Gemini Apps"],
        "safeHtmlItem": [{"html": "<p>That was <b>last month</b>.</p>"}],
    }
]
SAMPLES = {
    **{f"{name}.jsonl": as_lines(rows + LATER_ROWS.get(name, [])) for name, rows in SESSIONS.items()},
    "MyActivity.json": json.dumps(TAKEOUT).encode(),
    **{
        f"{path.parent.name}-{path.name}": path.read_bytes()
        for kind in ("email", "discord", "telegram")
        for path in sorted((LOGS / kind / "input").rglob("*.*"))
    },
}


@pytest.mark.parametrize("name", SAMPLES)
def test_a_damaged_log(name, tmp_path):
    (path := tmp_path / name).write_bytes(SAMPLES[name])
    survives(path, lambda: [message.to_json() for message in memlab.resolve_messages(path, every_clause=True)])


NOTE = """---
date: 2026-02-09
---
# Notes for 9 Feb 2026
**Date:** 9 February 2026

- [2026-02-09 14:30] Upgraded yesterday
  - 14:45 The review is on Friday, 13 February 2026
- [ ] Noor flies to Oslo next month

## 2026-02-10 09:00 UTC
> She said "last week".

She left *last year* &amp; [moved](a.md) two days ago.
"""


def test_a_damaged_note(tmp_path):
    (notes := tmp_path / "notes").mkdir()
    (path := notes / "2026-02-09.md").write_text(NOTE, "utf-8")

    def pin_and_undo():
        before, plan = path.read_bytes(), tmp_path / "plan.jsonl"
        memlab.audit(notes)
        memlab.plan_repair(notes, plan)
        written = memlab.apply_repair(notes, plan).written
        memlab.undo_repair(notes, plan)
        assert path.read_bytes() == before
        return written

    survives(path, pin_and_undo)


@pytest.mark.parametrize(
    ("sample", "name"),
    [("memories.jsonl", "plan.csv"), ("memories.jsonl", "plan.xlsx"), ("notes/memory/2026-02-09.md", "notes.jsonl")],
)
def test_a_damaged_plan(sample, name, tmp_path):
    store = shutil.copy(ROOT / "data" / sample, tmp_path)
    memlab.plan_repair(store, plan := tmp_path / name, tz="Europe/Amsterdam")

    def apply_and_undo():
        shutil.copy(ROOT / "data" / sample, store)
        written = memlab.apply_repair(store, plan).written
        memlab.undo_repair(store, plan)
        return written

    survives(plan, apply_and_undo)


@pytest.mark.parametrize("language", ["de", "es", "fr", "ja", "pt", "zh"])
def test_damaged_text_in_another_language(language):
    lines = (ROOT / f"tests/extractor/examples/{language}.txt").read_text("utf-8").splitlines()
    texts, pick = [line.split(" => ")[0] for line in lines if " => " in line], random.Random(SEED)
    for _ in range(ROUNDS * 5):
        first, second = pick.choices(texts, k=2)
        spliced = first[: pick.randrange(len(first) + 1)] + second[pick.randrange(len(second)) :]
        text = pick.choice([spliced, damaged_bytes(first.encode(), pick).decode(errors="replace")])
        said_at = pick.choice(["2026-05-13T15:00+02:00", "2024-02-29T23:30Z", "0001-01-02", "9999-12-30"])
        with suppress(memlab.MemlabError):
            for claim in memlab.resolve(text, said_at, language=pick.choice([language, None])):
                assert 0 <= claim.span[0] <= claim.span[1] <= len(text), text
