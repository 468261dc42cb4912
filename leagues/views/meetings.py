"""Two members' games with and against each other."""

from typing import Any

from django.contrib.auth.decorators import login_required
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from leagues import access
from leagues.queries import meetings
from leagues.queries.evidence import FEW_GAMES, evidence_on
from leagues.queries.players import ratings
from leagues.views.common import SignedIn, in_league, page

PER_PAGE = 20


@page
def head_to_head(request: HttpRequest, pk: int, other: int) -> HttpResponse:
    pairing = meetings.head_to_head(*access.get_pair(request.user, pk, other))
    rated = ratings(pairing.member.league)
    sides = [(member, rated.get(member.pk)) for member in (pairing.member, pairing.other)]
    return render(request, "leagues/head_to_head.html", _context(request, pairing) | {"sides": sides})


@page
@login_required
def evidence(request: SignedIn, pk: int, other: int) -> HttpResponse:
    one, another = access.get_pair(request.user, pk, other)
    access.require_organiser(request.user, one.league)
    found = evidence_on(one, another)
    context = _context(request, found.pairing)
    return render(request, "leagues/evidence.html", context | {"evidence": found, "few_games": FEW_GAMES})


def _context(request: HttpRequest, pairing: meetings.Pairing) -> dict[str, Any]:
    shown = Paginator(pairing.games, PER_PAGE).get_page(request.GET.get("page"))
    games = meetings.with_people(list(shown))
    return in_league(request, pairing.member.league) | {"pairing": pairing, "page": shown, "games": games}
