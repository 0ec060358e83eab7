"""What a case's statements do to its tables, and the simplest statements that do the same."""

from collections import Counter
from collections.abc import Container
from dataclasses import dataclass, field, replace

from fuzzer.backends.harness import Database
from fuzzer.backends.session import Session
from fuzzer.case.inserts import Cells
from fuzzer.case.model import Case, Statement
from fuzzer.case.tables import lasting_tables, table_definitions
from fuzzer.case.transactions import Ledgers, control
from fuzzer.engines.plain import for_plain_views
from fuzzer.sql.connection import SqlError
from fuzzer.sql.ddl import table_of
from fuzzer.sql.lexer import quote_name

State = dict[str, list[Cells]]  # each table's rows, as SQL literals


@dataclass
class History:
    columns: dict[str, list[str]] = field(default_factory=dict)
    generated: dict[str, set[str]] = field(default_factory=dict)
    states: list[State] = field(default_factory=list)  # before each action of the stream, then after the last
    idle: list[bool] = field(default_factory=list)  # whether no transaction is open at that point
    placed: list[set[tuple[str, Cells, str | None]]] = field(default_factory=list)  # each row with its version

    def insert(self, table: str, rows: list[Cells]) -> str:
        computed = [name in self.generated.get(table, ()) for name in self.columns[table]]
        cells = (
            ["DEFAULT" if is_computed else c for c, is_computed in zip(row, computed, strict=True)] for row in rows
        )
        return insert_rows(table, list(map(tuple, cells)))

    @property
    def has_duplicates(self) -> bool:
        return any(len(set(rows)) < len(rows) for state in self.states for rows in state.values())

    def rewrites_a_row(self, position: int) -> bool:
        """Whether the action writes some row anew with the values that it had."""
        if position + 1 >= len(self.states):
            return False
        before, after = self.placed[position : position + 2]
        return not {row[:2] for row in before - after}.isdisjoint(row[:2] for row in after - before)

    def effect(self, position: int) -> dict[str, tuple[list[Cells], list[Cells]]]:
        """The rows that an action removes from each table that it changes, and those that it adds."""
        if position + 1 >= len(self.states):
            return {}
        changes = {}
        for table in self.columns:
            before, after = (Counter(self.states[position + offset][table]) for offset in (0, 1))
            if before != after:
                changes[table] = (list((before - after).elements()), list((after - before).elements()))
        return changes

    def where(self, position: int, table: str, rows: list[Cells], avoid: Container[str] = ()) -> str | None:
        """A WHERE clause for just these rows, before that action; on one column if it can be."""
        others = set(self.states[position][table]).difference(rows)
        shared = [
            i for i, name in enumerate(self.columns[table]) if name not in avoid and len({r[i] for r in rows}) == 1
        ]
        for chosen in [[], *([i] for i in shared), shared]:
            if not any(all(row[i] == rows[0][i] for i in chosen) for row in others):
                tests = [_equals(self.columns[table][i], rows[0][i]) for i in chosen]
                return " WHERE " + " AND ".join(tests) if tests else ""
        return None


def _equals(column: str, cell: str) -> str:
    return f"{quote_name(column)} {'IS NULL' if cell == 'NULL' else '= ' + cell}"


def insert_rows(table: str, rows: list[Cells]) -> str:
    return f"INSERT INTO {quote_name(table)} VALUES {', '.join('(' + ', '.join(row) + ')' for row in rows)}"


def record_history(plain: Database, case: Case, timeout: float) -> History:
    """As much of it as plain PostgreSQL can run. For a concurrent case it is a guess: each write commits at once."""
    tables = {name: table_of(sql).columns for name, sql in table_definitions(case).items()}
    generated = {name: {column.name for column in columns if column.generated} for name, columns in tables.items()}
    history = History({name: [] for name in lasting_tables(case)}, generated)
    views = {view.name for view in case.all_views}
    with plain.session(case, timeout) as session:
        try:
            session.set_up()
            for view in case.views:
                session.create(view)
            ledgers = Ledgers()
            _snapshot(session, history, ledgers.idle)
            for action in case.actions():
                ledgers.record(action)
                try:
                    if not (case.concurrent and control(action)):
                        session.perform(for_plain_views(replace(action, connection=1), views))
                except SqlError:
                    if not (case.concurrent or (isinstance(action, Statement) and action.fails)):
                        raise
                _snapshot(session, history, ledgers.idle)
        except SqlError:
            pass
    return history


def _snapshot(session: Session, history: History, idle: bool) -> None:
    history.idle.append(idle)
    if session.main.aborted:
        history.states.append(history.states[-1])
        history.placed.append(history.placed[-1])
        return
    state: State = {}
    placed: set[tuple[str, Cells, str | None]] = set()
    for table in history.columns:
        columns = ", ".join(map(quote_name, history.columns[table])) or "*"  # not those that are added later
        result = session.main.execute(f"SELECT {columns}, {session.main.row_version} FROM {quote_name(table)}")
        history.columns[table] = [name for name, _ in result.columns[:-1]]
        rows = result.literals
        state[table] = [row[:-1] for row in rows]
        placed.update((table, row[:-1], row[-1]) for row in rows)
    history.states.append(state)
    history.placed.append(placed)
