"""Lines that nearly are directives, comments that nearly are not, and text of unusual kinds and sizes."""

import pytest

from fuzzer.case.format import parse_case
from fuzzer.errors import ToolError
from fuzzer.sql.dialect import parse, show
from fuzzer.sql.lexer import names_in_order, rename
from tests.driving import KNOWN_BUGS, ROOT, SUM_BUG, deltafuzz, verdict_of


def read(text):
    warnings = []
    return parse_case(text, "case", warnings.append), warnings


@pytest.mark.parametrize(
    ("line", "advice"),
    [
        ("-- connection 2", "-- connection: N"),
        ("-- Conection: 2", "-- connection: N"),
        ("-- conn2", "-- connection: N"),
        ("-- connection = 2", "-- connection: N"),
        ("-- mode: IMMEDIATE", "at the top"),
        ("-- upkeep scheduler", "at the top"),
        ("-- skip v1", "-- skip: NAME"),
        ("-- drpo: v1", "-- drop: NAME"),
        ("-- switch v1 FULL", "-- switch: NAME MODE"),
        ("-- suspend: v1 for a while", "-- suspend: NAME"),
        ("-- refesh", "-- refresh"),
        ("-- refresh v1", "-- refresh"),
        ("-- fails: duplicate key", "-- fails"),
        ("-- kill", "-- kill backend"),
        ("-- crash-server", "-- crash server"),
        ("-- stpe 2", "-- step"),
        ("-- step2: more", "-- step"),
        ("--- step", "-- step"),
        ("/* refresh */", "-- refresh"),
        ("; -- refresh", "a line of its own"),
    ],
)
def test_a_near_miss_is_named_and_changes_nothing(line, advice):
    case, (warning,) = read(f"{SUM_BUG}{line}\n")
    assert case == parse_case(SUM_BUG)
    assert warning.startswith("case:8: ")
    assert advice in warning


@pytest.mark.parametrize(
    "line", ["-- mode IMMEDIATE", "-- engin: pg_ivm", "-- settings: defualt", "-- connection: 2", "-- set up"]
)
def test_a_near_miss_in_the_header_is_named(line):
    assert [warning[:7] for warning in read(f"{line}\n{SUM_BUG}")[1]] == ["case:1:"]


@pytest.mark.parametrize(
    "line",
    [
        "-- drop the old rows",
        "-- create tables",
        "-- note: x",
        "-- refresh the views later",
        "-- step 2: more",
        "-- v1",
    ],
)
def test_ordinary_comments_and_labels_are_not_named(line):
    assert read(f"{SUM_BUG}{line}\nDELETE FROM bins;")[1] == []


def test_no_stored_case_has_a_warning():
    files = [*KNOWN_BUGS.rglob("*.sql"), *ROOT.glob("findings/*/*/case.sql"), *ROOT.glob("corpus/*/stacks/*.sql")]
    assert [warning for file in files for warning in read(file.read_text())[1]] == []


def test_a_comment_does_not_silently_become_a_directive():
    case, (warning,) = read(SUM_BUG.replace("INSERT", "-- view the result\nINSERT"))
    assert (case, warning[:7]) == (parse_case(SUM_BUG), "case:3:")
    assert "a view named the" in read(SUM_BUG.replace("view v1", "view the result"))[1][0]
    assert "ends the statement" in read(SUM_BUG.replace(" WHERE", "\n-- step over the rest\nWHERE"))[1][0]
    with pytest.raises(ToolError, match="case:3: this begins a step"):
        read(SUM_BUG.replace("INSERT", "-- step 2: add rows\nINSERT"))


def test_the_command_line_shows_the_warning(tmp_path):
    (tmp_path / "case.sql").write_text(SUM_BUG + "-- connection 2\n")
    result = deltafuzz("replay", "case.sql", "--faults", "none", cwd=tmp_path)
    assert (result.returncode, result.stderr.count("deltafuzz: warning: case.sql:8: ")) == (0, 1)


def test_only_ascii_letters_are_folded():
    assert names_in_order("SELECT ÄRGER, e\u0301, €uro, $é$ İD $é$") == ("select", "Ärger", "e\u0301", "€uro", "İd")
    assert rename("SELECT Ärger, ärger", {"Ärger": "a"}) == "SELECT a, ärger"
    assert show(parse("SELECT ÄRGER(1)")) == 'SELECT "Ärger"(1)'


@pytest.mark.parametrize("engine", ["harness", "pg_ivm", "pg_trickle"])
def test_unquoted_non_ascii_names_work(request, engine):
    text = SUM_BUG.replace("bins", "Öfen").replace("zone", "ÉTAGE").replace("total", "Σ").replace("v1", "Übersicht")
    verdict = verdict_of(request.getfixturevalue(engine), text.replace("NULL", "2"))
    assert verdict.outcome == "pass", verdict


def test_long_runs_of_spaces_and_rows_are_read():
    """In quadratic time this would take hours."""
    spaces, rows = " " * 1_000_000, 200_000
    text = f"-- note: a{spaces}b\n{SUM_BUG}-- skip{spaces}x\nSELECT '{spaces}';\nCOPY bins FROM STDIN;\n"
    *_, select, copy = parse_case(text + "-- copy: 1\n" * rows).steps[0].actions
    assert (select.sql, len(copy.copy_rows)) == (f"SELECT '{spaces}'", rows)
