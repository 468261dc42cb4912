import pytest
from bs4 import BeautifulSoup

from games.learn.examples import EXAMPLES
from games.learn.figures import Cards

# The captions are written by hand around these outcomes, so a change in one must be noticed.


@pytest.mark.parametrize(
    ("name", "verdict"),
    [
        ("high_card", "Partner wins with the king of hearts."),
        ("trumped", "You win with the three of spades."),
        ("uncovered", "Partner wins with the nine of clubs."),
        ("covered", "You win with the queen of clubs."),
        ("ducked", "West wins with the jack of diamonds."),
        ("out_of_control", "West wins with the ace of hearts."),
        ("in_control", "You win with the four of spades."),
        ("following", "You must follow hearts."),
        ("leading", "Spades cannot be led until one has been played."),
    ],
)
def test_each_position_has_the_outcome_that_its_caption_teaches(name, verdict):
    assert EXAMPLES[name].verdict == verdict


@pytest.mark.parametrize(
    ("name", "points"),
    [
        ("made_and_set", ["+52", "−70"]),
        ("tenth_bag", ["−57", "+60"]),
        ("nils", ["+151", "−40"]),
        ("with_bags", ["−48"]),
        ("without_bags", ["+50"]),
        ("first_hand", ["+30", "+100"]),
        ("blind_made", ["+121"]),
        ("blind_set", ["−120"]),
    ],
)
def test_each_sum_has_the_points_that_its_caption_teaches(name, points):
    assert [side.working.points for side in EXAMPLES[name]] == points


@pytest.mark.parametrize(
    ("name", "marked"), [("honors", 3), ("long_spades", 4), ("safe_nil", 0), ("unsafe_nil", 3), ("team_hand", 4)]
)
def test_a_hand_to_bid_has_thirteen_cards(name, marked):
    cards = EXAMPLES[name].cards
    assert (len(cards), sum(shown.marked for shown in cards)) == (13, marked)


def test_the_page_draws_every_position_with_no_account(client):
    page = BeautifulSoup(client.get("/learn/").text, "html.parser")
    drawn = [[card["data-card"] for card in felt.select(".card")] for felt in page.select(".felt")]
    positions = [[shown.card for shown in each.cards] for each in EXAMPLES.values() if isinstance(each, Cards)]
    assert sorted(drawn) == sorted(positions)
