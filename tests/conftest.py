import os
import shutil
import signal
import socket
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from glob import glob
from itertools import count
from pathlib import Path

import pytest
from hypothesis import settings

os.environ.update(MEM0_TELEMETRY="False", ANONYMIZED_TELEMETRY="False", LANGSMITH_TRACING="false", HF_HUB_OFFLINE="1")
os.environ.update(GRAPHITI_TELEMETRY_ENABLED="false")
settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")
# Under nohup or &, the commands that the tests start would inherit ignoring the signals that they are sent.
for number in filter(None, (getattr(signal, name, None) for name in ("SIGINT", "SIGHUP"))):
    if signal.getsignal(number) == signal.SIG_IGN:
        signal.signal(number, lambda *_: None)

_database_numbers = count()


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    return _refuse_skip((yield))


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report():
    return _refuse_skip((yield))


def _refuse_skip(report):
    if report.skipped and os.environ.get("MEMLAB_NO_SKIPS"):
        report.outcome, report.longrepr = "failed", f"skips are not allowed here: {report.longrepr}"
    return report


@pytest.fixture(scope="session")
def memlab_cli():
    def run(*args, input=None, **options):
        command = [sys.executable, "-m", "memlab", *map(str, args)]
        return subprocess.run(command, input=input, capture_output=True, encoding="utf-8", timeout=120, **options)

    return run


@contextmanager
def _server_home():
    """A user, a folder and a free port. PostgreSQL and PgBouncer refuse to run as root."""
    user = "postgres" if hasattr(os, "geteuid") and os.geteuid() == 0 else None
    with tempfile.TemporaryDirectory() as folder:
        if user:
            shutil.chown(folder, user)
        with socket.create_server(("127.0.0.1", 0)) as probe:
            port = probe.getsockname()[1]
        yield user, folder, port


@pytest.fixture(scope="session")
def postgres_server():
    """The URL, without a database, of a throwaway server on loopback."""
    pytest.importorskip("psycopg", reason="needs the postgres extra")
    search = os.pathsep.join([os.environ.get("PATH", ""), *sorted(glob("/usr/lib/postgresql/*/bin"), reverse=True)])
    initdb = shutil.which("initdb", path=search)
    if initdb is None:
        pytest.skip("PostgreSQL's server binaries are not installed")
    with _server_home() as (user, folder, port):

        def run(program, *args):
            command = [Path(initdb).with_name(program), "-D", f"{folder}/data", *args]
            subprocess.run(command, user=user, cwd=folder, check=True, capture_output=True)

        run("initdb", "-U", "postgres", "-A", "trust", "-E", "UTF8", "--no-locale", "--no-sync")
        options = f"-c listen_addresses=127.0.0.1 -c fsync=off -p {port} -k {folder}"
        run("pg_ctl", "-o", options, "-l", f"{folder}/log", "-w", "start")
        try:
            yield f"postgresql://postgres@127.0.0.1:{port}"
        finally:
            run("pg_ctl", "-m", "immediate", "stop")


@pytest.fixture
def postgres_url(postgres_server):
    import psycopg

    name = f"test_{next(_database_numbers)}"
    with psycopg.connect(f"{postgres_server}/postgres", autocommit=True) as connection:
        connection.execute(f"CREATE DATABASE {name}")
    return f"{postgres_server}/{name}"


@pytest.fixture
def pgbouncer_url(postgres_url):
    """The database of `postgres_url` behind PgBouncer in transaction mode. All clients share one server connection."""
    program = shutil.which("pgbouncer", path=os.pathsep.join([os.environ.get("PATH", ""), "/usr/sbin"]))
    if program is None:
        pytest.skip("PgBouncer is not installed")
    server, database = postgres_url.rpartition(":")[2].split("/")
    with _server_home() as (user, folder, port):
        Path(folder, "pgbouncer.ini").write_text(
            f"[databases]\n{database} = host=127.0.0.1 port={server} user=postgres\n"
            f"[pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = {port}\nunix_socket_dir =\nauth_type = any\n"
            "pool_mode = transaction\ndefault_pool_size = 1\nquery_wait_timeout = 20\n"
        )
        with subprocess.Popen([program, "-q", "pgbouncer.ini"], user=user, cwd=folder) as pooler:
            try:
                _wait_for_port(port)
                yield f"postgresql://postgres@127.0.0.1:{port}/{database}"
            finally:
                pooler.kill()


@contextmanager
def _running(*command):
    """The port of a server, whose arguments may hold {port} and {folder}."""
    with _server_home() as (_, folder, port):
        arguments = [each.format(port=port, folder=folder) for each in command]
        with subprocess.Popen(arguments, stdout=subprocess.DEVNULL) as server:
            try:
                _wait_for_port(port)
                yield port
            finally:
                server.kill()


@pytest.fixture(scope="session")
def mongodb_server():
    pytest.importorskip("pymongo", reason="needs the mongodb extra")
    if not shutil.which("mongod"):
        pytest.skip("MongoDB is not installed: see .ci/servers")
    options = "--dbpath {folder} --bind_ip 127.0.0.1 --port {port} --nounixsocket --wiredTigerCacheSizeGB 0.25"
    with _running("mongod", *options.split()) as port:
        yield f"mongodb://127.0.0.1:{port}"


@pytest.fixture(scope="session")
def falkordb_server():
    """It asks for a password, and cuts every result off at 100 rows."""
    pytest.importorskip("falkordb", reason="needs the falkordb extra")
    if not (shutil.which("redis-server") and (module := os.environ.get("FALKORDB_MODULE"))):
        pytest.skip("FalkorDB is not installed: see .ci/servers")
    options = "--dir {folder} --bind 127.0.0.1 --port {port} --requirepass SEKRET"
    with _running(
        "redis-server", *options.split(), "--save", "", "--loadmodule", module, "RESULTSET_SIZE", "100"
    ) as port:
        yield f"falkor://:SEKRET@127.0.0.1:{port}"


def _wait_for_port(port):
    for _ in range(1000):
        with socket.socket() as probe:
            if probe.connect_ex(("127.0.0.1", port)) == 0:
                return
        time.sleep(0.02)
    pytest.fail(f"nothing listens on port {port}")
