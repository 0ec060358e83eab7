"""Values are equal when their type says so, and `replay`, repro.sql and the exports all ask the same question."""

from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from fuzzer.backends.postgres.harness import PgHarness
from fuzzer.engines.base import Engine
from fuzzer.generate.grammar import catalogue
from fuzzer.generate.values import literal
from fuzzer.judge.examine import examine
from fuzzer.judge.isolate import judge
from fuzzer.judge.large import Large, trace_without_rows
from fuzzer.judge.verdict import Kind
from fuzzer.report.regression import Subject, comparisons_of
from fuzzer.report.repro import repro_sql
from tests.driving import case_of, psql


class Holding(Engine):
    """Its last view holds the rows of a query of the test's choosing, in the types of the view's own."""

    name, modes, hidden_prefix, count_column = "holding", ("IMMEDIATE",), "__held_", "__held_count"

    def __init__(self, rows):
        self.rows = rows

    def create_sql(self, case, view, mode):
        if view != case.all_views[-1]:
            return [f"CREATE TABLE {view.name} AS {view.query}"]
        return [f"CREATE TABLE {view.name} AS {view.query} WITH NO DATA", f"INSERT INTO {view.name} {self.rows}"]

    def drop_sql(self, name):
        return f"DROP TABLE {name}"


@pytest.fixture(scope="module")
def holding(harness):
    return PgHarness(Holding(""), harness.sandbox)


def outcome(holding, setup, query, rows):
    """The verdict, once the exported test and repro.sql have been found to agree with it."""
    holding.engine.rows = rows
    case = case_of(f"{setup};\n-- view v1\n{query}")
    verdict = examine(holding, case)
    if verdict.outcome != "skip":
        subject = Subject(holding.engine, case, "test", "title", None, comparisons_of(holding.plain, case, ""))
        found = psql(holding, ";".join(item.sql for item in subject.script()), "-Atq")
        assert (found.returncode, bool(found.stdout)) == (0, verdict.outcome == "fail"), found.stderr
    for failure in verdict.failures:
        assert "v1 has wrong rows" in psql(holding, repro_sql(holding.engine, case, failure, "title", True)).stderr
        assert psql(holding, repro_sql(Holding(query), case, failure, "title", True)).returncode == 0
    return verdict.outcome


def stored(holding, kind, right, held, prelude=""):
    setup = f"{prelude}CREATE TABLE t (x {kind}); INSERT INTO t VALUES ({right})"
    return outcome(holding, setup, "SELECT x FROM t", f"VALUES ({held})")


@pytest.mark.parametrize(
    ("kind", "right", "held", "result"),
    [
        ("jsonb", "NULL", "'null'", "fail"),
        ("json", "NULL", "'null'", "fail"),
        ("jsonb", "'[1]'", "'[true]'", "fail"),
        ("jsonb", "'[1.0]'", "'[1]'", "pass"),
        ("json", "'{\"a\":1}'", "'{ \"a\": 1 }'", "pass"),
        ("jsonb", "CAST(repeat('[', 2000) || repeat(']', 2000) AS jsonb)", "CAST(repeat('9', 5000) AS jsonb)", "fail"),
        ("interval", "'1 day'", "'24 hours'", "pass"),
        ("interval", "'1 year'", "'365 days'", "fail"),
        ("interval", "'infinity'", "'infinity'", "pass"),
        ("int[]", "'{1,2}'", "'[0:1]={1,2}'", "fail"),
        ("bpchar", "'a'", "'a '", "pass"),
        ("text", "'a'", "'a '", "fail"),
        ("numeric", "1.0", "1.00", "pass"),
        ("numeric(20,8)", "0.00000099", "0.00000001", "fail"),
        ("numeric", "0.33333333333333333333", "0.33333333333333333334", "fail"),
        ("float8", "0.3", "0.30000000000000004", "fail"),
        ("float8", "'NaN'", "'NaN'", "pass"),
        ("point[]", "'{\"(1,2)\"}'", "'{\"(1,3)\"}'", "fail"),
    ],
)
def test_a_stored_value_is_compared_by_its_type(holding, kind, right, held, result):
    assert stored(holding, kind, right, held) == result


@pytest.mark.parametrize(
    ("kind", "prelude"),
    [
        ("citext", "CREATE EXTENSION citext;"),
        ("text COLLATE ci", "CREATE COLLATION ci (provider = icu, locale = 'und-u-ks-level2', deterministic = false);"),
    ],
)
def test_letter_case_counts_only_where_the_type_says_so(holding, kind, prelude):
    assert [stored(holding, kind, "'b'", held, prelude) for held in ("'B'", "'c'")] == ["pass", "fail"]


