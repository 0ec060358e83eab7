"""Comparing views inside the database, so that only the rows that differ reach Python."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field

from fuzzer.case.model import Case, View
from fuzzer.expect.bags import MAX_PAIRWISE_ROWS, Bag, comparable_sql
from fuzzer.expect.trace import Checkpoint, Expected, Trace
from fuzzer.judge.compare import MAX_ROWS_KEPT, Contents, Unjudged
from fuzzer.run.session import Session
from fuzzer.server.connection import Row, SqlError
from fuzzer.sql.lexer import quote_name
from fuzzer.sql.multiplicity import counted_query

# DuckDB's rows for a view after a step, as CSV, each with its multiplicity last. None if it has no answer.
Answers = Callable[[str, int], Iterable[str] | None]


def trace_without_rows(case: Case) -> Trace:
    """It says which views are due after each step, and leaves their rows to a `Large`."""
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
    """A way to look at views. Where one differs from DuckDB's rows, the plain query has the last word."""

    answers: Answers = lambda view, step: None
    digests: dict[tuple[str, int], Row] = field(default_factory=dict)  # of each view's visible rows, by step
    by_duckdb: int = 0
    dialect_gaps: int = 0

    def __call__(self, session: Session, view: View, step: int, expected: Expected) -> Contents:
        contents = _InDatabase(self, session, view)
        self.digests[view.name, step] = contents.truth.rows[0]
        if (lines := self.answers(view.name, step)) is not None:
            contents.receive(lines)
            self.by_duckdb += 1
        return contents


class _InDatabase:
    def __init__(self, owner: Large, session: Session, view: View) -> None:
        self._owner, self._session, self._view = owner, session, view
        self._name = quote_name(view.name)
        self._received: str | None = None
        self.columns = session.main.describe(f"SELECT * FROM {self._name}")
        hidden = session.engine.hidden_prefix
        # The stream goes on only while the view is right, so the truth changes just when the view does.
        self.truth = self.state([i for i, (name, _) in enumerate(self.columns) if not name.startswith(hidden)])

    def receive(self, lines: Iterable[str]) -> None:
        table = self._received = f"truth_of_{self._view.name}"
        query = standing_alone(self._session.case, self._view)
        self._ask(
            f"CREATE TEMP TABLE IF NOT EXISTS {table} AS SELECT *, CAST(0 AS bigint) AS multiplicity__ "
            f"FROM ({query}) AS q WITH NO DATA; TRUNCATE {table}; COPY {table} FROM STDIN (FORMAT csv)",
            lines,
        )

    def sides(self, positions: list[int], counted: bool) -> tuple[Bag, Bag] | None:
        query = counted_query(self._view.query) if counted else self._view.query
        if query is None:
            return None
        if self._received and not self._differ(sides := self._unpaired(f"TABLE {self._received}", positions)):
            return sides
        sides = self._unpaired(standing_alone(self._session.case, self._view, query), positions)
        self._owner.dialect_gaps += not self._differ(sides) and self._received is not None
        return sides

    def _differ(self, sides: tuple[Bag, Bag]) -> bool:
        same = sides[0].same(sides[1])
        if same and len(sides[0].rows) == MAX_PAIRWISE_ROWS:
            raise Unjudged(f"too many rows of view {self._view.name} differ in their last digits alone")
        return not same

    def _unpaired(self, truth: str, positions: list[int]) -> tuple[Bag, Bag]:
        names = [f"c{position}" for position in positions]
        compared = ", ".join(comparable_sql(name, self.columns[i][1]) for name, i in zip(names, positions, strict=True))
        order = ", ".join(str(number + 2) for number in range(len(names)))
        halves = (
            f"(SELECT {flag}, * FROM (TABLE {one} EXCEPT ALL TABLE {other}) AS d "
            f"ORDER BY {order} LIMIT {MAX_PAIRWISE_ROWS})"
            for flag, one, other in (("true", "expected__", "actual__"), ("false", "actual__", "expected__"))
        )
        rows = self._ask(
            f"WITH expected__ AS (SELECT {compared} FROM ({truth}) AS q({', '.join(names)})), "
            f"actual__ AS (SELECT {compared} FROM {self._numbered()}) {' UNION ALL '.join(halves)}"
        )
        return Bag([row[1:] for row in rows if row[0]]), Bag([row[1:] for row in rows if not row[0]])

    def _numbered(self) -> str:
        return f"{self._name} AS v({', '.join(f'c{position}' for position in range(len(self.columns)))})"

    def negative(self, position: int) -> list[Row]:
        return self._session.main.rows(f"SELECT * FROM {self._numbered()} WHERE c{position} < 0 LIMIT {MAX_ROWS_KEPT}")

    def state(self, positions: list[int]) -> Bag:
        row = ", ".join(comparable_sql(f"c{position}", self.columns[position][1]) for position in positions)
        digest = f"sum(hashtextextended(CAST(ROW({row}) AS text), 0))"
        return Bag(self._session.main.rows(f"SELECT count(*), {digest} FROM {self._numbered()}"))

    def _ask(self, sql: str, lines: Iterable[str] = ()) -> list[Row]:
        try:
            return self._session.main.execute(sql, lines).rows
        except SqlError as error:
            raise Unjudged(f"plain PostgreSQL cannot answer view {self._view.name}: {error}") from None
