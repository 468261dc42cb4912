from rest_framework.permissions import IsAuthenticated
from rest_framework.request import Request
from rest_framework.response import Response

from games.common.api import Resource, command, listing, takes
from games.common.filters import WholeFilter
from games.conduct import api as shapes
from games.conduct.cases import Case
from games.conduct.models import Report
from games.conduct.reports import reopen_report
from leagues import access
from leagues.actions import conduct as actions
from leagues.api.serializers.conduct import SanctionSerializer
from leagues.models import League, Member, Sanction
from leagues.queries.conduct import reports_for, sanctions_in


class SanctionFilter(shapes.BaseSanctionFilter):
    member = WholeFilter()

    class Meta:
        model = Sanction
        fields = ["kind"]


class LeagueConduct(Resource):
    queryset = League.objects.none()
    lookup_field = "slug"
    lookup_value_converter = "slug"

    @listing(shapes.TableReportSerializer, shapes.ReportFilter)
    def reports(self, request: Request, slug: str) -> Response:
        """For an organizer: the reports from its tables, newest first, apart from any about you."""
        return self.page(reports_for(access.require_organiser(self.user, access.get_league(self.user, slug))))

    @listing(SanctionSerializer, SanctionFilter)
    def sanctions(self, request: Request, slug: str) -> Response:
        """Its mutes and suspensions, newest first. For members."""
        access.require_member(self.user, league := access.get_league(self.user, slug))
        return self.page(sanctions_in(league))


class Reports(Resource):
    permission_classes = [IsAuthenticated]
    queryset = Report.objects.none()

    @takes(None, shapes.CaseSerializer)
    def retrieve(self, request: Request, pk: int) -> Response:
        """For an organizer: one report, with its game's chat."""
        return self.answer(shapes.CaseSerializer, Case(access.get_report(self.user, pk), self.user))

    @command(shapes.ClosingSerializer, shapes.TableReportSerializer)
    def close(self, request: Request, pk: int) -> Response:
        """Take it out of the inbox. Its sender is told that it was read."""
        report = access.get_report(self.user, pk)
        actions.close_report(self.user, report, **self.given(shapes.ClosingSerializer))
        return self.answer(shapes.TableReportSerializer, report)

    @command(None, shapes.TableReportSerializer)
    def reopen(self, request: Request, pk: int) -> Response:
        """Put it back in the inbox."""
        reopen_report(report := access.get_report(self.user, pk))
        return self.answer(shapes.TableReportSerializer, report)


class MemberConduct(Resource):
    queryset = Member.objects.none()

    @command(shapes.NewSanctionSerializer, SanctionSerializer, 201)
    def sanction(self, request: Request, pk: int) -> Response:
        """An organizer mutes or suspends them from now. It takes the place of any of the same kind."""
        access.require_organiser(self.user, (member := access.get_member(self.user, pk)).league)
        given = actions.sanction_member(self.user, member, **self.given(shapes.NewSanctionSerializer))
        return self.answer(SanctionSerializer, given, 201)


class Sanctions(Resource):
    queryset = Sanction.objects.none()

    @command(None, SanctionSerializer)
    def lift(self, request: Request, pk: int) -> Response:
        """An organizer ends it early."""
        return self.answer(SanctionSerializer, actions.lift_sanction(self.user, access.get_sanction(self.user, pk)))
