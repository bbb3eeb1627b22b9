"""Every address here is refused before any connection, or names a socket folder that holds no server."""

import os
import traceback

import pytest

import memlab
from memlab._system.passwords import hide_passwords

FORMS = [
    "postgres://me:{}@/db?host=NOWHERE",
    "postgresql+psycopg://me:{}@/db?host=NOWHERE&pgbouncer=true&colour=red",
    "postgresql:///db?host=NOWHERE&password={}",
    "postgresql:/me:{}@host/db",
    " postgresql://me:{}@host/db",
    "jdbc:postgresql://host:5432/db?user=me&password={}",
    "jdbc:oracle:thin:me/{}@host",
    "mysql://me:{}@host:3306/db",
    "amqp://:{}@host",
    "me:{}@host/db",
    "DATABASE_URL=postgresql://me:{}@host/db",
    "host=host user=me password={} dbname=db",
    "host=host user=me password = '{}' dbname=db",
    "Server=host;User Id=me;Pwd={};",
]
PASSWORDS = [
    "SEKRET",
    "SEKRET@SEKRET",
    "SEKRET/SEKRET",
    "SEKRET SEKRET",
    "SEKRET//SEKRET?SEKRET=%SEKRET",
    "SEKRET&SEKRET",
]
COMMANDS = [
    "{}",
    "audit {}",
    "audit store.jsonl {}",
    "audit store.jsonl --turns {}",
    "audit store.jsonl --jobs={}",
    "audit store.jsonl --rows {}",
    "resolve {}",
    "repair {} -o plan.jsonl",
    "repair store.jsonl --apply {}",
    "ledger {}",
    "ledger ingest {} store.jsonl",
    "ledger ingest ledger.db {}",
    "ledger subjects {}",
    "suite --outdir {}",
]


def addresses(form):
    return [form.format(password).replace("NOWHERE", os.getcwd()) for password in PASSWORDS]


@pytest.mark.parametrize("form", FORMS)
def test_no_command_prints_a_password_or_names_a_file_after_one(run, form):
    for address in addresses(form):
        for command in COMMANDS:
            status, out, err = run(*(word.format(address) for word in command.split()))
            assert (status, b"SEKRET" in out + err) == (2, False), (command, address, err)
    assert "SEKRET" not in str(os.listdir())


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize("call", [memlab.audit, memlab.Ledger, lambda log: list(memlab.resolve_messages(log))])
def test_no_traceback_holds_a_password(store, form, call):
    for address in addresses(form):
        with pytest.raises(memlab.MemlabError) as raised:
            call(address)
        assert "SEKRET" not in "".join(traceback.format_exception(raised.value)), address


def test_an_unquoted_dsn_is_hidden_in_the_usage_error(run):
    status, _, err = run("audit", "host=host", "password=SEKRET", "dbname=db")
    assert (status, b"password=*** dbname=db" in err) == (2, True)


@pytest.mark.parametrize(
    "message",
    [
        "write postgresql://USER:PASSWORD@HOST:PORT/DATABASE, with any @ as %40",
        "postgresql://host:5432/db: password authentication failed for user ann@example.com",
        r"C:\Users\ann@work\log.csv, row 3: 2026-01-19T09:30 is no date",
    ],
)
def test_a_message_with_no_password_is_left_alone(message):
    assert hide_passwords(message) == message
