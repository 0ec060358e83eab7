"""A case as one flat stream of events. Oracles, the checker and the scripts in reports all follow this one."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from fuzzer.case.model import Action, Case, Create, Drop, Manage, Refresh, Statement, Step, View
from fuzzer.case.transactions import Ledgers, dropped_relations, suspended
from fuzzer.sql.lexer import verb

RECOVER = "recover"  # never written in a case: it resumes a view that DDL made the engine suspend
DDL = ("alter", "create", "drop", "do", "call")


class StepBegins(NamedTuple):
    step: int  # 0 creates the views
    in_transaction: bool


class Act(NamedTuple):
    action: Action
    place: int | None  # in its step. None for what the case implies: the first views, and a step's closing refresh
    view: View | None = None  # the one that it creates, refreshes, manages or drops, in its present mode


class Quiet(NamedTuple):
    """No transaction of a concurrent case is open."""


class Tick(NamedTuple):
    """A pause for one round of the scheduler. Waiting for it to catch up could hang on an open transaction."""

    seconds: float = 0.25


class CatchUp(NamedTuple):
    """The scheduler must bring these views up to date."""

    views: list[View]


class Due(NamedTuple):
    """This view is up to date, and can be compared."""

    view: View


class StepEnds(NamedTuple):
    step: int
    readable: bool  # False in an aborted transaction


Event = StepBegins | Act | Quiet | Tick | CatchUp | Due | StepEnds


def events_of(case: Case) -> Iterator[Event]:
    """Every event of the case after its setup."""
    return _Stream(case).events()


class _Stream:
    def __init__(self, case: Case) -> None:
        self._case, self._ledgers = case, Ledgers()
        self._modes = {view.name: view.mode for view in case.views}
        self._defined = {view.name: view for view in case.views}  # the last definition, even if rolled back
        self._live = list(case.views)
        self._after_ddl: set[str] = set()  # the views that the engine may have suspended
        names = case.view_names
        self._views_change = any(isinstance(a, Create | Manage) or names & dropped_relations(a) for a in case.actions())

    def events(self) -> Iterator[Event]:
        case = self._case
        yield StepBegins(0, False)
        yield from (Act(Create(view), None, view) for view in case.views)
        yield from [Quiet()] * case.concurrent
        yield from [Tick(), Tick()] * (case.get("capture") == "wal")  # time to move from triggers to the WAL
        yield from [CatchUp(self._live)] * case.scheduled
        yield from map(Due, case.views)
        yield StepEnds(0, True)
        for number, step in enumerate(case.steps, 1):
            yield StepBegins(number, not self._ledgers.idle)
            for place, action in enumerate(step.actions):
                yield from self._act(action, place)
            yield from self._close(step)
            yield StepEnds(number, not self._ledgers.of[1].aborted)

    def _act(self, action: Action, place: int) -> Iterator[Event]:
        self._ledgers.record(action)
        name = action.name if isinstance(action, Drop | Manage) else None
        if isinstance(action, Create):
            name = action.view.name
            self._defined[name] = action.view
            self._modes[name] = self._modes[name] if action.alters else action.view.mode
        elif isinstance(action, Manage):
            self._modes[action.name] = action.mode or self._modes[action.name]
        elif isinstance(action, Statement) and verb(action.sql) in DDL:
            self._after_ddl = set(self._defined)
        # In a concurrent case, a new view is not refreshed until every transaction has ended.
        if self._views_change and (self._ledgers.idle or not self._case.concurrent):
            self._live = self._maintained_views()
        if isinstance(action, Refresh):
            yield from self._refresh(self._live, action.connection, place)
        else:
            yield Act(action, place, self._in_mode(self._defined[name]) if name else None)
        yield from [Quiet()] * (self._case.concurrent and self._ledgers.idle)

    def _in_mode(self, view: View) -> View:
        return replace(view, mode=self._modes[view.name])

    def _maintained_views(self) -> list[View]:
        views, surviving = {view.name: view for view in self._case.views}, self._ledgers.surviving
        for action in surviving:
            if isinstance(action, Create):
                views[action.view.name] = action.view
            for name in dropped_relations(action):
                views.pop(name, None)
        paused = suspended(self._case, surviving)
        return [self._in_mode(view) for name, view in views.items() if name not in paused]

    def _refresh(self, views: list[View], connection: int, place: int | None) -> Iterator[Event]:
        case, idle = self._case, self._ledgers.idle
        if not case.concurrent and self._ledgers.of[connection].aborted:
            return
        for view in views if idle or not case.concurrent else ():
            if view.name in self._after_ddl:
                yield Act(Manage(RECOVER, view.name, None, connection), place, view)
                self._after_ddl -= {view.name} if idle else set()  # a rollback may undo the recovery alone
        if case.scheduled:
            yield CatchUp(views) if idle else Tick()
        else:
            yield from (Act(Refresh(connection), place, view) for view in views)

    def _close(self, step: Step) -> Iterator[Event]:
        case, views = self._case, [view for view in self._live if view.name not in step.skip]
        if case.scheduled or (case.concurrent and not self._ledgers.idle):
            yield from self._refresh(views, 1, None)
        if self._ledgers.of[1].aborted or (case.concurrent and not self._ledgers.idle):
            return
        for view in views:
            yield from () if case.scheduled else self._refresh([view], 1, None)
            # A view that reads a skipped one may be as stale as that one is.
            if not step.skip or case.upstream([view.name]).isdisjoint(step.skip):
                yield Due(view)
