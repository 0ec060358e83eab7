"""A case as a regression test for pg_regress or sqllogictest. It passes once the engine is right."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from fuzzer.case.model import Case, Reconnect, Statement, View
from fuzzer.engines.base import Engine
from fuzzer.errors import ToolError
from fuzzer.expect.bags import comparable_sql
from fuzzer.judge.examine import TIMEOUT_SECONDS
from fuzzer.judge.verdict import Kind
from fuzzer.report.psql import for_psql
from fuzzer.run.walk import Due, walk
from fuzzer.sql.lexer import quote_body, quote_name, quote_text, tokens
from fuzzer.sql.multiplicity import counted_query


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
    columns: dict[str, list[tuple[str, int]]]  # of each view: names and type OIDs

    def settings(self) -> list[str]:
        limit = [f"SET statement_timeout = '{TIMEOUT_SECONDS:.0f}s'"] * (self.kind == Kind.HANG)
        return [*(self.engine.pin_sql() if self.case.pinned else []), *limit]

    def script(self) -> Iterator[Statement | Reconnect | Difference]:
        if self.engine.extension:
            yield Statement(f"CREATE EXTENSION IF NOT EXISTS {self.engine.extension}")
        yield from map(Statement, self.settings())
        for event in walk(self.engine, self.case):
            if isinstance(event, Due):
                yield from map(self._difference, event.views)
            elif isinstance(event, Statement | Reconnect):
                yield event

    def _difference(self, view: View) -> Difference:
        columns, query = self.columns[view.name], view.query
        if self.kind == Kind.COUNT and view == self.case.all_views[-1]:
            columns, query = [*columns, (self.engine.count_column, 20)], counted_query(query) or ""
        names = [quote_name(name) for name, _ in columns]
        compared = ", ".join(comparable_sql(name, oid) for name, (_, oid) in zip(names, columns, strict=True))
        return Difference(
            f"WITH expected AS (SELECT {compared} FROM ({query}) AS q({', '.join(names)})),\n"
            f"    actual AS (SELECT {compared} FROM {quote_name(view.name)})\n"
            "SELECT 'missing ' || CAST(ROW(d.*) AS text) FROM (TABLE expected EXCEPT ALL TABLE actual) AS d\n"
            "UNION ALL SELECT 'extra ' || CAST(ROW(d.*) AS text) FROM (TABLE actual EXCEPT ALL TABLE expected) AS d"
        )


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
                body = f" BEGIN EXECUTE {quote_text(sql)}; EXCEPTION WHEN OTHERS THEN RAISE 'refused'; END "
                lines.append(for_psql(f"DO {quote_body(body)}"))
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
