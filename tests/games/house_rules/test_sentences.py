import pytest
from django.template import Context, Template

from games.engine import Ruleset
from games.engine.options import OPTIONS
from games.house_rules.sentences import describe, rules_name

TEAM = {"bidding": "team", "nil_value": None, "blind_nil": "never"}
DIFFERENCES = [
    ({"target": 300}, "The game is to 300 points."),
    ({"floor": -200}, "falls to −200"),
    ({"max_hands": 1}, "After 1 hand,"),
    ({"time_limit_minutes": 40}, "After 40 minutes"),
    ({"sets_to_lose": 2}, "set twice loses"),
    ({"set_scoring": "zero"}, "scores nothing"),
    ({"bag_points": 0}, "worth no points"),
    ({"bag_limit": 5}, "Every 5 bags cost 100 points."),
    ({"bag_limit": None}, "no penalty"),
    ({"bag_penalty": 50}, "Every 10 bags cost 50 points."),
    ({"nil_value": 50}, "Nil wins or loses 50."),
    ({"nil_value": None, "blind_nil": "never"}, "There is no nil"),
    ({"failed_nil_tricks": "help"}, "count toward"),
    ({"double_nil": "separate"}, "on its own"),
    ({"blind_nil": "never"}, "no blind nil"),
    ({"blind_nil": "behind", "blind_nil_deficit": 150}, "150 or more behind"),
    ({"blind_nil_value": 200}, "wins or loses 200"),
    ({"blind_nil_pass": 2}, "swaps 2 cards"),
    ({"min_team_bid": 4}, "at least 4"),
    ({"ten_bid": {"made": 200, "set": 100}}, "wins 200 if made, and loses 100"),
    ({"lead_spades": "anytime"}, "at any time"),
    ({"deck": "jokers_deuce"}, "little joker, two of spades, then"),
    ({"bidding": "whiz", "blind_nil": "never"}, "spades they hold, or nil"),
    ({"renege": "set"}, "sets the offenders"),
    ({"boston": "wins"}, "all 13 tricks in one hand, wins the game"),
    ({"first_hand": "bids_itself"}, "scores 10 a trick"),
    (TEAM, "one partner suggests a number"),
]
BLIND_BIDS = [
    (TEAM | {"blind_bid": {"min": 6, "deficit": 100}}, "100 or more behind may bid 6 or more blind"),
    (TEAM | {"blind_bid": {"min": 6, "deficit": 100, "lose": "single"}}, "wins 20 a book bid, or loses 10"),
    (TEAM | {"blind_bid": {"min": 6, "deficit": 100}, "min_team_bid": 7}, "may bid 7 or more blind"),
]


@pytest.mark.parametrize(("options", "words"), DIFFERENCES)
def test_a_changed_option_is_stated_as_a_difference(options, words):
    assert words in describe(Ruleset.parse(options)).differences[0]


@pytest.mark.parametrize(("options", "words"), BLIND_BIDS)
def test_a_blind_bid_is_stated_before_the_lack_of_nil(options, words):
    assert words in describe(Ruleset.parse(options)).differences[-2]


@pytest.mark.parametrize("options", [{"deck": "jokers"}, TEAM, {"preset": "cookout"}])
def test_tricks_are_books_with_jokers_or_team_bids_and_that_alone_is_no_difference(options):
    differences, as_standard = describe(Ruleset.parse(options))
    assert "trick" not in " ".join(differences + as_standard)
    assert "A team bid that is made scores 10 for each book bid." in as_standard


def test_no_option_goes_unstated():
    assert {name for options, _ in DIFFERENCES + BLIND_BIDS for name in options} == set(OPTIONS)


@pytest.mark.parametrize(
    ("options", "name"),
    [
        ({}, "Standard"),
        ({"blind_nil_deficit": 50}, "Standard"),
        ({"preset": "jokers"}, "Jokers"),
        ({"preset": "cookout", "target": 500}, "Cookout to 500"),
        ({"target": 300}, "Standard to 300"),
        ({"bidding": "whiz", "blind_nil": "never"}, "Whiz"),
        ({"preset": "classic", "bag_limit": 5}, "Classic, with changes"),
    ],
)
def test_the_name_says_what_is_played(options, name):
    assert rules_name(Ruleset.parse(options)) == name


def test_differences_come_first_on_a_page():
    template = Template("{% load house_rules %}{{ rules|rules_name }}{% rules_text rules %}")
    page = template.render(Context({"rules": Ruleset.parse({"renege": "set"})}))
    assert page.index("Standard, with changes") < page.index("sets the offenders") < page.index("to 500 points")
