from django import template
from django.http import HttpRequest
from django.utils.http import urlencode

register = template.Library()


@register.filter
def come_back(request: HttpRequest) -> str:
    """The query that brings a visitor back to where they were, such as an invite, after signing in or up."""
    if request.path.startswith(("/accounts/", "/play/name/")):
        place = request.POST.get("next") or request.GET.get("next")
    else:
        place = request.get_full_path() if request.method == "GET" and request.path != "/" else None
    return "?" + urlencode({"next": place}) if place else ""
