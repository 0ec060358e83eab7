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
from fuzzer.campaign.corpus import seeds_in
from fuzzer.campaign.line_coverage import read_lines
from fuzzer.campaign.messages import Assignment, Seed
from fuzzer.campaign.pool import Pool, ProcessPool
from fuzzer.campaign.state import Progress, RunFolder
from fuzzer.case.format import load_case
from fuzzer.cli.conclusion import Conclusion, Policy
from fuzzer.cli.display import share, status_line, status_panel
from fuzzer.cli.features import aimable_features, chosen_features
from fuzzer.cli.inputs import chosen_modes, corpus_files, new_folder
from fuzzer.cli.known import controls_for, known_findings
from fuzzer.cli.terminal import banner
from fuzzer.engines.base import Engine
from fuzzer.errors import ToolError, did_you_mean
from fuzzer.generate.aim import Aim
from fuzzer.generate.grammar import Weights, read_weights
from fuzzer.generate.workload import BUILT_IN, load_workload, workload_folder
from fuzzer.judge.verdict import Kind
from fuzzer.report.folders import write_file
from fuzzer.report.junit import write_junit
from fuzzer.report.text import plain
from fuzzer.triage.decisions import load_decisions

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
    modes: str | None
    focus: str | None
    weights: Path | None
    coverage: bool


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
            aim = _aim(target.load_engine(), options)
            known = known_findings(options.known, progress.engine, target.trust)
            policy = Policy(options.fail_on, load_decisions([*options.known, out]), known)
            controls = controls_for(target, options.known, known, options.corpus)
            assignment = Assignment(
                target, progress.workload, progress.queries, "", aim, frozenset(options.without), options.coverage
            )
            seeds, pool = _seeds(options.corpus, progress), _pool(target, options)
            workers = 1 if target.dsn is not None else options.workers or pool.cores
            budget = replace(options.budget, counts=policy.counts)
            coordinator = Coordinator(folder, progress, pool, assignment, workers, budget, known, seeds, controls)
            _watch(coordinator, target)
        except ToolError:
            folder.discard_if_unused()
            raise
    target = replace(target, trust=bool(coordinator.environment and coordinator.environment.exposed))  # for replays
    records = sorted(folder.records.values(), key=lambda r: (Kind(r.kind).severity, r.first_seen_seconds))
    conclusion = Conclusion(out, target, policy, progress, coordinator.summary, records)
    if not progress.counters.checks and not records and not coordinator.withheld and not conclusion.failed:
        raise ToolError("The run ended before it had checked anything. Give it more time.")
    if options.junit:
        write_junit(options.junit, f"deltafuzz.run.{progress.engine}", conclusion.outcomes)
    write_file(out / "summary.md", conclusion.markdown())
    conclusion.print(aim.focus)
    if options.coverage and (times := [n for lines in read_lines(out).values() for n in lines.values()]):
        print(f"Coverage: {share(sum(map(bool, times)), len(times))} of the engine's {len(times)} lines ran")
    print(f"Stopped ({coordinator.stop_reason}); seed {progress.seed}. Everything is in {out}")
    if waiting := coordinator.summary["unshrunk"]:
        print(f"Failures still to shrink: {waiting}. Add --resume --out {shlex.quote(str(out))} to go on.")
    if withheld := len(coordinator.withheld):
        print(f"{withheld} of them could run with a superuser's rights. They stay saved: add --trust.")
    return int(conclusion.failed)


def _aim(engine: Engine, options: RunOptions) -> Aim:
    own = read_weights(options.weights) if options.weights else {}
    try:
        weights = Weights(engine.weights, users=own)
    except ToolError as error:
        raise ToolError(str(error).replace("--weights", str(options.weights), 1)) from None
    modes = tuple(chosen_modes(engine, options.modes)) if options.modes is not None else ()
    options_offered = {option.partition("=")[0] for option in engine.options}
    for table, names in {"modes": set(engine.modes), "options": options_offered}.items():
        if unknown := sorted(own.get(table, {}).keys() - names):
            raise ToolError(f"{options.weights}: [{table}] has no '{unknown[0]}'.{did_you_mean(unknown[0], names)}")
    focus = () if options.focus is None else chosen_features(options.focus, aimable_features(engine, weights))
    return Aim(modes, focus, own)


def _pool(target: Target, options: RunOptions) -> Pool:
    if target.dsn is not None and ((options.workers or 1) > 1 or options.ray):
        raise ToolError(
            "One worker's crash would hit the others on the server of --dsn. Use --workers 1, and no --ray."
        )
    return ProcessPool(target.dsn is not None) if options.ray is None else RayPool(options.ray)


def _seeds(folders: list[Path], progress: Progress) -> list[Seed]:
    files = [file for folder in folders for file in corpus_files(folder)]
    workloads = [load_workload("small"), load_workload(progress.workload, progress.queries)] if files else []
    seeds = [found for file in files if (found := list(seeds_in(load_case(file), workloads)))]
    if files:
        others = "; the others read tables or views that the workload lacks" if len(seeds) < len(files) else ""
        print(f"Seeded from {len(seeds)} of {len(files)} cases{others}")
    return [seed for found in seeds for seed in found]


def _progress(folder: RunFolder, target: Target, options: RunOptions) -> Progress:
    folder_of_workload = workload_folder(options.workload or "tpch")
    built_in = folder_of_workload.parent == BUILT_IN
    workload = folder_of_workload.name if built_in else str(folder_of_workload.absolute())
    queries = options.queries and str(Path(options.queries).absolute())
    stored = folder.progress
    if stored is None:
        seed = secrets.randbelow(10**6) if options.seed is None else options.seed
        return Progress(target.engine_for(None), seed, workload, queries, has_baseline=target.baseline is not None)
    if target.engine and target.engine != stored.engine:
        raise ToolError(f"{folder.path} is a run on {stored.engine}, not {target.engine}. Choose another --out.")
    if stored.has_baseline != (target.baseline is not None):
        advice = "Give the same --baseline again" if stored.has_baseline else "Drop --baseline"
        made = "with" if stored.has_baseline else "without"
        raise ToolError(f"{folder.path} is a run {made} a baseline. {advice}, or choose another --out.")
    if options.workload:
        stored.workload, stored.queries = workload, None
    stored.queries = queries or stored.queries
    return stored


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
