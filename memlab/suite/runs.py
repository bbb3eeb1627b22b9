"""A run: the scores, the failing examples, the scenarios and a manifest, in a folder that is never overwritten."""

import inspect
import os
import platform
import sqlite3
import sys
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import ExitStack
from dataclasses import asdict
from hashlib import sha256
from importlib.metadata import packages_distributions, version
from pathlib import Path
from typing import Any

import msgspec

from memlab._system.addresses import refuse_address
from memlab._system.outputs import PRIVATE
from memlab.errors import InputError
from memlab.suite.metrics import Metric
from memlab.suite.protocol import Store
from memlab.suite.scenarios import generate
from memlab.suite.scoring import UNSUPPORTED, Failure, Raised, Scorecard, score
from memlab.suite.script import Scenario
from memlab.suite.systems import BASELINES, System

FORMAT = 1
MAX_PER_KIND = 1000
_FILES = ("scenarios.jsonl", "failures.jsonl", "manifest.json", "metrics.json")
_PACKAGE = Path(__file__).parents[1]


def run(
    outdir: str | os.PathLike[str],
    adapters: Mapping[str, System] | None = None,
    *,
    seed: int = 0,
    per_kind: int = 20,
    progress: Callable[[float, float], None] | None = None,
) -> dict[str, Scorecard]:
    """Score the baselines and any `adapters`, by name, and write the run to `outdir`."""
    folder, adapters = Path(outdir), adapters or {}
    if not 1 <= per_kind <= MAX_PER_KIND:
        raise InputError(f"{per_kind} scenarios of each kind: choose from 1 to {MAX_PER_KIND}")
    if taken := sorted(adapters.keys() & BASELINES.keys()):
        raise InputError(f"{taken[0]} is the name of a baseline: give the adapter another")
    if folder.exists() and not folder.is_dir():
        raise InputError(f"{folder} is a file: name a folder for the run")
    if held := [name for name in _FILES if (folder / name).exists()]:
        raise InputError(f"{folder} already holds a run ({held[-1]}), which is never overwritten: name another folder")
    refuse_address(outdir)
    folder.mkdir(parents=True, exist_ok=True)

    scenarios, systems = generate(seed, per_kind), {**BASELINES, **adapters}

    def counted(turn: int) -> Iterator[Scenario]:
        for done, scenario in enumerate(scenarios, start=turn * len(scenarios)):
            if progress:
                progress(done, len(systems) * len(scenarios))
            yield scenario

    cards = {name: score(system, counted(turn)) for turn, (name, system) in enumerate(systems.items())}
    files = {
        "scenarios.jsonl": _lines(scenarios),
        "failures.jsonl": _lines(_example(name, failure) for name, card in cards.items() for failure in card.failures),
        "metrics.json": _document({name: _metrics(card) for name, card in cards.items()}),
    }
    files["manifest.json"] = _document(_manifest(seed, per_kind, scenarios, adapters, files))
    # The scenarios are made up, but a user's store may answer with anything that it holds.
    _write_all(folder, files, PRIVATE if adapters else 0o666)
    return cards


def _metrics(card: Scorecard) -> dict[str, Any]:
    def figures(metric: Metric, kind: str | None = None) -> dict[str, Any]:
        value = card.value(metric, kind)
        return {"value": UNSUPPORTED if value is None else value, **asdict(card.tally(metric, kind))}

    return {
        metric: {**figures(metric), "by_kind": {kind: figures(metric, kind) for kind in card.kinds(metric)}}
        for metric in Metric
    }


def _example(system: str, failure: Failure) -> dict[str, Any]:
    check, questions = failure.check, []
    for number, (position, answer) in enumerate(zip(check.calls, failure.answers, strict=True)):
        call = failure.scenario.calls[position]
        _, *parameters = inspect.signature(getattr(Store, call.method)).parameters
        question = {"method": call.method, **dict(zip(parameters, call.arguments, strict=True))}
        if check.expected is not None:
            question["expected"] = check.expected[number]
        questions.append(question | ({"error": answer.error} if isinstance(answer, Raised) else {"got": answer}))
    return {
        "system": system,
        "metric": check.metric,
        "scenario": failure.scenario.name,
        "rule": check.rule,
        "questions": questions,
    }


def _manifest(
    seed: int, per_kind: int, scenarios: list[Scenario], adapters: Mapping[str, System], files: dict[str, bytes]
) -> dict[str, Any]:
    code = b"".join(path.read_bytes() for path in sorted(_PACKAGE.rglob("*.py")))
    return {
        "format": FORMAT,
        "seed": seed,
        "per_kind": per_kind,
        "scenarios": len(scenarios),
        "checks": sum(len(scenario.checks) for scenario in scenarios),
        "versions": {
            "memlab": version("memlab"),
            "python": platform.python_version(),
            "sqlite": sqlite3.sqlite_version,
        },
        "adapters": {name: _provenance(adapter) for name, adapter in adapters.items()},
        "sha256": {name: sha256(content).hexdigest() for name, content in {"memlab": code, **files}.items()},
    }


def _provenance(adapter: System) -> dict[str, Any]:
    """The digest of the adapter's file, and the versions of the installed packages that it imports from."""
    module = sys.modules.get(getattr(adapter, "__module__", ""))
    source = getattr(module, "__file__", None)
    homes = (inspect.getmodule(imported) for imported in getattr(module, "__dict__", {}).values())
    providers = packages_distributions()
    packages = {package for home in homes if home for package in providers.get(home.__name__.partition(".")[0], ())}
    return {
        "sha256": sha256(Path(source).read_bytes()).hexdigest() if source else None,
        "versions": {package: version(package) for package in sorted(packages)},
    }


def _lines(rows: Iterable[Any]) -> bytes:
    # A store may answer with anything at all, and that must still be shown.
    return msgspec.json.Encoder(enc_hook=repr).encode_lines(rows)


def _document(content: dict[str, Any]) -> bytes:
    return msgspec.json.format(msgspec.json.encode(content), indent=2) + b"\n"


def _write_all(folder: Path, files: dict[str, bytes], mode: int) -> None:
    """Create each file exclusively, so that two runs cannot share a folder, and take them back if any fails."""
    with ExitStack() as undo:
        for name in _FILES:
            try:
                with open(folder / name, "xb", opener=lambda file, flags: os.open(file, flags, mode)) as stream:
                    undo.callback((folder / name).unlink)
                    stream.write(files[name])
            except OSError as error:
                error.filename = str(folder / name)
                raise
        undo.pop_all()
