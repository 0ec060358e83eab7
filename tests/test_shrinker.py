"""What cases shrink to, and that one bug gets one ID however it is dressed."""

from itertools import islice
from random import Random

import pytest

from fuzzer.backends.postgres.harness import PgHarness
from fuzzer.campaign.messages import Report
from fuzzer.case.format import load_case, parse_case
from fuzzer.case.tables import relations_of
from fuzzer.engines.registry import load_engine
from fuzzer.engines.sample.engine import Sample
from fuzzer.findings.resolver import Resolver
from fuzzer.findings.triage_queue import TriageQueue, findings_in
from fuzzer.generate.cases import Generator
from fuzzer.generate.workload import load_workload
from fuzzer.judge.examine import examine
from fuzzer.judge.verdict import Failure, Kind, Subject
from fuzzer.shrink import clause_edits, row_passes, stream_passes, structure_edits, swap_edits, table_passes
from fuzzer.shrink.edits import edited
from fuzzer.shrink.problem import Problem
from fuzzer.shrink.shrinker import polish
from fuzzer.shrink.stream_passes import without_runs
from fuzzer.sql.dialect import parse
from tests.benchmarks.disguises import combined, padded
from tests.driving import KNOWN_BUGS, SUM_BUG, case_of, with_faults
from tests.test_judge import BINS, COUNTS

# Users' triage.toml files name findings by ID. These are all the known bugs of pg_ivm, and pg_trickle's quickest.
KNOWN_IDS = {
    "pg_ivm/drop_after_maintenance": "f30dd041b7",
    "pg_ivm/exists_table_reused": "4b6ec262b3",
    "pg_ivm/minmax_self_join_group_vanishes": "49c2d4acdb",
    "pg_ivm/noop_update_self_join": "d8fa15539a",
    "pg_ivm/numeric_scale_update": "c5e2e5fdf3",
    "pg_ivm/outer_join_distinct_ghost_row": "88c6054b94",
    "pg_ivm/outer_join_padded_multiplicity": "9c4cf41677",
    "pg_trickle/deferred_primary_key": "409228cc74",
    "pg_trickle/distinct_with_alias": "3ceac96694",
    "pg_trickle/drop_partition": "1dc3faae0f",
    "pg_trickle/nested_aggregate_new_group": "23d1e5f3b1",
    "pg_trickle/scalar_max_of_cte": "02c999f1f2",
    "pg_trickle/setop_all_multiplicity": "6f1bbbdfdc",
    "pg_trickle/setting_breaks_writes": "64810f633f",
    "pg_trickle/sum_last_nonnull": "27d85af27a",
    "pg_trickle/union_all_by_name": "dd9357a189",
}
TRUNCATE_BUG = BINS + "-- view v1\nSELECT id, qty FROM bins WHERE zone = 1\n-- step\nTRUNCATE bins"
CLUTTERED = """
SET work_mem = '8MB';
CREATE TABLE "Zones" (zone int PRIMARY KEY, label text NOT NULL);
CREATE TABLE bins (id int PRIMARY KEY, zone int REFERENCES "Zones", qty numeric(9, 2) CHECK (qty > 0), note text);
CREATE INDEX ON bins (zone);
INSERT INTO "Zones" VALUES (1, 'north'), (2, 'south'), (3, 'east');
INSERT INTO bins SELECT g, 2 + g % 2, g, 'x' FROM generate_series(10, 400) g;
-- view other
SELECT label FROM "Zones";
-- view totals
SELECT z.label, count(*) AS n, sum(b.qty * 2) AS total FROM bins b JOIN "Zones" z ON z.zone = b.zone
WHERE b.id > 0 OR b.note IS NULL GROUP BY z.label;
-- step
INSERT INTO bins VALUES (1, 1, 5, 'a'), (2, 1, 6, 'b');
-- step
BEGIN; UPDATE bins SET note = 'y' WHERE id > 300; COMMIT;
-- step
MERGE INTO bins USING (VALUES (1), (2)) s(id) ON bins.id = s.id WHEN MATCHED THEN UPDATE SET qty = NULL;
"""


def shrunk(harness, case, most=1):
    case = harness.prepare(case, "test")
    return list(islice(findings_in(harness, case, examine(harness, case).failures), most))


def test_everything_shrinks_together(harness):
    (finding,) = shrunk(with_faults(harness, "sum_never_null"), case_of(CLUTTERED))
    case = parse_case(finding.files["case.sql"])
    assert case.setup[0] == "CREATE TABLE t1 (a int)"
    assert [view.query for view in case.views] == ["SELECT sum(a) AS c1 FROM t1"]
    assert len(case.setup) + len(list(case.actions())) <= 3
    assert finding.record.probes < 150
    assert "MERGE INTO bins" in finding.files["original.sql"]


