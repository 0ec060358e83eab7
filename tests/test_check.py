"""`check` and `matrix`: verdicts on a user's own schema and views."""

import json
import re
import subprocess
from random import Random
from xml.etree import ElementTree

import pytest

from fuzzer.backends.postgres.binaries import embedded_binaries
from fuzzer.check.assess import Answer, Assessor
from fuzzer.check.dry_run import DryRuns, random_case
from fuzzer.check.files import schema_in, views_in
from fuzzer.check.schema import open_schema
from fuzzer.engines.registry import load_engine
from fuzzer.errors import ToolError
from fuzzer.findings.resolver import Resolver
from fuzzer.generate.grammar import Weights
from tests.driving import assert_refused, deltafuzz, psql, require_build, with_faults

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


def given(harness, tmp_path, schema, views=None, notes=None):
    """Each view's extract, by its label. `views` is a file's text, or several files' by their paths."""
    (tmp_path / "schema.sql").write_bytes(schema.encode())
    for name, text in ({"views.sql": views} if isinstance(views, str) else views or {}).items():
        (path := tmp_path / "models" / name).parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(text.encode())
    found = (
        views_in(tmp_path / "models" / "views.sql" if isinstance(views, str) else tmp_path / "models") if views else []
    )
    tell = ([] if notes is None else notes).append
    with open_schema(harness, schema_in([tmp_path / "schema.sql"]), found, tell, with_own=not views) as opened:
        return {extract.label: extract for extract in opened.extracts()}


def verdict_on(harness, extract, mode="IMMEDIATE", checks=8):
    return Assessor(Resolver(harness), extract, checks, seed=0).assess(mode)


def assessed(harness, tmp_path, schema, query=None, mode="IMMEDIATE", checks=8):
    return verdict_on(harness, [*given(harness, tmp_path, schema, query).values()][-1], mode, checks)


def dump_of(harness, schema):
    database = harness.sandbox.create_database({})
    harness.sandbox.prepare_database(database, [schema, "GRANT SELECT ON shop.clerk TO pg_monitor"])
    command = [
        embedded_binaries().bindir / "pg_dump",
        "--schema-only",
        "--create",
        f"{harness.sandbox.server.conninfo} dbname={database}",
    ]
    return subprocess.run(command, capture_output=True, text=True, check=True).stdout


@pytest.mark.parametrize("dumped", [False, True], ids=["typed", "pg_dump"])
def test_rows_and_changes_respect_the_constraints_and_reach_the_view(harness, tmp_path, dumped):
    (extract,) = given(harness, tmp_path, dump_of(harness, SCHEMA) if dumped else SCHEMA, BY_BRANCH).values()
    with DryRuns(harness.plain, extract).start(Random(1)) as dry_run:
        case = random_case(dry_run, Weights(load_engine("sample").weights))
    # The user's own DDL is the judge, not the copy that was read back from the catalogue.
    writes = [*case.setup[len(extract.setup) :], *(statement.sql for statement in case.statements())]
    result = psql(harness, f"{SCHEMA} {';'.join(writes)};")
    assert result.returncode == 0, result.stderr
    assert {"INSERT", "UPDATE", "DELETE"} <= set(re.findall(r"^(\w+) (?:0 )?[1-9]", result.stdout, re.M))
    assessment = verdict_on(harness, extract)
    assert (assessment.answer, assessment.detail) == (Answer.RECOMPUTED, "no delta rule")


def test_each_verdict(harness, tmp_path):
    correct = assessed(harness, tmp_path, BINS, TOTALS, checks=20)
    assert correct.answer is Answer.CORRECT
    assert correct.useful_checks >= 15
    refused = assessed(harness, tmp_path, BINS, "SELECT id FROM bins TABLESAMPLE BERNOULLI (100)")
    assert (refused.answer, refused.detail) == (Answer.REFUSED, "sample: TABLESAMPLE is not supported")
    never_changes = assessed(harness, tmp_path, BINS, "SELECT id FROM bins WHERE id IS NULL")
    assert never_changes.answer is Answer.UNTESTED
    wrong = assessed(with_faults(harness, "empty_group_stays"), tmp_path, BINS, TOTALS, checks=60)
    assert wrong.answer is Answer.WRONG
    assert psql(harness, wrong.explanation.finding.files["repro.sql"]).returncode == 3
    (change,) = wrong.explanation.changes
    assert "public.bins" in change and change in wrong.explanation.script
    assert "has wrong rows" in psql(harness, wrong.explanation.script).stderr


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
        f"DROP VIEW IF EXISTS totals; CREATE VIEW public.totals WITH (security_barrier) AS {TOTALS};",
        f"CREATE MATERIALIZED VIEW IF NOT EXISTS totals AS {TOTALS} WITH NO DATA; CREATE INDEX ON totals (zone)",
        f"SELECT pgivm.create_immv('totals', '{TOTALS};')",
        f"SELECT pgtrickle.create_stream_table(name => 'totals', query => $$ {TOTALS} $$, schedule => '1s');\n"
        "SELECT * FROM pgtrickle.pgt_status()",
    ],
)
def test_the_ways_of_writing_a_view(harness, tmp_path, text):
    (extract,) = given(harness, tmp_path, "\ufeff" + BINS.lower().replace(";\n", "\r\n"), text).values()
    assert (extract.label in ("views", "totals"), extract.views[0].query) == (True, TOTALS)
    assert [" ".join(sql.split()) for sql in extract.setup] == [
        "CREATE TABLE public.bins ( id integer NOT NULL, zone integer, qty integer, PRIMARY KEY (id) )"
    ]


