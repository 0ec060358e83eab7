"""A case: tables, views over them, and a stream of changes. Frozen, serialisable data."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property

from fuzzer.sql.lexer import verb
from fuzzer.sql.references import used_among


@dataclass(frozen=True)
class View:
    name: str
    query: str
    mode: str | None = None  # None means the case's default


@dataclass(frozen=True)
class Statement:
    sql: str
    fails: bool = False  # must be rejected, and leave everything as it was
    copy_rows: tuple[str, ...] = ()  # the input of COPY ... FROM STDIN
    connection: int = 1


@dataclass(frozen=True)
class Refresh:
    """Bring every view up to date, without checking it."""

    connection: int = 1


@dataclass(frozen=True)
class Reconnect:
    connection: int = 1


@dataclass(frozen=True)
class Create:
    view: View
    connection: int = 1
    alters: bool = False  # the view exists, and is given this query in place


@dataclass(frozen=True)
class Drop:
    name: str
    connection: int = 1


@dataclass(frozen=True)
class Manage:
    operation: str  # suspend, resume, repair or switch
    name: str
    mode: str | None = None  # the one to switch to
    connection: int = 1

    @property
    def resumes(self) -> bool:
        return self.operation == "resume"

    @property
    def capability(self) -> str:
        """The entry of an engine's `operations` that this action needs."""
        return "suspend" if self.resumes else self.operation


@dataclass(frozen=True)
class InjectedFault:
    """Cancel the statement that a connection waits in, kill its backend, or crash the whole server."""

    how: str  # cancel, kill or crash
    connection: int = 1


Action = Statement | Refresh | Reconnect | Create | Drop | Manage | InjectedFault


def is_crash(action: Action) -> bool:
    return isinstance(action, InjectedFault) and action.how == "crash"


@dataclass(frozen=True)
class Step:
    actions: tuple[Action, ...]
    skip: tuple[str, ...] = ()  # views that are neither refreshed nor checked afterwards


@dataclass(frozen=True)
class Case:
    setup: tuple[str, ...]
    views: tuple[View, ...]
    steps: tuple[Step, ...] = ()
    header: tuple[tuple[str, str], ...] = ()

    def get(self, key: str) -> str | None:
        return dict(self.header).get(key)

    def with_header(self, key: str, value: str | None) -> Case:
        header = {**dict(self.header), key: value}
        return replace(self, header=tuple((k, v) for k, v in header.items() if v is not None))

    @property
    def pinned(self) -> bool:
        """Whether the engine's fallbacks to a full refresh are switched off."""
        return self.get("settings") != "default"

    @property
    def compares_declarations(self) -> bool:
        """Whether a view's columns must have its query's type modifiers and collations too."""
        return self.get("compare") == "declarations"

    @property
    def scheduled(self) -> bool:
        """Whether the engine's own scheduler refreshes the views."""
        return self.get("upkeep") == "scheduler"

    @cached_property
    def interleaved(self) -> bool:
        return any(action.connection != 1 or isinstance(action, InjectedFault) for action in self.actions())

    @property
    def concurrent(self) -> bool:
        """Whether timing can decide which transactions commit, so that no oracle can predict the tables."""
        return self.interleaved or self.scheduled

    @property
    def settings(self) -> list[str]:
        """The setup's SET statements, which each new connection repeats."""
        return [sql for sql in self.setup if verb(sql) == "set"]

    def mode_of(self, view: View) -> str | None:
        return view.mode or self.get("mode")

    def actions(self) -> Iterator[Action]:
        for step in self.steps:
            yield from step.actions

    def statements(self) -> Iterator[Statement]:
        return (action for action in self.actions() if isinstance(action, Statement))

    def all_sql(self) -> list[str]:
        """The statements of the setup, then those of the steps."""
        return [*self.setup, *(statement.sql for statement in self.statements())]

    @cached_property
    def all_views(self) -> tuple[View, ...]:
        """The views made at the start, then those made by steps."""
        return self.views + tuple(action.view for action in self.actions() if isinstance(action, Create))

    @property
    def view_names(self) -> set[str]:
        return {view.name for view in self.all_views}

    def upstream(self, names: Iterable[str]) -> set[str]:
        """The named views and every view that they read."""
        needed, known = set(names), self.view_names
        for view in reversed(self.all_views):
            if view.name in needed:
                needed |= used_among(view.query, known)
        return needed

    def only_views(self, names: Iterable[str]) -> Case:
        """The same stream, for these views and those that they read."""
        kept = self.upstream(names)
        gone = self.view_names - kept

        def concerns_gone(action: Action) -> bool:
            if isinstance(action, Statement):
                return bool(used_among(action.sql, gone))
            if isinstance(action, Create):
                return action.view.name in gone
            return isinstance(action, Drop | Manage) and action.name in gone

        if not gone:
            return self
        steps = tuple(
            Step(
                tuple(action for action in step.actions if not concerns_gone(action)),
                tuple(name for name in step.skip if name in kept),
            )
            for step in self.steps
        )
        return replace(self, views=tuple(view for view in self.views if view.name in kept), steps=steps)

    def without_scheduler(self) -> Case:
        return self.with_header("upkeep", None).with_header("capture", None)

    def until(self, step: int) -> Case:
        return replace(self, steps=self.steps[:step])

    def map_actions(self, change: Callable[[Action], Action | None]) -> Case:
        """Replace each action; None removes it."""
        steps = tuple(
            replace(step, actions=tuple(new for old in step.actions if (new := change(old)))) for step in self.steps
        )
        return replace(self, steps=steps)

    def map_views(self, change: Callable[[View], View]) -> Case:
        changed = self.map_actions(lambda a: replace(a, view=change(a.view)) if isinstance(a, Create) else a)
        return replace(changed, views=tuple(map(change, self.views)))

    def map_sql(self, change: Callable[[str], str]) -> Case:
        """Rewrite the text of every statement and query."""
        changed = self.map_views(lambda view: replace(view, query=change(view.query))).map_actions(
            lambda a: replace(a, sql=change(a.sql)) if isinstance(a, Statement) else a
        )
        return replace(changed, setup=tuple(map(change, self.setup)))
