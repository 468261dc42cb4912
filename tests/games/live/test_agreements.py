from games.actions.changing import change
from games.engine import SEATS, Deal
from games.engine.cards import DECKS
from games.engine.deals import fair_deal
from games.records import history
from tests.support.moves import next_message


def test_a_side_concedes_only_if_both_partners_agree(live):
    party = live.casual()
    party["N"].send("concede")
    party["E"].send("concede")
    assert (party.view["winner"], party.table["votes"]["concede"]) == (None, ["N", "E"])
    party["S"].send("concede", agree=False)
    assert party.table["votes"]["concede"] == ["E"]
    party["W"].send("concede")
    assert (party.view["phase"], party.view["winner"], party.table["ended_by"]) == ("finished", "NS", "concession")


def test_a_bot_partner_agrees_to_concede(live):
    party = live.casual("S")
    assert party["S"].send("concede")["view"]["winner"] == "EW"


def test_all_four_agree_to_pause_and_to_resume(live):
    party = live.casual()
    message = next_message(party.on_turn.view)
    for seat in "NESW":
        assert party.table["paused"] is None
        party[seat].send("pause")
    assert party.on_turn.send(message)["message"] == "The game is paused."
    live.wait(300)
    for seat in "NESW":
        assert party.table["paused"]["reason"] == "agreed"
        party[seat].send("resume")
    assert (party.table["paused"], party.number, party.view["turn"]["ms_left"]) == (None, 1, 30_000)


def test_after_ten_minutes_any_one_player_resumes(live):
    party = live.casual()
    for socket in party.values():
        socket.send("pause")
    live.wait(599)
    assert party["N"].send("resume")["table"]["paused"]
    live.wait(1)
    assert party["N"].send("resume")["table"]["paused"] is None


def test_one_player_can_turn_a_pause_down(live):
    party = live.casual()
    party["N"].send("pause")
    party["E"].send("pause", agree=False)
    assert party.table["votes"]["pause"] == []


def test_only_a_leader_sure_of_every_trick_can_claim(live):
    party = live.casual(rules={"blind_nil": "never", "lead_spades": "anytime"}, ready=False)
    deck = DECKS["standard"]
    dealer = fair_deal(party.game.secret, [""] * 4, 1, deck).dealer
    leader = SEATS[(dealer.number + 1) % 4]
    suits = ["SHDC"[(seat.number - leader.number) % 4] for seat in SEATS]
    change(party.game, lambda draft: draft.add(Deal(dealer, tuple(deck.of_suit(deck.cards, suit) for suit in suits))))
    live.settle()
    assert party[leader].send("claim", turn=1)["code"] == "illegal"
    party.bid_round()
    assert [seat for seat, socket in party.items() if socket.view["legal"]["claim"]] == [leader]
    party[leader].send("claim", turn=party.number)
    (hand,) = history.record(party.game)["hands"]
    assert (hand["tricks"][leader], len(hand["plays"]), party.view["hand_number"]) == (13, 52, 2)
