"""What a human partner expects. South is on turn in every position, and bids are North's, East's, South's, West's."""

import json
from typing import NamedTuple

import pytest

from games.bots import Level
from games.bots.advice import answer


class Case(NamedTuple):
    hand: str
    plays: str
    expected: str
    bids: tuple = (3, 3, 3, 3)
    dealer: str = "S"
    score: tuple = ((0, 0), (0, 0))
    rules: dict = {}


NIL_NORTH, NIL_EAST, NIL_SOUTH = ("nil", 4, 4, 3), (3, "nil", 4, 4), (5, 3, "nil", 3)
SMALL = "9D 6D 3D 2D 9C 7C 4C 2C"
# North and South have their two tricks, and East and West the two that they bid.
ALL_MADE = "AC 2C 3C 4C KC 5C 6C 7C 2D AD 3D 4D 5D 6D KD 7D"

CARDS = {
    "never trump partner's winner in last seat": Case("AS 8S 4S 2S KD 9D 6D 3D QC 9C 7C 4C 2C", "5H AH 8H", SMALL),
    "never trump partner's ace in third seat": Case(
        "AS 8S 4S 2S KD 9D 6D 3D QC 9C 7C 4C 2C", "AH 8H", SMALL, dealer="W"
    ),
    "never overtake partner's winner in last seat": Case("AS 8S 4S AH 7H 3H KD 9D 6D 9C 7C 4C 2C", "5H KH 8H", "3H"),
    "never overtrump partner": Case("KS 9S 4S KD 9D 6D 3D 2D QC 9C 7C 4C 2C", "AH 3S 8H", SMALL),
    "never trump partner's joker-deck winner with a deuce": Case(
        "2D AS 8S 4S KD 9D 6D 3D QC 9C 7C 4C 3C", "5H AH 8H", "9D 6D 3D 9C 7C 4C 3C", rules={"preset": "jokers"}
    ),
    "win with the lowest card that does it": Case("AS 8S 4S AH QH 3H KD 9D 6D 9C 7C 4C 2C", "5H 4H JH", "QH"),
    "win with the lowest of equals": Case("AS 8S 4S AH KH QH 9D 6D 2D 9C 7C 4C 2C", "5H 4H JH", "QH"),
    "trump with the lowest spade": Case("AS 9S 4S KD 9D 6D 3D 2D QC 9C 7C 4C 2C", "AH 4H 8H", "4S"),
    "overtrump with the lowest spade that does it": Case("AS 9S 4S KD 9D 6D 3D 2D QC 9C 7C 4C 2C", "AH 4H 6S", "9S"),
    "throw low on a trick that is lost": Case("AS 8S 4S KH 9H 3H KD 9D 6D 9C 7C 4C 2C", "AH 4H 8H", "3H"),
    "overtake partner's nil": Case("AS KS 4S QH 3H 2H KD 9D 6D 9C 7C 4C 2C", "5H 9H 8H", "QH", NIL_NORTH),
    "trump to save partner's nil": Case("AS KS 4S KD 9D 6D 3D 2D AC 9C 7C 4C 2C", "5H 9H 8H", "4S", NIL_NORTH),
    "play high ahead of partner's nil": Case(
        "AS KS 4S AH 4H 2H KD 9D 6D 9C 7C 4C 2C", "5H", "AH", NIL_NORTH, dealer="N"
    ),
    "lead high to partner's nil": Case("QS 8S 4S AH KH 2H AD 5D 3D 6C 5C 3C 2C", "", "AH KH AD", NIL_NORTH, dealer="E"),
    "keep a cover once partner's nil is safe": Case(
        "AS KS 4S KH 7H 2H KD 9D 6D 9C 7C 4C 2C", "AH 3H 8H", "2H", NIL_NORTH
    ),
    "on nil, shed the highest card that loses": Case(
        "5S 3S QH 9H 2H 8D 4D 3D 2D 9C 7C 4C 2C", "5H KH 8H", "QH", NIL_SOUTH
    ),
    "leave an opponent's nil holding the trick": Case(
        "AS KS 4S AH 7H 2H KD 9D 6D 9C 7C 4C 2C", "5H 4H 9H", "7H 2H", NIL_EAST
    ),
    "secure a game-winning contract before hunting a nil": Case(
        "9S 6S 4S AH 2H 9D 6D 3D 2D 9C 7C 4C 2C", "3H 4H 9H", "AH", (1, "nil", 1, 4), score=((490, 0), (100, 0))
    ),
    "duck a bag once both contracts are made": Case(
        "5S 3S AH 7H 2H 9D 8D 9C 8C", f"{ALL_MADE} 3H 4H 9H", "7H 2H", (1, 1, 1, 1), "W", ((200, 7), (200, 0))
    ),
    "take the trick when there is no bag penalty": Case(
        "5S 3S AH 7H 2H 9D 8D 9C 8C", f"{ALL_MADE} 3H 4H 9H", "AH", (1, 1, 1, 1), "W", rules={"bag_limit": None}
    ),
    "take the trick in the last hand when a bag cannot reach the penalty": Case(
        "5S 3S AH 7H 2H 9D 8D 9C 8C", f"{ALL_MADE} 3H 4H 9H", "AH", (1, 1, 1, 1), "W", ((490, 0), (200, 0))
    ),
}

BIDS = {
    "bid nil on a hand of low cards": Case("4S 2S 7H 4H 2H 8D 5D 3D 2D 9C 6C 3C 2C", "", "nil", (4, 3, None, 4)),
    "never bid nil with the ace of spades": Case("AS 2S 7H 4H 2H 8D 5D 3D 2D 9C 6C 3C 2C", "", "1", (4, 3, None, 4)),
    "never bid nil with a bare king and ace": Case(
        "9S 8S 7S KH AD QD JD TD 9C 8C 7C 6C 5C", "", "1 2 3", (3, 3, None, 3)
    ),
    "bid sure tricks and not bags": Case("AS KS QS JS TS AH 4H 2H AD 5D 3D 3C 2C", "", "7 8", ("nil", 3, None, 3)),
    "risk no nil when a plain bid wins the game": Case(
        "QS 2S KH 4H 2H 8D 5D 3D 2D AC 6C 3C 2C", "", "1", (3, 3, None, 3), score=((480, 0), (200, 0))
    ),
}


def ask(case, level, seed):
    question = {
        "rules": case.rules,
        "seat": "S",
        "dealer": case.dealer,
        "hand": case.hand.split(),
        "bids": dict(zip("NESW", case.bids, strict=True)),
        "plays": case.plays.split(),
        "score": {
            side: {"points": points, "bags": bags}
            for side, (points, bags) in zip(("NS", "EW"), case.score, strict=True)
        },
    }
    (choice,) = answer(json.dumps(question), level, seed).values()
    return str(choice)


@pytest.mark.parametrize("level", [Level.NORMAL, Level.STRONG])
@pytest.mark.parametrize("rule", CARDS | BIDS)
def test_a_bot_does_what_a_partner_expects(rule, level):
    case = (CARDS | BIDS)[rule]
    assert {ask(case, level, seed) for seed in range(8)} <= set(case.expected.split())
