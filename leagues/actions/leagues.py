"""Making a league and keeping its settings."""

import secrets
from typing import Any

from django.conf import settings as site
from django.core.exceptions import ValidationError
from django.db import transaction
from django.utils import timezone
from django.utils.text import slugify

from games.actions import close_game, recheck_watchers
from games.common.users import User
from games.common.zones import zone_names
from games.engine import Ruleset
from games.house_rules.sentences import rules_in_brief
from leagues import inputs, limits
from leagues.access import memberships, require_organiser
from leagues.events import kinds, record
from leagues.inputs import invalid
from leagues.models import League, Match, RatedTable, Season, new_token
from leagues.services.allowances import LEAGUES
from leagues.services.deletion import delete_in_steps
from leagues.services.live_games import drop_table
from leagues.services.locks import lock_league
from leagues.services.series import make_next_night
from leagues.services.timing import update_calendars

RESERVED_SLUGS = {"", "new", "try"}
SETTINGS = {
    "name": "name",
    "description": "description",
    "color": "color",
    "venue": "venue",
    "visibility": "visibility",
    "time_zone": "time zone",
    "rules": "rules",
    "set_phrases_only": "chat setting",
}


@transaction.atomic
def create_league(user: User, name: str, **settings: Any) -> League:
    """`settings` are any of `SETTINGS`, with `rules` as a `Ruleset`."""
    fields = _checked({"name": name, "time_zone": user.time_zone or "UTC", "rules": Ruleset(), **settings})
    if site.RATE_LIMITS and memberships(user).filter(is_organiser=True).count() >= limits.LEAGUES_ORGANIZED:
        raise ValidationError(
            f"You organize {limits.LEAGUES_ORGANIZED} leagues, which is the most. Delete or leave one."
        )
    LEAGUES.spend(user)
    slug = stem = slugify(fields["name"])[:60].strip("-_")
    while True:
        if slug not in RESERVED_SLUGS:
            league, made = League.objects.get_or_create(slug=slug, defaults=fields)
            if made:
                break
        slug = f"{stem or 'league'}-{secrets.token_hex(2)}"
    founder = league.members.create(user=user, name=user.name, is_organiser=True)
    record(kinds.LEAGUE_FOUNDED, league, founder)
    return league


def update_league(user: User, league: League, **settings: Any) -> League:
    """New rules apply to matches that have not begun, and a new zone to times set from now on."""
    with lock_league(league):
        organiser = require_organiser(user, league)
        # Stored rules lack any option that was added after them, which is no change.
        league.rules = league.ruleset.to_dict()
        changes = {field: value for field, value in _checked(settings).items() if value != getattr(league, field)}
        for field, value in changes.items():
            setattr(league, field, value)
        if changes:
            league.save()
            record(kinds.LEAGUE_CHANGED, league, organiser, settings=[SETTINGS[field] for field in changes])
        if "rules" in changes:
            record(kinds.RULES_CHANGED, league, organiser, rules=rules_in_brief(league.ruleset))
        if "time_zone" in changes:
            for series in league.series.all():
                make_next_night(series, timezone.now())
        if "name" in changes:
            update_calendars(league, Match.objects.filter(season__league=league))
        elif "venue" in changes:
            update_calendars(league, Match.objects.filter(season__league=league, season__venue=Season.Venue.IN_PERSON))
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
        organiser, matches = require_organiser(user, league), Match.objects.filter(season__league=league)
        has_results = matches.begun().exists() or RatedTable.objects.filter(league=league).counted().exists()
        if has_results and league.members.exclude(user=None).exclude(user=user).exists():
            raise ValidationError(
                "This league has results, and other members, so it cannot be deleted. You can make it private."
            )
        # Its notices go with it, but its mail is sent.
        record(kinds.LEAGUE_DELETED, league, organiser)
        for match in matches.filter(live_game__isnull=False).order_by():
            drop_table(match)
        for table in RatedTable.objects.filter(league=league).unfinished().select_related("game"):
            close_game(table.game)
        delete_in_steps(league)


def _checked(settings: dict[str, Any]) -> dict[str, Any]:
    fields = dict(settings)
    if "name" in fields:
        fields["name"] = inputs.name(fields["name"])
    if "description" in fields:
        fields["description"] = inputs.paragraphs(fields["description"], "description")
    if "color" in fields:
        fields["color"] = inputs.color(fields["color"])
    if "venue" in fields:
        fields["venue"] = inputs.one_line(fields["venue"], "venue", most=limits.VENUE_LENGTH)
    if "visibility" in fields and fields["visibility"] not in League.Visibility.values:
        raise invalid("visibility", "Choose public or private.")
    if "time_zone" in fields and fields["time_zone"] not in zone_names():
        raise invalid("time_zone", "Give the name of a time zone, such as America/New_York.")
    if "rules" in fields:
        fields["rules"] = fields["rules"].to_dict()
    return fields
