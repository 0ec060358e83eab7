"""Comparing what one view holds with what it should."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from operator import itemgetter
from typing import Protocol

from fuzzer.case.model import View
from fuzzer.engines.base import Engine
from fuzzer.expect.bags import Bag
from fuzzer.expect.trace import Expected
from fuzzer.judge.verdict import Failure, Kind, Subject
from fuzzer.run.session import Session
from fuzzer.server.connection import Row

# Enough to see what is wrong, without carrying a large case's whole result around.
MAX_ROWS_KEPT = 50


class Unjudged(Exception):
    """The truth could not be had, which is no fault of the engine's."""


class Contents(Protocol):
    """A view after one step, beside the truth. Columns are named by their positions in the view."""

    columns: list[tuple[str, int]]
    truth: Bag  # the expected rows, or something smaller that changes when they do

    def sides(self, positions: list[int], counted: bool) -> tuple[Bag, Bag] | None:
        """Expected and actual rows, less any that are known to pair off. None if the true counts are unknown."""

    def negative(self, position: int) -> list[Row]: ...

    def state(self, positions: list[int]) -> Bag:
        """These columns, or something smaller that changes when they do."""


Look = Callable[[Session, View, int, Expected], Contents]


class Fetched:
    """Contents that are small enough to compare in Python."""

    def __init__(self, session: Session, view: View, step: int, expected: Expected) -> None:
        stored = session.read(view.name)
        self.columns, self.truth = stored.columns, expected.rows
        self._rows, self._counted = stored.rows, expected.counted

    def sides(self, positions: list[int], counted: bool) -> tuple[Bag, Bag] | None:
        expected = self._counted if counted else self.truth
        return (expected, self.state(positions)) if expected else None

    def negative(self, position: int) -> list[Row]:
        return [row for row in self._rows if (row[position] or 0) < 0]

    def state(self, positions: list[int]) -> Bag:
        return Bag(pick(self._rows, positions))


def pick(rows: list[Row], positions: list[int]) -> list[Row]:
    if len(positions) > 1:
        return list(map(itemgetter(*positions), rows))
    return [tuple(row[position] for position in positions) for row in rows]


def bag_failure(
    kind: Kind, view: str, step: int, subject: Subject, columns: list[str], expected: Bag, actual: Bag
) -> Failure | None:
    missing, extra = expected.difference(actual)
    if not missing and not extra:
        return None
    message = f"wrong {subject}: {len(missing)} missing, {len(extra)} extra"
    return Failure(
        kind, view, step, "read", subject, message, columns=tuple(columns),
        expected=tuple(expected.rows[:MAX_ROWS_KEPT]), actual=tuple(actual.rows[:MAX_ROWS_KEPT]),
        missing=tuple(missing[:MAX_ROWS_KEPT]), extra=tuple(extra[:MAX_ROWS_KEPT]),
    )  # fmt: skip


@dataclass
class Comparer:
    """Holds what the checks of one view carry from step to step."""

    engine: Engine
    view: str
    query_columns: list[tuple[str, int]]
    altered: bool = False  # its query was changed in place, which may leave its columns in another order
    counts_apply: bool | None = None  # decided by the first check
    settled_state: Bag | None = None  # hidden columns too, as of the last check outside a transaction

    def compare(self, step: int, stored: Contents, undone: bool, idle: bool) -> Failure | None:
        """`undone` says that nothing has survived since the last check outside a transaction."""
        columns, prefix = stored.columns, self.engine.hidden_prefix
        names = [name for name, _ in columns]
        visible = [position for position, name in enumerate(names) if not name.startswith(prefix)]
        wanted = [column for column in self.query_columns if not column[0].startswith(prefix)]
        if self.altered:
            places = {name: place for place, (name, _) in enumerate(wanted)}
            visible.sort(key=lambda position: places.get(names[position], -1))
        if (got := [columns[position] for position in visible]) != wanted:
            message = "the view's columns differ from the query's, in name or in type"
            return Failure(
                Kind.MISMATCH, self.view, step, "read", Subject.COLUMNS, message,
                columns=("column", "type oid"), expected=tuple(wanted), actual=tuple(got),
            )  # fmt: skip
        shown = [names[position] for position in visible]
        sides = stored.sides(visible, counted=False)
        failure = (
            (sides and bag_failure(Kind.MISMATCH, self.view, step, Subject.ROWS, shown, *sides))
            or self._negative_count(step, names, stored)
            or self._wrong_count(step, names, visible, stored)
            or self._changed_state(step, names, stored, undone, idle)
        )
        return failure and replace(failure, types=tuple(oid for _, oid in wanted))

    def _negative_count(self, step: int, names: list[str], stored: Contents) -> Failure | None:
        for position, name in enumerate(names):
            if is_hidden_count(self.engine, name) and (bad := stored.negative(position)):
                return Failure(
                    Kind.COUNT, self.view, step, "read", Subject.COUNTS, f"the hidden {name} is negative",
                    table=name, columns=tuple(names), actual=tuple(bad[:MAX_ROWS_KEPT]),
                )  # fmt: skip
        return None

    def _wrong_count(self, step: int, names: list[str], visible: list[int], stored: Contents) -> Failure | None:
        if self.counts_apply is False or self.engine.count_column not in names:
            return None
        positions = [*visible, names.index(self.engine.count_column)]
        if not (sides := stored.sides(positions, counted=True)):
            return None
        shown = [names[position] for position in positions]
        failure = bag_failure(Kind.COUNT, self.view, step, Subject.COUNTS, shown, *sides)
        if self.counts_apply is None:
            # A count that differs from the very start means something else in this engine, for this query.
            self.counts_apply = failure is None
            return None
        return failure

    def _changed_state(self, step: int, names: list[str], stored: Contents, undone: bool, idle: bool) -> Failure | None:
        if not idle:
            return None
        positions = [position for position, name in enumerate(names) if is_stable_state(name)]
        before, self.settled_state = self.settled_state, stored.state(positions)
        if not undone or before is None:
            return None
        shown = [names[position] for position in positions]
        return bag_failure(Kind.ROLLBACK, self.view, step, Subject.HIDDEN, shown, before, self.settled_state)


def is_hidden_count(engine: Engine, column: str) -> bool:
    rest = column.removeprefix(engine.hidden_prefix)
    return rest != column and rest.startswith(("count", "aux_count", "aux_nonnull", "exists_count"))


def is_stable_state(column: str) -> bool:
    """Row identifiers may be drawn afresh by a full refresh."""
    return not column.endswith("_row_id")
