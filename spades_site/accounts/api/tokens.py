from typing import cast

from django.db.models import QuerySet
from drf_spectacular.utils import extend_schema
from rest_framework import generics, serializers, status
from rest_framework.authentication import SessionAuthentication
from rest_framework.permissions import IsAuthenticated
from rest_framework.request import Request
from rest_framework.response import Response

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


class TokenView(generics.GenericAPIView[Token]):
    # A token cannot make or revoke tokens, so a leaked one cannot outlive its revocation.
    authentication_classes = [SessionAuthentication]
    permission_classes = [IsAuthenticated]
    serializer_class = TokenSerializer
    queryset = Token.objects.all()

    def filter_queryset(self, queryset: QuerySet[Token]) -> QuerySet[Token]:  # type: ignore[override]
        return queryset.filter(user=cast("User", self.request.user))


class Tokens(TokenView, generics.ListAPIView[Token]):
    """Your personal tokens. Needs a session, not a token."""

    @extend_schema(responses={201: NewTokenSerializer})
    def post(self, request: Request) -> Response:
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
