"""Every team against every other, in a grid."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from leagues.competition.standings import Row
from leagues.models import Match


@dataclass(frozen=True, slots=True)
class Meeting:
    """A match as one of its teams sees it."""

    match: Match
    won: bool
    scored: int
    conceded: int


def cross_table(rows: Sequence[Row], matches: Iterable[Match]) -> list[tuple[Row, list[list[Meeting] | None]]]:
    """For each team, its meetings with each team in the order of the standings; None against itself."""
    met = defaultdict(list)
    for match in matches:
        home, away, winner = match.home_id, match.away_id, match.winner_id
        met[home, away].append(Meeting(match, winner == home, *match.score))
        met[away, home].append(Meeting(match, winner == away, *match.score[::-1]))
    return [(row, [None if rival is row else met[row.team, rival.team] for rival in rows]) for row in rows]
