"""Seeded property tests of the parsers, the transaction model, the comparison and the shrinker."""

from collections import Counter

import pytest
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, rule, run_state_machine_as_test

from fuzzer.case.format import parse_case, render_case
from fuzzer.case.model import Case, Create, Drop, InjectedFault, Manage, Reconnect, Refresh, Statement, Step, View
from fuzzer.case.script import statements
from fuzzer.case.transactions import Ledger
from fuzzer.errors import ToolError
from fuzzer.judge.examine import examine
from fuzzer.oracle.bags import Bag
from fuzzer.shrink.problem import Problem
from fuzzer.shrink.shrinker import narrow, polish, reduce
from fuzzer.sql.connection import SqlError
from fuzzer.sql.difference import Column, Comparison
from fuzzer.sql.lexer import quote_body, quote_name, quote_text, tokens
from tests.driving import with_faults


def seeded(examples, **more):
    allowed = [HealthCheck.too_slow, HealthCheck.function_scoped_fixture]
    return settings(
        derandomize=True, database=None, deadline=None, max_examples=examples, suppress_health_check=allowed, **more
    )


@pytest.fixture
def postgres(harness):
    with harness.plain.session(Case((), ()), 10) as session:
        yield session.main


MARKS = ["'", '"', "$", "$$", "$q$", ";", "\\", "--", "/*", "*/", "\n", "\r", " ", "(", ")", "E", "1", "-- step\n"]
characters = st.characters(exclude_characters="\0", exclude_categories=["Cs"])
texts = st.lists(st.sampled_from(MARKS) | characters, max_size=6).map("".join)
queries = texts.map(lambda text: f"SELECT {quote_text(text)}, {quote_body(text)}")
connections = st.integers(1, 3)
actions = st.one_of(
    st.builds(Statement, queries, st.booleans(), connection=connections),
    st.builds(Statement, st.just("COPY t FROM STDIN"), copy_rows=st.just((' 1,"a b" ', "", "2,"))),
    st.builds(Refresh, connections),
    st.builds(Reconnect, connections),
    st.builds(Drop, st.just("v1"), connections),
    st.builds(Create, st.builds(View, st.just("v2"), queries, st.sampled_from([None, "FULL"])), connections),
    st.builds(Create, st.builds(View, st.just("v1"), queries), connections, st.just(True)),
    st.builds(Manage, st.sampled_from(["suspend", "resume", "repair"]), st.just("v1"), connection=connections),
    st.builds(Manage, st.just("switch"), st.just("v1"), st.just("IMMEDIATE"), connections),
    st.builds(InjectedFault, st.sampled_from(["cancel", "kill", "crash"]), connections),
)
steps = st.builds(Step, st.lists(actions, max_size=4).map(tuple), st.sampled_from([(), ("v1",)]))


@seeded(100)
@given(st.lists(queries, max_size=2), queries, st.lists(steps, max_size=3))
def test_a_written_case_reads_back_the_same(setup, query, stream):
    case = Case(tuple(setup), (View("v1", query),), tuple(stream), (("engine", "sample"),))
    assert parse_case(render_case(case)) == case


DIRECTIVES = [
    "setup",
    "view v1",
    "view",
    "step",
    "step 2: x",
    "fails",
    "refresh",
    "create: v2",
    "alter: v1",
    "drop: v1",
    "skip: v1",
    "copy: 1",
    "switch: v1",
    "switch: v1 FULL",
    "connection: 2",
    "connection: x",
    "mode: full",
    "kill backend",
]
lines = st.sampled_from([*(f"-- {text}" for text in DIRECTIVES), "SELECT 1;", "SELECT 1", "COPY t FROM STDIN;"])
# As in psql, a parenthesis that never closes takes in the statements after it.
balanced = texts.filter(lambda text: not set(text) & set("(["))


@seeded(100)
@given(st.sampled_from(["", "-- view v1\nSELECT 1;\n-- step\n"]), st.lists(lines | balanced, max_size=6))
def test_any_text_is_refused_with_its_line_or_read_as_a_case_that_can_be_written(start, rest):
    try:
        case = parse_case(start + "\n".join(rest), "file")
    except ToolError as refusal:
        assert str(refusal).split(":")[1].isdigit()
    else:
        assert parse_case(render_case(case)) == case


@seeded(100)
@given(texts)
def test_tokens_cover_any_text(text):
    assert "".join(token.text for token in tokens(text)) == text


@seeded(60)
@given(texts.filter(bool))
def test_postgres_and_the_lexer_read_back_what_was_quoted(postgres, text):
    result = postgres.execute(f"SELECT {quote_text(text)}, {quote_body(text)} AS {quote_name(text)}")
    assert (result.rows, result.columns[1][0]) == ([(text, text)], text)
    assert [token.name for token in tokens(quote_name(text))] == [text]


gaps = st.sampled_from([" ", "\n", "/* ; ' /* $$ */ \" */", "-- ; ' /*\n", "-- ;\r\n", "-- '\r"])
escaped = texts.map(lambda text: "E'" + text.replace("\\", "\\\\").replace("'", "\\'") + "'")
selects = st.builds("SELECT{}{}{}".format, gaps, texts.map(quote_text) | texts.map(quote_body) | escaped, gaps)


@seeded(80)
@given(st.lists(selects, min_size=1, max_size=3), gaps)
def test_a_script_splits_into_statements_that_mean_the_same_to_postgres(postgres, written, gap):
    pieces = [piece.text for piece in statements(f";{gap}".join(written), "file")]
    assert [postgres.execute(sql).rows for sql in pieces] == [postgres.execute(sql).rows for sql in written]


