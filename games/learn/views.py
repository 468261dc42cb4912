from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from .examples import EXAMPLES


@require_safe
def index(request: HttpRequest) -> HttpResponse:
    return render(request, "learn/index.html", EXAMPLES)
