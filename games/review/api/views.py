from django.http import Http404
from rest_framework.request import Request
from rest_framework.response import Response

from games.access import get_game
from games.common.api import Resource, reading, takes
from games.review.actions import ask_for_review
from games.review.models import Review

from .serializers import ReviewSerializer


class Reviews(Resource):
    lookup_value_converter = "slug"

    @reading(ReviewSerializer)
    def review(self, request: Request, pk: str) -> Response:
        """What each bid and card of a finished game cost, as far as the review has gotten."""
        if review := Review.objects.filter(game=get_game(self.user, pk)).first():
            return self.answer(ReviewSerializer, review)
        raise Http404("Nobody has asked for a review of this game. POST here to ask.")

    @takes(None, ReviewSerializer)
    @review.mapping.post
    def ask(self, request: Request, pk: str) -> Response:
        """Have a finished game reviewed in the background. Harmless if repeated."""
        return self.answer(ReviewSerializer, ask_for_review(self.user, get_game(self.user, pk)))
