import os
import tempfile
from pathlib import Path

import pytest

from fuzzer.backends.postgres.binaries import embedded_binaries
from fuzzer.backends.target import Target, open_harness
from tests.driving import require_build

os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # or each command that a test runs compiles the package again


def pytest_addoption(parser):
    parser.addoption("--slow", action="store_true", help="Also run the long campaigns and suites.")


def pytest_collection_modifyitems(config, items):
    for item in items:
        if item.get_closest_marker("slow") and not config.getoption("--slow"):
            item.add_marker(pytest.mark.skip("it runs only with --slow"))


@pytest.fixture(scope="session")
def harness():
    """The sample engine with no fault planted."""
    with open_harness(Target("sample", faults="none")) as opened:
        yield opened


@pytest.fixture(scope="session")
def faulty_harness():
    with open_harness(Target("sample", faults="all")) as opened:
        yield opened


@pytest.fixture(scope="session")
def pg_trickle():
    require_build("pg_trickle")
    with open_harness(Target("pg_trickle")) as opened:
        yield opened


@pytest.fixture(scope="session")
def pg_ivm():
    require_build("pg_ivm")
    with open_harness(Target("pg_ivm")) as opened:
        yield opened


@pytest.fixture
def private_cache(monkeypatch):
    """A cache of the test's own, with the real one's PostgreSQL. The server's user must be able to reach it."""
    with tempfile.TemporaryDirectory() as folder:
        os.chmod(folder, 0o755)
        prefix = embedded_binaries().bindir.parent
        (Path(folder) / prefix.name).symlink_to(prefix)
        monkeypatch.setenv("DELTAFUZZ_CACHE", folder)
        yield Path(folder)
