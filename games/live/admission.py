"""Who may open a socket to a game, and who may keep it."""

from collections.abc import Mapping
from typing import Any

from django.conf import settings
from django.core.exceptions import PermissionDenied
from django.http import Http404
from django.utils.module_loading import import_string

from games.access import as_seen_by, get_table
from games.common.addresses import visitor_address
from games.common.users import Identity
from games.models import Game

from .viewer import Viewer

ANONYMOUS_SOCKETS_PER_ADDRESS = 1000
"""On each server. A hall of watchers can share one address."""


def admit(scope: Mapping[str, Any]) -> tuple[Identity, Game]:
    """Raises `PermissionDenied` with the reason."""
    identity: Identity = import_string(settings.GAMES_SOCKET_IDENTITY)(scope)
    try:
        game = get_table(identity.user, scope["url_route"]["kwargs"]["game_id"])
    except Http404 as error:
        raise PermissionDenied(str(error)) from None
    return identity._replace(user=as_seen_by(game, identity.user)), game


def address_of(scope: Mapping[str, Any]) -> str:
    forwarded = b",".join(value for name, value in scope["headers"] if name == b"x-forwarded-for")
    return visitor_address((scope.get("client") or [""])[0], forwarded.decode("latin-1"))


def still_admitted(viewer: Viewer) -> bool:
    try:
        return admit(viewer.scope)[0].user.pk == viewer.user
    except PermissionDenied:
        return False
