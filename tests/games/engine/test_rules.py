import msgspec
import pytest
from hypothesis import given, settings

from games.engine import PRESETS, RulesError, Ruleset
from games.engine.options import OPTIONS

from .strategies import rulesets

STANDARD = {
    "preset": "standard",
    "target": 500,
    "floor": None,
    "max_hands": None,
    "time_limit_minutes": None,
    "sets_to_lose": None,
    "set_scoring": "minus_bid",
    "bag_points": 1,
    "bag_limit": 10,
    "bag_penalty": 100,
    "nil_value": 100,
    "failed_nil_tricks": "ignored",
    "double_nil": "joint",
    "blind_nil": "always",
    "blind_nil_deficit": 100,
    "blind_nil_value": 400,
    "blind_nil_pass": 0,
    "min_team_bid": 0,
    "ten_bid": None,
    "lead_spades": "broken",
    "deck": "standard",
    "bidding": "free",
    "renege": "three_tricks",
    "first_hand": "bid",
    "blind_bid": None,
    "boston": "nothing",
}


def test_nothing_given_is_the_standard_game():
    assert Ruleset.parse({}).to_dict() == STANDARD
    assert set(OPTIONS) == set(STANDARD) - {"preset"}


def test_an_override_beats_its_preset_and_leaves_the_rest():
    quick = Ruleset.parse({"preset": "quick", "target": 300})
    assert (quick.target, quick.max_hands, quick.floor, quick.blind_nil) == (300, 7, -200, "never")


@given(rulesets())
@settings(max_examples=50, derandomize=True, deadline=None)
def test_a_ruleset_survives_being_stored(rules):
    assert Ruleset.parse(msgspec.json.decode(msgspec.json.encode(rules.to_dict()))) == rules


def test_a_stored_ruleset_outlives_a_change_to_its_preset(monkeypatch):
    quick = Ruleset.parse({"preset": "quick"})
    monkeypatch.setitem(PRESETS, "quick", {"target": 100, "bag_limit": 5})
    assert Ruleset.parse(quick.to_dict()) == quick


@pytest.mark.parametrize(
    ("given", "named"),
    [
        ("standard", "object"),
        ({"preset": "bridge"}, "bridge"),
        ({"preset": ["quick"]}, "preset"),
        ({"tagret": 300}, "'tagret'. Did you mean target?"),
        ({"target": 49}, "target"),
        ({"target": 2001}, "target"),
        ({"target": None}, "target"),
        ({"target": "300"}, "target"),
        ({"target": 300.5}, "target"),
        ({"floor": 0}, "floor"),
        ({"max_hands": 201}, "max_hands"),
        ({"bag_points": True}, "bag_points"),
        ({"bag_points": 2}, "bag_points"),
        ({"bag_limit": 0}, "bag_limit"),
        ({"blind_nil_pass": 4}, "blind_nil_pass"),
        ({"min_team_bid": 14}, "min_team_bid"),
        ({"ten_bid": {"made": 200}}, "ten_bid"),
        ({"ten_bid": 200}, "ten_bid"),
        ({"deck": {}}, "deck"),
        ({"nil_value": None}, "blind_nil"),
        ({"bidding": "whiz"}, "blind_nil"),
        ({"preset": "mirror", "nil_value": None}, "nil_value"),
        ({"preset": "suicide", "min_team_bid": 4}, "min_team_bid"),
    ],
)
def test_a_refusal_names_what_is_wrong(given, named):
    with pytest.raises(RulesError) as refusal:
        Ruleset.parse(given)
    assert named in str(refusal.value)


@pytest.mark.parametrize(
    "given",
    [
        {"blind_nil": "never", "blind_nil_pass": 2},
        {"bag_limit": None, "bag_penalty": 50},
        {"preset": "jokers", "double_nil": "separate"},
        {"target": 50},
        {"target": 2000},
    ],
)
def test_moot_options_and_the_ends_of_a_range_are_accepted(given):
    assert given.items() <= Ruleset.parse(given).to_dict().items()
