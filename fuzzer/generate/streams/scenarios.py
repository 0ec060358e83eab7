"""Steps: changes wrapped in transactions, savepoints, failures, refreshes and DDL."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from fuzzer.case.model import Action, Create, Drop, Reconnect, Refresh, Statement, View
from fuzzer.engines.base import Engine
from fuzzer.generate.grammar import Weights, catalogue
from fuzzer.generate.queries.expressions import Unfit
from fuzzer.generate.streams.changes import leave_and_return, some_change, some_table
from fuzzer.generate.streams.schema import FORBIDDEN, Layout
from fuzzer.generate.streams.selectors import any_row
from fuzzer.generate.streams.table_model import TableModel, insert_sql
from fuzzer.generate.values import Raw, family
from fuzzer.sql.lexer import quote_name

BEGIN, COMMIT, ROLLBACK = Statement("BEGIN"), Statement("COMMIT"), Statement("ROLLBACK")
SAVEPOINT, RELEASE, ROLLBACK_TO = Statement("SAVEPOINT p"), Statement("RELEASE p"), Statement("ROLLBACK TO p")

Steps = list[list[Action]]


@dataclass
class Context:
    """What a scenario needs to write its steps."""

    model: TableModel
    weights: Weights
    leaves: list[View]  # the views that exist, and that no other view reads
    engine: Engine
    maintained: set[str]  # the names of all views so far
    has_stars: bool  # whether a new column would change what some query means
    prints_values: bool  # whether a setting such as DateStyle could change what some query returns
    owns_server: bool

    def twin_of(self, view: View) -> View:
        twin = replace(view, name=f"{view.name}_{len(self.maintained)}")
        self.maintained.add(twin.name)
        return twin

    def some_leaf(self, operation: str | None = None) -> View:
        """A view to act on, if the engine has this operation."""
        if not self.leaves or (operation and operation not in self.engine.operations):
            raise Unfit
        return self.model.rng.choice(self.leaves)

    def changes(self, most: int = 1, least: int = 1) -> list[Action]:
        count = self.model.rng.randint(least, most)
        return [statement for _ in range(count) for statement in some_change(self.model, self.weights)]

    def inside(self, most: int = 2) -> list[Action]:
        """Changes for a transaction that is open."""
        self.model.in_transaction = True
        try:
            return self.changes(most)
        finally:
            self.model.in_transaction = False

    def maybe(self, probability: float) -> bool:
        return self.model.rng.random() < probability

    def ending(self, restore: Callable[[], None], rollback_chance: float = 0.5) -> Statement:
        if self.maybe(rollback_chance):
            restore()
            return ROLLBACK
        return COMMIT


def one_change(context: Context) -> Steps:
    return [context.changes()]


def several_changes(context: Context) -> Steps:
    return [context.changes(3, 2)]


def there_and_back(context: Context) -> Steps:
    """Rows return a step after they left, when the engine needs any state that it dropped with them."""
    return [[Statement(sql)] for sql in leave_and_return(context.model, some_table(context.model))]


def commit(context: Context) -> Steps:
    return [[BEGIN, *context.inside(3), COMMIT]]


def rollback(context: Context) -> Steps:
    restore = context.model.snapshot()
    actions = [BEGIN, *context.inside(), *[Refresh()] * context.maybe(0.4), context.ending(restore, 1)]
    return [actions + (context.changes() if context.maybe(0.6) else [])]


def savepoint(context: Context) -> Steps:
    before = context.inside(1)
    restore = context.model.snapshot()
    within = [*context.inside(), *[Refresh()] * context.maybe(0.3)]
    undo = context.maybe(0.7)
    if undo:
        restore()
    return [[BEGIN, *before, SAVEPOINT, *within, ROLLBACK_TO if undo else RELEASE, *context.inside(1), COMMIT]]


def open_transaction(context: Context) -> Steps:
    """Checked inside the transaction, and again after its end."""
    restore = context.model.snapshot()
    return [[BEGIN, *context.inside()], [*context.inside(1), context.ending(restore)]]


def _failing_insert(context: Context, table: Layout) -> Statement:
    """A batch whose last row is bad, so that the statement fails part of the way through."""
    model = context.model
    rows = model.new_rows(table, 3)
    numbers = [name for name, column in table.columns.items() if family(column.kind) == "int"]
    faults = {"wrong_type": {name: Raw("'oops'") for name in numbers[:1]}}
    faults["not_null"] = {name: Raw("NULL") for name, c in table.columns.items() if name in table.key or not c.nullable}
    faults["check"] = {table.checked: Raw(str(FORBIDDEN))} if table.checked else {}
    choices = [name for name, values in faults.items() if values and name not in context.weights.lacks]
    choices += ["duplicate_key"] * 2 * bool(table.key and not table.deferrable and model.rows[table.name])
    if not rows or not choices:
        raise Unfit
    fault = model.rng.choice(choices)
    model.labels.add(f"fails_{fault}")
    bad = any_row(model, table) if fault == "duplicate_key" else rows[-1] | faults[fault]
    return Statement(insert_sql(table, [*rows[:-1], bad]), fails=True)


def must_fail(context: Context) -> Steps:
    model = context.model
    table = model.rng.choice(list(model.tables.values()))
    if context.maybe(0.6):
        return [[_failing_insert(context, table), *(context.changes() if context.maybe(0.6) else [])]]
    return [[BEGIN, *context.inside(1), SAVEPOINT, _failing_insert(context, table), ROLLBACK_TO, COMMIT]]


def refresh_midway(context: Context) -> Steps:
    """A refresh with changes on both sides of it, or one that is repeated with nothing to do."""
    return [[*context.changes(), Refresh(), *(context.changes() if context.maybe(0.6) else [])]]


def reconnect(context: Context) -> Steps:
    return [[*context.changes(1, 0), Reconnect(), *context.changes()]]


def other_settings(context: Context) -> Steps:
    """A writer whose session prints and reads values in its own way."""
    if context.prints_values:
        raise Unfit
    settings = [Statement(f"SET LOCAL {s}") for s in context.model.rng.sample(catalogue().writer_settings, 3)]
    return [[BEGIN, *settings, *context.inside(), COMMIT]]


def view_in_transaction(context: Context) -> Steps:
    """A view is dropped, created again, or both, between writes."""
    view, restore = context.some_leaf(), context.model.snapshot()
    if context.maybe(0.5):
        context.model.labels.add("view_created")
        twin = context.twin_of(view)
        return [[BEGIN, *context.inside(1), Create(twin), *context.inside(1), context.ending(restore, 0.3)]]
    context.model.labels.add("view_dropped")
    actions = [BEGIN, *context.inside(1), Drop(view.name), context.ending(restore)]
    if actions[-1] is COMMIT:
        context.leaves.remove(view)
    return [actions]


def write_to_view(context: Context) -> Steps:
    name = quote_name(context.some_leaf().name)
    verbs = ["DELETE FROM", *["TRUNCATE"] * ("truncate" not in context.weights.lacks)]
    write = Statement(f"{context.model.rng.choice(verbs)} {name}", fails=True)
    if context.maybe(0.5):
        return [[write, *context.changes()]]
    restore = context.model.snapshot()
    return [[BEGIN, *context.inside(1), *[Refresh()] * context.maybe(0.5), write, context.ending(restore, 1)]]


SCENARIOS: dict[str, Callable[[Context], Steps]] = {
    scenario.__name__: scenario
    for scenario in (
        one_change, several_changes, there_and_back, commit, rollback, savepoint, open_transaction, must_fail,
        refresh_midway, reconnect, view_in_transaction, write_to_view, other_settings,
    )
}  # fmt: skip
