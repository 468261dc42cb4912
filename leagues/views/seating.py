"""The page on which each person in a mixer finds their table and partner."""

from typing import Any

import segno
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache

from games.common.links import absolute
from leagues import access
from leagues.formats.standings import standings
from leagues.models import Member, Season
from leagues.queries.editions import digest
from leagues.queries.matches import current_round
from leagues.queries.seating import seatings
from leagues.views.common import in_season, page


@page
@never_cache
def find_table(request: HttpRequest, pk: int) -> HttpResponse:
    season = access.get_season(request.user, pk)
    if season.is_open or not season.is_by_person:
        return redirect("leagues:schedule", pk)
    context = in_season(request, season)
    return _render(request, "leagues/seating.html", season, context["me"], context)


@page
@never_cache
def find_table_in_hall(request: HttpRequest, pk: int, secret: str) -> HttpResponse:
    """Where the projector's code leads. Its secret shows a private league's guests what the wall does, and no more."""
    season = access.get_hall_season(pk, secret)
    me = access.membership(request.user, season.league)
    if (me or season.league.is_public) and not season.is_open:
        return redirect("leagues:seating", pk)
    return _render(request, "leagues/seating_in_hall.html", season, me, {"is_outsider": True})


def hall_code(season: Season) -> str:
    """A QR code, as an image's address."""
    return segno.make_qr(absolute(access.hall_path(season)), error="l", mask=2).svg_data_uri(
        omitsize=True, light="white"
    )


def _render(
    request: HttpRequest, name: str, season: Season, me: Member | None, context: dict[str, Any]
) -> HttpResponse:
    """The reader is whoever's name was tapped, or else the member who is signed in. Polling gets only the list."""
    round_ = current_round(season)
    everyone, asked = seatings(round_) if round_ else [], request.GET.get("player") or str(me and me.pk)
    chosen = next((each for each in everyone if str(each.member.pk) == asked), None)
    version = digest(season.version, [each.match and each.match.revision for each in everyone])
    if request.GET.get("unless") == version:
        return HttpResponse(status=204)
    entry = chosen and season.players.filter(member=chosen.member).values_list("team", flat=True).last()
    context |= {
        "mixer": season,
        "shown_round": round_,
        "rounds": season.calendar.count(),
        "seatings": everyone,
        "chosen": chosen,
        "row": next((row for row in standings(season)[1] if row.team == entry and row.played), None),
        "version": version,
    }
    return render(request, "leagues/_seating.html" if "unless" in request.GET else name, context)
