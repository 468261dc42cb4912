"""For organizers only: who has paid, and their notes on teams."""

from django.contrib.auth.decorators import login_required
from django.core.exceptions import ValidationError
from django.http import HttpResponse, JsonResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.cache import never_cache

from leagues import actions
from leagues.forms.teams import TeamNoteForm
from leagues.models import Team
from leagues.queries.teams import with_players
from leagues.views.common import (
    SignedIn,
    button_view,
    form_page,
    form_view,
    organised_season,
    organised_team,
    page,
    posted,
    press,
)


@page
@login_required
@never_cache
def paid_list(request: SignedIn, pk: int) -> HttpResponse:
    """Its script asks for JSON, to follow what is checked on other phones."""
    season = organised_season(request, pk)
    if _is_from_script(request):
        return JsonResponse({"paid": dict(season.teams.values_list("pk", "paid"))})
    teams = sorted(with_players(season.teams.all()), key=lambda team: (not team.is_active, team.name.casefold()))
    playing = [team for team in teams if team.is_active]
    context = {"season": season, "teams": teams, "playing": len(playing), "paid": sum(team.paid for team in playing)}
    return render(request, "leagues/paid.html", context)


@button_view
def mark_paid(request: SignedIn, pk: int) -> HttpResponse:
    """It sends the mark that it wants, so two phones that both check a team agree."""
    team, paid = organised_team(request, pk), request.POST.get("paid") == "yes"
    if not _is_from_script(request):
        done = f"{team} is marked as {'paid' if paid else 'not paid'}."
        return press(request, lambda: actions.mark_team(request.user, team, paid=paid), then=_list(team), done=done)
    was_paid = team.paid
    try:
        actions.mark_team(request.user, team, paid=paid)
    except ValidationError as error:
        return JsonResponse({"detail": " ".join(error.messages)}, status=400)
    return JsonResponse({"was_paid": was_paid})


@form_view
def note(request: SignedIn, pk: int) -> HttpResponse:
    team = organised_team(request, pk)
    form = TeamNoteForm(posted(request), initial={"note": team.note})

    def act() -> str:
        actions.mark_team(request.user, team, **form.cleaned_data)
        return f"{_list(team)}#team-{pk}" if "from-list" in request.GET else team.get_absolute_url()

    return form_page(
        request,
        form,
        act,
        back=team,
        done="The note is saved.",
        title=f"Note on {team}",
        button="Save",
        about=team,
        aspect="note",
    )


def _is_from_script(request: SignedIn) -> bool:
    return request.headers.get("Accept") == "application/json"


def _list(team: Team) -> str:
    return reverse("leagues:paid", args=[team.season_id])
