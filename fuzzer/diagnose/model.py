"""A diagnosis, as finding.json holds it."""

from dataclasses import dataclass, field
from enum import StrEnum


class Stage(StrEnum):
    """The first part of an engine's work that goes wrong."""

    STORED_QUERY = "storing the query"
    CREATION = "creating the view"
    CAPTURE = "capturing a write"
    RECOMPUTATION = "recomputing the view"
    DELTA = "applying a delta"
    MANAGEMENT = "altering or dropping the view"


class Effect(StrEnum):
    CURES = "cures it"
    NONE = "fails in the same way"
    OTHER_FAILURE = "fails in another way"
    REFUSED = "is refused"


@dataclass
class Trial:
    """One edit that keeps the case's meaning."""

    edit: str
    effect: str
    diff: str = ""  # if it cures
    is_workaround: bool = False  # it cures, and a user could do the same


@dataclass
class Diagnosis:
    stage: str
    error: dict[str, str] = field(default_factory=dict)  # the server's fields
    crash: dict[str, str] = field(default_factory=dict)
    ran: list[str] = field(default_factory=list)  # the engine's own statements, in the failing step
    changed: list[str] = field(default_factory=list)  # how those differ from the baseline's
    columns: list[str] = field(default_factory=list)  # of the view, the hidden ones included
    before: list[list[str]] = field(default_factory=list)
    after: list[list[str]] = field(default_factory=list)
    stored_query: str = ""
    stored_query_is_right: bool | None = None
    trials: list[Trial] = field(default_factory=list)
    nearest: str = ""  # a diff to the nearest case that passes
    limit: str = ""  # what the engine documents, if the case meets one of its limits
    blocks_writes: bool = False

    @property
    def workarounds(self) -> list[Trial]:
        return [trial for trial in self.trials if trial.is_workaround]
