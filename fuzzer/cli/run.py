"""`deltafuzz run`."""

import contextlib
import secrets
import shlex
import signal
import sys
import time
from dataclasses import dataclass, replace
from pathlib import Path

from rich.live import Live

from fuzzer.backends.target import Target
from fuzzer.campaign.cluster import RayPool
from fuzzer.campaign.coordinator import Budget, Coordinator, Fixed, Skipped, Started, Tick
from fuzzer.campaign.corpus import as_seed
from fuzzer.campaign.messages import UNFAMILIAR, Assignment, SavedFailure, Seed
from fuzzer.campaign.pool import Pool, ProcessPool
from fuzzer.campaign.state import Progress, RunFolder, refusal_file
from fuzzer.case.format import load_case, render_case
from fuzzer.cli.display import status_line, status_panel
from fuzzer.cli.inputs import case_files, corpus_files, new_folder, stored_record
from fuzzer.cli.terminal import banner
from fuzzer.errors import ToolError
from fuzzer.features.registry import Feature as F
from fuzzer.generate.workload import BUILT_IN, load_workload, workload_folder
from fuzzer.judge.verdict import Kind
from fuzzer.report.files import Record
from fuzzer.report.junit import Outcome, write_junit
from fuzzer.report.text import plain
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
    corpus: list[Path]
    fail_on: set[str]
    junit: Path | None
    ray: str | None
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
            known = _known(options.known, progress.engine, target.trust)
            seeds, pool = _seeds(options.corpus, progress), _pool(target, options)
            workers = 1 if target.dsn is not None else options.workers or pool.cores
            coordinator = Coordinator(folder, progress, pool, assignment, workers, options.budget, known, seeds)
            _watch(coordinator, target)
        except ToolError:
            folder.discard_if_unused()
            raise
    target = replace(target, trust=bool(coordinator.environment and coordinator.environment.exposed))  # for replays
    counters = progress.counters
    if not counters.checks and not folder.records and not coordinator.withheld:
        raise ToolError("The run ended before it had checked anything. Give it more time.")
    records = sorted(folder.records.values(), key=lambda r: (Kind(r.kind).severity, r.first_seen_seconds))
    # A decision was made about a finding as it was then, so it does not cover one that has become worse.
    was = {original.known_as: original.kind for original in known if original.kind}
    worse = {r.id: was[r.id] for r in records if r.id in was and Kind(r.kind).severity < was[r.id].severity}
    decisions = {identity: decision for identity, decision in decisions.items() if identity not in worse}
    outcomes = [Outcome(f"campaign of {counters.checks} checks", "passed")]
    for r in records:
        is_new = r.kind in options.fail_on and not decisions.get(r.id, Decision()).settled
        command = _replay_command(r, out, target)
        outcomes.append(Outcome(r.id, "failure" if is_new else "skipped", f"[{r.kind}] {r.title}", command))
    unexplained = _unexplained(progress, options.fail_on, {o.name for o in outcomes if o.verdict == "failure"}, records)
    if options.junit:
        write_junit(options.junit, f"deltafuzz.run.{progress.engine}", outcomes + unexplained)
    _print_findings(records, decisions, worse, out, target)
    for outcome in unexplained:
        print(outcome.message)
    _print_refusals(progress, out)
    print(status_line(coordinator.summary))
    print(f"Stopped ({coordinator.stop_reason}); seed {progress.seed}. Everything is in {out}")
    if waiting := coordinator.summary["unshrunk"]:
        print(f"Failures still to shrink: {waiting}. Add --resume --out {shlex.quote(str(out))} to go on.")
    if withheld := len(coordinator.withheld):
        print(f"{withheld} of them could run with a superuser's rights. They stay saved: add --trust.")
    return int(any(outcome.verdict == "failure" for outcome in outcomes + unexplained))


def _unexplained(progress: Progress, fail_on: set[str], new: set[str], records: list[Record]) -> list[Outcome]:
    """A failure for each kind in `fail_on` that was seen, but that no new finding shows."""
    kinds = {*progress.waiting.values(), *progress.dropped} & fail_on - {r.kind for r in records if r.id in new}
    return [
        Outcome(f"unshrunk {kind}", "failure", f"[{kind}] A failure that no finding explains was seen, but not shrunk")
        for kind in Kind
        if kind in kinds
    ]


def _pool(target: Target, options: RunOptions) -> Pool:
    if target.dsn is not None and ((options.workers or 1) > 1 or options.ray):
        raise ToolError(
            "One worker's crash would hit the others on the server of --dsn. Use --workers 1, and no --ray."
        )
    return ProcessPool(target.dsn is not None) if options.ray is None else RayPool(options.ray)


