"""What a campaign is given to start from: known findings, and cases that passed before."""

from dataclasses import replace
from itertools import zip_longest
from pathlib import Path

from fuzzer.backends.target import Target
from fuzzer.campaign.messages import Control, SavedFailure
from fuzzer.case.format import load_case, render_case
from fuzzer.cli.inputs import case_files, corpus_files, record_beside
from fuzzer.judge.canary import TRIVIAL
from fuzzer.judge.verdict import Kind
from fuzzer.report.files import PASSING
from fuzzer.report.text import plain
from fuzzer.resources import CORPUS

PASSES_ON = "passes-on.txt"  # in an engine's shipped corpus: the release on which all of it passes


def known_findings(folders: list[Path], engine: str, trust: bool) -> list[SavedFailure]:
    known = []
    for file in (file for folder in folders for file in case_files(folder)):
        case = load_case(file)
        if case.get("engine") in (None, engine):
            record = record_beside(file)
            identity = (record and record.id) or (file.parent.name if file.name == "case.sql" else file.stem)
            kind, stable = Kind(record.kind) if record and record.kind else None, not record or record.stable
            known.append(SavedFailure(f"known {file}", render_case(case), identity, stable, kind, record=record))
            if case.scheduled and not trust:
                print(plain(f"Known by its ID alone: {identity} uses the scheduler, and is replayed only with --trust"))
    # Two folders may hold one finding, from before and after it became worse.
    worst = {o.known_as: kind for kind in reversed(Kind) for o in known if o.kind is kind}
    return [replace(original, kind=worst.get(original.known_as)) for original in known]


def controls_for(
    target: Target, known_folders: list[Path], known: list[SavedFailure], corpora: list[Path]
) -> list[Control]:
    """In the order in which they are replayed. Without a baseline, only what is known to have passed is a control."""
    engine, is_gate = target.engine_for(None), target.baseline is not None

    def loaded(files: list[Path], is_nearest: bool = False) -> list[Control]:
        cases = ((file, load_case(file)) for file in dict.fromkeys(files))
        own = ((file, case) for file, case in cases if case.get("engine") in (None, engine))
        return [Control(str(file), render_case(case), is_nearest=is_nearest) for file, case in own]

    beside = (file.with_name(PASSING) for folder in known_folders for file in case_files(folder) if record_beside(file))
    runs = [folder for folder in known_folders if (folder / "summary.json").exists() and (folder / "corpus").is_dir()]
    users = [file for folder in runs for file in case_files(folder / "corpus")]
    users += [file for folder in corpora if is_gate for file in corpus_files(folder)]
    nearest, shipped = loaded([file for file in beside if file.exists()], is_nearest=True), _shipped(engine)
    if is_gate:
        canary = Control("the canary", render_case(TRIVIAL), shipped=True)
        return [*nearest, canary, *_in_turn(shipped, loaded(users))]
    releases = {saved.record.engine_version for saved in known if saved.record}
    passed_there = shipped and (CORPUS / engine / PASSES_ON).read_text().strip() in releases
    return [*nearest, *loaded(users), *(shipped if passed_there else [])]


def _shipped(engine: str) -> list[Control]:
    files = sorted((CORPUS / engine).glob("*.sql"))
    return [Control(f"corpus/{engine}/{file.name}", file.read_text("utf-8"), shipped=True) for file in files]


def _in_turn(first: list[Control], second: list[Control]) -> list[Control]:
    """So that a short gate gets to the start of both."""
    return [control for pair in zip_longest(first, second) for control in pair if control]
