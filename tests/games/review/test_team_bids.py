"""A finished game of team bids, as the replay and a player's record tell it."""

import pytest

from games.actions.changing import change
from games.bots import Level, choose
from games.bots.coach import lessons
from games.engine import SEATS, SIDES, Look, PlaceBid, position
from games.practice.origin import find_origin
from games.queries.career import live_stats
from games.records import history
from games.review.decisions import as_stored
from games.review.script import hand_script
from tests.support.played import blind_game, new_game

pytestmark = pytest.mark.django_db
NAMES = {each: each.value for each in (*SEATS, *SIDES)}


@pytest.fixture
def game(ann):
    """After a hand that bids itself, everyone who speaks first suggests 0, and their partner bids 13."""
    game = new_game(ann, preset="cookout", max_hands=3, boston="nothing")

    def decide(draft):
        draft.deal()
        while turn := draft.table.turn:
            now = position(draft.table.game)
            if now.legal.look:
                draft.add(Look(turn))
            elif now.legal.bids:
                draft.add(PlaceBid(turn, 0 if 0 in now.legal.bids else 13))
            else:
                draft.add(choose(now, Level.EASY, 1))

    change(game, decide)
    return game


def test_the_replay_tells_a_suggestion_from_the_sides_bid(game):
    steps = hand_script(history.read(game).hands[1], NAMES)["steps"][1:5]
    assert [step["says"][2:] for step in steps] == ["suggested 0."] * 2 + ["bid 13 for the side."] * 2
    assert [step.get("contract") for step in steps] == [None, None, "13", "13"]


def test_a_record_counts_the_sides_bids_and_no_nil_for_a_suggestion_of_0(game, ann):
    stats = live_stats(ann)
    assert (stats.hands, stats.contracts, stats.nils) == (3, 2, 0)


@pytest.mark.parametrize(("dealer", "step"), [("W", 2), ("E", 4)], ids=["suggested to a bot", "suggested by a bot"])
def test_a_rash_blind_bid_is_the_persons_loss_and_theirs_to_try_again(ann, dealer, step):
    game, asked = blind_game(ann, dealer, 12)
    decision = as_stored(2, asked, lessons.review(*asked.judged, seed=1))
    assert (decision["seat"], decision["step"], decision["chosen"]) == ("S", step, "blind_12")
    assert (decision["better"], decision["clear"]) == ("look", True)
    assert decision["why"].startswith("A blind 12 would make")
    assert find_origin(game, 2, step).told_to(ann).startswith("In the game, you bid blind 12.")
