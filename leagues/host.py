"""What `games` is told about the games and pads that a league hosts."""

from contextlib import AbstractContextManager

from django.db import transaction
from django.db.models import F, Q, QuerySet
from django.shortcuts import get_object_or_404
from django.urls import reverse

from games.common.users import User, Visitor
from games.conduct.models import SanctionQuerySet
from games.host import Aftermath, Ending, HostedGame, HostedPad
from games.models import Game
from leagues import actions
from leagues.access import visible_leagues
from leagues.actions.conduct import take_report
from leagues.aftermath import aftermath_of
from leagues.competition.results import ENDS
from leagues.match_pads.framing import describe_pad, pad_version
from leagues.models import League, Match, RatedTable, Sanction, Season, Table
from leagues.models.match import SIDE_OF, TEAM_FIELDS
from leagues.queries.conduct import explain_longest
from leagues.rated_host import aftermath_of_table, describe_closing, describe_table
from leagues.services.locks import lock_season
from leagues.services.rated_tables import count_game

PAUSE_NOTE = "If a pause lasts ten minutes and nobody has pressed Resume, the game goes to the side ahead."


class LeagueHost:
    def describe_game(self, game: Game) -> HostedGame | None:
        tables = Table.objects.select_related("season__league", *(f"match__{field}" for field in TEAM_FIELDS))
        table = tables.filter(game=game).first()
        if table is None or table.season is None:
            return describe_table(rated) if (rated := _rated_table(game.pk)) else None
        league, match = table.season.league, table.match
        return HostedGame(
            title=f"{league}: {match.label if match else table.season}",
            url=(match or table.season).get_absolute_url(),
            sides={SIDE_OF[end]: match.side_name(end) for end in ENDS} if match else {},
            may_watch=lambda user: visible_leagues(user).filter(pk=league.pk).exists(),
            panel_url=reverse("leagues:match-panel", args=[match.pk]) if match else "",
            pause_note=PAUSE_NOTE if table.season.runs_itself else "",
        )

    def describe_ending(self, game_id: str) -> Ending:
        match = Match.objects.select_related(*TEAM_FIELDS).filter(tables__game=game_id).first()
        if match is None:
            rated = _rated_table(game_id)
            return describe_closing(rated) if rated else Ending(None, "The match has been canceled.")
        if end := match.winning_end:
            how = "by forfeit" if match.outcome == Match.Outcome.FORFEIT else "on the result that was entered"
            return Ending(SIDE_OF[end], f"{match.winner_name} wins the match {how}.")
        if match.is_drawn:
            return Ending(None, "The match is a draw, on the result that was entered.")
        if match.is_decided:
            return Ending(None, "Both sides forfeited the match." if match.outcome else "The match is void.")
        if match.is_unplayed:
            return Ending(None, "The match is still to be played, at a new table. Go back to it.")
        return Ending(None, "A result has been reported. Go back to the match to confirm or dispute it.")

    def describe_aftermath(self, game: Game, reader: Visitor) -> Aftermath | None:
        matches = Match.objects.for_listing().select_related("season__league").prefetch_related("games")
        match = matches.filter(tables__game=game).first()
        if match is None:
            return aftermath_of_table(rated, reader) if (rated := _rated_table(game.pk)) else None
        return aftermath_of(match, game, reader)

    def describe_pad(self, pad_id: str) -> HostedPad:
        return describe_pad(pad_id)

    def pad_version(self, pad_id: str) -> str:
        return pad_version(pad_id)

    def lock_for_game(self, game_id: str) -> AbstractContextManager[None]:
        season = Season.objects.filter(matches__live_game=game_id).first()
        return lock_season(season) if season else transaction.atomic()

    def lock_for_pad(self, pad_id: str) -> AbstractContextManager[None]:
        return lock_season(get_object_or_404(Season, matches__pads=pad_id))

    def pad_changed(self, pad_id: str) -> None:
        Match.objects.filter(pads=pad_id).update(revision=F("revision") + 1)

    def game_finished(self, game: Game) -> None:
        actions.record_game(game)
        count_game(game)

    def take_report(self, game: Game, report: int, about: User) -> bool:
        league = _leagues_of(game.pk).first()
        return league is not None and take_report(league, report, about)

    def why_silenced(self, game_id: str, user: int) -> str:
        return explain_longest(_sanctions_at(game_id, user).in_force())

    def why_benched(self, game_id: str, user: int) -> str:
        return explain_longest(_sanctions_at(game_id, user).suspensions())


def _rated_table(game_id: str) -> RatedTable | None:
    return RatedTable.objects.filter(game=game_id).in_full().first()


def _leagues_of(game_id: str) -> QuerySet[League]:
    """One, or none."""
    of_match = Table.objects.filter(game=game_id).values("season__league")
    return League.objects.filter(
        Q(pk__in=of_match) | Q(pk__in=RatedTable.objects.filter(game=game_id).values("league"))
    )


def _sanctions_at(game_id: str, user: int) -> SanctionQuerySet[Sanction]:
    """Also those of someone who has left the league, and only watches."""
    return Sanction.objects.filter(member__user=user, member__league__in=_leagues_of(game_id))
