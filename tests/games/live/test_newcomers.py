"""A newcomer watches the hand under way, and takes a bot's seat with the next deal."""

import pytest
from django.core.exceptions import PermissionDenied, ValidationError

from games import actions
from games.actions.changing import change
from games.engine import Seat
from games.engine.deals import fair_deal
from games.models import Place
from games.queries import listing
from games.records import history, store
from games.table import newcomers
from tests.games.live.test_secrecy import cards_in
from tests.leagues.scenes import Scene
from tests.support.moves import next_message
from tests.support.pages import Page
from tests.support.people import api_for, make_user

MINUTE = 60


def under_way(live, hands=3, rules=None, **options):
    rules = {"blind_nil": "never", "max_hands": hands} | (rules or {})
    return live.casual("S", rules, **{"admits_newcomers": True} | options)


def asks(party, user, **fields):
    socket = party.live.connect(party.game, user)
    socket.send("join", **fields)
    return socket


def held(socket):
    return next(frame for frame in reversed(socket.frames) if frame["type"] == "state").get("held_for_you")


def waiting(party):
    return {seat: sitter["held_for"] for seat, sitter in party.table["seats"].items() if sitter["held_for"]}


def play_to_hand(party, number, *others):
    """Or to the end. Unlike `Party.step`, it goes by whoever has a seat now."""
    while party.view["turn"] and party.view["hand_number"] < number:
        player = next(socket for socket in (party["S"], *others) if next_message(socket.view))
        player.send(next_message(player.view))


def post(user, party, route, **body):
    answer = api_for(user).post(f"/api/v1/games/{party.game.pk}/{route}/", body, format="json")
    party.live.settle()
    return answer


def test_a_newcomer_is_dealt_in_at_the_next_hand_as_the_players_partner(live, ann):
    party = under_way(live)
    socket = asks(party, ann)
    assert (held(socket), socket.view["you"], waiting(party)) == ("N", None, {"N": "ann"})
    play_to_hand(party, 2)
    assert (held(socket), socket.view["you"], len(socket.view["hand"]), waiting(party)) == (None, "N", 13, {})
    north = party.table["seats"]["N"]
    assert (north["name"], north["bot"], north["present"], north["first_hand"]) == ("ann", None, True, 2)
    assert [event["type"] for event in next(f for f in socket.frames if f["view"]["you"])["events"]][-2:] == [
        "joined",
        "dealt",
    ]


def test_until_then_they_get_just_what_any_watcher_gets(live, ann, bob):
    party = under_way(live)
    socket, watcher = asks(party, ann), live.connect(party.game, bob)
    assert socket.send("hint", turn=party.number)["code"] == "not_seated"
    assert socket.send("look")["code"] == "not_seated"
    assert api_for(ann).get(f"/api/v1/games/{party.game.pk}/record/").json()["hands"] == []
    socket.frames.clear()
    watcher.frames.clear()
    play_to_hand(party, 2)
    before = [frame for frame in socket.frames if frame["view"]["hand_number"] == 1]
    assert len(before) > 40
    assert [frame | {"held_for_you": "N"} for frame in watcher.frames[: len(before)]] == before
    assert not any("held_for_you" in frame for frame in watcher.frames)
    first = socket.frames[len(before)]
    assert cards_in(first["view"]) == set(store.load(party.game).game.hand.deal[Seat.N.number])


def test_hints_stop_once_there_is_company(live, ann):
    party = under_way(live)
    asks(party, ann)
    assert party.table["hints"]
    play_to_hand(party, 2)
    assert not party.table["hints"]


def test_the_seats_entropy_stays_empty_and_every_deal_verifies(live, ann):
    party = under_way(live)
    socket = asks(party, ann)
    play_to_hand(party, 2)
    socket.send("ready", entropy="mine")
    play_to_hand(party, 99, socket)
    record = history.record(party.game)
    assert (record["entropy"], party.table["seats"]["N"]["entropy"]) == ({"N": "", "E": "", "S": "luckS", "W": ""}, "")
    assert record["first_hands"] == {"N": 2, "E": 1, "S": 1, "W": 1}
    for number, hand in enumerate(record["hands"], 1):
        deal = fair_deal(record["secret"], list(record["entropy"].values()), number, party.game.ruleset.cards)
        assert list(map(set, hand["deal"].values())) == list(map(set, deal.hands))
    assert store.load(party.game) == live.registry.hubs[party.game.pk].table


