"""The tables that auditors query, and who may see them."""

import pytest

from memlab import Ledger, MemlabError
from memlab.ledger.core.instants import finite_moment
from memlab.ledger.core.resolver import timeline
from tests.ledger.model import History, month, values_at

psycopg = pytest.importorskip("psycopg", reason="needs the postgres extra")

AUDIT = """SELECT fact_value, evidence_ref_id FROM locked_facts WHERE tenant_id = %s AND entity_id = %s
    AND fact_key = %s AND valid_range @> %s::timestamptz AND tx_range @> %s::timestamptz AND scope = ''"""
TABLES = ("ledger_log", "ledger_words", "locked_facts", "evidence_refs")


@pytest.fixture
def sql(postgres_url):
    with psycopg.connect(postgres_url, autocommit=True) as connection:
        yield connection


def derived(sql):
    return [sorted(sql.execute(f"SELECT t::text FROM {table} t")) for table in TABLES[1:]]


@pytest.mark.parametrize("seed", range(4))
def test_plain_sql_agrees_with_the_model(postgres_url, sql, seed):
    with Ledger(postgres_url) as ledger:
        history = History(ledger, seed).grow(90)
    for _ in range(300):
        slot, at, _, stored, *_ = history.question()
        rows = sql.execute(AUDIT, ("default", *slot, history.moment(at), stored))
        assert {value for value, _ in rows} == values_at(history.log, slot, at, 99, stored, [], None)


@pytest.mark.parametrize("seed", range(4))
def test_the_projection_equals_a_rebuild_and_the_history(postgres_url, sql, seed):
    with Ledger(postgres_url) as ledger:
        History(ledger, seed, vague=True).grow(90)
        kept = derived(sql)
        ledger.rebuild()
        assert derived(sql) == kept
        assert all(kept)
        stretches = timeline(ledger.entries("ada", "city", lens=[], known_at=month(1, year=9000)))
    rows = sql.execute(
        """SELECT evidence_ref_id, supersedes_ref_id, lower(valid_range), upper(valid_range) FROM locked_facts
        WHERE entity_id = 'ada' AND fact_key = 'city' AND scope = '' AND upper_inf(tx_range)"""
    )
    assert set(rows) == {(s.fact.id, s.supersedes, finite_moment(s.start), finite_moment(s.stop)) for s in stretches}


def test_a_change_closes_a_version_and_links_its_successor(postgres_url, sql):
    with Ledger(postgres_url) as ledger:
        berlin = ledger.assert_fact("priya", "city", "Berlin", valid_from=month(1), recorded_at=month(2))
        london = ledger.evolve("priya", "city", "London", valid_from=month(6), recorded_at=month(7), evidence="I moved")
    rows = sql.execute(
        """SELECT fact_value, upper(valid_range), upper(tx_range), supersedes_ref_id FROM locked_facts
        ORDER BY lower(tx_range), fact_value"""
    )
    assert rows.fetchall() == [
        ("Berlin", None, london.stored_at, None),
        ("Berlin", month(6), None, None),
        ("London", None, None, berlin.id),
    ]
    cited = "SELECT content, event_time, ingestion_time, t_valid, t_invalid, lower(valid_range), lower(tx_range)"
    assert sql.execute(f"{cited} FROM evidence_refs WHERE evidence_ref_id = %s", (london.id,)).fetchall() == [
        ("I moved", month(7), london.stored_at, month(6), None, month(6), london.stored_at)
    ]


def test_overlapping_and_empty_versions_are_refused_in_plain_sql(postgres_url, sql):
    with Ledger(postgres_url) as ledger:
        ledger.assert_fact("priya", "city", "Berlin", valid_from=month(1), recorded_at=month(2))
    insert = """INSERT INTO locked_facts
        (tenant_id, entity_id, fact_key, fact_value, valid_range, tx_range, evidence_ref_id)
        VALUES ('default', 'priya', 'city', 'Rome', %s, tstzrange(now(), NULL), 'x')"""
    with pytest.raises(psycopg.errors.ExclusionViolation):
        sql.execute(insert, ("[2025-03-01,)",))
    with pytest.raises(psycopg.errors.CheckViolation):
        sql.execute(insert, ("empty",))


@pytest.fixture
def role_url(postgres_url, sql):
    """The URL of a role with a grant to read tenant acme, beside tenant zenith."""
    role = f"role_{sql.info.dbname}"
    sql.execute(f"CREATE ROLE {role} LOGIN")
    for tenant in ("zenith", "acme"):
        with Ledger(postgres_url, tenant=tenant) as ledger:
            ledger.assert_fact("priya", "city", tenant, valid_from=month(1), recorded_at=month(2))
            if tenant == "acme":
                ledger.grant(role)
    return postgres_url.replace("postgres@", f"{role}@")


