"""Playing a match at the live table, and what to do when the other team does not come."""

from django.core.exceptions import PermissionDenied, ValidationError
from django.utils import timezone

from games.actions import create_hosted_game
from games.models import Game
from games.users import User
from leagues import limits
from leagues.access import require_match_voice, require_player
from leagues.competition.results import End, other_end, points_after_quitting, series_winner
from leagues.models import Match, Table, new_token
from leagues.models.match import SIDE_OF
from leagues.queries.attendance import no_show_obstacle
from leagues.running import outcomes
from leagues.running.locks import holding_match, lock
from leagues.running.log import log_match
from leagues.running.news import Kind, about_match, tell
from leagues.running.tables import absentees, players_of
from leagues.running.timing import cancel_no_show

QUITTING = (Game.EndedBy.CONCESSION, Game.EndedBy.WALKOUT)


def match_game(user: User, match: Match) -> Game:
    """The match's current live game, made on the first call."""
    require_match_voice(user, match)
    with holding_match(match):
        if not match.is_unplayed:
            raise ValidationError("This match has a result, so there is no game to play.")
        if match.live_game is None:
            if missing := absentees(match):
                raise ValidationError(
                    f"{' and '.join(map(str, missing))} cannot play online without an account in this league. "
                    "They can claim their place, or the team can name a substitute."
                )
            season, league = match.season, match.season.league
            game = create_hosted_game(league.ruleset, players_of(match), season.turn_seconds, league.set_phrases_only)
            Table.objects.create(game=game, season=season, match=match)
            match.live_game = game
            match.save()
        return match.live_game


def record_game(game: Game) -> None:
    """Take a finished game's score, in the transaction of its last move. What follows from it is due work."""
    waiting = Match.objects.in_full().filter(live_game=game)
    if (match := waiting.first()) is None:
        return
    lock(season := match.season)
    # An organiser may have decided the match while this waited for the season.
    if (match := waiting.first()) is None:
        return
    match.live_game = None
    cancel_no_show(match)
    if game.winner:
        _keep_score(match, game)
    scores = outcomes.scores_of(match, reported=False)
    if series_winner([score.winner for score in scores if score.winner], match.best_of):
        outcomes.count_scores(match, scores)
        log_match(match, None, f"Played: {outcomes.describe(match, scores)}.")
        season.needs_advancing, season.version = True, new_token()
        season.save()
        return
    if game.winner:
        # The teams get the grace period again to sit down to the next game.
        match.status, match.grace_ends_at = Match.Status.SCHEDULED, max(timezone.now(), match.starts_at) + season.grace
    match.save()


def _keep_score(match: Match, game: Game) -> None:
    winner: End = "home" if game.winner == SIDE_OF["home"] else "away"
    points = {"home": game.ns_points, "away": game.ew_points}
    if game.ended_by in QUITTING:
        points[winner] = points_after_quitting(points[winner], game.ruleset.target)
    number = match.games.filter(reported=False).count() + 1
    match.games.create(number=number, game=game, winner=winner, ended_by=game.ended_by, **points)


def claim_no_show(user: User, match: Match) -> Match:
    """Warn the other team, which forfeits unless it is ready within two minutes. Harmless if repeated."""
    member, end = require_player(user, match)
    with holding_match(match):
        now = timezone.now()
        if obstacle := no_show_obstacle(match, end, now):
            raise ValidationError(obstacle)
        if match.no_show_claimed_by != end:
            match.no_show_claimed_by, match.forfeit_at = end, now + limits.NO_SHOW_WARNING
            match.save()
            log_match(match, member, f"{match.team(end)} gave {match.team(other_end(end))} a two-minute warning.")
            text = f"{match.team(end)} is waiting at the table. Be ready within two minutes, or you forfeit."
            tell(match.season.league, about_match(match, Kind.RESULT, "Come now", text, ends=[other_end(end)]))
    return match


def keep_waiting(user: User, match: Match) -> Match:
    """Take back a two-minute warning."""
    _, end = require_player(user, match)
    with holding_match(match):
        if match.no_show_claimed_by == other_end(end):
            raise PermissionDenied("To stop the forfeit, go to the table and get ready.")
        cancel_no_show(match)
        match.save()
    return match
