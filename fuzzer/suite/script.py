"""The changes that one query goes through, and the case that they make in each mode."""

import re
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from fuzzer.case.model import Case, Statement, Step, View
from fuzzer.case.script import read_sql_file, split
from fuzzer.errors import ToolError
from fuzzer.generate.streams.scenarios import BEGIN, ROLLBACK
from fuzzer.sql.references import relations_in, write_target

RF1 = "rf1"
SINGLE, INSIDE, UNDONE = "single", "inside a transaction", "rolled back"
FIRST_OWN_KEY = 2_000_000_000  # above any that the generator makes
_SECTION = re.compile(r"(rf[123]|single)\b([\w\s]*)")


class Phase(NamedTuple):
    name: str  # a refresh function, or SINGLE
    cycle: int
    statements: list[str]


class Stop(NamedTuple):
    """The end of a step."""

    phase: Phase | None  # None at creation
    state: int  # how many phases are in effect
    transaction: str = ""  # INSIDE or UNDONE

    def __str__(self) -> str:
        if self.phase is None:
            return "at creation"
        name, cycle, _ = self.phase
        text = "after a single-row change" if name == SINGLE else f"after {name.upper()} of cycle {cycle + 1}"
        return f"{text}, {self.transaction}" if self.transaction else text


@dataclass(frozen=True)
class Script:
    setup: tuple[str, ...]
    views: tuple[View, ...]
    phases: list[Phase]

    def case(self, with_rollbacks: bool) -> tuple[Case, list[Stop]]:
        """A rollback is tried in the first cycle: each change is made and undone, and then made for good."""
        steps, stops = [], [Stop(None, 0)]
        for done, phase in enumerate(self.phases):
            actions = tuple(map(Statement, phase.statements))
            if with_rollbacks and phase.cycle == 0 and phase.name != SINGLE:
                steps += [Step((BEGIN, *actions)), Step((ROLLBACK,))]
                stops += [Stop(phase, done + 1, INSIDE), Stop(phase, done, UNDONE)]
            steps.append(Step(actions))
            stops.append(Stop(phase, done + 1))
        return Case(self.setup, self.views, tuple(steps)), stops


class Changes:
    """A workload's changes.sql."""

    def __init__(self, path: Path) -> None:
        self._sections: list[tuple[str, list[str], list[str]]] = []  # a name, the queries that it is for, statements
        for piece in split(read_sql_file(path), str(path), lambda comment: bool(_SECTION.fullmatch(comment))):
            if not piece.is_comment and not self._sections:
                raise ToolError(f"{path}:{piece.line}: put '-- rf1', '-- rf2', '-- rf3' or '-- single' before this.")
            if not piece.is_comment:
                self._sections[-1][2].append(piece.text)
            elif heading := _SECTION.fullmatch(piece.text):
                self._sections.append((heading[1], heading[2].split(), []))

    def phases(self, query: str, tables: set[str], cycles: int) -> list[Phase]:
        """Only the statements that bear on these tables."""
        every = [sql for _, _, statements in self._sections for sql in statements]
        read, needed = tables, set[str]()
        while needed != tables:
            needed = tables
            tables = tables.union(*(relations_in(sql) for sql in every if write_target(sql) in needed))
        phases = [
            Phase(name, cycle, [_filled(sql, cycle) for sql in statements if write_target(sql) in needed])
            for cycle in range(cycles)
            for name, _, statements in self._sections
            if name != SINGLE
        ]
        singles = [s for s in self._sections if s[0] == SINGLE and s[2] and write_target(s[2][0]) in read]
        for _, _, statements in sorted(singles, key=lambda section: (query not in section[1], bool(section[1])))[:1]:
            phases += [Phase(SINGLE, cycles - 1, [_filled(sql, cycles - 1)]) for sql in statements]
        return [phase for phase in phases if phase.statements]


def _filled(sql: str, cycle: int) -> str:
    values = {"cycle": cycle, "own": FIRST_OWN_KEY + cycle % 2 * 1000}
    return re.sub(r"(?<!:):(cycle|own)\b", lambda name: str(values[name[1]]), sql)
