from django.shortcuts import get_object_or_404
from django_filters import rest_framework as filters
from rest_framework import serializers
from rest_framework.permissions import IsAuthenticated
from rest_framework.request import Request
from rest_framework.response import Response

from games.common.api import Resource, command, listing, takes
from games.common.filters import ListQuery
from games.conduct import api as shapes
from games.conduct.cases import Case
from games.conduct.models import BaseSanction, Report, SiteSanction
from games.conduct.reports import close_report, reopen_report
from games.limits import NAME_LENGTH
from leagues.models import Sanction

from . import actions


class SiteSanctionSerializer(shapes.BaseSanctionSerializer):
    username = serializers.CharField(source="user.username")


class NewSiteSanctionSerializer(shapes.NewSanctionSerializer):
    username = serializers.CharField(max_length=NAME_LENGTH)


class OwnSanctionSerializer(shapes.BaseSanctionSerializer):
    league = serializers.SerializerMethodField(help_text="Null if it is the operator's.")

    def get_league(self, sanction: BaseSanction) -> str | None:
        return sanction.member.league.slug if isinstance(sanction, Sanction) else None


class SiteSanctionFilter(shapes.BaseSanctionFilter):
    username = filters.CharFilter("user__username", "iexact", max_length=100)

    class Meta:
        model = SiteSanction
        fields = ["kind"]


class OwnSanctionQuery(ListQuery):
    kind = serializers.ChoiceField(BaseSanction.Kind.choices, required=False)
    ordering = serializers.ChoiceField(["until", "-until"], required=False)


class SiteReports(Resource):
    queryset = Report.objects.none()
    serializer_class = shapes.TableReportSerializer
    filterset_class = shapes.ReportFilter
    permission_classes = [IsAuthenticated]

    def report(self) -> Report:
        return get_object_or_404(actions.reports_for(self.user), pk=self.kwargs["pk"])

    def list(self, request: Request) -> Response:
        """For the operator: reports from casual games, and those that no organizer could take. Newest first."""
        return self.page(actions.reports_for(self.user))

    @takes(None, shapes.CaseSerializer)
    def retrieve(self, request: Request, pk: int) -> Response:
        """One report, with its game's chat."""
        return self.answer(shapes.CaseSerializer, Case(self.report(), self.user))

    @command(shapes.ClosingSerializer, shapes.TableReportSerializer)
    def close(self, request: Request, pk: int) -> Response:
        """Take it out of the inbox."""
        close_report(self.user, report := self.report(), **self.given(shapes.ClosingSerializer))
        return self.answer(shapes.TableReportSerializer, report)

    @command(None, shapes.TableReportSerializer)
    def reopen(self, request: Request, pk: int) -> Response:
        """Put it back in the inbox."""
        reopen_report(report := self.report())
        return self.answer(shapes.TableReportSerializer, report)


class SiteSanctions(Resource):
    queryset = SiteSanction.objects.none()
    serializer_class = SiteSanctionSerializer
    filterset_class = SiteSanctionFilter
    permission_classes = [IsAuthenticated]

    def list(self, request: Request) -> Response:
        """For the operator: the site's mutes and suspensions, newest first."""
        return self.page(actions.sanctions_for(self.user))

    @takes(NewSiteSanctionSerializer, SiteSanctionSerializer, 201)
    def create(self, request: Request) -> Response:
        """Mute someone at every table, or also suspend them from casual games."""
        actions.require_operator(self.user)
        given = actions.sanction_user(self.user, **self.given(NewSiteSanctionSerializer))
        return self.answer(SiteSanctionSerializer, given, 201)

    @command(None, SiteSanctionSerializer)
    def lift(self, request: Request, pk: int) -> Response:
        """End it early."""
        sanction = get_object_or_404(actions.sanctions_for(self.user), pk=pk)
        return self.answer(SiteSanctionSerializer, actions.lift_sanction(self.user, sanction))


class MySanctions(Resource):
    queryset = SiteSanction.objects.none()
    permission_classes = [IsAuthenticated]

    @listing(OwnSanctionSerializer, OwnSanctionQuery, detail=False)
    def sanctions(self, request: Request) -> Response:
        """The mutes and suspensions that hold for you now."""
        in_leagues = Sanction.objects.filter(member__user=self.user).select_related("member__league")
        return self.page([*SiteSanction.objects.filter(user=self.user).in_force(), *in_leagues.in_force()])
