"""A new database file for each case, held by a child process, and SQLite in memory as the reference."""

import contextlib
import platform
import shutil
import sqlite3
import time
from collections.abc import Iterator
from pathlib import Path

from fuzzer.backends.harness import Database, Environment, Harness
from fuzzer.backends.session import Session
from fuzzer.backends.turso.connection import EngineConnection, SqliteConnection, reference_database
from fuzzer.backends.turso.process import Child
from fuzzer.case.model import Case, Statement
from fuzzer.engines.turso import SqliteViews
from fuzzer.sql.connection import Connection, SqlError

CASES_PER_PROCESS = 500


class InMemory(Database):
    """SQLite with plain views."""

    engine = SqliteViews()
    server_seconds = 0.0

    def __init__(self, image: bytes = b"") -> None:
        self.image = image  # of the database file that each case starts with

    @contextlib.contextmanager
    def session(self, case: Case, timeout: float, clean: bool = False) -> Iterator[Session]:
        with contextlib.closing(reference_database(self.image)) as database:
            connection = SqliteConnection(database, timeout)
            yield Session(self.engine, case, connection, lambda: connection, timeout)

    def renew(self) -> None:
        """Every case has a new one anyway."""

    def faults(self) -> int:
        return 0


class _PairedSession(Session):
    """The engine, with SQLite taking the same statements."""

    twin: SqliteConnection

    @property
    def reference(self) -> Connection:
        return self.twin

    def for_reference(self, query: str) -> str:
        result = self.main.execute(query)
        return self.twin.query_of(result.cells, [type_id for _, type_id in result.columns])


class InChild(Database):
    def __init__(self, engine: SqliteViews, release: Path | None, image: bytes = b"") -> None:
        self.engine, self.image, self.server_seconds = engine, image, 0.0
        self._driver, self._release = engine.driver, release
        self._child: Child | None = None
        self._cases = self._faults = 0

    @property
    def child(self) -> Child:
        if self._child is None or not self._child.alive:
            self.renew()
            self._child, self._cases = Child(self._driver, self._release), 0
        return self._child

    @contextlib.contextmanager
    def session(self, case: Case, timeout: float, clean: bool = False) -> Iterator[Session]:
        own_before, before = time.process_time(), time.monotonic()
        if self._cases >= CASES_PER_PROCESS:
            self.renew()
        child = self.child
        self._cases += 1
        path = child.folder / f"{self._cases}.db"
        if self.image:
            path.write_bytes(self.image)
        with contextlib.closing(reference_database(self.image)) as database:
            first = EngineConnection(database, timeout, child, path)
            session = _PairedSession(self.engine, case, first, first.reopened, timeout)
            session.twin = SqliteConnection(database, timeout)
            try:
                yield session
            except BaseException:  # an answer may still be on its way
                self.renew()
                raise
            with contextlib.suppress(SqlError):
                first.close()
        self._faults += child.failed_by_itself
        for entry in child.folder.iterdir():  # a Turso that dies leaves its temporary folders
            (shutil.rmtree if entry.is_dir() else Path.unlink)(entry)
        self.server_seconds += (time.monotonic() - before) - (time.process_time() - own_before)

    def renew(self) -> None:
        if self._child:
            self._child.close()
        self._child = None

    def faults(self) -> int:
        return self._faults


class TursoHarness(Harness):
    engine: SqliteViews
    corruption = ("DROP VIEW v1", "CREATE VIEW v1 AS SELECT id, qty + 1 AS qty FROM canary")
    unsupported_query = "SELECT id, rank() OVER (ORDER BY id) AS place FROM canary"
    lacks = frozenset({
        "concurrent", "scheduler", "partitions", "deferrable_key", "trigger", "foreign_key", "unread_column",
        "nan", "scales", "wrong_type", "not_null",
        "merge", "writable_cte", "copy_rows", "truncate", "alter_source", "refresh_midway",
        "long", "declarations", "generated_column", "other_schema", "row_security", "inheritance", "updatable_view",
        "other_settings",
        "add_lateral", "use_grouping_sets", "distinct_on", "ANY", "ALL", "INTERSECT ALL", "EXCEPT ALL",
    })  # fmt: skip

    def __init__(self, engine: SqliteViews, release: Path | None) -> None:
        self.engine, self.plain, self._release = engine, InMemory(), release
        self.subject = subject = InChild(engine, release)
        self.environment = Environment(
            engine.name, subject.child.release, "", f"{platform.machine()} {platform.system()}", (),
            reference=f"SQLite {sqlite3.sqlite_version}",
        )  # fmt: skip

    def starting_from(self, image: bytes) -> InChild:
        """The engine in a process of its own, where each case starts with this database file."""
        return InChild(self.engine, self._release, image)

    def obstacle(self, case: Case) -> str | None:
        if case.concurrent:
            return f"a case on {self.engine.name} has one connection, and no injected faults"
        if any(isinstance(action, Statement) and action.copy_rows for action in case.actions()):
            return f"{self.engine.name} has no COPY"
        return super().obstacle(case)

    def close(self) -> None:
        self.subject.renew()
