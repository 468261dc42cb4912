from django.contrib import messages
from django.contrib.auth.views import redirect_to_login
from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.views.decorators.http import require_POST

from games.access import get_game

from .actions import open_practice


@require_POST
def try_position(request: HttpRequest, game_id: str, hand: int, step: int) -> HttpResponse:
    game = get_game(request.user, game_id)
    replay = reverse("review:replay", args=[game.pk])
    if not request.user.is_authenticated:
        return redirect_to_login(replay)
    try:
        return redirect(open_practice(request.user, game, hand, step))
    except ValidationError as error:
        messages.error(request, " ".join(error.messages))
        return redirect(replay)
