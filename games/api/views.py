import django_filters
from django.db.models import Q, QuerySet
from drf_spectacular.utils import extend_schema
from rest_framework.decorators import action
from rest_framework.permissions import IsAuthenticated
from rest_framework.request import Request
from rest_framework.response import Response

from games import access, actions, queries
from games.bots import Level
from games.common.api import Resource, command, reading, takes
from games.common.filters import Ordering
from games.engine import Ruleset, Seat
from games.models import Game
from games.records import history

from .record_schema import RECORD_SCHEMA
from .serializers import (
    AddBotsSerializer,
    CompanySerializer,
    FreeSeatSerializer,
    GameSerializer,
    NewGameSerializer,
    PreferencesSerializer,
    TakeSeatSerializer,
)

_STATUSES = {
    "waiting": Q(started_at=None, finished_at=None),
    "playing": Q(started_at__isnull=False, finished_at=None),
    "finished": Q(finished_at__isnull=False),
}


class GameFilter(django_filters.FilterSet):  # type: ignore[misc]
    status = django_filters.ChoiceFilter(choices=[(name, name) for name in _STATUSES], method="by_status")
    player = django_filters.CharFilter("places__user__username", "iexact", help_text="A username.")
    listed = django_filters.BooleanFilter()
    admits_newcomers = django_filters.BooleanFilter()
    hosted = django_filters.BooleanFilter(help_text="Whether it belongs to a league match.")
    ordering = Ordering(fields=["created_at", "finished_at"])

    def by_status(self, games: QuerySet[Game], name: str, value: str) -> QuerySet[Game]:
        return games.filter(_STATUSES[value])


class Games(Resource):
    queryset = Game.objects.none()
    serializer_class = GameSerializer
    filterset_class = GameFilter
    lookup_value_converter = "slug"

    def game(self) -> Game:
        return access.get_game(self.user, self.kwargs["pk"])

    def table(self) -> Game:
        return access.get_table(self.user, self.kwargs["pk"])

    def list(self, request: Request) -> Response:
        """The lobby's games, and those that you made or play in. Any other is reached by its id."""
        return self.page(queries.findable_games(self.user).prefetch_related("places__user", "places__held_for"))

    @takes(NewGameSerializer, GameSerializer, 201)
    def create(self, request: Request) -> Response:
        """Make a casual game."""
        given = self.given(NewGameSerializer)
        rules, seats = given.pop("rules", Ruleset()), given.pop("seats", {Seat.S: actions.Player(self.user)})
        return self.answer(GameSerializer, actions.create_casual_game(self.user, rules, seats, **given), 201)

    @takes(None, GameSerializer)
    def retrieve(self, request: Request, pk: str) -> Response:
        """One game."""
        return self.answer(GameSerializer, self.table())

    @reading({200: RECORD_SCHEMA})
    def record(self, request: Request, pk: str) -> Response:
        """Every finished hand, and after the game the secret that its deals can be checked with."""
        return Response(history.record(self.game()))

    @command(TakeSeatSerializer, GameSerializer, 201)
    def seats(self, request: Request, pk: str) -> Response:
        """Take an open seat, or move to it. In a game under way, have a bot's held for you until the next hand."""
        game, given = self.game(), self.given(TakeSeatSerializer)
        actions.take_seat(self.user, game, Seat(given["seat"]) if "seat" in given else None)
        return self.answer(GameSerializer, game, 201)

    @command(CompanySerializer, GameSerializer)
    def company(self, request: Request, pk: str) -> Response:
        """Change who can find and join a game that you made. Admitting no more turns away those who are waiting."""
        actions.set_company(self.user, game := self.game(), **self.given(CompanySerializer))
        return self.answer(GameSerializer, game)

    @command(AddBotsSerializer, GameSerializer)
    def bots(self, request: Request, pk: str) -> Response:
        """Fill one open seat with a bot, or all of them."""
        game, given = self.game(), self.given(AddBotsSerializer)
        actions.add_bots(self.user, game, Level(given["level"]), Seat(given["seat"]) if given.get("seat") else None)
        return self.answer(GameSerializer, game)

    @command(None, GameSerializer)
    def leave(self, request: Request, pk: str) -> Response:
        """Give up your seat before the first deal, or one that is held for you."""
        actions.leave_seat(self.user, game := self.game())
        return self.answer(GameSerializer, game)

    @command(FreeSeatSerializer, GameSerializer, url_path="free-seat")
    def free_seat(self, request: Request, pk: str) -> Response:
        """Open a seat before the first deal. The creator can open any, and a player can open a bot's.

        Later, the creator can turn away the newcomer for whom a seat is held.
        """
        game, given = self.game(), self.given(FreeSeatSerializer)
        actions.free_seat(self.user, game, Seat(given["seat"]), given.get("name"))
        return self.answer(GameSerializer, game)

    @extend_schema(request=None, responses={204: None})
    @action(["post"], detail=False, url_path="invitations/decline")
    def decline_invitations(self, request: Request) -> Response:
        """Give up every seat that someone else has put you in, and at which you have not gotten ready."""
        actions.decline_invitations(self.user)
        return Response(status=204)

    @command(None, GameSerializer)
    def close(self, request: Request, pk: str) -> Response:
        """Cancel a game that you made and that has not begun, or one in which bots play for everyone but you."""
        actions.call_off(self.user, game := self.table())
        return self.answer(GameSerializer, game)

    @command(None, GameSerializer)
    def rematch(self, request: Request, pk: str) -> Response:
        """A new game with the same players and rules. All four get the same one."""
        return self.answer(GameSerializer, actions.rematch(self.user, self.game()))


class MyPreferences(Resource):
    permission_classes = [IsAuthenticated]

    @reading(PreferencesSerializer, detail=False)
    def preferences(self, request: Request) -> Response:
        """How the table looks and behaves for you."""
        return self.answer(PreferencesSerializer, queries.preferences_of(self.user))

    @takes(PreferencesSerializer, PreferencesSerializer)
    @preferences.mapping.post
    def save(self, request: Request) -> Response:
        """Change any of them."""
        saved = actions.save_preferences(self.user, **self.given(PreferencesSerializer))
        return self.answer(PreferencesSerializer, saved)
