from typing import cast

from django.contrib.auth.decorators import login_required
from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from games.access import get_game
from games.common.users import User

from .cases import people_at
from .forms import ReportForm
from .reports import send_report


@login_required
@require_http_methods(["GET", "POST"])
@never_cache
def report(request: HttpRequest, game_id: str) -> HttpResponse:
    """The table shows this page's form in a dialog, so that nobody has to leave a game to send one."""
    user = cast("User", request.user)
    people = people_at(game := get_game(user, game_id), user)
    form = ReportForm(request.POST if request.method == "POST" else None, people)
    if form.is_valid():
        try:
            send_report(user, game, **form.cleaned_data)
        except ValidationError as error:
            form.add_error(None, error)
        else:
            return redirect(f"{request.path}?sent")
    sent = game.reports.filter(reporter=user).first() if "sent" in request.GET and not form.is_bound else None
    return render(request, "conduct/report.html", {"game": game, "form": form, "people": people, "sent": sent})
