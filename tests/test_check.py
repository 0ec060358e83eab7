"""`check` and `matrix`: verdicts on a user's own schema and views."""

import re
import subprocess
from random import Random

import pytest

from fuzzer.backends.postgres.binaries import embedded_binaries
from fuzzer.case.model import View
from fuzzer.check.assess import Answer, Assessor, read_given
from fuzzer.check.dry_run import random_case, start_dry_run
from fuzzer.check.files import views_in
from fuzzer.engines.registry import load_engine
from fuzzer.errors import ToolError
from fuzzer.generate.grammar import Weights
from tests.driving import assert_refused, deltafuzz, psql, with_faults

SCHEMA = """\
CREATE SCHEMA shop;
CREATE TYPE shop.state AS ENUM ('open', 'paid', 'void');
CREATE DOMAIN shop.email AS text CHECK (VALUE LIKE '%@%');
CREATE TABLE shop.branch (id smallint PRIMARY KEY, code char(2) NOT NULL UNIQUE, boss uuid NOT NULL);
CREATE TABLE shop.clerk (
    id uuid PRIMARY KEY, branch smallint NOT NULL REFERENCES shop.branch, mail shop.email NOT NULL, tags text[]);
ALTER TABLE shop.branch ADD FOREIGN KEY (boss) REFERENCES shop.clerk;
CREATE UNIQUE INDEX ON shop.clerk (lower(mail));
CREATE TABLE "Sale" (
    id bigint GENERATED ALWAYS AS IDENTITY, at timestamptz NOT NULL DEFAULT now(),
    clerk uuid NOT NULL REFERENCES shop.clerk ON DELETE CASCADE, state shop.state NOT NULL,
    qty int NOT NULL CHECK (qty BETWEEN 50 AND 90), price numeric(4, 2) CHECK (price > 0), doc json,
    total numeric GENERATED ALWAYS AS (qty * price) STORED, PRIMARY KEY (id, at)) PARTITION BY RANGE (at);
CREATE TABLE sale_2031 PARTITION OF "Sale" FOR VALUES FROM ('2031-01-01') TO ('2032-01-01');
CREATE FUNCTION shop.doubled(n int) RETURNS int IMMUTABLE LANGUAGE sql AS $$ SELECT n * 2; $$;
CREATE VIEW shop.paid AS SELECT id, clerk, qty, total FROM "Sale" WHERE state = 'paid' AND at >= '2031-06-01';
"""
BY_BRANCH = (
    "SELECT b.code, sum(shop.doubled(p.qty)) AS qty, sum(p.total) AS total FROM shop.paid p "
    "JOIN shop.clerk c ON p.clerk = c.id JOIN shop.branch b ON c.branch = b.id GROUP BY b.code"
)
BINS = "CREATE TABLE bins (id int PRIMARY KEY, zone int, qty int);\n"
TOTALS = "SELECT zone, sum(qty) AS total FROM bins GROUP BY zone"


def given(harness, tmp_path, schema, views, notes=None):
    (tmp_path / "schema.sql").write_bytes(schema.encode())
    (tmp_path / "views.sql").write_bytes(views.encode())
    found = views_in(tmp_path / "views.sql", False)
    return read_given(harness, tmp_path / "schema.sql", found, ([] if notes is None else notes).append)


def assessed(harness, tmp_path, schema, query, mode="IMMEDIATE"):
    catalogue, (view,) = given(harness, tmp_path, schema, query)
    return next(Assessor(harness, catalogue, checks=20, seed=0).assess(view, [mode]))


def dump_of(harness, schema):
    database = harness.sandbox.create_database({})
    harness.sandbox.prepare_database(database, [schema, "GRANT SELECT ON shop.clerk TO pg_monitor"])
    command = [
        embedded_binaries().bindir / "pg_dump",
        "--schema-only",
        f"{harness.sandbox.server.conninfo} dbname={database}",
    ]
    return subprocess.run(command, capture_output=True, text=True, check=True).stdout


