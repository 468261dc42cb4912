"""Whole games played by bots, for demonstrations and for measuring them."""

from collections.abc import Callable, Iterator
from random import Random

from games.engine import SEATS, Action, Deal, Deck, GameState, Ruleset, apply, new_game, position
from games.engine.seats import BySeat

from .levels import Level, choose


def shuffled_deals(deck: Deck, seed: int | str) -> Callable[[int], Deal]:
    """The deal for each hand's number, the same for the same seed."""
    first_dealer = Random(seed).randrange(4)

    def deal(number: int) -> Deal:
        cards = tuple(Random(f"{seed}:{number}").sample(deck.cards, len(deck.cards)))
        return Deal(SEATS[(first_dealer + number) % 4], (cards[:13], cards[13:26], cards[26:39], cards[39:]))

    return deal


def play_game(
    rules: Ruleset, levels: BySeat[Level], deal: Callable[[int], Deal], seed: int
) -> Iterator[tuple[Action, GameState]]:
    """Each action of a game in turn, deals included, with the state that it leaves."""
    state, random = new_game(rules), Random(seed)
    while not state.sheet.winner:
        action: Action
        if state.turn is None:
            action = deal(state.hand_number + 1)
        else:
            action = choose(position(state), levels[state.turn.number], random.getrandbits(32))
        state = apply(state, action)
        yield action, state
