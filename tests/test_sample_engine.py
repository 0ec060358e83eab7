"""With no fault planted, the sample engine is right or refuses."""

import pytest

from fuzzer.judge.verdict import Status
from tests.driving import verdict_of

T = "CREATE TABLE t (id int PRIMARY KEY, g int, a int); INSERT INTO t VALUES (1, 1, 5), (2, 1, NULL), (3, 2, 7);"
WRITE = "INSERT INTO t VALUES (4, 2, 100);"
SUMS = "SELECT g, sum(a) AS s, count(a) AS n FROM t GROUP BY g"


def one_column(kind, first, second, setup="", query="SELECT x FROM u"):
    table = f"{setup} CREATE TABLE u (x {kind}); INSERT INTO u VALUES ({first});"
    return table, query, f"INSERT INTO u VALUES ({second});\n-- step\nDELETE FROM u WHERE ctid = '(0,1)';"


INCREMENTAL = {
    "plain": (T, SUMS, WRITE),
    "schema": (
        f"{T} CREATE SCHEMA s; CREATE TABLE s.t (id int, a int);",
        "SELECT id, a FROM s.t",
        "INSERT INTO s.t VALUES (1, 1);",
    ),
    "two_spellings": (T, "SELECT x.id, y.a FROM t x JOIN public.t y ON x.g = y.g", WRITE),
    "column_called_partition": one_column("int", 1, 2, "CREATE TABLE p (partition int);"),
    "generated": (
        "CREATE TABLE u (x int, y int GENERATED ALWAYS AS (x * 2) STORED);",
        "SELECT sum(y) AS s FROM u",
        "INSERT INTO u VALUES (1);",
    ),
    "collation": one_column('text COLLATE "pg_c_utf8"', "'é'", "'ü'", query="SELECT upper(x) AS y FROM u"),
    "nan": one_column("numeric", "'NaN'", 1, query="SELECT sum(x) AS s FROM u"),
    "infinities": one_column("numeric", "'Infinity'", "'-Infinity'", query="SELECT sum(x) AS s FROM u"),
    "rule": (f"{T} CREATE RULE r AS ON DELETE TO t DO INSTEAD UPDATE t SET a = 0;", SUMS, "DELETE FROM t;"),
    "names_of_the_rules": (
        "CREATE TABLE new (image int, weight int, found int);",
        "SELECT new.image, weight AS i0, found FROM new",
        "INSERT INTO new VALUES (1, 2, 3);",
    ),
    "resumed": (
        f"""{T} CREATE TABLE log (n int);
        CREATE FUNCTION f() RETURNS trigger LANGUAGE plpgsql
        AS $$ BEGIN INSERT INTO log VALUES (1); RETURN NULL; END $$;
        CREATE TRIGGER f AFTER DELETE ON t EXECUTE FUNCTION f();""",
        SUMS,
        f"-- suspend v1\n{WRITE}\n-- resume v1\n-- step\nDELETE FROM t WHERE id = 1;",
    ),
    "rows_that_never_meet": (
        T,
        "SELECT 10 / (x.g - y.g + 3) AS q FROM t x JOIN t y ON x.id = y.id",
        f"UPDATE t SET g = g - 3;\n-- step\n{WRITE}",
    ),
}
RECOMPUTED = {
    "star_then_column": (T, "SELECT * FROM t", "ALTER TABLE t ADD z int DEFAULT 1; INSERT INTO t VALUES (4);"),
    "column_renamed": (T, SUMS, f"ALTER TABLE t RENAME a TO b; {WRITE}"),
    "renamed_in_a_block": (T, SUMS, f"DO $$ BEGIN ALTER TABLE t RENAME a TO b; END $$; {WRITE}"),
    "renamed_in_a_function": (
        f"{T} CREATE FUNCTION f() RETURNS void LANGUAGE sql AS $$ ALTER TABLE t RENAME a TO b $$;",
        SUMS,
        f"SELECT f(); {WRITE}",
    ),
    "table_swapped": (T, SUMS, f"ALTER TABLE t RENAME TO u; CREATE TABLE t (LIKE u); {WRITE} DELETE FROM u;"),
    "child": (f"{T} CREATE TABLE c (LIKE t); ALTER TABLE c INHERIT t;", SUMS, "INSERT INTO c VALUES (9, 9, 9);"),
    "later_child": (T, SUMS, "CREATE TABLE c () INHERITS (t); INSERT INTO c VALUES (9, 9, 9);"),
    "parent": (f"{T} CREATE TABLE p (id int); ALTER TABLE t INHERIT p;", SUMS, "DELETE FROM p;"),
    "system_column": (T, "SELECT id, tableoid::regclass::text AS name FROM t", WRITE),
    "whole_row": (T, "SELECT count(t) AS n FROM t", WRITE),
    "row_counted": (T, "SELECT count((g, a)) AS n FROM t", WRITE),
    "row_security": (
        f"""{T} CREATE TABLE allowed (g int); CREATE POLICY p ON t USING (g IN (SELECT g FROM allowed));
        ALTER TABLE t ENABLE ROW LEVEL SECURITY, FORCE ROW LEVEL SECURITY;""",
        SUMS,
        "INSERT INTO allowed VALUES (1);",
    ),
    "citext": one_column("citext", "'b'", "'c'", "CREATE EXTENSION citext;", "SELECT x FROM u WHERE x = 'C'"),
    "domain": one_column("d", 1, 2, "CREATE DOMAIN d AS int NOT NULL;"),
    "float_sum": one_column("real", 16777216, 0.1, query="SELECT sum(x) AS s FROM u"),
    "interval_sum": one_column("interval", "'1 month'", "'1 day'", query="SELECT sum(x) AS s FROM u"),
    "few_digits": one_column("float8", 0.1, "1 / 3.0", "SET extra_float_digits = -10;", "SELECT x * 1e9 AS y FROM u"),
    "date_style": (*one_column("date", "'2020-01-02'", "")[:2], "SET DateStyle = 'SQL, DMY'; DELETE FROM u;"),
    "search_path": (
        f"{T} CREATE SCHEMA s; CREATE TABLE s.t (LIKE t);",
        SUMS,
        f"SET search_path = s, public; {WRITE} DELETE FROM public.t WHERE id = 1;",
    ),
    "temporary_twin": (T, SUMS, f"CREATE TEMP TABLE t (LIKE t); {WRITE} DELETE FROM public.t WHERE id = 1;"),
    "rollup": (T, "SELECT g, count(*) AS n FROM t GROUP BY g, ROLLUP (a)", WRITE),
    "ordered_sum": (T, "SELECT sum(a ORDER BY id) AS s FROM t", WRITE),
    "plain_view": (f"{T} CREATE VIEW w AS SELECT g FROM t;", "SELECT g FROM w", WRITE),
    "dropped_and_made_again": (T, SUMS, f"DROP TABLE v1; {WRITE}\n-- create v1\n{SUMS};\n-- step\nDELETE FROM t;"),
}
REFUSED = {
    "hidden_prefix": (T, "SELECT a AS __sample_a FROM t", WRITE),
    "hidden_prefix_by_star": ("CREATE TABLE u (__sample_count int);", "SELECT * FROM u", "INSERT INTO u VALUES (1);"),
    "system_name": (T, "SELECT a AS xmin FROM t", WRITE),
    "helper_name": (f"{T} CREATE TABLE v1__state (a int);", SUMS, WRITE),
}


def result_of(harness, setup, query, steps):
    verdict = verdict_of(harness, f"-- setup\n{setup}\n-- view v1\n{query};\n-- step\n{steps}")
    return verdict.views["v1"]


@pytest.mark.parametrize("name", [*INCREMENTAL, *RECOMPUTED])
def test_it_is_right(harness, name):
    result = result_of(harness, *(INCREMENTAL | RECOMPUTED)[name])
    assert result.status is Status.PASSED, result
    assert name in RECOMPUTED or result.checks[-1].upkeep.applied_delta


@pytest.mark.parametrize("name", REFUSED)
def test_it_refuses(harness, name):
    assert result_of(harness, *REFUSED[name]).status is Status.REFUSED


def test_dropping_a_view_spares_one_with_a_longer_name(harness):
    verdict = verdict_of(
        harness, f"-- setup\n{T}\n-- view v\n{SUMS};\n-- view v__2\n{SUMS};\n-- step\n-- drop v\n{WRITE}"
    )
    assert verdict.views["v__2"].status is Status.PASSED
