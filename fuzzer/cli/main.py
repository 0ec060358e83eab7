"""The commands and their options. Each command's work is in a module of its own, loaded only when it runs."""

import io
import logging
import os
import signal
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from fuzzer.cli.config import DEFAULT_FILE, load_defaults
from fuzzer.cli.options import (
    Checks,
    FailOn,
    Json,
    Junit,
    Markdown,
    Modes,
    Out,
    Queries,
    Seed,
    Workload,
    against_a_baseline,
    on_a_server,
    parse_duration,
    parse_kinds,
)
from fuzzer.errors import ToolError

if TYPE_CHECKING:
    from fuzzer.backends.target import Target

app = typer.Typer(
    help="Find bugs in engines that maintain SQL views incrementally. "
    "Exit status: 0 clean, 1 findings, 2 deltafuzz could not do its job.",
    no_args_is_help=True,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)


def _print_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        print(f"deltafuzz {version('deltafuzz')}")
        raise typer.Exit


@app.callback()
def configure(
    context: typer.Context,
    config: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Options from here. Default: ./deltafuzz.toml, if it exists.")
    ] = None,
    version: Annotated[
        bool, typer.Option("--version", callback=_print_version, is_eager=True, help="Print it.")
    ] = False,
) -> None:
    if config or DEFAULT_FILE.exists():
        context.default_map = load_defaults(config or DEFAULT_FILE, context.command.commands)  # type: ignore[attr-defined]


@app.command()
@against_a_baseline
def run(
    target: Target,
    time: Annotated[
        str | None, typer.Option(metavar="10m", help="Stop after this long. Default: until interrupted.")
    ] = None,
    cases: Annotated[int | None, typer.Option(min=1, metavar="N", help="Stop after this many cases.")] = None,
    max_findings: Annotated[
        int | None, typer.Option(min=1, metavar="N", help="Stop after this many findings that would exit 1.")
    ] = None,
    workers: Annotated[int | None, typer.Option(min=1, metavar="N", help="Default: one for each core.")] = None,
    seed: Annotated[int | None, typer.Option(metavar="N", help="Default: a random one.")] = None,
    out: Annotated[
        Path | None, typer.Option(metavar="DIR", help="The run folder. Default: a new one under runs/.")
    ] = None,
    resume: Annotated[bool, typer.Option("--resume", help="Carry on the run in --out.")] = False,
    workload: Workload = None,
    queries: Queries = None,
    modes: Modes = None,
    focus: Annotated[
        str | None, typer.Option(metavar="FEATURE,...", help="Aim each case at one of these. `features` lists them.")
    ] = None,
    weights: Annotated[
        Path | None, typer.Option(metavar="FILE", help="TOML that overrides the generator's weights.")
    ] = None,
    known: Annotated[
        list[Path] | None, typer.Option(metavar="DIR", help="Findings to steer around, and not report again.")
    ] = None,
    corpus: Annotated[
        list[Path] | None, typer.Option(metavar="DIR", help="An earlier run, or cases, whose queries to start from.")
    ] = None,
    coverage: Annotated[
        bool, typer.Option("--coverage", help="Write coverage.lcov: the lines that ran, of an instrumented build.")
    ] = False,
    fail_on: FailOn = "all",
    junit: Junit = None,
    ray: Annotated[str | None, typer.Option(metavar="ADDRESS", help="Run the workers on this Ray cluster.")] = None,
    without: Annotated[
        list[str] | None, typer.Option(hidden=True, help="feedback or steering; for the ablation.")
    ] = None,
) -> int:
    """Run a campaign: generate cases, and shrink each new failure into a finding."""
    from fuzzer.campaign.forkserver import start_forkserver

    if ray is None:
        start_forkserver()
    from fuzzer.campaign.coordinator import Budget
    from fuzzer.cli.run import RunOptions, run_campaign

    budget = Budget(parse_duration(time) if time is not None else None, cases, max_findings)
    options = RunOptions(
        budget,
        workers,
        seed,
        out,
        resume,
        workload,
        queries,
        known or [],
        corpus or [],
        parse_kinds(fail_on),
        junit,
        ray,
        without or [],
        modes,
        focus,
        weights,
        coverage,
    )
    return run_campaign(target, options)


