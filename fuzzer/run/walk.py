"""A case as one flat run of an engine's SQL: for the scripts that are written from it, and for concurrent runs."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from typing import NamedTuple

from fuzzer.case.model import Action, Case, Create, Disturb, Drop, Manage, Reconnect, Refresh, Statement, View
from fuzzer.case.script import statements
from fuzzer.case.transactions import Ledgers, live_views, suspended
from fuzzer.engines.base import Engine
from fuzzer.run.session import creation_sql, mode_for
from fuzzer.sql.lexer import quote_body, quote_text


@dataclass(frozen=True)
class Call(Statement):
    """A statement of the engine's, about one view."""

    view: str = ""
    phase: str = ""


class Created(NamedTuple):
    view: View


class StepBegins(NamedTuple):
    step: int
    in_transaction: bool


class Acted(NamedTuple):
    """All of this action has been run."""

    step: int
    place: int


class Quiet(NamedTuple):
    """No transaction is open."""


class Tick(NamedTuple):
    """The scheduler gets the time for a round, but is not waited for: an open transaction may hold it back."""

    seconds: float = 0.25


class CatchUp(NamedTuple):
    """The scheduler must bring these views up to date."""

    views: list[View]


class Due(NamedTuple):
    """These views are up to date, and can be compared."""

    views: list[View]


Event = Statement | Reconnect | Disturb | Created | StepBegins | Acted | Quiet | Tick | CatchUp | Due


def walk(engine: Engine, case: Case) -> Iterator[Event]:
    yield from map(Statement, case.setup)
    yield from walk_after_setup(engine, case)


def walk_after_setup(engine: Engine, case: Case) -> Iterator[Event]:
    walker, live = _Walker(engine, case), live_views(case)
    for view in case.views:
        yield from walker.act(Create(view))
    yield from [Tick(), Tick()] * (case.get("capture") == "wal")  # capture starts with triggers, and then moves
    yield from [CatchUp(list(case.views))] * case.scheduled
    yield Due(list(case.views))
    for number, step in enumerate(case.steps, 1):
        yield StepBegins(number, not walker.ledgers.idle)
        for place, action in enumerate(step.actions):
            yield from walker.act(action)
            yield Acted(number, place)
        due = [walker.in_mode(case.all_views[at]) for name, at in live[number].items() if name not in step.skip]
        if case.concurrent and not walker.ledgers.idle:
            yield from walker.refresh([view for view in walker.refreshable(1) if view.name not in step.skip], 1)
        elif not walker.ledgers.of[1].aborted:
            yield from walker.refresh(due, 1)
            yield Due(due)


class _Walker:
    def __init__(self, engine: Engine, case: Case) -> None:
        self._engine, self._case = engine, case
        self._modes: dict[str, str | None] = {}
        self._settled: list[Action] = []  # what had survived when no transaction was last open
        self.ledgers = Ledgers()

    def in_mode(self, view: View) -> View:
        return replace(view, mode=self._modes[view.name])

    def refreshable(self, connection: int) -> list[View]:
        """Beside other connections, a view is left alone until its creation has certainly ended."""
        views = {}
        actions = self._settled if self._case.concurrent else self.ledgers.of[connection].surviving
        for action in actions:
            if isinstance(action, Create):
                views[action.view.name] = action.view
            elif isinstance(action, Drop):
                views.pop(action.name, None)
        resting = suspended(self._case, actions)
        return [self.in_mode(view) for name, view in views.items() if name not in resting]

    def act(self, action: Action) -> Iterator[Event]:
        engine, number = self._engine, action.connection
        self.ledgers.record(action)
        self._settled = self.ledgers.surviving if self.ledgers.idle else self._settled
        match action:
            case Create(view):
                self._modes[view.name] = self._modes.get(view.name) if action.alters else view.mode
                yield from self._calls(creation_sql(engine, self._case, action), number, view.name, "create")
                yield Created(view)
            case Manage(operation, name, mode):
                self._modes[name] = mode or self._modes.get(name)
                yield from self._calls([engine.manage_sql(action)], number, name, operation)
            case Drop(name):
                yield from self._calls([engine.drop_sql(name)], number, name, "drop")
            case Refresh():
                yield from self.refresh(self.refreshable(number), number)
            case _:
                yield action
        yield from [Quiet()] * self.ledgers.idle

    def refresh(self, views: list[View], connection: int) -> Iterator[Event]:
        if self._case.scheduled:
            yield CatchUp(views) if self.ledgers.idle else Tick()
            return
        for view in views:
            if sql := self._engine.refresh_sql(view.name, mode_for(self._engine, self._case, view)):
                yield Call(sql, connection=connection, view=view.name, phase="refresh")

    def _calls(self, texts: Iterable[str], connection: int, view: str, phase: str) -> Iterator[Call]:
        """Beside other connections, what is one act must be one statement."""
        if self._case.concurrent and len(statements(whole := ";\n".join(texts), view)) > 1:
            texts = [f"DO {quote_body(f' BEGIN EXECUTE {quote_text(whole)}; END ')}"]
        return (Call(sql, connection=connection, view=view, phase=phase) for sql in texts)
