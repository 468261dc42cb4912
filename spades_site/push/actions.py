from django.core.exceptions import ValidationError
from django.db import transaction

from games.common.text import one_line
from spades_site.accounts.models import NAME_LIMIT, Token, User

from . import keys
from .models import PushSubscription
from .services import is_known_service

SUBSCRIPTIONS_PER_USER = 10
UNKNOWN_SERVICE = "Notifications go only to the push services of Apple, Google, Microsoft and Mozilla, by https."


@transaction.atomic
def subscribe(user: User, access: Token | str, name: str, endpoint: str, p256dh: str, auth: str) -> PushSubscription:
    """`access` is the token or the session key that it lasts as long as. Past the limit, the oldest makes way."""
    if not is_known_service(endpoint):
        raise ValidationError({"endpoint": UNKNOWN_SERVICE})
    if not keys.is_browser_key(p256dh):
        raise ValidationError({"keys": "`p256dh` must be an uncompressed P-256 public key, in base64url."})
    if not keys.is_auth_secret(auth):
        raise ValidationError({"keys": "`auth` must be 16 bytes, in base64url."})
    name = one_line(name, "name", most=NAME_LIMIT) or "A browser"
    User.objects.select_for_update(no_key=True).get(pk=user.pk)
    token, session_key = (access, "") if isinstance(access, Token) else (None, access)
    # A browser has one subscription, and whatever waits for its last user is not for this one.
    PushSubscription.objects.filter(endpoint=endpoint).exclude(user=user).delete()
    if session_key:
        user.push_subscriptions.filter(session_key=session_key).exclude(endpoint=endpoint).delete()
    fields = {"user": user, "token": token, "session_key": session_key, "name": name, "p256dh": p256dh, "auth": auth}
    subscription, _ = PushSubscription.objects.update_or_create(fields, endpoint=endpoint)
    oldest = list(user.push_subscriptions.values_list("pk", flat=True)[SUBSCRIPTIONS_PER_USER:])
    PushSubscription.objects.filter(pk__in=oldest).delete()
    return subscription


def unsubscribe(subscription: PushSubscription) -> None:
    subscription.delete()
