"""A club's nights, and the series that make them."""

from collections.abc import Callable
from copy import copy
from datetime import date

from django.core.paginator import Paginator
from django.db.models import Count, Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils import timezone

from games.common.users import User
from leagues import access, actions, inputs
from leagues.actions.series import NIGHT_DEFAULTS
from leagues.events.rendering import spoken_time
from leagues.forms.series import SeriesForm
from leagues.models import Series, Team
from leagues.models.series import WEEKDAYS
from leagues.queries.series import coming_nights, next_night, past_nights
from leagues.views.common import (
    SignedIn,
    button_view,
    form_page,
    form_view,
    in_league,
    organised_league,
    page,
    posted,
    press,
)

PER_PAGE = 30
COMING_NIGHTS = 10


@page
def nights(request: HttpRequest, slug: str) -> HttpResponse:
    league = access.get_league(request.user, slug)
    past = past_nights(league)
    months = list(past.dates("night", "month", order="DESC"))
    if month := next((each for each in months if f"{each:%Y-%m}" == request.GET.get("month")), None):
        past = past.filter(night__year=month.year, night__month=month.month)
    entered = Q(players__team__status__in=(Team.Status.ACTIVE, Team.Status.WITHDRAWN), players__member__bot="")
    past = past.select_related("champion").annotate(size=Count("players", filter=entered))
    shown = Paginator(past, PER_PAGE).get_page(request.GET.get("page"))
    context = {"all_series": league.series.all(), "page": shown, "months": months, "month": month}
    return render(request, "leagues/club/nights.html", in_league(request, league) | context)


@page
def series(request: HttpRequest, pk: int) -> HttpResponse:
    shown = access.get_series(request.user, pk)
    context = {"series": shown, "usual": shown.usual_night, "coming": coming_nights(shown, COMING_NIGHTS)}
    return render(request, "leagues/club/series.html", in_league(request, shown.league) | context)


@form_view
def create(request: SignedIn, slug: str) -> HttpResponse:
    league = organised_league(request, slug)
    suggested = Series(league=league, name="Nightly Spades", weekdays=list(WEEKDAYS[:5]), time="20:00")
    suggested.settings = NIGHT_DEFAULTS | {"auto_start": True}
    form, made = SeriesForm(posted(request), suggested), list[Series]()

    def act() -> Series:
        made.append(actions.create_series(request.user, league, **form.settings))
        return made[0]

    return form_page(
        request,
        form,
        act,
        back=league,
        done=lambda: f"The series is set up. {_what_is_next(made[0])}",
        template="leagues/club/series_form.html",
        title="Set up a series of nights",
        intro="Each night is a tournament of its own. Members check in, partners are drawn, and it runs without you.",
        button="Set up the series",
    )


@form_view
def edit(request: SignedIn, pk: int) -> HttpResponse:
    shown = _organised(request, pk)
    form = SeriesForm(posted(request), shown)
    return form_page(
        request,
        form,
        lambda: actions.update_series(request.user, shown, **form.settings),
        back=shown,
        done=lambda: f"The series is saved. {_what_is_next(shown)}",
        template="leagues/club/series_form.html",
        title="Series settings",
        intro="A change reaches every night whose check-in has not opened.",
        button="Save",
        # A refused change is left on `shown`.
        series=copy(shown),
        about=shown,
    )


@button_view
def pause(request: SignedIn, pk: int) -> HttpResponse:
    shown, paused = _organised(request, pk), request.POST.get("paused") != "no"
    return press(
        request,
        lambda: actions.update_series(request.user, shown, paused=paused),
        then=shown,
        done=lambda: f"{shown} is {'paused' if paused else 'on again'}. {_what_is_next(shown)}",
        about=shown,
    )


@button_view
def skip(request: SignedIn, pk: int) -> HttpResponse:
    return _change_night(request, pk, actions.skip_night, "That night is skipped.")


@button_view
def restore(request: SignedIn, pk: int) -> HttpResponse:
    return _change_night(request, pk, actions.restore_night, "That night is back on.")


@button_view
def delete(request: SignedIn, pk: int) -> HttpResponse:
    shown = _organised(request, pk)
    return press(
        request,
        lambda: actions.delete_series(request.user, shown),
        then=reverse("leagues:club-nights", args=[shown.league.slug]),
        done=f"{shown} is deleted. The nights that were played are still here.",
        back=shown,
        about=shown,
    )


def _change_night(request: SignedIn, pk: int, act: Callable[[User, Series, date], Series], done: str) -> HttpResponse:
    shown = _organised(request, pk)
    return press(
        request,
        lambda: act(request.user, shown, inputs.day(request.POST.get("date", ""), "date")),
        then=shown,
        done=lambda: f"{done} {_what_is_next(shown)}",
    )


def _what_is_next(shown: Series) -> str:
    if (night := next_night(shown)) is None:
        return "There will be no more nights until you resume it."
    when = spoken_time(night.first_starts_at, timezone.get_current_timezone())
    if shown.paused:
        return f"Check-in has opened for {when}, so that night goes ahead unless you skip it."
    return f"The next night is {when}."


def _organised(request: SignedIn, pk: int) -> Series:
    access.require_organiser(request.user, (shown := access.get_series(request.user, pk)).league)
    return shown
