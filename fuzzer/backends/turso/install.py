"""Finding the release of Turso to test."""

import hashlib
import importlib.util
import re
import shutil
import subprocess
import sys
from pathlib import Path

from fuzzer.backends.cache import locked_cache
from fuzzer.errors import ToolError

_VERSION = re.compile(r"v?(\d+(?:\.\d+)+\w*)")


def release_folder(choice: str | None) -> Path | None:
    """The folder to import `turso` from. `choice` is a version, a wheel or a folder; None means the installed one."""
    if choice is None:
        if importlib.util.find_spec("turso") is None:
            raise ToolError("Turso is not installed. In deltafuzz's folder, run: pip install '.[turso]'")
        return None
    path = Path(choice).expanduser().absolute()
    if (path / "turso" / "__init__.py").exists():
        return path
    if path.is_file():
        return _installed(str(path), f"archives/{hashlib.sha256(path.read_bytes()).hexdigest()[:16]}")
    if version := _VERSION.fullmatch(choice):
        return _installed(f"pyturso=={version[1]}", f"extensions/turso-{version[1]}")
    raise ToolError(f"--extension {choice} is not a version, a wheel, or a folder that holds the package turso.")


def _installed(requirement: str, place: str) -> Path:
    with locked_cache() as cache:
        folder, staged = cache / place, cache / "installing"
        if not folder.exists():
            shutil.rmtree(staged, ignore_errors=True)
            options = ["--quiet", "--disable-pip-version-check", "--only-binary", ":all:", "--target", str(staged)]
            done = subprocess.run(
                [sys.executable, "-m", "pip", "install", *options, requirement], capture_output=True, text=True
            )
            if done.returncode or not (staged / "turso").is_dir():
                cause = done.stderr.strip().rpartition("\n")[2] or "it holds no package turso"
                raise ToolError(f"Cannot install {requirement}: {cause}")
            folder.parent.mkdir(exist_ok=True)
            staged.rename(folder)
    return folder
