"""A league's players, their profiles, and claims to plain names."""

from django.contrib import messages
from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse

from games.common.links import absolute
from leagues import access, actions
from leagues.forms.leagues import MemberNameForm, RemovalForm
from leagues.models import Member, Team
from leagues.queries.meetings import pairings_of
from leagues.queries.online import online_members
from leagues.queries.players import profile, ratings
from leagues.views.common import SignedIn, button_view, form_page, form_view, in_league, page, posted, press

LATEST_NIGHTS = 5


@page
def players(request: HttpRequest, slug: str) -> HttpResponse:
    league = access.get_league(request.user, slug)
    rated = ratings(league)
    order = {member: place for place, member in enumerate(rated)}
    members = sorted(
        access.visible_members(request.user, league),
        key=lambda member: (not member.is_active, order.get(member.pk, len(order)), member.name.casefold()),
    )
    rows = [(member, rated.get(member.pk)) for member in members]
    context = in_league(request, league) | {"rows": rows, "has_draws": any(rating.drawn for rating in rated.values())}
    online = set(online_members(context["me"]).values_list("pk", flat=True))
    return render(request, "leagues/players.html", context | {"online_ids": online})


@page
def member(request: HttpRequest, pk: int) -> HttpResponse:
    shown = access.get_member(request.user, pk)
    teams = Team.objects.filter(players__member=shown).select_related("season").order_by("-season")
    context = {
        "member": shown,
        "profile": profile([shown]),
        "rating": ratings(shown.league).get(shown.pk),
        "teams": teams.filter(season__night=None),
        "night_teams": teams.entered().exclude(season__night=None)[:LATEST_NIGHTS],
        "claims": shown.claims.select_related("claimant"),
        "claim_link": absolute(shown.claim_path),
        "pairings": pairings_of(shown),
        "sanctions": shown.sanctions.in_force(),
    }
    return render(request, "leagues/member.html", in_league(request, shown.league) | context)


@page
def player(request: HttpRequest, username: str) -> HttpResponse:
    shown, members = access.get_player(request.user, username)
    places = [(place, ratings(place.league).get(place.pk)) for place in members]
    return render(request, "leagues/player.html", {"player": shown, "places": places, "profile": profile(members)})


@form_view
def rename(request: SignedIn, pk: int) -> HttpResponse:
    access.require_self_or_organiser(request.user, shown := access.get_member(request.user, pk))
    form = MemberNameForm(posted(request), initial={"name": shown.name})
    return form_page(
        request,
        form,
        lambda: actions.rename_member(request.user, shown, **form.cleaned_data),
        back=shown,
        done="The name is changed.",
        title="Change the name",
        button="Save",
        about=shown,
    )


@form_view
def remove(request: SignedIn, pk: int) -> HttpResponse:
    shown = _organised_member(request, pk)
    form = RemovalForm(posted(request))
    return form_page(
        request,
        form,
        lambda: actions.remove_member(request.user, shown, **form.cleaned_data),
        back=shown,
        done=f"{shown} is out of the league.",
        title=f"Remove {shown}",
        intro="Their results stay. If their team is playing, you will be asked to replace them or withdraw it.",
        button="Remove from the league",
        about=shown,
    )


@button_view
def unban(request: SignedIn, pk: int) -> HttpResponse:
    shown = _organised_member(request, pk)
    return press(
        request, lambda: actions.lift_ban(request.user, shown), then=shown, done=f"{shown} may join again.", about=shown
    )


@button_view
def set_role(request: SignedIn, pk: int) -> HttpResponse:
    shown, wanted = _organised_member(request, pk), request.POST.get("role") == "organiser"
    done = f"{shown} is {'now' if wanted else 'no longer'} an organizer."
    return press(
        request, lambda: actions.set_organiser(request.user, shown, wanted), then=shown, done=done, about=shown
    )


@button_view
def request_claim(request: SignedIn, pk: int) -> HttpResponse:
    shown, done = access.get_member(request.user, pk), "An organizer has been asked to confirm that this is you."
    return press(request, lambda: actions.request_claim(request.user, shown), then=shown, done=done, about=shown)


@button_view
def decide_claim(request: SignedIn, pk: int) -> HttpResponse:
    claim, approve = access.get_claim(request.user, pk), request.POST.get("answer") == "approve"
    access.require_organiser(request.user, claim.place.league)
    return press(
        request,
        lambda: actions.decide_claim(request.user, claim, approve=approve),
        then=reverse("leagues:desk", args=[claim.place.league.slug]),
        done=f"The claim is {'approved' if approve else 'declined'}.",
        about=claim,
    )


@page
def claim_link(request: HttpRequest, token: str) -> HttpResponse:
    place = access.get_claimable(token)
    accept = reverse("leagues:accept-claim", args=[token])
    return render(request, "leagues/invite.html", {"league": place.league, "place": place, "accept": accept})


@button_view
def accept_claim(request: SignedIn, token: str) -> HttpResponse:
    try:
        claimed = actions.claim_by_link(request.user, token)
    except ValidationError as error:
        messages.error(request, " ".join(error.messages))
        return redirect("leagues:claim", token)
    messages.success(request, f"Welcome to {claimed.league}. You play as {claimed}.")
    return redirect(claimed.league)


def _organised_member(request: SignedIn, pk: int) -> Member:
    access.require_organiser(request.user, (shown := access.get_member(request.user, pk)).league)
    return shown
