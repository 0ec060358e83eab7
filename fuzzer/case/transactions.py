"""Which of a stream's actions are still in effect, given its rollbacks and failed statements."""

import re
from collections import defaultdict
from dataclasses import dataclass, field, replace

from fuzzer.case.model import (
    Action,
    Case,
    Create,
    Drop,
    InjectedFault,
    Manage,
    Reconnect,
    Refresh,
    Statement,
    Step,
    is_crash,
)
from fuzzer.sql.lexer import names_in_order, verb
from fuzzer.sql.references import calls_in, relations_in

_CONTROL = {
    "begin": "begin",
    "start": "begin",
    "commit": "commit",
    "end": "commit",
    "rollback": "rollback",
    "abort": "rollback",
    "savepoint": "savepoint",
    "release": "release",
}
_DROP_CALL = re.compile(r"drop_stream_table\s*\(\s*(?:name\s*=>\s*)?'(?:\w+\.)?(\w+)'", re.IGNORECASE)


def control(action: Action) -> str | None:
    """begin, commit, rollback, savepoint, release or rollback_to; None for any other action."""
    if isinstance(action, Reconnect) or (isinstance(action, InjectedFault) and action.how != "cancel"):
        return "rollback"
    if not isinstance(action, Statement):
        return None
    kind = _CONTROL.get(verb(action.sql))
    return "rollback_to" if kind == "rollback" and "to" in names_in_order(action.sql) else kind


def _chains(action: Action) -> bool:
    """COMMIT AND CHAIN and ROLLBACK AND CHAIN begin the next transaction at once."""
    return isinstance(action, Statement) and not action.fails and names_in_order(action.sql)[-2:] == ("and", "chain")


def dropped_relations(action: Action) -> set[str]:
    """The relations that the action may drop, by a directive, by DROP TABLE or by the engine's function."""
    if isinstance(action, Drop):
        return {action.name}
    if not isinstance(action, Statement):
        return set()
    if verb(action.sql) == "drop" and names_in_order(action.sql)[1:2] == ("table",):
        return set(relations_in(action.sql))
    names = set(_DROP_CALL.findall(action.sql))
    return names if names and "drop_stream_table" in calls_in(action.sql) else set()


@dataclass
class Ledger:
    """Follows one connection's actions, and keeps those that have not been undone."""

    surviving: list[Action] = field(default_factory=list)
    begun_at: int | None = None
    savepoints: list[tuple[str, int]] = field(default_factory=list)
    aborted: bool = False
    undoings: int = 0  # how many actions have failed or undone something

    def record(self, action: Action) -> bool:
        """Take in the next action. True if it failed or undid anything."""
        undid = self._record(action)
        self.undoings += undid
        return undid

    @property
    def changes(self) -> int:
        """How many of the surviving actions may have changed a table."""
        return sum(not isinstance(action, Refresh) for action in self.surviving)

    def _record(self, action: Action) -> bool:
        kind = control(action)
        failed = isinstance(action, Statement) and action.fails
        if kind in ("commit", "rollback"):
            undo = self.begun_at if failed or self.aborted or kind == "rollback" else None
            undid = self._undo_to(undo)
            self.begun_at, self.aborted = len(self.surviving) if _chains(action) else None, False
            self.savepoints.clear()
            return undid
        if failed:
            self.aborted = self.begun_at is not None
            return True
        if kind is None:
            self.surviving.append(action)
        elif kind == "begin":
            self.begun_at = len(self.surviving) if self.begun_at is None else self.begun_at
        elif isinstance(action, Statement):
            return self._savepoint(kind, names_in_order(action.sql)[-1])
        return False

    def _savepoint(self, kind: str, name: str) -> bool:
        if kind == "savepoint":
            self.savepoints.append((name, len(self.surviving)))
            return False
        latest = max((i for i, (known, _) in enumerate(self.savepoints) if known == name), default=None)
        if latest is None:
            return False
        position = self.savepoints[latest][1]
        del self.savepoints[latest + (kind == "rollback_to") :]
        if kind == "release":
            return False
        self.aborted = False
        return self._undo_to(position)

    def _undo_to(self, position: int | None) -> bool:
        if position is None or position == len(self.surviving):
            return False
        del self.surviving[position:]
        return True

    @property
    def uncommitted(self) -> list[Action]:
        return [] if self.begun_at is None else self.surviving[self.begun_at :]


