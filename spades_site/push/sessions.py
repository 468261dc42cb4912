"""A browser's subscription lasts only while its user is signed in there."""

from importlib import import_module

from django.conf import settings
from django.contrib.auth import HASH_SESSION_KEY, SESSION_KEY
from django.http import HttpRequest, HttpResponse

from spades_site.accounts.models import User
from spades_site.middleware import Handler

from .models import PushSubscription


def is_signed_in(subscription: PushSubscription) -> bool:
    """A session can also end with no request: it expires, or the password is changed elsewhere."""
    if subscription.token_id or not subscription.user.is_active:
        return subscription.user.is_active
    session = import_module(settings.SESSION_ENGINE).SessionStore(subscription.session_key)
    return bool(session.get(HASH_SESSION_KEY) == subscription.user.get_session_auth_hash())


def follow_session(get_response: Handler) -> Handler:
    """When a session gets a new key, its subscription moves with it if the user is the same, and otherwise ends."""

    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        old, new = request.COOKIES.get(settings.SESSION_COOKIE_NAME), response.cookies.get(settings.SESSION_COOKIE_NAME)
        if old and old.isalnum() and new is not None and new.value != old:
            for subscription in PushSubscription.objects.filter(session_key=old):
                row = PushSubscription.objects.filter(pk=subscription.pk)
                if request.session.get(SESSION_KEY) == str(subscription.user_id):
                    row.update(session_key=new.value)
                else:
                    row.delete()
        return response

    return middleware


def subscriptions_of(user: User) -> list[PushSubscription]:
    return [each for each in user.push_subscriptions.all() if is_signed_in(each)]
