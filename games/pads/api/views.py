from typing import Any

from drf_spectacular.utils import OpenApiParameter, extend_schema
from rest_framework import serializers, status
from rest_framework.permissions import AllowAny
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from games.engine import Ruleset
from games.engine.paper import SheetError, score_sheet

from .. import actions
from ..access import OpenPad, open_pad
from ..throttling import count_new_pad
from .examples import HAND
from .serializers import PadBidsSerializer, PadSerializer, PadSetupSerializer, PadStepSerializer
from .sheets import HAND_SCHEMA, ScoredSheetSerializer, ScoreSheetSerializer, scored

_HAND_BODY = {"application/json": HAND_SCHEMA | {"example": HAND}}
TOKEN = OpenApiParameter("token", str, "path", description="The pad's id, to read it, or its key, to keep it.")


def answer(opened: OpenPad, code: int = status.HTTP_200_OK) -> Response:
    return Response(PadSerializer(opened).data, code)


def _given(serializer: type[serializers.Serializer[Any]], data: object) -> dict[str, Any]:
    given = serializer(data=data)
    given.is_valid(raise_exception=True)
    return dict(given.validated_data)


class NoAccountView(APIView):
    permission_classes = [AllowAny]


class ScoreView(NoAccountView):
    @extend_schema(request=ScoreSheetSerializer, responses=ScoredSheetSerializer)
    def post(self, request: Request) -> Response:
        """Score a sheet. Nothing is stored."""
        given = ScoreSheetSerializer(data=request.data)
        given.is_valid(raise_exception=True)
        try:
            sheet = score_sheet(given.opening(), given.validated_data["hands"])
        except SheetError as error:
            raise serializers.ValidationError({"hands": [str(error)]}) from None
        return Response(ScoredSheetSerializer(scored(sheet)).data)


class PadsView(NoAccountView):
    @extend_schema(request=PadSetupSerializer, responses={201: PadSerializer})
    def post(self, request: Request) -> Response:
        """Start a score pad. Keep the `key`: it is the only way to write on the pad."""
        given = _given(PadSetupSerializer, request.data)
        count_new_pad(request)
        pad = actions.create_pad(given.get("rules") or Ruleset(), given.get("names", {}))
        return answer(OpenPad(pad, pad.key), status.HTTP_201_CREATED)


@extend_schema(parameters=[TOKEN])
class PadView(NoAccountView):
    @extend_schema(responses=PadSerializer)
    def get(self, request: Request, token: str) -> Response:
        """The pad, with its hands scored."""
        return answer(open_pad(token))

    @extend_schema(request=PadSetupSerializer, responses=PadSerializer)
    def patch(self, request: Request, token: str) -> Response:
        """Change names, or replace the rules, which scores every hand again."""
        return answer(actions.change_pad(token, **_given(PadSetupSerializer, request.data)))

    @extend_schema(responses={204: None})
    def delete(self, request: Request, token: str) -> Response:
        """Delete it for everyone. A match's pad cannot be deleted."""
        actions.delete_pad(token)
        return Response(status=status.HTTP_204_NO_CONTENT)


class BidsView(NoAccountView):
    @extend_schema(parameters=[TOKEN, PadStepSerializer], request=PadBidsSerializer, responses=PadSerializer)
    def put(self, request: Request, token: str) -> Response:
        """Check and show the bids of the hand being played. This step is optional."""
        bids = _given(PadBidsSerializer, request.data)["bids"]
        return answer(actions.record_bids(token, bids, **_given(PadStepSerializer, request.query_params)))


class HandsView(NoAccountView):
    @extend_schema(parameters=[TOKEN, PadStepSerializer], request=_HAND_BODY, responses={201: PadSerializer})
    def post(self, request: Request, token: str) -> Response:
        """Add a hand."""
        opened = actions.add_hand(token, request.data, **_given(PadStepSerializer, request.query_params))
        return answer(opened, status.HTTP_201_CREATED)


@extend_schema(parameters=[TOKEN], responses=PadSerializer)
class HandView(NoAccountView):
    @extend_schema(request=_HAND_BODY)
    def put(self, request: Request, token: str, number: int) -> Response:
        """Correct a hand, counted from 1."""
        return answer(actions.correct_hand(token, number, request.data))

    @extend_schema(responses={200: PadSerializer})
    def delete(self, request: Request, token: str, number: int) -> Response:
        """Remove the last hand."""
        return answer(actions.remove_hand(token, number))
