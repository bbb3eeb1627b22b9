"""What holds for each live store, with its memory layer open."""

import sys
import traceback

import pytest

import memlab
from memlab.errors import MissingExtra, Unwritable
from memlab.repair.targets.live import LIVE
from tests.repair.rows import bound

pytestmark = pytest.mark.filterwarnings("ignore")

# The layers stamp rows with the real clock, so the texts give dates that do not depend on it.
MOVE = 'Moved on 2 August 2015 to "Saint-Rémy\'s" \\ 🏠'
STAY, TEA = "Lived in Osaka until April 2016", "Likes green tea"
LAYERS = {
    "mem0_on_qdrant": "mem0",
    "graphiti": "Graphiti or Zep",
    "mem0_on_mongodb": "mem0",
    "langgraph_on_mongodb": "LangGraph",
    "crewai": "CrewAI",
}


@pytest.fixture(params=LAYERS)
def app(request):
    app = request.getfixturevalue(request.param)
    app.layer = LAYERS[request.param]
    for user, text in (("ana", MOVE), ("ben", STAY), ("ana", TEA)):
        app.add(user, text)
    return app


@pytest.fixture
def before_each_write(monkeypatch):
    """Runs the next of its actions after repair has read a batch, and before it writes."""
    actions = []
    for target in LIVE.values():

        def swap(self, swaps, real=target.swap):
            if actions:
                actions.pop(0)()
            real(self, swaps)

        monkeypatch.setattr(target, "swap", swap)
    return actions


def days(own):
    return {name: str(value)[:10] for name, value in own.items()}


def test_audit_repair_and_undo(app, plan):
    before, own = app.dump(), {text: app.own(text) for text in (MOVE, STAY, TEA)}
    report = memlab.audit(app.address)
    assert (report.store, report.total, report.copied, report.contradicted) == (app.layer, 3, 3, 2)
    assert memlab.plan_repair(app.address, plan).rows == 2
    assert app.dump() == before
    assert "SEKRET" not in plan.read_text(encoding="utf-8") + repr(report)

    assert [memlab.apply_repair(app.address, plan).written for _ in range(2)] == [2, 0]
    assert days(app.own(MOVE)) == days(own[MOVE] | bound("valid_from", "2015-08-02", "day", MOVE))
    assert days(app.own(STAY)) == days(own[STAY] | bound("valid_to", "2016-04-01", "month", STAY))
    assert app.own(TEA) == own[TEA]
    assert memlab.audit(app.address).contradicted == 0

    memlab.apply_repair(app.address, plan, overwrite=True)
    assert days(app.own(MOVE))[app.event] == "2015-08-02"
    assert [memlab.undo_repair(app.address, plan).written for _ in range(2)] == [2, 0]
    assert app.dump() == before


def test_rows_that_change_between_the_read_and_the_write_are_left_alone(app, plan, before_each_write):
    app.add("cem", gone := "Graduated in June 2016")
    app.add("dov", dated := "Got married on 3 May 2014")
    memlab.plan_repair(app.address, plan)
    before_each_write.append(
        lambda: (app.reword(MOVE, "Lives in Lisbon"), app.delete(gone), app.set(dated, valid_from="2001-01-01"))
    )
    outcome = memlab.apply_repair(app.address, plan)
    assert (outcome.written, outcome.changed, outcome.missing) == (1, 2, 1)
    assert app.own(dated)["valid_from"] == "2001-01-01"
    assert "2015-08-02" not in str(app.dump())
    assert memlab.audit(app.address).total == 4


def test_a_key_that_the_application_adds_meanwhile_is_kept(app, plan, before_each_write):
    memlab.plan_repair(app.address, plan, filterable=True)
    before_each_write.append(lambda: app.set(MOVE, pinned=True))
    assert memlab.apply_repair(app.address, plan).written == 3
    assert (app.own(MOVE)["pinned"], app.own(MOVE)["memlab_from"]) == (True, 20150802000000)
    before_each_write.append(lambda: app.set(MOVE, rank=2))
    assert memlab.undo_repair(app.address, plan).written == 3
    assert {"pinned", "rank", "valid_from", "memlab_from"} & app.own(MOVE).keys() == {"pinned", "rank"}


def test_a_run_that_is_cut_short_goes_on_from_there(app, plan, before_each_write, monkeypatch):
    def interrupt():
        raise KeyboardInterrupt

    monkeypatch.setattr("memlab.repair.targets.base.ROWS_A_TRANSACTION", 1)
    monkeypatch.setattr("memlab.sources.stores.live.base.PAGE_ROWS", 1)
    memlab.plan_repair(app.address, plan)
    before_each_write += [lambda: None, interrupt]
    with pytest.raises(KeyboardInterrupt):
        memlab.apply_repair(app.address, plan)
    outcome = memlab.apply_repair(app.address, plan)
    assert (outcome.already, outcome.written) == (1, 1)


def test_every_page_is_read_and_a_misspelt_table_creates_nothing(app, monkeypatch):
    for module in ("qdrant", "falkordb", "mongodb", "lancedb"):
        monkeypatch.setattr(f"memlab.sources.stores.live.{module}.PAGE_ROWS", 2)
    before = app.dump()
    assert memlab.audit(app.address).total == 3
    with pytest.raises(memlab.InputError, match="--table memoires: choose from"):
        memlab.audit(app.address, table="memoires")
    assert app.dump() == before


def test_a_store_that_drops_writes_is_not_reported_as_repaired(mem0_on_qdrant, qdrant, plan):
    mem0_on_qdrant.add("ana", MOVE)
    memlab.plan_repair(qdrant.address, plan)
    qdrant.refusal = 200, b'{"result": []}'
    with pytest.raises(Unwritable, match="has not kept 4 writes"):
        memlab.apply_repair(qdrant.address, plan)


@pytest.mark.parametrize(
    "scheme, module, extra",
    [("qdrant", "qdrant_client", "qdrant"), ("falkor", "falkordb", "falkordb"), ("mongodb", "pymongo", "mongodb")],
)
def test_a_missing_extra_is_named(scheme, module, extra, monkeypatch, closed_port):
    monkeypatch.setitem(sys.modules, module, None)
    with pytest.raises(MissingExtra, match=f"needs the {extra} extra"):
        memlab.audit(f"{scheme}://127.0.0.1:{closed_port}")


@pytest.mark.parametrize(
    "form",
    [
        "qdrant://:{}@HOST",
        "HTTP://{}@HOST/collections/mem0",
        "https://HOST?api_key={}",
        "falkor://me:{}@HOST",
        "redis://HOST?password={}&colour=red",
        "mongodb://me:{}@HOST/app?serverSelectionTimeoutMS=1",
        "mongodb://HOST/app?tlsCertificateKeyFilePassword={}&tls=ture",
    ],
)
def test_no_error_holds_a_password(form, closed_port):
    for password in ("SEKRET", "SEKRET@SEKRET", "1/SEKRET", "SEKRET SEKRET", "SEKRET%40SEKRET", "SEKRET#SEKRET%"):
        address = form.format(password).replace("HOST", f"127.0.0.1:{closed_port}")
        with pytest.raises(memlab.MemlabError) as raised:
            memlab.audit(address)
        assert "SEKRET" not in "".join(traceback.format_exception(raised.value)), address
