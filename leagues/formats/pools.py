"""Comparing the teams of different pools, which have not met."""

from collections.abc import Mapping, Sequence

from leagues.competition.pools import by_merit, playoff_seeds
from leagues.models import Season
from leagues.queries.brackets import bracket_ranks

from .registry import format_of
from .standings import standings


def pooled_seeds(season: Season, qualifiers: Mapping[int, Sequence[int]], numbers: Mapping[int, int]) -> list[int]:
    """The one bracket's seeds. Between pools, the organizer's `numbers` decide, and then the teams' records."""
    rows = [row for pool in format_of(season).compute_standings().values() for row in pool if row.team in numbers]
    merit = sorted((row.team for row in by_merit(rows)), key=numbers.__getitem__)
    return playoff_seeds(list(qualifiers.values()), merit)


def finishing_order(season: Season) -> list[int]:
    """Every team: by its place in the playoffs, then by its rank in its pool, then by its record."""
    rows = by_merit([row for pool in standings(season).values() for row in pool])
    bracket = season.brackets.first()
    places = bracket_ranks(bracket, bracket.seeds) if bracket else {}
    return [row.team for row in sorted(rows, key=lambda row: (places.get(row.team, len(places) + 1), row.rank))]
