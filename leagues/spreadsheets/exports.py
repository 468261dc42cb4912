"""A season's standings, schedule, results and teams as rows."""

from collections import defaultdict
from collections.abc import Callable
from datetime import datetime
from functools import cache
from operator import attrgetter

from django.http import Http404, HttpRequest, HttpResponse
from django.utils.http import content_disposition_header
from django.utils.text import slugify

from leagues.downloads import download
from leagues.formats.standings import standings
from leagues.models import Match, Season
from leagues.queries.editions import digest, edition_of_rows, schedule_edition
from leagues.spreadsheets import readable
from leagues.spreadsheets.styled import to_styled_xlsx
from leagues.spreadsheets.writing import CONTENT_TYPES, Rows, to_file

FIGURES = ("played", "won", "lost", "points_for", "points_against", "point_diff", "tiebreak")
LAST_FIGURES = ("drawn", "games_won", "games_lost", "league_points")
STANDINGS_HEADINGS = ("rank", "team", *FIGURES, "division", *LAST_FIGURES)


def standings_rows(season: Season) -> Rows:
    yield STANDINGS_HEADINGS
    for level, rows in standings(season).items():
        for row in rows:
            yield row.rank, row.name, *attrgetter(*FIGURES)(row), level, *attrgetter(*LAST_FIGURES)(row)


def _schedule_rows(season: Season) -> Rows:
    zone = season.league.zone

    @cache
    def when(starts_at: datetime) -> tuple[str, str, str]:
        local = starts_at.astimezone(zone)
        return f"{local:%Y-%m-%d}", f"{local:%H:%M}", zone.key

    yield "round", "label", "division", "date", "time", "time_zone", "table", "home", "away", "status"
    columns = "round__number", "label", "division", "starts_at", "table_number", "home_side", "away_side", "status"
    for number, label, division, starts_at, *rest in season.matches.listed(*columns):
        yield number, label, division, *when(starts_at), *rest


def _results_rows(season: Season) -> Rows:
    games = "home_games", "away_games"
    yield "round", "label", "division", "home", "away", "home_points", "away_points", "winner", "outcome", *games
    score = "home_side", "away_side", "home_points", "away_points", "winning_side", "outcome"
    yield from season.matches.filter(status=Match.Status.FINAL).listed(
        "round__number", "label", "division", *score, *games
    )


def _teams_rows(season: Season) -> Rows:
    if season.is_by_person:
        yield ("Player",)
        yield from season.players.filter(team__in=season.teams.entered()).order_by("team").values_list("member__name")
        return
    yield "Team", "Player 1", "Player 2"
    players = defaultdict(list)
    for team, name in season.players.values_list("team", "member__name"):
        players[team].append(name)
    for team, name in season.teams.entered().values_list("id", "name"):
        yield name, *players[team]


EXPORTS: dict[str, Callable[[Season], Rows]] = {
    "standings": standings_rows,
    "schedule": _schedule_rows,
    "results": _results_rows,
    "teams": _teams_rows,
}


READABLE = EXPORTS | {
    "standings": readable.standings_rows,
    "schedule": readable.schedule_rows,
    "results": readable.results_rows,
}


def export_response(
    request: HttpRequest, season: Season, table: str, extension: str, *, is_readable: bool
) -> HttpResponse:
    """A readable one is for people. The other has the headings and values that programs are promised."""
    if table not in EXPORTS or extension not in CONTENT_TYPES:
        raise Http404(f"The exports are {', '.join(EXPORTS)}, as .csv or .xlsx.")
    league, rows = season.league, (READABLE if is_readable else EXPORTS)[table]

    def build() -> bytes:
        if is_readable and extension == "xlsx":
            caption = f"{league}: {season}"
            return to_styled_xlsx(rows(season), title=table.capitalize(), caption=caption, color=league.color)
        return to_file(rows(season), extension)

    # A table of teams is short, and a player's new name changes no version, so its rows speak for themselves.
    edition = edition_of_rows(list(rows(season))) if table in ("standings", "teams") else schedule_edition(season)
    if is_readable:
        edition = edition._replace(version=digest(edition.version, league.name, league.color, season.name))
    key = f"{'readable ' * is_readable}{table}.{extension}:{season.pk}"
    response = download(request, key, edition, build, CONTENT_TYPES[extension])
    name = slugify(f"{season.league} {season} {table}")
    response["Content-Disposition"] = content_disposition_header(True, f"{name}.{extension}") or ""
    return response
