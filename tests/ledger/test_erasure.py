from pathlib import Path

import pytest

from memlab import InputError, Ledger
from tests.ledger.model import month


def stored_bytes(database):
    if not database.startswith("postgresql:"):
        return b"".join(path.read_bytes() for path in Path(database).parent.iterdir())
    import psycopg

    with psycopg.connect(database, autocommit=True) as connection:
        connection.execute("CHECKPOINT")
        files = connection.execute(
            """SELECT pg_read_binary_file(pg_relation_filepath(oid)) FROM pg_class
            WHERE oid >= 16384 AND pg_relation_filepath(oid) IS NOT NULL"""
        )
        return b"".join(content for (content,) in files)


def test_erasure_reaches_every_snapshot_the_index_and_the_files(database):
    with Ledger(database) as ledger, Ledger(database) as bystander:
        fact = ledger.assert_fact("priya", "city", "Zanzibar", recorded_at=month(1), evidence="my quokka")
        ledger.learn(ledger.correct(fact.id, "Timbuktu", recorded_at=month(2)).id, observer="eve", recorded_at=month(3))
        ledger.assert_fact("sam", "city", "Oslo", recorded_at=month(1))
        assert bystander.recall("Timbuktu")
        assert b"quokka" in stored_bytes(database)
        receipt = ledger.erase("priya")
        assert (receipt.value, ledger.erasures()) == (3, [receipt])
        assert bystander.as_of("priya", "city", stored_at=fact.stored_at).status == "unknown"
        assert [hit.value for hit in bystander.recall("Which city?")] == ["Oslo"]
        left = stored_bytes(database).lower()
    assert [word for word in (b"priya", b"zanzibar", b"timbuktu", b"quokka", b"oslo") if word in left] == [b"oslo"]


def test_mentions_go_only_when_asked_and_with_their_families(ledger):
    ledger.assert_fact("sam", "friend", "Priyanka", recorded_at=month(1))
    fact = ledger.assert_fact("sam", "city", "Oslo", recorded_at=month(1))
    ledger.retract(fact.id, recorded_at=month(2), evidence="Priya says that he never lived there")
    assert ledger.erase("priya").value == 0
    assert ledger.erase("priya", mentions=True).value == 2
    assert list(ledger.attributes("sam")) == ["friend"]


def test_erasing_a_numbered_report_opens_no_gap(ledger):
    for number, subject in enumerate(["sam", "priya", "sam"], start=1):
        at = month(number)
        ledger.evolve(subject, "city", f"c{number}", valid_from=at, recorded_at=at, source="feed", sequence=number)
    ledger.erase("priya")
    assert ledger.as_of("sam", "city").status == "holds"


def test_erasure_is_refused_inside_a_batch(ledger):
    with pytest.raises(InputError, match="cannot be part of a batch"), ledger.batch():
        ledger.erase("priya")


@pytest.mark.parametrize("name", ["10", "2", "0", "user", "said"])
def test_a_time_a_row_number_or_a_role_is_no_mention(ledger, name):
    said = {"role": "user", "timestamp": "2025-10-04T10:10:00Z"}
    texts = {name: "I live in Oslo.", "sam": "I work at Acme.", "kim": f"I share a flat with {name}."}
    ledger.ingest([{"user_id": user, "text": text, **said} for user, text in texts.items()])
    ledger.erase(name, mentions=True)
    assert ledger.entities() == ["sam"]
