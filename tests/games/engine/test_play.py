import pytest

from games.engine import SEATS, CallTime, Deal, IllegalActionError, Look, Phase, Side, apply, new_game, seat_view
from games.engine.cards import DECKS
from games.engine.tricks import Play, legal_cards, winning_play

from .helpers import E, N, S, W, bid, cards, deal, dealt, play, play_out, rules, suit


def trick(text):
    return tuple(map(Play, SEATS, cards(text)))


@pytest.mark.parametrize(
    ("name", "top", "out"),
    [
        ("standard", "AS KS", "BJ LJ"),
        ("jokers", "BJ LJ AS", "2H 2D"),
        ("jokers_deuce", "BJ LJ 2S AS", "2H 2D"),
        ("jokers_two_deuces", "BJ LJ 2D 2S AS", "2H 2C"),
    ],
)
def test_each_deck_has_52_cards_with_its_trumps_on_top(name, top, out):
    everything = {*cards(" ".join(map(suit, "SHDC"))), "BJ", "LJ"}
    deck = DECKS[name]
    assert sorted(deck.cards) == sorted(everything - set(cards(out)))
    assert deck.sort(reversed(deck.cards))[: len(cards(top))] == cards(top)


@pytest.mark.parametrize(
    ("deck", "played", "winner"),
    [
        ("standard", "5H KH AH 2H", S),
        ("standard", "9H TH 2H 3H", E),
        ("standard", "2H AD AC KD", N),
        ("standard", "AH 2S KH QH", E),
        ("standard", "AH 2S 3S AD", S),
        ("jokers", "AS LJ BJ KS", S),
        ("jokers", "AH 2S 3S 3H", S),
        ("jokers_deuce", "AS 2S KS QS", E),
        ("jokers_deuce", "2S AS KS LJ", W),
        ("jokers_two_deuces", "2S AS 2D KS", S),
        ("jokers_two_deuces", "AD 2D KD AS", E),
    ],
)
def test_the_highest_trump_wins_or_else_the_highest_of_the_suit_led(deck, played, winner):
    assert winning_play(DECKS[deck], trick(played)).seat == winner


@pytest.mark.parametrize(
    ("options", "held", "played", "broken", "allowed"),
    [
        ({}, "AS KH 2H 3C", "5H", False, "KH 2H"),
        ({}, "AS 3C", "5H", False, "AS 3C"),
        ({}, "AS KH", "", False, "KH"),
        ({}, "AS KH", "", True, "AS KH"),
        ({}, "AS 2S", "", False, "AS 2S"),
        ({"lead_spades": "anytime"}, "AS KH", "", False, "AS KH"),
        ({"deck": "jokers"}, "BJ KH", "", False, "KH"),
        ({"deck": "jokers"}, "LJ KH", "3S", True, "LJ"),
        ({"deck": "jokers"}, "3S KH", "BJ", True, "3S"),
        ({"deck": "jokers_two_deuces"}, "2D 5D KH", "AD", False, "5D"),
        ({"deck": "jokers_two_deuces"}, "2D KH", "AD", False, "2D KH"),
        ({"deck": "jokers_two_deuces"}, "3S 5D", "2D", True, "3S"),
    ],
)
def test_the_cards_that_may_be_played(options, held, played, broken, allowed):
    assert legal_cards(rules(**options), cards(held), trick(played), broken) == cards(allowed)


@pytest.mark.parametrize(
    ("played", "reason"), [("AS", "Spades cannot be led"), ("KH", "do not hold"), ("AH AC", "You must follow hearts.")]
)
def test_an_illegal_card_is_refused_with_the_reason(played, reason):
    with pytest.raises(IllegalActionError, match=reason):
        play(bid(dealt(N="AS AH", E="KH AC"), 3, 3, 3, 3), played)


def test_a_spade_may_trump_the_first_trick_which_breaks_spades_and_takes_the_lead():
    state = bid(dealt(N=suit("H"), E=suit("C"), S=suit("S"), W=suit("D")), 3, 3, 3, 3)
    assert not seat_view(play(state, "AH AC"), None).spades_broken
    view = seat_view(play(state, "AH AC 2S AD"), None)
    assert (view.spades_broken, view.turn.seat, view.tricks[S]) == (True, S, 1)
    assert (view.trick, view.last_trick) == ((), trick("AH AC 2S AD"))


def test_a_forced_spade_lead_breaks_spades():
    assert play(bid(dealt(N=suit("S")), 3, 3, 3, 3), "2S").hand.spades_broken


def test_a_joker_breaks_spades():
    state = dealt(rules(deck="jokers"), N="AH", E="BJ " + suit("S").removesuffix(" 2S"))
    assert play(bid(state, 3, 3, 3, 3), "AH BJ").hand.spades_broken


def test_the_thirteenth_trick_scores_the_hand_and_the_deal_passes_left():
    state = play_out(bid(dealt(N=suit("S")), 10, 2, "nil", 1))
    assert seat_view(state, None).score == {"NS": {"points": 203, "bags": 3}, "EW": {"points": -30, "bags": 0}}
    assert (state.phase, state.turn_number) == (Phase.WAITING, 57)
    with pytest.raises(IllegalActionError, match="passes to the left"):
        apply(state, deal(state.rules, dealer=W))
    assert apply(state, deal(state.rules, dealer=N)).turn == E


def test_once_time_is_called_the_hand_in_progress_is_the_last():
    state = play_out(apply(bid(dealt(rules(time_limit_minutes=5), N=suit("S")), 3, 3, 3, 3), CallTime()))
    assert (state.phase, state.sheet.winner) == (Phase.FINISHED, Side.NS)
    with pytest.raises(IllegalActionError, match="over"):
        apply(state, deal(state.rules, dealer=N))


def test_a_deal_is_the_whole_deck_between_hands():
    good = deal(rules())
    with pytest.raises(IllegalActionError, match="whole deck"):
        apply(new_game(rules()), Deal(W, (good.hands[0],) * 4))
    with pytest.raises(IllegalActionError, match="not finished"):
        apply(dealt(), good)
    with pytest.raises(IllegalActionError, match="not been dealt"):
        apply(new_game(rules()), Look(N))
