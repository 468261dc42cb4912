"""The costly parts of a season's pages, rendered once for each version. What is cached is the same for every reader."""

from collections.abc import Callable
from typing import Any

from django import template
from django.template.loader import render_to_string
from django.utils.safestring import SafeString, mark_safe

from leagues.downloads import count_build
from leagues.drawings.cross_table import cross_table
from leagues.drawings.ranks import draw_ranks
from leagues.drawings.summary import summary
from leagues.formats.columns import columns_of
from leagues.formats.standings import rank_history, standings
from leagues.models import Season
from leagues.queries.cache import cached_output
from leagues.queries.results import adjustments_by_team, meetings_in
from leagues.queries.teams import withdrawn_ids

MOST_LINES_IN_A_CHART = 16
MOST_TEAMS_IN_A_CROSS_TABLE = 64

register = template.Library()


@register.simple_tag(takes_context=True)
def standings_tables(context: template.Context, *, brief: bool = False, most: int | None = None) -> SafeString:
    """Each division's standings, down to `most` rows. With `brief`, only the main columns."""

    def facts(season: Season) -> dict[str, Any]:
        tables = {level: rows[:most] for level, rows in standings(season).items()}
        columns = [column for column in columns_of(season) if column.is_brief or not brief]
        return {
            "standings": tables,
            "columns": columns,
            "is_crowded": sum(column.is_narrow for column in columns) > 3,
            "withdrawn": withdrawn_ids(season),
            "adjusted": adjustments_by_team(season),
            "brief": brief,
            # In a mixer nearly everyone is tied with someone, and the next column shows what placed them.
            "explains_ties": not brief and not season.is_by_person,
        }

    return _part(context, "leagues/_standings.html", f"{brief}:{most}", facts)


@register.simple_tag(takes_context=True)
def projected_standings(context: template.Context) -> SafeString:
    def facts(season: Season) -> dict[str, Any]:
        columns, tables = summary(season)
        return {
            "columns": columns,
            "tables": tables,
            "heading": f"{season.entry_word.capitalize()}s" if season.is_open else "Standings",
        }

    return _part(context, "leagues/projector/_standings.html", "", facts)


@register.simple_tag(takes_context=True)
def champion(context: template.Context) -> SafeString:
    return _part(context, "leagues/_champion.html", "", lambda season: {})


@register.simple_tag(takes_context=True)
def division_progress(context: template.Context, level: int) -> SafeString:
    def facts(season: Season) -> dict[str, Any]:
        rows = standings(season)[level]
        has_grid = len(rows) <= MOST_TEAMS_IN_A_CROSS_TABLE and not season.is_by_person
        meetings = meetings_in(season, [row.team for row in rows]) if has_grid else None
        count_build(context["request"], len(rows) + len(meetings or ()))
        chart = draw_ranks(rank_history(season).get(level, {}), rows[:MOST_LINES_IN_A_CHART])
        return {"level": level, "chart": chart, "grid": None if meetings is None else cross_table(rows, meetings)}

    return _part(context, "leagues/_progress.html", str(level), facts)


def _part(context: template.Context, name: str, variant: str, facts: Callable[[Season], dict[str, Any]]) -> SafeString:
    """The template sees no request or reader. An element whose first class is `team-ID` is marked for its players."""
    season = context["season"]
    html: str = cached_output(
        f"{name}:{variant}:{season.pk}",
        season.version,
        lambda: render_to_string(name, {"season": season} | facts(season)),
    )
    for team in context.get("my_teams") or ():
        # No name can pass for this, since its quotation mark would be escaped.
        html = html.replace(f'class="team-{team} ', f'class="mine team-{team} ')
    return mark_safe(html)
