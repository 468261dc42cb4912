from typing import Any

from django.db.models import QuerySet
from django_filters import rest_framework as filters


class Ordering(filters.OrderingFilter):  # type: ignore[misc]
    """Ends every order with the id, so that pages never overlap."""

    def filter(self, rows: QuerySet[Any], value: list[str] | None) -> QuerySet[Any]:
        keys = [self.get_ordering_value(key) for key in value or () if key]
        return rows.order_by(*keys, "pk") if keys else rows
