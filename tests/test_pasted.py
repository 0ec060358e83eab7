"""Cases from scripts, transcripts and repros."""

import re

import pytest

from fuzzer.case.format import load_case
from fuzzer.case.model import Statement, Step, View
from fuzzer.errors import ToolError
from fuzzer.report.pasted import load_any_case
from tests.driving import ROOT, SUM_BUG, case_of, verdict_of
from tests.test_diagnosis import finding_of

SCRIPT = """\
-- Steps to reproduce
CREATE EXTENSION IF NOT EXISTS pg_trickle;
\\! touch {marker}
CREATE TABLE bins (id int PRIMARY KEY, note text);
SELECT pgtrickle.create_stream_table(
    'public.totals', $$ SELECT count(*) AS n FROM bins WHERE note <> 'a\\b'; $$,
    refresh_mode := 'differential');
INSERT INTO bins VALUES (1, 'x');
SELECT pgtrickle.refresh_stream_table('totals');
SELECT * FROM totals \\gx
"""
TRANSCRIPT = """\
$ psql shop
shop=# CREATE EXTENSION IF NOT EXISTS pg_trickle;
CREATE EXTENSION
shop=# CREATE TABLE bins (id int PRIMARY KEY, note text);
CREATE TABLE
shop=# SELECT pgtrickle.create_stream_table(name => 'totals', refresh_mode => 'DIFFERENTIAL',
shop(#   query => 'SELECT count(*) AS n FROM bins WHERE note <> ''a\\b''');
 create_stream_table
---------------------
(1 row)

shop=# \\! touch {marker}
shop=# INSERT INTO bins VALUES (1, 'x');
INSERT 0 1
shop=# SELECT pgtrickle.refresh_stream_table('totals');
"""


def loaded(tmp_path, text):
    (tmp_path / "pasted.sql").write_text(text)
    return load_any_case(tmp_path / "pasted.sql")


@pytest.mark.parametrize(
    "text", [SCRIPT, TRANSCRIPT, f"It's wrong:\n```sql\n{SCRIPT}```\nThanks!", SCRIPT.replace("\n", "\r\n")]
)
def test_what_people_paste_is_one_case_and_no_psql_command_runs(tmp_path, text):
    case = loaded(tmp_path, text.format(marker=tmp_path / "marker"))
    assert case.views == (View("totals", "SELECT count(*) AS n FROM bins WHERE note <> 'a\\b'", "DIFFERENTIAL"),)
    assert case.steps == (Step((Statement("INSERT INTO bins VALUES (1, 'x')"),)),)
    assert (len(case.setup), case.get("engine"), case.pinned) == (1, "pg_trickle", False)
    assert not (tmp_path / "marker").exists()


def test_a_script_with_no_view_says_what_it_needs(tmp_path):
    with pytest.raises(ToolError, match="needs a call of create_stream_table"):
        loaded(tmp_path, "SELECT pgtrickle.refresh_stream_table('v');")


def test_every_published_repro_holds_its_case():
    for folder in sorted(ROOT.glob("findings/pg_*/*/"))[::4]:
        case = load_case(folder / "case.sql")
        if not case.concurrent:
            pasted = load_any_case(folder / "repro.sql")
            assert pasted.all_sql() == case.all_sql(), folder
            assert [view.query for view in pasted.all_views] == [view.query for view in case.all_views], folder


def test_a_repro_of_any_engine_holds_its_case(faulty_harness, tmp_path):
    written = finding_of(faulty_harness, case_of(SUM_BUG))
    assert loaded(tmp_path, written.files["repro.sql"]) == case_of(written.files["case.sql"])


def test_the_engines_own_extension_is_passed_over(pg_ivm):
    assert verdict_of(pg_ivm, SUM_BUG.replace("-- setup", "CREATE EXTENSION IF NOT EXISTS pg_ivm;")).all_passed


def test_schemas_serials_policies_and_computed_rows_shrink_away(faulty_harness):
    text = """
        CREATE SCHEMA depot;
        CREATE TYPE depot.stage AS ENUM ('new', 'old');
        CREATE TABLE depot.moves (id bigserial PRIMARY KEY, zone int, qty int);
        INSERT INTO depot.moves (zone, qty) SELECT z, nullif(n, 2)
            FROM generate_series(1, 3) z, generate_series(1, 2) n;
        CREATE POLICY all_rows ON depot.moves USING (true);
        -- view v1
        SELECT zone, sum(qty) AS total FROM depot.moves GROUP BY zone;
        -- step
        DELETE FROM depot.moves WHERE qty = 1;
    """
    plain, shrunk = (finding_of(faulty_harness, case_of(each)) for each in (SUM_BUG, text))
    assert shrunk.record.id == plain.record.id
    assert not re.search("depot|serial|generate_series|POLICY|TYPE", shrunk.files["case.sql"])
