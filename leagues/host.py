"""What `games` is told about the games and pads that a league hosts."""

from django.urls import reverse

from games.host import HostedGame, HostedPad
from games.models import Game
from leagues import actions
from leagues.access import visible_leagues
from leagues.competition.results import ENDS
from leagues.match_pads.framing import describe_pad
from leagues.models import Table
from leagues.models.match import SIDE_OF


class LeagueHost:
    def describe_game(self, game: Game) -> HostedGame | None:
        tables = Table.objects.select_related("season__league", "match__home", "match__away")
        table = tables.filter(game=game).first()
        if table is None or table.season is None:
            return None
        league, match = table.season.league, table.match
        return HostedGame(
            title=f"{league}: {match.label if match else table.season}",
            url=(match or table.season).get_absolute_url(),
            sides={SIDE_OF[end]: match.team(end).name for end in ENDS} if match else {},
            may_watch=lambda user: visible_leagues(user).filter(pk=league.pk).exists(),
            panel_url=reverse("leagues:match-panel", args=[match.pk]) if match else "",
        )

    def describe_pad(self, pad_id: str) -> HostedPad:
        return describe_pad(pad_id)

    def game_finished(self, game: Game) -> None:
        actions.record_game(game)
