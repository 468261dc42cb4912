"""A league's people by placing points, over the seasons and nights that finished in a period."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from typing import NamedTuple

from django.db.models import QuerySet
from django.utils import timezone

from leagues.competition.clock import instant
from leagues.competition.placing_points import placing_points
from leagues.formats.places import places_of
from leagues.models import League, Member, Season, TeamPlayer
from leagues.queries.cache import cached
from leagues.queries.editions import digest


class Period(NamedTuple):
    """Dates on the league's clock. Both ends are in it, and None is no end."""

    first: date | None = None
    last: date | None = None


class Total(NamedTuple):
    member: int
    points: int
    titles: int
    played: int
    best_place: int


@dataclass(frozen=True, slots=True)
class Standing:
    rank: int
    member: Member
    points: int
    titles: int
    played: int
    best_place: int


def usual_periods(league: League) -> dict[str, Period]:
    today = league.date_at(timezone.now())
    month = today.replace(day=1)
    next_month = (month + timedelta(days=31)).replace(day=1)
    return {
        "This month": Period(month, next_month - timedelta(days=1)),
        "This year": Period(date(today.year, 1, 1), date(today.year, 12, 31)),
        "All time": Period(),
    }


def opening_period(league: League) -> tuple[str, Period]:
    """This year, unless nothing has finished in it yet."""
    periods = usual_periods(league)
    name = "This year" if counted_seasons(league, periods["This year"]).exists() else "All time"
    return name, periods[name]


def counted_seasons(league: League, period: Period) -> QuerySet[Season]:
    seasons = league.seasons.filter(status=Season.Status.FINISHED, finished_at__isnull=False, canceled_at=None)
    if period.first:
        seasons = seasons.filter(
            finished_at__gte=instant(datetime.combine(_in_range(period.first), time.min), league.zone)
        )
    if period.last:
        seasons = seasons.filter(
            finished_at__lte=instant(datetime.combine(_in_range(period.last), time.max), league.zone)
        )
    return seasons


def leaderboard(league: League, period: Period, most: int | None = None) -> list[Standing]:
    """Most points first, then most titles. Those who are level on both share a rank."""
    seasons = counted_seasons(league, period)
    name = next((name for name, usual in usual_periods(league).items() if usual == period), "Other dates")
    version = digest(list(seasons.values_list("id", "version")))
    totals = cached(f"leaderboard:{league.pk}:{name.replace(' ', '-')}", version, lambda: _totals(seasons))[:most]
    members = league.members.select_related("user").in_bulk([total.member for total in totals])
    ranks: dict[tuple[int, int], int] = {}
    rows = [
        Standing(ranks.setdefault((total.points, total.titles), rank), members[total.member], *total[1:])
        for rank, total in enumerate((total for total in totals if total.member in members), 1)
    ]
    return sorted(rows, key=lambda row: (row.rank, row.member.name.casefold()))


def _in_range(day: date) -> date:
    """The calendar's first and last days would overflow on their way to UTC."""
    return min(max(day, date(1900, 1, 1)), date(9000, 1, 1))


def _totals(seasons: QuerySet[Season]) -> list[Total]:
    people = defaultdict(list)
    players = TeamPlayer.objects.filter(season__in=seasons.values("pk"), member__bot="").order_by()
    for team, member in players.values_list("team", "member"):
        people[team].append(member)
    points, finishes = Counter[int](), defaultdict(list)
    for season in seasons:
        # Someone who withdrew and entered again has the better of their two places.
        worst_first = sorted(places_of(season), key=lambda each: -each[1])
        places = {member: place for team, place in worst_first for member in people[team]}
        points.update(placing_points(places))
        for member, place in places.items():
            finishes[member].append(place)
    totals = [Total(member, points[member], own.count(1), len(own), min(own)) for member, own in finishes.items()]
    return sorted(totals, key=lambda total: (-total.points, -total.titles, total.member))
