"""Writing files and finding folders whole or not at all."""

import contextlib
import errno
import os
import shutil
import tempfile
from collections.abc import Iterator
from pathlib import Path

from fuzzer.errors import ToolError

STAGING_PREFIX = ".writing-"


@contextlib.contextmanager
def writing(path: Path) -> Iterator[None]:
    """Turns the ways in which writing under `path` can fail into a message."""
    try:
        yield
    except OSError as error:
        advice = "Choose another place."
        if error.errno in (errno.ENOSPC, errno.EDQUOT):
            advice = "Free some space there; a campaign then goes on with --resume."
        raise ToolError(f"Cannot write to {path}: {error.strerror}. {advice}") from error


def require_writable(folder: Path) -> None:
    """Fail now, rather than after the work."""
    with writing(folder):
        folder.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()


def require_fresh(folder: Path) -> None:
    with writing(folder):
        if folder.exists() and any(folder.iterdir()):
            raise ToolError(f"{folder} is not empty, and each run needs a folder of its own. Choose another --out.")


def write_file(path: Path, text: str) -> None:
    staged = path.with_name(STAGING_PREFIX + path.name)
    with writing(path.parent):
        staged.write_text(text, encoding="utf-8")
        staged.replace(path)


def write_folder(folder: Path, files: dict[str, str]) -> None:
    """Create the folder with these files, or replace them in one that exists."""
    if folder.exists():
        for name, text in files.items():
            write_file(folder / name, text)
        return
    staged = folder.with_name(f"{STAGING_PREFIX}{folder.name}-{os.getpid()}")
    with writing(folder.parent):
        try:
            staged.mkdir(parents=True)
            for name, text in files.items():
                (staged / name).write_text(text, encoding="utf-8")
            staged.rename(folder)
        finally:
            shutil.rmtree(staged, ignore_errors=True)


def remove_leftovers(folder: Path) -> None:
    """What a killed process was in the middle of writing."""
    for path in list(folder.rglob(f"{STAGING_PREFIX}*")):
        shutil.rmtree(path) if path.is_dir() else path.unlink(missing_ok=True)
