"""repro.sql fails while the bug is there, passes once it is fixed, and lets no case drive psql."""

import pytest

from fuzzer.backends.postgres.harness import PgHarness
from fuzzer.judge.examine import examine
from fuzzer.report import markdown
from fuzzer.report.repro import repro_sql
from tests.driving import SUM_BUG, case_of, psql, with_faults
from tests.test_judge import BINS, COUNTS, Altered, on_write

INSERT = COUNTS + "INSERT INTO bins VALUES (5, 1, 1)"


def assert_tracks_the_bug(harness, faulty, text):
    case = faulty.prepare(case_of(text), "test")
    failure = examine(faulty, case).failures[0]
    broken = psql(harness, repro_sql(faulty.engine, case, failure, "title", pins=True))
    fixed = psql(harness, repro_sql(harness.engine, case, failure, "title", pins=True))
    assert (broken.returncode, fixed.returncode) == (3, 0), broken.stderr + fixed.stderr
    return broken


@pytest.mark.parametrize(
    ("fault", "text"),
    [
        ("hidden_count_drifts", COUNTS + "DELETE FROM bins WHERE id < 3"),
        ("hidden_count_drifts", COUNTS + "DELETE FROM bins WHERE id = 1"),
        ("rollback_leaks", COUNTS + "BEGIN; DELETE FROM bins;\n-- fails\nSELECT 1 / 0; ROLLBACK"),
        ("null_group_errors", COUNTS + "-- reconnect\nCOPY bins FROM STDIN (FORMAT csv);\n-- copy: 5,,1"),
        ("direct_write_allowed", COUNTS + "-- fails\nDELETE FROM v1"),
        (
            "truncate_ignored",
            BINS + "-- view v1\nSELECT qty / 3.0 AS q, point(1, id) AS p FROM bins\n-- step\nTRUNCATE bins",
        ),
        ("truncate_ignored", BINS + '-- step\n-- create: v1\nSELECT id AS "Odd ""name" FROM bins;\nTRUNCATE bins'),
    ],
)
def test_planted_faults(harness, fault, text):
    assert_tracks_the_bug(
        harness, with_faults(harness, fault), text.replace("point(1, id)", "CAST(CAST(id AS text) AS json)")
    )


@pytest.mark.parametrize(
    "extra", [on_write("RETURN NULL"), on_write("NEW.qty := 0; RETURN NEW"), ("ALTER TABLE v1 ALTER n TYPE numeric",)]
)
def test_wrong_tables_counts_and_columns(harness, extra):
    assert_tracks_the_bug(harness, PgHarness(Altered(*extra), harness.sandbox), INSERT)


def test_it_runs_with_the_rights_of_a_case(harness):
    needs_rights = Altered(*on_write("PERFORM pg_read_file('PG_VERSION'); RETURN NEW"))
    assert (
        "permission denied" in assert_tracks_the_bug(harness, PgHarness(needs_rights, harness.sandbox), INSERT).stderr
    )


def test_it_shows_expected_and_actual_rows(harness):
    output = assert_tracks_the_bug(harness, with_faults(harness, "sum_never_null"), SUM_BUG).stdout
    expected, actual = output.partition("Expected:")[2].split("Actual:")
    assert expected.split()[4:6] == ["1", "|"]
    assert actual.split()[4:7] == ["1", "|", "0"]


def test_text_that_psql_would_act_on_stays_text(harness, tmp_path):
    marker = tmp_path / "marker"
    extra = (
        'CREATE TABLE notes (body text, "USER" int);'
        f"INSERT INTO notes VALUES (E'\\'\n\\\\! touch {marker}\n', 1);"
        'SELECT (ARRAY[1])[1:"USER"] FROM notes;\n-- view v1'
    )
    broken = assert_tracks_the_bug(
        harness, with_faults(harness, "sum_never_null"), SUM_BUG.replace("-- view v1", extra)
    )
    assert "has wrong rows" in broken.stderr
    assert not marker.exists()


def test_markdown_stays_text():
    assert markdown.table(["a|b"], [("<b>x</b>\n",)]).splitlines()[::2] == ["| a\\|b |", "| '\\<b\\>x\\</b\\>\\\\n' |"]
    assert markdown.fenced("```\n# out", "sql").startswith("````sql\n")
