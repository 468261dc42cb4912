"""A bracket cut into pieces that each fill one screen in large type."""

from dataclasses import dataclass
from itertools import groupby
from operator import attrgetter

from leagues.drawings.bracket import Tree
from leagues.queries.brackets import FilledSlot

MOST_COLUMNS, MOST_BOXES = 3, 8


@dataclass(frozen=True, slots=True)
class Stage:
    heading: str
    slots: list[FilledSlot]

    @property
    def is_over(self) -> bool:
        return all(
            filled.match.is_decided if filled.match else filled.home.bye or filled.away.bye for filled in self.slots
        )


def pieces(tree: Tree) -> list[list[Stage]]:
    """Rounds that are over give way to later ones. What is still too tall is cut across, top piece first."""
    headings = dict(tree.headings)
    stages = [Stage(headings[x], [box.filled for box in boxes]) for x, boxes in groupby(tree.boxes, attrgetter("x"))]
    while len(stages) > 1 and _is_unneeded(stages[-1], stages[-2]):
        stages.pop()
    while stages[0].is_over and (len(stages) > MOST_COLUMNS or len(stages[0].slots) > MOST_BOXES // 2):
        stages.pop(0)
    count = -(-len(stages[0].slots) // MOST_BOXES)
    shown = [stage for stage in stages[:MOST_COLUMNS] if len(stage.slots) >= count]
    return [[_share(stage, number, count) for stage in shown] for number in range(count)]


def _is_unneeded(stage: Stage, before: Stage) -> bool:
    """A second final is shown only once it is to be played."""
    return before.slots[0].slot.part == "final" and stage.slots[0].match is None


def _share(stage: Stage, number: int, count: int) -> Stage:
    size = len(stage.slots) // count
    return Stage(stage.heading, stage.slots[number * size : (number + 1) * size])
