from collections.abc import Sequence
from dataclasses import replace
from operator import attrgetter
from typing import ClassVar

from leagues.competition.knockout import plan
from leagues.competition.standings import Row
from leagues.queries.brackets import bracket_ranks
from leagues.services.brackets import make_brackets

from .base import Entries, Format, Outline


class SingleElimination(Format):
    """A bracket for each division, whose matches are made as their teams become known."""

    summary = "lose once and you are out"
    settings = ("divisions",)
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

    def compute_standings(self) -> dict[int, list[Row]]:
        """By place in the bracket. Teams that share one are in the order of their seeds."""
        tables = super().compute_standings()
        for bracket in self.season.brackets.all():
            rows = {row.team: row for row in tables[bracket.division]}
            places = bracket_ranks(bracket, [team for team in bracket.seeds if team in rows])
            placed = (replace(rows[team], rank=place, tiebreak=None) for team, place in places.items())
            tables[bracket.division] = sorted(placed, key=attrgetter("rank"))
        return tables


class DoubleElimination(SingleElimination):
    summary = "lose twice and you are out"
    double = True