@app.command()
@against_a_baseline
def replay(
    target: Target,
    paths: Annotated[
        list[Path], typer.Argument(metavar="PATH...", help="Case files, or folders of cases or findings.")
    ],
    as_json: Json = False,
    fail_on: FailOn = "all",
    junit: Junit = None,
    bisect: Annotated[
        bool,
        typer.Option("--bisect", help="Exit as `git bisect run` expects, to find the commit that brought the bug."),
    ] = False,
    bisect_fix: Annotated[bool, typer.Option("--bisect-fix", help="The same, for the commit that fixed it.")] = False,
    repeat: Annotated[
        int, typer.Option(min=1, metavar="N", help="Run each case this often, and count its failures.")
    ] = 1,
) -> int:
    """Run stored cases, and say which pass and which fail."""
    from fuzzer.cli.replay import bisect_step, replay_paths

    if bisect or bisect_fix:
        return bisect_step(target, paths, as_json, parse_kinds(fail_on), bisect_fix, repeat)
    return replay_paths(target, paths, as_json, parse_kinds(fail_on), junit, repeat)


@app.command()
@against_a_baseline
def shrink(
    target: Target,
    case: Annotated[Path, typer.Argument(metavar="CASE", help="A case file that fails.")],
    out: Annotated[Path, typer.Option(metavar="DIR", help="The finding's folder is made in here.")],
    every: Annotated[bool, typer.Option("--all", help="Go on to any other bugs that the case holds.")] = False,
) -> int:
    """Reduce a failing case to a minimal one, and write it up as a finding."""
    from fuzzer.cli.shrink import shrink_file

    return shrink_file(target, case, out, every)


@app.command()
@against_a_baseline
def group(
    target: Target,
    paths: Annotated[list[Path], typer.Argument(metavar="PATH...", help="Runs, folders of findings, or case files.")],
    as_json: Json = False,
) -> int:
    """Group findings by their likely cause, the most harmful first."""
    from fuzzer.cli.group import group_paths

    return group_paths(target, paths, as_json)


@app.command()
@on_a_server
def shell(
    target: Target, path: Annotated[Path, typer.Argument(metavar="FINDING", help="Or a case file that fails.")]
) -> int:
    """Leave a live server at a finding's failing statement, for psql and a debugger."""
    from fuzzer.cli.shell import open_shell

    return open_shell(target, path)


@app.command()
@against_a_baseline
def suite(
    target: Target,
    workload: Workload = None,
    queries: Queries = None,
    only: Annotated[str | None, typer.Option(metavar="NAME,...", help="Only these queries, such as q01,q06.")] = None,
    modes: Modes = None,
    scale: Annotated[float | None, typer.Option(metavar="0.01", help="The scale factor.")] = None,
    splits: Annotated[int, typer.Option(min=1, metavar="N", help="Generate each large table in this many parts.")] = 1,
    cycles: Annotated[int, typer.Option(min=1, metavar="N", help="Rounds of RF1, RF2 and RF3; many, for churn.")] = 3,
    timeout: Annotated[
        str | None, typer.Option(metavar="10s", help="For one statement. Default: 10s, times the scale over 0.01.")
    ] = None,
    keep: Annotated[bool, typer.Option("--keep", help="Leave the loaded data.")] = False,
    queries_only: Annotated[bool, typer.Option("--queries-only", help="Run on the data that --keep left.")] = False,
    lists: Annotated[
        Path | None, typer.Option(metavar="DIR", help="The lists of known skips and failures. Default: those built in.")
    ] = None,
    record: Annotated[bool, typer.Option("--record", help="Write this run's skips and failures to --lists.")] = False,
    out: Out = None,
    junit: Junit = None,
) -> int:
    """Run a workload's queries through fixed changes, and fail on any new skip or failure."""
    from fuzzer.cli.suite import SuiteOptions, run_suite

    seconds = parse_duration(timeout, "--timeout") if timeout is not None else None
    return run_suite(
        target,
        SuiteOptions(
            workload or "tpch",
            queries,
            only,
            modes,
            scale,
            splits,
            cycles,
            seconds,
            keep,
            queries_only,
            lists,
            record,
            out,
            junit,
        ),
    )


