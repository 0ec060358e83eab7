"""What the rest of deltafuzz asks of a backend."""

from abc import ABC, abstractmethod
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Protocol

from fuzzer.backends.runner import InOrder, Listener, Runner
from fuzzer.backends.session import Session, mode_for
from fuzzer.case.model import Case, Create, Manage
from fuzzer.case.tables import created
from fuzzer.engines.base import Engine, options_of
from fuzzer.errors import ToolError

UNTRUSTED = "the scheduler would run this case's SQL as a superuser. Read the file, and then give --trust"
EXPOSED = "SQL from a file needs --trust, since it could gain another role's rights on this build"


@dataclass(frozen=True)
class Environment:
    """What a bug report must say of where it was found."""

    engine: str
    engine_version: str
    postgres_version: str
    platform: str
    limits: tuple[str, ...]  # what cannot be checked on this build
    reference: str = ""  # the database that judges the engine, if that is not the one that it runs in
    baseline: str = ""  # the build that a failure must be worse than, as NAME VERSION
    broken_canary: str = ""  # how this build fails the canary's view, which the baseline maintains

    @property
    def exposed(self) -> bool:
        """Whether the canary found a way out of the case's role."""
        return any(limit.startswith(EXPOSED) for limit in self.limits)

    def require_sealed(self, given: str) -> None:
        if self.exposed:
            raise ToolError(f"{EXPOSED}. Read {given}, and then give --trust.")


class Database(Protocol):
    """Runs one case at a time, and is cleared between them."""

    engine: Engine
    server_seconds: float  # spent waiting for it

    def session(self, case: Case, timeout: float, clean: bool = False) -> AbstractContextManager[Session]:
        """`clean` asks for a database that no other case has used."""

    def runner(self, session: Session, ended: Listener) -> Runner:
        return InOrder(session, ended)

    def renew(self) -> None:
        """Give the next case a new database."""

    def faults(self) -> int:
        """How often the engine has died by its own fault, rather than been killed from outside."""


class Harness(ABC):
    """An engine that is ready for cases, and the same database with plain views as its reference."""

    engine: Engine
    subject: Database
    plain: Database
    environment: Environment
    baseline: Harness | None = None  # an older build of the engine
    owns_server = False  # whether a case may cancel, kill or crash it
    lacks: frozenset[str] = frozenset()  # the choices in the weights that this database has no SQL for
    corruption: tuple[str, ...]  # for the canary: statements that make the view v1 wrong
    unsupported_query: str  # for the canary: one that is valid, and that engines refuse

    def prepare(self, case: Case, source: str) -> Case:
        """A case from a file, made ready to run here."""
        return fitted_to(self.engine, case, source)

    def obstacle(self, case: Case) -> str | None:
        """Why the case cannot run here."""
        return lacking(self.engine, case)

    def subject_for(self, case: Case) -> Database:
        return self.subject

    @property
    def engine_seconds(self) -> float:
        return self.subject.server_seconds

    @property
    def traced(self) -> Database:
        """The engine in a database that sends the plan of every statement as a notice, if there can be one."""
        return self.subject

    def post_mortem(self, session: Session, connection: int) -> AbstractContextManager[dict[str, str]]:
        """What is known of the crash, if the engine dies within."""
        return nullcontext({})

    def server_folders(self) -> list[Path]:
        """Those of the servers that it has started, in which an instrumented engine keeps its counters."""
        return []

    def openings(self, session: Session) -> list[str]:
        """The ways in which this session's SQL could gain more rights."""
        return []

    @abstractmethod
    def close(self) -> None: ...


def lacking(engine: Engine, case: Case) -> str | None:
    """What the case asks for that the engine does not have."""
    asked = {a.capability for a in case.actions() if isinstance(a, Manage)}
    asked |= {"alter" for action in case.actions() if isinstance(action, Create) and action.alters}
    if missing := sorted(asked - engine.operations):
        return f"{engine.name} cannot {missing[0]} a view"
    if missing := sorted(set(options_of(case)) - engine.options):
        return f"this build of {engine.name} has no option {missing[0]}"
    return f"{engine.name} has no scheduler" if case.scheduled and not engine.scheduler else None


def fitted_to(engine: Engine, case: Case, source: str) -> Case:
    """A case from a file, made ready for this engine."""
    switches = [a.mode for a in case.actions() if isinstance(a, Manage) and a.mode and "switch" in engine.operations]
    for mode in (*(mode_for(engine, case, view) for view in case.all_views), *switches):
        if mode not in engine.modes:
            raise ToolError(f"{source}: {engine.name} has no mode {mode}. Choose from: {', '.join(engine.modes)}.")
    setup = (sql for sql in case.setup if not engine.extension or created(sql, "extension") != engine.extension)
    case = replace(case, setup=tuple(setup)).with_header("engine", engine.name)
    if len(engine.modes) == 1:
        return case.with_header("mode", None).map_views(lambda view: replace(view, mode=None))
    return case.with_header("mode", case.get("mode") or engine.modes[0])
