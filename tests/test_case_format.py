import pytest

from fuzzer.case.format import load_case, parse_case
from fuzzer.case.inserts import parse_insert
from fuzzer.case.model import Statement, Step, View
from fuzzer.case.script import MAX_FILE_BYTES, MAX_NESTING
from fuzzer.errors import ToolError
from fuzzer.sql.lexer import rename
from tests.driving import SUM_BUG


def test_reads_the_documented_example():
    case = parse_case("-- engine: pg_trickle\n-- ticket: 12: a\n" + SUM_BUG)
    assert case.header == (("engine", "pg_trickle"), ("ticket", "12: a"))
    assert case.setup[1] == "INSERT INTO bins VALUES (1, 1, 5), (2, 1, NULL)"
    assert case.views == (View("v1", "SELECT zone, sum(qty) AS total FROM bins GROUP BY zone"),)
    assert case.steps == (Step((Statement("DELETE FROM bins WHERE id = 1"),)),)


@pytest.mark.parametrize(
    "retyped",
    [
        "\ufeff" + SUM_BUG,
        SUM_BUG.replace("\n", "\r\n"),
        SUM_BUG.replace("\n", "\r"),
        SUM_BUG.replace("\n", "  \n\n"),
        SUM_BUG.replace(";\n--", "\n--").rstrip(";\n"),
        SUM_BUG.replace("-- step", "--STEP 1: the last value goes").replace("-- view v1", "  -- View V1"),
        SUM_BUG.replace("-- setup\n", ""),
        SUM_BUG.replace("-- step\n", "/* a /* nested */ note;\n-- step\n*/\n-- step\n-- why: because; it's so\n"),
        SUM_BUG.replace(";\n", ";; -- done; really\n"),
    ],
)
def test_a_file_as_people_save_it_is_the_same_case(tmp_path, retyped):
    (tmp_path / "case.sql").write_bytes(retyped.encode())
    assert load_case(tmp_path / "case.sql") == parse_case(SUM_BUG)


def test_splitting_respects_quotes_and_bodies():
    setup = (
        "SELECT ';\n-- step\n', E'\\';', \"a;b\"",
        "DO $x$ BEGIN PERFORM $$;$$;\n-- view v9\nEND $x$",
        "CREATE FUNCTION f() RETURNS int BEGIN ATOMIC SELECT CASE WHEN true THEN 1 END; SELECT 2; END",
        "CREATE RULE r AS ON INSERT TO t DO (SELECT 1; SELECT 2)",
    )
    assert parse_case(";\n".join(setup) + ";\n-- view v1\nSELECT 1").setup == setup


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("-- setup\nSELECT 1;", "no view"),
        ("-- view v1\n-- step\nSELECT 1", "case:2: view v1 has no query"),
        ("-- view v1\nSELECT 1;\nSELECT 2", "case:3: view v1 already has its query"),
        ("-- view v1\nSELECT 1;\n-- view v1\nSELECT 2", "case:3: view v1 is defined twice"),
        ("-- view of the whole thing\nSELECT 1", "case:1: a view needs a name"),
        ("-- view v1\nSELECT 'a;\n", "case:2: ' opens here and never closes"),
        ("-- view v1\nSELECT 1 /* a", "case:2: /* opens here"),
        ("-- setup\n\\! touch x\n-- view v1\nSELECT 1", "case:2: psql backslash commands are not allowed"),
        ("-- view v1\nSELECT 1 \\gexec", "case:2: psql backslash"),
        ("-- format: 2\n-- view v1\nSELECT 1", "case:1: format 2 is not known"),
        ("-- view v1\nSELECT 1;\n-- step\n-- drop: v2", "case:4: there is no view named 'v2'"),
        ("-- view v1\nSELECT 1;\n-- step\n-- fails", "'-- fails' must come right before"),
        ("-- view v1\nSELECT 1;\n-- step\nCOPY t FROM STDIN;\n-- copy: \\.", "cannot hold a backslash"),
        ("-- view v1\nSELECT 1;\n-- step\n-- view v2\nSELECT 2", "case:4: '-- view' comes too late"),
        ("-- view v1\nSELECT " + "(" * (MAX_NESTING + 1), "nested deeper than the limit"),
    ],
)
def test_a_malformed_case_names_its_line_and_cause(text, message):
    with pytest.raises(ToolError) as refusal:
        parse_case(text)
    assert message in str(refusal.value)


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (SUM_BUG.encode("utf-16"), "Save it as UTF-8"),
        (SUM_BUG.encode("utf-16-le"), "Save it as UTF-8"),
        (b" " * (MAX_FILE_BYTES + 1), "larger than the limit"),
    ],
    ids=["utf-16", "utf-16 with no mark", "too large"],
)
def test_an_unusable_file_is_refused(tmp_path, content, message):
    (tmp_path / "case.sql").write_bytes(content)
    with pytest.raises(ToolError, match=message):
        load_case(tmp_path / "case.sql")


def test_renaming_leaves_strings_alone_and_reaches_function_bodies():
    renamed = rename("""SELECT Qty, 'qty', "Qty", $$ NEW.qty $$""", {"qty": "order"})
    assert renamed == """SELECT "order", 'qty', "Qty", $$ NEW."order" $$"""


def test_an_insert_comes_apart_into_cells():
    insert = parse_insert(
        "INSERT INTO \"My T\" (a, b) VALUES (f(1, 2), '),('), (ARRAY[1,2], NULL) ON CONFLICT (a) DO NOTHING"
    )
    assert (insert.table, insert.columns) == ("My T", ("a", "b"))
    assert insert.rows == (("f(1, 2)", "'),('"), ("ARRAY[1,2]", "NULL"))
    assert insert.tail == " ON CONFLICT (a) DO NOTHING"
    assert parse_insert("INSERT INTO t SELECT * FROM (VALUES (1)) v") is None
