"""The rules of play on bits, fast enough for thousands of hands in one decision.

A set of cards is an integer with sixteen bits for each suit, spades first, and a card is the number of its bit.
Higher bits are stronger. Small numbers that each seat has one of, such as bids, are packed four bits to a seat.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from .compiling import compiled, entry_point, zeros_above

Ints = NDArray[np.int64]
Floats = NDArray[np.float32]

SPADES = 0
SUIT = 0xFFFF
NIL = 0
SCORED_BLIND = 1
"""A bid that was made blind, and is scored so."""
UNTOLD = 2
"""A share of the tricks that says nothing of its hand, but is scored as usual."""


class Table(NamedTuple):
    """What everyone can see. `led`, `best` and `winner` mean nothing until a card is led."""

    live: int  # The cards not yet played.
    voids: int  # By seat, a bit for each suit that it has shown out of.
    taken: int  # By seat.
    spades_open: int
    turn: int
    size: int
    led: int
    best: int
    winner: int
    ducked: int  # By seat and then suit: one more than the rank of its last card that lost as it was played.


class Aims(NamedTuple):
    """What the seats are playing for."""

    bids: int  # By seat.
    nils_help: int
    bag_fear: int  # By side: 0 when bags are free, 1 as usual, 2 when the penalty is near.


@compiled
def of_seat(packed: int, seat: int) -> int:
    return packed >> 4 * (seat & 3) & 15


@compiled
def highest(cards: int) -> int:
    return 63 - zeros_above(cards)


@compiled
def in_suit(cards: int, suit: int) -> int:
    return cards & SUIT << 16 * suit


@compiled
def legal_cards(table: Table, hand: int) -> int:
    allowed = hand
    if table.size:
        allowed = in_suit(hand, table.led)
    elif not table.spades_open:
        allowed = hand & ~SUIT
    return allowed if allowed else hand


@compiled
def beats(card: int, best: int) -> bool:
    return card > best if card >> 4 == best >> 4 else card >> 4 == SPADES


@compiled
def play(table: Table, card: int) -> Table:
    live, voids, taken, spades_open, seat, size, led, best, winner, ducked = table
    suit = card >> 4
    if size == 0:
        led, best, winner = suit, card, seat
    elif beats(card, best):
        best, winner = card, seat
    else:
        place = 16 * seat + 4 * suit
        ducked = ducked & ~(15 << place) | (card & 15) + 1 << place
    if suit != led:
        voids |= 1 << 4 * seat + led
    live ^= 1 << card
    spades_open |= suit == SPADES
    if size == 3:
        return Table(live, voids, taken + (1 << 4 * winner), spades_open, winner, 0, led, best, winner, ducked)
    return Table(live, voids, taken, spades_open, seat + 1 & 3, size + 1, led, best, winner, ducked)


@entry_point
def replay(table: Table, cards: Ints) -> Table:
    for card in cards:
        table = play(table, card)
    return table


@compiled
def is_void(table: Table, seat: int, suit: int) -> bool:
    return of_seat(table.voids, seat) >> suit & 1 != 0


@compiled
def on_nil(table: Table, aims: Aims, seat: int) -> bool:
    """Whether the seat has a nil that stands."""
    return of_seat(aims.bids, seat) == NIL and of_seat(table.taken, seat) == 0


@compiled
def counted_tricks(aims: Aims, taken: int, seat: int) -> int:
    """The seat's tricks that count toward its side's contract."""
    return of_seat(taken, seat) if aims.nils_help or of_seat(aims.bids, seat) != NIL else 0


@compiled
def tricks_needed(aims: Aims, taken: int, seat: int) -> int:
    """What the seat's side lacks for its contract; negative once it has bags."""
    contract = of_seat(aims.bids, seat) + of_seat(aims.bids, seat + 2)
    return contract - counted_tricks(aims, taken, seat) - counted_tricks(aims, taken, seat + 2)
