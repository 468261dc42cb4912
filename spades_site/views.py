from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from games.queries.listing import own_games

from . import health


@require_safe
@never_cache
def home(request: HttpRequest) -> HttpResponse:
    if not request.user.is_authenticated:
        return render(request, "site/welcome.html")
    return render(
        request, "site/guest_home.html" if request.user.is_guest else "site/home.html", own_games(request.user)
    )


@require_safe
@never_cache
def healthz(request: HttpRequest) -> HttpResponse:
    trouble = health.trouble()
    return HttpResponse(f"{trouble or 'ok'}\n", status=503 if trouble else 200, content_type="text/plain")
