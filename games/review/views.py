from typing import Any

from django.contrib import messages
from django.contrib.auth.views import redirect_to_login
from django.core.exceptions import ValidationError
from django.db.models import prefetch_related_objects
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_http_methods, require_safe

from games.access import get_game
from games.actions.seating import BOT_NAMES
from games.common.links import absolute
from games.engine import SEATS, SIDES, Seat, Side
from games.engine.cards import SPADES
from games.engine.sheet import DecidedBy
from games.host import HostedGame, host_of
from games.models import Game
from games.queries import preferences_of
from games.records import history

from .actions import ask_for_review
from .findings import remarks, showings
from .models import Review
from .race import score_race
from .script import Names, hand_script


@require_safe
def replay(request: HttpRequest, game_id: str) -> HttpResponse:
    game = get_game(request.user, game_id)
    if not game.finished_at:
        return redirect(game)
    prefetch_related_objects([game], "places")
    host, (table, hands), deck = host_of(game), history.read(game), game.ruleset.cards
    names, reader, preferences = _names(game, host), _readers_seat(request, game), preferences_of(request.user)
    context = _review(game, reader, names) | {
        "host": host,
        "ns": names[Side.NS],
        "ew": names[Side.EW],
        "winner": names[Side(game.winner)] if game.winner else None,
        "sitters": [(seat, names[seat]) for seat in _seats(reader)],
        "by_boston": table.game.sheet.decided_by is DecidedBy.BOSTON,
        "newcomers": [place for place in game.places.all() if place.first_hand > 1],
        "lines": table.game.sheet.lines,
        "race": score_race(table.game.sheet) if hands else None,
        "preferences": preferences,
        "link": absolute(request.path),
        "script": {
            "deck": deck.cards,
            "trumps": deck.of_suit(deck.cards, SPADES),
            "suit_order": preferences.suit_order,
            "hands": [hand_script(steps, _names(game, host, number)) for number, steps in enumerate(hands, 1)],
        },
    }
    return render(request, "review/replay.html", context)


@require_http_methods(["GET", "POST"])
def review_panel(request: HttpRequest, game_id: str) -> HttpResponse:
    """The part of the replay's page that asks for a review, and follows its progress."""
    game, refusal = get_game(request.user, game_id), ""
    page = reverse("review:replay", args=[game.pk])
    if request.method == "POST":
        if not request.user.is_authenticated:
            response = redirect_to_login(page)
            return HttpResponse(headers={"HX-Redirect": response.url}) if _is_htmx(request) else response
        try:
            ask_for_review(request.user, game)
        except ValidationError as error:
            refusal = " ".join(error.messages)
    if not _is_htmx(request):
        if refusal:
            messages.error(request, refusal)
        return redirect(page + ("#review" if request.method == "POST" and not refusal else ""))
    context = _review(game, _readers_seat(request, game), _names(game, None))
    return render(request, "review/_review.html", context | {"refusal": refusal})


def _is_htmx(request: HttpRequest) -> bool:
    return "HX-Request" in request.headers


def _review(game: Game, reader: Seat | None, names: Names) -> dict[str, Any]:
    review = Review.objects.filter(game=game).first()
    context = {"game": game, "review": review}
    if review is None or review.status != Review.Status.DONE:
        return context
    return context | {
        "showings": showings(review.decisions, _seats(reader), names, reader),
        "remarks": remarks(review.decisions, game.pk, reader),
    }


def _readers_seat(request: HttpRequest, game: Game) -> Seat | None:
    mine = game.places.filter(user=request.user.pk or 0).first()
    return Seat(mine.seat) if mine else None


def _seats(reader: Seat | None) -> tuple[Seat, ...]:
    """Clockwise from the bottom of the table, where the reader sat."""
    return (reader or Seat.S).clockwise


def _names(game: Game, host: HostedGame | None, hand: int | None = None) -> Names:
    """As the game ended, or in one hand: a bot played those before a newcomer's first."""
    taken = {
        place.seat: BOT_NAMES[Seat(place.seat)] if hand and hand < place.first_hand else place.name
        for place in game.places.all()
    }
    names: dict[Seat | Side, str] = {seat: taken.get(seat, seat.label) for seat in SEATS}
    names |= {side: " & ".join(names[seat] for seat in side.seats) for side in SIDES}
    return names | dict(host.sides.items()) if host else names
