"""The files of a finding's folder."""

import contextlib
import json
from dataclasses import asdict, dataclass, field
from functools import cache
from pathlib import Path

from jinja2 import Environment as Templates
from jinja2 import PackageLoader, StrictUndefined, select_autoescape

from fuzzer.backends.harness import Harness
from fuzzer.backends.session import mode_for
from fuzzer.case.format import render_case
from fuzzer.diagnose.cures import DEFAULTS
from fuzzer.diagnose.model import Diagnosis, Effect
from fuzzer.report import markdown
from fuzzer.report.finding import Finding
from fuzzer.report.folders import write_folder
from fuzzer.report.repro import repro_sql
from fuzzer.report.text import pointed, shown
from fuzzer.report.title import circumstances, constructs, title_of
from fuzzer.report.turso_repro import turso_repros
from fuzzer.triage.signature import REGRESSION, finding_id

FINDING_FORMAT = 1
PASSING = "passing.sql"


@dataclass
class Record:
    """What finding.json holds."""

    id: str
    kind: str
    title: str
    hits: int = 1
    first_seen_seconds: float = 0.0
    stable: bool = True
    engine: str = ""
    engine_version: str = ""
    origin: str = ""  # the workload query that its view was mutated from
    signature: list[str] = field(default_factory=list)
    features: list[str] = field(default_factory=list)
    forms: list[list[str]] = field(default_factory=list)
    baseline: str = ""  # the build that does better, if it was found as a regression against one
    message: str = ""
    columns: list[str] = field(default_factory=list)
    expected: list[list[str]] = field(default_factory=list)
    actual: list[list[str]] = field(default_factory=list)
    diagnosis: Diagnosis | None = None
    probes: int = 0
    shrink_seconds: float = 0.0
    format: int = FINDING_FORMAT

    def to_json(self) -> str:
        return json.dumps(asdict(self), indent=2) + "\n"


@dataclass
class Written:
    """A finding as text, ready to be sent to the process that writes the run folder."""

    record: Record
    files: dict[str, str]

    def write_to(self, folder: Path) -> None:
        write_folder(folder, self.files | {"finding.json": self.record.to_json()})


def save_finding(parent: Path, written: Written) -> Path:
    """Its folder. One that is already there is left as it is; if that tells of another failure, this gets a new ID."""
    folder = parent / written.record.id
    with contextlib.suppress(OSError, ValueError, KeyError, TypeError):
        if json.loads((folder / "finding.json").read_text("utf-8-sig"))["title"] != written.record.title:
            old, new = written.record.id, finding_id(written.record.id, (written.record.title,))
            written.record.id, folder = new, parent / new
            written.files["issue.md"] = written.files["issue.md"].replace(f"`{old}`", f"`{new}`")
    if not folder.exists():
        written.write_to(folder)
    return folder


@cache
def templates() -> Templates:
    loaded = Templates(
        loader=PackageLoader("fuzzer.report"),
        undefined=StrictUndefined,
        autoescape=select_autoescape(["html.j2"]),
        trim_blocks=True,
        keep_trailing_newline=True,
    )
    loaded.filters |= {"text": markdown.text, "fenced": markdown.fenced}
    loaded.globals |= {"table": markdown.table, "text_table": markdown.text_table, "pointed": pointed}
    return loaded


def write_up(harness: Harness, finding: Finding) -> Written:
    case, failure, diagnosis = finding.case, finding.failure, finding.diagnosis
    under_defaults = any(trial.edit == DEFAULTS and trial.effect == Effect.NONE for trial in diagnosis.trials)
    title = title_of(case, failure, finding.features)
    title = f"Planted fault: {title}" if harness.engine.name == "sample" else title
    if harness.engine.backend == "turso":
        repros = turso_repros(harness.engine, case, failure, title)
    else:
        repros = {"repro.sql": repro_sql(harness.engine, case, failure, title, pins=not under_defaults)}
    issue = (
        templates()
        .get_template("issue.md.j2")
        .render(
            title=title,
            finding=finding,
            failure=failure,
            diagnosis=diagnosis,
            repro=repros["repro.sql"],
            environment=harness.environment,
            modes=list(dict.fromkeys(mode_for(harness.engine, case, view) for view in case.all_views)),
            needed=constructs(finding.features) + circumstances(finding.features),
            is_regression=REGRESSION in finding.signature,
        )
    )
    record = Record(
        finding.id,
        str(failure.kind),
        title,
        stable=finding.stable,
        engine=harness.engine.name,
        engine_version=harness.environment.engine_version,
        origin=case.get("origin") or "",
        features=sorted(finding.features),
        forms=[sorted(form) for form in dict.fromkeys(reversed(finding.forms))][::-1],
        baseline=harness.environment.baseline,
        message=failure.message,
        signature=list(finding.signature),
        columns=list(failure.columns),
        expected=[list(map(shown, row)) for row in failure.expected],
        actual=[list(map(shown, row)) for row in failure.actual],
        diagnosis=diagnosis,
    )
    files = {
        "case.sql": render_case(case),
        "original.sql": render_case(finding.original),
        **repros,
        "issue.md": issue,
    }
    if finding.nearest_pass and finding.stable and not finding.nearest_pass.concurrent:
        files[PASSING] = render_case(finding.nearest_pass)
    return Written(record, files)
