"""A mixer through its pages, files and API: every one of them knows all four people in a match."""

import csv
import re
from datetime import timedelta

import pytest
from django.utils import timezone
from django.utils.html import strip_tags

from games.actions.changing import change
from games.engine import Seat, Side
from games.table.moves import End, Ready
from leagues import actions, due
from leagues.access import hall_path
from leagues.actions import GameScore
from leagues.aftermath import aftermath_of
from leagues.host import LeagueHost
from leagues.match_pads.access import pad_path
from tests.leagues.mixers import NAMES, Mixer, names_in
from tests.leagues.scenes import fresh, notices, user, wall_time
from tests.support.pages import Page
from tests.support.people import api_for, client_for

pytestmark = pytest.mark.django_db


def title(match):
    return "{} & {} vs. {} & {}".format(*names_in(match))


def sit_down(match, seats):
    game = actions.match_game(match.west.user, match)

    def decide(draft):
        for seat in seats:
            draft.add(Ready(seat, "k3x9"))
        if draft.table.can_start:
            draft.deal()

    change(game, decide)
    return game


def imported(scene, text, **options):
    path = f"/api/v1/seasons/{scene.season.pk}/teams/import/"
    return api_for(scene.organiser).post(path, {"text": text, **options}, format="json")


def test_a_mixer_is_run_through_the_api():
    scene = Mixer(0, start=False)
    api = api_for(scene.organiser)
    settings = {"name": "Mix", "format": "mixer", "first_round": wall_time(days=1), "rounds": 1, "rank_by": "points"}
    season = api.post(f"/api/v1/leagues/{scene.league.slug}/seasons/", settings, format="json").json()
    base = f"/api/v1/seasons/{season['id']}"
    made = [api.post(f"{base}/teams/", {"players": [{"name": name}]}, format="json").json() for name in NAMES[:5]]
    entries = {each["name"]: each["id"] for each in made}
    assert api.post(f"{base}/start/", {}, format="json").status_code == 200
    (match,) = api.get(f"{base}/matches/").json()["results"]
    seated = [entries[match["line_up"][seat]["name"]] for seat in "NSEW"]
    assert [match[field]["id"] for field in ("home", "home_partner", "away", "away_partner")] == seated
    assert api.get(f"{base}/matches/?team={seated[3]}").json()["results"] == [match]
    assert api.get(f"{base}/rounds/").json()["results"][0]["byes"] == list(set(entries.values()) - set(seated))
    api.post(f"/api/v1/matches/{match['id']}/result/", {"games": [{"home": 1, "away": 500}]}, format="json")
    rows = {row["team"]["id"]: row["rank"] for row in api.get(f"{base}/standings/").json()["rows"]}
    assert [rows[entry] for entry in seated] == [3, 3, 1, 1]
    assert api.patch(f"{base}/", {"rounds": 2}, format="json").json()["status"] == "running"


@pytest.mark.parametrize(
    "text",
    [
        "Ann Lee\nBob Ray\nCy Young\nDi Ross",
        "1. Ann Lee\n2. Bob Ray\n\n3. Cy Young\n4. Di Ross\n5. ann lee",
        "Ann Lee & Bob Ray\nCy Young and Di Ross",
        "Ann Lee, Bob Ray, Cy Young, Di Ross",
        "Ann Lee, Bob Ray, Cy Young, and Di Ross",
        "Ann Lee\nBob Ray\nCy Young\n\nDi Ross\nAnn Lee\nBob Ray",
        "Team,Player 1,Player 2\nAces,Ann Lee,Bob Ray\nKings,Cy Young,\n,Di Ross,",
        "Name,Team\nAnn Lee,Sales\nBob Ray,Sales\nCy Young,Sales\nDi Ross,IT",
        "First name,Last name\nAnn,Lee\nBob,Ray\nCy,Young\nDi,Ross",
        "```text\nAnn Lee\nBob Ray\nCy Young\nDi Ross\n```",
    ],
)
def test_every_person_on_a_sheet_becomes_an_entry(text):
    scene = Mixer(0, start=False)
    answer = imported(scene, text, columns={}).json()
    assert [team["name"] for team in answer["teams"]] == ["Ann Lee", "Bob Ray", "Cy Young", "Di Ross"]
    assert not scene.season.partner_requests.exists()


