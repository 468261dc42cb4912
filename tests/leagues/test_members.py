import json

import pytest
from django.core.exceptions import PermissionDenied
from django.http import Http404

from games.live import nudges
from leagues import actions
from leagues.actions import Entrant
from leagues.exports import user_data
from leagues.models import League
from leagues.queries.players import ratings
from leagues.queries.tasks import decisions
from tests.leagues.scenes import Scene, notices, refused, user
from tests.support.people import client_for

pytestmark = pytest.mark.django_db
PRIVATE = {"visibility": "private"}


@pytest.mark.parametrize("name", ["Tuesday Spades", "New", "李", "!!!"])
def test_every_league_gets_an_address_of_its_own(ann, name):
    leagues = [actions.create_league(ann, name) for _ in range(2)]
    assert leagues[0].slug != leagues[1].slug
    assert [client_for().get(league.get_absolute_url()).context["league"] for league in leagues] == leagues


def test_a_renewed_invite_replaces_the_old_one(ann):
    scene = Scene("", start=False, league=PRIVATE)
    old = scene.league.invite
    actions.renew_invite(scene.organiser, scene.league)
    with pytest.raises(Http404):
        actions.join_league(ann, scene.league, old)
    assert actions.join_league(ann, scene.league, scene.league.invite).is_active


def test_a_removed_member_may_come_back_and_a_banned_one_only_once_it_is_lifted():
    scene = Scene("", start=False)
    actions.remove_member(scene.organiser, scene.join("ann"))
    actions.remove_member(scene.organiser, scene.join("ann"), ban=True, reason="Rude.")
    with pytest.raises(PermissionDenied, match="banned"):
        scene.join("ann")
    actions.lift_ban(scene.organiser, scene.member("ann"))
    assert scene.join("ann").is_active
    assert notices("ann") == ["You were removed", "You were banned", "Your ban is lifted"]


def test_the_last_organiser_cannot_go_until_there_is_another(ann):
    scene = Scene("", start=False)
    with refused("needs an organizer"):
        actions.leave_league(scene.organiser, scene.league)
    with refused("needs an organizer"):
        actions.set_organiser(scene.organiser, scene.member("olga"), False)
    actions.set_organiser(scene.organiser, scene.join("ann"), True)
    actions.leave_league(scene.organiser, scene.league)
    assert actions.update_league(ann, scene.league, name="Ann's").name == "Ann's"
    assert not scene.join("olga").is_organiser


@pytest.mark.parametrize("how", ["removed", "leaves", "made private"])
def test_losing_sight_of_a_league_has_sockets_checked_again(how, monkeypatch, django_capture_on_commit_callbacks):
    scene, heard = Scene("AB"), []
    monkeypatch.setattr(nudges, "listeners", [heard.append])
    with django_capture_on_commit_callbacks(execute=True):
        if how == "removed":
            actions.remove_member(scene.organiser, scene.member("a1"))
        elif how == "leaves":
            actions.leave_league(user("a1"), scene.league)
        else:
            actions.update_league(scene.organiser, scene.league, **PRIVATE)
    assert heard == [("rights", None if how == "made private" else user("a1").pk)]


def test_the_games_of_a_private_league_are_for_its_members():
    scene = Scene("AB", league=PRIVATE)
    table = actions.match_game(scene.organiser, scene.match("A", "B")).get_absolute_url()
    scene.join("fan")
    assert [client_for(who).get(table).status_code for who in (None, user("stranger"), user("fan"))] == [302, 404, 200]
    actions.remove_member(scene.organiser, scene.member("fan"))
    assert client_for(user("fan")).get(table).status_code == 404


def test_leaving_before_the_start_takes_the_team_out_and_tells_the_partner():
    scene = Scene("AB", start=False)
    actions.leave_league(user("a1"), scene.league)
    assert [team.name for team in scene.season.teams.all()] == ["B"]
    assert notices("a2")[-1] == "A is not entered"


def test_leaving_in_mid_season_asks_the_organiser_for_a_replacement():
    scene = Scene()
    actions.leave_league(user("a1"), scene.league)
    assert [task.title for task in decisions(scene.league)] == ["A is a player short"]
    actions.replace_player(scene.organiser, scene.team("A"), scene.member("a1").pk, Entrant(name="Eve"))
    assert decisions(scene.league) == []


