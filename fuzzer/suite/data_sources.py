"""Where a suite's rows and changes come from: a generator at scale, or else made up to suit each query."""

import contextlib
from dataclasses import dataclass
from random import Random
from typing import Protocol

from fuzzer.backends.harness import Database
from fuzzer.case.model import Case, View
from fuzzer.check.dry_run import DryRuns
from fuzzer.check.extract import Schema
from fuzzer.generate.streams import changes
from fuzzer.judge.verdict import Failure
from fuzzer.sql.references import relations_in
from fuzzer.suite.copies import Copies
from fuzzer.suite.script import SINGLE, Changes, Phase, Script
from fuzzer.suite.slices import small_case
from fuzzer.suite.truth import Truth, no_truth, truth_of
from fuzzer.suite.warehouse import Warehouse, definition

_MADE_UP = {"rf1": changes.insert_match, "rf2": changes.delete_row, "rf3": changes.update_value}
_SINGLE_ROW = (changes.insert_duplicate, changes.update_row, changes.delete_row)


class DataSource(Protocol):
    subject: Database
    plain: Database

    def script(self, name: str, views: tuple[View, ...], cycles: int) -> Script: ...

    def truth(self, script: Script) -> contextlib.AbstractContextManager[Truth]: ...

    def small_case(self, case: Case, failure: Failure, timeout: float) -> Case | None:
        """One that holds its own rows, and still fails."""


class AtScale:
    def __init__(self, copies: Copies, warehouse: Warehouse, workload_changes: Changes) -> None:
        self._copies, self._warehouse, self._changes = copies, warehouse, workload_changes
        self.subject, self.plain = copies.subject, copies.plain

    def script(self, name: str, views: tuple[View, ...], cycles: int) -> Script:
        tables = self._warehouse.workload.tables
        read = {word for view in views for word in relations_in(view.query)} & tables.keys()
        phases = self._changes.phases(name, read, cycles)
        named = read.union(*(relations_in(sql) for phase in phases for sql in phase.statements))
        return Script(tuple(definition(table) for table in tables.values() if table.name in named), views, phases)

    def truth(self, script: Script) -> contextlib.AbstractContextManager[Truth]:
        return truth_of(self._warehouse, script, self._copies.answer)

    def small_case(self, case: Case, failure: Failure, timeout: float) -> Case | None:
        return small_case(self._copies, self._warehouse, case, failure, timeout)


@dataclass
class MadeUp:
    subject: Database
    plain: Database
    schema: Schema

    def script(self, name: str, views: tuple[View, ...], cycles: int) -> Script:
        with DryRuns(self.plain, self.schema.extract_for(views)).start(Random(0)) as dry_run:
            case = dry_run.start()

            def made(change: changes.Change) -> list[str]:
                return [statement.sql for statement in dry_run.change(lambda: change)]

            phases = [Phase(kind, n, made(change)) for n in range(cycles) for kind, change in _MADE_UP.items()]
            phases += [Phase(SINGLE, cycles - 1, made(change)) for change in _SINGLE_ROW]
        return Script(case.setup, case.views, [phase for phase in phases if phase.statements])

    def truth(self, script: Script) -> contextlib.AbstractContextManager[Truth]:
        return contextlib.nullcontext(no_truth)

    def small_case(self, case: Case, failure: Failure, timeout: float) -> Case | None:
        return case.until(failure.step)