def test_the_report_says_what_is_needed_and_what_passes(harness):
    (finding,) = shrunk(with_faults(harness, "truncate_ignored"), case_of(TRUNCATE_BUG))
    assert finding.record.title == "Planted fault: A plain SELECT has a row too many after TRUNCATE"
    nearest = finding.files["issue.md"].partition("**Workaround:**")[2]
    assert "```diff" in nearest and nearest.count("\n-") in (1, 2)


@pytest.mark.parametrize("text", [SUM_BUG, TRUNCATE_BUG], ids=["sum", "truncate"])
def test_an_id_survives_padding_and_shrinking_again(harness, text):
    faulty = with_faults(harness, "sum_never_null,truncate_ignored")
    (plain,) = shrunk(faulty, case_of(text))
    (disguised,) = shrunk(faulty, padded(case_of(text), Random(1)))
    (again,) = shrunk(faulty, parse_case(plain.files["case.sql"]))
    assert plain.record.id == disguised.record.id == again.record.id


def test_two_bugs_in_two_views(harness):
    faulty = with_faults(harness, "sum_never_null,truncate_ignored")
    alone = {shrunk(faulty, case_of(text))[0].record.id for text in (SUM_BUG, TRUNCATE_BUG)}
    assert alone == {"7a7b0765d0", "a8cf182946"}
    assert alone <= {f.record.id for f in shrunk(faulty, combined(case_of(SUM_BUG), case_of(TRUNCATE_BUG)), 4)}


def test_a_bug_behind_another_in_one_view(harness):
    text = SUM_BUG.replace("AS total", "AS total, count(*) AS n") + "-- step\nINSERT INTO bins VALUES (3, NULL, 1)"
    findings = shrunk(with_faults(harness, "sum_never_null,null_group_errors"), case_of(text), 4)
    assert [(f.record.kind, f.record.id) for f in findings] == [("mismatch", "7a7b0765d0"), ("error", "a5fa2d9818")]


def test_a_failure_that_comes_and_goes_is_kept_as_unstable(harness):
    class Moody(Sample):
        runs = 0

        def create_sql(self, case, view, mode):
            self.runs += 1
            self.faults = frozenset(["sum_never_null"] if self.runs % 3 == 1 else [])
            return super().create_sql(case, view, mode)

    (finding,) = shrunk(PgHarness(Moody(frozenset()), harness.sandbox), case_of(SUM_BUG))
    assert not finding.record.stable
    assert "unstable" in finding.files["issue.md"]
    assert shrunk(with_faults(harness, "sum_never_null"), case_of(SUM_BUG))[0].record.stable


def test_a_steady_failure_is_not_shrunk_to_one_that_comes_and_goes(harness):
    class SureWithThreeColumns(Sample):
        runs = 0

        def create_sql(self, case, view, mode):
            self.runs += 1
            is_sure = case.setup[0].count(",") == 2
            self.faults = frozenset(["sum_never_null"] if is_sure or self.runs % 3 else [])
            return super().create_sql(case, view, mode)

    moody = PgHarness(SureWithThreeColumns(frozenset()), harness.sandbox)
    (finding,) = shrunk(moody, case_of(SUM_BUG))
    assert all(examine(moody, parse_case(finding.files["case.sql"])).failures for _ in range(3))
    assert not finding.record.stable


def test_a_key_that_the_shrinker_added_is_taken_out_again(harness):
    faulty = with_faults(harness, "null_group_errors")
    text = "CREATE TABLE bins (qty int);\n-- view v1\nSELECT bins.qty FROM bins GROUP BY bins.qty\n"
    case = faulty.prepare(case_of(text + "-- step\nINSERT INTO bins VALUES (NULL)"), "test")
    problem = Problem(faulty, case, examine(faulty, case).failures[0])
    assert problem.apply(table_passes.ordinary_keys)
    polish(problem)
    assert problem.case.setup == ("CREATE TABLE t1 (a int)",)


def test_a_rollback_stays_only_where_the_bug_needs_it(harness):
    text = COUNTS + "BEGIN; SAVEPOINT p; DELETE FROM bins WHERE id = 1; ROLLBACK TO p; COMMIT"
    (leak,) = shrunk(with_faults(harness, "rollback_leaks"), case_of(text))
    assert (leak.record.kind, leak.record.id) == ("rollback", "5d3a725245")
    (finding,) = shrunk(with_faults(harness, "sum_never_null"), case_of(SUM_BUG + "BEGIN; DELETE FROM bins; ROLLBACK"))
    assert "ROLLBACK" not in finding.files["case.sql"]


