"""A run folder: the campaign's state in SQLite, and its findings as plain files beside it."""

import contextlib
import fcntl
import hashlib
import json
import sqlite3
from collections import Counter
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any

from fuzzer.campaign.counters import Counters
from fuzzer.campaign.messages import News, Original, Report, Seed
from fuzzer.errors import ToolError
from fuzzer.judge.verdict import Kind
from fuzzer.report.files import Record, Written
from fuzzer.report.folders import remove_leftovers, write_file, writing
from fuzzer.triage.signature import Trigger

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
        try:
            self._db = sqlite3.connect(database)
            require_known_format(path, self._db.execute("PRAGMA user_version").fetchone()[0] or RUN_FORMAT)
            self._db.executescript(_SCHEMA)
            self.records = {
                i: Record(**json.loads(text)) for i, text in self._db.execute("SELECT id, record FROM findings")
            }
        except sqlite3.Error as error:
            raise ToolError(f"Cannot use {database}: {error}. Check the disk, or choose another --out.") from error
        self._adopt_orphans()

    def _adopt_orphans(self) -> None:
        """Findings whose folders were written by a process that was killed before it could commit."""
        for file in sorted(self.path.glob("findings/*/finding.json")):
            with contextlib.suppress(OSError, ValueError, TypeError):
                record = Record(**json.loads(file.read_text(encoding="utf-8")))
                known = self.records.get(record.id)
                if record.id == file.parent.name and (known is None or known.kind != record.kind):
                    self._store(record)

    def _store(self, record: Record) -> None:
        self._execute("INSERT OR REPLACE INTO findings VALUES (?, ?)", record.id, record.to_json())
        self.records[record.id] = record

    def _execute(self, sql: str, *parameters: Any) -> sqlite3.Cursor:
        try:
            return self._db.execute(sql, parameters)
        except sqlite3.OperationalError as error:
            raise ToolError(
                f"Cannot write to {self.path}: {error}. Free some space there, then use --resume."
            ) from error

    def load_progress(self) -> Progress | None:
        row = self._execute("SELECT value FROM progress").fetchone()
        if row is None:
            return None
        stored = json.loads(row[0])
        return Progress(**stored | {"counters": Counters(**stored["counters"]), "tallies": Counter(stored["tallies"])})

    def load_news(self) -> News:
        news = News()
        for finding, family, features, seen in self._execute("SELECT * FROM triggers ORDER BY rowid"):
            if finding in self.records:  # those of --known are derived afresh
                news.triggers.append(Trigger(finding, family, frozenset(features.split()), bool(seen)))
        news.severities = {record.id: Kind(record.kind).severity for record in self.records.values()}
        for workload, origin, query, coverage in self._execute("SELECT * FROM seeds ORDER BY rowid"):
            news.seeds.append(Seed(workload, origin, query, "", tuple(coverage.split("\n"))))
            self.coverage.update(news.seeds[-1].coverage)
        return news

    def originals(self) -> list[Original]:
        return [Original(*row) for row in self._execute("SELECT key, text FROM originals ORDER BY rowid")]

    def record(self, report: Report, seconds: float) -> list[Record]:
        """Take in a worker's report. Returns the findings that are new."""
        new = [written.record for written in report.findings if self._add_finding(written, report, seconds)]
        for identity in report.hits:
            if identity in self.records:
                self.records[identity].hits += 1
                self._changed.add(identity)
        for trigger in report.news.triggers:
            self._execute(
                "INSERT OR IGNORE INTO triggers VALUES (?, ?, ?, ?)",
                trigger.finding,
                trigger.family,
                " ".join(sorted(trigger.features)),
                trigger.seen,
            )
        for key in report.closed:
            self._execute("DELETE FROM originals WHERE key = ?", key)
        for original in report.opened:
            self._execute("INSERT OR REPLACE INTO originals VALUES (?, ?)", original.key, original.text)
        for seed in report.news.seeds:
            self.coverage.update(seed.coverage)
            number = self._execute(
                "INSERT INTO seeds VALUES (?, ?, ?, ?)",
                seed.workload,
                seed.origin,
                seed.query,
                "\n".join(seed.coverage),
            ).lastrowid
            if number and number <= MAX_SEEDS:
                self.keep_case("corpus", seed.case)
        for folder, text in report.logs:
            self.keep_case(folder, text, MAX_LOGGED_CASES)
        return new

    def _add_finding(self, written: Written, report: Report, seconds: float) -> bool:
        record = written.record
        earlier = self.records.get(record.id)
        if earlier and Kind(record.kind).severity >= Kind(earlier.kind).severity:  # two workers found it at once
            report.hits.append(record.id)
            return False
        record.hits = earlier.hits if earlier else 1
        record.first_seen_seconds = earlier.first_seen_seconds if earlier else round(seconds, 1)
        # The folder comes first: if we die before the commit, its original is still there to be shrunk again.
        written.write_to(self.path / "findings" / record.id)
        self._store(record)
        return earlier is None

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
        stored = vars(progress) | {
            "counters": asdict(progress.counters),
            "tallies": dict(progress.tallies.most_common(MAX_TALLIES)),
        }
        self._execute("INSERT OR REPLACE INTO progress VALUES ('progress', ?)", json.dumps(stored))
        self._execute("COMMIT")

    def discard_if_unused(self) -> None:
        """A run that never got going leaves nothing behind to refuse the corrected command."""
        progress = self.load_progress()
        if not self._resumed and not (progress and progress.counters.cases):
            for name in (DATABASE, "summary.json", ".lock"):
                (self.path / name).unlink(missing_ok=True)
            if self._made and not any(self.path.iterdir()):
                self.path.rmdir()

    def close(self) -> None:
        self._db.close()
        self._lock.close()
