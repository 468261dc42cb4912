"""The three kinds of view: a page, a form, and a button."""

from collections.abc import Callable
from typing import Any, TypeVar

from django import forms
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from games.common.users import User
from leagues import access
from leagues.formats import format_of
from leagues.models import League, Match, Member, Round, Season, Team
from leagues.queries.matches import current_round, team_ids_of

View = TypeVar("View", bound=Callable[..., HttpResponse])
Place = League | Member | Season | Round | Team | Match
page = require_safe


class SignedIn(HttpRequest):
    user: User


def form_view(view: View) -> View:
    return login_required(require_http_methods(["GET", "HEAD", "POST"])(view))


def button_view(view: View) -> View:
    return login_required(require_POST(view))


def posted(request: HttpRequest) -> QueryDict | None:
    return request.POST if request.method == "POST" else None


def form_page(
    request: HttpRequest,
    form: forms.Form,
    act: Callable[[], Place | str],
    *,
    back: Place | None,
    done: str,
    template: str = "leagues/form.html",
    ready: bool = True,
    **context: Any,
) -> HttpResponse:
    """Once the form is valid, act and go where `act` returns. A refusal is shown on the form, with what was typed.

    The context has the page's `title`, its `button`, and maybe an `intro`.
    """
    if form.is_valid() and ready:
        try:
            place = act()
        except ValidationError as error:
            for field, causes in error.update_error_dict({}).items():
                form.add_error(field if field in form.fields else None, causes)
        else:
            messages.success(request, done)
            return redirect(place)
    return render(request, template, {"form": form, "back": back, **context})


def press(
    request: HttpRequest, act: Callable[[], object], *, then: Place | str, done: str = "", back: Place | None = None
) -> HttpResponse:
    """Do what a button stands for, and say how it went. A refusal goes `back`, if that is given."""
    try:
        act()
    except ValidationError as error:
        messages.error(request, " ".join(error.messages))
        return redirect(back or then)
    messages.success(request, done)
    return redirect(then)


def round_to_run(season: Season) -> Round | None:
    """An organizer in a hall goes from one round's page to the next."""
    return None if season.is_online else current_round(season)


def in_league(request: HttpRequest, league: League) -> dict[str, Any]:
    me = access.membership(request.user, league)
    return {"league": league, "me": me, "is_organiser": bool(me and me.is_organiser)}


def of_season(season: Season) -> dict[str, Any]:
    return {"season": season, "format": format_of(season)}


def in_season(request: HttpRequest, season: Season) -> dict[str, Any]:
    context = in_league(request, season.league) | of_season(season) | {"my_teams": team_ids_of(request.user, season)}
    return context | {"round_to_run": round_to_run(season) if context["is_organiser"] else None}


def organised_league(request: HttpRequest, slug: str) -> League:
    access.require_organiser(request.user, league := access.get_league(request.user, slug))
    return league


def organised_season(request: HttpRequest, pk: int) -> Season:
    access.require_organiser(request.user, (season := access.get_season(request.user, pk)).league)
    return season
