"""Imagining the hidden hands: a walk among the deals that fit the known voids, which lingers on the likely ones."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from .auction import Auction, chance_of_bid
from .compiling import compiled, count, entry_point, lowest
from .policy import Policy, chances_of_card
from .table import Aims, Ints, Table, play

Doubles = NDArray[np.float64]

DICE_A_STEP = 7
LONGER_STEPS = 0.35
"""The share of moves that are followed by another before the deal is judged, to cross between far-apart stories."""
TRUST = 0.75
"""The power to which the chance of a seat's plays is raised. Below 1, it keeps weight on deals that seem unlikely."""
HABITS = 0.1
"""The share of players who go by rules of thumb, before their cards have said anything."""
REMEMBERED = 2039
"""Readings for each seat. A prime, so that hands spread evenly over them."""


class Evidence(NamedTuple):
    me: int
    opening: Table
    aims: Aims
    plays: Ints
    played: Ints  # By seat.
    possible: Ints  # By seat: the live cards that it may hold.
    hidden: Ints  # The seats whose cards are in doubt.
    trust: float


class Walk(NamedTuple):
    """Where the walk stands, and what it has read. Late in a hand it meets the same few hands again and again."""

    hands: Ints  # By seat.
    proposed: Ints
    fits: Doubles  # For the hands and then the proposed, by seat: how well each fits its bid.
    read_hands: Ints  # By seat and slot.
    readings: Doubles  # By seat and slot: what `_read_plays` gave.
    cards_read: Ints  # One number.


def new_walk(hands: list[int]) -> Walk:
    here, slots = np.array(hands, np.int64), (4, REMEMBERED)
    return Walk(
        here, here.copy(), np.ones((2, 4)), np.zeros(slots, np.int64), np.zeros((*slots, 2)), np.zeros(1, np.int64)
    )


@compiled
def _any_card(cards: int, die: float) -> int:
    for _ in range(int(die * count(cards))):
        cards &= cards - 1
    return 1 << lowest(cards)


@compiled
def _move(evidence: Evidence, hands: Ints, dice: Doubles) -> None:
    """Two seats swap cards or, since voids can bar every swap, three rotate them."""
    seats = len(evidence.hidden)
    start, way = int(dice[0] * seats), 1 if dice[1] < 0.5 else seats - 1
    a, b = evidence.hidden[start], evidence.hidden[(start + way) % seats]
    c = evidence.hidden[(start + 2 * way) % seats] if 0.42 < dice[1] < 0.58 else a
    from_a, from_b = _any_card(hands[a], dice[2]), _any_card(hands[b], dice[3])
    from_c = from_b if c == a else _any_card(hands[c], dice[4])
    if not (from_a & ~evidence.possible[b] or from_b & ~evidence.possible[c] or from_c & ~evidence.possible[a]):
        hands[a] ^= from_a ^ from_c
        hands[b] ^= from_b ^ from_a
        hands[c] ^= from_c ^ from_b


@compiled
def _read_plays(evidence: Evidence, policy: Policy, walk: Walk, seat: int, held: int) -> tuple[float, float]:
    """How well the seat's plays fit the cards that it still holds, and the chance that they were made by habit."""
    hand = held | evidence.played[seat]
    slot = hand % REMEMBERED
    if walk.read_hands[seat, slot] != hand:
        table, by_network, by_habit = evidence.opening, 1 - HABITS, HABITS
        for index in range(len(evidence.plays)):
            if table.turn == seat:
                chances = chances_of_card(policy, table, evidence.aims, hand & table.live, evidence.plays[index])
                by_network, by_habit = by_network * chances[0], by_habit * chances[1]
            table = play(table, evidence.plays[index])
        walk.read_hands[seat, slot] = hand
        walk.readings[seat, slot, 0] = (by_network + by_habit) ** evidence.trust
        walk.readings[seat, slot, 1] = by_habit / (by_network + by_habit)
        walk.cards_read[0] += count(evidence.played[seat])
    return walk.readings[seat, slot, 0], walk.readings[seat, slot, 1]


@compiled
def _passes(evidence: Evidence, auction: Auction, policy: Policy, walk: Walk, die: float) -> bool:
    """Whether to step to the proposed deal. The bids are quick to read and the plays slow, so the bids go first."""
    odds = 1.0
    for seat in range(4):
        if walk.proposed[seat] != walk.hands[seat]:
            walk.fits[1, seat] = chance_of_bid(auction, seat, walk.proposed[seat] | evidence.played[seat])
            odds *= walk.fits[1, seat] / walk.fits[0, seat]
    if die >= odds:
        return False
    odds = min(odds, 1.0)
    for seat in range(4):
        if walk.proposed[seat] != walk.hands[seat]:
            odds /= _read_plays(evidence, policy, walk, seat, walk.hands[seat])[0]
            odds *= _read_plays(evidence, policy, walk, seat, walk.proposed[seat])[0]
    return die < odds


@entry_point
def walk_on(evidence: Evidence, auction: Auction, policy: Policy, walk: Walk, dice: Doubles, deals: Ints) -> None:
    """Fill in `deals` by a Metropolis walk. Each is four hands, and a bit for each seat that goes by habit.

    `dice` is random numbers, by deal and step. A deal's first step picks the seats that go by habit.
    """
    hands, proposed, steps = walk.hands, walk.proposed, dice.shape[1] if len(evidence.hidden) > 1 else 0
    for seat in range(4):
        walk.fits[0, seat] = chance_of_bid(auction, seat, hands[seat] | evidence.played[seat])
    for deal in range(len(deals)):
        for step in range(1, steps):
            _move(evidence, proposed, dice[deal, step])
            if dice[deal, step, 5] >= LONGER_STEPS:
                passes = _passes(evidence, auction, policy, walk, dice[deal, step, 6])
                for seat in range(4):
                    if passes and proposed[seat] != hands[seat]:
                        hands[seat], walk.fits[0, seat] = proposed[seat], walk.fits[1, seat]
                    proposed[seat] = hands[seat]
        for seat in range(4):
            habit = _read_plays(evidence, policy, walk, seat, hands[seat])[1] * (seat != evidence.me)
            deals[deal, seat] = hands[seat]
            deals[deal, 4] |= (dice[deal, 0, seat] < habit) << seat


def any_deal(possible: list[int], sizes: list[int], cards: list[int]) -> list[int]:
    """Four hands of these sizes, from cards that each may hold. A full seat passes one on to make room."""
    hands: list[list[int]] = [[], [], [], []]

    def place(card: int, tried: set[int]) -> bool:
        takers = [seat for seat in range(4) if seat not in tried and possible[seat] >> card & 1]
        for seat in sorted(takers, key=lambda seat: len(hands[seat]) - sizes[seat]):
            if len(hands[seat]) < sizes[seat]:
                hands[seat].append(card)
                return True
            for index, other in enumerate(hands[seat]):
                if place(other, tried | {seat}):
                    hands[seat][index] = card
                    return True
        return False

    if not all(place(card, set()) for card in cards):
        raise ValueError("No deal fits the cards played.")
    return [sum(1 << card for card in hand) for hand in hands]
