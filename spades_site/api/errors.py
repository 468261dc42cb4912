from typing import Any

from django.core.exceptions import NON_FIELD_ERRORS, ValidationError
from rest_framework import serializers
from rest_framework.response import Response
from rest_framework.settings import api_settings
from rest_framework.views import exception_handler


def handle(error: Exception, context: dict[str, Any]) -> Response | None:
    """Answer an action's `ValidationError` as a serializer's: 400, with the causes listed by field."""
    if isinstance(error, ValidationError | serializers.ValidationError):
        causes = serializers.as_serializer_error(error)
        if NON_FIELD_ERRORS in causes:
            causes[api_settings.NON_FIELD_ERRORS_KEY] = causes.pop(NON_FIELD_ERRORS)
        error = serializers.ValidationError(causes)
    return exception_handler(error, context)
