"""`deltafuzz shrink`."""

from pathlib import Path

from fuzzer.backends.target import Target
from fuzzer.cli.inputs import one_case_file
from fuzzer.cli.terminal import proven_harness
from fuzzer.errors import ToolError
from fuzzer.findings.triage_queue import findings_in
from fuzzer.judge.baseline import confirmed_before
from fuzzer.judge.examine import examine
from fuzzer.report.files import save_finding
from fuzzer.report.folders import require_writable
from fuzzer.report.pasted import load_any_case
from fuzzer.report.text import plain


def shrink_file(target: Target, path: Path, out: Path, every: bool) -> int:
    file = one_case_file(path, "shrink")
    case = load_any_case(file)
    require_writable(out)
    with proven_harness(target.with_engine(target.engine_for(case)), "the case") as harness:
        case = harness.prepare(case, str(file))
        verdict = examine(harness, case)
        if verdict.outcome == "skip":
            raise ToolError(f"{file} checks nothing: {'; '.join(verdict.reasons)}.")
        if verdict.outcome == "pass":
            print(f"{file} passes, so there is nothing to shrink.")
            return 0
        failures, found = verdict.failures, False
        if harness.baseline:
            answers = [confirmed_before(harness, case, failure) for failure in failures]
            if not (
                failures := [failure for failure, answer in zip(failures, answers, strict=True) if answer.is_better]
            ):
                print(f"{file} shows no regression, so there is nothing to shrink: {answers[0].value}.")
                return 0
        for written in findings_in(harness, case, failures):
            found, earlier = True, set(out.iterdir())
            kept = " (already there, and left as it is)" * ((folder := save_finding(out, written)) in earlier)
            print(plain(f"{folder} [{written.record.kind}] {written.record.title}{kept}"))
            if not every:
                break
    if not found:
        raise ToolError(f"{file} failed once, but not again. Replay it a few times to see whether it is unstable.")
    return 1
