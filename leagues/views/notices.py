"""A user's notices, mail choices and calendar feeds."""

from collections.abc import Callable
from functools import partial

from django.contrib.auth.decorators import login_required
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_http_methods

from games.common.links import absolute
from games.common.stale import Seen
from leagues import access, actions
from leagues.calendars import player_calendar, season_calendar
from leagues.events.plain_names import muted_at
from leagues.events.unsubscribing import read_address_link, read_unsubscribe_link
from leagues.forms.leagues import MailForm
from leagues.models import Notice, Subscription
from leagues.queries.matches import matches_of
from leagues.views.common import SignedIn, button_view, form_page, form_view, page, posted, press

PER_PAGE = 30


@page
@login_required
def notices(request: SignedIn) -> HttpResponse:
    mine = Notice.objects.filter(user=request.user).select_related("event", "league")
    shown = Paginator(mine, PER_PAGE).get_page(request.GET.get("page"))
    actions.mark_notices_read(request.user, [notice.pk for notice in shown])
    return render(request, "leagues/notices.html", {"page": shown})


@form_view
def settings(request: SignedIn) -> HttpResponse:
    muted = actions.subscription_of(request.user).muted
    form = MailForm(posted(request), initial={"wanted": [kind for kind in Notice.Kind.values if kind not in muted]})

    wanted = [label for kind, label in Notice.Kind.choices if kind not in muted]
    shown = Seen({"Email me about": "; ".join(wanted) or "Nothing"})

    def act() -> str:
        shown.require_unchanged(request)
        actions.mute_mail(request.user, form.muted())
        return reverse("leagues:notices")

    intro = "Every notice appears on the site, whatever you choose here."
    return form_page(
        request, form, act, back=None, done="Saved.", title="League email", intro=intro, button="Save", seen=shown
    )


@csrf_exempt
@require_http_methods(["GET", "HEAD", "POST"])
def unsubscribe(request: HttpRequest, pk: int, token: str) -> HttpResponse:
    """A mail program posts here with no cookie, and follows no redirect (RFC 8058). Scanners get, which only asks."""
    user, topic = read_unsubscribe_link(pk, token)
    muted = set(Subscription.objects.filter(user=user).values_list("muted", flat=True).first() or ())
    return _unsubscribe_page(request, topic, muted, partial(actions.mute_mail, user), has_account=True)


@csrf_exempt
@require_http_methods(["GET", "HEAD", "POST"])
def unsubscribe_address(request: HttpRequest, token: str) -> HttpResponse:
    digest, topic = read_address_link(token)
    muted = set(muted_at([digest]).get(digest, ()))
    return _unsubscribe_page(request, topic, muted, partial(actions.mute_address, digest), has_account=False)


def _unsubscribe_page(
    request: HttpRequest, topic: Notice.Kind, muted: set[str], mute: Callable[[set[str]], object], *, has_account: bool
) -> HttpResponse:
    resumed = [kind for kind in Notice.Kind if kind in request.POST.get("resume", "").split()]
    unmuted = [kind for kind in Notice.Kind if kind not in muted]
    topics = resumed or (unmuted if "all" in request.POST else None) or [topic]
    if request.method == "POST":
        muted = muted.difference(topics) if resumed else muted.union(topics)
        mute(muted)
    context = {
        "has_account": has_account,
        "everything": len(topics) > 1 and not has_account,
        "topics": topics,
        "resumed": bool(resumed),
        "stopped": not resumed and muted.issuperset(topics),
        "gets_other_mail": not muted.issuperset(set(Notice.Kind) - {topic}),
    }
    return render(request, "leagues/unsubscribe.html", context)


@page
@login_required
def my_matches(request: SignedIn) -> HttpResponse:
    mine = matches_of(request.user).for_listing().select_related("season__league")
    past = Paginator(mine.filter(status__in=mine.model.DECIDED).reverse(), PER_PAGE).get_page(request.GET.get("page"))
    feed = absolute(actions.subscription_of(request.user).calendar_path)
    return render(request, "leagues/my_matches.html", {"coming": mine.undecided(), "page": past, "feed": feed})


@button_view
def renew_calendar(request: SignedIn) -> HttpResponse:
    done = "Your calendar has a new address. The old one no longer works."
    return press(request, lambda: actions.renew_calendar_link(request.user), then="leagues:my-matches", done=done)


@page
def calendar(request: HttpRequest, token: str, pk: int | None = None) -> HttpResponse:
    """Calendar programs cannot sign in, so the address stands for its owner."""
    user = access.get_subscriber(token)
    return player_calendar(request, user) if pk is None else season_calendar(request, access.get_season(user, pk))
