"""How each list can be narrowed and ordered."""

from django.db.models import Q, QuerySet
from django_filters import rest_framework as filters
from rest_framework import serializers

from games.common.filters import ListQuery, Ordering, TimeFilter, WholeFilter
from leagues.access import memberships
from leagues.models import (
    Adjustment,
    Announcement,
    League,
    LogEntry,
    Match,
    Member,
    Notice,
    PartnerRequest,
    Round,
    Season,
    Series,
    Team,
)
from leagues.models.match import MatchQuerySet


class Filters(filters.FilterSet):  # type: ignore[misc]
    pass


class LeagueFilter(Filters):
    search = filters.CharFilter("name", "icontains", max_length=100)
    mine = filters.BooleanFilter(method="by_membership", help_text="Whether you are a member.")
    ordering = Ordering(fields=["name", "created_at"])

    class Meta:
        model = League
        fields = ["visibility"]

    def by_membership(self, leagues: QuerySet[League], name: str, value: bool) -> QuerySet[League]:
        mine = Q(pk__in=memberships(self.request.user).values("league"))
        return leagues.filter(mine if value else ~mine)


class MemberFilter(Filters):
    search = filters.CharFilter("name", "icontains", max_length=100)
    username = filters.CharFilter("user__username", "iexact", max_length=100)
    ordering = Ordering(fields=["name", "joined_at"])

    class Meta:
        model = Member
        fields = ["status", "is_organiser"]


class SeriesFilter(Filters):
    ordering = Ordering(fields=["name", "time"])

    class Meta:
        model = Series
        fields = ["paused"]


class SeasonFilter(Filters):
    series = WholeFilter(help_text="A series' id.")
    is_night = filters.BooleanFilter("night", "isnull", exclude=True, help_text="Whether a series made it.")
    ordering = Ordering(fields=["id", "name", "started_at"])

    class Meta:
        model = Season
        fields = ["status", "venue"]


class TeamFilter(Filters):
    search = filters.CharFilter("name", "icontains", max_length=100)
    division = WholeFilter()
    ordering = Ordering(
        fields={"name": "name", "seed": "seed", "division": "division", "waiting_order": "waiting_place"}
    )

    class Meta:
        model = Team
        fields = ["status"]


class MatchFilter(Filters):
    round = WholeFilter("round__number")
    division = WholeFilter()
    team = WholeFilter(method="by_team", help_text="A team's id.")
    league = filters.CharFilter("season__league__slug", max_length=100)
    playoff = filters.BooleanFilter("round__is_playoff")
    starts_after = TimeFilter("starts_at", "gte")
    starts_before = TimeFilter("starts_at", "lt")
    ordering = Ordering(fields={"starts_at": "starts_at", "round__number": "round", "id": "id"})

    class Meta:
        model = Match
        fields = ["status"]

    def by_team(self, matches: MatchQuerySet, name: str, value: int) -> MatchQuerySet:
        return matches.of_team(value)


class RoundFilter(Filters):
    ordering = Ordering(fields=["number", "starts_at"])

    class Meta:
        model = Round
        fields = ["is_playoff", "called"]


class AdjustmentFilter(Filters):
    search = filters.CharFilter("reason", "icontains", max_length=100)
    ordering = Ordering(fields=["at", "league_points"])

    class Meta:
        model = Adjustment
        fields = ["league_points"]


class PartnerFilter(Filters):
    search = filters.CharFilter("member__name", "icontains", max_length=100)
    ordering = Ordering(fields={"member__name": "name"})

    class Meta:
        model = PartnerRequest
        fields: list[str] = []


class LogFilter(Filters):
    match = WholeFilter()
    night = WholeFilter("event__night", help_text="The id of a season that a series made.")
    of_night = filters.BooleanFilter("event__night", "isnull", exclude=True, help_text="Whether it is about one.")
    ordering = Ordering(fields=["at"])

    class Meta:
        model = LogEntry
        fields = ["is_ruling"]


class AnnouncementFilter(Filters):
    ordering = Ordering(fields=["posted_at"])

    class Meta:
        model = Announcement
        fields = ["pinned"]


class NoticeFilter(Filters):
    ordering = Ordering(fields=["at"])

    class Meta:
        model = Notice
        fields = ["read", "kind"]


def _ordering(*fields: str) -> serializers.ChoiceField:
    return serializers.ChoiceField([sign + field for field in fields for sign in ("", "-")], required=False)


class RatingQuery(ListQuery):
    provisional = serializers.BooleanField(required=False)
    ordering = _ordering("rating", "won", "lost")


class LeaderboardQuery(ListQuery):
    ordering = _ordering("points", "titles", "played")


class TaskQuery(ListQuery):
    kind = serializers.CharField(required=False, max_length=20)
    ordering = _ordering("kind", "title")


class BracketQuery(ListQuery):
    division = serializers.IntegerField(required=False)
    ordering = _ordering("division")