@pytest.mark.parametrize(
    ("editor", "before", "after"),
    [
        (
            structure_edits.take_part,
            "SELECT a.id FROM bins a WHERE a.id IN (SELECT b.qty FROM bins b)",
            "SELECT b.qty FROM bins AS b",
        ),
        (
            structure_edits.drop_sources,
            "SELECT b.zone FROM bins a JOIN bins b ON a.id = b.zone",
            "SELECT a.id FROM bins AS a",
        ),
        (
            structure_edits.flatten_sources,
            "SELECT d.n FROM (SELECT max(b.qty) AS n FROM bins b) d",
            "SELECT d.qty FROM bins AS d",
        ),
        (
            structure_edits.inline_ctes,
            "WITH w AS (SELECT 1 AS n) SELECT w.n FROM w",
            "SELECT w.n FROM (SELECT 1 AS n) AS w",
        ),
        (
            clause_edits.drop_outputs,
            "SELECT id, qty FROM bins UNION SELECT 1, 2",
            "SELECT qty FROM bins UNION SELECT 2",
        ),
        (clause_edits.drop_grouping, "SELECT zone, sum(qty) FROM bins GROUP BY 1", "SELECT sum(qty) FROM bins"),
        (
            clause_edits.hoist_operands,
            "SELECT id FROM bins WHERE abs(qty + 1) * 2 > 0",
            "SELECT id FROM bins WHERE (qty + 1) * 2 > 0",
        ),
        (
            swap_edits.simpler_joins,
            "SELECT 1 FROM bins a RIGHT JOIN bins b ON a.id = b.id",
            "SELECT 1 FROM bins AS b LEFT JOIN bins AS a ON a.id = b.id",
        ),
        (
            swap_edits.simpler_aggregates,
            "SELECT max(qty) FROM bins HAVING max(qty) > 1",
            "SELECT count(*) FROM bins HAVING count(*) > 1",
        ),
    ],
)
def test_edit(editor, before, after):
    assert after in edited(parse(before), editor, relations_of(case_of(COUNTS)), keep_keys=False)


@pytest.mark.slow
def test_edits_of_generated_queries_leave_the_original_alone():
    generator = Generator(load_engine("pg_trickle"), load_workload("tpch"))
    editors = [getattr(m, n) for m in (structure_edits, clause_edits, swap_edits) for n in dir(m)]
    editors = [e for e in editors if getattr(e, "__annotations__", {}).keys() == {"tree", "scopes", "return"}]
    offered = dict.fromkeys(editors, 0)
    for seed in range(150):
        case = generator.generate(Random(seed)).case
        tree = parse(case.views[-1].query)
        before = tree.copy()
        for editor in (editor for editor in editors if not editor.__name__.startswith(("_", "mis"))):
            offered[editor] += len(list(islice(edited(tree, editor, relations_of(case), keep_keys=True), 8)))
        assert tree == before
    assert sum(map(bool, offered.values())) >= 15


@pytest.mark.parametrize("size", range(9))
def test_every_single_item_gets_its_turn_to_go(size):
    items = list(range(size))
    assert all([other for other in items if other != item] in without_runs(items) for item in items)


@pytest.mark.parametrize("name", KNOWN_IDS)
def test_a_known_bug_keeps_its_id(request, name):
    (finding,) = shrunk(request.getfixturevalue(name.partition("/")[0]), load_case(KNOWN_BUGS / f"{name}.sql"))
    assert finding.record.id == KNOWN_IDS[name]


def test_each_way_of_making_a_null_shrinks_to_one_finding(harness):
    faulty = with_faults(harness, "sum_never_null")
    by_expression = SUM_BUG.replace("sum(qty)", "sum(nullif(qty, 7))").replace("NULL", "7")
    assert shrunk(faulty, case_of(by_expression))[0].record.id == shrunk(faulty, case_of(SUM_BUG))[0].record.id


def test_a_bug_in_how_an_interval_is_spelt_shrinks(pg_trickle):
    query = "SELECT id, due FROM t WHERE id > 0 AND due < DATE '2001-01-01' + INTERVAL '3' MONTH"
    change = "INSERT INTO t VALUES (1, '2001-02-02')"
    text = f"CREATE TABLE t (id int PRIMARY KEY, due date)\n-- view v1\n{query}\n-- step\n{change}"
    (finding,) = shrunk(pg_trickle, case_of(text))
    assert finding.record.signature == ["wrong rows", "interval_field"]
    assert " AND " not in finding.files["case.sql"]


