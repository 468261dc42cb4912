"""Narrowing and ordering the API's lists."""

from datetime import MAXYEAR, MINYEAR, UTC, datetime
from operator import attrgetter
from typing import Any

from django import forms
from django.db.models import QuerySet
from django_filters import rest_framework as filters
from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers


class Ordering(filters.OrderingFilter):  # type: ignore[misc]
    """Ends every order with the id, so that pages never overlap."""

    def filter(self, rows: QuerySet[Any], value: list[str] | None) -> QuerySet[Any]:
        keys = [self.get_ordering_value(key) for key in value or () if key]
        return rows.order_by(*keys, "pk") if keys else rows


@extend_schema_field(int)
class WholeFilter(filters.Filter):  # type: ignore[misc]
    field_class = forms.IntegerField

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, min_value=0, max_value=2**31 - 1, **kwargs)


class TimeFilter(filters.IsoDateTimeFilter):  # type: ignore[misc]
    """Asks in UTC, since PostgreSQL takes fewer offsets than ISO 8601 allows."""

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, validators=[_convertible], **kwargs)

    def filter(self, rows: QuerySet[Any], value: datetime | None) -> Any:
        return super().filter(rows, value and value.astimezone(UTC))


def _convertible(time: datetime) -> None:
    """A time near the year 1 or 9999 would overflow on its way to UTC."""
    if not MINYEAR < time.year < MAXYEAR:
        raise forms.ValidationError("Give a year from 2 to 9998.")


class ListQuery(serializers.Serializer[None]):
    """Filters for a list that is computed. Each field but `ordering` is an attribute of the rows."""

    def apply(self, rows: list[Any]) -> list[Any]:
        self.is_valid(raise_exception=True)
        wanted = dict(self.validated_data)
        order = wanted.pop("ordering", "")
        rows = [row for row in rows if all(getattr(row, name) == value for name, value in wanted.items())]
        return sorted(rows, key=attrgetter(order.lstrip("-")), reverse=order.startswith("-")) if order else rows
