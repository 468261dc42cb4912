"""A season's exports as people read them: headings in words, real dates, and only the columns that the season uses."""

from collections.abc import Callable, Iterable, Sequence
from itertools import chain
from operator import attrgetter
from typing import Any, NamedTuple

from games.common.points import format_points
from leagues.competition.standings import Row
from leagues.formats import format_of
from leagues.formats.columns import columns_of
from leagues.formats.standings import standings
from leagues.models import Match, Season
from leagues.models.match import MatchQuerySet
from leagues.queries.brackets import bracket_finishes
from leagues.queries.results import adjustments_by_team
from leagues.queries.teams import withdrawn_ids
from leagues.spreadsheets.writing import Rows, Value

LONGER_TITLES = {"points_for": "Points for", "points_against": "Points against"}
STATES: dict[str, str] = {
    Match.Status.SCHEDULED: "To be played",
    Match.Status.OVERDUE: "Overdue",
    Match.Status.REPORTED: "To be confirmed",
    Match.Status.DISPUTED: "Disputed",
    Match.Status.VOID: "Void",
    Match.Outcome.PLAYED: "Played",
    Match.Outcome.FORFEIT: "Forfeit",
    Match.Outcome.DOUBLE_FORFEIT: "Double forfeit",
}


class Field(NamedTuple):
    heading: str
    read: Callable[[Any], Value]
    is_used: bool = True


def standings_rows(season: Season) -> Rows:
    withdrawn, adjusted, finishes = withdrawn_ids(season), adjustments_by_team(season), bracket_finishes(season)
    tables = standings(season)
    levels = {row.team: level for level, rows in tables.items() for row in rows}

    def notes(row: Row) -> Value:
        changes = [
            f"Adjusted by {format_points(each.league_points, '+')}: {each.reason}"
            for each in adjusted.get(row.team, ())
        ]
        return " ".join(filter(None, ("Withdrawn." * (row.team in withdrawn), row.tiebreak, *changes))) or None

    fields = [
        Field(season.division_word.capitalize(), lambda row: levels[row.team], season.divisions > 1),
        Field("Rank", attrgetter("rank")),
        Field(season.entry_word.capitalize(), attrgetter("name")),
        *(Field(LONGER_TITLES.get(each.figure, each.title), attrgetter(each.figure)) for each in columns_of(season)),
        Field(
            "Playoffs" if format_of(season).has_standings else "Finish",
            lambda row: finishes.get(row.team),
            bool(finishes),
        ),
        Field("Notes", notes),
    ]
    return _rows(fields, chain(*tables.values()))


def schedule_rows(season: Season) -> Rows:
    zone = season.league.zone
    fields = [
        *_occasion(season),
        Field(f"Time ({zone.key.replace('_', ' ')})", lambda match: match.starts_at.astimezone(zone).time()),
        Field("Table", attrgetter("table_number"), not season.is_online),
        Field("Home", attrgetter("home_side")),
        Field("Away", attrgetter("away_side")),
        Field("Status", _state),
    ]
    return _rows(fields, _facts(season.matches.all()))


def results_rows(season: Season) -> Rows:
    def if_played(figure: str) -> Callable[[Any], Value]:
        return lambda match: getattr(match, figure) if match.outcome == Match.Outcome.PLAYED else None

    matches = season.matches.filter(status=Match.Status.FINAL)
    has_series = matches.filter(best_of__gt=1).exists()
    fields = [
        *_occasion(season),
        Field("Home", attrgetter("home_side")),
        Field("Away", attrgetter("away_side")),
        Field("Home games", if_played("home_games"), has_series),
        Field("Away games", if_played("away_games"), has_series),
        Field("Home points", if_played("home_points")),
        Field("Away points", if_played("away_points")),
        Field("Winner", attrgetter("winning_side")),
        Field("Outcome", _state),
    ]
    return _rows(fields, _facts(matches))


def _occasion(season: Season) -> list[Field]:
    zone = season.league.zone

    def division(match: Any) -> Value:
        return None if season.pools and match.bracket else int(match.division)

    return [
        Field("Round", attrgetter("label")),
        Field(season.division_word.capitalize(), division, season.divisions > 1),
        Field("Date", lambda match: match.starts_at.astimezone(zone).date()),
    ]


def _state(match: Any) -> str:
    is_drawn = match.outcome == Match.Outcome.PLAYED and match.winning_side is None
    return "Drawn" if is_drawn else STATES[match.outcome or match.status]


def _rows(fields: Sequence[Field], subjects: Iterable[Any]) -> Rows:
    used = [field for field in fields if field.is_used]
    yield [field.heading for field in used]
    for subject in subjects:
        yield [field.read(subject) for field in used]


def _facts(matches: MatchQuerySet) -> Iterable[Any]:
    facts = "label", "division", "bracket", "starts_at", "table_number", "status", "outcome"
    names = "home_side", "away_side", "winning_side"
    score = "home_points", "away_points", "home_games", "away_games"
    return matches.order_by("starts_at", "round__number", "table_number", "id").listed(
        *facts, *names, *score, named=True
    )
