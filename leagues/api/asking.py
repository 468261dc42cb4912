"""Lets a program ask first, as a page does, before a change that would also undo something."""

from functools import wraps
from typing import Any, cast

from django.http.response import HttpResponseBase
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request

from games.common.api import Method, Resource
from leagues.events.consequences import watching


class AskFirstSerializer(serializers.Serializer[Any]):
    ask_first = serializers.BooleanField(
        required=False,
        help_text="Answer 409 and change nothing if this would also cancel matches, leave a team out or outdate the "
        "next season. `detail` says which.",
    )


def asks_first(method: Method) -> Method:
    @wraps(method)
    def asking(self: Resource, request: Request, **path: Any) -> HttpResponseBase:
        if not self.asked(AskFirstSerializer).get("ask_first"):
            return method(self, request, **path)
        with watching(agreed=""):
            return method(self, request, **path)

    return cast("Method", extend_schema(parameters=[AskFirstSerializer])(asking))
