"""A match's page, and all that its players and organizers do from it."""

from typing import Any

from django.contrib import messages
from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.views.decorators.cache import never_cache

from leagues import access, actions, inputs
from leagues.competition.results import ENDS
from leagues.events.rendering import spoken_time
from leagues.forms.fields import reader_zone_note
from leagues.forms.matches import DisputeForm, MoveForm, ProposalForm, RulingForm, ScoresForm, SubstituteForm
from leagues.models import Match, Round, TeamPlayer
from leagues.queries.attendance import absentees, no_show_obstacle, ready_ends
from leagues.queries.check_ins import first_reserve
from leagues.queries.matches import eligible_substitutes, rules_of, window_end
from leagues.views.common import (
    SignedIn,
    button_view,
    form_page,
    form_view,
    in_league,
    of_season,
    page,
    posted,
    press,
    round_to_run,
)


@page
def match(request: HttpRequest, pk: int) -> HttpResponse:
    shown = access.get_match(request.user, pk)
    context = _attendance(request, shown)
    regulars = set(TeamPlayer.objects.filter(team__in=shown.team_ends).values_list("member", flat=True))
    context |= {
        "sides": [
            (end, shown.teams(end), [(each, each.pk not in regulars) for each in shown.seated(end)]) for end in ENDS
        ],
        "ready": [] if shown.is_live else [shown.side_name(end) for end in ready_ends(shown, timezone.now())],
        "absentees": absentees(shown),
        "proposals": shown.proposed_times.filter(starts_at__gt=timezone.now()),
        "window_end": window_end(shown.round),
        "rules": rules_of(shown),
        "entries": shown.log.select_related("event", "actor", "subject") if context["me"] else [],
    }
    return render(request, "leagues/match.html", context)


@page
@never_cache
def panel(request: HttpRequest, pk: int) -> HttpResponse:
    """What the table shows while it waits for its players."""
    return render(request, "leagues/_attendance.html", _attendance(request, access.get_match(request.user, pk)))


@button_view
def play(request: SignedIn, pk: int) -> HttpResponse:
    shown = access.get_match(request.user, pk)
    try:
        return redirect(actions.match_game(request.user, shown))
    except ValidationError as error:
        messages.error(request, " ".join(error.messages))
        return redirect(shown)


@form_view
def result(request: SignedIn, pk: int) -> HttpResponse:
    member, _ = access.require_player_or_organiser(request.user, shown := access.get_match(request.user, pk))
    if member.is_organiser and shown.is_decided and request.method != "POST":
        return redirect("leagues:ruling", pk)
    form = ScoresForm(posted(request), shown)

    def act() -> Match | Round:
        actions.record_result(request.user, shown, form.scores())
        return (member.is_organiser and round_to_run(shown.season)) or shown

    wait = "ten minutes" if shown.season.is_one_night else "48 hours"
    side = shown.season.side_word
    return form_page(
        request,
        form,
        act,
        back=shown,
        done="The result is saved." if member.is_organiser else "Your report is in.",
        template="leagues/result_form.html",
        title="Enter the result" if member.is_organiser else "Report the result",
        intro="" if member.is_organiser else f"It counts once the other {side} confirms it, or after {wait}.",
        button="Save the result" if member.is_organiser else "Report the result",
        about=shown,
    )


@button_view
def confirm(request: SignedIn, pk: int) -> HttpResponse:
    access.require_player_or_organiser(request.user, shown := access.get_match(request.user, pk))
    return press(
        request,
        lambda: actions.confirm_result(request.user, shown),
        then=shown,
        done="You have confirmed it.",
        about=shown,
    )


@form_view
def dispute(request: SignedIn, pk: int) -> HttpResponse:
    access.require_player(request.user, shown := access.get_match(request.user, pk))
    form = DisputeForm(posted(request))
    return form_page(
        request,
        form,
        lambda: actions.dispute_result(request.user, shown, **form.cleaned_data),
        back=shown,
        done="An organizer has been asked to rule.",
        title="Dispute the result",
        button="Send to an organizer",
        about=shown,
    )


@form_view
def ruling(request: SignedIn, pk: int) -> HttpResponse:
    access.require_organiser(request.user, (shown := access.get_match(request.user, pk)).season.league)
    form = RulingForm(posted(request), shown)
    return form_page(
        request,
        form,
        lambda: actions.rule(request.user, shown, **form.ruling()),
        back=shown,
        done="Your ruling is made.",
        template="leagues/ruling_form.html",
        title="Make a ruling",
        intro="This closes the game that is being played." if shown.is_live else "",
        button="Make the ruling",
        about=shown,
        tells=True,
    )


