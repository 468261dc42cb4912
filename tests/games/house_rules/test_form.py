import pytest
from django.template.loader import render_to_string
from django.utils.html import strip_tags
from hypothesis import given, settings

from games.engine import PRESETS, Ruleset
from games.engine.options import OPTIONS, OneOf
from games.house_rules.forms import PARTS, RulesForm
from tests.games.engine.strategies import rulesets


def as_shown(rules=None, **changes):
    """What a browser posts for the form as it was drawn, with some fields changed."""
    values = {field.name: field.value() for field in RulesForm(rules=rules)} | changes
    return {f"rules-{name}": value for name, value in values.items()}


def result(data, **kwargs):
    form = RulesForm(data, **kwargs)
    assert form.is_valid(), form.errors
    return form.ruleset


@given(rulesets())
@settings(max_examples=60, derandomize=True, deadline=None)
def test_any_ruleset_comes_back_unchanged(rules):
    assert result(as_shown(rules)) == rules


def test_every_value_of_every_option_can_be_chosen():
    fields = RulesForm().fields
    for name, option in OPTIONS.items():
        if isinstance(option, OneOf):
            assert {value for value, _ in fields[name].choices} == set(option.values)
        else:
            assert set(PARTS.get(name, [name])) <= set(fields)


@pytest.mark.parametrize("preset", PRESETS)
def test_a_preset_alone_is_enough(preset):
    assert result({"rules-preset": preset}) == Ruleset.parse({"preset": preset})


def test_posting_nothing_keeps_the_rules():
    rules = Ruleset.parse({"preset": "quick", "target": 150})
    assert result({}, rules=rules) == rules


def test_without_the_script_a_new_preset_still_applies_with_the_changes():
    assert result(as_shown(preset="jokers", max_hands="9")) == Ruleset.parse({"preset": "jokers", "max_hands": 9})


def test_a_preset_can_be_changed_back_to_a_standard_value():
    jokers = Ruleset.parse({"preset": "jokers"})
    assert result(as_shown(jokers, target="500")).target == 500


def test_team_bidding_puts_nil_away_and_one_number_makes_a_blind_six():
    blind_six = {"min": 6, "deficit": 100, "lose": "double"}
    wanted = {"bidding": "team", "nil_value": None, "blind_nil": "never", "blind_bid": blind_six}
    assert result(as_shown(bidding="team", blind_bid_min="6")) == Ruleset.parse(wanted)


def test_the_blind_bid_goes_with_team_bidding():
    rules = result(as_shown(Ruleset.parse({"preset": "cookout"}), bidding="free"))
    assert rules == Ruleset.parse({"preset": "cookout", "bidding": "free", "blind_bid": None})


@pytest.mark.parametrize(
    ("changes", "field", "advice"),
    [
        ({"target": "20"}, "target", "from 50 to 2000"),
        ({"target": ""}, "target", "from 50 to 2000"),
        ({"target": "9" * 5000}, "target", "from 50 to 2000"),
        ({"floor": "200"}, "floor", "from -2000 to -1, or leave it empty"),
        ({"deck": "tarot"}, "deck", "Choose one"),
        ({"preset": "bridge"}, "preset", "Choose one"),
        ({"ten_bid_made": "200"}, "ten_bid_set", "when it is set"),
        ({"bidding": "team", "blind_bid_min": "14"}, "blind_bid_min", "from 1 to 13, or leave it empty"),
        ({"bidding": "team", "blind_bid_min": "6", "blind_bid_deficit": ""}, "blind_bid_deficit", "how far behind"),
        ({"bidding": "whiz"}, "blind_nil", "Choose “Never”"),
        ({"bidding": "whiz", "blind_nil": "never", "nil_value": ""}, "nil_value", "need nil"),
        ({"bidding": "mirror", "blind_nil": "never", "min_team_bid": "4"}, "min_team_bid", "Enter 0"),
    ],
)
def test_a_fault_is_explained_at_its_field_with_the_fold_open(changes, field, advice):
    form = RulesForm(as_shown(**changes))
    assert list(form.errors) == [field]
    assert advice in form.errors[field][0]
    page = render_to_string("house_rules/_form.html", {"rules_form": form})
    assert advice in page
    assert page.count('class="rules-group" open') == (field != "preset")


@pytest.mark.parametrize(
    ("form", "word", "other"),
    [
        (lambda: RulesForm(), "trick", "book"),
        (lambda: RulesForm(rules=Ruleset.parse({"preset": "cookout"})), "book", "trick"),
        (lambda: RulesForm(as_shown(bidding="team", target="")), "book", "trick"),
    ],
)
def test_the_fields_use_the_games_word_with_no_script(form, word, other):
    text = strip_tags("".join(field.as_field_group() for field in form()))
    assert f"all 13 {word}s" in text
    assert other not in text
