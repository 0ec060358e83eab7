"""`deltafuzz suite`."""

import contextlib
import sys
import time
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from pathlib import Path

from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn, TimeElapsedColumn

from fuzzer.backends.harness import Database, Harness
from fuzzer.backends.postgres.harness import PgHarness
from fuzzer.backends.target import Target
from fuzzer.backends.turso.harness import TursoHarness
from fuzzer.case.format import load_case
from fuzzer.case.model import View
from fuzzer.check.files import schema_in, views_in
from fuzzer.check.schema import open_schema
from fuzzer.cli.inputs import chosen_modes, new_folder
from fuzzer.cli.terminal import proven_harness
from fuzzer.engines.base import Engine
from fuzzer.errors import ToolError
from fuzzer.generate.workload import load_workload, query_files, users_sql, workload_folder
from fuzzer.judge.examine import TIMEOUT_SECONDS
from fuzzer.report.files import save_finding
from fuzzer.report.folders import require_fresh, require_writable, write_file, writing
from fuzzer.report.junit import Outcome, write_junit
from fuzzer.report.text import first_line, plain
from fuzzer.resources import CORPUS
from fuzzer.sql.lexer import without_final_order
from fuzzer.suite.copies import MAX_SQLITE_SCALE, Copies, PgCopies, SqliteCopies
from fuzzer.suite.data_sources import AtScale, DataSource, MadeUp
from fuzzer.suite.database import Loaded
from fuzzer.suite.lists import AgainstBaseline, Expectations
from fuzzer.suite.results import NOT_TPC, environment_txt, result_csv
from fuzzer.suite.script import Changes
from fuzzer.suite.trial import PASSED, Result, Trial
from fuzzer.suite.warehouse import MAX_SCALE, Warehouse, recipe_of

DEFAULT_SCALE = 0.01
MIN_SCALE = 0.001


@dataclass(frozen=True)
class SuiteOptions:
    workload: str
    queries: str | None
    only: str | None
    modes: str | None
    scale: float | None
    splits: int
    cycles: int
    timeout: float | None
    keep: bool
    queries_only: bool
    lists: Path | None
    record: bool
    out: Path | None
    junit: Path | None


class _Preparation:
    """Progress bars on a terminal, and prepare.log."""

    def __init__(self, log: Path) -> None:
        self._log, self._began = log, time.monotonic()
        columns = TextColumn("{task.description}", markup=False), BarColumn(), MofNCompleteColumn(), TimeElapsedColumn()
        self.bars = Progress(*columns, console=Console(stderr=True), transient=True, disable=not sys.stderr.isatty())

    def task(self, name: str, total: int | None) -> Callable[[int], None]:
        number = self.bars.add_task(plain(name), total=total)
        return lambda rows: self.bars.advance(number, rows)

    def log(self, line: str) -> None:
        with writing(self._log.parent), self._log.open("a", encoding="utf-8") as log:
            log.write(f"[{time.monotonic() - self._began:7.1f} s] {line}\n")


