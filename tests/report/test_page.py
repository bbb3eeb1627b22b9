"""The audit's page, as a real browser shows it."""

import random
import shutil
from datetime import UTC, datetime, timedelta

import numpy as np
import pytest

import memlab
from memlab.auditor import open_audit, summarise
from memlab.auditor.html import write_report
from tests.repair.rows import DATA, ROWS, memory, write_lines

# The places of the pixels that have a colour, at any strength on white.
PIXELS = """async ([png, colour]) => {
    const image = await createImageBitmap(new Blob([new Uint8Array(png)]));
    const canvas = new OffscreenCanvas(image.width, image.height).getContext("2d");
    canvas.drawImage(image, 0, 0, image.width, image.height);
    const data = canvas.getImageData(0, 0, image.width, image.height).data, found = [];
    const wanted = [1, 3, 5].map(at => parseInt(colour.slice(at, at + 2), 16));
    const darkest = wanted.indexOf(Math.min(...wanted));
    for (let at = 0; at < data.length; at += 4) {
        const strength = (255 - data[at + darkest]) / (255 - wanted[darkest]);
        if (strength > 0.3 && wanted.every((part, n) => Math.abs(255 - strength * (255 - part) - data[at + n]) < 4))
            found.push([at / 4 % image.width, Math.floor(at / 4 / image.width)]);
    }
    return found;
}"""


@pytest.fixture(scope="module")
def browser():
    api = pytest.importorskip("playwright.sync_api", reason="needs the stores group")
    if not (chromium := shutil.which("chromium")):
        pytest.skip("Chromium is not installed")
    with api.sync_playwright() as playwright, playwright.chromium.launch(executable_path=chromium) as launched:
        yield launched


@pytest.fixture
def show(browser, tmp_path):
    """Open the page for a store, and check that it asked for nothing and logged nothing."""
    tab, events, path = browser.new_page(offline=True), [], tmp_path / "report.html"
    tab.on("request", lambda request: request.url.startswith("data:") or events.append(request.url))
    tab.on("console", lambda message: events.append(message.text))

    def show(source, **options):
        with open_audit(source, **options) as results:
            write_report(summarise(results), path, results)
        tab.goto(path.as_uri())
        return tab

    yield show
    assert events == [path.as_uri()]
    tab.close()


def texts(tab, selector):
    return [" ".join(text.split()) for text in tab.locator(selector).all_inner_texts()]


def pixels(tab, series):
    colour = tab.evaluate(f"getComputedStyle(document.body).getPropertyValue('--{series}')")
    return tab.evaluate(PIXELS, [list(tab.locator(".scatter").screenshot()), colour])


def busy_store(size):
    pick = random.Random(0)
    for number in range(size):
        written = datetime(2025, 1, 1, tzinfo=UTC) + timedelta(seconds=pick.uniform(0, 3e7))
        event = written - timedelta(days=pick.uniform(60, 200) if number % 4 == 0 else 0)
        yield memory(str(number), "Likes green tea", written.isoformat(), event.isoformat(), user_id=f"u{number % 99}")


def test_the_page_gives_the_share_the_worst_rows_and_the_splits(show):
    tab = show(DATA / "memories.jsonl", turns=DATA / "conversations.jsonl")
    assert texts(tab, "h1 span")[0] == "4 memories contradict their stored event time."
    assert texts(tab, "#figures b")[:2] == ["100%", "4"]
    assert texts(tab, "#worst mark") == ["before the move", "last month", "since March", "last week"]
    assert texts(tab, "#worst td.count") == ["+249", "+49", "+39", "+7"]
    assert texts(tab, "#by-writer tr")[1] == "chat-extractor 34 100% 3"
    assert texts(tab, "#by-owner tr")[1] == "noor 37 100% 4"
    assert texts(tab, "#days-off li") == ["stored too late 4", "too early 0"]
    assert tab.locator(".bars .total").all_text_contents() == ["0", "1", "0", "3", "0"]


@pytest.mark.parametrize("size", [80, 30_000])
def test_copies_are_drawn_on_a_diagonal_and_earlier_events_below_it(show, tmp_path, size):
    tab = show(busy_store(size), clocks_only=True)
    (x, y), (derived_x, derived_y) = (np.array(pixels(tab, series)).T for series in ("copied", "derived"))
    line = np.polyfit(x, y, 1)
    assert line[0] < -0.1
    assert np.abs(np.polyval(line, x) - y).max() < 8
    assert (derived_y - np.polyval(line, derived_x)).min() > 15
    assert texts(tab, "#clocks li") == [f"copy {size * 3 // 4:,}", f"derived {size // 4:,}"]
    assert (tmp_path / "report.html").stat().st_size < 500_000


def test_a_mark_stands_where_the_axes_give_its_dates(show):
    days = ["2025-01-01", "2025-03-01", "2025-05-01"]
    tab = show([memory(day, "Likes green tea", f"{day}T00:00:01Z") for day in days])
    for axis in "xy":
        ticks = {tick.text_content(): tick.get_attribute(axis) for tick in tab.locator(f".{axis} text").all()}
        marks = [mark.get_attribute(axis) for mark in tab.locator(".marks.copied svg").all()]
        assert marks == [ticks["Jan 2025"], ticks["Mar 2025"], ticks["May 2025"]]


def test_a_repaired_date_whose_words_are_gone_is_no_number_of_days_off(show, tmp_path):
    store = write_lines(tmp_path / "store.jsonl", [memory("1", "Moved to Ghent in May 2020", "2026-01-19T10:26:41Z")])
    memlab.plan_repair(store, tmp_path / "plan.jsonl", tz="UTC")
    memlab.apply_repair(store, tmp_path / "plan.jsonl")
    store.write_text(store.read_text().replace("Moved to Ghent in May 2020", "Likes green tea"))
    tab = show(store)
    assert (texts(tab, "#clocks li"), texts(tab, "#worst td.count")) == (["contradicted 1"], [""])
    assert tab.locator("#days-off").count() == 0


