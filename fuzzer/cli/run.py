"""`deltafuzz run`."""

import contextlib
import os
import secrets
import shlex
import signal
import sys
import time
from dataclasses import dataclass
from pathlib import Path

from rich.console import Console
from rich.live import Live

from fuzzer.campaign.coordinator import Budget, Coordinator, Fixed, Started, Tick
from fuzzer.campaign.messages import Assignment, Original
from fuzzer.campaign.pool import ProcessPool
from fuzzer.campaign.state import Progress, RunFolder
from fuzzer.case.format import load_case, render_case
from fuzzer.cli.display import status_line, status_panel
from fuzzer.cli.inputs import case_files, new_folder, stored_record
from fuzzer.cli.terminal import banner, plain
from fuzzer.errors import ToolError
from fuzzer.generate.workload import BUILT_IN, load_workload, workload_folder
from fuzzer.judge.verdict import Kind
from fuzzer.report.files import Record
from fuzzer.run.target import Target
from fuzzer.triage.decisions import Decision, load_decisions

LINE_SECONDS = 5


@dataclass(frozen=True)
class RunOptions:
    budget: Budget
    workers: int | None
    seed: int | None
    out: Path | None
    resume: bool
    workload: str | None
    queries: str | None
    known: list[Path]
    fail_on: set[str]
    without: list[str]


def run_campaign(target: Target, options: RunOptions) -> int:
    if options.resume and options.out is None:
        raise ToolError("--resume needs the run's folder. Name it with --out.")
    out = options.out or new_folder()
    if options.workload or (options.queries and not options.resume):
        load_workload(options.workload or "tpch", options.queries)
    with contextlib.closing(RunFolder(out, options.resume)) as folder:
        try:
            progress = _progress(folder, target, options)
            target = target.with_engine(progress.engine)
            target.load_engine()
            decisions = load_decisions([*options.known, out])
            assignment = Assignment(target, progress.workload, progress.queries, without=frozenset(options.without))
            known = _known(options.known, progress.engine)
            coordinator = Coordinator(
                folder, progress, ProcessPool(), assignment, _workers(target, options), options.budget, known
            )
            _watch(coordinator, target)
        except ToolError:
            folder.discard_if_unused()
            raise
    counters = progress.counters
    if not counters.checks and not folder.records:
        raise ToolError("The run ended before it had checked anything. Give it more time.")
    records = sorted(folder.records.values(), key=lambda r: (Kind(r.kind).severity, r.first_seen_seconds))
    _print_findings(records, decisions, out, target)
    print(status_line(coordinator.summary))
    print(f"Stopped ({coordinator.stop_reason}); seed {progress.seed}. Everything is in {out}")
    if waiting := coordinator.summary["unshrunk"]:
        print(f"Failures still to shrink: {waiting}. Add --resume --out {shlex.quote(str(out))} to go on.")
    return int(any(r.kind in options.fail_on and not decisions.get(r.id, Decision()).settled for r in records))


def _workers(target: Target, options: RunOptions) -> int:
    if target.dsn is not None:
        if (options.workers or 1) > 1:
            raise ToolError("One worker's crash would hit the others on the server of --dsn. Use --workers 1.")
        return 1
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return options.workers or cores or 1


def _progress(folder: RunFolder, target: Target, options: RunOptions) -> Progress:
    folder_of_workload = workload_folder(options.workload or "tpch")
    built_in = folder_of_workload.parent == BUILT_IN
    workload = folder_of_workload.name if built_in else str(folder_of_workload.absolute())
    queries = options.queries and str(Path(options.queries).absolute())
    stored = folder.load_progress()
    if stored is None:
        seed = secrets.randbelow(10**6) if options.seed is None else options.seed
        return Progress(target.engine_for(None), seed, workload, queries)
    if target.engine and target.engine != stored.engine:
        raise ToolError(f"{folder.path} is a run on {stored.engine}, not {target.engine}. Choose another --out.")
    if options.workload:
        stored.workload, stored.queries = workload, None
    stored.queries = queries or stored.queries
    return stored


def _known(folders: list[Path], engine: str) -> list[Original]:
    known = []
    for file in (file for folder in folders for file in case_files(folder)):
        case = load_case(file)
        if case.get("engine") in (None, engine):
            identity = str(
                stored_record(file).get("id") or (file.parent.name if file.name == "case.sql" else file.stem)
            )
            known.append(Original(f"known {file}", render_case(case), identity))
    return known


def _watch(coordinator: Coordinator, target: Target) -> None:
    def stop(number: int, _: object) -> None:
        coordinator.stop_reason = "interrupted" if number == signal.SIGINT else "terminated"

    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, stop)
    console, printed = Console(), time.monotonic()
    with (
        Live(console=console, auto_refresh=False, transient=True)
        if sys.stdout.isatty()
        else contextlib.nullcontext() as live
    ):
        for event in coordinator.run():
            match event:
                case Started(environment):
                    print(*banner(environment, target), sep="\n", flush=True)
                case Fixed(finding):
                    print(plain(f"Fixed: known finding {finding} now passes"), flush=True)
                case Tick(summary) if live:
                    live.update(status_panel(summary), refresh=True)
                case Tick(summary) if time.monotonic() - printed >= LINE_SECONDS:
                    printed = time.monotonic()
                    print(status_line(summary), flush=True)


def _print_findings(records: list[Record], decisions: dict[str, Decision], out: Path, target: Target) -> None:
    for record in records:
        path = out / "findings" / record.id
        notes = [f"{record.hits} hit{'s' * (record.hits > 1)}", "" if record.stable else "unstable"]
        notes += [f"from {record.origin}" if "/" in record.origin else "", str(decisions.get(record.id, ""))]
        print(plain(f"{record.id} [{record.kind}] {record.title} ({', '.join(filter(None, notes))})"))
        print(plain(f"    {shlex.join(['deltafuzz', 'replay', str(path), *target.replay_arguments()])}"))
