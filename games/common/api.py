"""The one style of API view: a `Resource`, whose routes are marked `reading`, `listing` or `command`."""

from collections.abc import Callable, Iterable
from contextlib import AbstractContextManager
from functools import wraps
from typing import TYPE_CHECKING, Any, TypeVar, cast

from django.db.models import QuerySet
from django.http.response import HttpResponseBase
from django_filters import FilterSet
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.decorators import action
from rest_framework.negotiation import DefaultContentNegotiation
from rest_framework.renderers import BaseRenderer
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.routers import SimpleRouter
from rest_framework.serializers import BaseSerializer
from rest_framework.viewsets import GenericViewSet

from games.common.filters import ListQuery
from games.common.stale import require_revision
from games.common.users import User

if TYPE_CHECKING:
    from rest_framework.decorators import ViewSetAction

Serializer = type[BaseSerializer[Any]]
Method = TypeVar("Method", bound=Callable[..., HttpResponseBase])


class RevisionSerializer(serializers.Serializer[Any]):
    revision = serializers.IntegerField(
        required=False, min_value=0, help_text="The one that you last read. If it is not current, the answer is 409."
    )


class Resource(GenericViewSet[Any]):
    lookup_value_converter = "int"
    filterset_class: type[FilterSet] | None = None
    list_query: type[ListQuery] = ListQuery

    @property
    def user(self) -> User:
        """Whoever is acting. Only safe methods are open to the anonymous."""
        return cast("User", self.request.user)

    def given(self, serializer: Serializer, *, partial: bool = False) -> dict[str, Any]:
        """The request's body, checked."""
        return _checked(serializer(data=self.request.data, partial=partial))

    def asked(self, serializer: Serializer) -> dict[str, Any]:
        """The request's query string, checked."""
        return _checked(serializer(data=self.request.query_params))

    def locked(self) -> AbstractContextManager[int]:
        """For `conditional` routes: check the caller's right, then lock the object and give its revision."""
        raise NotImplementedError

    def answer(self, serializer: Serializer, subject: object, status: int = 200) -> Response:
        return Response(serializer(subject, context=self.get_serializer_context()).data, status)

    def page(self, rows: QuerySet[Any] | list[Any]) -> Response:
        if isinstance(rows, list):
            rows = self.list_query(data=self.request.query_params.dict()).apply(rows)
        else:
            rows = self.filter_queryset(rows)
        shown = self.paginate_queryset(rows)  # type: ignore[arg-type]
        return self.get_paginated_response(self.get_serializer(shown, many=True).data)


class ErrorsAsJSON(DefaultContentNegotiation):
    """For a route that answers with a file, whatever the client says that it accepts."""

    def select_renderer(
        self, request: Request, renderers: Iterable[BaseRenderer], format_suffix: str | None = None
    ) -> tuple[BaseRenderer, str]:
        return next(iter(renderers)), "application/json"


def _checked(serializer: BaseSerializer[Any]) -> dict[str, Any]:
    serializer.is_valid(raise_exception=True)
    return dict(serializer.validated_data)


def routes(*resources: tuple[str, type[Resource], str], trailing_slash: bool = True) -> list[Any]:
    """The URL patterns of each (prefix, resource, name)."""
    router = SimpleRouter(trailing_slash, use_regex_path=False)
    for resource in resources:
        router.register(*resource)
    return list(router.urls)


def reading(answer: Any, **options: Any) -> "Callable[[Method], ViewSetAction[Method]]":
    """Marks a GET of one thing."""
    route = action(**{"detail": True, **options})
    return lambda method: extend_schema(responses=answer)(route(method))


def listing(
    serializer: Serializer, filters: type[FilterSet], **options: Any
) -> "Callable[[Method], ViewSetAction[Method]]":
    """Marks a route that lists what belongs to one object. For a computed list, `filters` is a `ListQuery`."""
    if issubclass(filters, FilterSet):
        options, parameters = options | {"filterset_class": filters, "queryset": filters._meta.model.objects.none()}, []
    else:
        options, parameters = options | {"filterset_class": None, "list_query": filters}, [filters]
    route = action(serializer_class=serializer, **{"detail": True, **options})
    schema = extend_schema(parameters=parameters, responses=serializer(many=True))
    return lambda method: schema(route(method))


def command(body: Serializer | None, answer: Serializer, status: int = 200, **options: Any) -> Callable[[Any], Any]:
    """Marks a POST that does something to one object."""
    route = action(["post"], **{"detail": True, **options})
    return lambda method: takes(body, answer, status)(route(method))


def takes(body: Serializer | None, answer: Serializer, status: int = 200) -> Callable[[Method], Method]:
    return extend_schema(request=body, responses={status: answer})


def conditional(method: Method) -> Method:
    """Marks a route that takes `?revision=`. It goes above the route's other marks."""

    @wraps(method)
    def checked(self: Resource, request: Request, **path: Any) -> HttpResponseBase:
        if (sent := self.asked(RevisionSerializer).get("revision")) is None:
            return method(self, request, **path)
        with self.locked() as current:
            require_revision(current, sent)
            return method(self, request, **path)

    return cast("Method", extend_schema(parameters=[RevisionSerializer])(checked))
