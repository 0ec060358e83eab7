"""A workload's rows in DuckDB: streamed in from the generator, and out to the database under test."""

import contextlib
import os
import subprocess
import sysconfig
import tomllib
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from itertools import chain
from pathlib import Path
from typing import IO, Protocol

import duckdb

from fuzzer.backends.postgres.connection import PgConnection
from fuzzer.case.script import read_sql_file, statements
from fuzzer.errors import ToolError
from fuzzer.generate.workload import Table, Workload, load_workload
from fuzzer.oracle.duck import CONFIG, LOCK
from fuzzer.oracle.translate import table_for_duckdb
from fuzzer.sql.connection import Row
from fuzzer.sql.lexer import quote_name

MAX_SCALE = 300  # above it, TPC-H's order keys reach those that the changes use
CHUNK_BYTES = 1 << 20
CHUNK_ROWS = 10_000

Advance = Callable[[int], None]  # takes each further number of rows


class Progress(Protocol):
    def task(self, name: str, total: int | None) -> Advance:
        """Begin a part of the work."""

    def log(self, line: str) -> None: ...


@dataclass(frozen=True)
class Recipe:
    """A workload's data.toml."""

    rows_from: str
    small: list[str] = field(default_factory=list)
    indexes: dict[str, list[str]] = field(default_factory=dict)


def recipe_of(workload: Workload) -> Recipe:
    path = workload.folder / "data.toml"
    try:
        recipe = Recipe(**tomllib.loads(path.read_text(encoding="utf-8-sig")))
    except (OSError, ValueError, TypeError) as error:
        raise ToolError(f"{path}: {error}. It may hold rows_from, small and indexes.") from error
    if recipe.rows_from not in ("tpch", "tpcds"):
        raise ToolError(f"{path}: rows_from must be tpch or tpcds.")
    return recipe


def definition(table: Table, keyed: bool = True) -> str:
    """IF NOT EXISTS, so that it can open a case whose rows are already there. Foreign keys would hinder the changes."""
    parts = [f"{quote_name(column.name)} {column.type}" for column in table.columns]
    parts += [key_of(table)] if keyed and table.key else []
    return f"CREATE TABLE IF NOT EXISTS {quote_name(table.name)} ({', '.join(parts)})"


def key_of(table: Table) -> str:
    return f"PRIMARY KEY ({', '.join(map(quote_name, table.key))})"


