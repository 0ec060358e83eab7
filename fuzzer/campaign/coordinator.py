"""The coordinator: it gives out tasks, passes on what workers learn, and is the one writer of the run folder."""

import contextlib
import json
import time
from collections.abc import Callable, Iterator, Sequence
from dataclasses import asdict, dataclass, field, replace
from typing import Any

from fuzzer.backends.harness import Environment
from fuzzer.campaign.line_coverage import LineCoverage
from fuzzer.campaign.messages import Assignment, Control, Report, SavedFailure, Seed, SharedState, Task
from fuzzer.campaign.pool import Died, Pool, Reply
from fuzzer.campaign.state import RUN_FORMAT, Progress, RunFolder
from fuzzer.errors import ToolError
from fuzzer.generate.workload import users_sql
from fuzzer.judge.verdict import Kind
from fuzzer.report.files import Record
from fuzzer.report.folders import write_file

TICK_SECONDS = 1.0
POLL_SECONDS = 0.2
COVERAGE_SECONDS = 15
# When time is up, work in hand gets this long to finish.
GRACE_SECONDS = 2.0
# The last part of the time goes to failures that wait to be shrunk.
CLOSING_SHARE = 0.1
# Longer than any shrink that its budget of probes allows.
SILENCE_SECONDS = 600
MAX_DEATHS_IN_A_ROW = 4  # beyond one for each worker, since a lost machine takes many at once
MAX_HISTORY = 400


@dataclass(frozen=True)
class Budget:
    seconds: float | None = None
    cases: int | None = None
    findings: int | None = None
    counts: Callable[[Record], bool] = lambda _: True  # whether a finding is one of those


@dataclass(frozen=True)
class Started:
    environment: Environment


@dataclass(frozen=True)
class Fixed:
    finding: str


@dataclass(frozen=True)
class Skipped:
    finding: str
    reason: str


@dataclass(frozen=True)
class Tick:
    summary: dict[str, Any]


Event = Started | Fixed | Skipped | Tick


@dataclass
class _Slot:
    start: int  # its place among all the workers that the run has started
    task: Task | None = None  # the one in hand
    ready: bool = False
    since: float = field(default_factory=time.monotonic)
    unsent: SharedState = field(default_factory=SharedState)
    originals: dict[str, SavedFailure] = field(default_factory=dict)
    backlog: int = 0
    has_regression: bool = False
    controls_turn: bool = True


