"""The scores that a match holds."""

from collections.abc import Iterable
from dataclasses import dataclass

from leagues.competition.results import End, series_leader
from leagues.models import Match


@dataclass(frozen=True, slots=True)
class GameScore:
    home: int
    away: int
    winner: End | None = None
    """Needed only where it is not the team with more points."""


def scores_of(match: Match, *, reported: bool) -> list[GameScore]:
    return [
        GameScore(game.home, game.away, "home" if game.winner == "home" else "away")
        for game in match.games.filter(reported=reported)
    ]


def winner_of(scores: Iterable[GameScore]) -> End | None:
    """Of a whole match. None if it is drawn."""
    return series_leader([score.winner for score in scores if score.winner])
