"""A bracket as boxes and the lines between them."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from leagues.competition.knockout import REPLAY, Feed
from leagues.models import Season
from leagues.queries.brackets import FilledBracket, FilledSlot, filled_brackets

BOX_WIDTH, BOX_HEIGHT = 196, 64
COLUMN, ROW, TOP = 216, 80, 28


@dataclass(frozen=True, slots=True)
class Box:
    x: int
    y: int
    filled: FilledSlot


@dataclass(frozen=True, slots=True)
class Tree:
    title: str
    width: int
    height: int
    headings: list[tuple[int, str]]
    boxes: list[Box]
    lines: list[str]


def drawn_brackets(season: Season) -> list[tuple[FilledBracket, list[Tree]]]:
    return [(filled, _trees(filled)) for filled in filled_brackets(season)]


def _trees(bracket: FilledBracket) -> list[Tree]:
    upper = [filled for filled in bracket.slots if filled.slot.part != "losers"]
    lower = [filled for filled in bracket.slots if filled.slot.part == "losers"]
    if not lower:
        return [_tree("", upper)]
    return [_tree("Winners' side and the final", upper), _tree("Losers' side", lower)]


def _tree(title: str, slots: Sequence[FilledSlot]) -> Tree:
    columns: dict[str, list[FilledSlot]] = defaultdict(list)
    for filled in slots:
        unsure = filled.slot.key == REPLAY and filled.match is None
        columns["Final again, if needed" if unsure else filled.label].append(filled)
    height = ROW * max(map(len, columns.values()))
    boxes = {
        filled.slot.key: Box(1 + COLUMN * across, TOP + height * (2 * down + 1) // (2 * len(column)) - ROW // 2, filled)
        for across, column in enumerate(columns.values())
        for down, filled in enumerate(column)
    }
    lines = [
        _line(boxes[source.slot], box)
        for box in boxes.values()
        for source in box.filled.slot.sources
        if isinstance(source, Feed) and source.takes == "winner" and source.slot in boxes
    ]
    headings = [(1 + COLUMN * across, label) for across, label in enumerate(columns)]
    width = COLUMN * (len(columns) - 1) + BOX_WIDTH + 2
    return Tree(title, width, TOP + height - (ROW - BOX_HEIGHT) + 2, headings, list(boxes.values()), lines)


def _line(start: Box, end: Box) -> str:
    bend = (start.x + BOX_WIDTH + end.x) // 2
    return f"M{start.x + BOX_WIDTH} {start.y + BOX_HEIGHT // 2}H{bend}V{end.y + BOX_HEIGHT // 2}H{end.x}"
