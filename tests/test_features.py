"""The registry of features holds every name that is detected, stored or weighted."""

import json

import pytest

from fuzzer.case.format import load_case
from fuzzer.errors import ToolError
from fuzzer.features.cases import features_of
from fuzzer.features.registry import Feature, require_registered, with_role
from fuzzer.features.spec import Role
from fuzzer.generate.grammar import Weights
from tests.driving import ROOT

TIERS = Role.EVENT | Role.WITH_EVENT | Role.DECISIVE | Role.CONSTRUCT | Role.CIRCUMSTANCE | Role.DETAIL


def test_every_detected_feature_is_registered():
    paths = [*ROOT.glob("tests/known_bugs/*/*.sql"), *ROOT.glob("corpus/*/*.sql")]
    assert paths
    for path in paths:
        case = load_case(path)
        for view in case.all_views:
            require_registered(features_of(case, view.name, "DIFFERENTIAL"), str(path))


def test_every_feature_of_a_published_finding_is_registered():
    paths = list(ROOT.glob("findings/*/*/finding.json"))
    assert paths
    for path in paths:
        require_registered(json.loads(path.read_text())["features"], str(path))


def test_each_feature_in_a_tier_has_a_rank_of_its_own():
    ranked = {feature.spec.rank: feature for feature in Feature if feature.spec.rank}
    assert set(ranked.values()) == with_role(TIERS)
    assert {feature.spec.same_as for feature in Feature} - {""} <= with_role(TIERS)


def test_no_name_is_registered_twice():
    assert len(Feature.__members__) == len(Feature)


@pytest.mark.parametrize("text", ['[brings]\ntruncate = "agg.summ"', '[invites]\n"agg.summ" = { nan = 1 }'])
def test_a_misspelt_feature_in_the_weights_is_refused(tmp_path, text):
    (tmp_path / "own.toml").write_text(text)
    with pytest.raises(ToolError, match=r"own\.toml: there is no feature named 'agg\.summ'\. Did you mean 'agg\.sum'"):
        Weights(tmp_path / "own.toml")
