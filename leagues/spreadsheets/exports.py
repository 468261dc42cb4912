"""A season's standings, schedule, results and teams as rows."""

from collections.abc import Callable

from django.http import Http404, HttpResponse
from django.utils.http import content_disposition_header
from django.utils.text import slugify

from leagues.formats.standings import standings
from leagues.models import Match, Season, Team
from leagues.queries.teams import with_players
from leagues.spreadsheets.writing import CONTENT_TYPES, Rows, to_file

FIGURES = ("played", "won", "lost", "points_for", "points_against", "point_diff", "tiebreak")
STANDINGS_HEADINGS = ("rank", "team", *FIGURES, "division")


def standings_rows(season: Season) -> Rows:
    yield STANDINGS_HEADINGS
    for level, rows in standings(season).items():
        for row in rows:
            yield row.rank, row.name, *(getattr(row, figure) for figure in FIGURES), level


def _schedule_rows(season: Season) -> Rows:
    zone = season.league.zone
    yield "round", "label", "division", "date", "time", "time_zone", "table", "home", "away", "status"
    for match in season.matches.for_listing():
        local = match.starts_at.astimezone(zone)
        when = f"{local:%Y-%m-%d}", f"{local:%H:%M}", zone.key
        teams = match.home.name, match.away.name
        yield match.round.number, match.label, match.division, *when, match.table_number, *teams, match.status


def _results_rows(season: Season) -> Rows:
    yield "round", "label", "division", "home", "away", "home_points", "away_points", "winner", "outcome"
    for match in season.matches.filter(status=Match.Status.FINAL).for_listing().select_related("winner"):
        score = match.home.name, match.away.name, match.home_points, match.away_points
        winner = match.winner.name if match.winner else None
        yield match.round.number, match.label, match.division, *score, winner, match.outcome


def _teams_rows(season: Season) -> Rows:
    yield "Team", "Player 1", "Player 2"
    for team in with_players(season.teams.exclude(status=Team.Status.PENDING)):
        yield team.name, *(member.name for member in team.members)


EXPORTS: dict[str, Callable[[Season], Rows]] = {
    "standings": standings_rows,
    "schedule": _schedule_rows,
    "results": _results_rows,
    "teams": _teams_rows,
}


def export_response(season: Season, table: str, extension: str) -> HttpResponse:
    if table not in EXPORTS or extension not in CONTENT_TYPES:
        raise Http404(f"The exports are {', '.join(EXPORTS)}, as .csv or .xlsx.")
    name = slugify(f"{season.league} {season} {table}")
    return HttpResponse(
        to_file(EXPORTS[table](season), extension),
        content_type=CONTENT_TYPES[extension],
        headers={"Content-Disposition": content_disposition_header(True, f"{name}.{extension}")},
    )
