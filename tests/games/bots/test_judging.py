import json

from msgspec.structs import replace

from games.bots.advice import read_position
from games.bots.strong.judging import judge
from games.bots.verdict import Verdict
from games.engine import BLIND_NIL, Legal, PlaceBid, PlayCard, Seat


def south(hand, plays="", bids=(3, 3, 3, 3)):
    bids = dict(zip("NESW", bids, strict=True))
    return read_position(
        json.dumps({"seat": "S", "dealer": "S", "hand": hand.split(), "bids": bids, "plays": plays.split()})
    )


def test_leaving_partners_nil_to_fail_costs_most_of_its_two_hundred_points():
    position = south("AS KS 4S QH 3H 2H KD 9D 6D 9C 7C 4C 2C", "5H 9H 8H", ("nil", 4, 4, 3))
    verdict = judge(position, PlayCard(Seat.S, "2H"), seed=1)
    assert (verdict.better, verdict.clear) == ("QH", True)
    assert 50 < verdict.points_lost < 210


def test_the_best_card_and_its_equals_lose_nothing():
    position = south("AS 8S 4S AH KH QH 9D 6D 2D 9C 7C 4C 2C", "5H 4H JH")
    assert [judge(position, PlayCard(Seat.S, card), seed=1) for card in ("QH", "AH")] == [Verdict(), Verdict()]


def test_a_difference_within_the_noise_is_never_called_clear():
    position = south("AS 8S 4S 2S KD 9D 6D 3D QC 9C 7C 4C 2C", "5H AH 8H")
    assert not any(judge(position, PlayCard(Seat.S, "6D"), seed).clear for seed in range(10))


def test_nil_with_the_ace_of_spades_is_a_costly_bid():
    position = south("AS 2S 7H 4H 2H 8D 5D 3D 2D 9C 6C 3C 2C", bids=(4, 3, None, 4))
    verdict = judge(position, PlaceBid(Seat.S, "nil"), seed=1)
    assert (verdict.better, verdict.clear) == ("1", True)
    assert verdict.points_lost > 80


def test_a_blind_nil_is_judged_without_the_cards():
    seen = south("4S 2S 7H 4H 2H 8D 5D 3D 2D 9C 6C 3C 2C", bids=(3, 3, None, 3))
    unseen = replace(seen, hand=None, legal=Legal(look=True, bids=(BLIND_NIL,)))
    verdict = judge(unseen, PlaceBid(Seat.S, BLIND_NIL), seed=1)
    assert (verdict.better, verdict.clear) == ("look", True)