@pytest.mark.parametrize("dumped", [False, True], ids=["typed", "pg_dump"])
def test_rows_and_changes_respect_the_constraints_and_reach_the_view(harness, tmp_path, dumped):
    catalogue, (view,) = given(harness, tmp_path, dump_of(harness, SCHEMA) if dumped else SCHEMA, BY_BRANCH)
    with start_dry_run(harness.plain, catalogue, (View("v1", view.query),), Random(1)) as dry_run:
        case = random_case(dry_run, Weights(load_engine("sample").weights))
    # The user's own DDL is the judge, not the copy that was read back from the catalogue.
    writes = [sql for sql in case.setup if not sql.startswith(("CREATE", "ALTER", "SET"))]
    writes += [statement.sql for statement in case.statements()]
    original = SCHEMA.replace("GENERATED ALWAYS AS IDENTITY", "")
    result = psql(harness, f"{original} SET search_path = public, shop; {';'.join(writes)};")
    assert result.returncode == 0, result.stderr
    assert {"INSERT", "UPDATE", "DELETE"} <= set(re.findall(r"^(\w+) (?:0 )?[1-9]", result.stdout, re.M))
    (assessment,) = Assessor(harness, catalogue, checks=20, seed=1).assess(view, ["IMMEDIATE"])
    assert (assessment.answer, assessment.detail) == (Answer.RECOMPUTED, "no delta rule")


def test_each_verdict(harness, tmp_path):
    correct = assessed(harness, tmp_path, BINS, TOTALS)
    assert correct.answer is Answer.CORRECT
    assert correct.useful_checks >= 15
    refused = assessed(harness, tmp_path, BINS, "SELECT id FROM bins TABLESAMPLE BERNOULLI (100)")
    assert (refused.answer, refused.detail) == (Answer.REFUSED, "sample: TABLESAMPLE is not supported")
    never_changes = assessed(harness, tmp_path, BINS, "SELECT id FROM bins WHERE id IS NULL")
    assert never_changes.answer is Answer.UNTESTED
    wrong = assessed(with_faults(harness, "empty_group_stays"), tmp_path, BINS, TOTALS)
    assert wrong.answer is Answer.WRONG
    assert psql(harness, wrong.finding.files["repro.sql"]).returncode == 3


def test_a_constraint_that_no_value_meets_is_named_and_an_example_cures_it(harness, tmp_path):
    schema = "CREATE TABLE t (id int PRIMARY KEY, sku text NOT NULL CHECK (sku ~ '^X[0-9]{7}Z$'));"
    stuck = assessed(harness, tmp_path, schema, "SELECT id, sku FROM t")
    assert stuck.answer is Answer.UNTESTED
    assert "t.sku" in stuck.detail
    example = "INSERT INTO t VALUES (1, 'X1234567Z');"
    assert assessed(harness, tmp_path, schema + example, "SELECT id, sku FROM t").answer is Answer.CORRECT


@pytest.mark.parametrize(
    "text",
    [
        TOTALS,
        f"\ufeff-- totals; by zone\r\n/* a\r\nnote */ {TOTALS};\r\n",
        f"create or replace view totals as\n{TOTALS}",
        f"DROP VIEW IF EXISTS totals; CREATE VIEW public.totals (z, t) WITH (security_barrier) AS {TOTALS};",
        f"CREATE MATERIALIZED VIEW IF NOT EXISTS totals AS {TOTALS} WITH NO DATA; CREATE INDEX ON totals (zone)",
    ],
)
def test_the_ways_of_writing_a_view(harness, tmp_path, text):
    catalogue, (view,) = given(harness, tmp_path, "\ufeff" + BINS.lower().replace(";\n", "\r\n"), text)
    assert (view.label in ("views", "totals"), view.query) == (True, TOTALS)
    assert catalogue.setup_for(view.query) == [
        "CREATE TABLE bins (id integer NOT NULL, zone integer, qty integer, PRIMARY KEY (id))"
    ]


