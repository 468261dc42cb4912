"""The named measures that separate teams that are level on wins, or on league points."""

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
    drawn: int = 0
    drew: Counter[int] = field(default_factory=Counter)
    forfeited: int = 0
    """Of those lost."""
    games_won: int = 0
    games_lost: int = 0

    @property
    def wins(self) -> float:
        """With a draw as half."""
        return self.won + self.drawn / 2

    def add(self, opponent: int | None, scored: int, conceded: int, *, won: bool, drawn: bool = False) -> None:
        self.won += won
        self.drawn += drawn
        self.lost += not (won or drawn)
        self.points_for += scored
        self.points_against += conceded
        self.form += "W" if won else "D" if drawn else "L"
        if opponent is not None:
            self.met[opponent] += 1
            self.beat[opponent] += won
            if drawn:
                self.drew[opponent] += 1


Records = Mapping[int, Record]
Measure = Callable[[Sequence[int], Records], Mapping[int, float]]


def tally(teams: Iterable[int], results: Iterable[Result]) -> dict[int, Record]:
    records = {team: Record() for team in teams}
    add_results(records, results)
    return records


def add_results(records: Records, results: Iterable[Result]) -> None:
    for result in sorted(results, key=lambda result: result.round):
        home = result.home, result.home_points, result.home_games
        away = result.away, result.away_points, result.away_games
        for (team, scored, games_won), (opponent, conceded, games_lost) in ((home, away), (away, home)):
            if team is not None:
                record, won = records[team], result.winner == team
                record.add(opponent, scored, conceded, won=won, drawn=result.drawn)
                record.forfeited += result.forfeit and not won
                record.games_won += games_won
                record.games_lost += games_lost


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


def _wins_among(group: Sequence[int], records: Records) -> dict[int, float]:
    """Wins against one another, which mean nothing unless each pair has met equally often."""
    inside = set(group)
    meetings = [n for team in group for rival, n in records[team].met.items() if rival in inside]
    if len(meetings) != len(group) * (len(group) - 1) or len(set(meetings)) != 1:
        return dict.fromkeys(group, 0)
    return {team: sum(records[team].beat[rival] + records[team].drew[rival] / 2 for rival in group) for team in group}


def _opponents_wins(group: Sequence[int], records: Records) -> dict[int, float]:
    return {team: sum(records[rival].wins * times for rival, times in records[team].met.items()) for team in group}


TIEBREAKS: Mapping[str, Tiebreak] = {
    "losses": Tiebreak("Fewest losses", _own(lambda r: r.lost), "fewest losses ({})", lowest_first=True),
    "head_to_head": Tiebreak("Head to head", _wins_among, "head-to-head wins ({:g})", repeats=True),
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
    "opponents_wins": Tiebreak("Opponents' wins", _opponents_wins, "the wins of the teams they played ({:g})"),
    "games_won": Tiebreak("Games won", _own(lambda r: r.games_won), "games won ({})"),
}
DEFAULT_TIEBREAKS = ("losses", "head_to_head", "point_diff", "points_for")
