"""Making a league and keeping its settings."""

import secrets
from typing import Any

from django.core.exceptions import ValidationError
from django.db import transaction
from django.utils.text import slugify

from games.actions import recheck_watchers
from games.common.users import User
from games.common.zones import zone_names
from games.engine import Ruleset
from leagues import inputs
from leagues.access import require_organiser
from leagues.events import kinds, record
from leagues.inputs import invalid
from leagues.models import League, Match, new_token
from leagues.services.live_games import drop_table
from leagues.services.locks import lock_league

RESERVED_SLUGS = {"", "new", "try"}
SETTINGS = {
    "name": "name",
    "description": "description",
    "visibility": "visibility",
    "time_zone": "time zone",
    "rules": "rules",
    "set_phrases_only": "chat setting",
}


@transaction.atomic
def create_league(user: User, name: str, **settings: Any) -> League:
    """`settings` are any of `SETTINGS`, with `rules` as a `Ruleset`."""
    fields = _checked({"name": name, "time_zone": user.time_zone or "UTC", "rules": Ruleset(), **settings})
    slug = stem = slugify(fields["name"])[:60].strip("-_")
    while True:
        if slug not in RESERVED_SLUGS:
            league, made = League.objects.get_or_create(slug=slug, defaults=fields)
            if made:
                break
        slug = f"{stem or 'league'}-{secrets.token_hex(2)}"
    founder = league.members.create(user=user, name=user.username, is_organiser=True)
    record(kinds.LEAGUE_FOUNDED, league, founder)
    return league


def update_league(user: User, league: League, **settings: Any) -> League:
    """New rules apply to games made from now on, and a new zone to times set from now on."""
    with lock_league(league):
        organiser = require_organiser(user, league)
        changes = {field: value for field, value in _checked(settings).items() if value != getattr(league, field)}
        for field, value in changes.items():
            setattr(league, field, value)
        if changes:
            league.save()
            record(kinds.LEAGUE_CHANGED, league, organiser, settings=[SETTINGS[field] for field in changes])
    if "visibility" in changes:
        recheck_watchers()
    return league


def renew_invite(user: User, league: League) -> League:
    with lock_league(league):
        organiser = require_organiser(user, league)
        league.invite = new_token()
        league.save()
        record(kinds.INVITE_RENEWED, league, organiser)
    return league


def delete_league(user: User, league: League) -> None:
    with lock_league(league):
        require_organiser(user, league)
        others = league.members.exclude(user=None).exclude(user=user)
        if others.exists() and league.seasons.exclude(started_at=None).exists():
            raise ValidationError(
                "Other people's results are in this league, so it cannot be deleted. Make it private."
            )
        for match in Match.objects.filter(season__league=league).exclude(live_game=None):
            drop_table(match)
        League.objects.filter(pk=league.pk).delete()


def _checked(settings: dict[str, Any]) -> dict[str, Any]:
    fields = dict(settings)
    if "name" in fields:
        fields["name"] = inputs.name(fields["name"])
    if "description" in fields:
        fields["description"] = inputs.paragraphs(fields["description"], "description")
    if "visibility" in fields and fields["visibility"] not in League.Visibility.values:
        raise invalid("visibility", "Choose public or private.")
    if "time_zone" in fields and fields["time_zone"] not in zone_names():
        raise invalid("time_zone", "Give the name of a time zone, such as America/New_York.")
    if "rules" in fields:
        fields["rules"] = fields["rules"].to_dict()
    return fields
