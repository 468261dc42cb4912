"""An organizer's second thoughts."""

from django.http import HttpResponse
from django.urls import reverse

from leagues import access, actions
from leagues.formats import format_of
from leagues.forms.undoing import DivisionForm, ReinstatementForm, SwapForm, TableNumberForm
from leagues.services.table_numbers import others_at_its_time
from leagues.views import mixers
from leagues.views.common import (
    SignedIn,
    button_view,
    form_page,
    form_view,
    organised_season,
    organised_team,
    posted,
    press,
)


@button_view
def reopen(request: SignedIn, pk: int) -> HttpResponse:
    season = organised_season(request, pk)
    return press(
        request,
        lambda: actions.reopen_season(request.user, season),
        then=season,
        done="The start is taken back, and entries are open again.",
        about=season,
        aspect="start",
    )


@button_view
def add_round(request: SignedIn, pk: int) -> HttpResponse:
    season = organised_season(request, pk)
    number = season.calendar.filter(is_playoff=False).count() + 1
    return press(
        request,
        lambda: actions.update_season(request.user, season, rounds=number),
        then=reverse("leagues:round", args=[pk, number]),
        done=f"Round {number} is added.",
        back=season,
        about=season,
    )


@button_view
def remove_round(request: SignedIn, pk: int) -> HttpResponse:
    season = organised_season(request, pk)
    number = season.calendar.filter(is_playoff=False).count()
    return press(
        request,
        lambda: actions.update_season(request.user, season, rounds=number - 1),
        then=season,
        done=f"Round {number} is removed.",
        about=season,
    )


@button_view
def keep_pairings(request: SignedIn, pk: int, number: int) -> HttpResponse:
    round_, done = (
        access.get_round(request.user, organised_season(request, pk).pk, number),
        "The pairings stay as they are.",
    )
    return press(
        request, lambda: actions.keep_pairings(request.user, round_.season), then=round_, done=done, about=round_
    )


@form_view
def swap(request: SignedIn, pk: int, number: int) -> HttpResponse:
    round_ = access.get_round(request.user, organised_season(request, pk).pk, number)
    format_ = format_of(round_.season)
    places = format_.places_to_swap(round_)
    form = SwapForm(posted(request), places, request.GET.get("team", ""))
    in_bracket, word = any(place.bracket for place in places), round_.season.entry_word
    return form_page(
        request,
        form,
        lambda: actions.swap_teams(request.user, round_, [form.cleaned_data["one"], form.cleaned_data["other"]]),
        back=round_,
        done=f"The {word}s are swapped." + ("" if round_.season.is_online else " Print new sheets for their matches."),
        template="leagues/swap.html",
        title=f"Swap two {word}s in {round_}",
        intro="They trade places in the bracket." if in_bracket else format_.swap_note,
        button=f"Swap the {word}s",
        is_possible=len(places) > 2,
        about=round_,
        tells=True,
    )


@form_view
def table(request: SignedIn, pk: int) -> HttpResponse:
    access.require_organiser(request.user, (match := access.get_match(request.user, pk)).season.league)
    form = TableNumberForm(posted(request), initial={"table_number": match.table_number})
    return form_page(
        request,
        form,
        lambda: actions.set_table(request.user, match, **form.cleaned_data),
        back=match,
        done="The table is changed.",
        template="leagues/table_number.html",
        title="Change the table",
        intro="If another match has that table at the time, the two trade. Printed sheets still work.",
        button="Change the table",
        taken=sorted(others_at_its_time(match).items()),
        about=match,
        tells=True,
    )


@form_view
def reinstate(request: SignedIn, pk: int) -> HttpResponse:
    team, form = organised_team(request, pk), ReinstatementForm(posted(request))
    if team.season.is_by_person:
        return mixers.bring_back(request, team)
    undone = "Its results count again, and" if team.voided else "The forfeits from its withdrawal are undone, and"
    return form_page(
        request,
        form,
        lambda: actions.reinstate_team(request.user, team, pair_again=True, **form.cleaned_data),
        back=team,
        done=f"{team} is back in {team.season}.",
        title=f"Reinstate {team}",
        intro=f"{undone} the matches that it had not played are back on.",
        button="Reinstate the team",
        about=team,
        tells=True,
    )


@form_view
def division(request: SignedIn, pk: int) -> HttpResponse:
    team = organised_team(request, pk)
    form, word = DivisionForm(posted(request), team), team.season.division_word

    def act() -> str:
        actions.set_division(request.user, team, **form.cleaned_data)
        return reverse("leagues:teams", args=[team.season_id])

    return form_page(
        request,
        form,
        act,
        back=team.season,
        done=lambda: (
            f"{team} will " + (f"play in {word} {team.division}." if team.division else "be placed at the start.")
        ),
        title=f"Move {team}",
        intro=f"Last season it played in {word} {team.former_division}." if team.former_division else "",
        button="Save",
        about=team,
    )
