"""Who is on a socket."""

from collections.abc import Mapping
from importlib import import_module
from typing import Any
from urllib.parse import urlsplit

from django.conf import settings
from django.contrib.auth import get_user
from django.contrib.auth.models import AnonymousUser
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, parse_cookie
from django.http.request import split_domain_port, validate_host

from games.common.users import Identity, is_guest

from .authentication import UNKNOWN_TOKEN, bearer_secret, find_token


def identify(scope: Mapping[str, Any]) -> Identity:
    headers = {name.decode("latin-1"): value.decode("latin-1") for name, value in scope["headers"]}
    secret = bearer_secret(headers.get("authorization", ""))
    if secret is not None:
        token = find_token(secret)
        if token is None:
            raise PermissionDenied(UNKNOWN_TOKEN)
        return Identity(token.user, read_only=token.read_only)

    session_key = parse_cookie(headers.get("cookie", "")).get(settings.SESSION_COOKIE_NAME)
    origin = headers.get("origin", "")
    # Any page can make a browser send our cookie; only the Origin says which page did.
    if (session_key or origin) and not _is_own_origin(origin, headers.get("host", "")):
        raise PermissionDenied("A socket from another origin needs a bearer token.")
    request = HttpRequest()
    request.session = import_module(settings.SESSION_ENGINE).SessionStore(session_key)
    user = get_user(request)
    return Identity(AnonymousUser() if is_guest(user) and not settings.GUESTS else user)


def _is_own_origin(origin: str, host: str) -> bool:
    if origin and origin == settings.BASE_URL:
        return True
    scheme = urlsplit(settings.BASE_URL).scheme or "http"
    return origin == f"{scheme}://{host}" and validate_host(split_domain_port(host)[0], settings.ALLOWED_HOSTS)
