"""Which table in the room each match has."""

from itertools import count

from django.db.models import F

from leagues.events import kinds, record
from leagues.models import Match, Member
from leagues.queries.clashes import at_the_time_of


def others_at_its_time(match: Match) -> dict[int, Match]:
    """The season's other matches that need a table then, by their tables."""
    others = at_the_time_of(match, match.starts_at).exclude(pk=match.pk)
    return {other.table_number: other for other in others.for_listing() if other.table_number}


def free_table(match: Match, wanted: int | None) -> int:
    """The `wanted` table if it is free at the match's time, and otherwise the lowest that is."""
    taken = others_at_its_time(match)
    return wanted if wanted and wanted not in taken else next(number for number in count(1) if number not in taken)


def set_table(match: Match, number: int) -> None:
    changes = {"table_number": number, "sequence": F("sequence") + 1, "revision": F("revision") + 1}
    Match.objects.filter(pk=match.pk).update(**changes)
    match.refresh_from_db(fields=list(changes))


def trade_tables(match: Match, number: int, actor: Member) -> None:
    """A match that has that table then takes this one's in exchange."""
    left, other = match.table_number, others_at_its_time(match).get(number)
    set_table(match, number)
    record(kinds.TABLE_CHANGED, match, actor, table=number)
    if other:
        set_table(other, free_table(other, left))
        record(kinds.TABLE_CHANGED, other, actor, table=other.table_number)
