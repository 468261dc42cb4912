import pytest
from django.core.exceptions import PermissionDenied

from leagues import actions
from leagues.actions import Entrant
from leagues.queries.tasks import awaited_answers, decisions
from leagues.spreadsheets.entries import Entry
from tests.leagues.scenes import Scene, notices, refused, user

pytestmark = pytest.mark.django_db


@pytest.fixture
def scene():
    scene = Scene("", start=False)
    for name in ("ann", "bob", "cy"):
        scene.join(name)
    return scene


def ask(scene, who, partner, name):
    return actions.enter_team(user(who), scene.season, name, [Entrant(username=who), Entrant(username=partner)])


def team_names(scene):
    return [team.name for team in scene.season.teams.all()]


def test_a_members_entry_waits_for_the_partner(scene):
    team = ask(scene, "ann", "bob", "Aces")
    assert [task.title for task in awaited_answers(user("bob"))] == notices("bob") == ["Will you play for Aces?"]
    for meddler in ("ann", "cy"):
        with pytest.raises(PermissionDenied):
            actions.accept_team(user(meddler), team)
    assert actions.accept_team(user("bob"), team).is_active
    assert (awaited_answers(user("bob")), notices("ann")) == ([], ["Aces is entered"])


def test_accepting_one_invitation_ends_the_others(scene):
    aces = ask(scene, "ann", "bob", "Aces")
    ask(scene, "cy", "bob", "Kings")
    actions.accept_team(user("bob"), aces)
    assert (team_names(scene), notices("cy")) == (["Aces"], ["Kings is not entered"])


def test_a_declined_invitation_frees_the_one_who_asked(scene):
    actions.withdraw_team(user("bob"), ask(scene, "ann", "bob", "Aces"))
    assert ask(scene, "ann", "cy", "Aces").status == "pending"


def test_a_member_enters_only_their_own_team(scene):
    with pytest.raises(PermissionDenied, match="a team that you play for"):
        actions.enter_team(user("ann"), scene.season, "Kings", [Entrant(username="bob"), Entrant(username="cy")])
    assert team_names(scene) == []


def test_an_organiser_accepts_for_a_partner_with_no_account(scene):
    team = actions.enter_team(user("ann"), scene.season, "Aces", [Entrant(username="ann"), Entrant(name="Gran")])
    assert [task.title for task in decisions(scene.league)] == ["Aces asks to enter"]
    assert actions.accept_team(scene.organiser, team).is_active


def test_an_unanswered_entry_is_left_out_of_the_season(scene):
    scene.enter("A")
    scene.enter("B")
    ask(scene, "ann", "bob", "Late")
    actions.start_season(scene.organiser, scene.season)
    assert (team_names(scene), notices("ann")) == (["A", "B"], ["Late is not entered"])
    with refused("entries are closed"):
        ask(scene, "ann", "bob", "Later")


def test_the_organiser_pairs_off_those_who_want_a_partner_and_the_odd_one_waits(scene):
    for name in ("ann", "bob", "cy"):
        actions.seek_partner(user(name), scene.season, "Evenings")
    assert [task.title for task in decisions(scene.league)] == ["3 players want a partner"]
    (team,) = actions.pair_off(scene.organiser, scene.season)
    assert (team.status, [member.name for member in team.members]) == ("active", ["ann", "bob"])
    assert [request.member.name for request in scene.season.partner_requests.all()] == ["cy"]
    assert notices("bob") == ["You have a partner"]
    with refused("already play for ann & bob"):
        actions.seek_partner(user("ann"), scene.season)


def test_a_plain_name_with_an_email_is_sent_its_personal_link_once(scene, mailoutbox):
    players = [Entrant(name="Gran", email="gran@example.org"), Entrant(name="Pop")]
    actions.enter_team(scene.organiser, scene.season, "Aces", players)
    autumn = actions.create_season(scene.organiser, scene.league, name="Autumn", first_round="2027-09-01T20:00")
    actions.enter_team(scene.organiser, autumn, "Aces", players)
    (mail,) = mailoutbox
    assert mail.to == ["gran@example.org"]
    assert f"http://testserver{scene.member('Gran').claim_path}" in mail.body


@pytest.mark.parametrize(("format_", "most"), [("round_robin", 64), ("swiss", 512)])
def test_a_season_past_its_size_limit_is_refused(format_, most):
    scene = Scene("", start=False, format=format_)
    entries = [Entry(n + 2, f"T{n}", [f"{n}a", f"{n}b"], ["", ""]) for n in range(most + 1)]
    assert len(actions.preview_import(scene.organiser, scene.season, entries[:-1])) == most
    with refused(f"at most {most} teams"):
        actions.import_teams(scene.organiser, scene.season, entries)


def test_a_replacement_plays_from_now_on_and_played_matches_keep_their_line_up():
    scene = Scene()
    scene.win("A", "D")
    eve = scene.join("eve")
    with refused("b1 already plays for B"):
        actions.replace_player(scene.organiser, scene.team("A"), scene.member("a1").pk, Entrant(username="b1"))
    actions.replace_player(scene.organiser, scene.team("A"), scene.member("a1").pk, Entrant(username="eve"))
    assert [eve in scene.match("A", other).line_up.values() for other in "DBC"] == [False, True, True]


def test_the_shape_of_a_season_is_fixed_once_it_starts():
    scene = Scene()
    with refused("cannot change once the season has started"):
        actions.update_season(scene.organiser, scene.season, legs=2)
    with refused("cannot be deleted"):
        actions.delete_season(scene.organiser, scene.season)
    assert actions.update_season(scene.organiser, scene.season, legs=1, grace_minutes=5).grace_minutes == 5
