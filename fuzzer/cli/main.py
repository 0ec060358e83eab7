"""The commands and their options. Each command's work is in a module of its own, loaded only when it runs."""

import io
import signal
import sys
from pathlib import Path
from typing import Annotated

import typer

from fuzzer.cli.options import Disposable, Dsn, Engine, Extension, FailOn, Faults, PgConfig, parse_duration, parse_kinds
from fuzzer.errors import ToolError

app = typer.Typer(
    help="Find bugs in engines that maintain SQL views incrementally. "
    "Exit status: 0 clean, 1 findings, 2 deltafuzz could not do its job.",
    no_args_is_help=True,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)


@app.command()
def run(
    time: Annotated[
        str | None, typer.Option(metavar="10m", help="Stop after this long. Default: until interrupted.")
    ] = None,
    cases: Annotated[int | None, typer.Option(min=1, metavar="N", help="Stop after this many cases.")] = None,
    workers: Annotated[int | None, typer.Option(min=1, metavar="N", help="Default: one for each core.")] = None,
    seed: Annotated[int | None, typer.Option(metavar="N", help="Default: a random one.")] = None,
    out: Annotated[
        Path | None, typer.Option(metavar="DIR", help="The run folder. Default: a new one under runs/.")
    ] = None,
    resume: Annotated[bool, typer.Option("--resume", help="Carry on the run in --out.")] = False,
    workload: Annotated[
        str | None, typer.Option(metavar="NAME|DIR", help="The queries to mutate. Default: tpch.")
    ] = None,
    known: Annotated[
        list[Path] | None, typer.Option(metavar="DIR", help="Findings to steer around, and not report again.")
    ] = None,
    fail_on: FailOn = "all",
    engine: Engine = None,
    faults: Faults = None,
    extension: Extension = None,
    pg_config: PgConfig = None,
    dsn: Dsn = None,
    disposable: Disposable = False,
    without: Annotated[
        list[str] | None, typer.Option(hidden=True, help="feedback or steering; for the ablation.")
    ] = None,
) -> None:
    """Run a campaign: generate cases, and shrink each new failure into a finding."""
    from fuzzer.campaign.coordinator import Budget
    from fuzzer.cli.run import RunOptions, run_campaign
    from fuzzer.run.target import Target

    budget = Budget(parse_duration(time) if time is not None else None, cases)
    options = RunOptions(budget, workers, seed, out, resume, workload, known or [], parse_kinds(fail_on), without or [])
    raise typer.Exit(run_campaign(Target(engine, faults, extension, pg_config, dsn, disposable), options))


@app.command()
def replay(
    paths: Annotated[
        list[Path], typer.Argument(metavar="PATH...", help="Case files, or folders of cases or findings.")
    ],
    as_json: Annotated[bool, typer.Option("--json", help="One JSON object a line.")] = False,
    fail_on: FailOn = "all",
    engine: Engine = None,
    faults: Faults = None,
    extension: Extension = None,
    pg_config: PgConfig = None,
    dsn: Dsn = None,
    disposable: Disposable = False,
) -> None:
    """Run stored cases, and say which pass and which fail."""
    from fuzzer.cli.replay import replay_paths
    from fuzzer.run.target import Target

    target = Target(engine, faults, extension, pg_config, dsn, disposable)
    raise typer.Exit(replay_paths(target, paths, as_json, parse_kinds(fail_on)))


@app.command()
def shrink(
    case: Annotated[Path, typer.Argument(metavar="CASE", help="A case file that fails.")],
    out: Annotated[Path, typer.Option(metavar="DIR", help="The finding's folder is made in here.")],
    every: Annotated[bool, typer.Option("--all", help="Go on to any other bugs that the case holds.")] = False,
    engine: Engine = None,
    faults: Faults = None,
    extension: Extension = None,
    pg_config: PgConfig = None,
    dsn: Dsn = None,
    disposable: Disposable = False,
) -> None:
    """Reduce a failing case to a minimal one, and write it up as a finding."""
    from fuzzer.cli.shrink import shrink_file
    from fuzzer.run.target import Target

    raise typer.Exit(shrink_file(Target(engine, faults, extension, pg_config, dsn, disposable), case, out, every))


def main() -> None:
    # Unwinding, rather than dying, removes our databases and roles from a user's server.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # a case's text may not fit the terminal's encoding
    try:
        app()
    except ToolError as error:
        print(f"deltafuzz: {error}", file=sys.stderr)
        sys.exit(2)
    except Exception:
        sys.excepthook(*sys.exc_info())
        print("deltafuzz: this is a bug in deltafuzz, not a finding. Please report it.", file=sys.stderr)
        sys.exit(2)
