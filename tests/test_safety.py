"""The server is private, a case is unprivileged, and nothing outlives the tool."""

import contextlib
import os
import signal
import subprocess
import sys
import threading
from pathlib import Path

import duckdb
import pytest
from psycopg.conninfo import conninfo_to_dict, make_conninfo

from fuzzer.backends.postgres.connection import PgConnection
from fuzzer.backends.postgres.sandbox import Sandbox
from fuzzer.backends.target import Target
from fuzzer.oracle.duck import locked_connection
from fuzzer.sql.connection import SqlError
from tests.driving import SUM_BUG, assert_refused, case_of, deltafuzz, postmaster_of, verdict_of, wait_for

VIEW = "\nCREATE TABLE t (a int);\n-- view v1\nSELECT a FROM t"


def test_the_server_is_private(harness):
    folder = harness.sandbox.server.folder
    assert harness.sandbox.as_superuser("SHOW listen_addresses").rows == [("",)]
    assert folder.stat().st_mode & 0o077 == 0
    assert (folder / "data").stat().st_uid != 0


@pytest.mark.parametrize(
    "sql",
    [
        "COPY (SELECT 1) TO PROGRAM 'true'",
        "SELECT pg_read_file('PG_VERSION')",
        "SET ROLE postgres",
        "ALTER SYSTEM SET work_mem = '1MB'",
    ],
)
def test_a_case_has_no_privileges(harness, sql):
    verdict = verdict_of(harness, f"{sql};{VIEW}")
    assert verdict.outcome == "skip"
    assert "42501" in verdict.reasons[0]


def test_a_case_cannot_switch_on_pg_trickles_scheduler(pg_trickle):
    assert "permission denied" in verdict_of(pg_trickle, f"SET pg_trickle.enabled = on;{VIEW}").reasons[0]
    assert verdict_of(pg_trickle, f"SET pg_trickle.merge_strategy = 'merge';{VIEW}").outcome == "pass"


def test_settings_do_not_outlive_their_case(harness):
    assert (
        verdict_of(harness, f"SET work_mem = '77MB'; ALTER ROLE CURRENT_USER SET work_mem = '77MB';{VIEW}").outcome
        == "pass"
    )
    check = "DO $$ BEGIN ASSERT current_setting('work_mem') <> '77MB'; END $$;"
    assert verdict_of(harness, check + VIEW).outcome == "pass"


def test_a_case_cannot_lock_out_the_next(harness):
    verdict_of(harness, f"ALTER ROLE CURRENT_USER PASSWORD 'other';{VIEW}")
    assert verdict_of(harness, VIEW).outcome == "pass"


@pytest.mark.parametrize(
    "sql", ["FROM read_text('{file}')", "COPY (SELECT 1) TO '{file}'", "SET enable_external_access = true"]
)
def test_duckdb_is_locked_in(tmp_path, sql):
    (tmp_path / "own.csv").write_text("kept")
    with pytest.raises(duckdb.Error, match=r"disabled|locked"):
        locked_connection(optimise=True).execute(sql.format(file=tmp_path / "own.csv"))
    assert (tmp_path / "own.csv").read_text() == "kept"


def test_the_server_goes_when_the_tool_is_killed():
    script = (
        "import sys; from fuzzer.backends.target import Target; t = Target(); s = t.start_server(t.load_engine());"
        "print(s.folder, flush=True); sys.stdin.read()"
    )
    with subprocess.Popen(
        [sys.executable, "-c", script], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
    ) as tool:
        folder = Path(tool.stdout.readline().strip())
        postmaster = postmaster_of(folder)
        tool.kill()
    wait_for(lambda: not folder.exists(), 20)
    wait_for(lambda: subprocess.run(["ps", "-o", "stat=", str(postmaster)], capture_output=True).stdout[:1] in b"Z", 20)


def test_a_dead_server_is_started_again(harness):
    os.kill(postmaster_of(harness.sandbox.server.folder), signal.SIGKILL)
    assert verdict_of(harness, SUM_BUG).outcome == "pass"


def test_a_crash_that_the_server_is_slow_to_notice_does_not_reach_the_next_case(harness):
    postmaster = postmaster_of(harness.sandbox.server.folder)
    assert verdict_of(harness, SUM_BUG).outcome == "pass"  # so that the plain database has a connection open
    with harness.subject.session(case_of(SUM_BUG), 10) as session:
        os.kill(postmaster, signal.SIGSTOP)
        threading.Timer(0.3, os.kill, (postmaster, signal.SIGCONT)).start()
        os.kill(session.main.backend_pid, signal.SIGKILL)
        with pytest.raises(SqlError):
            session.main.execute("SELECT pg_sleep(1)")
    with harness.plain.session(case_of(SUM_BUG), 10) as session:
        assert session.main.value("SELECT 1 FROM pg_sleep(0.6)") == 1


