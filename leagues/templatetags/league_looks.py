"""What marks a page as one league's."""

from typing import Any

from django import template
from django.urls import reverse

from games.common.links import absolute
from leagues.drawings.colors import palette
from leagues.drawings.picture import PREVIEW_SIZE
from leagues.models import League, Match, Member, Round, Season, Team
from leagues.pictures import picture_version

register = template.Library()
register.filter("palette", palette)


@register.simple_tag(takes_context=True)
def page_league(context: template.Context) -> League | None:
    """The one that the page is about, or that its form leads back to."""
    match place := context.get("league") or context.get("season") or context.get("back"):
        case League():
            return place
        case Season() | Member():
            return place.league
        case Round() | Team() | Match():
            return place.season.league
    return None


@register.inclusion_tag("leagues/_link_preview.html", takes_context=True)
def link_preview(context: template.Context) -> dict[str, Any]:
    """Only a public league has one. Sites keep a picture by its address, so that changes whenever the picture does.

    A page's `preview` may give its own `headline`, `description` and `picture`.
    """
    league, season = page_league(context), context.get("season")
    if not (league and league.is_public):
        return {}
    if season:
        path = reverse("leagues:season-preview", args=[season.pk])
    else:
        path = reverse("leagues:league-preview", args=[league.slug])
    return {
        "league": league,
        "season": season,
        "url": absolute(context["request"].path),
        "picture": absolute(f"{path}?v={picture_version(league, season)[:12]}"),
        "size": PREVIEW_SIZE,
        **(context.get("preview") or {}),
    }
