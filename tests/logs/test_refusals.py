import pytest

import memlab
from memlab.errors import InputError
from memlab.sources.logs import open_log, read_turns

OTHER_KINDS = {
    "letter.txt": "Dear Ada,\nI sold the kayak yesterday, and Tom left.\nBye\n",
    "diary.txt": "Yesterday I moved, then I slept\nToday I work, then I rest\n",
    "notes.txt": "Notes\nI moved last year\n",
    "headless.csv": "I moved to Oslo last year and it was cold.\nI sold the kayak\n",
    "irc.log": "[10:01] <ann> hi\n[10:02] <bo> I left yesterday\n",
    "facts.yaml": "memories:\n  - text: moved last year\n",
    "chat.html": "<!DOCTYPE html><html><body>a, b</body></html>",
    "sms.xml": '<?xml version="1.0"?><smses/>',
    "a.pdf": "%PDF-1.4\n",
    "a.bin": b"text\n\x01\x02\x00\x03",
}


@pytest.mark.parametrize("name", OTHER_KINDS)
@pytest.mark.parametrize("call", [memlab.audit, lambda path: list(read_turns(path))], ids=["audit", "resolve"])
def test_a_file_of_another_kind_is_no_csv(save, call, name):
    with pytest.raises(InputError, match="not a format that memlab reads"):
        call(save(name, OTHER_KINDS[name]))


def test_mail_is_no_store(save):
    with pytest.raises(InputError, match="is e-mail, which is read as a log"):
        memlab.audit(save("a.eml", "From: ada@example.org\nSubject: Hi\n\nI moved last year\n"))


@pytest.mark.parametrize("name", ["one.csv", "stdin"])
def test_a_table_of_one_named_column_is_read(read, name):
    assert [turn.text for turn in read(name, "text\nI moved last year\n")] == ["I moved last year"]


def test_a_folder_names_the_files_that_it_passes_over(save):
    save("logs/letter.txt", OTHER_KINDS["letter.txt"])
    with open_log(save("logs/a.jsonl", [{"text": "Hi"}]).parent) as log:
        assert [turn.text for chunk in log.chunks() for turn in chunk.read().turns] == ["Hi"]
        assert log.passed_over == ["letter.txt"]


def test_another_applications_export_is_named(read):
    with pytest.raises(InputError, match="Teams export, which is not a format that memlab reads"):
        read("a.json", {"value": [{"messageType": "message", "createdDateTime": "2026-06-10", "body": {}}]})


QUESTION = {"question": "When did Ada move?", "answer": "Last year"}


@pytest.mark.parametrize(
    "content",
    [
        [QUESTION],
        [{"question": "When?", "date": "2026-01-01", "sessions": [["I moved"]]}],
        {"qa": [QUESTION | {"date": "2026-01-01"}], "talk": [{"line": "I moved"}]},
        {"questions": [{"text": "When did Ada move?"}], "talk": [{"line": "I moved"}]},
    ],
)
def test_a_benchmarks_questions_are_no_messages(read, content):
    with pytest.raises(InputError, match="format that memlab reads"):
        read("bench.json", content)


def test_questions_are_read_where_they_are_messages(read):
    assert read("a.json", {"qa": [QUESTION], "talk": [{"text": "I moved"}]})[0].text == "I moved"
    assert len(read("b.json", [QUESTION], fields={"text": "question"})) == 1
    assert len(read("c.json", [QUESTION | {"created_at": "2026-01-01"}])) == 1
