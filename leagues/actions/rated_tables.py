"""Rated tables, which any four members can play at any time."""

from collections.abc import Mapping

from django.core.exceptions import PermissionDenied, ValidationError

from games.actions import close_game, create_hosted_game
from games.common.users import User
from games.engine import SEATS, Seat
from games.models import DEFAULT_TURN_SECONDS
from leagues import inputs
from leagues.access import require_member, require_organiser
from leagues.events import kinds, record, record_each
from leagues.events.kind import Kind
from leagues.inputs import invalid
from leagues.models import League, Member, RatedTable
from leagues.models.match import in_a_seat, seat_fields
from leagues.services.allowances import RATED_TABLES
from leagues.services.locks import lock_league, lock_rated_table
from leagues.services.rated_tables import close_waiting, players_of, reseat
from leagues.services.suspensions import require_unsuspended


def open_rated_table(user: User, league: League, seats: Mapping[Seat, int] | None = None) -> RatedTable:
    """`seats` has the ids of members, who are told. The opener sits South unless it says otherwise.

    Asking again gives the same table.
    """
    with lock_league(league):
        opener, seats = require_member(user, league), dict(seats or {})
        if opener.pk not in seats.values() and seats.setdefault(Seat.S, opener.pk) != opener.pk:
            raise invalid("seats", "Take one of the seats yourself, or leave South open for you.")
        table, is_new = _open(user, opener, seats)
        if is_new:
            own = RatedTable.objects.filter(in_a_seat([opener]), opener=opener).waiting()
            if own.exclude(pk=table.pk).exists():
                raise ValidationError("You already have a rated table that is waiting. Go to it, or cancel it first.")
            record_each(kinds.SEATED_AT_RATED_TABLE, table.players, opener)
    return table


def play_again(user: User, table: RatedTable) -> RatedTable:
    """The same four in the same seats. Each of them who asks gets the same new table."""
    with lock_rated_table(table):
        member = require_member(user, table.league)
        if not table.seat_of(member):
            raise PermissionDenied("Only the players of this table can play it again.")
        if not table.game.finished_at:
            raise ValidationError("Finish this game first.")
        return _open(user, member, {seat: each.pk for seat, each in table.line_up.items() if each})[0]


def take_rated_seat(user: User, table: RatedTable, seat: Seat | None = None) -> RatedTable:
    """Sit in an open seat, or move to it. Harmless if repeated."""
    with lock_rated_table(table):
        member = require_member(user, table.league)
        mine = table.seat_of(member)
        if mine and seat in (mine, None):
            return table
        require_unsuspended(member)
        if table.status != "waiting" or not table.open_seats:
            raise ValidationError("This table is closed." if table.game.finished_at else "Every seat is taken.")
        if seat and seat not in table.open_seats:
            raise invalid("seat", f"{table.line_up[seat]} has just taken {seat.label}. Choose another seat.")
        reseat(table, ({mine: None} if mine else {}) | {seat or table.open_seats[0]: member})
    return table


def free_rated_seat(user: User, table: RatedTable, member: int | None = None) -> RatedTable:
    """Give up your own seat before the deal. Its opener or an organizer can free that of any `member`."""
    with lock_rated_table(table):
        asker = require_member(user, table.league)
        if member not in (None, asker.pk):
            _require_say(asker, table)
        if seats := [seat for seat, seated in table.line_up.items() if seated and seated.pk == (member or asker.pk)]:
            reseat(table, dict.fromkeys(seats))
    return table


def cancel_rated_table(user: User, table: RatedTable) -> RatedTable:
    """Before the deal."""
    with lock_rated_table(table):
        _require_say(require_member(user, table.league), table)
        close_waiting(table)
    return table


def void_rated_table(user: User, table: RatedTable, reason: str) -> RatedTable:
    """Take it out of the ratings. A game that is under way is stopped, for good."""
    with lock_rated_table(table):
        organiser, reason = require_organiser(user, table.league), inputs.reason(reason)
        if table.void_reason == reason:
            return table
        if table.status not in ("playing", "finished"):
            state = "has not begun, so cancel it instead" if table.status == "waiting" else "already does not count"
            raise ValidationError(f"This table {state}.")
        # The game first and then its table, as its last move would, so that the two cannot deadlock.
        close_game(table.game)
        _rule(table, organiser, reason, kinds.RATED_TABLE_VOIDED, kinds.OWN_TABLE_VOIDED)
    return table


def restore_rated_table(user: User, table: RatedTable) -> RatedTable:
    """Undo a voiding. Harmless if repeated."""
    with lock_rated_table(table):
        organiser = require_organiser(user, table.league)
        if not table.game.winner:
            raise ValidationError("This game has no winner, so there is nothing to count.")
        if table.void_reason:
            _rule(table, organiser, "", kinds.RATED_TABLE_RESTORED, kinds.OWN_TABLE_RESTORED)
    return table


def _open(user: User, opener: Member, seats: Mapping[Seat, int]) -> tuple[RatedTable, bool]:
    league = opener.league
    line_up = _line_up(league, seats)
    require_unsuspended(opener, line_up.values())
    waiting = RatedTable.objects.filter(league=league).waiting().in_full()
    same = waiting.filter(**seat_fields(line_up))
    if table := (same if len(line_up) == len(SEATS) else same.filter(opener=opener)).first():
        return table, False
    RATED_TABLES.spend(user)
    game = create_hosted_game(league.ruleset, players_of(line_up), DEFAULT_TURN_SECONDS, league.set_phrases_only)
    return RatedTable.objects.create(league=league, game=game, opener=opener, **seat_fields(line_up)), True


def _line_up(league: League, seats: Mapping[Seat, int]) -> dict[Seat, Member]:
    if len(set(seats.values())) < len(seats):
        raise invalid("seats", "A player can take only one seat.")
    members = league.members.select_related("user").in_bulk(seats.values())
    if len(members) < len(seats):
        raise invalid("seats", "Choose members of this league.")
    for member in members.values():
        if not (member.is_active and member.user):
            raise invalid("seats", f"{member} cannot play: a rated table is for members who have an account.")
    return {seat: members[pk] for seat, pk in seats.items()}


def _require_say(member: Member, table: RatedTable) -> None:
    if member != table.opener and not member.is_organiser:
        raise PermissionDenied("Only the member who opened this table, or an organizer, can do that.")


def _rule(table: RatedTable, organiser: Member, reason: str, logged: Kind, told: Kind) -> None:
    table.void_reason, table.revision = reason, table.revision + 1
    table.save(update_fields=["void_reason", "revision"])
    record(logged, table.league, organiser, number=table.pk, opened_at=table.game.created_at, reason=reason)
    record_each(told, table.players, organiser, opened_at=table.game.created_at, reason=reason)
