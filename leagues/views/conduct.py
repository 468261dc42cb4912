"""An organizer's reports, mutes and suspensions."""

import re

from django.contrib.auth.decorators import login_required
from django.core.paginator import Paginator
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse

from games.conduct.cases import Case
from games.conduct.forms import ClosingForm
from games.conduct.reports import reopen_report
from leagues import access
from leagues.actions import conduct as actions
from leagues.forms.conduct import MemberSanctionForm, PairForm
from leagues.models import League, Member
from leagues.queries.conduct import reports_for, sanctions_in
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

PER_PAGE = 20


@page
@login_required
def conduct(request: SignedIn, slug: str) -> HttpResponse:
    league = organised_league(request, slug)
    form = PairForm(request.GET if "one" in request.GET else None, league)
    if form.is_valid():
        return redirect("leagues:evidence", *form.cleaned_data.values())
    context, closed = in_league(request, league), "closed" in request.GET
    reports = reports_for(context["me"]).filter(closed_at__isnull=not closed)
    context |= {"page": Paginator(reports, PER_PAGE).get_page(request.GET.get("page")), "closed": closed, "form": form}
    return render(request, "leagues/conduct.html", context | {"sanctions": sanctions_in(league).in_force()})


@form_view
def report(request: SignedIn, pk: int) -> HttpResponse:
    """Its form closes it."""
    case = Case(shown := access.get_report(request.user, pk), request.user)
    member, form = shown.in_league.member, ClosingForm(posted(request), initial={"outcome": case.outcome})
    context, seat = in_league(request, member.league), case.about.seat
    partners = shown.game.places.filter(seat=seat.partner if seat else "").values("user")

    def close() -> str:
        actions.close_report(request.user, shown, **form.cleaned_data)
        return _inbox(member.league)

    return form_page(
        request,
        form,
        close,
        back=None,
        done="The report is closed.",
        template="leagues/report.html",
        case=case,
        member=member,
        partner=member.league.members.filter(user__in=partners).first(),
        other_reports=reports_for(context["me"]).filter(about=shown.about).exclude(pk=pk).count(),
        sanctions=member.sanctions.all()[:PER_PAGE],
        **context,
    )


@button_view
def reopen(request: SignedIn, pk: int) -> HttpResponse:
    shown = access.get_report(request.user, pk)
    then = shown.in_league.get_absolute_url()
    return press(request, lambda: reopen_report(shown), then=then, done="The report is open again.")


@form_view
def sanction(request: SignedIn, pk: int) -> HttpResponse:
    access.require_organiser(request.user, (member := access.get_member(request.user, pk)).league)
    form, came_from = MemberSanctionForm(posted(request)), request.GET.get("report", "")

    def give() -> Member | str:
        actions.sanction_member(request.user, member, **form.cleaned_data)
        return reverse("leagues:report", args=[came_from]) if re.fullmatch("[0-9]+", came_from) else member

    return form_page(
        request,
        form,
        give,
        back=member,
        done=f"It holds from now, and {member} has been told.",
        template="leagues/sanction_form.html",
        title=f"Mute or suspend {member}",
        button="Do it now",
        about=member,
        aspect="sanctions",
        sanctions=sanctions_in(member.league).filter(member=member).in_force(),
    )


@button_view
def lift(request: SignedIn, pk: int) -> HttpResponse:
    shown = access.get_sanction(request.user, pk)
    return press(
        request,
        lambda: actions.lift_sanction(request.user, shown),
        then=_inbox(shown.member.league),
        done=f"The {shown.kind} of {shown.member} is lifted.",
    )


def _inbox(league: League) -> str:
    return reverse("leagues:conduct", args=[league.slug])
