"""What follows from a choice, on average over imagined deals."""

from collections.abc import Sequence
from math import sqrt
from statistics import fmean, stdev
from typing import NamedTuple

from games.engine import SEATS, Position, Seat, Side
from games.engine.bidding import is_nil
from games.engine.cards import HAND_SIZE
from games.engine.scoring import Tally, score_side

from ..levels import Choice

CLEAR_ERRORS = 3.0
LEAST_POINTS = 1.0
LEAST_CHANCE = 0.005


class SideFigures(NamedTuple):
    """Of one hand, or the mean of many, in which a yes or no becomes a share."""

    makes: float
    """Its bid, apart from any nil."""
    bid_points: float
    nil_points: float
    first_nil: float
    """Whether North or East makes a nil."""
    second_nil: float
    tricks: float
    bags: float
    penalty: float
    boston: float

    def nil(self, seat: Seat) -> float:
        return self.first_nil if seat in SEATS[:2] else self.second_nil


class Figures(NamedTuple):
    choice: Choice
    ours: SideFigures
    theirs: SideFigures
    chances: Sequence[float]
    """Of winning the game, in each batch of deals. Every choice is tried on the same ones."""
    leads: Sequence[float]
    """In points after the hand, with the bags paid for, in each batch."""

    @property
    def chance(self) -> float:
        return fmean(self.chances)

    @property
    def lead(self) -> float:
        return fmean(self.leads)

    def beats(self, other: "Figures") -> bool:
        """By more than noise, and by enough to matter. Points count unless they are bought with the game."""
        if _clear_gain(self.chances, other.chances, LEAST_CHANCE):
            return True
        return _clear_gain(self.leads, other.leads, LEAST_POINTS) and self.chance >= other.chance


def _clear_gain(ours: Sequence[float], others: Sequence[float], least: float) -> bool:
    gains = [one - other for one, other in zip(ours, others, strict=True)]
    return fmean(gains) > max(least, CLEAR_ERRORS * stdev(gains) / sqrt(len(gains)))


def side_figures(position: Position, side: Side, tally: Tally) -> SideFigures:
    """Scored by the engine itself, so that they hold under any rules."""
    rules, tricks = position.rules, sum(tally.tricks)
    scored = score_side(rules, tally, position.sheet.totals[side.number].bags)
    one_bet = rules.double_nil == "joint" and len(set(tally.bids)) == 1
    nils = [
        is_nil(bid) and not (tricks if one_bet else taken) for bid, taken in zip(tally.bids, tally.tricks, strict=False)
    ]
    first_nil, second_nil, *_ = *nils, False, False
    return SideFigures(
        makes=not scored.is_set,
        bid_points=scored.contract_points,
        nil_points=scored.nil_points,
        first_nil=first_nil,
        second_nil=second_nil,
        tricks=tricks,
        bags=scored.bags,
        penalty=scored.bag_penalty < 0,
        boston=tricks == HAND_SIZE,
    )
