from itertools import islice
from typing import Any

from django.core.exceptions import NON_FIELD_ERRORS, TooManyFieldsSent, TooManyFilesSent, ValidationError
from rest_framework import serializers
from rest_framework.exceptions import AuthenticationFailed, NotAuthenticated, PermissionDenied, Throttled
from rest_framework.renderers import JSONRenderer
from rest_framework.response import Response
from rest_framework.settings import api_settings
from rest_framework.views import exception_handler

from games.common.stale import StaleError
from leagues.events.consequences import UnconfirmedError

from .throttling import count_refusal

FAULTY_ITEMS_SHOWN = 20
MESSAGE_LENGTH = 1000


def handle(error: Exception, context: dict[str, Any]) -> Response | None:
    """Answer an action's `ValidationError` as a serializer's: 400, with the causes listed by field."""
    # An error is JSON even where CSV or YAML was asked for.
    context["request"].accepted_renderer, context["request"].accepted_media_type = JSONRenderer(), "application/json"
    if isinstance(error, StaleError | UnconfirmedError):
        return Response({"detail": str(error)}, 409)
    if isinstance(error, TooManyFieldsSent | TooManyFilesSent):
        return Response({"detail": "The request has too many fields or files."}, 400)
    if isinstance(error, ValidationError | serializers.ValidationError):
        causes = serializers.as_serializer_error(error)
        if NON_FIELD_ERRORS in causes:
            causes[api_settings.NON_FIELD_ERRORS_KEY] = causes.pop(NON_FIELD_ERRORS)
        error = serializers.ValidationError({field: _shortened(each) for field, each in causes.items()})
    elif isinstance(error, AuthenticationFailed | NotAuthenticated | PermissionDenied):
        try:
            count_refusal(context["request"], context["view"])
        except Throttled as throttled:
            error = throttled
    return exception_handler(error, context)


def _shortened(causes: Any) -> Any:
    """Only the first faulty items of a list, and only the start of a message that quotes a long value."""
    if isinstance(causes, dict):
        return {key: _shortened(each) for key, each in islice(causes.items(), FAULTY_ITEMS_SHOWN)}
    if isinstance(causes, list):
        faulty = [place for place, each in enumerate(causes) if each and isinstance(each, dict)]
        return [_shortened(each) for each in causes[: min(faulty[FAULTY_ITEMS_SHOWN:], default=None)]]
    return f"{causes[:MESSAGE_LENGTH]}…" if isinstance(causes, str) and len(causes) > MESSAGE_LENGTH else causes
