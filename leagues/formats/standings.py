"""A season's standings, one list for each division, cached under the season's version."""

from leagues.competition.standings import Row
from leagues.models import Season
from leagues.queries.cache import cached

from .registry import format_of


def standings(season: Season) -> dict[int, list[Row]]:
    return cached("standings", season.version, format_of(season).compute_standings)


def rank_history(season: Season) -> dict[int, dict[int, dict[int, int]]]:
    """Ranks by division, then by round, then by team."""
    return cached("history", season.version, format_of(season).compute_rank_history)
