"""Imports run one way, and the docs name what exists."""

import re

from fuzzer.campaign.counters import Counters
from fuzzer.engines.sample.faults import FAULTS
from tests.driving import ROOT


def test_imports_follow_the_architecture_page():
    order = re.findall(r"^\| `(\w+)` \|", (ROOT / "docs" / "architecture.md").read_text(), re.M)
    assert set(order) == {path.parent.name for path in (ROOT / "fuzzer").glob("*/__init__.py")}
    for position, package in enumerate(order):
        for path in (ROOT / "fuzzer" / package).rglob("*.py"):
            imported = set(re.findall(r"from fuzzer\.(\w+)", path.read_text()))
            assert imported.isdisjoint(order[position + 1 :]), path


def test_every_fault_and_counter_is_documented():
    docs = "".join(path.read_text() for path in (ROOT / "docs").glob("*.md"))
    assert [name for name in (*FAULTS, *vars(Counters())) if f"`{name}`" not in docs] == []


def test_ci_runs_the_readmes_test_command():
    (command,) = re.findall(r"^python3\.14 .*pytest.*$", (ROOT / "README.md").read_text(), re.M)
    assert command in (ROOT / ".ci" / "run").read_text()
