"""A failure on its way to a finding, and what becomes of it."""

from dataclasses import dataclass, field
from enum import Enum, auto

from fuzzer.case.model import Case
from fuzzer.judge.verdict import Failure
from fuzzer.report.files import Written
from fuzzer.shrink.problem import Problem
from fuzzer.triage.signature import BugPattern


@dataclass
class PendingFailure:
    original: Case
    case: Case  # narrowed, if it comes from the triage queue
    failure: Failure
    features: frozenset[str] = frozenset()
    key: str = ""  # in the triage queue
    counted: bool = True  # among the campaign's failures; one met while shrinking is not
    must_shrink: bool = False  # even if a known pattern explains it
    is_audit: bool = False  # a supposed repeat, shrunk to learn how often triage is wrong
    known_as: str | None = None  # the ID that an earlier campaign gave it
    worsened: bool = False  # that finding now fails in a more severe way than is on record
    ruled_out: BugPattern | None = None  # the best match when it was queued, which did not explain it


@dataclass
class Learnt:
    """What recognises some findings when they come again."""

    patterns: list[BugPattern] = field(default_factory=list)
    ids: set[str] = field(default_factory=set)  # of known findings that have no pattern
    severities: dict[str, int] = field(default_factory=dict)  # of each finding's repro
    aliases: dict[str, str] = field(default_factory=dict)  # the old ID that a signature's ID stands for
    regressions: set[str] = field(default_factory=set)  # the findings whose cases passed before

    def extend(self, other: "Learnt") -> None:
        self.patterns += other.patterns
        self.ids |= other.ids
        self.aliases |= other.aliases
        self.regressions |= other.regressions
        for identity, severity in other.severities.items():
            self.severities[identity] = min(severity, self.severities.get(identity, severity))


class Fate(Enum):
    NEW = auto()  # its record says whether it is stable
    REPEAT = auto()
    GONE = auto()  # it did not fail again
    OLD = auto()  # on a closer look, the baseline is no better
    QUEUED = auto()
    DROPPED = auto()  # from a full queue


@dataclass(frozen=True)
class Outcome:
    fate: Fate
    pending: PendingFailure
    pattern: BugPattern | None = None  # of the finding that it is, or repeats
    written: Written | None = None  # a new finding, or a repeat that is more severe than its finding was
    shrunk: Problem | None = None
    learnt: Learnt = field(default_factory=Learnt)