@pytest.mark.parametrize(
    ("kind", "query", "held", "result"),
    [
        ("real", "SELECT sum(x) AS s FROM t", "3.0000005", "pass"),
        ("real", "SELECT sum(x) AS s FROM t", "3.001", "fail"),
        ("real", "SELECT s * 2.0 AS s FROM (SELECT sum(x) AS s FROM t) q", "6.000001", "pass"),
        ("real", "SELECT max(x) AS s FROM t", "2.0000005", "fail"),
        ("float8", "SELECT * FROM total", "3.0000000000001", "pass"),
        ("float8", "SELECT * FROM total", "3.0000005", "fail"),
        ("float8", "SELECT sum(x) * 1e-30 AS s FROM t", "4e-30", "fail"),
        ("float8", "SELECT sum(x) AS s FROM t", "'Infinity'", "fail"),
        ("numeric", "SELECT sum(x) AS s FROM t", "3.0000000000001", "fail"),
        ("int", "SELECT avg(x) / 9 AS s FROM t", "0.166666666666666", "pass"),
        ("int", "SELECT avg(x) / 9 AS s FROM t", "0.1666667", "fail"),
    ],
)
def test_only_inexact_arithmetic_has_a_tolerance(holding, kind, query, held, result):
    setup = f"CREATE TABLE t (x {kind}); INSERT INTO t VALUES (1), (2); CREATE VIEW total AS SELECT sum(x) AS s FROM t"
    assert outcome(holding, setup, query, f"VALUES ({held})") == result


def test_near_rows_pair_off_whatever_their_order(holding):
    setup = "CREATE TABLE t (g int, x float8, y float8); INSERT INTO t VALUES (1, 0.3, 1), (2, 0.30000000000000004, 2)"
    query = "SELECT sum(x) AS x, sum(y) AS y FROM t GROUP BY g"
    assert outcome(holding, setup, query, "VALUES (0.30000000000000004, 1), (0.3, 2)") == "pass"
    assert outcome(holding, setup, query, "VALUES (0.30000000000000004, 1), (0.3, 1)") == "fail"


def test_many_wrong_floats_are_counted(holding):
    holding.engine.rows = "SELECT x + 0.5 FROM t"
    text = "CREATE TABLE t AS SELECT generate_series(1, 5000)::float8 AS x;\n-- view v1\nSELECT x / 1 AS q FROM t"
    (failure,) = examine(holding, case_of(text)).failures
    assert (failure.kind, failure.message) == (Kind.MISMATCH, "wrong rows: 5000 missing, 5000 extra")


GROUPS = "CREATE TABLE t (id int, g int, a int); INSERT INTO t VALUES (1, 1, 5), (2, 1, 6), (3, 2, 7)"
LISTED = (
    "SELECT g, sum(a) AS s, array_agg(id) AS ids, string_agg('n' || id, ',') AS names FROM t WHERE g = 1 GROUP BY g"
)


@pytest.mark.parametrize(
    ("query", "held", "result"),
    [
        (LISTED, "(1, 11, '{2,1}', 'n2,n1')", "skip"),
        (LISTED, "(1, 12, '{2,1}', 'n2,n1')", "fail"),
        (LISTED, "(1, 11, '{2}', 'n2,n1')", "fail"),
        (LISTED, "(1, 11, '{2,1}', 'n2,n3')", "fail"),
        ("SELECT id, g FROM t ORDER BY g LIMIT 1", "(2, 1)", "skip"),
        ("SELECT id, g FROM t ORDER BY g LIMIT 1", "(3, 2)", "fail"),
        ("SELECT id, g FROM t ORDER BY g LIMIT 1", "(1, 1), (2, 1)", "fail"),
        ("SELECT id, row_number() OVER (ORDER BY g) AS n FROM t", "(1, 2), (2, 1), (3, 3)", "skip"),
        ("SELECT id, row_number() OVER (ORDER BY g) AS n FROM t", "(1, 2), (2, 1), (4, 3)", "fail"),
        ("SELECT id FROM (SELECT id, row_number() OVER (ORDER BY g) AS n FROM t) q WHERE n = 1", "(2)", "skip"),
        ("SELECT max(a) AS m, random() AS r FROM t", "(7, 0.5)", "skip"),
        ("SELECT max(a) AS m, random() AS r FROM t", "(6, 0.5)", "fail"),
        ("SELECT id FROM t WHERE random() < 0.999999", "(1)", "skip"),
    ],
)
def test_an_excuse_covers_only_what_it_explains(holding, query, held, result):
    holding.engine.rows = f"VALUES {held}"
    case = case_of(f"{GROUPS};\n-- view v0\nSELECT id FROM t\n-- view v1\n{query}")
    verdict = examine(holding, case)
    assert verdict.outcome == result
    for failure in verdict.failures:
        assert psql(holding, repro_sql(holding.engine, case, failure, "title", True)).returncode == 3
        assert psql(holding, repro_sql(Holding(query), case, failure, "title", True)).returncode == 0


