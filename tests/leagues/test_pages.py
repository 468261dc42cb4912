"""The forms and buttons that the browser tests do not press."""

import re

import pytest

from leagues import actions
from leagues.models import League
from tests.leagues.scenes import Scene, fresh, user, wall_time
from tests.support.people import api_for, client_for

pytestmark = pytest.mark.django_db


def post(who, place, action, **fields):
    """The words of the page that comes of it."""
    path = (place if isinstance(place, str) else place.get_absolute_url()) + action
    client = client_for(user(who))
    form = client.get(path)
    assert form.status_code in (200, 405)
    untouched = {}
    if form.status_code == 200:
        for form_ in (form.context["form"], form.context.get("rules_form", ())):
            untouched |= {field.name: field.value() for field in form_ if str(field.value()) not in ("None", "False")}
    answer = client.post(path, untouched | fields, follow=True)
    assert answer.status_code == 200
    return " ".join(re.sub("<[^>]*>", " ", answer.text).split())


def test_an_organiser_manages_the_league_and_its_members():
    scene = Scene("AB", start=False)
    league, a1, b1 = scene.league, scene.member("a1"), scene.member("b1")
    assert "Fridays Private" in post("olga", league, "settings/", name="Fridays", visibility="private")
    assert league.invite not in post("olga", league, "invite/")
    assert "A league needs an organizer" in post("olga", league, "leave/")
    assert "a1 is now an organizer" in post("olga", a1, "role/", role="organiser")
    assert "Another member is called b1" in post("a1", a1, "rename/", name="b1")
    assert "b1 Banned" in post("a1", b1, "remove/", ban="on")
    assert "b1 may join again" in post("a1", b1, "unban/")
    assert "You have left Fridays" in post("olga", league, "leave/")
    assert "There is no season yet" in post("a1", scene.season, "delete/")
    assert "Fridays is deleted" in post("a1", league, "delete/")
    assert not League.objects.exists()


def test_players_find_partners_and_claim_their_names():
    scene = Scene("A", accounts=False, start=False)
    for name in ("ann", "bob", "cy"):
        assert "Welcome to Tuesday Spades" in post(name, scene.league, "join/")
        post(name, scene.season, "partners/seek/", note="Evenings")
    post("cy", scene.season, "partners/stop/")
    ticked = [scene.member(name).pk for name in ("ann", "bob")]
    assert "ann &amp; bob ann and bob" in post("olga", scene.season, "partners/pair/", member=ticked)
    assert "You play as a1" in post("di", scene.member("a1").claim_path, "accept/")
    post("cy", scene.member("a2"), "claim/")
    claim = f"/claims/{scene.member('cy').claim.pk}/"
    assert "The claim is approved" in post("olga", claim, "decide/", answer="approve")
    assert [member.user.username for member in scene.team("A").members] == ["di", "cy"]


def test_an_organiser_enters_changes_and_withdraws_a_team():
    scene = Scene("AB", start=False, format="swiss", rounds=3)
    entry = {"name": "C", "first": scene.join("ann").pk}
    assert "Choose someone from the list" in post("olga", scene.season, "teams/new/", **entry)
    assert "C ann and Gran" in post("olga", scene.season, "teams/new/", **entry, second=0, second_name="Gran")
    post("olga", scene.season, "start/", draw="")
    assert any("drawn in this order" in line for line in scene.log())
    team = scene.team("C")
    assert "Cats ann and Gran" in post("ann", team, "rename/", name="Cats")
    assert "ann and Pop" in post("olga", team, "replace/", leaving=scene.member("Gran").pk, player_name="Pop")
    assert "Give a reason" in post("olga", team, "withdraw/", void="on")
    assert "Cats is out of Spring" in post("olga", team, "withdraw/", void="on", reason="Gone.")


@pytest.mark.parametrize(
    ("answers", "days"),
    [
        ({"auto_start": "on"}, 0),
        ({"auto_start": "on", "one_sitting": ""}, 7),
        ({"auto_start": "on", "days_between_rounds": 14}, 14),
        ({"auto_start": "on", "start_times": ["19:00", "20:30"]}, 7),
        ({}, 7),
    ],
    ids=str,
)
def test_a_season_with_no_host_is_in_one_sitting_unless_the_form_says_otherwise(answers, days):
    scene = Scene("", start=False)
    assert "settings are saved" in post("olga", scene.season, "settings/", **answers)
    assert scene.season.days_between_rounds == days


