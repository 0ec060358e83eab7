"""Steps on several connections, and steps that are cut short. Each ends with no transaction open."""

from collections.abc import Callable
from dataclasses import replace

from fuzzer.case.model import Action, Create, InjectedFault, Refresh, Statement
from fuzzer.generate.queries.expressions import Unfit
from fuzzer.generate.streams.scenarios import BEGIN, COMMIT, ROLLBACK, Stage, Steps
from fuzzer.sql.lexer import quote_name


def _on(connection: int, actions: list[Action]) -> list[Action]:
    return [replace(action, connection=connection) for action in actions]


def _begin(stage: Stage) -> Statement:
    level = stage.weights.choose(stage.model.rng, "isolation")
    return BEGIN if level == "READ COMMITTED" else Statement(f"BEGIN ISOLATION LEVEL {level}")


def _part(stage: Stage) -> list[Action]:
    """What one connection does."""
    rng, restore = stage.model.rng, stage.model.snapshot()
    actions: list[Action] = []
    for _ in range(rng.randint(1, 3)):
        match stage.weights.choose(rng, "concurrent_actions"):
            case "concurrent_refresh":
                actions.append(Refresh())
            case "concurrent_creation" if stage.leaves:
                actions.append(Create(stage.twin_of(rng.choice(stage.leaves))))
            case "read":  # takes the transaction's snapshot
                actions.append(Statement("SELECT 1"))
            case _:
                actions += stage.inside(1)
    return actions if stage.maybe(0.25) else [_begin(stage), *actions, stage.ending(restore, 0.1)]


def interleaved(stage: Stage) -> Steps:
    rng = stage.model.rng
    parts = [_on(number, _part(stage)) for number in range(1, 3 + stage.maybe(0.3))]
    turns = [part for part in parts for _ in part]
    rng.shuffle(turns)
    return [[part.pop(0) for part in turns]]


def _cut_short(stage: Stage, how: str) -> Steps:
    """Another connection locks a view, so that its upkeep is certain to be under way when it is stopped."""
    if not stage.leaves or not stage.owns_server:
        raise Unfit
    pending, restore = stage.changes(), stage.model.snapshot()
    lock = Statement(f"LOCK {quote_name(stage.model.rng.choice(stage.leaves).name)} IN SHARE MODE")
    victim = [BEGIN, *stage.inside(1), Refresh()] if stage.maybe(0.6) else [Refresh()]
    restore()
    ending = [ROLLBACK] * (how == "cancel" and victim[0] is BEGIN)
    held = _on(2, [BEGIN, lock])
    return [[*pending, *held, *victim, InjectedFault(how), *_on(2, [COMMIT]), *ending, *stage.changes(1, 0)]]


def cancel(stage: Stage) -> Steps:
    return _cut_short(stage, "cancel")


def kill(stage: Stage) -> Steps:
    return _cut_short(stage, "kill")


def crash(stage: Stage) -> Steps:
    if not stage.owns_server:
        raise Unfit
    if stage.maybe(0.3):
        return _cut_short(stage, "crash")
    return [[*stage.changes(2), InjectedFault("crash"), *stage.changes(1, 0)]]


CONCURRENT: dict[str, Callable[[Stage], Steps]] = {
    scenario.__name__: scenario for scenario in (interleaved, cancel, kill, crash)
}
