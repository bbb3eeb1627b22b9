"""The same generated turns, saved in each format that `memlab resolve` reads. A writer returns the path to resolve."""

import csv
import gzip
import json
import zipfile
from collections.abc import Callable, Iterable, Iterator
from datetime import datetime
from itertools import groupby
from operator import itemgetter
from pathlib import Path
from typing import Any

Row = dict[str, str]
Rows = Iterable[Row]

ROLES = {"a": "user", "b": "assistant"}
TURNS_A_SESSION = 20


def _conversations(rows: Rows) -> Iterator[tuple[str, list[Row]]]:
    return ((name, list(turns)) for name, turns in groupby(rows, itemgetter("conversation")))


def _sessions(turns: list[Row]) -> list[list[Row]]:
    return [turns[first : first + TURNS_A_SESSION] for first in range(0, len(turns), TURNS_A_SESSION)]


def _time(row: Row) -> datetime:
    return datetime.fromisoformat(row["recorded_at"])


def _lines(path: Path, items: Iterable[Any]) -> Path:
    with gzip.open(path, "wt", compresslevel=1) if path.suffix == ".gz" else path.open("w") as stream:
        stream.writelines(json.dumps(item) + "\n" for item in items)
    return path


def _array(path: Path, items: Iterable[Any]) -> Path:
    with path.open("w") as stream:
        stream.writelines(("," if number else "[") + json.dumps(item) for number, item in enumerate(items))
        stream.write("]")
    return path


def _message(row: Row) -> Row:
    return {"role": ROLES[row["speaker"]], "content": row["text"], "timestamp": row["recorded_at"]}


def json_lines(folder: Path, rows: Rows) -> Path:
    return _lines(folder / "log.jsonl", rows)


def gzipped(folder: Path, rows: Rows) -> Path:
    return _lines(folder / "log.jsonl.gz", rows)


def messages(folder: Path, rows: Rows) -> Path:
    threads = ({"id": name, "messages": list(map(_message, turns))} for name, turns in _conversations(rows))
    return _lines(folder / "messages.jsonl", threads)


def transcript(folder: Path, rows: Rows) -> Path:
    def event(row: Row) -> dict[str, Any]:
        message = {"role": ROLES[row["speaker"]], "content": [{"type": "text", "text": row["text"]}]}
        ids = {"uuid": row["id"], "sessionId": row["conversation"], "isSidechain": False}
        return {"type": message["role"], **ids, "timestamp": row["recorded_at"], "message": message}

    return _lines(folder / "transcript.jsonl", map(event, rows))


def chatgpt(folder: Path, rows: Rows) -> Path:
    def node(row: Row) -> dict[str, Any]:
        message = {
            "id": row["id"],
            "author": {"role": ROLES[row["speaker"]], "name": None, "metadata": {}},
            "create_time": _time(row).timestamp() + 0.25,
            "content": {"content_type": "text", "parts": [row["text"]]},
            "status": "finished_successfully",
            "metadata": {"model_slug": "gpt-4o", "citations": []},
            "recipient": "all",
        }
        number = int(row["id"])
        return {"id": row["id"], "message": message, "parent": str(number - 1), "children": [str(number + 1)]}

    def conversation(name: str, turns: list[Row]) -> dict[str, Any]:
        mapping = {row["id"]: node(row) for row in turns}
        return {"title": name, "mapping": mapping, "current_node": turns[-1]["id"], "conversation_id": name}

    return _array(folder / "chatgpt.json", (conversation(*pair) for pair in _conversations(rows)))


def claude(folder: Path, rows: Rows) -> Path:
    def message(row: Row) -> dict[str, Any]:
        return {
            "uuid": row["id"],
            "parent_message_uuid": str(int(row["id"]) - 1),
            "sender": "human" if row["speaker"] == "a" else "assistant",
            "text": row["text"],
            "content": [{"type": "text", "text": row["text"]}],
            "created_at": f"{_time(row):%Y-%m-%dT%H:%M:%S.%fZ}",
        }

    chats = ({"uuid": name, "chat_messages": list(map(message, turns))} for name, turns in _conversations(rows))
    return _array(folder / "claude.json", chats)


def slack(folder: Path, rows: Rows) -> Path:
    path, channels = folder / "slack.zip", []
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as export:
        for name, turns in _conversations(rows):
            channels.append({"id": name.upper(), "name": name})
            for day in _sessions(turns):
                said = [
                    {
                        "type": "message",
                        "user": row["speaker"],
                        "text": row["text"],
                        "ts": f"{_time(row).timestamp():f}",
                    }
                    for row in day
                ]
                export.writestr(f"{name}/{_time(day[0]):%Y-%m-%d}.json", json.dumps(said))
        export.writestr("channels.json", json.dumps(channels))
        export.writestr("users.json", json.dumps([{"id": id, "name": id, "tz": "Europe/Berlin"} for id in ROLES]))
    return path


def whatsapp(folder: Path, rows: Rows) -> Path:
    with (path := folder / "chat.txt").open("w", encoding="utf-8") as chat:
        chat.writelines(f"{_time(row):%d/%m/%Y, %H:%M} - {row['speaker']}: {row['text']}\n" for row in rows)
    return path


def table(folder: Path, rows: Rows) -> Path:
    with (path := folder / "tickets.csv").open("w", encoding="utf-8", newline="") as stream:
        writer = csv.writer(stream)
        writer.writerow(["Ticket ID", "Author", "Comment created", "Body"])
        writer.writerows([r["conversation"], r["speaker"], f"{_time(r):%Y-%m-%d %H:%M:%S}", r["text"]] for r in rows)
    return path


def locomo(folder: Path, rows: Rows) -> Path:
    def sample(name: str, turns: list[Row]) -> dict[str, Any]:
        sessions: dict[str, Any] = {"speaker_a": "a", "speaker_b": "b"}
        for number, session in enumerate(_sessions(turns), 1):
            sessions[f"session_{number}_date_time"] = f"{_time(session[0]):%I:%M %p on %d %B, %Y}"
            said = [{"speaker": row["speaker"], "dia_id": row["id"], "text": row["text"]} for row in session]
            sessions[f"session_{number}"] = said
        return {"sample_id": name, "conversation": sessions}

    return _array(folder / "locomo.json", (sample(*pair) for pair in _conversations(rows)))


def longmemeval(folder: Path, rows: Rows) -> Path:
    def question(name: str, turns: list[Row]) -> dict[str, Any]:
        sessions = _sessions(turns)
        return {
            "question_id": name,
            "haystack_session_ids": [session[0]["id"] for session in sessions],
            "haystack_dates": [f"{_time(session[0]):%Y/%m/%d (%a) %H:%M}" for session in sessions],
            "haystack_sessions": [
                [{"role": ROLES[row["speaker"]], "content": row["text"]} for row in session] for session in sessions
            ],
        }

    return _array(folder / "longmemeval.json", (question(*pair) for pair in _conversations(rows)))


FORMATS: dict[str, Callable[[Path, Rows], Path]] = {
    "gzipped JSON Lines": gzipped,
    "role/content conversations": messages,
    "an agent's transcript": transcript,
    "a ChatGPT export": chatgpt,
    "a Claude export": claude,
    "a zipped Slack export": slack,
    "a WhatsApp chat": whatsapp,
    "tickets in CSV": table,
    "LoCoMo": locomo,
    "LongMemEval": longmemeval,
}
