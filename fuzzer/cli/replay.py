"""`deltafuzz replay`."""

import json
import sys
from collections import Counter
from pathlib import Path

from fuzzer.backends.target import Target
from fuzzer.case.model import Case
from fuzzer.cli.inputs import case_files, cases_by_engine, stored_record
from fuzzer.cli.terminal import proven_harness
from fuzzer.errors import ToolError
from fuzzer.judge.examine import examine
from fuzzer.judge.verdict import Verdict
from fuzzer.report.junit import Outcome, write_junit
from fuzzer.report.text import plain, shown

MAX_ROWS_SHOWN = 3
UNTESTABLE, ABORT = 125, 128  # what `git bisect run` takes for "skip this commit" and for "stop"


def replay_paths(target: Target, paths: list[Path], as_json: bool, fail_on: set[str], junit: Path | None) -> int:
    verdicts = _replayed(target, _cases(target, paths), as_json)
    if junit:
        write_junit(junit, "deltafuzz.replay", [_as_test(file, verdict, fail_on) for file, verdict in verdicts.items()])
    if all(_outcome(file, verdict) == "skip" for file, verdict in verdicts.items()):
        raise ToolError("Nothing was checked: every case was skipped, for the reasons given above.")
    return int(any(failure.kind in fail_on for verdict in verdicts.values() for failure in verdict.failures))


def bisect_step(target: Target, paths: list[Path], as_json: bool, fail_on: set[str], seeking_fix: bool) -> int:
    """A build says nothing about a finding if it fails in another way, or passes a finding that is unstable."""
    try:
        cases = _cases(target, paths)
        records = {file: stored_record(file) for group in cases.values() for file, _ in group}
        for engine in cases:
            target.with_engine(engine).load_engine()
    except ToolError as error:
        print(f"deltafuzz: {error}", file=sys.stderr)
        return ABORT
    try:
        verdicts = _replayed(target, cases, as_json)
    except ToolError as error:
        print(f"deltafuzz: this build cannot be tested: {error}", file=sys.stderr)
        return UNTESTABLE
    failed = [(failure.kind, records[file].get("kind")) for file in verdicts for failure in verdicts[file].failures]
    if any(kind in fail_on and stored in (None, kind) for kind, stored in failed):
        return int(not seeking_fix)
    is_fixed = all(verdicts[file].all_passed and records[file].get("stable", True) for file in verdicts)
    return int(seeking_fix) if is_fixed else UNTESTABLE


def _cases(target: Target, paths: list[Path]) -> dict[str, list[tuple[Path, Case]]]:
    files = list(dict.fromkeys(file for path in paths for file in case_files(path)))
    if not files:
        raise ToolError(f"There is no case file in {', '.join(map(str, paths))}. Case files end in .sql.")
    for file in files:
        stored_record(file)  # a damaged one is named before any work
    return cases_by_engine(target, files)


def _replayed(target: Target, cases: dict[str, list[tuple[Path, Case]]], as_json: bool) -> dict[Path, Verdict]:
    verdicts = {}
    for engine, group in cases.items():
        with proven_harness(target.with_engine(engine), "the cases") as harness:
            for file, case in group:
                verdicts[file] = verdict = examine(harness, harness.prepare(case, str(file)))
                print(_as_json(file, verdict) if as_json else _as_text(file, verdict), flush=True)
    outcomes = Counter(_outcome(file, verdict) for file, verdict in verdicts.items())
    print(f"{outcomes['pass']} pass, {outcomes['fail']} fail, {outcomes['skip']} skipped", file=sys.stderr)
    return verdicts


def _outcome(file: Path, verdict: Verdict) -> str:
    """A finding is not fixed because some other view of its case passes."""
    return "skip" if verdict.outcome == "pass" and not verdict.all_passed and stored_record(file) else verdict.outcome


def _as_test(file: Path, verdict: Verdict, fail_on: set[str]) -> Outcome:
    if _outcome(file, verdict) == "pass":
        return Outcome(str(file), "passed")
    counts = any(failure.kind in fail_on for failure in verdict.failures)
    return Outcome(str(file), "failure" if counts else "skipped", _detail(verdict))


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
    return json.dumps({"path": str(file), "verdict": _outcome(file, verdict), "kind": kind, "detail": _detail(verdict)})


def _as_text(file: Path, verdict: Verdict) -> str:
    record, outcome = stored_record(file), _outcome(file, verdict)
    passed = "fixed" if record.get("stable", True) else "unstable, so perhaps not fixed"
    note = {"pass": passed, "fail": "still fails"}.get(outcome, "") if record else ""
    kind = f"[{verdict.failures[0].kind}]" if verdict.failures else ""
    return plain(" ".join(filter(None, [outcome.upper(), str(file), note and f"({note})", kind, _detail(verdict)])))