def test_a_bug_of_keyless_tables_does_not_slide_into_that_of_unselected_keys(pg_trickle):
    text = "CREATE TABLE t (a int, b int); INSERT INTO t VALUES (1, 1)\n-- view v1\nSELECT a FROM t WHERE b > 0"
    (finding,) = shrunk(pg_trickle, case_of(text + "\n-- step\nDELETE FROM t"))
    assert finding.record.signature == ["wrong rows", "table.keyless"]


def test_a_wrong_null_of_one_aggregate_does_not_slide_into_that_of_another(pg_trickle):
    setup = "CREATE TABLE t (id int PRIMARY KEY, a int); INSERT INTO t VALUES (1, -4)"
    text = f"{setup}\n-- view v1\nSELECT avg(a) FILTER (WHERE a > 0) AS m FROM t\n-- step\nINSERT INTO t VALUES (2, -6)"
    assert "agg.avg" in shrunk(pg_trickle, case_of(text))[0].record.signature


def test_a_deep_bug_does_not_slide_into_the_shallow_one_beside_it(pg_trickle):
    """On pg_trickle 0.67.0, merely not selecting a table's key gives wrong rows."""
    (finding,) = shrunk(pg_trickle, case_of(SUM_BUG))
    assert finding.record.title.startswith("SUM gives 0, not NULL, after DELETE")
    assert "Use FULL mode | **Cures it**" in finding.files["issue.md"]


def test_one_cause_behind_two_statements_gets_one_id(pg_ivm):
    """pg_ivm 1.15 loses a row that a write leaves as it was, where its table is read twice."""
    start = (
        "CREATE TABLE t (id int PRIMARY KEY, k int); INSERT INTO t VALUES (1, 1), (2, 2);\n"
        "-- view v1\nSELECT a.id, b.id AS other FROM t a JOIN t b ON a.k = b.k\n-- step\n"
    )
    writes = ("UPDATE t SET k = 1", "INSERT INTO t VALUES (1, 1), (3, 1) ON CONFLICT (id) DO UPDATE SET k = excluded.k")
    one, other = (shrunk(pg_ivm, case_of(start + write))[0].record for write in writes)
    assert one.id == other.id
    assert "rewritten with the values that it had" in one.title


def test_a_failure_met_while_shrinking_is_queued_once(faulty_harness):
    case = faulty_harness.prepare(case_of(SUM_BUG), "test")
    problem = Problem(faulty_harness, case, examine(faulty_harness, case).failures[0])
    queue, report = TriageQueue(Resolver(faulty_harness), Random(0)), Report()
    for _ in range(2):
        report.add(queue.add(case, problem, counted=False))
        queue.backlog.clear()
    assert len(report.opened) == 1


@pytest.mark.parametrize("place", range(3))
def test_a_statement_of_several_writes_keeps_only_the_one_that_matters(harness, place):
    writes = ["INSERT INTO other VALUES (1)", "DELETE FROM other"]
    writes.insert(place, "INSERT INTO bins VALUES (NULL)")
    text = "CREATE TABLE bins (qty int);\nCREATE TABLE other (a int);\n-- view v1\nSELECT sum(qty) AS total FROM bins\n"
    faulty = with_faults(harness, "sum_never_null")
    case = faulty.prepare(case_of(text + "-- step\nWITH x AS ({}), y AS ({}) {}".format(*writes)), "test")
    problem = Problem(faulty, case, examine(faulty, case).failures[0])
    while problem.apply(stream_passes.drop_writes):
        pass
    assert [action.sql for action in problem.case.actions()] == ["INSERT INTO bins VALUES (NULL)"]


def test_a_small_change_is_exaggerated_though_a_large_one_stands_beside_it(faulty_harness):
    rows = ", ".join(f"({number}, 1, 5)" for number in range(3, 3 + row_passes.MANY_ROWS))
    change = "INSERT INTO bins VALUES (9001, 1, 1000000), (9002, 2, 500)"
    text = SUM_BUG.replace("(2, 1, NULL)", rows).replace("DELETE FROM bins WHERE id = 1", change)
    problem = Problem(faulty_harness, case_of(text), Failure(Kind.MISMATCH, "v1", 1, "read", Subject.ROWS, ""))
    changes = [case.steps[0].actions[0].sql for case in row_passes.exaggerate_changes(problem)]
    assert "INSERT INTO bins VALUES (9001, 1, 1000000000), (9002, 2, 1000000000)" in changes
