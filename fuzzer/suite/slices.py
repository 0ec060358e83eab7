"""Cutting a failure's tables down inside DuckDB, until their rows fit into an ordinary case."""

from collections.abc import Iterator
from dataclasses import replace

from fuzzer.backends.harness import Database
from fuzzer.case.model import Case
from fuzzer.case.tables import table_definitions
from fuzzer.generate.streams.constraints import constraints_of
from fuzzer.generate.values import literal
from fuzzer.judge.isolate import judge
from fuzzer.judge.large import Large, standing_alone, trace_without_rows
from fuzzer.judge.verdict import Failure
from fuzzer.shrink.effects import insert_rows
from fuzzer.sql.dialect import parse
from fuzzer.sql.lexer import quote_name
from fuzzer.sql.scopes import Scopes
from fuzzer.suite.copies import Copies
from fuzzer.suite.warehouse import Warehouse
from fuzzer.triage.symptom import symptom_of

FEW_ROWS = 40  # in one table: the ordinary shrinker takes over from here
MAX_ROWS = 20_000  # in all: beyond this, no case file could hold them
MAX_PROBES = 300
MAX_PARTS = 8

Cut = dict[str, str]  # for some tables, the condition on the rows that stay


def small_case(copies: Copies, warehouse: Warehouse, case: Case, failure: Failure, timeout: float) -> Case | None:
    """The case with few enough rows to write out, and still failing. None if it needs too many."""
    slicer = _Slicer(copies, warehouse, case.until(failure.step), failure, timeout)
    warehouse.duck.execute("BEGIN")
    try:
        slicer.reduce()
        return slicer.written_out() if sum(slicer.sizes.values()) <= MAX_ROWS else None
    finally:
        warehouse.duck.execute("ROLLBACK")
        copies.sliced({}).renew()


class _Slicer:
    def __init__(self, copies: Copies, warehouse: Warehouse, case: Case, failure: Failure, timeout: float) -> None:
        self._warehouse, self._case, self._symptom, self._timeout = warehouse, case, symptom_of(failure), timeout
        self._copies = copies
        self._sources = {name: quote_name(name) for name in table_definitions(case)}
        self.sizes = {name: warehouse.count(source) for name, source in self._sources.items()}
        self._probes = 0
        tree = parse(standing_alone(case, case.views[-1]))
        links = constraints_of(tree, Scopes(warehouse.workload.relations)).links if tree else []
        self._links = [
            pair for one, other in links for pair in ((one, other), (other, one)) if one.table != other.table
        ]

    def _large(self) -> list[str]:
        return sorted((name for name, size in self.sizes.items() if size > FEW_ROWS), key=lambda n: -self.sizes[n])

    def reduce(self) -> None:
        """Most failures need only the rows that the changes bring. Otherwise the largest table is halved, and so on."""
        if self._attempt(dict.fromkeys(self._large(), "false")):
            return
        stuck: set[str] = set()
        while table := next((name for name in self._large() if name not in stuck), None):
            if not any(self._attempt(self._with_partners(table, kept)) for kept in self._parts(table)) and not any(
                self._attempt({table: kept}) for kept in self._parts(table)
            ):
                stuck.add(table)

    def _parts(self, table: str) -> Iterator[str]:
        """Each half, then all but a quarter, and so on. Rows that share the first column stay or go together."""
        first = quote_name(self._warehouse.workload.tables[table].columns[0].name)
        parts = 2
        while parts <= MAX_PARTS:
            yield from (f"hash(concat({first}, '/{self.sizes[table]}')) % {parts} <> {gone}" for gone in range(parts))
            parts *= 2

    def _with_partners(self, table: str, kept: str) -> Cut:
        """The other tables keep only rows that the query joins to what is left."""
        cut, order = {table: kept}, [table]
        for near in order:
            for one, other in self._links:
                if one.table == near and other.table not in cut and self.sizes.get(other.table, 0) > FEW_ROWS:
                    partners = f"SELECT {quote_name(one.column)} FROM {self._sources[near]} WHERE {cut[near]}"
                    cut[other.table] = f"{quote_name(other.column)} IN ({partners})"
                    order.append(other.table)
        return cut

    def _attempt(self, cut: Cut) -> bool:
        if self._probes >= MAX_PROBES:
            return False
        self._probes += 1
        duck, sources = self._warehouse.duck, dict(self._sources)
        for number, (name, kept) in enumerate(cut.items()):
            sources[name] = f"slice_{self._probes}_{number}"
            duck.execute(f"CREATE TABLE {sources[name]} AS FROM {self._sources[name]} WHERE {kept} ORDER BY ALL")
        sizes = {name: self._warehouse.count(source) for name, source in sources.items()}
        if sizes != self.sizes and self._fails(self._copies.sliced(sources)):
            self._sources, self.sizes = sources, sizes
            return True
        duck.execute(";".join(f"DROP TABLE {sources[name]}" for name in cut))
        return False

    def _fails(self, sliced: Database) -> bool:
        verdict = judge(sliced, self._case, trace_without_rows(self._case), self._timeout, reader=Large())
        failure = next((f for f in verdict.failures if self._symptom.matches(symptom_of(f))), None)
        self._case = self._case.until(failure.step) if failure else self._case
        return failure is not None

    def written_out(self) -> Case:
        inserts = []
        for name, source in self._sources.items():
            if rows := self._warehouse.duck.execute(f"FROM {source}").fetchall():
                inserts.append(insert_rows(name, [tuple(map(literal, row)) for row in rows]))
        tables = (sql.replace(" IF NOT EXISTS", "", 1) for sql in self._case.setup)
        return replace(self._case, setup=(*tables, *inserts))
