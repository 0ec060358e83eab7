"""Which of a stream's actions are still in effect, given its rollbacks and failed statements."""

import re
from dataclasses import dataclass, field, replace

from fuzzer.case.lexer import names_in_order, verb
from fuzzer.case.model import Action, Case, Create, Drop, Reconnect, Refresh, Statement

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
    if isinstance(action, Reconnect):
        return "rollback"
    if not isinstance(action, Statement):
        return None
    kind = _CONTROL.get(verb(action.sql))
    return "rollback_to" if kind == "rollback" and "to" in names_in_order(action.sql) else kind


def dropped_relations(action: Action) -> set[str]:
    """Names that the action may drop, however it spells that."""
    if isinstance(action, Drop):
        return {action.name}
    if not isinstance(action, Statement):
        return set()
    if verb(action.sql) == "drop" and names_in_order(action.sql)[1:2] == ("table",):
        return set(names_in_order(action.sql)[2:])
    return set(_DROP_CALL.findall(action.sql))


@dataclass
class Ledger:
    """Follows one connection's actions, and keeps those that have not been undone."""

    surviving: list[Action] = field(default_factory=list)
    begun_at: int | None = None
    savepoints: list[tuple[str, int]] = field(default_factory=list)
    aborted: bool = False
    undoings: int = 0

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
            self.begun_at, self.aborted = None, False
            self.savepoints.clear()
            return self._undo_to(undo)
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


def live_views(case: Case) -> list[dict[str, int]]:
    """At the start and after each step: the views that exist, each with its place in `case.all_views`."""
    start = {view.name: index for index, view in enumerate(case.views)}
    if not any(isinstance(a, Create) or not start.keys().isdisjoint(dropped_relations(a)) for a in case.actions()):
        return [start] * (len(case.steps) + 1)
    ledger = Ledger()
    result = [start]
    for step in case.steps:
        for action in step.actions:
            ledger.record(action)
        live = dict(start)
        for action in ledger.surviving:
            if isinstance(action, Create):
                live[action.view.name] = case.all_views.index(action.view)
            for name in dropped_relations(action):
                live.pop(name, None)
        result.append(live)
    return result


def without_undone(case: Case) -> Case:
    """The case without the actions that fail or are rolled back by its end."""
    case = case.map_actions(replace)  # equal actions become distinct objects, to be told apart below
    ledger = Ledger()
    for action in case.actions():
        ledger.record(action)
    kept = set(map(id, ledger.surviving))

    def surviving(action: Action) -> Action | None:
        if control(action):
            return replace(action, fails=False) if isinstance(action, Statement) else action
        return action if id(action) in kept else None

    return case.map_actions(surviving)


def undoes_anything(case: Case) -> bool:
    ledger = Ledger()
    return any(ledger.record(action) for action in case.actions())
