"""A season's nights, and an organizer's changes to its schedule."""

from copy import copy
from datetime import date

from django.core.exceptions import ValidationError
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse

from leagues import access, actions, inputs
from leagues.events.rendering import spoken_day
from leagues.formats.outlook import outlook
from leagues.forms.calendar import CancelNightForm, NewMatchForm, SupposingForm
from leagues.models import Round, Season
from leagues.queries.nights import new_times
from leagues.views.common import (
    SignedIn,
    button_view,
    form_page,
    form_view,
    in_season,
    organised_season,
    page,
    posted,
    press,
)


@page
def nights(request: HttpRequest, pk: int) -> HttpResponse:
    season = access.get_season(request.user, pk)
    form = SupposingForm(request.GET)
    shown = outlook(season, form.cleaned_data["teams"] if form.is_valid() else None)
    if not request.GET:
        form = SupposingForm(initial={"teams": shown.teams if shown.teams > 1 else None})
    form.fields["teams"].label = f"Number of {season.entry_word}s"
    return render(request, "leagues/nights.html", in_season(request, season) | {"outlook": shown, "form": form})


@form_view
def cancel_night(request: SignedIn, pk: int, day: str) -> HttpResponse:
    season, night = organised_season(request, pk), _night(day)
    form = CancelNightForm(posted(request))
    return form_page(
        request,
        form,
        lambda: actions.cancel_night(request.user, season, night, **form.cleaned_data).calendar_path,
        back=season,
        done=f"{spoken_day(night)} is canceled, and the rest have moved along.",
        template="leagues/cancel_night.html",
        title=f"Cancel {spoken_day(night)}",
        button="Cancel the night",
        back_label="Keep it",
        moves=_moves_without(season, night),
        about=season,
        tells=True,
    )


@button_view
def restore_night(request: SignedIn, pk: int, day: str) -> HttpResponse:
    season, night = organised_season(request, pk), _night(day)

    def act() -> None:
        actions.update_season(request.user, season, skip_dates=[each for each in season.skip_dates if each != day])

    return press(request, act, then=season.calendar_path, done=f"{spoken_day(night)} is back on.", about=season)


@form_view
def add_match(request: SignedIn, pk: int) -> HttpResponse:
    season = organised_season(request, pk)
    form = NewMatchForm(posted(request), season, initial={"round": request.GET.get("round")})

    def act() -> Round:
        given = form.cleaned_data
        return actions.add_match(request.user, season, given["home"], given["away"], given["round"]).round

    return form_page(
        request,
        form,
        act,
        back=season,
        done="The match is added.",
        title="Add a match",
        intro="It counts in the standings like any other. Both teams must be free in its round.",
        button="Add the match",
        about=season,
        tells=True,
    )


@button_view
def remove_match(request: SignedIn, pk: int) -> HttpResponse:
    access.require_organiser(request.user, (match := access.get_match(request.user, pk)).season.league)
    schedule, done = reverse("leagues:schedule", args=[match.season_id]), f"{match} is taken out."
    return press(
        request, lambda: actions.remove_match(request.user, match), then=schedule, done=done, back=match, about=match
    )


def _night(day: str) -> date:
    try:
        return inputs.day(day, "date")
    except ValidationError:
        raise Http404(f"{day} is not a date.") from None


def _moves_without(season: Season, night: date) -> list[Round]:
    """Unsaved: the rounds that would move, at their new times."""
    without = copy(season)
    without.skip_dates = [*season.skip_dates, night.isoformat()]
    times = new_times(without, night).items()
    return [Round(name=each.name, starts_at=time) for each, time in times if time != each.starts_at]
