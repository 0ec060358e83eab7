"""Steps on several connections, and steps that are interrupted. Each ends with no transaction open."""

from collections.abc import Callable
from dataclasses import replace

from fuzzer.case.model import Action, Create, InjectedFault, Refresh, Statement
from fuzzer.generate.queries.expressions import Unfit
from fuzzer.generate.streams.scenarios import BEGIN, COMMIT, ROLLBACK, Context, Steps
from fuzzer.sql.lexer import quote_name


def _on(connection: int, actions: list[Action]) -> list[Action]:
    return [replace(action, connection=connection) for action in actions]


def _begin(context: Context) -> Statement:
    level = context.weights.choose(context.model.rng, "isolation")
    return BEGIN if level == "READ COMMITTED" else Statement(f"BEGIN ISOLATION LEVEL {level}")


def _part(context: Context) -> list[Action]:
    """What one connection does."""
    rng, restore = context.model.rng, context.model.snapshot()
    actions: list[Action] = []
    for _ in range(rng.randint(1, 3)):
        match context.weights.choose(rng, "concurrent_actions"):
            case "concurrent_refresh":
                actions.append(Refresh())
            case "concurrent_creation" if context.leaves:
                actions.append(Create(context.twin_of(rng.choice(context.leaves))))
            case "read":  # takes the transaction's snapshot
                actions.append(Statement("SELECT 1"))
            case _:
                actions += context.inside(1)
    return actions if context.maybe(0.25) else [_begin(context), *actions, context.ending(restore, 0.1)]


def interleaved(context: Context) -> Steps:
    rng = context.model.rng
    parts = [_on(number, _part(context)) for number in range(1, 3 + context.maybe(0.3))]
    turns = [part for part in parts for _ in part]
    rng.shuffle(turns)
    return [[part.pop(0) for part in turns]]


def _interrupted(context: Context, how: str) -> Steps:
    """Another connection locks a view, so that its maintenance is certain to be in progress when it is stopped."""
    if not context.leaves or not context.owns_server:
        raise Unfit
    pending, restore = context.changes(), context.model.snapshot()
    lock = Statement(f"LOCK {quote_name(context.model.rng.choice(context.leaves).name)} IN SHARE MODE")
    victim = [BEGIN, *context.inside(1), Refresh()] if context.maybe(0.6) else [Refresh()]
    restore()
    ending = [ROLLBACK] * (how == "cancel" and victim[0] is BEGIN)
    held = _on(2, [BEGIN, lock])
    return [[*pending, *held, *victim, InjectedFault(how), *_on(2, [COMMIT]), *ending, *context.changes(1, 0)]]


def cancel(context: Context) -> Steps:
    return _interrupted(context, "cancel")


def kill(context: Context) -> Steps:
    return _interrupted(context, "kill")


def crash(context: Context) -> Steps:
    if not context.owns_server:
        raise Unfit
    if context.maybe(0.3):
        return _interrupted(context, "crash")
    return [[*context.changes(2), InjectedFault("crash"), *context.changes(1, 0)]]


CONCURRENT: dict[str, Callable[[Context], Steps]] = {
    scenario.__name__: scenario for scenario in (interleaved, cancel, kill, crash)
}
