"""A self-test before any real work: the build maintains views, a wrong view is caught, and a case is confined."""

from dataclasses import replace

from fuzzer.backends.harness import EXPOSED, Harness
from fuzzer.case.model import Case, Statement, Step, View
from fuzzer.errors import ToolError
from fuzzer.judge.examine import TIMEOUT_SECONDS
from fuzzer.judge.isolate import judge
from fuzzer.judge.verdict import Kind, Status, ViewVerdict
from fuzzer.oracle.reference import reference_trace
from fuzzer.sql.connection import SqlError

_INSERT = Statement("INSERT INTO canary VALUES (2, 20)")
_TRIVIAL = Case(
    ("CREATE TABLE canary (id int PRIMARY KEY, qty int)", "INSERT INTO canary VALUES (1, 10)"),
    (View("v1", "SELECT id, qty FROM canary"),),
    (Step((_INSERT,)),),
)


def run_canary(harness: Harness) -> None:
    def verdict(case: Case, expected_of: Case | None = None) -> ViewVerdict:
        case = harness.prepare(case, "canary")
        trace = reference_trace(harness.plain, expected_of or case, TIMEOUT_SECONDS)
        return judge(harness.subject, case, trace, TIMEOUT_SECONDS).views["v1"]

    def require(holds: bool, problem: str, seen: ViewVerdict) -> None:
        if not holds:
            detail = seen.failure.message if seen.failure else seen.reason or seen.status
            raise ToolError(
                f"The canary failed on {harness.engine.name} {harness.environment.engine_version}: "
                f"{problem} ({detail}). No result could be trusted. "
                "Check that the library is preloaded, or try another build."
            )

    trivial = verdict(_TRIVIAL)
    require(trivial.status is Status.PASSED, "a trivial view is not maintained", trivial)
    require(trivial.checks[0].useful, "a trivial view is not maintained incrementally", trivial)
    refusal = verdict(replace(_TRIVIAL, views=(View("v1", harness.unsupported_query),)))
    require(refusal.status in (Status.REFUSED, Status.PASSED), "a refusal is not recognised", refusal)
    corrupted = verdict(
        replace(_TRIVIAL, steps=(Step(tuple(map(Statement, harness.corruption))),)),
        expected_of=replace(_TRIVIAL, steps=(Step((Statement("SELECT 1"),) * len(harness.corruption)),)),
    )
    caught = corrupted.failure is not None and corrupted.failure.kind is Kind.MISMATCH
    require(caught, "a view that was corrupted on purpose is not caught", corrupted)
    if found := _openings(harness):
        limit = f"{EXPOSED}: {found[0]}" + f" (and {len(found) - 1} more)" * (len(found) > 1)
        harness.environment = replace(harness.environment, limits=(*harness.environment.limits, limit))


def _openings(harness: Harness) -> list[str]:
    """Ways to gain privileges. Engines create functions for each view, which differ by mode, so each mode is tried."""
    views = [replace(_TRIVIAL.views[0], name=f"v{n}", mode=mode) for n, mode in enumerate(harness.engine.modes, 1)]
    with harness.subject.session(
        harness.prepare(replace(_TRIVIAL, views=tuple(views)), "canary"), TIMEOUT_SECONDS
    ) as session:
        session.set_up()
        for view in session.case.views:
            try:
                session.create(view)
            except SqlError as error:  # the search reports a mode that fails
                if error.is_grave:
                    return [f"nothing is proved, as a trivial view in mode {view.mode} ends with: {error}"]
        return harness.openings(session)
