"""What `games` is told about a rated table."""

from django.urls import reverse

from games.common.users import Visitor
from games.engine import Side
from games.host import Aftermath, Ending, HostedGame, NextStep
from leagues.access import membership, visible_leagues
from leagues.models import RatedTable
from leagues.queries.players import rated_players


def describe_table(table: RatedTable) -> HostedGame:
    return HostedGame(
        title=f"{table.league}: {table}",
        url=reverse("leagues:rated-tables", args=[table.league.slug]),
        sides={},
        may_watch=lambda user: visible_leagues(user).filter(pk=table.league_id).exists(),
        panel_url=reverse("leagues:rated-panel", args=[table.pk]),
        back_to="the rated tables",
    )


def describe_closing(table: RatedTable) -> Ending:
    return Ending(None, "An organizer has voided this table." if table.void_reason else "This table was canceled.")


def aftermath_of_table(table: RatedTable, reader: Visitor) -> Aftermath:
    if table.game.started_at and table.seat_of(membership(reader, table.league)):
        step = NextStep("Play again", reverse("leagues:rated-again", args=[table.pk]), is_post=True)
    else:
        step = NextStep("See the rated tables", reverse("leagues:rated-tables", args=[table.league.slug]))
    if table.status != "finished":
        return Aftermath([f"It is void, and does not count: {table.void_reason}"] if table.void_reason else [], step)
    winners = Side(table.game.winner)
    players = sorted(rated_players(table), key=lambda player: player.seat.side is not winners)
    return Aftermath([f"It counts in the ratings of {table.league}, and in no standings."], step, ratings=players)
