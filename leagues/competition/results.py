"""What a game and a match come to."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from games.common.points import format_points

End = Literal["home", "away"]
ENDS: tuple[End, End] = ("home", "away")


def other_end(end: End) -> End:
    return "away" if end == "home" else "home"


class Pairing(NamedTuple):
    home: int
    away: int


@dataclass(frozen=True, slots=True)
class Result:
    """A match that counts. With no `away` it is a Swiss bye; with no `winner` it was drawn, or both teams lost."""

    round: int
    home: int
    away: int | None
    winner: int | None
    home_points: int = 0
    away_points: int = 0
    home_games: int = 0
    away_games: int = 0
    drawn: bool = False
    forfeit: bool = False
    """Whoever did not win it gave it up."""


def series_winner(winners: Sequence[End], best_of: int) -> End | None:
    """The end that has won most of `best_of` games, or None while the series is open."""
    return next((end for end in ENDS if winners.count(end) > best_of // 2), None)


def series_leader(winners: Sequence[End]) -> End | None:
    """The end that has won more of these games, or None if they are level."""
    return series_winner(winners, len(winners))


def series_is_over(winners: Sequence[End], games: int, *, every_game: bool) -> bool:
    """Unless `every_game` is played, it is a best of `games`."""
    return len(winners) >= games if every_game else series_winner(winners, games) is not None


def points_after_quitting(winner_points: int, target: int) -> int:
    """The winner of an abandoned game gets at least the target, so quitting never pays."""
    return max(winner_points, target)


def score_text(ours: int, theirs: int) -> str:
    """Such as 512–340, or 512 to −40, where a dash would run into the sign."""
    return f"{ours}–{theirs}" if min(ours, theirs) >= 0 else f"{format_points(ours)} to {format_points(theirs)}"
