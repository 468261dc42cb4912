from typing import Any

from django.shortcuts import get_object_or_404
from django_filters import rest_framework as filters
from rest_framework import serializers
from rest_framework.permissions import IsAuthenticated
from rest_framework.request import Request
from rest_framework.response import Response

from games.common.api import Resource, command, reading, takes
from games.common.filters import Ordering
from spades_site.accounts.models import NAME_LIMIT, Token
from spades_site.push import actions, browsers, keys, sessions
from spades_site.push.models import ENDPOINT_LIMIT, PushSubscription


class PushKeySerializer(serializers.Serializer[Any]):
    public_key = serializers.CharField(help_text="The `applicationServerKey` to subscribe with, in base64url.")


class BrowserKeysSerializer(serializers.Serializer[Any]):
    p256dh = serializers.CharField(max_length=88)
    auth = serializers.CharField(max_length=24)


class SubscribeSerializer(serializers.Serializer[Any]):
    """What a browser's `PushSubscription.toJSON()` gives."""

    endpoint = serializers.CharField(max_length=ENDPOINT_LIMIT)
    keys = BrowserKeysSerializer()
    name = serializers.CharField(required=False, max_length=NAME_LIMIT, help_text="Left out, the browser's.")


class PushSubscriptionSerializer(serializers.ModelSerializer[PushSubscription]):
    is_current = serializers.SerializerMethodField(help_text="It was made with this session or token.")

    class Meta:
        model = PushSubscription
        fields = ["id", "name", "created_at", "is_current"]

    def get_is_current(self, subscription: PushSubscription) -> bool:
        return (subscription.token or subscription.session_key) == _access_of(self.context["request"])


class PushSubscriptionFilter(filters.FilterSet):  # type: ignore[misc]
    name = filters.CharFilter(lookup_expr="icontains")
    ordering = Ordering(fields=["name", "created_at"])


class PushKey(Resource):
    @reading(PushKeySerializer, detail=False)
    def key(self, request: Request) -> Response:
        """The key that this site signs its notifications with."""
        return self.answer(PushKeySerializer, {"public_key": keys.public_key()})


class PushSubscriptions(Resource):
    permission_classes = [IsAuthenticated]
    queryset = PushSubscription.objects.none()
    serializer_class = PushSubscriptionSerializer
    filterset_class = PushSubscriptionFilter

    def list(self, request: Request) -> Response:
        """The browsers that take your notifications."""
        lasting = [each.pk for each in sessions.subscriptions_of(self.user)]
        return self.page(self.user.push_subscriptions.filter(pk__in=lasting))

    @takes(SubscribeSerializer, PushSubscriptionSerializer, 201)
    def create(self, request: Request) -> Response:
        """Send your notifications to a browser, for as long as this session or token lasts. Harmless if repeated."""
        given = self.given(SubscribeSerializer)
        name = given.get("name") or browsers.name_of(request.headers.get("User-Agent", ""))
        subscription = actions.subscribe(self.user, _access_of(request), name, given["endpoint"], **given["keys"])
        return self.answer(PushSubscriptionSerializer, subscription, 201)

    @command(None, PushSubscriptionSerializer)
    def unsubscribe(self, request: Request, pk: int) -> Response:
        """Stop sending notifications to one browser."""
        subscription = get_object_or_404(self.user.push_subscriptions, pk=pk)
        answer = self.answer(PushSubscriptionSerializer, subscription)
        actions.unsubscribe(subscription)
        return answer


def _access_of(request: Request) -> Token | str:
    return request.auth if isinstance(request.auth, Token) else str(request.session.session_key)
