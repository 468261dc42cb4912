from typing import Any

from django import template

from games.common.users import Visitor
from leagues.access import hall_path, visible_leagues
from leagues.match_pads.access import secret_of
from leagues.match_pads.series import Series
from leagues.models import Match

register = template.Library()
register.filter(hall_path)


@register.inclusion_tag("sheets/_match_pads.html", takes_context=True)
def match_pads(context: template.Context, match: Match) -> dict[str, Any]:
    """The match's pads and, for its players and organizers, the way to keep one. Reads `my_end` and `is_organiser`."""
    series = Series(match)
    return {
        "match": match,
        "series": series,
        "pads": [pad for pad in match.pads.all() if pad.hands],
        "may_keep": not series.obstacle and (context.get("my_end") or context.get("is_organiser")),
    }


@register.filter
def secret(match: Match) -> str:
    return secret_of(match.pk)


@register.filter
def visible_to(match: Match, user: Visitor) -> bool:
    """Someone who holds only a private league's sheet cannot open the league's pages."""
    return visible_leagues(user).filter(pk=match.season.league_id).exists()
