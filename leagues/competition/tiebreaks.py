"""The named measures that separate teams with the same number of wins."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field

from leagues.competition.results import Result


@dataclass(slots=True)
class Record:
    """One team's season so far."""

    won: int = 0
    lost: int = 0
    points_for: int = 0
    points_against: int = 0
    form: str = ""
    met: Counter[int] = field(default_factory=Counter)
    beat: Counter[int] = field(default_factory=Counter)

    def add(self, opponent: int | None, scored: int, conceded: int, *, won: bool) -> None:
        self.won += won
        self.lost += not won
        self.points_for += scored
        self.points_against += conceded
        self.form += "W" if won else "L"
        if opponent is not None:
            self.met[opponent] += 1
            self.beat[opponent] += won


Records = Mapping[int, Record]
Measure = Callable[[Sequence[int], Records], dict[int, int]]


def tally(teams: Iterable[int], results: Iterable[Result]) -> dict[int, Record]:
    records = {team: Record() for team in teams}
    add_results(records, results)
    return records


def add_results(records: Records, results: Iterable[Result]) -> None:
    for result in sorted(results, key=lambda result: result.round):
        home, away, winner = result.home, result.away, result.winner
        records[home].add(away, result.home_points, result.away_points, won=winner == home)
        if away is not None:
            records[away].add(home, result.away_points, result.home_points, won=winner == away)


@dataclass(frozen=True, slots=True)
class Tiebreak:
    label: str
    measure: Measure
    phrase: str
    """Ends the sentence "…; placed by", with a slot for the team's own figure."""
    lowest_first: bool = False
    repeats: bool = False
    """Whether it is tried again on any smaller group that it leaves level."""


def _own(figure: Callable[[Record], int]) -> Measure:
    return lambda group, records: {team: figure(records[team]) for team in group}


def _wins_among(group: Sequence[int], records: Records) -> dict[int, int]:
    """Wins against one another, which mean nothing unless each pair has met equally often."""
    inside = set(group)
    meetings = [n for team in group for rival, n in records[team].met.items() if rival in inside]
    if len(meetings) != len(group) * (len(group) - 1) or len(set(meetings)) != 1:
        return dict.fromkeys(group, 0)
    return {team: sum(records[team].beat[rival] for rival in group) for team in group}


def _opponents_wins(group: Sequence[int], records: Records) -> dict[int, int]:
    return {team: sum(records[rival].won * times for rival, times in records[team].met.items()) for team in group}


TIEBREAKS: Mapping[str, Tiebreak] = {
    "losses": Tiebreak("Fewest losses", _own(lambda r: r.lost), "fewest losses ({})", lowest_first=True),
    "head_to_head": Tiebreak("Head to head", _wins_among, "head-to-head wins ({})", repeats=True),
    "point_diff": Tiebreak(
        "Point difference",
        _own(lambda r: r.points_for - r.points_against),
        "point difference ({:+})",
    ),
    "points_for": Tiebreak("Points for", _own(lambda r: r.points_for), "points scored ({})"),
    "points_against": Tiebreak(
        "Fewest points against",
        _own(lambda r: r.points_against),
        "fewest points against ({})",
        lowest_first=True,
    ),
    "opponents_wins": Tiebreak("Opponents' wins", _opponents_wins, "the wins of the teams they played ({})"),
}
DEFAULT_TIEBREAKS = ("losses", "head_to_head", "point_diff", "points_for")
