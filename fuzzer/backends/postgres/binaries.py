"""Finding PostgreSQL's programs: our own installation, or the user's."""

import asyncio
import hashlib
import shutil
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

from fuzzer.backends.cache import locked_cache
from fuzzer.errors import ToolError

# The first release that can load an extension from a folder of our choosing, and pg_trickle's only one.
POSTGRES_MAJOR = 18


@dataclass(frozen=True)
class Binaries:
    bindir: Path
    major: int

    @property
    def fingerprint(self) -> str:
        """It changes when PostgreSQL is built or installed again."""
        status = (self.bindir / "postgres").stat()
        return hashlib.sha256(f"{self.bindir.resolve()} {status.st_size} {status.st_mtime_ns}".encode()).hexdigest()[
            :16
        ]


def embedded_binaries() -> Binaries:
    """conda-forge's PostgreSQL, installed into the cache on first use."""
    with locked_cache() as cache:
        prefix = cache / f"postgresql-{POSTGRES_MAJOR}"
        marker = prefix / ".complete"
        if not marker.exists():
            print(f"Installing PostgreSQL {POSTGRES_MAJOR} into {prefix} (once)", file=sys.stderr)
            shutil.rmtree(prefix, ignore_errors=True)
            try:
                asyncio.run(_install(prefix, cache / "packages"))
            except Exception as error:  # rattler's errors share no base class
                raise ToolError(
                    f"Cannot install PostgreSQL {POSTGRES_MAJOR} from conda-forge: "
                    f"{str(error).splitlines()[0]}. Check the network, or use --pg-config or --dsn."
                ) from error
            shutil.rmtree(cache / "packages", ignore_errors=True)
            marker.touch()
    return Binaries(prefix / "bin", POSTGRES_MAJOR)


async def _install(prefix: Path, downloads: Path) -> None:
    import rattler  # slow to load, and needed only once

    records = await rattler.solve(
        ["conda-forge"],
        [f"postgresql {POSTGRES_MAJOR}.*"],
        gateway=rattler.Gateway(cache_dir=downloads / "index"),
        virtual_packages=rattler.VirtualPackage.detect(),
    )
    await rattler.install(records, prefix, cache_dir=downloads, show_progress=False)


def user_binaries(pg_config: Path) -> Binaries:
    try:
        answer = subprocess.run(
            [shutil.which(pg_config) or pg_config.absolute(), "--bindir", "--version"],
            capture_output=True,
            text=True,
            check=True,
        )
        bindir, version = answer.stdout.splitlines()
        major = int(version.split()[1][:2])
    except (OSError, subprocess.CalledProcessError, ValueError, IndexError) as error:
        raise ToolError(
            f"--pg-config {pg_config} does not answer like pg_config ({error}). Give the path of that program."
        ) from error
    if not (Path(bindir) / "initdb").exists():
        raise ToolError(f"{bindir} has no initdb. Install PostgreSQL's server package, not only its client.")
    return Binaries(Path(bindir), major)
