"""The folder in which PostgreSQL and engine builds are kept between runs."""

import fcntl
import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import platformdirs

from fuzzer.errors import ToolError


def cache_dir() -> Path:
    if chosen := os.environ.get("DELTAFUZZ_CACHE"):
        return Path(chosen).absolute()
    # Under root the server runs as another user, who cannot reach root's home.
    locate = platformdirs.site_cache_path if os.geteuid() == 0 else platformdirs.user_cache_path
    return locate("deltafuzz")


@contextmanager
def locked_cache() -> Iterator[Path]:
    """The cache, held against other deltafuzz processes. What is written meanwhile is world-readable."""
    folder = cache_dir()
    umask = os.umask(0o022)
    try:
        try:
            folder.mkdir(parents=True, exist_ok=True)
            lock = (folder / "lock").open("a")
        except OSError as error:
            raise ToolError(
                f"Cannot write to the cache {folder}: {error.strerror}. Set DELTAFUZZ_CACHE to another folder."
            ) from error
        with lock:
            status = folder.stat()
            if status.st_uid != os.geteuid() or status.st_mode & 0o002:
                raise ToolError(
                    f"Another user can write to the cache {folder}, and programs are run from it. "
                    "Set DELTAFUZZ_CACHE to a folder that only you can write."
                )
            fcntl.flock(lock, fcntl.LOCK_EX)
            yield folder
    finally:
        os.umask(umask)
