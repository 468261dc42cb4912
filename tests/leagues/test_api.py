"""The rest of the API: every action, lists, and the standings for other sites."""

import jsonschema
import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import connection
from django.test.utils import CaptureQueriesContext

from leagues import actions
from leagues.api.examples import REQUESTS
from tests.leagues.scenes import Scene, get_ready, user, wall_time
from tests.support.openapi import committed_schema, with_nulls
from tests.support.people import api_for, client_for

pytestmark = pytest.mark.django_db


@pytest.fixture(scope="module")
def schema():
    return with_nulls(committed_schema())


def check(schema, shape, value):
    jsonschema.Draft7Validator(shape | {"components": schema["components"]}).validate(value)


@pytest.fixture
def call(schema):
    """`call(who, "post teams/{id}/accept/", 7)` succeeds, with the status and shape that the schema gives."""

    def call(who, route, key=None, body=None, *, number=None, **options):
        method, path = route.split()
        answers = schema["paths"][f"/api/v1/{path}"][method]["responses"]
        url = "/api/v1/" + path.format(id=key, slug=key, username=key, number=number)
        answer = getattr(api_for(user(who)), method)(url, body, **options)
        assert answer.status_code < 300, answer.content
        if content := answers[str(answer.status_code)].get("content"):
            check(schema, content["application/json"]["schema"], answer.json())
            return answer.json().get("results", answer.json())
        return None

    return call


def test_a_league_and_its_members_are_run_through_the_api(call):
    scene = Scene("AB", accounts=False, start=False)
    slug = scene.league.slug
    assert call("olga", "patch leagues/{slug}/", slug, {"description": "Hi"})["description"] == "Hi"
    assert call("olga", "post leagues/{slug}/invite/", slug)["invite"] != scene.league.invite
    ann, bob = (call(name, "post leagues/{slug}/members/", slug)["id"] for name in ("ann", "bob"))
    assert "invite" not in call("ann", "get leagues/{slug}/", slug)
    assert call("ann", "post members/{id}/rename/", ann, {"name": "Ann Lee"})["name"] == "Ann Lee"
    assert call("olga", "post members/{id}/role/", ann, {"is_organiser": True})["is_organiser"]
    assert call("ann", "post members/{id}/remove/", bob, {"ban": True})["status"] == "banned"
    assert call("ann", "post members/{id}/unban/", bob)["status"] == "left"

    a1, b1 = scene.member("a1").pk, scene.member("b1").pk
    assert call("bob", "get members/{id}/", a1)["claim_url"] is None
    token = call("olga", "get members/{id}/", a1)["claim_url"].split("/")[-2]
    assert call("cy", "post claims/by-link/", body={"token": token})["username"] == "cy"
    claim = call("ann", "post members/{id}/claim/", b1)["id"]
    assert [task["subject"] for task in call("olga", "get leagues/{slug}/decisions/", slug, {"kind": "claim"})] == [
        claim
    ]
    assert call("olga", "post claims/{id}/decide/", claim, {"approve": True})["name"] == "b1"
    assert call("cy", "post leagues/{slug}/leave/", slug)["status"] == "left"
    assert call("ann", "get leagues/{slug}/log/", slug)[0]["text"] == "a1 left the league."
    call("olga", "delete seasons/{id}/", scene.season.pk)
    call("olga", "delete leagues/{slug}/", slug)
    assert call("olga", "get leagues/") == []


