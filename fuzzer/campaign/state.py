"""A run folder: the campaign's state in SQLite, and its findings as plain files beside it."""

import fcntl
import hashlib
import json
import sqlite3
from collections import Counter
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any

from fuzzer.campaign.counters import Counters
from fuzzer.campaign.messages import UNFAMILIAR, Report, SavedFailure, Seed, SharedState
from fuzzer.campaign.stored import DAMAGE, load_record, parse_record, typed
from fuzzer.case.format import parse_case
from fuzzer.errors import ToolError
from fuzzer.judge.verdict import Kind
from fuzzer.report.files import Record, Written
from fuzzer.report.folders import remove_leftovers, require_writable, write_file, writing
from fuzzer.triage.signature import REGRESSION, BugPattern

RUN_FORMAT = 1
DATABASE = "campaign.db"
# These bound the folder's size in a campaign of any length.
MAX_SEEDS = 5000
MAX_LOGGED_CASES = 200
MAX_TALLIES = 5000

_SCHEMA = f"""
CREATE TABLE IF NOT EXISTS progress (name TEXT PRIMARY KEY, value TEXT);
CREATE TABLE IF NOT EXISTS findings (id TEXT PRIMARY KEY, record TEXT);
CREATE TABLE IF NOT EXISTS triggers (finding TEXT, family TEXT, features TEXT, seen INTEGER,
    UNIQUE (finding, family, features));
CREATE TABLE IF NOT EXISTS originals (key TEXT PRIMARY KEY, text TEXT);
CREATE TABLE IF NOT EXISTS seeds (workload TEXT, origin TEXT, query TEXT, coverage TEXT);
PRAGMA user_version = {RUN_FORMAT};
"""


def require_known_format(folder: Path, version: object) -> None:
    if version != RUN_FORMAT:
        raise ToolError(f"{folder} has run format {version}, and this release knows {RUN_FORMAT}. Upgrade deltafuzz.")


@dataclass
class Progress:
    """All that a resumed campaign carries on from, besides its findings."""

    engine: str
    seed: int
    workload: str
    queries: str | None = None
    starts: int = 0
    seconds: float = 0.0
    counters: Counters = field(default_factory=Counters)
    tallies: Counter[str] = field(default_factory=Counter)
    history: list[list[float]] = field(default_factory=list)  # seconds, views, repeats, useful checks, findings
    waiting: dict[str, Kind] = field(default_factory=dict)  # by key: failures that no finding explains yet
    dropped: list[Kind] = field(default_factory=list)  # each kind of which such a failure was dropped
    known_hits: Counter[str] = field(default_factory=Counter)  # by the ID of a finding of --known
    has_baseline: bool = False


def example_file(run: Path, tally: str) -> Path:
    label, _, cause = tally.partition(": ")
    folder, key = ("refusals", cause) if label == UNFAMILIAR else ("changes", tally)
    return run / folder / f"{hashlib.sha256(key.encode()).hexdigest()[:12]}.sql"


