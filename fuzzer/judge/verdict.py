"""The outcome of running a case, view by view."""

from dataclasses import dataclass, field, replace
from enum import StrEnum

from fuzzer.engines.base import Upkeep
from fuzzer.sql.connection import Row, SqlError
from fuzzer.sql.difference import Comparison


class Kind(StrEnum):
    """The kinds of failure, the most severe first."""

    CRASH = "crash"
    MISMATCH = "mismatch"
    ROLLBACK = "rollback"
    COUNT = "count"
    GUARD = "guard"
    HANG = "hang"
    ERROR = "error"
    REPAIRED = "repaired"

    @property
    def severity(self) -> int:
        return list(Kind).index(self)


class Subject(StrEnum):
    """What was found to be wrong."""

    ROWS = "rows"
    COLUMNS = "columns"
    DECLARATIONS = "declarations"  # of its columns: the modifiers of their types, and their collations
    COUNTS = "counts"
    HIDDEN = "hidden state"
    TABLE = "table"
    AFFECTED = "affected rows"
    STATEMENT = "statement"


@dataclass(frozen=True)
class Failure:
    kind: Kind
    view: str
    step: int  # 0 is creation
    phase: str  # create, write, refresh, drop or read
    subject: Subject
    message: str
    sqlstate: str = ""
    action: int | None = None  # its place in the step
    table: str = ""
    columns: tuple[str, ...] = ()
    expected: tuple[Row, ...] = ()
    actual: tuple[Row, ...] = ()
    missing: tuple[Row, ...] = ()
    extra: tuple[Row, ...] = ()
    comparison: Comparison | None = None  # the one that showed wrong rows
    query_is_wrong: bool = False  # the database gets the plain query wrong too, so the view is not at fault
    error: SqlError | None = field(default=None, compare=False)


@dataclass(frozen=True)
class Check:
    step: int
    changed: bool  # whether the expected rows did
    upkeep: Upkeep
    seconds: float  # in the refreshes since the last check, or in the writes if those maintain the view

    @property
    def useful(self) -> bool:
        return self.changed and self.upkeep.applied_delta


class Status(StrEnum):
    PASSED = "passed"
    FAILED = "failed"
    REFUSED = "refused"
    INVALID = "invalid"
    GAP = "dialect gap"
    SLOW = "slow"
    UNREACHED = "unreached"  # it reads a view that did not survive


@dataclass
class ViewVerdict:
    status: Status = Status.PASSED
    reason: str = ""
    failure: Failure | None = None
    checks: list[Check] = field(default_factory=list)
    notices: list[str] = field(default_factory=list)  # what the engine said as it created the view
    excuse: str = ""  # why a difference was not held against the engine
    unfamiliar: str = ""  # a refusal that the adapter does not know, for the user to judge
    oracle_differs: bool = False  # at some check it matched its own query, and not the oracle's rows
    is_read: bool = False  # by another view

    def ended_by(self, ending: ViewVerdict) -> ViewVerdict:
        """This verdict with its final status. An earlier `repaired` failure is kept, unless `ending` has its own."""
        failure, unfamiliar = ending.failure or self.failure, ending.unfamiliar or self.unfamiliar
        return replace(self, status=ending.status, reason=ending.reason, failure=failure, unfamiliar=unfamiliar)


@dataclass
class Verdict:
    views: dict[str, ViewVerdict]

    @property
    def failures(self) -> list[Failure]:
        """The most severe first."""
        found = [view.failure for view in self.views.values() if view.failure]
        return sorted(found, key=lambda failure: (failure.kind.severity, failure.step))

    @property
    def outcome(self) -> str:
        """pass, fail or skip. A view that the engine refuses does not keep the others from passing."""
        if self.failures:
            return "fail"
        views = self.views.values()
        checked = any(view.status is Status.PASSED and not view.is_read for view in views)
        return "pass" if checked and all(view.status is not Status.INVALID for view in views) else "skip"

    @property
    def all_passed(self) -> bool:
        """What it takes to call a finding fixed, since any of its views may be the one that failed."""
        return all(view.status is Status.PASSED and not view.failure for view in self.views.values())

    @property
    def reasons(self) -> list[str]:
        return list(dict.fromkeys(view.reason for view in self.views.values() if view.reason))
