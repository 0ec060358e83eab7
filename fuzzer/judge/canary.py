"""A self-test before any real work: the build maintains views, a wrong view is caught, and a case is confined."""

from dataclasses import replace
from functools import partial

from fuzzer.backends.harness import EXPOSED, Harness
from fuzzer.backends.target import blaming_baseline
from fuzzer.case.model import Case, Statement, Step, View
from fuzzer.errors import ToolError
from fuzzer.judge.examine import TIMEOUT_SECONDS
from fuzzer.judge.isolate import judge
from fuzzer.judge.verdict import Kind, Status, ViewVerdict
from fuzzer.oracle.reference import reference_trace
from fuzzer.sql.connection import SqlError

_INSERT = Statement("INSERT INTO canary VALUES (2, 20)")
TRIVIAL = Case(
    ("CREATE TABLE canary (id int PRIMARY KEY, qty int)", "INSERT INTO canary VALUES (1, 10)"),
    (View("v1", "SELECT id, qty FROM canary"),),
    (Step((_INSERT,)),),
)


def run_canary(harness: Harness) -> None:
    """With a baseline, that build proves the tests sound, and a failure of the new one is a regression."""
    if harness.baseline:
        with blaming_baseline():
            _prove(harness.baseline)
        if (trivial := _verdict(harness, TRIVIAL)).status is not Status.PASSED:
            harness.environment = replace(harness.environment, broken_canary=_detail(trivial))
    else:
        _prove(harness)
    if found := _openings(harness) or (harness.baseline and _openings(harness.baseline)):
        limit = f"{EXPOSED}: {found[0]}" + f" (and {len(found) - 1} more)" * (len(found) > 1)
        harness.environment = replace(harness.environment, limits=(*harness.environment.limits, limit))


def _verdict(harness: Harness, case: Case, expected_of: Case | None = None) -> ViewVerdict:
    case = harness.prepare(case, "canary")
    trace = reference_trace(harness.plain, expected_of or case, TIMEOUT_SECONDS)
    return judge(harness.subject, case, trace, TIMEOUT_SECONDS).views["v1"]


def _detail(seen: ViewVerdict) -> str:
    return seen.failure.message if seen.failure else seen.reason or seen.status


def _prove(harness: Harness) -> None:
    verdict = partial(_verdict, harness)

    def require(holds: bool, problem: str, seen: ViewVerdict) -> None:
        if not holds:
            raise ToolError(
                f"The canary failed on {harness.engine.name} {harness.environment.engine_version}: "
                f"{problem} ({_detail(seen)}). No result could be trusted. "
                "Check that the library is preloaded, or try another build."
            )

    trivial = verdict(TRIVIAL)
    require(trivial.status is Status.PASSED, "a trivial view is not maintained", trivial)
    require(trivial.checks[0].useful, "a trivial view is not maintained incrementally", trivial)
    refusal = verdict(replace(TRIVIAL, views=(View("v1", harness.unsupported_query),)))
    require(refusal.status in (Status.REFUSED, Status.PASSED), "a refusal is not recognised", refusal)
    corrupted = verdict(
        replace(TRIVIAL, steps=(Step(tuple(map(Statement, harness.corruption))),)),
        expected_of=replace(TRIVIAL, steps=(Step((Statement("SELECT 1"),) * len(harness.corruption)),)),
    )
    caught = corrupted.failure is not None and corrupted.failure.kind is Kind.MISMATCH
    require(caught, "a view that was corrupted on purpose is not caught", corrupted)


def _openings(harness: Harness) -> list[str]:
    """Ways to gain privileges. Engines create functions for each view, which differ by mode, so each mode is tried."""
    views = [replace(TRIVIAL.views[0], name=f"v{n}", mode=mode) for n, mode in enumerate(harness.engine.modes, 1)]
    with harness.subject.session(
        harness.prepare(replace(TRIVIAL, views=tuple(views)), "canary"), TIMEOUT_SECONDS
    ) as session:
        session.set_up()
        for view in session.case.views:
            try:
                session.create(view)
            except SqlError as error:  # the search reports a mode that fails
                if error.is_grave:
                    return [f"nothing is proved, as a trivial view in mode {view.mode} ends with: {error}"]
        return harness.openings(session)
