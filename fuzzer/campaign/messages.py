"""What passes between the coordinator and a worker. All of it is plain data, to cross processes and machines."""

from array import array
from collections import Counter
from dataclasses import dataclass, field

from fuzzer.backends.target import Target
from fuzzer.campaign.counters import Counters
from fuzzer.case.format import render_case
from fuzzer.case.model import Case
from fuzzer.coverage.lines import LineMap
from fuzzer.findings.outcome import Fate, Learnt, Outcome
from fuzzer.generate.aim import Aim
from fuzzer.judge.verdict import Kind
from fuzzer.report.files import Record, Written

UNFAMILIAR = "unfamiliar refusal"  # like each `Change`, it is listed once for each cause, with a case
FROM_CONTROL = "control"  # a header of a saved failure whose case passed before
FAILING_VIEW = "failing"  # a header of a saved failure, whose other views may fail too


@dataclass(frozen=True)
class Assignment:
    target: Target
    workload: str
    queries: str | None
    seed: str = ""  # this worker's own
    aim: Aim = field(default_factory=Aim)
    without: frozenset[str] = frozenset()  # feedback or steering, to measure what each contributes
    coverage: bool = False  # whether to read an instrumented engine's counters
    max_resident_mb: int = 1024  # beyond it the worker is replaced, since Python seldom gives memory back


@dataclass(frozen=True)
class SavedFailure:
    """A failing case as it was found, saved until it has been shrunk."""

    key: str
    text: str
    known_as: str | None = None  # the ID that an earlier campaign gave it
    stable: bool = True  # as that campaign found it
    kind: Kind | None = None  # as it was found; None if that is not on record, or it is only a repeat
    attempts_left: int = 2  # a case that kills its worker must not kill them all
    record: Record | None = None  # of the known finding


@dataclass(frozen=True)
class Control:
    """A case that has passed before, so that any failure of it is news."""

    name: str
    text: str
    shipped: bool = False  # with deltafuzz, so that it is trusted, and is left out if the campaign is aimed elsewhere
    is_nearest: bool = False  # the nearest passing case of a known finding


@dataclass(frozen=True)
class Seed:
    """A query that added coverage, and a passing case that holds it."""

    workload: str
    origin: str
    query: str
    case: str
    coverage: tuple[str, ...]


@dataclass
class SharedState:
    """What one worker has learnt that the others should know."""

    learnt: Learnt = field(default_factory=Learnt)
    seeds: list[Seed] = field(default_factory=list)

    def extend(self, other: SharedState) -> None:
        self.learnt.extend(other.learnt)
        self.seeds += other.seeds


@dataclass
class Task:
    shared: SharedState = field(default_factory=SharedState)
    replay: list[SavedFailure] = field(default_factory=list)
    may_search: bool = True
    prefer_shrinking: bool = False
    control: Control | None = None


@dataclass
class Report:
    counters: Counters = field(default_factory=Counters)
    shared: SharedState = field(default_factory=SharedState)
    findings: list[Written] = field(default_factory=list)
    hits: list[str] = field(default_factory=list)  # the ID of each finding that was met again
    opened: list[SavedFailure] = field(default_factory=list)  # newly queued
    closed: list[str] = field(default_factory=list)  # the keys of saved failures that need no more work
    fixed: list[str] = field(default_factory=list)  # known findings that now pass
    skipped: list[tuple[str, str]] = field(default_factory=list)  # known findings that were not checked, and why
    dropped: list[Kind] = field(default_factory=list)  # of the failures that a full backlog had no room for
    logs: list[tuple[str, str]] = field(default_factory=list)  # a folder, and a case to keep in it
    examples: dict[str, str] = field(default_factory=dict)  # a case for each tally that is listed
    tallies: Counter[str] = field(default_factory=Counter)  # what was executed, and why views were skipped
    engine_counters: array[int] | None = None  # under --coverage: since the worker started
    line_map: LineMap | None = None  # what those mean, in its first report
    backlog: int = 0
    has_regression: bool = False  # one waits in its backlog, and goes before anything else
    worn_out: bool = False  # the worker holds too much memory, and is to be replaced

    def list_once(self, label: str, cause: str, case: Case) -> None:
        self.tallies[tally := f"{label}: {cause}"] += 1
        self.examples[tally] = render_case(case)

    def add(self, outcomes: list[Outcome]) -> None:
        for outcome in outcomes:
            pending, fate = outcome.pending, outcome.fate
            self.shared.learnt.extend(outcome.learnt)
            self.findings += [outcome.written] if outcome.written else []
            self.closed += [pending.key] if pending.key and fate is not Fate.QUEUED else []
            self.counters.audits += pending.is_audit and fate in (Fate.NEW, Fate.REPEAT)
            self.counters.audits_new += pending.is_audit and fate is Fate.NEW
            if fate is Fate.QUEUED:
                text = render_case(pending.original.with_header(FAILING_VIEW, pending.failure.view))
                kind = pending.failure.kind if pending.counted else None
                self.opened.append(SavedFailure(pending.key, text, kind=kind))
            elif fate is Fate.DROPPED:
                self.opened = [saved for saved in self.opened if saved.key != pending.key]
                self.counters.dropped += not pending.is_audit
                self.dropped += [pending.failure.kind] if pending.counted else []
            elif fate is Fate.OLD:
                self.counters.old_failures += 1
            elif fate is Fate.GONE:
                self.counters.unconfirmed += 1
                self.logs.append(("unconfirmed", render_case(pending.original)))
            elif fate is Fate.REPEAT and pending.counted and outcome.pattern:
                self.counters.repeats += 1
                self.hits.append(outcome.pattern.finding)
