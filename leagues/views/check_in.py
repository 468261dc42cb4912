"""The check-in page, which goes on to say where its reader plays."""

from hashlib import sha256
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils import timezone
from django.utils.html import strip_tags
from django.views.decorators.cache import never_cache

from leagues import access, actions
from leagues.events import kinds
from leagues.forms.check_in import PartnerForm
from leagues.models import Event, Season
from leagues.queries.check_ins import check_in_is_open, dropped_entry, invitations_to, team_of, turnout_of
from leagues.queries.conduct import why_suspended
from leagues.queries.matches import free_members
from leagues.tonight import BACK_TO_TABLE, step_tonight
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
@never_cache
def check_in_page(request: HttpRequest, pk: int) -> HttpResponse:
    """The page asks again with `unless`, a digest of the words that it shows, and gets them only if they differ."""
    season = access.get_season(request.user, pk)
    if not (season.check_in_minutes or season.auto_start or season.canceled_at or "unless" in request.GET):
        return redirect(season)
    context = _state(request, season)
    context["board"] = board = render_to_string("leagues/check_in/_board.html", context, request)
    context["digest"] = sha256(strip_tags(board).encode()).hexdigest()[:16]
    if "unless" not in request.GET:
        return render(request, "leagues/check_in/page.html", context)
    if request.GET["unless"] == context["digest"]:
        return HttpResponse(status=204)
    return render(request, "leagues/check_in/update.html", context)


def _state(request: HttpRequest, season: Season) -> dict[str, Any]:
    context, turnout, now = in_season(request, season), turnout_of(season), timezone.now()
    me = context["me"]
    team = team_of(me, season)
    step = step_tonight(season, me) if me else None
    called_off = Event.objects.filter(
        league=season.league, kind=kinds.NIGHT_CALLED_OFF.name, subjects__season=season.pk
    )
    return context | {
        "turnout": turnout,
        "is_checking_in": check_in_is_open(season, now),
        "minutes_left": -((now - season.first_starts_at).total_seconds() // 60),
        "is_in": turnout.includes(me),
        "team": team,
        "is_dropped": dropped_entry(me, season) is not None,
        "why_suspended": why_suspended(me) if me and not (step and step.label == BACK_TO_TABLE) else "",
        "partner": next((each for each in team.members if each != me), None) if team else None,
        "askers": [each for offer in invitations_to(me, season) for each in offer.members if each != me],
        "step": step,
        "why_canceled": season.canceled_at and called_off.order_by("id").values_list("figures__why", flat=True).last(),
    }


@button_view
def check_in(request: SignedIn, pk: int) -> HttpResponse:
    season = access.get_season(request.user, pk)
    alone = "alone" in request.POST
    return press(request, lambda: actions.check_in(request.user, season, alone=alone), then=_page(season))


@form_view
def with_partner(request: SignedIn, pk: int) -> HttpResponse:
    season = access.get_season(request.user, pk)
    me = access.require_member(request.user, season.league)
    askers = [each for offer in invitations_to(me, season) for each in offer.members]
    free = [each for each in [*askers, *free_members(season)] if each.can_play_online or not season.is_online]
    form = PartnerForm(posted(request), [each for each in free if each != me])

    def act() -> str:
        actions.check_in(request.user, season, form.cleaned_data["partner"])
        return _page(season)

    return form_page(
        request,
        form,
        act,
        back=season,
        done="",
        title="Check in with a partner",
        intro=""
        if me.is_organiser
        else "They are asked first. If they have not said yes in time, you are drawn a partner.",
        button="Check in",
    )


@button_view
def check_out(request: SignedIn, pk: int) -> HttpResponse:
    season = access.get_season(request.user, pk)
    return press(
        request, lambda: actions.check_out(request.user, season), then=_page(season), done="You are checked out."
    )


@button_view
def start(request: SignedIn, pk: int) -> HttpResponse:
    season = organised_season(request, pk)
    return press(request, lambda: actions.start_night(request.user, season), then=_page(season))


def _page(season: Season) -> str:
    return reverse("leagues:check-in", args=[season.pk])
