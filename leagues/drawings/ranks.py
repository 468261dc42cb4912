"""Rank by round, as a line for each team."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from leagues.competition.standings import Row

LEFT, TOP, PLOT_WIDTH, LABEL_WIDTH, STEP = 34, 40, 400, 190, 28
MOST_STEPS = 16
MOST_MARKS = 12
INKS = 5


@dataclass(frozen=True, slots=True)
class Line:
    row: Row
    ranks: list[int]
    points: list[tuple[int, int]]
    label_y: int
    ink: int

    @property
    def path(self) -> str:
        return " ".join(f"{x},{y}" for x, y in self.points)


@dataclass(frozen=True, slots=True)
class RankChart:
    width: int
    height: int
    right: int
    rounds: list[tuple[int, int]]
    """Each marked round's number and its x."""
    ranks: list[tuple[int, int]]
    """Each marked rank and its y."""
    lines: list[Line]


def draw_ranks(history: Mapping[int, Mapping[int, int]], rows: Sequence[Row]) -> RankChart | None:
    """The lines of `rows`, which are in table order. None until there are two rounds to join."""
    if len(history) < 2 or not rows:
        return None
    lowest = max(2, len(rows), *(ranks[row.team] for ranks in history.values() for row in rows))
    depth = STEP * (min(lowest, max(MOST_STEPS, len(rows))) - 1)
    xs = {number: LEFT + PLOT_WIDTH * index // (len(history) - 1) for index, number in enumerate(history)}

    def y(rank: int) -> int:
        return TOP + depth * (rank - 1) // (lowest - 1)

    lines: list[Line] = []
    for index, row in enumerate(rows):
        ranks = [history[number][row.team] for number in history]
        label_y = max(y(row.rank), lines[-1].label_y + STEP if lines else 0)
        lines.append(Line(row, ranks, list(zip(xs.values(), map(y, ranks), strict=True)), label_y, index % INKS))
    marked = range(1, lowest + 1, -(-lowest * STEP // (depth + STEP)))
    return RankChart(
        width=LEFT + PLOT_WIDTH + LABEL_WIDTH,
        height=max(TOP + depth, lines[-1].label_y) + STEP // 2,
        right=LEFT + PLOT_WIDTH,
        rounds=list(xs.items())[:: -(-len(xs) // MOST_MARKS)],
        ranks=[(rank, y(rank)) for rank in marked],
        lines=lines,
    )