def test_every_view_is_found_and_keeps_to_its_own_objects(harness, tmp_path):
    extracts = given(
        harness,
        tmp_path,
        f"""\\set ON_ERROR_STOP on
        {BINS} CREATE SCHEMA a; CREATE TABLE a.bins (other int); CREATE TABLE a.b (x int);
        \\copy bins FROM 'it''s not there.csv'
COPY bins FROM stdin;
1\t2\t'
\\.
        CREATE VIEW a.v AS SELECT other FROM a.bins;
        CREATE SCHEMA b CREATE VIEW v AS SELECT b.id FROM public.bins AS b;
        DO $$ BEGIN CREATE VIEW bins_too AS WITH bins_too AS (TABLE bins)
            SELECT other, qty FROM bins_too, a.bins; END $$;
        SET search_path = a, public;
        CREATE VIEW renamed AS SELECT x FROM b; ALTER TABLE b RENAME x TO y;""",
    )
    assert {label: sorted(extract.tables) for label, extract in extracts.items()} == {
        "a.v": ["a.bins"],
        "b.v": ["public.bins"],
        "bins_too": ["a.bins", "public.bins"],
        "a.renamed": ["a.b"],
    }
    assert {verdict_on(harness, e).answer for e in extracts.values()} <= {Answer.CORRECT, Answer.RECOMPUTED}


def test_models_that_read_one_another_are_stacked(harness, tmp_path):
    models = {
        "big.sql": 'select id from "warehouse"."marts"."staged" where qty > 1',
        "bins.sql": "select id from bins",
        "staging/staged.sql": 'select id, qty from "warehouse"."public"."bins"',
        "schema.yml/not_null_big_id.sql": "select id from big where id is null",
    }
    extracts = given(harness, tmp_path, BINS, models)
    stacks = {label: list(extract.labels.values()) for label, extract in extracts.items()}
    assert stacks == {"big": ["staged", "big"], "bins": ["bins"], "staged": ["staged"]}
    assert extracts["big"].views[-1].query == 'select id from "staged" where qty > 1'
    assert verdict_on(harness, extracts["big"]).detail == "no delta rule"


def test_a_manifest_gives_models_their_schemas_and_modes(harness, tmp_path):
    def model(name, code, **config):
        return {
            "resource_type": "model",
            "name": name,
            "alias": name,
            "schema": "marts",
            "compiled_code": code,
            "config": config,
        }

    nodes = [
        model("top", "select id from db.marts.kept join db.marts.plain using (id)", materialized="table"),
        model("kept", "select id from db.public.bins", materialized="stream_table", refresh_mode="FULL"),
        model("plain", "select id from db.public.bins", materialized="view"),
        model("inlined", "select 1", materialized="ephemeral"),
    ]
    built = f"{BINS} CREATE SCHEMA marts; CREATE TABLE marts.kept (id int);"
    extracts = given(harness, tmp_path, built, {"target/manifest.json": json.dumps({"nodes": dict(enumerate(nodes))})})
    assert sorted(extracts) == ["marts.kept", "marts.plain", "marts.top"]
    assert [(view.name, view.mode) for view in extracts["marts.top"].views] == [("kept", "FULL"), ("top", None)]
    assert list(extracts["marts.top"].tables) == ["public.bins"]