def test_users_text_stays_text(show, tmp_path):
    markup = '"></td><script>document.title = 1</script><img src=x onerror=f()> {{ 7 * 7 }} $x^$ &amp;'
    row = memory(markup, f"She moved to Ghent in May 2020. {markup}", "2026-01-19T10:26:41Z", user_id=markup[:50])
    row |= {"writer": markup[:50], markup[:30]: "2020-01-02T00:00:00Z"}
    tab = show(write_lines(tmp_path / "<b>&.jsonl", [row]))
    assert texts(tab, "#worst td")[0] == row["text"]
    assert texts(tab, "#by-owner td")[0] == texts(tab, "#by-writer td")[0] == markup[:50]
    assert tab.locator("#worst td[title]").get_attribute("title").startswith(markup[:60])
    assert tab.title().endswith("<b>&.jsonl")
    assert (tab.locator("script").count(), tab.locator("img").count()) == (0, 0)


@pytest.mark.parametrize("width", [360, 1280])
def test_a_long_text_is_cut_around_its_phrase_and_nothing_overflows(show, width):
    text = f"{'X' * 300} moved to Ghent in May 2020. {'y' * 3000}"
    tab = show([memory("i" * 500, text, "2026-01-19T10:26:41Z", user_id="o" * 500)])
    tab.set_viewport_size({"width": width, "height": 700})
    assert texts(tab, "#worst mark") == ["in May 2020"]
    assert len(texts(tab, "#worst td")[0]) < 300
    assert tab.evaluate("document.documentElement.scrollWidth") <= width


def test_a_store_with_no_event_clock_shows_no_share(show):
    tab = show([{name: value for name, value in row.items() if name != "happened_at"} for row in ROWS])
    assert texts(tab, "h1") == ["The store has no event clock; 3 texts state a time."]
    assert "%" not in tab.inner_text("body")
    assert texts(tab, "#clocks li") == ["the date in the text 3"]


CHANGES = [
    {"id": f"m{number}", "user_id": "ana", "text": text, "created_at": f"{day}T10:26:41Z"}
    for number, (day, text) in enumerate(
        {
            "2024-03-04": "Works at Northwind Labs",
            "2024-05-06": "Drives a Volvo",
            "2025-01-15": "Is flying to Oslo next month",
            "2025-06-19": "Left Northwind Labs last month",
            "2025-07-08": "Bought a Tesla in June",
        }.items()
    )
]


def test_a_store_with_no_event_times_lists_each_kind_and_draws_what_ended_what(show):
    tab = show(CHANGES, tz="UTC", at="2025-09-01")
    assert texts(tab, "#ended tr")[1:] == [
        "Works at Northwind Labs Left Northwind Labs last month 2025-05-01 (month) m0"
    ]
    assert texts(tab, "#likely_ended td")[:2] == ["Drives a Volvo", "Bought a Tesla in June"]
    assert texts(tab, "#lapsed td")[:2] == ["Is flying to Oslo next month", "2025-02-28"]
    assert texts(tab, "#unstored mark") == ["last month", "in June"]
    assert texts(tab, "#timeline .ender")[0] == "ended by Left Northwind Labs last month"
    job, trip, leaving = (
        tab.locator(f".track .{kind}:not(.pale)").first.bounding_box() for kind in ("ended", "lapsed", "dated")
    )
    assert job["x"] < trip["x"] < trip["x"] + trip["width"] < leaving["x"]
    assert job["x"] + job["width"] == pytest.approx(leaving["x"], abs=1)


@pytest.mark.parametrize("width", [320, 390, 761, 1280])
def test_no_text_runs_out_of_its_cell(show, width):
    tab = show([row | {"happened_at": row["created_at"]} for row in CHANGES], tz="UTC")
    tab.set_viewport_size({"width": width, "height": 700})
    spilling = "cells => cells.filter(cell => cell.scrollWidth > cell.clientWidth + 1).map(cell => cell.innerText)"
    assert tab.eval_on_selector_all("td, th, section, .scrolls", spilling) == []
    assert tab.evaluate("document.documentElement.scrollWidth") <= width


def test_an_empty_store_has_a_page_without_charts(show, tmp_path):
    tab = show(write_lines(tmp_path / "empty.jsonl", []))
    assert (texts(tab, "h1"), tab.locator("svg").count()) == (["The store holds no memories."], 0)


@pytest.mark.parametrize(
    "times", [("0003-01-02", "0002-05-06"), ("9998-01-02", "9998-05-06"), ("0003-01-02", "9998-05-06")]
)
def test_times_at_the_ends_of_the_calendar_can_be_drawn(show, times):
    tab = show([memory(str(n), "Likes green tea", f"{day}T10:26:41Z") for n, day in enumerate(times)])
    assert pixels(tab, "copied")


def test_a_report_without_its_rows_has_the_tables(tmp_path):
    write_report(memlab.audit(ROWS), tmp_path / "report.html")
    assert "<mark>last month</mark>" in (tmp_path / "report.html").read_text(encoding="utf-8")


def test_the_command_writes_the_page_but_never_over_the_store(memlab_cli, tmp_path):
    store = write_lines(tmp_path / "store.jsonl", ROWS)
    assert memlab_cli("audit", store, "--clocks-only", "--html", tmp_path / "report.html").returncode == 0
    assert 'id="clocks"' in (tmp_path / "report.html").read_text(encoding="utf-8")
    refused = memlab_cli("audit", store, "--html", store)
    assert (refused.returncode, "is an input" in refused.stderr) == (2, True)