def test_a_role_sees_only_its_tenant_in_plain_sql(role_url):
    with psycopg.connect(role_url) as connection:
        for table in (*TABLES, "ledger_grants"):
            assert connection.execute(f"SELECT DISTINCT tenant_id FROM {table}").fetchall() == [("acme",)]


def test_a_role_opens_only_its_tenant_and_cannot_write(role_url):
    with pytest.raises(MemlabError, match="no access to tenant 'zenith'"):
        Ledger(role_url, tenant="zenith")
    with Ledger(role_url, tenant="acme") as ledger:
        assert ledger.as_of("priya", "city").value == "acme"
        with pytest.raises(MemlabError, match="permission denied"):
            ledger.evolve("priya", "city", "Rome", valid_from=month(3), recorded_at=month(3))


def test_a_writing_role_appends_to_its_tenant_and_edits_nothing(postgres_url, role_url):
    with Ledger(postgres_url, tenant="acme") as owner, psycopg.connect(role_url, autocommit=True) as connection:
        owner.grant(connection.info.user, writes=True)
        with Ledger(role_url, tenant="acme") as ledger:
            ledger.evolve("priya", "city", "Rome", valid_from=month(3), recorded_at=month(3))
        assert owner.as_of("priya", "city").value == "Rome"
        for statement in (
            "UPDATE ledger_log SET body = ''",
            "DELETE FROM ledger_log",
            "UPDATE locked_facts SET fact_value = ''",
            "INSERT INTO ledger_words VALUES ('zenith', 1, '')",
            "INSERT INTO ledger_grants VALUES (current_user::regrole, 'zenith', true)",
        ):
            with pytest.raises(psycopg.errors.InsufficientPrivilege):
                connection.execute(statement)


def test_a_point_read_is_one_round_trip(postgres_url, tmp_path):
    with Ledger(postgres_url) as ledger, (tmp_path / "trace").open("w") as trace:
        fact = ledger.assert_fact("a", "k", 1, valid_from=month(1), recorded_at=month(1), source="feed", sequence=1)
        ledger.end(ledger.correct(fact.id, 2, recorded_at=month(2)).id, valid_to=month(6), recorded_at=month(7))
        ledger.as_of("a", "k")
        wire = ledger._log._connection.pgconn
        wire.trace(trace.fileno())
        assert ledger.as_of("a", "k", valid_at=month(3)).value == 2
        wire.untrace()
    assert (tmp_path / "trace").read_text(errors="replace").count("ReadyForQuery") == 1


def test_a_dropped_connection_loses_only_the_open_batch(postgres_url, sql):
    def drop():
        others = "datname = current_database() AND pid <> pg_backend_pid()"
        sql.execute(f"SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity WHERE {others}")

    with Ledger(postgres_url) as ledger:
        ledger.assert_fact("a", "kept", 1, recorded_at=month(1))
        with pytest.raises(MemlabError, match=r"connection to .* was lost"), ledger.batch():
            ledger.assert_fact("a", "lost", 1, recorded_at=month(1))
            drop()
            ledger.assert_fact("a", "also lost", 1, recorded_at=month(1))
        ledger.assert_fact("a", "after", 1, recorded_at=month(1))
        drop()
        with pytest.raises(MemlabError, match="was lost"):
            ledger.as_of("a", "kept")
        assert set(ledger.attributes("a")) == {"kept", "after"}


@pytest.mark.parametrize("password", ["hunter2", "hun@ter2", "hun%ter2"])
def test_no_message_shows_the_password(postgres_server, password):
    with pytest.raises(MemlabError) as raised:
        Ledger(postgres_server.replace("postgres@", f"postgres:{password}@") + "/missing")
    assert "ter2" not in str(raised.value)


def test_erasure_leaves_nothing_in_the_planners_statistics(postgres_url, sql):
    with Ledger(postgres_url) as ledger:
        for number in range(1, 9):
            ledger.evolve("priya", "city", "Zanzibar", valid_from=month(number), recorded_at=month(9), evidence="priya")
        sql.execute("ANALYZE")
        samples = (
            "SELECT tablename, attname FROM pg_stats s WHERE schemaname = 'public' AND s::text ~* 'priya|zanzibar'"
        )
        assert sql.execute(samples).fetchall()
        ledger.erase("priya")
        assert sql.execute(samples).fetchall() == []