@app.command()
@on_a_server
def check(
    target: Target,
    schema: Annotated[
        list[Path], typer.Option(metavar="PATH", help="A file or folder, dumped or typed. Repeat it to load several.")
    ],
    views: Annotated[
        list[Path] | None,
        typer.Argument(
            metavar="VIEWS...", help="Files or folders of views, or dbt's target/. Default: the schema's own."
        ),
    ] = None,
    modes: Modes = None,
    checks: Checks = 60,
    seed: Seed = 0,
    out: Out = None,
    markdown: Markdown = False,
    as_json: Json = False,
    junit: Junit = None,
) -> int:
    """Say whether the engine maintains your own views, and does so correctly."""
    from fuzzer.cli.check import CheckOptions, check_views

    return check_views(target, schema, views or [], CheckOptions(modes, checks, seed, out, markdown, as_json, junit))


@app.command()
@on_a_server
def matrix(
    target: Target,
    markdown: Markdown = False,
    modes: Modes = None,
    checks: Checks = 30,
    seed: Seed = 0,
    out: Out = None,
) -> int:
    """Measure which SQL constructs the engine supports in each mode."""
    from fuzzer.cli.check import CheckOptions, show_matrix

    return show_matrix(target, CheckOptions(modes, checks, seed, out, markdown))


@app.command()
@on_a_server
def export(
    target: Target,
    path: Annotated[Path, typer.Argument(metavar="PATH", help="A finding's folder, or a case file.")],
    form: Annotated[
        str, typer.Option("--format", metavar="sql|issue|regress|pg_trickle|slt", help="Its reader's.")
    ] = "sql",
    out: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Default: standard output; for regress, the current folder.")
    ] = None,
    whole_group: Annotated[
        bool, typer.Option("--group", help="With the findings beside it that share its cause: one issue, all tests.")
    ] = False,
) -> int:
    """Write a repro as a script, a bug report or a regression test."""
    from fuzzer.cli.export import export_case

    return export_case(target, path, form, out, whole_group)


@app.command()
def features(
    engine: Annotated[
        str | None, typer.Option(metavar="NAME", help="Include this engine's modes and settings.")
    ] = None,
) -> None:
    """List the features that `run --focus` takes."""
    from fuzzer.cli.features import list_features

    list_features(engine)


@app.command()
def status(folder: Annotated[Path, typer.Argument(metavar="DIR", help="A run's folder.")]) -> None:
    """Show how a campaign is getting on."""
    from fuzzer.cli.watch import show_status

    show_status(folder)


@app.command()
def report(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="A run's folder.")],
    out: Annotated[Path | None, typer.Option(metavar="FILE", help="Default: report.html in that folder.")] = None,
) -> None:
    """Write a campaign up as one HTML page."""
    from fuzzer.cli.watch import write_report

    write_report(folder, out)


@app.command()
@on_a_server
def cmin(
    target: Target,
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="A run's folder, or a folder of passing cases.")],
    out: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Default: beside the corpus, with -min added.")
    ] = None,
) -> int:
    """Copy the fewest cases of a corpus that cover as much as all of it."""
    from fuzzer.cli.cmin import reduce_corpus

    return reduce_corpus(target, folder, out)


def main() -> None:
    # Unwinding, rather than dying, removes our databases and roles from a user's server.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # a case's text may not fit the terminal's encoding
    warnings = logging.StreamHandler()
    warnings.setFormatter(logging.Formatter("deltafuzz: warning: %(message)s"))
    logging.getLogger("fuzzer").addHandler(warnings)
    try:
        status = _exit_status()
        for stream in filter(None, (sys.stdout, sys.stderr)):
            stream.flush()
    except BrokenPipeError:
        for descriptor in (1, 2):  # or Python fails to flush them again as it exits
            os.dup2(os.open(os.devnull, os.O_WRONLY), descriptor)
        status = 128 + signal.SIGPIPE
    sys.exit(status)


def _exit_status() -> int | str | None:
    try:
        app()
        return 0
    except SystemExit as ending:
        if isinstance(ending.__context__, BrokenPipeError):  # typer and rich both exit 1, which here means findings
            raise ending.__context__ from None
        return ending.code
    except BrokenPipeError:
        raise
    except ToolError as error:
        print(f"deltafuzz: {error}", file=sys.stderr)
    except Exception:
        sys.excepthook(*sys.exc_info())
        print("deltafuzz: this is a bug in deltafuzz, not a finding. Please report it.", file=sys.stderr)
    return 2
