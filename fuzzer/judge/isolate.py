"""Judging every view of a case, though one view's error may abort a write for them all."""

from dataclasses import replace

from fuzzer.backends.harness import Database, Harness
from fuzzer.case.model import Case
from fuzzer.judge.checker import Checker, Interrupted
from fuzzer.judge.compare import Fetched, ViewReader
from fuzzer.judge.verdict import Kind, Status, Verdict, ViewVerdict
from fuzzer.oracle.trace import Trace


def judge_in(
    harness: Harness, case: Case, trace: Trace, timeout: float, clean: bool = False, only: str | None = None
) -> Verdict:
    if reason := harness.obstacle(case):
        return Verdict({view.name: ViewVerdict(Status.INVALID, reason) for view in case.all_views})
    return judge(harness.subject_for(case), case, trace, timeout, clean, only=only)


def judge(
    subject: Database,
    case: Case,
    trace: Trace,
    timeout: float,
    clean: bool = False,
    reader: ViewReader = Fetched,
    only: str | None = None,
) -> Verdict:
    """Compare the engine with a trace. `clean` gives each run a new database. `only` leaves out the other views."""
    needed = case.upstream([only]) if only else case.view_names
    names = list(dict.fromkeys(view.name for view in case.all_views if view.name in needed))
    reasons = dict.fromkeys(names, trace.rejection) if trace.rejection else trace.invalid
    verdicts = {name: ViewVerdict(Status.INVALID, reason) for name, reason in reasons.items()}

    def survived(name: str) -> bool:
        return name not in verdicts or verdicts[name].status is Status.PASSED

    def one_pass(wanted: set[str], again: bool = True) -> tuple[Checker, Interrupted | None]:
        stop, faults = None, subject.faults()
        with subject.session(case, timeout, clean) as session:
            checker = Checker(session, subject, trace, wanted, reader)
            try:
                checker.run()
            except Interrupted as interruption:
                stop = interruption
        endings = [*checker.verdicts.values(), *([stop.blame] if stop and stop.blame else [])]
        crashed = any(ending.failure and ending.failure.kind is Kind.CRASH for ending in endings)
        # A server that was killed from outside does not die a second time.
        if crashed and again and subject.faults() <= faults:
            return one_pass(wanted, again=False)
        return checker, stop

    def run(group: list[str]) -> None:
        for name in group:
            if not all(map(survived, case.upstream([name]))):
                verdicts[name] = ViewVerdict(Status.UNREACHED)
        if not (group := list(filter(survived, group))):
            return
        checker, stop = one_pass(case.upstream(group))
        unsettled = [name for name in checker.open_views() if name in group] if stop else []
        verdicts.update({name: checker.verdicts[name] for name in group if name not in unsettled})
        if stop is None or not unsettled:
            return
        if len(group) > 1:
            half = (len(unsettled) + 1) // 2
            run(unsettled[:half])
            run(unsettled[half:])
            if stop.blame is None or len(unsettled) < len(group) or not all(map(survived, unsettled)):
                return
        # Either this view is alone, or the error needs several views at once and the last one is blamed.
        culprit = unsettled[-1]
        blame = stop.blame or ViewVerdict(Status.UNREACHED)
        if blame.failure and all(view.name != culprit for view in case.until(blame.failure.step).all_views):
            blame = ViewVerdict(Status.UNREACHED)  # it did not exist yet
        failure = blame.failure and replace(blame.failure, view=culprit)
        verdicts[culprit] = checker.verdicts[culprit].ended_by(replace(blame, failure=failure))

    run([name for name in names if name not in verdicts])
    read = {other for name in names for other in case.upstream([name]) - {name}}
    for name, verdict in verdicts.items():
        verdict.is_read = name in read
        if verdict.excuse and verdict.status is Status.PASSED:
            verdict.status, verdict.reason = Status.INVALID, verdict.excuse
    return Verdict({name: verdicts[name] for name in names})
