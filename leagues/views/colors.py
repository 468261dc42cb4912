"""A league's color as a stylesheet, since pages may hold no style of their own."""

from django.core.exceptions import ValidationError
from django.http import Http404, HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.views.decorators.cache import cache_control

from leagues import inputs
from leagues.drawings.colors import palette
from leagues.views.common import page

CACHE_SECONDS = 24 * 60 * 60


@page
@cache_control(public=True, max_age=CACHE_SECONDS)
def stylesheet(request: HttpRequest, code: str) -> HttpResponse:
    """It is named after the color, so it tells nothing of any league, and a change shows at once."""
    try:
        shades = palette(inputs.color(f"#{code}"))
    except ValidationError:
        raise Http404("There is no such color.") from None
    return HttpResponse(render_to_string("leagues/color.css.txt", shades._asdict()), content_type="text/css")