@form_view
def propose(request: SignedIn, pk: int) -> HttpResponse:
    access.require_player(request.user, shown := access.get_match(request.user, pk))
    form, last = ProposalForm(posted(request)), spoken_time(window_end(shown.round), timezone.get_current_timezone())
    return form_page(
        request,
        form,
        lambda: actions.propose_times(request.user, shown, form.times()),
        back=shown,
        done=f"Your proposal is made. Until the other {shown.season.side_word} accepts, the time stays as it is.",
        title="Propose another time",
        intro=f"Any time up to {last}. {reader_zone_note()}",
        button=f"Send to the other {shown.season.side_word}",
        about=shown,
        tells=True,
    )


@button_view
def accept_time(request: SignedIn, pk: int) -> HttpResponse:
    access.require_player(request.user, shown := access.get_match(request.user, pk))

    def act() -> None:
        time = inputs.moment(request.POST.get("starts_at", ""), "starts_at", shown.season.league.zone)
        actions.accept_time(request.user, shown, time)

    return press(request, act, then=shown, done="The new time is agreed.", about=shown)


@button_view
def decline_times(request: SignedIn, pk: int) -> HttpResponse:
    access.require_player(request.user, shown := access.get_match(request.user, pk))
    return press(
        request, lambda: actions.decline_times(request.user, shown), then=shown, done="The time stays.", about=shown
    )


@form_view
def move(request: SignedIn, pk: int) -> HttpResponse:
    access.require_organiser(request.user, (shown := access.get_match(request.user, pk)).season.league)
    form = MoveForm(posted(request), initial={"starts_at": shown.starts_at})
    return form_page(
        request,
        form,
        lambda: actions.move_match(request.user, shown, **form.cleaned_data),
        back=shown,
        done="The match is moved.",
        title="Move the match",
        intro=reader_zone_note(),
        button="Move the match",
        about=shown,
        tells=True,
    )


@form_view
def substitute(request: SignedIn, pk: int) -> HttpResponse:
    member, own = access.require_player_or_organiser(request.user, shown := access.get_match(request.user, pk))
    ends = [own] if own and not member.is_organiser else ENDS
    seated = [player for end in ends for player in shown.seated(end)]
    bot = shown.season.bot_substitutes and shown.season.is_online
    form = SubstituteForm(posted(request), seated, eligible_substitutes(shown, ends), bot)
    who = "is not in the mixer" if shown.season.is_by_person else "plays for no other team in this division"
    intro = f"A substitute is a member of the league who {who}, and is free then."
    return form_page(
        request,
        form,
        lambda: actions.name_substitute(
            request.user, shown, form.cleaned_data["leaving"], form.cleaned_data["arriving"] or None
        ),
        back=shown,
        done="The lineup is changed for this match.",
        title="Name a substitute",
        intro=intro if form.possible else f"{intro} There is nobody yet: ask a friend to join the league first.",
        button="Change the lineup",
        about=shown,
        tells=True,
    )


@button_view
def no_show(request: SignedIn, pk: int) -> HttpResponse:
    access.require_player(request.user, shown := access.get_match(request.user, pk))
    return press(request, lambda: actions.claim_no_show(request.user, shown), then=_table(shown), about=shown)


@button_view
def keep_waiting(request: SignedIn, pk: int) -> HttpResponse:
    access.require_player(request.user, shown := access.get_match(request.user, pk))
    return press(request, lambda: actions.keep_waiting(request.user, shown), then=_table(shown), about=shown)


def _table(shown: Match) -> str:
    return (shown.live_game or shown).get_absolute_url()


def _attendance(request: HttpRequest, shown: Match) -> dict[str, Any]:
    context, now = in_league(request, shown.season.league), timezone.now()
    end = access.end_of(context["me"], shown)
    reserve = first_reserve(shown.season) if shown.season.runs_itself else None
    return context | {
        "now": now,
        "reserve": reserve,
        "has_stand_in": reserve or shown.season.bot_substitutes,
        "match": shown,
        **of_season(shown.season),
        "my_end": end,
        "may_take_forfeit": end and not no_show_obstacle(shown, end, now),
        "in_grace": shown.grace_ends_at and shown.had_notice and shown.starts_at <= now < shown.grace_ends_at,
    }
