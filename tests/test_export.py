"""`export`, with each format held against its real consumer."""

import json
import os
import shutil
import subprocess

import pytest
from psycopg.conninfo import conninfo_to_dict

from fuzzer.backends.postgres.binaries import embedded_binaries
from tests.driving import KNOWN_BUGS, SUM_BUG, assert_refused, deltafuzz, psql

BUSY = SUM_BUG + (
    "-- step\nBEGIN;\n\nINSERT INTO bins\n\nVALUES (3, 2, 7);\nSAVEPOINT p;\n"
    "-- fails\nINSERT INTO bins VALUES (3, 2, 7);\nROLLBACK TO p;\n-- step\nCOMMIT;\n"
)


def exported(tmp_path, text, form, *options):
    (tmp_path / "bug.sql").write_text(text)
    out = tmp_path / f"out{len(list(tmp_path.iterdir()))}"
    result = deltafuzz("export", tmp_path / "bug.sql", "--format", form, "--out", out, *options)
    assert result.returncode == 0, result.stderr
    return out


def in_new_database(harness, command):
    database, server = harness.sandbox.create_database({}), conninfo_to_dict(harness.sandbox.server.conninfo)
    environment = {"PGHOST": server["host"], "PGUSER": server["user"], "PGPASSWORD": server["password"]}
    return subprocess.run(command(database, server), env=os.environ | environment, capture_output=True, text=True)


def pg_regress(harness, folder):
    bindir = embedded_binaries().bindir
    program = bindir.parent / "lib" / "pgxs" / "src" / "test" / "regress" / "pg_regress"
    options = [f"--bindir={bindir}", f"--inputdir={folder}", f"--outputdir={folder}", "--use-existing"]
    names = [file.stem for file in (folder / "sql").iterdir()]
    return in_new_database(harness, lambda database, _: [program, *options, f"--dbname={database}", *names])


def test_pg_regress_fails_while_the_bug_is_there(harness, tmp_path):
    text = BUSY + "-- reconnect\nCOPY bins FROM STDIN (FORMAT csv);\n-- copy: 4,4,4\n"
    mended = exported(tmp_path, text, "regress", "--faults", "none")
    for part, suffix in (("sql", "sql"), ("expected", "out")):  # a second test finds nothing left of the first
        shutil.copyfile(mended / part / f"bug.{suffix}", mended / part / f"again.{suffix}")
    assert pg_regress(harness, mended).returncode == 0, (mended / "regression.diffs").read_text()
    faulty = exported(tmp_path, text, "regress", "--faults", "sum_never_null")
    assert pg_regress(harness, faulty).returncode == 1
    assert "+missing (1,)\n+extra (1,0)\n" in (faulty / "regression.diffs").read_text()
    assert_refused(deltafuzz("export", tmp_path / "bug.sql", "--format", "regress", "--out", faulty), "exists")


def test_pg_regress_on_pg_ivm(pg_ivm, tmp_path):
    assert pg_regress(pg_ivm, exported(tmp_path, "-- engine: pg_ivm\n" + BUSY, "regress")).returncode == 0
    bug = exported(tmp_path, (KNOWN_BUGS / "pg_ivm" / "noop_update_self_join.sql").read_text(), "regress")
    assert pg_regress(pg_ivm, bug).returncode == 1


@pytest.mark.parametrize(("faults", "status"), [("none", 0), ("sum_never_null", 1)])
def test_sqllogictest_fails_while_the_bug_is_there(harness, tmp_path, faults, status):
    runner = shutil.which("sqllogictest") or pytest.skip("sqllogictest-bin is not installed")
    (script,) = exported(tmp_path, BUSY, "slt", "--faults", faults).iterdir()
    result = in_new_database(
        harness,
        lambda database, server: [runner, "-h", server["host"], "-w", server["password"], "-d", database, script],
    )
    assert (result.returncode, "extra (1,0)" in result.stdout + result.stderr) == (status, bool(status)), result


def test_a_scenario_holds_the_bug_in_a_schema_of_its_own(pg_trickle, tmp_path):
    (file,) = exported(tmp_path, "-- engine: pg_trickle\n" + SUM_BUG, "pg_trickle").iterdir()
    scenario = json.loads(file.read_text())
    (mutation,), query = scenario["cycles"][0]["mutations"], scenario["query"]
    assert mutation == {"sql": "DELETE FROM deltafuzz_bug.bins WHERE id = 1", "expected_affected_rows": 1}
    table, columns = query["stream_table"], ", ".join(query["columns"])
    script = [
        "CREATE EXTENSION pg_trickle",
        f"CREATE SCHEMA {scenario['schema']['name']}",
        *scenario["schema"]["setup_sql"],
        *scenario["initial_data"],
        f"SELECT pgtrickle.create_stream_table('{table}', $q${query['defining_query']}$q$, '24h', 'DIFFERENTIAL')",
        mutation["sql"],
        f"SELECT pgtrickle.refresh_stream_table('{table}')",
        f"SELECT {columns} FROM {table} EXCEPT {query['defining_query']}",
    ]
    assert psql(pg_trickle, ";".join(script), "-At").stdout.splitlines()[-1] == "1|0"


@pytest.mark.slow
def test_a_script_and_a_report_from_a_case_or_a_finding(harness, tmp_path):
    (tmp_path / "bug.sql").write_text(SUM_BUG)
    script = deltafuzz("export", tmp_path / "bug.sql", "--faults", "sum_never_null").stdout
    assert "v1 has wrong rows" in psql(harness, script).stderr
    assert_refused(deltafuzz("export", tmp_path / "bug.sql", "--faults", "none"), "does not fail")
    deltafuzz("shrink", tmp_path / "bug.sql", "--faults", "sum_never_null", "--out", tmp_path / "findings")
    (finding,) = (tmp_path / "findings").iterdir()
    assert deltafuzz("export", finding, "--format", "issue").stdout == (finding / "issue.md").read_text()


@pytest.mark.parametrize(
    ("header", "ending", "form", "reason"),
    [
        ("engine: pg_trickle", "", "regress", "INFO lines"),
        ("engine: pg_ivm", "", "pg_trickle", "a case for pg_ivm"),
        ("engine: pg_trickle\n-- mode: IMMEDIATE", "", "pg_trickle", "would rebuild"),
        ("engine: pg_trickle", "BEGIN; ROLLBACK", "pg_trickle", "single statements"),
        ("engine: sample", "-- reconnect", "slt", "reconnect"),
        ("engine: sample", "SELECT '\n\n'", "slt", "an empty line"),
        ("engine: sample", "SELECT nothing", "slt", "fails in plain PostgreSQL"),
        ("engine: sample", "", "pdf", "no format 'pdf'"),
    ],
)
def test_what_a_format_cannot_express_is_refused(tmp_path, header, ending, form, reason):
    (tmp_path / "bug.sql").write_text(f"-- {header}\n{SUM_BUG}{ending}")
    assert_refused(deltafuzz("export", "bug.sql", "--format", form, cwd=tmp_path), reason)
