"""What marks a page as one league's."""

from django import template

from leagues.drawings.colors import palette
from leagues.models import League, Match, Member, Round, Season, Team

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