def test_the_ledger_keeps_what_postgres_keeps(postgres):
    class Transactions(RuleBasedStateMachine):
        def __init__(self):
            super().__init__()
            self.ledger, self.written = Ledger(), 0
            postgres.execute("CREATE TABLE log (n int)")

        def run(self, sql):
            try:
                postgres.execute(sql)
            except SqlError:
                self.ledger.record(Statement(sql, fails=True))
            else:
                self.ledger.record(Statement(sql))

        @rule()
        def write(self):
            self.written += 1
            self.run(f"INSERT INTO log VALUES ({self.written})")

        @rule()
        def fail(self):
            self.run("INSERT INTO log VALUES (1 / 0)")

        @rule(sql=st.sampled_from(["BEGIN", "start transaction", "BEGIN ISOLATION LEVEL READ COMMITTED"]))
        def begin(self, sql):
            self.run(sql)

        @rule(
            word=st.sampled_from(["COMMIT", "END", "ROLLBACK", "abort work"]),
            chain=st.sampled_from(["", "AND CHAIN", "AND NO CHAIN"]),
        )
        def end(self, word, chain):
            self.run(f"{word} {chain}")

        @rule(
            command=st.sampled_from(["SAVEPOINT", "SAVEPOINT", "RELEASE", "ROLLBACK TO", "ROLLBACK WORK TO SAVEPOINT"]),
            name=st.sampled_from(["a", "A", '"A"', "chain"]),
        )
        def savepoint(self, command, name):
            self.run(f"{command} {name}")

        @invariant()
        def agrees(self):
            assert (self.ledger.begun_at is None, self.ledger.aborted) == (postgres.idle, postgres.aborted)
            if not postgres.aborted:
                kept = [f"INSERT INTO log VALUES ({n})" for (n,) in postgres.execute("TABLE log ORDER BY n").rows]
                assert [action.sql for action in self.ledger.surviving] == kept

        def teardown(self):
            postgres.execute("ROLLBACK")
            postgres.execute("DROP TABLE log")

    run_state_machine_as_test(Transactions, settings=seeded(40, stateful_step_count=30))


bags = st.lists(st.tuples(st.sampled_from([None, 0, 1]), st.sampled_from([None, "", "a"])), max_size=4)


def query_for(rows, types=("int", "text")):
    cells = (("NULL" if value is None else f"'{value}'" for value in row) for row in [(None, None), *rows])
    values = (", ".join(f"CAST({cell} AS {kind})" for cell, kind in zip(row, types, strict=True)) for row in cells)
    return f"VALUES ({'), ('.join(values)}) OFFSET 1"


@seeded(80)
@given(bags, bags, bags, st.randoms(use_true_random=False))
def test_both_comparisons_find_exactly_the_difference_of_two_bags(postgres, shared, missing, extra, rng):
    expected, actual = shared + missing, rng.sample(shared + extra, len(shared + extra))
    surplus = Counter(expected)
    surplus.subtract(actual)
    comparison = Comparison(query_for(expected), query_for(actual), (Column("a"), Column("b")))
    found = {tuple(row): count for count, *row in postgres.execute(comparison.difference()).rows}
    assert found == {row: count for row, count in surplus.items() if count}
    assert Bag(expected).same(Bag(actual)) == (not found)


numbers = st.sampled_from([None, 0.0, 1.0, -1.0, 2.5, 1e300, 1e-300, float("inf"), float("-inf"), float("nan")])


@seeded(60)
@given(st.lists(st.tuples(numbers, numbers), max_size=4), st.sampled_from([1 - 1e-12, 1 + 1e-12, 1.001]))
def test_a_tolerance_forgives_rounding_and_nothing_more(postgres, rows, factor):
    scaled = [tuple(value and value * factor for value in row) for row in rows]
    queries = (query_for(side, ("float8", "float8")) for side in (rows, scaled))
    comparison = Comparison(*queries, (Column("a", tolerance=1e-9), Column("b", tolerance=1e-9)))
    differs = factor == 1.001 and repr(rows) != repr(scaled)
    assert bool(postgres.execute(comparison.difference()).rows) == differs


@pytest.fixture
def faulty(harness):
    return with_faults(harness, "truncate_ignored")


HARMLESS = ["UPDATE t SET a = a + 1", "INSERT INTO t VALUES (3, 3)", "DELETE FROM t WHERE a = 2"]


@seeded(3, phases=[Phase.generate])
@given(
    st.lists(st.tuples(st.integers(1, 3), st.integers(1, 3)), min_size=1, max_size=3),
    st.sampled_from(["SELECT a, b FROM t", "SELECT b, count(*) AS n FROM t WHERE a > 0 GROUP BY b"]),
    st.lists(st.sampled_from(HARMLESS), max_size=3),
)
def test_a_shrunk_case_still_fails_and_is_no_larger(faulty, rows, query, changes):
    setup = ("CREATE TABLE t (a int, b int)", f"INSERT INTO t VALUES (9, 9), {', '.join(map(str, rows))}")
    case = Case(setup, (View("v1", query),), tuple(Step((Statement(sql),)) for sql in [*changes, "TRUNCATE t"]))
    problem = Problem(faulty, case, examine(faulty, case).failures[0])
    narrow(problem)
    reduce(problem)
    polish(problem)
    shrunk = problem.case
    assert examine(faulty, shrunk).failures
    assert len(shrunk.setup) + len(list(shrunk.actions())) <= 3
    assert len(render_case(shrunk)) <= len(render_case(case))
