"""What an oracle says should happen in a case."""

from dataclasses import dataclass, field

from fuzzer.case.model import Case, Statement
from fuzzer.oracle.bags import Bag


@dataclass(frozen=True)
class Expected:
    rows: Bag
    counted: Bag | None = None  # the same rows, each followed by its true multiplicity


@dataclass
class Checkpoint:
    """The state after a step. No view can be read in an aborted transaction, so `views` is then empty."""

    affected: list[int | None] = field(default_factory=list)  # one for each action; None where unknown
    views: dict[str, Expected] = field(default_factory=dict)
    tables: dict[str, Bag] = field(default_factory=dict)


@dataclass(frozen=True)
class Surprise:
    """A statement that fails though it is not marked to, or the other way round."""

    step: int
    index: int
    message: str


@dataclass
class Trace:
    checkpoints: list[Checkpoint] = field(default_factory=list)  # the first is right after creation
    by_duckdb: set[str] = field(default_factory=set)  # views whose rows came from DuckDB
    invalid: dict[str, str] = field(default_factory=dict)  # views that the oracle cannot answer, and why
    surprises: list[Surprise] = field(default_factory=list)
    problem: str | None = None  # why the whole case cannot run

    @property
    def rejection(self) -> str | None:
        """Why no view of the case can be judged, if that is so."""
        return self.problem or next((surprise.message for surprise in self.surprises), None)

    def begin_step(self, case: Case, step: int) -> Checkpoint:
        self.checkpoints.append(Checkpoint([None] * len(case.steps[step - 1].actions) if step else []))
        return self.checkpoints[-1]


def tables_are_due(case: Case, step: int) -> bool:
    """Reading every table costs as much as a check, so it is done only at the end and after a failed statement."""
    actions = case.steps[step - 1].actions if step else ()
    return step == len(case.steps) or any(isinstance(action, Statement) and action.fails for action in actions)
