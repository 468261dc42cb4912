from collections.abc import Callable
from functools import wraps
from typing import Concatenate, ParamSpec

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render

P = ParamSpec("P")
View = Callable[Concatenate[HttpRequest, P], HttpResponse]


def explain_missing(view: View[P]) -> View[P]:
    """Links to pads outlive them, on paper and in chats, so a dead one says why and offers a new pad."""

    @wraps(view)
    def explained(request: HttpRequest, /, *args: P.args, **kwargs: P.kwargs) -> HttpResponse:
        try:
            return view(request, *args, **kwargs)
        except Http404 as error:
            return render(request, "pads/missing.html", {"cause": str(error)}, status=404)

    return explained