class RunFolder:
    """Only one process may hold it, and only the coordinator writes to it."""

    def __init__(self, path: Path, resume: bool) -> None:
        self.path, self._resumed, self._made = path, resume, not path.exists()
        database = path / DATABASE
        with writing(path):
            if resume and not database.exists():
                raise ToolError(f"{path} holds no run to resume. Check --out, or drop --resume.")
            taken = [name for name in (DATABASE, "summary.json", "findings") if (path / name).exists()]
            path.mkdir(parents=True, exist_ok=True)
            self._lock = (path / ".lock").open("a")
            try:
                fcntl.flock(self._lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
            except BlockingIOError:
                raise ToolError(f"Another deltafuzz is running in {path}. Stop it, or choose another --out.") from None
            if taken and not resume:
                raise ToolError(f"{path} already holds a run. Give --resume to carry it on, or choose another --out.")
            remove_leftovers(path)
        self.records: dict[str, Record] = {}
        self.coverage: set[str] = set()
        self._changed: set[str] = set()
        self.progress: Progress | None = None
        self.shared = SharedState()
        self.originals: list[SavedFailure] = []
        self.scheduled: set[str] = set()  # the keys of the originals that use the scheduler
        try:
            self._db = sqlite3.connect(database)
            self._load(has_run=(path / "summary.json").exists())
        except (sqlite3.Error, *DAMAGE) as error:
            raise ToolError(
                f"Cannot use {database}: {error}. Check the disk. If the file is damaged, restore it, "
                f"or start a run in another --out with --known {path / 'findings'}."
            ) from error

    def _load(self, has_run: bool) -> None:
        """All is read at once, so that damage shows before any work is done."""
        version = self._db.execute("PRAGMA user_version").fetchone()[0]
        require_known_format(self.path, version or RUN_FORMAT)
        if not version and not has_run:  # new, or killed while it was being made
            self._db.executescript(_SCHEMA)
        if self._db.execute("PRAGMA quick_check").fetchone()[0] != "ok":
            raise ValueError("its pages are damaged")
        for (text,) in self._texts("SELECT value FROM progress"):
            self.progress = typed(Progress, json.loads(text))
        if has_run and not (self.progress and all(self.progress.history)):
            raise ValueError("the run's progress is missing")
        for identity, text in self._texts("SELECT id, record FROM findings"):
            self.records[identity] = parse_record(text)
            if self.records[identity].id != identity:
                raise ValueError(f"finding {identity!r} has another's record")
        self._recover_uncommitted()
        self.shared.learnt.severities = {record.id: Kind(record.kind).severity for record in self.records.values()}
        self.shared.learnt.regressions = {r.id for r in self.records.values() if REGRESSION in r.signature}
        triggers = "SELECT finding, family, features, CAST(seen AS TEXT) FROM triggers ORDER BY rowid"
        for finding, family, features, seen in self._texts(triggers):
            if finding in self.records:  # those of --known are derived afresh
                self.shared.learnt.patterns.append(
                    BugPattern(finding, family, frozenset(features.split()), seen != "0")
                )
        seeds = "SELECT workload, origin, query, coverage FROM seeds ORDER BY rowid"
        for workload, origin, query, coverage in self._texts(seeds):
            self.shared.seeds.append(Seed(workload, origin, query, "", tuple(coverage.split("\n"))))
            self.coverage.update(self.shared.seeds[-1].coverage)
        for key, text in self._texts("SELECT key, text FROM originals ORDER BY rowid"):
            self.originals.append(SavedFailure(key, text))
            if parse_case(text, f"{self.path / DATABASE}, saved case {key!r}").scheduled:
                self.scheduled.add(key)

    def _texts(self, query: str) -> list[list[str]]:
        return [typed(list[str], list(row), "a row") for row in self._db.execute(query)]

    def _recover_uncommitted(self) -> None:
        """Findings whose folders were written by a process that was killed before it could commit."""
        for file in sorted(self.path.glob("findings/*/finding.json")):
            record = load_record(file)
            known = self.records.get(record.id)
            if record.id == file.parent.name and (known is None or known.kind != record.kind):
                self._store(record)

    def _store(self, record: Record) -> None:
        self._execute("INSERT OR REPLACE INTO findings VALUES (?, ?)", record.id, record.to_json())
        self.records[record.id] = record

    def _execute(self, sql: str, *parameters: Any) -> sqlite3.Cursor:
        try:
            return self._db.execute(sql, parameters)
        except sqlite3.Error as error:
            raise ToolError(
                f"Cannot write to {self.path}: {error}. Free some space there, then use --resume."
            ) from error

    def record(self, report: Report, seconds: float) -> None:
        twice = [written.record.id for written in report.findings if not self._add_finding(written, seconds)]
        for identity in report.hits + twice:
            if identity in self.records:
                self.records[identity].hits += 1
                self._changed.add(identity)
        for pattern in report.shared.learnt.patterns:
            row = pattern.finding, pattern.family, " ".join(sorted(pattern.features)), pattern.seen
            self._execute("INSERT OR IGNORE INTO triggers VALUES (?, ?, ?, ?)", *row)
        for key in report.closed:
            self._execute("DELETE FROM originals WHERE key = ?", key)
        for original in report.opened:
            self._execute("INSERT OR REPLACE INTO originals VALUES (?, ?)", original.key, original.text)
        for seed in (seed for seed in report.shared.seeds if seed.coverage):
            self.coverage.update(seed.coverage)
            values = seed.workload, seed.origin, seed.query, "\n".join(seed.coverage)
            number = self._execute("INSERT INTO seeds VALUES (?, ?, ?, ?)", *values).lastrowid
            if number and number <= MAX_SEEDS:
                self.keep_case("corpus", seed.case)
        for tally, text in report.examples.items():
            if not (file := example_file(self.path, tally)).exists():
                require_writable(file.parent)
                write_file(file, text)
        for folder, text in report.logs:
            self.keep_case(folder, text, MAX_LOGGED_CASES)

    def _add_finding(self, written: Written, seconds: float) -> bool:
        """False if another worker got there first, with a failure that is as severe."""
        record = written.record
        earlier = self.records.get(record.id)
        if earlier and Kind(record.kind).severity >= Kind(earlier.kind).severity:
            return False
        record.hits = earlier.hits if earlier else 1
        record.first_seen_seconds = earlier.first_seen_seconds if earlier else round(seconds, 1)
        # The folder comes first: if we die before the commit, its original is still there to be shrunk again.
        written.write_to(self.path / "findings" / record.id)
        self._store(record)
        return True

    def keep_case(self, folder: str, text: str, limit: int | None = None, suffix: str = ".sql") -> None:
        place = self.path / folder
        with writing(place):
            place.mkdir(exist_ok=True)
            if limit is None or len(list(place.iterdir())) < limit:
                write_file(place / (hashlib.sha256(text.encode()).hexdigest()[:12] + suffix), text)

    def commit(self, progress: Progress) -> None:
        for identity in sorted(self._changed):
            text = self.records[identity].to_json()
            self._execute("UPDATE findings SET record = ? WHERE id = ?", text, identity)
            if (self.path / "findings" / identity).is_dir():
                write_file(self.path / "findings" / identity / "finding.json", text)
        self._changed.clear()
        self.progress = progress
        stored = vars(progress) | {
            "counters": asdict(progress.counters),
            "tallies": dict(progress.tallies.most_common(MAX_TALLIES)),
        }
        self._execute("INSERT OR REPLACE INTO progress VALUES ('progress', ?)", json.dumps(stored))
        self._execute("COMMIT")

    def discard_if_unused(self) -> None:
        """A run that never got going leaves nothing behind to refuse the corrected command."""
        if not self._resumed and not (self.progress and self.progress.counters.cases):
            for name in (DATABASE, "summary.json", ".lock"):
                (self.path / name).unlink(missing_ok=True)
            if self._made and not any(self.path.iterdir()):
                self.path.rmdir()

    def close(self) -> None:
        self._db.close()
        self._lock.close()
