"""Getting teams into a season, and each team's own page."""

from collections.abc import Sequence

from django.db.models.functions import Lower
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse

from games.common.links import absolute
from games.common.plurals import counted
from leagues import access, actions
from leagues.drawings.ranks import draw_ranks
from leagues.formats import format_of
from leagues.formats.standings import rank_history, standings
from leagues.forms.teams import EntryForm, ReplacementForm, SeekForm, TeamNameForm, WithdrawalForm
from leagues.models import Season, Team
from leagues.queries.matches import free_members
from leagues.queries.teams import free_places, waiting_places, with_players
from leagues.views import mixers
from leagues.views.common import (
    SignedIn,
    button_view,
    form_page,
    form_view,
    in_season,
    organised_season,
    organised_team,
    page,
    posted,
    press,
)

WITHDRAWAL_NOTE = (
    "The team forfeits every match that it has not played, and any game at a live table is closed. "
    "An organizer can reinstate it until a match that was paired without it begins."
)


@page
def teams(request: HttpRequest, pk: int) -> HttpResponse:
    season = access.get_season(request.user, pk)
    context = in_season(request, season)
    seekers = list(season.partner_requests.select_related("member"))
    listed = season.teams.exclude(status=Team.Status.WAITING)
    context |= {
        "teams": with_players(listed.order_by("division", Lower("name") if season.is_by_person else "id")),
        "waiting": with_players(season.teams.waiting()),
        "free_places": free_places(season),
        "seekers": seekers,
        "invite_link": absolute(season.league.invite_path),
        "is_seeking": any(seeker.member == context["me"] for seeker in seekers),
        "has_team": season.players.filter(member=context["me"], committed=True).exists(),
    }
    return render(request, "leagues/teams.html", context)


@form_view
def enter(request: SignedIn, pk: int) -> HttpResponse:
    season = access.get_season(request.user, pk)
    me = access.require_member(request.user, season.league)
    if season.is_by_person:
        return mixers.enter(request, season, me)
    form = EntryForm(posted(request), season, me, free_members(season), request.GET.get("partner", ""))

    entered = []
    full = f"{season} is full, so the team will go on the waiting list."

    def act() -> str:
        entered.append(team := actions.enter_team(request.user, season, **form.entry()))
        return _teams_page(season) if season.is_open else team.get_absolute_url()

    return form_page(
        request,
        form,
        act,
        back=season,
        done=lambda: _entered(entered[0], "The team"),
        intro=full if free_places(season) == 0 else "",
        template="leagues/players_form.html",
        title="Enter a team",
        button="Enter the team",
    )


@form_view
def seek_partner(request: SignedIn, pk: int) -> HttpResponse:
    access.require_member(request.user, (season := access.get_season(request.user, pk)).league)
    form = SeekForm(posted(request))
    return form_page(
        request,
        form,
        lambda: actions.seek_partner(request.user, season, **form.cleaned_data).season,
        back=season,
        done="You are on the list. Another player can ask you, or an organizer can pair you.",
        title="Look for a partner",
        button="Put me on the list",
    )


@button_view
def stop_seeking(request: SignedIn, pk: int) -> HttpResponse:
    season = access.get_season(request.user, pk)
    return press(request, lambda: actions.stop_seeking(request.user, season), then=season, done="You are off the list.")


@button_view
def pair_off(request: SignedIn, pk: int) -> HttpResponse:
    season, checked = organised_season(request, pk), request.POST.getlist("member")
    members = [member for member in season.partner_requests.values_list("member", flat=True) if str(member) in checked]
    made: list[Team] = []
    return press(
        request,
        lambda: made.extend(actions.pair_off(request.user, season, members, at_random=True)),
        then=season,
        done=lambda: f"The players are paired. {_who_waits(made)}".strip(),
    )


@page
def team(request: HttpRequest, pk: int) -> HttpResponse:
    shown = access.get_team(request.user, pk)
    season, level = shown.season, shown.division or 1
    context = in_season(request, season)
    places = list(shown.players.select_related("member"))
    rows = [] if season.is_open else [row for row in standings(season)[level] if row.team == pk]
    context |= {
        "team": shown,
        "places": places,
        "waiting_place": waiting_places(season.pk).get(pk) if shown.is_waiting else None,
        "is_invited": any(place.member == context["me"] and not place.committed for place in places),
        "row": rows[0] if rows else None,
        "chart": draw_ranks(rank_history(season)[level], rows) if rows and format_of(season).has_standings else None,
        "matches": season.matches.of_team(shown).for_listing(),
    }
    return render(request, "leagues/team.html", context)


