"""What a player's preferences change at a live table, and the reactions that it passes on."""

import re
from pathlib import Path

import pytest
from django.contrib.staticfiles import finders
from django.core.exceptions import ValidationError

from games import actions
from games.faces import ANIMALS, BOT_FACES, FACES, NOBODY
from games.models import ChatLine, StoredMove
from games.queries import preferences_of
from tests.leagues.scenes import Scene


def faces(socket):
    return {seat: sitter["face"] for seat, sitter in socket.table["seats"].items()}


def reactions(socket):
    return [(frame["seat"], frame["reaction"]) for frame in socket.frames if frame["type"] == "reaction"]


def test_every_face_is_drawn():
    drawn = re.findall(r'<symbol id="(.*?)"', Path(finders.find("games/faces.svg")).read_text())
    assert sorted(drawn) == sorted([*FACES, *BOT_FACES.values(), NOBODY])


def test_whoever_has_not_chosen_keeps_one_animal_and_each_bot_has_its_own_face(live):
    party = live.casual("S")
    shown = faces(party["S"])
    assert shown["S"] in ANIMALS
    assert shown == {"N": "bot-n", "E": "bot-e", "W": "bot-w", "S": preferences_of(party.users["S"]).shown_face}


def test_a_face_chosen_during_a_game_reaches_the_others_at_once(live):
    party = live.casual()
    actions.save_preferences(party.users["N"], face="pearls")
    live.settle()
    assert faces(party["E"])["N"] == "pearls"


def test_the_profile_sets_a_face_and_refuses_a_bots(client, ann):
    client.force_login(ann)
    assert 'value="fedora" aria-label="Fedora and gray mustache" checked' in (
        client.post("/play/face/", {"face": "fedora"}, follow=True).text
    )
    assert "Choose one of the faces shown." in client.post("/play/face/", {"face": "bot-n"}, follow=True).text
    assert client.get("/api/v1/preferences/").json()["face"] == "fedora"


def test_an_empty_face_takes_back_the_choice(client, ann):
    client.force_login(ann)
    usual = client.get("/api/v1/preferences/").json()["face"]
    actions.save_preferences(ann, face="fedora")
    assert client.post("/api/v1/preferences/", {"face": ""}, content_type="application/json").json()["face"] == usual


def test_a_lone_players_speed_paces_the_bots_in_the_game_under_way(live):
    party = live.casual("S", bot_delay_ms=700)
    actions.save_preferences(party.users["S"], speed="relaxed")
    live.settle()
    if party.turn == "S":
        party.step()
    number = party.number
    live.wait(1.2)
    assert party.number == number
    live.wait(0.2)
    assert party.number == number + 1


@pytest.mark.parametrize(("humans", "delay"), [("SN", 700), ("S", 50)], ids=["with company", "a delay of its own"])
def test_speed_leaves_other_games_alone(live, humans, delay):
    party = live.casual(humans, bot_delay_ms=delay)
    actions.save_preferences(party.users["S"], speed="fast")
    party.game.refresh_from_db()
    assert party.game.bot_delay_ms == delay


def test_play_now_starts_at_the_players_speed(ann):
    actions.save_preferences(ann, speed="fast")
    assert actions.play_now(ann).bot_delay_ms == 300


def test_an_unknown_speed_is_refused(ann):
    with pytest.raises(ValidationError, match="relaxed, normal, fast"):
        actions.save_preferences(ann, speed="warp")


def test_a_reaction_reaches_the_whole_table_under_set_phrases_and_is_not_stored(live):
    party = live.match(Scene("AB", league={"set_phrases_only": True}))
    stored = StoredMove.objects.count()
    party["N"].send("react", reaction="nice")
    assert [reactions(socket) for socket in party.values()] == [[("N", "nice")]] * 4
    assert (StoredMove.objects.count(), ChatLine.objects.count()) == (stored, 0)


def test_only_a_player_can_react_and_only_from_the_list(live, ann):
    party = live.casual("S")
    assert live.connect(party.game, ann).send("react", reaction="nice")["code"] == "not_seated"
    assert party["S"].send("react", reaction="lead a heart")["code"] == "malformed"


def test_a_seat_gets_three_reactions_in_fifteen_seconds_from_all_its_tabs(live, settings, monkeypatch):
    settings.RATE_LIMITS = True
    party = live.casual("SN", turn_seconds=None)
    monkeypatch.setattr("games.live.reactions.monotonic", live.loop.time)
    for _ in range(3):
        party["S"].send("react", reaction="wow")
    assert party.come_back("S").send("react", reaction="wow")["code"] == "rate_limited"
    assert party["N"].send("react", reaction="wow")["type"] == "reaction"
    live.wait(15.1)
    assert party["S"].send("react", reaction="wow")["type"] == "reaction"
