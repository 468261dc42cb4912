from typing import Any

from allauth.account.adapter import DefaultAccountAdapter
from django.contrib.auth.base_user import AbstractBaseUser
from django.core.mail import EmailMessage
from django.http import HttpRequest
from django.urls import reverse

from games.actions import leave_waiting_tables, recheck_watchers
from games.common.links import absolute
from games.common.text import looks

from .guests.actions import user_to_sign_up
from .hashing import BusyError
from .models import User


class AccountAdapter(DefaultAccountAdapter):  # type: ignore[misc]
    def new_user(self, request: HttpRequest) -> AbstractBaseUser:
        return user_to_sign_up(request)

    def authenticate(self, request: HttpRequest, **credentials: Any) -> Any:
        # allauth tries a username as an address too. Given both, it would hash a wrong password twice.
        try:
            return super().authenticate(request, username=_login(credentials), password=credentials["password"])
        except BusyError:
            self._rollback_login_failed_rl_usage()
            raise

    def _get_login_attempts_cache_key(self, request: HttpRequest, **credentials: Any) -> str:
        """Wrong passwords count against the account. allauth's own key has the `Host` header, which a guesser picks."""
        user = User.objects.find(login := _login(credentials))
        return f"account:{user.pk}" if user else f"unknown:{looks(login)}"

    def render_mail(self, *args: Any, **kwargs: Any) -> EmailMessage:
        """Someone is waiting for a reset link, or must hear at once that their address was changed."""
        mail: EmailMessage = super().render_mail(*args, **kwargs)
        mail.extra_headers["Priority"] = "urgent"
        return mail

    def get_reset_password_from_key_url(self, key: str) -> str:
        user_id, _, token = key.partition("-")
        return absolute(reverse("account_reset_password_from_key", kwargs={"uidb36": user_id, "key": token}))

    def logout(self, request: HttpRequest) -> None:
        user = request.user
        super().logout(request)
        if user.is_authenticated:
            recheck_watchers(user)
            if user.is_guest:
                # They cannot come back, so nobody should wait for them.
                leave_waiting_tables(user)

    def set_password(self, user: User, password: str) -> None:
        super().set_password(user, password)
        recheck_watchers(user)

    def add_message(self, request: HttpRequest, level: int, message_template: str = "", *args: Any, **kw: Any) -> None:
        # The header already shows who is signed in.
        if not message_template.endswith("logged_in.txt"):
            super().add_message(request, level, message_template, *args, **kw)


def _login(credentials: dict[str, Any]) -> str:
    return str(credentials.get("username") or credentials["email"])
