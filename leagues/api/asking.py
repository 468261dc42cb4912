"""Lets a program ask first, as a page does, before a change that has a catch."""

from collections.abc import Callable
from functools import wraps
from typing import Any, cast

from django.http.response import HttpResponseBase
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from games.common.api import Method, Resource, Serializer
from leagues.events.consequences import collecting, watching


class AskFirstSerializer(serializers.Serializer[Any]):
    ask_first = serializers.BooleanField(
        required=False,
        help_text="Answer 409 and change nothing if a page would ask first, as before canceling other matches or "
        "putting a team in two places. `detail` says why.",
    )


def asks_first(method: Method) -> Method:
    @wraps(method)
    def asking(self: Resource, request: Request, **path: Any) -> HttpResponseBase:
        if not self.asked(AskFirstSerializer).get("ask_first"):
            return method(self, request, **path)
        with watching(agreed=""):
            return method(self, request, **path)

    return cast("Method", extend_schema(parameters=[AskFirstSerializer])(asking))


def with_warnings(resource: Resource, serializer: Serializer, act: Callable[[], object], status: int = 200) -> Response:
    """Answer with what `act` gives, and with what a page would have asked about."""
    with collecting() as warnings:
        subject = act()
    return Response(
        serializer(subject, context=resource.get_serializer_context() | {"warnings": warnings}).data, status
    )
