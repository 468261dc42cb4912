"""What the viewsets share."""

from collections.abc import Callable
from typing import Any, cast

from django.db.models import QuerySet
from django_filters import FilterSet
from drf_spectacular.utils import OpenApiExample, extend_schema
from rest_framework.decorators import action
from rest_framework.response import Response
from rest_framework.serializers import BaseSerializer
from rest_framework.viewsets import GenericViewSet

from games.users import User

Serializer = type[BaseSerializer[Any]]


class Resource(GenericViewSet[Any]):
    lookup_value_converter = "int"
    filterset_class: type[FilterSet] | None = None

    @property
    def user(self) -> User:
        """Whoever is acting. Only safe methods are open to the anonymous."""
        return cast("User", self.request.user)

    def given(self, serializer: Serializer, *, partial: bool = False) -> dict[str, Any]:
        body = serializer(data=self.request.data, partial=partial)
        body.is_valid(raise_exception=True)
        return dict(body.validated_data)

    def answer(self, serializer: Serializer, subject: object, status: int = 200) -> Response:
        return Response(serializer(subject, context=self.get_serializer_context()).data, status)

    def page(self, rows: QuerySet[Any] | list[Any]) -> Response:
        shown = self.paginate_queryset(rows if isinstance(rows, list) else self.filter_queryset(rows))
        return self.get_paginated_response(self.get_serializer(shown, many=True).data)


def listing(serializer: Serializer, filters: type[FilterSet] | None = None, **options: Any) -> Callable[[Any], Any]:
    """Marks a route that lists what belongs to one object."""
    options["filterset_class"] = filters
    if filters:
        options["queryset"] = filters._meta.model.objects.none()
    route = action(serializer_class=serializer, **{"detail": True, **options})
    return lambda method: extend_schema(responses=serializer(many=True))(route(method))


def command(
    body: Serializer | None, answer: Serializer, status: int = 200, *, example: Any = None, **options: Any
) -> Callable[[Any], Any]:
    """Marks a POST that does something to one object."""
    route = action(["post"], **{"detail": True, **options})
    return lambda method: takes(body, answer, status, example=example)(route(method))


def takes(body: Serializer | None, answer: Serializer, status: int = 200, *, example: Any = None) -> Any:
    examples = [OpenApiExample("Example", example, request_only=True)] if example else []
    return extend_schema(request=body, responses={status: answer}, examples=examples)
