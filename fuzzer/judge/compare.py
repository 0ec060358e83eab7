"""Comparing what one view holds with what it should.

The oracle's rows settle most checks at once. Where they do not, the view's own query decides.
"""

from collections.abc import Callable
from dataclasses import dataclass, replace
from operator import itemgetter
from typing import Protocol

from fuzzer.backends.session import Session
from fuzzer.judge.definition import Definition, columns_of
from fuzzer.judge.nondeterminism import relax
from fuzzer.judge.verdict import Failure, Kind, Subject
from fuzzer.oracle.bags import Bag
from fuzzer.oracle.trace import Expected
from fuzzer.sql.connection import FLOAT4, FLOAT8, Row, SqlError
from fuzzer.sql.difference import Comparison, select_columns
from fuzzer.sql.lexer import identifiers, verb

# Enough to see what is wrong, without carrying a large case's whole result around.
MAX_ROWS_KEPT = 50
# DuckDB keeps 12 decimals of a quotient, so a small one has few digits.
_BETWEEN_ORACLES = "round(CAST({} AS numeric), 6)"
_COUNT_NAMES = ("count", "aux_count", "aux_nonnull", "exists_count")  # how hidden columns that count rows begin


class Unjudged(Exception):
    """The expected rows could not be computed, which is not the engine's fault."""


class Contents(Protocol):
    """A view after one step, beside the oracle's answer. Columns are named by their positions in the view."""

    columns: list[tuple[str, int]]
    summary: Bag  # the expected rows, or something smaller that changes when they do
    has_counts: bool  # whether the true multiplicities can be had
    is_large: bool

    def matches_oracle(self, positions: list[int], counted: bool) -> bool:
        """True only if they are equal. False proves nothing."""

    def oracle_query(self, types: list[int], counted: bool) -> str | None: ...

    def negative(self, position: int) -> list[Row]: ...

    def state(self, positions: list[int]) -> Bag:
        """These columns, or something smaller that changes when they do."""


ViewReader = Callable[[Definition, int, Expected], Contents]  # reads a view after a step


class Fetched:
    """Contents that are small enough to fetch."""

    is_large = False

    def __init__(self, definition: Definition, step: int, expected: Expected) -> None:
        stored = definition.session.read(definition.view.name)
        self.columns, self.summary, self.has_counts = stored.columns, expected.rows, expected.counted is not None
        self._definition, self._rows, self._counted = definition, stored.cells, expected.counted

    def _oracle(self, counted: bool) -> Bag:
        return (counted and self._counted) or self.summary

    def matches_oracle(self, positions: list[int], counted: bool) -> bool:
        expected, actual = self._oracle(counted), self.state(positions)
        if len(expected.rows) != len(actual.rows) or expected.same(actual):
            return len(expected.rows) == len(actual.rows)
        if len(expected.rows[0]) != len(positions):
            return False
        inexact = {position for position, tolerance in enumerate(self._definition.tolerances) if tolerance}
        expected = expected.as_printed([self.columns[position][1] for position in positions])
        return expected.rounded(inexact).same(actual.rounded(inexact))

    def oracle_query(self, types: list[int], counted: bool) -> str | None:
        return self._definition.session.reference.query_of(self._oracle(counted).as_printed(types).rows, types)

    def negative(self, position: int) -> list[Row]:
        return [row for row in self._rows if (row[position] or 0) < 0]

    def state(self, positions: list[int]) -> Bag:
        if len(positions) > 1:
            return Bag(list(map(itemgetter(*positions), self._rows)))
        return Bag([tuple(row[position] for position in positions) for row in self._rows])


def differing_rows(session: Session, comparison: Comparison) -> list[Row]:
    """Up to MAX_ROWS_KEPT missing rows, and as many extra. Each starts with its side's total, then its own surplus."""
    connection, comparison = session.reference, replace(comparison, actual=session.for_reference(comparison.actual))
    numbered = (
        "SELECT row_number() OVER way AS place, sum(abs(surplus)) OVER way, d.* "
        f"FROM ({comparison.difference()}) AS d WINDOW way AS (PARTITION BY surplus > 0)"
    )
    with connection.attempt():
        return [row[1:] for row in connection.cells(f"SELECT * FROM ({numbered}) AS n WHERE place <= {MAX_ROWS_KEPT}")]


