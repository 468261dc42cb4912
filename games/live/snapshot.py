"""What a hub reads from the database. All of it runs off the event loop."""

from collections import defaultdict
from collections.abc import Collection
from typing import NamedTuple

from django.db.models import OuterRef, Subquery

from games.common.clock import now_ms
from games.engine import Seat
from games.models import ChatLine, Game, Lease, Place, StoredMove
from games.records import store
from games.table.moves import Entry

from .frames import ChatFrame

CHAT_LINES = 50


class RemotePresence(NamedTuple):
    """Who is at a table by way of other servers."""

    sockets: dict[int, int]
    last_seen: dict[int, int]


class Snapshot(NamedTuple):
    entries: list[Entry]
    names: dict[Seat, str]
    rematch: str | None
    chat: list[ChatFrame]
    elsewhere: RemotePresence


class Latest(NamedTuple):
    """Enough to tell whether a hub has missed anything."""

    seq: int
    last_line: int | None
    rematch: str | None
    sockets_elsewhere: dict[int, int]


def read(game_id: str, after: int, server: str) -> Snapshot:
    # Moves come first, so that the names are at least as new as the seating.
    entries = store.entries(game_id, after)
    places = Place.objects.filter(game=game_id).values_list("seat", "name", "game__rematch")
    lines = ChatLine.objects.filter(game=game_id).order_by("-id").values_list("id", "seat", "name", "text")
    lines = lines[: 2 * CHAT_LINES]
    now, elsewhere = now_ms(), RemotePresence({}, {})
    for visitor, holder, sockets, until in Lease.objects.filter(game=game_id).values_list(
        "visitor", "server", "sockets", "until_ms"
    ):
        if holder != server and sockets and until > now:
            elsewhere.sockets[visitor] = elsewhere.sockets.get(visitor, 0) + sockets
        else:
            elsewhere.last_seen[visitor] = max(elsewhere.last_seen.get(visitor, 0), min(until, now))
    return Snapshot(
        entries,
        names={Seat(seat): name for seat, name, _ in places},
        rematch=next((rematch for *_, rematch in places), None),
        chat=[
            ChatFrame(pk, Seat(seat) if seat else None, name, text) for pk, seat, name, text in lines[: 2 * CHAT_LINES]
        ],
        elsewhere=elsewhere,
    )


def latest(game_ids: Collection[str], server: str) -> dict[str, Latest]:
    sockets: dict[str, dict[int, int]] = defaultdict(dict)
    live = Lease.objects.filter(sockets__gt=0, until_ms__gt=now_ms(), game__in=game_ids).exclude(server=server)
    for game_id, visitor, count in live.values_list("game", "visitor", "sockets"):
        sockets[game_id][visitor] = sockets[game_id].get(visitor, 0) + count
    games = Game.objects.filter(pk__in=game_ids).order_by()
    rows = games.values_list(
        "pk",
        Subquery(StoredMove.objects.filter(game=OuterRef("pk")).order_by("-seq").values("seq")[:1]),
        Subquery(ChatLine.objects.filter(game=OuterRef("pk")).order_by("-id").values("id")[:1]),
        "rematch",
    )
    return {pk: Latest(seq, line, rematch, sockets[pk]) for pk, seq, line, rematch in rows}
