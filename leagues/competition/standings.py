"""The standings: most league points or wins first, then the tiebreaks in the order given."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import groupby
from operator import attrgetter

from leagues.competition.league_points import Award, LeaguePoints
from leagues.competition.results import Result
from leagues.competition.tiebreaks import DEFAULT_TIEBREAKS, TIEBREAKS, Records, Tiebreak, add_results, tally

FORM_LENGTH = 5
MOST_RIVALS_NAMED = 3


@dataclass(frozen=True, slots=True)
class Row:
    rank: int
    team: int
    name: str
    won: int
    lost: int
    points_for: int
    points_against: int
    form: str
    """The latest results, oldest first, such as "WDL"."""
    tiebreak: str | None
    drawn: int = 0
    games_won: int = 0
    games_lost: int = 0
    league_points: int | None = None
    """With any adjustments. None in a season that is ranked by wins."""

    @property
    def played(self) -> int:
        return self.won + self.drawn + self.lost

    @property
    def record(self) -> str:
        """Won and lost, and then any draws, as in 5–2–1."""
        return f"{self.won}–{self.lost}" + (f"–{self.drawn}" if self.drawn else "")

    @property
    def point_diff(self) -> int:
        return self.points_for - self.points_against

    @property
    def percent_won(self) -> float | None:
        """With a draw as half."""
        return self._a_match(100 * self.won + 50 * self.drawn)

    @property
    def diff_a_match(self) -> float | None:
        return self._a_match(self.point_diff)

    @property
    def points_a_match(self) -> float | None:
        return self._a_match(self.points_for)

    def _a_match(self, total: int) -> float | None:
        return round(total / self.played, 1) if self.played else None


def standings(
    names: Mapping[int, str],
    results: Sequence[Result],
    tiebreaks: Sequence[str] = DEFAULT_TIEBREAKS,
    points: LeaguePoints | None = None,
    awards: Sequence[Award] = (),
) -> list[Row]:
    """Rank the teams of `names`. Teams tied on everything share a rank and keep their order.

    With no `points` they are ranked by wins, with a draw as half.
    """
    return _ranked(names, tally(names, results), tiebreaks, points, awards)


def _ranked(
    names: Mapping[int, str],
    records: Records,
    tiebreaks: Sequence[str],
    points: LeaguePoints | None,
    awards: Sequence[Award],
) -> list[Row]:
    awarded = Counter[int]()
    for award in awards:
        awarded[award.team] += award.points
    totals = {team: points.earned(record) + awarded[team] for team, record in records.items()} if points else {}
    figures: Mapping[int, float] = totals or {team: record.wins for team, record in records.items()}
    return ranked_by(figures, [TIEBREAKS[key] for key in tiebreaks], names, records, totals)


def ranked_by(
    figures: Mapping[int, float],
    tiebreaks: Sequence[Tiebreak],
    names: Mapping[int, str],
    records: Records,
    league_points: Mapping[int, int] | None = None,
    noun: str = "teams",
) -> list[Row]:
    """The highest figure first. `noun` is what the notes on ties call those who are ranked."""
    sorter = _Sorter(names, records, noun)
    rows: list[Row] = []
    for tied in _groups(figures):
        for level in sorter.separate(tied, tiebreaks):
            rank = len(rows) + 1
            rows.extend(sorter.row(team, rank, (league_points or {}).get(team)) for team in level)
    return rows


def ranks_by_round(
    names: Mapping[int, str],
    results: Sequence[Result],
    tiebreaks: Sequence[str],
    points: LeaguePoints | None = None,
    awards: Sequence[Award] = (),
) -> dict[int, dict[int, int]]:
    """Each team's rank as it stood after each round that has a result. The last has every award."""
    history, records, round_of = {}, tally(names, ()), attrgetter("round")
    last = max(map(round_of, results), default=0)
    for number, latest in groupby(sorted(results, key=round_of), round_of):
        add_results(records, latest)
        so_far = [award for award in awards if min(award.round, last) <= number]
        history[number] = {row.team: row.rank for row in _ranked(names, records, tiebreaks, points, so_far)}
    return history


def score_groups(rows: Sequence[Row]) -> dict[int, int]:
    """For Swiss pairing: each team's wins or, given draws or league points, how many scores are below its own."""
    if not any(row.drawn or row.league_points is not None for row in rows):
        return {row.team: row.won for row in rows}
    scores = {row.team: 2 * row.won + row.drawn if row.league_points is None else row.league_points for row in rows}
    below = {score: count for count, score in enumerate(sorted(set(scores.values())))}
    return {team: below[score] for team, score in scores.items()}


def _groups(figures: Mapping[int, float], *, lowest_first: bool = False) -> list[list[int]]:
    level = defaultdict(list)
    for team, figure in figures.items():
        level[figure].append(team)
    return [level[figure] for figure in sorted(level, reverse=not lowest_first)]


class _Sorter:
    """Splits groups of level teams, noting for each team the last tiebreak that moved it."""

    def __init__(self, names: Mapping[int, str], records: Records, noun: str) -> None:
        self.noun = noun
        self.names = names
        self.records = records
        self.reasons: dict[int, str] = {}

    def separate(self, group: list[int], tiebreaks: Sequence[Tiebreak]) -> Iterator[list[int]]:
        if len(group) == 1 or not tiebreaks:
            yield group
            return
        tiebreak = tiebreaks[0]
        figures = tiebreak.measure(group, self.records)
        parts = _groups(figures, lowest_first=tiebreak.lowest_first)
        split = len(parts) > 1
        if split:
            for team in group:
                decider = tiebreak.phrase.format(figures[team])
                self.reasons[team] = f"Tied with {self._rivals(team, group)}; placed by {decider}."
        for part in parts:
            yield from self.separate(part, tiebreaks if split and tiebreak.repeats else tiebreaks[1:])

    def row(self, team: int, rank: int, league_points: int | None) -> Row:
        record = self.records[team]
        return Row(
            rank=rank,
            team=team,
            name=self.names[team],
            won=record.won,
            lost=record.lost,
            points_for=record.points_for,
            points_against=record.points_against,
            form=record.form[-FORM_LENGTH:],
            tiebreak=self.reasons.get(team),
            drawn=record.drawn,
            games_won=record.games_won,
            games_lost=record.games_lost,
            league_points=league_points,
        )

    def _rivals(self, team: int, group: Sequence[int]) -> str:
        if len(group) - 1 > MOST_RIVALS_NAMED:
            return f"{len(group) - 1} other {self.noun}"
        *first, last = (self.names[rival] for rival in group if rival != team)
        return f"{', '.join(first)} and {last}" if first else last
