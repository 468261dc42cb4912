"""A mixer's standings. Some have played a round fewer, so people are ranked by what they did in a match on average."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from leagues.competition.results import Result
from leagues.competition.standings import Row, ranked_by
from leagues.competition.tiebreaks import Record, Tiebreak, tally


class Average(NamedTuple):
    label: str
    total: Callable[[Record], float]
    shape: str

    def of(self, record: Record) -> float:
        """Whoever has not played comes after all who have."""
        played = record.won + record.drawn + record.lost
        return self.total(record) / played if played else float("-inf")

    @property
    def tiebreak(self) -> Tiebreak:
        def measure(group: Sequence[int], records: Mapping[int, Record]) -> dict[int, float]:
            return {player: self.of(records[player]) for player in group}

        return Tiebreak(self.label, measure, f"{self.label} ({self.shape})")


SHARE_WON = Average("share of matches won", lambda record: record.wins, "{:.0%}")
DIFFERENCE = Average("point difference a match", lambda record: record.points_for - record.points_against, "{:+.1f}")
POINTS = Average("points a match", lambda record: record.points_for, "{:.1f}")
ORDERS = {"wins": (SHARE_WON, DIFFERENCE, POINTS), "points": (POINTS, SHARE_WON, DIFFERENCE)}
"""By a season's `rank_by`."""


def standings_by_average(names: Mapping[int, str], results: Sequence[Result], rank_by: str) -> list[Row]:
    """Those who are tied on everything share a rank."""
    records, (first, *rest) = tally(names, results), ORDERS[rank_by]
    figures = {player: first.of(record) for player, record in records.items()}
    return ranked_by(figures, [each.tiebreak for each in rest], names, records, noun="players")


def ranks_by_average(names: Mapping[int, str], results: Sequence[Result], rank_by: str) -> dict[int, dict[int, int]]:
    """Each player's rank as it stood after each round that has a result."""
    return {
        number: {
            row.team: row.rank
            for row in standings_by_average(names, [each for each in results if each.round <= number], rank_by)
        }
        for number in sorted({result.round for result in results})
    }