def test_they_are_credited_only_with_their_own_hands(live, ann):
    party = under_way(live)
    socket = asks(party, ann)
    play_to_hand(party, 99, socket)
    place, sheet = Place.objects.get(user=ann), socket.latest("sheet")
    assert (place.first_hand, place.hands, place.contracts + place.nils) == (2, len(sheet) - 1, len(sheet) - 1)
    assert place.bags == sum(line["NS"]["bags"] for line in sheet[1:])
    assert Place.objects.get(user=party.users["S"]).hands == len(sheet)


def test_the_replay_gives_the_earlier_hands_to_the_bot(live, ann):
    party = under_way(live, hands=2)
    play_to_hand(party, 99, asks(party, ann))
    answer = Page.open(ann, party.game).client.get(f"{party.game.get_absolute_url()}replay/")
    first, second = answer.context["script"]["hands"][:2]
    assert (first["names"]["N"], second["names"]["N"]) == ("Nib", "ann")
    assert not any("ann" in step["says"] for step in first["steps"])


def test_of_two_who_want_one_seat_the_second_is_told(live, ann, bob):
    party = under_way(live)
    first, second = asks(party, ann, seat="E"), asks(party, bob, seat="E")
    assert second.frames[-1]["message"] == "Someone else has that seat. Choose another."
    second.send("join")
    play_to_hand(party, 2)
    assert (first.view["you"], second.view["you"]) == ("E", "N")


def test_a_request_that_another_server_stored_first_wins(live, ann, bob, monkeypatch):
    party = under_way(live)
    late = live.connect(party.game, bob)
    monkeypatch.setattr("games.live.nudges.listeners", [])
    change(party.game, lambda draft: newcomers.hold_seat(draft, ann.pk, Seat.E))
    monkeypatch.undo()
    assert late.send("join", seat="E")["code"] == "illegal"
    assert waiting(party) == {"E": "ann"}


def test_asking_twice_holds_one_seat_and_asking_for_another_moves(live, ann):
    party = under_way(live)
    socket = asks(party, ann, seat="E")
    seq = socket.seq
    assert socket.send("join", seat="E")["seq"] == socket.send("join")["seq"] == seq
    socket.send("join", seat="W")
    assert (waiting(party), party.table["seats_on_offer"]) == ({"W": "ann"}, ["N", "E"])


def test_a_newcomer_can_change_their_mind(live, ann):
    party = under_way(live)
    socket = asks(party, ann)
    socket.send("withdraw")
    play_to_hand(party, 2)
    assert (held(socket), socket.view["you"], party.table["seats"]["N"]["bot"]) == (None, None, "normal")


def test_one_who_is_away_at_the_deal_waits_for_the_next(live, ann):
    party = under_way(live)
    asks(party, ann).close()
    play_to_hand(party, 2)
    socket = live.connect(party.game, ann)
    assert (held(socket), socket.view["you"]) == ("N", None)
    play_to_hand(party, 3)
    assert socket.view["you"] == "N"


def test_the_seat_is_let_go_after_two_minutes_away_but_never_while_they_wait(live, ann):
    party = under_way(live)
    socket = asks(party, ann)
    live.wait(10 * MINUTE)
    socket.close()
    live.wait(2 * MINUTE - 1)
    assert waiting(party) == {"N": "ann"}
    live.wait(1)
    assert (waiting(party), party.game.places.get(seat="N").held_for) == ({}, None)


def test_a_held_seat_outlasts_a_restart_however_long(live, ann):
    party = under_way(live)
    asks(party, ann)
    live.restart(down_for=30 * MINUTE)
    party.come_back("S")
    live.wait(MINUTE)
    socket = live.connect(party.game, ann)
    play_to_hand(party, 2)
    assert socket.view["you"] == "N"


def test_once_seated_they_have_a_clock_and_are_covered_like_anyone(live, ann):
    party = under_way(live)
    socket = asks(party, ann)
    play_to_hand(party, 2)
    if party.turn == "S":
        assert party.view["turn"]["ms_left"] is None
        party.step()
    assert (party.turn, party.view["turn"]["ms_left"]) == ("N", 90_000)
    assert socket.send("withdraw")["code"] == "illegal"
    socket.close()
    live.wait(MINUTE)
    assert party.table["seats"]["N"]["covered"]


def test_a_game_that_ends_first_was_never_theirs(live, ann):
    party = under_way(live)
    socket = asks(party, ann)
    party["S"].send("concede")
    assert (held(socket), socket.view["you"], waiting(party), party.table["seats_on_offer"]) == (None, None, {}, [])
    assert list(party.game.places.filter(seat="N").values_list("user", "held_for", "bot")) == [(None, None, "normal")]
    assert socket.send("join")["message"] == "This game is over."


