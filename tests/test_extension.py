"""Finding an engine's build: in a folder, in an archive, or as a release from a loopback server."""

import functools
import hashlib
import http.server
import shutil
import socket
import threading

import pytest

from fuzzer.backends.postgres.extension import resolve_build
from fuzzer.errors import ToolError

PLATFORMS = ("linux-amd64", "linux-arm64", "macos-arm64")


def make_build(folder, name="pg_trickle", lib="lib", share="extension"):
    for path in (f"{lib}/{name}.so", f"{share}/{name}.control", f"{share}/{name}--1.sql"):
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_text(f"contents of {path}")
    return folder


@pytest.fixture(autouse=True)
def own_cache(tmp_path, monkeypatch):
    monkeypatch.setenv("DELTAFUZZ_CACHE", str(tmp_path / "cache"))
    monkeypatch.setenv("NO_PROXY", "127.0.0.1")


@pytest.fixture
def releases(tmp_path, monkeypatch):
    """Release 9.1.0, laid out as GitHub serves it."""
    release = tmp_path / "site" / "download" / "v9.1.0"
    release.mkdir(parents=True)
    sums = ""
    for platform in PLATFORMS:
        name = f"pg_trickle-9.1.0-pg18-{platform}"
        make_build(tmp_path / "built" / name)
        shutil.make_archive(release / name, "gztar", tmp_path / "built", name)
        sums += f"{hashlib.sha256((release / f'{name}.tar.gz').read_bytes()).hexdigest()}  {name}.tar.gz\n"
    (release / "SHA256SUMS.txt").write_text(sums)
    shutil.copytree(release, tmp_path / "site" / "latest" / "download")
    handler = functools.partial(http.server.SimpleHTTPRequestHandler, directory=tmp_path / "site")
    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        monkeypatch.setenv("DELTAFUZZ_RELEASES_URL", f"http://127.0.0.1:{server.server_port}")
        yield release
        server.shutdown()


@pytest.mark.parametrize("choice", ["9.1.0", "v9.1.0", None])
def test_a_release_is_downloaded_once(releases, tmp_path, choice):
    build = resolve_build("pg_trickle", choice)
    assert tmp_path / "cache" / "extensions" / "pg_trickle-9.1.0" in build.library.parents
    assert build.library.read_text() == "contents of lib/pg_trickle.so"
    shutil.rmtree(tmp_path / "site")
    assert resolve_build("pg_trickle", choice) == build


def test_a_release_that_fails_its_checksum_is_not_kept(releases, tmp_path):
    for archive in releases.glob("*.tar.gz"):
        archive.write_bytes(archive.read_bytes() + b"x")
    with pytest.raises(ToolError, match="does not match its checksum"):
        resolve_build("pg_trickle", "9.1.0")
    assert not list(tmp_path.glob("cache/extensions/*"))


def test_an_unknown_version(releases):
    with pytest.raises(ToolError, match=r"HTTP 404.*--extension DIR"):
        resolve_build("pg_trickle", "9.9.9")


def test_no_network(monkeypatch):
    with socket.socket() as unheard:
        unheard.bind(("127.0.0.1", 0))
        monkeypatch.setenv("DELTAFUZZ_RELEASES_URL", f"http://127.0.0.1:{unheard.getsockname()[1]}")
        with pytest.raises(ToolError, match=r"no connection.*--extension DIR"):
            resolve_build("pg_trickle", "9.1.0")


@pytest.mark.parametrize("form", [None, "gztar", "zip"])
def test_a_destdir_tree_or_an_archive_of_one(tmp_path, form):
    choice = make_build(tmp_path / "dest", "pg_ivm", "usr/lib/postgresql/18/lib", "usr/share/postgresql/18/extension")
    choice = shutil.make_archive(tmp_path / "build", form, choice) if form else choice
    resolve_build("pg_ivm", str(choice)).copy_into(tmp_path / "loaded")
    files = sorted(str(path.relative_to(tmp_path / "loaded")) for path in (tmp_path / "loaded").glob("*/*"))
    assert files == ["extension/pg_ivm--1.sql", "extension/pg_ivm.control", "lib/pg_ivm.so"]


def test_the_wrong_build(tmp_path):
    with pytest.raises(ToolError, match="It holds pg_ivm: check --engine"):
        resolve_build("pg_trickle", str(make_build(tmp_path / "build", "pg_ivm")))
    (tmp_path / "cut.tar.gz").write_text("not an archive")
    with pytest.raises(ToolError, match="Cannot unpack"):
        resolve_build("pg_trickle", str(tmp_path / "cut.tar.gz"))


def test_a_cache_that_others_can_write_is_refused(releases, tmp_path):
    (tmp_path / "cache").mkdir()
    (tmp_path / "cache").chmod(0o777)
    with pytest.raises(ToolError, match="Another user can write"):
        resolve_build("pg_trickle", "9.1.0")
