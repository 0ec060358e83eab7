"""`--ray`, on a real cluster of two nodes that talks to loopback alone."""

import contextlib
import os
import secrets
import signal
import socket
import subprocess
import sys
import tempfile
from pathlib import Path

import pytest

from fuzzer.backends.cache import cache_dir
from fuzzer.backends.postgres.extension import cached_build
from tests.driving import COMMAND, assert_refused, deltafuzz, descendants, servers_of, summary_of, wait_for

# `ray start` will not add a second node under the setting that keeps Ray on loopback. Ray's own test cluster does.
TWO_NODES = """
import sys
from ray.cluster_utils import Cluster

cluster, options = Cluster(), {"num_cpus": 1, "node_ip_address": "127.0.0.1", "object_store_memory": 200_000_000}
nodes = [cluster.add_node(include_dashboard=False, **options), cluster.add_node(**options)]
print(cluster.address, *(node.all_processes["raylet"][0].process.pid for node in nodes), flush=True)
sys.stdin.read()
cluster.shutdown()
"""


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def kill_node(raylet):
    for pid in [raylet, *(pid for pid, command in descendants(raylet).items() if "postgres" not in command)]:
        with contextlib.suppress(ProcessLookupError):
            os.kill(pid, signal.SIGKILL)


@pytest.fixture
def cluster(private_cache):
    """The address, the environment and each node's process. Their cache holds no engine, so a build must be shipped."""
    with tempfile.TemporaryDirectory(prefix="ray", dir="/tmp", ignore_cleanup_errors=True) as home:
        (Path(home) / "ray_bootstrap_config.yaml").write_text("{}")
        # Without these, Ray advertises the machine's address, probes cloud metadata addresses and sends a report.
        environment = os.environ | {
            "HOME": home,
            "RAY_TMPDIR": home,
            "RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER": "0",
            "RAY_USAGE_STATS_ENABLED": "0",
            "RAY_USAGE_STATS_REPORT_URL": f"http://127.0.0.1:{free_port()}",
            "RAY_AUTH_TOKEN": secrets.token_hex(32),
            "RAY_health_check_initial_delay_ms": "1000",
            "RAY_health_check_period_ms": "500",
        }
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
        with subprocess.Popen([sys.executable, "-c", TWO_NODES], env=environment, cwd=home, **pipes) as owner:
            address, *raylets = owner.stdout.readline().split()
            assert address.startswith("127.0.0.1:")
            yield address, environment, list(map(int, raylets))


REAL_BUILD = cached_build("pg_ivm") and cache_dir() / "extensions" / "pg_ivm-1.15"


@pytest.mark.parametrize("engine", ["sample", "pg_ivm"])
@pytest.mark.slow
def test_a_campaign_outlives_one_of_its_two_nodes(request, tmp_path, engine):
    if engine == "pg_ivm" and not (REAL_BUILD and REAL_BUILD.exists()):
        pytest.skip("pg_ivm 1.15 is not in the cache")
    address, environment, nodes = request.getfixturevalue("cluster")
    out, build = tmp_path / "run", ["--extension", REAL_BUILD] * (engine == "pg_ivm")

    def cases():
        assert running.poll() is None, running.stderr.read()
        return summary_of(out)["cases"] if (out / "summary.json").exists() else 0

    command = [*COMMAND, "run", "--ray", address, "--engine", engine, *build, "--seed", "1", "--out", out]
    options = {"stdout": subprocess.DEVNULL, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen(command, env=environment, **options) as running:
        try:
            wait_for(lambda: cases() and all(servers_of(node) for node in nodes), 120)
            servers = [server for node in nodes for server in servers_of(node)]
            kill_node(nodes[1])
            wait_for(lambda: cases() and summary_of(out)["cases_lost"], 120)
            before = cases()
            wait_for(lambda: cases() > before and summary_of(out)["findings"], 120)
        finally:
            running.terminate()
    summary = summary_of(out)
    assert (running.returncode, summary["workers"], summary["cases_lost"]) == (1, 2, 1)
    wait_for(lambda: not any(map(Path.exists, servers)), 20)


def test_ray_never_starts_a_cluster_of_its_own(tmp_path):
    assert_refused(deltafuzz("run", "--ray", "local", cwd=tmp_path), "joins a cluster")