class Coordinator:
    def __init__(
        self,
        folder: RunFolder,
        progress: Progress,
        pool: Pool,
        assignment: Assignment,
        workers: int,
        budget: Budget,
        known: list[SavedFailure],
        seeds: list[Seed],
        controls: Sequence[Control] = (),
    ) -> None:
        self.stop_reason: str | None = None  # a signal handler may set it
        self.folder, self.progress, self.workers = folder, progress, workers
        self.fixed: list[str] = []
        self.summary: dict[str, Any] = {}
        self._pool, self._assignment, self._budget = pool, assignment, budget
        self._shared = folder.shared
        self._shared.seeds += seeds
        self._users_sql = "the corpus" if seeds else users_sql(assignment.workload, assignment.queries)
        # The scheduler runs a case's SQL as a superuser, and a run folder may come from a stranger.
        self.withheld = set() if assignment.target.trust else folder.scheduled
        self._unassigned = [original for original in folder.originals if original.key not in self.withheld]
        self._known = list(known)
        self._known_open = {original.key for original in known}  # not yet replayed and shrunk
        self.controls = list(controls)  # not yet replayed
        self._found: set[str] = set()  # the findings that count against the budget
        self._slots: dict[int, _Slot] = {}
        self.environment: Environment | None = None
        self._began, self._seconds_before = time.monotonic(), progress.seconds
        self._budget_began = self._began  # neither a first install nor the known findings are charged to --time
        self._cases_before = progress.counters.cases
        self._deaths = 0
        self._lines, self._lines_written = LineCoverage(folder.path), 0.0

    @property
    def _elapsed(self) -> float:
        return time.monotonic() - self._began

    @property
    def _taking_in_known(self) -> bool:
        """Known findings are all taken in before the search starts, or it would report them as new."""
        return bool(self._known_open or (self.controls and self.controls[0].is_nearest))

    @property
    def _seconds_left(self) -> float:
        if self._budget.seconds is None or self.environment is None or self._taking_in_known:
            return float("inf")
        return self._budget.seconds - (time.monotonic() - self._budget_began)

    def run(self) -> Iterator[Event]:
        try:
            for number in range(self.workers):
                self._start(number)
            self.folder.commit(self.progress)
            ticked = 0.0
            while self._goes_on():
                for number, reply in self._pool.replies(POLL_SECONDS):
                    yield from self._handle(number, reply)
                self._give_tasks()
                if self.environment and self._elapsed - ticked >= TICK_SECONDS:
                    ticked = self._elapsed
                    self._save()
                    yield Tick(self.summary)
        except Exception:
            self.stop_reason = "error"
            with contextlib.suppress(ToolError):  # the folder may be what has failed
                self._save()
            raise
        finally:
            self._pool.close()
        self._save()

    def _start(self, number: int) -> None:
        self.progress.starts += 1
        self._slots[number] = _Slot(self.progress.starts)
        self._slots[number].unsent.extend(self._shared)
        self._pool.start(number, replace(self._assignment, seed=f"{self.progress.seed}/{self.progress.starts}"))

    def _waiting(self) -> int:
        return len(self._unassigned) + len(self._known) + sum(slot.backlog for slot in self._slots.values())

    def _cases_left(self) -> float:
        in_hand = sum(slot.task is not None and slot.task.may_search for slot in self._slots.values())
        done = self.progress.counters.cases - self._cases_before
        return float("inf") if self._budget.cases is None else self._budget.cases - done - in_hand

    def _out_of_time(self) -> bool:
        """A campaign that has seen a failure does not end before it has made a finding of one."""
        owed = self._waiting() and not self.folder.records
        return self._seconds_left <= 0 and not owed

    def _goes_on(self) -> bool:
        slots = self._slots.values()  # one ready worker is enough: on a cluster that has lost a node, some never start
        busy = any(slot.task for slot in slots) or not any(slot.ready for slot in slots)
        if self.stop_reason is None:
            if self._out_of_time() and (not busy or self._seconds_left <= -GRACE_SECONDS):
                self.stop_reason = "time"
            elif self._budget.findings and len(self._found) >= self._budget.findings:
                self.stop_reason = "findings"
            elif self._cases_left() <= 0 and not busy and not self._waiting() and not self._owes_controls():
                self.stop_reason = "cases"
        return self.stop_reason is None

    def _owes_controls(self) -> bool:
        """A budget of cases waits for them, but not for the shipped ones unless this is a gate."""
        return bool(self.controls) and (self.progress.has_baseline or not self.controls[0].shipped)

    def _control_for(self, slot: _Slot, may_search: bool) -> Control | None:
        """A gate replays them all before it searches. Any other run takes turns."""
        if not self.controls or self._known_open or slot.has_regression or self._seconds_left <= 0:
            return None
        slot.controls_turn = not slot.controls_turn
        is_due = (self.progress.has_baseline or slot.controls_turn) if may_search else self._owes_controls()
        return self.controls.pop(0) if is_due else None

    def _give_tasks(self) -> None:
        for number, slot in list(self._slots.items()):
            if slot.task or not slot.ready:
                if slot.task and time.monotonic() - slot.since > SILENCE_SECONDS:
                    self._replace(number, Died(f"the worker was silent for {SILENCE_SECONDS} s"))
                continue
            may_search = self._seconds_left > 0 and self._cases_left() > 0 and not self._taking_in_known
            source = self._known if self._known_open else self._unassigned
            replay = [source.pop(0)] if source and not slot.backlog else []
            control = None if replay else self._control_for(slot, may_search)
            if self._out_of_time() or not (may_search or replay or control or slot.backlog):
                continue
            closing = self._seconds_left < (self._budget.seconds or 0) * CLOSING_SHARE
            slot.originals |= {original.key: original for original in replay}
            slot.task, slot.unsent = (
                Task(slot.unsent, replay, may_search and not control, closing, control),
                SharedState(),
            )
            slot.since = time.monotonic()
            self._pool.send(number, slot.task)

    def _handle(self, number: int, reply: Reply) -> Iterator[Event]:
        slot = self._slots[number]
        if isinstance(reply, ToolError):
            raise reply
        if isinstance(reply, Died):
            self._replace(number, reply)
        elif isinstance(reply, Environment):
            slot.ready = True
            if self.environment is None:
                self.environment = reply
                self._began = self._budget_began = time.monotonic()
                yield Started(reply)
                if reply.exposed and not self._assignment.target.trust:
                    self._withhold_files(reply)
        else:
            slot.task, slot.backlog, slot.has_regression, self._deaths = None, reply.backlog, reply.has_regression, 0
            yield from self._take(slot, reply)
            if reply.worn_out:
                self._restart(number, list(slot.originals.values()))

    def _withhold_files(self, environment: Environment) -> None:
        """On a build that does not confine cases, run only generated SQL. Saved queries give coverage, not parents."""
        if self._users_sql:
            environment.require_sealed(self._users_sql)
        self.withheld, self._unassigned = {original.key for original in self.folder.originals}, []
        for state in (self._shared, *(slot.unsent for slot in self._slots.values())):
            state.seeds = [replace(seed, workload="") for seed in state.seeds]

    def _take(self, slot: _Slot, report: Report) -> Iterator[Event]:
        self.folder.record(report, self._seconds_before + self._elapsed)
        self.progress.counters.add(report.counters)
        if report.engine_counters:
            self._lines.map = self._lines.map or report.line_map
            self._lines.readings[slot.start] = report.engine_counters
        self.progress.tallies.update(report.tallies)
        self.progress.known_hits.update(hit for hit in report.hits if hit not in self.folder.records)
        self._found |= {written.record.id for written in report.findings if self._budget.counts(written.record)}
        if self._taking_in_known:
            self._budget_began = time.monotonic()
        for key in report.closed:
            slot.originals.pop(key, None)
            self._known_open.discard(key)
            self.progress.waiting.pop(key, None)
        self.progress.waiting |= {original.key: original.kind for original in report.opened if original.kind}
        self.progress.dropped = sorted({*self.progress.dropped, *report.dropped})
        slot.originals |= {original.key: original for original in report.opened}
        shared = replace(report.shared, seeds=[replace(seed, case="") for seed in report.shared.seeds])
        for state in (self._shared, *(other.unsent for other in self._slots.values() if other is not slot)):
            state.extend(shared)
        self.fixed += report.fixed
        if report.findings or report.opened:
            self.folder.commit(self.progress)
        yield from map(Fixed, report.fixed)
        yield from (Skipped(*skipped) for skipped in report.skipped)

    def _replace(self, number: int, death: Died) -> None:
        """A dead worker costs the case in hand. The failures that it held go to others."""
        self._deaths += 1
        self.folder.keep_case("errors", death.cause, limit=50, suffix=".log")
        if self._deaths >= MAX_DEATHS_IN_A_ROW + self.workers or self.environment is None:
            raise ToolError(
                f"Workers keep dying: {death.cause.strip().splitlines()[-1]}. "
                f"The details are in {self.folder.path / 'errors'}; please report them."
            )
        self.progress.counters.cases_lost += self._slots[number].task is not None  # one still starting held none
        held = self._slots[number].originals.values()
        for original in (original for original in held if not original.attempts_left):
            self._known_open.discard(original.key)
            self.progress.waiting.pop(original.key, None)
            self.progress.counters.unconfirmed += 1
            self.folder.record(Report(closed=[original.key], logs=[("unconfirmed", original.text)]), 0)
        self._restart(number, [replace(o, attempts_left=o.attempts_left - 1) for o in held if o.attempts_left])

    def _restart(self, number: int, unfinished: list[SavedFailure]) -> None:
        for original in unfinished:
            (self._known if original.known_as else self._unassigned).append(original)
        self._pool.stop(number)
        self._start(number)

    def _save(self) -> None:
        """Commit, and write summary.json."""
        progress, records = self.progress, self.folder.records
        counters = progress.counters
        progress.seconds = round(self._seconds_before + (self._elapsed if self.environment else 0), 2)
        step = max(TICK_SECONDS, progress.seconds / MAX_HISTORY)
        if not progress.history or progress.seconds - progress.history[-1][0] >= step or self.stop_reason:
            point = [progress.seconds, counters.views, counters.repeats, counters.useful_checks, len(records)]
            progress.history.append(point)
            progress.history = progress.history[:: 2 if len(progress.history) > 2 * MAX_HISTORY else 1]
        self.folder.commit(progress)
        if self.stop_reason or self._elapsed - self._lines_written >= COVERAGE_SECONDS:
            self._lines_written = self._elapsed
            self._lines.write()
        newest = sorted(records.values(), key=lambda record: -record.first_seen_seconds)
        self.summary = {
            "format": RUN_FORMAT,
            "seconds": progress.seconds,
            "workers": self.workers,
            "stop_reason": self.stop_reason,
            "findings": len(records),
            **{name: round(value, 2) for name, value in asdict(counters).items()},
            "unshrunk": self._waiting() + len(self.withheld),
            "coverage": len(self.folder.coverage),
            "kinds": {kind.value: count for kind in Kind if (count := sum(r.kind == kind for r in records.values()))},
            "last_finding_seconds": newest[0].first_seen_seconds if newest else None,
            "newest": [record.title for record in newest[:5]],
            "fixed": self.fixed,
            "known_hits": dict(progress.known_hits.most_common()),
            "controls_left": len(self.controls),
            "seed": progress.seed,
            "workload": progress.workload,
            "environment": asdict(self.environment) if self.environment else {"engine": progress.engine},
            "tallies": dict(sorted(progress.tallies.items())),
            "history": progress.history,
        }
        write_file(self.folder.path / "summary.json", json.dumps(self.summary) + "\n")
