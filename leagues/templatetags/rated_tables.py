from typing import Any

from django import template

from leagues.models import League, Member, RatedTable

register = template.Library()


@register.simple_tag
def rated_tables(league: League, me: Member | None, most: int | None = None) -> dict[str, Any]:
    """For `_rated_tables.html`: those that are not over. The reader's own come first, and then any with a seat."""
    rows = [(table, table.seat_of(me)) for table in RatedTable.objects.filter(league=league).unfinished().in_full()]
    rows.sort(key=lambda row: (not row[1], not row[0].open_seats))
    is_seated = any(seat for _, seat in rows)
    wants_me = is_seated or bool(me and rows and rows[0][0].open_seats)
    return {"rows": rows[:most], "is_seated": is_seated, "wants_me": wants_me}
