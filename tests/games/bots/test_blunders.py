"""Positions in which the strong bot once played like a beginner. Each must go right on every seed, hurried or not."""

import json

import pytest

from benchmarks.bots import is_needless_face_card
from games.bots import strong
from games.bots.advice import read_position
from games.bots.strong.encoding import card_numbers
from games.bots.strong.search import Search, Trials
from games.bots.strong.trials import TAKEN
from games.engine import NIL

SEEDS = range(6)
BARE_KING = (
    "7C AC 3C 2C 8C 4C KC QC AH 5H 2H 9H JC 6S 9S 5C 7H KH 3H 8H JD KD 3D 6D 6H QH 4H QD AS 2S 4S KS 7D TD 8S 2D "
    "6C 4D 9D"
)


def at(seat, dealer, hand, bids, plays="", points=(0, 0)):
    question = {
        "rules": {"blind_nil": "never"},
        "seat": seat,
        "dealer": dealer,
        "hand": hand.split(),
        "bids": dict(zip("NESW", bids, strict=True)),
        "plays": plays.split(),
        "score": {"NS": {"points": points[0]}, "EW": {"points": points[1]}},
    }
    return read_position(json.dumps(question))


@pytest.mark.parametrize("hurried", [False, True])
def test_last_to_play_and_a_trick_short_it_trumps(hurried):
    now = at("W", "E", "TH JH 3S 5S", (2, 4, 3, 2), BARE_KING)
    assert {strong.choose(now, seed, hurried).card for seed in range(20)} <= {"3S", "5S"}


def test_a_king_that_fell_under_the_ace_may_well_have_been_bare():
    deals, _ = Search(at("W", "E", "TH JH 3S 5S", (2, 4, 3, 2), BARE_KING), seed=1).imagine(2000)
    east_has_no_spade = deals[:, 1] & 0xFFFF == 0
    assert 0.2 < east_has_no_spade.mean() < 0.9


@pytest.mark.parametrize("hurried", [False, True])
@pytest.mark.parametrize(
    "hand",
    [
        "2C 6C 8C 3D 7D KD 2H 3H 5H 7H TH KH 5S",
        "3C 7C KC 2D 4D 9D QD 2H 6H 8H JH 3S 6S",
        "2C 3C 5C 9C AC 3D 5D JD 4H 5H QH 2S 7S",
    ],
)
def test_on_nil_it_does_not_lead_a_face_card_from_low_ones(hand, hurried):
    now = at("N", "W", hand, ("nil", 5, 3, 3))
    assert not any(is_needless_face_card(now, strong.choose(now, seed, hurried).card) for seed in SEEDS)


def test_partners_nil_is_expected_to_stand_about_as_often_as_real_ones_do():
    """It once imagined such nils on far worse hands, and gave them little better than an even chance."""
    now = at("S", "E", "4C 9C QC 5D 8D AD 4H 9H KH 4S 8S JS KS", ("nil", 3, 4, 4))
    Search(now, seed=1).sample(trials := Trials([card_numbers(now.rules.cards)["AD"]], 0), 1000)
    north_took_nothing = trials.results[:, 0, TAKEN].astype(int) & 15 == 0
    assert 0.68 < north_took_nothing.mean() < 0.92


@pytest.mark.parametrize(("dealer", "bids"), [("W", (None,) * 4), ("N", (None, 3, 4, 3))])
def test_a_nil_that_is_right_at_a_level_score_is_not_bid_when_any_bid_wins(dealer, bids):
    hand = "2C 4C 8C 2D 5D 7D QD 2H 3H 6H TH 3S 5S"
    level, far_ahead = (at("N", dealer, hand, bids, points=points) for points in ((0, 0), (488, 3)))
    assert {strong.choose(level, seed).bid for seed in SEEDS} == {NIL}
    assert NIL not in {strong.choose(far_ahead, seed).bid for seed in SEEDS}
