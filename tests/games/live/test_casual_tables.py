"""A casual table never strands anyone, and a closed table says why."""

import pytest
from django.core.exceptions import PermissionDenied, ValidationError

from games import actions
from games.engine import Ruleset, Seat
from games.models import ChatLine, Game
from tests.leagues.scenes import Scene, end_of
from tests.support.pages import Page
from tests.support.people import api_for, make_user

MINUTE = 60


def abandoned(live, **options):
    """South's partner, who made the game, has been gone for a minute."""
    party = live.casual("NS", turn_seconds=None, **options)
    party.leave("N")
    live.wait(MINUTE)
    return party


def test_with_a_partner_gone_the_last_player_can_concede(live):
    party = abandoned(live)
    party["S"].send("concede")
    assert party.table["ended_by"] == "concession"


def test_but_in_a_league_a_partner_who_is_gone_is_never_conceded_for(live):
    party = live.match(Scene("AB", turn_seconds=600))
    party.leave("N")
    live.wait(MINUTE)
    party["S"].send("concede")
    assert party.table["ended_by"] is None


def test_the_last_player_can_cancel_the_game(live):
    party = abandoned(live)
    assert party.table["may_cancel"] == ["S"]
    actions.call_off(party.users["S"], party.game)
    live.settle()
    assert party.table["ended_by"] == "closed"


def test_but_not_while_anyone_else_is_playing(live):
    party = live.casual("NS")
    party.leave("N")
    assert party.table["may_cancel"] == []
    with pytest.raises(PermissionDenied):
        actions.call_off(party.users["S"], party.game)


def test_a_pause_stops_waiting_for_a_player_who_has_been_gone_for_a_minute(live):
    party = live.casual("NS")
    for seat in "NS":
        party[seat].send("pause")
    party.leave("N")
    party["S"].send("resume")
    live.wait(MINUTE - 1)
    assert party.table["paused"]["reason"] == "agreed"
    live.wait(1)
    assert party.table["paused"] is None


def test_downtime_in_a_pause_does_not_count_as_being_gone(live):
    party = live.casual("NS")
    for seat in "NS":
        party[seat].send("pause")
    live.restart(down_for=5 * MINUTE)
    assert party.come_back("S").table["seats"]["N"]["covered"] is False


def test_once_a_rematch_is_canceled_another_can_be_made(live):
    party = live.casual("NS")
    for seat in "NS":
        party[seat].send("concede")
    first = actions.rematch(party.users["N"], party.game)
    actions.call_off(party.users["N"], first)
    live.settle()
    assert party.table["rematch"] is None
    assert actions.rematch(party.users["S"], party.game) != first


def test_a_host_can_free_a_strangers_seat_and_a_bots(live):
    party = live.casual("NE", ready=False)
    for seat in (Seat.E, Seat.W):
        actions.free_seat(party.users["N"], party.game, seat)
    live.settle()
    assert [seat for seat, sitter in party.table["seats"].items() if sitter is None] == ["E", "W"]
    assert party["E"].view["you"] is None


def test_freeing_a_seat_leaves_alone_someone_who_has_since_taken_it(live):
    party = live.casual("NE", ready=False)
    with pytest.raises(ValidationError, match="ed has that seat now, not Echo"):
        actions.free_seat(party.users["N"], party.game, Seat.E, "Echo")


def test_a_game_for_friends_is_not_listed_unless_its_host_says_so(ann):
    Page.open(ann, "/play/new/").press("Open the table")
    assert Game.objects.get().listed is False


def test_seats_from_a_stranger_do_not_fill_the_home_page_and_can_be_declined(ann):
    stranger = make_user("stranger")
    for _ in range(10):
        api_for(stranger).post("/api/v1/games/", {"seats": {"N": {"username": "ann"}}})
    actions.create_casual_game(ann, Ruleset(), {Seat.S: actions.Player(ann)})
    home = Page.open(ann, "/")
    assert home.text.count("stranger is holding a seat for you") == 3
    assert "Decline all 9" in (home := home.press("Decline")).text
    assert "holding a seat" not in home.press("Decline all").text
    assert ann.places.count() == 1


@pytest.mark.parametrize("line", [0, 1], ids=["an earlier line", "the last line"])
def test_deleted_chat_leaves_a_live_table(live, line):
    party = live.casual("NS", turn_seconds=None)
    said = ["Rude", "Words"]
    for text in said:
        party["N"].send("chat", text=text)
    ChatLine.objects.get(text=said.pop(line)).delete()
    live.loop.run_until_complete(live.registry.poll())
    assert [each["text"] for each in party["S"].latest("chat")] == said


def test_the_table_of_a_team_that_wins_by_forfeit_says_so(live):
    scene = Scene("AB")
    party = live.match(scene, ready=False)
    scene.rule("A", "B", "forfeit", winner=(end := end_of(scene.match("A", "B"), "A")))
    live.settle()
    assert party.table["ending"] == {"winner": "NS" if end == "home" else "EW", "text": "A wins the match by forfeit."}