@pytest.mark.parametrize("text", ["Lee, Ann\nCher\nVan Dyke, Cy", "Sign-ups\n1. Lee, Ann\n2. Cher\n3. Van Dyke, Cy"])
@pytest.mark.parametrize(
    ("columns", "names"),
    [
        ({}, ["Ann Lee", "Cher", "Cy Van Dyke"]),
        ({"A": "player_1", "B": "player_2"}, ["Lee", "Ann", "Cher", "Van Dyke", "Cy"]),
    ],
)
def test_a_line_that_may_be_one_person_or_two_is_asked_about(text, columns, names):
    scene = Mixer(0, start=False)
    refusal = imported(scene, text)
    assert refusal.status_code == 400
    assert "a guess: column A as Last name 1 and B as Player 1" in refusal.json()["file"][0]
    assert [team["name"] for team in imported(scene, text, columns=columns).json()["teams"]] == names


def test_a_sheet_keeps_each_persons_address_and_paid_mark_and_skips_those_entered():
    scene = Mixer(1, start=False)
    imported(scene, "Name,Email,Paid\nann,,no\nBob Ray,bob@example.org,yes")
    assert [(team.name, team.paid, team.members[0].email) for team in scene.season.teams.all()] == [
        ("ann", False, ""),
        ("Bob Ray", True, "bob@example.org"),
    ]


def test_the_first_of_a_list_of_numbered_players_is_not_taken_for_a_heading():
    names = [f"Player {number}" for number in range(1, 6)]
    assert [team["name"] for team in imported(Mixer(0, start=False), "\n".join(names)).json()["teams"]] == names


def test_one_of_a_couple_can_be_left_out():
    scene = Mixer(0, start=False)
    answer = imported(scene, "Ann Lee & Bob Ray\nCy Young & Di Ross", leave_out=["1", "2.2"]).json()
    assert [team["name"] for team in answer["teams"]] == ["Bob Ray", "Cy Young"]


def test_names_pasted_into_a_running_mixer_make_a_table_in_the_waiting_round():
    scene = Mixer(4)
    imported(scene, "Ann Lee\nBob Ray\nCy Young\nDi Ross")
    assert sorted(scene.tables()[1]) == ["Ann Lee", "Bob Ray", "Cy Young", "Di Ross"]


def test_a_member_enters_with_one_tap_and_drops_out():
    scene = Mixer(0, start=False)
    page = Page.open(scene.join("ann").user, scene.season).press("Count me in")
    assert "ann is entered." in page.text
    assert "You are out of Spring." in Page.open(user("ann"), scene.team("ann"), "withdraw/").press("Drop out").text
    assert not scene.season.teams.exists()


def test_the_start_asks_for_the_rounds_and_offers_one_sitting():
    scene = Mixer(6, start=False, days_between_rounds=7)
    Page.open(scene.organiser, scene.season, "start/").press("Start the mixer", rounds=6)
    assert (scene.season.calendar.count(), scene.season.days_between_rounds) == (6, 0)


@pytest.mark.parametrize("seat", ["south", "west"])
def test_a_partner_has_the_match_everywhere(seat):
    scene = Mixer(4, venue="online")
    (match,) = scene.matches()
    me = getattr(match, seat)
    assert f"Your next match: {title(match)}" in notices(me.name)
    assert title(match) in Page.open(me.user, "/").text
    assert Page.open(me.user, scene.season, "schedule/").texts(".matches .mine")
    assert Page.open(me.user, scene.team(me.name)).texts(".match .team") == title(match).split(" vs. ")
    assert "substitute)" not in Page.open(me.user, match).text
    assert f"SUMMARY:{title(match)}" in client_for().get(actions.subscription_of(me.user).calendar_path).text


def test_south_reports_and_only_the_other_side_is_asked_and_west_confirms():
    scene = Mixer(4, venue="online")
    (match,) = scene.matches()
    actions.record_result(match.south.user, match, [GameScore(500, 100)])
    assert [f"Confirm the result: {title(match)}" in notices(name) for name in names_in(match)] == [0, 0, 1, 1]
    Page.open(match.west.user, match).press("Confirm this result")
    assert f"Result confirmed: {title(match).replace('vs.', 'beat')} 500–100." in scene.log()


def test_a_live_game_names_both_partners_and_moves_all_four_in_the_standings():
    scene = Mixer(4, venue="online")
    (match,) = scene.matches()
    game = sit_down(match, Seat)
    assert " vs. ".join(LeagueHost().describe_game(game).sides.values()) == title(match)
    change(game, lambda draft: draft.add(End("concession", Side.EW)))
    due.tick(timezone.now())
    after = aftermath_of(fresh(match), game, match.west.user)
    assert after.news[0].startswith(f"{match.east} & {match.west} wins the match")
    assert sorted(each.name for each in after.standings) == NAMES[:4]
    assert after.next_step.url == scene.matches()[0].get_absolute_url()


