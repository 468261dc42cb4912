"""Mutes and suspensions, on sockets that are already open."""

from games import actions as game_actions
from leagues import actions
from leagues.actions.conduct import lift_sanction, sanction_member
from spades_site.conduct.actions import sanction_user
from tests.leagues.scenes import Scene
from tests.support.people import make_user


def sanction(scene, seat, kind):
    return sanction_member(scene.organiser, scene.match("A", "B").line_up[seat], kind, 1, "Name-calling.")


def test_a_mute_stops_chat_and_reactions_at_once_and_lifting_it_lets_them_through(live):
    party = live.match(scene := Scene("AB"))
    mute = sanction(scene, "N", "mute")
    for refusal in (party["N"].send("chat", text="Idiot"), party["N"].send("react", reaction="laugh")):
        assert "muted you in Tuesday Spades until" in refusal["message"]
    lift_sanction(scene.organiser, mute)
    party["N"].send("chat", text="Sorry")
    assert party["E"].heard == ["Sorry"]


def test_it_holds_for_one_who_leaves_the_league_and_watches_but_not_in_casual_games(live):
    party = live.match(scene := Scene("AB"))
    sam = scene.join("sam")
    sanction_member(scene.organiser, sam, "mute", 1, "Name-calling.")
    actions.leave_league(sam.user, scene.league)
    assert live.connect(party.game, sam.user).send("chat", text="Hello")["type"] == "error"
    assert live.connect(live.casual("S").game, sam.user).send("chat", text="Hello")["type"] == "chat"


def test_a_suspended_player_cannot_get_ready_and_a_muted_one_can(live):
    party = live.match(scene := Scene("AB"), ready=False)
    suspension, _ = sanction(scene, "N", "suspension"), sanction(scene, "E", "mute")
    assert "suspended you" in party["N"].send("ready")["message"]
    for seat in "ESW":
        party[seat].send("ready")
    assert [seat for seat in "NESW" if not party.table["seats"][seat]["ready"]] == ["N"]
    lift_sanction(scene.organiser, suspension)
    assert party["N"].send("ready")["view"]["phase"] == "bidding"


def test_one_who_is_suspended_in_mid_game_plays_on_in_silence(live):
    party = live.match(scene := Scene("AB"))
    sanction(scene, "N", "suspension")
    assert party["N"].send("chat", text="Hello")["type"] == "error"
    party.bid_round()
    assert party["N"].latest("view")["phase"] == "playing"


def test_the_operators_suspension_stops_a_newcomer_and_silences_them(live, ann):
    party = live.casual("S")
    game_actions.set_company(party.game.creator, party.game, admits_newcomers=True)
    live.settle()
    watcher = live.connect(party.game, ann)
    sanction_user(make_user("root", is_superuser=True), ann.username, "suspension", 1, "Spam.")
    for refusal in (watcher.send("join"), watcher.send("chat", text="Hello")):
        assert "operator has suspended you" in refusal["message"]
