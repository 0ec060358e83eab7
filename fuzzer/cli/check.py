"""`deltafuzz check` and `deltafuzz matrix`."""

import sys
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path

from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

from fuzzer.backends.harness import Harness
from fuzzer.backends.target import Target
from fuzzer.check.assess import Answer, Assessment, Assessor
from fuzzer.check.extract import Extract
from fuzzer.check.files import Given, holds_no_view, schema_in, views_in
from fuzzer.check.results import Results
from fuzzer.check.schema import open_schema
from fuzzer.cli.inputs import chosen_modes, new_folder
from fuzzer.cli.servers import Servers
from fuzzer.cli.terminal import banner
from fuzzer.errors import ToolError
from fuzzer.findings.resolver import Resolver
from fuzzer.report.folders import require_writable, write_file
from fuzzer.report.junit import write_junit
from fuzzer.report.text import plain
from fuzzer.resources import GRAMMARS

VIEWS_PER_SERVER = 2
_STYLES = {Answer.CORRECT: "green", Answer.RECOMPUTED: "yellow", Answer.WRONG: "bold red"}


@dataclass(frozen=True)
class CheckOptions:
    modes: str | None
    checks: int
    seed: int
    out: Path | None
    as_markdown: bool = False
    as_json: bool = False
    junit: Path | None = None
    truncates: bool = True


def check_views(target: Target, schemas: list[Path], paths: list[Path], options: CheckOptions) -> int:
    if (engine := target.load_engine()).backend != "postgres":
        raise ToolError(
            f"check reads a PostgreSQL schema, and {engine.name} does not run in PostgreSQL. "
            f"For the constructs that it supports, run: deltafuzz matrix --engine {engine.name}"
        )
    if options.as_json and options.as_markdown:
        raise ToolError("--json and --markdown both go to standard output. Give one of them.")
    others = [path for path in dict.fromkeys(paths) if path.resolve() not in map(Path.resolve, schemas)]
    schema, views = schema_in(schemas), [given for path in others for given in views_in(path)]
    chosen_modes(engine, options.modes)
    for folder in filter(None, (options.out, options.junit and options.junit.parent)):
        require_writable(folder)
    with Servers(target, "the schema and the views") as servers:
        results = Results(_title(servers, target), options.out or new_folder())
        extracts = _extracts(servers.first, schema, views, with_own=len(others) < len(set(paths)) or not paths)
        if not extracts:
            raise holds_no_view((paths or schemas)[0])
        for row in _assessments(servers, extracts, options):
            results.add(row)
            if not options.as_markdown:
                print(*(results.as_json(row) if options.as_json else results.as_text(row)), sep="\n", flush=True)
    if options.as_markdown:
        print(results.as_markdown("View"), end="")
    if options.junit:
        write_junit(options.junit, "deltafuzz.check", results.outcomes())
    answers = Counter(assessment.answer for row in results.rows for assessment in row)
    totals = ", ".join(f"{answers[answer]} {answer}" for answer in Answer if answers[answer])
    print(totals, file=sys.stderr if options.as_json or options.as_markdown else sys.stdout)
    if answers.keys() == {Answer.UNTESTED}:
        raise ToolError("Nothing was checked, for the reasons given above.")
    return int(Answer.WRONG in answers)


def _title(servers: Servers, target: Target) -> str:
    return banner(servers.first.environment, target)[0].removeprefix("Testing ")


def _extracts(harness: Harness, schema: list[Given], views: list[Given], with_own: bool) -> list[Extract]:
    def tell(note: str) -> None:
        print(plain(f"Note: {note}"), file=sys.stderr)

    with open_schema(harness, schema, views, tell, with_own) as opened:
        return opened.extracts()


def _assessments(servers: Servers, extracts: list[Extract], options: CheckOptions) -> Iterator[list[Assessment]]:
    """Each view's, in order. Without --modes, a view whose owner gave it a mode is checked in that one."""
    engine, first = servers.first.engine, Resolver(servers.first)
    resolver_on = cache(first.beside)
    status, done = Console(stderr=True).status(""), list[Extract]()

    def assessed(harness: Harness, extract: Extract) -> list[Assessment]:
        status.update(Text(f"{len(done)} of {len(extracts)} views are checked; now {plain(extract.label)}"))
        own = [view.mode for view in extract.views[-1:] if view.mode in engine.modes and not options.modes]
        assessor = Assessor(resolver_on(harness), extract, options.checks, options.seed, options.truncates)
        row = [assessor.assess(mode) for mode in [*filter(None, own)] or chosen_modes(engine, options.modes)]
        done.append(extract)
        return row

    with status:
        for row in servers.map(assessed, extracts, VIEWS_PER_SERVER):
            status.stop()  # so that what the caller prints is not drawn over
            yield row
            status.start()


def show_matrix(target: Target, options: CheckOptions) -> int:
    folder, out = GRAMMARS / "matrix", options.out or new_folder()
    modes = chosen_modes(target.load_engine(), options.modes)
    require_writable(out)
    options = replace(options, truncates=False)  # one bug in TRUNCATE would mark every construct as wrong
    with Servers(target, None) as servers:
        results = Results(_title(servers, target), out)
        extracts = _extracts(servers.first, schema_in([folder / "schema.sql"]), views_in(folder / "views.sql"), False)
        for row in _assessments(servers, extracts, options):
            results.add(row)
    page = results.as_markdown("Construct")
    write_file(out / "matrix.md", page)
    if options.as_markdown:
        print(page, end="")
    else:
        table = Table("Construct", *modes, title=Text(results.title), box=box.SIMPLE_HEAD)
        for row in results.rows:
            table.add_row(Text(row[0].view), *(Text(a.answer, _STYLES.get(a.answer, "")) for a in row))
        Console().print(table)
    print(f"The table is in {out / 'matrix.md'}, with each verdict's reason and repro.", file=sys.stderr)
    return int(any(assessment.answer is Answer.WRONG for row in results.rows for assessment in row))
