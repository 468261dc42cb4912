"""Reading and writing a game's moves."""

from collections.abc import Sequence
from itertools import chain

import msgspec
from django.contrib.auth import get_user_model
from django.db import IntegrityError, connection, transaction

from games.common.clock import from_ms
from games.engine import SEATS, GameState, Seat
from games.engine.bidding import is_nil
from games.host import get_host
from games.models import Game, Place, StoredMove
from games.table.draft import Draft
from games.table.fold import replay
from games.table.moves import Entry, Move, changes_company
from games.table.state import Table, new_table

Row = tuple[str, int, int, str, bool, int]

ROWS_PER_INSERT = 160
"""Within the 999 parameters that any SQLite takes."""

_encode = msgspec.json.Encoder().encode
_decode = msgspec.json.Decoder(Move).decode
_INSERT = f"INSERT INTO {StoredMove._meta.db_table} (game_id, seq, at_ms, data, covered, spent_ms) VALUES "


class ConflictError(Exception):
    """Someone else stored the game's next move first."""


def entries(game_id: str, after: int = 0) -> list[Entry]:
    rows = StoredMove.objects.filter(game=game_id, seq__gt=after).order_by("seq")
    return [
        Entry(seq, at, _decode(data), covered, spent)
        for seq, at, data, covered, spent in rows.values_list("seq", "at_ms", "data", "covered", "spent_ms")
    ]


def load(game: Game) -> Table:
    return replay(new_table(game.ruleset), entries(game.pk))


def rows_of(game_id: str, draft: Draft) -> list[Row]:
    return [(game_id, e.seq, e.at, _encode(e.move).decode(), e.covered, e.spent) for e in draft.entries]


def insert(rows: Sequence[Row]) -> None:
    """One statement, so it needs no transaction. Each further call to the driver would wait for the GIL again."""
    try:
        with connection.cursor() as cursor:
            cursor.execute(_INSERT + ",".join(["(%s,%s,%s,%s,%s,%s)"] * len(rows)), list(chain(*rows)))
    except IntegrityError:
        # The driver's message can quote the rows, cards and all.
        raise ConflictError from None


def only_adds_moves(draft: Draft) -> bool:
    """Whether `insert` does all that `save` would."""
    return draft.before.started and not draft.table.end and not changes_company(draft.entries)


def ends_hosted_game(draft: Draft) -> bool:
    return draft.terms.hosted and draft.table.end is not None


def save(game_id: str, draft: Draft) -> None:
    """Store the moves, bring the summary up to date, and tell the game's host if this is the end."""
    rows, host = rows_of(game_id, draft), get_host() if ends_hosted_game(draft) else None
    with host.lock_for_game(game_id) if host else transaction.atomic():
        _save(game_id, draft, rows)
        if host:
            host.game_finished(Game.objects.get(pk=game_id))


def _save(game_id: str, draft: Draft, rows: list[Row]) -> None:
    before, after, now = draft.before, draft.table, from_ms(draft.now)
    for start in range(0, len(rows), ROWS_PER_INSERT):
        insert(rows[start : start + ROWS_PER_INSERT])
    game, places = Game.objects.filter(pk=game_id), Place.objects.filter(game=game_id)
    for seat, was, sitter in zip(SEATS, before.seats, after.seats, strict=True):
        if sitter.ready_at != was.ready_at:
            places.filter(seat=seat).update(ready_at=from_ms(sitter.ready_at) if sitter.ready_at else None)
    if before.newcomers or changes_company(draft.entries):
        _save_company(game_id, before, after)
    if after.started and not before.started:
        game.update(started_at=now)
    if after.end:
        sheet = after.game.sheet
        ns, ew = (total.points for total in sheet.totals)
        game.update(finished_at=now, ended_by=after.end.by, winner=after.end.winner or "", ns_points=ns, ew_points=ew)
        for seat in SEATS:
            places.filter(seat=seat).update(**_statistics(after.game, seat, after.seats[seat.number].first_hand))


def _save_company(game_id: str, before: Table, after: Table) -> None:
    if after.admits_newcomers != before.admits_newcomers:
        Game.objects.filter(pk=game_id).update(admits_newcomers=after.admits_newcomers)
    for seat, was, sitter in zip(SEATS, before.seats, after.seats, strict=True):
        place = Place.objects.filter(game=game_id, seat=seat)
        if after.newcomers.get(seat) != before.newcomers.get(seat):
            place.update(held_for=after.newcomers.get(seat))
        if sitter.user and sitter.first_hand > was.first_hand:
            user = get_user_model().objects.get(pk=sitter.user)
            place.update(user=user, bot="", name=user.name, first_hand=sitter.first_hand)


def _statistics(game: GameState, seat: Seat, first_hand: int) -> dict[str, int]:
    hands = [
        (by_seat.bids[seat.number], by_seat.tricks[seat.number], line.scored[seat.side.number])
        for line, by_seat in zip(game.sheet.lines, game.by_seat, strict=True)
    ][first_hand - 1 :]
    contracts = [scored for bid, _, scored in hands if isinstance(bid, int)]
    nil_tricks = [taken for bid, taken, _ in hands if is_nil(bid)]
    return {
        "hands": len(hands),
        "contracts": len(contracts),
        "contracts_made": sum(not scored.is_set for scored in contracts),
        "nils": len(nil_tricks),
        "nils_made": nil_tricks.count(0),
        "bags": sum(scored.bags for *_, scored in hands),
    }
