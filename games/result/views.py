from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from games.access import get_table
from games.review.race import score_race

from .facts import result_of


@require_safe
@never_cache
def result_parts(request: HttpRequest, game_id: str) -> HttpResponse:
    """The parts of the table's last panel that the socket does not carry."""
    result = result_of(get_table(request.user, game_id), request.user)
    if result.game.practice_of_id:
        return render(request, "practice/parts.html", {"comparison": result.practice})
    race = score_race(result.sheet) if result.sheet.lines else None
    return render(request, "result/parts.html", {"race": race, "aftermath": result.aftermath})
