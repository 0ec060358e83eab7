"""`deltafuzz replay`."""

import json
import sys
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path

from fuzzer.backends.harness import Harness
from fuzzer.backends.target import Target
from fuzzer.campaign.corpus import TRANSITIONS_HEADER
from fuzzer.case.model import Case
from fuzzer.cli.inputs import all_case_files, cases_by_engine, stored_record
from fuzzer.cli.servers import Servers
from fuzzer.errors import ToolError
from fuzzer.judge.baseline import HINT, PROOF, change_in, confirmed_before, may_have_changed
from fuzzer.judge.canary import TRIVIAL
from fuzzer.judge.examine import TIMEOUT_SECONDS, examine, examine_as_expected
from fuzzer.judge.verdict import Failure, Kind, Subject, Verdict
from fuzzer.oracle.reference import reference_trace
from fuzzer.report.junit import Outcome, write_junit
from fuzzer.report.text import plain, shown

MAX_ROWS_SHOWN = 3
SETTLING_RUNS = 20  # a bug that shows in one run of five passes them all once in 87 times
CASES_PER_SERVER = 12
UNTESTABLE, ABORT = 125, 128  # what `git bisect run` takes for "skip this commit" and for "stop"


@dataclass
class Replayed:
    file: Path
    verdict: Verdict
    failures: list[Failure]  # those that count: with a baseline, the ones that are worse than there
    notes: list[str] = field(default_factory=list)  # on how it compares with the baseline
    runs: int = 1
    failed_runs: int = 0

    @property
    def outcome(self) -> str:
        """A finding is not fixed because some other view of its case passes."""
        if self.failure:
            return "fail" if self.failures else "old"
        is_partial = self.verdict.outcome == "pass" and not self.verdict.all_passed
        return "skip" if is_partial and stored_record(self.file) else self.verdict.outcome

    @property
    def is_settled(self) -> bool:
        """Whether passing this many runs shows that a finding is fixed."""
        return bool(stored_record(self.file).get("stable", True)) or self.runs >= SETTLING_RUNS

    @property
    def failure(self) -> Failure | None:
        return next(iter(self.failures or self.verdict.failures), None)


def replay_paths(
    target: Target, paths: list[Path], as_json: bool, fail_on: set[str], junit: Path | None, repeat: int
) -> int:
    results = _replayed(target, cases_by_engine(target, all_case_files(paths)), as_json, repeat)
    if junit:
        write_junit(junit, "deltafuzz.replay", [_as_test(result, fail_on) for result in results])
    if all(result.outcome == "skip" for result in results):
        raise ToolError("Nothing was checked: every case was skipped, for the reasons given above.")
    return int(any(failure.kind in fail_on for result in results for failure in result.failures))


def bisect_step(
    target: Target, paths: list[Path], as_json: bool, fail_on: set[str], seeking_fix: bool, repeat: int
) -> int:
    """A build says nothing about a finding if it fails in another way, or passes a finding that is unstable."""
    try:
        cases = cases_by_engine(target, all_case_files(paths))
        records = {file: stored_record(file) for group in cases.values() for file, _ in group}
        for engine in cases:
            target.with_engine(engine).load_engine()
    except ToolError as error:
        print(f"deltafuzz: {error}", file=sys.stderr)
        return ABORT
    try:
        results = _replayed(target, cases, as_json, repeat)
    except ToolError as error:
        print(f"deltafuzz: this build cannot be tested: {error}", file=sys.stderr)
        return UNTESTABLE
    failed = [(failure.kind, records.get(r.file, {}).get("kind")) for r in results for failure in r.failures]
    if any(kind in fail_on and stored in (None, kind) for kind, stored in failed):
        return int(not seeking_fix)
    is_fixed = all(r.verdict.all_passed and r.is_settled for r in results)
    return int(seeking_fix) if is_fixed else UNTESTABLE


