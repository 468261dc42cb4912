"""What the site's own pages show of a user's leagues."""

from typing import Any

from django import template

from leagues.access import memberships
from leagues.models import Notice
from leagues.queries.announcements import pinned_in
from leagues.queries.matches import matches_of
from leagues.queries.tasks import awaited_answers, decisions

PINNED_OF_A_LEAGUE = 3

register = template.Library()


@register.inclusion_tag("leagues/_home.html", takes_context=True)
def league_home(context: template.Context) -> dict[str, Any]:
    user = context["user"]
    places = memberships(user).select_related("league").order_by("league__name")
    leagues = [place.league for place in places]
    return {
        "user": user,
        "leagues": leagues,
        "match": matches_of(user).unplayed().for_listing().select_related("season__league").first(),
        "pinned": pinned_in(leagues, PINNED_OF_A_LEAGUE),
        "tasks": awaited_answers(user),
        "places": [(place, len(decisions(place.league, place)) if place.is_organiser else 0) for place in places],
    }


@register.simple_tag(takes_context=True)
def unread_notices(context: template.Context) -> int:
    return Notice.objects.filter(user=context["user"].pk, read=False).count()
