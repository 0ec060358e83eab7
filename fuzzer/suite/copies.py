"""Databases in which each case starts with a workload's rows, on either backend."""

import contextlib
import sqlite3
from collections.abc import Iterator
from typing import Any, Protocol

from fuzzer.backends.harness import Database
from fuzzer.backends.postgres.harness import PgHarness
from fuzzer.backends.postgres.scratch import Scratch
from fuzzer.backends.postgres.session import PgSession
from fuzzer.backends.turso.dialect import for_sqlite
from fuzzer.backends.turso.harness import InMemory, TursoHarness
from fuzzer.case.model import Case
from fuzzer.engines.plain import PlainViews
from fuzzer.errors import ToolError
from fuzzer.sql.lexer import quote_name
from fuzzer.suite.warehouse import Progress, Warehouse, definition

MAX_SQLITE_SCALE = 0.25  # SQLite's copy is in memory, where a database may take 1 GB

Sources = dict[str, str]  # for each table, the relation in DuckDB that holds its rows


class Copies(Protocol):
    subject: Database
    plain: Database

    def sliced(self, sources: Sources) -> Database:
        """The engine, with only these rows."""

    def answer(self, query: str) -> Iterator[Any]:
        """DuckDB's rows, in the form that `Large` takes on this backend."""


class _Sliced(Scratch):
    def __init__(self, harness: PgHarness, warehouse: Warehouse) -> None:
        super().__init__(harness.sandbox, harness.engine)
        self.sources: Sources = {}
        self._warehouse = warehouse

    @contextlib.contextmanager
    def session(self, case: Case, timeout: float, clean: bool = False) -> Iterator[PgSession]:
        with super().session(case, timeout, clean) as session:
            for name, source in self.sources.items():
                self._warehouse.send(session.main, self._warehouse.workload.tables[name], source)
            yield session


class PgCopies(Copies):
    """Of a database that is loaded already."""

    def __init__(self, harness: PgHarness, warehouse: Warehouse, database: str) -> None:
        self.subject = Scratch(harness.sandbox, harness.engine, database)
        self.plain = Scratch(harness.sandbox, PlainViews(), database)
        self._sliced, self._warehouse = _Sliced(harness, warehouse), warehouse

    def sliced(self, sources: Sources) -> Database:
        self._sliced.sources = sources
        return self._sliced

    def answer(self, query: str) -> Iterator[str]:
        return self._warehouse.csv(query)


class SqliteCopies(Copies):
    """Of a file that SQLite writes, and that Turso opens as its own."""

    def __init__(self, harness: TursoHarness, warehouse: Warehouse, progress: Progress) -> None:
        self._warehouse = warehouse
        image = self._image({name: quote_name(name) for name in warehouse.workload.tables}, progress)
        self.subject, self._sliced = harness.starting_from(image), harness.starting_from(b"")
        self.plain = InMemory(image)

    def sliced(self, sources: Sources) -> Database:
        self._sliced.image = self._image(sources)
        return self._sliced

    def answer(self, query: str) -> Iterator[Any]:
        return self._warehouse.rows(query)

    def close(self) -> None:
        self.subject.renew()
        self._sliced.renew()

    def _image(self, sources: Sources, progress: Progress | None = None) -> bytes:
        with contextlib.closing(sqlite3.connect(":memory:")) as database:
            for table, source in ((self._warehouse.workload.tables[name], sources[name]) for name in sources):
                name, expected = quote_name(table.name), self._warehouse.count(source)
                # SQLite turns text into the column's type, just as it does a literal.
                cells = (
                    f"CAST({quote_name(c.name)} AS {'int' if c.kind == 'bool' else 'text'})" for c in table.columns
                )
                advance = progress.task(f"Loading {table.name}", expected) if progress else None
                rows = self._warehouse.rows(f"SELECT {', '.join(cells)} FROM {source}", advance)
                try:
                    database.execute(definition(table))
                    database.executemany(f"INSERT INTO {name} VALUES ({', '.join('?' * len(table.columns))})", rows)
                    for sql in self._warehouse.finishing(table):
                        database.execute(for_sqlite(sql))
                    database.commit()
                except sqlite3.Error as error:
                    raise ToolError(f"SQLite cannot load {table.name}: {error}") from None
                if progress:
                    progress.log(f"{table.name}: {expected} rows in DuckDB, and now in SQLite")
            return database.serialize() if sources else b""
