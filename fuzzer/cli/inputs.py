"""Finding the files, folders and modes that the user means."""

import secrets
import time
from dataclasses import asdict
from pathlib import Path

from fuzzer.backends.target import Target
from fuzzer.campaign.stored import load_record
from fuzzer.case.model import Case
from fuzzer.engines.base import Engine
from fuzzer.errors import ToolError
from fuzzer.report.files import Record
from fuzzer.report.pasted import load_any_case

# In a run folder these hold cases that are not findings.
_NOT_FINDINGS = {"changes", "corpus", "corpus-min", "dialect-gaps", "refusals", "unconfirmed"}


def case_files(path: Path) -> list[Path]:
    """A file; a finding's case; a run's findings; or else every case under a folder."""
    if not path.is_dir():
        return [path]
    if (path / "finding.json").exists() or ((path / "case.sql").exists() and (path / "repro.sql").exists()):
        return [path / "case.sql"]
    is_run = (path / "summary.json").exists()
    try:
        entries = sorted(entry for entry in path.iterdir() if not entry.name.startswith("."))
    except OSError as error:
        raise ToolError(f"{path}: cannot be read: {error.strerror}. Check the path.") from error
    wanted = [e for e in entries if (e.is_dir() and not e.is_symlink()) or e.suffix.lower() == ".sql"]
    return [file for entry in wanted if not (is_run and entry.name in _NOT_FINDINGS) for file in case_files(entry)]


def all_case_files(paths: list[Path]) -> list[Path]:
    files = list(dict.fromkeys(file for path in paths for file in case_files(path)))
    if not files:
        raise ToolError(f"There is no case file in {', '.join(map(str, paths))}. Case files end in .sql.")
    for file in files:
        stored_record(file)  # a damaged one is named before any work
    return files


def one_case_file(path: Path, command: str) -> Path:
    files = case_files(path)
    if len(files) != 1:
        raise ToolError(f"{path} holds {len(files)} cases, and {command} takes one. Name a case file or a finding.")
    return files[0]


def corpus_folder(folder: Path) -> Path:
    return folder / "corpus" if (folder / "summary.json").exists() else folder


def corpus_files(folder: Path) -> list[Path]:
    """A run's corpus, or else every case under a folder."""
    corpus = corpus_folder(folder)
    if not corpus.is_dir() or not (files := case_files(corpus)):
        raise ToolError(f"There is no case file in {corpus}. Name a run's folder, or a folder of cases.")
    return files


def cases_by_engine(target: Target, files: list[Path]) -> dict[str, list[tuple[Path, Case]]]:
    grouped: dict[str, list[tuple[Path, Case]]] = {}
    for file in files:
        case = load_any_case(file)
        grouped.setdefault(target.engine_for(case), []).append((file, case))
    return grouped


def record_beside(case_file: Path) -> Record | None:
    """The finding.json of a finding's case; None for any other case."""
    path = case_file.with_name("finding.json")
    return load_record(path, id_suffices=True) if case_file.name == "case.sql" and path.exists() else None


def stored_record(case_file: Path) -> dict[str, object]:
    return asdict(record) if (record := record_beside(case_file)) else {}


def new_folder() -> Path:
    return Path("runs") / f"{time.strftime('%Y%m%d-%H%M%S')}-{secrets.token_hex(2)}"


def chosen_modes(engine: Engine, choice: str | None, default_excludes: str = "") -> list[str]:
    if choice is None:
        return [mode for mode in engine.modes if mode != default_excludes]
    modes = list(dict.fromkeys(name.strip().upper() for name in choice.split(",")))
    if unknown := [mode for mode in modes if mode not in engine.modes]:
        raise ToolError(f"--modes: {engine.name} has no mode '{unknown[0]}'. Choose from: {', '.join(engine.modes)}.")
    return modes
