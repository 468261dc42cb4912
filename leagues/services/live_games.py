"""Keeping a match's live game in step with the match."""

from django.db import transaction

from games import actions as game_actions
from games.actions import Player
from games.engine import Seat
from leagues.models import Match, Member, Table
from leagues.queries.attendance import absentees


def players_of(match: Match) -> dict[Seat, Player]:
    return {seat: _player(member) for seat, member in match.line_up.items()}


def _player(member: Member) -> Player:
    return Player(user=member.user, name=member.name, bot=member.bot)


def follow_line_up(match: Match) -> None:
    """Reseat a game that has not begun, or give it up if it can no longer be played. Saves the match."""
    if match.live_game is not None and not match.is_live:
        if absentees(match):
            drop_table(match)
        else:
            game_actions.reseat(match.live_game, players_of(match))
    match.save()


def drop_table(match: Match) -> None:
    """Part a match from its live game, which is closed once this transaction commits."""
    if match.live_game_id is not None:
        Table.objects.filter(game=match.live_game_id).update(closing=True)
        match.live_game = None
        transaction.on_commit(close_dropped_tables, robust=True)


def close_dropped_tables() -> None:
    """Due work closes any that a crash leaves behind."""
    for table in Table.objects.filter(closing=True).select_related("game"):
        game_actions.close_game(table.game)
        Table.objects.filter(pk=table.pk).update(closing=False)
