"""What `games` is told about the games and pads that a league hosts."""

from contextlib import AbstractContextManager

from django.db import transaction
from django.db.models import F
from django.shortcuts import get_object_or_404
from django.urls import reverse

from games.common.users import Visitor
from games.host import Aftermath, Ending, HostedGame, HostedPad
from games.models import Game
from leagues import actions
from leagues.access import visible_leagues
from leagues.aftermath import aftermath_of
from leagues.competition.results import ENDS
from leagues.match_pads.framing import describe_pad
from leagues.models import Match, Season, Table
from leagues.models.match import SIDE_OF, TEAM_FIELDS
from leagues.services.locks import lock_season


class LeagueHost:
    def describe_game(self, game: Game) -> HostedGame | None:
        tables = Table.objects.select_related("season__league", *(f"match__{field}" for field in TEAM_FIELDS))
        table = tables.filter(game=game).first()
        if table is None or table.season is None:
            return None
        league, match = table.season.league, table.match
        return HostedGame(
            title=f"{league}: {match.label if match else table.season}",
            url=(match or table.season).get_absolute_url(),
            sides={SIDE_OF[end]: match.side_name(end) for end in ENDS} if match else {},
            may_watch=lambda user: visible_leagues(user).filter(pk=league.pk).exists(),
            panel_url=reverse("leagues:match-panel", args=[match.pk]) if match else "",
        )

    def describe_ending(self, game_id: str) -> Ending:
        match = Match.objects.select_related(*TEAM_FIELDS).filter(tables__game=game_id).first()
        if match is None:
            return Ending(None, "The match has been canceled.")
        if end := match.winning_end:
            how = "by forfeit" if match.outcome == Match.Outcome.FORFEIT else "on the result that was entered"
            return Ending(SIDE_OF[end], f"{match.winner_name} wins the match {how}.")
        if match.is_drawn:
            return Ending(None, "The match is a draw, on the result that was entered.")
        if match.is_decided:
            return Ending(None, "Both teams forfeited the match." if match.outcome else "The match is void.")
        if match.is_unplayed:
            return Ending(None, "The match is still to be played, at a new table. Go back to it.")
        return Ending(None, "A result has been reported. Go back to the match to confirm or dispute it.")

    def describe_aftermath(self, game: Game, reader: Visitor) -> Aftermath | None:
        matches = Match.objects.for_listing().select_related("season__league").prefetch_related("games")
        match = matches.filter(tables__game=game).first()
        return aftermath_of(match, game, reader) if match else None

    def describe_pad(self, pad_id: str) -> HostedPad:
        return describe_pad(pad_id)

    def lock_for_game(self, game_id: str) -> AbstractContextManager[None]:
        season = Season.objects.filter(matches__live_game=game_id).first()
        return lock_season(season) if season else transaction.atomic()

    def lock_for_pad(self, pad_id: str) -> AbstractContextManager[None]:
        return lock_season(get_object_or_404(Season, matches__pads=pad_id))

    def pad_changed(self, pad_id: str) -> None:
        Match.objects.filter(pads=pad_id).update(revision=F("revision") + 1)

    def game_finished(self, game: Game) -> None:
        actions.record_game(game)
