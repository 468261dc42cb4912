"""The score race, laid out for an SVG drawing. Coordinates are whole numbers, which no locale can reformat."""

from typing import NamedTuple

from games.engine import SIDES, Sheet
from games.engine.sheet import DecidedBy

LEFT, RIGHT, TOP, BOTTOM = 44, 306, 14, 170
_STEPS = (50, 100, 250, 500, 1000, 2500, 5000, 10_000, 25_000, 100_000)
MOST_LINES = 6
MOST_LABELS = 10


class Mark(NamedTuple):
    value: int
    at: int


class Column(NamedTuple):
    hand: int
    left: int
    width: int
    right: int
    labeled: bool


class Race(NamedTuple):
    lines: dict[str, list[tuple[int, int]]]
    levels: list[Mark]
    target: Mark
    columns: list[Column]
    boston: tuple[int, int] | None
    """Where the line ends of a side that won with one, since the points alone would not show why it won."""


def score_race(sheet: Sheet) -> Race:
    hands = len(sheet.lines)
    totals = {side: [0, *(line.totals[side.number].points for line in sheet.lines)] for side in SIDES}
    low, high = min(map(min, totals.values())), max(sheet.rules.target, *map(max, totals.values()))
    step = next(step for step in _STEPS if (high - low) / step <= MOST_LINES)

    def x(hand: int) -> int:
        return round(LEFT + (RIGHT - LEFT) * hand / hands)

    def y(points: int) -> int:
        return round(BOTTOM - (BOTTOM - TOP) * (points - low) / (high - low))

    every = -(-hands // MOST_LABELS)
    swept = sheet.winner if sheet.decided_by is DecidedBy.BOSTON else None
    return Race(
        boston=(x(hands), y(totals[swept][-1])) if swept else None,
        lines={side.lower(): [(x(hand), y(points)) for hand, points in enumerate(totals[side])] for side in SIDES},
        levels=[Mark(points, y(points)) for points in range(-(-low // step) * step, high + 1, step)],
        target=Mark(sheet.rules.target, y(sheet.rules.target)),
        columns=[Column(n, x(n - 1), x(n) - x(n - 1), x(n), n % every == 0) for n in range(1, hands + 1)],
    )
