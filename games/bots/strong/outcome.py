"""What a finished hand is worth: its points by the ruleset, and the chance of then winning the game."""

import math
from typing import NamedTuple

from .compiling import compiled
from .table import NIL, SCORED_BLIND, Aims, of_seat, tricks_needed

# Fitted to games between bots.
POINTS_A_HAND = 60.0
LEAD_SPREAD = 52.0
BAGS_A_HAND = 1.2


class Terms(NamedTuple):
    """The scoring rules as numbers. An option that is off is 0, or out of reach."""

    target: int
    floor: int
    hands_allowed: int  # After this one.
    sets_to_lose: int
    set_points: int  # For each trick bid.
    bag_points: int
    bag_limit: int
    bag_penalty: int
    nil_value: int
    blind_nil_value: int
    nil_tricks_are_bags: int
    double_nil_is_joint: int
    big_contract: int
    big_made: int
    big_set: int
    blind_set_points: int  # For each trick of a side's blind bid.
    bids_itself: int
    boston_wins: int


class Total(NamedTuple):
    points: int
    bags: int
    sets: int


@compiled
def _nil_points(terms: Terms, aims: Aims, blind: int, taken: int, side: int) -> int:
    both_nil = of_seat(aims.bids, side) == NIL and of_seat(aims.bids, side + 2) == NIL
    one_bet = both_nil and terms.double_nil_is_joint != 0 and of_seat(blind, side) == of_seat(blind, side + 2)
    points = 0
    for seat in range(side, 4, 2):
        if of_seat(aims.bids, seat) == NIL:
            value = terms.blind_nil_value if of_seat(blind, seat) else terms.nil_value
            failed = of_seat(taken, seat) + one_bet * of_seat(taken, seat + 2)
            points += -value if failed else value
    return points


@compiled
def total_after(terms: Terms, before: Total, aims: Aims, blind: int, taken: int, side: int) -> Total:
    """The side's total after a hand, exactly as the engine scores it. `blind` is packed by seat."""
    if terms.bids_itself:
        return Total(before.points + 10 * (of_seat(taken, side) + of_seat(taken, side + 2)), before.bags, before.sets)
    contract = of_seat(aims.bids, side) + of_seat(aims.bids, side + 2)
    over = -tricks_needed(aims, taken, side)
    if terms.blind_set_points and of_seat(blind, side) == SCORED_BLIND:
        points = contract * (20 if over >= 0 else terms.blind_set_points)
    elif contract >= terms.big_contract:
        points = terms.big_made if over >= 0 else -terms.big_set
    else:
        points = contract * (10 if over >= 0 else terms.set_points)
    bags = max(over, 0)
    if terms.nil_tricks_are_bags:
        bags += of_seat(taken, side) + of_seat(taken, side + 2) - contract - over
    points += bags * terms.bag_points + _nil_points(terms, aims, blind, taken, side)
    penalties, held = divmod(before.bags + bags, terms.bag_limit) if terms.bag_limit else (0, 0)
    return Total(before.points + points - penalties * terms.bag_penalty, held, before.sets + (over < 0))


@compiled
def after_boston(terms: Terms, taken: int, side: int, chance: float) -> float:
    """The side's chance of winning the game: `chance`, unless one side has won it by taking every trick."""
    ours = of_seat(taken, side) + of_seat(taken, side + 2)
    return ours / 13 if terms.boston_wins and ours % 13 == 0 else chance


@compiled
def _logistic(odds: float) -> float:
    return 1 / (1 + math.exp(-min(max(odds, -30.0), 30.0)))


@compiled
def _bag_debt(terms: Terms, bags: int, hands: float) -> float:
    """The penalties that a side holding `bags` can expect to pay in the hands to come."""
    if not terms.bag_limit:
        return 0.0
    expected, spread = bags + BAGS_A_HAND * hands + 0.5, 0.3 + 0.55 * math.sqrt(hands)
    passed = max(0, int(expected / terms.bag_limit) - 1)
    penalties = float(passed)
    for further in range(1, 4):
        penalties += _logistic((expected - (passed + further) * terms.bag_limit) / spread)
    return penalties * terms.bag_penalty


@compiled
def prospects(terms: Terms, ours: Total, theirs: Total) -> tuple[float, float]:
    """Our chance of winning the game from these totals, and our lead once the bags are paid for."""
    lead = float(ours.points - theirs.points)
    we_lose, they_lose = ours.sets >= terms.sets_to_lose, theirs.sets >= terms.sets_to_lose
    if we_lose != they_lose:
        return 1.0 * they_lose, lead
    to_go = terms.target - max(ours.points, theirs.points)
    if to_go <= 0 or not terms.hands_allowed or we_lose or min(ours.points, theirs.points) <= terms.floor:
        return 0.5 if lead == 0 else 1.0 * (lead > 0), lead

    hands = min(max(1.0, 0.3 + to_go / POINTS_A_HAND), float(terms.hands_allowed))
    lead += _bag_debt(terms, theirs.bags, hands) - _bag_debt(terms, ours.bags, hands)
    chance = _logistic(lead / (LEAD_SPREAD * math.sqrt(hands)))
    we_go_out = _logistic(2 * (ours.sets + 0.5 + 0.13 * hands - terms.sets_to_lose))
    they_go_out = _logistic(2 * (theirs.sets + 0.5 + 0.13 * hands - terms.sets_to_lose))
    return chance + (1 - chance) * they_go_out * (1 - we_go_out / 2) - chance * we_go_out * (1 - they_go_out / 2), lead
