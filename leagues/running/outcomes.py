"""Writing down how a match ended. Every road to a result passes through here."""

from collections.abc import Sequence
from dataclasses import dataclass

from leagues import limits
from leagues.competition.results import ENDS, End, score_text, series_winner
from leagues.inputs import invalid
from leagues.models import Match, MatchGame
from leagues.running.tables import drop_table
from leagues.running.timing import cancel_no_show


@dataclass(frozen=True, slots=True)
class GameScore:
    home: int
    away: int
    winner: End | None = None
    """Needed only where it is not the team with more points."""


def checked(match: Match, scores: Sequence[GameScore]) -> list[GameScore]:
    """`scores` with each winner named, if they make one whole match."""
    if not 1 <= len(scores) <= match.best_of:
        wanted = "the score of one game" if match.best_of == 1 else f"at most {match.best_of} games, and at least one"
        raise invalid("games", f"Give {wanted}, not {len(scores)}.")
    games, winners = [], list[End]()
    for number, score in enumerate(scores, 1):
        if series_winner(winners, match.best_of):
            raise invalid("games", f"The match was won before game {number}. Leave that game out.")
        winners.append(_winner(score, number))
        games.append(GameScore(score.home, score.away, winners[-1]))
    if not series_winner(winners, match.best_of):
        raise invalid("games", f"A team must win {match.best_of // 2 + 1} games to take a best of {match.best_of}.")
    return games


def _winner(score: GameScore, number: int) -> End:
    if max(abs(score.home), abs(score.away)) > limits.GAME_POINTS:
        raise invalid("games", f"Game {number}: a score is at most {limits.GAME_POINTS:,} either side of zero.")
    if score.winner:
        return score.winner
    if score.home == score.away:
        raise invalid("games", f"Game {number}: the scores are level, so say which team won.")
    return "home" if score.home > score.away else "away"


def scores_of(match: Match, *, reported: bool) -> list[GameScore]:
    return [
        GameScore(game.home, game.away, "home" if game.winner == "home" else "away")
        for game in match.games.filter(reported=reported)
    ]


def write_scores(match: Match, scores: Sequence[GameScore], *, reported: bool) -> None:
    """Replace the match's report, or its games. A game played here stays linked to its replay if unchanged."""
    standing = scores_of(match, reported=reported)
    match.games.filter(reported=reported, number__gt=len(scores)).delete()
    for number, score in enumerate(scores, 1):
        if standing[number - 1 : number] != [score]:
            match.games.filter(reported=reported, number=number).delete()
            match.games.create(
                number=number, reported=reported, home=score.home, away=score.away, winner=score.winner or ""
            )


def count_scores(match: Match, scores: Sequence[GameScore]) -> None:
    """Make a whole match's checked scores final."""
    write_scores(match, scores, reported=False)
    match.home_points = sum(score.home for score in scores)
    match.away_points = sum(score.away for score in scores)
    _settle(match, Match.Status.FINAL, Match.Outcome.PLAYED, scores[-1].winner)


def forfeit(match: Match, winner: End | None) -> None:
    """A win and a loss with no points or, with no winner, two losses."""
    _erase_scores(match)
    _settle(match, Match.Status.FINAL, Match.Outcome.FORFEIT if winner else Match.Outcome.DOUBLE_FORFEIT, winner)


def forfeit_for_withdrawal(match: Match) -> None:
    remaining = [end for end in ENDS if not match.team(end).is_withdrawn]
    forfeit(match, remaining[0] if remaining else None)


def void(match: Match) -> None:
    _erase_scores(match)
    _settle(match, Match.Status.VOID, "", None)


def reopen(match: Match) -> None:
    _erase_scores(match)
    _settle(match, Match.Status.SCHEDULED, "", None)


def describe(match: Match, scores: Sequence[GameScore]) -> str:
    """Such as "Aces beat Kings 512–340, 100–500, 505–499"."""
    if scores[-1].winner == "home":
        return f"{match.home} beat {match.away} " + ", ".join(score_text(s.home, s.away) for s in scores)
    return f"{match.away} beat {match.home} " + ", ".join(score_text(s.away, s.home) for s in scores)


def _erase_scores(match: Match) -> None:
    MatchGame.objects.filter(match=match).delete()
    match.home_points = match.away_points = 0


def _settle(match: Match, status: str, outcome: str, winner: End | None) -> None:
    match.status, match.outcome = status, outcome
    match.winner = match.team(winner) if winner else None
    match.reported_at, match.reported_by, match.dispute = None, "", ""
    match.remind_at = None
    if outcome != Match.Outcome.PLAYED:
        match.sequence += 1
    cancel_no_show(match)
    drop_table(match)
    match.games.filter(reported=True).delete()
    match.proposed_times.all().delete()
    match.save()
