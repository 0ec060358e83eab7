"""--modes, --focus and --weights."""

from random import Random

import pytest

from fuzzer.backends.session import mode_for
from fuzzer.case.model import Manage
from fuzzer.engines.pg_trickle import PgTrickle
from fuzzer.generate.aim import Aim
from fuzzer.generate.cases import Generator
from fuzzer.generate.workload import load_workload
from tests.driving import assert_refused, deltafuzz, slow, summary_of


def cases(aim, count):
    generator = Generator(PgTrickle(), load_workload("tpch"), aim=aim)
    return generator, [generator.generate(Random(seed)).case for seed in range(count)]


@pytest.mark.parametrize("modes", [("IMMEDIATE",), ("AUTO",), ("FULL", "AUTO")])
def test_only_the_chosen_modes_are_generated(modes):
    generator, made = cases(Aim(modes=modes, weights={"traits": {"scheduler": 0.3, "production": 0.3}}), 25)
    assert {mode_for(generator.engine, case, view) for case in made for view in case.views} == set(modes)
    assert not any(isinstance(action, Manage) and action.mode for case in made for action in case.actions())


@pytest.mark.parametrize("feature", [slow("agg.bit"), "inner.window", slow("table.partitions"), "change.suspend"])
def test_most_cases_have_a_rare_feature_that_is_in_focus(feature):
    generator, made = cases(Aim(focus=(feature,)), 16)
    assert sum(feature in generator.in_focus(case) for case in made[6:]) >= 8


def test_an_aimed_run_uses_the_weights_and_says_how_often_it_hit(tmp_path):
    (tmp_path / "w.toml").write_text("\ufeff[views]\r\n2 = 0\r\n3 = 0\r\n5 = 0\r\n1 = 1\r\n")
    options = ("--faults", "none", "--cases", 5, "--workers", 1, "--seed", 1, "--out", "run")
    result = deltafuzz("run", *options, "--weights", "w.toml", "--focus", " Agg.MinMax ", cwd=tmp_path)
    assert "Focus: 100% of the cases had agg.minmax" in result.stdout, result.stdout + result.stderr
    assert summary_of(tmp_path / "run")["views"] <= 7


@pytest.mark.parametrize(
    ("option", "text", "phrase"),
    [
        ("--focus", "agg.minmx", "Did you mean 'agg.minmax'"),
        ("--focus", "set.nope", "no feature 'set.nope'"),
        ("--modes", "nope", "no mode 'NOPE'"),
        slow("--weights", "[mutator]\nadd_join = 1", "'mutator' is not one of"),
        ("--weights", "[mutators]\nadd_jion = 1", "Did you mean 'add_join'"),
        slow("--weights", "[mutators]\nadd_join = -1", "must be a number"),
        slow("--weights", "[traits]\nkeyless = 2", "from 0 to 1"),
        slow("--weights", "[modes]\nIMEDIATE = 1", "no 'IMEDIATE'"),
        slow("--weights", "[origin]\ntyped = 0\nworkload = 0\ngrown = 0\ncorpus = 0", "nothing to choose"),
        slow("--weights", "[views]\nmany = 1", "whole number"),
        slow("--weights", "[invites]\nwindow = {keyles = 1}", "Did you mean 'keyless'"),
        ("--weights", "[mutators", "Cannot read"),
    ],
)
def test_a_mistyped_name_is_refused(tmp_path, option, text, phrase):
    (tmp_path / "w.toml").write_text(text)
    assert_refused(deltafuzz("run", option, "w.toml" if option == "--weights" else text, cwd=tmp_path), phrase)


def test_features_lists_what_focus_takes():
    names = [line.split()[0] for line in deltafuzz("features", "--engine", "pg_trickle").stdout.splitlines()]
    assert {"agg.minmax", "window.rank", "inner.window", "mode.AUTO", "set.append_only"} <= set(names)
    assert "unparsed" not in names
