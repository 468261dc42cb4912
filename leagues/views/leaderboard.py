from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.http import urlencode

from leagues import access
from leagues.competition import placing_points
from leagues.forms.series import PeriodForm
from leagues.leaderboard import Period, counted_seasons, leaderboard, opening_period, usual_periods
from leagues.views.common import in_league, page

PER_PAGE = 50
BRACKET_OF_FOUR = dict(enumerate((1, 1, 2, 2, 3, 3, 3, 3)))
"""Each player's place, for the page's example."""


@page
def show(request: HttpRequest, slug: str) -> HttpResponse:
    league = access.get_league(request.user, slug)
    period, usual = opening_period(league)[1], usual_periods(league)
    form = PeriodForm(request.GET if {"from", "to"} & request.GET.keys() else None, period)
    if form.is_valid():
        period = form.period
    context, rows = in_league(request, league), leaderboard(league, period)
    shown = Paginator(rows, PER_PAGE).get_page(request.GET.get("page"))
    mine = next((row for row in rows if row.member == context["me"]), None)
    example = placing_points.placing_points(BRACKET_OF_FOUR)
    context |= {
        "page": shown,
        "mine": mine,
        "form": form,
        "period": period,
        "periods": [(name, _query(each), each == period) for name, each in usual.items()],
        "is_usual": period in usual.values(),
        "counted": counted_seasons(league, period).count(),
        "points": placing_points,
        "example": sorted(set(example.values()), reverse=True),
    }
    return render(request, "leagues/club/leaderboard.html", context)


def _query(period: Period) -> str:
    return urlencode({"from": str(period.first or ""), "to": str(period.last or "")})
