"""A season's tables, one for each division, cached under the season's version."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import TypeVar, cast

from django.core.cache import cache

from leagues.competition.results import Result
from leagues.competition.standings import Row, ranks_by_round, standings
from leagues.models import Bye, League, Match, Season, Team

T = TypeVar("T")
CACHE_SECONDS = 24 * 60 * 60


@dataclass
class _Division:
    names: dict[int, str] = field(default_factory=dict)
    results: list[Result] = field(default_factory=list)


def cached(name: str, version: str, compute: Callable[[], T]) -> T:
    return cast("T", cache.get_or_set(f"leagues:{name}:{version}", compute, CACHE_SECONDS))


def tables(season: Season) -> dict[int, list[Row]]:
    return cached("tables", season.version, lambda: compute_tables(season))


def compute_tables(season: Season) -> dict[int, list[Row]]:
    divisions = _divisions(season)
    return {
        level: standings(divisions[level].names, divisions[level].results, season.tiebreaks) for level in season.levels
    }


def rank_history(season: Season) -> dict[int, dict[int, dict[int, int]]]:
    """Ranks by division, then by round, then by team."""

    def compute() -> dict[int, dict[int, dict[int, int]]]:
        divisions = _divisions(season).items()
        return {level: ranks_by_round(each.names, each.results, season.tiebreaks) for level, each in divisions}

    return cached("history", season.version, compute)


def latest_started_season(league: League) -> Season | None:
    return league.seasons.exclude(started_at=None).order_by("-started_at", "-id").first()


def _divisions(season: Season) -> dict[int, _Division]:
    # Results are read first: a team added between the two reads then has a row but no result.
    counted = season.matches.filter(status=Match.Status.FINAL, round__is_playoff=False).order_by()
    results = [
        Result(*row)
        for row in counted.values_list("round__number", "home", "away", "winner", "home_points", "away_points")
    ]
    byes = Bye.objects.filter(round__season=season).values_list("round__number", "team")
    results += [Result(number, team, None, team) for number, team in byes]

    divisions: dict[int, _Division] = defaultdict(_Division)
    division_of = {}
    teams = season.teams.exclude(status=Team.Status.PENDING).filter(voided=False).order_by("seed", "id")
    for team, name, level in teams.values_list("id", "name", "division"):
        division_of[team] = divisions[min(level or 1, season.divisions)]
        division_of[team].names[team] = name
    for result in results:
        if result.home in division_of and (result.away is None or result.away in division_of):
            division_of[result.home].results.append(result)
    return divisions
