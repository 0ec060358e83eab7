"""A generated case's trace: from DuckDB where it can answer, and from the reference for the rest."""

from fuzzer.backends.harness import Database
from fuzzer.case.model import Case
from fuzzer.case.tables import created
from fuzzer.oracle.agreed import differs_in_sqlite
from fuzzer.oracle.duck import DuckOracle
from fuzzer.oracle.reference import reference_trace, with_true_marks
from fuzzer.oracle.trace import Trace
from fuzzer.sql.dialect import parse

# Marking a statement as failing can abort a transaction, and so change what later ones do.
MARKING_ROUNDS = 3


def expect(duck: DuckOracle, plain: Database, case: Case, timeout: float) -> tuple[Case, Trace]:
    """Returns the case too, with its '-- fails' marks corrected: triggers and cascades can make them wrong."""
    if case.concurrent:
        return case, reference_trace(plain, case, timeout)
    trace = duck.trace(case)
    if plain.engine.backend == "turso" and (disputed := _disputed_by_sqlite(case)):
        trace.invalid |= dict.fromkeys(disputed, "SQLite may differ")
        trace.by_duckdb -= disputed
    if trace.problem:
        for _ in range(MARKING_ROUNDS):
            trace = reference_trace(plain, case, timeout)
            if not trace.surprises:
                break
            case = with_true_marks(case, trace.surprises)
    elif trace.invalid:
        declined = [view.name for view in case.all_views if view.name in trace.invalid]
        rest = reference_trace(plain, case.only_views(declined), timeout, with_tables=False)
        if rest.rejection:
            return case, rest
        trace.invalid = {name: reason for name, reason in rest.invalid.items() if name in declined}
        for point, other in zip(trace.checkpoints, rest.checkpoints, strict=True):
            views = point.views | {name: other.views[name] for name in declined if name in other.views}
            point.views = {view.name: views[view.name] for view in case.all_views if view.name in views}
    return case, trace


def _disputed_by_sqlite(case: Case) -> set[str]:
    def differs(sql: str) -> bool:
        return (tree := parse(sql)) is None or differs_in_sqlite(tree)

    everywhere = any(differs(sql) for sql in case.setup if created(sql, "view"))
    own = {view.name for view in case.all_views if everywhere or differs(view.query)}
    return {view.name for view in case.all_views if own & case.upstream([view.name])}
