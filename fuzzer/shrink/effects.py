"""What a case's statements do to its tables, and the simplest statements that do the same."""

import re
from collections import Counter
from collections.abc import Container
from dataclasses import dataclass, field, replace

from fuzzer.case.inserts import Cells
from fuzzer.case.model import Case, Statement
from fuzzer.case.tables import lasting_tables
from fuzzer.case.transactions import Ledgers, control
from fuzzer.engines.plain import for_plain_views
from fuzzer.run.scratch import Scratch
from fuzzer.run.session import Session
from fuzzer.server.connection import Result, SqlError
from fuzzer.sql.lexer import quote_name

State = dict[str, list[Cells]]  # each table's rows, as SQL literals

_BOOL = 16
_NUMBER_TYPES = (20, 21, 23, 700, 701, 1700)
_UNPRINTABLE = re.compile(r"[\x00-\x1f\x7f\\]")


@dataclass
class History:
    columns: dict[str, list[str]] = field(default_factory=dict)
    states: list[State] = field(default_factory=list)  # before each action of the stream, then after the last
    idle: list[bool] = field(default_factory=list)  # whether no transaction is open at that point
    placed: list[set[tuple[str, Cells, str | None]]] = field(default_factory=list)  # each row with its ctid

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


def record_history(plain: Scratch, case: Case, timeout: float) -> History:
    """As much of it as plain PostgreSQL can run. For a concurrent case it is a guess: each write commits at once."""
    history = History({name: [] for name in lasting_tables(case)})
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
        result = session.main.execute(f"SELECT {columns}, ctid FROM {quote_name(table)}")
        history.columns[table] = [name for name, _ in result.columns[:-1]]
        rows = as_literals(result)
        state[table] = [row[:-1] for row in rows]
        placed.update((table, row[:-1], row[-1]) for row in rows)
    history.states.append(state)
    history.placed.append(placed)


def as_literals(result: Result) -> list[Cells]:
    types = [oid for _, oid in result.columns]
    return [tuple(map(_literal, row, types)) for row in result.as_text()]


def _literal(text: str | None, oid: int) -> str:
    if text is None:
        return "NULL"
    if oid == _BOOL:
        return "TRUE" if text == "t" else "FALSE"
    if oid in _NUMBER_TYPES and text[-1].isdigit():
        return text
    quoted = "'" + text.replace("'", "''") + "'"
    return _UNPRINTABLE.sub(lambda char: f"' || chr({ord(char[0])}) || '", quoted)
