"""Telling cheaply whether what a file shows has changed."""

from collections.abc import Sequence
from hashlib import sha256
from typing import NamedTuple

from django.db.models import Count, Q, Sum

from leagues.models import Match, Season


class Edition(NamedTuple):
    version: str
    rows: int
    """What it costs to build."""


def digest(*facts: object) -> str:
    return sha256(repr(facts).encode()).hexdigest()[:32]


def edition_of_rows(rows: Sequence[object]) -> Edition:
    return Edition(digest([digest(row) for row in rows]), len(rows))


def schedule_edition(season: Season) -> Edition:
    """A match can move or go overdue, and a league change its name, zone or venue, with no new version."""
    overdue = Sum("id", filter=Q(status=Match.Status.OVERDUE))
    sums = season.matches.aggregate(Sum("revision"), Sum("sequence"), overdue=overdue, count=Count("id"))
    return Edition(
        digest(season.version, season.league.name, season.league.time_zone, season.place, sums), sums["count"]
    )
