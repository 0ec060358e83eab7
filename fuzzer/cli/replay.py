"""`deltafuzz replay`."""

import json
import sys
from collections import Counter
from pathlib import Path

from fuzzer.case.format import load_case
from fuzzer.case.model import Case
from fuzzer.cli.inputs import case_files, stored_record
from fuzzer.cli.terminal import banner, plain
from fuzzer.errors import ToolError
from fuzzer.judge.canary import run_canary
from fuzzer.judge.examine import examine
from fuzzer.judge.verdict import Verdict
from fuzzer.report.title import shown
from fuzzer.run.lab import open_lab
from fuzzer.run.target import Target

MAX_ROWS_SHOWN = 3


def replay_paths(target: Target, paths: list[Path], as_json: bool, fail_on: set[str]) -> int:
    files = list(dict.fromkeys(file for path in paths for file in case_files(path)))
    if not files:
        raise ToolError(f"There is no case file in {', '.join(map(str, paths))}. Case files end in .sql.")
    by_engine: dict[str, list[tuple[Path, Case]]] = {}
    for file in files:
        case = load_case(file)
        by_engine.setdefault(target.engine_for(case), []).append((file, case))
    outcomes: Counter[str] = Counter()
    kinds: set[str] = set()
    for engine, cases in by_engine.items():
        with open_lab(target.with_engine(engine)) as lab:
            print(*banner(lab.environment, target), sep="\n", file=sys.stderr)
            run_canary(lab)
            for file, case in cases:
                verdict = examine(lab, lab.adopt(case, str(file)))
                outcomes[verdict.outcome] += 1
                kinds |= {failure.kind for failure in verdict.failures}
                print(_as_json(file, verdict) if as_json else _as_text(file, verdict), flush=True)
    print(f"{outcomes['pass']} pass, {outcomes['fail']} fail, {outcomes['skip']} skipped", file=sys.stderr)
    if outcomes["skip"] == len(files):
        raise ToolError("Nothing was checked: every case was skipped, for the reasons given above.")
    return int(bool(kinds & fail_on))


def _detail(verdict: Verdict) -> str:
    if not verdict.failures:
        return "; ".join(verdict.reasons)
    failure = verdict.failures[0]
    detail = f"{failure.view} {f'after step {failure.step}' if failure.step else 'at creation'}: {failure.message}"
    for label, rows in (("missing", failure.missing), ("extra", failure.extra)):
        listed = ", ".join(f"({', '.join(map(shown, row))})" for row in rows[:MAX_ROWS_SHOWN])
        detail += f"; {label} {listed}" if rows else ""
    return detail


def _as_json(file: Path, verdict: Verdict) -> str:
    kind = verdict.failures[0].kind if verdict.failures else None
    return json.dumps({"path": str(file), "verdict": verdict.outcome, "kind": kind, "detail": _detail(verdict)})


def _as_text(file: Path, verdict: Verdict) -> str:
    note = {"pass": "fixed", "fail": "still fails"}.get(verdict.outcome, "") if stored_record(file) else ""
    kind = f"[{verdict.failures[0].kind}]" if verdict.failures else ""
    return plain(
        " ".join(filter(None, [verdict.outcome.upper(), str(file), note and f"({note})", kind, _detail(verdict)]))
    )
