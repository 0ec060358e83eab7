"""`deltafuzz group`."""

import json
import sys
from dataclasses import replace
from pathlib import Path

from rich.console import Console
from rich.progress import track

from fuzzer.backends.harness import Harness
from fuzzer.backends.target import Target
from fuzzer.case.model import Case
from fuzzer.cli.inputs import all_case_files, cases_by_engine, record_beside
from fuzzer.cli.servers import Servers
from fuzzer.judge.examine import examine_as_expected
from fuzzer.judge.verdict import Kind
from fuzzer.report.files import Record, write_up
from fuzzer.report.finding import as_it_is
from fuzzer.report.groups import Group, groups_of
from fuzzer.report.text import counted, plain
from fuzzer.shrink.problem import Problem

CASES_PER_SERVER = 4


def grouped(target: Target, files: list[Path]) -> tuple[list[Group], dict[int, Path]]:
    """With the file of each record, by its `id()`. Only a case with no diagnosis is run, unless a build is named."""
    records, fixed = {file: record_beside(file) for file in files}, set()
    names_build = bool(target.extension or target.faults or target.dsn or target.pg_config or target.baseline)
    to_run = [file for file, record in records.items() if names_build or not (record and record.diagnosis)]

    def examined(harness: Harness, entry: tuple[Path, Case]) -> tuple[Path, Record, bool]:
        return entry[0], *_examined(harness, *entry, records[entry[0]])

    for engine, cases in cases_by_engine(target, to_run).items():
        with Servers(target.with_engine(engine), "the cases") as servers:
            bar, results = Console(stderr=True), servers.map(examined, cases, CASES_PER_SERVER)
            shown = track(results, "Diagnosing", len(cases), console=bar, transient=True, disable=not bar.is_terminal)
            for file, records[file], passes in shown:
                fixed |= {file} if passes else set()
    known = {file: record for file, record in records.items() if record}
    failing, passing = ([r for file, r in known.items() if (file in fixed) is side] for side in (False, True))
    return groups_of(failing, passing), {id(record): file for file, record in known.items()}


def _examined(harness: Harness, file: Path, case: Case, stored: Record | None) -> tuple[Record, bool]:
    """Its record with a diagnosis, and whether it passes. One run does not show that an unstable finding does."""
    case = harness.prepare(case, str(file))
    verdict = examine_as_expected(harness, case, Kind(stored.kind) if stored and stored.kind else None)
    if not verdict.failures:
        title = "; ".join(verdict.reasons) or "It passes"
        record = stored if stored and stored.kind else Record(file.stem, Kind.REPAIRED, title, features=[str(file)])
        return record, verdict.all_passed and record.stable
    if stored and stored.diagnosis and not harness.baseline:
        return stored, False
    fresh = write_up(harness, as_it_is(Problem(harness, case, verdict.failures[0]))).record
    if stored and stored.kind:
        return replace(stored, diagnosis=fresh.diagnosis), False
    return replace(fresh, id=stored.id if stored else file.stem), False


def group_paths(target: Target, paths: list[Path], as_json: bool) -> int:
    groups, files = grouped(target, all_case_files(paths))
    names = [group.first.id for group in groups]
    for place, group in enumerate(groups):
        name = group.first.id + f"-{place}" * (names.index(group.first.id) < place)
        for record in group.records if as_json else ():
            print(json.dumps({"path": str(files[id(record)]), "group": name, "fixed": group.is_fixed}))
        if not as_json:
            print(*map(plain, _lines(group, files)), sep="\n")
    print(f"{counted(len(files), 'finding')} in {counted(len(groups), 'group')}", file=sys.stderr)
    return 0


def _lines(group: Group, files: dict[int, Path]) -> list[str]:
    first, diagnosis = group.first, group.first.diagnosis
    variants = [f"    {record.id} [{record.kind}] {record.title}" for record in group.variants]
    if group.is_fixed:
        return ["These pass on this build, so one fix may be behind them:", f"    {first.id} {first.title}", *variants]
    notes = [f"It first goes wrong in {diagnosis.stage}", diagnosis.limit.rstrip(".")] if diagnosis else []
    notes += [f"Workaround: {trial.edit}" for trial in diagnosis.workarounds[:1]] if diagnosis else []
    heading = f"{first.id} [{first.kind}] {first.title} ({counted(group.hits, 'hit')})"
    return [heading, f"  {'. '.join([*filter(None, notes), str(files[id(first)])])}", *variants]
