"""The results that count in a season's standings."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Collection
from dataclasses import dataclass, field, replace
from typing import NamedTuple, cast

from django.db.models import Exists, OuterRef, QuerySet

from leagues.competition.league_points import Award
from leagues.competition.results import Result
from leagues.models import Adjustment, Bye, League, Match, Season


@dataclass
class Division:
    names: dict[int, str] = field(default_factory=dict)
    """Its teams, by id, in seed order."""
    results: list[Result] = field(default_factory=list)
    awards: list[Award] = field(default_factory=list)


class Meeting(NamedTuple):
    match: int
    home: int
    away: int
    winner: int | None
    score: tuple[int, int] | None
    """As `Match.score`. A forfeit has none."""


def latest_started_season(league: League) -> Season | None:
    """The regular one: never a series' night, and a one-off that ran itself only if there is no other."""
    started = league.seasons.filter(night=None).exclude(started_at=None)
    return started.order_by("auto_start", "-started_at", "-id").first()


def results_by_division(season: Season) -> dict[int, Division]:
    """A mixer's match gives two results, one for North and East and one for their partners. Sitting out gives none."""
    # Results are read first: a team added between the two reads then has a row but no result.
    counted = season.matches.filter(status=Match.Status.FINAL, round__is_playoff=False).order_by()
    columns = "round__number", "home", "away", "winner", "home_points", "away_points", "home_games", "away_games"
    results, sweep = [], season.games_to_sweep
    rows = counted.values_list("outcome", "home_partner", "away_partner", *columns)
    for outcome, south, west, number, home, away, winner, *figures in rows:
        if outcome == Match.Outcome.PLAYED:
            score = cast(tuple[int, int, int, int], figures)
            result = Result(number, home, away, winner, *score, drawn=winner is None)
        else:
            games = sweep * (winner == home), sweep * (winner == away)
            result = Result(number, home, away, winner, 0, 0, *games, forfeit=True)
        results.append(result)
        if south:
            results.append(replace(result, home=south, away=west, winner={home: south, away: west}.get(winner)))
    byes = () if season.is_by_person else _earned_byes(season).values_list("round__number", "team")
    results += [Result(number, team, None, team, home_games=sweep) for number, team in byes]

    divisions: dict[int, Division] = defaultdict(Division)
    division_of = {}
    teams = season.teams.entered().filter(voided=False).order_by("seed", "id")
    for team, name, level in teams.values_list("id", "name", "division"):
        division_of[team] = divisions[min(level or 1, season.divisions)]
        division_of[team].names[team] = name
    for result in results:
        if result.home in division_of and (result.away is None or result.away in division_of):
            division_of[result.home].results.append(result)
    for award in _awards(season):
        if award.team in division_of:
            division_of[award.team].awards.append(award)
    return divisions


def adjustments_by_team(season: Season) -> dict[int, list[Adjustment]]:
    made = defaultdict(list)
    for adjustment in Adjustment.objects.filter(team__season=season) if season.league_points else ():
        made[adjustment.team_id].append(adjustment)
    return dict(made)


def _awards(season: Season) -> list[Award]:
    """Each adjustment belongs to the last round that had begun when it was made."""
    made = [each for own in adjustments_by_team(season).values() for each in own]
    starts = sorted(season.calendar.values_list("starts_at", flat=True)) if made else []
    return [Award(bisect_right(starts, each.at), each.team_id, each.league_points) for each in made]


def _earned_byes(season: Season) -> QuerySet[Bye]:
    """A bye counts once its division has played that round. A replay ordered after the next is paired leaves it."""
    division = Match.objects.filter(season=season, division=OuterRef("team__division"))
    unfinished = Exists(division.filter(round=OuterRef("round")).undecided())
    followed = Exists(division.filter(round__number__gt=OuterRef("round__number")))
    return Bye.objects.filter(~unfinished | followed, round__season=season)


def meetings_in(season: Season, teams: Collection[int]) -> list[Meeting]:
    """The matches that count, with one of these teams at home."""
    counted = season.matches.filter(status=Match.Status.FINAL, round__is_playoff=False, home__in=teams)
    columns = "outcome", "best_of", "home_points", "away_points", "home_games", "away_games"
    meetings = []
    for match in counted.values_list("id", "home", "away", "winner", *columns, named=True):
        score = (match.home_games, match.away_games) if match.best_of > 1 else (match.home_points, match.away_points)
        was_played = match.outcome == Match.Outcome.PLAYED
        meetings.append(Meeting(match.id, match.home, match.away, match.winner, score if was_played else None))
    return meetings
