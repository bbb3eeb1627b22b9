import pytest

from memlab import Ledger


@pytest.fixture(params=["sqlite", "postgres"])
def database(request, tmp_path):
    return str(tmp_path / "memory.db") if request.param == "sqlite" else request.getfixturevalue("postgres_url")


@pytest.fixture(scope="session")
def shared_postgres(postgres_server):
    import psycopg

    with psycopg.connect(f"{postgres_server}/postgres", autocommit=True) as connection:
        connection.execute("CREATE DATABASE ledgers")
    return f"{postgres_server}/ledgers"


@pytest.fixture(params=["sqlite", "postgres"])
def ledger(request, tmp_path):
    """An empty tenant. On PostgreSQL, every other test's tenant lies beside it."""
    database = tmp_path / "memory.db" if request.param == "sqlite" else request.getfixturevalue("shared_postgres")
    with Ledger(database, tenant=request.node.nodeid) as opened:
        yield opened


@pytest.fixture
def sqlite_ledger():
    with Ledger(":memory:") as opened:
        yield opened
