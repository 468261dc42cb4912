"""What follows from a change to a season: the next matches, the playoffs, the champion."""

from collections import Counter

from leagues.competition.knockout import Gap
from leagues.events import kinds, record
from leagues.models import Season, Team, new_token
from leagues.services.brackets import update_bracket
from leagues.services.calling import call_matches
from leagues.services.waiting import move_up

from .places import note_finish
from .registry import format_of
from .standings import leaders


def season_changed(season: Season) -> None:
    """Call this, with the season locked, after any change to its settings, teams or results. It saves the season."""
    if season.is_open:
        move_up(season)
    elif not season.canceled_at:
        _advance(season)
    season.needs_advancing, season.version = False, new_token()
    season.save()


def _advance(season: Season) -> None:
    format_ = format_of(season)
    brackets = {bracket.division: update_bracket(season, bracket) for bracket in season.brackets.all()}
    if not brackets:
        format_.make_next_matches()

    complete = format_.is_complete()
    awaited_seeds = season.awaits_seeds
    season.awaits_seeds = complete and not brackets and _has_playoffs(season)
    finished = complete and not season.awaits_seeds
    season.status = Season.Status.FINISHED if finished else Season.Status.RUNNING
    season.champion_id = None
    if finished and 1 in brackets:
        winner = brackets[1][-1].winner
        season.champion_id = None if isinstance(winner, Gap) else winner
    elif finished:
        first = leaders(season, format_.compute_standings())
        season.champion_id = first[0].team if len(first) == 1 else None
    note_finish(season)
    if season.awaits_seeds and not (awaited_seeds or season.auto_start):
        record(kinds.PLAYOFFS_READY, season)
    if season.runs_itself:
        call_matches(season)


def _has_playoffs(season: Season) -> bool:
    divisions = list(season.teams.filter(status=Team.Status.ACTIVE).values_list("division", flat=True))
    if season.pools:
        return sum(min(teams, season.playoff_teams) for teams in Counter(divisions).values()) > 1
    return season.playoff_teams > 0 and len(divisions) > len(set(divisions))
