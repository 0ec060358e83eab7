"""Proof, before any real work, that this build can be tested, that the judge can see, and that a case is confined."""

from dataclasses import replace

from fuzzer.case.model import Case, Statement, Step, View
from fuzzer.errors import ToolError
from fuzzer.expect.postgres import postgres_trace
from fuzzer.judge.examine import TIMEOUT_SECONDS
from fuzzer.judge.isolate import judge
from fuzzer.judge.verdict import Kind, Status, ViewVerdict
from fuzzer.run.lab import EXPOSED, Lab
from fuzzer.server.connection import SqlError
from fuzzer.server.exposure import openings

_INSERT = Statement("INSERT INTO canary VALUES (2, 20)")
_TRIVIAL = Case(
    ("CREATE TABLE canary (id int PRIMARY KEY, qty int)", "INSERT INTO canary VALUES (1, 10)"),
    (View("v1", "SELECT id, qty FROM canary"),),
    (Step((_INSERT,)),),
)
_UNSUPPORTED = View("v1", "SELECT id FROM canary TABLESAMPLE BERNOULLI (100)")
# Rewriting a column changes the rows without firing the triggers that guard them.
_CORRUPTION = Statement("ALTER TABLE v1 ALTER COLUMN qty TYPE int USING qty + 1")


def run_canary(lab: Lab) -> None:
    def verdict(case: Case, expected_of: Case | None = None) -> ViewVerdict:
        case = lab.adopt(case, "canary")
        trace = postgres_trace(lab.plain, expected_of or case, TIMEOUT_SECONDS)
        return judge(lab.subject, case, trace, TIMEOUT_SECONDS).views["v1"]

    def require(holds: bool, problem: str, seen: ViewVerdict) -> None:
        if not holds:
            detail = seen.failure.message if seen.failure else seen.reason or seen.status
            raise ToolError(
                f"The canary failed on {lab.engine.name} {lab.environment.engine_version}: {problem} ({detail}). "
                "No result could be trusted. Check that the library is preloaded, or try another build."
            )

    trivial = verdict(_TRIVIAL)
    require(trivial.status is Status.PASSED, "a trivial view is not maintained", trivial)
    require(trivial.checks[0].useful, "a trivial view is not maintained incrementally", trivial)
    refusal = verdict(replace(_TRIVIAL, views=(_UNSUPPORTED,)))
    require(refusal.status is Status.REFUSED, "a refusal is not recognised", refusal)
    corrupted = verdict(
        replace(_TRIVIAL, steps=(Step((_CORRUPTION,)),)),
        expected_of=replace(_TRIVIAL, steps=(Step((Statement("SELECT 1"),)),)),
    )
    caught = corrupted.failure is not None and corrupted.failure.kind is Kind.MISMATCH
    require(caught, "a view that was corrupted on purpose is not caught", corrupted)
    if found := _openings(lab):
        limit = f"{EXPOSED}: {found[0]}" + f" (and {len(found) - 1} more)" * (len(found) > 1)
        lab.environment = replace(lab.environment, limits=(*lab.environment.limits, limit))


def _openings(lab: Lab) -> list[str]:
    """Engines write functions for each view, and other ones in each mode."""
    views = [replace(_TRIVIAL.views[0], name=f"v{n}", mode=mode) for n, mode in enumerate(lab.engine.modes, 1)]
    with lab.subject.session(lab.adopt(replace(_TRIVIAL, views=tuple(views)), "canary"), TIMEOUT_SECONDS) as session:
        session.set_up()
        for view in session.case.views:
            try:
                session.create(view)
            except SqlError as error:  # the search reports a mode that fails
                if error.is_grave:
                    return [f"nothing is proved, as a trivial view in mode {view.mode} ends with: {error}"]
        return openings(session.main)
