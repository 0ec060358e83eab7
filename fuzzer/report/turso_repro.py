"""A finding on Turso as two scripts: one for its shell, which shows the rows, and one in Python, which fails."""

from collections.abc import Iterator

from fuzzer.backends.session import sql_of
from fuzzer.backends.turso.dialect import for_sqlite
from fuzzer.case.events import Act, StepBegins, events_of
from fuzzer.case.model import Case, Create, Drop, Reconnect, Statement
from fuzzer.engines.base import Engine
from fuzzer.judge.verdict import Failure, Kind, Subject
from fuzzer.report.text import plain
from fuzzer.sql.lexer import quote_name

_REOPEN = ""
HANG_SECONDS = 10
_PREAMBLE = """\
import signal, sqlite3, tempfile, turso

path = tempfile.mkdtemp() + "/repro.db"
reference = sqlite3.connect(":memory:", isolation_level=None)  # takes the same SQL, with plain views


def connect():
    return turso.connect(path, experimental_features="views", isolation_level=None)


def run(sql, fails=False):
    signal.alarm({seconds})
    try:
        cursor = db.execute(sql)
        cursor.fetchall()
    except turso.Error:
        if fails is False:
            raise
    else:
        assert not fails, "the statement was not refused"
        reference.execute(sql.replace("CREATE MATERIALIZED VIEW", "CREATE VIEW", 1))
        return cursor.rowcount


db = connect()"""
_COMPARISON = """
expected, actual = reference.execute({expected!r}).fetchall(), db.execute({actual!r}).fetchall()
print("Expected:", expected, "\\nActual:  ", actual)
reference.execute("CREATE TEMP TABLE actual_rows ({columns})")
reference.executemany("INSERT INTO actual_rows VALUES ({marks})", actual)
assert not reference.execute({difference!r}).fetchall(), "the rows differ\""""


def _statements(engine: Engine, case: Case, failure: Failure) -> Iterator[tuple[str, bool | None]]:
    """Each with whether it must fail, or None if it may, up to the one that shows the failure."""
    yield from ((for_sqlite(sql), False) for sql in case.setup)
    case = case.until(failure.step)
    for event in events_of(case):
        if isinstance(event, StepBegins):
            is_last = event.step == failure.step
        elif isinstance(event, Act):
            fails: bool | None = isinstance(event.action, Statement) and event.action.fails
            if isinstance(event.action, Create) and event.action.view.name not in case.upstream([failure.view]):
                fails = None if failure.phase != "create" else False  # refusing it may be what does the damage
            yield from [(_REOPEN, False)] * isinstance(event.action, Reconnect)
            yield from ((for_sqlite(sql), fails) for sql in sql_of(engine, case, event))
            if is_last and failure.action is not None and event.place == failure.action:
                return
    if failure.phase == "drop":
        yield from (
            (sql, False) for v in reversed(case.all_views) for sql in sql_of(engine, case, Act(Drop(v.name), None))
        )
    elif failure.subject is Subject.STATEMENT and failure.kind is not Kind.GUARD:
        yield f"SELECT * FROM {quote_name(failure.view)}", False


def turso_repros(engine: Engine, case: Case, failure: Failure, title: str) -> dict[str, str]:
    shell = [f"-- {plain(title)}", "-- In an empty folder: tursodb --experimental-views repro.db < repro.sql"]
    python = [f"# {plain(title)}", _PREAMBLE.format(seconds=HANG_SECONDS)]
    for sql, fails in _statements(engine, case, failure):
        if sql == _REOPEN:
            shell.append(".open repro.db")
            python += ["db.close()", "reference.rollback()", "db = connect()"]
        else:
            # A leading dot would make it a command of the shell.
            shell += ["-- The next statement must be refused."] * bool(fails) + [
                "/**/" * sql.startswith(".") + f"{sql};"
            ]
            python.append(f"run({sql!r}{f', fails={fails}' * (fails is not False)})")
    view = next(view for view in reversed(case.until(failure.step).all_views) if view.name == failure.view)
    if comparison := failure.comparison:
        expected, names = for_sqlite(comparison.expected), [f"c{n}" for n in range(len(comparison.columns))]
        difference = comparison.between(expected, "SELECT * FROM actual_rows").difference()
        shell += ["", "-- These two must give the same rows.", f"{comparison.actual};", f"{expected};"]
        python.append(
            _COMPARISON.format(
                expected=expected, actual=comparison.actual, difference=difference,
                columns=", ".join(names), marks=", ".join("?" * len(names)),
            )
        )  # fmt: skip
    elif failure.subject is Subject.AFFECTED:
        shell += [f"SELECT changes();  -- must be {failure.expected[0][0]}"]
        python[-1] = f"assert {python[-1]} == {failure.expected[0][0]}, 'the count of affected rows is wrong'"
    elif failure.subject is Subject.COLUMNS:
        stored, query = f"SELECT * FROM {quote_name(view.name)}", for_sqlite(view.query)
        shell += ["", ".headers on", "-- These two must have the same columns.", f"{stored};", f"{query};"]
        python += [
            f"names = [[c[0].lower() for c in each.execute({stored!r}).description] for each in (reference, db)]",
            "assert all(a == b or not a.isidentifier() for a, b in zip(*names, strict=True)), names",
        ]
    return {"repro.sql": "\n".join(shell) + "\n", "repro.py": "\n".join(python) + "\n"}