def run_suite(target: Target, options: SuiteOptions) -> int:
    folder = workload_folder(options.workload)
    name, scale = folder.absolute().name, options.scale or DEFAULT_SCALE
    engine = target.load_engine()
    _require_sense(engine, folder, options)
    if target.baseline is not None and options.record:
        raise ToolError("--baseline takes the place of a list. Drop --record, or drop --baseline.")
    subjects = _subjects(folder, options)
    chosen = _chosen(list(subjects), options.only)
    modes = chosen_modes(engine, options.modes, default_excludes="AUTO")
    loaded = Loaded.of(name, scale, options.keep, options.queries_only)
    target = replace(target, saved_cluster=None if target.dsn else loaded.saved_cluster())
    out = options.out or new_folder()
    require_fresh(out)
    with proven_harness(target, users_sql(options.workload, options.queries), sys.stdout) as harness:
        if isinstance(harness, PgHarness):
            loaded.require_fit(harness.sandbox)
        lists = options.lists or CORPUS / "suite"
        expectations = (
            AgainstBaseline(lists) if harness.baseline else Expectations.load(lists, harness.environment, name)
        )
        timeout = options.timeout or TIMEOUT_SECONDS * max(1.0, scale / DEFAULT_SCALE)
        facts = {"workload": name, "scale": scale if _at_scale(folder) else "a few rows", "splits": options.splits}
        facts |= {"cycles": options.cycles, "timeout": f"{timeout:g} s", "faults": target.faults or "the default"}
        require_writable(out)
        write_file(out / "environment.txt", environment_txt(harness.environment, harness.engine.pin_sql(), facts))
        results: list[Result] = []
        with _data_source(harness, folder, options, loaded, out) as (source, old):
            trial = Trial(
                harness,
                source,
                modes,
                options.cycles,
                timeout,
                load_workload(options.workload) if _at_scale(folder) else None,
                old,
            )
            for query in chosen:
                for result in trial.results(query, subjects[query], f"{name}/{query}"):
                    results.append(result)
                    _report(result, expectations, out, max(map(len, chosen)))
                write_file(out / "result.csv", result_csv(results, expectations))
    broken = [Outcome("canary", "failure", reason)] if (reason := harness.environment.broken_canary) else []
    if options.junit:
        write_junit(options.junit, f"deltafuzz.suite.{name}", [*broken, *(_outcome(r, expectations) for r in results)])
    if options.keep:
        print(f"The data is kept in {f'database {loaded.name}' if target.dsn else loaded.cluster}, for --queries-only.")
    return _conclude(results, expectations, list(subjects), options, out, bool(broken))


def _at_scale(folder: Path) -> bool:
    return (folder / "data.toml").exists()


def _require_sense(engine: Engine, folder: Path, options: SuiteOptions) -> None:
    in_memory = engine.backend != "postgres"
    if in_memory and (options.keep or options.queries_only):
        raise ToolError(f"The data for {engine.name} is loaded anew on each run. Drop --keep and --queries-only.")
    if options.record and not options.lists:
        raise ToolError("--record needs a folder to write the list in. Name it with --lists.")
    largest = MAX_SQLITE_SCALE if in_memory else MAX_SCALE
    if options.scale is not None and not MIN_SCALE <= options.scale <= largest:
        raise ToolError(f"--scale {options.scale:g} is out of range. Choose from {MIN_SCALE} to {largest}.")
    if not _at_scale(folder) and (options.scale or options.keep or options.queries_only or options.splits > 1):
        raise ToolError(
            f"{folder} has no data.toml, so a few rows are made up for each query. "
            "Drop --scale, --splits, --keep and --queries-only."
        )


def _subjects(folder: Path, options: SuiteOptions) -> dict[str, tuple[View, ...]]:
    """Each query as one view, then each stack of views."""
    given = [g.view for file in query_files(folder, options.queries) for g in views_in(file) if g.view]
    subjects: dict[str, tuple[View, ...]] = {v.label: (View("v1", without_final_order(v.query)),) for v in given}
    if not options.queries:
        subjects |= {file.stem: load_case(file).views for file in sorted(folder.glob("stacks/*.sql"))}
    if not subjects:
        raise ToolError(f"{folder} has no queries. Put some in its folder queries/, or name a folder with --queries.")
    return subjects


def _chosen(names: list[str], only: str | None) -> list[str]:
    wanted = [name.strip() for name in only.split(",")] if only else names
    if unknown := [name for name in wanted if name not in names]:
        raise ToolError(f"--only: there is no query '{unknown[0]}'. Choose from: {', '.join(names)}.")
    return [name for name in names if name in wanted]


