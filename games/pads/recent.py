"""The pads that this browser has kept, so that a closed tab loses nothing."""

from django.http import HttpRequest

from .access import OpenPad
from .models import Pad

SESSION_KEY = "pads"
REMEMBERED = 10


def remember(request: HttpRequest, pad: Pad) -> None:
    keys = request.session.get(SESSION_KEY, [])
    if pad.key not in keys:
        request.session[SESSION_KEY] = [pad.key, *keys][:REMEMBERED]


def is_remembered(request: HttpRequest, pad: Pad) -> bool:
    return pad.key in request.session.get(SESSION_KEY, [])


def remembered(request: HttpRequest) -> list[OpenPad]:
    pads = Pad.objects.filter(key__in=request.session.get(SESSION_KEY, [])).order_by("-updated_at")
    return [OpenPad(pad, pad.key) for pad in pads]
