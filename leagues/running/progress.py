"""What follows from a season's results: the next matches, the playoffs, the champion."""

from leagues.competition.knockout import Gap
from leagues.models import Season, Team
from leagues.queries.standings import compute_tables
from leagues.running.brackets import bring_up_to_date
from leagues.running.news import for_organisers, tell
from leagues.running.swiss import pair_what_is_ready


def advance(season: Season) -> None:
    """Bring a season up to date. Harmless if it already is. The caller saves it."""
    season.needs_advancing = False
    if season.is_open:
        return
    brackets = {bracket.division: bring_up_to_date(season, bracket) for bracket in season.brackets.all()}
    if season.is_swiss and not brackets:
        pair_what_is_ready(season)

    complete = not season.matches.undecided().exists()
    awaited_seeds = season.awaits_seeds
    season.awaits_seeds = complete and not brackets and _has_playoffs(season)
    finished = complete and not season.awaits_seeds
    season.status = Season.Status.FINISHED if finished else Season.Status.RUNNING
    season.champion_id = None
    if finished and 1 in brackets:
        winner = brackets[1][-1].winner
        season.champion_id = None if isinstance(winner, Gap) else winner
    elif finished:
        season.champion_id = _sole_leader(season)
    if season.awaits_seeds and not awaited_seeds:
        text = f"Every match of {season} is decided. Confirm the seeds to begin the playoffs."
        tell(season.league, for_organisers(season.league, "The playoffs are ready", text))


def _sole_leader(season: Season) -> int | None:
    """Of the teams that stayed to the end."""
    stayed = set(season.teams.filter(status=Team.Status.ACTIVE).values_list("id", flat=True))
    rows = [row for row in compute_tables(season)[1] if row.team in stayed]
    leaders = [row.team for row in rows if row.rank == rows[0].rank]
    return leaders[0] if len(leaders) == 1 else None


def _has_playoffs(season: Season) -> bool:
    divisions = list(season.teams.filter(status=Team.Status.ACTIVE).values_list("division", flat=True))
    return season.playoff_teams > 0 and len(divisions) > len(set(divisions))
