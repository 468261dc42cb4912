"""Games that players make for themselves."""

from contextlib import suppress
from typing import Literal

from django.conf import settings
from django.contrib.auth import get_user_model
from django.core.exceptions import PermissionDenied, ValidationError
from django.db import transaction

from games.bots import Level
from games.common.users import User
from games.conduct.sanctions import require_unsuspended
from games.engine import SEATS, Ruleset, Seat
from games.limits import UNFINISHED_CASUAL_GAMES
from games.live import nudges
from games.models import BOT_DELAYS_MS, DEFAULT_BOT_DELAY_MS, DEFAULT_TURN_SECONDS, Game
from games.queries.games import invitations_of, preferences_of
from games.table import newcomers
from games.table.draft import Draft
from games.table.moves import End
from games.table.state import Table

from .changing import change
from .company import set_company, turn_away
from .seating import Player, Seating, change_seats, open_table, require_waiting


@transaction.atomic
def create_casual_game(
    creator: User,
    rules: Ruleset,
    players: Seating,
    *,
    turn_seconds: int | Literal["usual"] | None = "usual",
    bot_delay_ms: int = DEFAULT_BOT_DELAY_MS,
    listed: bool = False,
    rematch_of: Game | None = None,
    admits_newcomers: bool = False,
) -> Game:
    """The usual clock is none at all for one human, who keeps nobody waiting."""
    users = [player.user for player in players.values() if player.user]
    if len(set(users)) < len(users):
        raise ValidationError({"seats": "A player can take only one seat."})
    require_unsuspended(creator, users)
    _require_room(creator)
    if turn_seconds == "usual":
        bots = sum(bool(player.bot) for player in players.values())
        turn_seconds = None if bots >= len(SEATS) - 1 else DEFAULT_TURN_SECONDS
    game = Game(
        rules=rules.to_dict(),
        creator=creator,
        turn_seconds=turn_seconds,
        bot_delay_ms=bot_delay_ms,
        listed=listed,
        rematch_of=rematch_of,
    )
    open_table(game, players)
    if admits_newcomers:
        set_company(creator, game, admits_newcomers=True)
    game.places.filter(user__isnull=False).exclude(user=creator).update(invited=True)
    return game


def play_now(user: User, level: Level = Level.STRONG) -> Game:
    players = {seat: Player(user) if seat is Seat.S else Player(bot=level) for seat in SEATS}
    return create_casual_game(user, Ruleset(), players, bot_delay_ms=BOT_DELAYS_MS[preferences_of(user).speed])


def take_seat(user: User, game: Game, seat: Seat | None = None) -> None:
    """Sit in an open seat, leaving any other. With no `seat`, sit in any, as someone's partner if possible.

    Where newcomers are admitted a bot's seat will do. Once play has begun, it is held for them until the next hand.
    """

    def choose(table: Table) -> Seating:
        _require_casual(game)
        mine = table.seat_of(user.pk)
        if (mine and seat in (mine, None)) or (table.started and table.admits_newcomers):
            return {}
        require_waiting(table)
        chosen = seat or _any_open_seat(table)
        if chosen not in table.seats_on_offer:
            _require_open(table, chosen)
        return {mine: Player(), chosen: Player(user)} if mine else {chosen: Player(user)}

    require_unsuspended(user)
    change_seats(game, choose)
    if game.started_at:
        change(game, lambda draft: newcomers.hold_seat(draft, user.pk, seat))


def leave_seat(user: User, game: Game) -> None:
    """Before the first deal, or while a seat is only held for them."""
    if game.places.filter(held_for=user).exists():
        change(game, lambda draft: newcomers.withdraw(draft, user.pk))
        if not game.places.filter(user=user).exists():
            return

    def choose(table: Table) -> Seating:
        _require_casual(game)
        if (mine := table.seat_of(user.pk)) is None:
            raise PermissionDenied("You have no seat in this game.")
        require_waiting(table)
        return {mine: Player()}

    change_seats(game, choose)


