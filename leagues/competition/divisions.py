"""Dividing a field, and moving teams up and down between seasons. Division 1 is the top."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from itertools import pairwise


def division_sizes(teams: int, divisions: int) -> list[int]:
    """As even as can be, the larger ones on top."""
    size, larger = divmod(teams, divisions)
    return [size + (index < larger) for index in range(divisions)]


def place_teams(chosen: Mapping[int, int | None], divisions: int) -> dict[int, int]:
    """Give each team a division. Those with none chosen fill the room left, from the top down."""
    placed = {team: level for team, level in chosen.items() if level and level <= divisions}
    taken = Counter(placed.values())
    room = [
        level
        for level, size in enumerate(division_sizes(len(chosen), divisions), 1)
        for _ in range(size - taken[level])
    ]
    waiting = (team for team in chosen if team not in placed)
    return placed | dict(zip(waiting, room, strict=False))


def promote_and_relegate(
    tables: Sequence[Sequence[int]], places: int, leaving: Collection[int] = ()
) -> list[list[int]]:
    """Swap the bottom `places` of each table with the top of the next.

    At most half a division crosses each border, so no team moves both ways. A team that is `leaving` is passed over
    for promotion.
    """
    moved = [list(table) for table in tables]
    for upper, lower in pairwise(moved):
        rising = [team for team in lower if team not in leaving][: min(places, len(upper) // 2, len(lower) // 2)]
        if count := len(rising):
            upper[-count:], lower[:] = rising, upper[-count:] + [team for team in lower if team not in rising]
    return moved
