import sys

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
