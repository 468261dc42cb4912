"""Following a season."""

from typing import Any

from csp.decorators import csp_replace
from django.contrib.auth.models import AnonymousUser
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone
from django.utils.html import escape
from django.views.decorators.clickjacking import xframe_options_exempt

from games.common.links import absolute
from leagues import access, actions
from leagues.competition.averages import ORDERS
from leagues.competition.tiebreaks import TIEBREAKS
from leagues.drawings.bracket import drawn_brackets
from leagues.formats import format_of
from leagues.formats.columns import points_in_words
from leagues.formats.schedule import ScheduledRound, by_round
from leagues.models import Round, Season
from leagues.pictures import picture_count
from leagues.queries.matches import current_round
from leagues.queries.next_round import next_round
from leagues.spreadsheets.exports import EXPORTS, export_response
from leagues.views.common import in_season, of_season, page
from leagues.views.schedule import is_large, listed_rounds

MOST_TEAMS_ON_A_PROGRESS_PAGE = 64
framed_anywhere = csp_replace({"frame-ancestors": ["*"]})


@page
def season(request: HttpRequest, pk: int) -> HttpResponse:
    shown = access.get_season(request.user, pk)
    if shown.canceled_at or (shown.is_open and shown.check_in_minutes):
        return redirect("leagues:check-in", pk)
    if shown.is_open or not format_of(shown).has_standings:
        return redirect("leagues:teams" if shown.is_open else "leagues:bracket", pk)
    measures = ORDERS[shown.rank_by] if shown.is_by_person else [TIEBREAKS[key] for key in shown.tiebreaks]
    order = [each.label.lower() for each in measures]
    return render(
        request,
        "leagues/standings.html",
        in_season(request, shown) | {"order": order, "points": points_in_words(shown)},
    )


@page
def round_page(request: HttpRequest, pk: int, number: int) -> HttpResponse:
    round_ = access.get_round(request.user, pk, number)
    shown, current = round_.season, current_round(round_.season)
    context = _round(shown, round_) | {"calendar": shown.calendar.all(), "current": current}
    context["to_play"] = any(match.is_unplayed for match in context["matches"])
    return render(request, "leagues/round.html", in_season(request, shown) | context)


@page
def bracket(request: HttpRequest, pk: int) -> HttpResponse:
    shown = access.get_season(request.user, pk)
    return render(request, "leagues/bracket.html", in_season(request, shown) | {"brackets": drawn_brackets(shown)})


@page
def progress(request: HttpRequest, pk: int) -> HttpResponse:
    """Every division, or in a large season one at a time, beginning with the reader's own."""
    shown = access.get_season(request.user, pk)
    context = in_season(request, shown)
    levels = list(shown.levels)
    if shown.divisions > 1 and shown.teams.entered().count() > MOST_TEAMS_ON_A_PROGRESS_PAGE:
        asked = [level for level in levels if str(level) == request.GET.get("division")]
        own = shown.teams.filter(pk__in=context["my_teams"], division__in=levels).values_list("division", flat=True)
        levels = asked or [own.first() or 1]
    return render(request, "leagues/progress.html", context | {"levels": levels})


@page
def share(request: HttpRequest, pk: int) -> HttpResponse:
    shown = access.get_season(request.user, pk)
    if shown.league.is_public or not request.user.is_authenticated:
        feed = reverse("api-season-calendar", args=[pk])
    else:
        feed = reverse("leagues:season-calendar", args=[actions.subscription_of(request.user).calendar_token, pk])
    snippets = {part: _snippet(shown, part) for part in ("standings", "schedule")}
    pictures = range(1, picture_count(shown) + 1)
    context = {"feed": absolute(feed), "exports": EXPORTS, "snippets": snippets, "pictures": pictures}
    return render(request, "leagues/share.html", in_season(request, shown) | context)


@page
def export(request: HttpRequest, pk: int, table: str, extension: str) -> HttpResponse:
    shown = access.get_season(request.user, pk)
    return export_response(request, shown, table, extension, is_readable=request.GET.get("readable") == "1")


@page
@xframe_options_exempt
@framed_anywhere  # type: ignore[arg-type]
def embed(request: HttpRequest, pk: int, part: str) -> HttpResponse:
    """Another site may frame this, so it is the same for everyone and has nothing to press."""
    shown = access.get_season(AnonymousUser(), pk)
    context = _schedule(shown) if part == "schedule" else {"brackets": drawn_brackets(shown)}
    with timezone.override(shown.league.zone):
        return render(request, "leagues/embed.html", {**of_season(shown), "part": part, **context})


def _snippet(shown: Season, part: str) -> str:
    source = absolute(reverse(f"leagues:embed-{part}", args=[shown.pk]))
    return f'<iframe src="{source}" title="{escape(shown.name)}: {part}" width="100%" height="480"></iframe>'


def _round(shown: Season, round_: Round) -> dict[str, Any]:
    return next(iter(by_round(shown, round_.matches.all())), ScheduledRound(round_, [], []))._asdict()


def _schedule(shown: Season) -> dict[str, Any]:
    """Every round, or in a large season only the next."""
    return {"rounds": listed_rounds(shown, next_round(shown), abridged=is_large(shown))}
