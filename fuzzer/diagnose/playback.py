"""Running a case up to its failing statement and on from there, with nothing judged."""

import time
from dataclasses import dataclass, field

from fuzzer.backends.harness import Database
from fuzzer.backends.runner import Outcome
from fuzzer.backends.session import Session, mode_for, sql_of
from fuzzer.case.events import Act, CatchUp, Event, Quiet, StepBegins, Tick, events_of
from fuzzer.case.model import Drop, Refresh, Statement
from fuzzer.judge.scheduler import wait_for_scheduler
from fuzzer.judge.verdict import Failure
from fuzzer.sql.connection import SqlError


@dataclass
class Playback:
    session: Session
    database: Database
    failure: Failure
    notices: list[str] = field(default_factory=list)
    error: SqlError | None = None  # the first that the case does not expect

    def __post_init__(self) -> None:
        case, failure = self.session.case, self.failure
        self._runner, self._next = self.database.runner(self.session, self._ended), 0
        self._events: list[Event] = list(events_of(case.until(failure.step)))
        self._events += [Act(Drop(failure.view), None)] * (failure.phase == "drop" and failure.action is None)
        self.step_begins = max(n for n, event in enumerate(self._events) if isinstance(event, StepBegins))
        acts = [(n, e) for n, e in enumerate(self._events) if n > self.step_begins and isinstance(e, Act)]
        modes = {mode_for(self.session.engine, case, view) for view in case.all_views}
        if modes == {"IMMEDIATE"} and failure.phase != "refresh":  # the write has done the harm already
            acts = [(n, act) for n, act in acts if not isinstance(act.action, Refresh)]
        own = [n for n, act in acts if self.sql_at(n) and failure.action in (None, act.place)]
        self.failing = own[-1] if own else len(self._events)  # the act that fails, or that leaves the view wrong

    def sql_at(self, position: int) -> list[str]:
        acts = (event for event in self._events[position : position + 1] if isinstance(event, Act))
        return [sql for act in acts for sql in sql_of(self.session.engine, self.session.case, act)]

    def connection_at(self, position: int) -> int:
        return next((e.action.connection for e in self._events[position : position + 1] if isinstance(e, Act)), 1)

    def run_until(self, position: int | None = None) -> None:
        """Or to the end. It stops at an error, unless connections may conflict."""
        for event in self._events[self._next : position]:
            if self.error and (self.error.is_grave or not self.session.case.concurrent):
                break
            self._next += 1
            match event:
                case Act():
                    self._runner.submit(event)
                case Quiet():
                    self._runner.drain()
                case Tick(seconds):
                    time.sleep(seconds)
                case CatchUp(views):
                    wait_for_scheduler(self.session, [view.name for view in views])

    def _ended(self, act: Act, outcome: Outcome) -> None:
        self.notices += self.session.main.notices if outcome.error else outcome.notices
        if outcome.error and (outcome.error.is_grave or not (isinstance(act.action, Statement) and act.action.fails)):
            self.error = self.error or outcome.error