@button_view
def accept(request: SignedIn, pk: int) -> HttpResponse:
    access.require_team_player_or_organiser(request.user, shown := access.get_team(request.user, pk))
    return press(
        request,
        lambda: actions.accept_team(request.user, shown),
        then=shown,
        done=lambda: _entered(shown, shown.name),
        about=shown,
    )


@button_view
def let_in(request: SignedIn, pk: int) -> HttpResponse:
    shown = organised_team(request, pk)
    return press(
        request,
        lambda: actions.let_in(request.user, shown),
        then=_teams_page(shown.season) if shown.season.is_open else shown,
        done=f"{shown} is entered.",
        about=shown,
    )


@form_view
def rename(request: SignedIn, pk: int) -> HttpResponse:
    access.require_team_player_or_organiser(request.user, shown := access.get_team(request.user, pk))
    form = TeamNameForm(posted(request), initial={"name": "" if shown.named_after_players else shown.name})
    return form_page(
        request,
        form,
        lambda: actions.rename_team(request.user, shown, **form.cleaned_data),
        back=shown,
        done="The team is renamed.",
        title="Rename the team",
        button="Save",
        about=shown,
    )


@form_view
def replace(request: SignedIn, pk: int) -> HttpResponse:
    shown = organised_team(request, pk)
    form = ReplacementForm(posted(request), shown, free_members(shown.season))
    return form_page(
        request,
        form,
        lambda: actions.replace_player(request.user, shown, form.cleaned_data["leaving"], form.entrant("player")),
        back=shown,
        done="The player is replaced.",
        template="leagues/players_form.html",
        title="Replace a player",
        intro="This is for the rest of the season. For one match, name a substitute on that match's page.",
        button="Replace the player",
        about=shown,
    )


@form_view
def withdraw(request: SignedIn, pk: int) -> HttpResponse:
    shown = access.get_team(request.user, pk)
    if shown.season.is_by_person:
        return mixers.withdraw(request, shown)
    season, form = shown.season, WithdrawalForm(posted(request))
    is_unscheduled = season.is_open or shown.is_waiting
    if not access.require_team_player_or_organiser(request.user, shown).is_organiser or is_unscheduled:
        del form.fields["void"]

    def act() -> str:
        actions.withdraw_team(request.user, shown, **form.cleaned_data)
        return _teams_page(season)

    return form_page(
        request,
        form,
        act,
        back=shown,
        done=f"{shown} is {'not entered in' if is_unscheduled else 'out of'} {season}.",
        title=f"Withdraw {shown}",
        intro=_before_the_start(shown) if is_unscheduled else WITHDRAWAL_NOTE,
        button="Withdraw the team",
        about=shown,
    )


def _who_waits(new: Sequence[Team]) -> str:
    """A sentence for the message after several teams are entered, or nothing."""
    count = sum(team.is_waiting for team in new)
    return f"The season is full, so {counted(count, 'team')} went on the waiting list." if count else ""


def _entered(team: Team, called: str) -> str:
    if team.is_waiting:
        place = waiting_places(team.season_id).get(team.pk)
        return f"{team.season} is full, so {team} is number {place} on the waiting list."
    if team.is_active:
        return f"{called} is entered."
    if team.season.max_teams:
        return (
            "Your entry counts once your partner accepts. If the season is full by then, it goes on the waiting list."
        )
    return "Your team is entered as soon as your partner accepts."


def _before_the_start(team: Team) -> str:
    """What withdrawing costs where there is a waiting list."""
    if team.is_waiting:
        return "The team loses its place in line. If it enters again, it goes to the end."
    if team.is_active and team.season.teams.waiting().exists():
        return "Its place may go at once to a team on the waiting list. If it enters again, it goes to the end."
    return ""


def _teams_page(season: Season) -> str:
    return reverse("leagues:teams", args=[season.pk])
