"""`deltafuzz export`."""

import re
import sys
from pathlib import Path

from fuzzer.backends.harness import fitted_to, lacking
from fuzzer.backends.target import Target, open_harness
from fuzzer.case.format import render_case
from fuzzer.case.model import Case
from fuzzer.cli.group import grouped
from fuzzer.cli.inputs import case_files, one_case_file, stored_record
from fuzzer.cli.terminal import proven_harness
from fuzzer.errors import ToolError
from fuzzer.judge.compare import Unjudged
from fuzzer.judge.examine import examine
from fuzzer.judge.verdict import Kind
from fuzzer.judge.verdict import Subject as Wrong
from fuzzer.report import markdown
from fuzzer.report.files import write_up
from fuzzer.report.finding import as_it_is
from fuzzer.report.folders import require_writable, write_file
from fuzzer.report.pasted import load_any_case
from fuzzer.report.regression import Inexpressible, Subject, comparisons_of, pg_regress_pair, sqllogictest
from fuzzer.report.scenario import scenario_json
from fuzzer.report.text import plain
from fuzzer.shrink.problem import Problem
from fuzzer.sql.multiplicity import counted_query

_STORED = {"sql": "repro.sql", "issue": "issue.md"}
FORMATS = (*_STORED, "regress", "pg_trickle", "slt")


def export_case(target: Target, path: Path, form: str, out: Path | None, whole_group: bool) -> int:
    form = form.strip().lower()
    if form not in FORMATS:
        raise ToolError(f"There is no format '{form}'. Choose from: {', '.join(FORMATS)}.")
    file = one_case_file(path, "export")
    files = _of_group(target, file, form) if whole_group else _of_case(target, file, form)
    if out is None and len(files) == 1:
        print(*files.values(), end="")
        return 0
    paths = {(out or Path()) / name: text for name, text in files.items()}
    if taken := [place for place in paths if place.exists()]:
        raise ToolError(f"{taken[0]} exists. Remove it, or choose another --out.")
    for place, text in paths.items():
        require_writable(place.parent)
        write_file(place, text)
        print(plain(place))
    return 0


def _of_case(target: Target, file: Path, form: str) -> dict[str, str]:
    case = load_any_case(file)
    target = target.with_engine(target.engine_for(case))
    return _report(target, file, case, _STORED[form]) if form in _STORED else _test(target, file, case, form)


def _of_group(target: Target, file: Path, form: str) -> dict[str, str]:
    """One issue, which lists the variants, and a test of each finding in this format."""
    if not stored_record(file):
        raise ToolError(f"{file} is not a finding, so it has no group. Name a finding's folder.")
    beside = [other for other in case_files(file.resolve().parent.parent) if stored_record(other)]
    groups, places = grouped(target, beside)
    group = next(g for g in groups if any(places[id(record)] == file.resolve() for record in g.records))
    issue = _of_case(target, places[id(group.first)], "issue")["issue.md"]
    issue += "\n## Variants\n\nThese probably have the same cause.\n" * bool(group.variants)
    for record in group.variants:
        case = render_case(load_any_case(places[id(record)]))
        issue += f"\n{markdown.text(record.title)} (`{record.id}`):\n\n{markdown.fenced(case, 'sql')}\n"
    files = {"issue.md": issue}
    for record in () if form == "issue" else group.records:
        try:
            tests = _of_case(target, places[id(record)], form)
        except Inexpressible as reason:
            print(plain(f"{record.id} gets a script. {reason}"), file=sys.stderr)
            tests = _of_case(target, places[id(record)], "sql")
        files |= {f"{places[id(record)].parent.name}.sql" if n == "repro.sql" else n: t for n, t in tests.items()}
    return files


def _report(target: Target, file: Path, case: Case, name: str) -> dict[str, str]:
    """A finding has these files already. Any other case must be run, since they tell how it fails."""
    if stored_record(file) and file.with_name(name).exists():
        return {name: file.with_name(name).read_text(encoding="utf-8-sig", errors="replace")}
    with proven_harness(target, "the case") as harness:
        case = harness.prepare(case, str(file))
        verdict = examine(harness, case)
        if not verdict.failures:
            raise ToolError(f"{file} does not fail on {harness.engine.name}, so there is no failure to show.")
        return {name: write_up(harness, as_it_is(Problem(harness, case, verdict.failures[0]))).files[name]}


def _test(target: Target, file: Path, case: Case, form: str) -> dict[str, str]:
    """A test needs only the reference, so the engine need not be installed."""
    engine, record = target.load_engine(), stored_record(file)
    case = fitted_to(engine, case, str(file))
    kind, signature = record.get("kind"), record.get("signature") or [""]
    assert isinstance(signature, list)
    if reason := lacking(engine, case):
        raise ToolError(f"{file}: {reason}.")
    if engine.backend != "postgres":
        raise Inexpressible(form, f"it is a test for PostgreSQL. For {engine.name}, use the format sql")
    if case.concurrent:
        raise Inexpressible(form, "it has one connection, which nothing disturbs, and cannot wait for a scheduler")
    if kind == Kind.REPAIRED:
        raise Inexpressible(form, "the engine mends the view, so a comparison finds nothing")
    if signature[0] in (Wrong.COLUMNS, Wrong.DECLARATIONS, Wrong.TABLE, Wrong.AFFECTED):
        raise Inexpressible(form, f"it compares a view's rows, and what is wrong here is the {signature[0]}")
    if kind == Kind.COUNT and not counted_query(case.all_views[-1].query):
        raise Inexpressible(form, "no query gives the true value of its hidden count")
    name = re.sub(r"\W", "_", str(record.get("id") or file.stem), flags=re.ASCII).lower()[:40]
    with open_harness(Target("sample", "none", None, target.pg_config, target.dsn, target.disposable)) as harness:
        title = plain(record.get("title") or file.stem)
        try:
            comparisons = comparisons_of(harness.plain, case, engine.count_column * (kind == Kind.COUNT))
        except Unjudged as reason:
            raise ToolError(f"{file}: {reason}.") from None
        subject = Subject(engine, case, name, title, str(kind) if kind else None, comparisons)
        if form == "pg_trickle":
            return scenario_json(subject, harness.plain)
    return pg_regress_pair(subject) if form == "regress" else sqllogictest(subject)
