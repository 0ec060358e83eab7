import pytest

from fuzzer.run.lab import open_lab
from fuzzer.run.target import Target
from tests.driving import require_build


@pytest.fixture(scope="session")
def lab():
    """The sample engine with no fault planted."""
    with open_lab(Target("sample", faults="none")) as opened:
        yield opened


@pytest.fixture(scope="session")
def faulty_lab():
    with open_lab(Target("sample", faults="all")) as opened:
        yield opened


@pytest.fixture(scope="session")
def pg_trickle():
    require_build("pg_trickle")
    with open_lab(Target("pg_trickle")) as opened:
        yield opened


@pytest.fixture(scope="session")
def pg_ivm():
    require_build("pg_ivm")
    with open_lab(Target("pg_ivm")) as opened:
        yield opened
