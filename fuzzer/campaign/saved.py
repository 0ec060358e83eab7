"""Running a saved failure again: a finding of --known, or one that a worker or an earlier run left unshrunk."""

from fuzzer.campaign.messages import FAILING_VIEW, Report, SavedFailure
from fuzzer.case.format import parse_case
from fuzzer.findings.outcome import Learnt, PendingFailure
from fuzzer.findings.triage_queue import TriageQueue
from fuzzer.judge.examine import examine
from fuzzer.shrink.problem import Problem
from fuzzer.shrink.shrinker import narrow


def replay_saved(saved: SavedFailure, queue: TriageQueue, trust: bool, report: Report) -> None:
    """Queue it if it still fails, and account for it if not."""
    resolver, known_as = queue.resolver, saved.known_as
    case = resolver.harness.prepare(parse_case(saved.text), known_as or saved.key)
    untrusted = known_as and not trust and (case.scheduled or resolver.harness.environment.exposed)
    verdict = None if untrusted else examine(resolver.harness, case)
    passed = verdict is not None and verdict.all_passed
    if known_as and passed and saved.stable:  # an unstable one may well come back
        report.fixed.append(known_as)
    elif known_as:  # a failure that shrinks to this ID is then a repeat, unless it is more severe
        learnt = Learnt(ids={known_as}, severities={known_as: saved.kind.severity} if saved.kind else {})
        resolver.learn(learnt)
        report.shared.learnt.extend(learnt)
    if verdict and verdict.failures:
        failing = None if known_as else case.get(FAILING_VIEW)
        failure = next((f for f in verdict.failures if f.view == failing), verdict.failures[0])
        problem = narrow(Problem(resolver.harness, case, failure))
        pending = PendingFailure(case, problem.case, problem.failure, problem.features, saved.key, counted=False)
        if known_as:
            pending.known_as, pending.must_shrink = known_as, True
            pending.worsened = resolver.is_worse(failure.kind, known_as)
        queue.push(pending)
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