def test_a_season_is_run_from_entries_to_the_next_through_the_api(call):
    scene = Scene("A", start=False, format="swiss", venue="in_person")
    season, slug = scene.season.pk, scene.league.slug
    assert call("olga", "patch seasons/{id}/", season, {"playoff_teams": 2})["playoff_teams"] == 2
    for name in ("ann", "bob", "cy"):
        scene.join(name)
        call(name, "post seasons/{id}/partners/", season, {"note": "Hi"})
    call("cy", "delete seasons/{id}/partners/", season)
    assert len(call("cy", "get seasons/{id}/partners/", season)) == 2
    (team,) = call("olga", "post seasons/{id}/partners/pair/", season)["teams"]
    assert call("ann", "post teams/{id}/rename/", team["id"], {"name": "B"})["name"] == "B"
    change = {"leaving": scene.member("bob").pk, "player": {"member": scene.member("cy").pk}}
    assert call("olga", "post teams/{id}/replace/", team["id"], change)["players"][1]["name"] == "cy"
    for route, rows in (("preview", "rows"), ("import", "teams")):
        file = {"file": SimpleUploadedFile("teams.csv", b"Team,Player 1,Player 2\nC,c1,c2\nD,d1,d2")}
        assert len(call("olga", f"post seasons/{{id}}/teams/{route}/", season, file, format="multipart")[rows]) == 2
    assert call("olga", "post teams/{id}/withdraw/", scene.team("D").pk)["status"] == "withdrawn"

    call("olga", "post seasons/{id}/start/", season, {"seeds": [{"team": scene.team("A").pk, "seed": 9}]})
    call("olga", "post seasons/{id}/pair-again/", season)
    assert call("olga", "post seasons/{id}/rounds/{number}/start/", season, number=1)["byes"] == [scene.team("A").pk]
    moved = call("olga", "post seasons/{id}/rounds/{number}/move/", season, {"starts_at": "2027-02-01T10:00"}, number=2)
    assert moved.pop("warnings") == []
    assert call("cy", "get seasons/{id}/rounds/", season, {"called": False}) == [moved]
    scene.play_all()
    call("olga", "post seasons/{id}/playoffs/", season)
    assert call("olga", "post seasons/{id}/playoffs/cancel/", season)["awaits_seeds"]
    call("olga", "post seasons/{id}/playoffs/", season, {"first_round": "2027-03-01T10:00"})
    scene.play_all()
    assert call("cy", "get seasons/{id}/brackets/", season)[0]["champion"]["name"] == "A"
    assert call("cy", "get leagues/{slug}/ratings/", slug)[0]["member"]["name"] == "a1"
    record = call("cy", "get members/{id}/record/", scene.member("a1").pk)
    assert call("cy", "get players/{username}/", "a1")["record"] == record
    assert (record["won"], record["lost"]) == (2, 0)
    assert call("olga", "post seasons/{id}/next/", season, REQUESTS["NextSeason"])["previous"] == season


def test_a_match_is_arranged_disputed_and_ruled_on_through_the_api(call, later):
    scene = Scene("AB", first_round=wall_time(days=1))
    match, time, eve = scene.match("A", "B").pk, wall_time(days=2), scene.join("eve")
    call("a1", "post matches/{id}/propose/", match, {"times": [time]})
    assert [task["kind"] for task in call("b1", "get me/tasks/")] == ["proposal"]
    assert call("b1", "post matches/{id}/decline-times/", match)["proposed_times"] == []
    (offer,) = call("b1", "post matches/{id}/propose/", match, {"times": [time]})["proposed_times"]
    assert call("a1", "post matches/{id}/accept-time/", match, offer)["starts_at"] == f"{time}:00Z"
    call("olga", "post matches/{id}/move/", match, {"starts_at": wall_time(minutes=0)})
    assert [each["name"] for each in call("a1", "get matches/{id}/substitutes/", match)] == ["olga", "eve"]
    call("a1", "post matches/{id}/substitute/", match, {"leaving": scene.member("a2").pk, "arriving": eve.pk})
    assert [each["id"] for each in call("eve", "get me/matches/")] == [match]

    later(minutes=10)
    get_ready(scene.match("A", "B"), "A")
    later(minutes=5)
    assert call("eve", "post matches/{id}/no-show/", match)["forfeit_at"] == "2027-01-04T12:17:00Z"
    assert call("a1", "post matches/{id}/keep-waiting/", match)["forfeit_at"] is None
    call("a1", "post matches/{id}/result/", match, REQUESTS["Result"])
    assert call("b1", "post matches/{id}/dispute/", match, {"reason": "No."})["report"]["dispute"] == "No."
    assert call("olga", "post matches/{id}/ruling/", match, REQUESTS["Ruling"])["outcome"] == "forfeit"

    assert call("b1", "get me/notices/", body={"kind": "ruling", "read": False})[0]["title"] == "Ruling: A vs. B"
    assert call("b1", "post me/notices/read/")["unread"] == 0
    before = call("b1", "post me/subscription/", body={"muted": ["ruling"]})
    assert call("b1", "get me/subscription/") == before
    assert call("b1", "post me/calendar/renew/")["calendar_url"] != before["calendar_url"]


def test_lists_filter_order_and_page():
    scene, api = Scene(), api_for()
    scene.win("B", "A")
    season, league = f"/api/v1/seasons/{scene.season.pk}", f"/api/v1/leagues/{scene.league.slug}"

    def column(field, path, **query):
        return [row[field] for row in api.get(path, query).json()["results"]]

    assert column("round", f"{season}/matches/", team=scene.team("A").pk, ordering="-round") == [3, 2, 1]
    assert column("winner", f"{season}/matches/", status="final") == [scene.team("B").pk]
    assert column("name", f"{season}/teams/", ordering="-name", page_size=3, page=2) == ["A"]
    assert column("name", f"{league}/members/", search="B") == ["b1", "b2"]
    assert column("won", f"{league}/ratings/", ordering="rating") == [0, 0, 1, 1]
    assert column("won", f"{league}/ratings/", provisional="false") == []
    for path in (f"{season}/matches/?round=x", f"{season}/teams/?ordering=x", f"{league}/ratings/?ordering=x"):
        assert api.get(path).status_code == 400
    assert column("round", f"{season}/matches/", starts_after=wall_time(days=14)) == [3, 3]
    assert column("round", f"{season}/matches/", starts_after="2000-01-01T00:00-22:38") == [1, 1, 2, 2, 3, 3]
    for edge in ({"starts_after": "0001-01-01T00:00+23:00"}, {"starts_before": "9999-12-31T23:59-23:00"}):
        assert api.get(f"{season}/matches/", edge).status_code == 400


