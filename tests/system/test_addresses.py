import sys
from datetime import UTC, datetime

import pytest

from memlab import Ledger, MemlabError, audit
from memlab._system.addresses import connection_settings, without_password

pytest.importorskip("psycopg", reason="needs the postgres extra")


@pytest.mark.parametrize("rest", ["ana:a@b/c?d@host/db", "host/db?password=a@b", "host/db?user=ana&sslpassword=a@b"])
def test_only_the_address_is_shown(rest):
    assert without_password(f"postgresql://{rest}") == "postgresql://host/db"


def test_a_urls_own_settings_come_before_the_defaults():
    settings = connection_settings("Postgres+psycopg://ana:a%40b@host/db?connect_timeout=60", 5)
    assert (settings["password"], settings["connect_timeout"], settings["client_encoding"]) == ("a@b", "60", "utf8")


@pytest.mark.parametrize("opening", [Ledger, audit])
def test_a_missing_extra_is_named(opening, monkeypatch, tmp_path):
    monkeypatch.setitem(sys.modules, "psycopg", None)
    with pytest.raises(MemlabError, match=r"the postgres extra"):
        opening(f"postgresql:///db?host={tmp_path}")


def test_an_orms_pool_settings_are_left_out(postgres_url):
    with Ledger(f"{postgres_url}?pgbouncer=true&connection_limit=1&schema=public&sslmode=disable") as ledger:
        assert ledger.assert_fact("ana", "city", "Porto", recorded_at=datetime.now(UTC)).value == "Porto"


@pytest.mark.parametrize("name", ["schema", "sslaccept"])
def test_a_parameter_that_would_change_the_result_is_named(name):
    with pytest.raises(MemlabError, match=f"postgresql://host/db: PostgreSQL has no URL parameter {name}\\."):
        connection_settings(f"postgresql://ana:secret@host/db?pgbouncer=true&{name}=app", 5)


@pytest.mark.parametrize(
    "rest", ["ana:secret/db", "ana:se/cret@host/db", "ana:se@cret@host/db", "host/db;password=secret"]
)
def test_a_password_in_the_wrong_part_is_refused_before_any_connection(rest):
    with pytest.raises(MemlabError, match="not a valid PostgreSQL URL") as raised:
        connection_settings(f"postgresql://{rest}", 5)
    assert "cret" not in str(raised.value)
