"""What a bid or card cost, given only what its player could know."""

import numpy as np
from msgspec.structs import replace

from games.engine import BLIND_NIL, PlaceBid, PlayCard, Position
from games.engine.bidding import contract
from games.engine.seats import with_seat

from ..situation import Situation
from ..verdict import LOOK_INSTEAD, Verdict
from .choosing import bids_blind, choose_bid, choose_card
from .encoding import card_numbers
from .search import Search, Trials
from .trials import BLIND, LEAD, LOOK, WIN

BATCHES = (12, 36)
DEALS_A_BATCH = 96
CLEAR_ERRORS = 3.0
CLEAR_POINTS = 2.0


def judge(position: Position, action: PlaceBid | PlayCard, seed: int) -> Verdict:
    """The strong bot picks its own choice, and the two are then measured on fresh deals.

    On the deals that picked it, the better choice would keep whatever luck made it look best.
    """
    if isinstance(action, PlaceBid) and action.blind:
        # The search tries the number that the partner suggested.
        position = replace(position, bids=with_seat(position.bids, action.seat.partner, action.bid))
    better, choices = _alternative(position, action, seed)
    if choices[0] == choices[1]:
        return Verdict()
    batches: list[list[float]] = []
    # A game has hundreds of decisions, and one would pass a single test by luck. A loss must pass a larger one too.
    for total in BATCHES:
        batches += [_gain(position, choices, 100 * seed + 1 + batch) for batch in range(len(batches), total)]
        gains = np.array(batches)
        points, chance = gains.mean(axis=0).tolist()
        # Deals from one walk resemble each other, so the error comes from the spread between separate walks.
        error = float(gains[:, 0].std(ddof=1)) / total**0.5
        if not (clear := points > max(CLEAR_POINTS, CLEAR_ERRORS * error) and chance >= 0):
            break
    if round(points, 1) <= 0:
        return Verdict()
    return Verdict(better, round(points, 1), round(error, 1), round(100 * chance, 1), clear)


def _alternative(position: Position, action: PlaceBid | PlayCard, seed: int) -> tuple[str, tuple[int, int]]:
    """The strong bot's choice in words, and then the player's and the bot's in the search's terms."""
    if isinstance(action, PlayCard):
        now, numbers = Situation(position), card_numbers(position.rules.cards)
        card = choose_card(position, seed)
        return card, (numbers[now.cheapest_equal(action.card)], numbers[now.cheapest_equal(card)])
    if action.bid == BLIND_NIL or action.blind:
        return LOOK_INSTEAD, (BLIND, BLIND if bids_blind(position, seed) else LOOK)
    bid = choose_bid(position, seed)
    return str(bid), (contract([action.bid]), contract([bid]))


def _gain(position: Position, choices: tuple[int, int], seed: int) -> list[float]:
    search = Search(position, seed)
    search.sample(trials := Trials(choices, search.point), DEALS_A_BATCH)
    return [trials.mean(choices[1], measure) - trials.mean(choices[0], measure) for measure in (LEAD, WIN)]
