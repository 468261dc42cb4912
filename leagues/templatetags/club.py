"""What other pages show of a club's nights."""

from collections.abc import Collection
from datetime import timedelta
from typing import Any

from django import template
from django.utils import timezone
from django.utils.dateformat import format as format_date
from django.utils.text import capfirst

from games.common.users import Visitor
from games.engine import Ruleset
from games.house_rules.sentences import rules_name
from leagues.access import memberships
from leagues.leaderboard import leaderboard, opening_period
from leagues.models import League, Season, Series, Team
from leagues.queries.check_ins import check_in_is_open, turnout_of
from leagues.queries.series import current_nights, has_nights, nights_of

CHAMPIONS = 3
LEADERS = 5
EVENING_HOUR = 17
SOON = timedelta(hours=12)
NIGHTS_AT_ONCE = 3

register = template.Library()
register.filter(has_nights)


@register.inclusion_tag("leagues/club/_top.html", takes_context=True)
def club_top(context: template.Context, league: League) -> dict[str, Any]:
    """Tonight, and the latest champions."""
    champions = nights_of(league).exclude(champion=None).select_related("champion")[:CHAMPIONS]
    cards = _cards(context["user"], current_nights([league]))
    return {"league": league, "cards": cards, "champions": champions, "all_series": league.series.all()}


@register.inclusion_tag("leagues/club/_cards.html", takes_context=True)
def nights_soon(context: template.Context, leagues: Collection[League]) -> dict[str, Any]:
    """For the home page."""
    soon = [night for night in current_nights(leagues) if night.first_starts_at < timezone.now() + SOON]
    return {"cards": _cards(context["user"], soon), "with_league": True}


@register.inclusion_tag("leagues/club/_leaders.html", takes_context=True)
def club_leaders(context: template.Context, league: League) -> dict[str, Any]:
    name, period = opening_period(league)
    rows = leaderboard(league, period, LEADERS)
    return {"league": league, "me": context["me"], "period": name, "rows": rows}


@register.filter
def rules_by_day(series: Series) -> list[str]:
    """Such as "Whiz on Thursdays"."""
    rules = series.weekday_rules
    return [
        f"{rules_name(Ruleset.parse(rules[day]))} on {day.capitalize()}s" for day in series.weekdays if day in rules
    ]


def _cards(user: Visitor, nights: list[Season]) -> list[dict[str, Any]]:
    return [_card(user, night) for night in nights[:NIGHTS_AT_ONCE]]


def _card(user: Visitor, night: Season) -> dict[str, Any]:
    me = memberships(user).filter(league=night.league_id).first()
    is_checking_in = check_in_is_open(night, timezone.now())
    turnout = turnout_of(night) if is_checking_in else None
    playing = night.players.filter(committed=True, team__status=Team.Status.ACTIVE, member__bot="")
    return {
        "night": night,
        "heading": _spoken_start(night),
        "is_checking_in": is_checking_in,
        "players": turnout.count if turnout else playing.count(),
        "is_member": me is not None,
        "is_in": bool(me and (turnout.includes(me) if turnout else playing.filter(member=me).exists())),
    }


def _spoken_start(night: Season) -> str:
    """On the reader's clock."""
    start, today = timezone.localtime(night.first_starts_at), timezone.localdate()
    near = {-1: "last night", 0: "tonight" if start.hour >= EVENING_HOUR else "today", 1: "tomorrow"}
    day = near.get((start.date() - today).days) or format_date(start, "l, M j,")
    return f"{capfirst(day)} at {format_date(start, 'g:i A T').replace(' ', chr(0xA0))}"
