"""Where each team finished a season, over all its divisions and through its playoffs.

Like the champion, it is worked out again whenever a finished season changes. It is kept on the season, so that a
year of nights is one query. A large season's is left to the cache, since working it out would hold the lock.
"""

from bisect import bisect_left
from math import inf

from django.utils import timezone

from leagues.models import Match, Season
from leagues.queries.brackets import bracket_ranks
from leagues.queries.cache import cached

from .registry import format_of
from .standings import leaders

TEAMS_PLACED_AT_ONCE = 64

Places = list[list[int]]
"""Each team that took part, and its place. Only a team with the title, or a share of it, is first."""


def note_finish(season: Season) -> None:
    """Call it with the season locked, once its status and champion are up to date."""
    if not (season.is_finished and season.started_at):
        season.finished_at = season.places = None
        return
    season.finished_at = season.finished_at or timezone.now()
    season.places = _compute(season) if season.teams.entered().count() <= TEAMS_PLACED_AT_ONCE else None


def places_of(season: Season) -> Places:
    if season.places is not None:
        return list(season.places)
    return cached(f"finish:{season.pk}", season.version, lambda: _compute(season))


def _compute(season: Season) -> Places:
    tables, brackets = format_of(season).compute_standings(), list(season.brackets.all())
    in_bracket = {team: place for each in brackets for team, place in bracket_ranks(each, each.seeds).items()}
    has_final = any(bracket.division == 1 for bracket in brackets)
    first = {season.champion_id} if has_final else {row.team for row in leaders(season, tables)}
    present = _took_part(season)
    merit = {
        row.team: (
            row.team not in first,
            0 if season.pools else level,
            in_bracket.get(row.team, inf),
            0 if row.team in in_bracket else row.rank,
        )
        for level, rows in tables.items()
        for row in rows
        if row.team in present
    }
    order = sorted(merit.values())
    return [[team, 1 if team in first else max(2, 1 + bisect_left(order, key))] for team, key in merit.items()]


def _took_part(season: Season) -> set[int]:
    """The teams that played a match, or were there to win one by forfeit."""
    teams, seated = set[int](), set[int]()
    final = season.matches.filter(status=Match.Status.FINAL).order_by()
    for outcome, winner, *ends in final.values_list(
        "outcome", "winner", "home", "north", "south", "away", "east", "west"
    ):
        for team, *players in (ends[:3], ends[3:]):
            if outcome == Match.Outcome.PLAYED or team == winner:
                teams.add(team)
                seated.update(players)
    # In a mixer, a match names only one of each side's two entries.
    return teams | {team for team, member in season.players.values_list("team", "member") if member in seated}
