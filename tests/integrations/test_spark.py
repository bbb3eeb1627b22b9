"""Spark's results beside those of one machine, on a real cluster: a master, and two executors on loopback."""

import json
import os
import sys
from datetime import UTC, datetime, timedelta
from pathlib import Path

import pytest

import memlab

pytestmark = pytest.mark.spark

DATA = Path(__file__).parents[2] / "data"
OWNERS = 8


@pytest.fixture(scope="module")
def session(tmp_path_factory):
    import pyspark
    from pyspark.sql import SparkSession

    # Executors keep their files under SPARK_HOME, which must not be the installed package.
    home = tmp_path_factory.mktemp("spark")
    for part in ("bin", "jars", "python"):
        (home / part).symlink_to(Path(pyspark.__file__).with_name(part))
    environment = {
        "SPARK_HOME": str(home),
        "SPARK_SCALA_VERSION": "2.13",
        "SPARK_LOCAL_IP": "127.0.0.1",
        "SPARK_LOCAL_HOSTNAME": "localhost",
        "PYSPARK_PYTHON": sys.executable,
    }
    settings = {
        "spark.driver.host": "127.0.0.1",
        "spark.ui.enabled": "false",
        "spark.master.rest.enabled": "false",
        "spark.sql.warehouse.dir": str(home / "warehouse"),
        "spark.sql.shuffle.partitions": 4,
        "spark.sql.adaptive.enabled": "false",
        "spark.sql.execution.arrow.maxRecordsPerBatch": 16,
        # Neither zone may reach a result.
        "spark.sql.session.timeZone": "Pacific/Kiritimati",
        "spark.executorEnv.TZ": "Pacific/Honolulu",
    }
    with pytest.MonkeyPatch.context() as patch:
        for name, value in environment.items():
            patch.setenv(name, value)
        with SparkSession.builder.master("local-cluster[2,1,1024]").config(map=settings).getOrCreate() as session:
            yield session


@pytest.fixture
def spark():
    from memlab.integrations import spark

    return spark


def for_many_owners(name):
    """The sample rows once for each owner, at times of that owner's own."""
    rows = [json.loads(line) for line in (DATA / name).read_text(encoding="utf-8").splitlines()]

    def of_owner(row, n):
        times = {
            key: (datetime.fromisoformat(row[key]) + timedelta(days=9 * n, minutes=17 * n)).isoformat()
            for key in ("recorded_at", "happened_at")
            if key in row
        }
        return dict.fromkeys({key for row in rows for key in row}) | row | times | {"id": f"{n}.{row['id']}"}

    return [of_owner(row, n) | {"user_id": f"u{n}"} for row in rows for n in range(OWNERS)]


def frame_of(session, rows):
    return session.createDataFrame(rows, ", ".join(f"{key} string" for key in rows[0]))


def by_id(rows):
    return {row["id"]: json.loads(json.dumps(row)) for row in rows}


def collected(frame):
    return by_id(row.asDict(recursive=True) for row in frame.collect())


def test_there_are_two_executor_processes(session):
    tasks = session.sparkContext.parallelize(range(2), 2).barrier()
    assert len(set(tasks.mapPartitions(lambda _: [os.getppid()]).collect()) - {os.getpid()}) == 2


def test_resolve_equals_one_machine_however_the_rows_are_spread(session, spark):
    messages = for_many_owners("conversations.jsonl")
    alone = by_id(result.to_json() for result in memlab.resolve_messages(messages, every_clause=True))
    assert any(claim["ends"] for row in alone.values() for claim in row["claims"])
    assert collected(spark.resolve(frame_of(session, messages[::-1]).repartition(5), every_clause=True)) == alone


def test_timestamps_are_instants_or_wall_clocks_and_other_columns_keep_their_types(session, spark):
    def resolved(time):
        columns = f"{time} AS sent, 12.50BD AS price, 'theirs' AS claims, array(0.5F) AS vector"
        said = "VALUES ('user', 'I swam yesterday.'), ('system', 'Be brief.') AS said(role, content)"
        (row,) = spark.resolve(session.sql(f"SELECT *, {columns} FROM {said}"), tz="America/New_York").collect()
        assert (str(row.price), row.vector, row.original.claims) == ("12.50", [0.5], "theirs")
        return row.recorded_at, row.valid_from[:10]

    assert resolved("TIMESTAMP '2026-03-02 02:00:00Z'") == ("2026-03-01T21:00:00-05:00", "2026-02-28")
    assert resolved("TIMESTAMP_NTZ '2026-03-02 02:00:00'") == ("2026-03-02T02:00:00-05:00", "2026-03-01")


def test_an_instant_with_no_zone_is_pinned_as_in_doubt(session, spark):
    frame = session.sql("SELECT 'I swam yesterday.' AS text, TIMESTAMP '2026-03-02 02:00:00Z' AS sent")
    (row,) = spark.resolve(frame).collect()
    assert ("(about " in row.dated_text, row.claims[0].start.earliest[:10]) == (True, "2026-02-28")


def test_a_frame_with_no_text_is_refused_on_the_driver(session, spark):
    with pytest.raises(memlab.InputError, match="no column 'text'"):
        spark.resolve(session.range(3))


def test_the_audit_equals_one_machine_even_for_an_import_that_no_one_group_shows(session, spark):
    from memlab.auditor import open_audit, summarise

    memories = for_many_owners("memories.jsonl")
    stamp = datetime(2027, 2, 3, 4, 5, 6, 789, tzinfo=UTC).isoformat()
    imported = {"text": "Swam yesterday", "happened_at": stamp, "recorded_at": stamp}
    memories += [memories[n] | imported | {"id": f"imported {n}"} for n in range(OWNERS)]
    with open_audit(memories, jobs=1) as results:
        report, findings = summarise(results).to_json(), by_id(finding.to_json() for finding in results.findings())
    assert report["imported"] == OWNERS
    assert report["contradicted"] > OWNERS

    frame = frame_of(session, memories).coalesce(1)
    assert collected(spark.findings(frame, rows_a_group=50)) == findings
    merged = spark.audit(frame, rows_a_group=50).to_json()
    for groups in (merged, report):
        groups["by_owner"].sort(key=lambda group: group["owner"])
        groups["worst"] = [abs(finding["days_off"]) for finding in groups["worst"]]
        groups["listed"] = {kind: len(rows) for kind, rows in groups["listed"].items()}
        for own in ("source", "notices", "misordered_example"):
            del groups[own]
    assert merged == report


def test_an_empty_frame_gives_an_empty_report(session, spark):
    assert spark.audit(session.createDataFrame([], "text string")).total == 0
