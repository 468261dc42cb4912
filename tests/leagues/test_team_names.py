"""A team that nobody has named is called after its players, and that name is stored nowhere but on the team."""

import pytest
from django.contrib.auth import get_user_model
from django.core import mail
from django.db import connection
from django.test.utils import CaptureQueriesContext

from leagues import actions, limits
from leagues.actions import Entrant
from leagues.events import kinds, record
from leagues.exports import user_data
from leagues.models import Team
from spades_site.accounts.actions import update_profile
from spades_site.mail.delivery import send_due_mail
from tests.leagues.scenes import Scene, notices, refused, user, wall_time
from tests.support.people import client_for

pytestmark = pytest.mark.django_db

PAIR = "zelda & bob"


def enter(scene, *names, accounts=True):
    players = [Entrant(member=scene.join(name).pk) if accounts else Entrant(name=name) for name in names]
    return actions.enter_team(scene.organiser, scene.season, "", players)


def set_display_name(account, name):
    update_profile(account, account.email, account.time_zone, name)


def name_of(team):
    return Team.objects.get(pk=team.pk).name


def columns_holding(word):
    found = set()
    with connection.cursor() as cursor:
        for table in connection.introspection.table_names():
            cursor.execute(f'SELECT * FROM "{table}"')
            columns = [column[0] for column in cursor.description]
            for row in cursor.fetchall():
                found |= {f"{table}.{name}" for name, value in zip(columns, row, strict=True) if word in str(value)}
    return found


@pytest.fixture
def scene():
    return Scene("A", start=False)


@pytest.fixture
def outbox(settings):
    settings.EMAIL_BACKEND = "spades_site.mail.backend.OutboxBackend"
    settings.MAIL_TRANSPORT = "django.core.mail.backends.locmem.EmailBackend"


@pytest.fixture
def played(scene):
    enter(scene, "zelda", "bob")
    actions.start_season(scene.organiser, scene.season)
    scene.win(PAIR, "A")
    return scene


@pytest.mark.parametrize("name", [{}, {"name": ""}, {"name": " \u200b"}])
def test_the_api_enters_a_team_with_no_name(scene, name):
    entry = {"players": [{"name": "Ann Lee"}, {"name": "Bob Ray"}]} | name
    path = f"/api/v1/seasons/{scene.season.pk}/teams/"
    team = client_for(scene.organiser).post(path, entry, content_type="application/json").json()
    assert (team["name"], team["named_after_players"]) == ("Ann Lee & Bob Ray", True)


@pytest.mark.parametrize("names", [("x" * 60, "y" * 60), ("Al", "y" * 60), ("x" * 60, "Al")])
def test_long_names_are_shortened_to_fit_and_both_show(scene, names):
    name = enter(scene, *names, accounts=False).name
    assert len(name) == limits.NAME_LENGTH
    assert [part[:2] for part in name.split(" & ")] == [each[:2] for each in names]


def test_a_name_that_is_taken_gets_a_number_and_still_fits(scene):
    first, second = (enter(scene, "x" * 50 + end, "y" * 50 + end, accounts=False).name for end in "12")
    assert (first[-1], second[-5:], len(second)) == ("…", "… (2)", limits.NAME_LENGTH)


def test_two_teams_of_former_members_have_different_names(scene):
    teams = [enter(scene, "p1", "p2"), enter(scene, "q1", "q2")]
    actions.start_season(scene.organiser, scene.season)
    for name in ("p1", "p2", "q1", "q2"):
        user(name).delete()
    assert [name_of(team) for team in teams] == ["Former member & Former member", "Former member & Former member (2)"]


def test_a_rename_reaches_a_finished_seasons_standings_log_and_notices(played):
    assert played.table()[0][1] == PAIR
    actions.rename_member(played.organiser, played.member("zelda"), "Zee")
    assert played.table()[0][1] == "Zee & bob"
    assert played.log()[-1] == "Result entered: Zee & bob beat A 500–300."
    assert "Zee & bob" in notices("a1")[-1]


@pytest.mark.parametrize(
    "path",
    ["/notices/", "/leagues/tuesday-spades/log/", "/api/v1/me/notices/", "/api/v1/leagues/tuesday-spades/log/"],
)
def test_pages_and_the_api_spell_the_name_out(played, path):
    assert f"{PAIR} beat A" in client_for(user("a1")).get(path).text.replace("&amp;", "&")


def test_mail_and_a_users_own_data_spell_the_name_out(played):
    assert f"{PAIR} beat A" in mail.outbox[-1].body
    assert f"{PAIR} beat A" in user_data(user("a1"))["notices"][0]["text"]


def test_a_page_of_the_log_looks_its_names_up_once(played):
    for _ in range(5):
        record(kinds.TEAM_WITHDREW, played.team(PAIR), reason="")
    with CaptureQueriesContext(connection) as queries:
        [entry.text for entry in played.league.log.all()]
    assert len(queries) == 2


def test_it_follows_a_replacement_and_the_log_says_who_left_which_team(scene):
    team = enter(scene, "zelda", "bob")
    actions.replace_player(scene.organiser, team, scene.member("bob").pk, Entrant(name="Cy"))
    assert name_of(team) == "zelda & Cy"
    assert scene.log()[-2:] == [f"bob no longer plays for {PAIR} in Spring.", "Cy joined zelda & Cy in Spring."]


