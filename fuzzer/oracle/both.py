"""A generated case's trace: from DuckDB where it can answer, and from PostgreSQL for the rest."""

from fuzzer.backends.harness import Database
from fuzzer.case.model import Case
from fuzzer.oracle.duck import DuckOracle
from fuzzer.oracle.reference import reference_trace, settled
from fuzzer.oracle.trace import Trace

# Marking a statement as failing can abort a transaction, and so change what later ones do.
SETTLING_ROUNDS = 3


def expect(duck: DuckOracle, plain: Database, case: Case, timeout: float) -> tuple[Case, Trace]:
    """The case comes back too: where triggers and cascades rule, only PostgreSQL knows which statements fail."""
    if case.concurrent:
        return case, reference_trace(plain, case, timeout)
    trace = duck.trace(case)
    if trace.problem:
        for _ in range(SETTLING_ROUNDS):
            trace = reference_trace(plain, case, timeout)
            if not trace.surprises:
                break
            case = settled(case, trace.surprises)
    elif trace.invalid:
        declined = list(trace.invalid)
        rest = reference_trace(plain, case.only_views(declined), timeout, with_tables=False)
        if rest.problem or rest.surprises:
            return case, rest
        trace.invalid = {name: reason for name, reason in rest.invalid.items() if name in declined}
        for point, other in zip(trace.checkpoints, rest.checkpoints, strict=True):
            views = point.views | {name: other.views[name] for name in declined if name in other.views}
            point.views = {view.name: views[view.name] for view in case.all_views if view.name in views}
    return case, trace
