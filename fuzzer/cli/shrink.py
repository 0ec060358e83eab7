"""`deltafuzz shrink`."""

import sys
from pathlib import Path

from fuzzer.campaign.casework import findings_in
from fuzzer.case.format import load_case
from fuzzer.cli.inputs import case_files
from fuzzer.cli.terminal import banner, plain
from fuzzer.errors import ToolError
from fuzzer.judge.canary import run_canary
from fuzzer.judge.examine import examine
from fuzzer.report.files import save_finding
from fuzzer.report.folders import require_writable
from fuzzer.run.lab import open_lab
from fuzzer.run.target import Target


def shrink_file(target: Target, path: Path, out: Path, every: bool) -> int:
    files = case_files(path)
    if len(files) != 1:
        raise ToolError(f"{path} holds {len(files)} cases, and shrink takes one. Name a case file.")
    case = load_case(files[0])
    require_writable(out)
    with open_lab(target.with_engine(target.engine_for(case))) as lab:
        print(*banner(lab.environment, target), sep="\n", file=sys.stderr)
        run_canary(lab)
        case = lab.adopt(case, str(files[0]))
        verdict = examine(lab, case)
        if verdict.outcome == "skip":
            raise ToolError(f"{files[0]} checks nothing: {'; '.join(verdict.reasons)}.")
        if verdict.outcome == "pass":
            print(f"{files[0]} passes, so there is nothing to shrink.")
            return 0
        found = False
        for written in findings_in(lab, case, verdict.failures):
            found, kept = True, " (already there, and left as it is)" * (out / written.record.id).exists()
            print(plain(f"{save_finding(out, written)} [{written.record.kind}] {written.record.title}{kept}"))
            if not every:
                break
    if not found:
        raise ToolError(f"{files[0]} failed once, but not again. Replay it a few times to see whether it is unstable.")
    return 1