def add_bots(user: User, game: Game, level: Level, seat: Seat | None = None) -> None:
    """Fill one open seat, or all of them."""

    def choose(table: Table) -> Seating:
        _require_casual(game)
        if user.pk != game.creator_id and table.seat_of(user.pk) is None:
            raise PermissionDenied("Take a seat first: only this game's players and its creator can add bots.")
        require_waiting(table)
        if seat:
            _require_open(table, seat)
        return {empty: Player(bot=level) for empty in ([seat] if seat else table.open_seats)}

    change_seats(game, choose)


def free_seat(user: User, game: Game, seat: Seat, name: str | None = None) -> None:
    """The creator opens a seat before the deal, and any player can open a bot's. `name` is whom they saw in it.

    After the deal, the creator can turn away the newcomer for whom a seat is held.
    """
    if game.status == "playing" and game.admits_newcomers:
        turn_away(user, game, seat, name)
        return

    def choose(table: Table) -> Seating:
        _require_casual(game)
        sitter = table.seats[seat.number]
        if user.pk != game.creator_id and (sitter.user or table.seat_of(user.pk) is None):
            raise PermissionDenied("Only the creator of this game can free a player's seat.")
        require_waiting(table)
        if name is not None and (other := game.places.filter(seat=seat).exclude(name=name).first()):
            raise ValidationError({"name": f"{other.name} has that seat now, not {name}."})
        return {seat: Player()}

    change_seats(game, choose)


def decline_invitations(user: User) -> None:
    """Give up every seat that someone else has put `user` in."""
    for game in invitations_of(user):
        with suppress(PermissionDenied, ValidationError):
            leave_seat(user, game)


def call_off(user: User, game: Game) -> None:
    """The creator cancels a game that has not begun. Once it has, the last player at it can."""

    def decide(draft: Draft) -> None:
        table = draft.table
        _require_casual(game)
        seat = table.seat_of(user.pk)
        if user.pk != game.creator_id and not (table.started and seat and table.is_last_player(seat, game.terms)):
            raise PermissionDenied("Only the creator of this game, or the last player at it, can cancel it.")
        if table.end:
            return
        if table.started and not table.is_last_player(seat, game.terms):
            raise ValidationError("Others are playing this game. Your side can concede at the table.")
        draft.add(End("closed"))
        if game.rematch_of_id:
            nudges.game_changed(game.rematch_of_id)

    change(game, decide)


@transaction.atomic
def rematch(user: User, game: Game) -> Game:
    """The same players, seats and rules again. Whoever asks gets the same new game, unless it was canceled."""
    game = Game.objects.select_for_update(no_key=True).get(pk=game.pk)
    places = list(game.places.select_related("user"))
    if game.hosted or all(place.user != user for place in places):
        raise PermissionDenied("Only the players of a casual game can ask for a rematch.")
    if not game.finished_at:
        raise ValidationError("Finish this game first.")
    Game.objects.filter(rematch_of=game, ended_by__in=Game.CANCELED).update(rematch_of=None)
    if made := Game.objects.filter(rematch_of=game).first():
        return made
    nudges.game_changed(game.pk)
    return create_casual_game(
        user,
        game.ruleset,
        {Seat(place.seat): Player(place.user, bot=place.bot) for place in places},
        turn_seconds=game.turn_seconds,
        bot_delay_ms=game.bot_delay_ms,
        listed=game.listed,
        rematch_of=game,
        admits_newcomers=game.admits_newcomers,
    )


def _require_casual(game: Game) -> None:
    if game.hosted:
        raise PermissionDenied("This game belongs to a league, which decides who plays it.")


def _any_open_seat(table: Table) -> Seat:
    if not (seats := table.open_seats or table.seats_on_offer):
        raise ValidationError("Every seat at this table is taken.")
    return table.best_of(seats)


def _require_open(table: Table, seat: Seat) -> None:
    if seat not in table.open_seats:
        raise ValidationError({"seat": f"{seat.label} is taken."})


def _require_room(user: User) -> None:
    """Only the games that a user made count, so nobody can use up another's allowance by seating them."""
    get_user_model().objects.select_for_update(no_key=True).get(pk=user.pk)
    unfinished = Game.objects.filter(creator=user, finished_at=None, practice_of=None)
    if settings.RATE_LIMITS and unfinished.count() >= UNFINISHED_CASUAL_GAMES:
        raise ValidationError(
            f"You have {UNFINISHED_CASUAL_GAMES} unfinished casual games, which is the limit. Finish or cancel one."
        )
