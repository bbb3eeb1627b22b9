import gzip
import io
import json
import os
import threading
import zipfile
from contextlib import suppress
from itertools import product
from pathlib import Path

import pytest

from memlab.errors import InputError
from memlab.sources import files
from memlab.sources.logs import open_log, read_turns

SAMPLES = Path(__file__).parents[1] / "samples" / "logs"
LINE = b'{"text": "Hi"}\n'
TABLE = "Created,Description\n2026-03-02,An upload\n"


def zipped(members):
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED, compresslevel=9) as archive:
        for name, data in members.items():
            archive.writestr(name, data)
    return content.getvalue()


def export(text):
    return json.dumps([{"chat_messages": [{"text": text}]}])


def texts(turns):
    return [turn.text for turn in turns]


@pytest.mark.parametrize("pack", [bytes, gzip.compress, lambda data: zipped({"a/b.jsonl": data})])
def test_packing_is_told_from_content_in_a_file_and_in_a_pipe(read, tmp_path, pack):
    assert texts(read("download", pack(LINE * 3))) == ["Hi"] * 3
    os.mkfifo(pipe := tmp_path / "pipe")
    threading.Thread(target=pipe.write_bytes, args=[pack(LINE * 100_000)], daemon=True).start()
    assert texts(read_turns(pipe)) == ["Hi"] * 100_000


def test_a_zip_of_zips_gives_every_part_of_an_export_and_none_of_its_companions(read):
    first = {"conversations-000.json": export("a"), "shared_conversations.json": export("no"), "user.json": "{}"}
    parts = {
        "Export/Conversations_2.zip": zipped({"conversations-001.json": export("b")}),
        "Export/Conversations_1.zip": zipped(first),
        "Export/Files.zip": zipped({"file-1.csv": TABLE, "file-2.json": "{cut"}),
        "__MACOSX/Export/._Conversations_1.zip": "junk",
    }
    assert texts(read("export.zip", zipped(parts))) == ["a", "b"]


@pytest.mark.parametrize("upload", [b"PK\x03\x04 cut short", zipped({"conversations.json": export("Uploaded")})])
def test_an_archive_that_was_uploaded_to_a_chat_is_not_opened(read, upload):
    assert texts(read("export.zip", zipped({"conversations.json": export("Hi"), "files/a.zip": upload}))) == ["Hi"]


def test_a_zip_may_hold_one_chat_and_the_zip_of_another_and_names_any_other_archive(save):
    chat = "17/03/26, 10:00 - Ada: Hi"
    members = {"WhatsApp Chat with Bo.txt": chat, "WhatsApp Chat - Cy.zip": zipped({"_chat.txt": chat}), "a.zip": ""}
    with open_log(save("chats.zip", zipped(members))) as log:
        assert [texts(chunk.read().turns) for chunk in log.chunks()] == [["Hi"], ["Hi"]]
    assert log.passed_over == ["chats.zip/a.zip"]


def test_the_only_file_in_a_zip_is_read_whatever_its_name(read):
    assert texts(read("log.zip", zipped({"events.1": LINE}))) == ["Hi"]


def test_a_chats_attachments_are_not_read(read):
    members = {"WhatsApp Chat with Ada.txt": "17/03/26, 10:00 - Ada: Hi\n", "list.csv": TABLE, "a.jpg": b"\xff\xd8"}
    assert texts(read("chat.zip", zipped(members))) == ["Hi"]


def test_a_slack_export_reads_the_same_from_a_zip_with_a_wrapping_folder(read):
    folder = SAMPLES / "slack" / "input"
    members = {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*.json")}
    assert read("slack.zip", zipped(members)) == list(read_turns(folder / "workspace"))


def test_a_folder_may_mix_formats_and_names_what_it_passed_over(save, tmp_path):
    save("a.jsonl.gz", gzip.compress(LINE))
    save("conversations.json", export("b"))
    save("sub/c.jsonl", LINE)
    save("settings.json", {"theme": "dark"})
    save("notes.txt", "Remember the milk, the eggs\nand a loaf, some jam, more eggs")
    save(".hidden.jsonl", LINE)
    with open_log(tmp_path) as log:
        turns = [turn for chunk in log.chunks() for turn in chunk.read().turns]
    assert texts(turns) == ["Hi", "b", "Hi"]
    assert len({turn.id for turn in turns}) == len({turn.conversation for turn in turns}) == 3
    assert log.passed_over == ["notes.txt", "settings.json"]


@pytest.mark.parametrize("broken", [LINE + b'{"text": ', LINE + b'{"txet": "a"}\n'])
def test_a_broken_log_in_a_folder_is_an_error(save, tmp_path, broken):
    save("a.jsonl", LINE)
    save("b.jsonl", broken)
    with pytest.raises(InputError, match=r"b\.jsonl, line 2"):
        list(read_turns(tmp_path))


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (gzip.compress(LINE * 100)[:-12], "cut short or damaged"),
        (zipped({"a.jsonl": LINE})[:-30], "cut short or damaged"),
        (json.dumps([{"mapping": {}}] * 3).encode()[:-9], "not valid JSON"),
        (zipped({"a.zip": zipped({"b.zip": zipped({"c.zip": zipped({"d.jsonl": LINE})})})}), "nested over 3 deep"),
        (zipped({"photo.jpg": b"\xff\xd8"}), "holds no messages"),
        (b'{"text": ' + b"[" * 100_000, "nested too deeply|not valid JSON"),
    ],
    ids=["gzip", "zip", "json", "nesting", "media", "deep"],
)
def test_a_damaged_or_unfit_download_is_refused(read, content, message):
    with pytest.raises(InputError, match=message):
        read("download", content)


@pytest.mark.parametrize("pack", [gzip.compress, lambda data: zipped({"a.jsonl": data})])
def test_an_archive_that_unpacks_past_the_limit_is_refused(read, monkeypatch, pack):
    monkeypatch.setattr(files, "ALWAYS_UNPACKED", 2**20)
    with pytest.raises(InputError, match="unpacks to over 500 times its size"):
        read("download", pack(LINE + b" " * 2**24))


@pytest.mark.parametrize("name", ["é.jsonl", "a.jsonl"])
def test_a_zip_with_any_byte_damaged_is_read_or_refused(read, name):
    whole = zipped({name: LINE})
    for place, byte in product(range(len(whole)), (0, 0x83)):
        with suppress(InputError):
            assert texts(read("download", whole[:place] + bytes([byte]) + whole[place + 1 :])) == ["Hi"]


def test_a_missing_file_is_named(tmp_path):
    with pytest.raises(InputError, match=r"gone\.jsonl: no such file"):
        list(read_turns(tmp_path / "gone.jsonl"))
