import os
import shutil
import socket
import subprocess
import sys
import tempfile
from glob import glob
from itertools import count
from pathlib import Path

import pytest
from hypothesis import settings

os.environ.update(MEM0_TELEMETRY="False", ANONYMIZED_TELEMETRY="False", LANGSMITH_TRACING="false", HF_HUB_OFFLINE="1")
settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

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


@pytest.fixture(scope="session")
def postgres_server():
    """The URL, without a database, of a throwaway server on loopback."""
    pytest.importorskip("psycopg", reason="needs the postgres extra")
    search = os.pathsep.join([os.environ.get("PATH", ""), *sorted(glob("/usr/lib/postgresql/*/bin"), reverse=True)])
    initdb = shutil.which("initdb", path=search)
    if initdb is None:
        pytest.skip("PostgreSQL's server binaries are not installed")
    # PostgreSQL refuses to run as root.
    user = "postgres" if hasattr(os, "geteuid") and os.geteuid() == 0 else None
    with tempfile.TemporaryDirectory() as folder, socket.socket() as probe:
        if user:
            shutil.chown(folder, user)
        probe.bind(("127.0.0.1", 0))
        port = probe.getsockname()[1]
        probe.close()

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