def test_lists_and_pages_take_as_many_queries_for_twelve_teams_as_for_four():
    def queries(teams):
        scene = Scene(teams, format="swiss", rounds=2, playoff_teams=len(teams), league={"name": teams})
        for name in teams[::2]:
            scene.join(f"{name}-fan")
        scene.play_all()
        actions.start_playoffs(scene.organiser, scene.season)
        for winner, loser in scene.unplayed():
            scene.win(winner, loser, by=f"{winner.lower()}1")
        actions.set_organiser(scene.organiser, scene.member("a1"), True)
        season, league = f"seasons/{scene.season.pk}", f"leagues/{scene.league.slug}"
        lists = [f"{season}/{each}/" for each in ("matches", "teams", "rounds", "brackets", "standings")]
        lists += [f"{league}/{each}/" for each in ("members", "seasons", "ratings", "log", "decisions")]
        lists += ["leagues/", "me/matches/", "me/notices/", "me/tasks/", "players/a1/", f"{season}/calendar.ics"]
        pages = [f"{season}/{each}" for each in ("", "schedule/", "teams/", "bracket/", "progress/", "rounds/1/")]
        pages += [f"{league}/{each}" for each in ("", "players/", "log/", "organise/")] + ["leagues/", "matches/"]
        client, counts = client_for(user("a1")), []
        actions.subscription_of(user("a1"))
        for path in [f"/api/v1/{path}" for path in lists] + [f"/{path}" for path in pages]:
            with CaptureQueriesContext(connection) as made:
                assert client.get(path).status_code == 200
            counts.append((path.replace(season, "season").replace(league, "league"), len(made)))
        return counts

    assert queries("ABCD") == queries("ABCDEFGHIJKL")


def test_standings_answer_304_until_they_change(django_assert_num_queries):
    scene, api = Scene("AB"), api_for()
    path = f"/api/v1/seasons/{scene.season.pk}/standings/"
    etag = api.get(path)["ETag"]
    with django_assert_num_queries(2):
        assert api.get(path, headers={"If-None-Match": etag}).status_code == 304
        assert api.get(path).status_code == 200
    for change in (lambda: scene.win("A", "B"), lambda: actions.rename_team(scene.organiser, scene.team("A"), "Aces")):
        change()
        answer = api.get(path, headers={"If-None-Match": etag})
        assert answer.status_code == 200
        etag = answer["ETag"]
    assert answer.json()["rows"][0]["team"]["name"] == "Aces"


def test_standings_come_as_csv_with_an_etag_of_their_own():
    scene, api = Scene("AB"), api_for()
    scene.win("A", "B", (500, -40))
    path = f"/api/v1/leagues/{scene.league.slug}/standings/"
    answer = api.get(path, {"format": "csv"}, headers={"If-None-Match": api.get(path)["ETag"]})
    assert answer["Content-Type"] == "text/csv; charset=utf-8"
    assert answer.text.splitlines() == [
        "rank,team,played,won,lost,points_for,points_against,point_diff,tiebreak,division,"
        "drawn,games_won,games_lost,league_points",
        "1,A,1,1,0,500,-40,540,,1,0,1,0,",
        "2,B,1,0,1,-40,500,-540,,1,0,0,1,",
    ]


@pytest.mark.parametrize(("visibility", "allowed"), [("public", "*"), ("private", None)])
def test_other_sites_may_read_only_public_standings_and_never_with_credentials(visibility, allowed):
    scene = Scene("AB", league={"visibility": visibility})
    path, origin = f"/api/v1/seasons/{scene.season.pk}/standings/", {"Origin": "https://club.example"}
    preflight = origin | {"Access-Control-Request-Method": "GET", "Access-Control-Request-Headers": "if-none-match"}
    client = client_for(user("a1"))
    unchanged = origin | {"If-None-Match": client.get(path)["ETag"]}
    for answer in (
        client.get(path, headers=origin),
        client.get(path, headers=unchanged),
        client.options(path, headers=preflight),
    ):
        assert answer.status_code in (200, 304)
        assert answer.get("Access-Control-Allow-Origin") == allowed
        assert "Access-Control-Allow-Credentials" not in answer
