from typing import cast

from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from games.review.losses import LATEST_GAMES
from spades_site.accounts.models import User

from .gathering import career_of
from .graphs import losses_graphs, rating_graph, trend_graph


@login_required
@require_safe
def my_record(request: HttpRequest) -> HttpResponse:
    career = career_of(cast("User", request.user))
    trend = career.results.trend
    context = {
        "career": career,
        "trend": trend,
        "trend_graph": trend_graph(trend) if trend else None,
        "losses_graphs": losses_graphs(career.losses.games) if len(career.losses.games) > 1 else None,
        "games_charted": LATEST_GAMES,
        "leagues": [(league, rating_graph(league.history)) for league in career.leagues],
    }
    return render(request, "career/record.html", context)
