from random import Random

import pytest
from msgspec.structs import replace

from games.bots import Level, choose
from games.bots.selfplay import play_game, shuffled_deals
from games.engine import PRESETS, SEATS, PassCards, Phase, Ruleset, position


def with_hidden_cards_shuffled(state, random):
    """The same game to the seat on turn, with every card that it cannot see dealt afresh."""
    hand, me = state.hand, state.turn
    hidden = [seat.number for seat in SEATS if seat != me or hand.unseen[me.number]]
    cards = [card for number in hidden for card in hand.held[number]]
    swapped = dict(zip(cards, random.sample(cards, len(cards)), strict=True))

    def swap(cards):
        return state.rules.cards.sort(swapped.get(card, card) for card in cards)

    passes = tuple(p if p.seat.side == me.side else PassCards(p.seat, swap(p.cards)) for p in hand.passes)
    changed = replace(hand, held=tuple(map(swap, hand.held)), deal=tuple(map(swap, hand.deal)), passes=passes)
    return replace(state, hand=changed)


@pytest.mark.parametrize("preset", PRESETS)
@pytest.mark.parametrize("level", Level)
def test_changing_the_hidden_cards_never_changes_a_choice(level, preset):
    rules, random = Ruleset.parse({"preset": preset, "max_hands": 1}), Random(preset)
    game = play_game(rules, (Level.NORMAL,) * 4, shuffled_deals(rules.cards, preset), seed=1)
    states = [state for _, state in game if state.turn]
    for state in [state for state in states if state.phase is Phase.BIDDING] + states[8:40:4]:
        other = with_hidden_cards_shuffled(state, random)
        assert other.hand.held != state.hand.held
        assert choose(position(other), level, seed=7) == choose(position(state), level, seed=7)
