"""A case as one flat run of an engine's SQL, for the scripts that are written from it."""

from collections.abc import Iterator
from typing import NamedTuple

from fuzzer.case.model import Case, Create, Drop, Reconnect, Refresh, Statement, View
from fuzzer.case.transactions import Ledger, live_views
from fuzzer.engines.base import Engine
from fuzzer.run.session import mode_for


class Created(NamedTuple):
    view: View


class StepBegins(NamedTuple):
    in_transaction: bool


class Acted(NamedTuple):
    """All of this action has been run."""

    step: int
    place: int


class Due(NamedTuple):
    """These views are up to date, and can be compared."""

    views: list[View]


Event = Statement | Reconnect | Created | StepBegins | Acted | Due


def walk(engine: Engine, case: Case) -> Iterator[Event]:
    def create(view: View) -> Iterator[Event]:
        yield from map(Statement, engine.create_sql(case, view, mode_for(engine, case, view)))
        yield Created(view)

    def refresh(views: list[View]) -> Iterator[Event]:
        return map(Statement, filter(None, (engine.refresh_sql(v.name, mode_for(engine, case, v)) for v in views)))

    yield from map(Statement, case.setup)
    for view in case.views:
        yield from create(view)
    yield Due(list(case.views))
    live, ledger = live_views(case), Ledger()
    for number, step in enumerate(case.steps, 1):
        yield StepBegins(ledger.begun_at is not None)
        views = [case.all_views[position] for position in live[number - 1].values()]
        for place, action in enumerate(step.actions):
            ledger.record(action)
            match action:
                case Create(view):
                    yield from create(view)
                    views.append(view)
                case Drop(name):
                    yield Statement(engine.drop_sql(name))
                    views = [view for view in views if view.name != name]
                case Refresh():
                    yield from refresh(views)
                case _:
                    yield action
            yield Acted(number, place)
        if not ledger.aborted:
            due = [case.all_views[position] for name, position in live[number].items() if name not in step.skip]
            yield from refresh(due)
            yield Due(due)