@pytest.fixture
def users_server():
    target = Target()
    with contextlib.closing(target.start_server(target.load_engine())) as server:
        yield server


def inventory(server):
    with contextlib.closing(PgConnection(server.conninfo)) as admin:
        catalogues = (
            "datname FROM pg_database",
            "rolname FROM pg_roles",
            "* FROM pg_db_role_setting",
            "* FROM pg_file_settings",
        )
        return [sorted(map(str, admin.rows(f"SELECT {catalogue}"))) for catalogue in catalogues]


def test_dsn_leaves_the_server_as_it_was_and_the_password_nowhere(users_server, tmp_path):
    before = inventory(users_server)
    result = deltafuzz("run", "--dsn", users_server.conninfo, "--cases", 4, "--seed", 5, "--out", tmp_path / "run")
    assert result.returncode == 1, result.stderr
    assert inventory(users_server) == before
    password = conninfo_to_dict(users_server.conninfo)["password"].encode()
    written = [path.read_bytes() for path in tmp_path.rglob("*") if path.is_file()]
    assert not any(password in content for content in [*written, result.stdout.encode(), result.stderr.encode()])


@pytest.mark.slow
def test_the_suite_keeps_its_data_only_when_asked_and_never_loads_over_it(users_server, tmp_path):
    def suite(*options):
        fixed = ("--scale", 0.001, "--only", "q06", "--cycles", 1, "--faults", "none", "--dsn", users_server.conninfo)
        return deltafuzz("suite", *fixed, *options, cwd=tmp_path)

    before = inventory(users_server)
    assert (suite().returncode, inventory(users_server)) == (0, before)
    assert suite("--keep").returncode == 0
    assert_refused(suite(), "deltafuzz_tpch_0_001 exists", "--queries-only")
    assert suite("--queries-only").returncode == 0
    with contextlib.closing(PgConnection(users_server.conninfo)) as admin:
        admin.execute("ALTER DATABASE deltafuzz_tpch_0_001 IS_TEMPLATE false")
        admin.execute("DROP DATABASE deltafuzz_tpch_0_001")
    assert inventory(users_server) == before


def test_a_database_whose_creation_was_interrupted_is_dropped(users_server, monkeypatch):
    def interrupt(self):
        raise KeyboardInterrupt

    before = inventory(users_server)
    sandbox = Sandbox(users_server)
    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(PgConnection, "receive", interrupt)
        sandbox.create_database({})
    sandbox.close()
    with contextlib.closing(PgConnection(users_server.conninfo)) as admin:
        wait_for(lambda: not admin.rows("SELECT 1 FROM pg_stat_activity WHERE query ^@ 'CREATE DATABASE'"))
    assert inventory(users_server) == before


def test_dsn_refuses_a_server_that_holds_tables(users_server, tmp_path):
    (tmp_path / "case.sql").write_text(SUM_BUG)
    with contextlib.closing(PgConnection(users_server.conninfo)) as admin:
        admin.execute("CREATE DATABASE shop")
    with contextlib.closing(PgConnection(make_conninfo(users_server.conninfo, dbname="shop"))) as shop:
        shop.execute("CREATE TABLE bins AS SELECT 42 AS precious")
        replay = ("replay", tmp_path / "case.sql", "--dsn", users_server.conninfo)
        assert_refused(deltafuzz(*replay), "bins in database shop", "--disposable")
        assert deltafuzz(*replay, "--disposable").returncode == 1
        assert shop.rows("TABLE bins") == [(42,)]


def test_dsn_errors_name_the_cause_but_not_the_password(users_server, tmp_path):
    (tmp_path / "case.sql").write_text(SUM_BUG)
    for dsn, phrase in [
        (make_conninfo(users_server.conninfo, password="hunter2"), "password authentication failed"),
        (f"host={tmp_path} password=hunter2", "Check that it runs"),
        ("host=x hunter2", "not a connection string"),
    ]:
        result = deltafuzz("replay", tmp_path / "case.sql", "--dsn", dsn)
        assert_refused(result, phrase)
        assert "hunter2" not in result.stderr
    missing = deltafuzz("replay", tmp_path / "case.sql", "--dsn", users_server.conninfo, "--engine", "pg_ivm")
    assert_refused(missing, "Cannot set up pg_ivm", "--extension")
