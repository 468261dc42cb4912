"""The site's users, as far as a reusable app may know them."""

from typing import TYPE_CHECKING, NamedTuple

from django.contrib.auth.base_user import AbstractBaseUser
from django.contrib.auth.models import AnonymousUser

if TYPE_CHECKING:
    # The stubs resolve this to the model that AUTH_USER_MODEL names.
    from django.contrib.auth.models import _User as User
else:
    User = AbstractBaseUser

Visitor = User | AnonymousUser

GUEST_MARK = " (guest)"
OPERATOR_RIGHT = "conduct.change_report"
"""Whoever has it reads the site's reports, and can mute and suspend."""

__all__ = ["GUEST_MARK", "OPERATOR_RIGHT", "Identity", "User", "Visitor", "is_guest"]


def is_guest(user: Visitor | None) -> bool:
    return user is not None and user.is_authenticated and user.is_guest


class Identity(NamedTuple):
    """Who is on a socket. `GAMES_SOCKET_IDENTITY` names the function that finds it from the ASGI scope."""

    user: Visitor
    read_only: bool = False
