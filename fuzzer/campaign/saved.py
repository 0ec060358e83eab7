"""Running a saved failure again: a finding of --known, or one that a worker or an earlier run left unshrunk."""

from fuzzer.backends.harness import Harness
from fuzzer.campaign.messages import FAILING_VIEW, Report, SavedFailure
from fuzzer.case.format import parse_case
from fuzzer.case.model import Case
from fuzzer.findings.derived import Forms, cached_forms, recorded_forms
from fuzzer.findings.outcome import Learnt, PendingFailure
from fuzzer.findings.triage_queue import TriageQueue
from fuzzer.judge.baseline import HINT, confirmed_before
from fuzzer.judge.examine import examine, examine_as_expected
from fuzzer.judge.verdict import Failure, Kind, Verdict
from fuzzer.shrink.problem import Problem
from fuzzer.shrink.shrinker import narrow
from fuzzer.triage.signature import REGRESSION


def replay_saved(saved: SavedFailure, queue: TriageQueue, trust: bool, report: Report) -> None:
    """Queue it if it still fails, and account for it if not."""
    resolver, known_as, harness = queue.resolver, saved.known_as, queue.resolver.harness
    case = harness.prepare(parse_case(saved.text), known_as or saved.key)
    untrusted = known_as and not trust and (case.scheduled or harness.environment.exposed)
    verdict = None if untrusted else _replayed(harness, case, saved.kind)
    passed = verdict is not None and verdict.all_passed
    # Against a baseline, an old finding explains nothing: it may be a bug that was fixed, and has come back.
    is_known = not harness.baseline or (saved.record and saved.record.baseline == harness.environment.baseline)
    if known_as and passed and saved.stable:  # an unstable one may well come back
        report.fixed.append(known_as)
    elif known_as and is_known:  # a failure that shrinks to this ID is then a repeat, unless it is more severe
        learnt = Learnt(ids={known_as}, severities={known_as: saved.kind.severity} if saved.kind else {})
        learnt.regressions |= {known_as} if saved.record and REGRESSION in saved.record.signature else set()
        resolver.learn(learnt)
        report.shared.learnt.extend(learnt)
    if verdict and verdict.failures:
        failing = None if known_as else case.get(FAILING_VIEW)
        failure = next((f for f in verdict.failures if f.view == failing), verdict.failures[0])
        if known_as and not is_known:
            if confirmed_before(harness, case, failure, HINT).is_better:
                report.add(queue.triage(case, failure))
            report.closed.append(saved.key)
        elif (
            known_as
            and not resolver.is_worse(failure.kind, known_as)
            and (forms := _forms(saved, case, failure, harness))
        ):
            report.shared.learnt.extend(resolver.recall(known_as, failure, forms))
            report.closed.append(saved.key)
        else:
            _queue(saved, case, failure, queue)
        return
    report.closed.append(saved.key)
    if not known_as:
        report.counters.passed_on_resume += passed
        report.counters.unconfirmed += not passed
        report.logs.append(("unconfirmed", saved.text))
    elif verdict and not passed:
        report.skipped.append((known_as, "; ".join(verdict.reasons) or "a view was not reached"))
    elif untrusted and not case.scheduled:  # the command line has told of those that are
        report.skipped.append((known_as, "it is replayed only with --trust"))


def _replayed(harness: Harness, case: Case, kind: Kind | None) -> Verdict:
    return examine_as_expected(harness, case, kind) if kind else examine(harness, case)


def _forms(saved: SavedFailure, case: Case, failure: Failure, harness: Harness) -> Forms | None:
    problem = Problem(harness, case, failure)
    family = problem.symptom.family
    return recorded_forms(saved.record, family, problem.features_of(case)) or cached_forms(case, family)


def _queue(saved: SavedFailure, case: Case, failure: Failure, queue: TriageQueue) -> None:
    problem = narrow(Problem(queue.resolver.harness, case, failure))
    pending = PendingFailure(case, problem.case, problem.failure, problem.features, saved.key, counted=False)
    if saved.known_as:
        pending.known_as, pending.must_shrink = saved.known_as, True
        pending.worsened = queue.resolver.is_worse(failure.kind, saved.known_as)
    queue.push(pending)
