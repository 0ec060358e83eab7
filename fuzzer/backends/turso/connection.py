"""Connections to SQLite, and to the engine with SQLite in step beside it."""

import contextlib
import sqlite3
import time
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from numbers import Number
from pathlib import Path

from fuzzer.backends.turso.dialect import for_sqlite
from fuzzer.backends.turso.process import Child, sql_error
from fuzzer.case.script import statements
from fuzzer.case.tables import created
from fuzzer.sql.connection import ANY_TYPE, QUERY_CANCELED, Connection, Described, Result, Row, SqlError
from fuzzer.sql.lexer import quote_name, verb

_COUNTS_ROWS = ("insert", "update", "delete", "replace")
_MATERIALIZED = "CREATE MATERIALIZED VIEW"
_HARMLESS_PRAGMAS = {"foreign_keys", "defer_foreign_keys", "recursive_triggers", "case_sensitive_like"}
_VARYING = {"random", "randomblob", "changes", "total_changes", "last_insert_rowid", "sqlite_version"}
_STEPS_BETWEEN_CHECKS = 20_000
_MAX_VALUE_BYTES = 16 << 20


@dataclass
class Rows:
    names: Sequence[str] = ()
    rows: list[Row] = field(default_factory=list)
    affected: int | None = None

    @property
    def columns(self) -> Described:
        return [(name, ANY_TYPE) for name in self.names]

    @property
    def cells(self) -> list[Row]:
        return self.rows

    @property
    def literals(self) -> list[tuple[str, ...]]:
        return [tuple(map(_literal, row)) for row in self.rows]


def _literal(value: object) -> str:
    if isinstance(value, bytes):
        return f"x'{value.hex()}'"
    if isinstance(value, float):
        return repr(value).replace("inf", "9e999").replace("nan", "NULL")
    if value is None or isinstance(value, Number):
        return "NULL" if value is None else str(value)
    return "'" + str(value).replace("'", "''").replace("\0", "' || char(0) || '") + "'"


def _authorise(action: int, name: str | None, function: str | None, *_: object) -> int:
    """ATTACH, which VACUUM INTO uses too, virtual tables, extensions and pragmas are SQLite's ways to a file."""
    is_denied = (
        action in (sqlite3.SQLITE_ATTACH, sqlite3.SQLITE_CREATE_VTABLE)
        or (action == sqlite3.SQLITE_FUNCTION and function == "load_extension")
        or (action == sqlite3.SQLITE_PRAGMA and (name or "").lower() not in _HARMLESS_PRAGMAS)
    )
    return sqlite3.SQLITE_DENY if is_denied else sqlite3.SQLITE_OK


def reference_database(image: bytes = b"") -> sqlite3.Connection:
    database = sqlite3.connect(":memory:", isolation_level=None)
    if image:
        database.deserialize(image)
    database.execute("PRAGMA temp_store = MEMORY")
    database.setlimit(sqlite3.SQLITE_LIMIT_LENGTH, _MAX_VALUE_BYTES)
    database.set_authorizer(_authorise)
    return database


class SqliteConnection(Connection):
    """To a database in memory, which outlives it."""

    product, row_version = "SQLite", "NULL"
    aborted = False  # in SQLite an error costs one statement, not its transaction

    def __init__(self, database: sqlite3.Connection, timeout: float) -> None:
        self._database, self._timeout = database, timeout
        self.notices: list[str] = []

    @property
    def closed(self) -> bool:
        return False

    @property
    def idle(self) -> bool:
        return not self._database.in_transaction

    def close(self) -> None:
        self._database.rollback()

    def execute(self, sql: str, copy_rows: Iterable[str] = ()) -> Result:
        is_several = ";" in sql and not created(sql, "trigger")
        texts = [piece.text for piece in statements(sql, "statement")] if is_several else [sql]
        return [self._run(for_sqlite(text)) for text in texts][-1]

    def _run(self, sql: str) -> Rows:
        deadline = time.monotonic() + self._timeout
        self._database.set_progress_handler(lambda: time.monotonic() > deadline, _STEPS_BETWEEN_CHECKS)
        try:
            cursor = self._database.execute(sql)
            rows = cursor.fetchall()
        except (sqlite3.Error, ValueError) as error:
            is_late = time.monotonic() > deadline
            raise (
                SqlError(QUERY_CANCELED, str(error)) if is_late else sql_error(type(error).__name__, str(error))
            ) from None
        names = [column[0] for column in cursor.description or ()]
        return Rows(names, rows, cursor.rowcount if verb(sql) in _COUNTS_ROWS else None)

    def describe(self, query: str) -> Described:
        return SqliteConnection._run(self, f"SELECT * FROM ({for_sqlite(query)}) LIMIT 0").columns

    def attempt(self) -> contextlib.AbstractContextManager[None]:
        return contextlib.nullcontext()

    def exists(self, relation: str) -> bool:
        return bool(self._database.execute("SELECT 1 FROM sqlite_master WHERE name = ?", [relation]).fetchall())

    def column_types(self, result: Result) -> list[str]:
        held = [{type(row[place]) for row in result.cells} for place in range(len(result.columns))]
        return ["text" if str in types else "float8" if float in types else "int" for types in held]

    def same_columns(self, stored: Described, wanted: Described) -> bool:
        """SQLite ignores the case of a name, and leaves open the name of an expression. It may number a name: `a:1`."""
        pairs = zip(stored, wanted, strict=False)
        return len(stored) == len(wanted) and all(
            a.lower().partition(":")[0] == b.lower() for (a, _), (b, _) in pairs if b.isidentifier()
        )

    def can_sort(self, type_id: int) -> bool:
        return True

    def is_array(self, type_id: int) -> bool:
        return False

    def query_of(self, rows: Sequence[Row], types: Sequence[int]) -> str:
        listed = "), (".join(", ".join(map(_literal, row)) for row in rows or [(None,) * len(types)])
        return f"SELECT * FROM (VALUES ({listed}))" + " WHERE false" * (not rows)

    def varying(self, functions: set[str]) -> set[str]:
        return functions & _VARYING


class EngineConnection(SqliteConnection):
    """SQLite takes each statement first, with plain views. So the engine gets none that could reach a file."""

    def __init__(self, database: sqlite3.Connection, timeout: float, child: Child, path: Path) -> None:
        super().__init__(database, timeout)
        self._child, self._path = child, path
        self.reopened()

    def reopened(self) -> EngineConnection:
        self._child.ask("open", str(self._path), self._timeout)
        self._open = True
        return self

    @property
    def closed(self) -> bool:
        return not (self._open and self._child.alive)

    def close(self) -> None:
        super().close()
        if not self.closed:
            self._open = False
            self._child.ask("close", "", self._timeout)

    def _run(self, sql: str) -> Rows:
        view = created(plain := sql.replace(_MATERIALIZED, "CREATE VIEW", 1), "view")
        try:
            if verb(sql) == "select":
                super()._run(f"EXPLAIN {sql}")
            else:
                super()._run(plain if view else sql)
            if view and sql != plain:  # SQLite reads a view's query only when it is used
                super()._run(f"SELECT * FROM {quote_name(view)} LIMIT 0")
        except SqlError as error:
            # These two are tests of the engine's own guards.
            if error.sqlstate != "23000" and not error.message.startswith("cannot modify"):
                raise
        try:
            names, rows, count = self._child.ask("execute", sql, self._timeout)
        except SqlError:
            if view and sql != plain:
                super()._run(f"DROP VIEW {quote_name(view)}")
            raise
        return Rows(names, rows, count if verb(sql) in _COUNTS_ROWS and count >= 0 else None)
