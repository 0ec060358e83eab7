"""Turning `--extension` into a folder that holds an engine's library and SQL files."""

import hashlib
import re
import shutil
import tarfile
import tempfile
import zipfile
from dataclasses import dataclass
from pathlib import Path

from fuzzer.backends.cache import cache_dir, locked_cache
from fuzzer.backends.postgres.release import download_release
from fuzzer.errors import ToolError

_VERSION = re.compile(r"v?(\d+(?:\.\d+)+(?:-[\w.]+)?)")
_LOAD_FAILURES = {  # by the words of the loader, or of PostgreSQL; the first that matches
    r"GLIBC_[\d.]+' not found": "it needs a newer glibc",
    "version mismatch|undefined symbol|symbol not found": "it is for another version of PostgreSQL",
    "Illegal instruction|incompatible architecture": "it is for another CPU",
    "could not load library|incompatible library": "the loader refuses it",
    "could not access file": "it is not installed",
}


@dataclass(frozen=True)
class Build:
    name: str
    library: Path
    control: Path

    def copy_into(self, folder: Path) -> None:
        """Lay the build out as `lib/` and `extension/`."""
        (folder / "lib").mkdir(parents=True)
        (folder / "extension").mkdir()
        shutil.copyfile(self.library, folder / "lib" / self.library.name)
        for script in self.control.parent.glob(f"{self.name}--*"):
            shutil.copyfile(script, folder / "extension" / script.name)
        shutil.copyfile(self.control, folder / "extension" / self.control.name)


def why_unloadable(log: str, build: Build | None, postgres: Path) -> str | None:
    """None if the end of the server's log is not about a library."""
    if build and "could not load library" in log:  # for another CPU's library, glibc says only 'no such file'
        ours, theirs = (path.read_bytes()[:20] for path in (postgres, build.library))
        if ours[:4] == theirs[:4] == b"\x7fELF" and ours[18:] != theirs[18:]:
            return "it is for another CPU"
    return next((reason for words, reason in _LOAD_FAILURES.items() if re.search(words, log)), None)


def resolve_build(name: str, choice: str | None) -> Build:
    """`choice` is a folder, an archive or a version. None means the newest in the cache, else the latest."""
    if choice is None:
        return cached_build(name) or _release(name, None)
    path = Path(choice).expanduser()
    if path.is_dir():
        return _find(name, path, choice)
    if path.is_file():
        digest = hashlib.sha256(path.read_bytes()).hexdigest()[:16]
        return _find(name, _unpack(path, f"archives/{digest}"), choice)
    if version := _VERSION.fullmatch(choice):
        folder = cache_dir() / "extensions" / f"{name}-{version[1]}"
        return _find(name, folder, str(folder)) if folder.is_dir() else _release(name, version[1])
    raise ToolError(f"--extension {choice} does not exist. Give a build folder, an archive or a version.")


def cached_build(name: str) -> Build | None:
    folders = sorted(
        (cache_dir() / "extensions").glob(f"{name}-*"),
        key=lambda folder: [int(number) for number in re.findall(r"\d+", folder.name)],
    )
    return _find(name, folders[-1], str(folders[-1])) if folders else None


def _release(name: str, version: str | None) -> Build:
    if name != "pg_trickle":
        raise ToolError(f"{name} has no release to download. Build it, and name the build with --extension DIR.")
    with tempfile.TemporaryDirectory() as downloads:
        version, archive = download_release(version, Path(downloads))
        return _find(name, _unpack(archive, f"extensions/{name}-{version}"), archive.name)


def _unpack(archive: Path, place: str) -> Path:
    with locked_cache() as cache:
        folder = cache / place
        if not folder.exists():
            folder.parent.mkdir(exist_ok=True)
            with tempfile.TemporaryDirectory(dir=cache) as scratch:
                unpacked = Path(scratch) / "unpacked"
                try:
                    shutil.unpack_archive(archive, unpacked, "zip" if zipfile.is_zipfile(archive) else "tar")
                except (shutil.ReadError, tarfile.TarError, zipfile.BadZipFile, EOFError) as error:
                    raise ToolError(
                        f"Cannot unpack {archive}: {error}. Give a whole .tar.gz or .zip, or a build folder."
                    ) from error
                unpacked.mkdir(exist_ok=True)
                unpacked.rename(folder)
    return folder


def _find(name: str, folder: Path, label: str) -> Build:
    controls = [path for path in folder.rglob(f"{name}.control") if any(path.parent.glob(f"{name}--*.sql"))]
    libraries = [path for suffix in ("so", "dylib") for path in folder.rglob(f"{name}.{suffix}")]
    if not controls or not libraries:
        others = sorted({path.stem for path in folder.rglob("*.control")} - {name})
        missing = f"{name}.so" if controls else f"{name}.control with its SQL scripts"
        advice = f"It holds {others[0]}: check --engine" if others else "Give a folder with lib/ and extension/"
        raise ToolError(f"{label} is not a build of {name}: it has no {missing}. {advice}.")
    if len(controls) > 1 or len(libraries) > 1:
        raise ToolError(f"{label} holds more than one build of {name}. Name the folder of just one.")
    return Build(name, libraries[0].absolute(), controls[0].absolute())
