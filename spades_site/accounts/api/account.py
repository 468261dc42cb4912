from typing import Any, cast

from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.exceptions import PermissionDenied
from rest_framework.permissions import IsAuthenticated
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from spades_site.accounts import actions, exports
from spades_site.accounts.models import User


class AccountSerializer(serializers.Serializer[Any]):
    username = serializers.CharField(read_only=True)
    email = serializers.EmailField(required=False, max_length=254, help_text="Changing it needs a session.")
    time_zone = serializers.CharField(required=False, allow_blank=True, help_text="Empty follows the browser.")


class PasswordSerializer(serializers.Serializer[Any]):
    password = serializers.CharField(trim_whitespace=False)


class AccountView(APIView):
    permission_classes = [IsAuthenticated]

    @property
    def user(self) -> User:
        return cast("User", self.request.user)


class Account(AccountView):
    serializer_class = AccountSerializer

    def get(self, request: Request) -> Response:
        """Who you are."""
        return Response(AccountSerializer(self.user).data)

    def post(self, request: Request) -> Response:
        """Change your time zone or email address."""
        given = AccountSerializer(data=request.data)
        given.is_valid(raise_exception=True)
        fields = {"email": self.user.email, "time_zone": self.user.time_zone} | given.validated_data
        # Whoever sets the address can reset the password, so a leaked token must not.
        if request.auth and fields["email"] != self.user.email:
            raise PermissionDenied("A token cannot change your email address. Sign in to do that.")
        actions.update_profile(self.user, **fields)
        return Response(AccountSerializer(self.user).data)


class AccountData(AccountView):
    @extend_schema(responses=OpenApiTypes.OBJECT)
    def get(self, request: Request) -> Response:
        """Everything that the site keeps about you. It is for reading, and its shape may change."""
        return Response(exports.user_data(self.user))


class DeleteAccount(AccountView):
    @extend_schema(request=PasswordSerializer, responses=AccountSerializer)
    def post(self, request: Request) -> Response:
        """Delete your account for good. Results stay, without your name."""
        given = PasswordSerializer(data=request.data)
        given.is_valid(raise_exception=True)
        answer = AccountSerializer(self.user).data
        actions.delete_account(request._request, self.user, given.validated_data["password"])
        return Response(answer)
