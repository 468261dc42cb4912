from django.shortcuts import get_object_or_404
from django_filters import rest_framework as filters
from rest_framework import serializers
from rest_framework.authentication import SessionAuthentication
from rest_framework.permissions import IsAuthenticated
from rest_framework.request import Request
from rest_framework.response import Response

from games.common.api import Resource, command, takes
from games.common.filters import Ordering
from spades_site.accounts import actions
from spades_site.accounts.models import Token


class TokenSerializer(serializers.ModelSerializer[Token]):
    class Meta:
        model = Token
        fields = ["id", "name", "read_only", "created_at"]


class NewTokenSerializer(TokenSerializer):
    token = serializers.CharField(read_only=True, help_text="Shown only this once.")

    class Meta(TokenSerializer.Meta):
        fields = [*TokenSerializer.Meta.fields, "token"]


class TokenFilter(filters.FilterSet):  # type: ignore[misc]
    read_only = filters.BooleanFilter()
    ordering = Ordering(fields=["name", "created_at"])


class Tokens(Resource):
    # A token cannot make or revoke tokens, so a leaked one cannot outlive its revocation.
    authentication_classes = [SessionAuthentication]
    permission_classes = [IsAuthenticated]
    queryset = Token.objects.none()
    serializer_class = TokenSerializer
    filterset_class = TokenFilter

    def list(self, request: Request) -> Response:
        """Your personal tokens. Needs a session, not a token."""
        return self.page(self.user.tokens.all())

    @takes(TokenSerializer, NewTokenSerializer, 201)
    def create(self, request: Request) -> Response:
        """Make a token. Needs a session, not a token."""
        token, secret = actions.create_token(self.user, **self.given(TokenSerializer))
        return Response({**TokenSerializer(token).data, "token": secret}, 201)

    @command(None, TokenSerializer)
    def revoke(self, request: Request, pk: int) -> Response:
        """Revoke a token, and end the sockets that rely on it."""
        token = get_object_or_404(self.user.tokens, pk=pk)
        answer = self.answer(TokenSerializer, token)
        actions.revoke_token(token)
        return answer
