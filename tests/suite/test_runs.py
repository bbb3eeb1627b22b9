import json
import os
import re
from hashlib import sha256
from pathlib import Path

import pytest

from memlab import InputError
from memlab.suite import BASELINES, Metric, run

ADAPTER = """
class Profile:
    def __init__(self):
        self.values = {}

    def write(self, event):
        self.values[event.subject, event.key] = event.value

    def current(self, subject, key, now):
        return self.values.get((subject, key))


class Odd(Profile):
    def current(self, subject, key, now):
        return object

    def recall(self, subject, key, now):
        return 1 / 0


class Needy(Profile):
    def __init__(self, url):
        pass
"""


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def rows(path):
    return [json.loads(line) for line in path.read_text().splitlines()]


@pytest.fixture
def suite(memlab_cli, tmp_path):
    (tmp_path / "mine.py").write_text(ADAPTER)
    return lambda *args, **options: memlab_cli("suite", "--per-kind", 2, *args, cwd=tmp_path, **options)


def test_a_run_holds_scores_examples_and_digests(suite, tmp_path):
    result = suite("--outdir", "runs/one", "--adapter", "mine:Profile", "--seed", 7)
    assert result.returncode == 0, result.stderr
    folder = tmp_path / "runs/one"
    metrics, manifest = (json.loads((folder / name).read_text()) for name in ("metrics.json", "manifest.json"))

    assert list(metrics) == [*BASELINES, "Profile"]
    assert all(list(scores) == list(Metric) for scores in metrics.values())
    assert metrics["Profile"]["historical_state_accuracy"]["value"] == "unsupported"
    assert metrics["Profile"]["current_state_accuracy"]["by_kind"]["late-arrival"] == {
        "value": 0.0,
        "passed": 0,
        "failed": 2,
        "unsupported": 0,
    }

    failures = rows(folder / "failures.jsonl")
    assert len(failures) == sum(metric["failed"] for scores in metrics.values() for metric in scores.values())
    example = next(row for row in failures if (row["system"], row["metric"]) == ("Profile", Metric.CURRENT_STATE))
    [question] = example["questions"]
    assert list(question) == ["method", "subject", "key", "now", "expected", "got"]
    assert question["expected"] != question["got"]
    assert example["scenario"] in {scenario["name"] for scenario in rows(folder / "scenarios.jsonl")}

    assert (manifest["seed"], manifest["per_kind"]) == (7, 2)
    assert manifest["adapters"]["Profile"]["sha256"] == sha256((tmp_path / "mine.py").read_bytes()).hexdigest()
    for name in ("scenarios.jsonl", "failures.jsonl", "metrics.json"):
        assert manifest["sha256"][name] == sha256((folder / name).read_bytes()).hexdigest()


def test_the_seed_alone_decides_every_byte(suite, tmp_path):
    for folder, seed, zone in (("a", 1, "UTC"), ("b", 1, "Asia/Tokyo"), ("c", 2, "UTC")):
        suite("--outdir", folder, "--seed", seed, env={**os.environ, "TZ": zone})
    assert contents(tmp_path / "a") == contents(tmp_path / "b")
    assert contents(tmp_path / "a")["scenarios.jsonl"] != contents(tmp_path / "c")["scenarios.jsonl"]


def test_a_run_is_never_overwritten(suite, tmp_path):
    run(tmp_path / "run", per_kind=1)
    before = contents(tmp_path / "run")
    result = suite("--outdir", "run")
    assert result.returncode == 2
    assert "already holds a run" in result.stderr
    assert contents(tmp_path / "run") == before


def test_of_two_runs_racing_for_a_folder_the_loser_leaves_nothing(tmp_path):
    with pytest.raises(FileExistsError):
        run(tmp_path, per_kind=1, progress=lambda done, total: (tmp_path / "manifest.json").write_bytes(b"theirs"))
    assert contents(tmp_path) == {"manifest.json": b"theirs"}


def test_an_interrupted_run_leaves_its_folder_free(tmp_path):
    class Interrupted(BASELINES["T1-arrival"]):
        def write(self, event):
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        run(tmp_path, {"mine": Interrupted}, per_kind=1)
    assert contents(tmp_path) == {}


def test_strange_answers_and_errors_are_reported(suite, tmp_path):
    result = suite("--outdir", "run", "--adapter", "./mine.py:Odd")
    assert result.returncode == 0
    assert "recall() raised ZeroDivisionError" in result.stderr
    assert "<class 'object'>" in (tmp_path / "run/failures.jsonl").read_text()


def test_two_files_of_one_name_are_two_stores(suite, tmp_path):
    for folder, code in (("old", ADAPTER.replace("self.values.get((subject, key))", "None")), ("new", ADAPTER)):
        (tmp_path / folder).mkdir()
        (tmp_path / folder / "store.py").write_text(code)
    specs = ["old/store.py:Profile", "new/store.py:Profile"]
    suite("--outdir", "run", "--adapter", specs[0], "--adapter", specs[1])
    metrics = json.loads((tmp_path / "run/metrics.json").read_text())
    assert [metrics[spec][Metric.CURRENT_STATE]["by_kind"]["plain"]["value"] for spec in specs] == [0, 1]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--adapter", "mine"], "write it as module:Class"),
        (["--adapter", "absent:Store"], "No module named 'absent'"),
        (["--adapter", "absent.py:Store"], "there is no file absent.py"),
        (["--adapter", "mine:Absent"], "no attribute 'Absent'"),
        (["--adapter", "mine:Needy"], "with no arguments"),
        (["--per-kind", "0"], "choose from 1 to 1000"),
        (["--per-kind", "1001"], "choose from 1 to 1000"),
        (["--outdir", "mine.py"], "mine.py is a file"),
    ],
)
def test_bad_usage_is_named_and_writes_nothing(suite, tmp_path, arguments, message):
    result = suite("--outdir", "run", *arguments)
    assert result.returncode == 2
    assert message in result.stderr
    assert "Traceback" not in result.stderr
    assert not list(tmp_path.glob("run/*"))


def test_an_adapter_cannot_take_a_baselines_name(tmp_path):
    with pytest.raises(InputError, match="name of a baseline"):
        run(tmp_path, {"T3-temporal": dict})


def test_the_manual_shows_the_tables_of_a_real_run(memlab_cli, tmp_path):
    pytest.importorskip("langgraph.store.memory")
    result = memlab_cli("suite", "--outdir", tmp_path, "--adapter", "langgraph")
    page = (Path(__file__).parents[2] / "docs/suite.md").read_text(encoding="utf-8")
    assert re.search(r"```text\n(.*?)```", page, re.DOTALL)[1] == result.stdout
    manifest = json.loads((tmp_path / "manifest.json").read_text())
    assert f"{manifest['scenarios']} scenarios and {manifest['checks']:,} checks" in page
    assert "langgraph-checkpoint" in manifest["adapters"]["langgraph"]["versions"]
