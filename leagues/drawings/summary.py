"""The standings in brief, as the wall and the picture show them."""

from dataclasses import dataclass

from leagues.competition.standings import Row
from leagues.formats import format_of
from leagues.formats.columns import Column, columns_of
from leagues.formats.standings import last_qualifier, standings
from leagues.models import Season
from leagues.queries.brackets import bracket_finishes
from leagues.queries.results import adjustments_by_team
from leagues.queries.teams import withdrawn_ids

FINISH = Column("finish", "How far it got", "Finish", is_narrow=True, is_main=False)
ADJUSTED = "† Points adjusted"


@dataclass(frozen=True, slots=True)
class Line:
    rank: str
    name: str
    figures: list[tuple[Column, str]]
    is_withdrawn: bool
    is_last_to_qualify: bool
    is_adjusted: bool = False


@dataclass(frozen=True, slots=True)
class Table:
    title: str
    lines: list[Line]

    @property
    def footnote(self) -> str:
        return ADJUSTED if any(line.is_adjusted for line in self.lines) else ""


def summary(season: Season) -> tuple[list[Column], list[Table]]:
    """Until the season starts, it is a list of the teams, with no ranks, figures or divisions."""
    divisions, withdrawn = standings(season), withdrawn_ids(season)
    if season.is_open:
        names = sorted((row.name for rows in divisions.values() for row in rows), key=str.casefold)
        return [], [Table("", [Line("", name, [], False, False) for name in names])] if names else []
    # Places in a bracket owe nothing to wins or points, so those would only puzzle.
    is_bracket, adjusted = not format_of(season).has_standings, adjustments_by_team(season)
    columns = [FINISH] if is_bracket else [column for column in columns_of(season) if column.is_narrow]
    finishes = bracket_finishes(season) if is_bracket else {}

    def lines(rows: list[Row]) -> list[Line]:
        last = last_qualifier(rows, withdrawn, season.playoff_teams)
        return [
            Line(
                str(row.rank),
                row.name,
                [(column, finishes.get(row.team, "") if is_bracket else column.text(row)) for column in columns],
                row.team in withdrawn,
                row.team == last and row is not rows[-1],
                row.team in adjusted,
            )
            for row in rows
        ]

    only = "Regular season" if season.playoff_teams and season.is_finished else ""
    return columns, [
        Table(season.division_name(level) or only, lines(rows)) for level, rows in divisions.items() if rows
    ]
