"""Race memlab against its peers, side by side in one run, and print a Markdown table."""

import argparse
import compileall
import pkgutil
import tempfile
from importlib import import_module
from pathlib import Path

import memlab
from benchmarks.harness import Bench, Result, Timing

RACES = sorted(module.name for module in pkgutil.iter_modules([str(Path(__file__).with_name("races"))]))


def shown(timing: Timing | None) -> str:
    if timing is None:
        return ""
    seconds = timing.seconds
    size, unit = (
        (seconds, "s") if seconds >= 0.1 else (seconds * 1e3, "ms") if seconds >= 1e-3 else (seconds * 1e6, "µs")
    )
    return f"{size:.3g} {unit}" + (f", {timing.peak_mb:.0f} MB" if timing.peak_mb else "")


def row(result: Result) -> str:
    ratio = "" if result.ratio is None else f"{result.ratio:.2f}x"
    missed = result.ratio is not None and result.target is not None and result.ratio < result.target
    target = "" if result.target is None else f"{result.target:.3g}x" + ", missed" * missed
    return (
        f"| {result.work} | {shown(result.ours)} | {result.peer or ''} | {shown(result.theirs)} | {ratio} | {target} |"
    )


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
    parser.add_argument("text", type=Path, nargs="?", help="sample chat turns, one a line, to generate inputs from")
    parser.add_argument("--log", type=Path, action="append", default=[], help="race on this log too; may be repeated")
    parser.add_argument("--race", action="append", choices=RACES, help="run only this one; may be repeated")
    parser.add_argument("--scale", type=float, default=1, help="multiply each input's size")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--postgres", help="the URL of a scratch database, to time PostgreSQL too")
    args = parser.parse_args()
    races = args.race or (RACES if args.text else ["logs"])
    if not args.text and not (args.log and races == ["logs"]):
        parser.error("give a file of sample turns, or race on logs alone with --log")

    # As pip does. Where bytecode is never written, each start would compile memlab again.
    compileall.compile_dir(Path(memlab.__file__).parent, quiet=1)
    print("| Work | memlab | Beside | Its time | Ratio | Target |\n|---|--:|---|--:|--:|--:|")
    for name in races:
        with tempfile.TemporaryDirectory() as scratch:
            bench = Bench(args.text, Path(scratch), args.scale, args.seed, args.postgres, args.log)
            for result in import_module(f"benchmarks.races.{name}").run(bench):
                print(row(result), flush=True)


if __name__ == "__main__":
    main()
