from typing import Any

from django import forms
from django.contrib.auth.decorators import login_required
from django.core.paginator import Paginator
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, render
from django.urls import reverse

from games.conduct.cases import Case
from games.conduct.forms import ClosingForm, SanctionForm
from games.conduct.reports import close_report, reopen_report
from games.limits import NAME_LENGTH
from leagues.views.common import SignedIn, button_view, form_page, form_view, page, posted, press

from . import actions

PER_PAGE = 20


class SiteSanctionForm(SanctionForm):
    username = forms.CharField(max_length=NAME_LENGTH, widget=forms.TextInput({"autocapitalize": "none"}))
    field_order = ["username"]

    def __init__(self, data: Any, username: str) -> None:
        super().__init__(data, initial={"username": username})
        self.fields["reason"].help_text = "They are told it. Do not say who reported."


@page
@login_required
def reports(request: SignedIn) -> HttpResponse:
    closed = "closed" in request.GET
    inbox = actions.reports_for(request.user).filter(closed_at__isnull=not closed)
    context = {"page": Paginator(inbox, PER_PAGE).get_page(request.GET.get("page")), "closed": closed}
    in_force = actions.sanctions_for(request.user).in_force()
    return render(request, "conduct/site_reports.html", context | {"sanctions": in_force})


@form_view
def report(request: SignedIn, pk: int) -> HttpResponse:
    """Its form closes it."""
    inbox = actions.reports_for(request.user)
    case = Case(shown := get_object_or_404(inbox, pk=pk), request.user)
    form = ClosingForm(posted(request), initial={"outcome": case.outcome})

    def close() -> str:
        close_report(request.user, shown, **form.cleaned_data)
        return "operator:reports"

    return form_page(
        request,
        form,
        close,
        back=None,
        done="The report is closed.",
        template="conduct/site_report.html",
        case=case,
        other_reports=inbox.filter(about=shown.about).exclude(pk=pk).count(),
        sanctions=actions.sanctions_for(request.user).filter(user=shown.about)[:PER_PAGE],
    )


@button_view
def reopen(request: SignedIn, pk: int) -> HttpResponse:
    shown, then = get_object_or_404(actions.reports_for(request.user), pk=pk), reverse("operator:report", args=[pk])
    return press(request, lambda: reopen_report(shown), then=then, done="The report is open again.")


@form_view
def sanction(request: SignedIn) -> HttpResponse:
    actions.require_operator(request.user)
    form = SiteSanctionForm(posted(request), request.GET.get("username", ""))

    def give() -> str:
        actions.sanction_user(request.user, **form.cleaned_data)
        return "operator:reports"

    return form_page(
        request,
        form,
        give,
        back=None,
        done="It holds from now.",
        title="Mute or suspend someone",
        intro="A mute stops their chat and reactions at every table. A suspension also stops them from making or "
        "joining casual games. It takes the place of any that they have of the same kind.",
        button="Do it now",
    )


@button_view
def lift(request: SignedIn, pk: int) -> HttpResponse:
    shown = get_object_or_404(actions.sanctions_for(request.user), pk=pk)
    done = f"The {shown.kind} of {shown.user.name} is lifted."
    return press(request, lambda: actions.lift_sanction(request.user, shown), then="operator:reports", done=done)