def test_a_personal_link_gives_a_name_its_results_and_works_once(ann, bob):
    scene = Scene("AB", accounts=False, league=PRIVATE)
    scene.win("A", "B")
    token = scene.member("a1").claim_token
    member = actions.claim_by_link(ann, token)
    assert (member.name, member.user, ratings(scene.league)[member.pk].won) == ("a1", ann, 1)
    with pytest.raises(Http404):
        actions.claim_by_link(bob, token)


@pytest.mark.parametrize("approve", [True, False])
def test_a_member_claims_a_name_with_the_organisers_approval(ann, approve):
    scene = Scene("AB", accounts=False)
    scene.win("A", "B")
    member = scene.join("ann")
    assert member.pk not in ratings(scene.league)
    claim = actions.request_claim(ann, scene.member("a1"))
    assert [task.title for task in decisions(scene.league)] == ["ann says they are a1"]
    with pytest.raises(PermissionDenied):
        actions.decide_claim(ann, claim, approve=True)
    actions.decide_claim(scene.organiser, claim, approve=approve)
    assert (member in scene.team("A").members) == (member.pk in ratings(scene.league)) == approve
    assert notices("ann") == [f"Your claim was {'approved' if approve else 'declined'}"]
    assert decisions(scene.league) == []


def test_nobody_can_claim_a_second_place_in_one_season():
    scene = Scene("A", start=False)
    scene.enter("B", accounts=False)
    with refused("a1 plays for A in Spring"):
        actions.claim_by_link(user("a1"), scene.member("b1").claim_token)


def test_deleting_an_account_keeps_its_results_and_removes_its_name():
    scene = Scene("", start=False)
    scene.enter("Leaving")
    scene.enter("B")
    actions.rename_team(scene.organiser, scene.team("Leaving"), "A")
    actions.start_season(scene.organiser, scene.season)
    match = scene.win("A", "B")
    user("leaving1").delete()
    assert scene.table() == [(1, "A", 1, 0), (2, "B", 0, 1)]
    assert [member.name for member in scene.team("A").members] == ["Former member", "leaving2"]
    league = scene.league.get_absolute_url()
    for path in (match.get_absolute_url(), f"{league}players/", f"{league}log/", "/notices/"):
        assert "leaving1" not in client_for(scene.organiser).get(path).text


def test_the_longest_standing_member_succeeds_an_organiser_who_deletes_their_account():
    scene = Scene("AB")
    scene.organiser.delete()
    assert [member.name for member in scene.league.members.filter(is_organiser=True)] == ["a1"]


def test_a_users_data_holds_their_own_league_life_and_nobody_elses_secrets():
    scene = Scene("AB", league=PRIVATE)
    scene.win("A", "B", by="a1")
    actions.confirm_result(user("b1"), scene.match("A", "B"))
    actions.mute_mail(user("a1"), ["reminder"])
    text = json.dumps(user_data(user("a1")))
    data = json.loads(text)
    (place,) = data["memberships"]
    assert (place["league"], place["teams"]) == (
        "Tuesday Spades",
        [{"season": "Spring", "name": "A", "status": "active"}],
    )
    assert [(match["seat"], match["winner"], match["games"][0]["home"]) for match in place["matches"]] == [
        ("N", "home", 500)
    ]
    assert [entry["text"] for entry in place["log"]] == ["Result reported: A beat B 500–300.", "a1 joined the league."]
    assert (len(data["notices"]), data["muted_mail"]) == (3, ["reminder"])
    assert scene.league.invite not in text
    assert "@" not in text


def test_a_league_can_be_deleted_only_while_it_holds_nobody_elses_results():
    theirs = Scene("AB")
    theirs.win("A", "B")
    with refused("has results, and other members"):
        actions.delete_league(user("olga"), theirs.league)
    mine = Scene("AB", accounts=False, format="knockout")
    mine.play_all()
    actions.delete_league(mine.organiser, mine.league)
    assert League.objects.count() == 1
