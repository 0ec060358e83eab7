"""What the rest of deltafuzz asks of a connection, whichever database is behind it."""

from collections.abc import Iterable, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass
from typing import Any, Protocol

Row = tuple[Any, ...]
Described = list[tuple[str, int]]  # each column's name and type

# Errors and types go by PostgreSQL's codes on every backend.
QUERY_CANCELED, CONNECTION_LOST, UNDEFINED_TABLE = "57014", "08006", "42P01"
PARSE_ERROR = "PARSE"  # SQLite and Turso have no codes. This one stands for a statement that they did not compile
TEXT, FLOAT4, FLOAT8, NUMERIC, JSON_TYPES = 25, 700, 701, 1700, (114, 3802)
ANY_TYPE = 2276  # of a column in SQLite, where only values have types


@dataclass(eq=False)
class SqlError(Exception):
    """The database rejected a statement, timed it out or went away."""

    sqlstate: str
    message: str
    table: str = ""  # the one whose constraint was violated
    context: str = ""  # the functions and inner statements that it was raised in
    hint: str = ""
    source_file: str = ""  # of the code that raised it, without its folder
    routine: str | None = None  # that code's function. None, rather than empty, for a Rust panic
    source_line: str = ""
    detail: str = ""
    statement: str = ""  # the inner one that it was raised for
    position: str = ""  # in that, or else in the one that was sent; counted in characters from 1

    def __str__(self) -> str:
        return f"{self.message} (SQLSTATE {self.sqlstate})"

    @property
    def is_grave(self) -> bool:
        """A crash or a timeout, as opposed to an ordinary rejection of the statement."""
        return self.sqlstate in (CONNECTION_LOST, QUERY_CANCELED)


class Result(Protocol):
    @property
    def affected(self) -> int | None: ...

    @property
    def columns(self) -> Described: ...

    @property
    def rows(self) -> list[Row]:
        """As Python's own values, for queries of the catalogue."""

    @property
    def cells(self) -> list[Row]:
        """As numbers, booleans and text, for a case's rows. Those that are equal here are equal in the database."""

    @property
    def literals(self) -> list[tuple[str, ...]]:
        """As SQL that stores the same values again."""


class Connection(Protocol):
    product: str  # for messages
    row_version: str  # an expression that changes whenever a row is written
    notices: list[str]

    @property
    def closed(self) -> bool: ...

    @property
    def idle(self) -> bool:
        """Whether no transaction is open."""

    @property
    def aborted(self) -> bool:
        """Whether an error has aborted the transaction, so that it can only be rolled back."""

    def close(self) -> None: ...

    def execute(self, sql: str, copy_rows: Iterable[str] = ()) -> Result:
        """Run one or more statements, and return the last one's result. Each of `copy_rows` may be many lines."""

    def describe(self, query: str) -> Described:
        """A query's columns, without running it."""

    def declarations(self, query: str, with_collations: bool) -> list[str]:
        """Each column's type in full, with its modifiers. Nothing, where columns have no types."""
        return []

    def attempt(self) -> AbstractContextManager[None]:
        """For deltafuzz's own queries: an error inside leaves the case's transaction as it was."""

    def exists(self, relation: str) -> bool: ...

    def column_types(self, result: Result) -> list[str]:
        """The types of a table that could hold these rows."""

    def can_sort(self, type_id: int) -> bool:
        """Whether the type has an order, and so an equality."""

    def is_array(self, type_id: int) -> bool: ...

    def query_of(self, rows: Sequence[Row], types: Sequence[int]) -> str:
        """A query that returns these cells."""

    def varying(self, functions: set[str]) -> set[str]:
        """Those of these built-in functions that can give other results in another run."""

    def same_columns(self, stored: Described, wanted: Described) -> bool:
        return stored == wanted

    def rows(self, sql: str) -> list[Row]:
        return self.execute(sql).rows

    def cells(self, sql: str) -> list[Row]:
        return self.execute(sql).cells

    def value(self, sql: str) -> Any:
        return self.rows(sql)[0][0]
