"""Opening a rated table, sitting at one, and what it came to."""

from typing import Any

from django.contrib import messages
from django.core.exceptions import ValidationError
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse

from games.common.links import absolute
from games.engine import SEATS, Seat
from leagues import access
from leagues.actions import rated_tables as actions
from leagues.forms.rated_tables import RatedTableForm, VoidForm
from leagues.models import RatedTable
from leagues.queries.players import rated_players
from leagues.services.suspensions import require_unsuspended
from leagues.views.common import SignedIn, button_view, form_page, form_view, in_league, page, posted, press

PER_PAGE = 20


@page
def rated_tables(request: HttpRequest, slug: str) -> HttpResponse:
    league = access.get_league(request.user, slug)
    if "HX-Request" in request.headers:
        return render(request, "leagues/_rated_tables_now.html", in_league(request, league))
    played = RatedTable.objects.filter(league=league).exclude(period=None).in_full()
    context = in_league(request, league) | {"page": Paginator(played, PER_PAGE).get_page(request.GET.get("page"))}
    return render(request, "leagues/rated_tables.html", context)


@page
def rated_table(request: HttpRequest, pk: int) -> HttpResponse:
    table = access.get_rated_table(request.user, pk)
    return render(request, "leagues/rated_table.html", _at(request, table) | {"ratings": rated_players(table)})


@page
def panel(request: HttpRequest, pk: int) -> HttpResponse:
    """What the live table shows of its seats until the deal."""
    return render(request, "leagues/_rated_seats.html", _at(request, access.get_rated_table(request.user, pk)))


@form_view
def open_table(request: SignedIn, slug: str) -> HttpResponse:
    league = access.get_league(request.user, slug)
    require_unsuspended(opener := access.require_member(request.user, league))
    form = RatedTableForm(posted(request), opener, request.GET.dict())
    return form_page(
        request,
        form,
        lambda: actions.open_rated_table(request.user, league, form.seats()).game.get_absolute_url(),
        back=league,
        done="",
        title="Open a rated table",
        intro="One game by the league's rules. It counts in the ratings, and in no standings. Those whom you name are "
        "told, and any member can take a seat that you leave open.",
        button="Open the table",
    )


@button_view
def sit(request: SignedIn, pk: int) -> HttpResponse:
    table, chosen = access.get_rated_table(request.user, pk), request.POST.get("seat")
    seat = Seat(chosen) if chosen in SEATS else None
    return press(request, lambda: actions.take_rated_seat(request.user, table, seat), then=_game(table), back=table)


@button_view
def leave(request: SignedIn, pk: int) -> HttpResponse:
    table = access.get_rated_table(request.user, pk)
    return press(
        request,
        lambda: actions.free_rated_seat(request.user, table),
        then=_list(table),
        back=table,
        done="You have left the table.",
    )


@button_view
def free_seat(request: SignedIn, pk: int, member: int) -> HttpResponse:
    table = access.get_rated_table(request.user, pk)
    return press(request, lambda: actions.free_rated_seat(request.user, table, member), then=_game(table), back=table)


@button_view
def cancel(request: SignedIn, pk: int) -> HttpResponse:
    table = access.get_rated_table(request.user, pk)
    return press(
        request,
        lambda: actions.cancel_rated_table(request.user, table),
        then=_list(table),
        back=table,
        done="The table is canceled.",
    )


@button_view
def again(request: SignedIn, pk: int) -> HttpResponse:
    table = access.get_rated_table(request.user, pk)
    try:
        return redirect(actions.play_again(request.user, table).game)
    except ValidationError as error:
        messages.error(request, " ".join(error.messages))
        return redirect(table)


@form_view
def void(request: SignedIn, pk: int) -> HttpResponse:
    access.require_organiser(request.user, (table := access.get_rated_table(request.user, pk)).league)
    form = VoidForm(posted(request))
    if table.game.finished_at:
        intro = "The ratings become what they would be without it. You can count it again later."
    else:
        intro = "This game is under way. Voiding stops it with no winner, and that cannot be undone."
    return form_page(
        request,
        form,
        lambda: actions.void_rated_table(request.user, table, **form.cleaned_data),
        back=table,
        done="The table is void.",
        title="Void this table",
        intro=intro,
        button="Void it",
        about=table,
    )


@button_view
def restore(request: SignedIn, pk: int) -> HttpResponse:
    access.require_organiser(request.user, (table := access.get_rated_table(request.user, pk)).league)
    return press(
        request,
        lambda: actions.restore_rated_table(request.user, table),
        then=table,
        done="The table counts again.",
        about=table,
    )


def _at(request: HttpRequest, table: RatedTable) -> dict[str, Any]:
    context = in_league(request, table.league)
    return context | {"table": table, "my_seat": table.seat_of(context["me"]), "link": absolute(_game(table))}


def _game(table: RatedTable) -> str:
    return table.game.get_absolute_url()


def _list(table: RatedTable) -> str:
    return reverse("leagues:rated-tables", args=[table.league.slug])
