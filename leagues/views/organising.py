"""Setting a season up, and moving it on."""

from datetime import timedelta

from django import forms
from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.urls import reverse
from django.utils import timezone

from leagues import actions
from leagues.formats import format_of
from leagues.formats.outlook import outlook
from leagues.formats.seeds import proposed_divisions, proposed_playoff_seeds, proposed_playoff_start, proposed_seeds
from leagues.forms.fields import reader_zone_note
from leagues.forms.matches import MoveForm
from leagues.forms.seasons import NextSeasonForm, SeasonForm, SeedsForm, first_round_field
from leagues.models import League, Round, Season, Team
from leagues.views import mixers
from leagues.views.common import (
    SignedIn,
    button_view,
    form_page,
    form_view,
    organised_league,
    organised_season,
    posted,
    press,
    round_to_run,
)

OPENED = {
    "team": "The season is open. Enter teams, or let your players enter their own.",
    "player": "The mixer is open. Paste your list of names, or let members enter themselves.",
}


@form_view
def create_season(request: SignedIn, slug: str) -> HttpResponse:
    league = organised_league(request, slug)
    form = SeasonForm(posted(request), Season(league=league, **_suggestions(league)))
    return form_page(
        request,
        form,
        lambda: actions.create_season(request.user, league, **form.cleaned_data),
        back=league,
        done=lambda: OPENED[Season(format=form.cleaned_data["format"]).entry_word],
        template="leagues/season_form.html",
        title="Open a season",
        button="Open the season",
    )


@form_view
def edit_season(request: SignedIn, pk: int) -> HttpResponse:
    season = organised_season(request, pk)
    form = SeasonForm(posted(request), season)
    return form_page(
        request,
        form,
        lambda: actions.update_season(request.user, season, **form.cleaned_data),
        back=season,
        done="The season's settings are saved.",
        template="leagues/season_form.html",
        title="Season settings",
        intro="" if season.is_open else "The format was fixed at the start. A change to the calendar moves the rounds.",
        button="Save",
        season=season,
        about=season,
    )


@button_view
def delete_season(request: SignedIn, pk: int) -> HttpResponse:
    season = organised_season(request, pk)
    return press(
        request,
        lambda: actions.delete_season(request.user, season),
        then=season.league,
        done="Deleted.",
        back=season,
        about=season,
        aspect="entries",
    )


@form_view
def start(request: SignedIn, pk: int) -> HttpResponse:
    season = organised_season(request, pk)
    if not season.is_open:
        messages.warning(request, f"{season} has already started, so nothing was changed.")
        return redirect(season)
    if season.is_by_person:
        return mixers.start(request, season)
    entered = season.teams.filter(status=Team.Status.ACTIVE)
    seeds = proposed_seeds(entered)
    teams = sorted(entered, key=lambda team: seeds[team.pk])
    divisions = proposed_divisions(season, teams) if season.divisions > 1 else {}
    form = SeedsForm(posted(request), season, teams, seeds, divisions)

    def act() -> Round | Season:
        chosen = dict.fromkeys(seeds, 1) if "draw" in request.POST else form.numbers("seed")
        actions.start_season(request.user, season, chosen, form.numbers("division"))
        return season if season.is_online else season.calendar.get(number=1)

    return form_page(
        request,
        form,
        act,
        back=season,
        done=f"{season} has started.",
        template="leagues/seeds.html",
        title=f"Start {season}",
        button="Start the season",
        season=season,
        outlook=outlook(season),
        waiting=season.teams.waiting(),
        takes_late_teams=format_of(season).takes_late_teams,
        pending=season.teams.filter(status=Team.Status.PENDING),
        nameless=season.players.filter(team__in=entered, member__user=None, member__bot="").count()
        if season.is_online
        else 0,
        about=season,
        aspect="entries",
    )


@form_view
def playoffs(request: SignedIn, pk: int) -> HttpResponse:
    season = organised_season(request, pk)
    if not season.awaits_seeds:
        messages.warning(request, "The playoffs are not waiting for seeds, so nothing was changed.")
        return redirect("leagues:bracket", pk)
    seeds = proposed_playoff_seeds(season)
    teams = season.teams.in_bulk(seeds)
    form = SeedsForm(posted(request), season, [teams[team] for team in seeds], seeds, {})
    form.fields["first_round"] = first_round_field(season.league)
    form.fields["days_between_rounds"] = forms.IntegerField(min_value=0, initial=season.days_between_rounds)
    form.initial["first_round"] = proposed_playoff_start(season)

    def act() -> Round | str:
        first, days = form.cleaned_data["first_round"], form.cleaned_data["days_between_rounds"]
        actions.start_playoffs(request.user, season, form.numbers("seed"), first, days)
        return round_to_run(season) or reverse("leagues:bracket", args=[pk])

    return form_page(
        request,
        form,
        act,
        back=season,
        done="The playoffs are drawn.",
        template="leagues/seeds.html",
        title="Confirm the playoff seeds",
        button="Draw the playoffs",
        season=season,
        about=season,
        aspect="entries",
    )


@button_view
def cancel_playoffs(request: SignedIn, pk: int) -> HttpResponse:
    season, done = organised_season(request, pk), "The draw is taken back."
    return press(
        request,
        lambda: actions.cancel_playoff_draw(request.user, season),
        then=season,
        done=done,
        about=season,
        aspect="playoffs",
    )


@form_view
def next_season(request: SignedIn, pk: int) -> HttpResponse:
    season = organised_season(request, pk)
    form = NextSeasonForm(posted(request), season.league, initial=_suggestions(season.league))
    return form_page(
        request,
        form,
        lambda: actions.create_next_season(request.user, season, **form.cleaned_data),
        back=season,
        done="The next season is open, with last season's teams entered.",
        title="Make the next season",
        intro="It begins with the same settings and teams, and with promotion and relegation proposed. "
        "You can change all of that before you start it.",
        button="Open the next season",
        about=season,
    )


@button_view
def call_round(request: SignedIn, pk: int, number: int) -> HttpResponse:
    round_ = _organised_round(request, pk, number)
    return press(
        request,
        lambda: actions.call_round(request.user, round_),
        then=round_,
        done=f"{round_} has started.",
        about=round_,
    )


@button_view
def pair_again(request: SignedIn, pk: int, number: int) -> HttpResponse:
    round_ = _organised_round(request, pk, number)
    done = "The round is paired again." + ("" if round_.season.is_online else " Print new sheets.")
    return press(request, lambda: actions.pair_again(request.user, round_.season), then=round_, done=done, about=round_)


@form_view
def move_round(request: SignedIn, pk: int, number: int) -> HttpResponse:
    round_ = _organised_round(request, pk, number)
    form = MoveForm(posted(request), initial={"starts_at": round_.starts_at})
    return form_page(
        request,
        form,
        lambda: actions.move_round(request.user, round_, **form.cleaned_data),
        back=round_,
        done="The round is moved.",
        title=f"Move {round_}",
        intro=f"Every match in it that has not begun gets the new time. {reader_zone_note()}",
        button="Move the round",
        about=round_,
        tells=True,
    )


def _organised_round(request: SignedIn, pk: int, number: int) -> Round:
    return get_object_or_404(organised_season(request, pk).calendar, number=number)


def _suggestions(league: League) -> dict[str, str]:
    in_a_week = timezone.now().astimezone(league.zone) + timedelta(days=7)
    return {
        "name": f"Season {league.seasons.filter(night=None).count() + 1}",
        "first_round": f"{in_a_week:%Y-%m-%d}T19:30",
    }