def test_a_refused_form_keeps_what_was_typed_and_names_the_cause():
    scene = Scene("", start=False)
    client, path = client_for(scene.organiser), f"{scene.season.get_absolute_url()}settings/"
    answer = client.post(path, {"name": "Autumn", "playoff_teams": "many"})
    assert 'value="Autumn"' in answer.text
    assert "Playoffs need at least 2 teams" in post("olga", scene.season, "settings/", playoff_teams=1)
    post("olga", scene.season, "settings/", tiebreaks_0="points_for", tiebreaks_2="losses", turn_seconds="")
    assert (scene.season.tiebreaks, scene.season.turn_seconds) == (["points_for", "losses"], None)


def test_matches_are_moved_in_the_readers_own_zone():
    scene = Scene("AD")
    scene.organiser.time_zone = "America/Chicago"
    scene.organiser.save()
    match = scene.match("A", "D")
    assert "Feb 4" in post("olga", match.round, "move/", starts_at="2027-02-04T19:00")
    assert f"{fresh(match).starts_at:%d %H:%M}" == "05 01:00"
    assert "Give a date and a time" in post("olga", match, "move/", starts_at="Friday")
    post("olga", match, "move/", starts_at="2027-02-06T10:00")
    assert f"{fresh(match).starts_at:%d %H:%M}" == "06 16:00"


def test_players_arrange_and_confirm_a_match():
    scene = Scene(bot_substitutes=True)
    match = scene.match("A", "D")
    post("a1", match, "propose/", time_1=wall_time(days=4))
    assert "would like another time" not in post("d1", match, "decline-times/")
    assert "Substitute bot 1 (substitute)" in post("a1", match, "substitute/", leaving=match.south_id, arriving=0)
    assert "Give both scores" in post("a1", match, "result/", home_1=500)
    post("a1", match, "result/", home_1=200, away_1=300, winner_1="home")
    assert "A won 200 to 300" in post("d1", match, "confirm/")
    assert "D won A vs. D by forfeit" in post(
        "olga", match, "ruling/", kind="forfeit", winner="away", reason="Cards up."
    )


def test_a_player_chooses_their_mail_and_reading_notices_clears_the_count():
    Scene("AB")
    client = client_for(user("a1"))
    assert "Notices: 2 new" in client.get("/matches/").text
    wanted = ["ruling", "result", "invitation", "decision", "proposal", "announcement", "check_in"]
    post("a1", "/notices/", "email/", wanted=wanted)
    assert actions.subscription_of(user("a1")).muted == ["reminder", "schedule"]
    assert "Notices: " not in client.get("/matches/").text


def test_the_schedule_says_who_rests():
    for format_, words in (("round_robin", "Bye: A"), ("swiss", "Wins with a bye: C")):
        season = Scene("ABC", accounts=False, format=format_).season
        assert words in client_for().get(f"{season.get_absolute_url()}schedule/").text


def test_a_ban_and_the_words_of_a_dispute_are_for_members_only():
    scene = Scene("AB")
    match = actions.dispute_result(user("b1"), scene.win("A", "B", by="a1"), "They peeked.")
    banned = actions.remove_member(scene.organiser, scene.member("a2"), ban=True)
    for reader, sees in ((None, False), (user("b2"), True)):
        for place, secret in ((match, "they peeked"), (banned, "banned")):
            path = place.get_absolute_url()
            assert (secret in client_for(reader).get(path).text.lower()) == sees
            assert (secret in api_for(reader).get(f"/api/v1{path}").text.lower()) == sees


@pytest.mark.parametrize("part", ["standings", "schedule"])
def test_only_a_public_leagues_snippets_can_be_framed_and_they_hold_nothing_personal(part):
    scene = Scene("AB")
    client, season = client_for(scene.organiser), scene.season.get_absolute_url()
    share, embed = client.get(f"{season}share/"), client.get(f"{season}embed/{part}/")
    assert f'<iframe src="http://testserver{season}embed/{part}/"' in share.context["snippets"][part]
    assert ("frame-ancestors 'none'" in share["Content-Security-Policy"], share["X-Frame-Options"]) == (True, "DENY")
    assert "frame-ancestors *" in embed["Content-Security-Policy"]
    assert "X-Frame-Options" not in embed
    assert embed.text == client_for().get(f"{season}embed/{part}/").text
    actions.update_league(scene.organiser, scene.league, visibility="private")
    assert client.get(f"{season}embed/{part}/").status_code == 404


def test_a_negative_score_is_never_joined_on_by_a_dash():
    scene = Scene("AB")
    scene.win("A", "B", (500, -40))
    assert "Result entered: A beat B 500 to −40." in scene.log()
    for page in ("schedule", "progress"):
        text = client_for().get(f"/seasons/{scene.season.pk}/{page}/").text
        assert "−40" in text
        assert "–−" not in text.replace(" ", "")
