from typing import cast

from django.db.models import QuerySet
from django_filters import rest_framework as filters
from drf_spectacular.utils import extend_schema
from rest_framework import generics, serializers, status
from rest_framework.authentication import SessionAuthentication
from rest_framework.permissions import IsAuthenticated
from rest_framework.request import Request
from rest_framework.response import Response

from games.api.filters import Ordering
from spades_site.accounts import actions
from spades_site.accounts.models import Token, User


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


class TokenView(generics.GenericAPIView[Token]):
    # A token cannot make or revoke tokens, so a leaked one cannot outlive its revocation.
    authentication_classes = [SessionAuthentication]
    permission_classes = [IsAuthenticated]
    serializer_class = TokenSerializer

    def get_queryset(self) -> QuerySet[Token]:
        return Token.objects.filter(user=self.request.user.pk)


class Tokens(TokenView, generics.ListAPIView[Token]):
    """Your personal tokens. Needs a session, not a token."""

    filterset_class = TokenFilter

    @extend_schema(responses={201: NewTokenSerializer})
    def post(self, request: Request) -> Response:
        """Make a token. Needs a session, not a token."""
        given = TokenSerializer(data=request.data)
        given.is_valid(raise_exception=True)
        token, secret = actions.create_token(cast("User", request.user), **given.validated_data)
        return Response({**TokenSerializer(token).data, "token": secret}, status.HTTP_201_CREATED)


class RevokeToken(TokenView):
    """Revoke a token, and end the sockets that rely on it."""

    @extend_schema(request=None)
    def post(self, request: Request, pk: int) -> Response:
        token = self.get_object()
        answer = TokenSerializer(token).data
        actions.revoke_token(token)
        return Response(answer)
