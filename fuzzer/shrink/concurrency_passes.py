"""Reductions of a concurrent case: its scheduler, its connections and their transactions."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import combinations

from fuzzer.case.model import Action, Case, InjectedFault, Refresh, Statement, Step
from fuzzer.case.transactions import control, serialised
from fuzzer.shrink.problem import Problem
from fuzzer.shrink.stream_passes import with_actions


def one_after_another(problem: Problem) -> Iterator[Case]:
    if problem.case.concurrent:
        yield serialised(problem.case).only_views([problem.failure.view])


def calmer(problem: Problem) -> Iterator[Case]:
    """No concurrency at all, or else less of it."""
    case = problem.case
    if not case.concurrent:
        return
    yield from one_after_another(problem)
    yield case.without_scheduler()
    yield replace(serialised(case), header=case.header)
    yield case.with_header("capture", None)
    for position, action in enumerate(case.actions()):
        if isinstance(action, InjectedFault):
            yield with_actions(case, position, [])
        if isinstance(action, InjectedFault) and action.how == "crash":
            yield with_actions(case, position, [replace(action, how="kill")])
        if isinstance(action, InjectedFault) and action.how == "kill":
            yield with_actions(case, position, [Statement("ROLLBACK", connection=action.connection)])


def fewer_connections(problem: Problem) -> Iterator[Case]:
    case = problem.case
    if not case.concurrent:
        return
    used = sorted({1, *(action.connection for action in case.actions())})
    for gone in reversed(used):
        yield _without(case, [place for place, action in enumerate(case.actions()) if action.connection == gone])
    yield from (_renumbered(case, {high: low}) for low, high in combinations(used, 2))
    yield _renumbered(case, {old: new for new, old in enumerate(used, 1)})


def _renumbered(case: Case, numbers: dict[int, int]) -> Case:
    return case.map_actions(lambda a: replace(a, connection=numbers.get(a.connection, a.connection)))


def plain_transactions(problem: Problem) -> Iterator[Case]:
    """Each transaction goes, or loses its BEGIN and its end, or takes the default isolation level."""
    case = problem.case
    actions = list(case.actions()) if case.concurrent else []
    for first, begin in enumerate(actions):
        if not (isinstance(begin, Statement) and control(begin) == "begin"):
            continue
        own = [place for place in range(first, len(actions)) if actions[place].connection == begin.connection]
        last = next((place for place in own if control(actions[place]) in ("commit", "rollback")), own[-1])
        yield _without(case, [place for place in own if place <= last])
        yield _without(case, [first, last])
        yield with_actions(case, first, [replace(begin, sql="BEGIN")])
        yield with_actions(case, first, [replace(begin, sql=begin.sql.replace("SERIALIZABLE", "REPEATABLE READ"))])


def _without(case: Case, positions: list[int]) -> Case:
    for position in sorted(set(positions), reverse=True):
        case = with_actions(case, position, [])
    return case


def without_refreshes(problem: Problem) -> Iterator[Case]:
    case = problem.case
    if case.concurrent:
        actions: tuple[Action, ...] = tuple(a for a in case.actions() if not isinstance(a, Refresh))
        yield replace(case, steps=(Step(actions),))
