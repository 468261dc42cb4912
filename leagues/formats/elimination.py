from collections.abc import Sequence
from typing import ClassVar

from leagues.competition.knockout import plan
from leagues.services.brackets import make_brackets

from .base import Entries, Format, Outline


class SingleElimination(Format):
    """A bracket for each division, whose matches are made as their teams become known."""

    summary = "lose once and you are out"
    settings = ()
    has_standings = False
    bracket_title = "Bracket"
    double: ClassVar[bool] = False

    def outline(self, sizes: Sequence[int]) -> Outline:
        return Outline(plan(max(sizes), double=self.double)[-1].round)

    def start(self, entries: Entries) -> None:
        make_brackets(self.season, entries, double=self.double)

    def start_playoffs(self, entries: Entries) -> None:
        """Follow a season of another format."""
        make_brackets(self.season, entries, double=self.double, playoff=True)


class DoubleElimination(SingleElimination):
    summary = "lose twice and you are out"
    double = True
