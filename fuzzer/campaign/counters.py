"""What a campaign counts. docs/output.md defines each counter."""

from dataclasses import dataclass, fields


@dataclass
class Counters:
    cases: int = 0
    views: int = 0
    views_invalid: int = 0
    views_refused: int = 0
    checks: int = 0
    useful_checks: int = 0
    duckdb_checks: int = 0
    dialect_gaps: int = 0
    failures: int = 0
    repeats: int = 0
    old_failures: int = 0
    controls: int = 0
    unconfirmed: int = 0
    dropped: int = 0
    passed_on_resume: int = 0
    audits: int = 0
    audits_new: int = 0
    probes: int = 0
    cases_lost: int = 0
    search_seconds: float = 0.0
    shrink_seconds: float = 0.0
    engine_seconds: float = 0.0

    def add(self, other: Counters) -> None:
        for counter in fields(self):
            setattr(self, counter.name, getattr(self, counter.name) + getattr(other, counter.name))
