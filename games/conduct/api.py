"""Sending a report, and the shapes that an organizer's routes and the operator's share."""

from typing import Any

from django_filters import rest_framework as filters
from rest_framework import serializers
from rest_framework.permissions import IsAuthenticated
from rest_framework.request import Request
from rest_framework.response import Response

from games.access import get_game
from games.common.api import Resource, reading, takes
from games.common.filters import Ordering
from games.limits import NAME_LENGTH, REPORT_NOTE_LENGTH, SANCTION_HOURS, SANCTION_REASON_LENGTH
from games.models import SEAT_CHOICES

from .cases import LINES_AFTER, LINES_BEFORE, people_at
from .models import BaseSanction, Report
from .reports import send_report


class PersonAtTableSerializer(serializers.Serializer[Any]):
    username = serializers.CharField()
    name = serializers.CharField()
    seat = serializers.ChoiceField(SEAT_CHOICES, allow_null=True)


class ReportablePeopleSerializer(serializers.Serializer[Any]):
    people = PersonAtTableSerializer(many=True)


class NewReportSerializer(serializers.Serializer[Any]):
    about = serializers.CharField(max_length=NAME_LENGTH, help_text="A username.")
    reason = serializers.ChoiceField(Report.Reason.choices)
    note = serializers.CharField(default="", allow_blank=True, max_length=REPORT_NOTE_LENGTH)


class TableReportSerializer(serializers.Serializer[Any]):
    id = serializers.IntegerField()
    game = serializers.CharField(source="game_id")
    about = serializers.CharField(source="about.username")
    reason = serializers.ChoiceField(Report.Reason.choices)
    for_operator = serializers.BooleanField(help_text="If not, it is for a league's organizers.")
    sent_at = serializers.DateTimeField()
    closed_at = serializers.DateTimeField(allow_null=True)


class ReportedLineSerializer(serializers.Serializer[Any]):
    at = serializers.DateTimeField()
    username = serializers.CharField(source="user.username")
    name = serializers.CharField()
    seat = serializers.CharField(allow_blank=True, help_text="Empty for a watcher.")
    text = serializers.CharField()


class CaseSerializer(serializers.Serializer[Any]):
    report = TableReportSerializer()
    about = PersonAtTableSerializer()
    reporter = PersonAtTableSerializer(allow_null=True, help_text="Null if their account is gone, or it is about you.")
    is_sealed = serializers.BooleanField(help_text="You are playing: notes and watchers' lines wait for the end.")
    note = serializers.CharField(allow_null=True, allow_blank=True)
    outcome = serializers.CharField(allow_null=True, allow_blank=True, help_text="The note of whoever closed it.")
    chat = ReportedLineSerializer(many=True, help_text=f"Up to {LINES_BEFORE} lines before, and {LINES_AFTER} after.")
    lines_left_out = serializers.IntegerField()


class ClosingSerializer(serializers.Serializer[Any]):
    outcome = serializers.CharField(default="", allow_blank=True, max_length=REPORT_NOTE_LENGTH)


class NewSanctionSerializer(serializers.Serializer[Any]):
    kind = serializers.ChoiceField(BaseSanction.Kind.choices)
    hours = serializers.IntegerField(min_value=1, max_value=SANCTION_HOURS)
    reason = serializers.CharField(max_length=SANCTION_REASON_LENGTH)


class BaseSanctionSerializer(serializers.Serializer[Any]):
    id = serializers.IntegerField()
    kind = serializers.ChoiceField(BaseSanction.Kind.choices)
    reason = serializers.CharField()
    given_at = serializers.DateTimeField()
    until = serializers.DateTimeField()
    lifted_at = serializers.DateTimeField(allow_null=True, help_text="When it was lifted, or another took its place.")
    is_in_force = serializers.BooleanField()


class ReportFilter(filters.FilterSet):  # type: ignore[misc]
    open = filters.BooleanFilter("closed_at", "isnull")
    about = filters.CharFilter("about__username", "iexact", max_length=100, help_text="A username.")
    ordering = Ordering(fields=["sent_at", "closed_at"])

    class Meta:
        model = Report
        fields = ["reason"]


class BaseSanctionFilter(filters.FilterSet):  # type: ignore[misc]
    in_force = filters.BooleanFilter(method="by_force")
    ordering = Ordering(fields=["given_at", "until"])

    def by_force(self, sanctions: Any, name: str, value: bool) -> Any:
        return sanctions.in_force() if value else sanctions.exclude(pk__in=sanctions.in_force())


class GameReports(Resource):
    lookup_value_converter = "slug"
    permission_classes = [IsAuthenticated]

    @reading(ReportablePeopleSerializer)
    def report(self, request: Request, pk: str) -> Response:
        """Whom you can report: the others who have a seat, or have written in the chat."""
        return self.answer(ReportablePeopleSerializer, {"people": people_at(get_game(self.user, pk), self.user)})

    @takes(NewReportSerializer, TableReportSerializer, 201)
    @report.mapping.post
    def send(self, request: Request, pk: str) -> Response:
        """Send the game and its chat to its league's organizers, or to the operator. Sent twice, it is one report."""
        game = get_game(self.user, pk)
        return self.answer(TableReportSerializer, send_report(self.user, game, **self.given(NewReportSerializer)), 201)
