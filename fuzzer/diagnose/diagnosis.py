"""Putting a diagnosis together."""

from fuzzer.backends.session import mode_for
from fuzzer.case.model import Case
from fuzzer.diagnose.cures import diff, in_mode, nearest_pass, try_cures
from fuzzer.diagnose.model import Diagnosis, Effect, Stage
from fuzzer.diagnose.observe import error_fields, observe
from fuzzer.judge.verdict import Kind
from fuzzer.shrink.problem import Problem


def diagnose(problem: Problem) -> tuple[Diagnosis, Case | None]:
    """With the nearest case that passes."""
    case, failure, trials = problem.case, problem.failure, list(try_cures(problem))
    diagnosis = Diagnosis("", error_fields(failure.error), trials=[trial for trial, _ in trials])
    observe(problem.harness, case, failure, diagnosis)
    diagnosis.stage, diagnosis.limit = _stage(problem, diagnosis).value, problem.limit_met(case)
    diagnosis.blocks_writes = failure.phase == "write" and failure.kind in (Kind.ERROR, Kind.HANG)
    nearest = nearest_pass(problem, trials)
    diagnosis.nearest = diff(case, nearest) if nearest else ""
    return diagnosis, nearest


def _stage(problem: Problem, diagnosis: Diagnosis) -> Stage:
    engine, case, failure = problem.harness.engine, problem.case, problem.failure
    mode = mode_for(engine, case, next(view for view in reversed(case.all_views) if view.name == failure.view))
    if diagnosis.stored_query_is_right is False:
        return Stage.STORED_QUERY
    if not failure.step or failure.phase == "create":
        return Stage.CREATION
    if failure.phase == "write" and engine.refresh_sql(failure.view, mode):
        return Stage.CAPTURE
    if failure.phase not in ("write", "refresh", "read"):
        return Stage.MANAGEMENT
    recomputed = next((trial.effect for trial in diagnosis.trials if trial.edit == in_mode("FULL")), None)
    return Stage.RECOMPUTATION if mode == "FULL" or recomputed == Effect.NONE else Stage.DELTA