def test_a_no_show_is_a_loss_for_that_side():
    scene = Mixer(4, venue="online", first_round=wall_time(minutes=-1), grace_minutes=0)
    (match,) = scene.matches()
    sit_down(match, Side.NS.seats)
    actions.claim_no_show(match.south.user, match)
    assert f"Come now: {title(match)}" in notices(match.west.name)
    due.end_warnings(timezone.now() + timedelta(minutes=3))
    assert "{2} & {3} did not come, so {0} & {1} won by forfeit.".format(*names_in(match)) in scene.log()


def test_whoever_sits_out_online_is_told():
    scene = Mixer(5, venue="online")
    assert [name for name in NAMES[:5] if "You sit out Round 1" in notices(name)] == scene.sitting_out()


def test_a_substitute_plays_for_one_person_who_can_take_the_seat_back():
    scene = Mixer(4, venue="online")
    (match,), spare = scene.matches(), scene.join("zed")
    west = match.west
    actions.name_substitute(west.user, match, west.pk, spare.pk)
    assert "zed" in Page.open(None, scene.season, "tables/").text
    assert actions.name_substitute(west.user, match, spare.pk, west.pk).west == west


@pytest.mark.parametrize("query", ["", "?readable=1"])
def test_exports_name_both_partners(query):
    scene = Mixer(4, rounds=1)
    (match,) = scene.matches()
    scene.play(match, (100, 500))

    def rows(table):
        text = client_for(scene.organiser).get(f"{scene.season.get_absolute_url()}export/{table}.csv{query}").text
        return [
            {key.lower(): cell for key, cell in row.items()}
            for row in csv.DictReader(text.lstrip("\ufeff").splitlines())
        ]

    sides = title(match).split(" vs. ")
    assert [(row["home"], row["away"]) for row in rows("schedule")] == [tuple(sides)]
    assert [row["winner"] for row in rows("results")] == sides[1:]
    assert [row["won"] for row in rows("standings")] == ["1", "1", "0", "0"]
    assert [row["player"] for row in rows("teams")] == NAMES[:4]


@pytest.mark.parametrize("rounds_played", [None, 0, 2, 3])
def test_no_page_of_a_mixer_speaks_of_teams_entering(rounds_played):
    scene = Mixer(5, rounds=3, start=rounds_played is not None)
    for _ in range(rounds_played or 0):
        scene.play_round()
    for path in ("", "teams/", "tables/", "schedule/", "nights/", "progress/", "projector/", "paid/", "champion/"):
        page = Page.open(scene.organiser, scene.season, path)
        for rules in page.soup.select("section:has(> h2:-soup-contains('rules:'))"):
            rules.decompose()
        assert (page.status, "team" in page.text.lower()) == (200, False), path
    for path in ("standings.png", "preview.png", "embed/standings/", "embed/schedule/", "share/"):
        assert client_for(scene.organiser).get(scene.season.get_absolute_url() + path).status_code == 200


def test_the_tables_page_opens_at_the_readers_own_and_is_sent_again_only_when_it_changes():
    scene = Mixer(4, venue="online")
    (match,) = scene.matches()
    page = Page.open(match.west.user, scene.season, "tables/")
    assert f"with {match.east} against {match.north} and {match.south}" in page.texts(".own-seat")[0]
    again = page.soup.select_one("#seating")["hx-get"]
    assert page.client.get(again).status_code == 204
    scene.play(match)
    assert "Round 2 of 3" in page.client.get(again).text


def test_a_sheets_code_leads_on_to_the_next_table_once_its_result_is_in():
    scene = Mixer(4, league={"visibility": "private"})
    scene.play(match := scene.matches()[0])
    assert Page.open(None, pad_path(match)).soup.find("a", string="Find your next table")["href"] == hall_path(
        scene.season
    )


def test_the_projectors_code_shows_a_private_leagues_guest_the_tables_and_no_other_link_does():
    scene = Mixer(5, league={"visibility": "private"})
    assert Page.open(None, hall_path(scene.season)).texts(".seatings strong") == NAMES[:5]
    for path in ("tables/", "tables/0123456789ab/"):
        assert client_for(user("zed")).get(scene.season.get_absolute_url() + path).status_code == 404


def test_a_matchs_pages_and_notices_call_nobody_a_team():
    scene = Mixer(4, venue="online")
    (match,) = scene.matches()
    page, client = match.get_absolute_url(), client_for(match.north.user)
    answers = [client.get(page + part) for part in ("", "result/", "propose/", "substitute/")]
    actions.record_result(match.north.user, match, [GameScore(500, 300)])
    answers += [client.get(page), client.get("/notices/"), client_for(scene.organiser).get(f"{page}ruling/")]
    assert {answer.status_code for answer in answers} == {200}
    assert re.findall(r"(?i).*\bteams?\b(?! bid).*", "\n".join(strip_tags(each.text) for each in answers)) == []
