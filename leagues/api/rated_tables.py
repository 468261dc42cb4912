from django.db.models import Q, QuerySet
from django_filters import rest_framework as filters
from rest_framework.request import Request
from rest_framework.response import Response

from games.common.api import Resource, command, listing, takes
from games.common.filters import Ordering, WholeFilter
from games.engine import SIDES, Seat
from leagues import access
from leagues.actions import rated_tables as actions
from leagues.api.serializers import conduct as shapes
from leagues.api.serializers.conduct import RatedTableSerializer
from leagues.models import League, RatedTable
from leagues.models.match import SEAT_FIELDS

_STATUSES = {
    "waiting": Q(game__started_at=None, game__finished_at=None),
    "playing": Q(game__started_at__isnull=False, game__finished_at=None),
    "finished": Q(game__winner__in=SIDES, void_reason=""),
    "void": Q(game__winner__in=SIDES) & ~Q(void_reason=""),
    "canceled": Q(game__finished_at__isnull=False, game__winner=""),
}


class RatedTableFilter(filters.FilterSet):  # type: ignore[misc]
    status = filters.ChoiceFilter(choices=[(name, name) for name in _STATUSES], method="by_status")
    member = WholeFilter(method="by_member", help_text="One of its players.")
    ordering = Ordering(fields={"id": "opened_at"})

    class Meta:
        model = RatedTable
        fields: list[str] = []

    def by_status(self, tables: QuerySet[RatedTable], name: str, value: str) -> QuerySet[RatedTable]:
        return tables.filter(_STATUSES[value])

    def by_member(self, tables: QuerySet[RatedTable], name: str, value: int) -> QuerySet[RatedTable]:
        return tables.filter(Q(*((field, value) for field in SEAT_FIELDS.values()), _connector=Q.OR))


class LeagueRatedTables(Resource):
    queryset = League.objects.none()
    lookup_field = "slug"
    lookup_value_converter = "slug"

    @listing(RatedTableSerializer, RatedTableFilter, url_path="rated-tables")
    def rated_tables(self, request: Request, slug: str) -> Response:
        """Its rated tables, newest first."""
        return self.page(RatedTable.objects.filter(league=access.get_league(self.user, slug)).in_full())

    @takes(shapes.NewRatedTableSerializer, RatedTableSerializer, 201)
    @rated_tables.mapping.post
    def open(self, request: Request, slug: str) -> Response:
        """A member opens one. It counts in the ratings, and in no standings. Asking again gives the same table."""
        access.require_member(self.user, league := access.get_league(self.user, slug))
        table = actions.open_rated_table(self.user, league, **self.given(shapes.NewRatedTableSerializer))
        return self.answer(RatedTableSerializer, table, 201)


class RatedTables(Resource):
    queryset = RatedTable.objects.none()

    def table(self) -> RatedTable:
        return access.get_rated_table(self.user, self.kwargs["pk"])

    @takes(None, RatedTableSerializer)
    def retrieve(self, request: Request, pk: int) -> Response:
        """One rated table."""
        return self.answer(RatedTableSerializer, self.table())

    @command(shapes.RatedSeatSerializer, RatedTableSerializer)
    def sit(self, request: Request, pk: int) -> Response:
        """Take an open seat, or move to it."""
        table, seat = self.table(), self.given(shapes.RatedSeatSerializer).get("seat")
        return self.answer(RatedTableSerializer, actions.take_rated_seat(self.user, table, seat and Seat(seat)))

    @command(shapes.FreeRatedSeatSerializer, RatedTableSerializer)
    def leave(self, request: Request, pk: int) -> Response:
        """Give up your seat before the deal. Its opener or an organizer can free anyone's."""
        table = actions.free_rated_seat(self.user, self.table(), **self.given(shapes.FreeRatedSeatSerializer))
        return self.answer(RatedTableSerializer, table)

    @command(None, RatedTableSerializer)
    def cancel(self, request: Request, pk: int) -> Response:
        """Its opener or an organizer closes it before the deal."""
        return self.answer(RatedTableSerializer, actions.cancel_rated_table(self.user, self.table()))

    @command(None, RatedTableSerializer)
    def again(self, request: Request, pk: int) -> Response:
        """A new table for the same four. Each of them gets the same one."""
        return self.answer(RatedTableSerializer, actions.play_again(self.user, self.table()))

    @command(shapes.VoidingSerializer, RatedTableSerializer)
    def void(self, request: Request, pk: int) -> Response:
        """An organizer takes it out of the ratings. A game that is under way is stopped, for good."""
        access.require_organiser(self.user, (table := self.table()).league)
        actions.void_rated_table(self.user, table, **self.given(shapes.VoidingSerializer))
        return self.answer(RatedTableSerializer, table)

    @command(None, RatedTableSerializer)
    def restore(self, request: Request, pk: int) -> Response:
        """An organizer counts a void table again."""
        return self.answer(RatedTableSerializer, actions.restore_rated_table(self.user, self.table()))