def _seeds(folders: list[Path], progress: Progress) -> list[Seed]:
    files = [file for folder in folders for file in corpus_files(folder)]
    workloads = [load_workload("small"), load_workload(progress.workload, progress.queries)] if files else []
    seeds = [seed for file in files if (seed := as_seed(load_case(file), workloads))]
    if files:
        others = "; the others read tables or views that the workload lacks" if len(seeds) < len(files) else ""
        print(f"Seeded from {len(seeds)} of {len(files)} cases{others}")
    return seeds


def _progress(folder: RunFolder, target: Target, options: RunOptions) -> Progress:
    folder_of_workload = workload_folder(options.workload or "tpch")
    built_in = folder_of_workload.parent == BUILT_IN
    workload = folder_of_workload.name if built_in else str(folder_of_workload.absolute())
    queries = options.queries and str(Path(options.queries).absolute())
    stored = folder.progress
    if stored is None:
        seed = secrets.randbelow(10**6) if options.seed is None else options.seed
        return Progress(target.engine_for(None), seed, workload, queries)
    if target.engine and target.engine != stored.engine:
        raise ToolError(f"{folder.path} is a run on {stored.engine}, not {target.engine}. Choose another --out.")
    if options.workload:
        stored.workload, stored.queries = workload, None
    stored.queries = queries or stored.queries
    return stored


def _known(folders: list[Path], engine: str, trust: bool) -> list[SavedFailure]:
    known = []
    for file in (file for folder in folders for file in case_files(folder)):
        case = load_case(file)
        if case.get("engine") in (None, engine):
            record = stored_record(file)
            identity = str(record.get("id") or (file.parent.name if file.name == "case.sql" else file.stem))
            kind = Kind(str(record["kind"])) if record.get("kind") else None
            known.append(
                SavedFailure(f"known {file}", render_case(case), identity, bool(record.get("stable", True)), kind)
            )
            if case.scheduled and not trust:
                print(plain(f"Known by its ID alone: {identity} uses the scheduler, and is replayed only with --trust"))
    # Two folders may hold one finding, from before and after it became worse.
    worst = {o.known_as: kind for kind in reversed(Kind) for o in known if o.kind is kind}
    return [replace(original, kind=worst.get(original.known_as)) for original in known]


def _watch(coordinator: Coordinator, target: Target) -> None:
    def stop(number: int, _: object) -> None:
        coordinator.stop_reason = "interrupted" if number == signal.SIGINT else "terminated"

    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, stop)
    printed = time.monotonic()
    with Live(auto_refresh=False, transient=True) if sys.stdout.isatty() else contextlib.nullcontext() as live:
        for event in coordinator.run():
            try:
                match event:
                    case Started(environment):
                        print(*banner(environment, target), sep="\n", flush=True)
                    case Fixed(finding):
                        print(plain(f"Fixed: known finding {finding} now passes"), flush=True)
                    case Skipped(finding, reason):
                        print(plain(f"Known finding {finding} was skipped, and stays known: {reason}"), flush=True)
                    case Tick(summary) if live:
                        live.update(status_panel(summary), refresh=True)
                    case Tick(summary) if time.monotonic() - printed >= LINE_SECONDS:
                        printed = time.monotonic()
                        print(status_line(summary), flush=True)
            except BrokenPipeError:
                coordinator.stop_reason = "closed pipe"


def _print_findings(
    records: list[Record], decisions: dict[str, Decision], worse: dict[str, Kind], out: Path, target: Target
) -> None:
    for record in records:
        notes = [f"{record.hits} hit{'s' * (record.hits > 1)}", "" if record.stable else "unstable"]
        notes += [f"from {record.origin}" if "/" in record.origin else "", str(decisions.get(record.id, ""))]
        notes += [f"worse than the known {worse[record.id]}"] if record.id in worse else []
        print(plain(f"{record.id} [{record.kind}] {record.title} ({', '.join(filter(None, notes))})"))
        print(plain(f"    {_replay_command(record, out, target)}"))


def _print_refusals(progress: Progress, out: Path) -> None:
    refusals = {name.removeprefix(UNFAMILIAR): n for name, n in progress.tallies.items() if name.startswith(UNFAMILIAR)}
    if refusals:
        print("These read as deliberate refusals, and are no findings. Judge each by its case:")
    for message, views in sorted(refusals.items()):
        print(plain(f"    {refusal_file(out, message)}: {message} ({views} view{'s' * (views > 1)})"))


def _replay_command(record: Record, out: Path, target: Target) -> str:
    trust = ["--trust"] * (target.trust or F.CHANGE_SCHEDULER in record.features)
    return shlex.join(["deltafuzz", "replay", str(out / "findings" / record.id), *target.replay_arguments(), *trust])
