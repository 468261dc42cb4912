"""Finished games to replay and review."""

from datetime import timedelta
from random import Random

from django.utils import timezone

from games import actions
from games.actions.changing import change
from games.bots import Level, choose
from games.engine import BLIND_NIL, SEATS, Claim, PlaceBid, PlayCard, Ruleset, Seat, position
from games.models import Game, Place
from games.records import history
from games.review.decisions import choices_in_hand
from games.table.moves import Admit, Hold
from games.table.timing import Attendance
from tests.browser.table_scenes import casual_game, deal, play_until


def new_game(user, **rules):
    """`user` sits South among three bots, and the deals are the same every time."""
    players = {seat: actions.Player(user) if seat is Seat.S else actions.Player(bot=Level.NORMAL) for seat in SEATS}
    game = actions.create_casual_game(user, Ruleset.parse({"max_hands": 2} | rules), players)
    Game.objects.filter(pk=game.pk).update(secret="5" * 64)
    return Game.objects.get(pk=game.pk)


def joined_game(host, newcomer, **rules):
    """`newcomer` takes North's seat at the second hand, if there is one. Bots choose every move."""
    game = new_game(host, **rules)

    def decide(draft):
        draft.attendance = Attendance((None, 0, None, 0))
        draft.deal()
        draft.add(Admit(newcomers=True))
        draft.add(Hold(Seat.N, newcomer.pk))
        while draft.table.turn:
            draft.add(choose(position(draft.table.game), Level.NORMAL, 1))

    change(game, decide)
    return game


def careless_game(user, *, blind=False, **rules):
    """South plays any legal card, and with `blind` bids blind nil. Whoever can claim does."""
    game, random = new_game(user, **rules), Random(1)

    def decide(draft):
        draft.deal()
        while turn := draft.table.turn:
            now = position(draft.table.game)
            if now.legal.claim:
                draft.add(Claim(turn))
            elif turn is Seat.S and blind and BLIND_NIL in now.legal.bids:
                draft.add(PlaceBid(turn, BLIND_NIL))
            elif turn is Seat.S and now.legal.cards:
                draft.add(PlayCard(turn, random.choice(now.legal.cards)))
            else:
                draft.add(choose(now, Level.NORMAL, 1))

    change(game, decide)
    return game


def blind_game(user, dealer, bid):
    """North-South trail after a first hand of cookout, and go blind in the second. Gives that decision too."""
    game = casual_game(user, {"preset": "cookout", "max_hands": 2})
    play_until(deal(game, dealer, S="BJ", E="LJ 2D 2S AS KS QS JS TS 9S 8S 7S 6S 5S"), lambda state: state.sheet.lines)

    def decide(draft):
        while turn := draft.table.turn:
            now = position(draft.table.game)
            draft.add(PlaceBid(turn, bid, blind=True) if now.legal.blind_bids else choose(now, Level.EASY, 1))

    change(game, decide)
    game.refresh_from_db()
    table, hands = history.read(game)
    (asked,) = (each for each in choices_in_hand(table, 2, hands[1]) if getattr(each.action, "blind", False))
    return game, asked


def stored_games(form, **users):
    """Only the summaries of games, an hour apart. `form` is North-South's, such as "WWL". Bots take the other seats."""
    start, rules = timezone.now() - timedelta(hours=len(form)), Ruleset().to_dict()
    games = Game.objects.bulk_create(
        Game(rules=rules, started_at=at, finished_at=at, ended_by="score", winner="NS" if letter == "W" else "EW")
        for hours, letter in enumerate(form)
        for at in [start + timedelta(hours=hours)]
    )
    figures = {"hands": 9, "contracts": 8, "contracts_made": 7, "nils": 1, "nils_made": 1, "bags": 8}
    Place.objects.bulk_create(
        Place(game=game, seat=seat, user=users.get(seat), bot="" if seat in users else "normal", name=seat, **figures)
        for game in games
        for seat in SEATS
    )
    return games