def _replayed(target: Target, cases: dict[str, list[tuple[Path, Case]]], as_json: bool, repeat: int) -> list[Replayed]:
    results = []
    for engine, group in cases.items():
        with Servers(target.with_engine(engine), "the cases") as servers:
            for result in _Replayer(repeat).replay(servers, group):
                print(_as_json(result) if as_json else _as_text(result), flush=True)
                results.append(result)
    outcomes = Counter(result.outcome for result in results)
    old = f", {outcomes['old']} no worse than on the baseline" * (target.baseline is not None)
    print(f"{outcomes['pass']} pass, {outcomes['fail']} fail{old}, {outcomes['skip']} skipped", file=sys.stderr)
    return results


@dataclass
class _Replayer:
    _repeat: int
    _needed: int = PROOF

    def replay(self, servers: Servers, cases: list[tuple[Path, Case]]) -> Iterator[Replayed]:
        if broken := servers.first.environment.broken_canary:
            canary = self._replay(servers.first, (Path("the canary"), TRIVIAL))
            refused = Failure(Kind.ERROR, "v1", 0, "create", Subject.STATEMENT, broken)
            yield canary if canary.verdict.failures else replace(canary, failures=[refused])
        yield from servers.map(self._replay, cases, max(1, CASES_PER_SERVER // self._repeat))

    def _replay(self, harness: Harness, entry: tuple[Path, Case]) -> Replayed:
        file, case = entry[0], harness.prepare(entry[1], str(entry[0]))
        is_stored_pass = case.get(TRANSITIONS_HEADER) is not None
        verdicts = [
            examine_as_expected(harness, case, None) if is_stored_pass else examine(harness, case)
            for _ in range(self._repeat)
        ]
        failed = [verdict for verdict in verdicts if verdict.failures]
        result = self._compared(harness, file, case, (failed or verdicts)[0])
        return replace(result, runs=self._repeat, failed_runs=len(failed))

    def _compared(self, harness: Harness, file: Path, case: Case, verdict: Verdict) -> Replayed:
        if harness.baseline is None:
            return Replayed(file, verdict, verdict.failures)
        result = Replayed(file, verdict, [])
        for failure in verdict.failures:
            answer = confirmed_before(harness, case, failure, self._needed)
            result.notes.append(answer.value)
            if answer.is_better:
                result.failures.append(failure)
                self._needed = HINT  # the builds are now known to differ
        for name, view in verdict.views.items():
            if may_have_changed(view):
                trace = reference_trace(harness.plain, case, TIMEOUT_SECONDS)
                change = change_in(harness.baseline, case, name, view, trace, TIMEOUT_SECONDS)
                result.notes += [f"{name} is {change}"] if change else []
        return result


def _as_test(result: Replayed, fail_on: set[str]) -> Outcome:
    if any(failure.kind in fail_on for failure in result.failures):
        return Outcome(str(result.file), "failure", _detail(result))
    return Outcome(str(result.file), "passed" if result.outcome == "pass" else "skipped", _detail(result))


def _detail(result: Replayed) -> str:
    notes = [*result.notes, *[f"failed in {result.failed_runs} of {result.runs} runs"] * (result.runs > 1)]
    if not (failure := result.failure):
        return "; ".join([*result.verdict.reasons, *notes])
    detail = f"{failure.view} {f'after step {failure.step}' if failure.step else 'at creation'}: {failure.message}"
    for label, rows in (("missing", failure.missing), ("extra", failure.extra)):
        listed = ", ".join(f"({', '.join(map(shown, row))})" for row in rows[:MAX_ROWS_SHOWN])
        detail += f"; {label} {listed}" if rows else ""
    return "; ".join([detail, *dict.fromkeys(notes)])


def _as_json(result: Replayed) -> str:
    kind = result.failure and result.failure.kind
    return json.dumps({"path": str(result.file), "verdict": result.outcome, "kind": kind, "detail": _detail(result)})


def _as_text(result: Replayed) -> str:
    record, outcome = stored_record(result.file), result.outcome
    passed = "fixed" if result.is_settled else f"unstable, so perhaps not fixed; give --repeat {SETTLING_RUNS}"
    note = {"pass": passed, "fail": "still fails"}.get(outcome, "") if record else ""
    kind = f"[{result.failure.kind}]" if result.failure else ""
    return plain(
        " ".join(filter(None, [outcome.upper(), str(result.file), note and f"({note})", kind, _detail(result)]))
    )
