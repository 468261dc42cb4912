"""Small pieces of the league pages."""

from collections.abc import Collection, Mapping, Sequence
from datetime import datetime
from functools import lru_cache

from django import template
from django.urls import reverse
from django.utils import timezone
from django.utils.dateformat import format as format_date
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString, mark_safe
from django.utils.text import get_text_list

from games.common.points import format_points
from leagues.competition.results import ENDS, score_text
from leagues.competition.standings import Row
from leagues.events import rendering
from leagues.formats.columns import Column
from leagues.formats.standings import last_qualifier, leaders, standings
from leagues.forms.fields import zone_label
from leagues.forms.seen import seen
from leagues.models import Adjustment, LogEntry, Match, MatchGame, Member, Notice, Season, Team
from leagues.queries.scores import GameScore
from leagues.queries.tasks import decisions

register = template.Library()
register.filter("points", format_points)
register.filter("seen", seen)
register.simple_tag(last_qualifier)
register.filter("zone_label", zone_label)
register.filter("against", score_text)

BADGES = {
    "live": ("success", "Playing now"),
    Match.Status.OVERDUE: ("warning", "Overdue"),
    Match.Status.REPORTED: ("info", "To be confirmed"),
    Match.Status.DISPUTED: ("error", "Disputed"),
    Match.Status.VOID: ("", "Void"),
    Match.Outcome.FORFEIT: ("", "Forfeit"),
    Match.Outcome.DOUBLE_FORFEIT: ("", "Double forfeit"),
}


@register.filter
def when(time: datetime) -> SafeString:
    """In the reader's zone, which is named. The year is given unless the time is near."""
    text = format_date(timezone.localtime(time), f"D, M j{_year(time)}, g:i\u00a0A\u00a0T")
    return format_html('<time datetime="{}">{}</time>', time.isoformat(), text)


@register.filter
def day(time: datetime) -> str:
    return format_date(timezone.localtime(time), f"l, M j{_year(time)}")


def _year(time: datetime) -> str:
    return ", Y" if abs(time - timezone.now()).days > 180 else ""


@register.filter
def log_line(entry: LogEntry) -> str:
    return rendering.log_line(entry, timezone.get_current_timezone())


@register.filter
def words(notice: Notice) -> tuple[str, str]:
    return rendering.notice_words(notice, timezone.get_current_timezone())


@register.filter
def badge(match: Match) -> SafeString:
    found = BADGES.get(match.outcome or match.state)
    return format_html('<span class="badge {}">{}</span>', *found) if found else mark_safe("")


@register.filter
def has_any_of(match: Match, teams: Collection[int] | None) -> bool:
    return any(team in match.team_ends for team in teams or ())


@register.filter
def signed(number: int) -> str:
    return format_points(number, "+")


@register.filter
@lru_cache(maxsize=512)
def form_guide(form: str) -> SafeString:
    """Many teams have the same form, and drawing it again for each would be half the work of the standings."""
    letters = format_html_join("", '<span class="{}">{}</span>', ((letter.lower(), letter) for letter in form))
    return format_html('<span class="form-guide">{}</span>', letters)


@register.filter
def in_eights(teams: Sequence[Team]) -> list[Sequence[Team]]:
    """Lines that are short enough to go on to another screen."""
    return [teams[start : start + 8] for start in range(0, len(teams), 8)]


@register.filter
def tiebroken(rows: list[Row]) -> list[Row]:
    return [row for row in rows if row.tiebreak]


@register.filter
def figures(row: Row, columns: Sequence[Column]) -> SafeString:
    """A row's cells. They hold only numbers, and a template's loop would double the work of the standings."""

    def cell(column: Column) -> str:
        text = f"<strong>{column.text(row)}</strong>" if column.is_main else column.text(row)
        return f'<td class="number{"" if column.is_narrow else " wide"}">{text}</td>'

    return mark_safe("".join(map(cell, columns)))


@register.filter
def adjustments_to(rows: list[Row], adjusted: Mapping[int, list[Adjustment]]) -> list[tuple[Row, Adjustment]]:
    return [(row, each) for row in rows for each in adjusted.get(row.team, ())]


@register.filter
def without_champion(season: Season) -> str:
    """Why a finished season has none."""
    if season.brackets.filter(division=1).exists():
        return "No champion: both teams forfeited the final."
    names = [row.name for row in leaders(season, standings(season))]
    if not names:
        return f"No champion: every {season.entry_word} withdrew."
    return f"Tied for first: {get_text_list(list(names), 'and')}. No tiebreak separates them, so they share the title."


@register.filter
def decision_count(organiser: Member) -> int:
    return len(decisions(organiser.league, organiser))


@register.simple_tag(takes_context=True)
def tab(context: template.Context, label: str, name: str, key: object, also: str = "") -> SafeString:
    """A link to a sibling page, marked if it is this page or the one named by `also`."""
    current = "page" if context["request"].resolver_match.url_name in (name, also) else ""
    marked = format_html(' aria-current="{}"', current) if current else ""
    return format_html('<a href="{}"{}>{}</a>', reverse(f"leagues:{name}", args=[key]), marked, label)


@register.filter
def verdict(match: Match, games: Sequence[GameScore | MatchGame]) -> str:
    """What a whole match's games add up to."""
    home, away = (sum(game.winner == end for game in games) for end in ENDS)
    score = score_text(max(home, away), min(home, away))
    if home == away:
        return f"The match is a draw, {score}."
    return f"{match.home_name if home > away else match.away_name} wins the match, {score}."
