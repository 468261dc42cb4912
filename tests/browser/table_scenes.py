"""Games brought to the point that a test is about. Set a scene before any page opens the table."""

from itertools import count
from random import Random

from games import actions
from games.actions import Player
from games.actions.changing import change
from games.bots import Level, choose
from games.engine import SEATS, Deal, Look, PlaceBid, Ruleset, Seat, position
from games.engine.deals import fair_deal
from games.table.moves import Ready
from tests.browser.table_page import TablePage

SECRET = "5" * 64


def sit(browse, user, game, *, touch=False, still_clock=False, **options):
    return TablePage(browse(user, has_touch=touch, **options), touch=touch).open(game.get_absolute_url(), still_clock)


def seating(south, **others):
    """`south` and any `N=`, `E=` or `W=` are users, or None for an open seat. The rest are bots."""
    users = {"S": south} | others
    return {seat: Player(users[seat]) if seat in users else Player(bot=Level.NORMAL) for seat in SEATS}


def casual_game(south, rules=None, *, turn_seconds=None, bot_delay_ms=0, **others):
    players, rules = seating(south, **others), Ruleset.parse(rules or {})
    game = actions.create_casual_game(south, rules, players, turn_seconds=turn_seconds, bot_delay_ms=bot_delay_ms)
    game.secret = SECRET
    game.save()
    return game


def deal(game, dealer="E", **given):
    """Deals the first hand, with the cards `given` by seat, as in `S="AS KS"`. With East dealing, South is first."""
    held = {seat: given.get(seat, "").split() for seat in SEATS}
    rest = [card for card in game.ruleset.cards.cards if not any(card in cards for cards in held.values())]
    Random(3).shuffle(rest)
    hands = tuple((*cards, *(rest.pop() for _ in range(13 - len(cards)))) for cards in held.values())

    def decide(draft):
        entropy = _entropy_for(game, draft.table.humans, dealer)
        for seat in draft.table.humans:
            draft.add(Ready(seat, entropy))
        draft.add(Deal(Seat(dealer), hands))

    change(game, decide)
    return game


def _entropy_for(game, humans, dealer):
    """Later hands are dealt fairly, so the secret must lead to the same first dealer."""

    def first_dealer(text):
        return fair_deal(game.secret, [text if seat in humans else "" for seat in SEATS], 1, game.ruleset.cards).dealer

    return next(text for text in map(str, count()) if first_dealer(text) == dealer)


def make_moves(game, *moves):
    change(game, lambda draft: [draft.add(move) for move in moves])
    return game


def with_bids(game, **bids):
    moves = (move for seat, bid in bids.items() for move in (Look(Seat(seat)), PlaceBid(Seat(seat), bid)))
    return make_moves(game, *moves)


def play_until(game, reached):
    """The normal bot plays every seat until `reached(game_state)`."""

    def decide(draft):
        while not reached(draft.table.game):
            draft.add(choose(position(draft.table.game), Level.NORMAL, draft.table.seq))

    change(game, decide)
    return game


def south_to_play(cards_left, *, on_table=range(4), hand=1):
    """For `play_until`: South's turn with that many cards or fewer. `on_table` lists the trick sizes that will do."""

    def reached(state):
        if state.hand_number < hand or state.phase != "playing" or state.turn is not Seat.S:
            return False
        played = len(state.hand.plays)
        return 13 - played // 4 <= cards_left and played % 4 in on_table

    return reached
