import json

import pytest

from memlab import resolve_messages
from memlab.errors import InputError
from memlab.sources.logs import open_log, read_turns

NOON = 1772452800
ROOT = "00000000-0000-4000-8000-000000000000"


def node(parent, text, time=None, role="user", content_type="text", **keys):
    content = {"content_type": content_type, "parts": text if isinstance(text, list) else [text]}
    return {"parent": parent, "message": {"author": {"role": role}, "create_time": time, "content": content, **keys}}


def texts(turns):
    return [turn.text for turn in turns]


class TestChatGPT:
    def test_the_active_branch_need_not_be_the_newest(self, read):
        mapping = {"new": node("a", "new", NOON + 9), "old": node("a", "old", NOON + 1), "a": node(None, "a", NOON)}
        assert texts(read("x.json", [{"mapping": mapping, "current_node": "old"}])) == ["a", "old"]

    @pytest.mark.parametrize("current", [None, "gone"])
    def test_with_no_current_node_the_newest_leaf_is_taken(self, read, current):
        mapping = {
            "a": node(None, "a", NOON),
            "new": node("a", "new", NOON + 9),
            "reply": node("new", "reply"),
            "old": node("a", "old", NOON + 1),
        }
        assert texts(read("x.json", [{"mapping": mapping, "current_node": current}])) == ["a", "new", "reply"]

    def test_a_missing_time_comes_from_the_nearest_ancestor_even_an_unsaid_one(self, said):
        mapping = {"a": node(None, "a"), "b": node("a", "b", NOON + 60, "tool"), "c": node("b", "c")}
        turns = said("x.json", {"conversations": [{"mapping": mapping, "create_time": NOON}]})
        assert [time for _, _, time in turns] == ["2026-03-02T12:00:00+00:00", "2026-03-02T12:01:00+00:00"]

    def test_only_what_was_shown_is_read_and_the_rest_is_counted(self, save):
        voice = [{"content_type": "audio_asset_pointer"}, {"content_type": "audio_transcription", "text": "spoken"}]
        nodes = [
            node(None, "about me", content_type="user_editable_context"),
            node("0", "hidden", metadata={"is_visually_hidden_from_conversation": True}),
            node("1", "remember", role="assistant", recipient="bio"),
            node("2", "hmm", role="assistant", content_type="thoughts"),
            node("3", voice, content_type="multimodal_text"),
            node("4", "Yes.\ue200cite\ue202turn0\ue201 No.", role="assistant", metadata=None),
            node("3", "edited away"),
        ]
        path = save("x.json", {"mapping": {str(n): each for n, each in enumerate(nodes)}, "current_node": "5"})
        with open_log(path) as log:
            (transcript,) = (chunk.read() for chunk in log.chunks())
        assert texts(transcript.turns) == ["spoken", "Yes. No."]
        assert transcript.left_out == {
            "system prompts": 2,
            "tool traffic": 1,
            "reasoning": 1,
            "on abandoned branches": 1,
        }

    def test_a_marked_name_stays_and_a_citation_goes(self, read):
        text = 'I saw \ue200entity\ue202["city","Paris",0]\ue201.\ue200cite\ue202turn0search1\ue201'
        assert texts(read("x.json", [{"mapping": {"a": node(None, text)}}])) == ["I saw Paris."]

    def test_a_loop_of_parents_ends(self, read):
        mapping = {"a": node("b", "a"), "b": node("a", "b")}
        assert texts(read("x.json", [{"mapping": mapping, "current_node": "b"}])) == ["a", "b"]

    def test_one_account_is_one_owner(self, read):
        turns = read("x.json", [{"id": name, "mapping": {"a": node(None, "a")}} for name in "xy"])
        assert [turn.conversation for turn in turns] == ["x", "y"]
        assert turns[0].owner == turns[1].owner

    def test_a_wrong_shape_is_named(self, read):
        with pytest.raises(InputError, match=r"row 1: not as expected in a ChatGPT export.*parent"):
            read("x.json", [{"mapping": {"a": {"parent": 3}}}])


class TestClaude:
    @staticmethod
    def message(uuid, parent, minute, **keys):
        time = f"2026-03-02T12:{minute:02}:00Z"
        return {
            "uuid": uuid,
            "parent_message_uuid": parent,
            "sender": "human",
            "created_at": time,
            "text": uuid,
            **keys,
        }

    def test_the_branch_of_the_newest_message_is_read_wherever_it_is_listed(self, read):
        messages = [self.message("new", ROOT, 5), self.message("reply", "new", 5), self.message("old", ROOT, 1)]
        assert texts(read("x.json", [{"chat_messages": messages}])) == ["new", "reply"]

    def test_without_parents_the_list_is_read_in_order(self, read):
        messages = [self.message("a", None, 5), self.message("b", None, 1)]
        assert texts(read("x.json", [{"chat_messages": messages}, {"chat_messages": None}])) == ["a", "b"]

    def test_flat_text_is_not_used_where_there_are_blocks(self, read):
        messages = [self.message("a", None, 1), self.message("b", None, 2, content=[{"type": "thinking"}])]
        assert texts(read("x.json", [{"chat_messages": messages}])) == ["a"]


