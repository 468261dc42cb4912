"""A match's pad is kept by its players, its organizers, and whoever holds the secret on its printed sheet."""

from django.core.exceptions import PermissionDenied
from django.http import Http404
from django.urls import reverse
from django.utils.crypto import constant_time_compare, salted_hmac

from games.common.users import Visitor
from leagues import access
from leagues.models import Match

SECRET_LENGTH = 20


def secret_of(match_id: int) -> str:
    """Derived rather than stored, so that printing writes nothing."""
    return salted_hmac("leagues.match_pads", str(match_id), algorithm="sha256").hexdigest()[:SECRET_LENGTH]


def pad_path(match: Match) -> str:
    return reverse("sheets:open", args=[match.pk, secret_of(match.pk)])


def kept_match(user: Visitor, pk: int, secret: str = "") -> Match:
    """The match whose pad this visitor may keep. The secret reaches into a private league too."""
    if not secret:
        match = access.get_match(user, pk)
        if not user.is_authenticated:
            raise PermissionDenied("Sign in, or give the secret from the match's sheet.")
        access.require_player_or_organiser(user, match)
        return match
    found = Match.objects.in_full().filter(pk=pk).first() if constant_time_compare(secret, secret_of(pk)) else None
    if found is None:
        raise Http404("The link is mistyped, or its match has been paired again. Ask an organizer for a new sheet.")
    return found
