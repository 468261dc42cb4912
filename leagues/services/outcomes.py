"""Storing how a match ended. Every result is written here."""

from collections.abc import Sequence

from games.engine import Seat
from leagues import limits
from leagues.competition.results import ENDS, End
from leagues.inputs import invalid
from leagues.models import Match, MatchGame, Member
from leagues.models.match import seat_fields
from leagues.queries.scores import GameScore, scores_of, winner_of
from leagues.services.live_games import drop_table
from leagues.services.timing import cancel_no_show


def checked(match: Match, scores: Sequence[GameScore]) -> list[GameScore]:
    """`scores` with each winner named, if they make one whole match."""
    if match.plays_every_game and len(scores) != match.best_of > 1:
        every = "Both" if match.best_of == 2 else f"All {match.best_of}"
        raise invalid("games", f"{every} games are played. Give {match.best_of} scores, not {len(scores)}.")
    if not 1 <= len(scores) <= match.best_of:
        wanted = "the score of one game" if match.best_of == 1 else f"at most {match.best_of} games, and at least one"
        raise invalid("games", f"Give {wanted}, not {len(scores)}.")
    games, winners = [], list[End]()
    for number, score in enumerate(scores, 1):
        if match.is_over_after(winners):
            raise invalid("games", f"The match was won before game {number}. Leave that game out.")
        winners.append(_winner(score, number))
        games.append(GameScore(score.home, score.away, winners[-1]))
    if not match.is_over_after(winners):
        raise invalid("games", f"A side must win {match.best_of // 2 + 1} games to take a best of {match.best_of}.")
    return games


def _winner(score: GameScore, number: int) -> End:
    if max(abs(score.home), abs(score.away)) > limits.GAME_POINTS:
        raise invalid("games", f"Game {number}: a score is at most {limits.GAME_POINTS:,} either side of zero.")
    if score.winner:
        return score.winner
    if score.home == score.away:
        raise invalid("games", f"Game {number}: the scores are tied, so say which side won.")
    return "home" if score.home > score.away else "away"


def write_scores(match: Match, scores: Sequence[GameScore], *, reported: bool) -> None:
    """Replace the match's report, or its games. A game played here stays linked to its replay if unchanged."""
    stored = scores_of(match, reported=reported)
    match.games.filter(reported=reported, number__gt=len(scores)).delete()
    for number, score in enumerate(scores, 1):
        if stored[number - 1 : number] != [score]:
            seats = seat_fields(_line_up_of_game(match, number))
            match.games.filter(reported=reported, number=number).delete()
            figures = {"home": score.home, "away": score.away, "winner": score.winner or ""}
            match.games.create(number=number, reported=reported, **figures, **seats)


def _line_up_of_game(match: Match, number: int) -> dict[Seat, Member]:
    """A new score for a game that was played here, or on a pad, is still the score of those who played it."""
    played = match.games.filter(reported=False, number=number).first()
    return (played or match.pads.filter(rulings=match.rulings, number=number).first() or match).line_up


def count_scores(match: Match, scores: Sequence[GameScore]) -> None:
    """Make a whole match's checked scores final."""
    write_scores(match, scores, reported=False)
    match.home_points = sum(score.home for score in scores)
    match.away_points = sum(score.away for score in scores)
    match.home_games, match.away_games = (sum(score.winner == end for score in scores) for end in ENDS)
    _settle(match, Match.Status.FINAL, Match.Outcome.PLAYED, winner_of(scores))


def forfeit(match: Match, winner: End | None) -> None:
    """A win and a loss with no points or, with no winner, two losses."""
    _erase_scores(match)
    _settle(match, Match.Status.FINAL, Match.Outcome.FORFEIT if winner else Match.Outcome.DOUBLE_FORFEIT, winner)


def void(match: Match) -> None:
    _erase_scores(match)
    _settle(match, Match.Status.VOID, "", None)


def reopen(match: Match) -> None:
    _erase_scores(match)
    _settle(match, Match.Status.SCHEDULED, "", None)


def _erase_scores(match: Match) -> None:
    MatchGame.objects.filter(match=match).delete()
    match.home_points = match.away_points = match.home_games = match.away_games = 0


def _settle(match: Match, status: str, outcome: str, winner: End | None) -> None:
    was_canceled = match.is_canceled
    match.status, match.outcome = status, outcome
    match.winner = match.team(winner) if winner else None
    match.reported_at, match.reported_by, match.dispute = None, "", ""
    match.remind_at = match.before_withdrawal = None
    if match.is_canceled != was_canceled:
        match.sequence += 1
    cancel_no_show(match)
    drop_table(match)
    match.games.filter(reported=True).delete()
    match.proposed_times.all().delete()
    match.save()
