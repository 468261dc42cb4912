"""Joins that cost little even when PostgreSQL's statistics are out of date."""

from typing import Any

from django.db.models import Field
from django.db.models.sql import Query


class OuterJoinQuery(Query):
    """Reads related rows by outer joins, which a nested loop must enter from the main table.

    It is for a model that joins one table several times. With inner joins, a planner that believes that table to have
    one row, as it may just after an import, can loop over all its rows at each join, one loop inside the other.
    """

    def is_nullable(self, field: "Field[Any, Any]") -> bool:
        return field.is_relation or super().is_nullable(field)
