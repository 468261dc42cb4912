import pytest

from games import actions
from tests.games.live.test_admission import by_cookie
from tests.leagues.scenes import Scene
from tests.support.people import PASSWORD, client_for, make_guest, session_for


@pytest.fixture
def mae(live):
    return make_guest("Aunt Mae")


def test_a_guests_line_is_marked_live_and_afterward(live, mae):
    game = live.casual("S").game
    line = by_cookie(live, game, session_for(mae)).send("chat", text="Hello")
    assert (line["name"], line["guest"]) == ("Aunt Mae", True)
    assert live.connect(game).latest("chat") == [line]


def test_a_guest_watches_a_leagues_table_but_cannot_talk(live, mae):
    socket = by_cookie(live, live.match(Scene("AB")).game, session_for(mae))
    assert (socket.view["phase"], socket.send("chat", text="Hello")["code"]) == ("bidding", "not_seated")


def test_with_guests_off_a_guest_only_watches(live, mae, settings):
    game = actions.play_now(mae, "normal")
    settings.GUESTS = False
    assert by_cookie(live, game, session_for(mae)).view["you"] is None


def test_signing_in_in_mid_hand_keeps_the_cards_and_ends_the_guests_socket(live, mae, ann):
    game, client = actions.play_now(mae, "normal"), client_for(mae)
    before = by_cookie(live, game, client.cookies["sessionid"].value)
    before.send("ready", entropy="luck")
    before.send("look")
    client.post("/accounts/login/", {"login": "ann", "password": PASSWORD})
    live.settle()
    after = by_cookie(live, game, client.cookies["sessionid"].value)
    assert (before.closed, len(after.view["hand"]), after.view["hand"]) == (4403, 13, before.view["hand"])
    assert (after.table["seats"]["S"]["name"], after.table["seats"]["S"]["guest"]) == ("ann", False)


def test_a_new_name_reaches_the_table_at_once(live):
    party = live.casual("NS")
    client_for(party.users["S"]).post("/api/v1/account/", {"name": "Sue Ellen"}, "application/json")
    live.settle()
    assert party["N"].table["seats"]["S"]["name"] == "Sue Ellen"
