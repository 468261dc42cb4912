"""What finishing a season earns a player toward the league's leaderboard."""

from bisect import bisect_right
from collections.abc import Mapping

FOR_PLAYING = 1
FOR_EACH_PLAYER_BEHIND = 1
FOR_A_TITLE = 5


def placing_points(places: Mapping[int, int]) -> dict[int, int]:
    """By player, from each one's place. Partners share a place, as do any others who are level. First is a title."""
    order = sorted(places.values())
    return {
        player: FOR_PLAYING
        + FOR_EACH_PLAYER_BEHIND * (len(order) - bisect_right(order, place))
        + FOR_A_TITLE * (place == 1)
        for player, place in places.items()
    }
