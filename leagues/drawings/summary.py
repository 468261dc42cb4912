"""The standings in brief, as the wall and the picture show them."""

from dataclasses import dataclass

from leagues.competition.standings import Row
from leagues.formats.columns import Column, columns_of
from leagues.formats.standings import last_qualifier, standings
from leagues.models import Season
from leagues.queries.teams import withdrawn_ids


@dataclass(frozen=True, slots=True)
class Line:
    rank: str
    name: str
    figures: list[tuple[Column, str]]
    is_withdrawn: bool
    is_last_to_qualify: bool


@dataclass(frozen=True, slots=True)
class Table:
    title: str
    lines: list[Line]


def summary(season: Season) -> tuple[list[Column], list[Table]]:
    """Until the season starts, it is a list of the teams, with no ranks, figures or divisions."""
    divisions, withdrawn = standings(season), withdrawn_ids(season)
    if season.is_open:
        names = sorted((row.name for rows in divisions.values() for row in rows), key=str.casefold)
        return [], [Table("", [Line("", name, [], False, False) for name in names])] if names else []
    columns = [column for column in columns_of(season) if column.is_narrow]

    def lines(rows: list[Row]) -> list[Line]:
        last = last_qualifier(rows, withdrawn, season.playoff_teams)
        return [
            Line(
                str(row.rank),
                row.name,
                [(column, column.text(row)) for column in columns],
                row.team in withdrawn,
                row.team == last and row is not rows[-1],
            )
            for row in rows
        ]

    only = "Regular season" if season.playoff_teams and season.is_finished else ""
    return columns, [
        Table(season.division_name(level) or only, lines(rows)) for level, rows in divisions.items() if rows
    ]
