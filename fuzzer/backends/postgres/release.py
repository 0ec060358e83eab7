"""Downloading an official pg_trickle release, checked against its SHA256SUMS.txt."""

import os
import platform
import re
import tempfile
from pathlib import Path

from fuzzer.backends.postgres.binaries import POSTGRES_MAJOR
from fuzzer.errors import ToolError

RELEASES = "https://github.com/trickle-labs/pg-trickle/releases"
TIMEOUT_SECONDS = 30
_PLATFORMS = {
    ("Linux", "x86_64"): "linux-amd64",
    ("Linux", "aarch64"): "linux-arm64",
    ("Darwin", "arm64"): "macos-arm64",
}
_ADVICE = "Check the network and the version, or give a local build with --extension DIR."


def download_release(version: str | None, into: Path) -> tuple[str, Path]:
    """The version and the verified archive of a release; None means the latest."""
    target = _PLATFORMS.get((platform.system(), platform.machine()))
    if target is None:
        raise ToolError("pg_trickle has no release for this platform. Build it, and use --extension DIR.")
    releases = os.environ.get("DELTAFUZZ_RELEASES_URL", RELEASES)
    base = f"{releases}/download/v{version}" if version else f"{releases}/latest/download"
    with tempfile.TemporaryDirectory() as scratch:
        sums = _fetch(f"{base}/SHA256SUMS.txt", None, Path(scratch)).read_text(errors="replace")
    entry = re.search(
        rf"^([0-9a-f]{{64}}) [ *](pg_trickle-([\w.-]+)-pg{POSTGRES_MAJOR}-{target}\.tar\.gz)\s*$", sums, re.M
    )
    if not entry:
        raise ToolError(f"{base}/SHA256SUMS.txt lists no archive for {target}. {_ADVICE}")
    return entry[3], _fetch(f"{base}/{entry[2]}", entry[1], into)


def _fetch(url: str, sha256: str | None, into: Path) -> Path:
    import pooch  # slow to load, and seldom needed

    pooch.get_logger().setLevel("ERROR")
    try:
        downloader = pooch.HTTPDownloader(timeout=TIMEOUT_SECONDS)
        return Path(pooch.retrieve(url, sha256, url.rsplit("/", 1)[1], into, downloader=downloader))
    except OSError as error:
        response = getattr(error, "response", None)
        cause = "no connection" if response is None else f"HTTP {response.status_code}"
        raise ToolError(f"Cannot download {url}: {cause}. {_ADVICE}") from error
    except ValueError as error:
        raise ToolError(
            f"{url} does not match its checksum in SHA256SUMS.txt, and was discarded. Try again."
        ) from error
