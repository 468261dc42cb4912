from typing import Any

from rest_framework import serializers
from rest_framework.authentication import SessionAuthentication
from rest_framework.permissions import AllowAny
from rest_framework.request import Request
from rest_framework.response import Response

from games.common.api import Resource, takes
from spades_site.accounts.guests.actions import sign_in_as_guest
from spades_site.accounts.models import NAME_LIMIT


class GuestSerializer(serializers.Serializer[Any]):
    username = serializers.CharField(read_only=True, help_text="Made up by the site.")
    name = serializers.CharField(max_length=NAME_LIMIT, help_text="What other players see. It need not be unique.")


class Guests(Resource):
    permission_classes = [AllowAny]

    @takes(GuestSerializer, GuestSerializer, 201)
    def create(self, request: Request) -> Response:
        """Sign this browser in as a guest. Send the CSRF token that `/accounts/signup/` sets."""
        if not request.auth:
            # DRF checks it only for those who are signed in already.
            SessionAuthentication().enforce_csrf(request)
        guest = sign_in_as_guest(request._request, self.given(GuestSerializer)["name"])
        return self.answer(GuestSerializer, guest, 201)
