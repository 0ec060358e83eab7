"""One case's life on a database: its connections, its setup, and the SQL of each event."""

from collections.abc import Callable
from typing import Generic, TypeVar

from fuzzer.case.events import RECOVER, Act
from fuzzer.case.model import Action, Case, Create, Drop, Manage, Reconnect, Refresh, Statement, View
from fuzzer.case.script import statements
from fuzzer.engines.base import Engine
from fuzzer.sql.connection import Connection, Result, SqlError
from fuzzer.sql.lexer import do_block, quote_name, quote_text

C = TypeVar("C", bound=Connection, covariant=True)


def mode_for(engine: Engine, case: Case, view: View) -> str:
    """An engine with one mode ignores the case's."""
    return engine.modes[0] if len(engine.modes) == 1 else case.mode_of(view) or engine.modes[0]


def sql_of(engine: Engine, case: Case, act: Act) -> list[str]:
    """The statements that do this on this engine. There may be none."""
    match action := act.action:
        case _ if texts := engine.option_sql(case, action):
            pass
        case Statement(sql):
            return [sql]
        case Create(view):
            mode = mode_for(engine, case, view)
            texts = engine.alter_sql(case, view) if action.alters else engine.create_sql(case, view, mode)
        case Manage(operation, name) if operation == RECOVER:
            texts = list(filter(None, [engine.recover_sql(name)]))
        case Manage():
            texts = [engine.manage_sql(action)]
        case Drop(name):
            texts = [engine.drop_sql(name)]
        case Refresh() if act.view:
            texts = list(filter(None, [engine.refresh_sql(act.view.name, mode_for(engine, case, act.view))]))
        case _:
            return []
    # The interleaver sends one statement for each act, so several are wrapped in a DO block.
    if case.concurrent and len(statements(whole := ";\n".join(texts), engine.name)) > 1:
        return [do_block(f"EXECUTE {quote_text(whole)}")]
    return texts


class SessionOn(Generic[C]):  # noqa: UP046, since inferred variance would make it invariant
    """Every method that talks to the database raises SqlError if a statement fails."""

    def __init__(self, engine: Engine, case: Case, first: C, connect: Callable[[], C], timeout: float) -> None:
        self.engine, self.case, self.timeout = engine, case, timeout
        self.connections = {1: first}
        self.dropped: set[str] = set()  # views that are known to be gone for good
        self._connect = connect

    @property
    def main(self) -> C:
        return self.connection(1)

    @property
    def reference(self) -> Connection:
        """Where a plain query gives the right rows for the tables as they are now."""
        return self.main

    def for_reference(self, query: str) -> str:
        """A query that gives the reference the rows that this one gives on the main connection."""
        return query

    def set_up(self) -> None:
        self.configure(1, [])
        for sql in self.case.setup:
            self.main.execute(sql)

    def configure(self, number: int, settings: list[str]) -> None:
        for sql in settings:
            self.connections[number].execute(sql)

    def connection(self, number: int) -> C:
        """A case's connection. A new one starts with the settings that the setup made."""
        if number not in self.connections:
            self.connections[number] = self._connect()
            self.configure(number, self.case.settings)
        return self.connections[number]

    def disconnect(self, number: int) -> None:
        if number in self.connections:
            self.connections.pop(number).close()

    def create(self, view: View) -> None:
        self.perform(Create(view))

    def perform(self, action: Action, view: View | None = None) -> int | None:
        """Run an action to its end, and return how many rows it affected. A refresh needs its `view`."""
        if isinstance(action, Reconnect):
            self.disconnect(action.connection)
        connection = self.connection(action.connection)
        connection.notices.clear()
        texts = sql_of(self.engine, self.case, Act(action, None, view))
        copy_rows = action.copy_rows if isinstance(action, Statement) else ()
        return connection.execute(";".join(texts), copy_rows).affected if texts else None

    def read(self, relation: str) -> Result:
        return self.main.execute(f"SELECT * FROM {quote_name(relation)}")

    def end_transactions(self) -> bool:
        """Roll back what the case left open. False if a connection was lost."""
        try:
            for connection in self.connections.values():
                if not connection.idle:
                    connection.execute("ROLLBACK")
        except SqlError:
            return False
        return True


Session = SessionOn[Connection]
