"""Imagining the hidden hands: deals that fit the known voids and the bids, each with how well it fits the play."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from .auction import Auction, chance_of_bid
from .compiling import compiled, count, entry_point, lowest
from .policy import Policy, chance_of_card
from .table import Aims, Ints, Table, play

Doubles = NDArray[np.float64]

STEPS_A_DEAL = 10
DICE_A_STEP = 6


class Evidence(NamedTuple):
    opening: Table
    plays: Ints
    played: Ints  # By seat.
    possible: Ints  # By seat: the live cards that it may hold.
    hidden: Ints  # The seats whose cards are in doubt.


@compiled
def _any_card(cards: int, die: float) -> int:
    for _ in range(int(die * count(cards))):
        cards &= cards - 1
    return 1 << lowest(cards)


@compiled
def _step(evidence: Evidence, auction: Auction, hands: Ints, fits: Doubles, dice: Doubles) -> None:
    """One step of a Metropolis walk: two seats swap cards or, since voids can bar every swap, three rotate them."""
    seats = len(evidence.hidden)
    start, way = int(dice[0] * seats), 1 if dice[1] < 0.5 else seats - 1
    a, b = evidence.hidden[start], evidence.hidden[(start + way) % seats]
    c = evidence.hidden[(start + 2 * way) % seats] if 0.4 < dice[1] < 0.6 else a
    from_a, from_b = _any_card(hands[a], dice[2]), _any_card(hands[b], dice[3])
    from_c = from_b if c == a else _any_card(hands[c], dice[4])
    if from_a & ~evidence.possible[b] or from_b & ~evidence.possible[c] or from_c & ~evidence.possible[a]:
        return
    hand_a, hand_b, hand_c = hands[a] ^ from_a ^ from_c, hands[b] ^ from_b ^ from_a, hands[c] ^ from_c ^ from_b
    fit_a = chance_of_bid(auction, a, hand_a | evidence.played[a])
    fit_b = chance_of_bid(auction, b, hand_b | evidence.played[b])
    fit_c = fits[c] if c == a else chance_of_bid(auction, c, hand_c | evidence.played[c])
    if dice[5] * fits[a] * fits[b] * fits[c] <= fit_a * fit_b * fit_c:
        hands[c], fits[c] = hand_c, fit_c
        hands[a], fits[a] = hand_a, fit_a
        hands[b], fits[b] = hand_b, fit_b


@compiled
def _chance_of_plays(evidence: Evidence, policy: Policy, aims: Aims, me: int, hands: Ints) -> float:
    table, chance = evidence.opening, 1.0
    for index in range(len(evidence.plays)):
        seat, card = table.turn, evidence.plays[index]
        if seat != me:
            chance *= chance_of_card(policy, table, aims, (hands[seat] | evidence.played[seat]) & table.live, card)
        table = play(table, card)
    return chance


@entry_point
def walk(evidence: Evidence, auction: Auction, hands: Ints, fits: Doubles, dice: Doubles, deals: Ints) -> None:
    """Walk on from `hands`, filling in `deals`. `dice` is random numbers, by deal and step."""
    for seat in range(4):
        fits[seat] = chance_of_bid(auction, seat, hands[seat] | evidence.played[seat])
    for deal in range(len(deals)):
        for step in range(dice.shape[1] if len(evidence.hidden) > 1 else 0):
            _step(evidence, auction, hands, fits, dice[deal, step])
        for seat in range(4):
            deals[deal, seat] = hands[seat]


@entry_point
def weigh(evidence: Evidence, policy: Policy, aims: Aims, me: int, deals: Ints, chances: Doubles) -> None:
    """Fill in how likely the others were to play as they did, holding each deal."""
    for deal in range(len(deals)):
        chances[deal] = _chance_of_plays(evidence, policy, aims, me, deals[deal])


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
