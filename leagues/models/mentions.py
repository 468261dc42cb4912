"""Stored text that speaks of a team by its players' ids, and reads with the names that they have now.

A mention is set off by control characters, which nobody can type into the site.
"""

import re
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, TypeVar

from django.db import models
from django.db.models.query_utils import DeferredAttribute

from leagues.models.league import Member, MergedMember

Row = TypeVar("Row", bound=models.Model)
Names = Mapping[int, str]

JOINER = " & "
MENTION = re.compile("\x02([0-9]+)(?:,([0-9]+))?\x03")


def mention(members: Sequence[int]) -> str:
    return "\x02{}\x03".format(",".join(map(str, members)))


def names_in(texts: Iterable[str]) -> dict[int, str]:
    """The name of each member that these mention, or "" for a plain name that went with its team."""
    ids = {int(pk) for text in texts for pair in MENTION.findall(text) for pk in pair if pk}
    names = dict(Member.objects.filter(pk__in=ids).values_list("pk", "name")) if ids else {}
    if gone := ids - names.keys():
        names |= dict(MergedMember.objects.filter(former_id__in=gone).values_list("former_id", "member__name"))
    return {pk: names.get(pk, "") for pk in ids}


def spelled_out(text: str, names: Names | None = None) -> str:
    """`names` are any that have been looked up already."""
    known = dict(names or {})

    def team(found: re.Match[str]) -> str:
        ids = [int(pk) for pk in found.groups() if pk]
        if not known.keys() >= set(ids):
            known.update(names_in([text]))
        players = [known[pk] for pk in ids if known[pk]]
        return JOINER.join([*players, "partner"][: len(ids)]) if players else "A team" if ids[1:] else "A player"

    return MENTION.sub(team, text)


class _Words(str):
    """What a field reads as. Assigned to another such field, it is stored with its mentions again."""

    stored: str


class _SpellingAttribute(DeferredAttribute):
    def __get__(self, row: Any, owner: Any = None) -> Any:
        stored = super().__get__(row, owner)
        if row is None or not MENTION.search(stored):
            return stored
        words = _Words(spelled_out(stored, known_names(row)))
        words.stored = stored
        return words

    def __set__(self, row: models.Model, text: str) -> None:
        vars(row)[self.field.attname] = as_stored(text)
        vars(row).pop("_names", None)


def as_stored(text: str) -> str:
    return text.stored if isinstance(text, _Words) else text


class _Mentioning(models.Field):  # type: ignore[type-arg]
    descriptor_class = _SpellingAttribute

    def get_prep_value(self, value: Any) -> Any:
        return super().get_prep_value(as_stored(value))

    def deconstruct(self) -> Any:
        """To the database and to migrations, it is ordinary text."""
        name, _, arguments, options = super().deconstruct()
        return name, f"django.db.models.{self.get_internal_type()}", arguments, options


class MentioningTextField(_Mentioning, models.TextField):  # type: ignore[type-arg]
    pass


class MentioningCharField(_Mentioning, models.CharField):  # type: ignore[type-arg]
    pass


def known_names(row: models.Model) -> Names:
    names: Names = vars(row).get("_names", {})
    return names


def look_up_names(rows: Sequence[models.Model]) -> None:
    """In one query, for all that these rows mention."""
    if names := names_in(value for row in rows for value in vars(row).values() if isinstance(value, str)):
        for row in rows:
            vars(row)["_names"] = names


class MentioningQuerySet(models.QuerySet[Row]):
    def _fetch_all(self) -> None:
        is_new = self._result_cache is None
        super()._fetch_all()
        if is_new:
            look_up_names([row for row in self._result_cache or () if isinstance(row, models.Model)])
