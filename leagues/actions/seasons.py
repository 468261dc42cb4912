"""Opening a season, its settings, and making the next from it."""

from typing import Any

from django.core.exceptions import ValidationError

from games.users import User
from leagues import inputs
from leagues.access import require_organiser
from leagues.competition.divisions import promote_and_relegate
from leagues.competition.tiebreaks import TIEBREAKS
from leagues.inputs import invalid
from leagues.models import League, Season
from leagues.queries.standings import compute_tables
from leagues.running.fixtures import teams_by_id
from leagues.running.locks import changing, holding, holding_league
from leagues.running.log import log_season
from leagues.running.news import about_team, tell
from leagues.running.rosters import delete_team, save_team

FIXED_AT_START = ("format", "venue", "first_round", "days_between_rounds", "legs", "best_of", "rounds", "divisions")
FIXED_AT_PLAYOFFS = ("playoff_teams", "playoff_format", "playoff_best_of", "tiebreaks")
ALWAYS_OPEN = ("name", "grace_minutes", "turn_seconds", "bot_substitutes", "promotion_places")
SEASON_SETTINGS = ALWAYS_OPEN + FIXED_AT_START + FIXED_AT_PLAYOFFS


def create_season(user: User, league: League, **settings: Any) -> Season:
    """`settings` are any of `SEASON_SETTINGS`. `name` and `first_round` are needed."""
    with holding_league(league):
        organiser = require_organiser(user, league)
        season = Season(league=league, **settings)
        _check(season)
        season.save()
        log_season(season, organiser, "opened for entries.")
    return season


def fixed_settings(season: Season) -> tuple[str, ...]:
    if season.is_open:
        return ()
    return FIXED_AT_START + (FIXED_AT_PLAYOFFS if season.brackets.exists() else ())


def update_season(user: User, season: Season, **settings: Any) -> Season:
    organiser = require_organiser(user, season.league)
    with changing(season):
        changes = {field: value for field, value in settings.items() if value != getattr(season, field)}
        for field in fixed_settings(season):
            if field in changes:
                when = "the season has started" if field in FIXED_AT_START else "the bracket is drawn"
                raise invalid(field, f"This cannot change once {when}.")
        for field, value in changes.items():
            setattr(season, field, value)
        _check(season)
        if changes:
            log_season(season, organiser, f"changed {', '.join(field.replace('_', ' ') for field in changes)}.")
    return season


def delete_season(user: User, season: Season) -> None:
    organiser = require_organiser(user, season.league)
    with holding(season):
        if not season.is_open:
            raise ValidationError("A season that has started cannot be deleted.")
        for team in season.teams.all():
            delete_team(team)
        log_season(season, organiser, "deleted before it started.")
        Season.objects.filter(pk=season.pk).delete()


def create_next_season(user: User, season: Season, **settings: Any) -> Season:
    """An open season with the same settings and teams, and promotion and relegation proposed."""
    with holding_league(season.league), holding(season):
        require_organiser(user, season.league)
        if not season.is_finished:
            raise ValidationError(f"{season} is not finished, so its tables are not final.")
        if made := Season.objects.filter(previous=season).first():
            raise ValidationError(f"{made} has already been made from this season.")
        kept = {field: getattr(season, field) for field in SEASON_SETTINGS}
        following = create_season(user, season.league, **kept | settings, previous=season)
        _carry_teams(season, following)
    return following


def _carry_teams(season: Season, following: Season) -> None:
    teams = teams_by_id(season)
    staying = {pk for pk, team in teams.items() if team.is_active and all(each.is_active for each in team.members)}
    tables = [[row.team for row in rows] for rows in compute_tables(season).values()]
    order = [
        (level, teams[pk])
        for level, table in enumerate(promote_and_relegate(tables, season.promotion_places), 1)
        for pk in table
        if pk in staying
    ]
    news = []
    for seed, (level, old) in enumerate(order, 1):
        team = save_team(following, old.name, old.members)
        team.seed = seed
        if following.divisions == season.divisions:
            team.division, team.former_division = level, old.division
        team.save()
        text = f"{team} is entered in {following}. If you cannot play, withdraw on the team's page."
        news.append(about_team(team, f"You are entered in {following}", text))
    tell(season.league, *news)


def _check(season: Season) -> None:
    season.name = inputs.name(season.name)
    season.first_round = inputs.wall_time(season.first_round, "first_round").isoformat(timespec="minutes")
    if season.is_knockout:
        season.playoff_teams = 0
    season.clean_fields()
    if season.playoff_teams == 1:
        raise invalid("playoff_teams", "Playoffs need at least 2 teams. Give 0 for none.")
    for place, tiebreak in enumerate(season.tiebreaks):
        if tiebreak not in TIEBREAKS:
            raise invalid("tiebreaks", f"Choose from {', '.join(TIEBREAKS)}.")
        if tiebreak in season.tiebreaks[:place]:
            raise invalid("tiebreaks", f"“{TIEBREAKS[tiebreak].label}” is there twice.")
