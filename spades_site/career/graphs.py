"""A line graph, laid out for SVG. Places are whole numbers, which no locale can reformat."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from games.queries.career import TrendPoint
from games.review.losses import GameLosses
from leagues.competition.ratings import STARTING_RATING, RatingChange

WIDTH = 1000
"""The line is stretched from this to the page's width. Heights are in pixels, so the words keep their size."""
TOP, BOTTOM = 10, 140
MOST_STEPS = 4
_RATING_STEPS = (25, 50, 100, 200, 250, 500, 1000, 10_000)
_LOSS_STEPS = (1, 2, 5, 10, 25, 50, 100, 250, 1000, 10_000)


class Level(NamedTuple):
    label: str
    y: int
    is_par: bool


class Graph(NamedTuple):
    points: list[tuple[int, int]]
    levels: list[Level]

    @property
    def last_y(self) -> int:
        return self.points[-1][1]


def trend_graph(trend: Sequence[TrendPoint]) -> Graph:
    return _graph([point.win_percent for point in trend], range(0, 101, 25), par=50, unit="%")


def rating_graph(history: Sequence[RatingChange]) -> Graph:
    ratings = [STARTING_RATING, *(change.after for change in history)]
    step = next(step for step in _RATING_STEPS if max(ratings) - min(ratings) <= step * (MOST_STEPS - 1))
    low = min(ratings) // step * step
    return _graph(ratings, range(low, max(*ratings, low + 1) + step, step), par=STARTING_RATING)


def losses_graphs(games: Sequence[GameLosses]) -> tuple[Graph, Graph]:
    """Of bidding and of play, to one scale."""
    bidding, play = [game.bidding for game in games], [game.play for game in games]
    most = ceil(max(1, *bidding, *play))
    step = next(step for step in _LOSS_STEPS if most <= step * MOST_STEPS)
    levels = range(0, most + step, step)
    return _graph(bidding, levels, par=0), _graph(play, levels, par=0)


def _graph(values: Sequence[float], levels: range, par: int, unit: str = "") -> Graph:
    def y(value: float) -> int:
        return round(BOTTOM - (BOTTOM - TOP) * (value - levels[0]) / (levels[-1] - levels[0]))

    heights = {WIDTH * index // (len(values) - 1): y(value) for index, value in enumerate(values)}
    return Graph(list(heights.items()), [Level(f"{level}{unit}", y(level), level == par) for level in levels])
