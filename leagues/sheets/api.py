"""A match's pads in the API. Hands are written through the pad's own routes, with its key."""

from typing import Any

from django.urls import path
from django_filters import rest_framework as filters
from drf_spectacular.utils import OpenApiExample, extend_schema
from rest_framework import serializers
from rest_framework.generics import ListAPIView
from rest_framework.request import Request
from rest_framework.response import Response

from games.api.filters import Ordering
from games.links import absolute
from games.pads.access import OpenPad
from games.pads.api.serializers import PadSerializer
from games.pads.api.sheets import StrictSerializer
from games.pads.api.views import NoAccountView
from leagues import access
from leagues.api.filters import WholeFilter
from leagues.models import Match

from . import actions
from .access import kept_match, pad_path, secret_of
from .models import MatchPad
from .series import Series

_EXAMPLES = [
    OpenApiExample("From the sheet's QR code", {"secret": "4f1c9a07be52d8e3a6b0"}, request_only=True),
    OpenApiExample("As a player or an organiser", {}, request_only=True),
]


class SheetSecretSerializer(StrictSerializer):
    secret = serializers.CharField(
        required=False, help_text="The last part of the sheet's link. The match's players and organisers need none."
    )


class KeptMatchSerializer(serializers.Serializer[Any]):
    pad = PadSerializer(help_text="The game in hand, or the last one. Home sits NS.")
    game = serializers.IntegerField(help_text="Which game of the match the pad is.")
    is_won = serializers.BooleanField(help_text="The pads hold a whole result.")
    is_sent = serializers.BooleanField(help_text="The match holds that result.")
    counts = serializers.BooleanField(help_text="It is final, and not waiting to be confirmed.")
    secret = serializers.CharField()
    link = serializers.CharField(help_text="What the sheet's QR code holds.")


class MatchPadSerializer(serializers.Serializer[MatchPad]):
    id = serializers.CharField(help_text="Read the hands at `pads/{id}/`.")
    url = serializers.SerializerMethodField(help_text="The read-only page.")
    game = serializers.IntegerField(source="number")
    set_aside = serializers.SerializerMethodField(help_text="A ruling has been made since it was begun.")

    def get_url(self, pad: MatchPad) -> str:
        return absolute(pad.get_absolute_url())

    def get_set_aside(self, pad: MatchPad) -> bool:
        return bool(pad.rulings != self.context["view"].series.rulings)


def _kept(request: Request, pk: int) -> Match:
    given = SheetSecretSerializer(data=request.data)
    given.is_valid(raise_exception=True)
    return kept_match(request.user, pk, given.validated_data.get("secret", ""))


def _answer(match: Match) -> Response:
    pad, series = actions.match_pad(match), Series(match)
    kept = {
        "pad": OpenPad(pad, pad.key),
        "game": pad.number,
        "is_won": series.is_won,
        "is_sent": series.is_sent,
        "counts": series.is_sent and match.is_decided,
        "secret": secret_of(match.pk),
        "link": absolute(pad_path(match)),
    }
    return Response(KeptMatchSerializer(kept).data)


class OpenView(NoAccountView):
    @extend_schema(request=SheetSecretSerializer, responses=KeptMatchSerializer, examples=_EXAMPLES)
    def post(self, request: Request, pk: int) -> Response:
        """The match's score pad with its key, made on the first call. After a game of a series, the next game's."""
        return _answer(_kept(request, pk))


class ResultView(NoAccountView):
    @extend_schema(request=SheetSecretSerializer, responses=KeptMatchSerializer, examples=_EXAMPLES)
    def post(self, request: Request, pk: int) -> Response:
        """Send the pads' result to the match. In person it counts at once. Harmless if repeated."""
        return _answer(actions.send_result(request.user, _kept(request, pk)))


class PadFilter(filters.FilterSet):  # type: ignore[misc]
    game = WholeFilter("number")
    ordering = Ordering(fields={"number": "game"})


class PadsView(ListAPIView[MatchPad]):
    """The pads that a match has been scored on, oldest first."""

    queryset = MatchPad.objects.none()
    serializer_class = MatchPadSerializer
    filterset_class = PadFilter
    series: Series

    def get_queryset(self) -> Any:
        self.series = Series(access.get_match(self.request.user, self.kwargs["pk"]))
        return self.series.match.pads.all()


urlpatterns = [
    path("matches/<int:pk>/pad/", OpenView.as_view(), name="api-match-pad"),
    path("matches/<int:pk>/pad/result/", ResultView.as_view(), name="api-match-pad-result"),
    path("matches/<int:pk>/pads/", PadsView.as_view(), name="api-match-pads"),
]