def test_the_host_opens_and_closes_the_table_under_way(live, ann):
    party = under_way(live, admits_newcomers=False)
    socket, host = asks(party, ann), party.users["S"]
    assert "not open to newcomers" in socket.frames[-1]["message"]
    assert post(ann, party, "company", admits_newcomers=True).status_code == 403
    assert post(host, party, "company", admits_newcomers=True, listed=True).json()["admits_newcomers"]
    assert (socket.table["seats_on_offer"], socket.table["listed"]) == (["N", "E", "W"], True)
    assert post(ann, party, "seats").json()["seats"]["N"]["held_for"] == "ann"
    post(host, party, "company", admits_newcomers=False)
    assert (held(socket), waiting(party), socket.table["seats_on_offer"], socket.table["listed"]) == (
        None,
        {},
        [],
        True,
    )


def test_the_host_turns_away_only_the_newcomer_that_they_saw(live, ann, bob):
    party = under_way(live)
    asks(party, ann)
    assert post(bob, party, "free-seat", seat="N").status_code == 403
    assert post(party.users["S"], party, "free-seat", seat="N", name="bob").status_code == 400
    assert waiting(party) == {"N": "ann"}
    post(party.users["S"], party, "free-seat", seat="N", name="ann")
    assert waiting(party) == {}


def test_and_not_once_they_are_dealt_in(live, ann):
    party = under_way(live)
    asks(party, ann)
    play_to_hand(party, 2)
    assert post(party.users["S"], party, "free-seat", seat="N", name="ann").status_code == 400
    assert post(ann, party, "leave").status_code == 400


def test_the_api_gives_up_a_held_seat(live, ann):
    party = under_way(live)
    post(ann, party, "seats", seat="W")
    assert post(ann, party, "leave").json()["seats"]["W"]["held_for"] is None


def test_joining_needs_an_account_that_may_write_and_has_no_seat(live, ann):
    party = under_way(live)
    sockets = live.connect(party.game), live.connect(party.game, ann, read_only=True), party["S"]
    assert [socket.send("join", seat="E")["code"] for socket in sockets] == ["not_seated", "not_seated", "illegal"]


def test_a_leagues_game_admits_nobody(live):
    scene = Scene("AB")
    party = live.match(scene)
    with pytest.raises(PermissionDenied):
        actions.set_company(scene.organiser, party.game, admits_newcomers=True)
    assert live.connect(party.game, scene.organiser).send("join")["code"] == "illegal"


def test_before_the_deal_a_bots_seat_is_taken_at_once(live, ann):
    party = live.casual("NS", ready=False, admits_newcomers=True)
    actions.take_seat(ann, party.game)
    assert party.game.places.get(user=ann).first_hand == 1
    with pytest.raises(ValidationError):
        actions.take_seat(make_user("cy"), party.game, Seat.N)


def test_deleting_an_account_lets_its_held_seat_go(live, ann):
    party = under_way(live)
    asks(party, ann)
    ann.delete()
    live.settle()
    assert party.table["seats_on_offer"] == ["N", "E", "W"]


def test_a_guest_who_signs_in_keeps_the_held_seat(live, ann, bob):
    party = under_way(live)
    post(ann, party, "seats")
    actions.hand_over_games(ann, bob)
    live.settle()
    assert waiting(party) == {"N": "bob"}


def test_asking_takes_no_playing_time_off_the_record(live, ann):
    party = under_way(live, rules={"time_limit_minutes": 30})
    live.wait(5 * MINUTE)
    post(ann, party, "seats")
    assert party.table["time_limit"]["ms_left"] == 25 * MINUTE * 1000


def test_the_lobby_offers_a_table_while_it_has_a_seat_on_offer(live, ann):
    party = under_way(live, listed=True)

    def shown():
        return [name for name in ("joinable", "under_way", "watchable") if listing.lobby(ann)[name]]

    assert shown() == ["under_way"]
    for name in ("cy", "di", "flo"):
        asks(party, make_user(name))
    assert shown() == ["watchable"]


def test_a_rematch_keeps_the_newcomer_and_stays_open(live, ann):
    party = under_way(live, hands=2)
    play_to_hand(party, 99, asks(party, ann))
    again = actions.rematch(ann, party.game)
    assert (again.admits_newcomers, again.places.get(user=ann).first_hand) == (True, 1)
