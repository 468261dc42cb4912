"""Playing a match at the live table, and what to do when the other team does not come."""

from django.core.exceptions import PermissionDenied, ValidationError
from django.utils import timezone

from games.actions import create_hosted_game
from games.common.users import User
from games.models import Game
from leagues import limits
from leagues.access import require_player, require_player_or_organiser
from leagues.competition.results import End, other_end, points_after_quitting
from leagues.events import kinds, record
from leagues.events.rendering import result_of
from leagues.models import Match, Table, new_token
from leagues.models.match import SIDE_OF, seat_fields
from leagues.queries.attendance import absentees, no_show_obstacle
from leagues.queries.matches import rules_of
from leagues.queries.scores import scores_of
from leagues.services import outcomes
from leagues.services.live_games import players_of
from leagues.services.locks import lock_match, lock_season
from leagues.services.timing import cancel_no_show, lift_warning

QUITTING = (Game.EndedBy.CONCESSION, Game.EndedBy.WALKOUT)


def match_game(user: User, match: Match) -> Game:
    """The match's current live game, made on the first call."""
    require_player_or_organiser(user, match)
    with lock_match(match):
        if not match.is_unplayed:
            raise ValidationError("This match has a result, so there is no game to play.")
        if match.live_game is None:
            if missing := absentees(match):
                raise ValidationError(
                    f"{' and '.join(map(str, missing))} cannot play online without an account in this league. "
                    f"They can claim their place, or the {match.season.side_word} can name a substitute."
                )
            season, rules = match.season, rules_of(match)
            game = create_hosted_game(rules, players_of(match), season.turn_clock, season.league.set_phrases_only)
            Table.objects.create(game=game, season=season, match=match)
            match.live_game = game
            match.save(update_fields=["live_game"])
        return match.live_game


def record_game(game: Game) -> None:
    """Take a finished game's score, in the transaction of its last move. What follows from it is due work."""
    if match := Match.objects.select_related("season").filter(live_game=game).first():
        with lock_season(season := match.season):
            # An organizer may have decided or removed the match while this waited for the season.
            if match := season.matches.in_full().filter(live_game=game).first():
                _end_game(match, game)


def _end_game(match: Match, game: Game) -> None:
    season, match.live_game = match.season, None
    cancel_no_show(match)
    if game.winner:
        _keep_score(match, game)
    scores = scores_of(match, reported=False)
    if match.is_over_after(score.winner for score in scores):
        outcomes.count_scores(match, scores)
        record(kinds.MATCH_PLAYED, match, result=result_of(match, scores))
        # Pairing a round here would hold up every table's moves, so `season_changed` is left to due work.
        season.needs_advancing, season.version = True, new_token()
        season.save()
        return
    if game.winner or season.runs_itself:
        # The teams get the grace period again to sit down to the next game.
        match.status, match.grace_ends_at = (
            Match.Status.SCHEDULED,
            season.grace_end(max(timezone.now(), match.starts_at)),
        )
    match.save()


def _keep_score(match: Match, game: Game) -> None:
    winner: End = "home" if game.winner == SIDE_OF["home"] else "away"
    points = {"home": game.ns_points, "away": game.ew_points}
    if game.ended_by in QUITTING:
        points[winner] = points_after_quitting(points[winner], game.ruleset.target)
    number = match.games.filter(reported=False).count() + 1
    seats = seat_fields(match.line_up)
    match.games.create(number=number, game=game, winner=winner, ended_by=game.ended_by, **points, **seats)


def claim_no_show(user: User, match: Match) -> Match:
    """Warn the other team, which forfeits unless it is ready within two minutes. Harmless if repeated."""
    member, end = require_player(user, match)
    with lock_match(match):
        now = timezone.now()
        if obstacle := no_show_obstacle(match, end, now):
            raise ValidationError(obstacle)
        if match.no_show_claimed_by != end:
            match.no_show_claimed_by, match.forfeit_at = end, now + limits.NO_SHOW_WARNING
            # The absent team must not get out of it by accepting an offer that it had ignored.
            match.proposed_times.filter(by=end).delete()
            match.save()
            record(kinds.WARNING_GIVEN, match, member, end=end)
    return match


def keep_waiting(user: User, match: Match) -> Match:
    """Take back a two-minute warning."""
    member, end = require_player(user, match)
    with lock_match(match):
        if match.no_show_claimed_by == other_end(end):
            raise PermissionDenied("To stop the forfeit, go to the table and get ready.")
        if match.forfeit_at:
            lift_warning(match, member)
    return match
