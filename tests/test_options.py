"""deltafuzz.toml, completion, bisecting, and engines that plug in."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from tests.driving import ROOT, SUM_BUG, assert_refused, deltafuzz, summary_of


def test_options_come_from_the_file_and_flags_win(tmp_path):
    text = '\ufefffaults = "none"\r\nfail-on = ["crash", "error"]\r\n'
    text += '[run]\r\ncases = 2\r\nworkers = 1\r\nseed = 5\r\nout = "a"'
    (tmp_path / "deltafuzz.toml").write_bytes(text.encode())
    assert deltafuzz("run", "--seed", 6, cwd=tmp_path).returncode == 0
    assert (summary_of(tmp_path / "a")["cases"], summary_of(tmp_path / "a")["seed"]) == (2, 6)
    (tmp_path / "case.sql").write_text(SUM_BUG)
    result = deltafuzz("replay", "case.sql", "--faults", "sum_never_null", cwd=tmp_path)
    assert (result.returncode, result.stdout[:4]) == (0, "FAIL")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("[run]\nwokers = 2", "'wokers' is not known in [run]. Did you mean 'workers'?"),
        ('time = "1m"', "'time' is not known outside a command's table"),
        ("[rnu]\ncases = 1", "'rnu' is not known"),
        ("engine = pg_ivm", "line 1"),
    ],
)
def test_a_mistake_in_the_file_is_named(tmp_path, text, message):
    (tmp_path / "other.toml").write_text(text)
    assert_refused(deltafuzz("--config", "other.toml", "run", cwd=tmp_path), "other.toml", message)


def test_the_shell_completes_commands_and_options():
    def completed(line):
        words = {"COMP_WORDS": line, "COMP_CWORD": str(line.count(" ")), "_DELTAFUZZ_COMPLETE": "complete_bash"}
        command = Path(sys.executable).with_name("deltafuzz")
        return subprocess.run([command], env=os.environ | words, capture_output=True, text=True).stdout.split()

    assert (completed("deltafuzz rep"), completed("deltafuzz suite --exte")) == (["replay", "report"], ["--extension"])


def test_help_loads_nothing_heavy():
    script = "import sys, fuzzer.cli.main; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True).stdout.split()
    assert "typer" in loaded
    assert {"psycopg", "duckdb", "sqlglot", "hypothesis", "jinja2", "ray"}.isdisjoint(loaded)


@pytest.mark.parametrize(
    ("arguments", "status"),
    [
        ("case.sql --bisect --faults sum_never_null", 1),
        ("case.sql --bisect --faults none", 0),
        ("case.sql --bisect-fix --faults sum_never_null", 0),
        ("case.sql --bisect-fix --faults none", 1),
        ("case.sql --bisect --engine pg_ivm --extension not_built", 125),
        ("case.sql --bisect --faults sum_never_null --fail-on crash", 125),
        ("missing.sql --bisect", 128),
    ],
)
def test_the_exit_status_suits_git_bisect(tmp_path, arguments, status):
    (tmp_path / "case.sql").write_text(SUM_BUG)
    assert deltafuzz("replay", *arguments.split(), cwd=tmp_path).returncode == status


def test_the_example_engine_of_the_docs_plugs_in(tmp_path):
    install = [sys.executable, "-m", "pip", "install", "-q", "--target", tmp_path / "site"]
    subprocess.run([*install, ROOT / "docs" / "example_engine"], check=True, capture_output=True)
    options = {"cwd": tmp_path, "env": os.environ | {"PYTHONPATH": str(tmp_path / "site")}}
    (tmp_path / "case.sql").write_text(SUM_BUG)
    assert deltafuzz("replay", "case.sql", "--engine", "mirror", **options).returncode == 0
    (tmp_path / "guard.sql").write_text(SUM_BUG + "-- fails\nDELETE FROM v1")
    assert "[guard]" in deltafuzz("shrink", "guard.sql", "--engine", "mirror", "--out", "found", **options).stdout
    deltafuzz("run", "--engine", "mirror", "--cases", 3, "--workers", 1, "--seed", 1, "--out", "run", **options)
    assert summary_of(tmp_path / "run")["useful_checks"] > 0
    assert_refused(deltafuzz("run", "--engine", "mirrror", **options), "sample, ", ", mirror.")
