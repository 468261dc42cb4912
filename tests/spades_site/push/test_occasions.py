"""Who is sent a notification, and when."""

from datetime import timedelta

import pytest
import time_machine
from django.utils import timezone

from leagues import actions
from spades_site.push.delivery import send_due_pushes
from tests.leagues.scenes import Scene, get_ready, user, wall_time


def heard(device):
    """The titles since the last look."""
    send_due_pushes(timezone.now())
    titles, device.received = device.titles, []
    return titles


def hide(socket, hidden=True):
    return socket.send("visibility", hidden=hidden)


@pytest.fixture
def playing(live, subscribe):
    """Four people, the seat of the next to bid but one, and that player's device."""
    party = live.casual()
    seat = "NESW"[("NESW".index(party.turn) + 1) % 4]
    return party, seat, subscribe(party.users[seat])


def test_my_turn_calls_me_once_if_my_page_is_hidden_and_names_no_card(playing, live):
    party, seat, device = playing
    hide(party[seat])
    assert heard(device) == []
    party.step()
    hide(party[seat], False), hide(party[seat])
    live.wait(6)

    send_due_pushes(timezone.now())
    (push,) = device.received
    path, tag = party.game.get_absolute_url(), f"game:{party.game.pk}"
    assert push.words == {"title": "Your turn", "text": "It is your turn to bid.", "path": path, "tag": tag}
    assert push.headers["ttl"] == "24"


def test_my_turn_calls_me_if_my_socket_has_gone(playing):
    party, seat, device = playing
    party.leave(seat)
    party.step()
    assert heard(device) == ["Your turn"]


@pytest.mark.parametrize("how", ["never hid", "came back", "another tab"])
def test_my_turn_does_not_call_me_while_i_am_looking(playing, live, how):
    party, seat, device = playing
    if how != "never hid":
        hide(party[seat])
        hide(party[seat], False) if how == "came back" else party.come_back(seat)
    party.step()
    live.wait(6)
    assert heard(device) == []


@pytest.mark.parametrize(("comes_back", "titles"), [(False, ["Your turn"]), (True, [])])
def test_looking_away_on_my_own_turn_calls_me_after_five_seconds(playing, live, comes_back, titles):
    party, seat, device = playing
    party.step()
    hide(party[seat])
    live.wait(4)
    assert heard(device) == []
    hide(party[seat], not comes_back)
    live.wait(2)
    assert heard(device) == titles


def test_putting_down_a_game_against_bots_calls_nobody(live, subscribe):
    party = live.casual("S")
    device = subscribe(party.users["S"])
    hide(party["S"])
    live.wait(60)
    assert heard(device) == []


def test_a_player_whom_a_bot_covers_is_not_called(live, subscribe):
    party = live.casual(turn_seconds=None)
    seat = "NESW"[("NESW".index(party.turn) + 1) % 4]
    device = subscribe(party.users[seat])
    party.leave(seat)
    live.wait(61)
    party.step()
    assert heard(device) == []


def test_a_page_that_shows_again_is_sent_the_clock_as_it_now_stands(playing, live):
    party, seat, _ = playing
    assert hide(party[seat]) is None
    live.wait(10)
    assert hide(party[seat], False)["view"]["turn"]["ms_left"] == 20_000


def test_a_full_table_calls_whoever_looks_away_once_and_so_does_the_deal(live, subscribe):
    party = live.casual("NS", ready=False, bot_delay_ms=1000)
    device = subscribe(party.users["N"])
    assert heard(device) == []
    hide(party["N"])
    party["S"].send("ready")
    assert heard(device) == ["Your table is ready"]

    live.restart()
    party.come_back("S")
    assert heard(device) == []

    party.come_back("N")
    hide(party["N"])
    party["N"].send("ready")
    assert heard(device) == ["Your turn" if party.turn == "N" else "Your table is ready"]


def test_a_leagues_table_calls_the_others_when_a_player_is_ready_and_not_when_they_only_look(live, subscribe):
    scene = Scene("AB")
    game, device = actions.match_game(scene.organiser, scene.match("A", "B")), subscribe(user("b1"))
    socket = live.connect(game, user("a1"))
    assert heard(device) == []
    socket.send("ready")
    send_due_pushes(timezone.now())
    (push,) = device.received
    assert (push.words["title"], str(scene.league) in push.words["text"]) == ("Your table is ready", True)


@pytest.mark.django_db
def test_a_no_show_warning_is_pushed_for_its_two_minutes_and_other_notices_are_not(subscribe):
    scene = Scene("AB", first_round=wall_time(minutes=1))
    late, waiting, match = subscribe(user("b1")), subscribe(user("a2")), scene.match("A", "B")
    with time_machine.travel(timezone.now() + timedelta(minutes=20), tick=False):
        get_ready(match, "A")
        actions.claim_no_show(user("a1"), match)
        actions.keep_waiting(user("a1"), match)
        send_due_pushes(timezone.now())
    (push,) = late.received
    assert (push.words["title"], push.words["path"]) == (
        f"Come now: {match} · {scene.league}",
        match.get_absolute_url(),
    )
    assert (push.headers["ttl"], push.headers["urgency"], waiting.received) == ("120", "high", [])


@pytest.mark.django_db
def test_an_announcement_is_pushed_once_to_its_leagues_members(subscribe, ann):
    scene = Scene("AB")
    member, author, outsider = subscribe(user("a1")), subscribe(scene.organiser), subscribe(ann)
    announcement = actions.post_announcement(scene.organiser, scene.league, "Snow: <no play> on {Tuesday}.")
    send_due_pushes(timezone.now())
    actions.update_announcement(scene.organiser, announcement, text="Snow: no play on Tuesday.")
    send_due_pushes(timezone.now())
    (push,) = member.received
    assert push.words["title"] == f"New announcement · {scene.league}"
    assert push.words["text"] == "Snow: <no play> on {Tuesday}."
    assert "no play on Tuesday" in member.client.get(push.words["path"]).text
    assert (author.received, outsider.received) == ([], [])
