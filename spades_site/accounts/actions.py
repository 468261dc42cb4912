import secrets

from allauth.account.adapter import get_adapter
from allauth.account.decorators import reauthentication_required
from allauth.account.forms import default_token_generator
from allauth.account.models import EmailAddress
from allauth.account.utils import user_pk_to_url_str
from django.core.exceptions import ValidationError
from django.db import transaction
from django.http import HttpRequest

from games.actions import recheck_watchers
from games.common.zones import zone_names
from leagues.actions import renew_calendar_link

from .models import Token, User


def create_token(user: User, name: str, read_only: bool = False) -> tuple[Token, str]:
    """The token, and its secret, which is not kept."""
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


@reauthentication_required  # type: ignore[untyped-decorator]
def require_recent_sign_in(request: HttpRequest) -> None:
    """Raises `ReauthenticationRequired`, on which allauth asks for the password and then sends the form again."""


@transaction.atomic
def update_profile(user: User, email: str, time_zone: str) -> None:
    email = email.lower()
    if time_zone and time_zone not in zone_names():
        raise ValidationError({"time_zone": "That is not a time zone. Give a name such as America/Chicago."})
    if email and User.objects.filter(email__iexact=email).exclude(pk=user.pk).exists():
        raise ValidationError({"email": "Another account uses this address."})
    if user.email and email != user.email:
        # Whoever sets the address can reset the password, so the old one must hear of it.
        get_adapter().send_mail("account/email/address_changed", user.email, {"user": user, "new_address": email})
    user.email, user.time_zone = email, time_zone
    user.save(update_fields=["email", "time_zone"])
    # allauth signs in and resets by its own list too, where a former address must not linger.
    EmailAddress.objects.filter(user=user).exclude(email=email).delete()


def delete_account(request: HttpRequest, user: User, password: str) -> None:
    """The other apps hear of it by `pre_delete`, as they do when an operator deletes one."""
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
