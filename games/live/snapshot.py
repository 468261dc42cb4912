"""What a hub reads from the database. All of it runs off the event loop."""

from collections import defaultdict
from collections.abc import Collection, Mapping
from typing import NamedTuple

from django.db.models import OuterRef, QuerySet, Subquery, Sum
from django.db.models.functions import Coalesce
from msgspec import Struct

from games.common.clock import now_ms
from games.common.users import is_guest
from games.engine import Seat
from games.host import Ending, get_host
from games.models import ChatLine, Game, Lease, Place, StoredMove
from games.queries.faces import faces_at
from games.records import store
from games.table.moves import Entry

CHAT_LINES = 50
_DETAILS = ("chat_ids", "next_game", "hosted", "ended_by", "bot_delay_ms", "listed")


class ChatFrame(Struct, frozen=True, tag="chat", omit_defaults=True):
    id: int
    seat: Seat | None
    name: str
    text: str
    guest: bool = False
    before_deal: bool = False


class RemotePresence(NamedTuple):
    """Who is at a table by way of other servers."""

    sockets: dict[int, int]
    last_seen: dict[int, int]


class Latest(NamedTuple):
    """Enough to tell whether a hub has missed anything."""

    seq: int
    chat_ids: int
    """The sum of the ids of its chat lines, which changes when one is said or deleted."""
    rematch: str | None
    sockets_elsewhere: dict[int, int]


class Details(NamedTuple):
    """What a table shows that is not in its moves."""

    names: dict[Seat, str]
    rematch: str | None = None
    ending: Ending | None = None
    faces: Mapping[Seat, str] = {}
    guests: frozenset[str] = frozenset()
    """Their seats."""
    newcomers: Mapping[Seat, str] = {}
    """The names of those for whom seats are held."""
    listed: bool = False


class Snapshot(NamedTuple):
    entries: list[Entry]
    details: Details
    chat: list[ChatFrame]
    chat_ids: int
    elsewhere: RemotePresence
    bot_delay_ms: int


def _games() -> QuerySet[Game]:
    lines = ChatLine.objects.filter(game=OuterRef("pk")).values("game")
    rematches = Game.objects.filter(rematch_of=OuterRef("pk")).exclude(ended_by__in=Game.CANCELED)
    return Game.objects.order_by().annotate(
        chat_ids=Coalesce(Subquery(lines.annotate(total=Sum("id")).values("total")), 0),
        next_game=Subquery(rematches.order_by().values("pk")),
    )


def read(game_id: str, after: int, server: str) -> Snapshot:
    # Moves come first, so that the names are at least as new as the seating.
    entries = store.entries(game_id, after)
    places = list(Place.objects.filter(game=game_id).select_related("user", "held_for"))
    names = {Seat(place.seat): place.name for place in places}
    guests = frozenset(place.seat for place in places if is_guest(place.user))
    newcomers = {Seat(place.seat): place.held_for.marked_name for place in places if place.held_for}
    chat_ids, rematch, hosted, ended_by, bot_delay_ms, listed = _games().values_list(*_DETAILS).get(pk=game_id)
    ending = get_host().describe_ending(game_id) if hosted and ended_by == Game.EndedBy.CLOSED else None
    lines = ChatLine.objects.filter(game=game_id).order_by("-id")
    said = lines.values_list("id", "seat", "name", "text", "user__is_guest", "before_deal")[: 2 * CHAT_LINES]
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
        Details(names, rematch, ending, faces_at(places), guests, newcomers, listed),
        chat=[
            ChatFrame(pk, Seat(seat) if seat else None, name, text, guest, before_deal)
            for pk, seat, name, text, guest, before_deal in said
        ],
        chat_ids=chat_ids,
        elsewhere=elsewhere,
        bot_delay_ms=bot_delay_ms,
    )


def latest(game_ids: Collection[str], server: str) -> dict[str, Latest]:
    sockets: dict[str, dict[int, int]] = defaultdict(dict)
    live = Lease.objects.filter(sockets__gt=0, until_ms__gt=now_ms(), game__in=game_ids).exclude(server=server)
    for game_id, visitor, count in live.values_list("game", "visitor", "sockets"):
        sockets[game_id][visitor] = sockets[game_id].get(visitor, 0) + count
    games = _games().filter(pk__in=game_ids)
    rows = games.values_list(
        "pk",
        Subquery(StoredMove.objects.filter(game=OuterRef("pk")).order_by("-seq").values("seq")[:1]),
        "chat_ids",
        "next_game",
    )
    return {pk: Latest(seq, chat_ids, rematch, sockets[pk]) for pk, seq, chat_ids, rematch in rows}
