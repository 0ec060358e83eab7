"""Judging every view of a case, though one view's error may abort a write for them all."""

from dataclasses import replace

from fuzzer.case.model import Case
from fuzzer.expect.trace import Trace
from fuzzer.judge.compare import Fetched, Look
from fuzzer.judge.concurrent import ConcurrentFollower
from fuzzer.judge.follow import Follower
from fuzzer.judge.passes import Interrupted, closed
from fuzzer.judge.verdict import Status, Verdict, ViewVerdict
from fuzzer.run.lab import Lab
from fuzzer.run.scratch import Scratch


def judge_in(lab: Lab, case: Case, trace: Trace, timeout: float, clean: bool = False) -> Verdict:
    if reason := lab.obstacle(case):
        return Verdict({view.name: ViewVerdict(Status.INVALID, reason) for view in case.all_views})
    return judge(lab.subject_for(case), case, trace, timeout, clean)


def judge(
    subject: Scratch, case: Case, trace: Trace, timeout: float, clean: bool = False, look: Look = Fetched
) -> Verdict:
    """Hold the engine against a trace. `clean` gives each run a new database."""
    names = list(dict.fromkeys(view.name for view in case.all_views))
    problem = trace.problem or next((surprise.message for surprise in trace.surprises), None)
    reasons = dict.fromkeys(names, problem) if problem else trace.invalid
    verdicts = {name: ViewVerdict(Status.INVALID, reason) for name, reason in reasons.items()}

    def survived(name: str) -> bool:
        return name not in verdicts or verdicts[name].status is Status.PASSED

    def run(group: list[str]) -> None:
        for name in group:
            if not all(map(survived, case.upstream([name]))):
                verdicts[name] = ViewVerdict(Status.UNREACHED)
        if not (group := list(filter(survived, group))):
            return
        stop = None
        with subject.session(case, timeout, clean) as session:
            wanted = case.upstream(group)
            follower = (
                ConcurrentFollower(session, subject.sandbox, wanted)
                if case.concurrent
                else Follower(session, trace, wanted, look)
            )
            try:
                follower.run()
            except Interrupted as interruption:
                stop = interruption
        unsettled = [name for name in follower.open_views() if name in group] if stop else []
        verdicts.update({name: follower.verdicts[name] for name in group if name not in unsettled})
        if stop is None or not unsettled:
            return
        if len(group) > 1:
            half = (len(unsettled) + 1) // 2
            run(unsettled[:half])
            run(unsettled[half:])
            if stop.blame is None or len(unsettled) < len(group) or not all(map(survived, unsettled)):
                return
        # Either this view is alone, or the error needs several views at once and the last one takes it.
        culprit = unsettled[-1]
        blame = stop.blame or ViewVerdict(Status.UNREACHED)
        if blame.failure and all(view.name != culprit for view in case.until(blame.failure.step).all_views):
            blame = ViewVerdict(Status.UNREACHED)  # it did not exist yet
        failure = blame.failure and replace(blame.failure, view=culprit)
        verdicts[culprit] = closed(follower.verdicts[culprit], replace(blame, failure=failure))

    run([name for name in names if name not in verdicts])
    return Verdict({name: verdicts[name] for name in names})
