from random import Random

import pytest

from games.engine import SEATS, Claim, IllegalActionError, Phase, apply
from games.engine.cards import DECKS
from games.engine.claims import winning_line
from games.engine.tricks import Play, legal_cards, winning_play

from .helpers import N, bid, cards, dealt, legal, play, rules, suit


def line(ruleset, held, unseen, broken):
    played = [card for card in ruleset.cards.cards if card not in (*held, *unseen)]
    return winning_line(ruleset, held, played, broken)


@pytest.mark.parametrize(
    ("held", "unseen", "broken", "leads"),
    [
        ("AS KS", "QS JS 2H 3H 4H 5H", True, "AS KS"),
        ("AS QS", "KS JS 2H 3H 4H 5H", True, None),
        ("AS 2S", "KS 6H 2H 3H 4H 5H", True, "AS 2S"),
        ("AS AH", "KS 6H 2H 3H 4H 5H", True, "AS AH"),
        ("AS AH", "KS 6H 2H 3H 4H 5H", False, None),
        ("AS AH", "KS QS 2H 3H 4H 5H", True, None),
        ("AH KH", "2S 6H 2H 3H 4H 5H", True, None),
        ("2S 2C", "AH 6H 2H 3H 4H 5H", False, "2C 2S"),
    ],
)
def test_a_claim_needs_every_trick_however_the_cards_lie(held, unseen, broken, leads):
    assert line(rules(), cards(held), cards(unseen), broken) == (leads and cards(leads))


def always_wins(ruleset, leads, others, trick=()):
    """Whether North's leads take every trick against every legal defense."""
    if len(trick) == 4:
        return winning_play(ruleset.cards, trick).seat == N and always_wins(ruleset, leads, others)
    if not trick:
        return not leads or always_wins(ruleset, leads[1:], others, (Play(N, leads[0]),))
    held, *rest = others
    return all(
        always_wins(
            ruleset, leads, [*rest, tuple(c for c in held if c != card)], (*trick, Play(SEATS[len(trick)], card))
        )
        for card in legal_cards(ruleset, held, trick, True)
    )


@pytest.mark.parametrize("deck", DECKS)
def test_no_defence_beats_an_allowed_claim(deck):
    ruleset, random, claims = rules(deck=deck), Random(deck), 0
    for _ in range(1500):
        left = random.sample(ruleset.cards.cards, 12)
        held, others = ruleset.cards.sort(left[:3]), [tuple(left[start : start + 3]) for start in (3, 6, 9)]
        if leads := line(ruleset, held, left[3:], broken=True):
            claims += 1
            assert always_wins(ruleset, leads, others), (held, others)
    assert claims > 5


def test_a_claim_plays_the_hand_out():
    state = bid(dealt(N=suit("S")), 13, 1, "nil", 1)
    assert legal(state).claim
    state = apply(state, Claim(N))
    assert (state.phase, state.hand.tricks, len(state.hand.plays)) == (Phase.WAITING, (13, 0, 0, 0), 52)


@pytest.mark.parametrize(
    "state",
    [dealt(N=suit("S")), bid(dealt(), 3, 3, 3, 3), play(bid(dealt(N=suit("H"), E=suit("S")), 3, 3, 3, 3), "AH")],
)
def test_a_claim_is_refused_while_bidding_in_doubt_or_in_mid_trick(state):
    assert not legal(state).claim
    with pytest.raises(IllegalActionError, match="only on lead"):
        apply(state, Claim(state.turn))
