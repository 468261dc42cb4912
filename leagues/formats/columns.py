"""Which figures a season's standings show, on any page or picture, and how they are earned."""

from typing import NamedTuple

from django.utils.text import get_text_list

from games.common.points import format_points
from leagues.competition.standings import Row
from leagues.models import Season


class Column(NamedTuple):
    figure: str
    """An attribute of `Row`."""
    title: str
    short: str
    """Its heading where room is tight."""
    is_narrow: bool
    """Whether it is one of the few that a phone has room for."""
    is_main: bool
    """Whether the teams are ranked by it."""

    @property
    def is_brief(self) -> bool:
        """Whether a summary of the standings has it."""
        return self.figure not in ("points_for", "points_against")

    def text(self, row: Row) -> str:
        number = getattr(row, self.figure)
        if number is None:
            return "–"
        text = format_points(round(number), "+") if "diff" in self.figure else format_points(round(number))
        return f"{text}%" if self.figure == "percent_won" else text


def columns_of(season: Season) -> list[Column]:
    """Those that mean something in this season, in order, to follow the rank and the team's name."""
    if season.is_by_person:
        return _averages(season)
    games = season.games_per_match or season.best_of
    has_points, has_draws, has_games = season.league_points is not None, season.has_draws, games > 1
    # A phone has room for four. After the record and the points, it gets the figure that is first to break a tie.
    has_room = not (has_points and has_draws)
    first = next((key for key in season.tiebreaks if key in ("games_won", "point_diff")), None)
    by_games = has_games and first == "games_won"
    columns = [
        (True, Column("played", "Played", "P", False, False)),
        (True, Column("won", "Won", "W", True, not has_points)),
        (has_draws, Column("drawn", "Drawn", "D", True, False)),
        (True, Column("lost", "Lost", "L", True, False)),
        (has_games, Column("games_won", "Games won", "GW", has_room and by_games, False)),
        (True, Column("points_for", "For", "For", False, False)),
        (True, Column("points_against", "Against", "Against", False, False)),
        (True, Column("point_diff", "Point difference", "+/−", has_room and not by_games, False)),
        (has_points, Column("league_points", "League points", "Pts", True, True)),
    ]
    return [column for is_shown, column in columns if is_shown]


def _averages(season: Season) -> list[Column]:
    by_points = season.rank_by == Season.RankBy.POINTS
    return [
        Column("played", "Played", "P", False, False),
        Column("won", "Won", "W", True, False),
        *([Column("drawn", "Drawn", "D", True, False)] if season.has_draws else []),
        Column("lost", "Lost", "L", True, False),
        Column("percent_won", "Share won", "Win%", not (by_points or season.has_draws), not by_points),
        Column("diff_a_match", "Point difference a match", "+/−", not by_points, False),
        Column("points_a_match", "Points a match", "Avg", by_points, by_points),
    ]


def points_in_words(season: Season) -> str:
    """Such as "3 for a win and 1 for a draw". Empty in a season that is ranked by wins."""
    if season.league_points is None:
        return ""
    earned = {"win": "a win", "draw": "a draw", "loss": "a loss", "game_won": "each game won"}
    if not season.has_draws:
        del earned["draw"]
    parts = [
        f"{format_points(points)} for {what}" for key, what in earned.items() if (points := season.league_points[key])
    ]
    return str(get_text_list(list(parts), "and")) or "0 for any result"
