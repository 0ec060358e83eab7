"""Driving deltafuzz as a user does: through its command line, and through psql."""

import json
import subprocess
import sys
import textwrap
import time
from pathlib import Path

import pytest
from psycopg.conninfo import make_conninfo

from fuzzer.backends.cache import cache_dir
from fuzzer.backends.postgres.binaries import embedded_binaries
from fuzzer.backends.postgres.extension import cached_build
from fuzzer.backends.postgres.harness import PgHarness
from fuzzer.case.format import parse_case
from fuzzer.engines.sample.engine import Sample
from fuzzer.engines.sample.faults import parse_faults
from fuzzer.judge.examine import examine

ROOT = Path(__file__).parent.parent
KNOWN_BUGS = ROOT / "tests" / "known_bugs"
COMMAND = [sys.executable, "-m", "fuzzer"]
TESTED_VERSIONS = {"pg_trickle": "0.67.0", "pg_ivm": "1.15"}

SUM_BUG = """\
-- setup
CREATE TABLE bins (id int PRIMARY KEY, zone int, qty int);
INSERT INTO bins VALUES (1, 1, 5), (2, 1, NULL);
-- view v1
SELECT zone, sum(qty) AS total FROM bins GROUP BY zone;
-- step
DELETE FROM bins WHERE id = 1;
"""


def slow(*values):
    """Parameters that run only with --slow."""
    return pytest.param(*values, marks=pytest.mark.slow)


def require_build(engine):
    folder = cache_dir() / "extensions" / f"{engine}-{TESTED_VERSIONS[engine]}"
    build = cached_build(engine)
    if build is None or folder not in build.library.parents:
        pytest.skip(f"the newest {engine} build in the cache is not {folder.name}")
    return folder


def deltafuzz(*arguments, **options):
    return subprocess.run([*COMMAND, *map(str, arguments)], capture_output=True, text=True, timeout=600, **options)


def assert_refused(result, *phrases):
    """One clear message, exit status 2, and no traceback."""
    assert result.returncode == 2, result.stdout + result.stderr
    assert "Traceback" not in result.stderr
    message = result.stderr.strip().splitlines()[-1]
    assert message.startswith("deltafuzz: ")
    for phrase in phrases:
        assert phrase in message


def summary_of(folder):
    return json.loads((folder / "summary.json").read_text())


def records_in(folder):
    return [json.loads(path.read_text()) for path in sorted(folder.rglob("finding.json"))]


def case_of(text):
    return parse_case(textwrap.dedent(text))


def verdict_of(harness, text, **options):
    return examine(harness, harness.prepare(case_of(text), "test"), **options)


def with_faults(harness, faults):
    """Another sample engine on the same server."""
    return PgHarness(Sample(parse_faults(faults)), harness.sandbox)


def psql(harness, script, *options):
    """Run a script as a maintainer would: as a superuser, in an empty database."""
    database = harness.sandbox.create_database({})
    try:
        conninfo = make_conninfo(harness.sandbox.server.conninfo, dbname=database)
        command = [embedded_binaries().bindir / "psql", "-X", "-v", "ON_ERROR_STOP=1", *options, conninfo]
        return subprocess.run(command, input=script, capture_output=True, text=True, timeout=120)
    finally:
        harness.sandbox.drop_occupied_database(database)


def wait_for(condition, seconds=60):
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, "timed out"
        time.sleep(0.05)
    return value


def descendants(ancestor):
    """The command line of each process below this one, by its ID."""
    listing = subprocess.run(["ps", "-eww", "-o", "pid=,ppid=,args="], capture_output=True, text=True).stdout
    rows = [line.split(None, 2) for line in listing.splitlines()]
    found, parents = {}, {ancestor}
    while children := {int(pid): args for pid, parent, args in rows if int(parent) in parents}:
        found, parents = found | children, set(children)
    return found


def postmaster_of(server_folder):
    return int((server_folder / "data" / "postmaster.pid").read_text().split()[0])


def servers_of(ancestor):
    """The folders of the embedded servers below this process."""
    return [Path(args.split()[-1]).parent for args in descendants(ancestor).values() if "postgres -D " in args]
