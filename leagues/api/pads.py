"""A match's pads in the API. Hands are written through the pad's own routes, with its key."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from django_filters import rest_framework as filters
from drf_spectacular.utils import OpenApiExample, extend_schema
from rest_framework import serializers
from rest_framework.permissions import AllowAny
from rest_framework.request import Request
from rest_framework.response import Response

from games.common.api import Resource, command, conditional, listing
from games.common.filters import Ordering, WholeFilter
from games.common.links import absolute
from games.pads.access import OpenPad
from games.pads.api.serializers import PadSerializer
from games.pads.api.sheets import StrictSerializer
from leagues import access
from leagues.match_pads import actions
from leagues.match_pads.access import kept_match, pad_path, secret_of
from leagues.match_pads.models import MatchPad
from leagues.match_pads.series import Series
from leagues.models import Match
from leagues.services.locks import lock_match

_EXAMPLES = [
    OpenApiExample("From the sheet's QR code", {"secret": "4f1c9a07be52d8e3a6b0"}, request_only=True),
    OpenApiExample("As a player or an organizer", {}, request_only=True),
]


class SheetSecretSerializer(StrictSerializer):
    secret = serializers.CharField(
        required=False, help_text="The last part of the sheet's link. The match's players and organizers need none."
    )


class KeptMatchSerializer(serializers.Serializer[Any]):
    pad = PadSerializer(help_text="The game in hand, or the last one. Home sits NS.")
    game = serializers.IntegerField(help_text="Which game of the match the pad is.")
    is_won = serializers.BooleanField(help_text="The pads hold a whole result, which may be a draw.")
    is_sent = serializers.BooleanField(help_text="The match holds that result.")
    counts = serializers.BooleanField(help_text="It is final, and not waiting to be confirmed.")
    revision = serializers.IntegerField(help_text="The match's, to send with the result.")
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
        return pad.is_set_aside


class PadFilter(filters.FilterSet):  # type: ignore[misc]
    game = WholeFilter("number")
    ordering = Ordering(fields={"number": "game"})

    class Meta:
        model = MatchPad
        fields: list[str] = []


class MatchPads(Resource):
    permission_classes = [AllowAny]

    def kept(self) -> Match:
        return kept_match(self.user, self.kwargs["pk"], self.given(SheetSecretSerializer).get("secret", ""))

    @contextmanager
    def locked(self) -> Iterator[int]:
        with lock_match(match := self.kept()):
            yield match.revision

    def show(self, match: Match) -> Response:
        pad, series = actions.match_pad(match), Series(match)
        kept = {
            "pad": OpenPad(pad, pad.key),
            "game": pad.number,
            "is_won": series.is_over,
            "is_sent": series.is_sent,
            "counts": series.is_sent and match.is_decided,
            "revision": match.revision,
            "secret": secret_of(match.pk),
            "link": absolute(pad_path(match)),
        }
        return self.answer(KeptMatchSerializer, kept)

    @conditional
    @extend_schema(examples=_EXAMPLES)
    @command(SheetSecretSerializer, KeptMatchSerializer)
    def pad(self, request: Request, pk: int) -> Response:
        """The match's score pad with its key, made on the first call. After a game of a series, the next game's."""
        return self.show(self.kept())

    @conditional
    @extend_schema(examples=_EXAMPLES)
    @command(SheetSecretSerializer, KeptMatchSerializer, url_path="pad/result")
    def result(self, request: Request, pk: int) -> Response:
        """Send the pads' result to the match. In person it counts at once. Harmless if repeated."""
        return self.show(actions.send_result(self.user, self.kept()))

    @listing(MatchPadSerializer, PadFilter)
    def pads(self, request: Request, pk: int) -> Response:
        """The pads that a match has been scored on, oldest first."""
        return self.page(access.get_match(self.user, pk).pads.all())
