"""What passes between the coordinator and a worker. All of it is plain data, to cross processes and machines."""

from collections import Counter
from dataclasses import dataclass, field

from fuzzer.backends.target import Target
from fuzzer.campaign.counters import Counters
from fuzzer.judge.verdict import Kind
from fuzzer.report.files import Written
from fuzzer.triage.signature import BugPattern

UNFAMILIAR = "unfamiliar refusal: "  # how their tallies begin


@dataclass(frozen=True)
class Assignment:
    target: Target
    workload: str
    queries: str | None
    seed: str = ""  # this worker's own
    without: frozenset[str] = frozenset()  # feedback or steering, to measure what each contributes
    max_resident_mb: int = 1024  # memory that one huge result took is seldom given back, so the worker is replaced


@dataclass(frozen=True)
class Original:
    """A failing case as it was found, saved until it has been shrunk."""

    key: str
    text: str
    known_as: str | None = None  # the ID that an earlier campaign gave it
    stable: bool = True  # as that campaign found it
    kind: Kind | None = None  # as it was found; None if that is not on record, or it is only a repeat
    attempts_left: int = 2  # a case that kills its worker must not kill them all


@dataclass(frozen=True)
class Seed:
    """A query that added coverage, and a passing case that holds it."""

    workload: str
    origin: str
    query: str
    case: str
    coverage: tuple[str, ...]


def keep_worst(severities: dict[str, int], others: dict[str, int]) -> None:
    for identity, severity in others.items():
        severities[identity] = min(severity, severities.get(identity, severity))


@dataclass
class News:
    """What one worker has learnt that the others should know."""

    triggers: list[BugPattern] = field(default_factory=list)
    ids: set[str] = field(default_factory=set)  # of known findings that have no trigger
    severities: dict[str, int] = field(default_factory=dict)  # of each finding's repro
    aliases: dict[str, str] = field(default_factory=dict)  # the old ID that a signature's ID stands for
    seeds: list[Seed] = field(default_factory=list)

    def extend(self, other: "News") -> None:
        self.triggers += other.triggers
        self.ids |= other.ids
        keep_worst(self.severities, other.severities)
        self.aliases |= other.aliases
        self.seeds += other.seeds


@dataclass
class Order:
    news: News = field(default_factory=News)
    adopt: list[Original] = field(default_factory=list)  # left over by another worker, or an earlier run
    may_search: bool = True
    prefer_shrinking: bool = False


@dataclass
class Report:
    counters: Counters = field(default_factory=Counters)
    news: News = field(default_factory=News)
    findings: list[Written] = field(default_factory=list)
    hits: list[str] = field(default_factory=list)  # the ID of each finding that was met again
    opened: list[Original] = field(default_factory=list)
    closed: list[str] = field(default_factory=list)
    fixed: list[str] = field(default_factory=list)  # known findings that now pass
    skipped: list[tuple[str, str]] = field(default_factory=list)  # known findings that were not checked, and why
    dropped: list[Kind] = field(default_factory=list)  # of the failures that a full backlog had no room for
    logs: list[tuple[str, str]] = field(default_factory=list)  # a folder, and a case to keep in it
    refusals: dict[str, str] = field(default_factory=dict)  # a case for each unfamiliar refusal, by its template
    tallies: Counter[str] = field(default_factory=Counter)  # what was executed, and why views were skipped
    backlog: int = 0
    worn_out: bool = False
