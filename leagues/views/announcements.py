"""Reading a league's announcements, and an organizer's writing of them."""

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from leagues import access, actions
from leagues.forms.announcements import AnnouncementForm, CorrectionForm
from leagues.models import Announcement
from leagues.queries.announcements import unreached_by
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
def announcements(request: HttpRequest, slug: str) -> HttpResponse:
    league = access.get_league(request.user, slug)
    context = in_league(request, league)
    shown = Paginator(league.announcements.select_related("author"), PER_PAGE).get_page(request.GET.get("page"))
    unreached = unreached_by(shown) if context["is_organiser"] else {}
    rows = [(announcement, unreached.get(announcement.pk)) for announcement in shown]
    return render(request, "leagues/announcements.html", context | {"page": shown, "rows": rows})


@form_view
def post(request: SignedIn, slug: str) -> HttpResponse:
    league, form = organised_league(request, slug), AnnouncementForm(posted(request))
    readers = "Anyone can read it on the league's page." if league.is_public else "Only members can read it."
    return form_page(
        request,
        form,
        lambda: actions.post_announcement(request.user, league, **form.cleaned_data).get_absolute_url(),
        back=league,
        done="The announcement is posted.",
        title="Post an announcement",
        intro=f"Members get it as a notice, and by email if the site has their address. {readers} "
        "You can correct or delete it later, but email cannot be taken back.",
        button="Post and send it",
        tells=True,
    )


@form_view
def correct(request: SignedIn, pk: int) -> HttpResponse:
    shown = _organised(request, pk)
    form = CorrectionForm(posted(request), initial={"text": shown.text})
    return form_page(
        request,
        form,
        lambda: actions.update_announcement(request.user, shown, **form.cleaned_data).get_absolute_url(),
        back=shown.league,
        done="The announcement is corrected.",
        title="Correct the announcement",
        intro="It changes on the site, but is not sent again. If everyone must hear of the change, post a new one.",
        button="Save",
        about=shown,
    )


@button_view
def pin(request: SignedIn, pk: int) -> HttpResponse:
    shown, pinned = _organised(request, pk), request.POST.get("pinned") == "yes"
    return press(
        request,
        lambda: actions.update_announcement(request.user, shown, pinned=pinned),
        then=shown.get_absolute_url(),
        done="It is pinned." if pinned else "It is no longer pinned. It stays in this list.",
        about=shown,
    )


@button_view
def delete(request: SignedIn, pk: int) -> HttpResponse:
    shown = _organised(request, pk)
    return press(
        request,
        lambda: actions.delete_announcement(request.user, shown),
        then=shown.get_absolute_url(),
        done="The announcement is deleted.",
        about=shown,
    )


def _organised(request: SignedIn, pk: int) -> Announcement:
    access.require_organiser(request.user, (shown := access.get_announcement(request.user, pk)).league)
    return shown