def test_it_follows_a_claim_and_so_does_what_was_logged_before(scene):
    team = enter(scene, "Ann Lee", "Bob Ray", accounts=False)
    actions.start_season(scene.organiser, scene.season)
    scene.win(team.name, "A")
    member = scene.join("annie")
    actions.claim_by_link(user("annie"), scene.member("Ann Lee").claim_token)
    actions.rename_member(user("annie"), member, "Ann Ray")
    assert name_of(team) == "Ann Ray & Bob Ray"
    assert "Result entered: Ann Ray & Bob Ray beat A 500–300." in scene.log()


def test_it_follows_a_display_name_and_the_username_when_that_is_emptied(played):
    set_display_name(user("zelda"), "Zee Smith")
    assert played.table()[0][1] == "Zee Smith & bob"
    set_display_name(user("zelda"), "")
    assert played.table()[0][1] == PAIR


def test_a_name_chosen_for_the_league_outlasts_a_display_name(played):
    actions.rename_member(played.organiser, played.member("zelda"), "Zee")
    set_display_name(user("zelda"), "Zelda Smith")
    assert played.table()[0][1] == "Zee & bob"


def test_a_display_name_that_another_member_has_is_not_taken_into_the_league(played):
    set_display_name(user("zelda"), "Bob")
    assert (user("zelda").name, played.table()[0][1]) == ("Bob", PAIR)


def test_once_named_it_stops_following_and_an_empty_name_starts_it_again(scene):
    team = enter(scene, "zelda", "bob")
    actions.rename_team(scene.organiser, team, "Kings")
    actions.rename_member(scene.organiser, scene.member("zelda"), "Zee")
    assert (name_of(team), scene.log()[-1]) == ("Kings", "Spring: Zee & bob is now called Kings.")
    assert actions.rename_team(scene.organiser, team, "").name == "Zee & bob"


def test_saving_its_name_unchanged_is_not_naming_it(scene):
    assert actions.rename_team(scene.organiser, enter(scene, "zelda", "bob"), PAIR).named_after_players


def test_no_other_team_can_take_its_name(scene):
    enter(scene, "zelda", "bob")
    with refused("already a team called"):
        actions.rename_team(scene.organiser, scene.team("A"), PAIR.upper())


def test_it_goes_on_following_in_the_next_season(played):
    following = actions.create_next_season(played.organiser, played.season, name="Fall", first_round=wall_time(days=9))
    actions.rename_member(played.organiser, played.member("bob"), "Rob")
    assert {team.name for team in following.teams.all()} == {"A", "zelda & Rob"}


def test_a_notice_about_a_team_that_is_gone_names_those_who_are_left(scene):
    team = actions.enter_team(
        scene.organiser, scene.season, "", [Entrant(name="Cy"), Entrant(member=scene.join("di").pk)]
    )
    actions.withdraw_team(scene.organiser, team)
    assert notices("di")[-1] == "di & partner has withdrawn"


def test_a_longer_name_that_begins_with_it_is_left_alone(scene):
    enter(scene, "zelda", "bob")
    actions.rename_team(scene.organiser, scene.team("A"), f"{PAIR} fan club")
    actions.rename_member(scene.organiser, scene.member("bob"), "Rob")
    assert scene.log()[-1] == f"Spring: A is now called {PAIR} fan club."


def test_mail_that_waits_in_the_outbox_is_sent_with_the_names_of_that_moment(outbox, scene):
    enter(scene, "zelda", "bob")
    actions.rename_member(scene.organiser, scene.member("bob"), "Rob")
    send_due_mail()
    assert any(each.body.startswith("You play for zelda & Rob.") for each in mail.outbox)


def test_after_an_account_is_deleted_its_name_is_in_no_column_of_any_table(outbox):
    scene = Scene("AB", start=False, playoff_teams=2)
    get_user_model().objects.filter(pk=user("zelda").pk).update(email="z@example.org")
    players = [Entrant(member=scene.join("zelda").pk), Entrant(name="Cy", email="cy@example.org")]
    team = actions.enter_team(scene.organiser, scene.season, "", players)
    actions.replace_player(scene.organiser, team, scene.member("Cy").pk, Entrant(member=scene.join("bob").pk))
    actions.start_season(scene.organiser, scene.season, {each.pk: 1 for each in scene.season.teams.all()})
    match = scene.match(PAIR, "A")
    actions.move_match(scene.organiser, match, match.starts_at.replace(year=2098), f"{PAIR} asked.")
    scene.win(PAIR, "A")
    scene.rule(PAIR, "B", "correct", games=scene.scores(PAIR, "B"))
    scene.win("A", "B")
    actions.start_playoffs(scene.organiser, scene.season)
    scene.win("A", PAIR, by="a1")
    assert scene.win(PAIR, "A", by="bob").dispute == f"They report: {PAIR} beat A 500–300."
    record(kinds.SEEDS_DRAWN, scene.season, teams=[f"first {PAIR}, then A"])
    actions.rename_team(scene.organiser, team, "Kings")
    actions.rename_team(scene.organiser, team, "")
    assert columns_holding("zelda &") == {"leagues_team.name"}

    user("zelda").delete()
    assert columns_holding("zelda") == set()
    assert scene.match("Former member & bob", "A").dispute == "They report: Former member & bob beat A 500–300."
