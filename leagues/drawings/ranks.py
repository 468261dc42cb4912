"""Rank by round, as a line for each team. Each x is a percentage, so that the words keep their size on a phone."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise

from leagues.competition.standings import Row

TOP, STEP = 40, 28
MOST_STEPS = 16
MOST_MARKS = 7
INKS = 5

Point = tuple[int, int]


@dataclass(frozen=True, slots=True)
class Line:
    row: Row
    ranks: list[int]
    points: list[Point]
    label_y: int
    ink: int

    @property
    def strokes(self) -> list[tuple[Point, Point]]:
        return list(pairwise(self.points))

    @property
    def end_y(self) -> int:
        return self.points[-1][1]


@dataclass(frozen=True, slots=True)
class RankChart:
    height: int
    rounds: list[tuple[int, int]]
    """Each marked round's number and its x."""
    ranks: list[tuple[int, int]]
    """Each marked rank and its y."""
    lines: list[Line]


def draw_ranks(history: Mapping[int, Mapping[int, int]], rows: Sequence[Row]) -> RankChart | None:
    """The lines of `rows`, which are in the order of the standings. None until there are two rounds to join."""
    # A team may have entered since `history` was read.
    rows = [row for row in rows if all(row.team in ranks for ranks in history.values())]
    if len(history) < 2 or not rows:
        return None
    lowest = max(2, len(rows), *(ranks[row.team] for ranks in history.values() for row in rows))
    depth = STEP * (min(lowest, max(MOST_STEPS, len(rows))) - 1)
    xs = {number: 100 * index // (len(history) - 1) for index, number in enumerate(history)}

    def y(rank: int) -> int:
        return TOP + depth * (rank - 1) // (lowest - 1)

    lines: list[Line] = []
    for index, row in enumerate(rows):
        ranks = [history[number][row.team] for number in history]
        label_y = max(y(ranks[-1]), lines[-1].label_y + STEP if lines else 0)
        lines.append(Line(row, ranks, list(zip(xs.values(), map(y, ranks), strict=True)), label_y, index % INKS))
    marked = range(1, lowest + 1, -(-lowest * STEP // (depth + STEP)))
    return RankChart(
        height=max(TOP + depth, lines[-1].label_y) + STEP // 2,
        rounds=list(xs.items())[:: -(-len(xs) // MOST_MARKS)],
        ranks=[(rank, y(rank)) for rank in marked],
        lines=lines,
    )
