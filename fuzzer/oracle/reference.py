"""The reference oracle: the case, run with plain views in a database that has no engine."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace

from fuzzer.backends.harness import Database
from fuzzer.backends.runner import is_conflict
from fuzzer.backends.session import Session
from fuzzer.case.events import Act, Due, StepBegins, StepEnds, events_of
from fuzzer.case.model import Case, Create, Refresh, Statement, View
from fuzzer.case.tables import lasting_tables, table_definitions
from fuzzer.case.transactions import misplaced, serialised
from fuzzer.engines.plain import for_plain_views
from fuzzer.oracle.bags import Bag
from fuzzer.oracle.trace import Expected, Surprise, Trace, tables_are_due
from fuzzer.sql.connection import QUERY_CANCELED, SqlError
from fuzzer.sql.lexer import verb
from fuzzer.sql.multiplicity import counted_query

AtCheck = Callable[[Session, int, View, Bag], None]  # called at each check, with the step, the view and its rows
_COUNTS_ROWS = ("insert", "update", "delete", "merge", "copy", "with")


class _Restart(Exception):
    """An error may have aborted the case's transaction, so the case starts again without its cause."""


def reference_trace(
    scratch: Database, case: Case, timeout: float, with_tables: bool = True, at_check: AtCheck | None = None
) -> Trace:
    """A concurrent case runs one transaction after another, which shows only whether its SQL is valid."""
    if reason := misplaced(case):
        return Trace(problem=reason)
    if concurrent := case.concurrent:
        case = serialised(case)
    reader = _Reader(case, lasting_tables(case) if with_tables and not concurrent else [], concurrent, at_check)
    while True:
        with scratch.session(case, timeout) as session:
            product = session.main.product
            try:
                return reader.read(session)
            except _Restart:
                continue
            except SqlError as error:
                return Trace(problem=f"plain {product} rejects the case: {error}")


@dataclass
class _Reader:
    case: Case
    tables: list[str]
    lenient: bool  # for a concurrent case, in which the order of statements decides which of them fail
    at_check: AtCheck | None
    invalid: dict[str, str] = field(default_factory=dict)
    uncounted: set[str] = field(default_factory=set)

    def read(self, session: Session) -> Trace:
        trace = Trace(invalid=self.invalid)
        session.set_up()
        for event in events_of(self.case):
            match event:
                case StepBegins(step):
                    point = trace.begin_step(self.case, step)
                case Act(Create() as action):
                    self._create(session, action)
                case Act(action, int(place), view) if not isinstance(action, Refresh):
                    if not (view and view.name in self.invalid):
                        point.affected[place] = self._perform(session, trace, step, place)
                case Due(view) if view.name not in self.invalid and not session.main.aborted:
                    point.views[view.name] = self._expected(session, view)
                    if self.at_check:
                        self.at_check(session, step, view, point.views[view.name].rows)
                case StepEnds(_, True) if tables_are_due(self.case, step) and not session.main.aborted:
                    point.tables = {name: Bag(session.read(name).cells) for name in self.tables}
        return trace

    def _create(self, session: Session, action: Create) -> None:
        if action.view.name not in self.invalid:
            try:
                session.perform(action)
            except SqlError as error:
                self._reject(session, action.view.name, error)

    def _reject(self, session: Session, name: str, error: SqlError) -> None:
        self.invalid[name] = f"plain {session.main.product} rejects view {name}: {error}"
        if not session.main.idle:
            raise _Restart

    def _perform(self, session: Session, trace: Trace, number: int, index: int) -> int | None:
        action = self.case.steps[number - 1].actions[index]
        fails = isinstance(action, Statement) and action.fails
        try:
            affected = session.perform(for_plain_views(action, self.case.view_names))
        except SqlError as error:
            if not isinstance(action, Statement) or session.main.closed or error.sqlstate == QUERY_CANCELED:
                raise
            if not fails and not (self.lenient and is_conflict(error, set(table_definitions(self.case)))):
                message = f"step {number} fails in plain {session.main.product}, and is not marked '-- fails': {error}"
                trace.surprises.append(Surprise(number, index, message))
            return None
        if fails and not self.lenient:
            message = f"a statement of step {number} is marked '-- fails', but plain {session.main.product} accepts it"
            trace.surprises.append(Surprise(number, index, message))
        return affected if isinstance(action, Statement) and verb(action.sql) in _COUNTS_ROWS else None

    def _expected(self, session: Session, view: View) -> Expected:
        try:
            rows = Bag(session.read(view.name).cells)
        except SqlError as error:
            self._reject(session, view.name, error)
            raise _Restart from None
        query = None if view.name in self.uncounted else counted_query(view.query)
        if query is None:
            return Expected(rows)
        try:
            counted = session.main.cells(query)
        except SqlError:
            self.uncounted.add(view.name)
            raise _Restart from None
        # The counted query has been through sqlglot, so it is trusted only where it agrees with the view.
        return Expected(rows, Bag(counted) if rows.same(Bag([row[:-1] for row in counted])) else None)


def with_true_marks(case: Case, surprises: list[Surprise]) -> Case:
    """The case with each statement marked to fail exactly if it does."""
    steps = list(case.steps)
    for surprise in surprises:
        actions = list(steps[surprise.step - 1].actions)
        statement = actions[surprise.index]
        assert isinstance(statement, Statement)
        actions[surprise.index] = replace(statement, fails=not statement.fails)
        steps[surprise.step - 1] = replace(steps[surprise.step - 1], actions=tuple(actions))
    return replace(case, steps=tuple(steps))
