"""Keeping a rated table and its game in step. Call these with the league locked."""

from collections.abc import Mapping

from django.core.exceptions import ValidationError
from django.db.models import Max

from games.actions import Player
from games.actions.changing import change
from games.actions.seating import change_seats, require_waiting
from games.engine import Seat
from games.models import Game
from games.table.draft import Draft
from games.table.moves import End
from games.table.state import Table
from leagues.models import Member, RatedTable
from leagues.models.match import SEAT_FIELDS, in_a_seat


def players_of(seats: Mapping[Seat, Member | None]) -> dict[Seat, Player]:
    return {seat: Player(member.user, member.name) if member else Player() for seat, member in seats.items()}


def reseat(table: RatedTable, seats: Mapping[Seat, Member | None]) -> None:
    """Refused once the cards are dealt. A table that is left empty closes."""

    def choose(now: Table) -> dict[Seat, Player]:
        require_waiting(now)
        return players_of(seats)

    change_seats(table.game, choose)
    for seat, member in seats.items():
        setattr(table, SEAT_FIELDS[seat], member)
    table.save(update_fields=[SEAT_FIELDS[seat] for seat in seats])
    if not table.players:
        close_waiting(table)


def close_waiting(table: RatedTable) -> None:
    def decide(draft: Draft) -> None:
        if draft.table.started:
            raise ValidationError("This game has begun. A side can concede at the table, or an organizer can void it.")
        if not draft.table.end:
            draft.add(End("closed"))

    change(table.game, decide)


def vacate_seats(member: Member) -> None:
    """For one who may no longer begin a game."""
    for table in RatedTable.objects.filter(in_a_seat([member])).waiting().in_full():
        try:
            reseat(table, {seat: None for seat, seated in table.line_up.items() if seated == member})
        except ValidationError:
            # The cards have only just been dealt.
            continue


def count_game(game: Game) -> None:
    """In the transaction of its last move. It needs no lock, since only a finished table can be voided and restored."""
    table = RatedTable.objects.filter(game=game).select_related("league").first() if game.winner else None
    if table:
        table.period = table.league.seasons.aggregate(latest=Max("started_at"))["latest"] or table.league.created_at
        table.save(update_fields=["period"])
