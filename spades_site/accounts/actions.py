import secrets
import time

from allauth.account.adapter import get_adapter
from allauth.account.authentication import get_authentication_records
from allauth.account.forms import default_token_generator
from allauth.account.models import EmailAddress
from allauth.account.utils import user_pk_to_url_str
from allauth.core.exceptions import ReauthenticationRequired
from django.core.exceptions import ValidationError
from django.db import transaction
from django.http import HttpRequest

from games.actions import recheck_watchers, show_new_name
from games.common.text import one_line
from games.common.zones import zone_names
from leagues.actions import follow_display_name, renew_calendar_link

from .models import NAME_LIMIT, TOKENS_PER_USER, Token, User

RECENT_SIGN_IN_SECONDS = 5 * 60


@transaction.atomic
def create_token(user: User, name: str, read_only: bool = False) -> tuple[Token, str]:
    """The token, and its secret, which is not kept."""
    User.objects.select_for_update(no_key=True).get(pk=user.pk)
    if user.tokens.count() >= TOKENS_PER_USER:
        raise ValidationError(f"You can have at most {TOKENS_PER_USER} tokens. Revoke one that you no longer use.")
    secret = "spl_" + secrets.token_urlsafe(32)
    return user.tokens.create(name=name, digest=Token.digest_of(secret), read_only=read_only), secret


def revoke_token(token: Token) -> None:
    token.delete()
    recheck_watchers(token.user)


def end_other_access(user: User) -> None:
    """After a password is reset, since whoever knew the old one may have made tokens or copied the calendar's link."""
    user.tokens.all().delete()
    renew_calendar_link(user)
    recheck_watchers(user)


def require_recent_sign_in(request: HttpRequest) -> None:
    """Raises `ReauthenticationRequired`, on which allauth asks for the password and then sends the form again."""
    # allauth's own check would ask again right after a sign-in.
    records = get_authentication_records(request, request.user)
    times = [record["at"] for record in records if record["method"] == "password"]
    if time.time() - max(times, default=0) >= RECENT_SIGN_IN_SECONDS:
        raise ReauthenticationRequired


def checked_name(name: str, *, required: bool) -> str:
    if not (name := one_line(name, "name", most=NAME_LIMIT)) and required:
        raise ValidationError({"name": "Type a name for the other players to see."})
    return name


@transaction.atomic
def rename(user: User, name: str) -> None:
    """With no display name, an account goes by its username."""
    if (name := checked_name(name, required=user.is_guest)) != user.display_name:
        user.display_name = name
        user.save(update_fields=["display_name"])
        show_new_name(user)


def update_profile(user: User, email: str, time_zone: str, name: str | None = None) -> None:
    # An address from release 0.1.0 keeps its capitals if another account has it in lowercase.
    email = user.email if email.lower() == user.email.lower() else email.lower()
    if time_zone and time_zone not in zone_names():
        raise ValidationError({"time_zone": "That is not a time zone. Give a name such as America/Chicago."})
    if email and User.objects.filter(email=email).exclude(pk=user.pk).exists():
        raise ValidationError({"email": "Another account uses this address."})
    former = user.name
    with transaction.atomic():
        if name is not None:
            rename(user, name)
        if user.email and email != user.email:
            # Whoever sets the address can reset the password, so the old one must hear of it.
            get_adapter().send_mail("account/email/address_changed", user.email, {"user": user, "new_address": email})
        user.email, user.time_zone = email, time_zone
        user.save(update_fields=["email", "time_zone"])
        # allauth signs in and resets by its own list too, where a former address must not linger.
        EmailAddress.objects.filter(user=user).exclude(email=email).delete()
    if user.name != former:
        # Outside the transaction, so that each league is locked by itself, and briefly.
        follow_display_name(user, former)


def delete_account(request: HttpRequest, user: User, password: str) -> None:
    """The other apps hear of it by `pre_delete`, as they do when an operator deletes one."""
    if not user.is_guest:
        require_password(request, user, password)
    user.delete()


def require_password(request: HttpRequest, user: User, password: str) -> None:
    try:
        # By way of allauth, so that its limit on guessing applies.
        confirmed = get_adapter().authenticate(request, username=user.username, password=password) == user
    except ValidationError as error:
        raise ValidationError({"password": error.messages}) from None
    if not confirmed:
        raise ValidationError({"password": "That is not your password."})


def reset_link(user: User) -> str:
    """A link that sets a new password, for the operator to hand over where there is no mail server."""
    key = f"{user_pk_to_url_str(user)}-{default_token_generator.make_token(user)}"
    return str(get_adapter().get_reset_password_from_key_url(key))