@contextlib.contextmanager
def _data_source(
    harness: Harness, folder: Path, options: SuiteOptions, loaded: Loaded, out: Path
) -> Iterator[tuple[DataSource, Database | None]]:
    """Also the baseline's database with the same rows."""
    preparation, old = _Preparation(out / "prepare.log"), harness.baseline.subject if harness.baseline else None
    with contextlib.ExitStack() as stack:
        try:
            if _at_scale(folder):
                workload, changes = load_workload(options.workload), Changes(folder / "changes.sql")
                warehouse = Warehouse(workload, recipe_of(workload), out / ".spill")
                stack.callback(warehouse.duck.close)
                with preparation.bars:
                    warehouse.generate(options.scale or DEFAULT_SCALE, options.splits, preparation)
                    copies = stack.enter_context(_copies(harness, warehouse, loaded, preparation))
                    if harness.baseline:  # its server starts from the kept cluster too, unless the data is on --dsn
                        own = replace(loaded, keep=False, reuse=loaded.reuse and harness.owns_server)
                        old = stack.enter_context(_copies(harness.baseline, warehouse, own, preparation)).subject
                source: DataSource = AtScale(copies, warehouse, changes)
            else:
                schema = open_schema(harness, schema_in([folder / "schema.sql"]), [], preparation.log)
                source = MadeUp(harness.subject, harness.plain, stack.enter_context(schema))
        except ToolError as error:
            preparation.log(f"failed: {error}")
            raise ToolError(f"{error} (The log is {out / 'prepare.log'}.)") from None
        preparation.log("ready")
        yield source, old


@contextlib.contextmanager
def _copies(harness: Harness, warehouse: Warehouse, loaded: Loaded, preparation: _Preparation) -> Iterator[Copies]:
    if isinstance(harness, PgHarness):
        with loaded.ready(harness.sandbox, warehouse, preparation):
            yield PgCopies(harness, warehouse, loaded.name)
    else:
        assert isinstance(harness, TursoHarness)
        with contextlib.closing(SqliteCopies(harness, warehouse, preparation)) as copies:
            yield copies


def _report(result: Result, expectations: Expectations, out: Path, width: int) -> None:
    verdict = f"{result.verdict} (known)" if expectations.listed(result) == result.verdict else result.verdict
    notes = [
        " and ".join(result.paths) if result.verdict == PASSED else "",
        first_line(result.detail),
        result.change or "",
    ]
    notes += [f"differs from {', '.join(result.differs_from)}"] if result.failed and result.differs_from else []
    print(
        plain(f"{result.query:<{width}}  {result.mode:<12}  {verdict:<8}  {'; '.join(filter(None, notes))}"), flush=True
    )
    if result.finding:
        folder = save_finding(out / "findings", result.finding)
        print(plain(f"{'':<{width}}  {folder}: {result.finding.record.title}"), flush=True)


def _outcome(result: Result, expectations: Expectations) -> Outcome:
    name, message = f"{result.query} {result.mode}", f"{result.verdict}: {result.detail}"
    if result.verdict == PASSED:
        return Outcome(name, "passed")
    finding = f"findings/{result.finding.record.id}: {result.finding.record.title}" if result.finding else ""
    return Outcome(name, "failure" if expectations.is_news(result) else "skipped", message, finding)


def _conclude(
    results: list[Result],
    expectations: Expectations,
    queries: list[str],
    options: SuiteOptions,
    out: Path,
    broken_canary: bool,
) -> int:
    counts = Counter("failed" if result.failed else result.verdict for result in results)
    print(f"{', '.join(f'{number} {verdict}' for verdict, number in counts.most_common())}. Results are in {out}")
    print(NOT_TPC)
    if not counts[PASSED] and not counts["failed"] and not broken_canary:
        raise ToolError("Nothing was checked: no query both ran and changed, for the reasons given above.")
    if options.record:
        expectations.record(results, queries)
        print(f"Recorded in {expectations.path}")
        return 0
    stale = [f"{r.query} in {r.mode}, now {r.verdict}" for r in results if expectations.is_stale(r)]
    stale += [] if options.queries else [f"{name}, no such query" for name in expectations.unknown_queries(queries)]
    for entry in stale:
        print(plain(f"Stale entry in {expectations.path.name}: {entry}"))
    news = [result for result in results if expectations.is_news(result)]
    for result in news:
        print(plain(f"New: {result.query} in {result.mode}: {result.verdict}"))
    if isinstance(expectations, AgainstBaseline):
        for result in (result for result in results if result.change):
            print(plain(f"{str(result.change).capitalize()}: {result.query} in {result.mode}"))
    elif not expectations.path.exists():
        print(plain(f"There is no list for this release ({expectations.path.name}), so any skip or failure is new."))
        print("To record one, add --lists DIR --record; then give --lists DIR from now on.")
    elif news:
        print("To accept these as known, add --lists DIR --record; then give --lists DIR from now on.")
    return int(bool(news) or broken_canary)
