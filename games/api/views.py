from typing import Any, cast

import django_filters
from django.db.models import Q, QuerySet
from drf_spectacular.utils import extend_schema
from rest_framework import mixins, serializers, status, viewsets
from rest_framework.decorators import action
from rest_framework.permissions import IsAuthenticated
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from games import access, actions, history, queries
from games.bots import Level
from games.engine import Ruleset, Seat
from games.models import Game, Place
from games.users import User

from .filters import Ordering
from .record_schema import RECORD_SCHEMA
from .serializers import (
    AddBotsSerializer,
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
    hosted = django_filters.BooleanFilter(help_text="Whether it belongs to a league match.")
    ordering = Ordering(fields=["created_at", "finished_at"])

    def by_status(self, games: QuerySet[Game], name: str, value: str) -> QuerySet[Game]:
        return games.filter(_STATUSES[value])


def _given(serializer: type[serializers.Serializer[Any]], request: Request) -> dict[str, Any]:
    given = serializer(data=request.data)
    given.is_valid(raise_exception=True)
    return dict(given.validated_data)


class Games(mixins.ListModelMixin, mixins.RetrieveModelMixin, viewsets.GenericViewSet[Game]):
    """The lobby's games, and those that you made or play in. Any other is reached by its id."""

    queryset = Game.objects.all()
    serializer_class = GameSerializer
    filterset_class = GameFilter
    lookup_value_regex = "[A-Za-z0-9]+"

    @property
    def user(self) -> User:
        return cast("User", self.request.user)

    def get_queryset(self) -> QuerySet[Game]:
        shown = Q(listed=True)
        if self.request.user.is_authenticated:
            shown |= Q(creator=self.user) | Q(pk__in=Place.objects.filter(user=self.user).values("game"))
        return Game.objects.filter(shown).prefetch_related("places__user")

    def get_object(self) -> Game:
        return access.get_game(self.request.user, self.kwargs["pk"])

    @extend_schema(request=NewGameSerializer, responses={201: GameSerializer})
    def create(self, request: Request) -> Response:
        """Make a casual game."""
        given = _given(NewGameSerializer, request)
        rules, seats = given.pop("rules", Ruleset()), given.pop("seats", {Seat.S: actions.Player(self.user)})
        game = actions.create_casual_game(self.user, rules, seats, **given)
        return Response(GameSerializer(game).data, status.HTTP_201_CREATED)

    @extend_schema(responses={200: RECORD_SCHEMA})
    @action(detail=True)
    def record(self, request: Request, pk: str) -> Response:
        """Every finished hand, and after the game the secret that its deals can be checked with."""
        return Response(history.record(self.get_object()))

    @extend_schema(request=TakeSeatSerializer, responses={201: GameSerializer})
    @action(["post"], detail=True)
    def seats(self, request: Request, pk: str) -> Response:
        """Take an open seat, or move to it."""
        game = self.get_object()
        actions.take_seat(self.user, game, Seat(_given(TakeSeatSerializer, request)["seat"]))
        return Response(GameSerializer(game).data, status.HTTP_201_CREATED)

    @extend_schema(request=AddBotsSerializer)
    @action(["post"], detail=True)
    def bots(self, request: Request, pk: str) -> Response:
        """Fill one open seat with a bot, or all of them."""
        game, given = self.get_object(), _given(AddBotsSerializer, request)
        actions.add_bots(self.user, game, Level(given["level"]), Seat(given["seat"]) if given.get("seat") else None)
        return Response(GameSerializer(game).data)

    @extend_schema(request=None)
    @action(["post"], detail=True)
    def leave(self, request: Request, pk: str) -> Response:
        """Give up your seat, before the first deal."""
        actions.leave_seat(self.user, game := self.get_object())
        return Response(GameSerializer(game).data)

    @extend_schema(request=None)
    @action(["post"], detail=True)
    def close(self, request: Request, pk: str) -> Response:
        """Call off a game that you made, if it has not begun or nobody else plays in it."""
        actions.call_off(self.user, game := self.get_object())
        return Response(GameSerializer(game).data)

    @extend_schema(request=None)
    @action(["post"], detail=True)
    def rematch(self, request: Request, pk: str) -> Response:
        """A new game with the same players and rules. All four get the same one."""
        return Response(GameSerializer(actions.rematch(self.user, self.get_object())).data)


class MyPreferences(APIView):
    """How the table looks and behaves for you."""

    permission_classes = [IsAuthenticated]
    serializer_class = PreferencesSerializer

    def get(self, request: Request) -> Response:
        return Response(PreferencesSerializer(queries.preferences_of(request.user)).data)

    def post(self, request: Request) -> Response:
        saved = actions.save_preferences(cast("User", request.user), **_given(PreferencesSerializer, request))
        return Response(PreferencesSerializer(saved).data)