@pytest.mark.parametrize("key", ["mapping", "chat_messages"])
def test_an_export_of_long_conversations_is_streamed(save, key):
    blocks = [{"type": "text", "text": 'He said "},{" and \\' * 10}] * 2
    messages = {
        "mapping": {str(n): node(str(n - 1), [{"id": 1}, {"id": 2}, "words " * 80], NOON) for n in range(400)},
        "chat_messages": [{"uuid": str(n), "content": blocks} for n in range(400)],
    }
    with open_log(save("x.json", json.dumps([{"uuid": "c", key: messages[key]}] * 30))) as log:
        sizes = [len(chunk.read().turns) for chunk in log.chunks()]
    assert sum(sizes) == 400 * 30
    assert max(sizes) <= 400 * 10


@pytest.mark.parametrize(
    "conversation", [{"mapping": {"a": node(None, "Hi")}}, {"chat_messages": [{"text": "Hi"}]}], ids=["gpt", "claude"]
)
def test_an_empty_conversation_may_lack_the_key_that_marks_its_export(read, conversation):
    assert texts(read("x.json", [{"id": "1", "title": "New chat"}, conversation, {"name": ""}])) == ["Hi"]


def test_locomo_sessions_are_in_numeric_order_and_noon_is_noon(said):
    conversation = {"speaker_a": "Ada", "session_3_date_time": "1:00 am on 1 May, 2023"}
    for number, clock in ((10, "12:05 pm"), (2, "12:05 am")):
        conversation[f"session_{number}"] = [{"speaker": "Ada", "text": str(number)}]
        conversation[f"session_{number}_date_time"] = f"{clock} on 8 May, 2023"
    assert said("x.json", conversation, tz="Asia/Tokyo") == [
        ("Ada", "2", "2023-05-08T00:05:00+09:00"),
        ("Ada", "10", "2023-05-08T12:05:00+09:00"),
    ]


def test_longmemeval_sessions_are_paired_with_their_dates_and_then_sorted(read):
    question = {
        "haystack_sessions": [[{"role": "user", "content": text}] for text in ("late", "early")],
        "haystack_dates": ["2023/06/01 (Thu) 00:12", "2023/04/02 (Sun) 15:00"],
    }
    assert [(turn.text, turn.recorded_at.month) for turn in read("x.json", [question])] == [("early", 4), ("late", 6)]
    with pytest.raises(InputError, match="differ in length"):
        read("x.json", [question | {"haystack_dates": ["2023/06/01 (Thu) 00:12"]}])


class TestSlack:
    @pytest.fixture
    def workspace(self, save, tmp_path):
        def turns(*messages, folder="ops"):
            user = {"id": "U1", "name": "ada", "profile": {"real_name": "Ada L"}, "tz": "Asia/Tokyo", "tz_offset": 0}
            save("export/org_users.json", [user])
            save("export/groups.json", [{"id": "G1", "name": "ops"}])
            save("export/dms.json", [{"id": "D1"}])
            listed = [{"type": "message", "ts": f"{NOON}.00010{n}", **keys} for n, keys in enumerate(messages)]
            save(f"export/{folder}/1999-01-01.json", listed)
            return list(read_turns(tmp_path, tz="Europe/Berlin"))

        return turns

    def test_speakers_are_looked_up_and_keep_their_own_zones(self, workspace):
        turns = workspace(
            {"user": "U1", "text": "a", "subtype": "me_message"},
            {"user": "U9", "text": "b", "user_profile": {"real_name": "Guest"}, "subtype": "file_share"},
            {"username": "bot", "text": "c", "subtype": "bot_message"},
            {"subtype": "message_changed", "text": "d", "message": {"text": "d"}},
            {"subtype": "channel_topic", "text": "e", "user": "U1"},
            {"user": "U1"},
        )
        assert [(turn.speaker, turn.recorded_at.hour, turn.conversation) for turn in turns] == [
            ("Ada L", 21, "G1"),
            ("Guest", 13, "G1"),
            ("bot", 13, "G1"),
        ]

    def test_a_direct_message_is_in_a_folder_named_by_its_id(self, workspace):
        assert workspace({"text": "a"}, folder="D1")[0].conversation == "D1"

    def test_markup_becomes_what_was_shown(self, workspace):
        text = "<@U1> <@U9|bo> <#G1> <!channel> <!subteam^S1|@eng> <https://a.example/?a&amp;b> &amp;lt; &lt;@U1&gt;"
        assert texts(workspace({"text": text})) == ["@Ada L @bo #ops @channel @eng https://a.example/?a&b &lt; <@U1>"]

    def test_one_day_can_be_read_on_its_own(self, read):
        day = [
            {"type": "message", "ts": f"{NOON}.1", "text": text, "subtype": kind}
            for text, kind in (("a", None), ("b", "channel_join"))
        ]
        assert texts(read("2026-03-02.json", day)) == ["a"]


@pytest.mark.parametrize(
    ("names", "anchored"), [(("ada", "bo"), False), (("conversations-000", "conversations-001"), True)]
)
def test_exports_in_one_folder_share_no_history_unless_they_are_parts_of_one(tmp_path, names, anchored):
    said = {"2025-08-02": "We moved to Deventer today.", "2026-04-08": "I used to cycle before the move."}
    for name, (day, text) in zip(names, said.items(), strict=True):
        export = [{"chat_messages": [{"sender": "human", "text": text, "created_at": f"{day}T12:00:00+02:00"}]}]
        (tmp_path / f"{name}.json").write_text(json.dumps(export))
    _, cycled = resolve_messages(tmp_path)
    assert (cycled.valid_to is not None) == anchored