@pytest.mark.parametrize(
    ("schema", "views", "message"),
    [
        (BINS + "\nCREATE TABLE t (a nothing)", TOTALS, 'schema.sql:3: type "nothing" does not exist'),
        (BINS + "COPY bins FROM stdin;\n1\t2\t3\n\\.\n", TOTALS, "schema.sql:2: the dump holds table data"),
        (BINS + "\\! id\n", TOTALS, "schema.sql:2: psql backslash commands"),
        (BINS + "COPY bins TO PROGRAM 'true'", TOTALS, "schema.sql:2: permission denied"),
        (BINS, f"{TOTALS};\n\nSELECT nothing FROM bins", 'views.sql:3: column "nothing" does not exist'),
        (BINS, "SELECT id, id FROM bins", 'views.sql:1: column "id" specified more than once'),
        (BINS, "\nDELETE FROM bins", "views.sql:2: expected SELECT"),
        (BINS, "-- nothing", "views.sql holds no view"),
    ],
)
def test_an_unusable_file_is_named_with_line_and_cause(harness, tmp_path, schema, views, message):
    with pytest.raises(ToolError, match=re.escape(message)):
        given(harness, tmp_path, schema, views)


def test_what_needs_a_missing_extension_is_left_out_aloud(harness, tmp_path):
    notes = []
    catalogue, _ = given(
        harness, tmp_path, f"CREATE EXTENSION none;\nCREATE TABLE t (a none_type);\n{BINS}", TOTALS, notes
    )
    assert [definition.name for definition in catalogue.definitions] == ["bins"]
    assert [note.rpartition("schema.sql:")[2][:11] for note in notes] == ["1: left out", "2: left out"]


def test_the_command_checks_the_schemas_own_views(tmp_path):
    (tmp_path / "schema.sql").write_text(f"{BINS}CREATE VIEW totals AS {TOTALS};")
    clean = deltafuzz("check", "--schema", "schema.sql", "--faults", "none", cwd=tmp_path)
    assert (clean.returncode, [path.name for path in tmp_path.iterdir()]) == (0, ["schema.sql"]), clean.stderr
    assert re.search(r"totals\n +IMMEDIATE +correct over \d+ useful checks", clean.stdout)
    faulty = deltafuzz("check", "--schema", "schema.sql", "--faults", "sum_never_null", cwd=tmp_path)
    assert faulty.returncode == 1
    assert (tmp_path / re.search(r"\S+/repro.sql", faulty.stdout)[0]).exists()
    assert_refused(deltafuzz("check", "--schema", "schema.sql", "--modes", "FULL", cwd=tmp_path), "has no mode")


def test_the_matrix_of_a_correct_engine_has_no_wrong_or_untested_cell(tmp_path):
    result = deltafuzz("matrix", "--faults", "none", "--checks", 3, "--markdown", "--out", tmp_path)
    assert result.returncode == 0, result.stdout + result.stderr
    assert result.stdout == (tmp_path / "matrix.md").read_text()
    cells = dict(re.findall(r"^\| (.+) \| (correct|recomputed|refused|wrong|untested)", result.stdout, re.M))
    assert (cells["SUM"], cells["Window: rank"], cells["TABLESAMPLE"]) == ("correct", "recomputed", "refused")
    assert set(cells.values()) == {"correct", "recomputed", "refused"}


def test_pg_trickle_says_why_it_recomputes(pg_trickle, tmp_path):
    top = assessed(pg_trickle, tmp_path, BINS, "SELECT id, qty FROM bins ORDER BY qty, id LIMIT 2", "DIFFERENTIAL")
    assert (top.answer, top.detail) == (Answer.RECOMPUTED, "top-N query")
    assert assessed(pg_trickle, tmp_path, BINS, "SELECT id FROM bins LIMIT 99", "FULL").answer is Answer.REFUSED
