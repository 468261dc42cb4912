from tests.leagues.scenes import Scene


def lines(socket):
    return [line["text"] for line in socket.latest("chat")]


def test_a_players_line_goes_to_the_whole_table_as_it_was_typed(live):
    party = live.casual()
    watcher, text = live.connect(party.game), "<b>Good luck</b> ♠ 🙂"
    party["N"].send("chat", text=text, to="S")
    assert [socket.heard for socket in (*party.values(), watcher)] == [[text]] * 5
    assert lines(party.come_back("E")) == [text]


def test_watchers_chat_reaches_the_players_only_after_the_game(live, ann, bob):
    party = live.casual("S")
    talker, listener = live.connect(party.game, ann), live.connect(party.game, bob)
    talker.send("chat", text="Lead a heart")
    assert (listener.heard, party["S"].heard, lines(party.come_back("S"))) == (["Lead a heart"], [], [])
    live.wait(1.1)
    assert party.table["watchers"] == 2
    party["S"].send("concede")
    assert lines(party["S"]) == ["Lead a heart"]


def test_a_line_needs_an_account_and_at_most_300_characters(live):
    party = live.casual("S")
    assert live.connect(party.game).send("chat", text="Hello")["message"] == "Sign in to chat."
    assert "300" in party["S"].send("chat", text="é" * 301)["message"]
    assert [party["S"].send("chat", text=text)["type"] for text in (" ", "a\0b", "é" * 300)] == [
        "error",
        "error",
        "chat",
    ]


def test_a_league_can_limit_chat_to_set_phrases(live):
    party = live.match(Scene("AB", league={"set_phrases_only": True}))
    assert "only set phrases" in party["N"].send("chat", text="I have the ace")["message"]
    party["N"].send("chat", text="Good luck")
    assert party["E"].heard == ["Good luck"]


def test_before_a_casual_deal_the_players_hear_whoever_has_come(live, ann):
    party = live.casual("NS", ready=False)
    visitor = live.connect(party.game, ann)
    visitor.send("chat", text="Room for me?")
    for socket in party.values():
        socket.send("ready")
    visitor.send("chat", text="Lead a heart")
    assert party["N"].heard == ["Room for me?"]
    live.restart()
    assert lines(party.come_back("S")) == ["Room for me?"]


def test_but_a_leagues_players_do_not(live):
    scene = Scene("AB")
    party = live.match(scene, ready=False)
    live.connect(party.game, scene.organiser).send("chat", text="Hello")
    assert party["N"].heard == []
