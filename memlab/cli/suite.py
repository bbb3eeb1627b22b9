"""`memlab suite`"""

from pathlib import Path
from typing import Annotated

from memlab.cli.signatures import Option
from memlab.cli.terminal import notice, progress_bar


def suite(
    outdir: Annotated[Path, Option(metavar="DIR", help="A folder for the run. One that holds a run is refused.")],
    adapter: Annotated[
        list[str] | None,
        Option(metavar="module:Class", help="Also score your own store, or `langgraph`. Repeat as needed."),
    ] = None,
    seed: Annotated[int, Option(metavar="N", help="The same seed gives the same results.")] = 0,
    per_kind: Annotated[int, Option(metavar="N", help="Scenarios of each kind, up to 1000.")] = 20,
) -> None:
    """Score memory systems on time, beside five baselines.

    Example: memlab suite --outdir runs/first --adapter my_store:MyStore
    """
    from memlab.suite import Metric, run
    from memlab.suite.systems import load_adapter
    from memlab.suite.tables import kinds_table, metrics_table

    specs = dict.fromkeys(adapter or ())
    classes = [spec.rpartition(":")[2] for spec in specs]
    names = classes if len(set(classes)) == len(classes) else specs
    adapters = dict(zip(names, map(load_adapter, specs), strict=True))
    with progress_bar("Scoring") as progress:
        cards = run(outdir, adapters, seed=seed, per_kind=per_kind, progress=progress)

    tables = f"{metrics_table(cards)}\n\n{kinds_table(cards)}"
    print(f"{tables}\n\n1.00 is best, except for {Metric.CAUSALITY_VIOLATION}, where 0.00 is.")
    if "*" in tables:
        print("* leaves out the checks that the store could not be asked.")
    for name, card in cards.items():
        if errors := card.errors():
            notice(f"{name} failed {len(errors)} checks by raising an error. The first: {errors[0]}")
    notice(f"wrote {outdir / 'metrics.json'}, with the failing examples in failures.jsonl")
