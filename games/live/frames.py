"""What the server sends, each built from an allow-list. Cards in hand come only from the engine's `seat_view`."""

from collections.abc import Sequence
from typing import Any

import msgspec
from msgspec import Raw, Struct
from msgspec.structs import asdict, replace

from games.bots.coach.plain import Hint
from games.engine import SEATS, SIDES, GameState, Legal, Phase, Seat, SeatView, seat_view
from games.engine.view import Turn, progress, public_view
from games.faces import NOBODY
from games.records.history import running_score, side_bids
from games.table.events import Event
from games.table.moves import MOTIONS
from games.table.players import RefusalError, gives_hints
from games.table.state import Table
from games.table.timing import ANYONE_RESUMES_AFTER, Timing

from .snapshot import ChatFrame, Details

encode = msgspec.json.Encoder().encode

PONG = encode({"type": "pong"})


class State(Struct, tag="state", omit_defaults=True):
    seq: int
    events: Sequence[Event]
    view: SeatView
    table: Raw | None = None
    sheet: Raw | None = None
    chat: Sequence[ChatFrame] | None = None
    held_for_you: Seat | None = None


def error(refusal: RefusalError) -> bytes:
    return encode({"type": "error", "code": refusal.code, "message": str(refusal)})


def hint(turn: int, given: Hint) -> bytes:
    return encode({"type": "hint", "turn": turn, "action": given.choice, "why": given.why})


def watchers_view(timing: Timing, now: int) -> SeatView:
    table = timing.table
    view = public_view(table.game)
    if table.end:
        return replace(view, phase=Phase.FINISHED, turn=None, winner=table.end.winner)
    if view.turn and (ends_at := timing.turn_ends_at()):
        return replace(view, turn=Turn(view.turn.number, view.turn.seat, max(0, ends_at - now)))
    return view


def view_for(table: Table, seat: Seat | None, public: SeatView) -> SeatView:
    view = seat_view(table.game, seat, public)
    return replace(view, legal=Legal(look=view.legal.look)) if table.paused_at else view


def table_part(timing: Timing, details: Details, now: int) -> Raw:
    table, walkout, time_left = timing.table, timing.walkout(), timing.time_left(now)
    seats = {
        seat: None
        if sitter.is_open
        else {
            "name": details.names.get(seat, seat.label),
            "face": details.faces.get(seat, NOBODY),
            "bot": sitter.bot,
            "guest": seat in details.guests,
            "present": sitter.bot is not None or gone_at is None,
            "ready": sitter.is_ready,
            "covered": sitter.covered_at is not None,
            "entropy": "" if sitter.bot else sitter.entropy,
            "first_hand": sitter.first_hand,
            "held_for": details.newcomers.get(seat) if seat in table.newcomers else None,
        }
        for seat, sitter, gone_at in zip(SEATS, table.seats, timing.attendance.gone_at, strict=True)
    }
    part = {
        "seats": seats,
        "votes": {motion: table.in_favor(motion) for motion in MOTIONS},
        "awaited": {motion: table.awaited(motion, timing.terms) for motion in MOTIONS},
        "paused": _paused(timing, now),
        "walkout": walkout and {"side": walkout.seat.side, "ms_left": max(0, walkout.at - now)},
        "time_limit": None if time_left is None else {"ms_left": time_left, "called": table.game.time_called},
        "ended_by": table.end and table.end.by,
        "decided_by": table.game.sheet.decided_by,
        "hints": gives_hints(table, timing.terms),
        "watchers": timing.attendance.watchers,
        "listed": details.listed,
        "admits_newcomers": table.admits_newcomers,
        "seats_on_offer": table.seats_on_offer,
        "rematch": details.rematch,
        "ending": details.ending,
        "may_cancel": [seat for seat in table.humans if table.turn and table.is_last_player(seat, timing.terms)],
    }
    return Raw(encode(part))


def _paused(timing: Timing, now: int) -> dict[str, Any] | None:
    if paused_at := timing.table.paused_at:
        return {"reason": "agreed", "ms_left": max(0, paused_at + ANYONE_RESUMES_AFTER - now)}
    return {"reason": "away", "ms_left": None} if timing.table.turn and timing.since is None else None


def sheet_part(game: GameState) -> Raw:
    lines = [
        {
            "bids": dict(zip(SEATS, by_seat.bids, strict=True)),
            "tricks": dict(zip(SEATS, by_seat.tricks, strict=True)),
            "score": running_score(line),
            "progress": {side: progress(game.rules, line.tallies[side.number]) for side in SIDES},
            **side_bids(line),
            "boston": line.boston,
            **{side.value: asdict(line.scored[side.number]) for side in SIDES},
        }
        for line, by_seat in zip(game.sheet.lines, game.by_seat, strict=True)
    ]
    return Raw(encode(lines))
