"""One case's life on a server: its setup, its views and its actions."""

from collections.abc import Callable

from fuzzer.case.model import Action, Case, Create, Drop, Manage, Reconnect, Statement, View
from fuzzer.engines.base import Engine, Upkeep
from fuzzer.server.connection import Connection, Result
from fuzzer.sql.lexer import quote_name

# How long after its timeout a statement is taken to be stuck for good.
GRACE_SECONDS = 5


def mode_for(engine: Engine, case: Case, view: View) -> str:
    """An engine with one mode ignores the case's."""
    return engine.modes[0] if len(engine.modes) == 1 else case.mode_of(view) or engine.modes[0]


def creation_sql(engine: Engine, case: Case, action: Create) -> list[str]:
    view = action.view
    return (
        engine.alter_sql(case, view) if action.alters else engine.create_sql(case, view, mode_for(engine, case, view))
    )


class Session:
    """Every method that talks to the server raises SqlError when the server objects."""

    def __init__(
        self, engine: Engine, case: Case, first: Connection, connect: Callable[[], Connection], timeout: float
    ) -> None:
        self.engine, self.case, self.timeout = engine, case, timeout
        self.connections = {1: first}
        self._connect = connect

    @property
    def main(self) -> Connection:
        return self.connection(1)

    def set_up(self) -> None:
        self._configure(self.main, [])
        for sql in self.case.setup:
            self.main.execute(sql)

    def _configure(self, connection: Connection, settings: list[str]) -> None:
        connection.deadline_seconds = self.timeout + GRACE_SECONDS
        pins = self.engine.pin_sql() if self.case.pinned else []
        connection.execute(";".join([f"SET statement_timeout = {self.timeout * 1000:.0f}", *pins, *settings]))

    def connection(self, number: int) -> Connection:
        """A case's connection. A new one starts with the settings that the setup made."""
        if number not in self.connections:
            self.connections[number] = self._connect()
            self._configure(self.connections[number], self.case.settings)
        return self.connections[number]

    def disconnect(self, number: int) -> None:
        if number in self.connections:
            self.connections.pop(number).close()

    def create(self, view: View) -> None:
        self.perform(Create(view))

    def perform(self, action: Action) -> int | None:
        """Run any action but a refresh. Returns the number of rows that it affected, if it says."""
        match action:
            case Statement(sql, _, copy_rows):
                return self.connection(action.connection).execute(sql, copy_rows).affected
            case Create():
                self.connection(action.connection).execute(";".join(creation_sql(self.engine, self.case, action)))
            case Manage():
                self.connection(action.connection).execute(self.engine.manage_sql(action))
            case Drop(name):
                self.connection(action.connection).execute(self.engine.drop_sql(name))
            case Reconnect():
                self.disconnect(action.connection)
                self.connection(action.connection)
        return None

    def refresh_sql(self, view: View) -> str | None:
        return self.engine.refresh_sql(view.name, mode_for(self.engine, self.case, view))

    def refresh(self, view: View, connection: int = 1) -> Upkeep | None:
        sql = self.refresh_sql(view)
        if sql is None:
            return None
        used = self.connection(connection)
        used.notices.clear()
        used.execute(sql)
        return self.engine.upkeep_by_refresh(used.notices)

    def read(self, relation: str) -> Result:
        return self.main.execute(f"SELECT * FROM {quote_name(relation)}")
