import pytest

from games.live import registry
from leagues import actions
from tests.leagues.scenes import Scene, user
from tests.support.people import PASSWORD, api_for, client_for, session_for

OWN = "http://testserver"


def by_cookie(live, game, session, origin=OWN, **headers):
    return live.connect(game, headers={"cookie": f"sessionid={session}", "origin": origin} | headers)


def test_a_cookie_is_good_only_from_the_sites_own_origin(live):
    party = live.casual("S")
    session = session_for(party.users["S"])
    assert by_cookie(live, party.game, session).view["you"] == "S"
    for origin in ("http://elsewhere.example", "http://testserver:81", "https://testserver", "null", ""):
        assert "another origin" in by_cookie(live, party.game, session, origin).closed
    assert by_cookie(live, party.game, session, "http://elsewhere.example", host="elsewhere.example").closed


def test_an_unknown_token_or_game_is_refused_with_the_reason(live):
    party = live.casual("S")
    assert "unknown or revoked" in live.connect(party.game, headers={"authorization": "Bearer nope"}).closed
    assert live.connect("nothing").closed == "There is no such game."
    assert "/ws/games/{id}/" in live.connect("a/b").closed


def test_a_read_only_token_only_watches(live):
    party = live.casual("S")
    socket = live.connect(party.game, party.users["S"], read_only=True)
    assert (socket.view["you"], socket.view["hand"]) == (None, None)
    assert socket.send("bid", turn=party.number, bid=3)["code"] == "not_seated"
    assert socket.send("chat", text="hello")["code"] == "not_seated"


def test_a_private_leagues_table_is_for_its_members_while_they_are_members(live, ann):
    scene = Scene("AB", league={"visibility": "private"})
    party = live.match(scene)
    assert live.connect(party.game).closed == live.connect(party.game, ann).closed == "There is no such game."
    member = scene.join("ann")
    watcher = live.connect(party.game, ann)
    assert watcher.view["you"] is None
    actions.remove_member(user("olga"), member)
    live.settle()
    assert watcher.closed == 4403
    assert not any(socket.closed for socket in party.values())


def test_making_a_league_private_ends_the_sockets_of_outsiders(live):
    scene = Scene("AB")
    watcher = live.connect(live.match(scene).game)
    actions.update_league(scene.organiser, scene.league, visibility="private")
    live.settle()
    assert watcher.closed == 4403


def test_revoking_a_token_ends_only_its_own_sockets(live):
    party = live.casual("S")
    sue = party.users["S"]
    second = live.connect(party.game, sue)
    assert client_for(sue).post(f"/api/v1/tokens/{sue.tokens.latest('id').pk}/revoke/").status_code == 200
    live.settle()
    assert (party["S"].closed, second.closed) == (None, 4403)


def test_signing_out_ends_only_that_sessions_sockets(live):
    party = live.casual("S")
    phone, laptop = client_for(party.users["S"]), client_for(party.users["S"])
    sockets = [by_cookie(live, party.game, client.cookies["sessionid"].value) for client in (phone, laptop)]
    phone.post("/accounts/logout/")
    live.settle()
    assert [socket.closed for socket in sockets] == [4403, None]


@pytest.mark.parametrize("how", ["deleted", "deactivated"])
def test_the_sockets_of_an_account_that_is_gone_are_ended(live, how):
    party = live.casual("NS")
    sue = party.users["S"]
    if how == "deleted":
        assert api_for(sue).post("/api/v1/account/delete/", {"password": PASSWORD}).status_code == 200
    else:
        sue.is_active = False
        sue.save()
    live.settle()
    assert party["S"].closed == 4403
    assert party["N"].table["seats"]["S"]["name"] == ("Former player" if how == "deleted" else "sue")


def test_a_right_that_ends_unannounced_is_noticed_by_the_poll(live, monkeypatch):
    party = live.casual("S")
    party.users["S"].tokens.all().delete()
    monkeypatch.setattr(registry, "RECHECK_SECONDS", 0)
    live.loop.run_until_complete(live.registry.poll())
    assert party["S"].closed == 4403
