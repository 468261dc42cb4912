"""Putting teams in seed order, with a draw where the numbers leave a tie."""

from collections.abc import Callable, Mapping
from itertools import groupby


def seed_order(numbers: Mapping[int, int], shuffle: Callable[[list[int]], None]) -> tuple[list[int], list[list[int]]]:
    """The teams by their numbers, lowest first, and each group that was drawn, as drawn."""
    order, draws = [], []
    for _, teams in groupby(sorted(numbers, key=numbers.__getitem__), key=numbers.__getitem__):
        level = list(teams)
        if len(level) > 1:
            shuffle(level)
            draws.append(level)
        order.extend(level)
    return order, draws
