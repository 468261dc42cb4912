from typing import Any

from allauth.core.exceptions import ReauthenticationRequired
from drf_spectacular.types import OpenApiTypes
from rest_framework import serializers
from rest_framework.exceptions import PermissionDenied
from rest_framework.permissions import IsAuthenticated
from rest_framework.request import Request
from rest_framework.response import Response

from games.common.api import Resource, command, reading, takes
from spades_site.accounts import actions, exports
from spades_site.accounts.guests.gate import NEEDS_AN_ACCOUNT
from spades_site.accounts.models import NAME_LIMIT


class AccountSerializer(serializers.Serializer[Any]):
    username = serializers.CharField(read_only=True)
    name = serializers.CharField(
        required=False, allow_blank=True, max_length=NAME_LIMIT, help_text="What others see. Empty is the username."
    )
    guest = serializers.BooleanField(source="is_guest", read_only=True)
    email = serializers.EmailField(required=False, max_length=254, help_text="Changing it needs a session.")
    time_zone = serializers.CharField(required=False, allow_blank=True, help_text="Empty follows the browser.")
    password = serializers.CharField(
        required=False,
        write_only=True,
        trim_whitespace=False,
        help_text="Needed to change `email`, unless you signed in during the last five minutes.",
    )


class PasswordSerializer(serializers.Serializer[Any]):
    password = serializers.CharField(trim_whitespace=False, required=False, help_text="A guest has none to give.")


class Account(Resource):
    permission_classes = [IsAuthenticated]

    @reading(AccountSerializer, detail=False)
    def account(self, request: Request) -> Response:
        """Who you are."""
        return self.answer(AccountSerializer, self.user)

    @takes(AccountSerializer, AccountSerializer)
    @account.mapping.post
    def change(self, request: Request) -> Response:
        """Change your name, time zone or email address."""
        fields = {"email": self.user.email, "time_zone": self.user.time_zone} | self.given(AccountSerializer)
        password = fields.pop("password", None)
        if fields["email"].lower() != self.user.email.lower():
            self._require_owner(request, password)
        actions.update_profile(self.user, **fields)
        return self.answer(AccountSerializer, self.user)

    @reading(OpenApiTypes.OBJECT, detail=False, url_path="account/data", url_name="account-data")
    def data(self, request: Request) -> Response:
        """Everything that the site keeps about you. It is for reading, and its shape may change."""
        return Response(exports.user_data(self.user))

    @command(PasswordSerializer, AccountSerializer, detail=False, url_path="account/delete", url_name="account-delete")
    def close(self, request: Request) -> Response:
        """Delete your account for good. Results stay, without your name."""
        answer = self.answer(AccountSerializer, self.user)
        password = self.given(PasswordSerializer).get("password", "")
        if not (password or self.user.is_guest):
            raise serializers.ValidationError({"password": "This field is required."})
        actions.delete_account(request._request, self.user, password)
        return answer

    def _require_owner(self, request: Request, password: str | None) -> None:
        """Whoever sets the address can reset the password, so a leaked token or an open browser must not."""
        if self.user.is_guest:
            raise PermissionDenied(NEEDS_AN_ACCOUNT)
        if request.auth:
            raise PermissionDenied("A token cannot change your email address. Sign in to do that.")
        try:
            if password is None:
                actions.require_recent_sign_in(request._request)
            else:
                actions.require_password(request._request, self.user, password)
        except ReauthenticationRequired:
            raise PermissionDenied("To change your email address, give your `password`, or sign in again.") from None
