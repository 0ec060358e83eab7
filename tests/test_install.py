"""Installed away from the checkout, the package has all that it needs."""

import shutil
import subprocess
import sys
import sysconfig

import pytest

from tests.driving import ROOT, slow, summary_of


@pytest.mark.parametrize("source", ["wheel", slow("git")])
def test_an_installed_copy_runs_a_campaign(tmp_path, source):
    def run(*command):
        return subprocess.run(list(map(str, command)), cwd=tmp_path, capture_output=True, text=True)

    if source == "wheel":
        assert run(sys.executable, "-m", "build", "--outdir", "dist", ROOT).returncode == 0  # by way of the sdist
        (requirement,) = (tmp_path / "dist").glob("*.whl")
    elif shutil.which("git") and (ROOT / ".git").exists():
        requirement = f"git+{ROOT.as_uri()}"
    else:
        pytest.skip("this is not a git checkout")
    run(sys.executable, "-m", "venv", "--without-pip", "env")
    installed = run(sys.executable, "-m", "pip", "--python", "env/bin/python", "install", "--no-deps", requirement)
    assert installed.returncode == 0, installed.stderr
    # The dependencies are borrowed; a path added this way does not bring the editable checkout with it.
    (packages,) = (tmp_path / "env").glob("lib/*/site-packages")
    (packages / "borrowed.pth").write_text(sysconfig.get_path("purelib"))
    assert run("env/bin/python", "-c", "import fuzzer; print(fuzzer.__file__)").stdout.startswith(str(packages))
    result = run("env/bin/deltafuzz", "run", "--cases", 3, "--workers", 1, "--seed", 5, "--out", "run")
    assert result.returncode == 1, result.stderr
    assert summary_of(tmp_path / "run")["findings"] > 0
    assert list((packages / "fuzzer" / "corpus").rglob("*.sql"))
