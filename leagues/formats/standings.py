"""A season's standings, one list for each division, cached under the season's version."""

from collections.abc import Collection
from functools import partial

from leagues.competition.standings import Row
from leagues.models import Match, Season
from leagues.queries.cache import cached
from leagues.queries.teams import withdrawn_ids

from .registry import format_of


def standings(season: Season) -> dict[int, list[Row]]:
    return cached(f"standings:{season.pk}", season.version, format_of(season).compute_standings)


def rank_history(season: Season) -> dict[int, dict[int, dict[int, int]]]:
    """Ranks by division, then by round, then by team."""
    return cached(f"history:{season.pk}", season.version, format_of(season).compute_rank_history)


def leaders(season: Season, tables: dict[int, list[Row]]) -> list[Row]:
    """Those in first place, of the teams that have not withdrawn. Pools end so only if one has any left."""
    withdrawn = withdrawn_ids(season)
    rows = [row for level in (tables if season.pools else [1]) for row in tables[level] if row.team not in withdrawn]
    return [row for row in rows if row.rank == rows[0].rank]


def last_qualifier(rows: list[Row], withdrawn: Collection[int], places: int) -> int | None:
    """The team above the playoff line. One that has withdrawn takes no place."""
    teams = [row.team for row in rows if row.team not in withdrawn]
    return teams[places - 1] if 0 < places <= len(teams) else None


def standings_without(match: Match) -> list[Row]:
    """Its division's, had that match not been played. The four who played it all ask at once."""
    compute = partial(format_of(match.season).compute_standings_without, match)
    return cached(f"without:{match.pk}", match.season.version, compute)