class Ledgers:
    """A ledger for each connection of a case."""

    def __init__(self) -> None:
        self.of = defaultdict[int, Ledger](Ledger)
        self._actions: list[Action] = []

    def record(self, action: Action) -> bool:
        self._actions.append(action)
        ledgers = list(self.of.values()) if is_crash(action) else [self.of[action.connection]]
        return sum(ledger.record(action) for ledger in ledgers) > 0

    @property
    def idle(self) -> bool:
        return all(ledger.begun_at is None for ledger in self.of.values())

    @property
    def surviving(self) -> list[Action]:
        kept = {id(action) for ledger in self.of.values() for action in ledger.surviving}
        return [action for action in self._actions if id(action) in kept]


def suspended(case: Case, actions: list[Action]) -> set[str]:
    """The views that these actions leave suspended, and those that read them."""
    last = {a.name: a.operation for a in actions if isinstance(a, Manage) and a.operation in ("suspend", "resume")}
    names = {name for name, operation in last.items() if operation == "suspend"}
    return names and {view.name for view in case.all_views if names & case.upstream([view.name])}


def misplaced(case: Case) -> str | None:
    """Why the case cannot be judged, if an action comes at a point where it has no one right outcome."""
    if case.get("capture") == "wal" and not case.scheduled:
        return "only the scheduler reads the WAL, so 'capture: wal' needs 'upkeep: scheduler'"
    ledgers = Ledgers()
    for action in case.actions():
        manages = isinstance(action, Manage) or (isinstance(action, Create) and action.alters)
        if not ledgers.idle and (manages or (case.concurrent and isinstance(action, Drop))):
            return "a view is altered, suspended, resumed, repaired or dropped while a transaction is open"
        if manages and isinstance(action, Manage | Create):
            name, resumes = (action.view.name, False) if isinstance(action, Create) else (action.name, action.resumes)
            if (name in suspended(case, ledgers.surviving)) != resumes:
                return "only a suspended view can be resumed, and nothing else can be done to one"
        if case.concurrent and isinstance(action, Statement) and action.copy_rows:
            return "COPY FROM STDIN needs a case with one connection and no scheduler"
        ledgers.record(action)
    return None


def serialised(case: Case) -> Case:
    """The same work on one connection, with no injected fault or scheduler. Each transaction runs where it ends."""
    ledgers, held, steps = Ledgers(), defaultdict[int, list[Action]](list), []
    for step in case.steps:
        actions: list[Action] = []
        for action in step.actions:
            ledgers.record(action)
            held[action.connection] += [] if isinstance(action, InjectedFault) else [replace(action, connection=1)]
            for number in [number for number in held if ledgers.of[number].begun_at is None]:
                ended = held.pop(number)
                actions += [*ended, Statement("ROLLBACK")] if ended and isinstance(action, InjectedFault) else ended
        steps.append(Step(tuple(actions), step.skip))
    return replace(case, steps=tuple(steps)).without_scheduler()


def without_undone(case: Case) -> Case:
    """The case without the actions that fail or are rolled back by its end."""
    case = case.map_actions(replace)  # copies each action, so that id() tells equal ones apart
    ledgers = Ledgers()
    for action in case.actions():
        ledgers.record(action)
    kept = set(map(id, ledgers.surviving))

    def surviving(action: Action) -> Action | None:
        if control(action):
            return replace(action, fails=False) if isinstance(action, Statement) else action
        return action if id(action) in kept else None

    return case.map_actions(surviving)


def undoes_anything(case: Case) -> bool:
    return any(map(Ledgers().record, case.actions()))
