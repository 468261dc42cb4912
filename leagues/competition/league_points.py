"""Points for results, which a season may rank its teams by in place of wins."""

from typing import NamedTuple

from leagues.competition.tiebreaks import Record


class LeaguePoints(NamedTuple):
    win: int = 0
    draw: int = 0
    loss: int = 0
    game_won: int = 0

    def earned(self, record: Record) -> int:
        """A match that was forfeited earns nothing, not even the points for a loss."""
        matches = self.win * record.won + self.draw * record.drawn + self.loss * (record.lost - record.forfeited)
        return matches + self.game_won * record.games_won


class Award(NamedTuple):
    """League points, or a loss of them, that come from no result."""

    round: int
    team: int
    points: int
