from collections.abc import Callable
from typing import Any, cast

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.core.exceptions import ValidationError
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.middleware.csrf import get_token
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.gzip import gzip_page
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from . import actions, queries
from .access import as_seen_by, get_game, get_table
from .api.serializers import PreferencesSerializer
from .common.links import absolute
from .common.users import User, is_guest
from .engine import SEATS, Seat
from .engine.cards import SPADES
from .forms import NewGameForm
from .guests import guests_welcome
from .host import HostedGame, host_of
from .house_rules.forms import RulesForm
from .live.chat import PHRASES
from .models import Game
from .practice.origin import origin_of
from .queries import listing
from .queries.invitations import invitation_to
from .table.timing import NEWCOMER_TURN_SECONDS


@require_safe
def lobby(request: HttpRequest) -> HttpResponse:
    context = listing.lobby(request.user)
    return render(
        request, "games/lobby_tables.html" if request.headers.get("HX-Request") else "games/lobby.html", context
    )


@login_required
@require_safe
def past_games(request: HttpRequest) -> HttpResponse:
    user = cast("User", request.user)
    games = queries.games_of(user).filter(finished_at__isnull=False, started_at__isnull=False).order_by("-finished_at")
    page = Paginator(games, 25).get_page(request.GET.get("page"))
    return render(request, "games/past.html", {"page": page, "games": listing.summaries(page, user)})


@require_POST
@guests_welcome
def play_now(request: HttpRequest) -> HttpResponse:
    return _attempt(request, lambda user: actions.play_now(user).get_absolute_url())


@require_POST
@guests_welcome
@login_required
def sit(request: HttpRequest, game_id: str) -> HttpResponse:
    """Take the seat that the form names, or any that is on offer."""
    game, chosen = get_game(request.user, game_id), request.POST.get("seat")
    try:
        actions.take_seat(cast("User", request.user), game, Seat(chosen) if chosen in SEATS else None)
    except ValidationError as error:
        game.refresh_from_db()
        if game.status != "waiting":
            return render(request, "games/no_seat.html", {"game": game, "refusal": error.messages}, status=409)
        messages.error(request, " ".join(error.messages))
    return redirect(game)


@require_POST
def call_off(request: HttpRequest, game_id: str) -> HttpResponse:
    game = get_game(request.user, game_id)
    return _attempt(request, lambda user: actions.call_off(user, game))


@require_POST
def leave(request: HttpRequest, game_id: str) -> HttpResponse:
    game = get_game(request.user, game_id)
    return _attempt(request, lambda user: actions.leave_seat(user, game))


@require_POST
def decline_invitations(request: HttpRequest) -> HttpResponse:
    return _attempt(request, actions.decline_invitations)


@login_required
@require_POST
def choose_face(request: HttpRequest) -> HttpResponse:
    try:
        actions.save_preferences(cast("User", request.user), face=request.POST.get("face", ""))
    except ValidationError as error:
        messages.error(request, " ".join(error.messages))
    else:
        messages.success(request, "Your face is saved.")
    return redirect("profile")


def _attempt(request: HttpRequest, action: Callable[[User], str | None]) -> HttpResponse:
    """Go where the action says, or else to the lobby, which shows any refusal."""
    if not request.user.is_authenticated:
        return redirect(f"{reverse('account_login')}?next={reverse('games:lobby')}")
    try:
        return redirect(action(request.user) or "games:lobby")
    except ValidationError as error:
        messages.error(request, " ".join(error.messages))
        return redirect("games:lobby")


@login_required
@require_http_methods(["GET", "POST"])
def new_game(request: HttpRequest) -> HttpResponse:
    user, data = cast("User", request.user), request.POST if request.method == "POST" else None
    form, rules_form = NewGameForm(data), RulesForm(data)
    if all([form.is_valid(), rules_form.is_valid()]):
        try:
            return redirect(actions.create_casual_game(user, rules_form.ruleset, form.players(user), **form.options()))
        except ValidationError as error:
            form.add_error(None, error.messages)
    return render(request, "games/new.html", {"form": form, "rules_form": rules_form})


@require_safe
@never_cache
@gzip_page
def table(request: HttpRequest, game_id: str) -> HttpResponse:
    """The page holds nothing of the play, which all comes by socket."""
    game = get_table(request.user, game_id)
    host = host_of(game)
    context: dict[str, Any] = {"game": game, "host": host, "invite_url": absolute(game.get_absolute_url())}
    context |= {"invitation": invitation_to(game), "may_chat": as_seen_by(game, request.user).is_authenticated}
    config = _config(request, game, host)
    if game.practice_of_id:
        origin = context["practice"] = origin_of(game)
        config["practice"] = {"turn": origin.turn_number, "says": origin.told_to(request.user)}
    return render(request, "games/table.html", context | {"config": config})


def _config(request: HttpRequest, game: Game, host: HostedGame | None) -> dict[str, Any]:
    deck, user = game.ruleset.cards, request.user
    return {
        "id": game.pk,
        "socket_url": f"/ws/games/{game.pk}/",
        "api_url": reverse("api-game-detail", args=[game.pk]),
        "commitment": game.commitment,
        "rules": game.ruleset.to_dict(),
        "trick_word": game.ruleset.trick_word,
        "deck": deck.cards,
        "trumps": deck.of_suit(deck.cards, SPADES),
        "turn_seconds": game.turn_seconds or NEWCOMER_TURN_SECONDS,
        "hosted": game.hosted,
        "sides": dict(host.sides) if host and host.sides else None,
        "phrases": PHRASES,
        "phrases_only": game.set_phrases_only,
        "username": user.get_username() or None,
        "name": user.name if user.is_authenticated else None,
        "is_guest": is_guest(user),
        "is_creator": user.is_authenticated and user.pk == game.creator_id,
        "preferences": PreferencesSerializer(queries.preferences_of(user)).data,
        "preferences_url": reverse("api-preferences"),
        "csrf_token": get_token(request),
    }
