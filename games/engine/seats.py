"""The four seats and the two sides."""

from __future__ import annotations

from enum import StrEnum
from functools import cached_property
from typing import TypeVar, cast

T = TypeVar("T")
BySeat = tuple[T, T, T, T]
"""One value for each seat, indexed by `Seat.number`."""
BySide = tuple[T, T]
"""One value for each side, indexed by `Side.number`."""


class Seat(StrEnum):
    N = "N"
    E = "E"
    S = "S"
    W = "W"

    @cached_property
    def number(self) -> int:
        return SEATS.index(self)

    @cached_property
    def left(self) -> Seat:
        return SEATS[(self.number + 1) % 4]

    @cached_property
    def partner(self) -> Seat:
        return self.left.left

    @cached_property
    def side(self) -> Side:
        return SIDES[self.number % 2]

    @cached_property
    def clockwise(self) -> BySeat[Seat]:
        """All four seats, starting with this one."""
        return self, self.left, self.partner, self.partner.left

    @cached_property
    def label(self) -> str:
        return ("North", "East", "South", "West")[self.number]


class Side(StrEnum):
    NS = "NS"
    EW = "EW"

    @cached_property
    def number(self) -> int:
        return SIDES.index(self)

    @cached_property
    def other(self) -> Side:
        return SIDES[1 - self.number]

    @cached_property
    def seats(self) -> tuple[Seat, Seat]:
        return SEATS[self.number], SEATS[self.number + 2]


SEATS: BySeat[Seat] = (Seat.N, Seat.E, Seat.S, Seat.W)
SIDES: BySide[Side] = (Side.NS, Side.EW)


def with_seat(values: BySeat[T], seat: Seat, value: T) -> BySeat[T]:
    """A copy of `values` with one seat's changed."""
    changed = list(values)
    changed[seat.number] = value
    return cast("BySeat[T]", tuple(changed))
