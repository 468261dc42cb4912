from typing import cast

from django.http import Http404
from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from games.access import get_game
from games.review.actions import ask_for_review
from games.review.models import Review
from games.users import User

from .serializers import ReviewSerializer


class GameReview(APIView):
    serializer_class = ReviewSerializer

    def get(self, request: Request, pk: str) -> Response:
        """What each bid and card of a finished game cost, as far as the review has got."""
        if review := Review.objects.filter(game=get_game(request.user, pk)).first():
            return Response(ReviewSerializer(review).data)
        raise Http404("Nobody has asked for a review of this game. POST here to ask.")

    @extend_schema(request=None)
    def post(self, request: Request, pk: str) -> Response:
        """Have a finished game reviewed in the background. Harmless if repeated."""
        return Response(ReviewSerializer(ask_for_review(cast("User", request.user), get_game(request.user, pk))).data)
