"""The audit's page and a repair, beside a dateparser loop that only reads the same store."""

import shutil
from collections.abc import Iterator
from pathlib import Path

from benchmarks.harness import MEMLAB, Bench, Result, Timing, timed
from benchmarks.make_log import write_log
from benchmarks.races.audit import dateparser_loop
from benchmarks.races.stores import as_sqlite


def run(bench: Bench) -> Iterator[Result]:
    rows = bench.sized(1_000_000)
    store = write_log(bench.scratch / "store.jsonl", bench.text, rows, store=True, seed=bench.seed)
    loop = "a dateparser loop", dateparser_loop(store, rows, bench.scratch), 30
    page, plan = bench.scratch / "report.html", bench.scratch / "plan.jsonl"
    yield Result(f"`memlab audit --html`, {rows:,} rows", timed([*MEMLAB, "audit", store, "--html", page]), *loop)
    if shutil.which("chromium"):
        yield Result(f"opening that page of {page.stat().st_size / 1000:.0f} kB in Chromium", opening(page))
    for name, source in (("JSON Lines", store), ("SQLite", as_sqlite(store).path)):
        repair = [*MEMLAB, "repair", source]
        # With the zone given, dates such as "yesterday" are written too.
        planning, applying = timed([*repair, "--tz", "UTC", "-o", plan]), timed([*repair, "--apply", plan])
        both = Timing(planning.seconds + applying.seconds, max(planning.peak_mb or 0, applying.peak_mb or 0))
        yield Result(f"`memlab repair -o`, then `--apply`, {rows:,} rows of {name}", both, *loop)
        yield Result("of which `--apply`", applying)
        yield Result("then `--undo`", timed([*repair, "--undo", plan]))


def opening(page: Path) -> Timing:
    """From navigation to the load event, by the browser's own clock."""
    from playwright.sync_api import sync_playwright

    with (
        sync_playwright() as playwright,
        playwright.chromium.launch(executable_path=shutil.which("chromium")) as browser,
    ):
        tab = browser.new_page(offline=True)
        tab.goto(page.as_uri())
        return Timing(tab.evaluate("performance.getEntriesByType('navigation')[0].loadEventStart") / 1000)