@pytest.mark.parametrize(
    ("column", "condition"),
    [
        ("jsonb", "c -> 'user' ->> 'plan' = 'gold' AND CAST(c ->> 'seats' AS int) > 70"),
        ("json", "EXISTS (SELECT FROM json_array_elements(c -> 'items') AS i WHERE i ->> 'sku' = 'X7')"),
        ("timestamptz", "c BETWEEN now() - interval '14 days' AND now() - interval '7 days'"),
        ("timestamp", "CAST(c AS time) BETWEEN '13:00' AND '13:05' OR extract(hour FROM c) = 22"),
        ("text CHECK (c IN ('p', 'q', 'r', 's', 't', 'u'))", "upper(c) > 'T'"),
        ("text[]", "'sale' = ANY (c)"),
    ],
)
def test_values_come_from_the_query_and_the_constraints(harness, tmp_path, column, condition):
    schema = f"CREATE TABLE t (id int PRIMARY KEY, c {column} NOT NULL)"
    assessment = assessed(harness, tmp_path, schema, f"SELECT id FROM t WHERE {condition}")
    said = "; ".join([assessment.detail, *assessment.notes])
    assert assessment.answer in (Answer.CORRECT, Answer.RECOMPUTED) or "its deltas were right" in said, said
    assert ("depends on the clock (now)" in said) == ("now()" in condition)


def test_triggers_defaults_and_policies_are_kept(harness, tmp_path):
    schema = f"""{BINS} CREATE TABLE log (said text DEFAULT 'by default', at timestamptz DEFAULT clock_timestamp());
        CREATE FUNCTION note() RETURNS trigger LANGUAGE plpgsql AS $$
            BEGIN INSERT INTO log DEFAULT VALUES; NEW.qty := 7; RETURN NEW; END $$;
        CREATE TRIGGER note BEFORE INSERT ON bins FOR EACH ROW EXECUTE FUNCTION note();
        ALTER TABLE bins ENABLE ROW LEVEL SECURITY; CREATE POLICY mine ON bins USING (zone = 1);
        CREATE TABLE unrelated (a int);"""
    (extract,) = given(harness, tmp_path, schema, TOTALS).values()
    probe = """INSERT INTO bins VALUES (1);
        SELECT qty, said, policyname, to_regclass('unrelated') FROM bins, log, pg_policies"""
    assert psql(harness, ";".join([*extract.setup, probe]), "-Atq").stdout == "7|by default|mine|\n"
    assert verdict_on(harness, extract).answer is Answer.RECOMPUTED  # as sample treats row security


