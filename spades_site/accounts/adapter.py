from typing import Any

from allauth.account.adapter import DefaultAccountAdapter
from django.contrib.auth.base_user import AbstractBaseUser
from django.http import HttpRequest
from django.urls import reverse

from games.actions import recheck_watchers
from games.common.links import absolute

from .models import User
from .zones import browser_zone


class AccountAdapter(DefaultAccountAdapter):  # type: ignore[misc]
    def new_user(self, request: HttpRequest) -> AbstractBaseUser:
        return User(time_zone=browser_zone(request))

    def get_reset_password_from_key_url(self, key: str) -> str:
        user_id, _, token = key.partition("-")
        return absolute(reverse("account_reset_password_from_key", kwargs={"uidb36": user_id, "key": token}))

    def logout(self, request: HttpRequest) -> None:
        user = request.user
        super().logout(request)
        if user.is_authenticated:
            recheck_watchers(user)

    def set_password(self, user: User, password: str) -> None:
        super().set_password(user, password)
        recheck_watchers(user)

    def add_message(self, request: HttpRequest, level: int, message_template: str = "", *args: Any, **kw: Any) -> None:
        # The header already shows who is signed in.
        if not message_template.endswith("logged_in.txt"):
            super().add_message(request, level, message_template, *args, **kw)
