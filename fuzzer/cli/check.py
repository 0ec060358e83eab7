"""`deltafuzz check` and `deltafuzz matrix`."""

import sys
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache
from itertools import groupby
from pathlib import Path

from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

from fuzzer.backends.harness import Harness
from fuzzer.backends.target import Target
from fuzzer.check.assess import Answer, Assessment, Assessor, read_given
from fuzzer.check.files import GivenView, views_in
from fuzzer.cli.inputs import chosen_modes, new_folder, sql_files
from fuzzer.cli.terminal import banner, proven_harness
from fuzzer.errors import ToolError
from fuzzer.report import markdown
from fuzzer.report.files import save_finding
from fuzzer.report.folders import require_writable, write_file
from fuzzer.report.text import first_line, plain
from fuzzer.resources import GRAMMARS

_STYLES = {Answer.CORRECT: "green", Answer.RECOMPUTED: "yellow", Answer.WRONG: "bold red"}


@dataclass(frozen=True)
class CheckOptions:
    modes: str | None
    checks: int
    seed: int
    out: Path | None
    truncates: bool = True


def check_views(target: Target, schema: Path, paths: list[Path], options: CheckOptions) -> int:
    if (engine := target.load_engine()).backend != "postgres":
        raise ToolError(
            f"check reads a PostgreSQL schema, and {engine.name} does not run in PostgreSQL. "
            f"For the constructs that it supports, run: deltafuzz matrix --engine {engine.name}"
        )
    files = [file for path in paths for file in sql_files(path)] if paths else [schema]
    views = [view for file in files for view in views_in(file, file.resolve() == schema.resolve())]
    modes, out = chosen_modes(engine, options.modes), options.out or new_folder()
    if options.out:
        require_writable(out)
    answers: Counter[Answer] = Counter()
    with proven_harness(target, "the schema and the views") as harness:
        for assessment in _assessments(harness, schema, views, modes, options):
            if assessment.mode == modes[0]:
                print(plain(assessment.view))
            answers[assessment.answer] += 1
            print(plain(f"    {assessment.mode:<12} {_in_words(assessment)}"), flush=True)
            if assessment.finding:
                print(plain(f"    {'':<12} {save_finding(out / 'findings', assessment.finding) / 'repro.sql'}"))
    print(", ".join(f"{answers[answer]} {answer}" for answer in Answer if answers[answer]))
    if answers.keys() == {Answer.UNTESTED}:
        raise ToolError("Nothing was checked, for the reasons given above.")
    return int(Answer.WRONG in answers)


def _assessments(
    harness: Harness, schema: Path, views: list[GivenView], modes: list[str], options: CheckOptions
) -> Iterator[Assessment]:
    tell_once = cache(lambda note: print(plain(f"Note: {note}"), file=sys.stderr))
    catalogue, views = read_given(harness, schema, views, tell_once)
    assessor = Assessor(harness, catalogue, options.checks, options.seed, options.truncates)
    for view in views:
        yield from assessor.assess(view, modes)


def _in_words(assessment: Assessment) -> str:
    opening = {Answer.CORRECT: "correct", Answer.RECOMPUTED: "recomputed in full:"}
    return f"{opening.get(assessment.answer, f'{assessment.answer}:')} {first_line(assessment.detail)}"


def show_matrix(target: Target, options: CheckOptions, as_markdown: bool) -> int:
    folder, out = GRAMMARS / "matrix", options.out or new_folder()
    modes, views = chosen_modes(target.load_engine(), options.modes), views_in(folder / "views.sql", False)
    require_writable(out)
    options = replace(options, truncates=False)  # one bug in TRUNCATE would mark every construct as wrong
    measured = []
    with proven_harness(target, None) as harness, Console(stderr=True).status("") as status:
        for assessment in _assessments(harness, folder / "schema.sql", views, modes, options):
            measured.append(assessment)
            status.update(Text(f"{len(measured)} of {len(views) * len(modes)}: {assessment.view}"))
            if assessment.finding:
                save_finding(out / "findings", assessment.finding)
        title = banner(harness.environment, target)[0].removeprefix("Testing ")
    rows = {view: list(group) for view, group in groupby(measured, lambda assessment: assessment.view)}
    page = _as_markdown(title, modes, rows)
    write_file(out / "matrix.md", page)
    if as_markdown:
        print(page, end="")
    else:
        table = Table("Construct", *modes, title=Text(title), box=box.SIMPLE_HEAD)
        for view, row in rows.items():
            table.add_row(Text(view), *(Text(a.answer, _STYLES.get(a.answer, "")) for a in row))
        Console().print(table)
    print(f"The table is in {out / 'matrix.md'}, with each verdict's reason and repro.", file=sys.stderr)
    return int(any(assessment.answer is Answer.WRONG for assessment in measured))


def _as_markdown(title: str, modes: list[str], rows: dict[str, list[Assessment]]) -> str:
    def cell(assessment: Assessment) -> str:
        if finding := assessment.finding:
            return f"[**wrong**](findings/{finding.record.id}/repro.sql): {markdown.text(assessment.detail)}"
        return markdown.text(_in_words(assessment))

    lines = [["Construct", *modes], ["---"] * (len(modes) + 1)]
    lines += [[markdown.text(view), *map(cell, row)] for view, row in rows.items()]
    return f"# Support as measured: {markdown.text(title)}\n\n{markdown.grid(lines)}\n"