class Warehouse:
    def __init__(self, workload: Workload, recipe: Recipe, spill: Path) -> None:
        self.workload, self.recipe = workload, recipe
        self.duck = duckdb.connect(
            config=CONFIG | {"threads": os.cpu_count() or 1, "memory_limit": "4GB", "temp_directory": str(spill)}
        )

    def generate(self, scale: float, splits: int, progress: Progress) -> None:
        source = load_workload(self.recipe.rows_from)
        schema = "main" if source.tables.keys() == self.workload.tables.keys() else "generated"
        self.duck.execute("CREATE SCHEMA generated")
        for place, workload in {schema: source, "main": self.workload}.items():
            for table in workload.tables.values():
                columns = table_for_duckdb(definition(table)).columns
                self.duck.execute(f"CREATE TABLE {place}.{quote_name(table.name)} ({columns})")

        def fill(table: str) -> None:
            advance = progress.task(f"Generating {table}", None)
            parts = 1 if table in self.recipe.small else splits
            for part in range(1, parts + 1):
                options = ["-s", str(scale), "-T", table, "--parts", str(parts), "--part", str(part), "--stdout"]
                rows = self._take_in(f"{schema}.{table}", [self.recipe.rows_from, "csv", *options], advance)
                progress.log(f"generated {table}, split {part} of {parts}: {rows} rows")

        with ThreadPoolExecutor(os.cpu_count()) as pool:
            try:
                list(pool.map(fill, source.tables))
            finally:
                pool.shutdown(cancel_futures=True)
        self.duck.execute(LOCK)
        derive = self.workload.folder / "derive.sql"
        for piece in statements(read_sql_file(derive), str(derive)) if derive.exists() else ():
            try:
                self.duck.execute(piece.text)
            except duckdb.Error as error:
                raise ToolError(f"{derive}:{piece.line}: {str(error).splitlines()[0]}") from None
        self.duck.execute("DROP SCHEMA generated CASCADE")

    def _take_in(self, table: str, arguments: list[str], advance: Advance) -> int:
        """The lines pass through here to be counted, on their way from the generator's pipe to DuckDB's."""
        command = [str(Path(sysconfig.get_path("scripts")) / "tpcgen-cli"), *arguments]
        command[0] = command[0] if os.path.exists(command[0]) else "tpcgen-cli"
        try:
            generator = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE)
        except OSError as error:
            raise ToolError(f"Cannot run tpcgen-cli: {error.strerror}. Install deltafuzz again.") from error
        theirs, ours = os.pipe()
        with generator, ThreadPoolExecutor(1) as pool:
            assert generator.stdout and generator.stderr
            lines = pool.submit(_pass_on, generator.stdout, ours, advance)
            try:
                copy = f"COPY {table} FROM '/dev/fd/{theirs}' (FORMAT csv, HEADER, AUTO_DETECT false)"
                loaded: int = self.duck.cursor().execute(copy).fetchall()[0][0]
            except duckdb.Error as error:
                generator.kill()
                raise ToolError(f"DuckDB cannot load {table}: {' '.join(str(error).splitlines()[:3])}") from None
            finally:
                os.close(theirs)
            complaint = generator.stderr.read().decode(errors="replace").strip()
            if generator.wait():
                raise ToolError(f"tpcgen-cli {' '.join(arguments)} failed: {' '.join(complaint.splitlines()[:3])}")
        if loaded != (written := max(0, lines.result() - 1)):  # a part that is not empty has a header
            raise ToolError(f"The generator wrote {written} rows of {table}, and DuckDB took in {loaded}.")
        return loaded

    def count(self, relation: str) -> int:
        rows: int = self.duck.execute(f"SELECT count(*) FROM {relation}").fetchall()[0][0]
        return rows

    def _chunks(self, query: str, advance: Advance | None) -> Iterator[list[Row]]:
        result = self.duck.execute(query)
        while rows := result.fetchmany(CHUNK_ROWS):
            if advance:
                advance(len(rows))
            yield rows

    def rows(self, query: str, advance: Advance | None = None) -> Iterator[Row]:
        return chain.from_iterable(self._chunks(query, advance))

    def csv(self, query: str, advance: Advance | None = None) -> Iterator[str]:
        """A query's rows, many lines at a time."""
        cell = """coalesce('"' || replace(CAST(COLUMNS(*) AS text), '"', '""') || '"', '')"""
        for rows in self._chunks(f"SELECT concat_ws(',', UNPACK({cell})) FROM ({query})", advance):
            yield "\n".join([line for (line,) in rows])

    def send(self, connection: PgConnection, table: Table, source: str, advance: Advance | None = None) -> None:
        """Create a table in PostgreSQL from a relation of DuckDB's."""
        name = quote_name(table.name)
        connection.execute(definition(table, keyed=False))
        connection.execute(f"COPY {name} FROM STDIN (FORMAT csv)", self.csv(f"FROM {source}", advance))
        key = [f"ALTER TABLE {name} ADD {key_of(table)}"] if table.key else []
        connection.execute(";".join(key + self.finishing(table)))

    def finishing(self, table: Table) -> list[str]:
        """What gives a loaded table its index and statistics."""
        name, indexed = quote_name(table.name), ", ".join(map(quote_name, self.recipe.indexes.get(table.name, [])))
        return [f"CREATE INDEX ON {name} ({indexed})"] * bool(indexed) + [f"ANALYZE {name}"]


def _pass_on(source: IO[bytes], descriptor: int, advance: Advance) -> int:
    lines = 0
    with contextlib.suppress(BrokenPipeError), open(descriptor, "wb") as sink:
        while chunk := source.read(CHUNK_BYTES):
            sink.write(chunk)
            lines += (more := chunk.count(b"\n"))
            advance(more)
    return lines
