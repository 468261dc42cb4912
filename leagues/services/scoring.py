"""Checking the settings that say how a season is scored: its rules, its league points and its pools."""

from collections.abc import Mapping
from typing import Any

from games.engine import RulesError, Ruleset
from leagues import limits
from leagues.competition.league_points import LeaguePoints
from leagues.inputs import invalid
from leagues.models import Adjustment, Season


def as_stored(settings: Mapping[str, Any]) -> dict[str, Any]:
    """With `rules` and `league_points` written out in full, so that they can be compared with a season's."""
    writers = {"rules": _rules, "league_points": _league_points}
    return {
        name: writers[name](value) if name in writers and value is not None else value
        for name, value in settings.items()
    }


def check_scoring(season: Season) -> None:
    if season.league_points is None and season.pk and Adjustment.objects.filter(team__season=season).exists():
        raise invalid(
            "league_points", "Some teams have had their league points adjusted. Undo those adjustments first."
        )
    if not season.pools:
        if season.playoff_teams == 1:
            raise invalid("playoff_teams", "Playoffs need at least 2 teams. Give 0 for none.")
    elif season.divisions < 2:
        raise invalid("pools", "To play in pools, have at least 2 divisions. Each is a pool.")
    elif not season.playoff_teams:
        raise invalid("playoff_teams", "Pools feed one playoff. Say how many teams go through from each.")
    elif season.playoff_teams * season.divisions > limits.POOLED_PLAYOFF_TEAMS:
        raise invalid("playoff_teams", f"At most {limits.POOLED_PLAYOFF_TEAMS} teams go through, from all the pools.")


def _rules(given: Ruleset | Mapping[str, Any]) -> dict[str, Any]:
    try:
        return (given if isinstance(given, Ruleset) else Ruleset.parse(given)).to_dict()
    except RulesError as error:
        raise invalid("rules", str(error)) from None


def _league_points(given: object) -> dict[str, int]:
    allowed = limits.LEAGUE_POINTS
    if not isinstance(given, Mapping) or not given.keys() <= set(LeaguePoints._fields):
        raise invalid("league_points", f"Give an object with any of {', '.join(LeaguePoints._fields)}.")
    for name, points in given.items():
        if type(points) is not int or points not in allowed:
            what = name.replace("_", " ")
            raise invalid("league_points", f"For a {what}, give a whole number from −{-allowed[0]} to {allowed[-1]}.")
    return LeaguePoints(**given)._asdict()
