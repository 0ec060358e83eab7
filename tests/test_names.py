"""No name and no text changes what a case is taken to do."""

from random import Random

import pytest

from fuzzer.case.format import load_case
from fuzzer.case.model import Statement
from fuzzer.case.tables import created, lasting_tables, rows_written
from fuzzer.engines.plain import NOTHING, for_plain_views
from fuzzer.features.cases import features_of
from fuzzer.findings.triage_queue import findings_in
from fuzzer.judge.examine import examine
from fuzzer.oracle.reference import reference_trace
from fuzzer.report.title import _told_apart
from fuzzer.shrink.name_passes import canonical_mapping, renamed, with_canonical_names
from fuzzer.sql.references import relations_in
from tests.driving import KNOWN_BUGS, ROOT, case_of

WORDS = """partition uuid conflict date json rename public jsonb numeric text point xml bytea index trigger view key
    copy lock cluster vacuum logged unlogged schema cascade replace action of nan chr sum count year first data inherits
    search_path repeatable truncate qualify regexp xor""".split()  # noqa: SIM905
CASES = sorted([*KNOWN_BUGS.rglob("*.sql"), *(ROOT / "findings").rglob("case.sql")])


def features(case):
    return features_of(case, case.all_views[-1].name, "DIFFERENTIAL")


def disguised(case, seed):
    """A column's name may be a table's too."""
    rng, views = Random(seed), {view.name for view in case.all_views}
    unused = {is_relation: rng.sample(WORDS, len(WORDS)) for is_relation in (True, False)}
    names = [name for name, new in canonical_mapping(case).items() if name.text not in views and new[0] != "r"]
    return renamed(case, {name: unused[name.is_relation].pop() for name in names if unused[name.is_relation]})


def test_names_leave_the_features_alone():
    cases = {path: case for path in CASES if "quoted" not in features(case := load_case(path))}
    assert len(cases) > 200
    for seed, (path, case) in enumerate(cases.items()):
        other = disguised(case, seed)
        assert features(other) == features(case), (path, other)
        assert len(lasting_tables(other)) == len(lasting_tables(case)), (path, other)


def test_any_names_become_the_canonical_ones():
    for seed, path in enumerate(CASES):
        if "quoted" not in features(case := load_case(path)):
            assert with_canonical_names(disguised(case, seed)) == with_canonical_names(case), path


def test_keywords_functions_and_types_are_not_renamed(harness):
    case = case_of("""
        -- setup
        CREATE TABLE key (key int PRIMARY KEY, date date, sum numeric(5, 2), partition int, conflict text, year int);
        INSERT INTO key (key, date) VALUES (1, DATE '2020-01-01') ON CONFLICT DO NOTHING;
        CREATE INDEX ON key (partition);
        -- view v
        SELECT sum(sum) OVER (PARTITION BY partition) AS text, extract(year FROM key.date::date) + year AS n FROM key;
        -- step
        ALTER TABLE key ALTER COLUMN conflict SET DEFAULT CAST(1 AS text);
    """)
    canonical = with_canonical_names(case)
    assert canonical.setup == (
        "CREATE TABLE t1 (a int PRIMARY KEY, b date, c numeric(5, 2), d int, e text, f int)",
        "INSERT INTO t1 (a, b) VALUES (1, DATE '2020-01-01') ON CONFLICT DO NOTHING",
        "CREATE INDEX ON t1 (d)",
    )
    assert canonical.views[0].query == (
        "SELECT sum(c) OVER (PARTITION BY d) AS c1, extract(year FROM t1.b::date) + f AS c2 FROM t1"
    )
    trace = reference_trace(harness.plain, canonical, 10)
    assert not (trace.problem or trace.invalid or trace.surprises)


@pytest.mark.parametrize(
    "text", ["NULL x", "a NULL", "NaN", "12345678901", "chr(1)", "on conflict do", "C:\\xy", "), (" * 60]
)
def test_texts_leave_the_features_alone(text):
    template = """
        -- setup
        CREATE TABLE t (id int PRIMARY KEY, s text DEFAULT 'primary key (a, b) []');
        -- view v1
        SELECT s FROM t;
        -- step
        INSERT INTO t VALUES (1, '{0}'); UPDATE t SET s = '{0}';
    """
    assert features(case_of(template.format(text))) == features(case_of(template.format("x")))


