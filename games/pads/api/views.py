from collections.abc import Iterator
from contextlib import contextmanager

from drf_spectacular.utils import OpenApiParameter, extend_schema
from rest_framework import serializers
from rest_framework.decorators import action
from rest_framework.permissions import AllowAny
from rest_framework.request import Request
from rest_framework.response import Response

from games.common.api import Resource, command, conditional, takes
from games.engine import Ruleset
from games.engine.paper import SheetError, score_sheet

from .. import actions
from ..access import OpenPad, lock_pad, open_pad
from ..throttling import count_new_pad
from .examples import HAND
from .serializers import PadBidsSerializer, PadSerializer, PadSetupSerializer, PadStepSerializer
from .sheets import HAND_SCHEMA, ScoredSheetSerializer, ScoreSheetSerializer, opening_sheet, scored

_HAND_BODY = {"application/json": HAND_SCHEMA | {"example": HAND}}
TOKEN = OpenApiParameter("token", str, "path", description="The pad's id, to read it, or its key, to keep it.")


class Scoring(Resource):
    permission_classes = [AllowAny]

    @command(ScoreSheetSerializer, ScoredSheetSerializer, detail=False)
    def score(self, request: Request) -> Response:
        """Score a sheet. Nothing is stored."""
        given = self.given(ScoreSheetSerializer)
        try:
            sheet = score_sheet(opening_sheet(given), given["hands"])
        except SheetError as error:
            raise serializers.ValidationError({"hands": [str(error)]}) from None
        return self.answer(ScoredSheetSerializer, scored(sheet))


class Pads(Resource):
    permission_classes = [AllowAny]
    lookup_field = "token"
    lookup_value_converter = "slug"

    @contextmanager
    def locked(self) -> Iterator[int]:
        with lock_pad(self.kwargs["token"]) as opened:
            yield opened.pad.revision

    @takes(PadSetupSerializer, PadSerializer, 201)
    def create(self, request: Request) -> Response:
        """Start a score pad. Keep the `key`: it is the only way to write on the pad."""
        given = self.given(PadSetupSerializer)
        count_new_pad(request)
        pad = actions.create_pad(given.get("rules") or Ruleset(), given.get("names", {}))
        return self.answer(PadSerializer, OpenPad(pad, pad.key), 201)

    @extend_schema(parameters=[TOKEN], responses=PadSerializer)
    def retrieve(self, request: Request, token: str) -> Response:
        """The pad, with its hands scored."""
        return self.answer(PadSerializer, open_pad(token))

    @conditional
    @extend_schema(parameters=[TOKEN], request=PadSetupSerializer, responses=PadSerializer)
    def partial_update(self, request: Request, token: str) -> Response:
        """Change names, or replace the rules, which scores every hand again."""
        return self.answer(PadSerializer, actions.change_pad(token, **self.given(PadSetupSerializer)))

    @conditional
    @extend_schema(parameters=[TOKEN], responses={204: None})
    def destroy(self, request: Request, token: str) -> Response:
        """Delete it for everyone. A match's pad cannot be deleted."""
        actions.delete_pad(token)
        return Response(status=204)

    @conditional
    @extend_schema(parameters=[TOKEN, PadStepSerializer], request=PadBidsSerializer, responses=PadSerializer)
    @action(["put"], detail=True)
    def bids(self, request: Request, token: str) -> Response:
        """Check and show the bids of the hand being played. This step is optional."""
        given = self.given(PadBidsSerializer) | self.asked(PadStepSerializer)
        return self.answer(PadSerializer, actions.record_bids(token, **given))

    @conditional
    @extend_schema(parameters=[TOKEN, PadStepSerializer], request=_HAND_BODY, responses={201: PadSerializer})
    @action(["post"], detail=True)
    def hands(self, request: Request, token: str) -> Response:
        """Add a hand."""
        return self.answer(PadSerializer, actions.add_hand(token, request.data, **self.asked(PadStepSerializer)), 201)

    @conditional
    @extend_schema(parameters=[TOKEN], request=_HAND_BODY, responses=PadSerializer)
    @action(["put"], detail=True, url_path="hands/<int:number>")
    def hand(self, request: Request, token: str, number: int) -> Response:
        """Correct a hand, counted from 1."""
        return self.answer(PadSerializer, actions.correct_hand(token, number, request.data))

    @conditional
    @extend_schema(parameters=[TOKEN], responses={200: PadSerializer})
    @hand.mapping.delete
    def remove_hand(self, request: Request, token: str, number: int) -> Response:
        """Remove the last hand."""
        return self.answer(PadSerializer, actions.remove_hand(token, number))
