"""Looking at large views. In PostgreSQL, only the rows that differ reach Python."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from typing import Any

from fuzzer.case.model import Case, View
from fuzzer.judge.compare import MAX_ROWS_KEPT, Contents, Fetched, Unjudged, differing_rows
from fuzzer.judge.definition import Definition
from fuzzer.oracle.bags import Bag
from fuzzer.oracle.trace import Checkpoint, Expected, Trace
from fuzzer.sql.connection import FLOAT4, FLOAT8, NUMERIC, Row, SqlError
from fuzzer.sql.lexer import quote_name
from fuzzer.sql.multiplicity import counted_query

# DuckDB's rows for a view after a step, each with its multiplicity last: CSV for PostgreSQL, and otherwise tuples.
# None if it has no answer.
Answers = Callable[[str, int], Iterable[Any] | None]
_DIGESTED_PLACES = 7  # so that a number's last digits do not count as a change


def trace_without_rows(case: Case) -> Trace:
    """It leaves the views' rows to a `Large`."""
    views = dict.fromkeys((view.name for view in case.views), Expected(Bag([])))
    points = (Checkpoint([None] * len(step.actions), views) for step in case.steps)
    return Trace([Checkpoint([], views), *points])


def standing_alone(case: Case, view: View, query: str | None = None) -> str:
    """A view's query, or a variant of it, with the views that it reads as common table expressions."""
    read = case.upstream([view.name]) - {view.name}
    below = [other for other in case.views if other.name in read]
    ctes = ", ".join(f"{quote_name(other.name)} AS ({other.query})" for other in below)
    return f"WITH {ctes} SELECT * FROM ({query or view.query}) AS q" if below else query or view.query


@dataclass
class Large:
    """A `ViewReader` for views that are too large to fetch."""

    answers: Answers = lambda view, step: None
    digests: dict[tuple[str, int], Row] = field(default_factory=dict)  # of each view's visible rows, by step
    by_duckdb: int = 0

    def __call__(self, definition: Definition, step: int, expected: Expected) -> Contents:
        session, answer = definition.session, self.answers(definition.view.name, step)
        self.by_duckdb += answer is not None
        if session.reference is not session.main:  # no one database holds both sides
            rows = session.reference.cells(definition.view.query) if answer is None else [row[:-1] for row in answer]
            return Fetched(definition, step, Expected(Bag(rows)))
        contents = _InDatabase(definition)
        self.digests[definition.view.name, step] = contents.summary.rows[0]
        if answer is not None:
            contents.receive(answer)
        return contents


class _InDatabase:
    is_large = True

    def __init__(self, definition: Definition) -> None:
        self._definition, self._connection = definition, definition.session.main
        self._name = quote_name(definition.view.name)
        self._received: str | None = None
        self.columns = self._connection.describe(f"SELECT * FROM {self._name}")
        self.has_counts = counted_query(definition.view.query) is not None
        # The stream goes on only while the view is right, so the expected rows change just when the view does.
        self.summary = self.state([i for i, column in enumerate(self.columns) if column in definition.described])

    def receive(self, lines: Iterable[str]) -> None:
        table = self._received = f"truth_of_{self._definition.view.name}"
        try:
            self._connection.execute(
                f"CREATE TEMP TABLE IF NOT EXISTS {table} AS SELECT *, CAST(0 AS bigint) AS multiplicity__ "
                f"FROM ({self._definition.visible(self._definition.view.query)}) AS q WITH NO DATA; "
                f"TRUNCATE {table}; COPY {table} FROM STDIN (FORMAT csv)",
                lines,
            )
        except SqlError as error:
            raise Unjudged(f"plain PostgreSQL cannot answer view {self._definition.view.name}: {error}") from None

    def matches_oracle(self, positions: list[int], counted: bool) -> bool:
        if (oracle := self.oracle_query([], counted)) is None:
            return False
        comparison = self._definition.comparison(self._definition.session.engine.count_column * counted)
        return not differing_rows(self._definition.session, replace(comparison, expected=oracle))

    def oracle_query(self, types: list[int], counted: bool) -> str | None:
        return self._received and f"TABLE {self._received}"  # the comparison ignores a column too many

    def _numbered(self) -> str:
        return f"{self._name} AS v({', '.join(f'c{position}' for position in range(len(self.columns)))})"

    def negative(self, position: int) -> list[Row]:
        return self._connection.cells(f"SELECT * FROM {self._numbered()} WHERE c{position} < 0 LIMIT {MAX_ROWS_KEPT}")

    def state(self, positions: list[int]) -> Bag:
        values = (
            f"round(CAST(c{i} AS numeric), {_DIGESTED_PLACES})" if self.columns[i][1] in (FLOAT4, FLOAT8, NUMERIC)
            else f"c{i}"
            for i in positions
        )  # fmt: skip
        digest = f"sum(hashtextextended(CAST(ROW({', '.join(values)}) AS text), 0))"
        return Bag(self._connection.cells(f"SELECT count(*), {digest} FROM {self._numbered()}"))