def failure_of(session: Session, comparison: Comparison, blank: Failure, rows: list[Row]) -> Failure:
    """Fill in the failure `blank` with `rows`, which come from `differing_rows`."""
    missing, extra = ([row for row in rows if (row[1] > 0) == way] for way in (True, False))
    message = f"wrong {blank.subject}: {missing[0][0] if missing else 0} missing, {extra[0][0] if extra else 0} extra"

    def listed(side: list[Row]) -> tuple[Row, ...]:
        return tuple([row[2:] for row in side for _ in range(min(abs(row[1]), MAX_ROWS_KEPT))][:MAX_ROWS_KEPT])

    expected, actual = (
        tuple(connection.cells(f"SELECT * FROM ({query}) AS q LIMIT {MAX_ROWS_KEPT}"))
        for connection, query in ((session.reference, comparison.expected), (session.main, comparison.actual))
    )
    return replace(
        blank, message=message, columns=tuple(column.name for column in comparison.columns), comparison=comparison,
        expected=expected, actual=actual, missing=listed(missing), extra=listed(extra),
    )  # fmt: skip


def _query_is_wrong(session: Session, comparison: Comparison) -> bool:
    """Whether the engine's database gets the plain query wrong too. Only a separate reference can show that."""
    if session.reference is session.main:
        return False
    try:
        return bool(differing_rows(session, replace(comparison, actual=comparison.expected)))
    except SqlError:
        return False


def table_failure(session: Session, table: str, step: int, expected: Bag) -> Failure | None:
    stored = session.read(table)
    types = [oid for _, oid in stored.columns]
    if (expected := expected.as_printed(types)).same(Bag(stored.cells)):
        return None
    oracle = session.reference.query_of(expected.rows, types)
    names = [name for name, _ in stored.columns]
    comparison = Comparison(oracle, select_columns(names, table), columns_of(session.main, stored.columns))
    rows = differing_rows(session, comparison)
    blank = Failure(Kind.MISMATCH, "", step, "read", Subject.TABLE, "", table=table)
    return failure_of(session, comparison, blank, rows) if rows else None


