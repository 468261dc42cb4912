from django.conf import settings
from django.contrib.auth import get_user_model
from django.test import Client
from django.utils import timezone
from rest_framework.test import APIClient

PASSWORD = "follow suit 13"


def make_user(name, **fields):
    return get_user_model().objects.create_user(name, f"{name}@example.com", PASSWORD, **fields)


def make_guest(name):
    users = get_user_model().objects
    return users.create_user(f"guest-{users.count()}", display_name=name, is_guest=True, last_login=timezone.now())


def token_for(user, read_only=False):
    from spades_site.accounts.actions import create_token

    return create_token(user, "test", read_only)[1]


def api_for(user=None, read_only=False):
    client = APIClient()
    if user:
        client.credentials(HTTP_AUTHORIZATION=f"Bearer {token_for(user, read_only)}")
    return client


def client_for(user=None):
    client = Client()
    if user:
        client.force_login(user)
    return client


def session_for(user):
    return client_for(user).cookies[settings.SESSION_COOKIE_NAME].value
