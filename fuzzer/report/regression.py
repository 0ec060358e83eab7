"""A case as a regression test for pg_regress or sqllogictest. It passes once the engine is right."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import NamedTuple

from fuzzer.backends.harness import Database
from fuzzer.backends.postgres.sandbox import SESSION_DEFAULTS
from fuzzer.backends.session import Session, sql_of
from fuzzer.case.events import Act, Due, StepBegins, events_of
from fuzzer.case.model import Case, Reconnect, Statement, View
from fuzzer.engines.base import Engine
from fuzzer.errors import ToolError
from fuzzer.judge.compare import Unjudged
from fuzzer.judge.definition import Definition
from fuzzer.judge.examine import TIMEOUT_SECONDS
from fuzzer.judge.nondeterminism import relax
from fuzzer.judge.verdict import Kind
from fuzzer.oracle.bags import Bag
from fuzzer.oracle.reference import reference_trace
from fuzzer.report.psql import ROLE, for_psql, installation, session_settings
from fuzzer.sql.difference import Comparison
from fuzzer.sql.lexer import do_block, quote_name, quote_text, tokens


class Inexpressible(ToolError):
    def __init__(self, form: str, reason: str) -> None:
        super().__init__(f"The {form} format cannot express this case: {reason}. Use --format sql.")


class Difference(NamedTuple):
    """A query of one text column, which returns no row if a view is right."""

    sql: str


@dataclass(frozen=True)
class Subject:
    engine: Engine
    case: Case
    name: str
    title: str
    kind: str | None  # of the finding, if it is one
    comparisons: dict[tuple[int, str], Comparison]  # by step and view

    def settings(self) -> list[str]:
        formats = [f"SET {name} = '{value}'" for name, value in SESSION_DEFAULTS.items()]  # pg_regress has its own
        return [*formats, *session_settings(self.engine, self.case, True, self.kind == Kind.HANG)]

    def script(self) -> Iterator[Statement | Reconnect | Difference]:
        yield from map(Statement, [*installation(self.engine, self.case), *self.settings(), *self.case.setup])
        for event in events_of(self.case):
            match event:
                case StepBegins(step):
                    pass
                case Act(Statement() | Reconnect() as action):
                    yield action
                case Act():
                    yield from map(Statement, sql_of(self.engine, self.case, event))
                case Due(view) if comparison := self.comparisons.get((step, view.name)):
                    row = ", ".join(f"c{number + 1}" for number in range(len(comparison.columns)))
                    yield Difference(
                        f"SELECT CASE WHEN surplus > 0 THEN 'missing ' ELSE 'extra ' END || CAST(ROW({row}) AS text)\n"
                        f"FROM ({comparison.difference()}) AS d"
                    )
        yield from map(Statement, self._clean_up())

    def _clean_up(self) -> Iterator[str]:
        """So that many tests can share a database. The role stays while another database needs it."""
        yield "ROLLBACK"
        for name in reversed(dict.fromkeys(view.name for view in self.case.all_views)):
            exists, drop = f"to_regclass({quote_text(quote_name(name))}) IS NOT NULL", self.engine.drop_sql(name)
            yield do_block(f"IF {exists} THEN EXECUTE {quote_text(drop)}; END IF; EXCEPTION WHEN OTHERS THEN NULL")
        yield from ["RESET SESSION AUTHORIZATION", f"DROP OWNED BY {ROLE} CASCADE"]
        yield do_block(f"DROP ROLE {ROLE}; EXCEPTION WHEN dependent_objects_still_exist THEN NULL")


def comparisons_of(plain: Database, case: Case, count_column: str) -> dict[tuple[int, str], Comparison]:
    """What `replay` compares at each check. `count_column` adds the last view's hidden count."""
    found = {}

    def at_check(session: Session, step: int, view: View, rows: Bag) -> None:
        definition = Definition(session, view, session.main.describe(f"TABLE {quote_name(view.name)}"))
        counted = count_column * (view.name == case.all_views[-1].name)
        comparison = definition.comparison(counted)
        if not definition.still_applies():
            comparison = replace(definition.comparison(), expected=session.main.query_of(rows.rows, definition.types))
        elif len(case.upstream([view.name])) > 1 and not counted:  # a star would take in hidden columns
            comparison = replace(comparison, expected=definition.by_name(view.query))
        if relaxed := relax(definition, comparison)[0]:
            found[step, view.name] = relaxed

    trace = reference_trace(plain, case, TIMEOUT_SECONDS, with_tables=False, at_check=at_check)
    reason = trace.rejection or next(iter(trace.invalid.values()), None)
    if reason or not found:
        raise Unjudged(reason or "none of its views has a single right answer")
    return found


def pg_regress_pair(subject: Subject) -> dict[str, str]:
    """Only differing rows and errors are printed, so the expected file holds nothing that depends on the engine."""
    if subject.engine.prints_info:
        raise Inexpressible("regress", f"{subject.engine.name} prints INFO lines, which psql cannot silence")
    opening = ["-- " + subject.title.replace("\\", " "), "\\set ECHO none"]
    quiet = "SET client_min_messages = error;"
    lines = [
        *opening,
        "\\set VERBOSITY terse",
        "\\pset tuples_only on",
        "\\pset format unaligned",
        "\\o /dev/null",
        quiet,
    ]
    expected = list(opening)
    for item in subject.script():
        match item:
            case Difference(sql):
                lines += ["\\o", for_psql(sql), "\\o /dev/null"]
            case Statement(sql, True, copy_rows):
                if copy_rows or sql.split()[0].upper() in ("COMMIT", "END"):
                    raise Inexpressible("regress", "the error of its failing statement cannot be foreseen")
                guarded = do_block(f"EXECUTE {quote_text(sql)}; EXCEPTION WHEN OTHERS THEN RAISE 'refused'")
                lines.append(for_psql(guarded))
                expected.append("ERROR:  refused")
            case Statement(sql, _, copy_rows):
                lines += [for_psql(sql), *([*copy_rows, "\\."] if copy_rows else [])]
            case Reconnect():
                lines += ["\\connect", quiet, *map(for_psql, [*subject.settings(), *subject.case.settings])]
    lines.append("\\echo done")
    return {
        f"sql/{subject.name}.sql": "\n".join(lines) + "\n",
        f"expected/{subject.name}.out": "\n".join([*expected, "done"]) + "\n",
    }


def sqllogictest(subject: Subject) -> dict[str, str]:
    records = [f"# {subject.title}"]
    for item in subject.script():
        match item:
            case Difference(sql):
                records.append(f"query T\n{_as_record(sql)}\n----")
            case Statement(sql, fails, ()):
                records.append(f"statement {'error' if fails else 'ok'}\n{_as_record(sql)}")
            case _:
                raise Inexpressible("slt", "it has a reconnect, or a COPY from standard input")
    return {f"{subject.name}.slt": "\n\n".join(records) + "\n"}


def _as_record(sql: str) -> str:
    """An empty line or a line of dashes would end the statement early."""
    text = "".join(
        "\n" + t.text.rpartition("\n")[2] if t.kind == "space" and "\n" in t.text else t.text for t in tokens(sql)
    )
    if any(line.strip() in ("", "----") for line in text.splitlines()):
        raise Inexpressible("slt", "one of its strings holds an empty line, or a line of dashes")
    return text