@dataclass
class Comparer:
    """Compares one view after each step, and remembers what later comparisons need."""

    definition: Definition
    altered: bool = False  # its query was changed in place, which may leave its columns in another order
    counts_apply: bool | None = None  # decided by the first check
    settled_state: Bag | None = None  # of its hidden columns, at the last check outside a transaction
    excuse: str = ""  # why some difference was not held against the engine
    misdeclared: Failure | None = None  # it counts only if the view has no other failure, so that it hides none
    oracle_differs: bool = False  # the view was right where the oracle had other rows

    def compare(self, step: int, stored: Contents, undone: bool, idle: bool) -> Failure | None:
        """`undone` says that all changes since the last check outside a transaction failed or were rolled back."""
        wanted, prefix = self.definition.described, self.definition.session.engine.hidden_prefix
        places = {name: place for place, (name, _) in enumerate(wanted)}
        names = [name for name, _ in stored.columns]
        visible = [position for position, name in enumerate(names) if name in places or not name.startswith(prefix)]
        if self.altered:
            visible.sort(key=lambda position: places.get(names[position], -1))
        got = [stored.columns[position] for position in visible]
        if not self.definition.session.main.same_columns(got, wanted):
            message = "the view's columns differ from the query's, in name or in type"
            return Failure(
                Kind.MISMATCH, self.definition.view.name, step, "read", Subject.COLUMNS, message,
                columns=("column", "type oid"), expected=tuple(wanted), actual=tuple(got),
            )  # fmt: skip
        if step == 0 and self.definition.session.case.compares_declarations:
            self.misdeclared = self._wrong_declarations()
        hidden = {name: position for position, name in enumerate(names) if position not in visible}
        return (
            self._wrong_rows(step, stored, visible, Subject.ROWS)
            or self._negative_count(step, stored, hidden)
            or self._wrong_count(step, stored, visible, hidden)
            or (self._changed_state(step, stored, hidden, undone) if idle else None)
        )

    def _wrong_declarations(self) -> Failure | None:
        """The types are the query's, but their modifiers or collations may not be."""
        definition, session = self.definition, self.definition.session
        names, query = [name for name, _ in definition.described], definition.visible(definition.view.query)
        collates = any("collate" in identifiers(sql) for sql in (*session.case.setup, query) if verb(sql) != "insert")
        wanted, got = (
            tuple(zip(names, session.main.declarations(sql, collates), strict=False))
            for sql in (query, select_columns(names, definition.view.name))
        )
        message = "the view's columns differ from the query's, in a type's modifier or in collation"
        blank = Failure(Kind.MISMATCH, definition.view.name, 0, "read", Subject.DECLARATIONS, message)
        return replace(blank, columns=("column", "type"), expected=wanted, actual=got) if wanted != got else None

    def _wrong_rows(self, step: int, stored: Contents, positions: list[int], subject: Subject) -> Failure | None:
        counted, definition = subject is Subject.COUNTS, self.definition
        if stored.matches_oracle(positions, counted):
            return None
        session, types = definition.session, [stored.columns[position][1] for position in positions]
        try:
            comparison = definition.comparison(definition.session.engine.count_column * counted)
            if not definition.still_applies():
                comparison = replace(comparison, expected=stored.oracle_query(types, counted) or comparison.expected)
            if not (rows := differing_rows(session, comparison)):
                self.oracle_differs = self.oracle_differs or self._oracle_differs(stored, comparison, types, counted)
                return None
            # Twins take two runs of the query for each column, so at scale they wait until the rows are cut down.
            relaxed, excuse = relax(definition, comparison, with_twins=not stored.is_large)
            if excuse and not (relaxed and (rows := differing_rows(session, relaxed))):
                self.excuse = excuse
                return None
            blank = Failure(Kind.COUNT if counted else Kind.MISMATCH, definition.view.name, step, "read", subject, "")
            failure = failure_of(session, relaxed or comparison, blank, rows)
            return replace(failure, query_is_wrong=_query_is_wrong(session, relaxed or comparison))
        except SqlError as error:
            raise Unjudged(f"the plain query cannot answer for view {definition.view.name}: {error}") from None

    def _oracle_differs(self, stored: Contents, comparison: Comparison, types: list[int], counted: bool) -> bool:
        if (oracle := stored.oracle_query(types, counted)) is None:
            return False
        loose = (replace(c, form=_BETWEEN_ORACLES) if c.tolerance else c for c in comparison.columns)
        try:
            return bool(differing_rows(self.definition.session, Comparison(oracle, comparison.actual, tuple(loose))))
        except SqlError:  # its rows do not even fit the types
            return True

    def _negative_count(self, step: int, stored: Contents, hidden: dict[str, int]) -> Failure | None:
        view, prefix = self.definition.view.name, self.definition.session.engine.hidden_prefix
        for name, position in hidden.items():
            if name.removeprefix(prefix).startswith(_COUNT_NAMES) and (bad := stored.negative(position)):
                return Failure(
                    Kind.COUNT, view, step, "read", Subject.COUNTS, f"the hidden {name} is negative",
                    table=name, columns=tuple(name for name, _ in stored.columns), actual=tuple(bad[:MAX_ROWS_KEPT]),
                )  # fmt: skip
        return None

    def _wrong_count(self, step: int, stored: Contents, visible: list[int], hidden: dict[str, int]) -> Failure | None:
        position = hidden.get(self.definition.session.engine.count_column)
        if self.counts_apply is False or position is None or not stored.has_counts:
            return None
        failure = self._wrong_rows(step, stored, [*visible, position], Subject.COUNTS)
        if self.counts_apply is None:
            # A count that differs from the very start means something else in this engine, for this query.
            self.counts_apply = failure is None
            return None
        return failure

    def _changed_state(self, step: int, stored: Contents, hidden: dict[str, int], undone: bool) -> Failure | None:
        """A rollback must restore the hidden columns. Row IDs and floats are exempt: a full refresh may change them."""
        stable = {
            name: position
            for name, position in hidden.items()
            if not name.endswith("_row_id") and stored.columns[position][1] not in (FLOAT4, FLOAT8)
        }
        if not stable:
            return None
        before, self.settled_state = self.settled_state, stored.state(list(stable.values()))
        if not undone or before is None or self.excuse or before.same(self.settled_state):
            return None
        view = self.definition.view.name
        columns = columns_of(self.definition.session.main, [stored.columns[position] for position in stable.values()])
        comparison = Comparison("", select_columns(list(stable), view), columns)
        return Failure(
            Kind.ROLLBACK, view, step, "read", Subject.HIDDEN, "the hidden state has changed", columns=tuple(stable),
            expected=tuple(before.rows[:MAX_ROWS_KEPT]), actual=tuple(self.settled_state.rows[:MAX_ROWS_KEPT]),
            comparison=comparison,
        )  # fmt: skip
