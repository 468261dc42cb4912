from django.contrib.auth import get_user_model
from django.core.exceptions import ValidationError
from django.db import transaction
from django.db.models import F, Max
from django.utils import timezone

from games.common.users import User
from games.models import Game

from .models import Review

UNFINISHED_REVIEWS = 3


@transaction.atomic
def ask_for_review(user: User, game: Game) -> Review:
    """For anyone who may see the game. Harmless if repeated; a review that failed is tried again."""
    if not game.finished_at:
        raise ValidationError("A game can be reviewed once it is over.")
    if not (hands := game.places.aggregate(hands=Max(F("first_hand") - 1 + F("hands")))["hands"]):
        raise ValidationError("No hand of this game was finished, so there is nothing to review.")
    get_user_model().objects.select_for_update(no_key=True).get(pk=user.pk)
    if review := Review.objects.filter(game=game).exclude(status=Review.Status.FAILED).first():
        return review
    if Review.objects.filter(asked_by=user, status__in=Review.UNFINISHED).count() >= UNFINISHED_REVIEWS:
        raise ValidationError(f"You have {UNFINISHED_REVIEWS} reviews under way, which is the limit. Wait for one.")
    asked = {"asked_by": user, "asked_at": timezone.now(), "status": Review.Status.WAITING, "failures": 0}
    Review.objects.filter(game=game, status=Review.Status.FAILED).update(**asked)
    return Review.objects.get_or_create(game=game, defaults={**asked, "hands": hands})[0]