@pytest.mark.parametrize(("step", "held", "result"), [("textcat", "'ba'", "skip"), ("text_larger", "'a'", "fail")])
def test_an_aggregate_of_ones_own_is_excused_only_if_it_depends_on_order(holding, step, held, result):
    setup = "CREATE TABLE t (a text); INSERT INTO t VALUES ('a'), ('b');"
    setup += f"CREATE AGGREGATE own(text) (sfunc = {step}, stype = text)"
    assert outcome(holding, setup, "SELECT own(a) FROM t", f"VALUES ({held})") == result


def test_a_sum_that_cancels_is_no_finding(holding):
    setup = "CREATE TABLE t (x float8); INSERT INTO t VALUES (0.1), (0.2), (-0.3)"
    assert outcome(holding, setup, "SELECT sum(x) AS s FROM t", "SELECT sum(x ORDER BY x) FROM t") == "skip"


def test_a_view_is_judged_after_its_source_is_renamed(holding):
    holding.engine.rows = "VALUES (5), (6), (7)"
    case = case_of(f"{GROUPS};\n-- view v1\nSELECT a FROM t\n-- step\nALTER TABLE t RENAME a TO b; DELETE FROM t")
    (failure,) = examine(holding, case).failures
    assert "v1 has wrong rows" in psql(holding, repro_sql(holding.engine, case, failure, "title", True)).stderr
    assert psql(holding, repro_sql(Holding("SELECT 1 WHERE false"), case, failure, "title", True)).returncode == 0
    harmless = replace(case, steps=(replace(case.steps[0], actions=case.steps[0].actions[:1]),))
    assert examine(holding, harmless).outcome == "pass"


def test_a_statement_that_only_a_plain_view_would_stop_is_no_finding(holding):
    holding.engine.rows = "SELECT a FROM t"
    verdict = examine(holding, case_of(f"{GROUPS};\n-- view v1\nSELECT a FROM t\n-- step\n-- fails\nDROP TABLE t"))
    assert (verdict.outcome, "a plain view depends" in verdict.reasons[0]) == ("skip", True)


def generated_values():
    known, names = catalogue(), {"float": "float8", "int": "bigint"}
    values = {names.get(kind, kind): list(map(literal, listed)) for kind, listed in known.values.items()}
    for by_kind in known.awkward.values():
        for kind, listed in by_kind.items():
            values[names.get(kind, kind)] += listed
    return values | known.unread_types


@pytest.mark.parametrize("kind", generated_values())
@settings(derandomize=True, database=None, max_examples=4, deadline=None)
@given(st.data())
def test_every_type_of_the_generator_is_compared_as_its_values_print(holding, kind, data):
    values = st.sampled_from([*generated_values()[kind], "NULL"]).map(lambda value: f"(CAST({value} AS {kind}))")
    right = data.draw(st.lists(values, min_size=1, max_size=3))
    held = data.draw(st.permutations(right).flatmap(lambda same: st.just(same) | values.map(lambda v: [*same[1:], v])))
    printed = (
        "CAST(trim_scale(x) AS text)"
        if kind == "numeric"
        else "CAST(x + 0 AS text)"
        if kind == "float8"
        else "CAST(x AS text)"
    )
    one, other = (
        holding.sandbox.as_superuser(f"SELECT {printed} FROM (VALUES {', '.join(rows)}) v(x) ORDER BY 1").rows
        for rows in (right, held)
    )
    setup = f"CREATE TABLE t (x {kind}); INSERT INTO t VALUES {', '.join(right)}"
    assert outcome(holding, setup, "SELECT x FROM t", f"VALUES {', '.join(held)}") == (
        "pass" if one == other else "fail"
    )


def test_either_of_two_equal_values_may_stand_for_a_group_though_only_a_small_case_shows_it(holding):
    setup = "CREATE TABLE t (x numeric); INSERT INTO t VALUES (1.0), (1.00)"
    query = "SELECT CAST(x AS text) AS shown FROM t GROUP BY x"
    assert outcome(holding, setup, query, "VALUES ('1.00')") == "skip"
    case = case_of(f"{setup};\n-- view v1\n{query}")
    assert judge(holding.subject, case, trace_without_rows(case), 5, reader=Large()).outcome == "fail"
