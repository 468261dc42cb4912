"""Usernames are compared by a key that Python makes, since SQLite and PostgreSQL disagree on the case of É."""

from typing import Any

from django.db import models
from django.db.models.expressions import Col

from games.common.text import looks


def ascii_lower(name: str) -> str:
    """How release 0.1.0 compared names on SQLite."""
    return "".join(letter.lower() if letter.isascii() else letter for letter in name)


class UsernameField(models.CharField[str, str]):
    """Its `iexact`, which allauth, the admin and the site all use, finds at most one account."""


class UsernameKeyField(models.TextField[str, str]):
    def pre_save(self, model_instance: Any, add: bool) -> str:
        setattr(model_instance, self.attname, key := looks(model_instance.username))
        return key


@UsernameField.register_lookup
class SameName(models.Lookup):  # type: ignore[type-arg]
    lookup_name = "iexact"

    def as_sql(self, compiler: Any, connection: Any) -> Any:
        users = self.lhs.target.model
        # The very name also counts, since `QuerySet.update` can change it and leave its key behind.
        very_name = models.Q(username=self.rhs)
        namesakes = users._base_manager.filter(very_name | models.Q(username_key=looks(self.rhs)))
        spelled_so = very_name | models.Q(namesake_spelling=ascii_lower(self.rhs))
        best = namesakes.order_by(models.Case(models.When(spelled_so, then=0), default=1), "pk").values("pk")[:1]
        column, _ = compiler.compile(Col(self.lhs.alias, users._meta.pk))
        subquery, parameters = best.query.get_compiler(connection=connection).as_sql()
        return f"{column} = ({subquery})", parameters