@pytest.mark.parametrize(
    ("schema", "views", "message"),
    [
        (BINS + "\nCREATE TABLE t (a nothing)", TOTALS, 'schema.sql:3: type "nothing" does not exist'),
        (BINS + "\\i more.sql\n", TOTALS, "schema.sql:2: psql's \\i is never run"),
        (BINS, "{# it's a model #}\nSELECT id FROM {{ ref('bins') }}", "views.sql:1: this is a Jinja template"),
        (BINS + "\\! id\n", TOTALS, "schema.sql:2: psql's \\! is never run"),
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


def test_what_the_server_lacks_costs_only_the_views_that_need_it(harness, tmp_path):
    schema = f"""CREATE EXTENSION none;
        CREATE TABLE t (a none_type);
        CREATE VIEW lost AS TABLE t;
        CREATE EXTENSION citext WITH SCHEMA extensions;
        CREATE TABLE members (id uuid PRIMARY KEY DEFAULT auth.uid() REFERENCES auth.users ON DELETE SET NULL,
            mail extensions.citext DEFAULT 'kept' NOT NULL);
        CREATE POLICY own ON members TO authenticated USING (true);
        CREATE VIEW mails AS SELECT id FROM members;
        {BINS} CREATE TRIGGER hook AFTER INSERT ON bins FOR EACH ROW EXECUTE FUNCTION hosted.call_out();
        CREATE VIEW hooked AS {TOTALS};"""
    extracts = given(harness, tmp_path, schema, notes=(notes := []))
    verdicts = {label: verdict_on(harness, extract) for label, extract in extracts.items()}
    answers = {label: verdict.answer for label, verdict in verdicts.items()}
    assert answers == {"mails": Answer.RECOMPUTED, "hooked": Answer.UNTESTED, "lost": Answer.UNTESTED}
    assert 'schema.sql:2: type "none_type" does not exist' in verdicts["lost"].detail
    assert "a trigger or rule on bins is left out" in verdicts["hooked"].detail
    assert "DEFAULT 'kept'" in " ".join(extracts["mails"].setup)
    assert [int(re.search(r"schema.sql:(\d+)", note)[1]) for note in notes] == [1, 2, 5, 7, 10]


def test_the_command_checks_the_schemas_own_views(tmp_path):
    (tmp_path / "schema.sql").write_text(f"{BINS}CREATE VIEW totals AS {TOTALS};")
    clean = deltafuzz("check", "--schema", "schema.sql", "--faults", "none", cwd=tmp_path)
    assert (clean.returncode, [path.name for path in tmp_path.iterdir()]) == (0, ["schema.sql"]), clean.stderr
    assert re.search(r"totals\n +IMMEDIATE +correct over \d+ useful checks", clean.stdout)
    (tmp_path / "more.sql").write_text(
        'CREATE VIEW "../same|bug" AS SELECT zone, sum(qty) AS n FROM bins GROUP BY zone'
    )
    options = ("--schema", "schema.sql", "--schema", "more.sql", "--faults", "sum_never_null")
    faulty = deltafuzz("check", *options, "--json", "--junit", "report.xml", "--out", "out", cwd=tmp_path)
    assert faulty.returncode == 1, faulty.stderr
    lines = [json.loads(line) for line in faulty.stdout.splitlines()]
    assert [(line["view"], line["verdict"]) for line in lines] == [("totals", "wrong"), ("../same|bug", "wrong")]
    assert [path.name for path in (tmp_path / "out" / "findings").iterdir()] == [lines[1]["finding"]]
    assert {tmp_path / line["script"] for line in lines} == set((tmp_path / "out" / "views").iterdir())
    assert len(ElementTree.parse(tmp_path / "report.xml").findall(".//failure")) == 2
    assert_refused(deltafuzz("check", "--schema", "schema.sql", "--modes", "FULL", cwd=tmp_path), "has no mode")


@pytest.mark.slow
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


def test_a_view_is_wrong_because_of_its_tables_trigger(pg_trickle, tmp_path):
    table = "CREATE TABLE t (a int PRIMARY KEY, b int, c int); CREATE VIEW w AS SELECT a FROM t WHERE c = 1;"
    trigger = """CREATE FUNCTION hook() RETURNS trigger LANGUAGE plpgsql AS $$
        BEGIN UPDATE t SET b = 2 WHERE b = 1; RETURN NEW; END $$;
        CREATE TRIGGER hook AFTER INSERT ON t FOR EACH ROW EXECUTE FUNCTION hook();"""
    assert assessed(pg_trickle, tmp_path, table, mode="DIFFERENTIAL", checks=60).answer is Answer.CORRECT
    wrong = assessed(pg_trickle, tmp_path, table + trigger, mode="DIFFERENTIAL", checks=60)
    assert wrong.answer is Answer.WRONG
    assert psql(pg_trickle, wrong.explanation.script).returncode == 3


def test_a_workaround_is_the_owners_own_query_and_has_passed(pg_trickle, tmp_path):
    query = "SELECT zone, count(*) FILTER (WHERE qty > 1) AS large, sum(qty) AS total FROM bins GROUP BY zone"
    wrong = assessed(pg_trickle, tmp_path, BINS, query, "DIFFERENTIAL", checks=60)
    assert wrong.answer is Answer.WRONG and wrong.explanation.workaround
    mode = re.fullmatch(r"use (\w+) mode", wrong.explanation.workaround)
    cured = assessed(
        pg_trickle, tmp_path, BINS, wrong.explanation.cured_query or query, mode[1] if mode else "DIFFERENTIAL"
    )
    assert cured.answer in (Answer.CORRECT, Answer.RECOMPUTED)


@pytest.mark.parametrize(("options", "answer"), [((), "recomputed"), (("--trust",), "correct")])
def test_only_the_scheduler_applies_deltas_to_a_stacked_view(tmp_path, options, answer):
    require_build("pg_trickle")
    (tmp_path / "schema.sql").write_text(
        f"{BINS}CREATE MATERIALIZED VIEW big AS SELECT id, zone FROM bins WHERE qty > 1;\n"
        "CREATE MATERIALIZED VIEW zones AS SELECT zone, count(*) AS n FROM big GROUP BY zone;"
    )
    common = ("--engine", "pg_trickle", "--schema", "schema.sql", "--modes", "DIFFERENTIAL", "--checks", 3, "--json")
    lines = deltafuzz("check", *common, *options, cwd=tmp_path).stdout.splitlines()
    assert {row["view"]: row["verdict"] for row in map(json.loads, lines)} == {"big": "correct", "zones": answer}


def test_a_no_break_space_is_named_unless_it_is_in_a_literal(tmp_path):
    call = "SELECT pgtrickle.create_stream_table('v', 'SELECT ''a\xa0b''',\n refresh_mode{}=> 'FULL');"
    (file := tmp_path / "views.sql").write_text(call.format(" "))
    assert [(found.view.query, found.view.mode) for found in views_in(file)] == [("SELECT 'a\xa0b'", "FULL")]
    file.write_text(call.format("\xa0"))
    with pytest.raises(ToolError, match=r"views.sql:2: U\+00A0 only looks like a space"):
        views_in(file)