@pytest.mark.parametrize(
    ("statement", "feature"),
    [
        ("ALTER TABLE t RENAME a TO b", "change.rename_column"),
        ("ALTER TABLE IF EXISTS public.t RENAME TO u", "change.rename_table"),
        ("ALTER TABLE t ADD rename int", "change.alter_column"),
        ("ALTER TABLE t ADD PRIMARY KEY (a)", "change.alter_key"),
        ("INSERT INTO t VALUES ('NaN')", "data.nan"),
        ("INSERT INTO t VALUES (12345678901)", "data.huge"),
        ("INSERT INTO t SELECT GENERATE_SERIES(1,  99)", "data.many_rows"),
    ],
)
def test_features_of_statements(statement, feature):
    case = case_of(f"-- setup\nCREATE TABLE t (a numeric);\n-- view v1\nSELECT a FROM t;\n-- step\n{statement}")
    assert feature in features(case)
    assert rows_written(case) < 100


@pytest.mark.parametrize(
    ("sql", "relations"),
    [
        ("CREATE TABLE t (copy int, lock int, u int REFERENCES view (id) ON UPDATE CASCADE)", "t view"),
        ("CREATE TABLE c PARTITION OF p FOR VALUES FROM (1) TO (2)", "c p"),
        ("CREATE TABLE c (a int) INHERITS (p, q)", "c p q"),
        ("CREATE UNIQUE INDEX i ON ONLY public.t USING btree (u)", "t"),
        ("CREATE TRIGGER g AFTER UPDATE OF u ON t EXECUTE FUNCTION f()", "t"),
        (
            "CREATE VIEW w AS SELECT extract(year FROM u) FROM t JOIN s ON u = 1, r WHERE a IS DISTINCT FROM u",
            "w t s r",
        ),
        ("ALTER TABLE t DROP COLUMN IF EXISTS u", "t"),
        ("DROP TABLE IF EXISTS cascade, t CASCADE", "cascade t"),
        ("TRUNCATE lock, t RESTART IDENTITY", "lock t"),
        ("VACUUM (FULL, ANALYZE) t", "t"),
        ("COPY t (u) FROM STDIN", "t"),
        ("DO $$ BEGIN UPDATE t SET u = 1, w = 2; DELETE FROM s USING r WHERE u; END $$", "t s r"),
        ("COMMENT ON TABLE t IS $$from u$$", "t"),
    ],
)
def test_relations_without_a_tree(sql, relations):
    assert relations_in(sql) == set(relations.split())


def test_a_column_named_like_a_table_shrinks_like_any_other(faulty_harness):
    case = case_of("""
        -- setup
        CREATE TABLE lot (id int);
        CREATE TABLE offer (lot text, "values" text);
        -- view v1
        SELECT count("values") AS n FROM offer WHERE lot > '';
        -- step
        INSERT INTO offer VALUES ('00000000-0000-0000-0000-000000000001', NULL);
    """)
    finding = next(findings_in(faulty_harness, case, examine(faulty_harness, case).failures))
    assert len(case_of(finding.files["case.sql"]).setup) == 1
    assert not any(word in finding.files["case.sql"] for word in ("lot", "values", "0000"))


def test_statements_aimed_at_views():
    def meaning(sql):
        return for_plain_views(Statement(sql), {"cascade", "query"}).sql

    assert created("CREATE TABLE public (a int)") == "public"
    assert meaning("DROP TABLE cascade") == "DROP VIEW cascade"
    assert meaning("CREATE INDEX ON t (query)") == "CREATE INDEX ON t (query)"
    assert meaning("CREATE INDEX ON query (a)") == NOTHING
    assert meaning("SELECT pgtrickle.alter_stream_table('query', schedule => '1m')") == NOTHING
    assert meaning("SELECT pgtrickle.alter_stream_table('query', query => 'TABLE t')") != NOTHING


@pytest.mark.parametrize(
    ("values", "shown"),
    [
        (("16.4400001", "16.44"), ("16.4400001", "16.44")),
        (("1.23456789", "2.50"), ("1.23457", "2.5")),
        (("0.30000000000000004", "0.3"), ("0.30000000000000004", "0.3")),
        (("1" * 30, "1" * 29 + "2"), ("1" * 30, "1" * 29 + "2")),
        (("1.0", "1.00"), ("1.0", "1.00")),
        (("x" * 30 + "a", "x" * 30 + "b"), ("..." + "x" * 10 + "a", "..." + "x" * 10 + "b")),
        (("0.333333333", "NULL"), ("0.333333", "NULL")),
    ],
)
def test_a_title_tells_two_values_apart(values, shown):
    assert _told_apart(*values) == shown
