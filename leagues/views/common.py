"""The three kinds of view: a page, a form, and a button."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext
from typing import Any, TypeVar

from django import forms
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect, render, resolve_url
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from games.common.stale import StaleError, refuse_stale
from games.common.users import User
from leagues import access
from leagues.events.consequences import Consequences, UnconfirmedError, watching
from leagues.formats import format_of
from leagues.forms.seen import Subject, as_seen, seen
from leagues.models import League, Match, Member, RatedTable, Round, Season, Series, Team
from leagues.queries.matches import current_round, team_ids_of

View = TypeVar("View", bound=Callable[..., HttpResponse])
Place = League | RatedTable | Series | Member | Season | Round | Team | Match
Done = str | Callable[[], str]
"""What to say afterward. A function is for words that depend on how it went."""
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
    done: Done,
    about: Subject | None = None,
    aspect: str = "",
    tells: bool = False,
    template: str = "leagues/form.html",
    ready: bool = True,
    **context: Any,
) -> HttpResponse:
    """Once the form is valid, act and go where `act` returns. A refusal is shown on the form, with what was typed.

    The form is refused if the `aspect` that it showed of `about` has changed. With `tells`, `done` goes on to say who
    has been told. The context has the page's `title`, its `button`, and maybe an `intro`.
    """
    # Read before acting, since an action that is refused may leave its changes on the object.
    context = {"form": form, "back": back, "seen": seen(about, aspect) if about else ""} | context
    try:
        if form.is_bound:
            is_valid = form.is_valid() and ready
            with _checked(request, about, aspect) as consequences:
                place = act() if is_valid else None
            if place:
                said = done() if callable(done) else done
                messages.success(request, f"{said} {consequences.who_was_told}" if tells else said)
                return redirect(place)
    except StaleError as error:
        return render(request, template, context | {"stale": error}, status=409)
    except UnconfirmedError as error:
        context["unconfirmed"] = error
    except ValidationError as error:
        for field, causes in error.update_error_dict({}).items():
            form.add_error(field if field in form.fields else None, causes)
    return render(request, template, context)


def press(
    request: HttpRequest,
    act: Callable[[], object],
    *,
    then: Place | str,
    done: Done = "",
    back: Place | str | None = None,
    about: Subject | None = None,
    aspect: str = "",
) -> HttpResponse:
    """Do what a button stands for, and say how it went. A refusal goes `back`, if that is given."""
    try:
        with _checked(request, about, aspect):
            act()
    except StaleError as error:
        return refuse_stale(request, error, resolve_url(back or then))
    except UnconfirmedError as error:
        return render(request, "leagues/confirm.html", {"unconfirmed": error, "back": resolve_url(back or then)})
    except ValidationError as error:
        messages.error(request, " ".join(error.messages))
        return redirect(back or then)
    messages.success(request, done() if callable(done) else done)
    return redirect(then)


@contextmanager
def _checked(request: HttpRequest, about: Subject | None, aspect: str) -> Iterator[Consequences]:
    """A transaction that stands only if the page was not stale, and its reader has agreed to any warnings."""
    unchanged = as_seen(request, about, aspect) if about else nullcontext()
    with watching(request.POST.get("agreed", "")) as consequences, unchanged:
        yield consequences


def round_to_run(season: Season) -> Round | None:
    """An organizer in a hall goes from one round's page to the next."""
    return None if season.is_online else current_round(season)


def in_league(request: HttpRequest, league: League) -> dict[str, Any]:
    me = access.membership(request.user, league)
    return {"league": league, "me": me, "is_organiser": bool(me and me.is_organiser)}


def of_season(season: Season) -> dict[str, Any]:
    return {"season": season, "format": format_of(season)}


def in_season(request: HttpRequest, season: Season) -> dict[str, Any]:
    context = in_league(request, season.league) | of_season(season)
    context["my_teams"] = team_ids_of(context["me"], season)
    return context | {"round_to_run": round_to_run(season) if context["is_organiser"] else None}


def organised_league(request: HttpRequest, slug: str) -> League:
    access.require_organiser(request.user, league := access.get_league(request.user, slug))
    return league


def organised_season(request: HttpRequest, pk: int) -> Season:
    access.require_organiser(request.user, (season := access.get_season(request.user, pk)).league)
    return season


def organised_team(request: HttpRequest, pk: int) -> Team:
    access.require_organiser(request.user, (team := access.get_team(request.user, pk)).season.league)
    return team
